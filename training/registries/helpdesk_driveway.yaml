tools:
- name: tyre_pressure
  description: Reads the pressure in the car's tyres.
  also: [[getTirePsi, Current tire inflation], [tpms.read, Reports air in each wheel]]
  requests: [do any of my tyres need pumping up, front left looks a bit squishy is it ok, psi on all four, am i driving on a soft one, read me the tire pressures, car pulls to one side so check the air in the wheels, are the rears still at 34]
  near_misses: [how much is a set of winter tires, what's my blood pressure, who invented the inflatable tyre, book a tire rotation, how long do lentils take in a pressure cooker, where can i dump old tyres, talk me through fitting the spare wheel]
- name: fuel_level
  description: Tells how much fuel is in the tank.
  also: [[gas_gauge, Remaining gas and range], [Tank.Status, How full the car is]]
  requests: [am i running on fumes, will i make it to work and back without filling up, how much petrol have we got, did my son leave it on empty again, miles till i run dry, fuel check, is there over half a tank]
  near_misses: [what does diesel cost this week, how often should i clean a fish tank, what fuel do rockets burn, pay my gas bill, get someone to bring me a can of petrol, how much milk is left, is premium fuel worth it]
- name: book_oil_change
  description: Books an oil change at the garage.
  also: [[scheduleLube, Schedule an engine oil service], [oil_appt, Reserves a slot for new oil and filter]]
  arguments:
    day: {type: string, also: [date], values: [monday, tomorrow, next friday, the 9th, saturday morning, june 4]}
  requests: ["get the car in for fresh oil on [tuesday](day)", i'm overdue for a lube job so set one up, "can the garage do my oil [tomorrow](day)", book an oil change, "[friday](day) works for the drain and filter", the little oil can light is on so get me a slot, "need new 5w30 put in [next week](day)"]
  near_misses: [which oil is best for frying, cancel my oil change, book a haircut for thursday, how do i get oil off the driveway, change my password, what's a barrel of oil trading at, what grade of oil does a lawnmower take]
- name: find_parked_car
  description: Shows where the car was left.
  also: [[whereIsMyCar, Last parking position], [vehicle_locate, Locates the parked vehicle]]
  requests: [where did i leave the thing, i've walked round this lot three times and can't see my honda, which level am i parked on, lead me back to my ride, find the car, forgot what street we left it on, how far away did i park]
  near_misses: [find me a cheap used car, where did i leave my glasses, pay for another hour of parking, is the park open after dark, tips for parallel parking, appeal my parking ticket, what is my car worth]
- name: call_roadside
  description: Sends roadside help to a broken-down car.
  also: [[requestTow, Dispatch a tow truck], [breakdown_assist, Gets a patrol out to you]]
  requests: [i'm stuck on the hard shoulder with smoke coming out, engine died and won't restart send somebody, i need a tow, stranded with a flat and no jack, get the breakdown people, can someone come jump my battery, we slid in a ditch and need pulling out]
  near_misses: [call my sister, how much weight can a pickup tow, give me a breakdown of my spending, renew my roadside membership, are there roadside fruit stands nearby, my dishwasher broke down send a repairman, what do tow truck drivers earn]
- name: lock_car
  description: Locks the car doors remotely.
  also: [[secureVehicle, Lock the vehicle], [doors.lock, Engages central locking]]
  requests: [lock up the truck, my laptop's on the back seat so make sure nobody can get in, secure the car, i walked off without pressing the fob do it for me, central locking on, dodgy street so bolt the car doors, could you lock the van from here]
  near_misses: [my bike lock has rusted shut what frees it, lock my phone screen, how does a canal lock work, wash the car for me, what does a locksmith charge, order a spare key fob, fix the squeak in the car door]
- name: traffic_report
  description: Gives current traffic on a road.
  also: [[roadConditions, Live congestion], [jam_check, Reports delays on a route]]
  arguments:
    road: {type: string, also: [route], values: [m6, ring road, i-80, coast highway, route 9, north circular]}
  requests: ["is the [m4](road) moving", will i be sitting bumper to bumper if i go now, "any holdups on the [bypass](road)", how's traffic, "[i-35](road) backed up or clear", is rush hour over out there, "heard there's a pileup on the [turnpike](road) how bad is it"]
  near_misses: [how do i get more traffic to my blog, why are traffic lights red and green, report a pothole, when was the m25 built, pay my traffic fine, clear the paper jam, how do i become an air traffic controller]
- name: get_mileage
  description: Reads the odometer.
  also: [[odometer, Total distance on the car], [readMiles, How far the vehicle has gone in its life]]
  requests: [what's on the clock of the ford, have we hit 100k yet, insurance form wants my mileage, odometer reading, how far has this car gone since new, total kilometres on the van, tell me the miles on it so i can write the ad]
  near_misses: [how many air miles do i have, claim mileage for my work trip, how many miles is a marathon, read me a poem, what's good mileage for a used corolla, how can i tell if an odometer was tampered with, read the water meter]
- name: start_defrost
  description: Defrosts the windscreen.
  also: [[deiceGlass, Clears ice and mist from the windshield], [demist_on, Runs the screen heater]]
  requests: [can't see out the front it's all fogged, melt the ice off the car before i go out, demister on, i don't fancy scraping this morning, defrost the windshield, glass is steaming up, clear the frost so i can drive]
  near_misses: [defrost the chicken, what does a new windscreen cost, will there be frost tonight, shovel the snow off the drive, start the dishwasher, can a chipped windshield be repaired, how do i defrost a chest freezer]
- name: insurance_expiry
  description: Tells when the car insurance runs out.
  also: [[policyEndDate, End date of the motor policy], [cover_until, How long the car is insured]]
  requests: [am i still covered to drive, when's the car insurance up, how many months left on my auto policy, has my motor cover lapsed, renewal date for the car policy, will i be insured on the road through august, what day does the van's cover end]
  near_misses: [get me a cheaper insurance quote, when does this yogurt expire, add my daughter to the car policy, what does third party mean, file a claim for the dent, when does my passport run out, is pet insurance a waste of money]
- name: open_garage
  description: Opens the garage door.
  also: [[garageUp, Raise the garage door], [roller.open, Lifts the door of the garage]]
  requests: [i'm pulling in so let me through to park, garage up, raise the roller door, need to get the bikes out and the big door's down, open the garage please, lift the door so i can back out, let the courier into the garage]
  near_misses: [close the garage, any garage sales this weekend, open a savings account, tidy up the garage, what time does the repair garage open, who started uk garage music, what colour should i paint the garage door]
- name: explain_warning_light
  description: Explains a dashboard warning light.
  also: [[dashSymbolHelp, Meaning of a dash symbol], [telltale_lookup, Says what a car indicator means]]
  arguments:
    symbol: {type: string, also: [icon], values: [abs, red battery, orange engine, little spanner, epc, yellow triangle]}
  requests: ["what's the [horseshoe](symbol) thing on my dash", something just lit up by the speedo, "[abs](symbol) light means what", "there's a [red teapot](symbol) glowing behind the wheel", explain this warning light, "car is flashing a [coil](symbol) at me why", "should i worry about the [amber engine](symbol) symbol"]
  near_misses: [dim the dashboard lights, is there a flood warning, explain how light bends in water, what does the blinking light on my router mean, best way to clean a dashboard, replace my headlight bulb, what's the symbol for potassium]
talk: [long drive today, i miss my old volvo, right then, you're handy to have, my dad was a mechanic, nothing for now]
