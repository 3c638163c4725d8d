tools:
- name: Oven_Preheat
  description: "Heat the oven to a temperature, in a cooking mode."
  also:
  - ["startOven", "Turns the oven on"]
  - ["bake_start", "Warm up the oven"]
  arguments:
    temp: {"type": "integer", "also": ["temperature", "degrees"]}
    function: {"type": "string", "enum": ["bake", "fan", "grill", "roast"], "also": ["mode", "program"]}
    minutes: {"type": "integer", "description": "Cooking time.", "also": ["duration", "cook_time"]}
  requests:
  - "preheat to [200](temp)"
  - "oven on"
  - "[convection](function=fan) at [180](temp) for [forty minutes](minutes)"
  - "get the [broiler](function=grill) going"
  - "packet says [425](temp) for [12 minutes](minutes) so do that with the oven"
  - "[roast](function=roast) for [an hour and a half](minutes) at [one sixty](temp)"
  - "oven to 350, wait, [375](temp)"
  - "I'm doing pizza, warm the oven up"
  - "[bake](function=bake) [three fifty](temp)"
  near_misses:
  - "what temperature do you roast a chicken at"
  - "don't preheat yet"
  - "mum always baked at 160"
- name: Oven_Off
  description: "Switch the oven off."
  also:
  - ["stopOven", "Ends cooking"]
  - ["bake_cancel", "Cancel the oven"]
  arguments: {}
  requests:
  - "oven off"
  - "cake's done, kill the oven"
  - "cancel the preheat"
  - "stop cooking"
  - "we're getting takeaway so you can turn the oven off"
  - "shut off the grill"
  - "I left the oven on, switch it off"
  - "could you power down the oven"
  near_misses:
  - "the milk's gone off"
  - "turn off the hob"
- name: Appliance_Status
  description: "State and time remaining of an appliance."
  also:
  - ["getApplianceState", "Whether a machine is running and for how long"]
  - ["device_progress", "Check on an appliance"]
  arguments:
    appliance: {"type": "string", "enum": ["oven", "dishwasher", "fridge", "coffee_maker", "microwave"], "required": true, "also": ["device", "machine"]}
  requests:
  - "is the [oven](appliance=oven) hot yet"
  - "how long left on the [dishes](appliance=dishwasher)"
  - "did I turn the [oven](appliance=oven) off"
  - "how cold is the [refrigerator](appliance=fridge)"
  - "is my [coffee](appliance=coffee_maker) ready"
  - "has the [dishwasher](appliance=dishwasher) been run"
  - "[microwave](appliance=microwave) done?"
  - "anything still running in the kitchen"
  - "check the oven, no the [fridge](appliance=fridge)"
  near_misses:
  - "is the tumble dryer finished"
  - "is the toaster plugged in"
- name: Dishwasher_Start
  description: "Run a dishwasher programme."
  also:
  - ["washDishes", "Starts a wash cycle"]
  - ["dw_run", "Clean the dishes"]
  arguments:
    program: {"type": "string", "enum": ["eco", "quick", "intensive", "glass"], "also": ["cycle", "mode"]}
    extra_dry: {"type": "boolean", "also": ["dry_plus"]}
    start_at: {"type": "string", "also": ["when", "delay_until"], "values": ["midnight", "2 am", "ten"]}
  requests:
  - "run the dishwasher"
  - "do the dishes on [eco](program=eco)"
  - "[fast](program=quick) wash we need plates"
  - "pans are filthy, [heavy](program=intensive) cycle with [extra drying](extra_dry=true)"
  - "dishwasher at [1 am](start_at)"
  - "[wine glasses](program=glass) programme, [skip the extra dry](extra_dry=false)"
  - "it's loaded, set it going"
  - "start the [energy saving](program=eco) cycle at [eleven tonight](start_at)"
  - "dishes on quick, no, [intensive](program=intensive)"
  near_misses:
  - "whose turn is it to empty the dishwasher"
  - "start the washing machine"
- name: Coffee_Brew
  description: "Make a drink with the coffee machine."
  also:
  - ["makeCoffee", "Brews a cup"]
  - ["barista_brew", "Bean-to-cup"]
  arguments:
    drink: {"type": "string", "enum": ["espresso", "americano", "latte", "cappuccino"], "also": ["beverage", "type"]}
    cups: {"type": "integer", "also": ["count", "quantity"]}
    strength: {"type": "string", "enum": ["mild", "normal", "strong"], "also": ["intensity"]}
  requests:
  - "[two](cups) [lattes](drink=latte)"
  - "I need caffeine"
  - "make me a [cappuccino](drink=cappuccino), [weak](strength=mild)"
  - "[espresso](drink=espresso) and make it [punchy](strength=strong)"
  - "there's [3](cups) of us wanting an [americano](drink=americano)"
  - "latte, actually [espresso](drink=espresso)"
  - "could I get a [regular strength](strength=normal) coffee"
  - "brew [four](cups) cups"
  near_misses:
  - "make me a hot chocolate"
  - "I've had three coffees already"
  - "order more beans"
- name: Microwave_Run
  description: "Run the microwave."
  also:
  - ["nuke", "Heats food in the microwave"]
  - ["mw_start", "Microwave for a time at a power"]
  arguments:
    seconds: {"type": "integer", "required": true, "also": ["duration", "time"]}
    watts: {"type": "integer", "also": ["power"]}
  requests:
  - "microwave [thirty seconds](seconds)"
  - "zap it for [2 minutes](seconds) at [600](watts)"
  - "[800](watts) watts, [90 seconds](seconds)"
  - "my tea's gone cold, give it [40 secs](seconds) in the microwave"
  - "start the microwave"
  - "nuke this for a minute, no, [three minutes](seconds)"
  - "reheat at [four hundred](watts) watts for [five minutes](seconds)"
  - "soup's in, microwave for [a minute and a half](seconds)"
  near_misses:
  - "can foil go in the microwave"
- name: Fridge_SetTemp
  description: "Set fridge and freezer temperatures."
  also:
  - ["setCooling", "How cold the compartments are"]
  - ["cold_setpoints", "Refrigerator thermostat"]
  arguments:
    fridge: {"type": "integer", "description": "Fridge compartment degrees.", "also": ["fridge_temp", "cooler"]}
    freezer: {"type": "integer", "description": "Freezer compartment degrees.", "also": ["freezer_temp"]}
  requests:
  - "fridge to [4](fridge)"
  - "freezer [minus eighteen](freezer)"
  - "[3](fridge) for the fridge and [-20](freezer) for the freezer"
  - "lettuce keeps freezing, put the fridge up to [five](fridge)"
  - "freezer at [0](freezer), refrigerator at [37](fridge)"
  - "change the fridge temperature"
  - "ice cream's soft so make the freezer [minus 22](freezer)"
  - "fridge on two, no [six](fridge), freezer's fine"
  near_misses:
  - "what can I make with what's in the fridge"
  - "can you freeze cheese"
- name: Hood_Set
  description: "Extractor hood fan and lamp."
  also:
  - ["rangeHood", "Controls the cooker hood"]
  - ["extractor", "Kitchen ventilation"]
  arguments:
    fan: {"type": "string", "enum": ["off", "low", "high"], "also": ["speed"]}
    light: {"type": "boolean", "also": ["lamp"]}
  requests:
  - "extractor on [full](fan=high)"
  - "it's getting really smoky, hood to [max](fan=high)"
  - "hood light [on](light=true)"
  - "fan [off](fan=off) but [keep the lamp](light=true)"
  - "[quiet](fan=low) setting on the hood"
  - "[turn off](light=false) the light over the stove"
  - "[stop](fan=off) that noisy extractor"
  - "vent on [low](fan=low), [no light](light=false)"
  near_misses:
  - "pop the hood of the car"
  - "the hood filter needs a clean"
talk:
- "smells amazing"
- "needs salt"
- "who ate the last yoghurt"
- "careful it's hot"
- "lay the table would you Jo"
- "mmm"
- "I got this recipe off Nan"
- "oops"
- "not again"
- "we eat too late"
