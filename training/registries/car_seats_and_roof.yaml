tools:
- name: moveSeat
  description: "Moves a power seat."
  also:
  - ["seat_adjust", "Slide, lift or recline a seat"]
  - ["SeatMotor", "Seat position"]
  arguments:
    motion: {"type": "string", "enum": ["forward", "backward", "up", "down", "recline", "upright"], "required": true, "also": ["direction", "move"]}
    seat: {"type": "string", "enum": ["driver", "passenger"], "also": ["who", "position"]}
    cm: {"type": "integer", "also": ["amount", "distance"]}
  requests:
  - "seat [back](motion=backward)"
  - "I can't reach the pedals[](motion=forward)"
  - "[raise](motion=up) the [driver](seat=driver) seat [3](cm) centimetres"
  - "[lay](motion=recline) the [passenger](seat=passenger) seat down so she can nap"
  - "my head's touching the roof[](motion=down)"
  - "[sit me up straight](motion=upright)"
  - "slide it back, no [forwards](motion=forward), [five](cm) cm"
  - "more [legroom](motion=backward) for the [passenger](seat=passenger)"
  - "move the seat"
  near_misses:
  - "who moved my seat"
  - "book me an aisle seat"
  - "don't recline, the dog's behind you"
- name: recallProfile
  description: "Loads a driver's saved seat and mirror positions."
  also:
  - ["load_driver", "Switch driver profile"]
  - ["MemoryRecall", "Restore a stored position"]
  arguments:
    name: {"type": "string", "required": true, "also": ["driver", "profile"], "values": ["Karen", "Dad", "guest"]}
  requests:
  - "load [Amir](name)'s settings"
  - "it's [Jess](name) driving today"
  - "[valet](name) profile"
  - "switch from Paul to [Lena](name)"
  - "change driver"
  - "put the seat how [Mum](name) has it"
  - "profile Tim, sorry, [Kim](name)"
  - "can you restore the [guest](name) position"
  near_misses:
  - "whose profile is this"
  - "delete Paul's profile"
- name: saveProfile
  description: "Stores the present seat and mirror positions."
  also:
  - ["store_driver", "Remember this position"]
  - ["MemorySave", "Save a driver profile"]
  arguments:
    name: {"type": "string", "also": ["driver", "profile"], "values": ["Karen", "long trips", "Ollie"]}
  requests:
  - "save this position"
  - "remember this for [Nadia](name)"
  - "that's perfect, store it"
  - "save as [motorway](name)"
  - "new profile called [Grandad](name)"
  - "keep these seat settings under [Will](name)"
  - "memorise the seat and mirrors"
  - "save it to Ann, no, [Anna](name)"
  near_misses:
  - "don't save that"
  - "I thought I'd saved it last week"
- name: massage
  description: "Seat massage."
  also:
  - ["start_massage", "Back rub from the seat"]
  - ["SeatKnead", "Massage programme"]
  arguments:
    program: {"type": "string", "enum": ["wave", "pulse", "lumbar", "shoulder"], "also": ["pattern"]}
    strength: {"type": "integer", "minimum": 1, "maximum": 5, "also": ["intensity", "level"]}
    minutes: {"type": "integer", "also": ["duration"]}
  requests:
  - "massage"
  - "my [lower back](program=lumbar) is killing me"
  - "[wave](program=wave) massage level [3](strength)"
  - "rub my [shoulders](program=shoulder) for [ten minutes](minutes)"
  - "[15 minutes](minutes) of [pulse](program=pulse) at [two](strength)"
  - "three hours driving, I could use a back rub"
  - "massage on five, no [four](strength)"
  - "start the seat massager please"
  near_misses:
  - "book a massage for Saturday"
  - "send a message"
- name: sunroof
  description: "Moves the glass roof."
  also:
  - ["set_moonroof", "Open, tilt or close the roof"]
  - ["RoofPanel", "Sliding roof"]
  arguments:
    position: {"type": "string", "enum": ["open", "tilt", "closed"], "required": true, "also": ["state"]}
  requests:
  - "[open](position=open) the sunroof"
  - "just [vent](position=tilt) the moonroof"
  - "I'm getting rained on[](position=closed)"
  - "roof [shut](position=closed)"
  - "gorgeous day, [slide back](position=open) the roof"
  - "[pop up the back edge](position=tilt) of the sunroof"
  - "sunroof open, actually [tilt](position=tilt) it"
  - "too windy, [close](position=closed) the top"
  near_misses:
  - "did I shut the sunroof"
  - "open the driver's window"
- name: foldMirrors
  description: "Folds or unfolds the door mirrors."
  also:
  - ["mirror_fold", "Tuck the wing mirrors"]
  - ["MirrorMotor", "Mirrors in or out"]
  arguments:
    folded: {"type": "boolean", "required": true, "also": ["tucked"]}
  requests:
  - "mirrors [in](folded=true)"
  - "[unfold](folded=false) the mirrors"
  - "this lane's really narrow, [tuck](folded=true) the mirrors"
  - "mirrors back [out](folded=false)"
  - "car wash, [fold](folded=true) them"
  - "could you [extend](folded=false) the wing mirrors"
  - "mirrors out, no, [in](folded=true)"
  - "[retract](folded=true) side mirrors"
  near_misses:
  - "someone clipped my mirror"
  - "fold the rear seats"
- name: ambientLight
  description: "Interior mood lighting."
  also:
  - ["cabin_glow", "Colour and level of the light strips"]
  - ["MoodLamp", "Ambient lighting"]
  arguments:
    color: {"type": "string", "also": ["colour", "hue"], "values": ["ice blue", "amber", "pink"]}
    level: {"type": "integer", "also": ["brightness"]}
  requests:
  - "ambient [purple](color)"
  - "make the inside glow [deep red](color) at [40](level) percent"
  - "mood lights down to [ten](level)"
  - "change the ambient lighting"
  - "kids want [rainbow](color) lights"
  - "from blue to [orange](color) on the light strips"
  - "[seventy](level) percent [white](color) ambient"
  - "interior green, no [gold](color)"
  near_misses:
  - "turn on the high beams"
  - "I wanted the car in red"
- name: rearChildLocks
  description: "Stops rear doors from being opened from inside."
  also:
  - ["child_safety", "Rear door child locks"]
  - ["KidLock", "Child-proof the back doors"]
  arguments:
    engaged: {"type": "boolean", "required": true, "also": ["enabled", "locked"]}
    side: {"type": "string", "enum": ["left", "right", "both"], "also": ["door"]}
  requests:
  - "child locks [on](engaged=true)"
  - "he keeps pulling the handle on the [left](side=left), [lock](engaged=true) it"
  - "[release](engaged=false) the child locks"
  - "it's adults in the back, [no need for](engaged=false) kiddie locks"
  - "[both](side=both) rear doors [childproofed](engaged=true)"
  - "[disable](engaged=false) the [right](side=right) child lock"
  - "grandma can't open her door from inside[](engaged=false)"
  - "[engage](engaged=true) child lock right, I mean [left](side=left)"
  near_misses:
  - "are the child locks on"
  - "how do I fit a child seat"
talk:
- "belts on everyone"
- "new car smell"
- "stop kicking"
- "I spy"
- "is that Sue's house"
- "he passed first time"
- "we're early"
- "gosh"
- "hold this"
- "told you so"
