tools:
- name: "hotels.search"
  description: "Searches hotels in a location for the given stay. Prices are per night in the local currency."
  also:
  - ["findAccommodation", "Look for places to stay"]
  - ["lodging_query", "List available hotels"]
  arguments:
    location: {type: "string", description: "City or area, in the form 'City, Country' or 'City, State', e.g. 'Austin, TX'.", required: true, also: ["city", "where"], values: ["Kraków", "Savannah, GA", "the Algarve", "Kyoto, Japan"]}
    check_in: {type: "string", description: "Arrival date.", also: ["arrival", "start_date"]}
    check_out: {type: "string", description: "Departure date.", also: ["departure", "end_date"]}
    guests: {type: "integer", description: "People staying.", also: ["occupancy"]}
    max_rate: {type: "number", description: "Top price a night.", also: ["nightly_budget"]}
    amenities: {type: "array", items: {type: "string", enum: ["pool", "parking", "wifi", "gym", "breakfast", "pets"]}, description: "Facilities required.", also: ["facilities"]}
  requests:
  - "hotels in [Ghent](location)"
  - "Somewhere to stay in [Portland, Maine](location) from [July 8](check_in) to [July 11](check_out) for [three](guests) people"
  - "We're driving down with the dog so it has to [take animals](amenities=pets) and have [somewhere to leave the car](amenities=parking). [St Ives](location), max [140](max_rate) a night."
  - "[Bangkok](location) hotel w/ [pool](amenities=pool), [fitness room](amenities=gym) and [internet](amenities=wifi)"
  - "what's available arriving [Friday](check_in) leaving [Monday](check_out) near [Lake Bled](location)"
  - "I need a hotel"
  - "under [90](max_rate) for [2](guests) in [Valparaíso, Chile](location), [morning meal included](amenities=breakfast)"
  - "We stayed in Porto last year so this time find a hotel in [Seville, Spain](location) for [five](guests)."
  near_misses:
  - "list my spare room for rent"
- name: "hotels.reserve"
  description: "Books rooms at a named hotel."
  also:
  - ["bookRoom", "Make a hotel reservation"]
  - ["lodging_book", "Reserve a stay at a chosen property"]
  arguments:
    hotel_name: {type: "string", description: "The hotel.", required: true, also: ["property"], values: ["Hotel Astoria", "Seaview Lodge", "Ibis Centre"]}
    check_in: {type: "string", description: "First night.", required: true, also: ["from_date"]}
    nights: {type: "integer", description: "Length of stay in nights.", also: ["num_nights"]}
    rooms: {type: "integer", description: "Number of rooms.", default: 1, also: ["room_count"]}
    room_type: {type: "string", enum: ["single", "double", "twin", "suite"], also: ["category"]}
    guest_name: {type: "string", description: "Name on the booking.", also: ["lead_guest"], values: ["Ines Duarte", "Mr Patel"]}
  requests:
  - "book the [Grand Pacific](hotel_name) for [2](nights) nights from [May 30](check_in)"
  - "Reserve [three](rooms) rooms with [two separate beds](room_type=twin) at [Casa Bonita](hotel_name), arriving [next Wednesday](check_in), under [Greg Holloway](guest_name)."
  - "I'll take a [suite](room_type=suite) at [Marlowe House](hotel_name) [tonight](check_in)"
  - "[Park Inn](hotel_name), [2025-09-14](check_in), [5](nights) nights, [2](rooms) [doubles](room_type=double)"
  - "My boss [Akiko Mori](guest_name) is visiting. Get her a [single](room_type=single) at the [Riverside Hilton](hotel_name)."
  - "go ahead and book a room"
  near_misses:
  - "send more towels to room 214"
- name: "hotels.reviews"
  description: "Gets guest reviews of a hotel."
  also:
  - ["readGuestFeedback", "What travellers say about a property"]
  - ["lodging_ratings", "Ratings and comments for a hotel"]
  arguments:
    hotel_name: {type: "string", description: "Hotel to read about.", required: true, also: ["hotel"], values: ["The Old Mill", "Novotel Airport"]}
    about: {type: "string", description: "Only reviews that mention this.", also: ["mentioning"], values: ["bed bugs", "the breakfast", "parking"]}
    count: {type: "integer", description: "Reviews to return.", default: 5, also: ["n"]}
  requests:
  - "is the [Blue Lagoon Resort](hotel_name) any good"
  - "What do people say about [noise](about) at [Hotel Centrale](hotel_name)?"
  - "[ten](count) reviews of [Pension Edelweiss](hotel_name)"
  - "I use a wheelchair, so show me [3](count) guest comments on the [Harbour Inn](hotel_name) that mention [accessibility](about)"
  - "[Motel 9](hotel_name) ratings"
  - "let me read the reviews first"
  near_misses:
  - "write a one star review for Hotel Centrale"
- name: "reservations.cancel"
  description: "Cancels a hotel reservation."
  also:
  - ["dropBooking", "Call off a stay"]
  - ["lodging_cancel", "Release booked rooms"]
  arguments:
    confirmation: {type: "string", description: "Confirmation number.", required: true, also: ["booking_id"], values: ["88120945", "HX-2217"]}
    refund_to: {type: "string", enum: ["card", "wallet"], description: "Where the money goes.", also: ["refund_method"]}
  requests:
  - "cancel reservation [5512098](confirmation)"
  - "We can't come any more, kids are ill. It's [BK-77104](confirmation), put the money [back on my Visa](refund_to=card)."
  - "drop [H99213](confirmation) and keep it as [account credit](refund_to=wallet)"
  - "I have to call off my hotel stay"
  - "[40-2281-7](confirmation) no longer needed, release the room"
  - "please cancel 66120, hang on, [66210](confirmation)"
  near_misses:
  - "did my cancellation go through"
  - "extend reservation 5512098 by a night"
- name: "cars.rent"
  description: "Finds a rental car."
  also:
  - ["hireVehicle", "Car hire at a destination"]
  - ["rental_quote", "Get rental vehicles and prices"]
  arguments:
    pickup_location: {type: "string", description: "Where the car is collected.", required: true, also: ["collect_at"], values: ["Faro airport", "downtown Calgary"]}
    dropoff_location: {type: "string", description: "Where it is returned, if different.", also: ["return_at"], values: ["Seville", "Edinburgh Waverley"]}
    days: {type: "integer", description: "Rental length in days.", also: ["rental_days"]}
    automatic: {type: "boolean", description: "True for automatic transmission, false for manual.", also: ["auto_gearbox"]}
    driver_age: {type: "integer", description: "Age of the main driver.", also: ["age"]}
  requests:
  - "rent a car at [Catania airport](pickup_location) for [6 days](days)"
  - "One way hire, collecting in [Christchurch](pickup_location) and leaving it in [Queenstown](dropoff_location). I [can't drive stick](automatic=true)."
  - "I'm [23](driver_age), can I get a rental in [Phoenix](pickup_location)"
  - "[manual](automatic=false) car, [ten days](days), [Split](pickup_location), driver is [67](driver_age)"
  - "need wheels to drop at [LAX](dropoff_location), picking up from [San Diego](pickup_location)"
  - "we'll want a hire car too"
  near_misses:
  - "my rental has a flat tyre"
- name: "transfers.book"
  description: "Books an airport shuttle."
  also:
  - ["orderShuttle", "Arrange a ride between airport and hotel"]
  - ["airport_pickup", "Reserve a transfer"]
  arguments:
    from: {type: "string", description: "Pick-up point.", required: true, also: ["start"], values: ["Terminal 2", "Hotel Mirador"]}
    to: {type: "string", description: "Drop-off point.", required: true, also: ["end"], values: ["Gatwick South", "the Sheraton"]}
    time: {type: "string", description: "Pick-up time, HH:MM.", also: ["pickup_time"]}
    child_seats: {type: "integer", description: "Child seats needed.", default: 0, also: ["baby_seats"]}
  requests:
  - "shuttle from [Cancún airport](from) to [Playa Azul Resort](to) at [3:40 pm](time)"
  - "We need collecting at [5am](time) from [Hotel Bristol](from), with [two](child_seats) car seats for the twins."
  - "transfer to [Schiphol](to) please"
  - "get us to [Terminal 5](to) from [the Kensington Lodge](from)"
  - "book an airport transfer"
  - "[1](child_seats) child seat, [18:15](time), [Malpensa](from) to [Como](to)"
  near_misses:
  - "how much should I tip the shuttle driver"
