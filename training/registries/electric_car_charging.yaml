tools:
- name: startCharging
  description: "Begins charging the vehicle right now if it is plugged in."
  also:
  - ["charge_start", "Start a charge"]
  - ["EV_BeginSession", "Let current flow to the battery"]
  arguments: {}
  requests:
  - "charge"
  - "start charging"
  - "ok it's plugged in, go ahead"
  - "juice her up"
  - "forget the schedule and charge it now"
  - "can you get the car charging"
  - "resume the charge pls"
  - "I need to leave soon so begin topping up the battery"
  near_misses:
  - "don't start charging yet"
  - "it started charging at midnight by itself"
  - "charge it to my credit card"
- name: stopCharging
  description: "Ends the charging session in progress."
  also:
  - ["charge_stop", "Stop a charge"]
  - ["EV_EndSession", "Cut the current to the battery"]
  arguments: {}
  requests:
  - "stop charging"
  - "that's enough charge"
  - "end the session I want to unplug"
  - "electricity is dear right now, halt the charge"
  - "quit charging the car"
  - "start, I mean stop the charging"
  - "would you cut the power to the car"
  - "abort charge"
  near_misses:
  - "why did it stop charging last night"
  - "whatever you do don't stop the charge"
- name: setChargeLimit
  description: "Sets the state of charge at which charging ends, and optionally the maximum current."
  also:
  - ["charge_cap", "Limit battery level and amps"]
  - ["EV_ConfigureLimits", "Ceiling for charging"]
  arguments:
    percent: {"type": "integer", "description": "State of charge to stop at.", "minimum": 50, "maximum": 100, "also": ["target_soc", "limit"]}
    amps: {"type": "integer", "description": "Maximum current.", "also": ["current", "max_current"]}
  requests:
  - "limit to [80](percent)"
  - "only charge up to [ninety](percent) percent"
  - "cap it at [16](amps) amps and [85](percent)%"
  - "the breaker keeps tripping so draw no more than [ten](amps) amps"
  - "road trip tomorrow, raise the limit to [100](percent)"
  - "[seventy](percent) percent max, at [thirty two](amps) amps"
  - "change my charge limit from 90 to [60](percent)"
  - "limit 75, er, [95](percent)"
  - "I want to alter the charging limit"
  near_misses:
  - "is it bad to charge to 100 every day"
  - "the dealer told me to limit it to eighty"
  - "what's the speed limit"
- name: getBatteryStatus
  description: "Returns battery level, remaining range and whether the car is charging."
  also:
  - ["battery_state", "Charge and range"]
  - ["EV_Status", "Look up how full the car is"]
  arguments: {}
  requests:
  - "battery"
  - "is it charging"
  - "did the car finish charging"
  - "what percent am I at"
  - "how far can we go on what's left"
  - "am I about to run flat"
  - "just wondering whether it's full yet"
  near_misses:
  - "how's my phone battery"
  - "we had 3 percent left when we got home lol"
- name: scheduleCharge
  description: "Plans charging for later."
  also:
  - ["charge_timer", "Set a charging window"]
  - ["EV_PlanSession", "Delayed charging with start and end times"]
  arguments:
    startTime: {"type": "string", "description": "When to begin.", "also": ["from", "begin_at"], "values": ["midnight", "1 am", "half past ten", "23:30"]}
    endTime: {"type": "string", "description": "When to finish.", "also": ["until", "ready_by"], "values": ["6 am", "seven thirty", "05:00"]}
    repeatDaily: {"type": "boolean", "description": "Every day rather than once.", "also": ["recurring", "daily"]}
  requests:
  - "charge from [11 pm](startTime) to [5 am](endTime)"
  - "start charging at [midnight](startTime)"
  - "have it charged by [seven tomorrow](endTime)"
  - "[every night](repeatDaily=true) charge between [half past twelve](startTime) and [four thirty](endTime)"
  - "set up a charging schedule"
  - "finish by [6](endTime), begin at [2](startTime), [just this once](repeatDaily=false)"
  - "cheap rate kicks in later so hold the charge till [1am](startTime)"
  - "start the charge at ten, no, [eleven](startTime), [daily](repeatDaily=true)"
  near_misses:
  - "what time is the charge scheduled for"
  - "schedule a tyre change for Monday"
- name: findChargers
  description: "Searches for public charging stations."
  also:
  - ["station_search", "Find a place to plug in"]
  - ["EV_LocatePoints", "Charge points near a place"]
  arguments:
    near: {"type": "string", "description": "Place to search around.", "also": ["location", "area"], "values": ["Leeds", "the airport", "exit 14", "downtown Tucson"]}
    connector: {"type": "string", "enum": ["CCS", "CHAdeMO", "Type2", "NACS"], "also": ["plug", "socket_type"]}
    minKw: {"type": "integer", "description": "Least power in kilowatts.", "also": ["power", "min_power"]}
    availableOnly: {"type": "boolean", "description": "Only unoccupied stations.", "also": ["vacant_only", "unoccupied"]}
  requests:
  - "find a charger"
  - "where can I plug in around [Bakersfield](near)"
  - "[CCS](connector=CCS) chargers, at least [150](minKw) kilowatts"
  - "any [vacant](availableOnly=true) charge points by [the train station](near)"
  - "I need somewhere to charge"
  - "[type two](connector=Type2) near [Ikea](near) that's [not in use](availableOnly=true)"
  - "show [50](minKw) kW [chademo](connector=CHAdeMO) stations in [Ghent](near)"
  - "chargers in Bath, sorry, [Bristol](near), [busy ones too](availableOnly=false)"
  near_misses:
  - "find a petrol station"
  - "has anyone seen my laptop charger"
- name: chargePort
  description: "Opens or closes the charge port door."
  also:
  - ["charge_flap", "Move the flap over the socket"]
  - ["EV_PortDoor", "Charging inlet cover"]
  arguments:
    open: {"type": "boolean", "required": true, "also": ["is_open", "state"]}
  requests:
  - "[pop](open=true) the charge port"
  - "[close](open=false) the flap"
  - "[open](open=true) the little door so I can plug in"
  - "charge door [shut](open=false)"
  - "I left the port hanging open, [close](open=false) it"
  - "can you [open up](open=true) the charging socket"
  - "port [open](open=true)"
  - "cable's out, [cover](open=false) the inlet again"
  near_misses:
  - "which side is the charge port on"
  - "open the garage door"
talk:
- "electric is so quiet"
- "Dave's got one of these"
- "I'll grab a coffee while we wait"
- "right then"
- "prices have gone mad"
- "no I was talking to her"
- "it's raining again"
- "you coming or what"
- "well that was quick"
- "good morning"
