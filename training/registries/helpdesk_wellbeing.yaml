tools:
- name: step_count
  description: Tells how many steps you took today.
  also: [[pedometer, Today's steps], [walked_today, How much you have walked]]
  requests: [have i moved enough today, am i at ten thousand yet, steps so far, been on my feet since six what's the tally, how much walking have i done, read the pedometer, did that stroll get me to my goal]
  near_misses: [how many steps does the eiffel tower have, what are the steps to get divorced, count to twenty in french, sweep the front steps, buy a step ladder, lower my step goal, gift ideas for my step mum]
- name: log_water
  description: Logs glasses of water drunk.
  also: [[hydrationAdd, Record water intake], [drank, Adds to today's fluids]]
  arguments:
    glasses: {type: integer, also: [count]}
  requests: ["just downed [two](glasses) glasses", log my water, "put [3](glasses) more on my hydration", finished my bottle note it, "[one](glasses) cup of h2o for the record", "had [four](glasses) waters since lunch count them", track that drink from the tap]
  near_misses: [water the ferns, is tap water safe in mexico, fetch me a glass of water, log me out, how much water does a camel hold, how do i clean my glasses, report a burst water main]
- name: refill_prescription
  description: Requests a refill of a prescription.
  also: [[repeatRx, Reorder medication], [pharmacy_renew, Asks the pharmacy for more of a medicine]]
  arguments:
    medicine: {type: string, also: [drug], values: [metformin, inhaler, eye drops, sertraline, thyroid pills, insulin]}
  requests: ["down to my last two [statins](medicine)", "more [lisinopril](medicine) from the chemist please", refill my meds, "my [inhaler](medicine) is nearly empty", "repeat the [warfarin](medicine) script", pill bottle won't last the weekend get another, "have the pharmacy ready my [omeprazole](medicine)"]
  near_misses: [refill the bird feeder, what are the side effects of statins, how do i dispose of old pills, why are prescriptions so expensive, can i drink on antibiotics, where can i refill a printer cartridge, who discovered insulin]
- name: book_doctor
  description: Books an appointment with your doctor.
  also: [[gpVisit, Schedule a GP visit], [clinic.slot, Reserves a consultation]]
  arguments:
    day: {type: string, also: [when], values: [tomorrow, monday morning, next week, the 21st, thursday, today]}
  requests: [this rash needs looking at get me seen, "gp slot [friday](day)", "can the surgery fit me in [tomorrow](day)", book the doctor, "i want a checkup on [wednesday](day)", cough's gone on for weeks i should see someone set it up, "get me in with my physician [next week](day)"]
  near_misses: [cancel my doctor's appointment, how long does it take to become a doctor, book the cat in at the vet, when is doctor who on, what should i ask at a checkup, make a nail appointment, leave a review for my gp]
- name: sleep_report
  description: Tells how you slept last night.
  also: [[lastNightSleep, Sleep summary], [rest_stats, Hours and quality of sleep]]
  requests: [did i get my eight hours, i feel wrecked was i tossing all night, sleep score, how much shuteye did i manage, what time did i drop off, how many times did i wake up, show last night's deep sleep]
  near_misses: [put the computer to sleep, do fish sleep, who won last night, how do i get a baby to sleep through, find a warm sleeping bag, sing me a lullaby, which mattress is best for side sleepers]
- name: heart_rate
  description: Measures your pulse.
  also: [[takePulse, Current heart rate], [bpm_now, Reads beats per minute]]
  requests: [how fast is my ticker going, pulse please, chest is thumping after those stairs what's the number, measure my heart rate, my bpm right now, am i back under 100 beats, take a heartbeat reading]
  near_misses: [how fast does a hummingbird's heart beat, measure the window for blinds, what's the inflation rate, how do i get over a broken heart, are chickpeas a pulse, take my temperature, what bpm is a waltz]
- name: log_weight
  description: Records your body weight.
  also: [[weighIn, Save a weigh-in], [scale_entry, Adds today's weight to the diary]]
  arguments:
    weight: {type: number, also: [value]}
  requests: ["scales said [72.4](weight) this morning", "put me down as [168](weight) pounds", record my weigh in, "i'm [eighty](weight) kilos now save that", "down from 90 to [88](weight) note it", "today's weight [141](weight)", new entry for how heavy i am]
  near_misses: [what does a blue whale weigh, how do i lose weight fast, convert 70 kilos to stone, record the game tonight, what weights should a beginner lift, postage for a 3 kilo parcel, recalibrate the bathroom scales]
- name: breathing_exercise
  description: Starts a guided breathing exercise.
  also: [[calmMe, Guided relaxation], [breathe.start, Leads slow breaths]]
  requests: [i'm wound up help me settle, do box breathing with me, need a minute of calm before this interview, guide my breaths, nerves are bad talk me down, start a breathing session, count me through inhale and exhale]
  near_misses: [how do frogs breathe, what cures bad breath, should red wine breathe, give me a grammar exercise, book a guided tour, sell my exercise bike, which fabrics are most breathable]
- name: pollen_count
  description: Gives today's pollen level.
  also: [[allergyForecast, Airborne allergen level], [hayfever_index, How bad pollen is]]
  requests: [will i be sneezing if i go out, pollen today, is it a bad day for hay fever, eyes are itching is something in the air, how high is the ragweed, do i need an antihistamine before the picnic, grass and birch levels please]
  near_misses: [how do bees carry pollen, get lily pollen off my shirt, what's my word count, book an allergy test, is bee pollen good for you, what's the river level, mow the grass]
- name: find_pharmacy
  description: Finds an open pharmacy nearby.
  also: [[nearestChemist, Locate a drugstore], [pharmacy_near_me, Closest place selling medicine]]
  requests: [where can i get aspirin at this hour, nearest chemist, any drugstore still open, kid's got a fever and i need a shop with medicine, point me to a pharmacy, somewhere close that sells cough syrup, is there an all night dispensary around]
  near_misses: [what do pharmacists study, find an open bakery, name a famous chemist, how do i open a pharmacy, what does the green cross stand for, best drugstore mascara, complain about the rude pharmacist]
- name: start_workout
  description: Starts tracking a workout.
  also: [[beginActivity, Record an exercise session], [training.go, Begins logging exercise]]
  arguments:
    activity: {type: string, enum: [run, swim, cycle, yoga], also: [sport]}
  requests: ["off for a [jog](activity=run) track it", "getting in the [pool](activity=swim) now", start a workout, "i'm on the [bike](activity=cycle) begin recording", "mat's down time my [yoga](activity=yoga)", about to get sweaty keep tabs on it, "log this [run](activity=run) from here"]
  near_misses: [track my parcel, what should i eat after a workout, run a bath, cancel my gym membership, where did yoga originate, start the car, pump up my bike tyres]
- name: last_dose
  description: Tells when you last took your medication.
  also: [[didITakeIt, Time of the latest dose], [pill_history, Checks if today's pills were taken]]
  requests: [have i had my tablets yet, when was my last dose, can't remember if i swallowed the morning one, did i skip my pills yesterday, how long since i took my meds, don't want to double up did i already take it, what time was the last pill]
  near_misses: [when did i last call mum, what's the dose of ibuprofen for a child, how do i get a cat to take a pill, my tablet won't charge, when's the last train, buy a pill organiser, can i take medication on a plane]
talk: [feeling alright today, my knees aren't what they were, thanks love, what a week, my sister's a nurse, hmm let me think]
