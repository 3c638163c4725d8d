tools:
- name: "trip_plan"
  description: "A to B by public transport"
  also:
  - ["planJourney", "Finds bus and rail connections"]
  - ["how_to_get_there", "Transit route"]
  arguments:
    orig: {type: "string", description: "start", also: ["from", "origin"], values: ["Kings Cross", "home", "the zoo"]}
    dest: {type: "string", description: "end", required: true, also: ["to", "destination"], values: ["the airport", "Greenwich", "5th and Pine"]}
    dep: {type: "string", description: "leave at", also: ["depart"], values: ["8:15", "tomorrow noon"]}
    arr: {type: "string", description: "be there by", also: ["arrive_by"], values: ["nine", "7 pm"]}
  requests:
  - "how do I get to [the zoo](dest) by bus"
  - "[Harlem](orig) to [Coney Island](dest) on the subway"
  - "need to be at [the courthouse](dest) by [nine](arr), which train"
  - "route to [Greenwich](dest) from [Lewisham](orig) leaving [8:15](dep)"
  - "plan a journey"
  - "starting from [campus](orig) at [noon](dep) how do I reach [5th and Pine](dest)"
  - "no car today, get me to [work](dest) on transit"
  - "what connections get into [Bern](dest) before [7 pm](arr) from [Basel](orig)"
  - "from Soho, sorry from [Holborn](orig), to [Kew](dest)"
  - "which buses go to [the retail park](dest)"
  - "I finish at [the hospital](orig) at [eleven tonight](dep), way [home](dest)?"
  near_misses:
  - "driving directions to the zoo"
  - "how far is the moon"
- name: "stop_arrivals"
  description: "live arrivals at a stop"
  also:
  - ["nextAtStop", "When the next vehicle comes"]
  - ["departure_board", "Real-time board"]
  arguments:
    stop: {type: "string", also: ["station"], values: ["Oak Street", "Central", "the hospital"]}
    route: {type: "string", also: ["line"], values: ["38", "green line", "N5"]}
  requests:
  - "when's the next [38](route)"
  - "what's due at [Oak Street](stop)"
  - "how long till the [green line](route) gets to [Park](stop)"
  - "is my bus coming"
  - "been stood at [Town Hall](stop) forever where's the [N5](route)"
  - "board for [Central](stop)"
  - "have I missed the [12](route)"
  - "next tram at [Dock Road](stop)"
  - "do I need to run for the [Q](route)"
  - "arrivals"
  - "not the 7, the [17](route), when's it due"
  near_misses:
  - "stop the bus"
  - "is there a bench at Oak Street"
- name: "ticket_buy"
  description: "buy tickets"
  also:
  - ["purchaseFare", "Pays for a journey"]
  - ["get_ticket", "Ticket purchase"]
  arguments:
    orig: {type: "string", also: ["from"], values: ["Derby", "Union Station"]}
    dest: {type: "string", also: ["to"], values: ["Leicester", "the airport"]}
    type: {type: "string", enum: ["single", "return", "day_pass"], also: ["fare"]}
    qty: {type: "integer", also: ["count"]}
  requests:
  - "buy a ticket"
  - "[two](qty) [returns](type=return) to [Bath](dest)"
  - "[one way](type=single) from [Derby](orig) to [Leicester](dest)"
  - "get me a [day pass](type=day_pass)"
  - "tickets to [the airport](dest) from [Union Station](orig) for [3](qty)"
  - "I'll take a [round trip](type=return), [Albany](dest)"
  - "[four](qty) [all day](type=day_pass) tickets please"
  - "pay my fare to [Croydon](dest)"
  - "a return, no just a [single](type=single), to [Ely](dest)"
  - "book [five](qty) seats out of [Lyon](orig)"
  - "purchase [Hull](orig) [York](dest) [there and back](type=return)"
  near_misses:
  - "refund my ticket"
  - "I already bought a ticket"
- name: "fare_quote"
  description: "price of a trip, no purchase"
  also:
  - ["getFare", "Says what a journey costs"]
  - ["price_check", "How much is it"]
  arguments:
    orig: {type: "string", also: ["from"], values: ["Reading", "downtown"]}
    dest: {type: "string", also: ["to"], values: ["Paddington", "the beach"]}
    who: {type: "string", enum: ["adult", "child", "senior"], also: ["passenger"]}
  requests:
  - "how much is it to [Paddington](dest)"
  - "fare from [downtown](orig) to [the beach](dest)"
  - "what does a [kid](who=child) pay"
  - "price to [Stirling](dest) from [Perth](orig) for a [pensioner](who=senior)"
  - "what's the bus cost these days"
  - "don't buy it, just tell me the price to [Bath](dest)"
  - "[adult](who=adult) fare [Cork](orig) [Cobh](dest)"
  - "is it expensive getting to [the airport](dest)"
  - "what would my [six year old](who=child) cost from [Luton](orig)"
  - "ticket prices"
  - "how dear is the train out of [Oxford](orig) to [London](dest)"
  near_misses:
  - "why have fares gone up"
  - "how much is petrol"
- name: "card_topup"
  description: "add credit to travel card"
  also:
  - ["reloadPass", "Puts money on the transit card"]
  - ["add_value", "Top up"]
  arguments:
    amount: {type: "number", also: ["value"]}
  requests:
  - "top up my card"
  - "put [20](amount) on my travel card"
  - "add [ten](amount) pounds"
  - "gate says no credit, load [fifteen](amount)"
  - "reload with [7.50](amount)"
  - "I've got 2 left so add [30](amount)"
  - "recharge the pass"
  - "stick a [five](amount) on it"
  - "top up forty, no, [twenty five](amount)"
  - "more money on my bus card please"
  - "[50](amount) dollars onto the metro card"
  near_misses:
  - "how much is on my travel card"
  - "I want to close my card"
- name: "ride_hail"
  description: "order a car"
  also:
  - ["bookCab", "Sends a driver"]
  - ["get_ride", "Taxi now or later"]
  arguments:
    pickup: {type: "string", also: ["from"], values: ["the hotel", "terminal 2", "my place"]}
    dropoff: {type: "string", also: ["to"], values: ["the station", "home", "Marco's Bar"]}
    time: {type: "string", also: ["when"], values: ["6 am", "midnight"]}
    size: {type: "string", enum: ["standard", "xl"], also: ["car_type"]}
  requests:
  - "get me a cab"
  - "taxi to [the station](dropoff)"
  - "pick me up at [terminal 2](pickup) and take me [home](dropoff)"
  - "[big car](size=xl) to [Marco's Bar](dropoff) at [eight](time)"
  - "I need a ride from [work](pickup)"
  - "car for [6 am tomorrow](time), going to [Gatwick](dropoff) from [my place](pickup)"
  - "forget the bus, order a [normal](size=standard) taxi"
  - "can someone drive me to [the clinic](dropoff)"
  - "we're outside [the Roxy](pickup), send a [minivan](size=xl)"
  - "book a ride at [midnight](time)"
  - "cab to go to [40 Vine Street](dropoff) pls"
  near_misses:
  - "rent a car for the weekend"
  - "don't order the taxi yet"
- name: "ride_cancel"
  description: "cancel booked car"
  also:
  - ["cancelCab", "Calls off the driver"]
  - ["drop_ride", "No taxi after all"]
  arguments:
    reason: {type: "string", also: ["why"], values: ["it's taking too long", "I got a lift"]}
  requests:
  - "cancel my ride"
  - "call off the cab, [I got a lift](reason)"
  - "don't need the taxi now"
  - "cancel the car because [the driver isn't moving](reason)"
  - "scrap that ride"
  - "[plans changed](reason), cancel"
  - "tell them not to send the car"
  - "I booked a taxi by accident undo it"
  - "drop the pickup, reason [wrong address](reason)"
  - "never mind the cab"
  - "cancel it [we're walking](reason)"
  near_misses:
  - "is there a cancellation fee"
  - "the driver cancelled on me last time"
- name: "driver_msg"
  description: "text the driver"
  also:
  - ["messageDriver", "Sends a note to the person picking up"]
  - ["note_to_cab", "Contact driver"]
  arguments:
    text: {type: "string", required: true, also: ["message"], values: ["I'm by the side door", "two minutes"]}
  requests:
  - "tell the driver [I'm by the side door](text)"
  - "message my driver"
  - "let him know [I'll be down in two minutes](text)"
  - "ask the driver [to wait at gate B](text)"
  - "[don't ring the bell](text), send that to the cab"
  - "text the taxi [we have a dog](text)"
  - "say to the driver that [the road from Mill Lane is shut](text) thanks"
  - "driver note [red coat, big suitcase](text)"
  - "can you ask her [if she has a child seat](text)"
  - "write [please don't cancel](text) to the driver"
  - "I need to tell the driver something"
  near_misses:
  - "tip the driver five dollars"
  - "what's my driver's rating"
- name: "lost_item"
  description: "report lost property"
  also:
  - ["reportLost", "Files a claim for something left behind"]
  - ["lost_and_found", "I lost something"]
  arguments:
    item: {type: "string", required: true, also: ["object"], values: ["umbrella", "black backpack", "phone"]}
    route: {type: "string", also: ["line"], values: ["22", "airport express"]}
    when: {type: "string", also: ["date"], values: ["last night", "this morning"]}
  requests:
  - "I left my [umbrella](item) on the [22](route)"
  - "lost a [black backpack](item) [last night](when)"
  - "report lost property"
  - "my son's [violin](item) is still on the [airport express](route) from [this morning](when)"
  - "think I dropped my [keys](item) on the tram"
  - "[Tuesday](when), [blue line](route), forgot my [reading glasses](item)"
  - "has anyone handed in a [green scarf](item)"
  - "left something on the bus [yesterday](when)"
  - "file a report for a missing [laptop](item)"
  - "my [wallet](item) fell out in the cab"
  - "not a coat, a [denim jacket](item), I left it on the [9](route)"
  near_misses:
  - "I'm lost"
  - "I found my umbrella after all"
talk:
- "is this seat taken"
- "excuse me, coming through"
- "packed in like sardines"
- "this is us"
- "I like sitting upstairs"
- "thank you driver"
- "what a queue"
- "nearly fell asleep there"
