tools:
- name: open_trench
  description: "Register a new excavation trench."
  also: [["addTrench", "Lays out a cutting"], ["Site.NewArea", "Starts a dig area"]]
  arguments:
    length_m: {type: number, also: [length]}
    width_m: {type: number, also: [width]}
    aim: {type: string, description: "Why it is being dug.", also: [purpose], values: [find the gatehouse, test the anomaly, date the bank, trace the drain, check for graves, follow the wall]}
  requests:
  - "new trench [10](length_m) by [2](width_m) to [locate the road](aim)"
  - "we've no trench to [sample the mound](aim) with"
  - "farmer's finally agreed! lay out a cutting [fifteen](length_m) metres long"
  - "open one 3, no [4](width_m) metres wide"
  - "register another test pit"
  - "goal is to [catch the ditch corner](aim), width [1.5](width_m), length [8](length_m)"
  - "start a [5](length_m) x [5](width_m) on Monday"
  near_misses: ["how deep before we need shoring", "trench two is flooded again lol"]
- name: close_trench
  description: "Mark a trench as finished."
  also: [["finishTrench", "Ends digging in an area"], ["Site.CloseArea", "Signs off a cutting"]]
  arguments:
    trench: {type: string, required: true, also: [area], values: [T4, B, 7A, TP-12, C2, "9"]}
    reason: {type: string, also: [why], values: [hit bedrock, out of time, nothing in it, sides are unsafe, fully recorded, water table reached]}
    backfill: {type: boolean, also: [refill]}
  requests:
  - "close [T2](trench), [we're down to natural](reason), [fill it in](backfill=true)"
  - "there's no point going on in [5B](trench), [it's all modern rubble](reason)"
  - "end of an era. sign off [TP3](trench)"
  - "shut down trench 6, no [8](trench)"
  - "finish [D](trench) but [leave it open to view](backfill=false)"
  - "wrap this one up and [put the soil back](backfill=true)"
  - "because [badgers moved in](reason), [A1](trench) is done"
  near_misses: ["don't close T2", "hire a digger"]
- name: record_context
  description: "Describe a layer or feature."
  also: [["newContextSheet", "Records a deposit"], ["Strat.Add", "Logs a unit"]]
  arguments:
    number: {type: integer, required: true, also: [context_no]}
    soil: {type: string, description: "What it looks like.", also: [appearance], values: [dark silt, orange sandy clay, loose gravel, grey ash, sticky loam, chalk rubble]}
    interpretation: {type: string, description: "What it is thought to be.", also: [meaning], values: [hearth, pit fill, floor, robber trench, flood deposit, posthole]}
  requests:
  - "context [104](number), [black greasy earth](soil), likely a [midden](interpretation)"
  - "this [yellow clay](soil) has no sheet yet"
  - "knees are shot. write up [212](number) as a [yard surface](interpretation)"
  - "new layer 330, no [331](number), [brown sand](soil)"
  - "I reckon [collapsed oven](interpretation), it's [red and crumbly](soil), record it"
  - "start a context sheet"
  - "log deposit [fifty two](number)"
  near_misses: ["what does context mean", "soil's like concrete today"]
- name: link_contexts
  description: "Record which layers lie under a layer."
  also: [["addToMatrix", "Stratigraphic relation"], ["Strat.Link", "Orders deposits"]]
  arguments:
    upper: {type: integer, required: true, also: [later]}
    lower: {type: array, items: {type: integer}, also: [earlier]}
    certain: {type: boolean, also: [confirmed]}
  requests:
  - "[101](upper) overlies [104](lower) and [105](lower)"
  - "the matrix doesn't show [22](lower) under [19](upper)"
  - "penny's dropped at last. link [300](upper) above [310](lower), [no doubt](certain=true)"
  - "[44](upper) seals 46, no [47](lower)"
  - "[7](lower), [8](lower) and [12](lower) are all beneath [3](upper), [tentatively](certain=false)"
  - "add a relationship"
  - "[best guess](certain=false), [61](upper) is later than [65](lower)"
  near_misses: ["print the matrix", "who was Harris anyway"]
- name: register_find
  description: "Register an artefact."
  also: [["smallFind", "Logs an object"], ["Finds.Add", "Numbers a discovery"]]
  arguments:
    object: {type: string, required: true, also: [artefact], values: [brooch, spindle whorl, coin, arrowhead, rim sherd, gaming piece]}
    finder: {type: string, also: [found_by], values: [Ros, dmitri, Prof Lane, Aoife, Kenji, Mags]}
    material: {type: string, enum: [metal, pottery, bone, stone], also: [fabric]}
    grams: {type: number, also: [weight]}
  requests:
  - "register a [bronze](material=metal) [pin](object), [6](grams) grams, found by [Tilda](finder)"
  - "[Joss](finder)'s [antler](material=bone) [comb](object) hasn't got a number"
  - "come and look at this! log a [flint](material=stone) [scraper](object)"
  - "enter a [loom weight](object), 410, no [460](grams) g"
  - "got a small find"
  - "[ceramic](material=pottery) [lamp](object) for the register, credit [wei](finder)"
  - "bag and tag one [buckle](object)"
  near_misses: ["what's a Roman coin worth", "I never find anything"]
- name: search_finds
  description: "Search the register of artefacts."
  also: [["queryFinds", "Lists objects found"], ["Finds.Search", "What has come up"]]
  arguments:
    object: {type: string, also: [keyword], values: [beads, nails, coins, roof tile, axe heads, window glass]}
    periods: {type: array, items: {type: string, enum: [prehistoric, roman, medieval, modern]}, also: [eras]}
    since: {type: string, also: [from_date], values: [Monday, last week, 1 June, yesterday, the 4th, July]}
  requests:
  - "any [Roman](periods=roman) [keys](object) since [Tuesday](since)"
  - "I can't remember if we've had [clay pipes](object)"
  - "the press are coming, ugh. list everything [Bronze Age](periods=prehistoric) or [Norman](periods=medieval)"
  - "show [rings](object) from May, no [April](since) on"
  - "what's turned up"
  - "[Victorian](periods=modern) and [middle ages](periods=medieval) [buttons](object), how many"
  - "pull up the haul since [last Friday](since)"
  near_misses: ["delete find 40", "when did the Romans leave"]
- name: take_sample
  description: "Log a soil sample and its tests."
  also: [["logSample", "Environmental sample"], ["Enviro.Add", "Books soil for analysis"]]
  arguments:
    context: {type: integer, also: [layer]}
    litres: {type: number, also: [volume]}
    tests: {type: array, items: {type: string, enum: [pollen, radiocarbon, flotation]}, also: [analyses]}
  requests:
  - "[40](litres) litres from [118](context) for [floating](tests=flotation)"
  - "layer [206](context) is full of charcoal and nobody's bagged any for [C14](tests=radiocarbon)"
  - "stinks, this. sample for [pollen](tests=pollen) and [carbon dating](tests=radiocarbon)"
  - "sample [73](context), ten, no [twenty](litres) litres"
  - "log a soil bucket"
  - "[wet sieving](tests=flotation) plus [spores](tests=pollen), [2.5](litres) l"
  - "we're taking some of [409](context) for the lab"
  near_misses: ["are the dates back", "how accurate is radiocarbon"]
- name: reduce_levels
  description: "Turn staff readings into heights."
  also: [["computeHeights", "Dumpy level sums"], ["Survey.Reduce", "Heights above datum"]]
  arguments:
    benchmark: {type: number, also: [datum]}
    backsight: {type: number, also: [bs]}
    foresights: {type: array, items: {type: number}, required: true, also: [readings]}
  requests:
  - "benchmark [54.2](benchmark), backsight [1.31](backsight), readings [1.8](foresights) and [2.05](foresights)"
  - "I've got [1.44](foresights) on the staff and no idea what height that makes"
  - "hold it straight Tim! ok reduce [0.9](foresights), [1.12](foresights), [1.6](foresights)"
  - "levels with backsight 1.2, no [1.25](backsight)"
  - "do my levels"
  - "foresight [2.3](foresights) off a datum of [101](benchmark)"
  - "back [0.76](backsight), TBM [12.5](benchmark), work it out"
  near_misses: ["the tripod's wobbly", "teach me to use a dumpy"]
- name: log_photo
  description: "Add a shot to the photo register."
  also: [["photoRegister", "Captions a picture"], ["Photos.Add", "Records a frame"]]
  arguments:
    frame: {type: string, also: [shot_id], values: [DSC204, "0418", P-33, IMG 71, F12, A009]}
    caption: {type: string, also: [subject], values: [wall after cleaning, half sectioned pit, skull in situ, general view, burnt patch, base of ditch]}
    facing: {type: string, enum: [north, south, east, west], also: [direction]}
  requests:
  - "frame [D118](frame), [cobbles and kerb](caption), looking [north](facing=north)"
  - "shot [0552](frame) isn't in the register"
  - "cloud, finally. log a photo of [the well lining](caption)"
  - "record [P9](frame) facing east, no [west](facing=west)"
  - "[southward](facing=south) picture, caption [steps to the north door](caption)"
  - "enter that snap"
  - "[tile stack](caption) is what [IMG40](frame) shows, note it"
  near_misses: ["camera battery's flat", "show me yesterday's photos"]
- name: assign_diggers
  description: "Put volunteers under a supervisor."
  also: [["setCrew", "Work allocation"], ["Rota.Assign", "Gives people a job"]]
  arguments:
    volunteers: {type: array, items: {type: string}, required: true, also: [diggers], values: [Bea, hamid, Mr Orr, Lucy K, Sven, Nia]}
    supervisor: {type: string, also: [lead], values: [Dr Penn, col, Marta, Gethin, Ife, Jo Rook]}
    task: {type: string, also: [job], values: [pot washing, trowelling, barrowing, sieving spoil, drawing sections, deturfing]}
  requests:
  - "put [Al](volunteers) and [Zoe](volunteers) on [mattocking](task) under [Fran](supervisor)"
  - "[Keith](volunteers) is standing about with nothing to do"
  - "morning all! [Petra](supervisor) gets [ravi](volunteers) today"
  - "[Una](volunteers) to planning, no, [bailing out](task)"
  - "allocate the new lot"
  - "[marking finds](task) for [Ed](volunteers), [Mei](volunteers) and [Otis](volunteers)"
  - "have [Sol](volunteers) report to [Dr Amory](supervisor)"
  near_misses: ["where's Keith got to", "students were tougher in my day"]
- name: call_specialist
  description: "Ask an expert to visit the site."
  also: [["requestExpert", "Specialist visit"], ["Experts.Invite", "Brings in advice"]]
  arguments:
    expert: {type: string, also: [name], values: [Dr Shah, moira, Prof Eklund, Ben Tay, Ines, Mr Cobb]}
    about: {type: string, description: "What they should look at.", also: [topic], values: [waterlogged timber, painted plaster, cremation urn, slag heap, odd inscription, mosaic]}
    urgent: {type: boolean, also: [priority]}
  requests:
  - "get [Dr Okoro](expert) out for the [leather shoe](about), [right away](urgent=true)"
  - "none of us is qualified to lift this [lead coffin](about)"
  - "she'll love this. invite [Hilary](expert) over, [whenever suits](urgent=false)"
  - "ask Paul, no [Saul Berg](expert), to see the [kiln floor](about)"
  - "we need a specialist"
  - "[horse burial](about), can [anouk](expert) come and advise"
  - "[emergency](urgent=true) callout about the [textile scraps](about)"
  near_misses: ["what did the bone lady say", "experts never agree"]
- name: schedule_tour
  description: "Book a group tour of the dig."
  also: [["bookVisitors", "Public visit"], ["Outreach.Tour", "Shows a party round"]]
  arguments:
    group: {type: string, required: true, also: [party], values: [Year 5, Rotary Club, scouts, Friends of the Abbey, U3A, Hill School]}
    headcount: {type: integer, also: [size]}
    date: {type: string, also: [day], values: [Friday, 12 August, tomorrow, next Monday, the 30th, Sunday]}
    time: {type: string, also: [start], values: [10 am, two, half eleven, "15:30", noon, 4pm]}
  requests:
  - "tour for [Oakley Primary](group), [28](headcount) kids, [Thursday](date) at [10](time)"
  - "the [history society](group) would love a look round [next Saturday](date)"
  - "hide the biscuits. book the [Brownies](group) in for [3 pm](time)"
  - "[parish council](group) visit, nine, no [twelve](headcount) people"
  - "arrange a site walk"
  - "[July 8](date) [half nine](time) show [Ramblers](group) the trenches"
  - "party of [six](headcount) coming [tomorrow](date), diary it"
  near_misses: ["cancel the school", "visitors always ask about gold"]
talk: ["it's just a stone", "tea break surely", "I've lost my trowel", "sunburnt on one side", "imagine living here then", "ah well"]
