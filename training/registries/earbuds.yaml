tools:
- name: set_noise_control
  description: "Chooses how much outside sound the earbuds let through."
  also:
  - ["ancMode", "Noise cancelling or transparency"]
  - ["Listening_Mode", "Ambient sound handling"]
  arguments:
    mode: {"type": "string", "enum": ["cancelling", "transparency", "adaptive", "off"], "required": true, "also": ["setting", "anc"]}
  requests:
  - "[ANC](mode=cancelling) on"
  - "this train is deafening, [block it out](mode=cancelling)"
  - "[let me hear what's around me](mode=transparency)"
  - "noise cancelling [off](mode=off)"
  - "[passthrough](mode=transparency)"
  - "have it [adjust to my surroundings](mode=adaptive)"
  - "I need to [hear the announcements](mode=transparency)"
  - "from transparency to [noise cancelling](mode=cancelling)"
  - "change noise mode"
  near_misses:
  - "is noise cancelling on"
  - "cancel my order"
  - "what's that noise"
- name: get_battery
  description: "Battery level of the buds or the case."
  also:
  - ["batteryLevel", "Charge remaining"]
  - ["Power_Query", "How much juice"]
  arguments:
    part: {"type": "string", "enum": ["left", "right", "case"], "also": ["component", "side"]}
  requests:
  - "battery"
  - "how's the [left](part=left) one's charge"
  - "is the [case](part=case) charged"
  - "how much battery is left"
  - "will these last the flight"
  - "[right](part=right) bud percent"
  - "are my buds about to die"
  - "charge on the left, no the [charging box](part=case)"
  near_misses:
  - "how's my laptop battery"
  - "they died on me yesterday"
- name: find_bud
  description: "Plays a loud tone on a lost earbud."
  also:
  - ["ringEarbud", "Makes a bud chirp"]
  - ["Locate_Buds", "Find lost headphones"]
  arguments:
    side: {"type": "string", "enum": ["left", "right", "both"], "also": ["which", "bud"]}
  requests:
  - "find my earbuds"
  - "lost the [left](side=left) one"
  - "ring [both](side=both)"
  - "[right](side=right) bud's down the sofa somewhere, make it beep"
  - "where did my headphones go"
  - "I've got the left, chirp the [right](side=right)"
  - "play a sound on [the pair](side=both)"
  - "can't find my buds"
  near_misses:
  - "find my wallet"
  - "never mind I found it"
- name: answer_call
  description: "Picks up the incoming call."
  also:
  - ["acceptCall", "Answer the phone"]
  - ["Call_Accept", "Take the call"]
  arguments: {}
  requests:
  - "answer"
  - "pick up"
  - "yeah I'll take it"
  - "put her through"
  - "accept the call"
  - "oh it's mum, answer it"
  - "decline, no wait, answer"
  - "go on then get the phone"
  near_misses:
  - "what's the answer to question four"
  - "who's calling"
  - "call Dad"
- name: reject_call
  description: "Declines the incoming call, optionally with a text."
  also:
  - ["declineCall", "Sends the caller to voicemail"]
  - ["Call_Reject", "Refuse the call"]
  arguments:
    reply: {"type": "string", "description": "Text to send the caller.", "also": ["message", "sms"], "values": ["in a meeting", "I'll call you back", "can't talk now"]}
  requests:
  - "decline"
  - "send it to voicemail"
  - "reject it and say [I'm driving](reply)"
  - "not now, get rid of the call"
  - "decline and text him [call you in ten](reply)"
  - "I can't take this"
  - "bounce it with the message [at the dentist, ring later](reply)"
  - "refuse the call, tell her [I'm on my way](reply)"
  - "reject"
  near_misses:
  - "she declined my call"
  - "play my voicemail"
- name: eq_preset
  description: "Applies a sound profile."
  also:
  - ["soundProfile", "Equaliser preset"]
  - ["EQ_Select", "Tonal balance"]
  arguments:
    preset: {"type": "string", "enum": ["flat", "bass_boost", "vocal", "treble_boost"], "required": true, "also": ["profile", "name"]}
  requests:
  - "more [thump](preset=bass_boost)"
  - "EQ [neutral](preset=flat)"
  - "it's a podcast, make [voices clearer](preset=vocal)"
  - "[brighter](preset=treble_boost) sound"
  - "[bass](preset=bass_boost) preset"
  - "change the eq"
  - "drop the bass boost and go [flat](preset=flat)"
  - "could I try the [speech](preset=vocal) profile"
  near_misses:
  - "use the jazz preset"
  - "I've got a flat tyre"
- name: connect_to
  description: "Moves the audio to another paired device."
  also:
  - ["switchDevice", "Connect the earbuds to a source"]
  - ["BT_Handoff", "Change Bluetooth host"]
  arguments:
    device: {"type": "string", "required": true, "also": ["target", "host"], "values": ["laptop", "iPad", "work phone", "TV"]}
  requests:
  - "connect to my [laptop](device)"
  - "switch over to the [iPad](device)"
  - "move from the phone to my [MacBook](device)"
  - "meeting's starting, put these on the [work PC](device)"
  - "switch device"
  - "hook up to the tablet, no the [TV](device)"
  - "[Pixel](device) please, connect to that"
  - "can you jump to [Anna's phone](device)"
  near_misses:
  - "what am I connected to"
  - "connect me to customer service"
- name: assign_gesture
  description: "Sets what a touch gesture does."
  also:
  - ["mapTouchControl", "Customise taps"]
  - ["Gesture_Bind", "Remap the controls"]
  arguments:
    gesture: {"type": "string", "enum": ["single_tap", "double_tap", "long_press"], "required": true, "also": ["input"]}
    action: {"type": "string", "enum": ["play_pause", "next_track", "assistant", "nothing"], "required": true, "also": ["function"]}
    side: {"type": "string", "enum": ["left", "right"], "also": ["bud"]}
  requests:
  - "make [double tap](gesture=double_tap) [skip](action=next_track)"
  - "[holding](gesture=long_press) the [left](side=left) should [call up the assistant](action=assistant)"
  - "[disable](action=nothing) [single tap](gesture=single_tap), I keep knocking it"
  - "[two taps](gesture=double_tap) on the [right](side=right) for [pause](action=play_pause)"
  - "customise the touch controls"
  - "I want [next song](action=next_track) on [press and hold](gesture=long_press)"
  - "change what [one tap](gesture=single_tap) does"
  - "set [long press](gesture=long_press) to [do nothing](action=nothing) on the left, no, [right](side=right)"
  near_misses:
  - "what does double tap do"
  - "the tap's dripping"
  - "next song"
talk:
- "sorry I had my headphones in"
- "is this seat taken"
- "one ticket please"
- "these were on sale"
- "mm hm"
- "excuse me"
- "no you go first"
- "it's the next stop I think"
- "bless you"
- "what a racket"
