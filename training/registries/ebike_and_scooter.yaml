tools:
- name: assistLevel
  description: "Motor assistance of the e-bike."
  also:
  - ["set_pedal_assist", "How much the motor helps"]
  - ["PAS_Set", "Support level"]
  arguments:
    level: {"type": "string", "enum": ["none", "eco", "tour", "boost"], "required": true, "also": ["mode", "support"]}
  requests:
  - "[boost](level=boost)"
  - "big hill, give me [everything](level=boost)"
  - "[save the battery](level=eco)"
  - "motor [off](level=none), I want the exercise"
  - "[touring](level=tour) mode"
  - "drop from boost to [eco](level=eco)"
  - "change the assist"
  - "I'll pedal [unassisted](level=none)"
  - "eco, no [tour](level=tour)"
  near_misses:
  - "I need assistance with my taxes"
  - "which assist level am I on"
- name: rangeEstimate
  description: "Distance left in the battery, or whether a place can be reached."
  also:
  - ["get_range", "Remaining range"]
  - ["Batt_Reach", "How far you can ride"]
  arguments:
    destination: {"type": "string", "also": ["to", "place"], "values": ["home", "the office", "Richmond Park"]}
  requests:
  - "range"
  - "can I make it to [the office](destination)"
  - "how many km left"
  - "enough battery to get [home](destination)?"
  - "will it die before [Camden](destination)"
  - "how much charge has the bike got"
  - "do I have the juice for work, I mean [the gym](destination)"
  - "how far can I still ride"
  near_misses:
  - "how far is Paris from Rome"
  - "it's out of my price range"
- name: bikeLights
  description: "Front and rear lamps."
  also:
  - ["set_lamps", "Switch the bike's lights"]
  - ["Light_Ctl", "Headlight and tail light"]
  arguments:
    mode: {"type": "string", "enum": ["on", "off", "flashing"], "required": true, "also": ["state"]}
    lamp: {"type": "string", "enum": ["front", "rear"], "also": ["which"]}
  requests:
  - "[tail](lamp=rear) light [blinking](mode=flashing)"
  - "can't see the path[](mode=on)"
  - "[headlamp](lamp=front) [off](mode=off)"
  - "[strobe](mode=flashing) the lights so cars notice me"
  - "sun's up, lights [out](mode=off)"
  - "turn [on](mode=on) the front, no the [back](lamp=rear) light"
  - "put the [front](lamp=front) one on [flash](mode=flashing)"
  near_misses:
  - "he ran a red light"
  - "are my lights on"
- name: lockBike
  description: "Engages the wheel lock."
  also:
  - ["secure_bike", "Lock and arm"]
  - ["Lock_On", "Immobilise"]
  arguments:
    alarm: {"type": "boolean", "description": "Also arm the motion alarm.", "also": ["arm", "siren"]}
  requests:
  - "lock"
  - "lock the bike [and arm it](alarm=true)"
  - "just nipping into the shop, secure it"
  - "lock up, [no alarm](alarm=false)"
  - "immobilise the bike"
  - "dodgy area so lock it [with the siren](alarm=true)"
  - "unlock, no, lock it"
  - "can you put the wheel lock on"
  near_misses:
  - "did I lock the bike"
  - "don't lock it yet"
- name: unlockBike
  description: "Releases the wheel lock."
  also:
  - ["release_bike", "Unlock and disarm"]
  - ["Lock_Off", "Ready to ride"]
  arguments: {}
  requests:
  - "unlock"
  - "I'm back, free the wheel"
  - "open the lock"
  - "unlock my bike please"
  - "take the lock off"
  - "let's ride, release it"
  - "lock, I mean unlock it"
  - "wheel's still locked and I need to go"
  near_misses:
  - "someone tried to unlock it last night"
  - "unlock the shed"
- name: speedCap
  description: "Limits the assisted top speed."
  also:
  - ["set_max_speed", "Speed limiter"]
  - ["Limit_Speed", "Top speed"]
  arguments:
    speed: {"type": "integer", "required": true, "also": ["limit", "max"]}
    unit: {"type": "string", "enum": ["kmh", "mph"], "also": ["units"]}
  requests:
  - "cap it at [20](speed)"
  - "max [fifteen](speed) [miles an hour](unit=mph)"
  - "my daughter's borrowing it so limit to [12](speed) [k's](unit=kmh)"
  - "top speed from 20 to [25](speed) [km/h](unit=kmh)"
  - "set a speed limit"
  - "no faster than [18](speed) please"
  - "limiter 10, no [eight](speed) [mph](unit=mph)"
  - "let it go up to [32](speed) [kilometres per hour](unit=kmh)"
  near_misses:
  - "how fast am I going"
  - "I hit forty going downhill"
- name: planRide
  description: "Cycling directions."
  also:
  - ["get_bike_route", "Plans a route"]
  - ["Route_Cycle", "Navigate by bike"]
  arguments:
    origin: {"type": "string", "description": "Start, if not here.", "also": ["from", "start"], "values": ["home", "the station", "Mill Road"]}
    destination: {"type": "string", "required": true, "also": ["to", "end"], "values": ["work", "the lido", "Greenwich"]}
    prefer: {"type": "string", "enum": ["fastest", "quiet", "flat"], "also": ["route_type"]}
  requests:
  - "take me to [the library](destination)"
  - "from [King's Cross](origin) to [Hackney](destination)"
  - "route [home](destination), [no hills](prefer=flat)"
  - "how do I ride to [the beach](destination) from [the hostel](origin) on [back streets](prefer=quiet)"
  - "[quickest](prefer=fastest) way to [work](destination) I'm late"
  - "plan a ride"
  - "directions to the park, no, [the market](destination)"
  - "starting at [Pier 39](origin), get me to [Sausalito](destination) [away from traffic](prefer=quiet)"
  - "I need a route from [campus](origin)"
  near_misses:
  - "get me a taxi to the station"
  - "I rode from London to Brighton once"
- name: reportStolen
  description: "Marks the bike as stolen and starts tracking."
  also:
  - ["flag_theft", "Theft report"]
  - ["Theft_Mode", "Recover a missing bike"]
  arguments:
    lastSeenAt: {"type": "string", "description": "Place.", "also": ["place", "location"], "values": ["the station", "Tesco", "Park Street"]}
    time: {"type": "string", "also": ["when"], "values": ["last night", "3 pm", "this morning"]}
  requests:
  - "my bike's been nicked"
  - "report it stolen"
  - "someone took it from [the library](lastSeenAt) [this afternoon](time)"
  - "it's gone, I left it at [Central Station](lastSeenAt)"
  - "theft mode now"
  - "stolen around [8 pm](time)"
  - "flag a theft, [yesterday](time), at the gym, no, [the pool](lastSeenAt)"
  - "oh no oh no somebody's stolen my bike"
  near_misses:
  - "what if it gets stolen"
  - "my old bike was stolen years ago"
talk:
- "ding ding"
- "watch the door"
- "headwind all the way"
- "it's cheaper than the bus"
- "thank you driver"
- "helmet hair"
- "whoops"
- "lovely along the canal"
- "go ahead"
- "almost Friday"
