tools:
- name: SET_ROUTE
  description: Set points for a movement.
  also: [[shuntMove, "Route a train in the yard"], [line_up, "Path from one road to another"]]
  arguments:
    unit: {type: string, values: ["158702", 2K14]}
    from_road: {type: integer, also: [from_track]}
    to_road: {type: integer, also: [to_track]}
    max_mph: {type: integer}
  requests: ["[377104](unit) from road [three](from_road) to road [eight](to_road)", "into [2](to_road) off [11](from_road), [five](max_mph) miles an hour", "[5A20](unit) is blocking [six](from_road), get it shifted", "give me a route to four, no, [seven](to_road)", "driver's been waiting twenty minutes, line [66012](unit) up for road [one](to_road)", "set the road, no faster than [10](max_mph)"]
  near_misses: ["who set the route into eight", "don't move anything on six"]
- name: UNIT_LOCATE
  description: Where a train is stabled.
  also: [[findTrain, "Position of rolling stock"], [stock_position, "Which siding"]]
  arguments:
    unit: {type: string, values: ["150221", 1B09]}
  requests: ["where's [377104](unit)", "which road is [43 185](unit) on", "cleaners have looked on five and nine for [166204](unit)", "is [2C31](unit) in the shed", "find 801, sorry, [810](unit)", "where did my train get put"]
  near_misses: ["where's the foreman", "how old is 377104"]
- name: ISOLATE
  description: Traction current on or off.
  also: [[switchOverhead, "Energise or isolate the wires"], [power_section, "Third rail supply"]]
  arguments:
    roads: {type: array, items: {type: integer}}
    live: {type: boolean, required: true}
    authority: {type: string, description: "Person responsible.", values: [Jean Platt, Osei]}
  requests: ["[juice off](live=false) on [four](roads) and [five](roads)", "[re-energise](live=true) road [2](roads), on [Dave Hurst](authority)'s say so", "three lads are going on the roof on [nine](roads) and the wires are still hot [](live=false)", "[isolate](live=false) [1](roads), [3](roads), [6](roads), name's [Kaur](authority)", "[power back on](live=true) seven, no, [ten](roads)", "[kill](live=false) the overheads"]
  near_misses: ["is road four dead", "it was isolated all night"]
- name: SPEED_RESTRICT
  description: Impose a temporary limit.
  also: [[slowOrder, "Reduce line speed"], [tsr_add, "Temporary speed restriction"]]
  arguments:
    mph: {type: integer}
    from_mile: {type: number}
    to_mile: {type: number}
    line: {type: string, enum: [up, down, both]}
    cause: {type: string, values: [flooding, a cracked rail]}
  requests: ["[twenty](mph) on the [up](line=up) from milepost [14](from_mile) to [15.5](to_mile)", "between [31](from_mile) and [33](to_mile) limit it to [40](mph) for [leaf fall](cause)", "slow everything [in each direction](line=both), [cows on the line](cause)", "normally ninety, make the [down](line=down) [fifty](mph)", "restriction of 30, no [25](mph), ending at mile [8](to_mile)", "put a speed limit on because of [heat](cause)"]
  near_misses: ["lift the restriction at fourteen", "what's the line speed through the tunnel"]
- name: DEFECT
  description: Book a fault on a vehicle.
  also: [[reportTrainFault, "Repair book entry"], [log_defect, "Something broken on a train"]]
  arguments:
    unit: {type: string, values: ["170404", "350 112"]}
    coach: {type: string, values: [A, F]}
    fault: {type: string, values: [heater stuck on, cracked window]}
    fit_to_run: {type: boolean}
  requests: ["[toilet won't flush](fault) in coach [C](coach) of [220018](unit)", "[156433](unit), [horn not working](fault), [she can't go out](fit_to_run=false)", "book [torn seat](fault), [still OK for service](fit_to_run=true)", "came off the 6:15 with [a sticking door](fault) in [B](coach)", "defect on 701, no [710](unit)", "something's wrong with coach [D](coach), write it up"]
  near_misses: ["has the toilet been fixed", "that unit never gives any trouble"]
- name: SERVICE_REQ
  description: Overnight servicing.
  also: [[turnaroundTasks, "Fuel, water, clean"], [prep_train, "Get a unit ready"]]
  arguments:
    unit: {type: string, values: ["158880", 1F02]}
    tasks: {type: array, items: {type: string, enum: [fuel, water, sand, wash]}}
    ready_by: {type: string, values: [6 am, midnight]}
  requests: ["[diesel](tasks=fuel) and [sand](tasks=sand) for [165101](unit)", "[175009](unit) is [filthy outside](tasks=wash)", "[top up the water tanks](tasks=water) by [five fifteen](ready_by)", "it leaves at six so have [2P40](unit) serviced by [5:30](ready_by)", "[fuel](tasks=fuel) it, skip the wash, and [water](tasks=water)", "prep 143, no, [144](unit)"]
  near_misses: ["how much fuel's in 165101", "we washed it Tuesday"]
- name: CREW_SWAP
  description: Change who works a duty.
  also: [[reassignDriver, "Cover a turn"], [roster_replace, "Substitute crew"]]
  arguments:
    duty: {type: string, values: [BR 12, "407"]}
    off_duty: {type: string, description: "Person being replaced.", values: [Mills, Sandra]}
    cover: {type: string, description: "Person taking over.", values: [Patel, Big Jim]}
    date: {type: string, values: [Sunday, the 11th]}
  requests: ["[Khan](cover) takes over from [Briggs](off_duty) on turn [214](duty)", "[Lorna](off_duty)'s sick [tomorrow](date), put [Wes](cover) on", "replace [Doyle](off_duty) with [Achterberg](cover)", "duty [EX 9](duty) needs covering [Friday](date)", "give [305](duty) to Ron, no he's out of hours, [Bev](cover)", "instead of [Hughes](off_duty) it'll be [Singh](cover) driving [tonight](date)"]
  near_misses: ["who's driving 214", "Briggs said he might retire"]
talk: ["spotters are on the bridge again", "nights are killing me", "wrong kind of snow", "my grandad was on steam", "brew?", "thirty one years in June"]
