tools:
- name: Appliance.registerDevice
  description: "Links a new appliance to the user's account given its serial number and assigns it a nickname."
  also: [[pair_appliance, "Adds a device"], [onboardProduct, "Connects a newly bought machine"]]
  arguments:
    serialNumber: {type: string, required: true, description: "The serial number on the rating plate, e.g. 'SN-48A1-220'.", also: [serial], values: [SN-7731-004, "90418822", WX55K1, 4C-19-AE, dw2030x77, "A0098-B"]}
    nickname: {type: string, description: "A friendly name shown in the app.", also: [label], values: ["Big Fridge", "upstairs dryer", Bubbles, "Oven 2", "Mum and Dad's AC", "garage freezer"]}
  requests:
  - "Please register serial [RF-2209-81](serialNumber) and call it '[Snack Vault](nickname)'."
  - "My new washer came today. The plate says \"[77120945](serialNumber)\"."
  - "I'd like to add an appliance."
  - "pair [KX9-004](serialNumber)"
  - "Under the name [Loft Heater](nickname), could you link unit [H3B7710](serialNumber)?"
  - "Connect a new machine as \"[Sudsy](nickname)\"."
  - "I paid 600 for it, so let's get [SN-0042-Z](serialNumber) on my account."
  near_misses: ["Where do I find the serial number?", "Remove my old dryer from the app."]
- name: Appliance.getStatus
  description: "Retrieves the operating state, remaining time and settings of an appliance given its identifier."
  also: [[device_state, "Shows what a device is doing"], [pollMachine, "Reports whether a machine is running"]]
  arguments:
    deviceId: &d {type: string, required: true, description: "Unique identifier of the appliance as shown in the app, e.g. 'dev-0a41'.", also: [appliance_id], values: ["4471", dev-91c2, unit_07, "A3F8", home-12, "208815"]}
    refresh: {type: boolean, default: false, description: "Ask the device itself instead of using the cached state.", also: [live]}
  requests:
  - "Is the appliance with ID [3308](deviceId) still running?"
  - "I left home at 8. How long has '[dev-55e](deviceId)' got to go?"
  - "status [unit_3](deviceId), [not cached](refresh=true)"
  - "Is my oven on?"
  - "Could you get a [fresh reading](refresh=true) from \"[B77C](deviceId)\"?"
  - "What temperature is device [61042](deviceId) set to?"
  - "The [last known state](refresh=false) of [home-4](deviceId) will do."
  near_misses: ["How long do dishwashers usually last?", "It's been running like a dream."]
- name: AirConditioner.setOperation
  description: "Sets the mode, target temperature and fan speed of an air conditioner; omitted settings are left as they are."
  also: [[control_ac, "Adjusts the air conditioning"], [climateUnitUpdate, "Changes how a room is cooled or warmed"]]
  arguments:
    deviceId: *d
    mode: {type: string, enum: [cool, heat, dry, fan], description: "The job mode.", also: [job_mode]}
    targetTemperature: {type: number, description: "Desired temperature in degrees Celsius, from 16 to 30.", also: [setpoint]}
    fanLevel: {type: integer, description: "Fan speed from 1 (quiet) to 5 (strong).", also: [wind_strength]}
  requests:
  - "Set air conditioner '[ac-204](deviceId)' to [cool](mode) at [22.5](targetTemperature) degrees."
  - "It's 31 in the study. Could you aim for [24](targetTemperature) with the blower on [4](fanLevel)?"
  - "The air feels clammy, please [dehumidify](mode=dry)."
  - "speed [2](fanLevel) temp [20](targetTemperature) id [7719](deviceId)"
  - "I want to adjust the AC."
  - "Have the unit with ID [5026](deviceId) [warm the room](mode=heat)."
  - "Would you drop the aircon's speed to [1](fanLevel) while I'm on a call?"
  near_misses: ["Is dry mode cheaper to run?", "Leave the AC as it is."]
- name: Washer.startCycle
  description: "Starts a wash on the given machine with a programme, water temperature and spin speed."
  also: [[run_laundry, "Starts the washing machine"], [beginWash, "Washes a load of clothes"]]
  arguments:
    deviceId: *d
    programme: {type: string, enum: [cotton, wool, quick, delicate], description: "The wash programme. Default is cotton.", also: [course]}
    waterTemp: {type: integer, description: "Water temperature in degrees Celsius.", also: [degrees]}
    spinRpm: {type: integer, default: 1200, description: "Spin speed in revolutions per minute.", also: [spin]}
    delayHours: {type: number, default: 0, description: "Hours to wait before starting.", also: [delay]}
  requests:
  - "Start washer [wm-18](deviceId) on [wool](programme) at [30](waterTemp) degrees and [600](spinRpm) rpm."
  - "Power is cheaper later. Please begin the laundry in [3.5](delayHours) hours."
  - "[1400](spinRpm) spin, [60](waterTemp)C, machine '[9904](deviceId)'"
  - "Could you put a wash on?"
  - "I have 2 silk shirts in there, so run a [gentle](programme=delicate) cycle."
  - "After [2](delayHours) hours, do a [40](waterTemp) degree [express](programme=quick) load in \"[unit_11](deviceId)\"."
  - "Get the washer with ID [1276](deviceId) going."
  near_misses: ["How do I get a wine stain out?", "Order more detergent."]
- name: Appliance.stop
  description: "Interrupts whatever an appliance is doing, either pausing it or cancelling the programme."
  also: [[halt_device, "Stops a device"], [interruptCycle, "Breaks off a running programme"]]
  arguments:
    deviceId: *d
    action: {type: string, enum: [pause, cancel], description: "Pause keeps the progress, cancel discards it.", also: [how]}
  requests:
  - "Please [pause](action) device '[wm-3](deviceId)', I dropped a sock."
  - "Wrong programme! [Abort](action=cancel) the cycle on [8842](deviceId)."
  - "stop [dev-70b](deviceId)"
  - "Could you make the machine stop?"
  - "[Hold](action=pause) \"[unit_9](deviceId)\" for 5 minutes or so."
  - "The one with ID [3091](deviceId) is banging, shut it down."
  - "I'd like to [scrap the run altogether](action=cancel)."
  near_misses: ["Why did it stop by itself?", "Don't interrupt the dishwasher."]
- name: Refrigerator.setTemperatures
  description: "Sets the target temperatures of the fridge and freezer compartments independently."
  also: [[adjust_fridge, "Changes fridge temperatures"], [coldStorageSet, "Controls how cold food is kept"]]
  arguments:
    fridgeC: {type: number, description: "Fridge target in Celsius, from 1 to 7.", also: [fridge_temp]}
    freezerC: {type: number, description: "Freezer target in Celsius, from -24 to -14.", also: [freezer_temp]}
    expressFreeze: {type: boolean, description: "Run the compressor at full power for 24 hours.", also: [boost]}
  requests:
  - "Set the fridge to [3](fridgeC) and the freezer to [-19](freezerC), please."
  - "The ice cream is soft. Could we go to [-22](freezerC)?"
  - "freezer [-17](freezerC) fridge [4.5](fridgeC)"
  - "I just bought 8 kilos of meat, so [turn on fast freeze](expressFreeze=true)."
  - "I need to change how cold the refrigerator is."
  - "My lettuce keeps icing up at 2. Make the fridge [5](fridgeC)."
  - "[End the boost](expressFreeze=false) and hold the frozen side at [-18](freezerC)."
  near_misses: ["How long does chicken keep frozen?", "What's in my fridge?"]
- name: Oven.preheat
  description: "Heats the oven to a temperature in the chosen mode and switches it off after an optional time."
  also: [[start_oven, "Turns the oven on"], [cavityHeat, "Gets the cooker ready for baking"]]
  arguments:
    temperature: {type: integer, required: true, description: "Target temperature as a whole number, e.g. 180.", also: [degrees]}
    unit: {type: string, enum: [celsius, fahrenheit], description: "Temperature scale. Default is celsius.", also: [scale]}
    minutes: {type: integer, description: "Cooking time in minutes.", also: [cook_time]}
    convection: {type: boolean, description: "Whether to use the fan.", also: [fan]}
  requests:
  - "Could you bring the oven up to [425](temperature) [F](unit=fahrenheit) for me?"
  - "The recipe serves 6 and wants [35](minutes) minutes at [190](temperature), [fan assisted](convection=true)."
  - "[220](temperature) [celsius](unit) [12](minutes) min"
  - "Please warm the oven."
  - "I'm making meringues. Use [110](temperature) [without the fan](convection=false)."
  - "Bake for [fifty](minutes) minutes."
  - "I'll be home soon with a pizza, so have it at [250](temperature) degrees."
  near_misses: ["What temperature is best for bread?", "Run the oven's self-clean."]
- name: Firmware.update
  description: "Installs a firmware version on an appliance immediately or at a scheduled time."
  also: [[upgrade_software, "Updates a device"], [otaPush, "Sends new software to a machine"]]
  arguments:
    deviceId: *d
    version: {type: string, description: "Version in the form MAJOR.MINOR.PATCH. The newest by default.", also: [build], values: ["3.2.1", v5.0, "1.18.4", "2031.1", "4.0.0-beta2", "7.7"]}
    at: &t {type: string, description: "When to do it, as an ISO 8601 time or in words.", also: [when], values: ["tonight at 2", "2031-02-10T03:00", "Saturday morning", "tomorrow", "March 4 at 10 am", "next Monday"]}
  requests:
  - "Update '[dev-2f9](deviceId)' to firmware [2.6.0](version)."
  - "It's on 1.4 now. Please install [1.5.2](version) [tomorrow at 3 am](at)."
  - "Can you update my fridge's software?"
  - "ota [6650](deviceId) [Sunday night](at)"
  - "Put the latest build on the device with ID [1903](deviceId)."
  - "At [2031-05-01T01:30](at), flash \"[v8.1](version)\" onto [unit_22](deviceId)."
  - "Support told me I need version [3.0.7](version)."
  near_misses: ["What's new in the latest firmware?", "The last update broke the display."]
- name: Support.searchHelp
  description: "Searches the manufacturer's troubleshooting articles given a symptom or an error code."
  also: [[troubleshoot, "Finds help articles"], [kbLookup, "Explains an appliance fault"]]
  arguments:
    query: &q {type: string, required: true, description: "The symptom in the user's words, or the code on the display.", also: [problem], values: ["water pooling under the door", E24, "drum will not spin", "ice maker clicks all night", "smell of burning plastic", "display keeps flashing"]}
    model: {type: string, description: "Model number, e.g. 'WD-900X'.", also: [model_number], values: [RF28K, DW-450, "Aero 12", OV7700S, tx-3, "CoolMax 500"]}
  requests:
  - "Search the help pages for '[door stays locked after the cycle ends](query)'."
  - "My [WF-610](model) shows [F08](query). What does that mean?"
  - "Is there an article about [glasses coming out cloudy and gritty](query)?"
  - "I need some troubleshooting help."
  - "[frost on back wall](query) [FZ220](model)"
  - "Could you find guides for model \"[Breeze 9K](model)\"?"
  - "It's only 2 years old, please look up [loud humming when the compressor starts](query)."
  near_misses: ["Which brand is most reliable?", "Post me a printed manual."]
- name: Support.bookTechnician
  description: "Books a repair visit in the given city for a described fault."
  also: [[schedule_repair, "Books a repair"], [dispatchEngineer, "Sends someone to fix a machine"]]
  arguments:
    fault: *q
    city: {type: string, required: true, description: "City of the visit as 'City, State' or 'City, Country'.", also: [location], values: ["Mesa, AZ", "Incheon, South Korea", "Toledo, OH", "Lille, France", "Grand Rapids, MI", "Recife, Brazil"]}
    preferredTime: *t
    underWarranty: {type: boolean, description: "Whether the appliance is still covered.", also: [covered]}
  requests:
  - "Please send a technician to [Lansing, MI](city) on [Friday afternoon](preferredTime)."
  - "I need a repair visit for '[dryer gives no heat](fault)'. It's [still under warranty](underWarranty=true)."
  - "Can someone come and fix it?"
  - "engineer [Cork, Ireland](city) [leaking hose](fault) [tomorrow](preferredTime)"
  - "We're in \"[Santa Rosa, CA](city)\" and the [cover has expired](underWarranty=false), but book a visit anyway."
  - "After 3 resets I give up. Get a repairman out for the [control panel that stays dark](fault)."
  - "Would [2031-04-07 at 9](preferredTime) work for a service call?"
  near_misses: ["The technician was very polite.", "Cancel Friday's repair."]
talk: ["The house is finally quiet.", "We renovated last spring.", "That's better, thanks.", "I miss simple knobs.", "Guests arrive at seven.", "okey doke"]
