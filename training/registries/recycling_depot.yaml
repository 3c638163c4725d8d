tools:
- name: weigh_in
  description: "Record a load crossing the weighbridge."
  also: [[weighbridgeTicket, "Log vehicle weights"], [record_load, "Incoming waste entry"]]
  arguments:
    haulier: {type: string, values: [Greenway, Dobbs Skips]}
    gross_kg: {type: integer, description: "Loaded weight."}
    tare_kg: {type: integer, description: "Empty weight."}
    stream: {type: string, enum: [glass, paper, metal, garden, rubble]}
  requests: ["[Murphy's](haulier), [7400](gross_kg) gross [3100](tare_kg) tare, [hardcore](stream=rubble)", "empty she's [2200](tare_kg), full [2950](gross_kg)", "book in a load of [bottles and jars](stream=glass) from [City Bars](haulier)", "third trip today for [Oakley](haulier), [hedge clippings](stream=garden), [1800](gross_kg) on the bridge", "gross 5600, no, [6500](gross_kg), [scrap iron](stream=metal)", "weigh this truck in"]
  near_misses: ["when was the weighbridge calibrated", "Murphy's were overweight last week"]
- name: bulky_pickup
  description: "Collect large items from a home."
  also: [[bookLargeItem, "Furniture and appliance removal"], [junk_collection, "Take away big things"]]
  arguments:
    items: {type: array, items: {type: string}, values: [wardrobe, cooker, carpet, exercise bike]}
    address: {type: string, values: [7 Vine Street, 102 Moor Road]}
    date: {type: string, values: [Friday, the 16th]}
    carry_out: {type: boolean, description: "Crew fetches it from indoors."}
  requests: ["can you take a [sofa](items) and a [fridge](items) from [9 Larkhill](address)", "I've an old [mattress](items) I can't get rid of", "collect a [piano](items) on [Tuesday](date), [you'll have to come in for it](carry_out=true)", "new one comes the 4th so fetch the [washing machine](items) on [the 5th](date), [it'll be on the kerb](carry_out=false)", "pick up the [table](items), not the chairs, and the [bookcase](items)", "bulky collection for [33 Albert Terrace](address)"]
  near_misses: ["do you sell second hand sofas", "someone already took the fridge"]
- name: missed_bin
  description: "Report that a bin was not emptied."
  also: [[reportSkipped, "Uncollected rubbish"], [no_collection, "Truck did not come"]]
  arguments:
    bin: {type: string, enum: [general, recycling, food, garden]}
    address: {type: string, values: [4 The Green, 58 Park Rise]}
    due: {type: string, values: [Monday, this morning]}
  requests: ["my bin's still full", "you skipped the [recycling](bin=recycling) at [12 Holly Close](address) [yesterday](due)", "they did 20 and 24 but not us at [22 Bridge Street](address)", "[kitchen scraps caddy](bin=food) wasn't taken on [Thursday](due)", "missed the garden one, no, the [ordinary rubbish](bin=general)", "lorry drove straight past [today](due)"]
  near_misses: ["I forgot to put the bin out", "the bin men were lovely this morning"]
- name: collection_day
  description: "Next collection date."
  also: [[binCalendar, "When rubbish is picked up"], [next_pickup, "Schedule lookup"]]
  arguments:
    postcode: {type: string, values: [BS3 1QT, "02139"]}
    bin: {type: string, enum: [general, recycling, food, garden]}
  requests: ["when's bin day", "is it [recycling](bin=recycling) this week in [NR2 4HH](postcode)", "next [grass cuttings](bin=garden) collection?", "moved in two days ago, [G12 8QQ](postcode), when do they come", "what day's food, I mean [regular trash](bin=general)", "do the bins go out tonight"]
  near_misses: ["change my bin day to Friday", "what day is Easter"]
- name: which_bin
  description: "How to dispose of something."
  also: [[sortingAdvice, "Is it recyclable"], [disposal_guide, "Where an item goes"]]
  arguments:
    item: {type: string, required: true, values: [light bulbs, cling film, aerosols]}
  requests: ["can I recycle [pizza boxes](item)", "where do [batteries](item) go", "Phil says black bin, I say blue, who's right about [yoghurt pots](item)", "what do I do with [old paint](item)", "[polystyrene](item), which one", "is foil, no, [bubble wrap](item) recyclable"]
  near_misses: ["where can I buy batteries", "I always rinse my tins"]
- name: order_container
  description: "Supply a bin."
  also: [[requestBin, "New or replacement wheelie bin"], [new_cart, "Deliver a container"]]
  arguments:
    litres: {type: integer}
    quantity: {type: integer}
    household_size: {type: integer}
    why: {type: string, enum: [stolen, damaged, too_small, new_home]}
  requests: ["my wheelie bin's [split down the side](why=damaged)", "[two](quantity) of the [240](litres) litre ones", "there's [six](household_size) of us and [it never all fits](why=too_small), send a [360](litres)", "[somebody's walked off with](why=stolen) our bin", "we've [just moved in](why=new_home), need [3](quantity) bins", "order a 140, no, a [180](litres)"]
  near_misses: ["can you wash my bin", "we don't need another bin"]
- name: baler
  description: "Make bales."
  also: [[runPress, "Compact material"], [compactor_cycle, "Start the baling press"]]
  arguments:
    material: {type: string, values: [newsprint, shrink wrap]}
    bales: {type: integer}
    pressure_bar: {type: integer}
    ties: {type: integer, description: "Wires on each bale."}
  requests: ["bale up the [cardboard](material)", "[four](bales) bales of [cans](material) at [180](pressure_bar) bar", "[five](ties) wires each, [two](bales) bales, [plastic bottles](material)", "the [paper](material) bay's overflowing, get it pressed", "last one burst with three so press it with [6](ties) ties", "run the baler at 150, no [160](pressure_bar)"]
  near_misses: ["what's a bale of cans worth", "never run the baler with the gate open"]
talk: ["you wouldn't believe what people chuck", "seagulls are back", "found a tenner in a coat once", "bit ripe today", "one man's trash and all that", "watch your back, reversing"]
