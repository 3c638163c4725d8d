tools:
- name: coverOpen
  description: "Open blinds or curtains fully."
  also:
  - ["raise_shades", "Lets the daylight in"]
  - ["Blinds_Up", "Open window coverings"]
  arguments:
    rooms: {"type": "array", "items": {"type": "string"}, "also": ["areas", "locations"], "values": ["bedroom", "kitchen", "bay window", "den"]}
  requests:
  - "blinds up"
  - "open the curtains in the [bedroom](rooms)"
  - "let some sun in"
  - "raise the [kitchen](rooms) and [den](rooms) shades"
  - "morning! get those curtains open"
  - "I want to see the view from the [lounge](rooms), blinds please"
  - "open the blinds in the study, no the [studio](rooms)"
  - "[nursery](rooms) shutters open"
  - "would you pull back the drapes"
  near_misses:
  - "are the blinds open"
  - "don't open the curtains I'm not dressed"
  - "open the window"
- name: coverClose
  description: "Close blinds or curtains fully."
  also:
  - ["lower_shades", "Covers the windows"]
  - ["Blinds_Down", "Shut window coverings"]
  arguments:
    rooms: {"type": "array", "items": {"type": "string"}, "also": ["areas", "locations"], "values": ["bedroom", "office", "front room"]}
    skip: {"type": "array", "description": "Rooms to leave alone.", "items": {"type": "string"}, "also": ["except", "excluding"], "values": ["kitchen", "landing", "bathroom"]}
  requests:
  - "shut the blinds"
  - "the neighbours can see straight into the [bathroom](rooms)"
  - "close all the curtains but the [kitchen](skip)"
  - "[office](rooms) and [hall](rooms) shades down"
  - "lower every blind, not the [landing](skip) or the [loft](skip) though"
  - "curtains closed"
  - "glare on the telly, drop the [living room](rooms) blinds"
  - "open, I mean close the [guest room](rooms) drapes"
  near_misses:
  - "I closed the blinds before I left"
  - "he's blind as a bat"
- name: coverPosition
  description: "Move a blind part of the way, or tilt its slats."
  also:
  - ["set_shade_level", "Partial opening and slat angle"]
  - ["Blinds_Goto", "Exact position"]
  arguments:
    room: {"type": "string", "also": ["area", "location"], "values": ["study", "bedroom", "dining room"]}
    position: {"type": "integer", "description": "Percent open.", "minimum": 0, "maximum": 100, "also": ["percent", "level"]}
    tilt: {"type": "integer", "description": "Slat angle in degrees.", "also": ["angle", "slats"]}
  requests:
  - "blinds to [40](position) percent"
  - "tilt the slats [45](tilt) degrees"
  - "[study](room) blind [seventy](position) percent open, angle [twenty](tilt)"
  - "open the [bedroom](room) shades just [10](position)%"
  - "slats at [30](tilt) and height at [60](position)"
  - "close the curtains to [25](position) percent"
  - "angle the [kitchen](room) venetians to [ninety](tilt)"
  - "shade at 50, no, [80](position)"
  near_misses:
  - "how wide is the bedroom window"
  - "what position are the blinds in"
- name: garageDoor
  description: "Operate the garage door."
  also:
  - ["garage_control", "Opens, closes or halts the garage"]
  - ["Gate_Garage", "Overhead door motor"]
  arguments:
    action: {"type": "string", "enum": ["open", "close", "stop"], "required": true, "also": ["command", "op"]}
  requests:
  - "[open](action=open) the garage"
  - "garage [down](action=close)"
  - "[stop](action=stop) the garage door the bike's under it"
  - "I'm pulling in, garage please[](action=open)"
  - "left the garage open again, [shut](action=close) it"
  - "[raise](action=open) the garage door"
  - "whoa [hold](action=stop) the door there"
  - "can you [close up](action=close) the garage for the night"
  near_misses:
  - "take the car to the garage"
  - "suppose the garage opened while we're out"
- name: garageState
  description: "Is the garage door open or closed."
  also:
  - ["get_garage", "Reports the garage door's position"]
  - ["Gate_Status", "Check the overhead door"]
  arguments: {}
  requests:
  - "is the garage shut"
  - "did I close the garage"
  - "garage status"
  - "check the garage door for me"
  - "have I left the garage open"
  - "I'm at work and not sure the garage went down"
  - "garage open or closed"
  - "has anybody opened the garage"
  near_misses:
  - "is the shop open"
  - "what's in the garage"
- name: waterZone
  description: "Run the sprinklers."
  also:
  - ["start_irrigation", "Waters part of the garden"]
  - ["Sprinkler_Run", "Turn on watering"]
  arguments:
    zone: {"type": "string", "enum": ["lawn", "vegetables", "flower_beds", "greenhouse"], "also": ["area", "station"]}
    minutes: {"type": "integer", "also": ["duration", "run_time"]}
  requests:
  - "water the [grass](zone=lawn)"
  - "sprinklers for [ten minutes](minutes)"
  - "the [veg patch](zone=vegetables) is parched"
  - "give the [flowers](zone=flower_beds) [a quarter of an hour](minutes) of water"
  - "water the garden"
  - "[glasshouse](zone=greenhouse) drip for [5 mins](minutes)"
  - "not the lawn, water the [borders](zone=flower_beds)"
  - "could you soak the [lawn](zone=lawn) for [1 hour](minutes)"
  - "sprinklers on"
  near_misses:
  - "did the sprinklers run this morning"
  - "water the houseplants in my bedroom"
  - "get me a glass of water"
- name: rainDelay
  description: "Suspend scheduled watering for some days."
  also:
  - ["pause_irrigation", "Skips watering for a while"]
  - ["Sprinkler_Snooze", "Hold off the sprinklers"]
  arguments:
    days: {"type": "integer", "also": ["duration", "length"]}
  requests:
  - "rain delay"
  - "skip watering for [three days](days)"
  - "it's going to pour, hold off the sprinklers"
  - "no watering for [2 days](days)"
  - "suspend irrigation for [five days](days) we've had a storm"
  - "don't water the garden for the next [four days](days)"
  - "snooze sprinklers two days, no [6 days](days)"
  - "put the watering schedule on hold"
  near_misses:
  - "will it rain this week"
  - "my train's delayed"
- name: mower
  description: "Command the robot lawn mower."
  also:
  - ["robot_mow", "Cuts the grass or sends the mower home"]
  - ["Mower_Cmd", "Lawn robot"]
  arguments:
    command: {"type": "string", "enum": ["mow", "pause", "dock"], "required": true, "also": ["action", "task"]}
    heightMm: {"type": "integer", "description": "Cutting height.", "also": ["cut_height", "height"]}
  requests:
  - "[cut](command=mow) the grass"
  - "send the mower [home](command=dock)"
  - "[mow](command=mow) at [35](heightMm) millimetres"
  - "lawn's looking like a jungle[](command=mow)"
  - "[pause](command=pause) the mower, dog's out"
  - "mower [back to its charger](command=dock)"
  - "[trim](command=mow) the lawn to [forty](heightMm) mil"
  - "make the mower [wait a moment](command=pause)"
  near_misses:
  - "where is the mower"
  - "I mowed on Sunday"
  - "book me a haircut"
talk:
- "the roses did well this year"
- "next door's having a barbecue"
- "is that a robin"
- "hmm maybe"
- "what a gorgeous evening"
- "he never listens"
- "I'll be out in a minute"
- "ow"
- "so that's that"
- "kids come in now"
