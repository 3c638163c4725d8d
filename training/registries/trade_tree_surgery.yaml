tools:
- name: survey_tree
  description: "Add a tree to the inventory."
  also: [["addTree", "Records a specimen"], ["Survey.New", "Logs measurements"]]
  arguments:
    species: {type: string, required: true, also: [kind], values: [oak, Scots pine, silver birch, tree of heaven, ash, London plane]}
    height_m: {type: number, also: [height]}
    diameter_cm: {type: number, also: [dbh]}
  requests:
  - "record a [beech](species), [22](height_m) metres, [80](diameter_cm) cm through"
  - "this [hornbeam](species) isn't on the survey"
  - "what a beauty. add a [cedar of Lebanon](species), [thirty](height_m) m"
  - "[lime](species), stem 45, no [54](diameter_cm) centimetres"
  - "next tree"
  - "[35](diameter_cm) across and [12](height_m) tall, [rowan](species), enter it"
  - "inventory the [yew](species) by the gate"
  near_misses: ["what tree is this", "how old do yews get"]
- name: log_defects
  description: "Record hazards on a tagged tree."
  also: [["noteHazards", "Tree condition"], ["Survey.Defects", "Logs what is wrong"]]
  arguments:
    tag: {type: string, required: true, also: [tree_id], values: [T14, "0932", G-3, A77, W 12, T208]}
    defects: {type: array, items: {type: string, enum: [deadwood, fungus, cavity, lean]}, also: [hazards]}
    target: {type: string, description: "What it could fall on.", also: [at_risk], values: [footpath, conservatory, play area, phone line, Bus Stop 4, garage]}
  requests:
  - "[T5](tag) has [brackets](defects=fungus) and a [hollow](defects=cavity), over the [car park](target)"
  - "[G8](tag) is [tilting](defects=lean) toward the [school](target)"
  - "don't like the look of that. log [dead limbs](defects=deadwood) on [0417](tag)"
  - "[toadstools](defects=fungus) at T30, no [T31](tag)"
  - "record a hazard"
  - "[main road](target) beneath [B2](tag), note that"
  - "mark [rot hole](defects=cavity), [deadwood](defects=deadwood), [lean](defects=lean)"
  near_misses: ["is that fungus edible", "which trees are worst"]
- name: book_pruning
  description: "Schedule cutting back a tree."
  also: [["schedulePrune", "Crown work"], ["Jobs.Prune", "Books a trim"]]
  arguments:
    client: {type: string, required: true, also: [customer], values: [Mrs Aziz, col, Manor Hotel, Mr Finch, Jo Tan, Hart and Lowe]}
    cut: {type: string, enum: [reduce, thin, lift, pollard], also: [operation]}
    date: {type: string, also: [day], values: [Monday, 3 March, tomorrow, next Friday, the 20th, Thursday week]}
  requests:
  - "[pollard](cut=pollard) for [Mr Rudd](client) on [Tuesday](date)"
  - "[Ms Ling](client)'s [low branches are hitting cars](cut=lift)"
  - "she makes great cake. book [Edna](client) a [thinning](cut=thin)"
  - "trim at [Dr Bose](client)'s Monday, no [Wednesday](date)"
  - "get a prune in the diary"
  - "[the 14th](date), [make the crown smaller](cut=reduce), [yusuf](client)"
  - "[Park School](client) want their limes tidied [next week](date)"
  near_misses: ["when should you prune plums", "who's booked Tuesday"]
- name: book_felling
  description: "Schedule taking a tree down."
  also: [["scheduleRemoval", "Tree removal"], ["Jobs.Fell", "Books a dismantle"]]
  arguments:
    species: {type: string, also: [tree], values: [elm, leylandii, horse chestnut, Norway spruce, poplar, willow]}
    client: {type: string, required: true, also: [customer], values: [Mr Amos, tess, Golf Club, Mrs Ojo, Ian Bly, Vale Homes]}
    grind_stump: {type: boolean, also: [stump_out]}
  requests:
  - "fell the [larch](species) for [Mrs Day](client), [stump out too](grind_stump=true)"
  - "[Omar](client)'s [ash](species) is stone dead and can't stay"
  - "shame really. book a takedown for [Mr Keel](client)"
  - "drop [bea](client)'s pine, no her [fir](species)"
  - "[leave the stump](grind_stump=false), just dismantle the [sycamore](species)"
  - "removal job for Friday"
  - "[Abbey Trust](client), [monkey puzzle](species) to come down [and be ground](grind_stump=true)"
  near_misses: ["don't fell the larch", "does felling cause heave"]
- name: check_protection
  description: "See whether trees at an address are protected."
  also: [["tpoLookup", "Preservation order search"], ["Planning.Check", "Legal status of trees"]]
  arguments:
    address: {type: string, required: true, also: [site], values: [4 Glebe Road, Old Rectory, 19 park ave, Fir Lodge, Plot 7, Church Walk]}
    postcode: {type: string, also: [zip], values: [LS6 2AB, n4 1qt, BA1 7RR, EH9 3JD, CF5 2YL, GU2 8XE]}
  requests:
  - "any TPO at [8 Holly Drive](address), [OX4 3PL](postcode)"
  - "I don't know if we're allowed to touch the ones at [Grange End](address)"
  - "neighbour's glaring. check [22 Mead Way](address) for orders"
  - "look up 6, no [16 Vine Street](address)"
  - "is it protected"
  - "[yo1 9tt](postcode), conservation area or not"
  - "legal status of the oak at [Weir House](address)"
  near_misses: ["what's the fine for illegal felling", "get the order lifted"]
- name: apply_for_consent
  description: "Ask the council to permit tree work."
  also: [["submitApplication", "Works permission"], ["Planning.Apply", "Files a notice"]]
  arguments:
    council: {type: string, also: [authority], values: [Leeds, mid devon, Brighton and Hove, Fife, Camden, Vale Royal]}
    work: {type: string, description: "What is proposed.", required: true, also: [proposal], values: [fell one ash, reduce by a third, remove two limbs, cut the roots, repollard, lift to 4 metres]}
    justification: {type: string, description: "Why it is needed.", also: [reason], values: [it blocks the light, drains are cracked, it's diseased, subsidence, storm damage, touching the roof]}
  requests:
  - "apply to [Stroud](council) to [fell the cedar](work) because [the base is rotten](justification)"
  - "we've no permission yet to [top the holly](work)"
  - "eight weeks they'll take. file with [york](council) to [thin the crown](work)"
  - "ask Bath, no [Bristol](council), for leave to [remove a stem](work)"
  - "[wall is bulging](justification), so seek consent to [take out the lime](work)"
  - "start an application"
  - "grounds are [honey fungus](justification), proposal [dismantle](work), submit"
  near_misses: ["has the council replied", "tree officers never pick up"]
- name: assign_crew
  description: "Choose the climber and ground staff for a job."
  also: [["setTeam", "Staffs a job"], ["Crew.Assign", "Who goes up and who stays down"]]
  arguments:
    climber: {type: string, also: [lead_climber], values: [Finn, jess, Big Rob, Tane, Oli W, Marek]}
    groundies: {type: array, items: {type: string}, also: [ground_staff], values: [Sid, amy, Col, Dev, Young Tom, Ruta]}
    start: {type: string, also: [time], values: [7 am, half eight, noon, "07:30", nine, 1pm]}
  requests:
  - "[Ash](climber) climbing, [Lew](groundies) and [Bo](groundies) below, start [8](start)"
  - "[Kira](climber) has nobody on the ground"
  - "hope he's awake. send [Nath](climber) up at [7:15](start)"
  - "on the ropes Joe, no [Josh](climber)"
  - "sort tomorrow's team"
  - "[pip](groundies) and [Hal](groundies) drag brash for [Gus](climber)"
  - "[half six](start) start, [Wil](groundies) on the deck"
  near_misses: ["is Ash off sick", "I'm too old to climb"]
- name: estimate_log_weight
  description: "Estimate the weight of a section."
  also: [["timberMass", "Rigging load"], ["Rigging.Weigh", "How heavy a piece is"]]
  arguments:
    species: {type: string, also: [wood], values: [oak, poplar, Douglas fir, beech, sweet chestnut, elm]}
    length_m: {type: number, also: [length]}
    diameter_cm: {type: number, also: [thickness]}
    green: {type: boolean, description: "Freshly cut.", also: [wet]}
  requests:
  - "weight of [2](length_m) metres of [ash](species) at [50](diameter_cm) cm, [live](green=true)"
  - "no idea if the rope will hold this [three](length_m) metre [plane](species) limb"
  - "hang on lads. how heavy is [60](diameter_cm) cm [cherry](species)"
  - "mass for 1, no [1.5](length_m) m long"
  - "what's that lump weigh"
  - "[seasoned](green=false) [pine](species), [forty](diameter_cm) thick, [4](length_m) long, kilos?"
  - "load figure for [bone dry](green=false) [alder](species)"
  near_misses: ["which knot for a butt tie", "that one nearly had me"]
- name: record_kit_check
  description: "Record an inspection of climbing gear."
  also: [["inspectGear", "Safety check"], ["Kit.Inspect", "Pass or fail equipment"]]
  arguments:
    serial: {type: string, required: true, also: [item_id], values: [R-204, H17, K 88, "55019", LY3, C-6]}
    passed: {type: boolean, also: [ok]}
    note: {type: string, also: [comment], values: [sheath is glazed, gate sticks, like new, stitching frayed, label faded, slight rust]}
  requests:
  - "[R-11](serial) [fails](passed=false), [nicked by the saw](note)"
  - "[H4](serial) was [fine](passed=true) but the check's not written up"
  - "rainy day job this. [pass](passed=true) [K230](serial)"
  - "[condemn](passed=false) S18, no [S80](serial)"
  - "log a gear inspection"
  - "comment [bridge is worn](note) against harness [H22](serial)"
  - "[all good](passed=true) on [7741](serial), add [recheck in spring](note)"
  near_misses: ["when's my harness due", "buy a new rope"]
- name: hire_machines
  description: "Hire plant."
  also: [["rentPlant", "Machine rental"], ["Plant.Hire", "Books equipment"]]
  arguments:
    machines: {type: array, items: {type: string, enum: [chipper, platform, crane, grinder]}, required: true, also: [plant]}
    duration: {type: string, also: [period], values: [a day, two days, a week, 4 hours, half a day, 10 days]}
    firm: {type: string, also: [supplier], values: [Hirewell, Ace Plant, dobbs, Lift and Shift, A1 Tools, Kerr's]}
  requests:
  - "hire a [cherry picker](machines=platform) and [shredder](machines=chipper) for [three days](duration)"
  - "we can't lift that stem without a [crane](machines=crane)"
  - "there goes the profit. rent the [stump muncher](machines=grinder) off [Topp Hire](firm)"
  - "[MEWP](machines=platform) for a week, no [a fortnight](duration)"
  - "book some plant with [marsh bros](firm)"
  - "[Reach Ltd](firm), [six hours](duration), [crane](machines=crane)"
  - "get us a [chipper](machines=chipper) Monday"
  near_misses: ["chipper's jammed", "send the crane back"]
- name: deliver_wood
  description: "Deliver logs or chip."
  also: [["dropLoad", "Wood delivery"], ["Yard.Deliver", "Sends out a load"]]
  arguments:
    recipient: {type: string, required: true, also: [customer], values: [Mrs Holt, stan, Lea Allotments, Mr Wu, Pony Club, Dee]}
    product: {type: string, enum: [logs, woodchip, kindling], also: [goods]}
    cubic_m: {type: number, also: [volume]}
    instructions: {type: string, also: [driver_note], values: [tip on the drive, ring first, mind the dog, use the back lane, stack by the shed, not before ten]}
  requests:
  - "[two](cubic_m) cube of [firewood](product=logs) to [Mr Nye](recipient), [leave by the gate](instructions)"
  - "[Alma](recipient) has run out of [mulch](product=woodchip)"
  - "cold snap coming. drop [sticks](product=kindling) to [old Fred](recipient)"
  - "[Rosa](recipient) gets 3, no [4](cubic_m) cubic metres"
  - "send a load out"
  - "tell the driver [keep off the lawn](instructions), [chip](product=woodchip) for [Hill Nursery](recipient)"
  - "[1.5](cubic_m) m3 [logs](product=logs), [jan](recipient)"
  near_misses: ["does willow burn well", "how much chip is in the yard"]
- name: pause_job
  description: "Put a job on hold."
  also: [["suspendWork", "Postpones a job"], ["Jobs.Hold", "Stops work for now"]]
  arguments:
    job: {type: string, also: [job_ref], values: [J41, "2207", F-9, P118, Q 6, W30]}
    reason: {type: string, also: [why], values: [nesting birds, high wind, bats in the trunk, cars in the way, wasps, power still live]}
    duration: {type: string, also: [delay], values: [a week, two hours, 3 months, ten days, a day, six weeks]}
  requests:
  - "hold [J17](job) for [a month](duration), [pigeon on eggs](reason)"
  - "we can't carry on, [lightning about](reason)"
  - "down you come mate. suspend [F-22](job)"
  - "shelve [3090](job) two, no [three weeks](duration)"
  - "park this job"
  - "[ground's too soft](reason), give it [five days](duration)"
  - "[48 hours](duration) stand down on [P7](job)"
  near_misses: ["restart J17", "how windy is too windy"]
talk: ["sawdust in my sandwich", "cracking view up here", "arms like jelly", "smells lovely, cedar", "cheers pal", "now then"]
