tools:
- name: Awning
  description: "Extends or retracts the side awning of the motorhome."
  also:
  - ["set_awning", "Canopy in or out"]
  - ["canopyMotor", "Move the sun shade"]
  arguments:
    Position: {"type": "string", "enum": ["Extended", "Retracted"], "required": true, "also": ["state", "action"]}
  requests:
  - "awning [out](Position=Extended)"
  - "wind's picking up, [bring in](Position=Retracted) the awning"
  - "we could do with some shade outside[](Position=Extended)"
  - "[roll up](Position=Retracted) the canopy"
  - "[unroll](Position=Extended) the awning please"
  - "[stow](Position=Retracted) the awning we're leaving"
  - "awning in, no [out](Position=Extended)"
  - "do the awning"
  near_misses:
  - "did we put the awning away"
  - "the awning ripped in France"
- name: TankLevels
  description: "Reports how full the tanks are."
  also:
  - ["get_tanks", "Water, waste and gas levels"]
  - ["readGauges", "Tank monitor"]
  arguments:
    Tanks: {"type": "array", "items": {"type": "string", "enum": ["Fresh", "Grey", "Black", "Propane"]}, "also": ["which", "gauges"]}
  requests:
  - "how much [drinking water](Tanks=Fresh) have we got"
  - "tank levels"
  - "is the [toilet](Tanks=Black) tank full"
  - "check [grey](Tanks=Grey) and [black](Tanks=Black)"
  - "enough [gas](Tanks=Propane) for tonight?"
  - "[LPG](Tanks=Propane) and [clean water](Tanks=Fresh) readings"
  - "did we empty the [grey water](Tanks=Grey)"
  - "how are the tanks looking"
  near_misses:
  - "where can I refill propane"
  - "how's the diesel"
- name: DrainTank
  description: "Opens the dump valve of a waste tank."
  also:
  - ["dump_waste", "Empties a tank"]
  - ["openDrainValve", "Discharge waste water"]
  arguments:
    Tank: {"type": "string", "enum": ["Grey", "Black"], "required": true, "also": ["which"]}
  requests:
  - "dump the [grey](Tank=Grey)"
  - "empty the [sewage](Tank=Black)"
  - "hose is on, let the [black](Tank=Black) tank go"
  - "drain the [shower water](Tank=Grey)"
  - "empty the tank"
  - "drain black, no, [gray](Tank=Grey) first"
  - "open the [toilet](Tank=Black) valve"
  - "can you let out the [sink waste](Tank=Grey)"
  near_misses:
  - "don't dump it here"
  - "drain the fuel tank"
- name: SwitchCircuits
  description: "Turns twelve-volt circuits on or off."
  also:
  - ["set_power", "Switch on-board equipment"]
  - ["relayControl", "Pump, fridge, inverter and lights"]
  arguments:
    Circuits: {"type": "array", "items": {"type": "string", "enum": ["Pump", "Fridge", "Inverter", "PorchLight", "CabinLights"]}, "required": true, "also": ["devices", "loads"]}
    "On": {"type": "boolean", "required": true, "also": ["enabled", "state"]}
  requests:
  - "[pump](Circuits=Pump) [on](On=true)"
  - "[cut](On=false) the [inverter](Circuits=Inverter) and the [fridge](Circuits=Fridge)"
  - "[outside light](Circuits=PorchLight) [on](On=true) please"
  - "turn [off](On=false) the [inside lights](Circuits=CabinLights) but not the fridge"
  - "I [need](On=true) [mains power](Circuits=Inverter) for the laptop"
  - "[power up](On=true) [fridge](Circuits=Fridge), [pump](Circuits=Pump) and [porch light](Circuits=PorchLight)"
  - "[water pump](Circuits=Pump) keeps buzzing, [kill](On=false) it"
  - "switch [on](On=true) the pump, I mean the [cooler](Circuits=Fridge)"
  near_misses:
  - "is the inverter on"
  - "switch on the satellite dish"
- name: LevelVehicle
  description: "Deploys the jacks until the vehicle stands level."
  also:
  - ["auto_level", "Self-levelling"]
  - ["deployJacks", "Even out the van"]
  arguments: {}
  requests:
  - "we're on a slope, my mug's sliding"
  - "jacks down"
  - "auto level"
  - "can you even us out"
  - "I'm not sleeping on a tilt again, sort it"
  - "put the legs down"
  - "get her level"
  near_misses:
  - "what level are you on"
  - "are we level"
- name: RunGenerator
  description: "Runs the generator for a time or until the battery reaches a charge."
  also:
  - ["start_genset", "Generator on"]
  - ["generatorStart", "Make power"]
  arguments:
    Minutes: {"type": "integer", "also": ["duration", "runtime"]}
    UntilPercent: {"type": "integer", "description": "Battery charge at which to stop.", "also": ["target_soc", "stop_at"]}
  requests:
  - "start the genny"
  - "generator for [two hours](Minutes)"
  - "run the generator till we're at [80](UntilPercent) percent"
  - "battery's at 20, run the genset up to [ninety](UntilPercent)"
  - "gen on for [45 minutes](Minutes) or until [95](UntilPercent)%"
  - "fire up the generator"
  - "generator an hour, no, [half an hour](Minutes)"
  - "could we have the generator going for a bit"
  near_misses:
  - "are generators allowed here"
  - "next door ran theirs all night"
- name: RoofFan
  description: "Controls the roof ventilator."
  also:
  - ["set_vent", "Ceiling fan speed and direction"]
  - ["maxxFan", "Air in or out"]
  arguments:
    Direction: {"type": "string", "enum": ["Intake", "Exhaust"], "also": ["flow"]}
    Speed: {"type": "integer", "minimum": 0, "maximum": 10, "also": ["level"]}
  requests:
  - "roof fan [five](Speed)"
  - "[suck out](Direction=Exhaust) the cooking smells"
  - "[pull air in](Direction=Intake) at speed [3](Speed)"
  - "stuffy in here, vent fan please"
  - "fan [blowing out](Direction=Exhaust) on [ten](Speed)"
  - "vent from 8 down to [2](Speed)"
  - "set the fan to exhaust, no [intake](Direction=Intake)"
  - "roof vent"
  near_misses:
  - "is the roof leaking"
  - "how tall is the van"
- name: FindCampsite
  description: "Searches for a place to stay overnight."
  also:
  - ["search_pitches", "Campgrounds nearby"]
  - ["campFinder", "Where to park up"]
  arguments:
    Near: {"type": "string", "also": ["location", "area"], "values": ["Keswick", "Moab", "the coast"]}
    Nights: {"type": "integer", "also": ["stay", "length"]}
    MaxPrice: {"type": "number", "description": "Per night.", "also": ["budget", "price_limit"]}
    Hookup: {"type": "boolean", "description": "Has electricity.", "also": ["electric", "powered"]}
  requests:
  - "find a campsite"
  - "somewhere to camp near [Zion](Near) for [three](Nights) nights"
  - "pitch [with electric](Hookup=true) under [30](MaxPrice) quid"
  - "where can we park up for the night"
  - "[2](Nights) nights around [Annecy](Near), [forty](MaxPrice) euros tops"
  - "campground by [Lake Louise](Near), [without hookups](Hookup=false)"
  - "sites near Tenby, no [St Davids](Near)"
  - "we've got [25](MaxPrice) dollars a night and need a [powered](Hookup=true) site for [five](Nights) nights"
  near_misses:
  - "find a hotel in Moab"
  - "that site in Devon was lovely"
talk:
- "look at those stars"
- "who's got the marshmallows"
- "midges everywhere"
- "home sweet home"
- "mind your head"
- "I could live like this"
- "your deal"
- "shh listen"
- "well I never"
- "they've got a nice rig"
