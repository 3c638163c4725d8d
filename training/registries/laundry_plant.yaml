tools:
- name: start_washer
  description: Start a wash cycle on one of the machines.
  also: [[runWashCycle, "Begins washing a load"], [Washer_Start, "washer on"]]
  arguments:
    machine: {type: integer, required: true, description: "Number on the washer's door.", also: [washer_no, unit]}
    temperature_c: {type: integer, description: "Water temperature.", also: [temp, degrees]}
    spin_rpm: {type: integer, also: [spin_speed, rpm]}
    programme: {type: string, enum: [cotton, delicates, wool, quick], also: [cycle]}
    prewash: {type: boolean, description: "Soak and rinse before the main wash."}
  requests:
  - "get number [four](machine) going at [sixty](temperature_c)"
  - "[1200](spin_rpm) spin, [40](temperature_c) degrees, washer [2](machine)"
  - "I've loaded [seven](machine) with the [woollens](programme=wool), off you go"
  - "these twelve aprons are filthy so run washer [three](machine) [with a prewash](prewash=true) at [ninety](temperature_c)"
  - "start five, sorry, [six](machine), on the [gentle](programme=delicates) cycle"
  - "can we do a [fast](programme=quick) wash in [one](machine) and [skip the prewash](prewash=false)"
  - "put a wash on"
  near_misses: ["who started washer four", "don't run number two, the seal's gone"]
- name: start_dryer
  description: Tumble dry a load.
  also: [[tumbleDry, "Runs a dryer for some time"], [dryer_on, "Switch a tumble dryer on"]]
  arguments:
    dryer: {type: integer, also: [dryer_number, machine_id]}
    minutes: {type: integer, description: "How long to run.", also: [run_time, duration_min]}
    heat: {type: string, enum: [low, medium, high, air_only], also: [heat_level]}
  requests:
  - "dryer [three](dryer), [forty minutes](minutes), [high](heat=high)"
  - "the towels in dryer [two](dryer) are still damp"
  - "give em another [ten minutes](minutes) tumble"
  - "tumble the pillows in [5](dryer) with [no heat at all](heat=air_only)"
  - "Rosa left at two and never dried her lot, so [half an hour](minutes) on [low](heat=low) please, they're in number [eight](dryer)"
  - "dry that on high, actually no, [medium](heat=medium)"
  near_misses: ["is the lint filter on dryer three clean", "I dried those for an hour yesterday"]
- name: machine_time_left
  description: How long until a machine finishes.
  also: [[getRemaining, "Remaining time of a running washer or dryer"], [cycle_eta, "When the cycle ends"]]
  arguments:
    kind: {type: string, enum: [washer, dryer], also: [machine_type]}
    number: {type: integer, also: [machine_no]}
  requests:
  - "how long's left on [washer](kind=washer) [four](number)"
  - "is [dryer](kind=dryer) [2](number) nearly done"
  - "when does [nine](number) finish"
  - "I've got three bags waiting here, how much longer is that [washing machine](kind=washer) gonna be"
  - "time remaining, [tumbler](kind=dryer) [six](number)"
  - "will it be done soon, that load"
  near_misses: ["how old is washer four", "how much power does the dryer use"]
- name: take_in_order
  description: Book in a customer's garments at the counter and print a ticket.
  also: [[createTicket, "New dry cleaning drop-off"], [intake, "Registers items left for cleaning"]]
  arguments:
    customer: {type: string, required: true, also: [client_name, name], values: [Mrs Adeyemi, Tom Brandt, Ms Liu, Father Doyle]}
    garments: {type: array, items: {type: string}, description: "What was left.", also: [items], values: [raincoat, silk tie, duvet, tweed jacket]}
    ready_by: {type: string, description: "When it is promised.", also: [due, needed_by], values: [Monday noon, the ninth, tomorrow evening]}
    starch: {type: string, enum: [none, light, heavy]}
    express: {type: boolean, also: [rush]}
  requests:
  - "book in a [suit](garments) and a [wool coat](garments) for [Mr Okafor](customer), ready by [Friday](ready_by)"
  - "[Helen Marsh](customer) is dropping off [shirts](garments), [just a touch of starch](starch=light)"
  - "new ticket, name's [Petrov](customer), [wedding dress](garments), [it's a rush job](express=true)"
  - "got [Dana](customer) here with [curtains](garments), a [tablecloth](garments) and [napkins](garments), wants them [next Tuesday morning](ready_by), [no starch](starch=none)"
  - "take in some stuff for [Dr Singh](customer)"
  - "ticket for [Lucy Tran](customer), [blazer](garments), due Wednesday, no she says [Thursday](ready_by), [normal service not express](express=false)"
  near_misses: ["what do we charge for a suit", "Mr Okafor said he might bring a coat in next week"]
- name: find_ticket
  description: Look up where an order is and whether it is ready.
  also: [[orderStatus, "Status of a cleaning order"], [locate_garments, "Finds the rail that an order hangs on"]]
  arguments:
    ticket: {type: string, also: [ticket_id, ref], values: [C118, "7734", K 20]}
    customer: {type: string, also: [surname], values: [Novak, Mrs Bell, Jamal Reed]}
  requests:
  - "is [B 412](ticket) ready"
  - "where's [Mrs Kowalski](customer)'s order got to"
  - "chap's lost his stub, name of [Ferreira](customer), which rail"
  - "look up ticket [five five oh nine](ticket)"
  - "she's been stood here ten minutes and I can't find [D77](ticket) anywhere"
  - "check on [2081](ticket) for [Haddad](customer)"
  near_misses: ["void ticket B 412", "I already found the Kowalski order"]
- name: flag_stain
  description: Note a stain on a ticket so that the spotter treats it.
  also: [[addSpotting, "Request stain treatment"], [stain_report, "Records a mark on a garment"]]
  arguments:
    ticket: {type: string, also: [order_no], values: [A90, "3310"]}
    substance: {type: string, description: "What caused it.", also: [stain_type, cause], values: [gravy, engine oil, lipstick, grass]}
    position: {type: string, description: "Where on the garment.", also: [where], values: [hem, right knee, back pocket]}
  requests:
  - "there's [red wine](substance) on the [left cuff](position) of [A31](ticket)"
  - "flag [6620](ticket) for spotting"
  - "[collar](position)'s got [ink](substance) all over it"
  - "ticket [F 8](ticket), stain on the [lapel](position), looks like blood, oh no it's [ketchup](substance)"
  - "tell the spotter about the [candle wax](substance) on [1145](ticket)"
  - "note a mark on the [front panel](position), no idea what it is"
  near_misses: ["does red wine come out of linen", "no need to flag A31, it brushed off"]
- name: schedule_van
  description: Send the van to collect or deliver linen.
  also: [[bookRoute, "Adds a pickup or delivery stop"], [Van_Job, "Linen transport"]]
  arguments:
    job: {type: string, enum: [collect, deliver], also: [direction]}
    address: {type: string, required: true, also: [stop, place], values: [8 Canal Row, the Lotus Spa, Birchwood care home]}
    bags: {type: integer, also: [bag_count]}
    weight_kg: {type: number, also: [kilos]}
    when: {type: string, values: [Saturday at 7, this afternoon]}
  requests:
  - "[pick up](job=collect) [six](bags) bags from [14 Mill Lane](address) [tomorrow at eight](when)"
  - "van needs to [drop off](job=deliver) at [Luigi's](address), about [thirty five](weight_kg) kilos"
  - "[Oakfield nursing home](address) rang, they've [twenty](bags) sacks of dirty sheets piling up [](job=collect)"
  - "add [the rugby club](address) to the van's run for [Monday](when)"
  - "[80](weight_kg) kg in [9](bags) bags [going back out](job=deliver) to [221 Station Road](address)"
  - "have the driver [fetch](job=collect) from [Park Dental](address) at three, make that [four thirty](when)"
  near_misses: ["where's the van right now", "book the van in for new tyres"]
talk: ["it's like a sauna in here today", "I've folded about four hundred sheets since lunch", "my nan used a mangle you know", "whose sandwich is that", "yeah no he's off till Thursday", "smells nice that new softener"]
