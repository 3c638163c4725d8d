tools:
- name: purifier_mode
  description: "Set how the air purifier runs."
  also:
  - ["setAirCleaner", "Purifier programme"]
  - ["AP_Mode", "Filter speed"]
  arguments:
    mode: {"type": "string", "enum": ["auto", "sleep", "turbo", "off"], "required": true, "also": ["program", "speed"]}
  requests:
  - "purifier on [max](mode=turbo)"
  - "hay fever's killing me, clean the air [as fast as you can](mode=turbo)"
  - "air cleaner to [night](mode=sleep) mode"
  - "[stop](mode=off) the purifier"
  - "let the purifier [sort itself out](mode=auto)"
  - "take it off turbo and put it on [sleep](mode=sleep)"
  - "change purifier mode"
  - "burnt the toast, [boost](mode=turbo) the filter"
  near_misses:
  - "do purifiers actually work"
  - "don't put it on turbo"
- name: air_quality
  description: "Indoor air readings."
  also:
  - ["getAirReport", "Particles, VOCs and pollen indoors"]
  - ["AQ_Read", "How clean the air is"]
  arguments:
    pollutant: {"type": "string", "enum": ["pm25", "voc", "pollen"], "also": ["metric"]}
  requests:
  - "how's the air in here"
  - "[PM two point five](pollutant=pm25)"
  - "any [pollen](pollutant=pollen) in the room"
  - "are the paint [fumes](pollutant=voc) still showing"
  - "air quality"
  - "what's the [fine dust](pollutant=pm25) reading"
  - "is the air clean now"
  - "check [VOCs](pollutant=voc)"
  near_misses:
  - "air quality in Delhi"
  - "when does that show air"
- name: filter_life
  description: "How much life the filter has left."
  also:
  - ["getFilterStatus", "When to replace the filter"]
  - ["AP_Filter", "Filter wear"]
  arguments: {}
  requests:
  - "does the filter need changing"
  - "filter life"
  - "how long till a new filter"
  - "is the hepa worn out"
  - "what percent is the filter on"
  - "been months, is that filter still good"
  - "check filter"
  - "when do I swap the cartridge"
  near_misses:
  - "order a new filter"
  - "I changed the filter on Sunday"
- name: humidify
  description: "Keep the humidity at a target."
  also:
  - ["setHumidity", "Runs the humidifier"]
  - ["Mist_Target", "Moisture level"]
  arguments:
    target: {"type": "integer", "also": ["percent", "humidity"]}
    warm_mist: {"type": "boolean", "also": ["heated"]}
  requests:
  - "humidity [45](target)"
  - "my throat's so dry, humidifier please"
  - "[warm](warm_mist=true) mist at [fifty](target) percent"
  - "keep it around [40](target) with [cool](warm_mist=false) mist"
  - "add some moisture to the air"
  - "raise humidity from 30 to [55](target)"
  - "humidify to 60, no [48](target)"
  - "run the mister [unheated](warm_mist=false)"
  near_misses:
  - "Florida was so humid"
  - "is fifty percent humidity healthy"
- name: ceiling_fan
  description: "Ceiling fan speed and direction."
  also:
  - ["setFan", "Controls the overhead fan"]
  - ["Fan_Config", "Fan"]
  arguments:
    speed: {"type": "string", "enum": ["off", "low", "medium", "high"], "also": ["level"]}
    reverse: {"type": "boolean", "description": "Winter direction.", "also": ["winter_mode"]}
  requests:
  - "ceiling fan [high](speed=high)"
  - "just a [light breeze](speed=low)"
  - "fan [off](speed=off)"
  - "spin the fan [backwards](reverse=true) for winter"
  - "fan on [mid](speed=medium), [normal direction](reverse=false)"
  - "I'm sweltering, fan [all the way up](speed=high)"
  - "[reverse](reverse=true) it on [slow](speed=low)"
  - "fan to high, no, [medium](speed=medium)"
  near_misses:
  - "is the fan on"
  - "the fans went wild"
- name: bed_position
  description: "Raise or lower the adjustable bed."
  also:
  - ["adjustBase", "Head and foot angles"]
  - ["Bed_Move", "Tilt the mattress"]
  arguments:
    head: {"type": "integer", "description": "Degrees.", "also": ["head_angle", "back"]}
    feet: {"type": "integer", "description": "Degrees.", "also": ["foot_angle", "legs"]}
    side: {"type": "string", "enum": ["left", "right", "both"], "also": ["half"]}
  requests:
  - "head up to [30](head)"
  - "feet [fifteen](feet) head [ten](head)"
  - "raise the [left](side=left) side's head to [45](head) degrees"
  - "ankles are swollen, legs to [20](feet)"
  - "[both](side=both) sides, [0](head) for the head and [5](feet) for the feet"
  - "adjust the bed"
  - "backrest 40, no [25](head), on the [right](side=right)"
  - "prop me up"
  near_misses:
  - "go to bed"
  - "make the bed"
- name: sleep_sounds
  description: "Play a soothing sound."
  also:
  - ["playAmbient", "White noise and nature sounds"]
  - ["Noise_Machine", "Sounds for sleeping"]
  arguments:
    sound: {"type": "string", "enum": ["white_noise", "rain", "ocean", "forest"], "also": ["track", "type"]}
    minutes: {"type": "integer", "also": ["duration", "timer"]}
    volume: {"type": "integer", "also": ["level"]}
  requests:
  - "[rain](sound=rain) sounds"
  - "[waves](sound=ocean) for [an hour](minutes)"
  - "[white noise](sound=white_noise) at volume [3](volume)"
  - "play something to sleep to"
  - "[woodland](sound=forest), [45 minutes](minutes), level [two](volume)"
  - "next door's noisy, put the sound machine on"
  - "rain, no the [sea](sound=ocean)"
  - "[static](sound=white_noise) for [20 mins](minutes) please"
  near_misses:
  - "is it raining"
  - "play Taylor Swift"
  - "play the fireplace sound"
- name: sunrise_alarm
  description: "Wake up with gradually rising light."
  also:
  - ["setWakeLight", "Dawn simulation"]
  - ["Dawn_Set", "Light alarm"]
  arguments:
    wake_time: {"type": "string", "required": true, "also": ["time", "at"], "values": ["7", "6:45 am", "half seven"]}
    ramp_minutes: {"type": "integer", "description": "How long the fade takes.", "also": ["fade", "duration"]}
    with_sound: {"type": "boolean", "also": ["chime"]}
  requests:
  - "sunrise at [6:30](wake_time)"
  - "wake me gently at [seven](wake_time), [light only](with_sound=false)"
  - "[twenty minute](ramp_minutes) fade for [7:15](wake_time)"
  - "set the wake light"
  - "dawn alarm [5 am](wake_time) [with the chime](with_sound=true)"
  - "up at eight, no [half eight](wake_time), brighten over [30 minutes](ramp_minutes)"
  - "I need to be awake by [six tomorrow](wake_time)"
  - "could the lamp wake me at [9](wake_time)"
  near_misses:
  - "what time is sunrise"
  - "I woke at five again"
talk:
- "you're hogging the duvet"
- "yawn"
- "I had the strangest dream"
- "one more chapter"
- "sweet dreams"
- "achoo"
- "did you hear that"
- "big day tomorrow"
- "move over"
- "five more minutes mum"
