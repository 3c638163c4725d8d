tools:
- name: log_water_test
  description: Write poolside test results in the log.
  also: [[recordChemistry, "Chlorine and pH entry"], [pool_test_add, "Save a water sample"]]
  arguments:
    pool: {type: string, enum: [main, teaching, spa]}
    free_chlorine: {type: number}
    ph: {type: number}
    temp_c: {type: number}
    tested_by: {type: string, values: [Cal, Meera]}
  requests: ["[big pool](pool=main), chlorine [1.5](free_chlorine), pH [7.3](ph)", "pH [seven point four](ph), [thirty one](temp_c) degrees, [learner pool](pool=teaching)", "[Josh](tested_by) got [three](free_chlorine) parts per million in the [jacuzzi](pool=spa)", "for the two o'clock test put [28.5](temp_c) degrees and [2](free_chlorine) chlorine", "log pH 7.8, no, [7.6](ph)", "I've done the water test, take it down"]
  near_misses: ["what was the chlorine this morning", "what should the pH be"]
- name: dose_chemical
  description: Add chemical to a pool.
  also: [[injectTreatment, "Run a dosing pump"], [add_to_water, "Treat the pool"]]
  arguments:
    chemical: {type: string, values: [bicarb, algaecide]}
    litres: {type: number}
    pool: {type: string, enum: [main, teaching, spa]}
    over_minutes: {type: integer}
  requests: ["[five](litres) litres of [hypo](chemical) in the [main](pool=main)", "trickle [acid](chemical) in over [forty minutes](over_minutes)", "the [hot tub](pool=spa) is low on [chlorine](chemical)", "reading's 0.4 so dose [two](litres) litres into the [kids' pool](pool=teaching)", "add three, no [1.5](litres) litres of [flocculant](chemical)", "over [an hour](over_minutes) pump in [ten](litres) litres"]
  near_misses: ["don't dose while they're in", "when's the chemical delivery"]
- name: hire_lanes
  description: Reserve lanes.
  also: [[bookWaterSpace, "Lane rental for clubs"], [lane_booking, "Rope off lanes"]]
  arguments:
    club: {type: string, values: [Otters SC, the sea cadets]}
    lanes: {type: integer, description: "How many."}
    swimmers: {type: integer}
    start: {type: string, values: [Monday at 6, 7 am]}
    every_week: {type: boolean}
  requests: ["[three](lanes) lanes for [the triathlon club](club), [Tuesday at seven](start), [weekly](every_week=true)", "we're [eighteen](swimmers) swimmers and want [2](lanes) lanes", "can I hire a lane [tomorrow](start), [just the once](every_week=false)", "Coach Bell rang, [Dolphins](club) need water on [Sunday morning](start)", "reserve four, no [five](lanes) lanes", "[Masters](club), [12](swimmers) people, book them in"]
  near_misses: ["which is the slow lane", "the Dolphins used to train here"]
- name: move_floor
  description: Set the depth of the movable floor.
  also: [[setPoolDepth, "Raise or lower the pool bottom"], [boom_floor, "Adjustable floor"]]
  arguments:
    depth_m: {type: number}
    at: {type: string, values: [noon, 5:30]}
  requests: ["floor to [point nine](depth_m)", "the little ones can't touch the bottom", "take it down to [two](depth_m) metres at [six](at)", "aqua fit has thirty coming, make it [1.2](depth_m) deep", "depth 1.5, no, [1.8](depth_m)", "at [quarter past four](at) bring the floor up to [0.6](depth_m)"]
  near_misses: ["how deep is the deep end", "mop the changing room floor"]
- name: wave_machine
  also: [[runWaves, "Wave pool session"], [surf_on, "Make waves"]]
  arguments:
    strength: {type: string, enum: [gentle, medium, rough]}
    minutes: {type: integer}
    siren: {type: boolean, description: "Sound the warning first."}
  requests: ["waves on", "[ten minutes](minutes) of [big ones](strength=rough), [sound the hooter](siren=true)", "just [ripples](strength=gentle) for the toddlers, [no siren](siren=false)", "the kids keep asking when the waves start, go on then", "rough, no, [middling](strength=medium) waves", "party of twenty in, give them [5 minutes](minutes) of surf"]
  near_misses: ["are the waves on today", "the waves knocked her over last time"]
- name: enrol_lessons
  description: Sign a child up for swimming lessons.
  also: [[joinSwimSchool, "Lesson registration"], [add_swimmer, "Learn to swim"]]
  arguments:
    child: {type: string, values: [Amelie, Kofi Mensah]}
    age: {type: integer}
    stage: {type: integer}
    weekday: {type: string, values: [Mondays, Sunday]}
    medical: {type: string, values: [epilepsy, grommets]}
  requests: ["[Rosie](child), she's [six](age), stage [two](stage) lessons", "my [4](age) year old can't swim and he needs to learn", "sign [Idris](child) up for [Saturdays](weekday), he has [asthma](medical)", "she passed three so enrol her in stage [four](stage)", "I'm Beth, lessons for [Max](child), Tuesdays, no [Thursdays](weekday)", "stage [5](stage), aged [nine](age), name [Lin Zhao](child)"]
  near_misses: ["how's Rosie getting on in lessons", "I taught myself to swim"]
- name: open_locker
  description: Staff override.
  also: [[releaseLocker, "Unlock a changing room locker"], [locker_override, "Lost key"]]
  arguments:
    number: {type: integer}
    area: {type: string, enum: [men, women, family]}
  requests: ["pop [114](number) in the [ladies](area=women)", "I've lost my wristband and my clothes are in [sixty two](number)", "[gents](area=men), locker [9](number), it's jammed", "open 45, no, [54](number)", "mum with three kids can't get into her locker in the [family village](area=family)", "unlock my locker please"]
  near_misses: ["which locker was mine", "do the lockers take a pound"]
talk: ["no running", "it's lovely once you're in", "forty lengths, not bad", "I've got water in my ear", "my fingers have gone wrinkly", "chips after?"]
