tools:
- name: wash
  description: "start washer"
  also:
  - ["startWashCycle", "Runs a load of laundry in the washing machine"]
  - ["Washer_Go", "Wash clothes"]
  arguments:
    cycle: {"type": "string", "enum": ["cotton", "synthetics", "wool", "delicate", "rapid"], "also": ["program", "fabric"]}
    temp: {"type": "integer", "description": "water temperature", "also": ["degrees", "celsius"]}
    spin: {"type": "integer", "description": "rpm", "also": ["spin_speed", "rpm"]}
    prewash: {"type": "boolean", "also": ["soak"]}
  requests:
  - "put a wash on"
  - "[cottons](cycle=cotton) at [60](temp)"
  - "[woollens](cycle=wool), [thirty](temp) degrees, [800](spin) spin"
  - "[quick](cycle=rapid) load I need that shirt"
  - "football kit's caked so wash [with a prewash](prewash=true)"
  - "spin [1400](spin) temp [40](temp) [no prewash](prewash=false)"
  - "wash at 90, god no, [30](temp)"
  - "[gentle](cycle=delicate) wash for my silk top"
  - "start the laundry"
  - "it's all [polyester](cycle=synthetics), run the washer"
  near_misses:
  - "can I wash this at forty"
  - "wash the car"
  - "I did two loads yesterday"
- name: dry
  description: "start dryer"
  also:
  - ["startTumbleDry", "Dries the clothes in the tumble dryer"]
  - ["Dryer_Go", "Tumble dry"]
  arguments:
    target: {"type": "string", "description": "how dry", "enum": ["iron_dry", "cupboard_dry", "extra_dry"], "also": ["dryness", "level"]}
    mins: {"type": "integer", "description": "timed run", "also": ["duration", "minutes"]}
  requests:
  - "dryer on"
  - "tumble for [20 minutes](mins)"
  - "towels need to be [bone dry](target=extra_dry)"
  - "dry them [just enough to iron](target=iron_dry)"
  - "still damp, give them another [half hour](mins)"
  - "dry till they're [ready to put away](target=cupboard_dry)"
  - "run the dryer for an hour, no, [50 minutes](mins)"
  - "can you get the clothes dry"
  near_misses:
  - "is it a good day to hang washing out"
  - "don't tumble dry that"
- name: remaining
  description: "time left on a machine"
  also:
  - ["getCycleTimeLeft", "Says when the washer or dryer finishes"]
  - ["Laundry_ETA", "Progress of the load"]
  arguments:
    machine: {"type": "string", "enum": ["washer", "dryer"], "also": ["appliance", "unit"]}
  requests:
  - "is the [washing](machine=washer) done"
  - "how long on the [tumble](machine=dryer)"
  - "time left?"
  - "when will the [dryer](machine=dryer) finish"
  - "did the [washing machine](machine=washer) stop"
  - "can I unload yet"
  - "did I start the [wash](machine=washer)"
  - "how much longer is that cycle going to take"
  near_misses:
  - "how long till Christmas"
  - "how much detergent is left"
- name: clean
  description: "send robot vacuum out"
  also:
  - ["startVacuuming", "Has the robot hoover the floors"]
  - ["Robot_Clean", "Vacuum rooms"]
  arguments:
    rooms: {"type": "array", "description": "only these", "items": {"type": "string"}, "also": ["areas", "zones"], "values": ["kitchen", "hallway", "Leo's room"]}
    avoid: {"type": "array", "description": "skip these", "items": {"type": "string"}, "also": ["exclude", "skip"], "values": ["nursery", "office", "bathroom"]}
    suction: {"type": "string", "enum": ["quiet", "standard", "max"], "also": ["power"]}
  requests:
  - "vacuum"
  - "hoover the [kitchen](rooms) and the [hall](rooms)"
  - "crumbs all over the [dining room](rooms)"
  - "clean everywhere except the [nursery](avoid), [quietly](suction=quiet)"
  - "[full power](suction=max) on the [lounge](rooms)"
  - "do the floors but stay out of [my office](avoid) and the [bedroom](avoid)"
  - "send the robot round"
  - "vacuum the den, no, the [landing](rooms), [normal](suction=standard) suction"
  - "[bathroom](rooms) [study](rooms) [porch](rooms), vacuum those"
  near_misses:
  - "clean the windows"
  - "has the kitchen been vacuumed"
  - "don't hoover while I'm on this call"
- name: mop
  description: "wet clean floors"
  also:
  - ["startMopping", "Has the robot mop"]
  - ["Robot_Mop", "Wash the floor"]
  arguments:
    room: {"type": "string", "also": ["area", "zone"], "values": ["kitchen", "utility", "entryway"]}
    water: {"type": "string", "enum": ["light", "medium", "heavy"], "also": ["wetness", "flow"]}
    passes: {"type": "integer", "also": ["repeats", "times"]}
  requests:
  - "mop"
  - "mop the [kitchen](room) [2](passes) times"
  - "spilled juice in the [hallway](room), floor's all sticky"
  - "[barely damp](water=light) mop on the wood"
  - "wash the [bathroom](room) floor with [lots of water](water=heavy)"
  - "don't vacuum, mop"
  - "[three](passes) passes with the mop, [medium](water=medium) water"
  - "muddy paw prints in the [utility room](room) need mopping"
  near_misses:
  - "buy a new mop"
  - "he mopped the floor with them"
- name: dock
  description: "robot back to base"
  also:
  - ["returnToCharger", "Sends the vacuum home"]
  - ["Robot_Home", "Stop cleaning and recharge"]
  arguments: {}
  requests:
  - "go home robot"
  - "dock"
  - "send the vacuum back"
  - "that's enough hoovering, back to base"
  - "put the roomba on charge"
  - "get that thing out from under my feet and onto its dock"
  - "vacuum return"
  - "can the robot go back to its station"
  near_misses:
  - "take me home"
  - "is the robot charged"
- name: locate
  description: "make robot beep"
  also:
  - ["findVacuum", "Plays a sound on the robot so that you can find it"]
  - ["Robot_Find", "Where is the vacuum"]
  arguments: {}
  requests:
  - "where's the vacuum"
  - "find the robot"
  - "I've lost the hoover again"
  - "make it beep"
  - "it's stuck under something, have it make a noise"
  - "ping the roomba"
  - "robot where are you"
  - "help me track down the cleaner bot"
  near_misses:
  - "find my keys"
  - "I found it under the sofa"
- name: child_lock
  description: "lock machine buttons"
  also:
  - ["setPanelLock", "Stops children pressing the controls"]
  - ["Keys_Lock", "Control lock"]
  arguments:
    machine: {"type": "string", "enum": ["washer", "dryer", "robot"], "also": ["appliance", "unit"]}
    locked: {"type": "boolean", "required": true, "also": ["enabled", "on"]}
  requests:
  - "child lock [on](locked=true)"
  - "toddler keeps pressing the [washing machine](machine=washer) buttons[](locked=true)"
  - "[unlock](locked=false) the [dryer](machine=dryer) panel"
  - "[take off](locked=false) the kiddie lock"
  - "[lock](locked=true) the buttons on the [vacuum](machine=robot)"
  - "[childproof](locked=true) the [tumble dryer](machine=dryer)"
  - "[disable](locked=false) child lock on the [washer](machine=washer)"
  - "[lock](locked=true) the washer controls, no the [robot](machine=robot)'s"
  near_misses:
  - "child lock the oven"
  - "is the child lock on"
talk:
- "another odd sock"
- "this place is a tip"
- "the cat hates it"
- "I'll fold them later"
- "is this yours"
- "ha"
- "we've got people coming Saturday"
- "right where was I"
- "never ends does it"
- "fine"
