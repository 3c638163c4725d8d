tools:
- name: "Nav_GetDirections"
  description: "Turn-by-turn directions between two places."
  also:
  - ["navigate", "Guide the user somewhere"]
  - ["routeTo", "Plans a route and starts guidance"]
  arguments:
    destination: {type: "string", description: "Where to go.", required: true, also: ["to", "end"], values: ["the airport", "my sister's place", "14 Alder Road", "Bristol", "work"]}
    origin: {type: "string", description: "Starting point, if said.", also: ["from", "start"], values: ["home", "the station", "Camden", "the hotel"]}
    mode: {type: "string", enum: ["drive", "walk", "cycle"], also: ["travel_mode"]}
    avoid_tolls: {type: "boolean", also: ["no_tolls"]}
  requests:
  - "take me to [the garden centre](destination)"
  - "how do I get from [the hotel](origin) to [the old town](destination) [on foot](mode=walk)"
  - "directions to [Tulsa](destination) from [Wichita](origin) [without tolls](avoid_tolls=true)"
  - "I'm lost get me [home](destination)"
  - "[bike](mode=cycle) route to [Jess's flat](destination)"
  - "need directions"
  - "I'm at [the library](origin) and need to find my way to [22 Birch Lane](destination)"
  - "navigate to work, no, [the daycare](destination) first"
  - "best way to [drive](mode=drive) to [the coast](destination), [tolls are fine](avoid_tolls=false)"
  - "which way is [Union Square](destination)"
  near_misses:
  - "stop the navigation"
  - "book me a cab to the airport"
- name: "Nav_GetTravelTime"
  description: "Estimates how long a trip takes."
  also:
  - ["eta", "Journey duration"]
  - ["estimateArrival", "Says when the user would arrive or must leave"]
  arguments:
    destination: {type: "string", also: ["to"], values: ["work", "the stadium", "Reno"]}
    origin: {type: "string", also: ["from"], values: ["home", "downtown", "Oakland"]}
    depart_at: {type: "string", description: "Time of leaving.", also: ["leave_time"], values: ["5 pm", "noon tomorrow"]}
    arrive_by: {type: "string", description: "Time to be there.", also: ["arrival_time"], values: ["9", "half past two"]}
  requests:
  - "how long to [work](destination)"
  - "if I leave at [4:30](depart_at) when do I reach [Sacramento](destination)"
  - "when should I set off to be at [the dentist](destination) by [ten](arrive_by)"
  - "travel time [Leeds](origin) to [York](destination)"
  - "what's my eta"
  - "how many hours is it to [the cabin](destination) from [my parents' house](origin) leaving [Friday at 6](depart_at)"
  - "will I make [the airport](destination) by [7 pm](arrive_by)"
  - "from [school](origin) how long does it take to get [home](destination)"
  - "are we nearly there"
  near_misses:
  - "how long is the film"
  - "send my eta to Carla"
- name: "Nav_GetTraffic"
  description: "Current or expected road conditions."
  also:
  - ["traffic_report", "Jams, crashes and closures"]
  - ["checkCongestion", "Tells how busy the roads are"]
  arguments:
    area: {type: "string", description: "Road or place.", also: ["location", "road"], values: ["the M6", "downtown", "the ring road", "Highway 9"]}
    time: {type: "string", also: ["when"], values: ["tonight", "8 am", "rush hour"]}
  requests:
  - "how's traffic"
  - "is [the ring road](area) backed up"
  - "any crashes on [I-80](area) [this morning](time)"
  - "will the roads be bad around [5](time)"
  - "why are we not moving"
  - "roadworks near [the stadium](area)?"
  - "what's it like on [the Tay Bridge](area) at [rush hour](time)"
  - "tell me if there's jams in [Denver](area) [tomorrow](time)"
  - "is [Mill Street](area) still closed"
  near_misses:
  - "traffic was awful yesterday"
  - "what's the speed limit here"
- name: "Nav_ReportIncident"
  description: "Reports a hazard to other drivers."
  also:
  - ["flag_hazard", "Submit a road report"]
  - ["postAlert", "Warns others about something on the road"]
  arguments:
    kind: {type: "string", enum: ["crash", "police", "pothole", "closure"], required: true, also: ["type"]}
    road: {type: "string", also: ["location"], values: ["Route 4", "the bypass", "Elm Avenue"]}
  requests:
  - "report a [crash](kind=crash)"
  - "warn people there's [cops](kind=police) on [the bypass](road)"
  - "flag a massive [hole in the road](kind=pothole)"
  - "mark [Elm Avenue](road) as [closed](kind=closure)"
  - "I want to report something on [Route 4](road)"
  - "[two cars just collided](kind=crash) on [the A12](road), put it on the map"
  - "add a [speed trap](kind=police) here"
  - "log a [pothole](kind=pothole), [Canal Street](road)"
  - "let other drivers know it's [blocked off](kind=closure)"
  near_misses:
  - "call the police"
  - "take back my report"
- name: "Transit_NextDeparture"
  description: "Times of buses, trains and trams."
  also:
  - ["timetable", "Public transport departures"]
  - ["findConnection", "Looks up the next service between stops"]
  arguments:
    from_stop: {type: "string", also: ["origin"], values: ["Central", "Market Street", "Utrecht"]}
    to_stop: {type: "string", also: ["destination"], values: ["the university", "Brighton", "Harbour Road"]}
    vehicle: {type: "string", enum: ["bus", "train", "tram"], also: ["mode"]}
    when: {type: "string", also: ["time"], values: ["tomorrow morning", "6 pm", "Sunday"]}
  requests:
  - "next [bus](vehicle=bus)"
  - "when's there a [train](vehicle=train) to [Brighton](to_stop) from [Victoria](from_stop)"
  - "[trams](vehicle=tram) out of [Market Street](from_stop) around [6 pm](when)"
  - "can I get to [the university](to_stop) by public transport on [Sunday](when)"
  - "[Ghent](from_stop) [Bruges](to_stop) [train](vehicle=train) times [tomorrow morning](when)"
  - "what's leaving [Central](from_stop) soon"
  - "not the train, the [bus](vehicle=bus) to [Oxford](to_stop), when is it"
  - "going to [Malmo](to_stop) [tonight](when), starting at [Lund](from_stop), what departures are there"
  - "show me the timetable"
  near_misses:
  - "buy a train ticket to Brighton"
  - "I left my bag on the bus"
- name: "Transit_LineStatus"
  description: "Delays and disruption on a transit line."
  also:
  - ["service_alerts", "Is a line running"]
  - ["getDisruptions", "Lists cancellations and engineering work"]
  arguments:
    line: {type: "string", also: ["route"], values: ["Northern line", "42", "red line"]}
    day: {type: "string", also: ["date"], values: ["today", "this weekend"]}
  requests:
  - "is the [Northern line](line) running"
  - "any delays on the [42](line)"
  - "train strikes [this weekend](day)?"
  - "what's up with the [red line](line) [today](day)"
  - "subway status"
  - "heard the [L](line) is suspended is that true"
  - "engineering works on the [Coast Line](line) on [Saturday](day)"
  - "are buses disrupted"
  - "[7 train](line) ok?"
  near_misses:
  - "is my flight delayed"
  - "claim a refund for the late train"
- name: "Nav_FindParking"
  description: "Finds car parks."
  also:
  - ["parking_search", "Where to park"]
  - ["locateGarage", "Searches for spaces near a place"]
  arguments:
    near: {type: "string", also: ["location"], values: ["the theatre", "city hall", "Pier 3"]}
    free_only: {type: "boolean", description: "Only free parking.", also: ["no_charge"]}
  requests:
  - "where can I park"
  - "parking by [the theatre](near)"
  - "somewhere to leave the car [for free](free_only=true) near [the beach](near)"
  - "find a car park"
  - "any spaces around [St Mary's Hospital](near)"
  - "I [don't want to pay](free_only=true) for parking, where do I go"
  - "garage close to [city hall](near), [paid is ok](free_only=false)"
  - "we're seeing a show at [the Lyric](near) and need a spot for the van"
  - "[free](free_only=true) parking nearby"
  near_misses:
  - "where did I leave my car"
  - "pay my parking fine"
talk:
- "we used to live down there"
- "mind the cyclist"
- "I love this stretch of road"
- "you two stop fighting back there"
- "he drives like a maniac"
- "what a view"
- "my legs are stiff"
- "well that was quick"
