tools:
- name: lock_door
  description: "Locks a smart lock in the house."
  also:
  - ["secureEntry", "Throw the deadbolt"]
  - ["Lock_Engage", "Lock doors"]
  arguments:
    doors: {"type": "array", "description": "Which doors; all when omitted.", "items": {"type": "string", "enum": ["front", "back", "side", "patio"]}, "also": ["locks", "entries"]}
  requests:
  - "lock up"
  - "bolt the [rear](doors=back) door and the [patio](doors=patio)"
  - "I forgot to lock the [side](doors=side) door, do it for me"
  - "secure the doors we're off to bed"
  - "lock the front, no, the [back](doors=back)"
  - "[main](doors=front) entrance locked please"
  - "lock the [side](doors=side), [front](doors=front) and [back](doors=back)"
  near_misses:
  - "don't lock it, Sam's still outside"
  - "lock my bike"
  - "I locked the back door already"
- name: unlock_door
  description: "Unlocks one door, optionally locking it again after a while."
  also:
  - ["releaseEntry", "Withdraw the deadbolt"]
  - ["Lock_Release", "Let someone in"]
  arguments:
    door: {"type": "string", "enum": ["front", "back", "side", "patio"], "required": true, "also": ["lock", "entry"]}
    relock_minutes: {"type": "integer", "description": "Lock again after this long.", "also": ["duration", "relock_after"]}
  requests:
  - "unlock the [front](door=front)"
  - "let me in"
  - "plumber's at the [side](door=side) door, let him in"
  - "unlock the [patio](door=patio) for [ten minutes](relock_minutes)"
  - "I'm locked out round the [back](door=back)"
  - "unbolt the [terrace](door=patio) door"
  - "for [5 minutes](relock_minutes) leave the [front](door=front) door unlocked"
  - "can you unlock the door"
  near_misses:
  - "unlock my phone"
  - "never unlock the door for strangers"
  - "unlock the safe"
- name: get_lock_status
  description: "Tells whether doors are locked."
  also:
  - ["checkEntry", "Current state of a lock"]
  - ["Lock_State", "Locked or not"]
  arguments:
    door: {"type": "string", "enum": ["front", "back", "side", "patio"], "also": ["lock", "entry"]}
  requests:
  - "did I lock the [side](door=side) entrance"
  - "is everything locked"
  - "[front](door=front) door locked?"
  - "is the [rear](door=back) door unlocked"
  - "have we locked up"
  - "tell me if the [patio](door=patio) is bolted"
  - "lying here wondering if I left the house unlocked"
  - "lock status"
  near_misses:
  - "is the car locked"
  - "how do you pick a lock"
- name: arm_alarm
  description: "Arms the burglar alarm."
  also:
  - ["setSecurityMode", "Activate the intruder system"]
  - ["Panel_Arm", "Arm the panel"]
  arguments:
    mode: {"type": "string", "enum": ["away", "home", "night"], "also": ["arm_type", "profile"]}
    exit_delay: {"type": "integer", "description": "Seconds before it arms.", "also": ["delay", "seconds"]}
    silent: {"type": "boolean", "description": "Arm without beeps.", "also": ["quiet", "no_chime"]}
  requests:
  - "arm the alarm"
  - "we're [going out](mode=away), arm the house"
  - "arm [stay](mode=home)"
  - "security on for [bedtime](mode=night), [quietly](silent=true)"
  - "arm [away](mode=away) and give me [sixty seconds](exit_delay)"
  - "switch the burglar alarm on"
  - "arm it in [45 seconds](exit_delay) [with the beeps](silent=false)"
  - "arm away, sorry, [home](mode=home) mode"
  near_misses:
  - "set an alarm for 7 am"
  - "is the alarm armed"
  - "my arm hurts"
- name: disarm_alarm
  description: "Disarms the burglar alarm with a PIN."
  also:
  - ["securityOff", "Deactivate the intruder system"]
  - ["Panel_Disarm", "Stand down"]
  arguments:
    pin: {"type": "string", "required": true, "also": ["code", "passcode"], "values": ["4471", "0912", "five five two one"]}
  requests:
  - "disarm"
  - "disarm, code [2580](pin)"
  - "it's only me, shut that siren off"
  - "[7731](pin) alarm off"
  - "turn security off the pin is [one nine four four](pin)"
  - "deactivate with 1123, no, [1132](pin)"
  - "we're back, stand the alarm down"
  - "use [908172](pin) to disarm the system"
  near_misses:
  - "the cleaner said she disarmed it"
  - "what's my bank pin"
- name: create_guest_code
  description: "Issues a temporary keypad code for a visitor."
  also:
  - ["grantAccess", "Give a person a door code"]
  - ["Keypad_AddUser", "New guest PIN"]
  arguments:
    guest: {"type": "string", "description": "Who it is for.", "required": true, "also": ["name", "person"], "values": ["Priya", "the dog walker", "Uncle Joe"]}
    valid_from: {"type": "string", "also": ["start", "starts"], "values": ["Friday", "tomorrow", "9 am"]}
    valid_until: {"type": "string", "also": ["end", "expires"], "values": ["Sunday night", "June 3rd", "noon"]}
    single_use: {"type": "boolean", "also": ["one_time"]}
  requests:
  - "make a door code for [Hannah](guest)"
  - "give [the cleaner](guest) access from [Monday](valid_from) till [Thursday](valid_until)"
  - "[one time](single_use=true) code for [the courier](guest)"
  - "I need a guest code"
  - "[Marco](guest) is staying, he needs a pin until [the 14th](valid_until)"
  - "starting [tomorrow](valid_from) let [my sister](guest) have a [reusable](single_use=false) code"
  - "code for Ben, I mean [Beth](guest), expiring [tonight](valid_until)"
  - "set [Mrs Okafor](guest) up on the keypad"
  near_misses:
  - "revoke Hannah's code"
  - "what's the dress code"
- name: show_camera
  description: "Shows live or recorded video from a security camera."
  also:
  - ["viewFeed", "Watch a camera"]
  - ["Cam_Stream", "Surveillance footage"]
  arguments:
    camera: {"type": "string", "enum": ["doorbell", "driveway", "garden", "garage"], "required": true, "also": ["source", "cam"]}
    time: {"type": "string", "description": "When, for a recording.", "also": ["at", "recorded_at"], "values": ["last night", "3 pm", "this morning"]}
  requests:
  - "who's at the [door](camera=doorbell)"
  - "show the [drive](camera=driveway)"
  - "[back yard](camera=garden) footage from [last night](time)"
  - "pull up the camera"
  - "I heard something in the [garage](camera=garage), let me see"
  - "what did the [doorbell](camera=doorbell) record at [2:15](time)"
  - "[garden](camera=garden) cam"
  - "play [yesterday afternoon](time)'s video of the [driveway](camera=driveway)"
  near_misses:
  - "show the nursery camera"
  - "delete last night's footage"
  - "we should get another camera"
talk:
- "it's a safe neighbourhood"
- "keys are on the hook"
- "hiya"
- "they moved in last spring"
- "just a fox I reckon"
- "wipe your feet"
- "okay bye love you"
- "um hang on"
- "that's what she told me"
- "long day"
