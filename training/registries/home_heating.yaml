tools:
- name: thermostat_set
  description: "Sets the target temperature for the house or for one room."
  also:
  - ["setTargetTemp", "Choose how warm it should be"]
  - ["Heating_Setpoint", "Room thermostat"]
  arguments:
    temperature: {"type": "number", "required": true, "also": ["degrees", "target"]}
    room: {"type": "string", "also": ["zone", "area"], "values": ["lounge", "baby's room", "upstairs", "the annexe"]}
    until: {"type": "string", "description": "When the hold ends.", "also": ["hold_until", "end_time"], "values": ["ten", "6 pm", "tomorrow morning"]}
  requests:
  - "heating to [20](temperature)"
  - "[bedroom](room) [seventeen](temperature) degrees"
  - "keep it at [21.5](temperature) until [nine tonight](until)"
  - "gran's coming and she feels the cold so put the [spare room](room) on [23](temperature)"
  - "who put it on 75? make it [68](temperature)"
  - "[nineteen](temperature) in the [office](room) till [5](until)"
  - "set the thermostat"
  - "could we have it at twenty, no, [twenty two](temperature)"
  - "thermostat [70](temperature)"
  - "I'd like the [conservatory](room) [16](temperature) pls"
  near_misses:
  - "if I set it to 18 how much would I save"
  - "my temperature was 39 last night"
  - "leave the thermostat alone"
- name: thermostat_adjust
  description: "Raises or lowers the temperature relative to the present setting."
  also:
  - ["nudgeTemp", "A bit warmer or cooler"]
  - ["Heating_Delta", "Change by some degrees"]
  arguments:
    direction: {"type": "string", "enum": ["warmer", "cooler"], "required": true, "also": ["change", "way"]}
    by: {"type": "number", "description": "Degrees to change by.", "also": ["delta", "step"]}
  requests:
  - "I'm freezing[](direction=warmer)"
  - "[up](direction=warmer) [two](by) degrees"
  - "it's like a sauna in here[](direction=cooler)"
  - "knock the heating [down](direction=cooler) by [3](by)"
  - "[warmer](direction=warmer)"
  - "can't feel my toes[](direction=warmer)"
  - "[drop](direction=cooler) it [one](by) degree"
  - "turn the heat up, no sorry [down](direction=cooler) a touch"
  - "[add](direction=warmer) [1.5](by) degrees"
  - "bit [less heat](direction=cooler) please"
  near_misses:
  - "it was freezing at the match"
  - "he keeps turning the heat up behind my back"
- name: climate_reading
  description: "Current indoor sensor readings."
  also:
  - ["getRoomSensor", "Temperature, humidity or CO2 in a room"]
  - ["Sensor_Read", "What the sensors measure"]
  arguments:
    metric: {"type": "string", "enum": ["temperature", "humidity", "co2"], "also": ["measure", "quantity"]}
    room: {"type": "string", "also": ["zone", "area"], "values": ["nursery", "cellar", "loft"]}
  requests:
  - "how [warm](metric=temperature) is the [nursery](room)"
  - "[humidity](metric=humidity)?"
  - "is it [damp](metric=humidity) in the [basement](room)"
  - "what's the [carbon dioxide](metric=co2) in the [study](room)"
  - "read me the sensors"
  - "how many [degrees](metric=temperature) is it indoors"
  - "has the [kitchen](room) reached [twenty degrees](metric=temperature)"
  - "give me all the readings for the [loft](room)"
  - "is the air in here too [dry](metric=humidity)"
  near_misses:
  - "what's the weather in Oslo"
  - "what's the radon level"
- name: hvac_mode
  description: "Chooses what the system does."
  also:
  - ["setSystemMode", "Heat, cool, fan or off"]
  - ["HVAC_Operation", "Operating mode"]
  arguments:
    mode: {"type": "string", "enum": ["heat", "cool", "auto", "fan_only", "off"], "required": true, "also": ["operation", "state"]}
  requests:
  - "put the [AC](mode=cool) on"
  - "heating [off](mode=off)"
  - "switch from cooling to [heating](mode=heat)"
  - "[just circulate the air](mode=fan_only)"
  - "let it [decide by itself](mode=auto) whether to heat or cool"
  - "[fire up the furnace](mode=heat)"
  - "windows are open so [shut down](mode=off) the aircon"
  - "[cooling](mode=cool) mode"
  - "change the hvac mode"
  near_misses:
  - "don't put the air con on"
  - "the furnace was serviced in May"
  - "put it in dehumidify mode"
- name: hot_water_boost
  description: "Heats the water tank for a while."
  also:
  - ["boostBoiler", "Extra hot water now"]
  - ["DHW_Boost", "Run the immersion heater"]
  arguments:
    minutes: {"type": "integer", "also": ["duration", "length"]}
  requests:
  - "boost the hot water"
  - "water on for [half an hour](minutes)"
  - "shower's gone cold"
  - "I want a bath later, heat the tank for [45 minutes](minutes)"
  - "immersion for [an hour](minutes)"
  - "we need more hot water"
  - "[20 min](minutes) water boost"
  - "give the water ten minutes, actually [fifteen minutes](minutes)"
  - "can you heat some water for the shower"
  near_misses:
  - "is there any hot water left"
  - "boil the kettle"
  - "he's in hot water with his boss"
- name: holiday_mode
  description: "Keeps the house at a low temperature between two dates."
  also:
  - ["setVacation", "Away period for the heating"]
  - ["Away_Schedule", "Save energy while travelling"]
  arguments:
    start: {"type": "string", "also": ["from", "leave_date"], "values": ["Friday", "the 3rd", "tomorrow"]}
    end: {"type": "string", "also": ["to", "return_date"], "values": ["next Monday", "August 20", "the 17th"]}
    temperature: {"type": "number", "also": ["degrees", "hold_temp"]}
  requests:
  - "we're away from [Saturday](start) to [the 12th](end)"
  - "holiday mode"
  - "vacation setting until [January 4th](end) at [12](temperature) degrees"
  - "back on [Tuesday](end), leaving [tomorrow](start), put the heating on away"
  - "keep it at [55](temperature) while we're on vacation"
  - "holiday mode starting [June 1](start)"
  - "off to Spain [the 9th](start) through [the 23rd](end) so set holiday heating to [ten](temperature)"
  - "away mode till Sunday, no, [Monday](end)"
  near_misses:
  - "book me a holiday"
  - "we were away last week"
- name: radiators_off
  description: "Closes radiator valves."
  also:
  - ["closeValves", "Stop heating some rooms"]
  - ["TRV_Shut", "Shut off radiators"]
  arguments:
    rooms: {"type": "array", "description": "Rooms to shut off.", "items": {"type": "string"}, "also": ["zones", "areas"], "values": ["hall", "study", "guest room"]}
    except: {"type": "array", "description": "Rooms that stay heated.", "items": {"type": "string"}, "also": ["keep", "exclude"], "values": ["bathroom", "lounge", "nursery"]}
  requests:
  - "radiator off in the [study](rooms)"
  - "shut the valves in the [hall](rooms) and [dining room](rooms)"
  - "all radiators off but the [bathroom](except)"
  - "no one's using the [guest room](rooms), stop heating it"
  - "close the rads"
  - "[loft](rooms), [landing](rooms) and [kitchen](rooms) radiators off"
  - "turn off the radiators other than [lounge](except) and [nursery](except)"
  - "shut off the hall rad, no the [porch](rooms) one"
  near_misses:
  - "how do I bleed a radiator"
  - "my car radiator is leaking"
- name: energy_usage
  description: "Reports energy consumed."
  also:
  - ["getConsumption", "Gas and electricity used"]
  - ["Meter_Report", "Usage over a period"]
  arguments:
    fuel: {"type": "string", "enum": ["gas", "electricity"], "also": ["utility", "source"]}
    period: {"type": "string", "also": ["range", "when"], "values": ["today", "last week", "in March"]}
  requests:
  - "how much [gas](fuel=gas) did we use [yesterday](period)"
  - "energy usage"
  - "[power](fuel=electricity) consumption [this month](period)"
  - "what have we burned through [today](period)"
  - "show me the [leccy](fuel=electricity) use"
  - "were we heavy on the [gas](fuel=gas) [last winter](period)"
  - "usage report for [November](period)"
  - "how many units of [electric](fuel=electricity) so far"
  near_misses:
  - "pay the gas bill"
  - "I've got no energy today"
  - "how much water did we use"
talk:
- "put a jumper on"
- "my mum's house was never like this"
- "bills bills bills"
- "tea anyone"
- "he's not back till six"
- "oh right"
- "I was only saying"
- "where are my slippers"
- "good grief"
- "that'll do"
