tools:
- name: mobilise
  description: Send appliances to an incident.
  also: [[dispatchEngines, "Turn out crews"], [send_units, "Respond to an emergency"]]
  arguments:
    address: {type: string, values: [5 Dock Road, the paper mill]}
    incident: {type: string, enum: [fire, collision, flood, rescue]}
    pumps: {type: integer, description: "Number of engines."}
    aerial: {type: boolean, description: "Include the ladder platform."}
  requests: ["[two](pumps) pumps to [81 Cable Street](address), [kitchen alight](incident=fire)", "[three car pile up](incident=collision) on [the bypass](address)", "caller's on the ninth floor of [Regent Tower](address), send [four](pumps) engines [and the ladder](aerial=true)", "[cellar's filling with water](incident=flood) at [the Crown](address)", "turn out one, no [three](pumps) trucks, [no platform](aerial=false)", "get a crew to [Weir Lane](address)"]
  near_misses: ["we went to Cable Street last night", "how many engines does the county have"]
- name: set_availability
  description: Book an appliance on or off the run.
  also: [[unitStatus, "Mark a vehicle available"], [book_status, "In or out of service"]]
  arguments:
    callsign: {type: string, values: [Engine 4, R12]}
    available: {type: boolean, required: true}
    why: {type: string, values: [training, a pump fault]}
  requests: ["[Echo 21](callsign) is [back on the run](available=true)", "take [Ladder 3](callsign) [off](available=false) for [a flat tyre](why)", "show us [ready](available=true)", "[P2](callsign) [can't respond](available=false), [short of crew](why)", "mark 14, no, [41](callsign) [unavailable](available=false)", "we've restowed six lengths, book [Tanker 1](callsign) [available](available=true)"]
  near_misses: ["is Echo 21 on the run", "Ladder 3 was off all last week"]
- name: ba_entry
  description: Log a wearer going in with breathing apparatus.
  also: [[entryControl, "Air set tally"], [scba_log, "Firefighter committed"]]
  arguments:
    wearer: {type: string, values: [Nash, Okeke]}
    cylinder_bar: {type: integer}
    set_no: {type: integer}
    time_in: {type: string, values: ["14:05", ten past three]}
  requests: ["[Harris](wearer) going in, [290](cylinder_bar) bar, set [six](set_no)", "set [12](set_no), in at [21:40](time_in), [three hundred](cylinder_bar) on the gauge", "put [Lund](wearer) on the entry board", "Cole's staying out, [Ferris](wearer) is committed with [270](cylinder_bar)", "tally for [Diaz](wearer), set four, no [five](set_no)", "[Webb](wearer) went under air at [quarter to two](time_in), log it"]
  near_misses: ["how much air has Harris got left", "refill the cylinders"]
- name: find_hydrant
  also: [[nearestWater, "Closest hydrants"], [water_supply, "Where to connect"]]
  arguments:
    near: {type: string, values: [Abbey Street, the school]}
    within_m: {type: integer}
    min_flow_lpm: {type: integer}
  requests: ["nearest hydrant to [Foundry Lane](near)", "tank's nearly dry, where's water", "any giving [1500](min_flow_lpm) litres a minute within [200](within_m) metres", "we've eight lengths so a hydrant inside [180](within_m) of [the depot](near)", "plug near Oak Road, no [Oak Avenue](near)", "find me one that does at least [900](min_flow_lpm)"]
  near_misses: ["someone's parked on the hydrant", "when were the hydrants last tested"]
- name: home_visit
  description: Book a home fire safety check.
  also: [[safetyCheck, "Fit smoke alarms"], [prevention_visit, "Advice at a resident's house"]]
  arguments:
    resident: {type: string, values: [Mr Lacey, Olive Dunn]}
    address: {type: string, values: [2 Mews Court, 19 Ash Way]}
    alarms: {type: integer}
    date: {type: string, values: [Monday, the 17th]}
  requests: ["safety visit for [Mrs Kemp](resident) at [4 Lime Walk](address)", "[Albert Ross](resident) is 88 and hasn't a single smoke alarm", "go and fit [three](alarms) detectors on [Thursday](date)", "could someone check my house over [next week](date)", "home check at 16, sorry [60 Hill Rise](address)", "her son Paul rang, [Iris Bell](resident) needs [2](alarms) alarms putting up"]
  near_misses: ["my alarm's fine, I tested it", "where can I buy an extinguisher"]
- name: plan_drill
  description: Schedule training.
  also: [[addExercise, "Practice session for a watch"], [training_slot, "Crew drill"]]
  arguments:
    topics: {type: array, items: {type: string}, values: [hazmat, knots, pumping]}
    watch: {type: string, enum: [red, white, blue, green]}
    when: {type: string, values: [Sunday at 10, tonight]}
    hours: {type: number}
  requests: ["[blue](watch=blue) watch, [ladders](topics) and [first aid](topics), [tomorrow at two](when)", "[two hours](hours) of [water rescue](topics) practice", "[reds](watch=red) are really rusty on [rope work](topics)", "drill on Monday, no [Wednesday](when)", "we've three probationers so book [hose running](topics) for [greens](watch=green)", "set up an exercise"]
  near_misses: ["is this a drill", "yesterday's drill was a shambles"]
- name: bay_door
  description: Engine house doors.
  also: [[apparatusDoor, "Open or shut a bay"], [shutter, "Roller door"]]
  arguments:
    bays: {type: array, items: {type: integer}}
    action: {type: string, enum: [open, close]}
  requests: ["[open](action=open) [one](bays) and [two](bays)", "[drop](action=close) the shutter on [3](bays)", "snow's blowing in through bay [four](bays) [](action=close)", "we're two minutes out, [get the doors up](action=open)", "[shut](action=close) two, no, [one](bays)", "bay [5](bays) door [up](action=open)"]
  near_misses: ["did we leave the bay open", "don't close three yet"]
talk: ["whose turn to cook", "nobody say the Q word", "it's never actually a cat", "we do still have the pole", "chilli again", "four on four off suits me"]
