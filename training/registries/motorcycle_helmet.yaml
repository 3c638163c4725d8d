tools:
- name: intercom
  description: "Connect to or drop riders on the helmet intercom."
  also:
  - ["riderLink", "Bike-to-bike talk"]
  - ["mesh_call", "Group comms"]
  arguments:
    op: {"type": "string", "enum": ["connect", "disconnect"], "required": true, "also": ["action"]}
    riders: {"type": "array", "items": {"type": "string"}, "also": ["people", "names"], "values": ["Jake", "Mags", "Big Steve"]}
  requests:
  - "[connect](op=connect) to [Jake](riders)"
  - "[get](op=connect) [Lou](riders) and [Pete](riders) on comms"
  - "intercom [off](op=disconnect)"
  - "[drop](op=disconnect) [Carl](riders), his wind noise is awful"
  - "I wanna [talk to](op=connect) [Nina](riders)"
  - "[join](op=connect) the intercom"
  - "[link up](op=connect) with Sam, no [Dan](riders)"
  - "[hang up on](op=disconnect) [Mo](riders), [Ali](riders) and [Jen](riders)"
  near_misses:
  - "is Jake connected"
  - "Pete dropped his bike last year"
- name: grips
  description: "Heated grips level."
  also:
  - ["setHandlebarHeat", "Warms the hand grips"]
  - ["grip_heater", "Hand warmers, 0 to 5"]
  arguments:
    level: {"type": "integer", "minimum": 0, "maximum": 5, "required": true, "also": ["heat", "setting"]}
  requests:
  - "grips [3](level)"
  - "fingers are numb, grips to [five](level)"
  - "heated grips on"
  - "hand warmers down to [one](level)"
  - "grips four, nah [two](level)"
  - "put the bars on heat [4](level)"
  - "set the grip heat at [zero](level)"
  - "warm my hands"
  near_misses:
  - "these tyres have no grip"
  - "get a grip"
- name: ridemode
  description: "Engine map and traction control."
  also:
  - ["setPowerMode", "Riding mode"]
  - ["ecu_profile", "Throttle response"]
  arguments:
    map: {"type": "string", "enum": ["rain", "road", "track", "enduro"], "also": ["mode", "profile"]}
    traction: {"type": "integer", "description": "Traction control level.", "also": ["tc", "tc_level"]}
    abs: {"type": "boolean", "also": ["antilock"]}
  requests:
  - "[wet](map=rain) mode"
  - "[track](map=track), traction [two](traction)"
  - "gravel ahead, [off road](map=enduro) map and ABS [off](abs=false)"
  - "TC to [6](traction)"
  - "back to [street](map=road)"
  - "anti lock [on](abs=true)"
  - "tarmac's soaked, change the mode[](map=rain)"
  - "[race](map=track) map [with](abs=true) ABS, traction 1, no [3](traction)"
  near_misses:
  - "what does traction control do"
  - "never turn the ABS off"
  - "show me the map"
- name: cam_rec
  description: "Start helmet camera video."
  also:
  - ["startRecording", "Films the ride"]
  - ["video_on", "Action cam record"]
  arguments:
    quality: {"type": "string", "enum": ["1080p", "4k"], "also": ["resolution"]}
  requests:
  - "record"
  - "start filming"
  - "this road's gorgeous, get it on video"
  - "roll camera in [four K](quality=4k)"
  - "record in [full HD](quality=1080p)"
  - "camera on"
  - "video this in 4k, no [ten eighty](quality=1080p)"
  - "can you capture the next stretch"
  near_misses:
  - "am I recording"
  - "I filmed the whole pass yesterday"
- name: cam_stop
  description: "Stop helmet camera video."
  also:
  - ["stopRecording", "Ends filming"]
  - ["video_off", "Action cam stop"]
  arguments: {}
  requests:
  - "stop recording"
  - "cut"
  - "camera off"
  - "that's enough footage"
  - "end the video"
  - "save the battery, quit filming"
  - "ok you can stop the cam now"
  - "finish the clip"
  near_misses:
  - "keep filming, don't stop"
  - "let's stop for lunch"
- name: snap
  description: "Take still photos."
  also:
  - ["takePhoto", "Shoots a picture"]
  - ["still_capture", "Photo or burst"]
  arguments:
    count: {"type": "integer", "also": ["shots", "burst"]}
    delay_s: {"type": "integer", "also": ["timer", "delay"]}
  requests:
  - "photo"
  - "take [three](count) pics"
  - "snap that"
  - "picture in [five seconds](delay_s)"
  - "burst of [10](count) after [3 seconds](delay_s)"
  - "wow look at that lake, get a shot"
  - "grab two, no [four](count) photos"
  - "take a still would ya"
  near_misses:
  - "show me my photos"
  - "my chain snapped"
- name: report_hazard
  description: "Warn other riders of something on the road."
  also:
  - ["flagIncident", "Submit a road report"]
  - ["road_alert", "Crowd warning"]
  arguments:
    kind: {"type": "string", "enum": ["pothole", "debris", "oil", "animal", "crash", "police"], "required": true, "also": ["type", "hazard"]}
  requests:
  - "report a [pothole](kind=pothole)"
  - "[diesel spill](kind=oil) on the roundabout, warn the others"
  - "[cops](kind=police) ahead, flag it"
  - "there's [sheep](kind=animal) all over the road"
  - "log an [accident](kind=crash)"
  - "[bits of tyre](kind=debris) in lane two, report that"
  - "report a hazard"
  - "mark a [speed trap](kind=police) here"
  near_misses:
  - "any hazards ahead"
  - "I hit a pothole last month"
- name: share_ride
  description: "Share live position with somebody."
  also:
  - ["sendLiveLocation", "Lets a contact follow you"]
  - ["track_link", "Location sharing"]
  arguments:
    contact: {"type": "string", "required": true, "also": ["to", "recipient"], "values": ["Mum", "Claire", "my brother"]}
    hours: {"type": "number", "also": ["duration"]}
    msg: {"type": "string", "also": ["message", "note"], "values": ["home by six", "taking the long way"]}
  requests:
  - "share my location with [Claire](contact)"
  - "let [my wife](contact) track me for [two hours](hours)"
  - "send [Dad](contact) my position and say [running late, all fine](msg)"
  - "share my ride"
  - "[Tariq](contact) wants to know where I am, send him the link"
  - "live location to Jo, no [Joe](contact), for [3 hours](hours)"
  - "tracking link to [Mum](contact) with the note [don't wait up](msg)"
  - "for the next [hour](hours) show [Elle](contact) where I am"
  near_misses:
  - "where is Claire"
  - "stop sharing my location"
talk:
- "woohoo"
- "bug on my visor"
- "nice bike mate"
- "my back's gone stiff"
- "he's miles behind"
- "bacon roll would be good"
- "yikes"
- "love this bit"
- "it's a 2019"
- "right you are"
