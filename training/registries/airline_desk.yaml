tools:
- name: checkInPassenger
  description: Check a traveller in and print the boarding pass.
  also: [[dcs_accept, "Accept passenger for flight"], [get_boarding_pass, "Flight check-in"]]
  arguments:
    locator: {type: string, description: "Booking reference.", also: [pnr], values: [HT72QP, Z9 K4 LM]}
    surname: {type: string, values: [Andersson, Mbeki]}
    flight: {type: string, values: [LH 903, UA17]}
  requests: ["checking in, [Fontaine](surname), reference [XK4P2B](locator)", "I haven't got a boarding pass yet", "check me in on [BA 212](flight)", "Mr Lee booked it but the passenger is [Okoro](surname), check her in", "check in for [Q7RT55](locator), flight 410, no, [401](flight)", "hi yeah we're on [KL1008](flight) under [Visser](surname), here to check in"]
  near_misses: ["I checked in online last night", "when does check-in close"]
- name: assignSeat
  description: Choose or change a seat.
  also: [[seat_change, "Move a passenger in the cabin"], [pickSeat, "Seat selection"]]
  arguments:
    seat: {type: string, values: [3F, 27 A]}
    position: {type: string, enum: [window, aisle, middle]}
    extraLegroom: {type: boolean}
    nextTo: {type: string, description: "Companion's name.", values: [Mrs Tanaka, Owen]}
  requests:
  - "put me in [14C](seat)"
  - "I'd love to [see out](position=window), seat me beside [Maria Lopez](nextTo)"
  - "I'm six foot five, I can't fit in that row [](extraLegroom=true)"
  - "I'm in 32B, can I swap to [9D](seat)"
  - "window, actually no, [aisle](position=aisle), [normal legroom's fine](extraLegroom=false)"
  - "could I change seats"
  near_misses: ["do the seats recline", "I had a window on the way out"]
- name: addBaggage
  description: Tag hold luggage.
  also: [[bag_drop, "Check suitcases"], [purchaseBags, "Add checked items"]]
  arguments:
    pieces: {type: integer}
    totalKg: {type: number}
    special: {type: string, enum: [bicycle, golf, pushchair, instrument]}
    fragile: {type: boolean}
    tagTo: {type: string, description: "Final airport.", values: [Perth, Lima]}
  requests:
  - "[two](pieces) cases to check, [thirty eight](totalKg) kilos together"
  - "my [cello](special=instrument) has to go in the hold, [mark it handle with care](fragile=true)"
  - "tag [one](pieces) bag through Doha all the way to [Manila](tagTo)"
  - "this won't fit in the overhead, it'll have to go underneath"
  - "four of us but only [three](pieces) bags to drop"
  - "add the [stroller](special=pushchair), it's nine, no, [7](totalKg) kg"
  near_misses: ["what's my baggage allowance", "can I take water through security"]
- name: rebook
  description: Move a booking to another flight.
  also: [[change_itinerary, "Different date or route"], [reaccommodate, "Switch flights"]]
  arguments:
    origin: {type: string, values: [Dublin, JFK]}
    destination: {type: string, values: [Oslo, Nairobi]}
    newDate: {type: string, values: [Sunday, August 3rd]}
    cabin: {type: string, enum: [economy, premium, business]}
    directOnly: {type: boolean}
  requests:
  - "I've missed my connection to [Lisbon](destination)"
  - "change my flight from the 12th to [the 14th](newDate)"
  - "rebook me to [Boston](destination) out of [Gatwick](origin), [nonstop](directOnly=true)"
  - "move it to [tomorrow](newDate), [coach](cabin=economy) is fine, [I don't mind a stop](directOnly=false)"
  - "switch us so we leave from Milan, no, [Turin](origin), in [business](cabin=business)"
  - "meeting with Hans overran, put me on a [Zurich](origin) [Madrid](destination) flight [Friday](newDate) instead"
  near_misses: ["just cancel and refund me", "if I changed to Friday what would it cost"]
- name: flightStatus
  description: Gate and delay.
  also: [[fids_lookup, "Departure information"], [isOnTime, "Live flight info"]]
  arguments:
    flight: {type: string, values: [AF 22, EI605]}
    destination: {type: string, values: [Athens, Denver]}
  requests: ["is [QF 9](flight) on time", "which gate for [Copenhagen](destination)", "board's said wait since two, what's happening with [TK1980](flight)", "are we delayed", "has the [Malaga](destination) plane started boarding", "status of 316, sorry [DL 361](flight) to [Atlanta](destination)"]
  near_misses: ["what's the weather in Copenhagen", "which way is the lounge"]
- name: traceBag
  description: File a missing bag report.
  also: [[lost_luggage, "Report baggage that did not arrive"], [openPIR, "Mishandled bag claim"]]
  arguments:
    tag: {type: string, values: [LH 220981, "0125774"]}
    appearance: {type: string, values: [green rucksack, silver hard shell]}
    deliverTo: {type: string, values: [5 Rue Blanche, my sister's flat]}
    flight: {type: string, values: [SK 501, AA90]}
  requests:
  - "my suitcase never came out"
  - "lost a [big red Samsonite](appearance) off [IB 3166](flight)"
  - "tag [BA 448120](tag) is missing, send it to [12 Harbour Road](deliverTo) when you find it"
  - "stood at belt six for an hour and no [black holdall](appearance)"
  - "report a missing bag, blue, well, [navy with a yellow strap](appearance)"
  - "came in on [EK 5](flight) but the bag didn't, number's [771204](tag)"
  near_misses: ["it's ok, I found my bag", "I've lost my passport"]
- name: specialRequest
  description: Meals and assistance.
  also: [[add_ssr, "Special service on a booking"], [passengerNeeds, "Dietary or mobility request"]]
  arguments:
    meal: {type: string, enum: [vegan, kosher, halal, child]}
    wheelchair: {type: boolean}
    passenger: {type: string, values: [Ali Rahman, Mrs Stein]}
  requests: ["[kosher](meal=kosher) meal for [David Roth](passenger)", "[Edna Price](passenger) [can't walk as far as the gate](wheelchair=true)", "I [don't eat any animal products](meal=vegan), can you put that on the booking", "[take the wheelchair off](wheelchair=false), he's managing now", "a [kid's](meal=child) tray for Tom, no for [Lily](passenger)", "[halal](meal=halal) food and [a chair to the plane](wheelchair=true) please"]
  near_misses: ["what's for dinner on board", "the vegan meal was grim last time"]
talk: ["I hate flying", "we're off to see the grandchildren", "been up since three", "have you got the passports, Ron", "this airport gets bigger every year", "safe travels"]
