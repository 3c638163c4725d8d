tools:
- name: clinical.bodySurfaceArea
  description: "Calculates the body surface area of a patient in square metres given weight and height."
  also: [[calc_bsa, "Body surface area"], [Anthro.surface, "Estimates skin area from body size"]]
  arguments:
    weightKg: &w {type: number, required: true, description: "Body weight in kilograms, e.g. 72.5.", also: [weight, mass]}
    heightCm: {type: number, required: true, description: "Standing height in centimetres.", also: [height]}
    formula: {type: string, enum: [mosteller, dubois, haycock], description: "Equation to use. Default is mosteller.", also: [method]}
  requests:
  - "What is the BSA of a patient who is [168](heightCm) cm tall and weighs [61.4](weightKg) kg?"
  - "Please use [Haycock](formula) for a child of [19](weightKg) kilos and [110](heightCm) cm."
  - "bsa [82](weightKg)kg [179](heightCm)cm"
  - "She is 54 years old, height [157](heightCm), weight [70](weightKg). I need her surface area."
  - "Could you work out a body surface area for me?"
  - "I only know the weight, [93.2](weightKg) kg. Start the [Du Bois](formula=dubois) calculation."
  - "How many square metres is a man of [190](heightCm) cm at [104](weightKg) kg?"
  near_misses: ["Who was Mosteller?", "What's the surface area of a sphere of radius 3?"]
- name: clinical.creatinineClearance
  description: "Estimates kidney function with the Cockcroft-Gault equation from age, weight, sex and serum creatinine."
  also: [[estimate_crcl, "Renal clearance estimate"], [Renal.function, "Tells how well the kidneys filter"]]
  arguments:
    age: {type: integer, required: true, description: "Age in completed years.", also: [age_years]}
    weightKg: *w
    creatinine: {type: number, required: true, description: "Serum creatinine in mg/dL, e.g. 1.1.", also: [scr]}
    sex: {type: string, enum: [male, female], description: "Sex at birth.", also: [gender]}
  requests:
  - "Estimate clearance for a [78](age)-year-old [woman](sex=female), [55](weightKg) kg, creatinine [1.4](creatinine)."
  - "Creatinine came back at [2.05](creatinine). [He](sex=male) is [66](age) and weighs [88](weightKg) kg, how are the kidneys doing?"
  - "crcl: wt [73](weightKg), scr [0.9](creatinine), age [41](age)"
  - "I'd like a Cockcroft-Gault for the patient in bed 12."
  - "Could you check renal function given a level of [1.7](creatinine) mg/dL at [83](age) years?"
  - "[Male](sex=male), [102.5](weightKg) kilograms, aged [59](age). What is the creatinine clearance?"
  - "Please compute CrCl with a serum value of [3.2](creatinine)."
  near_misses: ["Which foods are hard on the kidneys?", "Refer her to nephrology."]
- name: infusion.dripRate
  description: "Computes drops per minute for a gravity infusion given the volume, duration and the drop factor of the giving set."
  also: [[iv_rate, "IV drip calculator"], [Fluids.gtt, "Works out how fast a bag should run"]]
  arguments:
    volumeMl: {type: number, required: true, description: "Total volume in millilitres.", also: [volume]}
    hours: {type: number, required: true, description: "Running time in hours.", also: [duration_h]}
    dropFactor: {type: integer, default: 20, description: "Drops per millilitre, usually 10, 15, 20 or 60.", also: [gtt_per_ml]}
  requests:
  - "I have to give [1000](volumeMl) mL over [8](hours) hours. How many drops a minute is that?"
  - "With a [15](dropFactor) gtt set, what rate empties [500](volumeMl) ml in [4](hours) h?"
  - "Over [1.5](hours) hours, [250](volumeMl) mL, drop factor [60](dropFactor), please."
  - "Can you help with a drip rate?"
  - "How fast should [750](volumeMl) mL of 0.9% saline run?"
  - "The pump in room 6 is broken and the [100](volumeMl) ml bag needs to last [2](hours) hours."
  - "drip rate for [twelve](hours) hrs using [10](dropFactor) drops per ml tubing"
  near_misses: ["Stop the infusion in bay 3.", "How do I prime an IV line?"]
- name: drugs.checkInteractions
  description: "Retrieves known interactions among a list of medicines, filtered by minimum severity."
  also: [[interaction_lookup, "Checks if drugs clash"], [Rx.compatibility, "Reports risks of combining medicines"]]
  arguments:
    drugs: {type: array, items: {type: string}, required: true, description: "Generic or brand names, e.g. ['aspirin', 'ramipril'].", also: [medications], values: [warfarin, "St John's wort", Lipitor, "vitamin K", metformin, co-codamol]}
    minSeverity: {type: string, enum: [minor, moderate, major], description: "Lowest severity to report.", also: [level]}
  requests:
  - "Is it safe to take [sertraline](drugs) together with [ibuprofen](drugs)?"
  - "Check '[digoxin](drugs)', '[amiodarone](drugs)' and '[furosemide](drugs)' for [serious](minSeverity=major) interactions only."
  - "My father is on 5 mg of [apixaban](drugs). Would [fish oil](drugs) clash with it?"
  - "[lithium](drugs) + [naproxen](drugs)?"
  - "I'd like to know whether my medicines go together."
  - "Include even [minor](minSeverity) issues between \"[levothyroxine](drugs)\" and \"[calcium carbonate](drugs)\"."
  - "Please screen this list: [omeprazole](drugs), [clopidogrel](drugs), [Zoloft](drugs), [melatonin](drugs)."
  near_misses: ["Refill my warfarin.", "How much does Lipitor cost?"]
- name: drugs.weightBasedDose
  description: "Calculates the single dose of a medicine from a prescribed amount per kilogram and the patient's weight."
  also: [[dose_by_weight, "mg/kg dose calculator"], [Rx.doseFor, "Turns a per-kilo order into milligrams"]]
  arguments:
    drug: {type: string, description: "Generic name of the medicine.", also: [medicine], values: [amoxicillin, Gentamicin, paracetamol, "sodium valproate", cefalexin, enoxaparin]}
    mgPerKg: {type: number, required: true, description: "Prescribed milligrams per kilogram.", also: [dose_rate]}
    weightKg: *w
  requests:
  - "The order says [15](mgPerKg) mg/kg of [paracetamol](drug). The child weighs [22](weightKg) kg."
  - "For [8.6](weightKg) kg, how much '[ibuprofen](drug)' is [10](mgPerKg) mg per kilo?"
  - "[vancomycin](drug) dose at [77](weightKg) kg please"
  - "Could you calculate a dose by weight?"
  - "What does [2.5](mgPerKg) mg/kg come to for a 6 year old of [20.5](weightKg) kg?"
  - "I need the milligrams of \"[prednisolone](drug)\" at [1](mgPerKg) per kg."
  - "Weight [64](weightKg), rate [5](mgPerKg), drug [aciclovir](drug). Thanks."
  near_misses: ["I missed my dose this morning.", "Prescribe amoxicillin for Mr Hale."]
- name: coding.searchDiagnosis
  description: "Searches the diagnosis classification for codes that match a clinical description."
  also: [[find_icd_code, "Finds a diagnosis code"], [Terminology.match, "Maps a condition to billing codes"]]
  arguments:
    query: &cond {type: string, required: true, description: "The condition in free text, e.g. 'sprain of left ankle'.", also: [condition], values: ["chronic migraine without aura", "type 1 diabetes", "Crohn's disease", "fracture of the right wrist", "long covid", "asthma in pregnancy"]}
    maxResults: &n {type: integer, default: 10, description: "Maximum number of matches to return.", also: [limit]}
  requests:
  - "What is the ICD code for [acute infection of the middle ear on both sides](query)?"
  - "Give me the top [3](maxResults) codes matching '[iron deficiency anaemia](query)'."
  - "I'm filling in a claim. How should I code \"[stage 3 kidney disease](query)\"?"
  - "icd [plantar fasciitis](query)"
  - "Please look up a diagnosis code."
  - "The note says [dog bite to the left forearm](query), I need [five](maxResults) candidate codes."
  - "Could you find what [benign positional vertigo](query) is billed under?"
  near_misses: ["When did ICD-11 come out?", "Submit the claim to the insurer."]
- name: trials.findRecruiting
  description: "Retrieves clinical trials that are enrolling participants given a condition and a location."
  also: [[search_studies, "Finds open clinical trials"], [Research.nearby, "Lists studies a patient could join"]]
  arguments:
    condition: *cond
    location: {type: string, description: "City in the format 'City, State' or 'City, Country'.", also: [city], values: ["Dayton, OH", "Lyon, France", "Tucson, AZ", "Cape Town, South Africa", "St. Paul, MN", Glasgow]}
    radiusMiles: {type: integer, default: 50, description: "Search radius in miles.", also: [distance]}
    phase: {type: integer, description: "Trial phase, 1 to 4.", also: [trial_phase]}
  requests:
  - "Are there any trials for [early onset Parkinson's](condition) near [Spokane, WA](location)?"
  - "Find phase [3](phase) studies on '[psoriatic arthritis](condition)' within [100](radiusMiles) miles of [Leeds, UK](location)."
  - "My sister, 38, has [lupus](condition). Is there research she could enrol in?"
  - "What is recruiting in \"[Porto, Portugal](location)\"?"
  - "I can travel [25](radiusMiles) miles from [Macon, GA](location) and want a phase [2](phase) [melanoma](condition) trial."
  - "Please show me some clinical trials near me."
  - "[treatment resistant depression](condition) studies [Austin, TX](location)"
  near_misses: ["Withdraw me from the study.", "What is a placebo?"]
- name: lab.getResults
  description: "Retrieves laboratory results for a patient given the record number and, optionally, a test name."
  also: [[fetchLabs, "Shows lab values"], [LIS.query, "Reads finished tests from the chart"]]
  arguments:
    patientId: &p {type: string, required: true, description: "Medical record number, e.g. 'MRN-20418'.", also: [mrn], values: ["88213", MRN-00931, P4471, "550-218", A77K2, "1029384"]}
    test: &test {type: string, description: "Name of the test or panel.", also: [panel], values: [HbA1c, "full blood count", "urea and electrolytes", TSH, "vitamin B12", "blood culture"]}
    since: {type: string, description: "Earliest date, as YYYY-MM-DD or in words.", also: [from_date], values: ["2031-02-01", "last Monday", "March 3rd", yesterday, "01/15/2030", "June"]}
  requests:
  - "Could you pull up the [lipid](test) results for the patient with ID [30977](patientId)?"
  - "Show all labs for '[MRN-55102](patientId)' since [2031-04-18](since)."
  - "Is the [troponin](test) back yet?"
  - "I'm seeing [P2208](patientId) at 3 pm. What was her last \"[ferritin](test)\"?"
  - "From [January 5](since) onward, I need [INR](test) values on record [71440](patientId)."
  - "bloods for [K9012](patientId)"
  - "Please display my patient's results."
  near_misses: ["Delete that result, it's the wrong patient.", "Why do samples haemolyse?"]
- name: lab.orderTest
  description: "Places a new laboratory order for a patient with the given priority."
  also: [[requestLabs, "Orders a test"], [LIS.createOrder, "Asks the lab to collect and run a sample"]]
  arguments:
    patientId: *p
    test: *test
    priority: {type: string, enum: [routine, urgent, stat], description: "How soon it is needed. Default is routine.", also: [urgency]}
    fasting: {type: boolean, description: "Whether the patient must fast first.", also: [requires_fasting]}
  requests:
  - "Please order a [fasting](fasting=true) [glucose](test) for patient [40618](patientId)."
  - "[MRN-7731](patientId) is deteriorating. Get a '[lactate](test)' [stat](priority)."
  - "I'd like to request some blood work."
  - "Put in [liver function](test) tests, [no rush](priority=routine), on ID \"[B5520](patientId)\"."
  - "Can we have a [D-dimer](test) drawn [urgently](priority=urgent)?"
  - "new lab order for [99104](patientId)"
  - "Send off [cholesterol](test) for record [P618](patientId), he [can eat beforehand](fasting=false)."
  near_misses: ["Cancel the ferritin order.", "What time does the lab close?"]
- name: obstetrics.dueDate
  description: "Estimates the date of delivery from the first day of the last menstrual period and the cycle length."
  also: [[calc_edd, "Pregnancy due date"], [Antenatal.term, "Tells when a baby is expected"]]
  arguments:
    lastPeriod: {type: string, required: true, description: "First day of the last period, e.g. '2031-01-20'.", also: [lmp], values: ["2030-11-02", "May 9th", "14 August", "03/22/2031", "the 1st of June", "Feb 17"]}
    cycleDays: {type: integer, default: 28, description: "Usual cycle length in days.", also: [cycle_length]}
  requests:
  - "My last period began on [October 12](lastPeriod). When will the baby arrive?"
  - "EDD for LMP '[2031-03-07](lastPeriod)' with a [32](cycleDays) day cycle, please."
  - "I just got a positive test! Can you work out my due date?"
  - "Cycles run [26](cycleDays) days and the last started [4 July](lastPeriod), so when is term?"
  - "She is 31, second pregnancy, LMP [12/01/2030](lastPeriod). Expected delivery?"
  - "due date if my cycle is [35](cycleDays) days"
  - "Counting from \"[April 28th](lastPeriod)\", when should I expect to give birth?"
  near_misses: ["Book my 20 week scan.", "My first was born two weeks late."]
talk: ["It has been a long shift.", "I'll confirm with the pharmacist.", "That matches what I had.", "The ward is quiet tonight.", "Thank you, doctor.", "one sec, pager"]
