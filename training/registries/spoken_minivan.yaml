tools:
- name: openSlidingDoor
  description: "Opens a powered sliding door."
  also: [["slider_open", "Slide a side door open"], ["SideDoor_Open", "Lets rear passengers in or out"]]
  arguments:
    side: {type: string, enum: [Left, Right, Both], also: [door, which]}
  requests: ["open [left](side=Left)", "slider open", "open the left, sorry, [right](side=Right) one", "here we are, school. let the kids out", "slide [both](side=Both) doors back", "I've got the baby in my arms, get the [right hand](side=Right) door for me", "can you open up [each side](side=Both)", "Milo's waiting to climb in on the [left](side=Left)", "side door, open it", "open [the pair of them](side=Both), it needs airing"]
  near_misses: ["don't open the slider on the traffic side", "is the left door open", "Ava opened the door by herself today", "open the hood"]
- name: closeSlidingDoor
  description: "Closes a powered sliding door."
  also: [["slider_close", "Slide a side door shut"], ["SideDoor_Close", "Shuts the rear passenger doors"]]
  arguments:
    side: {type: string, enum: [Left, Right, Both], also: [door, which]}
  requests: ["shut [both](side=Both)", "close slider", "everyone's buckled. doors shut", "he ran off and left the [right](side=Right) door wide open", "close the right, no the [left](side=Left) slider", "rain's blowing in the side door", "pull the [left](side=Left) one to", "would you slide [the two of them](side=Both) closed", "button up the sides, we're late", "[right](side=Right) door closed pls"]
  near_misses: ["do not close it, her foot's there", "did the slider latch properly", "the door shut on my coat yesterday", "close the garage"]
- name: moveTailgate
  description: "Raises or lowers the tailgate."
  also: [["liftgate", "Open or close the trunk"], ["Hatch_Control", "Powered rear hatch"]]
  arguments:
    action: {type: string, enum: [Open, Close], required: true, also: [direction, command]}
  requests: ["[unlatch](action=Open) liftgate", "tailgate [down](action=Close)", "hatch [up](action=Open)", "I need to get the stroller out of the trunk[](action=Open)", "that's the last bag. [shut](action=Close) the boot", "open, no, [close](action=Close) the liftgate", "we can't drive off with the trunk gaping[](action=Close)", "[lift](action=Open) the back for the grocery guy", "work the tailgate", "could you [lower](action=Close) the hatch, I can't reach it"]
  near_misses: ["how much fits in the trunk", "that truck's been tailgating me for miles", "never open the hatch in the carport", "is the boot shut"]
- name: setChildLocks
  description: "Enables or disables the child locks."
  also: [["kid_lock", "Stop or allow opening rear doors from inside"], ["ChildSafety_Set", "Child lock switch"]]
  arguments:
    locked: {type: boolean, required: true, also: [enabled, engaged]}
  requests: ["child locks [on](locked=true)", "kid locks [off](locked=false)", "the toddler keeps pulling the door handle[](locked=true)", "it's only adults back there today, [release](locked=false) the child locks", "Grandpa can't open his door from inside[](locked=false)", "[engage](locked=true) the safety locks", "child lock on, wait, [off](locked=false)", "[childproof](locked=true) the doors", "[no more](locked=false) child locks, they're twelve now", "we've got the twins today. better [enable](locked=true) the kiddie locks"]
  near_misses: ["are the child locks on", "leave the child locks alone", "my sister never uses child locks", "put a parental lock on the tablet"]
- name: rearVolumeUp
  description: "Makes the rear speakers louder."
  also: [["louder_in_back", "Raise the rear volume"], ["RearAudio_Increase", "More sound for the back rows"]]
  arguments:
    steps: {type: integer, also: [amount, by]}
  requests: ["louder", "cartoon louder", "the kids can't hear their movie", "back speakers up [three](steps)", "crank it, they love this one", "up by 2, no, [4](steps) on the sound", "it's too quiet in the third row", "give them [five](steps) more clicks of volume", "highway's noisy. boost the cartoon a bit", "down, I mean up with the volume"]
  near_misses: ["don't turn it up any more", "what's the volume at", "Leo says it was louder in Dad's car", "turn up the bass"]
- name: rearVolumeDown
  description: "Makes the rear speakers quieter."
  also: [["quieter_in_back", "Lower the rear volume"], ["RearAudio_Decrease", "Less sound for the back rows"]]
  arguments:
    steps: {type: integer, also: [amount, by]}
  requests: ["quieter", "softer please", "I can't hear myself think over that cartoon", "baby's just dropped off. sound down [4](steps)", "knock [two](steps) off the volume", "that's deafening", "lower the speakers by three, actually [six](steps)", "bring the noise down back there, I have a headache", "not so loud", "can the movie be [1](steps) notch lower"]
  near_misses: ["don't turn it down, they're listening", "I wish kids came with a volume knob", "she turned it down already", "skip this song"]
- name: cabinLights
  description: "Switches the ceiling lights."
  also: [["dome_light", "Interior lamps on or off"], ["InteriorLamp_Set", "Lighting inside the van"]]
  arguments:
    state: {type: string, enum: ["On", "Off"], required: true, also: [power]}
    row: {type: string, enum: [Front, Middle, Back], also: [area, seats]}
  requests: ["domes [on](state=On)", "dome [off](state=Off)", "I can't see a thing in here[](state=On)", "she's dropped her retainer in the [third row](row=Back) and it's pitch black[](state=On)", "[kill](state=Off) the [second row](row=Middle) lamp", "[light up](state=On) the back, no, the [front](row=Front)", "that ceiling light is reflecting in my windshield[](state=Off)", "they're asleep. lights [out](state=Off) in the [way back](row=Back)", "[center](row=Middle) lights", "too dark to read the map [up here](row=Front)[](state=On)"]
  near_misses: ["did we leave a dome light on", "Mom told us it was illegal to drive with the light on", "turn on the fog lights", "don't put the light on, he'll wake"]
- name: setRearClimate
  description: "Sets temperature, fan and run time for the back rows."
  also: [["back_hvac", "Configure rear heating and cooling"], ["RearAir_Set", "Rear cabin air settings"]]
  arguments:
    temperature: {type: integer, also: [degrees, temp]}
    fanLevel: {type: integer, also: [fan, blower]}
    minutes: {type: integer, description: "How long to run.", also: [run_minutes]}
  requests: ["rear [70](temperature)", "back fan [3](fanLevel)", "[68](temperature) degrees, fan [2](fanLevel), for [20](minutes) minutes", "run the rear air [fifteen](minutes) minutes at [sixty six](temperature)", "set the back to 72, no, [74](temperature)", "soccer ran long and they're soaked. blower [five](fanLevel), heat [78](temperature)", "change the rear air", "for [10](minutes) mins put the fan on [6](fanLevel)", "they've got it on 60 back there, make it [69](temperature)", "fan [one](fanLevel) at [71](temperature) for 30, sorry [45](minutes) minutes"]
  near_misses: ["what's the rear temperature set at", "Noah put the fan on 7 again", "don't go below 65 back there", "chill the drinks box to 40 for the picnic"]
- name: setCruiseSpeed
  description: "Sets the cruise control speed and following gap."
  also: [["cruise_set", "Hold a speed"], ["ACC_Configure", "Adaptive cruise target"]]
  arguments:
    mph: {type: integer, required: true, also: [speed, target]}
    gapSeconds: {type: number, also: [gap, headway]}
  requests: ["cruise [65](mph)", "hold [fifty five](mph)", "do [70](mph) with a [3](gapSeconds) second gap", "cruise to 60, no, [62](mph)", "there's always a cop along here. keep us at [45](mph)", "stay [two](gapSeconds) seconds behind him", "set the cruise", "gap [2.5](gapSeconds), speed [68](mph)", "bring it from 75 to [sixty](mph), the dog's getting sick", "peg it at [40](mph) until the bridge"]
  near_misses: ["what's the limit here", "I'd love to go on a cruise one day", "he was doing 90 when he passed us", "don't use cruise on ice"]
- name: getCruiseSpeed
  description: "Reports the cruise control's current settings."
  also: [["cruise_status", "Tell the held speed and gap"], ["ACC_Query", "Reads the adaptive cruise target"]]
  requests: ["cruise status", "what's the cruise set to", "is cruise on 65", "what speed did I tell it to hold", "feels slow. what are we cruising at", "how big a gap is it keeping", "cruise setting?", "remind me what I set the cruise at", "am I on cruise right now", "check the held speed, I think I bumped the stalk"]
  near_misses: ["what's our gas mileage", "who invented cruise control", "Dana asked what I cruise at", "how are the tire pressures"]
talk: ["stop kicking your brother", "whose shoe is this", "we'll see, honey", "I spy something green", "this van smells of fries", "okay then"]
