tools:
- name: "Rail_FindTrains"
  description: "Finds trains between two stations. Give either a departure time or an arrival time."
  also:
  - ["searchRail", "Look up a train journey"]
  - ["timetable.trains", "Rail departures between stations"]
  arguments:
    from_station: {type: "string", description: "Station of departure, e.g. 'York'.", also: ["origin"], values: ["Bern", "Penn Station", "Bristol Parkway"]}
    to_station: {type: "string", description: "Station of arrival.", required: true, also: ["destination"], values: ["Antwerp", "Sacramento", "Roma Termini"]}
    date: {type: "string", description: "Day of travel.", also: ["journey_date"]}
    depart_after: {type: "string", description: "Earliest departure, HH:MM.", also: ["leave_at"]}
    arrive_by: {type: "string", description: "Latest arrival, HH:MM.", also: ["latest_arrival"]}
  requests:
  - "trains from [Derby](from_station) to [Sheffield](to_station)"
  - "I have to be in [Boston](to_station) by [9am](arrive_by) on [Monday](date), coming by rail from [Providence](from_station)."
  - "next train to [Utrecht](to_station)"
  - "anything on the railway leaving [Vienna](from_station) after [6 in the evening](depart_after) for [Budapest](to_station)"
  - "[Kyoto](from_station) [Hiroshima](to_station) shinkansen [April 3](date)"
  - "I'd rather take the train"
  - "is there a train that gets into [Euston](to_station) before [midnight](arrive_by) [tonight](date)"
  - "rail times to Bath, sorry I mean to [Cardiff](to_station), from [Reading](from_station)"
  - "getting to [Ghent](to_station) by train, I'd be setting off from [Lille](from_station) around [10:20](depart_after)"
  near_misses:
  - "I left my coat on the train"
  - "how fast does the Eurostar go"
- name: "Coach_FindBuses"
  description: "Finds long-distance buses between two cities."
  also:
  - ["searchCoaches", "Look up an intercity bus"]
  - ["timetable.buses", "Coach departures between towns"]
  arguments:
    from_city: {type: "string", description: "City of departure.", also: ["origin"], values: ["Fresno", "Porto", "Leeds"]}
    to_city: {type: "string", description: "City of arrival.", required: true, also: ["destination"], values: ["Las Vegas", "Zagreb", "Puebla"]}
    date: {type: "string", description: "Day of travel.", also: ["leaving_date"]}
    travellers: {type: "integer", description: "Number of people.", default: 1, also: ["group_size"]}
    direct: {type: "boolean", description: "No transfers.", also: ["no_changes"]}
  requests:
  - "bus from [Austin](from_city) to [Dallas](to_city) [tomorrow](date)"
  - "Trains are too dear. Is there a coach to [Glasgow](to_city) for [three](travellers) of us?"
  - "[no changes](direct=true) bus [Prague](from_city) - [Dresden](to_city)"
  - "greyhound going to [Memphis](to_city) out of [St. Louis](from_city) on [the 9th](date)"
  - "find me a bus"
  - "[2](travellers) people, coach, [Lima](from_city) to [Cusco](to_city), [transfers ok](direct=false)"
  - "what buses run to [Galway](to_city) [this Sunday](date)"
  near_misses:
  - "how do I become a bus driver"
- name: "Ticket_Buy"
  description: "Buys tickets for a service found earlier."
  also:
  - ["purchaseFare", "Pay for a journey"]
  - ["booking.create", "Book seats on a service"]
  arguments:
    service_id: {type: "string", description: "Id of the train or coach.", required: true, also: ["trip_id"], values: ["IC2041", "NX-540"]}
    adults: {type: "integer", description: "Adult fares.", default: 1, also: ["num_adults"]}
    children: {type: "integer", description: "Child fares.", default: 0, also: ["num_children"]}
    fare: {type: "string", enum: ["saver", "flexible", "first_class"], also: ["fare_type"]}
    bike: {type: "boolean", description: "Reserve a bicycle space.", also: ["with_bicycle"]}
  requests:
  - "book [ICE 577](service_id)"
  - "[2](adults) adults and [3](children) kids on [TGV6105](service_id)"
  - "Plans might change so get me a [changeable](fare=flexible) ticket for [GW118](service_id). [I'm bringing my bike](bike=true)."
  - "[cheapest](fare=saver) fare on [FB-220](service_id), [one](children) child [one](adults) grown-up"
  - "I'll buy the ticket now"
  - "treat myself to [first](fare=first_class) on [AV9412](service_id)"
  - "seats for [four](adults) adults, service [R17](service_id), [no bikes](bike=false)"
  near_misses:
  - "did I already buy a ticket for Friday"
- name: "Ride_Request"
  description: "Orders a taxi."
  also:
  - ["callCab", "Get a car to take me somewhere"]
  - ["rides.order", "Hail a ride"]
  arguments:
    dropoff: {type: "string", description: "Destination address or place.", required: true, also: ["destination"], values: ["the airport", "310 Mission Blvd, Hayward, CA", "Grand Hotel"]}
    pickup: {type: "string", description: "Where to be collected.", also: ["start"], values: ["home", "5 Ash Grove"]}
    tier: {type: "string", enum: ["shared", "standard", "xl", "luxury"], also: ["ride_type"]}
    max_wait_min: {type: "integer", description: "Longest acceptable wait in minutes.", also: ["wait_limit"]}
  requests:
  - "get me a cab to [the stadium](dropoff)"
  - "I need a taxi to take me to [Mercy Hospital](dropoff)"
  - "We've loads of luggage, send a [big car](tier=xl) to [22 Vine Street](pickup) going to [Central Station](dropoff)."
  - "[pool](tier=shared) ride to [1600 Grand Ave, Oakland](dropoff), can wait [10 minutes](max_wait_min) tops"
  - "pick me up at [the Odeon](pickup)"
  - "call a taxi"
  - "something [fancy](tier=luxury) from [the Ritz](pickup) to [the opera house](dropoff) within [a quarter of an hour](max_wait_min)"
  - "[Logan Airport](dropoff) from [17 Beacon Street](pickup), taxi please"
  near_misses:
  - "my driver was rude, I want to complain"
  - "no need for a cab, I'll walk"
- name: "Station_Board"
  description: "Live departures or arrivals at a station."
  also:
  - ["liveBoard", "What's leaving a station now"]
  - ["departures.get", "Platform and delay information"]
  arguments:
    station: {type: "string", description: "The station.", required: true, also: ["stop"], values: ["Crewe", "Gare de Lyon"]}
    board: {type: "string", enum: ["departures", "arrivals"], default: "departures", also: ["direction"]}
    rows: {type: "integer", description: "Lines to show.", default: 10, also: ["limit"]}
  requests:
  - "[departure](board=departures) board for [Paddington](station)"
  - "what's [coming in](board=arrivals) at [Milano Centrale](station)"
  - "next [five](rows) [leaving](board=departures) [Flinders Street](station)"
  - "I'm meeting someone at [Waverley](station), show [3](rows) [arrivals](board=arrivals)."
  - "live board [Clapham Junction](station)"
  - "show the station screen"
  near_misses:
  - "is there a left luggage office at Paddington"
- name: "Card_TopUp"
  description: "Adds credit to a travel card."
  also:
  - ["reloadPass", "Put money on a transit card"]
  - ["wallet.topup", "Recharge a fare card"]
  arguments:
    amount: {type: "number", description: "Money to add.", required: true, also: ["value"]}
    card_no: {type: "string", description: "Card number.", also: ["card"], values: ["0412 7781", "OY-99120"]}
    auto_below: {type: "number", description: "Repeat whenever the balance is under this.", also: ["threshold"]}
  requests:
  - "top up [20](amount) pounds"
  - "put [35](amount) on card [6620 1184](card_no)"
  - "Add [fifty](amount) whenever it dips under [10](auto_below)."
  - "my travel card's empty, reload it"
  - "My daughter's pass is [CL-30917](card_no), load [12.50](amount) onto it."
  - "below [5](auto_below) dollars auto add [25](amount)"
  near_misses:
  - "how much is left on my travel card"
- name: "Delay_Repay"
  description: "Claims a refund for a late journey."
  also:
  - ["claimCompensation", "Money back for a delay"]
  - ["refunds.delay", "Report a late arrival"]
  arguments:
    booking_ref: {type: "string", description: "Booking reference.", required: true, also: ["reference"], values: ["7HK2PQ", "B-449021"]}
    delay_min: {type: "integer", description: "How late it arrived, in minutes.", required: true, also: ["minutes_late"]}
    payout: {type: "string", enum: ["bank", "voucher", "charity"], also: ["pay_to"]}
  requests:
  - "claim for [RX44LM](booking_ref), [40 minutes](delay_min) late"
  - "We got in [two hours](delay_min) behind schedule. Ref [99K1TB](booking_ref), pay it [into my account](payout=bank)."
  - "delay repay please"
  - "[give it to a good cause](payout=charity), booking [C-20118](booking_ref), [35 min](delay_min) delay"
  - "my train was [an hour](delay_min) late and I want compensation"
  - "I'll take a [voucher](payout=voucher) for the delay on [ZP81WE](booking_ref)"
  near_misses:
  - "why are the trains always late"
