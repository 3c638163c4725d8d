tools:
- name: log_weight
  description: "Record a bird's weight."
  also: [["weighIn", "Scale reading"], ["Mews.Weigh", "Daily weight chart"]]
  arguments:
    bird: {type: string, required: true, also: [name], values: [Juno, mr bones, Storm, Lady Grey, Pip, Khan]}
    grams: {type: number, required: true, also: [weight]}
    fed: {type: boolean, description: "Taken after a meal.", also: [after_food]}
  requests:
  - "[Sable](bird) [940](grams) grams [empty](fed=false)"
  - "[Wisp](bird) is [212](grams) today and the chart's blank"
  - "stand still, you. log [Odin](bird) at [1105](grams)"
  - "[tansy](bird) 680, no [686](grams)"
  - "enter a weight"
  - "[on a full crop](fed=true), [three hundred](grams) for [Moth](bird)"
  - "scales say [755](grams), write it down"
  near_misses: ["are the scales accurate", "she looks fat to me"]
- name: weight_history
  description: "Show birds' past weights."
  also: [["getWeights", "Weight trend"], ["Mews.Chart", "Reads the chart"]]
  arguments:
    birds: {type: array, items: {type: string}, also: [names], values: [Ash, bramble, Red Baron, Nyx, Duke, Isla]}
    since: {type: string, also: [from_date], values: [Monday, last week, 1 October, yesterday, August, the 3rd]}
  requests:
  - "weights for [Fern](birds) and [Loki](birds) since [Friday](since)"
  - "I can't tell if [Zara](birds) is dropping"
  - "she flew badly, hmm. show [Ember](birds)'s chart"
  - "trend from May, no [June](since)"
  - "how heavy has everyone been"
  - "what did [otto](birds) scale lately"
  - "compare [Jet](birds), [Sky](birds), [Bracken](birds) on grams"
  near_misses: ["what does an eagle weigh", "erase the chart"]
- name: log_feed
  description: "Record a meal."
  also: [["noteRation", "What a bird ate"], ["Mews.Feed", "Food diary"]]
  arguments:
    bird: {type: string, required: true, also: [name], values: [Hera, scout, Old Tom, Mab, Kes 2, Rio]}
    foods: {type: array, items: {type: string, enum: [chick, quail, mouse, rabbit]}, also: [diet]}
    grams: {type: number, also: [amount]}
  requests:
  - "[Thor](bird) had [quail](foods=quail) and a [day old](foods=chick), [90](grams) grams"
  - "[Luna](bird)'s [mice](foods=mouse) aren't in the food book"
  - "greedy thing. put [bunny leg](foods=rabbit) down for [Rex](bird)"
  - "[pearl](bird) ate 40, no [55](grams) g"
  - "record a feed"
  - "[sixty](grams) of [cockerel](foods=chick) went to [Flint](bird)"
  - "tick [Willow](bird) off as fed"
  near_misses: ["can owls eat beef", "don't feed Thor"]
- name: thaw_food
  description: "Add food to the defrost list."
  also: [["defrostRations", "Freezer pull"], ["Larder.Thaw", "Gets meat out"]]
  arguments:
    food: {type: string, required: true, also: [item], values: [chicks, quail, rats, pigeon breasts, small mice, sprats]}
    count: {type: integer, also: [quantity]}
    date: {type: string, also: [needed_on], values: [tomorrow, Sunday, tonight, 2 May, next Monday, the 8th]}
  requests:
  - "defrost [40](count) [chicks](food) for [tomorrow](date)"
  - "[Saturday](date)'s [rats](food) are still frozen solid"
  - "glamorous life eh. get [six](count) [quail](food) out"
  - "thaw ten, no [twelve](count) [mice](food)"
  - "pull something from the freezer"
  - "[rabbit legs](food), [4](count), soft by [Friday](date)"
  - "add [partridge](food) to the thaw list"
  near_misses: ["can I refreeze these", "freezer's making a noise"]
- name: log_flight
  description: "Record a training flight."
  also: [["trainingNote", "Exercise diary"], ["Field.Log", "How a bird flew"]]
  arguments:
    bird: {type: string, required: true, also: [name], values: [Arrow, misty, King Cole, Bo, Saffron, Tor]}
    handler: {type: string, also: [falconer], values: [Jess, amir, Mr Hood, Lottie, Wyn, Kaz]}
    method: {type: string, enum: [creance, lure, free], also: [exercise]}
    duration: {type: string, also: [length], values: [ten minutes, an hour, 25 mins, half an hour, 5 minutes, two hours]}
  requests:
  - "[Meg](handler) flew [Oscar](bird) [on the line](method=creance) for [fifteen minutes](duration)"
  - "[Dart](bird)'s [lure](method=lure) session hasn't been written up"
  - "so proud! log [Ivy](bird) flying [loose](method=free)"
  - "[Blaze](bird) with Tom, no [Tam](handler), record it"
  - "add a training entry"
  - "[Sam](bird) was exercised by [robin](handler)"
  - "[20 min](duration) of [stooping to the pad](method=lure), [Gale](bird)"
  near_misses: ["how do I swing a lure", "too windy to fly I reckon"]
- name: track_bird
  description: "Start locating a bird's transmitter."
  also: [["telemetry", "Finds a tag"], ["Field.Track", "Where a bird is"]]
  arguments:
    bird: {type: string, also: [name], values: [Comet, sooty, Miss Marple, Vex, Halo, Finn]}
    mhz: {type: number, also: [frequency]}
    seconds: {type: integer, description: "Time between fixes.", also: [interval]}
  requests:
  - "track [Zephyr](bird) on [173.25](mhz), every [5](seconds) seconds"
  - "I've lost sight of [Raven](bird)"
  - "not again, honestly. where's [Bolt](bird)"
  - "telemetry 434.1, no [434.2](mhz)"
  - "find her"
  - "a fix each [ten](seconds) secs on [tilly](bird)"
  - "home in on tag [216.05](mhz)"
  near_misses: ["change the tag battery", "he once went to Wales"]
- name: report_lost
  description: "Tell the national register a bird is missing."
  also: [["lostBirdAlert", "Missing notice"], ["Register.Lost", "Alerts other falconers"]]
  arguments:
    ring: {type: string, required: true, also: [ring_no], values: [W4410, 22-871, UK 903V, R17, Z5502, "60412"]}
    last_seen: {type: string, also: [place], values: [Black Wood, ring road, Beacon Hill, Mill Pond, Junction 4, church tower]}
    markings: {type: string, also: [description], values: [red jesses, bent tail feather, two bells, pale head, missing talon, blue anklets]}
  requests:
  - "report [V2281](ring) missing from [Crow Moor](last_seen), [green jesses](markings)"
  - "[19-404](ring) has been gone two nights and the register doesn't know"
  - "I feel sick. put out an alert, last at [Hart Common](last_seen)"
  - "lost bird S61, no [S16](ring)"
  - "file a missing notice"
  - "[white bib](markings), vanished over [the Downs](last_seen), tell everyone"
  - "circulate ring [K770](ring), has [one brass bell](markings)"
  near_misses: ["she's back, take it down", "do lost hawks survive"]
- name: book_experience
  description: "Book visitors to handle birds."
  also: [["guestSession", "Reserves an encounter"], ["Visits.Book", "Public booking"]]
  arguments:
    guest: {type: string, required: true, also: [lead_name], values: [Mrs Poe, ali, Dan Frew, Ms Okon, Hana, Mr Birch]}
    people: {type: integer, also: [party_size]}
    date: {type: string, also: [day], values: [Sunday, 9 June, tomorrow, next Friday, the 22nd, today]}
    time: {type: string, also: [start], values: [10 am, two, half three, noon, "11:30", 4pm]}
  requests:
  - "hawk walk for [Mr Lowe](guest), [4](people) people, [Saturday](date) [10](time)"
  - "[Gita](guest) is dying to hold an owl [tomorrow](date)"
  - "it's her birthday, aw. book [Elsie](guest) at [1 pm](time)"
  - "[noah](guest), party of two, no [three](people)"
  - "take a visitor booking"
  - "[May 4](date), [six](people) guests under [Dr Amin](guest)"
  - "squeeze [Jo Kerr](guest) into a handling session"
  near_misses: ["is there an age limit", "cancel Mr Lowe"]
- name: set_display
  description: "Choose birds for the public show."
  also: [["showLineup", "Display team"], ["Show.Cast", "Running order"]]
  arguments:
    birds: {type: array, items: {type: string}, required: true, also: [lineup], values: [Atlas, pudding, Sir Hoot, Nell, Ziggy, Cleo]}
    commentator: {type: string, also: [presenter], values: [Rhys, bev, Mr Lane, Asha, Col, Marta]}
    time: {type: string, also: [show_time], values: [2 pm, eleven, noon, half four, "15:15", 10am]}
  requests:
  - "[Major](birds) and [Dot](birds) in the [2:30](time), [Gwen](commentator) on the mic"
  - "the [3 pm](time) show has no birds yet"
  - "big crowd! add [Vulcan](birds) to the display"
  - "fly [Tuck](birds) at one, no [noon](time)"
  - "set the lineup"
  - "[ed](commentator) talks while [Echo](birds) performs"
  - "running order [Bean](birds), [Sheba](birds), [Titan](birds)"
  near_misses: ["when's the next show", "vultures steal every show"]
- name: rest_bird
  description: "Take a bird off flying."
  also: [["standDown", "Rests a bird"], ["Mews.Rest", "Marks unavailable"]]
  arguments:
    bird: {type: string, required: true, also: [name], values: [Gus, honey, Black Jack, Una, Merlin, Fizz]}
    reason: {type: string, also: [why], values: [moulting, sore foot, sitting on eggs, too heavy, broken primary, off her food]}
    duration: {type: string, also: [period], values: [a week, three months, 2 days, a fortnight, ten days, six weeks]}
  requests:
  - "rest [Opal](bird) for [five days](duration), [bruised wing](reason)"
  - "[Hugo](bird) isn't fit to fly, [he's wheezing](reason)"
  - "poor old girl. stand [Tess](bird) down"
  - "ground [nero](bird) one, no [two weeks](duration)"
  - "take one off the rota"
  - "[dropping feathers](reason), so no work for [Sage](bird)"
  - "[a month](duration) off for [Captain](bird)"
  near_misses: ["put Opal back on", "how long is a moult"]
- name: order_furniture
  description: "Order leatherwork and fittings."
  also: [["buyKit", "Falconry supplies"], ["Kit.Order", "Purchases equipment"]]
  arguments:
    items: {type: array, items: {type: string, enum: [hood, jesses, bells, glove]}, required: true, also: [kit]}
    maker: {type: string, also: [supplier], values: [Tanner's, Hawk and Hide, b long, Mews Craft, Ortiz, Kite 9]}
    express: {type: boolean, also: [rush]}
  requests:
  - "order a [gauntlet](items=glove) and [bells](items=bells) from [Pell](maker)"
  - "her [leg straps](items=jesses) are nearly worn through"
  - "he's shredded it, the brute. new [hood](items=hood), [next day](express=true)"
  - "buy bells, no, [jesses](items=jesses)"
  - "get some kit in from [north leather](maker)"
  - "[no rush](express=false) but we want a [glove](items=glove)"
  - "[Aziz and Sons](maker): [hood](items=hood), [jesses](items=jesses)"
  near_misses: ["why hood a falcon", "grease the leashes"]
- name: log_cleaning
  description: "Record aviaries as cleaned."
  also: [["markCleaned", "Husbandry sheet"], ["Mews.Clean", "Ticks off pens"]]
  arguments:
    pens: {type: array, items: {type: integer}, required: true, also: [aviaries]}
    cleaner: {type: string, also: [by], values: [Mia, josh, Old Ron, Priya, Lew, Tam B]}
    disinfected: {type: boolean, also: [deep_clean]}
  requests:
  - "[3](pens), [4](pens) and [7](pens) done by [Kit](cleaner), [sprayed too](disinfected=true)"
  - "pen [12](pens) is spotless but the sheet says otherwise"
  - "what a stink that was. tick off [nine](pens)"
  - "[ola](cleaner) mucked out 5, no [6](pens)"
  - "log the cleaning"
  - "[only raked](disinfected=false), aviaries [1](pens) and [2](pens)"
  - "credit [Dara](cleaner) with scrubbing [15](pens)"
  near_misses: ["which pens are left", "hose is split"]
talk: ["she's in a mood", "owls aren't wise at all", "feathers everywhere", "good lad", "my arm aches", "right then"]
