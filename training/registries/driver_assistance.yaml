tools:
- name: adas.cruise
  description: "Operate adaptive cruise control."
  also:
  - ["cruiseControl", "Holds a speed for the driver"]
  - ["acc_command", "Set, resume or cancel cruise"]
  arguments:
    action: {"type": "string", "enum": ["set", "resume", "cancel"], "required": true, "also": ["command", "op"]}
    speed: {"type": "integer", "description": "Speed to hold.", "also": ["target_speed", "mph"]}
  requests:
  - "cruise at [65](speed)[](action=set)"
  - "[hold](action=set) [seventy](speed) miles an hour"
  - "[cancel](action=cancel) cruise"
  - "[pick back up](action=resume) where the cruise was"
  - "I'll do the pedals myself, cruise [off](action=cancel)"
  - "[set](action=set) cruise control"
  - "limit's 60 here so [keep](action=set) us at [58](speed)"
  - "[set](action=set) it to 120 no [110](speed)"
  near_misses:
  - "book a cruise to Norway"
  - "if I set cruise at 90 would I get a ticket"
  - "is cruise on"
- name: adas.follow_gap
  description: "Distance kept to the vehicle ahead."
  also:
  - ["setFollowingDistance", "How closely the car follows traffic"]
  - ["headway", "Gap to the car in front"]
  arguments:
    gap: {"type": "string", "enum": ["short", "medium", "long"], "required": true, "also": ["distance", "spacing"]}
  requests:
  - "we're tailgating, [back off](gap=long)"
  - "following distance [medium](gap=medium)"
  - "stay [closer](gap=short) to the car in front"
  - "leave [loads of room](gap=long) ahead it's icy"
  - "[smallest](gap=short) gap"
  - "people keep cutting in, [tighten](gap=short) the gap"
  - "use the [middle](gap=medium) headway"
  - "[maximum](gap=long) distance from that lorry"
  near_misses:
  - "what's the distance to Denver"
  - "the guy behind is following way too close"
- name: adas.toggle
  description: "Enable or disable a safety aid."
  also:
  - ["setAssistFeature", "Switches a driver assistance system"]
  - ["safety_aid", "Driving aids on/off"]
  arguments:
    feature: {"type": "string", "enum": ["lane_keep", "blind_spot", "auto_brake", "parking_sensors", "speed_warning"], "required": true, "also": ["system", "aid"]}
    enabled: {"type": "boolean", "required": true, "also": ["on", "state"]}
  requests:
  - "[lane assist](feature=lane_keep) [off](enabled=false)"
  - "[stop](enabled=false) [tugging the wheel](feature=lane_keep) every time I near a line"
  - "[activate](enabled=true) [blind spot](feature=blind_spot) monitoring"
  - "I want [emergency braking](feature=auto_brake) [back on](enabled=true)"
  - "bike rack's on so [disable](enabled=false) the [reversing beeper](feature=parking_sensors)"
  - "[warn me](enabled=true) when I [go over the limit](feature=speed_warning)"
  - "[no more](enabled=false) [overspeed chimes](feature=speed_warning)"
  - "turn [on](enabled=true) blind spot, I mean [lane keeping](feature=lane_keep)"
  near_misses:
  - "turn off the airbags"
  - "never disable the auto braking"
  - "is lane assist enabled"
- name: drive.mode
  description: "Select the driving mode."
  also:
  - ["setDriveProfile", "Changes throttle and suspension character"]
  - ["mode_select", "Drive programme"]
  arguments:
    mode: {"type": "string", "enum": ["eco", "comfort", "sport", "snow", "offroad"], "required": true, "also": ["profile", "program"]}
  requests:
  - "[sport](mode=sport)"
  - "drive so we [save fuel](mode=eco)"
  - "set the car up for [ice](mode=snow)"
  - "give me the [soft ride](mode=comfort)"
  - "out of eco and into [sport](mode=sport) mode"
  - "we're hitting a [dirt trail](mode=offroad), switch modes"
  - "[economy](mode=eco) please"
  - "change driving mode"
  - "[winter](mode=snow) setting"
  near_misses:
  - "switch to towing mode"
  - "what mode am I in"
  - "any sport on tonight"
- name: park.auto
  description: "Let the car park itself."
  also:
  - ["selfPark", "Automatic parking manoeuvre"]
  - ["park_assist_start", "Steers into a space"]
  arguments:
    style: {"type": "string", "enum": ["parallel", "reverse_in", "nose_in"], "also": ["manoeuvre", "kind"]}
    side: {"type": "string", "enum": ["left", "right"], "also": ["direction"]}
  requests:
  - "park it"
  - "[back into](style=reverse_in) that bay on the [left](side=left)"
  - "you do the parking I hate this"
  - "take the spot on the [right](side=right)"
  - "park [front first](style=nose_in)"
  - "space on the left, no the [right](side=right), [parallel](style=parallel)"
  - "can you squeeze us into this space"
  near_misses:
  - "where did I park"
  - "pay for parking"
  - "it parked itself perfectly last time"
- name: camera.show
  description: "Display an exterior camera."
  also:
  - ["viewCamera", "Puts a camera feed on the screen"]
  - ["cam_view", "Surround view"]
  arguments:
    view: {"type": "string", "enum": ["front", "rear", "overhead"], "also": ["angle", "camera"]}
  requests:
  - "camera"
  - "show me what's [behind](view=rear) us"
  - "[bird's eye](view=overhead) view"
  - "how close is my [nose](view=front) to the wall, let me see"
  - "[backup](view=rear) cam"
  - "bring up the cameras"
  - "I want to see the car [from above](view=overhead)"
  - "[forward](view=front) camera on screen"
  near_misses:
  - "any speed cameras ahead"
  - "take a selfie"
- name: wipers.set
  description: "Windshield wiper speed."
  also:
  - ["setWipers", "Controls the wiper blades"]
  - ["wiper_mode", "Wipe the rain off"]
  arguments:
    speed: {"type": "string", "enum": ["off", "intermittent", "slow", "fast", "auto"], "required": true, "also": ["mode", "rate"]}
  requests:
  - "wipers [flat out](speed=fast)"
  - "rain's over, [stop](speed=off) the wipers"
  - "just wipe [now and then](speed=intermittent)"
  - "let the [rain sensor](speed=auto) handle the wipers"
  - "wipers"
  - "[low](speed=slow) speed on the blades"
  - "it's chucking it down, wipe [quicker](speed=fast)"
  - "wipers to [automatic](speed=auto) thanks"
  near_misses:
  - "order new wiper blades"
  - "is it going to rain"
talk:
- "look at that idiot"
- "my dad taught me in a van"
- "ooh cows"
- "traffic's not bad today"
- "um so"
- "I told you we should have left earlier"
- "pass me the water"
- "sorry what"
- "lovely"
- "that's where I went to school"
