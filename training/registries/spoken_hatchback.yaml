tools:
- name: lock_doors
  description: "Lock all the doors."
  also: [["secureVehicle", "Engages the central locking"], ["Doors.Lock", "Locks the car"]]
  requests: ["lock", "lock up", "doors locked please", "don't like the look of this street. lock us in", "secure the car", "unlock, I mean lock the doors", "make sure nobody can get in", "can you put the central locking on", "lock it, I'm off to get a coffee", "someone could just yank my door open, fix that"]
  near_misses: ["did I lock it", "don't lock the doors, the keys are inside", "Priya locked herself out twice last month", "lock the glovebox"]
- name: unlock_doors
  description: "Unlock the doors."
  also: [["releaseLocks", "Disengages the central locking"], ["Doors.Unlock", "Unlocks the car"]]
  arguments:
    door: {type: string, enum: [Driver, Passenger, All], also: [which, target]}
  requests: ["unlock", "unlock [everything](door=All)", "there's Gran now. let her in", "just [my](door=Driver) door, unlock it", "he's pulling on the [passenger](door=Passenger) handle and it won't open", "locks off", "unlock the driver, sorry, [passenger](door=Passenger) side", "pop the locks would you", "release [all four](door=All) doors, we're here", "I can't get out, it's still locked"]
  near_misses: ["never unlock while we're moving", "are the back doors unlocked", "unlock my phone", "the valet said he'd unlocked it"]
- name: set_headlights
  description: "Choose the headlight mode."
  also: [["headlampMode", "Switches the front lamps"], ["Lights.Exterior", "Off, dipped, full or automatic beams"]]
  arguments:
    mode: {type: string, enum: ["Off", Low, High, Auto], required: true, also: [beam, setting]}
  requests: ["[brights](mode=High)", "headlights [off](mode=Off)", "[dip](mode=Low) them", "I'm dazzling that poor cyclist[](mode=Low)", "no streetlamps on this lane at all. [main beam](mode=High)", "let the headlamps [decide for themselves](mode=Auto)", "full beam, no, [dipped](mode=Low)", "[kill](mode=Off) the headlights, we'll wake the neighbours", "I can't see far enough down the road on these[](mode=High)", "change the headlight setting", "lights on [automatic](mode=Auto) pls"]
  near_misses: ["are my high beams on", "that van flashed its headlights at me", "don't use full beam in town", "wash the headlamps"]
- name: start_wipers
  description: "Start the windscreen wipers."
  also: [["wipersOn", "Sets the wipers going"], ["Wiper.Run", "Wipes rain from the glass"]]
  arguments:
    speed: {type: string, enum: [Intermittent, Slow, Fast], also: [rate, pace]}
  requests: ["wipers", "wipers on", "it's starting to rain and I can't see out", "wipe [flat out](speed=Fast)", "only drizzle really. wipe [every now and then](speed=Intermittent)", "get the blades going, [gently](speed=Slow)", "wipers slow, actually [quick](speed=Fast)", "absolute downpour, the wipers can't keep up[](speed=Fast)", "could you clear the rain off the screen", "[interval](speed=Intermittent) wipe please"]
  near_misses: ["how old are these wiper blades", "don't run the wipers, they're frozen on", "one day I'll get rain sensing wipers", "is it going to rain in Derby"]
- name: stop_wipers
  description: "Stop the windscreen wipers."
  also: [["wipersOff", "Parks the wipers"], ["Wiper.Halt", "Ends wiping"]]
  requests: ["wipers off", "stop wiping", "the blades are squeaking on dry glass", "sun's out at last. we can lose the wipers", "park the wipers", "enough wiping thanks", "wipers on, sorry, off", "why are those still flapping about, stop them", "cut the wipers, we're going into the car wash", "don't need the wipers any more"]
  near_misses: ["don't stop the wipers yet", "the wipers stopped by themselves on Tuesday", "are the wipers off", "stop the engine"]
- name: steering_wheel_heat
  description: "Turn the heated steering wheel on or off."
  also: [["setWheelWarmer", "Warms the rim of the wheel, or stops"], ["Comfort.HeatedWheel", "Steering wheel heater switch"]]
  arguments:
    enabled: {type: boolean, required: true, also: [active, state]}
  requests: ["my hands are freezing[](enabled=true)", "wheel heat [on](enabled=true)", "wheel warmer [off](enabled=false)", "palms are sweating on this thing[](enabled=false)", "left my gloves at work. [warm](enabled=true) the wheel", "can't feel my fingers[](enabled=true)", "[that's enough](enabled=false) steering wheel heat", "heated wheel off, no, [on](enabled=true)", "the wheel's too hot to hold[](enabled=false)", "[activate](enabled=true) the hand warmer for ten minutes"]
  near_misses: ["is the wheel heater on", "I wish my old Fiesta had had a heated wheel", "tilt the steering wheel down", "do not heat the wheel"]
- name: set_climate
  description: "Set the cabin temperature and fan level."
  also: [["hvacSet", "Changes heat and blower settings"], ["Climate.Apply", "Sets target degrees and airflow"]]
  arguments:
    degrees: {type: number, also: [temp, target]}
    fan: {type: integer, description: "Blower level.", also: [blower, fan_level]}
    side: {type: string, enum: [Left, Right], also: [zone]}
  requests: ["[21](degrees) degrees", "fan [two](fan)", "temperature [19](degrees), blower [4](fan)", "put it to 20, no, [22](degrees)", "[twenty three](degrees) on the left, sorry, [right](side=Right) side", "fan at [3](fan) and [18.5](degrees) for the [left](side=Left)", "what a day I've had. make it [seventy](degrees) in here", "take the blower from 6 down to [1](fan)", "adjust the climate", "[right hand](side=Right) vents [five](fan), heat [24](degrees), she's just been swimming"]
  near_misses: ["Dad always kept his car at 17", "don't put it up to 25", "set the house heating to 20", "some day I want a car with four zone climate"]
- name: get_climate
  description: "Tell the current temperature setting or fan level."
  also: [["hvacStatus", "Reads heat and blower settings"], ["Climate.Read", "Reports what the climate control is set to"]]
  arguments:
    item: {type: string, enum: [Temperature, Fan], also: [field, what]}
  requests: ["climate status", "what's the [heat](item=Temperature) set to", "[fan](item=Fan) level?", "is the [blower](item=Fan) on 3", "did I leave it on 22 [degrees](item=Temperature)", "feels odd in here. what's the climate doing", "how [warm](item=Temperature) have we got it", "tell me the fan, no the [temp](item=Temperature)", "how hard are the [vents](item=Fan) blowing", "read me the aircon settings"]
  near_misses: ["are the brake discs running hot", "how does air conditioning work", "she asked me what the fan was on", "how much petrol is left"]
- name: dim_dashboard
  description: "Make the instrument lighting dimmer."
  also: [["clusterDarker", "Lowers the brightness of the dials"], ["Dash.Dim", "Turns the panel backlight down"]]
  arguments:
    steps: {type: integer, also: [notches, amount]}
  requests: ["dim", "dimmer please", "the dials are blinding me", "dash lights down [two](steps)", "darken the panel by 2, no [3](steps)", "long night ahead. tone the instruments down", "less glare from the speedo", "take [one](steps) notch off the backlight", "dashboard's way too bright", "brighter, sorry, darker on the dash"]
  near_misses: ["don't dim the dash", "how bright is the panel set", "the garage dimmed it when they serviced it", "make the dials red"]
- name: brighten_dashboard
  description: "Make the instrument lighting brighter."
  also: [["clusterBrighter", "Raises the brightness of the dials"], ["Dash.Brighten", "Turns the panel backlight up"]]
  arguments:
    steps: {type: integer, also: [notches, amount]}
  requests: ["brighter", "dash up", "I can barely read the speedo", "brighten the dials [3](steps) clicks", "the instruments are too dim", "more backlight, these sunglasses are really dark", "panel lighting up by one, make it [two](steps)", "sun's washing out the gauges", "could you light the dashboard up a bit more", "[4](steps) notches brighter"]
  near_misses: ["no brighter than that, leave it", "what's that bright orange symbol on the dash", "he said the dials were brighter in the new model", "brighten the porch light"]
talk: ["was that our turning", "look at the size of that dog", "I used to cycle this way", "mm hm", "roadworks again, lovely", "pass us a mint, Jo"]
