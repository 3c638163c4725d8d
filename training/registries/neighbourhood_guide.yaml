tools:
- name: "find_restaurant"
  description: "Search for somewhere to eat."
  also:
  - ["whereToEat", "Restaurant finder"]
  - ["Dining.Search", "Lists eateries"]
  arguments:
    cuisine: {type: "string", also: ["food"], values: ["Thai", "pizza", "Ethiopian"]}
    area: {type: "string", also: ["location"], values: ["the harbour", "Midtown", "Leith"]}
    price: {type: "string", enum: ["cheap", "upscale"], also: ["budget"]}
  requests:
  - "find a restaurant"
  - "[Thai](cuisine) near [the harbour](area)"
  - "somewhere [cheap](price=cheap) to eat"
  - "I'm hungry, what's good in [Leith](area)"
  - "a [fancy](price=upscale) [French](cuisine) place for our anniversary"
  - "who does [dumplings](cuisine) round here"
  - "anything but pizza, maybe [Lebanese](cuisine)"
  - "food around [Midtown](area) that [won't break the bank](price=cheap)"
  - "where shall we go for dinner"
  - "[vegan](cuisine) spots"
  - "[fine dining](price=upscale) in [the West End](area)"
  - "craving [fish tacos](cuisine), where"
  near_misses:
  - "how do I cook pad thai"
  - "we ate there last week"
- name: "reserve_table"
  description: "Book a table at a named restaurant."
  also:
  - ["makeReservation", "Reserve seats for a meal"]
  - ["Dining.Book", "Holds a table"]
  arguments:
    restaurant: {type: "string", also: ["venue"], values: ["Luigi's", "the Fat Hen", "Table Nine"]}
    party: {type: "integer", also: ["guests"]}
    when: {type: "string", also: ["time"], values: ["8 tonight", "Saturday at 7"]}
    request: {type: "string", description: "Note for the staff.", also: ["notes"], values: ["we need a high chair", "it's her birthday"]}
  requests:
  - "table for [four](party) at [Luigi's](restaurant)"
  - "book [the Fat Hen](restaurant) for [Saturday at 7](when)"
  - "reserve a table"
  - "get [two](party) of us into [Table Nine](restaurant) at [eight](when)"
  - "[Saffron](restaurant) [tomorrow at 1](when), [6](party) people, tell them [we need a high chair](request)"
  - "reservation for five, no, [six](party)"
  - "can [Nori](restaurant) fit us in [tonight](when), book it"
  - "book dinner for [7:30](when) and mention [one of us can't do stairs](request)"
  - "me and my wife, so [2](party), at [Chez Paul](restaurant)"
  - "hold a table at [Two Brothers](restaurant)"
  - "[Sunday noon](when) party of [ten](party)"
  - "book [Olive](restaurant), note [not by the door](request)"
  near_misses:
  - "cancel my table at Luigi's"
  - "did I book the Fat Hen"
- name: "order_delivery"
  description: "Order food to be delivered."
  also:
  - ["getTakeaway", "Have a meal brought"]
  - ["Dining.Deliver", "Places a delivery order"]
  arguments:
    items: {type: "array", items: {"type": "string"}, also: ["dishes"], values: ["pad thai", "garlic bread", "a large pepperoni"]}
    restaurant: {type: "string", also: ["from"], values: ["Golden Wok", "Luigi's"]}
    instructions: {type: "string", also: ["courier_note"], values: ["leave it at the door", "ring twice"]}
  requests:
  - "order [pad thai](items) and [spring rolls](items) from [Golden Wok](restaurant)"
  - "get some food delivered"
  - "takeaway from [Luigi's](restaurant)"
  - "I want a [chicken korma](items) brought round, tell them [don't ring the bell](instructions)"
  - "deliver [fish and chips](items)"
  - "from [Burger Barn](restaurant) a [cheeseburger](items), [fries](items) and a [milkshake](items)"
  - "can't be bothered cooking, order in"
  - "send over a margherita, no, a [calzone](items)"
  - "[falafel wrap](items) for delivery, [it's the blue door round the back](instructions)"
  - "have [Taco Loco](restaurant) bring [nachos](items)"
  - "order us [ramen](items)"
  - "delivery from [Spice Hut](restaurant), note [call when outside](instructions)"
  near_misses:
  - "where's my food"
  - "the curry arrived cold"
- name: "movie_times"
  description: "Cinema showtimes."
  also:
  - ["getShowtimes", "What's on at the pictures"]
  - ["Cinema.Listings", "When films are screened"]
  arguments:
    film: {type: "string", also: ["movie"], values: ["The Last Ferry", "Dune", "Tomorrow Never Comes"]}
    cinema: {type: "string", also: ["theater"], values: ["the Odeon", "the Ritz"]}
    when: {type: "string", also: ["date"], values: ["tonight", "Sunday afternoon"]}
  requests:
  - "what's on at the cinema"
  - "when's [Dune](film) showing"
  - "films at [the Ritz](cinema) [tonight](when)"
  - "is [Tomorrow Never Comes](film) on [Friday](when)"
  - "I fancy a movie [this evening](when), what's playing"
  - "showtimes [The Last Ferry](film) [Odeon](cinema)"
  - "does [the Plaza](cinema) still have [Night Train to Lisbon](film)"
  - "any screenings around [9](when)"
  - "where can I catch [Wicked](film)"
  - "[Sunday afternoon](when) listings"
  - "times for Alien, no, [Aliens](film)"
  - "what's [the drive-in](cinema) showing"
  near_misses:
  - "who directed Dune"
  - "stream a movie on the TV"
- name: "event_tickets"
  description: "Buy tickets for a show or match."
  also:
  - ["buyTickets", "Get seats for an event"]
  - ["Box.Office", "Purchases admission"]
  arguments:
    event: {type: "string", required: true, also: ["show"], values: ["Hamlet", "the cup final", "the Lantern Festival"]}
    count: {type: "integer", also: ["quantity"]}
    date: {type: "string", also: ["day"], values: ["Saturday", "the 19th"]}
  requests:
  - "[two](count) tickets for [Hamlet](event)"
  - "get us into [the Lantern Festival](event) on [Saturday](date)"
  - "buy tickets"
  - "I need [4](count) seats at [the cup final](event)"
  - "book [Twelfth Night](event) for [the 19th](date)"
  - "grab three, no, [five](count) for [the Ice Show](event)"
  - "can you buy me a ticket to [Comedy at the Docks](event)"
  - "[tomorrow](date)'s [ballet](event), [2](count) please"
  - "purchase [six](count) passes"
  - "my dad wants to see [the Proms](event), get tickets"
  - "seats for [One Man Band](event) [Friday night](date)"
  - "[ten](count) admissions to [the beer festival](event)"
  near_misses:
  - "resell my Hamlet tickets"
  - "how long is Hamlet"
- name: "local_events"
  description: "What is happening nearby."
  also:
  - ["eventsNearMe", "Browse local events"]
  - ["City.Agenda", "Things going on"]
  arguments:
    type: {type: "string", also: ["category"], values: ["live music", "quiz nights", "street food"]}
    area: {type: "string", also: ["location"], values: ["the park", "Northside"]}
    when: {type: "string", also: ["date"], values: ["this weekend", "tonight"]}
  requests:
  - "what's on [this weekend](when)"
  - "any [live music](type) [tonight](when)"
  - "events in [Northside](area)"
  - "is something going on at [the park](area), it's so loud"
  - "[quiz nights](type) near [the canal](area)"
  - "give me something to do"
  - "are there [fireworks](type) on [the fifth](when)"
  - "what's happening around town"
  - "[Thursday](when) [open mics](type)"
  - "I'm new to [Easton](area), any [meetups](type)"
  - "fun stuff [tomorrow](when)"
  - "find [flea markets](type) in [October](when)"
  near_misses:
  - "post my own event"
  - "the parade was rained off"
- name: "place_details"
  description: "Phone number, address or rating of a place."
  also:
  - ["lookUpBusiness", "Facts about a venue"]
  - ["Place.Info", "Contact details and reviews"]
  arguments:
    place: {type: "string", required: true, also: ["business"], values: ["Luigi's", "the town library", "Bright Dental"]}
    detail: {type: "string", enum: ["phone", "address", "rating"], also: ["field"]}
  requests:
  - "[number](detail=phone) for [Bright Dental](place)"
  - "[where is](detail=address) [the town library](place)"
  - "is [Luigi's](place) [any good](detail=rating)"
  - "tell me about [the Ritz](place)"
  - "what [street](detail=address) is [Nori](place) on"
  - "how many [stars](detail=rating) has [Golden Wok](place) got"
  - "I need the [phone number](detail=phone)"
  - "info on [Cut Above](place)"
  - "[Kwik Tyres](place) [address](detail=address) please"
  - "what do [reviews](detail=rating) say about [the Anchor](place)"
  - "how do I [reach them by phone](detail=phone) at [City Vets](place)"
  - "look up [Park Lane Gym](place)"
  near_misses:
  - "call Bright Dental"
  - "give Luigi's one star"
- name: "report_issue"
  description: "Report a street problem to the council."
  also:
  - ["fixMyStreet", "Tell the city about a fault"]
  - ["City.Report", "Files a complaint about public space"]
  arguments:
    problem: {type: "string", required: true, also: ["description"], values: ["the streetlight is out", "a fallen tree", "overflowing bins"]}
    location: {type: "string", also: ["where"], values: ["Ash Road", "the playground"]}
  requests:
  - "report that [the streetlight is out](problem) on [Ash Road](location)"
  - "tell the council [the bins haven't been emptied](problem)"
  - "there's [broken glass](problem) at [the playground](location), report it"
  - "I want to report a problem"
  - "[graffiti](problem), [Station Underpass](location)"
  - "let the city know about a [fallen tree](problem)"
  - "at [5th and Oak](location) [the lights are stuck on red](problem), file that"
  - "log a [blocked drain](problem) on Hill Street, no, [Hill Lane](location)"
  - "complain about something on [my street](location)"
  - "[someone dumped a sofa](problem), can you report it"
  - "flag [loose paving](problem) outside [the school](location)"
  - "report [a burst pipe](problem) please"
  near_misses:
  - "did they fix the streetlight"
  - "pay my council tax"
- name: "bin_day"
  description: "When waste is collected."
  also:
  - ["collectionSchedule", "Rubbish pickup days"]
  - ["City.Waste", "Next collection"]
  arguments:
    bin: {type: "string", enum: ["general", "recycling", "garden"], also: ["waste_type"]}
  requests:
  - "when's bin day"
  - "is it [recycling](bin=recycling) this week"
  - "next [garden waste](bin=garden) pickup"
  - "do the bins go out tonight"
  - "what day do they take the [regular trash](bin=general)"
  - "have I missed the collection"
  - "[cardboard and cans](bin=recycling), when are they collected"
  - "which bin is it tomorrow"
  - "when do they come for [grass cuttings](bin=garden)"
  - "garbage schedule"
  - "[general rubbish](bin=general) day?"
  - "is pickup late because of the holiday"
  near_misses:
  - "order a new bin"
  - "remind me to put the bins out"
talk:
- "this area's changed so much"
- "morning, Mrs Patel"
- "that used to be a bank"
- "I'm stuffed"
- "lovely evening"
- "next door have a new puppy"
- "small world"
- "shall we"
