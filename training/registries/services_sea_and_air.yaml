tools:
- name: findSailings
  description: "Shows the ferry crossings that run between two ports."
  also: [["ferry_timetable", "Look up ferries"], ["crossings.search", "Lists boats a traveller could take"]]
  arguments:
    fromPort: &fp {type: string, description: "Where the boat leaves.", also: [origin, from], values: ["Ullapool", "Hook of Holland", "piraeus", "Port Angeles", "St Malo", "Woods Hole"]}
    toPort: &tp {type: string, description: "Where the boat lands.", also: [destination, to], values: ["Stornoway", "Isle of Man", "naxos", "Prince Rupert", "Santander", "Block Island"]}
    outDate: &out {type: string, description: "The day of leaving.", also: [date, depart_on], values: ["July 7th", "the 11th", "next Wednesday", "tomorrow", "23rd of September", "this friday"]}
    homeDate: &home {type: string, description: "The day of coming back.", also: [return_on, inbound_date], values: ["July 20th", "the 28th", "Monday", "the Sunday after", "1st of October", "aug 15"]}
    withCar: &car {type: boolean, description: "Whether a vehicle travels too.", also: [vehicle]}
  requests:
  - "is there a boat across"
  - "I fancy going over by sea for a change, what's there?"
  - "Looking for a ferry, there'd be three of us"
  - "when do the crossings run"
  - "need to get to the island somehow, show me the boats"
  - "ferries to [Mull](toPort) from [Oban](fromPort)"
  - "What sails out of [Dover](fromPort) on [the 9th](outDate)?"
  - "we're [taking the van](withCar=true), which boats go to [Dieppe](toPort)"
  - "[foot passenger](withCar=false) crossings [tomorrow](outDate)"
  - "over on [June 3](outDate) and back [June 17](homeDate), any sailings to [Bilbao](toPort)"
  - "I'm after a ferry [Tallinn](fromPort) [Helsinki](toPort), [no car](withCar=false)"
  - "must be home [Sunday](homeDate), could leave [Thursday](outDate), what ferries fit"
  - "can you [drive onto](withCar=true) any of the boats from [Anacortes](fromPort)"
  - "how often can you sail to [Gozo](toPort)"
  near_misses: ["what helps with seasickness", "how deep is the Channel", "I want to buy a boat"]
- name: bookSailing
  description: "Buys passage on a ferry."
  also: [["reserve_ferry", "Book a crossing"], ["crossings.purchase", "Secures places aboard"]]
  arguments:
    fromPort: *fp
    toPort: *tp
    outDate: *out
    people: &n {type: integer, description: "How many travel.", also: [passengers, headcount]}
    withCar: *car
    lodging: {type: string, enum: [Deck, Recliner, Cabin], also: [accommodation]}
  requests:
  - "great, get me on that boat"
  - "ferry ticket please, it's only me"
  - "We've talked it over and we'll take the crossing"
  - "pay for the sailing before I change my mind"
  - "would you reserve the ferry for me love"
  - "book [four](people) on the boat to [Arran](toPort)"
  - "I'll take the crossing from [Hull](fromPort) with [a room of our own](lodging=Cabin)"
  - "buy passage for [one](people) on [Saturday](outDate), [walking on](withCar=false)"
  - "[The car's coming too](withCar=true). Reserve [Holyhead](fromPort) to [Dublin](toPort)."
  - "get [2](people) [reclining chairs](lodging=Recliner) on the night ferry"
  - "to [Paros](toPort) from [Rafina](fromPort), [outside on a bench is fine](lodging=Deck), book it"
  - "secure us the [May 30](outDate) sailing"
  - "[three](people) ferry tickets [plus our hatchback](withCar=true)"
  - "we're [leaving the car behind](withCar=false) so just purchase the boat to [Nantucket](toPort) for [the 4th](outDate)"
  near_misses: ["don't book the boat until I've seen the forecast", "we missed the ferry on our honeymoon", "cancel my crossing"]
- name: compareFlights
  description: "Searches for flights, one way or return, without buying."
  also: [["airfare_search", "Find flights"], ["air.options", "Lists planes and fares for a route"]]
  arguments:
    leaving: &lv {type: string, description: "City flown from.", also: [origin, from_city], values: ["Lisbon", "salt lake city", "Kuala Lumpur", "BHX", "Dar es Salaam", "Raleigh"]}
    landing: &ld {type: string, description: "City flown to.", also: [destination, to_city], values: ["Osaka", "Rio de Janeiro", "tbilisi", "Port of Spain", "YVR", "St. Louis"]}
    outDate: *out
    homeDate: *home
    people: *n
    comfort: &cl {type: string, enum: [Economy, Premium, Business], also: [cabin_class]}
    carrier: &al {type: string, description: "Preferred airline.", also: [airline], values: ["Finnair", "Aer Lingus", "klm", "Air New Zealand", "Jet2", "TAP"]}
  requests:
  - "I need a holiday badly. What flights are about?"
  - "can you look into plane tickets for me"
  - "might fly somewhere, not sure where yet"
  - "airfares, just browsing"
  - "I'd like to see what it costs to go by air, on my own"
  - "I'm looking for [two](people) seats on a plane to [Nairobi](landing)"
  - "who flies into [Bergen](landing) out of [Aberdeen](leaving)"
  - "flights [the 6th](outDate) through [the 15th](homeDate) in the [cheap seats](comfort=Economy)"
  - "Does [Iberia](carrier) have anything from [Malaga](leaving) [next Friday](outDate)?"
  - "returning [Jan 9](homeDate), departing [Dec 27](outDate), price up flying to [Lima](landing)"
  - "any [lie-flat](comfort=Business) options for [3](people) on [Qantas](carrier)"
  - "[boston](leaving) to [quito](landing) airfare"
  - "family of [five](people), show planes with [premium economy](comfort=Premium)"
  - "I live in [Leeds](leaving), where could I fly [tomorrow](outDate)"
  near_misses: ["how do planes stay up", "I'm terrified of flying", "do I need a visa for Peru"]
- name: buyFlight
  description: "Purchases air tickets and charges the saved card."
  also: [["ticket_flight", "Book a flight"], ["air.purchase", "Confirms seats on a plane"]]
  arguments:
    leaving: *lv
    landing: *ld
    outDate: *out
    homeDate: *home
    people: *n
    carrier: *al
    insured: {type: boolean, description: "Adds travel cover.", also: [with_insurance, cover]}
  requests:
  - "that's the flight I want, buy it"
  - "Go on then, put the plane tickets on my card"
  - "book my flight"
  - "price looks right so snap up that airfare"
  - "I'm ready to commit to flying, make the reservation"
  - "get me [two](people) seats on the plane to [Nairobi](landing)"
  - "book the [Lufthansa](carrier) one, [skip the insurance](insured=false)"
  - "Purchase a flight for [one](people) to [Accra](landing) from [Rome](leaving)."
  - "fly me out [Monday](outDate) and home [the 19th](homeDate), confirm it [with cover](insured=true)"
  - "I'll take [Oslo](leaving)-[Riga](landing) on [airBaltic](carrier)"
  - "[I want to be protected if I fall ill](insured=true), buy [4](people) plane tickets"
  - "reserve the flights, back on [March 22](homeDate) having left [March 16](outDate)"
  - "[my bank already insures me](insured=false) so just pay for the [Denver](landing) flight"
  - "ticket me on [tomorrow](outDate)'s plane out of [Austin](leaving)"
  near_misses: ["never book me a red-eye again", "cancel my flight", "how many air miles have I got"]
- name: checkInForFlight
  description: "Checks the traveller in and issues a boarding pass."
  also: [["online_checkin", "Check in"], ["air.boardingPass", "Registers a passenger for departure"]]
  arguments:
    reference: &ref {type: string, description: "The booking code.", also: [pnr, locator], values: ["QX7L2M", "hh93kd", "B4T 9ZZ", "770412", "ZEBRA1", "MN-2208"]}
    landing: *ld
    seat: {type: string, enum: [Window, Aisle, Exit], also: [seat_preference]}
  requests:
  - "check me in"
  - "I fly in the morning and haven't got a boarding pass"
  - "got an email saying check-in's open, can you deal with it"
  - "let the airline know I'm coming so I can skip the desk"
  - "boarding cards for us please"
  - "check in booking [RT55KP](reference)"
  - "do the check-in for [Prague](landing), I [like to see out](seat=Window)"
  - "[aisle](seat=Aisle) seat and a boarding pass thanks"
  - "Code is [L0PW8A](reference), going to [Doha](landing), check us in"
  - "I'm six foot five so check me in [by the emergency door](seat=Exit)"
  - "issue my pass for the [Miami](landing) flight on Tuesday"
  - "[jj204x](reference) checkin [window](seat=Window)"
  - "check in and seat me [where I can get up without climbing over people](seat=Aisle)"
  - "can I have the boarding card under [6FDE31](reference)"
  near_misses: ["check me into the hotel", "undo my check-in", "what does SSSS on a boarding pass mean"]
- name: addBaggage
  description: "Adds checked items to a flight already booked."
  also: [["buy_bags", "Extra luggage"], ["air.addHoldItem", "Pays for things carried in the hold"]]
  arguments:
    reference: *ref
    pieces: {type: integer, also: [bag_count]}
    item: {type: string, enum: [Suitcase, Sports, Instrument], also: [baggage_type]}
    bothWays: {type: boolean, description: "Applies to the return too.", also: [round_trip]}
  requests:
  - "I've overpacked, need more allowance"
  - "add luggage"
  - "there's no way this all fits in the overhead, pay for the hold"
  - "Forgot about baggage when I booked, can you fix that"
  - "we bought too many souvenirs and need to check some stuff"
  - "add [two](pieces) [cases](item=Suitcase) to [PL88QA](reference)"
  - "I'm bringing my [cello](item=Instrument), put it on the booking"
  - "[skis](item=Sports) in the hold [there and back](bothWays=true)"
  - "[one](pieces) more piece, [outbound only](bothWays=false)"
  - "for [K2M9TT](reference) I need [golf clubs](item=Sports) added"
  - "pay for [3](pieces) checked items at 23 kilos"
  - "extra allowance on [each leg](bothWays=true) please"
  - "[just on the way out](bothWays=false) I'll be checking a [guitar](item=Instrument)"
  - "stick a [suitcase](item=Suitcase) on my flight"
  near_misses: ["can I take scissors in hand luggage", "my bag never came off the belt", "write me a packing list"]
- name: trackFlight
  description: "Tells whether a flight is on time and where it is."
  also: [["flight_status", "Live flight information"], ["air.track", "Gives gate, delay and landing time"]]
  arguments:
    number: {type: string, description: "The flight number.", also: [flight_code], values: ["EI 154", "ba2490", "QF9", "U2 8821", "AY1332", "WN 407"]}
    leaving: *lv
    landing: *ld
    carrier: *al
  requests:
  - "has her plane landed"
  - "which gate am I"
  - "It's awfully foggy, are we still taking off on time?"
  - "should I set off to collect them or is the flight late"
  - "where's that aircraft now"
  - "status of [LH 921](number)"
  - "is the [Ryanair](carrier) from [Krakow](leaving) down yet"
  - "when does [dl88](number) touch down in [Atlanta](landing)"
  - "any delay to [Faro](landing) from [Bristol](leaving)"
  - "Mum's on [EK17](number), how far out is she"
  - "did [Swiss](carrier) cancel tonight's departure"
  - "[Dallas](leaving) to [Tampa](landing) on [Southwest](carrier), airborne?"
  - "boarding started for [Cairo](landing)?"
  - "track [AC 850](number) for me"
  near_misses: ["what's the longest flight in the world", "claim compensation for the delay", "where do I park at the airport"]
- name: requestAssistance
  description: "Arranges help for a passenger at the port or airport."
  also: [["special_assistance", "Book passenger help"], ["care.arrange", "Has staff meet a traveller who needs support"]]
  arguments:
    need: {type: string, enum: [Mobility, Sight, Hearing, Minor], also: [assistance_type]}
    outDate: *out
    reference: *ref
    escorted: {type: boolean, description: "A companion travels too.", also: [has_companion]}
  requests:
  - "I'll need a hand at the terminal"
  - "could somebody meet my father and see him aboard"
  - "set up special assistance"
  - "Airports are a bit much for me these days, can staff look after me?"
  - "we want the extra help service"
  - "I [can't walk far](need=Mobility), arrange something for [the 14th](outDate)"
  - "my aunt is [blind](need=Sight) and [travelling alone](escorted=false), she needs guiding"
  - "assistance on [GH41XS](reference), I'm [deaf](need=Hearing)"
  - "[he's only nine](need=Minor) so please have crew mind him [Friday](outDate)"
  - "[wheelchair](need=Mobility) to the gate, [my wife will be with me](escorted=true)"
  - "add boarding support to [99AKD2](reference)"
  - "[nobody's coming with me](escorted=false) [tomorrow](outDate) so book a helper"
  - "I [won't catch the announcements](need=Hearing), have someone fetch me"
  - "help at the port on [April 18th](outDate), [carer attending](escorted=true)"
  near_misses: ["the staff were so kind last time", "I don't want assistance, stop offering", "where can I buy a walking frame"]
talk: ["the sea was like glass", "I'll ask my husband first", "nope all good", "travel broadens the mind they say", "hang on, kettle", "that's a lot of money"]
