tools:
- name: raise_bed
  description: "Raise a section of the adjustable bed."
  also: [["bedUp", "Lifts the head or foot of the bed"], ["bed.incline", "Tilts the mattress up"]]
  arguments:
    section: {type: string, enum: [Head, Feet], also: [part, end]}
    degrees: {type: integer, also: [angle]}
  requests: ["bed up", "[legs](section=Feet) up", "[sit me up](section=Head)", "I can't drink my tea lying flat[](section=Head)", "lift the [top end](section=Head) [20](degrees) degrees", "ankles are swollen again. elevate my [feet](section=Feet)", "raise it 10, no, [15](degrees)", "the head, sorry, the [foot](section=Feet) end higher", "prop me up a bit more[](section=Head)", "could the [backrest](section=Head) come up by [five](degrees)"]
  near_misses: ["what angle is the bed at", "don't raise it, my back's bad", "the carer put the bed up this morning", "raise the toilet seat"]
- name: lower_bed
  description: "Lower a section of the adjustable bed."
  also: [["bedDown", "Drops the head or foot of the bed"], ["bed.recline", "Tilts the mattress down"]]
  arguments:
    section: {type: string, enum: [Head, Feet], also: [part, end]}
    degrees: {type: integer, also: [angle]}
  requests: ["bed down", "lie flat", "my [knees](section=Feet) are too high", "[head](section=Head) down [ten](degrees)", "that's enough reading. lay me back[](section=Head)", "drop the [legs](section=Feet) 5, make it [12](degrees) degrees", "I'm too upright to sleep[](section=Head)", "up, no, down a bit with the bed", "ease the [pillow end](section=Head) lower", "flatten the mattress please"]
  near_misses: ["don't lower me yet", "is the bed all the way down", "I hope to manage an ordinary bed again one day", "lower the worktop"]
- name: door_opener
  description: "Open or close a powered door."
  also: [["operateDoor", "Swings an automatic door"], ["door.move", "Door motor, either way"]]
  arguments:
    door: {type: string, also: [name, which], values: [bathroom, back, front, patio, "Jean's bedroom", Sun Lounge, side passage]}
    open: {type: boolean, description: "False closes it.", required: true, also: [opened]}
  requests: ["[open](open=true) door", "[shut](open=false) it", "I can't get my chair through the [kitchen](door) door[](open=true)", "there's a draught from the [back](door) door[](open=false)", "[close](open=false) the bedroom, no, the [bathroom](door) door", "the dog's scratching at the [patio](door) door to go out[](open=true)", "I'm through, thanks. [close](open=false) it behind me", "I'd like some privacy[](open=false)", "[front](door) door [open](open=true) for the nurse", "[swing back](open=true) the [lounge](door) door"]
  near_misses: ["is the back door open", "don't shut the door on me", "put the chain across the porch door", "Paul propped the door open with a shoe"]
- name: start_bath
  description: "Start filling the bath."
  also: [["runBath", "Opens the bath taps"], ["tub.fill", "Fills the tub to a depth and warmth"]]
  arguments:
    temperature: {type: number, also: [degrees]}
    depth_cm: {type: integer, also: [depth]}
  requests: ["run bath", "taps on", "I could do with a soak", "bath at [38](temperature), [25](depth_cm) centimetres", "fill the tub to 37, no, [39](temperature) degrees", "Denise is here to help me wash. start the water", "[twenty](depth_cm) cm deep and [thirty six](temperature) degrees", "draw me a bath would you", "shallow one today, [12](depth_cm) cm", "get the tub going at [37.5](temperature), my hip aches"]
  near_misses: ["how full is the bath", "never run it hotter than 40", "she ran me a lovely bath on Friday", "start the shower"]
- name: stop_bath
  description: "Stop filling the bath."
  also: [["haltBath", "Closes the bath taps"], ["tub.stop_fill", "Shuts the water off"]]
  requests: ["taps off", "stop filling", "it's about to overflow", "that's deep enough", "someone's at the door. shut the water off", "no more water", "cut the bath taps, I've changed my mind", "on, no, off with the taps", "can you stop the tub running", "whoa that's plenty in the bath"]
  near_misses: ["don't stop the water yet", "drain the bath", "are the taps off", "it overflowed once at the old house"]
- name: ceiling_fan
  description: "Set the ceiling fan."
  also: [["setFanMode", "Fan off or at a speed"], ["fan.set", "Controls the overhead fan"]]
  arguments:
    speed: {type: string, enum: ["Off", Low, Medium, High], required: true, also: [mode, level]}
  requests: ["fan [off](speed=Off)", "fan [max](speed=High)", "just a [whisper](speed=Low) of a breeze", "the fan's giving me goosebumps[](speed=Off)", "I'm absolutely sweltering[](speed=High)", "fan on high, no, [halfway](speed=Medium)", "my papers are everywhere. [stop](speed=Off) that fan", "[slowest](speed=Low) setting on the fan", "do something with the fan", "spin it at a [moderate](speed=Medium) pace"]
  near_misses: ["what speed's the fan on", "don't touch the fan", "Colin dusted the fan blades", "put the air conditioning on"]
- name: arm_alarm
  description: "Arm the burglar alarm."
  also: [["securityOn", "Sets the intruder alarm"], ["alarm.arm", "Starts guarding the house"]]
  arguments:
    mode: {type: string, enum: [Home, Away], also: [profile]}
  requests: ["arm", "alarm on", "taxi's here, set the alarm, we're [going out](mode=Away)", "arm it, I'm [staying in](mode=Home)", "security on away, sorry, [home](mode=Home)", "guard the place while it's [empty](mode=Away)", "there's been a break-in up the road. activate the alarm", "[perimeter only](mode=Home) alarm please", "switch the intruder system on", "I'm off to my daughter's for a week, protect the house[](mode=Away)"]
  near_misses: ["is the alarm armed", "wake me at seven", "don't arm it, the carer's due", "Bill forgot to set his alarm"]
- name: disarm_alarm
  description: "Disarm the burglar alarm."
  also: [["securityOff", "Unsets the intruder alarm"], ["alarm.disarm", "Stops guarding the house"]]
  requests: ["disarm", "alarm off", "it's only me, stop that siren", "we're back. unset the alarm", "the carer will trip the sensors if it stays armed", "arm, I mean disarm", "stand the security down", "deactivate the burglar thing please", "false alarm, it was the cat, shut it off", "can you take the alarm off so I can go in the garden"]
  near_misses: ["who disarmed it", "do not disarm for anyone", "test the smoke alarm", "next door's alarm rang all night"]
- name: set_recliner
  description: "Move the armchair to a back angle and footrest height."
  also: [["chairPosition", "Positions the riser recliner"], ["chair.set", "Armchair back and footrest"]]
  arguments:
    back_angle: {type: integer, also: [recline]}
    footrest: {type: integer, description: "Percent raised.", also: [leg_rest]}
  requests: ["chair [120](back_angle)", "footrest [50](footrest)", "recliner back [135](back_angle), footrest [80](footrest)", "chair to 110, no, [115](back_angle) degrees", "snooker's on. leg rest [a hundred](footrest) and tilt [140](back_angle)", "adjust my armchair", "take the footrest from 70 to [thirty](footrest)", "I want the chair at [ninety five](back_angle) for lunch", "[0](footrest) on the footrest, [100](back_angle) on the back", "put the chair's leg bit at 40, sorry [60](footrest) percent"]
  near_misses: ["the physio said 120 is best", "don't tip the chair past 140", "switch on the massage", "I'd like a leather one some time"]
- name: get_recliner
  description: "Tell the armchair's current position."
  also: [["chairStatus", "Reports the recliner's angles"], ["chair.get", "Reads back and footrest position"]]
  requests: ["chair position?", "what angle's my chair at", "is the footrest at 50", "this is really comfy. what's the recliner set to", "how far back is the armchair", "read me the chair settings", "did someone move my recliner", "how high's the leg rest", "tell me where the chair is set, I want to write it down", "is the chair fully upright"]
  near_misses: ["how charged is my wheelchair", "what did the chair cost", "Ann asked what angle I sit at", "is the chair under warranty"]
talk: ["the robin's on the feeder again", "I slept quite well considering", "she's a good girl, that one", "now then", "it's fish on Fridays", "thank you dear"]
