tools:
- name: drive_loco
  description: "Set a model locomotive's speed and direction."
  also: [["throttle", "Runs an engine"], ["Cab.Drive", "Moves a train"]]
  arguments:
    loco: {type: string, required: true, also: [engine], values: [Mallard, class 37, pannier, Big Boy, shunter, Duke of York]}
    speed: {type: integer, description: "Percent.", also: [power]}
    direction: {type: string, enum: [forward, reverse], also: [heading]}
  requests:
  - "[Jinty](loco) [ahead](direction=forward) at [30](speed)"
  - "the [Deltic](loco) is crawling, it ought to be doing [seventy](speed)"
  - "watch this kids. [back](direction=reverse) the [saddle tank](loco) up"
  - "run [Black 5](loco) at 40, no [25](speed) percent"
  - "get something moving"
  - "[ten](speed) percent [backwards](direction=reverse)"
  - "open her up, [Evening Star](loco), [90](speed)"
  near_misses: ["how fast was the real Mallard", "don't move the shunter"]
- name: stop_trains
  description: "Stop one or more trains."
  also: [["haltLocos", "Brings engines to rest"], ["Cab.Stop", "Brakes"]]
  arguments:
    locos: {type: array, items: {type: string}, also: [engines], values: [railcar, Class 08, Tornado, prairie, Hymek, King John]}
    emergency: {type: boolean, description: "Stop instantly.", also: [instant]}
  requests:
  - "stop the [Pug](locos) and the [Warship](locos) [gently](emergency=false)"
  - "[Britannia](locos) is [about to crash](emergency=true)"
  - "dinner's ready apparently. halt everything"
  - "brake the Castle, no the [Manor](locos)"
  - "[dead stop now](emergency=true)"
  - "let [class 20](locos) [coast to rest](emergency=false)"
  - "whoa [Terrier](locos), [Peak](locos), [Sentinel](locos)"
  near_misses: ["why has it stopped", "it always stalls in the tunnel"]
- name: throw_points
  description: "Switch turnouts."
  also: [["setTurnouts", "Changes points"], ["Track.Switch", "Moves the blades"]]
  arguments:
    numbers: {type: array, items: {type: integer}, required: true, also: [turnouts]}
    position: {type: string, enum: [straight, diverging], also: [state]}
  requests:
  - "points [3](numbers) and [4](numbers) to the [branch](position=diverging)"
  - "turnout [7](numbers) is lying the wrong way"
  - "just rewired these, here goes. [12](numbers) [normal](position=straight)"
  - "throw five, no [six](numbers)"
  - "[main line](position=straight) on [1](numbers), [2](numbers), [9](numbers)"
  - "flip the points"
  - "I want switch [15](numbers) [curving off](position=diverging)"
  near_misses: ["which way is 7 set", "what's a live frog"]
- name: set_route
  description: "Set a whole path between two places on the layout."
  also: [["lineUpPath", "Clears a road"], ["Track.Route", "Aligns points and signals"]]
  arguments:
    origin: {type: string, also: [from], values: [fiddle yard, Platform 2, coal stage, Ashby, loop, Top Shed]}
    destination: {type: string, required: true, also: [to], values: [goods yard, Bay 1, harbour, Much Binding, dairy, summit]}
  requests:
  - "route from the [quarry](origin) to [Platform 3](destination)"
  - "the mail has no road into [Eastwick](destination)"
  - "running late, like the real thing. path to the [docks](destination)"
  - "line up [siding 4](origin) to the mill, no the [gasworks](destination)"
  - "into [Hill Halt](destination) out of [staging](origin) please"
  - "set a route"
  - "clear a way out of the [carriage shed](origin)"
  near_misses: ["is the loop occupied", "draw me a track plan"]
- name: play_loco_sounds
  description: "Trigger sounds on an engine."
  also: [["soundFx", "Decoder noises"], ["Cab.Sound", "Plays effects"]]
  arguments:
    loco: {type: string, also: [engine], values: [Mogul, class 47, Rocket, tank engine, Western, Sir Nigel]}
    sounds: {type: array, items: {type: string, enum: [whistle, bell, steam, coupling]}, also: [effects]}
    repeat: {type: boolean, also: [loop]}
  requests:
  - "[toot](sounds=whistle) and [ding](sounds=bell) on the [Shay](loco)"
  - "the [Jubilee](loco) is far too quiet"
  - "grandson loves this. [hiss](sounds=steam), [over and over](repeat=true)"
  - "sound the bell, no the [whistle](sounds=whistle)"
  - "[buffer clank](sounds=coupling) from [Gronk](loco) [just once](repeat=false)"
  - "make some train noises"
  - "let [Lord Nelson](loco) [blow off](sounds=steam)"
  near_misses: ["that speaker's tinny", "record a new whistle"]
- name: add_to_roster
  description: "Register a new locomotive."
  also: [["newLoco", "Adds an engine"], ["Roster.Add", "Enters stock"]]
  arguments:
    name: {type: string, required: true, also: [label], values: [Blue Peter, class 66, Ivor, City of Bath, crab, No 9]}
    maker: {type: string, also: [brand], values: [Hornby, kato, Dapol, Roco, Graham Farish, Lima]}
    address: {type: integer, also: [dcc_id]}
  requests:
  - "add [Green Arrow](name) by [Bachmann](maker), address [4771](address)"
  - "the controller doesn't know my new [Pacer](name)"
  - "don't tell the wife. register a [Heljan](maker) [Falcon](name)"
  - "roster [Bittern](name) on 19, no [91](address)"
  - "enter a new engine"
  - "[trix](maker), decoder [12](address), call it [Old Faithful](name)"
  - "put [Coal Tank](name) on the list, cost me 140"
  near_misses: ["how many locos do I own", "sell the Pacer"]
- name: write_cv
  description: "Write a decoder configuration variable."
  also: [["programDecoder", "Sets a CV"], ["Decoder.Write", "Changes a chip setting"]]
  arguments:
    cv: {type: integer, required: true, also: [variable]}
    value: {type: integer, required: true, also: [setting]}
    on_main: {type: boolean, description: "Main line rather than test track.", also: [ops_mode]}
  requests:
  - "CV [3](cv) to [20](value) [on the main](on_main=true)"
  - "variable [5](cv) is too high, should be [180](value)"
  - "forum says this works. write [34](value) into [29](cv)"
  - "cv [4](cv) equals 10, no [15](value)"
  - "tweak the decoder [on the test track](on_main=false)"
  - "value [eight](value), CV [eight](cv)"
  - "reprogram number [63](cv)"
  near_misses: ["what's CV 3 at", "I fried another decoder"]
- name: make_consist
  description: "Run engines together as one."
  also: [["doubleHead", "Lashes up locos"], ["Consist.Make", "Pairs engines"]]
  arguments:
    lead: {type: string, required: true, also: [front], values: [Patriot, class 25, Big Emma, mikado, GP9, Hall]}
    helpers: {type: array, items: {type: string}, also: [trailing], values: [4F, banker, Class 31, Dukedog, SD40, Ivatt]}
  requests:
  - "double head with [Scot](lead) leading and [Fowler](helpers) behind"
  - "[Clan Line](lead) can't manage the hill without the [9F](helpers)"
  - "this'll look grand. lash [Rat](helpers) and [Whistler](helpers) behind [Goyle](lead)"
  - "consist led by Grange, no [County](lead)"
  - "make a multiple unit"
  - "have the [tank](helpers) assist [Duchess](lead)"
  - "[F7](lead) up front, then [B unit](helpers)"
  near_misses: ["split them up again", "were bankers coupled on"]
- name: run_shuttle
  description: "Run a train back and forth automatically."
  also: [["autoShuttle", "Unattended service"], ["Auto.PingPong", "End to end running"]]
  arguments:
    stops: {type: array, items: {type: string}, also: [stations], values: [Ashby, pier, Low Moor, Junction 2, castle halt, Stoke]}
    dwell: {type: string, description: "Wait at each stop.", also: [pause], values: [ten seconds, a minute, 30 secs, two minutes, 45 seconds, half a minute]}
    until: {type: string, description: "Clock time to finish.", also: [end_time], values: [5 pm, half four, noon, "16:30", six, 9pm]}
  requests:
  - "shuttle [Oakham](stops) and [Sea Road](stops), wait [20 seconds](dwell), till [4](until)"
  - "there's no one to keep trains going before [two](until)"
  - "off for a pasty. auto run calling at [Mill](stops), [Town](stops)"
  - "to and fro with a ten, no [fifteen second](dwell) pause"
  - "put it on automatic"
  - "finish at [3:15](until), serve [beach](stops) and [Top Yard](stops)"
  - "ping pong the train, resting [90 secs](dwell) each end"
  near_misses: ["how many trips has it done", "automation spoils the fun"]
- name: set_fast_clock
  description: "Set the layout's scale time."
  also: [["modelTime", "Fast clock"], ["Clock.Scale", "Speeds up the model day"]]
  arguments:
    time: {type: string, also: [start], values: [6 am, midnight, half five, "07:20", noon, 9pm]}
    ratio: {type: number, also: [multiplier]}
  requests:
  - "fast clock to [5:45](time) at [six](ratio) times"
  - "the model day drags, it wants to be [12](ratio) times real"
  - "places, gents. layout time [8 am](time)"
  - "clock ratio four, no [eight](ratio)"
  - "reset scale time"
  - "[3](ratio)x from [quarter to seven](time)"
  - "pretend it's [11 pm](time) on the railway"
  near_misses: ["what's the real time", "who thought up fast clocks"]
- name: calc_gradient
  description: "Work out how steep an incline is."
  also: [["gradeCalc", "Slope of track"], ["Plan.Grade", "Rise over run"]]
  arguments:
    rise_mm: {type: number, also: [height]}
    run_cm: {type: number, also: [length]}
    curved: {type: boolean, also: [on_curve]}
  requests:
  - "gradient for [75](rise_mm) mm over [300](run_cm) cm"
  - "I've only [two hundred](run_cm) cm to climb [80](rise_mm) mil and fear it's too steep"
  - "loft's nearly boarded! slope of [60](rise_mm) mm [round a bend](curved=true)?"
  - "grade over 150, no [180](run_cm) cm"
  - "work out my incline"
  - "[dead straight](curved=false), [420](run_cm) long, [90](rise_mm) up, what's that"
  - "how steep is a [helix](curved=true) gaining [85](rise_mm) millimetres"
  near_misses: ["order some risers", "steepest railway in the world?"]
- name: log_fault
  description: "Note a problem on the layout."
  also: [["snagList", "Adds a snag"], ["Upkeep.Log", "Records something to mend"]]
  arguments:
    place: {type: string, also: [location], values: [viaduct, Board 3, tunnel mouth, level crossing, up loop, turntable]}
    problem: {type: string, required: true, also: [fault], values: [dead spot, loose rail, wagons derail, dirty track, signal stuck, short circuit]}
    fixer: {type: string, also: [assignee], values: [Clive, pat, Mr Woo, Young Ben, Asha, Norm]}
  requests:
  - "log [broken dropper](problem) at the [cattle dock](place) for [Reg](fixer)"
  - "[coaches keep uncoupling](problem) by the [signal box](place)"
  - "never ends does it. snag: [ballast in the blades](problem)"
  - "[kinked joint](problem), give it to Ron, no [Don](fixer)"
  - "add to the repair list"
  - "[maeve](fixer) should look at [Board 6](place), [lamp is out](problem)"
  - "note trouble at the [lift bridge](place)"
  near_misses: ["what's left to fix", "best way to clean rails"]
talk: ["rule one, it's my railway", "that weathering's superb", "mind your sleeve", "had one as a boy", "more tea anyone", "oops"]
