tools:
- name: findClinician
  description: "Finds doctors by field and town."
  also: [["doctor_directory", "Look for a doctor"], ["care.searchPhysicians", "Lists medical practices taking patients"]]
  arguments:
    field: &f {type: string, enum: [General, Skin, Eyes, Children, Bones, Heart], also: [specialty]}
    town: &tw {type: string, description: "Where to look.", also: [city, area], values: ["Kettering", "baton rouge", "Ashton under Lyne", "Duluth", "West End", "St. Paul"]}
    language: &lg {type: string, description: "A language they speak.", also: [speaks], values: ["Urdu", "polish", "Brazilian Portuguese", "Cantonese", "sign language", "Welsh"]}
    stepFree: {type: boolean, description: "Has level access.", also: [accessible]}
  requests:
  - "We've just moved and haven't got a doctor"
  - "I should probably get this looked at, who is there"
  - "clinics near me"
  - "mine's retiring so I'm in the market for a new physician"
  - "can you suggest a medic who listens"
  - "who could check [a funny mole](field=Skin) in [Derby](town)"
  - "I'm looking for a [GP](field=General) who speaks [Somali](language)"
  - "[pediatricians](field=Children) [Akron](town)"
  - "my [vision's gone blurry](field=Eyes), what specialists are around"
  - "any surgeries in [Frome](town) that [I can get a wheelchair into](stepFree=true)"
  - "list [knee](field=Bones) people, [stairs are no bother](stepFree=false)"
  - "Gran only has [Greek](language), is there a [cardiologist](field=Heart) for her in [Enfield](town)?"
  - "doctors fluent in [Spanish](language)"
  - "which practices serve [Moseley](town)"
  near_misses: ["how long is medical school", "is ibuprofen ok with wine", "find a vet"]
- name: bookConsultation
  description: "Makes an appointment with a doctor."
  also: [["see_doctor", "Book a medical visit"], ["care.reserveSlot", "Takes a slot in a physician's diary"]]
  arguments:
    doctor: &dr {type: string, description: "Who to see.", also: [clinician, provider], values: ["Dr Achebe", "doctor lindqvist", "Dr. Mary O'Shea", "Mr Rao", "Professor de Wit", "Dr Ng"]}
    field: *f
    date: &d {type: string, description: "The day.", also: [day, appointment_date], values: ["Wednesday", "the 23rd", "next monday", "November 5th", "tomorrow", "7th of July"]}
    time: &t {type: string, description: "The hour.", also: [slot, at], values: ["9:10", "3 pm", "half past four", "noon", "twenty to six", "11 in the morning"]}
    remote: &rm {type: boolean, description: "Held by phone or video.", also: [telehealth, online]}
  requests:
  - "I need to be seen, get me in with the doctor"
  - "that physician sounds good, book her"
  - "This cough has gone on three weeks. Appointment please."
  - "put my name down at the surgery"
  - "grab whatever the clinic has soonest"
  - "book [Dr Farouk](doctor) for [Thursday](date) at [2:20](time)"
  - "get me a slot about my [eczema](field=Skin), [over video](remote=true)"
  - "I'll take the [ten o'clock](time) with [Dr. Bell](doctor)"
  - "[face to face](remote=false) with the [family doctor](field=General) [tomorrow](date)"
  - "can [Dr Sato](doctor) [just ring me](remote=true) for a consult"
  - "Schedule the [baby's doctor](field=Children) on [the 8th](date)."
  - "I want to [come into the clinic](remote=false) at [4](time)"
  - "reserve a consultation for my [palpitations](field=Heart)"
  - "[June 20](date) suits for the doctor, confirm"
  near_misses: ["I hate waiting rooms", "write me a sick note", "don't book the doctor, it's cleared up"]
- name: findCounsellor
  description: "Suggests therapists and counsellors for a concern."
  also: [["therapist_search", "Look for talking therapy"], ["mind.browse", "Lists mental health practitioners"]]
  arguments:
    concern: {type: string, enum: [Anxiety, Grief, Couples, Addiction, Family], also: [focus]}
    town: *tw
    language: *lg
    maxFee: {type: number, description: "Most per session.", also: [budget]}
    remote: *rm
  requests:
  - "I think I need to talk to someone professionally"
  - "It's been a rough year. Who does therapy?"
  - "friend says I should try a shrink, what are my options"
  - "counsellors please"
  - "not sure where to start but I'm looking for a therapist"
  - "[my wife and I keep fighting](concern=Couples), who could help us in [Salem](town)"
  - "someone for [panic attacks](concern=Anxiety) under [60](maxFee) a session"
  - "I [lost my dad](concern=Grief) and want to see who offers counselling [online](remote=true)"
  - "therapy in [Farsi](language)?"
  - "who works with [gambling](concern=Addiction) problems, [in the room not on a screen](remote=false)"
  - "psychologists around [Lewes](town), I can manage [45](maxFee) pounds"
  - "[us and our teenager](concern=Family) need a mediator type, show me some"
  - "[French](language) speaking counsellor [Ottawa](town) for [constant worrying](concern=Anxiety)"
  - "are there therapists who do [Zoom](remote=true)"
  near_misses: ["what does CBT stand for", "therapy did wonders for my brother", "who is my local councillor"]
- name: bookTherapySession
  description: "Reserves a session with a counsellor."
  also: [["book_counselling", "Book therapy"], ["mind.reserve", "Puts an hour in a therapist's diary"]]
  arguments:
    counsellor: {type: string, also: [therapist], values: ["Miriam Voss", "tom", "Anne-Marie", "Calm and Clear", "Jun Park", "Room 4 Therapy"]}
    date: *d
    time: *t
    attendees: {type: integer, description: "How many attend.", also: [people]}
    weekly: {type: boolean, description: "Repeats each week.", also: [recurring]}
  requests:
  - "ok I'm ready, book the therapist"
  - "She seems kind. Set up a session."
  - "get me an hour of counselling, only me"
  - "time I went back on the couch, make the booking"
  - "I'll give that counsellor a go"
  - "session with [Ruth Adler](counsellor) on [Tuesday](date)"
  - "book therapy at [6 pm](time), [same time every week](weekly=true)"
  - "[two](attendees) of us for counselling [the 14th](date)"
  - "just a [one-off](weekly=false) with [Deepak](counsellor) to see how it goes"
  - "reserve my therapist [tomorrow](date) [1:30](time) for [one](attendees)"
  - "make [Lena](counsellor) a [standing](weekly=true) appointment"
  - "all [4](attendees) of us will come to the session, book it for [five](time)"
  - "Could I have [Mr Ellis](counsellor)'s [9 am](time) counselling hour?"
  - "therapy [next Friday](date), [don't repeat it](weekly=false)"
  near_misses: ["what did my therapist write about me", "yesterday's session was hard", "does insurance cover counselling"]
- name: moveAppointment
  description: "Gives a booked appointment another day or hour."
  also: [["reschedule_visit", "Rebook an appointment"], ["care.move", "Swaps a held slot for a new one"]]
  arguments:
    doctor: *dr
    oldDate: {<<: *d, description: "The day now booked.", also: [from_date]}
    newDate: {<<: *d, description: "The day wanted.", also: [to_date]}
    newTime: *t
  requests:
  - "can't get off work, I'll need a different slot"
  - "rebook me"
  - "Any chance of coming in later than planned?"
  - "the appointment clashes with school pickup, shift it"
  - "I'd like my checkup brought forward"
  - "move [Monday](oldDate)'s appointment to [Friday](newDate)"
  - "[the 28th](newDate) would be better than [the 26th](oldDate) for [Dr Imani](doctor)"
  - "change it to [8:40](newTime)"
  - "[Dr. Cole](doctor) needs rearranging"
  - "I'm down for [May 4](oldDate) but away then, find another day"
  - "put my session back to [next Thursday](newDate) at [three](newTime)"
  - "could [Dr Weiss](doctor) do [5 pm](newTime) instead"
  - "from [tomorrow](oldDate) to [the day after](newDate) please, the clinic visit"
  - "delay my visit until [January](newDate)"
  near_misses: ["why do they keep moving my appointment", "move my records to another practice", "don't change the time"]
- name: cancelAppointment
  description: "Gives up a booked appointment."
  also: [["drop_visit", "Cancel an appointment"], ["care.release", "Frees a slot for other patients"]]
  arguments:
    doctor: *dr
    date: *d
    wholeSeries: {type: boolean, description: "Also cancels later repeats.", also: [all_future]}
  requests:
  - "feeling much better, I won't be coming"
  - "cancel my appointment"
  - "Let someone else have my slot"
  - "take me out of the clinic's diary"
  - "sorry but I have to pull out of the session"
  - "scrap [Wednesday](date) with [Dr Hale](doctor)"
  - "I'm stopping therapy, cancel [the lot](wholeSeries=true)"
  - "skip [the 12th](date), [only that one](wholeSeries=false)"
  - "tell [Dr. Moreau](doctor) I'm not attending"
  - "call off [every remaining](wholeSeries=true) visit to [Dr Kim](doctor)"
  - "no need for [tomorrow](date)'s 9 am"
  - "drop the next appointment [but keep the rest](wholeSeries=false)"
  - "[March 2nd](date) checkup - delete"
  - "cancel [Dr Osei](doctor) on [Friday](date) [and all after it](wholeSeries=true)"
  near_misses: ["I forgot to go last week", "waive my no-show fee", "please do not cancel it"]
- name: findWalkIn
  description: "Shows walk-in centres and how long the wait is."
  also: [["urgent_care_waits", "Drop-in clinics"], ["care.noAppointment", "Finds places that see people unbooked"]]
  arguments:
    town: *tw
    miles: {type: number, description: "Furthest distance.", also: [radius]}
    xray: {type: boolean, description: "Needs imaging on site.", also: [has_imaging]}
    openNow: {type: boolean, also: [open_only]}
  requests:
  - "where can I just turn up and be seen"
  - "how bad's the queue at urgent care"
  - "Cut my thumb, nothing dramatic, is there a drop-in place?"
  - "minor injuries unit"
  - "no appointments left anywhere so I'll have to sit and wait somewhere"
  - "walk-ins in [Bolton](town)"
  - "urgent care within [5](miles) miles that's [still open](openNow=true)"
  - "ankle [might need a scan](xray=true), which drop-in"
  - "shortest wait in [Mesa](town), [no x-ray needed](xray=false)"
  - "list walk-in centres, [closed ones too](openNow=false)"
  - "I can drive [twenty](miles) miles for a no-booking clinic"
  - "who's [seeing people at this hour](openNow=true) in [Truro](town)"
  - "drop-in with [radiology](xray=true), [10](miles) miles of [Ames](town)"
  - "is the [Croydon](town) walk-in busy"
  near_misses: ["how do I bandage a wrist", "we waited six hours last time", "design a walk-in wardrobe"]
- name: repeatPrescription
  description: "Asks the practice to issue a medicine again."
  also: [["refill_request", "Reorder medication"], ["care.renewScript", "Requests more of a regular drug"]]
  arguments:
    medicine: {type: string, also: [drug, medication], values: ["ramipril", "blue inhaler", "Vitamin B12", "levothyroxine", "eye drops", "Sertraline"]}
    months: {type: integer, description: "Months of supply.", also: [supply]}
    deliver: {type: boolean, description: "Sent to the home.", also: [home_delivery]}
    neededBy: {<<: *d, description: "When it runs out.", also: [due]}
  requests:
  - "I'm nearly out of my tablets"
  - "same prescription again please"
  - "Down to the last strip, can you get more issued"
  - "refill"
  - "reorder my usual meds before I forget"
  - "more [metformin](medicine) by [Friday](neededBy)"
  - "going abroad so I need [three](months) months of [warfarin](medicine)"
  - "renew the script and [have it dropped at the house](deliver=true)"
  - "repeat my [insulin](medicine), [I'll collect](deliver=false)"
  - "[2](months) months' worth, [posted](deliver=true), before [the 18th](neededBy)"
  - "the [steroid cream](medicine) has run out"
  - "pills finish [tomorrow](neededBy), order another lot"
  - "[one](months) month refill, [picking it up myself](deliver=false)"
  - "could the doctor sign off my [statins](medicine) again"
  near_misses: ["can I double my dose", "what are the side effects", "remind me to take my pills"]
talk: ["mustn't grumble", "my sister's a nurse", "thank you, that's a relief", "getting old is no fun", "that'll be all", "I slept better last night"]
