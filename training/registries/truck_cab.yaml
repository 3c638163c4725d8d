tools:
- name: duty_status
  description: "Change the driver's status in the electronic log."
  also:
  - ["setHosStatus", "Hours-of-service entry"]
  - ["eld_update", "Logbook duty change"]
  arguments:
    status: {"type": "string", "enum": ["driving", "on_duty", "off_duty", "sleeper"], "required": true, "also": ["state"]}
    remark: {"type": "string", "also": ["note", "comment"], "values": ["fuel stop", "waiting at dock", "lunch"]}
  requests:
  - "[off duty](status=off_duty)"
  - "put me in the [bunk](status=sleeper)"
  - "[rolling](status=driving) again, log it"
  - "[on duty](status=on_duty), remark [pre-trip](remark)"
  - "I'm [done for the day](status=off_duty)"
  - "switch from driving to [on duty](status=on_duty) and note [unloading at Kroger](remark)"
  - "off duty, no, [sleeper berth](status=sleeper)"
  - "change my status"
  near_misses:
  - "dispatch said to go off duty at six"
  - "is there duty on that"
- name: hours_left
  description: "Remaining legal driving time."
  also:
  - ["getHosClock", "Time until a break is due"]
  - ["eld_clock", "Available hours"]
  arguments:
    clock: {"type": "string", "enum": ["break", "daily", "weekly"], "also": ["limit"]}
  requests:
  - "how many hours I got"
  - "when's my [break](clock=break) due"
  - "what's left on my [week](clock=weekly)"
  - "can I keep driving"
  - "time left [today](clock=daily)"
  - "am I close to a violation"
  - "check my clock"
  - "how long till I have to take my [thirty](clock=break)"
  near_misses:
  - "what are the warehouse's hours"
  - "I ran out of hours in Ohio"
- name: reefer_set
  description: "Trailer refrigeration."
  also:
  - ["setTrailerTemp", "Cooling unit setpoint"]
  - ["tru_config", "Fridge trailer"]
  arguments:
    temp: {"type": "integer", "also": ["setpoint", "degrees"]}
    compartment: {"type": "integer", "description": "Compartment number.", "also": ["zone"]}
    continuous: {"type": "boolean", "description": "Run constantly, not start-stop.", "also": ["constant"]}
  requests:
  - "reefer to [34](temp)"
  - "zone [2](compartment) at [minus ten](temp)"
  - "load's lettuce, [36](temp) degrees [continuous](continuous=true)"
  - "put the reefer on [start stop](continuous=false)"
  - "[zero](temp) in compartment [one](compartment)"
  - "trailer temp 40, no [38](temp)"
  - "adjust the reefer"
  - "bill says [28](temp) so set the trailer to that"
  near_misses:
  - "what's the reefer reading"
  - "make the cab warmer"
- name: message_dispatch
  description: "Send a message to the dispatcher."
  also:
  - ["textOffice", "Write to fleet operations"]
  - ["ops_note", "Contact dispatch"]
  arguments:
    body: {"type": "string", "required": true, "also": ["text", "message"], "values": ["I'm loaded", "stuck at the gate", "need a PO number"]}
    urgent: {"type": "boolean", "also": ["priority"]}
  requests:
  - "tell dispatch [I'm running an hour late](body)"
  - "message the office that [the receiver is closed](body)"
  - "[urgent](urgent=true) to dispatch, [blew a tire on I-80](body)"
  - "ask dispatch [where do I go next](body)"
  - "message dispatch"
  - "[empty and ready](body), send that to the office"
  - "let dispatch know [I need Friday off](body), [no rush](urgent=false)"
  - "text dispatch [don't book me anything tonight](body)"
  near_misses:
  - "any messages from dispatch"
  - "I already told dispatch"
- name: log_fuel
  description: "Record a fuel purchase."
  also:
  - ["addFillUp", "Fuel receipt"]
  - ["fuel_entry", "Log diesel bought"]
  arguments:
    gallons: {"type": "number", "also": ["volume", "quantity"]}
    cost: {"type": "number", "description": "Total paid.", "also": ["total", "price"]}
    odometer: {"type": "integer", "also": ["mileage"]}
  requests:
  - "log [120](gallons) gallons"
  - "filled up, [95.5](gallons) gallons for [380](cost) dollars"
  - "fuel entry, odometer [412300](odometer), [eighty](gallons) gallons"
  - "just paid [450](cost) for diesel, record it"
  - "add a fill-up"
  - "[610](cost) bucks [150](gallons) gal at [88000](odometer) miles"
  - "put down 100, no [110](gallons) gallons"
  - "I fuelled, log it"
  near_misses:
  - "how much did I spend on fuel"
  - "diesel was 3.89 back there"
- name: find_stop
  description: "Find truck stops ahead."
  also:
  - ["searchTruckStops", "Rest areas with facilities"]
  - ["poi_truck", "Somewhere to pull in"]
  arguments:
    amenities: {"type": "array", "items": {"type": "string", "enum": ["parking", "showers", "scales", "food", "repair"]}, "also": ["facilities", "needs"]}
    within_miles: {"type": "integer", "also": ["radius", "range"]}
  requests:
  - "next truck stop"
  - "somewhere with [showers](amenities=showers) and [a meal](amenities=food)"
  - "I need to [weigh](amenities=scales) this load within [20](within_miles) miles"
  - "where can I [park](amenities=parking) tonight"
  - "stop with a [mechanic](amenities=repair) in the next [fifty](within_miles) miles"
  - "don't care about showers, just [parking](amenities=parking)"
  - "I'm [starving](amenities=food), find a stop"
  - "any stops in 10, make it [30](within_miles) miles"
  near_misses:
  - "that stop had filthy showers"
  - "stop the truck"
- name: report_defect
  description: "Add a fault to the vehicle inspection report."
  also:
  - ["addDvirItem", "Inspection defect"]
  - ["fault_log", "Write up a problem"]
  arguments:
    part: {"type": "string", "required": true, "also": ["component", "item"], "values": ["left headlight", "air line", "wiper"]}
    unit: {"type": "string", "enum": ["tractor", "trailer"], "also": ["on_unit"]}
    safe_to_drive: {"type": "boolean", "also": ["roadworthy"]}
  requests:
  - "write up the [mud flap](part)"
  - "[brake light](part) is out on the [trailer](unit=trailer), log it"
  - "defect, [windshield](part), [still ok to drive](safe_to_drive=true)"
  - "report the [steer tire](part) on the [tractor](unit=tractor), [I can't run like this](safe_to_drive=false)"
  - "add a defect"
  - "note a fault with the [landing gear](part)"
  - "put the horn, no the [fuel cap](part), on the inspection"
  - "[cab](unit=tractor) [door latch](part) is busted, report it"
  near_misses:
  - "did they fix the mud flap"
  - "no point writing up the wiper"
- name: bunk_heater
  description: "Heat the sleeper while parked."
  also:
  - ["setAuxHeat", "Night heater"]
  - ["sleeper_warm", "Cab heater without idling"]
  arguments:
    temp: {"type": "integer", "also": ["degrees"]}
    hours: {"type": "number", "also": ["duration"]}
  requests:
  - "bunk heater on"
  - "sleeper to [68](temp)"
  - "keep the bunk warm for [eight hours](hours)"
  - "it's gonna be a cold night back here"
  - "[10 hours](hours) at [sixty five](temp) on the night heater"
  - "bunk 70, no [66](temp)"
  - "warm up the sleeper"
  - "run the aux heat [2 hours](hours)"
  near_misses:
  - "is the bunk heater on"
  - "my last rig had no heater"
talk:
- "ten four"
- "long way to Amarillo"
- "four wheelers man"
- "miss you too hon"
- "coffee's terrible"
- "twenty years I been doing this"
- "yup"
- "look at that line"
- "howdy"
- "same old same old"
