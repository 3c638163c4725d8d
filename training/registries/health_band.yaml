tools:
- name: getSteps
  description: "Returns the number of steps taken on a day."
  also:
  - ["step_count", "Pedometer total"]
  - ["Activity_Steps", "How much you walked"]
  arguments:
    day: {"type": "string", "also": ["date", "when"], "values": ["today", "yesterday", "Monday"]}
  requests:
  - "steps"
  - "how many steps [today](day)"
  - "did I hit ten thousand [yesterday](day)"
  - "what was my count on [Saturday](day)"
  - "have I walked much"
  - "feet are killing me, how many steps was that"
  - "steps for Monday, no [Sunday](day)"
  - "pedometer [March 2nd](day)"
  near_misses:
  - "what are the steps to reset it"
  - "I did 20,000 steps in Rome"
- name: setDailyGoals
  description: "Changes one or more daily targets."
  also:
  - ["update_targets", "Step, calorie and sleep goals"]
  - ["Goals_Set", "What to aim for each day"]
  arguments:
    steps: {"type": "integer", "also": ["step_goal"]}
    calories: {"type": "integer", "also": ["kcal", "energy_goal"]}
    floors: {"type": "integer", "description": "Flights of stairs.", "also": ["flights"]}
  requests:
  - "step goal [8000](steps)"
  - "aim for [twelve thousand](steps) steps and [600](calories) calories"
  - "ten thousand's too much, lower my steps to [7,500](steps)"
  - "[15](floors) floors a day"
  - "change my goals"
  - "burn target [450](calories), stairs [ten](floors), steps [9000](steps)"
  - "calorie goal 500, no [550](calories)"
  - "I want to climb [twenty](floors) flights daily"
  near_misses:
  - "what's my step goal"
  - "who scored the goal"
- name: getSleep
  description: "Returns a summary of a night's sleep."
  also:
  - ["sleep_report", "How you slept"]
  - ["Sleep_Summary", "Sleep length and stages"]
  arguments:
    night: {"type": "string", "also": ["date", "when"], "values": ["last night", "Friday", "Tuesday night"]}
    stage: {"type": "string", "enum": ["deep", "rem", "light", "awake"], "also": ["phase"]}
  requests:
  - "how did I sleep"
  - "[deep](stage=deep) sleep [last night](night)"
  - "I feel wrecked, was my sleep that bad"
  - "how long was I [lying awake](stage=awake) on [Thursday](night)"
  - "sleep score"
  - "how much [dream](stage=rem) sleep did I get"
  - "show [Sunday night](night)'s sleep"
  - "did I get eight hours [last night](night)"
  near_misses:
  - "how can I fall asleep faster"
  - "did the baby sleep"
- name: logWater
  description: "Adds a drink of water to the hydration log."
  also:
  - ["add_hydration", "Record water drunk"]
  - ["Water_Add", "Track fluids"]
  arguments:
    amount: {"type": "number", "also": ["quantity", "volume"]}
    unit: {"type": "string", "enum": ["ml", "oz", "glasses", "litres"], "also": ["measure"]}
  requests:
  - "log [500](amount) [mils](unit=ml) of water"
  - "just drank [two](amount) [glasses](unit=glasses)"
  - "add water"
  - "[sixteen](amount) [ounces](unit=oz) water"
  - "put down [1.5](amount) [liters](unit=litres)"
  - "had some water, note it"
  - "log 300, no [250](amount) [millilitres](unit=ml)"
  - "that's another [3](amount) [glasses](unit=glasses) for the tracker"
  near_misses:
  - "how much water have I had"
  - "I should drink more"
- name: logWeight
  description: "Records a weigh-in."
  also:
  - ["add_weight", "Save body weight"]
  - ["Body_Log", "Scale reading"]
  arguments:
    weight: {"type": "number", "required": true, "also": ["value", "mass"]}
    unit: {"type": "string", "enum": ["kg", "lb"], "also": ["measure"]}
    bodyFat: {"type": "number", "description": "Percent.", "also": ["fat_percent"]}
  requests:
  - "I weigh [72.4](weight) [kilos](unit=kg)"
  - "log [180](weight) [pounds](unit=lb)"
  - "weight [81](weight), body fat [22](bodyFat)"
  - "scale says [one fifty five](weight) this morning"
  - "record my weight"
  - "down from 90 to [88](weight) [kg](unit=kg), log that"
  - "[19](bodyFat) percent fat at [165](weight) [lbs](unit=lb)"
  - "put in 68, sorry [67](weight)"
  near_misses:
  - "I wish I weighed 70 kilos"
  - "convert 80 kilos to pounds"
  - "what did I weigh last month"
- name: measureNow
  description: "Takes a reading with one of the band's sensors."
  also:
  - ["spot_check", "On-demand health measurement"]
  - ["Vitals_Take", "Measure a vital sign"]
  arguments:
    vital: {"type": "string", "enum": ["ecg", "spo2", "stress", "skin_temperature"], "required": true, "also": ["measurement", "kind"]}
  requests:
  - "take an [ECG](vital=ecg)"
  - "how [stressed](vital=stress) am I"
  - "do I feel [feverish](vital=skin_temperature) to you"
  - "my [heart rhythm](vital=ecg) feels off, run a check"
  - "[sats](vital=spo2) please"
  - "take a reading"
  - "measure stress, no, [temperature](vital=skin_temperature)"
  - "do an [electrocardiogram](vital=ecg)"
  near_misses:
  - "check my blood sugar"
  - "the nurse took an ECG last year"
- name: logSymptoms
  description: "Notes symptoms in the health diary."
  also:
  - ["add_symptoms", "Record how you feel"]
  - ["Diary_Symptom", "Symptom tracker"]
  arguments:
    symptoms: {"type": "array", "items": {"type": "string", "enum": ["headache", "nausea", "cramps", "fatigue", "dizziness"]}, "required": true, "also": ["complaints", "items"]}
    severity: {"type": "string", "enum": ["mild", "moderate", "severe"], "also": ["intensity"]}
    note: {"type": "string", "also": ["comment"], "values": ["after lunch", "started on the train", "worse when standing"]}
  requests:
  - "log a [headache](symptoms=headache)"
  - "feeling [sick](symptoms=nausea) and [lightheaded](symptoms=dizziness), write that down"
  - "[awful](severity=severe) [cramps](symptoms=cramps) today"
  - "record [slight](severity=mild) [tiredness](symptoms=fatigue) with the note [skipped breakfast](note)"
  - "no nausea but log the [dizzy spell](symptoms=dizziness)"
  - "add a symptom"
  - "[head's pounding](symptoms=headache), [exhausted](symptoms=fatigue), [queasy](symptoms=nausea), log all that"
  - "[moderate](severity=moderate) [headache](symptoms=headache), comment [too much screen time](note)"
  near_misses:
  - "what causes cramps"
  - "my sister has a headache"
- name: breathe
  description: "Starts a guided breathing session."
  also:
  - ["start_breathing", "Calming breath exercise"]
  - ["Mindful_Begin", "Relaxation"]
  arguments:
    minutes: {"type": "integer", "also": ["duration", "length"]}
    haptics: {"type": "boolean", "description": "Guide with vibration.", "also": ["vibrate"]}
  requests:
  - "breathing exercise"
  - "help me calm down"
  - "breathe with me for [three minutes](minutes)"
  - "[5 minute](minutes) breathing, [no buzzing](haptics=false)"
  - "I'm so wound up, can we do the breath thing"
  - "guided breathing [with vibrations](haptics=true)"
  - "two minutes of breathing, no [one minute](minutes)"
  - "start a relax session"
  near_misses:
  - "how long can people hold their breath"
  - "we can all breathe easy now"
talk:
- "I'll start on Monday"
- "this strap itches"
- "she's lost loads"
- "oh well"
- "got it for my birthday"
- "hello there"
- "what was I doing"
- "it's been one of those weeks"
- "yep"
- "you look well"
