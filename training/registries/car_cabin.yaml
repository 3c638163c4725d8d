tools:
- name: set_cabin_temperature
  description: "Set the target temperature of the cabin."
  also:
  - ["hvacSetpoint", "Changes how warm the car is kept"]
  - ["Climate_SetTemp", "Thermostat of the vehicle"]
  arguments:
    degrees: {"type": "number", "description": "Target temperature.", "required": true, "also": ["temp", "setpoint"]}
    zone: {"type": "string", "description": "Part of the cabin.", "enum": ["driver", "passenger", "rear"], "also": ["side", "area"]}
  requests:
  - "[twenty one](degrees) degrees"
  - "make it [68](degrees) in here"
  - "could you put [my side](zone=driver) on [19.5](degrees)"
  - "the kids are shivering [in the back](zone=rear), give them [twenty four](degrees)"
  - "temperature to 22, actually no, [20](degrees)"
  - "[passenger](zone=passenger) temp [72](degrees) please"
  - "it's on 26 and I'm melting, bring it down to [eighteen](degrees)"
  - "change the cabin temperature"
  - "I'd like [seventy](degrees) for the [driver](zone=driver)"
  near_misses:
  - "don't touch the temperature"
  - "my wife always sets it to twenty five"
  - "set the oven to 180"
- name: get_temperature
  description: "Read the current temperature inside or outside the car."
  also:
  - ["readThermometer", "Reports a measured temperature"]
  - ["temp_query", "How warm it is now"]
  arguments:
    sensor: {"type": "string", "enum": ["inside", "outside"], "also": ["where", "location"]}
  requests:
  - "how cold is it [out there](sensor=outside)"
  - "what's the temp [in here](sensor=inside)"
  - "temperature?"
  - "is it below freezing [outside](sensor=outside)"
  - "tell me what the [cabin](sensor=inside) is at right now"
  - "has the [interior](sensor=inside) got to 20 degrees yet"
  - "[exterior](sensor=outside) temperature reading"
  - "what does the thermometer say"
  near_misses:
  - "how hot will it be on Saturday"
- name: seat_heater
  description: "Heat a seat, or stop heating it."
  also:
  - ["setSeatHeating", "Controls the heated seats"]
  - ["warm_seat", "Seat warmer level"]
  arguments:
    seat: {"type": "string", "description": "Which seat.", "enum": ["driver", "passenger", "rear_left", "rear_right"], "also": ["position", "which"]}
    level: {"type": "string", "enum": ["off", "low", "medium", "high"], "also": ["intensity", "setting"]}
  requests:
  - "heated seat"
  - "warm up the [driver's](seat=driver) seat"
  - "my bum's freezing"
  - "seat heat on [full blast](level=high)"
  - "[kill](level=off) the [passenger](seat=passenger) seat warmer"
  - "[back left](seat=rear_left) seat, just a [gentle](level=low) heat"
  - "this seat is roasting me, [switch it off](level=off)"
  - "heat the passenger seat, sorry, the [rear right](seat=rear_right) one, on [medium](level=medium)"
  - "can I get the butt warmer on the [middle](level=medium) setting"
  near_misses:
  - "is my seat heater on"
  - "slide my seat forward"
  - "heated seats were a 400 dollar option"
- name: move_windows
  description: "Open or close one or more side windows."
  also:
  - ["windowControl", "Rolls the car's windows up or down"]
  - ["Windows_Set", "Power windows"]
  arguments:
    action: {"type": "string", "enum": ["open", "close"], "required": true, "also": ["direction", "command"]}
    windows: {"type": "array", "description": "Windows to move; omit for all.", "items": {"type": "string", "enum": ["front_left", "front_right", "rear_left", "rear_right"]}, "also": ["which", "targets"]}
    percent: {"type": "integer", "description": "How far.", "minimum": 0, "maximum": 100, "also": ["amount", "opening"]}
  requests:
  - "windows [down](action=open)"
  - "roll [up](action=close) the windows"
  - "[open](action=open) the [front left](windows=front_left) window [thirty](percent) percent"
  - "rain's coming in the windows[](action=close)"
  - "[shut](action=close) the [back right](windows=rear_right) and the [back left](windows=rear_left)"
  - "[crack](action=open) the [right front](windows=front_right) window would you"
  - "[lower](action=open) the windows [50](percent)%"
  - "open the, no, [close](action=close) the windows"
  - "wind [down](action=open) the [rear left](windows=rear_left) one, not the front"
  near_misses:
  - "did I leave a window open"
  - "open the sunroof"
  - "do not roll the windows down in the car wash"
- name: defrost
  description: "Clear fog or ice from the glass."
  also:
  - ["demistGlass", "Runs the defogger"]
  - ["set_defogger", "Windscreen and rear window de-icing"]
  arguments:
    glass: {"type": "string", "enum": ["windshield", "rear_window", "mirrors"], "also": ["target", "pane"]}
    enabled: {"type": "boolean", "description": "False stops it.", "also": ["on", "active"]}
  requests:
  - "[defrost](enabled=true)"
  - "I can't see a thing, the [windscreen](glass=windshield)'s all steamed up[](enabled=true)"
  - "[back glass](glass=rear_window) demister [on](enabled=true)"
  - "ok it's clear now, [stop](enabled=false) the defogger"
  - "[de-ice](enabled=true) the [wing mirrors](glass=mirrors)"
  - "turn [off](enabled=false) the [front](glass=windshield) defrost"
  - "we're fogging up in here[](enabled=true)"
  - "[enough](enabled=false) with the [mirror](glass=mirrors) heating"
  near_misses:
  - "how long do I defrost chicken for"
  - "it was so foggy on the way in yesterday"
  - "is the demister running"
- name: set_fan_speed
  description: "Blower speed."
  also:
  - ["blowerLevel", "Sets how hard the vents blow"]
  - ["vent_fan", "Air flow strength from 0 to 7"]
  arguments:
    speed: {"type": "integer", "minimum": 0, "maximum": 7, "required": true, "also": ["level", "step"]}
  requests:
  - "fan [three](speed)"
  - "put the blower on [5](speed)"
  - "vents are way too loud, drop them to [one](speed)"
  - "fan speed from six to [two](speed)"
  - "can the air blow at level [seven](speed)"
  - "fan on four, make that [six](speed)"
  - "adjust the fan"
  - "gimme [4](speed) on the fan"
  near_misses:
  - "what speed is the fan on"
  - "I'm a big fan of this car"
  - "set my speed to fifty"
- name: recirculate_air
  description: "Switch between recirculated cabin air and fresh air from outside."
  also:
  - ["setRecirc", "Air recirculation on or off"]
  - ["air_intake", "Closes or opens the outside air intake"]
  arguments:
    "on": {"type": "boolean", "description": "True recirculates.", "required": true, "also": ["enabled", "recirculate"]}
  requests:
  - "recirc [on](on=true)"
  - "that truck's fumes are coming in[](on=true)"
  - "let some [fresh air](on=false) through the vents"
  - "[stop](on=false) recirculating"
  - "tunnel coming up, [keep the outside air out](on=true)"
  - "[disable](on=false) recirculation please"
  - "could you [recirculate](on=true) the air"
  - "go back to [outside air](on=false)"
  near_misses:
  - "does recirculating save fuel"
  - "when was the air filter changed"
talk:
- "are we nearly there"
- "that guy never even signalled"
- "I think it was the second exit"
- "hmm"
- "she said she'd meet us at the gate"
- "nice day for a drive"
- "sit down properly please Tom"
- "this used to be all fields"
- "oh never mind"
- "thanks that's better"
