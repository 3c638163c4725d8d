tools:
- name: hoistUp
  description: "Raises the hook."
  also: [["lift_hook", "Take the load up"], ["HOIST_RAISE", "Winds the rope in"]]
  arguments:
    metres: {type: number, also: [distance]}
    gear: {type: integer, also: [speed]}
  requests: ["up", "hook up", "lift [3](metres) metres in gear [1](gear)", "it won't clear the scaffold at that height", "slings are on. take the weight", "raise it 5, no, [7](metres)", "higher", "speed [two](gear), up [twelve](metres)", "get it off the ground, lads are clear", "down, sorry, up [0.5](metres)"]
  near_misses: ["don't lift till I say", "how high is the hook", "Marek lifted that yesterday", "send the passenger lift up"]
- name: hoistDown
  description: "Lowers the hook."
  also: [["lower_hook", "Bring the load down"], ["HOIST_LOWER", "Pays the rope out"]]
  arguments:
    metres: {type: number, also: [distance]}
    gear: {type: integer, also: [speed]}
  requests: ["down", "lower away", "I can't reach the hook from here", "come down [four](metres) on gear [2](gear)", "bearers are in place. land it", "drop 2, make that [1.5](metres) metres", "the pallet's hanging too high", "in [1](gear), let it down [0.3](metres)", "set it on the deck please", "bit lower, nearly there"]
  near_misses: ["never lower over the walkway", "it came down with a bump last time", "how much rope is left", "take the fence down"]
- name: slew
  description: "Rotates the jib."
  also: [["swing_jib", "Turn the crane left or right"], ["SLEW_MOVE", "Swings the boom round"]]
  arguments:
    direction: {type: string, enum: [Left, Right], required: true, also: [way]}
    degrees: {type: integer, also: [angle]}
  requests: ["slew [left](direction=Left)", "swing [right](direction=Right)", "[clockwise](direction=Right) [30](degrees)", "go left, sorry, [right](direction=Right) [ten](degrees) degrees", "wagon's at the other gate. bring her [anticlockwise](direction=Left) [90](degrees)", "turn the jib", "[left](direction=Left) by 15, no, [20](degrees)", "you've overshot to the left, come back[](direction=Right)", "[45](degrees) round to the [right](direction=Right), mind the pump", "a touch [counterclockwise](direction=Left)"]
  near_misses: ["don't slew over the school", "which way is the jib pointing", "he swung left without a signal", "turn the lorry round"]
- name: trolley
  description: "Runs the trolley along the jib."
  also: [["change_radius", "Move the hook in or out"], ["TROLLEY_MOVE", "Travels toward the mast or the tip"]]
  arguments:
    direction: {type: string, enum: [In, Out], required: true, also: [way]}
    metres: {type: number, also: [distance]}
  requests: ["trolley [in](direction=In)", "trolley [out](direction=Out)", "[toward the mast](direction=In) [6](metres) metres", "run it [to the tip](direction=Out)", "in, no, [out](direction=Out) [two](metres)", "we're short of the slab edge, need more radius[](direction=Out)", "that's a heavy skip. bring it [closer to the tower](direction=In)", "[away from the cab](direction=Out) by 3, sorry [4](metres)", "move the trolley", "you're reaching too far[](direction=In)"]
  near_misses: ["what radius am I at", "don't trolley out with that on", "the trolley was greased on Friday", "extend the mast"]
- name: applySlewBrake
  description: "Locks the jib against turning."
  also: [["lock_slew", "Put the slew brake on"], ["BRAKE_SET", "Holds the jib still"]]
  requests: ["brake on", "lock slew", "the wind keeps pushing the jib round", "hold her on this line", "they're bolting the beam. lock the jib", "release, no, apply the brake", "stop it drifting sideways", "clamp the slew please", "can you engage the brake, it's gusty", "pin the boom where it is"]
  near_misses: ["is the brake on", "never leave it braked overnight", "lock the cab door", "Dez had the brake on all shift"]
- name: releaseSlewBrake
  description: "Frees the jib to turn."
  also: [["unlock_slew", "Take the slew brake off"], ["BRAKE_RELEASE", "Lets the jib weathervane"]]
  requests: ["brake off", "free slew", "let her weathervane", "that's knocking-off time. unlock the jib", "I can't swing with the brake still on", "brake on, I mean off", "disengage the slew lock", "leave it loose to go with the wind", "unclamp the boom please", "let go the brake, beam's fixed"]
  near_misses: ["don't release the brake yet", "who took the brake off", "the brake pads were changed in May", "release the shackle"]
- name: floodlights
  description: "Switches the crane's floodlights."
  also: [["set_lamps", "Work lights on or off"], ["FLOOD_POWER", "Lights the lifting area"]]
  arguments:
    lit: {type: boolean, required: true, also: [enabled]}
  requests: ["floods [on](lit=true)", "lamps [off](lit=false)", "can't see the slinger down there in this gloom[](lit=true)", "the flats are complaining about the glare[](lit=false)", "it's daylight now. [kill](lit=false) the floods", "[light up](lit=true) the deck", "lights off, no, [on](lit=true)", "too dark to land this[](lit=true)", "[put out](lit=false) the jib lamps please", "[give us](lit=true) some light, pour's running late"]
  near_misses: ["are the floods on", "don't switch the lamps off", "a lamp blew last week", "sound the horn"]
- name: setLimits
  description: "Sets the working limits."
  also: [["configure_zone", "Cap load, radius and wind"], ["LIMIT_WRITE", "Safety cut-outs"]]
  arguments:
    tonnes: {type: number, also: [max_load]}
    radius: {type: number, also: [max_radius]}
    wind: {type: integer, description: "Wind alarm in km/h.", also: [max_wind]}
  requests: ["limit [4](tonnes) tonnes", "cap it at [3.5](tonnes) t, [40](radius) metres, wind [50](wind)", "wind alarm 45, no, [38](wind)", "shutters catch the breeze. warn me at [thirty](wind) km/h", "change the limits", "max radius [32](radius) and load [six](tonnes)", "restrict the reach from 45 to [35](radius)", "cut out at [2](tonnes) tonnes or [42](wind) kph", "radius limit [28](radius), railway's live today", "load cap five, sorry [4.5](tonnes)"]
  near_misses: ["don't alter the limits", "the last site capped us at 3 tonnes", "I'd like to drive a 20 tonner one day", "set the cab heater to 22"]
- name: getLimits
  description: "Reads the working limits."
  also: [["show_zone", "Tell the load, radius and wind caps"], ["LIMIT_READ", "Current cut-out values"]]
  arguments:
    limit: {type: string, enum: [Load, Radius, Wind], also: [kind]}
  requests: ["limits?", "what's the [weight](limit=Load) cap", "how far am I allowed to [reach](limit=Radius)", "is the [gust](limit=Wind) alarm at 50", "first day on this crane. read me the cut-outs", "[radius](limit=Radius) limit?", "tell me the load, no, the [wind](limit=Wind) limit", "how [heavy](limit=Load) can I go", "what did night shift set the limits to", "check the max [tonnage](limit=Load), there's a big one coming"]
  near_misses: ["what's the forecast for tomorrow", "how many lifts have I done", "the inspector asked about our limits", "what does a crane like this cost"]
- name: cabHeater
  description: "Sets the cab heater."
  also: [["cab_heat", "Warm the operator's cab or stop"], ["HEATER_LEVEL", "Heater off, low or high"]]
  arguments:
    level: {type: string, enum: ["Off", Low, High], required: true, also: [setting]}
  requests: ["[no](level=Off) heating", "heat [full](level=High)", "my hands are freezing on these sticks[](level=High)", "I'm boiling in this glass box[](level=Off)", "just keep the heater [ticking over](level=Low)", "heater high, no, [low](level=Low)", "ice on the ladder this morning. [blast](level=High) the heat", "[mild](level=Low) warmth please", "sort the heater out", "[knock off](level=Off) the heating, I'm climbing down"]
  near_misses: ["how warm is the cab", "don't leave the heater running", "Stu dried his socks on the heater", "open the cab window"]
talk: ["you can see the coast from up here", "concrete's late again", "roger that", "who's on the radio", "tea's gone cold", "forty metres of ladder, every morning"]
