tools:
- name: start_firing
  description: "Start a kiln now."
  also: [["fireKiln", "Begins a firing"], ["Kiln.Run", "Heats the load"]]
  arguments:
    program: {type: string, enum: [bisque, glaze, lustre], also: [cycle]}
    peak: {type: integer, description: "Top temperature in degrees.", also: [target_temp]}
    ramp: {type: integer, description: "Degrees per hour.", also: [rate]}
  requests:
  - "fire a [biscuit](program=bisque) to [1000](peak) at [80](ramp) an hour"
  - "the [greenware's](program=bisque) all loaded and the kiln's stone cold"
  - "fingers crossed everyone. [glost](program=glaze) firing, go"
  - "take her up to 1240, no [1260](peak)"
  - "climb [150](ramp) per hour and top out at [750](peak), it's the [gold](program=lustre)"
  - "light it up"
  - "kiln on, [sixty](ramp) degrees hourly"
  near_misses: ["don't fire it yet", "what is cone six in celsius"]
- name: reserve_kiln
  description: "Book a kiln for a member on a later day."
  also: [["bookFiring", "Reserves a firing slot"], ["Kiln.Book", "Kiln diary entry"]]
  arguments:
    member: {type: string, also: [potter], values: [Asha, old Bill, Tove Lind, marco, Mrs Eze, Jun]}
    kiln: {type: string, description: "Name of the kiln.", also: [unit], values: [Big Bertha, Rohde, number 2, dragon, Skutt, Little Mo]}
    date: {type: string, required: true, also: [day], values: [Friday, 8 May, tomorrow, next Monday, the 12th, Sunday night]}
  requests:
  - "book [Vesta](kiln) for [Colm](member) on [Saturday](date)"
  - "[Yara](member) has forty mugs to fire [next Wednesday](date) and no slot"
  - "kettle's on by the way. save me the [Nabertherm](kiln) kiln [tomorrow](date)"
  - "firing slot Tuesday, sorry [Thursday](date), for [Ines Mota](member)"
  - "I'd like to reserve a kiln"
  - "[pete](member) bags [Old Smoky](kiln) for [the 3rd](date)"
  - "pencil [Hana](member) in for a firing"
  near_misses: ["who's got the kiln Friday", "drop Colm's booking"]
- name: abort_firing
  description: "Shut down a running kiln."
  also: [["stopKiln", "Ends a firing early"], ["Kiln.Halt", "Cuts the elements"]]
  arguments:
    reason: {type: string, also: [cause], values: [something exploded, wrong program, the lid is ajar, fumes in the room, a shelf fell, thermocouple died]}
    vent: {type: boolean, description: "Open the damper.", also: [open_damper]}
  requests:
  - "stop the firing, [I heard a bang](reason)"
  - "this kiln shouldn't still be running, [the cones are already flat](reason)"
  - "oh for heaven's sake. kill the kiln and [open the flue](vent=true)"
  - "abort with damper open, no, [keep it shut](vent=false)"
  - "power off the elements"
  - "[pots were still damp](reason) so shut it down, [let it breathe](vent=true)"
  - "end it early and log the cause as [controller fault](reason)"
  near_misses: ["why did it stop last night", "never switch it off mid firing"]
- name: add_soak
  description: "Hold the kiln at a temperature for a time."
  also: [["holdTemp", "Adds a dwell"], ["Kiln.Dwell", "Keeps heat steady"]]
  arguments:
    degrees: {type: integer, also: [temperature]}
    duration: {type: string, required: true, also: [length], values: [ten minutes, an hour, 25 mins, two hours, half an hour, 90 minutes]}
  requests:
  - "soak [twenty minutes](duration) at [1220](degrees)"
  - "the bottom shelf needs [another quarter hour](duration) at this heat"
  - "learned this off my old tutor. dwell at [950](degrees) for [45 min](duration)"
  - "hold it 10, no [15 minutes](duration)"
  - "put a soak in"
  - "sit on [ninety](degrees) degrees for [six hours](duration) to dry them"
  - "plateau once it reaches [600](degrees)"
  near_misses: ["what does soaking do to a glaze", "soak the brushes"]
- name: save_glaze_recipe
  description: "Store a new glaze recipe."
  also: [["addGlaze", "Saves a formula"], ["Recipes.New", "Writes in the glaze book"]]
  arguments:
    name: {type: string, required: true, also: [title], values: [Sea Mist, tenmoku 3, Salt and Pepper, rust, Jo's White, Eye of Newt]}
    materials: {type: array, items: {type: string}, also: [ingredients], values: [silica, whiting, ball clay, potash feldspar, talc, frit 3134]}
    percentages: {type: array, items: {type: number}, also: [parts]}
  requests:
  - "new glaze [Pond](name): [feldspar](materials) [40](percentages), [flint](materials) [35](percentages), [wood ash](materials) [25](percentages)"
  - "[Moth Wing](name) isn't written down anywhere and I'll forget it"
  - "came out gorgeous! save [dolomite](materials) and [kaolin](materials) as [Oat](name)"
  - "store a recipe called Slate, no, [Wet Slate](name)"
  - "take down a formula"
  - "[70](percentages) [30](percentages) of [nepheline syenite](materials) and [borax](materials), call it [easy clear](name)"
  - "add [Blue 9](name) to the book, it's Maya's"
  near_misses: ["read me the celadon recipe", "is barium food safe"]
- name: weigh_glaze_batch
  description: "Work out weights for a batch of a saved glaze."
  also: [["scaleRecipe", "Batch calculator"], ["Recipes.Scale", "Amounts to mix"]]
  arguments:
    glaze: {type: string, required: true, also: [recipe], values: [celadon, Honey, shino 2, Iron Red, satin black, Floating Blue]}
    dry_kg: {type: number, also: [powder_kilos]}
    water_litres: {type: number, also: [water]}
  requests:
  - "weights for [5](dry_kg) kilos of [chun](glaze) in [4](water_litres) litres"
  - "the [tin white](glaze) bucket's empty and I don't know the amounts for [3](dry_kg) kg"
  - "mask on, right. scale up [Oribe](glaze)"
  - "[copper green](glaze), two kilos, no [2.5](dry_kg)"
  - "with [eight](water_litres) litres of water how much of everything for [Nuka](glaze)"
  - "calculate a batch"
  - "[1.2](water_litres) l, [1.5](dry_kg) kg dry, [amber](glaze) glaze quantities"
  near_misses: ["sieve the glaze", "I spilt half a bucket"]
- name: log_defects
  description: "Record flaws in a fired piece."
  also: [["noteFlaws", "Logs a second"], ["Ware.Fault", "Tracks firing faults"]]
  arguments:
    piece: {type: string, also: [item], values: [teapot, tall vase, salad bowl, lidded jar, tile 4, butter dish]}
    flaws: {type: array, items: {type: string, enum: [crazing, pinholes, warping, runs]}, also: [faults]}
    suspected_cause: {type: string, also: [why], values: [glaze too thick, cooled too fast, dusty bisque, uneven drying, overfired, thin rim]}
  requests:
  - "log [tiny holes](flaws=pinholes) and [drips](flaws=runs) on the [jug](piece), probably [double dipped](suspected_cause)"
  - "the [platter](piece) came out [bent](flaws=warping)"
  - "win some lose some. record [fine crackle](flaws=crazing) on my [beaker](piece)"
  - "mark the cup, I mean the [saucer](piece), as [crazed](flaws=crazing)"
  - "[opened the lid early](suspected_cause), hence [crazing](flaws=crazing), note it"
  - "got a reject to enter"
  - "[planter](piece): [slumped](flaws=warping), [pitted](flaws=pinholes), blame [hot spot at the back](suspected_cause)"
  near_misses: ["can you refire a pinholed pot", "I quite like crazing"]
- name: order_clay
  description: "Order clay from a supplier."
  also: [["buyClay", "Restocks clay"], ["Supplies.Clay", "Purchase order for bags"]]
  arguments:
    body: {type: string, description: "Clay type.", also: [product], values: [porcelain, buff stoneware, B17, terracotta, crank, paper clay]}
    supplier: {type: string, also: [vendor], values: [Marl and Co, potstuff, Dales, Red Pit, Hewitt's, Clay Barn]}
    bags: {type: integer, also: [quantity]}
  requests:
  - "[ten](bags) bags of [raku body](body) from [Ketley](supplier)"
  - "we're out of [white earthenware](body)"
  - "term starts soon, yikes. get [Mudworks](supplier) to send [20](bags) bags"
  - "order six, no [eight](bags) of the [black grog](body)"
  - "buy more clay before Monday"
  - "[Tolley Bros](supplier), [speckled buff](body), [4](bags)"
  - "could we restock [bone china](body) through [valley minerals](supplier)"
  near_misses: ["where's the clay delivery", "how do I reclaim slop"]
- name: charge_firing_fee
  description: "Bill a member for fired work by weight."
  also: [["billPotter", "Adds kiln costs to a tab"], ["Fees.Add", "Charges for firing"]]
  arguments:
    member: {type: string, required: true, also: [account], values: [Lena, raj, Mo Farouk, Mrs Daly, Quentin, Su-Jin]}
    kilos: {type: number, also: [weight]}
    rate: {type: number, description: "Price per kilo.", also: [unit_price]}
    paid: {type: boolean, also: [settled]}
  requests:
  - "charge [Effie](member) for [3.2](kilos) kilos at [6](rate) pounds"
  - "[Nils](member) had [two](kilos) kg fired and it's not on his tab"
  - "nice bowls those. bill [Opal](member), [she's given me cash](paid=true)"
  - "[tam](member) firing fee, 4 kilos, sorry [4.6](kilos)"
  - "at [5.50](rate) a kilo put [seven](kilos) on [Ravi Shah](member), [still owing](paid=false)"
  - "add a kiln charge"
  - "[1.1](kilos) kg [Greta](member) [paid](paid=true)"
  near_misses: ["refund Effie", "fees have gone up again"]
- name: notify_ready
  description: "Tell people their pots can be collected."
  also: [["pickupAlert", "Messages owners of finished work"], ["Ware.Ready", "Sends a collection notice"]]
  arguments:
    people: {type: array, items: {type: string}, required: true, also: [recipients], values: [Abe, lottie, Mr Kwan, Sian Rees, Femi, Dora]}
    message: {type: string, description: "Extra line to include.", also: [note], values: [bring a box, use the side door, one handle cracked, they look great, still warm, ask for Jo]}
    shelf: {type: string, also: [shelf_code], values: [A2, C-5, 4B, D1, top 3, E9]}
  requests:
  - "tell [Ivy](people) and [Omar](people) their pots are on [B3](shelf)"
  - "[Wendell](people) doesn't know his mugs are done"
  - "phew, all unloaded. pickup notice to [Cass](people) saying [we close at four](message)"
  - "let Ann, no [Anya](people), know it's ready"
  - "send out collection texts"
  - "[jo](people), [Kai](people), [Mrs Bird](people), ready on shelf [F2](shelf), add [thank Ted for the lift](message)"
  - "ping [Luis](people) to collect, with the line [the lid stuck](message)"
  near_misses: ["has Ivy been in yet", "bin anything left from June"]
- name: size_for_shrinkage
  description: "Work out the wet size needed for a fired size."
  also: [["shrinkCalc", "Allows for shrinkage"], ["Clay.WetSize", "How big to throw"]]
  arguments:
    height_cm: {type: number, also: [tall]}
    width_cm: {type: number, also: [diameter]}
    percent: {type: number, description: "Shrinkage rate.", also: [shrinkage]}
  requests:
  - "how big do I throw for [10](height_cm) high by [8](width_cm) wide at [12](percent) percent"
  - "it has to end up [27](width_cm) cm across and this clay loses [14](percent)%"
  - "maths was never my thing. wet size for [thirty](height_cm) centimetres tall"
  - "allow 11, no [13](percent) percent on a [20](width_cm) cm rim"
  - "shrinkage calculator"
  - "width [6.5](width_cm) height [9](height_cm) finished, what's that before firing"
  - "[15](percent) per cent shrink, [42](height_cm) tall after, gives what"
  near_misses: ["why does porcelain shrink more", "the lid shrank and fell in"]
- name: enrol_in_class
  description: "Put a student in a pottery class."
  also: [["signUp", "Books a lesson place"], ["Classes.Join", "Adds a learner"]]
  arguments:
    student: {type: string, required: true, also: [learner], values: [Bo, Nadia Haq, mr price, Elke, Tunde, Rosa May]}
    tutor: {type: string, also: [teacher], values: [Magda, ken, Ms Ito, Rufus, Alba, Dee]}
    technique: {type: string, enum: [throwing, handbuilding, decorating], also: [course]}
    time: {type: string, also: [start], values: [7 pm, ten, half six, "14:00", noon, 9am]}
  requests:
  - "put [Cleo](student) in [Arne](tutor)'s [wheel](technique=throwing) class at [6](time)"
  - "[Mr Boyd](student) is keen to learn [coils and slabs](technique=handbuilding) but isn't on any list"
  - "she saw it on telly, bless. sign up [Pia](student) for [brushwork](technique=decorating)"
  - "enrol [Idris](student) for the five, no the [7:30](time)"
  - "[Shona](tutor) will teach [wilf](student), add him"
  - "one more for a class"
  - "[2pm](time) [throwing](technique=throwing), new pupil [Zed Marr](student)"
  near_misses: ["is the evening class full", "Cleo's dropping out"]
talk: ["clay in my hair again", "that's a lovely foot ring", "whose apron is this", "I can never centre", "warm in here", "oh well"]
