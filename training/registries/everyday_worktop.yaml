tools:
- name: TimerSet
  description: "New timer."
  also: [["begin_countdown", "Counts down hours, minutes and seconds"], ["makeTimer", "Start timing something"]]
  arguments:
    hours: {type: integer, also: [h]}
    minutes: {type: integer, also: [mins]}
    seconds: {type: integer, also: [secs]}
    title: {type: string, also: [label], values: ["brisket", "soft eggs", "Loaf 2", "pork and beans", "proofing", "french press"]}
  requests:
  - "[1](hours) hour [20](minutes) for the [brisket](title)"
  - "time [forty](seconds) seconds"
  - "[six](minutes) minute [egg](title) timer"
  - "get a countdown started"
  - "[2](minutes) min [15](seconds) sec go"
  - "oven's at 200, ding me in [25](minutes) minutes"
  - "[three](hours) hours on a timer named [stock](title)"
  - "I need to time the [scones](title)"
  - "count [1](hours) hr [5](minutes) mins and [30](seconds) seconds"
  - "[french press](title), [four](minutes) minutes"
  - "packet says [13](minutes) minutes so do that"
  - "timmer [50](minutes) min"
  - "could you run a [12](hours) hour timer for [proofing](title)"
  - "ring in [ninety](seconds) seconds for the [steak](title)"
  - "second timer, [8](minutes) minutes"
  - "give me [two](hours) hours and [ten](minutes) minutes on the clock"
  - "label it [Loaf 2](title) and make it [38](minutes) minutes"
  - "shout when [seventeen](minutes) minutes have gone"
  near_misses: ["how many seconds in an hour", "wake me at 7", "it took 40 minutes to cook"]
- name: TimerAdjust
  description: "Adds or removes time on a timer."
  also: [["modify_countdown", "Lengthen or shorten a running timer"], ["nudgeTimer", "Changes the time left"]]
  arguments:
    direction: {type: string, enum: [add, subtract], also: [operation]}
    minutes: {type: integer, also: [mins]}
    seconds: {type: integer, also: [secs]}
    title: {type: string, also: [timer], values: ["pie", "wild rice", "Tray 1", "bangers and mash", "dumplings", "caramel"]}
  requests:
  - "[add](direction=add) [4](minutes) minutes to the [pie](title)"
  - "[knock](direction=subtract) [two](minutes) minutes off"
  - "[30](seconds) [more](direction=add) seconds on [caramel](title)"
  - "change how long the timer has"
  - "browning fast, [cut](direction=subtract) the [toast](title) timer by [45](seconds) secs"
  - "[extend](direction=add) [wild rice](title)"
  - "[another](direction=add) [ten](minutes) minutes please"
  - "[minus](direction=subtract) [5](minutes) min on the 40 minute timer"
  - "[dumplings](title) want [1](minutes) minute [30](seconds) [longer](direction=add)"
  - "[shorten](direction=subtract) the countdown"
  - "can you put an [extra](direction=add) [7](minutes) mins on it"
  - "I started it late so [take away](direction=subtract) [three](minutes) minutes from [pasta](title)"
  - "timer [plus](direction=add) [20](seconds) seconds"
  - "tweak the [Tray 1](title) timer"
  - "[reduce](direction=subtract) [ham](title) by [fifteen](minutes) minutes"
  - "[increse](direction=add) timer [6](minutes) minutes"
  - "[12](minutes) minutes [less](direction=subtract) for the [turkey](title)"
  - "not set yet, the [custard](title) needs [more](direction=add) time"
  near_misses: ["what's 45 minus 12", "turn the oven down 20 degrees", "rename the pie timer"]
- name: TimerControl
  description: "Pause, resume, restart or cancel a timer."
  also: [["countdown_action", "Controls an existing countdown"], ["manageTimer", "Holds, continues, resets or ends a timer"]]
  arguments:
    action: {type: string, enum: [pause, resume, restart, cancel], required: true, also: [command]}
    title: {type: string, also: [name], values: ["risotto", "jam", "Pan 2", "sweet and sour", "baked potato", "fudge"]}
  requests:
  - "[hold](action=pause) the [risotto](title) timer"
  - "[carry on](action=resume) counting"
  - "[start over](action=restart) on [jam](title)"
  - "[bin](action=cancel) that timer"
  - "gas went out, [freeze](action=pause) the countdown"
  - "[fudge](title) timer [unpause](action=resume)"
  - "run the 5 minute timer [again from the top](action=restart)"
  - "I [don't need](action=cancel) the [baked potato](title) one now"
  - "can you [pause](action=pause) [Pan 2](title) a moment"
  - "lid's back on, [continue](action=resume) the [rice](title)"
  - "[reset](action=restart) timer"
  - "[delete](action=cancel) the countdown for [gravy](title)"
  - "timer, [wait a sec](action=pause)"
  - "let [noodles](title) [keep going](action=resume) from where it was"
  - "flipped them, [back to the beginning](action=restart) for the [pancake](title) timer"
  - "[cancle](action=cancel) [peas](title)"
  - "I'd like my timer [suspended](action=pause)"
  - "[resume](action=resume) whichever timer is stopped"
  near_misses: ["restart the speaker", "pause the film", "don't touch the jam timer"]
- name: TimerRemaining
  description: "Time left."
  also: [["countdown_left", "Reads a timer"], ["peekTimer", "Says how long until a timer ends"]]
  arguments:
    title: {type: string, also: [name], values: ["quiche", "lentils", "Batch 4", "surf and turf", "garlic bread", "marinade"]}
  requests:
  - "how's the [quiche](title) timer doing"
  - "how long to go"
  - "minutes left on [lentils](title)"
  - "is a timer even running"
  - "when can I take the [garlic bread](title) out"
  - "timer check"
  - "[marinade](title) countdown status"
  - "is it almost up"
  - "everyone's starving, how much longer on the [chili](title)"
  - "which timer ends first"
  - "what does the [Batch 4](title) clock say"
  - "has the [tofu](title) timer finished"
  - "hw much time remaning"
  - "tell me what's left of the hour I set"
  - "still ten minutes on the [cake](title)?"
  - "what am I timing at the moment"
  - "I need to know how far along the [ribs](title) timer is"
  - "seconds until it beeps"
  near_misses: ["how long do lentils take to cook", "how long does milk keep", "what time is it"]
- name: ListAdd
  description: "Adds items to a list."
  also: [["append_items", "Put things on a list"], ["jotDown", "Saves entries to a shopping or to-do list"]]
  arguments:
    items: {type: array, items: {type: string}, also: [entries], values: ["oat milk", "bin bags", "AA batteries", "salt and vinegar crisps", "limes", "cream of tartar", "Marmite"]}
    list: {type: string, also: [list_name], values: ["shopping", "Costco", "to do", "camping", "Week 2", "odds and ends"]}
  requests:
  - "we're out of [foil](items), put it on the list"
  - "add [limes](items), [mint](items) and [soda water](items) to my [party](list) list"
  - "[Costco](list) list: [paper towels](items)"
  - "put something on the [grocery](list) list"
  - "jot down [cumin](items)"
  - "stick [half and half](items) and [bagels](items) on [shopping](list)"
  - "my [to do](list) list needs [descale the kettle](items)"
  - "add to list"
  - "for tomorrow's shop write [leeks](items) [carrots](items) [celery](items)"
  - "can [tent pegs](items) go on the [camping](list) one"
  - "ad [eggs](items)"
  - "last of the [coffee](items) gone, list it"
  - "include [birthday candles](items) under [baking](list)"
  - "I need [AA batteries](items) on the [hardware](list) list, also [fuses](items)"
  - "[dish soap](items) to the list please"
  - "pop [cream of tartar](items) on there"
  - "one more for [chores](list), [clean the gutters](items)"
  - "note that we need to buy [cat litter](items) and [tuna](items)"
  near_misses: ["order oat milk for delivery", "don't add crisps", "how much are limes"]
- name: ListRemove
  description: "Takes items off a list."
  also: [["delete_items", "Remove entries"], ["crossOff", "Strikes things from a list"]]
  arguments:
    items: {type: array, items: {type: string}, also: [entries], values: ["butter", "light bulbs", "mac and cheese", "7 Up", "book the vet", "Nutella"]}
    list: {type: string, also: [list_name], values: ["grocery", "packing", "Aldi", "weekend jobs", "Trip 2", "bits and bobs"]}
  requests:
  - "cross off [butter](items)"
  - "take [rice](items) and [onions](items) off the [grocery](list) list"
  - "found some [flour](items) so it can come off the list"
  - "remove an item from [packing](list)"
  - "[Aldi](list) list, scratch [yogurt](items)"
  - "we don't need [light bulbs](items) on there anymore"
  - "delete the last thing on my list"
  - "got the [milk](items), [bread](items) and [jam](items), tick them off"
  - "strike [mow the lawn](items) from [weekend jobs](list)"
  - "who put [Nutella](items) on? get rid of it"
  - "remve [pears](items) from list"
  - "can you drop [sunscreen](items) out of my [holiday](list) list"
  - "[book the vet](items) is done, clear it from [to do](list)"
  - "I want to take a few things off the list"
  - "no more [7 Up](items) on the [shopping](list) list"
  - "erase [kale](items), and [spinach](items) too"
  - "from the [pharmacy](list) one lose the [plasters](items)"
  - "unlist [mac and cheese](items), bought it yesterday"
  near_misses: ["how do I remove a wine stain", "leave butter on the list", "rename the packing list"]
- name: ListRead
  description: "Reads a list or checks it for an item."
  also: [["show_list", "What is on a list"], ["lookupEntries", "Tells the contents of a list"]]
  arguments:
    list: {type: string, also: [list_name], values: ["shopping", "Christmas", "to do", "Lidl", "Room 2", "nuts and bolts"]}
    item: {type: string, description: "Item to look for.", also: [contains], values: ["garlic", "loo roll", "gin and tonic", "9 volt battery", "Weetabix", "stamps"]}
  requests:
  - "what's on the [Lidl](list) list"
  - "did I put [garlic](item) down"
  - "rattle off everything we wrote down"
  - "is [loo roll](item) on my [shopping](list) list"
  - "I'm at the store, what do we need"
  - "[to do](list) list please"
  - "how many things are on [packing](list)"
  - "has anyone added [stamps](item)"
  - "go through my [Christmas](list) list slowly"
  - "check [groceries](list) for [olive oil](item)"
  - "what have I got listed"
  - "sho me [chores](list)"
  - "is the [hardware](list) list empty"
  - "[Weetabix](item), is that on there already"
  - "remind me what's on my [reading](list) list"
  - "anything left on the list for today"
  - "does the [picnic](list) list mention [napkins](item)"
  - "bring up the one called [nuts and bolts](list)"
  near_misses: ["print the shopping list", "list the planets", "I left the list at home"]
talk: ["needs more salt", "mind, it's hot", "this knife is useless", "perfect, thank you", "my nan made it better", "oops"]
