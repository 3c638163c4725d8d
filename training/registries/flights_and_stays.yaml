tools:
- name: "SearchFlights"
  description: "Finds flights between two cities."
  also:
  - ["find_flight", "Flight search"]
  - ["Air.Options", "Lists ways to fly"]
  arguments:
    From: {type: "string", also: ["origin"], values: ["Lisbon", "JFK", "Manchester"]}
    To: {type: "string", also: ["destination"], values: ["Accra", "Osaka", "San Jose"]}
    DepartDate: {type: "string", also: ["outbound"], values: ["March 4th", "next Friday"]}
    ReturnDate: {type: "string", also: ["inbound"], values: ["the 11th", "Sunday"]}
  requests:
  - "flights to [Accra](To)"
  - "I want to fly [Lisbon](From) to [Recife](To) on [March 4th](DepartDate)"
  - "back on [the 11th](ReturnDate), out on [the 2nd](DepartDate), flights for [Osaka](To)"
  - "what flies into [Denver](To) from [Boise](From) [tomorrow](DepartDate)"
  - "find me a flight"
  - "anything out of [JFK](From) [tonight](DepartDate)"
  - "plane to [Malaga](To) from [Friday](DepartDate) to [Monday](ReturnDate)"
  - "from Gatwick, no, [Luton](From), to [Split](To) by air"
  - "my sister's in [Perth](To) and I'm in [Hobart](From), flights?"
  - "airfare to [Quito](To) coming home [June 1](ReturnDate)"
  - "[Oslo](From) [Riga](To) flights"
  - "can I fly to [Crete](To) [next week](DepartDate)"
  near_misses:
  - "upgrade my seat"
  - "I'm scared of flying"
- name: "FlightStatus"
  description: "Says whether a flight is on time."
  also:
  - ["track_flight", "Delays and gates"]
  - ["Air.Live", "Where a plane is"]
  arguments:
    Flight: {type: "string", also: ["flight_number"], values: ["BA 212", "UA90"]}
    From: {type: "string", also: ["origin"], values: ["Dubai", "Atlanta"]}
    Date: {type: "string", also: ["day"], values: ["today", "tonight"]}
  requests:
  - "is [BA 212](Flight) on time"
  - "has the flight from [Dubai](From) landed"
  - "is my flight delayed"
  - "gate for [UA90](Flight)"
  - "picking mum up, she's on [EI 154](Flight) from [Dublin](From), when's it in"
  - "was [LH 400](Flight) cancelled [today](Date)"
  - "track [Delta 88](Flight)"
  - "[tonight](Date)'s plane from [Atlanta](From), any delay"
  - "flight status"
  - "where's [QF1](Flight) now"
  - "are we boarding yet"
  - "check [AF 22](Flight) for [tomorrow](Date)"
  near_misses:
  - "cancel my flight"
  - "claim compensation for the delay"
- name: "CheckIn"
  description: "Checks in for a booked flight."
  also:
  - ["online_checkin", "Get a boarding pass"]
  - ["Air.CheckIn", "Confirms the passenger is travelling"]
  arguments:
    Reference: {type: "string", also: ["booking_code"], values: ["XK42P", "LM9QT"]}
    Seat: {type: "string", enum: ["window", "aisle"], also: ["seat_preference"]}
  requests:
  - "check me in"
  - "check in for [XK42P](Reference)"
  - "get my boarding pass, [window](Seat=window) please"
  - "do the check-in, I like the [aisle](Seat=aisle)"
  - "booking [LM9QT](Reference), check in"
  - "I fly tomorrow so check me in"
  - "check in and not a window, [aisle](Seat=aisle)"
  - "online check in ref [77BRD](Reference) [by the window](Seat=window)"
  - "can I check in now"
  - "sort out check-in for us"
  - "issue the boarding card for [P0LK2](Reference)"
  - "check in, somewhere I can [see out](Seat=window)"
  near_misses:
  - "have I checked in already"
  - "add a suitcase to my booking"
- name: "SearchHotels"
  description: "Finds places to stay."
  also:
  - ["find_lodging", "Hotel search"]
  - ["Stay.Options", "Rooms in a city"]
  arguments:
    City: {type: "string", also: ["location"], values: ["Seville", "Kyoto", "downtown Austin"]}
    CheckIn: {type: "string", also: ["arrival"], values: ["Friday", "May 2nd"]}
    CheckOut: {type: "string", also: ["departure"], values: ["Sunday", "the 6th"]}
    Guests: {type: "integer", also: ["people"]}
  requests:
  - "hotels in [Seville](City)"
  - "somewhere to stay in [Kyoto](City) from [May 2nd](CheckIn) to [the 6th](CheckOut)"
  - "I need a room"
  - "room for [three](Guests) [tonight](CheckIn)"
  - "leaving [Sunday](CheckOut), arriving [Friday](CheckIn), hotel in [Ghent](City)"
  - "where can [4](Guests) of us sleep in [Moab](City)"
  - "find a hotel until [Tuesday](CheckOut)"
  - "we're driving from Nice and need a bed in [Turin](City)"
  - "accommodation near [Lake Bled](City) for [two](Guests)"
  - "any vacancies [tomorrow](CheckIn)"
  - "B and B in Bath, no, [Wells](City)"
  - "lodging [downtown Austin](City) starting [the 20th](CheckIn)"
  near_misses:
  - "send towels to my room"
  - "the hotel was filthy"
- name: "ChangeStayDates"
  description: "Moves an existing hotel booking."
  also:
  - ["amend_booking", "Change hotel dates"]
  - ["Stay.Move", "Gives a reservation a new arrival day"]
  arguments:
    Hotel: {type: "string", also: ["property"], values: ["the Grand", "Casa Azul"]}
    OldDate: {type: "string", also: ["from"], values: ["the 5th", "Friday"]}
    NewDate: {type: "string", also: ["to"], values: ["the 8th", "Saturday"]}
  requests:
  - "move my hotel to [Saturday](NewDate)"
  - "change [the Grand](Hotel) from [the 5th](OldDate) to [the 8th](NewDate)"
  - "we'll arrive [Monday](NewDate) instead of [Sunday](OldDate), update the room"
  - "I need different dates at [Casa Azul](Hotel)"
  - "shift the stay"
  - "[Friday](OldDate)'s booking at [Pine Lodge](Hotel) needs moving"
  - "rebook the room for [June 9](NewDate), it was [June 2](OldDate)"
  - "postpone [Hotel Mira](Hotel) till [next month](NewDate)"
  - "not [the 12th](OldDate) any more, [the 13th](NewDate), for the hotel"
  - "bring our reservation forward to [tomorrow](NewDate)"
  - "can [the Anchor Inn](Hotel) take us on [Thursday](NewDate) rather than [Wednesday](OldDate)"
  - "switch my hotel night to the 3rd, no [the 4th](NewDate)"
  near_misses:
  - "cancel the Grand"
  - "don't change the hotel dates"
- name: "ConvertCurrency"
  description: "Converts money."
  also:
  - ["exchange_rate", "What one currency is worth in another"]
  - ["Fx.Quote", "Currency calculator"]
  arguments:
    Amount: {type: "number", also: ["value"]}
    From: {type: "string", also: ["source"], values: ["dollars", "euros", "yen"]}
    To: {type: "string", also: ["target"], values: ["pounds", "pesos", "baht"]}
  requests:
  - "[50](Amount) [euros](From) in [pounds](To)"
  - "how many [pesos](To) for [a hundred](Amount) [dollars](From)"
  - "what's the [yen](From) worth"
  - "in [dollars](To) how much is [900](Amount) [baht](From)"
  - "exchange rate"
  - "menu says [240](Amount) [kroner](From), what's that"
  - "[rand](From) to [euro](To) rate"
  - "convert [12.5](Amount) to [francs](To)"
  - "what do I get in [rupees](To) for [twenty](Amount) [quid](From)"
  - "[3000](Amount) [forint](From) is what in [euros](To)"
  - "change 40, no, [400](Amount) [zloty](From) into [dollars](To) for me, how much is it"
  - "rate from [lira](From)"
  near_misses:
  - "order travel money"
  - "miles to kilometres"
- name: "FindSights"
  description: "Suggests attractions."
  also:
  - ["things_to_see", "Sightseeing ideas"]
  - ["Guide.Attractions", "What to visit"]
  arguments:
    City: {type: "string", also: ["location"], values: ["Rome", "Hanoi", "the old quarter"]}
    Kind: {type: "string", also: ["category"], values: ["museums", "parks", "castles"]}
    WithKids: {type: "boolean", also: ["family_friendly"]}
  requests:
  - "what should I see in [Rome](City)"
  - "[museums](Kind) [for kids](WithKids=true) in [Chicago](City)"
  - "any sights round here"
  - "best [viewpoints](Kind)"
  - "we've a free day in [Hanoi](City), ideas"
  - "things to do [with a toddler](WithKids=true)"
  - "are there [castles](Kind) near [Conwy](City)"
  - "attractions in [Lima](City), [no children with us](WithKids=false)"
  - "not churches, show me [gardens](Kind)"
  - "what's worth a visit"
  - "[Berlin](City) [galleries](Kind)"
  - "where do tourists go in [Tbilisi](City)"
  near_misses:
  - "book a guided tour"
  - "who built the Colosseum"
- name: "TranslatePhrase"
  description: "Translates words."
  also:
  - ["translate", "Say it in another language"]
  - ["Lang.Convert", "Renders a phrase"]
  arguments:
    Text: {type: "string", required: true, also: ["phrase"], values: ["where is the station", "no nuts please", "call a doctor"]}
    Language: {type: "string", also: ["target_language"], values: ["Italian", "Thai", "German"]}
  requests:
  - "how do you say [where is the station](Text) in [Italian](Language)"
  - "[Thai](Language) for [no peanuts please](Text)"
  - "translate [I need a room for two nights](Text)"
  - "put [call me a taxi](Text) into [Greek](Language)"
  - "translate something to [Polish](Language)"
  - "what's [thank you](Text) in [Korean](Language)"
  - "in [French](Language), [I don't speak French](Text)"
  - "I want to tell the waiter [it was delicious](Text), in [Turkish](Language)"
  - "say [my flight is cancelled](Text) in Spanish, no, [Portuguese](Language)"
  - "can you translate for me"
  - "[how much is this](Text), [Arabic](Language)"
  - "word for [pharmacy](Text) in [Czech](Language)"
  near_misses:
  - "sign me up for Italian lessons"
  - "what do they speak in Brazil"
- name: "SendPostcard"
  description: "Prints and mails a postcard."
  also:
  - ["mail_card", "Send a card by post"]
  - ["Post.Card", "Posts a greeting"]
  arguments:
    Recipient: {type: "string", required: true, also: ["to"], values: ["Gran", "the Hendersons", "my class"]}
    Message: {type: "string", also: ["text"], values: ["wish you were here", "home on the 9th"]}
  requests:
  - "send [Gran](Recipient) a postcard"
  - "postcard to [the Hendersons](Recipient) saying [thanks for feeding the cat](Message)"
  - "mail a card with [wish you were here](Message) on it"
  - "I'd like to post a postcard"
  - "write [hello from Lisbon, home on the 9th](Message) on a card for [my class](Recipient)"
  - "[my nephew](Recipient) would love a postcard, put [we saw a whale](Message)"
  - "card for Ann, sorry, [Annie](Recipient)"
  - "post one to [work](Recipient) that says [not coming back](Message)"
  - "[it's rained all week](Message), postcard that to [Dad](Recipient)"
  - "could [Uncle Femi](Recipient) get a card from here"
  - "do a postcard for [the neighbours](Recipient) please"
  - "card to [Liv](Recipient): [don't forget my plants](Message)"
  near_misses:
  - "has Gran's postcard arrived"
  - "email Gran the photos"
talk:
- "I always overpack"
- "ears just popped"
- "what a gorgeous place"
- "my feet hurt"
- "we went there on honeymoon"
- "after you"
- "can't wait"
- "home sweet home"
