tools:
- name: "Flights_Search"
  description: "Find available flights between two airports or cities on given dates."
  also:
  - ["findFares", "Look for plane tickets"]
  - ["air.offers.list", "List airfares for a route"]
  arguments:
    origin: {type: "string", description: "Departure city or IATA code, e.g. 'OSL'.", required: true, also: ["from", "departure_airport"], values: ["Denver", "LHR", "São Paulo", "Kuala Lumpur"]}
    destination: {type: "string", description: "Arrival city or IATA code.", required: true, also: ["to", "arrival_airport"], values: ["Nairobi", "JFK", "Ho Chi Minh City", "Porto"]}
    depart_date: {type: "string", description: "Outbound date in the format YYYY-MM-DD.", also: ["outbound", "leave_on"]}
    return_date: {type: "string", description: "Inbound date; omit for one way.", also: ["inbound", "back_on"]}
    adults: {type: "integer", description: "Number of adult travellers.", default: 1, also: ["passengers", "pax"]}
    cabin: {type: "string", enum: ["economy", "premium_economy", "business", "first"], description: "Cabin class.", also: ["travel_class"]}
    nonstop: {type: "boolean", description: "Direct flights only.", also: ["direct_only"]}
  requests:
  - "flights [Dublin](origin) to [Malaga](destination) [June 4](depart_date)"
  - "I need to get to [Osaka](destination) from [Vancouver](origin), leaving [the 12th of October](depart_date) and home again [the 26th](return_date), [two](adults) of us."
  - "[SFO](origin) [BOS](destination) [tomorrow](depart_date) [no layovers](nonstop=true)"
  - "What's there in [business](cabin=business) out of [Doha](origin) on [2025-02-09](depart_date) going to [Cape Town](destination)?"
  - "My sister's getting married in [Lima](destination). Find [coach](cabin=economy) seats for [4](adults) adults, [stops are fine](nonstop=false)."
  - "any planes leaving [Tallinn](origin) [this Friday](depart_date)"
  - "I want to fly somewhere"
  - "back on [Jan 9](return_date), out on [Dec 27](depart_date), [Manchester](origin) to [Geneva](destination) by air"
  near_misses:
  - "find me a train from Dublin to Cork"
  - "how early should I get to the airport"
- name: "Flights_Status"
  description: "Live departure and arrival information for a flight number."
  also:
  - ["trackFlight", "See if a plane is on time"]
  - ["air.status.get", "Delays, gates and landing time"]
  arguments:
    flight_number: {type: "string", description: "Carrier code and number, e.g. 'KL1009'.", required: true, also: ["flight", "flight_code"], values: ["BA 283", "UA90", "EK 412"]}
    date: {type: "string", description: "Day of the flight. Defaults to today.", also: ["day"]}
  requests:
  - "is [LH 441](flight_number) on time"
  - "I'm picking up my dad, has [QF9](flight_number) landed?"
  - "gate for [DL2210](flight_number) [tomorrow](date)"
  - "Was [AF 1680](flight_number) cancelled [yesterday](date)?"
  - "is my flight delayed"
  - "[TK1984](flight_number) status [Nov 2](date)"
  near_misses:
  - "claim compensation for my delayed flight"
- name: "Booking_CheckIn"
  description: "Check a passenger in online and issue the boarding pass."
  also:
  - ["onlineCheckin", "Get a boarding pass"]
  - ["air.checkin", "Check in for a booked flight"]
  arguments:
    pnr: {type: "string", description: "Six-character booking reference.", required: true, also: ["confirmation_code", "record_locator"], values: ["QX7L2M", "HHT90P"]}
    last_name: {type: "string", description: "Passenger's surname.", required: true, also: ["surname", "family_name"], values: ["Nguyen", "O'Connell", "Van der Berg"]}
    seat_preference: {type: "string", enum: ["window", "aisle", "middle"], also: ["seat_type"]}
  requests:
  - "check me in, [RT5K9A](pnr), surname [Haddad](last_name)"
  - "This is Maria [Kowalczyk](last_name), I'd like my boarding pass for [PLM22Q](pnr). [By the window](seat_preference=window) if you can."
  - "check in booking [B8XW3E](pnr)"
  - "[Fitzgerald](last_name) [JJ41ZD](pnr) checkin [aisle](seat_preference=aisle)"
  - "can I check in now"
  - "Mr [Abe](last_name) needs checking in and he likes to sit [next to the gangway](seat_preference=aisle), locator [UY77CN](pnr)"
  near_misses:
  - "I lost my passport at the airport"
- name: "Booking_AddBags"
  description: "Buy checked baggage for an existing booking."
  also:
  - ["purchaseLuggage", "Add hold luggage"]
  - ["air.ancillary.bags", "Pay for extra suitcases"]
  arguments:
    pnr: {type: "string", description: "Booking reference.", required: true, also: ["booking_ref"], values: ["ZK81LL", "M4N7TT"]}
    bags: {type: "integer", description: "How many bags.", default: 1, also: ["pieces", "bag_count"]}
    weight_kg: {type: "integer", description: "Allowance for each bag in kilograms.", also: ["kilos"]}
  requests:
  - "add a suitcase to [GH62PA](pnr)"
  - "[2](bags) bags of [23](weight_kg) kg on booking [WQ09RS](pnr)"
  - "We bought too much wine. Need [three](bags) more checked bags, reference [LLD83K](pnr)."
  - "a [32](weight_kg) kilo allowance for [TR5E1B](pnr) please"
  - "I need to buy hold luggage"
  - "for [NB44XC](pnr) put [15](weight_kg)kg times [four](bags)"
  near_misses:
  - "my suitcase never came out on the belt"
  - "can I take a razor in hand luggage"
- name: "Booking_ChangeDate"
  description: "Move a booked flight to another day."
  also:
  - ["rebookFlight", "Reschedule a trip"]
  - ["air.booking.modify", "Change the travel date of a ticket"]
  arguments:
    pnr: {type: "string", description: "Booking reference.", required: true, also: ["reservation_code"], values: ["FD20KJ", "A9P3VV"]}
    new_date: {type: "string", description: "The new day of travel.", required: true, also: ["move_to", "date"]}
    leg: {type: "string", enum: ["outbound", "return"], description: "Which direction changes.", also: ["segment"]}
    max_fee: {type: "number", description: "Do not proceed if the change costs more.", also: ["fee_limit"]}
  requests:
  - "move [XC71QP](pnr) to [August 19](new_date)"
  - "Change my [flight home](leg=return) from the 3rd to [the 7th](new_date), booking [HK2M8D](pnr)."
  - "Meeting got pushed. Rebook the [way out](leg=outbound) on [SS90LE](pnr) for [next Tuesday](new_date) as long as it's under [120](max_fee) euros."
  - "can I fly [Sunday](new_date) instead"
  - "reschedule [V3B6NA](pnr)"
  - "[12/03/2025](new_date) is the new date for [EE18TY](pnr), fee cap [75](max_fee)"
  near_misses:
  - "cancel booking XC71QP and refund me"
- name: "Fares_Alert"
  description: "Send a notification when the fare on a route drops below a threshold."
  also:
  - ["watchPrice", "Track a route for cheap tickets"]
  - ["air.alerts.create", "Subscribe to fare drops"]
  arguments:
    origin: {type: "string", description: "Start of the route.", required: true, also: ["from_city"], values: ["Leeds", "ATL", "Perth"]}
    destination: {type: "string", description: "End of the route.", required: true, also: ["to_city"], values: ["Bali", "Reykjavik", "MEX"]}
    below: {type: "number", description: "Price threshold.", also: ["target_price"]}
  requests:
  - "let me know when [Chicago](origin) to [Rome](destination) goes under [500](below)"
  - "watch fares to [Seoul](destination) from [Helsinki](origin)"
  - "Not booking yet, but ping me if [Marrakesh](destination) ever gets cheaper than £[60](below) out of [Bristol](origin)."
  - "price alert [AMS](origin)-[CUR](destination) [650](below)"
  - "set up a fare alert"
  - "tell me if tickets to [Havana](destination) drop"
  near_misses:
  - "turn off all my fare alerts"
