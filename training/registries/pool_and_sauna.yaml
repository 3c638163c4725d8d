tools:
- name: set_water_temp
  description: "Sets the temperature to which the pool or the hot tub is heated. Does not affect the sauna."
  also:
  - ["heatWater", "Pool and spa thermostat"]
  - ["Heater_Setpoint", "Water heat"]
  arguments:
    body: {"type": "string", "enum": ["pool", "spa"], "also": ["target", "vessel"]}
    degrees: {"type": "number", "required": true, "also": ["temp", "temperature"]}
  requests:
  - "[hot tub](body=spa) to [102](degrees)"
  - "heat the [pool](body=pool) to [twenty eight](degrees)"
  - "water at [30](degrees)"
  - "warm up the [jacuzzi](body=spa)"
  - "kids say the [pool](body=pool)'s too cold, make it [84](degrees)"
  - "[spa](body=spa) 40, no [38.5](degrees)"
  - "drop the [tub](body=spa) from 104 to [99](degrees)"
  - "not the spa, the [swimming pool](body=pool), [27](degrees) degrees"
  near_misses:
  - "heat the bath to 38"
  - "the hotel pool was like 90 degrees"
- name: get_water_readings
  description: "Returns the latest measurements of the water."
  also:
  - ["testWater", "Temperature and chemistry"]
  - ["Probe_Read", "Water sensors"]
  arguments:
    readings: {"type": "array", "items": {"type": "string", "enum": ["temperature", "ph", "chlorine", "salt"]}, "also": ["metrics", "values"]}
    body: {"type": "string", "enum": ["pool", "spa"], "also": ["target", "vessel"]}
  requests:
  - "how [warm](readings=temperature) is the [pool](body=pool)"
  - "[pH](readings=ph) and [chlorine](readings=chlorine)"
  - "test the water"
  - "is the [hot tub](body=spa) [up to heat](readings=temperature) yet"
  - "eyes are stinging, what's the [chlorine](readings=chlorine) at"
  - "[salinity](readings=salt) check"
  - "all the numbers for the [spa](body=spa)"
  - "is the water too [acidic](readings=ph)"
  near_misses:
  - "what should pool pH be"
  - "buy more chlorine"
- name: jets
  description: "Runs or stops the massage jets of the hot tub."
  also:
  - ["setBubbles", "Spa jets"]
  - ["Jet_Pump", "Whirlpool"]
  arguments:
    power: {"type": "string", "enum": ["off", "gentle", "strong"], "required": true, "also": ["level", "speed"]}
    minutes: {"type": "integer", "also": ["duration"]}
  requests:
  - "jets on [full](power=strong)"
  - "[soft](power=gentle) bubbles for [ten minutes](minutes)"
  - "[stop](power=off) the jets I can't hear you"
  - "bubbles"
  - "my back's in knots, [pummel](power=strong) it"
  - "run the jets [20 minutes](minutes)"
  - "jets high, no [low](power=gentle)"
  - "[no more](power=off) bubbles"
  near_misses:
  - "did the Jets win"
  - "I've got jet lag"
- name: pool_cover
  description: "Opens or closes the automatic safety cover."
  also:
  - ["moveCover", "Cover or uncover the pool"]
  - ["Cover_Motor", "Roll the cover"]
  arguments:
    covered: {"type": "boolean", "description": "True closes the cover.", "required": true, "also": ["closed"]}
  requests:
  - "[cover](covered=true) the pool"
  - "[open](covered=false) the cover"
  - "everyone's out, [close](covered=true) it up"
  - "[roll back](covered=false) the cover we're going swimming"
  - "leaves are blowing into the pool[](covered=true)"
  - "[uncover](covered=false) it"
  - "take the cover off, no, [put it on](covered=true)"
  - "cover [off](covered=false) please"
  near_misses:
  - "is the cover on"
  - "do not close the cover, Ben's in there"
  - "does insurance cover the pool"
- name: filter_schedule
  description: "Sets the daily hours of the filter pump."
  also:
  - ["setPumpTimes", "When filtration runs"]
  - ["Pump_Program", "Circulation timetable"]
  arguments:
    start: {"type": "string", "also": ["from", "on_time"], "values": ["8 am", "six", "22:00"]}
    stop: {"type": "string", "also": ["to", "off_time"], "values": ["4 pm", "noon", "midnight"]}
    rpm: {"type": "integer", "also": ["speed"]}
  requests:
  - "filter from [8](start) to [4](stop)"
  - "run the pump [10 pm](start) till [6 am](stop) at [1800](rpm) rpm"
  - "have filtration finish at [noon](stop)"
  - "change the pump schedule"
  - "pump's waking the neighbours, start it at [nine](start) instead of six"
  - "pump speed [2400](rpm)"
  - "off at [five](stop), on at [eleven](start) for the filter"
  - "begin filtering at 7, no [7:30](start)"
  near_misses:
  - "when does the pump run"
  - "the pump was rattling all night"
- name: sauna_on
  description: "Heats the sauna."
  also:
  - ["startSauna", "Switch on the sauna stove"]
  - ["Sauna_Heat", "Begin a sauna session"]
  arguments:
    degrees: {"type": "integer", "also": ["temp", "temperature"]}
    ready_at: {"type": "string", "description": "When it should be hot.", "also": ["time", "by"], "values": ["six", "7:30 pm", "eight tonight"]}
    steam: {"type": "boolean", "also": ["humid"]}
  requests:
  - "sauna on"
  - "heat the sauna to [85](degrees)"
  - "have the sauna ready by [seven](ready_at)"
  - "[dry](steam=false) sauna, [ninety](degrees), for [8 pm](ready_at)"
  - "I could really do with a sauna, get it going"
  - "sauna [with steam](steam=true) at [60](degrees)"
  - "sauna 100, no that's mad, [80](degrees)"
  - "home at [6:15](ready_at) and I want the sauna hot then"
  near_misses:
  - "are saunas good for you"
  - "is the sauna on"
  - "the office was a sauna today"
- name: sauna_off
  description: "Switches the sauna stove off."
  also:
  - ["stopSauna", "End the sauna session"]
  - ["Sauna_Cool", "Stove off"]
  arguments: {}
  requests:
  - "sauna off"
  - "we're done in the sauna"
  - "shut the stove down"
  - "cancel tonight's sauna"
  - "let the sauna cool"
  - "too hot for me, stop heating the sauna"
  - "could you kill the sauna heater"
  - "end session"
  near_misses:
  - "did I turn the sauna off"
  - "leave the sauna on for Pekka"
- name: dose_chemical
  description: "Adds a chemical through the dosing pump."
  also:
  - ["addChemical", "Treat the water"]
  - ["Doser_Run", "Dispense"]
  arguments:
    chemical: {"type": "string", "enum": ["chlorine", "acid", "algaecide"], "required": true, "also": ["product"]}
    ml: {"type": "integer", "also": ["amount", "millilitres"]}
  requests:
  - "add [chlorine](chemical=chlorine)"
  - "[200](ml) ml of [acid](chemical=acid)"
  - "water's going green, put in some [algae killer](chemical=algaecide)"
  - "dose [five hundred](ml) mils [sanitiser](chemical=chlorine)"
  - "pH is 8 so add [150](ml) of the [pH minus](chemical=acid)"
  - "treat the water"
  - "acid, no [chlorine](chemical=chlorine), [300](ml) millilitres"
  - "pump in [fifty](ml) ml [algaecide](chemical=algaecide)"
  near_misses:
  - "add baking soda"
  - "the pool guy added acid on Monday"
talk:
- "no running"
- "cannonball"
- "who's got my towel"
- "this is the life"
- "I'm going all wrinkly"
- "Marco"
- "another drink?"
- "sunscreen's by the chair"
- "ahh"
- "they left around ten"
