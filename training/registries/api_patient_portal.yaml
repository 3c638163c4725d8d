tools:
- name: "appointments.book"
  description: "Books a visit with a clinician."
  also:
  - ["scheduleVisit", "Make a doctor's appointment"]
  - ["create_encounter", "Reserve a consultation"]
  arguments:
    provider: {type: "string", description: "Clinician's name.", also: ["doctor"], values: ["Dr Ahmed", "Nurse Collins"]}
    specialty: {type: "string", enum: ["general", "dermatology", "cardiology", "pediatrics"], also: ["department"]}
    date: {type: "string", description: "Preferred day.", also: ["day"]}
    time: {type: "string", description: "Preferred time.", also: ["slot"]}
    reason: {type: "string", description: "Complaint, in the patient's words.", also: ["symptoms"], values: ["a persistent cough", "lower back pain"]}
    telehealth: {type: "boolean", description: "By video.", also: ["remote"]}
  requests:
  - "book me with [Dr Lindgren](provider) on [Thursday](date) at [2:15](time)"
  - "I need a [skin doctor](specialty=dermatology) about [a mole that's changed](reason)"
  - "Can my toddler see a [children's doctor](specialty=pediatrics) [tomorrow](date)? It's for [an earache](reason). [Video is fine](telehealth=true)."
  - "[GP](specialty=general) appointment [face to face](telehealth=false) [9am](time)"
  - "I need to see a doctor"
  - "[heart clinic](specialty=cardiology), [Dr. Osei](provider), [August 8](date)"
  - "get me seen for [migraines](reason)"
  - "I saw Dr Lee last time but I'd prefer [Dr Marchetti](provider), [next Wednesday](date) if she's free."
  near_misses:
  - "cancel my appointment with Dr Lindgren"
  - "my knee's much better now"
- name: "labs.results"
  description: "Shows laboratory results."
  also:
  - ["getTestResults", "See blood work and other tests"]
  - ["observation_list", "Lab values on record"]
  arguments:
    test: {type: "string", description: "Name of the test, e.g. 'HbA1c'.", also: ["panel"], values: ["thyroid", "vitamin D", "liver function"]}
    since: {type: "string", description: "Only results after this date.", also: ["from_date"]}
    abnormal_only: {type: "boolean", description: "Only values out of range.", also: ["flagged"]}
  requests:
  - "are my results back"
  - "what was my [cholesterol](test)"
  - "show [iron](test) levels since [January](since)"
  - "I had bloods done and I'm anxious. Just tell me [anything that's out of range](abnormal_only=true)."
  - "[PSA](test) from [2022-06-01](since) onward, [normal ones too](abnormal_only=false)"
  - "did the [urine culture](test) come in"
  near_misses:
  - "order me a cholesterol test"
- name: "prescriptions.refill"
  description: "Requests a repeat of a prescription."
  also:
  - ["renewMedication", "Get more of a medicine"]
  - ["rx_reorder", "Refill a drug"]
  arguments:
    medication: {type: "string", description: "Drug name.", required: true, also: ["drug"], values: ["sertraline", "Ventolin", "lisinopril"]}
    dose_mg: {type: "number", description: "Strength in milligrams.", also: ["strength"]}
    supply_days: {type: "integer", description: "Days of supply.", default: 30, also: ["days"]}
    pharmacy: {type: "string", description: "Where to collect.", also: ["pickup_at"], values: ["Boots on High Street", "CVS Midtown"]}
  requests:
  - "refill my [metformin](medication)"
  - "Down to my last two [atorvastatin](medication), the [20](dose_mg) mg. Send [90 days](supply_days) to [Walgreens on 5th](pharmacy)."
  - "repeat [amlodipine](medication) [2.5](dose_mg)mg"
  - "I'm running out of my pills"
  - "have [Lloyds](pharmacy) get more [omeprazole](medication) ready"
  - "[sixty days](supply_days) of [Eliquis](medication) please"
  - "can I get some more sorted, it's the [levothyroxine](medication)"
  near_misses:
  - "can I drink on metformin"
  - "what are the side effects of sertraline"
- name: "vitals.record_bp"
  description: "Saves a blood pressure reading."
  also:
  - ["logBloodPressure", "Enter systolic and diastolic"]
  - ["add_bp", "Record a home measurement"]
  arguments:
    systolic: {type: "integer", description: "Upper number, mmHg.", required: true, also: ["sys"]}
    diastolic: {type: "integer", description: "Lower number, mmHg.", required: true, also: ["dia"]}
    pulse: {type: "integer", description: "Beats per minute.", also: ["heart_rate"]}
    measured_at: {type: "string", description: "When it was taken.", also: ["time"]}
  requests:
  - "blood pressure [128](systolic) over [82](diastolic)"
  - "log [141](systolic)/[90](diastolic), pulse [76](pulse), from [this morning](measured_at)"
  - "Bottom number was [70](diastolic) and the top was [115](systolic)."
  - "I want to enter my BP"
  - "at [7pm](measured_at) the cuff said [one hundred thirty](systolic) over [eighty five](diastolic)"
  - "heart rate [64](pulse) bp [119](systolic) [77](diastolic) save it"
  near_misses:
  - "is 140 over 90 dangerous"
- name: "allergies.add"
  description: "Adds an allergy to the record."
  also:
  - ["recordAllergy", "Note something the patient reacts to"]
  - ["intolerance_create", "New allergy entry"]
  arguments:
    substance: {type: "string", description: "The allergen.", required: true, also: ["allergen"], values: ["latex", "shellfish", "ibuprofen"]}
    reaction: {type: "string", description: "What happens.", also: ["symptom"], values: ["swollen lips", "wheezing"]}
    severity: {type: "string", enum: ["mild", "moderate", "severe"], also: ["grade"]}
  requests:
  - "add [penicillin](substance) to my allergies"
  - "Please note that [peanuts](substance) give me [anaphylaxis](reaction), it's [life threatening](severity=severe)."
  - "[slight](severity=mild) allergy to [cat hair](substance), [itchy eyes](reaction)"
  - "I have a new allergy for my file"
  - "I got [hives](reaction) from [codeine](substance), put that on record"
  - "[bee stings](substance), [moderate](severity=moderate), chart it"
  near_misses:
  - "what am I allergic to"
- name: "records.share"
  description: "Sends parts of the medical record to someone."
  also:
  - ["releaseChart", "Give a third party my records"]
  - ["export_health_data", "Forward medical history"]
  arguments:
    recipient: {type: "string", description: "Clinic, person or email.", required: true, also: ["send_to"], values: ["Northside Physio", "Dr Kaplan"]}
    sections: {type: "array", items: {type: "string", enum: ["labs", "imaging", "vaccinations", "medications"]}, also: ["include"]}
    expires_days: {type: "integer", description: "Days until access ends.", also: ["access_days"]}
  requests:
  - "send my records to [Lakeview Clinic](recipient)"
  - "The school needs my [shots](sections=vaccinations), share them with [nurse@example.edu](recipient)."
  - "let [Dr Brandt](recipient) see my [X-rays](sections=imaging) and [blood tests](sections=labs) for [14 days](expires_days)"
  - "I need my chart forwarded"
  - "[list of what I take](sections=medications) over to [St Luke's](recipient) please"
  - "give [my physio](recipient) [thirty days](expires_days) of access to my file"
  near_misses:
  - "who has looked at my records"
- name: "messages.to_care_team"
  description: "Sends a non-urgent message to a clinician."
  also:
  - ["askMyDoctor", "Write to the practice"]
  - ["secure_message", "Contact your care team"]
  arguments:
    to: {type: "string", description: "Clinician.", also: ["provider"], values: ["Dr Moreno", "the midwife"]}
    message: {type: "string", description: "What to say.", required: true, also: ["body"], values: ["the swelling has gone down", "do I need to fast?"]}
  requests:
  - "tell [Dr Shah](to) [the new tablets make me dizzy](message)"
  - "message the practice: [can I get a sick note for 3 days](message)"
  - "Write to [Nurse Abbott](to), \"[My stitches look fine, no redness](message)\"."
  - "I'd like to send [Dr Yoon](to) a message"
  - "[should I stop aspirin before surgery](message), pass that question to [Dr Feld](to)"
  - "let my care team know [I missed a dose](message)"
  near_misses:
  - "call an ambulance"
