tools:
- name: lights_on
  description: "Turn lights on."
  also: [["switchOnLamps", "Lights a room"], ["Light.TurnOn", "Powers the lighting up"]]
  arguments:
    room: {type: string, also: [area, location], values: [kitchen, hall, spare room, "Nina's room", bedroom 2, Living Room, en suite]}
  requests: ["lamps, please", "[kitchen](room) on", "I can't see a thing in here", "nearly broke my neck in that unlit [hallway](room)", "just got in, what a commute. put the lights on", "light the bedroom, no, the [bathroom](room)", "could we have the lamps on in the [lounge](room)", "why am I sitting in the dark", "illuminate the [study](room) please", "off, sorry, on with the lights"]
  near_misses: ["is the hall light on", "don't put the lights on, I've a migraine", "Sam left every light on again", "turn on the dishwasher"]
- name: lights_off
  description: "Turn lights off."
  also: [["switchOffLamps", "Puts a room's lights out"], ["Light.TurnOff", "Cuts the lighting"]]
  arguments:
    room: {type: string, also: [area, location], values: [kitchen, landing, box room, "Theo's room", bedroom 1, Dining Room, loo]}
  requests: ["lights out", "[bedroom](room) off", "kill the lamps", "nobody's in the [kitchen](room) and it's all lit up", "I want it completely dark", "that's me done for today. lights off in the [study](room)", "switch off the hall, I mean the [landing](room)", "we don't need the [bathroom](room) light any more", "put the light out would you, I'm trying to sleep", "lihgts off here"]
  near_misses: ["don't switch the lights off yet", "did I turn the kitchen off", "the lights went off in the whole block last night", "turn off the hob"]
- name: dim_lights
  description: "Lower the brightness."
  also: [["decreaseBrightness", "Makes lamps softer"], ["Light.StepDown", "Less light"]]
  arguments:
    percent: {type: integer, description: "By how much.", also: [amount, step]}
  requests: ["dim", "bit darker", "these bulbs are harsh on my eyes", "lights down [30](percent) percent", "film's starting. lower the lamps", "dim by 10, no, [25](percent)", "it's like an operating theatre in here", "soften the lighting a touch", "too bright", "take [twenty](percent) off the brightness, we're eating"]
  near_misses: ["don't dim them, I'm sewing", "are these bulbs dimmable", "the restaurant dimmed the lights at nine", "dim my laptop"]
- name: brighten_lights
  description: "Raise the brightness."
  also: [["increaseBrightness", "Makes lamps stronger"], ["Light.StepUp", "More light"]]
  arguments:
    percent: {type: integer, description: "By how much.", also: [amount, step]}
  requests: ["brighten", "lights up", "the lamps are too dim to read by", "[40](percent)% brighter", "I've got a splinter to get out. turn the lights right up", "raise the brightness by twenty, actually [fifty](percent)", "bit gloomy with them this low", "dimmer, no, brighter", "can the bulbs go any stronger", "add [15](percent) to the lighting please"]
  near_misses: ["what brightness are they at", "no need to make it brighter", "I'd love a brighter flat some day", "make the lights blue"]
- name: move_blinds
  description: "Raise or lower the blinds."
  also: [["shadeControl", "Opens or closes window shades"], ["Cover.Move", "Motorised blinds"]]
  arguments:
    direction: {type: string, enum: [Up, Down], required: true, also: [way, action]}
    side: {type: string, enum: [Left, Right], also: [window]}
  requests: ["blinds [up](direction=Up)", "[close](direction=Down) shades", "the people opposite can see straight in[](direction=Down)", "[drop](direction=Down) the left, sorry, [right](side=Right) one", "[let the daylight in](direction=Up)", "sun's right in my eyes through the [left](side=Left) window[](direction=Down)", "is that snow? [open](direction=Up) the blinds", "I want to see the view[](direction=Up)", "[hoist](direction=Up) the [right hand](side=Right) shade", "move the blinds"]
  near_misses: ["are the blinds down", "don't raise the blinds, I'm not dressed", "open the window", "the cat pulled the blind down"]
- name: front_door_lock
  description: "Lock or unlock the front door."
  also: [["setDeadbolt", "Throws or withdraws the bolt"], ["Lock.Set", "Smart lock of the flat"]]
  arguments:
    locked: {type: boolean, required: true, also: [secure, bolted]}
  requests: ["[lock up](locked=true)", "[unlock](locked=false)", "that'll be Imran on the landing, [let him in](locked=false)", "[bolt](locked=true) the door", "I don't feel safe with the door on the latch[](locked=true)", "lock, no, [unlock](locked=false) the front", "everyone's gone home. [secure](locked=true) the door", "the cleaner's outside with no key[](locked=false)", "can you [undo](locked=false) the deadbolt", "front door [locked](locked=true) please"]
  near_misses: ["is the door locked", "never unlock it for couriers", "Bea said she locked up", "lock my bike"]
- name: set_thermostat
  description: "Set the heating's target temperature."
  also: [["heatTo", "Chooses how warm the flat is kept"], ["Heating.SetTarget", "Thermostat setpoint"]]
  arguments:
    degrees: {type: number, required: true, also: [level, temperature]}
    hours: {type: number, description: "How long to hold it.", also: [hold_hours]}
  requests: ["heating [20](degrees)", "thermostat to 20, no, [22](degrees)", "[nineteen](degrees) degrees for [three](hours) hours", "for the next [2](hours) hours keep it at [23.5](degrees)", "have you seen the gas bill? put it on [17](degrees)", "it's at 16, I want [21](degrees)", "change the thermostat", "hold [18](degrees) for four, sorry [six](hours) hours", "warm the bedroom to [twenty](degrees), Mum's staying", "can we do [21.5](degrees) tonight"]
  near_misses: ["don't set it above 21", "my flatmate had it on 26", "set the fridge to 4", "underfloor heating would be nice one day"]
- name: get_thermostat
  description: "Read the measured or target temperature."
  also: [["howWarm", "Tells the temperature of the flat"], ["Heating.Get", "Thermostat reading"]]
  arguments:
    reading: {type: string, enum: [Current, Target], also: [kind]}
  requests: ["temperature?", "what's the heating [set to](reading=Target)", "how warm is it [right now](reading=Current)", "is the [setpoint](reading=Target) still 20", "maybe I'm getting a cold. what's the [actual](reading=Current) temp", "thermostat reading", "has it reached 21 yet[](reading=Current)", "what's it [aiming for](reading=Target)", "give me the target, no, the [measured](reading=Current) temperature", "check the thermostat for me"]
  near_misses: ["how cold is it in Oslo", "what's the humidity", "the landlord read the thermostat", "how much gas have we used"]
- name: start_extractor
  description: "Start the extractor fan."
  also: [["ventOn", "Runs the cooker hood"], ["Hood.Start", "Draws out steam and smells"]]
  arguments:
    level: {type: integer, also: [speed]}
    minutes: {type: integer, also: [duration]}
  requests: ["extractor on", "hood [3](level)", "I've burnt the toast and it's all smoky", "fan on [two](level) for [ten](minutes) minutes", "the kitchen reeks of fish", "run the hood for 5, no [15](minutes) mins", "about to sear the steak. get the fan going", "[20](minutes) minutes of extraction, speed [1](level)", "suck this steam out", "start venting please"]
  near_misses: ["is the extractor running", "don't start the fan, I'm on a call", "the hood filter was filthy", "start the washing machine"]
- name: stop_extractor
  description: "Stop the extractor fan."
  also: [["ventOff", "Shuts off the cooker hood"], ["Hood.Stop", "Ends extraction"]]
  requests: ["fan off", "stop extracting", "that hood's drone is doing my head in", "smoke's cleared. you can cut the fan", "enough with the extractor", "start, sorry, stop the hood", "I can't hear you over the fan", "shut the vent off, dinner's ready", "done cooking so no more fan", "silence the cooker hood"]
  near_misses: ["don't stop the fan till it clears", "when did the hood go off", "Kit stopped the fan earlier", "stop the microwave"]
talk: ["upstairs are moving furniture again", "where did I put my glasses", "rent's gone up", "oh lovely", "I might have pasta", "no I was talking to the cat"]
