tools:
- name: flight_status
  description: Tells whether a flight is on time.
  also: [[trackFlight, Live delays for a flight], [is_delayed, Departure and arrival status]]
  arguments:
    flight: {type: string, also: [number], values: [ba117, ua 90, ek5, delta 442, LH400, qf 12]}
  requests: ["has [af22](flight) landed", is my plane running late, "[dl 310](flight) status", "picking mum up off [ei154](flight) when does it get in", are we still taking off at six, "did they scrap [aa 71](flight)", "any holdup with [kl602](flight)"]
  near_misses: [book a flight to oslo, how do planes stay up, is my train on time, update my facebook status, i want compensation for last month's delay, how do i get over a fear of flying, what do flight attendants earn]
- name: visa_rules
  description: Tells whether a country requires a visa.
  also: [[entryRequirements, Entry paperwork by country], [needVisa, Checks visa needs for a trip]]
  arguments:
    country: {type: string, also: [destination], values: [vietnam, Brazil, trinidad and tobago, kenya, new zealand, india]}
  requests: ["can i just turn up in [laos](country) with a passport", "visa for [egypt](country) yes or no", "what papers get me into [ghana](country)", will i need a visa, "does [chile](country) let tourists in without a permit", "going to [nepal](country) what will the border want", "[turkey](country) entry rules"]
  near_misses: [pay off my visa card, renew my passport, what are the rules of cribbage, submit my visa application, which country has the most lakes, is visa stock a good buy, take a passport photo of me]
- name: exchange_rate
  description: Gives the exchange rate for a currency.
  also: [[fx_quote, Foreign money rate], [currencyValue, What a currency is worth today]]
  arguments:
    currency: {type: string, also: [unit], values: [yen, euros, swiss francs, pesos, baht, rand]}
  requests: ["how many [rupees](currency) will i get for my money", "[zloty](currency) rate", "are [euros](currency) cheap right now", show exchange rates, "what are [dirhams](currency) going for", "off on holiday and wondering where [kronor](currency) stand", "today's value of [lira](currency)"]
  near_misses: [exchange these jeans for a bigger size, what's my heart rate, whose face is on the yen, order 300 euros in cash, rate this hotel five stars, how do i host an exchange student, when does the stock exchange close]
- name: baggage_allowance
  description: Gives an airline's luggage limits.
  also: [[bagLimits, Allowed bag size and weight], [carry_on_rules, How much you may take on board]]
  arguments:
    airline: {type: string, also: [carrier], values: [ryanair, air canada, KLM, jetblue, qantas, wizz air]}
  requests: ["how heavy can my case be on [easyjet](airline)", "will [delta](airline) let me bring two bags", what's my luggage limit, "[lufthansa](airline) cabin bag size", is 24 kilos too much to check in, "does a backpack count as extra with [spirit](airline)", "how much stuff can i take flying [emirates](airline)"]
  near_misses: [my luggage never arrived find it, how much allowance should a ten year old get, pack my suitcase, recommend a sturdy carry on brand, what's the speed limit here, fix the zip on my bag, which airline is oldest]
- name: local_time
  description: Tells the time in a city.
  also: [[worldClock, Current time elsewhere], [time_in, What the clock says in a place]]
  arguments:
    city: {type: string, also: [place], values: [lima, hong kong, Perth, rio de janeiro, oslo, denver]}
  requests: ["is it the middle of the night in [seoul](city)", "[dubai](city) time", "would i wake anyone ringing [auckland](city) now", what hour is it, "what do the clocks say in [quito](city)", "is it morning yet over in [boston](city)", "how late is it in [athens](city)"]
  near_misses: [best time of year to see kyoto, local news please, how do i manage my time better, change the clock to 24 hour, how many times has brazil won, is time travel possible, how many people live in lima]
- name: hail_taxi
  description: Orders a taxi to a destination.
  also: [[getRide, Request a cab], [cab.dispatch, Sends a driver to pick you up]]
  arguments:
    destination: {type: string, also: [dropoff], values: [airport, central station, old town, ferry terminal, museum of art, stadium]}
  requests: ["i need a lift to the [harbour](destination)", too tired to walk get me a car, cab please, "have someone drive me to the [convention centre](destination)", "missed the last bus and must get to the [hostel](destination)", "taxi to the [zoo](destination)", send a driver for three of us]
  near_misses: [why are new york taxis yellow, i left my scarf in the cab, order a pizza, how do i get a taxi licence, will it hail today, call off the taxi, who directed taxi driver]
- name: plug_type
  description: Tells which power plug a country uses.
  also: [[socketGuide, Outlet type abroad], [adapter_needed, Which travel adapter to bring]]
  arguments:
    country: {type: string, also: [where], values: [italy, south africa, Japan, peru, ireland, sri lanka]}
  requests: ["will my charger fit the wall in [spain](country)", "sockets in [thailand](country)", which adapter do i pack, "two pins or three in [malta](country)", "can i use my hairdryer in [mexico](country) as is", "what plugs does [denmark](country) have", "[china](country) outlet shape"]
  near_misses: [plug in my laptop, how do i wire a plug, when should spark plugs be changed, what's my blood type, order a new plug for the bath, buy some ear plugs, is there a power cut in my area]
- name: hotel_checkout
  description: Checks you out of your hotel room.
  also: [[expressCheckout, End the hotel stay], [stay.finish, Settles up and releases the room]]
  requests: [we're packed and leaving tell the desk, check me out, i'm done with the room, skip the reception queue and close my stay, keys are on the bed and we're off, express checkout for 412, settle up with the hotel i'm heading home]
  near_misses: [check out this library book, find a hotel in porto, send more towels to my room, what's the tallest hotel on earth, check my spelling, should i tip hotel cleaners, stay an extra night]
- name: translate_phrase
  description: Translates what you say next into a language.
  also: [[interpreter, Start interpreting], [translate_mode, Turns on live translation]]
  arguments:
    language: {type: string, also: [target], values: [greek, Polish, brazilian portuguese, thai, swahili, dutch]}
  requests: ["this man only speaks [czech](language) help me talk to him", "be my [korean](language) interpreter", translate for me, "put what i say into [arabic](language)", the waiter and i can't understand each other, "[french](language) translation on", "i need to chat with the driver in [hindi](language)"]
  near_misses: [how many people speak welsh, sign me up for spanish lessons, what do translators charge per page, where does the phrase cold feet come from, find a greek restaurant, is german hard to learn, which programming language is fastest]
- name: travel_vaccines
  description: Lists the vaccines advised for a country.
  also: [[jabsFor, Recommended travel shots], [immunisation_advice, Inoculations by destination]]
  arguments:
    country: {type: string, also: [destination], values: [uganda, bolivia, Cambodia, papua new guinea, cuba, senegal]}
  requests: ["any needles before [tanzania](country)", "shots for [peru](country)", "is yellow fever cover advised for [panama](country)", what jabs do travellers need, "what should i be immunised against in [bangladesh](country)", "[morocco](country) vaccine list", "must i get injected to visit [zambia](country)"]
  near_misses: [book my flu jab, who made the first vaccine, when are my puppy's shots due, list the countries in africa, how many shots are in a latte, buy travel insurance, my arm's sore from the vaccine what helps]
- name: boarding_pass
  description: Shows your boarding pass.
  also: [[showPass, Displays the flight pass], [wallet.boarding, Brings up the gate barcode]]
  requests: [i'm at the gate and they want to scan something, pull up my boarding pass, security needs my barcode, show the thing that gets me on the plane, plane ticket on screen please, where's my qr for the flight, we're boarding get my pass ready]
  near_misses: [find dog boarding for next week, renew my bus pass, did i pass my exam, move me to a window seat, show me snowboarding videos, what does boarding school cost, why do planes board from the left]
- name: find_atm
  description: Finds the nearest cash machine.
  also: [[nearestCashpoint, Locate an ATM], [cash_nearby, Where to withdraw money]]
  requests: [they don't take cards and i've no notes, closest atm, where can i get money out round here, is there a hole in the wall nearby, need some bills for the market where do i go, point me to a cashpoint, anywhere to withdraw on this street]
  near_misses: [raise my atm limit, the cash machine swallowed my card, what does atm stand for, find the nearest toilet, play johnny cash, send cash to my nephew, how much money do atms hold]
talk: [what a trip that was, airports tire me out, home sweet home, never mind, my cousin lives abroad, lovely view from here]
