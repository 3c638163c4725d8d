tools:
- name: order_concrete
  description: Order ready-mix.
  also: [[bookPour, "Concrete delivery"], [readymix_request, "Get a mixer truck to site"]]
  arguments:
    cubic_m: {type: number, also: [volume]}
    grade: {type: string, also: [mix], values: [C40, GEN 3]}
    slump_mm: {type: integer}
    when: {type: string, values: [Friday at noon, the 9th]}
    pump: {type: boolean, description: "Send a boom pump too."}
  requests:
  - "[eighteen](cubic_m) cube of [C35](grade) for [Tuesday at seven](when)"
  - "concrete, [120](slump_mm) slump, [6.5](cubic_m) metres, [and we'll need the pump](pump=true)"
  - "shuttering's done and we've no concrete coming for [tomorrow](when)"
  - "drawing says ten but order [eleven](cubic_m) cubes, [no pump](pump=false)"
  - "get us some C25, no, [C30](grade)"
  - "ring in a load of readymix"
  near_misses: ["has the slab gone off yet", "the concrete turned up two hours late"]
- name: crane_lift
  description: Request a lift from the tower crane.
  also: [[hookRequest, "Have a load hoisted"], [book_hook_time, "Crane move"]]
  arguments:
    load: {type: string, values: [roof trusses, skip, generator]}
    tonnes: {type: number, also: [weight]}
    pick_up: {type: string, also: [from], values: [gate 2, the compound]}
    set_down: {type: string, also: [to], values: [core B, the podium]}
  requests:
  - "crane the [rebar](load) from [the laydown](pick_up) up to [level six](set_down)"
  - "[two point four](tonnes) tonne of [blocks](load) to go on [the roof](set_down)"
  - "need the hook"
  - "lads on [the third floor](set_down) are stood about waiting for [plasterboard](load), swing it up"
  - "onto [the east deck](set_down), off [the wagon](pick_up), [steel beams](load), about [3](tonnes) ton"
  - "lift the mixer, no the [compressor](load), out of [the basement](pick_up)"
  near_misses: ["what can the crane take at full reach", "no lifting, it's too windy"]
- name: permit_issue
  description: Permit to work.
  also: [[createPTW, "Authorise hazardous work"], [sign_off_permit, "Raise a safety permit"]]
  arguments:
    kind: {type: string, enum: [hot_work, dig, confined_space, height]}
    holder: {type: string, values: [Darren, Sparks Ltd]}
    area: {type: string, values: [plant room, grid C4]}
    until: {type: string, values: [noon, Friday]}
  requests:
  - "[Mo](holder) needs a permit for [welding](kind=hot_work) in the [stairwell](area) till [four](until)"
  - "raise a permit to [excavate](kind=dig) at the [north boundary](area)"
  - "[Pavel](holder) is [going down the manhole](kind=confined_space) and has no paperwork"
  - "[working at height](kind=height) ticket for [Apex Roofing](holder), good until [Thursday night](until)"
  - "permit for Sean, no he's off, [Declan](holder)"
  - "do me a [hot works](kind=hot_work)"
  near_misses: ["has Mo got a permit", "did we get planning permission for the extension"]
- name: snag_add
  description: Log a defect.
  also: [[punchListItem, "Add to the punch list"], [report_defect, "Something needs putting right"]]
  arguments:
    problem: {type: string, required: true, values: [cracked pane, grout missing, door won't latch]}
    plot: {type: integer, also: [unit]}
    room: {type: string, values: [hallway, back bedroom]}
    trade: {type: string, enum: [electrician, plumber, joiner, painter]}
  requests:
  - "snag plot [twelve](plot), [kitchen](room), [socket is loose](problem), one for the [sparky](trade=electrician)"
  - "[tap drips](problem) in the [ensuite](room) of number [4](plot)"
  - "for the [chippy](trade=joiner), [skirting doesn't meet](problem)"
  - "add [runs in the gloss](problem) to the [decorator](trade=painter)'s list, plot eight, no [nine](plot)"
  - "buyer moves in on the 15th and the [radiator leaks](problem) in [21](plot), log it"
  - "punch list, [landing](room), [loft hatch is wonky](problem)"
  near_misses: ["plot twelve's snags are all done", "who's buying plot four"]
- name: snag_list
  description: Open defects.
  also: [[getPunchList, "Outstanding items"], [defects_open, "What is left to fix"]]
  arguments:
    plot: {type: integer}
    trade: {type: string, enum: [electrician, plumber, joiner, painter]}
  requests: ["what's outstanding on [seven](plot)", "read me the snags", "anything left for the [plumber](trade=plumber)", "Kev's here till three, what [carpentry](trade=joiner) bits are open in plot [15](plot)", "is plot [two](plot) clear of defects", "[electrical](trade=electrician) snags on five, sorry [six](plot)"]
  near_misses: ["how many plots have sold", "wipe the snag list"]
- name: hire_plant
  also: [[rentMachine, "Hire construction equipment"], [plant_order, "Get machinery in"]]
  arguments:
    machine: {type: string, required: true, values: [roller, scissor lift, wacker plate]}
    units: {type: integer}
    days: {type: integer}
    starting: {type: string, values: [Wednesday, June 1st]}
    with_operator: {type: boolean}
  requests:
  - "hire a [mini digger](machine) for [three days](days) from [Monday](starting)"
  - "[two](units) [dumpers](machine), [we'll drive them ourselves](with_operator=false)"
  - "get a [telehandler](machine) in [with a driver](with_operator=true)"
  - "our [breaker](machine) has packed up, need one on hire [tomorrow](starting)"
  - "[4](units) [lighting towers](machine) for a week, no, [ten days](days)"
  - "Baz reckons we'll want a [cherry picker](machine) for [a fortnight](days) so book it"
  near_misses: ["off-hire the dumper", "who's got the keys to the digger"]
- name: timesheet
  description: Book hours for a worker.
  also: [[logLabour, "Record time worked"], [daywork_entry, "Hours for payroll"]]
  arguments:
    worker: {type: string, values: [Marius, Tony B]}
    hours: {type: number}
    overtime_hours: {type: number}
    day: {type: string, values: [last Friday, today]}
    cost_code: {type: string, values: [DR-10, "5200"]}
  requests:
  - "[Stefan](worker) did [eight hours](hours) [yesterday](day) plus [two hours](overtime_hours) overtime"
  - "book [6 hours](hours) to [GW-04](cost_code) for [Aaron](worker)"
  - "[Lee](worker)'s [Saturday](day) isn't on the timesheet"
  - "overtime of [three hours](overtime_hours) for [Chidi](worker)"
  - "put [Ray](worker) down for nine, no he left early, [seven hours](hours)"
  - "code [3310](cost_code), [Monday](day), [four and a half hours](hours), [Jonno](worker)"
  near_misses: ["when do we get paid", "how many hours has Stefan done this week"]
talk: ["where's your hard hat", "kettle's on", "measure twice cut once", "architect's never held a shovel", "mud up to me knees", "two sugars"]
