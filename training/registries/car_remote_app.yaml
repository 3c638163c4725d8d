tools:
- name: vehicle_lock
  description: "Lock or unlock the car from afar."
  also:
  - ["setDoorLocks", "Central locking"]
  - ["Remote_Locks", "Secure or release the doors"]
  arguments:
    locked: {"type": "boolean", "required": true, "also": ["lock", "secure"]}
    vehicle: {"type": "string", "description": "Nickname, for owners of several.", "also": ["car", "name"], "values": ["Golf", "truck", "Bessie"]}
  requests:
  - "[unlock](locked=false) the [Volvo](vehicle)"
  - "keys are inside and I'm outside[](locked=false)"
  - "[secure](locked=true) the [truck](vehicle)"
  - "my son needs his bag, [open up](locked=false) the [minivan](vehicle)"
  - "unlock, no [lock](locked=true) it"
  - "doors [locked](locked=true) pls"
  - "walked off without locking, can you [do it](locked=true)"
  - "[let her into](locked=false) the car"
  near_misses:
  - "don't unlock it for anyone"
  - "he said he'd lock the car"
- name: vehicle_status
  description: "Reads one aspect of the parked car."
  also:
  - ["getCarState", "Locks, windows, fuel, tyres or mileage"]
  - ["Remote_Query", "Check on the vehicle"]
  arguments:
    item: {"type": "string", "enum": ["locks", "windows", "fuel", "tires", "odometer"], "also": ["aspect", "what"]}
  requests:
  - "how much [gas](item=fuel) is in the tank"
  - "are the [windows](item=windows) up"
  - "[tyre pressures](item=tires)"
  - "what's the [mileage](item=odometer)"
  - "is the car ok"
  - "do I need to [fill up](item=fuel)"
  - "is it [unlocked](item=locks)"
  - "front left looks [flat](item=tires), what's the reading"
  - "full car status"
  near_misses:
  - "what's the price of diesel"
  - "how worn are the brake pads"
- name: remote_start
  description: "Starts the engine so that the cabin warms or cools."
  also:
  - ["preconditionCar", "Run the engine before you get in"]
  - ["Remote_Ignition", "Warm up the car"]
  arguments:
    minutes: {"type": "integer", "also": ["runtime", "duration"]}
    temperature: {"type": "integer", "also": ["cabin_temp", "degrees"]}
  requests:
  - "start the car"
  - "warm the car up to [72](temperature)"
  - "run the engine for [ten minutes](minutes)"
  - "it's minus five out and I leave soon, get the car going"
  - "[15 minutes](minutes) at [21](temperature) degrees, remote start"
  - "fire her up"
  - "cool the car to 65, no [68](temperature)"
  - "could you idle it [5 min](minutes)"
  near_misses:
  - "the car wouldn't start this morning"
  - "what happens if I start it in the garage"
- name: remote_stop
  description: "Shuts off a remotely started engine."
  also:
  - ["cancelPrecondition", "Engine off"]
  - ["Remote_Kill", "Stop idling"]
  arguments: {}
  requests:
  - "engine off"
  - "stop the car running"
  - "we're not going after all, shut it down"
  - "cancel remote start"
  - "kill the engine"
  - "oops didn't mean to start it, turn it off"
  - "quit idling"
  - "can you switch the motor off"
  near_misses:
  - "leave it running"
  - "where's the bus stop"
- name: find_car
  description: "Shows where the car is parked."
  also:
  - ["getParkedLocation", "Vehicle position on a map"]
  - ["Remote_Locate", "Where is the car"]
  arguments:
    walking_directions: {"type": "boolean", "also": ["guide", "navigate"]}
  requests:
  - "where did I park"
  - "[walk me to](walking_directions=true) the car"
  - "no idea which street I left it on"
  - "car location, [no directions](walking_directions=false)"
  - "is the car still at the station"
  - "find the car and [guide me there](walking_directions=true)"
  - "locate vehicle"
  near_misses:
  - "find a car park"
  - "find me a used car"
- name: honk_flash
  description: "Sounds the horn or flashes the lights."
  also:
  - ["signalCar", "Draw attention to the vehicle"]
  - ["Remote_Alert", "Horn and lights"]
  arguments:
    signal: {"type": "string", "enum": ["horn", "lights", "both"], "also": ["mode", "kind"]}
    times: {"type": "integer", "also": ["count", "repeats"]}
  requests:
  - "[honk](signal=horn)"
  - "[flash](signal=lights) the headlights [three](times) times"
  - "[beep](signal=horn) it so I can find it"
  - "[horn and lights](signal=both)"
  - "it's late so no horn, just [blink](signal=lights)"
  - "give [2](times) [toots](signal=horn)"
  - "make the car signal"
  - "[flash and honk](signal=both) [five](times) times"
  near_misses:
  - "somebody honked at me"
  - "why are my hazards flashing"
- name: open_trunk
  description: "Releases a luggage compartment."
  also:
  - ["releaseBoot", "Opens the tailgate or frunk"]
  - ["Remote_Cargo", "Pop the trunk"]
  arguments:
    which: {"type": "string", "enum": ["rear", "front"], "also": ["compartment"]}
  requests:
  - "hands are full, boot please"
  - "[tailgate](which=rear) up"
  - "delivery guy's there, release the trunk"
  - "open the [back](which=rear) hatch"
  - "rear, no the [front](which=front) trunk"
  - "I need to load the suitcases, open it up"
  near_misses:
  - "close the trunk"
  - "is there a spare in the boot"
- name: send_destination
  description: "Sends a place to the car's navigation."
  also:
  - ["pushToNav", "Share an address with the vehicle"]
  - ["Remote_Route", "Preload a trip"]
  arguments:
    destination: {"type": "string", "required": true, "also": ["to", "address"], "values": ["the dentist", "14 Elm Road", "Lake Tahoe"]}
    via: {"type": "string", "description": "A stop on the way.", "also": ["stop", "waypoint"], "values": ["Costco", "the school", "Reading"]}
    avoid: {"type": "array", "items": {"type": "string", "enum": ["tolls", "highways", "ferries"]}, "also": ["exclude"]}
  requests:
  - "send [Heathrow](destination) to the car"
  - "put [22 Birch Lane](destination) in the satnav"
  - "route to [Portland](destination) via [Salem](via)"
  - "stopping at [the bakery](via) on the way to [grandma's](destination), load that up"
  - "[Lyon](destination), no [motorways](avoid=highways) or [toll roads](avoid=tolls)"
  - "send an address to the car"
  - "have the nav ready for York, no, [Hull](destination)"
  - "set the car up to take me to [the stadium](destination) without [paying tolls](avoid=tolls)"
  - "[Bergen](destination) in the nav and skip the [boats](avoid=ferries)"
  near_misses:
  - "how's traffic to Heathrow"
  - "we drove to Lyon via Dijon"
- name: book_service
  description: "Books a visit to the dealer."
  also:
  - ["scheduleMaintenance", "Workshop appointment"]
  - ["Dealer_Booking", "Get the car serviced"]
  arguments:
    work: {"type": "string", "description": "What needs doing.", "also": ["job", "reason"], "values": ["oil change", "brake check", "new tyres"]}
    date: {"type": "string", "also": ["day", "when"], "values": ["Friday", "next week", "May 6th"]}
    courtesy_car: {"type": "boolean", "also": ["loaner"]}
  requests:
  - "book a service"
  - "[oil change](work) on [Thursday](date)"
  - "get it in for a [wheel alignment](work), [I'll need a loaner](courtesy_car=true)"
  - "dealer appointment [next Tuesday morning](date)"
  - "it's due its [annual inspection](work), sort that out"
  - "service on the 3rd, no [the 10th](date), [no courtesy car](courtesy_car=false)"
  - "can the garage do a [battery replacement](work) [tomorrow](date)"
  - "I need to take the car in"
  near_misses:
  - "when was the last service"
  - "cancel my service appointment"
talk:
- "the lease is up in spring"
- "parking here is a nightmare"
- "be right there"
- "did you eat"
- "okey doke"
- "I liked the old one better"
- "he borrowed it Tuesday"
- "brr"
- "whatever you think"
- "see ya"
