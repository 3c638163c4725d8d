tools:
- name: Hire_Browse
  description: "Rental vehicle availability"
  also: [["AutoRent_Search", "Hire car offers"], ["list_rental_cars", "Shows cars that can be rented for some days"]]
  arguments:
    town: &town {type: string, description: "Collection town", also: [pickup_city, location], values: ["Inverness", "palm springs", "Aix en Provence", "Faro", "Grand Rapids", "Christchurch"]}
    collect: &c {type: string, description: "First day", also: [start_date, from], values: ["the 4th", "next Thursday", "February 10th", "tomorrow", "6th of May", "saturday"]}
    give_back: &g {type: string, description: "Last day", also: [end_date, until], values: ["the 18th", "Monday", "February 21st", "the end of the month", "12th of May", "sunday week"]}
    size: &s {type: string, description: "Vehicle size", enum: [Small, Saloon, SUV, Van], also: [category]}
    automatic: {type: boolean, description: "Automatic gearbox", also: [auto_transmission]}
  requests:
  - "I'm going to want wheels while I'm there, what can be rented"
  - "looking into car hire"
  - "Mine failed its inspection. Are there rentals around?"
  - "what would it run me to borrow a car for a bit"
  - "show me something I can drive myself"
  - "rental cars in [Tucson](town) from [the 2nd](collect) to [the 7th](give_back)"
  - "I'm looking for a [little runabout](size=Small) to hire"
  - "any [4x4s](size=SUV) for rent around [Aviemore](town), I [can't drive stick](automatic=true)"
  - "until [Friday](give_back), starting [tomorrow](collect), what hire cars are free"
  - "[moving a sofa](size=Van) on [Saturday](collect), what could I rent"
  - "[manual](automatic=false) rentals [Porto](town)"
  - "Who has a [sedan](size=Saloon) I could keep till [June 9](give_back)?"
  - "compare [automatic](automatic=true) hire cars under 50 a day"
  - "we land in [Palermo](town) on [the 20th](collect) and are curious about renting a car"
  near_misses: ["which side do they drive on in Malta", "sell my car", "the last rental stank of smoke"]
- name: Hire_Reserve
  description: "Rental vehicle booking"
  also: [["AutoRent_Book", "Hire car reservation"], ["rent_car", "Commits to renting a vehicle"]]
  arguments:
    town: *town
    collect: *c
    give_back: *g
    hour: &h {type: string, description: "Pickup time", also: [time, pickup_at], values: ["10 am", "half six", "5:15 pm", "noon", "quarter past 8", "four in the morning"]}
    size: *s
    waiver: {type: boolean, description: "Damage cover", also: [insurance, full_cover]}
  requests:
  - "I'll have that rental"
  - "Perfect, hold the car in my name"
  - "go ahead with the hire, I'm the only driver"
  - "rent it for me"
  - "right lets get this hire car booked and done with"
  - "reserve an [SUV](size=SUV) in [Boise](town) for [the 3rd](collect)"
  - "Book the rental [Monday](collect) to [Thursday](give_back), [fully covered](waiver=true)"
  - "I'll fetch the keys at [9:30](hour), confirm the hire, [no waiver](waiver=false)"
  - "get me the [tiniest](size=Small) hire car in [Nice](town)"
  - "returning it [August 12](give_back), picking up [August 5](collect) at [2 pm](hour), book that"
  - "rent the [Transit](size=Van), [I'll risk it uninsured](waiver=false)"
  - "[I don't want to pay for scratches](waiver=true) so add that and reserve the car"
  - "put me down for the [four door saloon](size=Saloon) through [the 25th](give_back)"
  - "[Cork](town) branch, [eleven](hour), lock in the rental"
  near_misses: ["don't reserve a car, my brother's lending his", "how old must you be to rent", "I've dented the hire car"]
- name: Hire_Extend
  description: "Later return of a rental"
  also: [["AutoRent_Prolong", "Rental extension"], ["keep_car_longer", "Adds days to a hire under way"]]
  arguments:
    give_back: *g
    extra_days: {type: integer, description: "Days added", also: [days]}
    town: {<<: *town, description: "Drop-off town", also: [return_city]}
  requests:
  - "can I hang on to the car a while"
  - "We're having too good a time to bring it back yet"
  - "extend my rental"
  - "garage still hasnt fixed mine so I need the hire longer"
  - "not going to get the car back when I said"
  - "keep it until [Wednesday](give_back)"
  - "add [three](extra_days) days to the hire"
  - "[one](extra_days) more day and I'll leave it in [Bilbao](town)"
  - "it's due the 5th, make that [the 9th](give_back)"
  - "prolong the rental, dropping at [Reno](town) on [March 30](give_back)"
  - "another [10](extra_days) days with this car please"
  - "I'd like the van through [the weekend](give_back) too"
  - "I'll return it later than planned, in [Perth](town)"
  - "Flight's been moved. Stretch the car to [tomorrow](give_back)."
  near_misses: ["I brought it back early", "do I have to refill the tank", "add my wife as a driver"]
- name: Ride_Quote
  description: "Taxi fare estimate"
  also: [["Cab_Price", "Ride cost and wait"], ["estimate_fare", "Says what a ride would cost without ordering it"]]
  arguments:
    pickup: &p {type: string, description: "Start point", also: [from, origin], values: ["14 Alder Close", "Union Station", "Fox and Hounds", "terminal 2", "St Luke's Hospital", "5th and Pine"]}
    dropoff: &d {type: string, description: "End point", also: [to, destination], values: ["902 Marsh Road", "airport", "Museum of Flight", "Nando's", "convention centre", "Pier 17"]}
    riders: &r {type: integer, description: "Passenger count", also: [seats, people]}
    tier: &t {type: string, description: "Service level", enum: [Pool, Solo, Executive], also: [ride_type]}
  requests:
  - "are cabs pricey right now"
  - "Just wondering what a taxi would set me back"
  - "how long's the wait for a ride round here"
  - "is it surging"
  - "give me a rough fare before I decide whether to walk"
  - "how much to the [stadium](dropoff) by cab"
  - "fare to [Kew Gardens](dropoff) from [Paddington](pickup)?"
  - "what's the [cheapest shared one](tier=Pool) cost for [two](riders)"
  - "price a [limo](tier=Executive) from the [Grand Hotel](pickup)"
  - "If [4](riders) of us took a taxi from [Dock Street](pickup) to the [zoo](dropoff) what's the damage"
  - "quote for a [normal car to myself](tier=Solo)"
  - "would twenty bucks get me from here to [Elm Park](dropoff)"
  - "I'm looking at rides for [three](riders), what are the rates"
  - "[carpool](tier=Pool) estimate, [campus](pickup) to [Oak Mall](dropoff)"
  near_misses: ["what do taxi drivers earn", "cabs were cheaper in my day", "how much is the tram"]
- name: Ride_Order
  description: "Immediate taxi"
  also: [["Cab_Hail", "Car dispatch now"], ["call_a_ride", "Sends a driver straight away"]]
  arguments:
    pickup: *p
    dropoff: *d
    riders: *r
    tier: *t
    child_seat: {type: boolean, description: "Child seat", also: [booster]}
  requests:
  - "I've had a few, better get me a cab"
  - "need a lift, just me"
  - "It's chucking it down, send someone to pick me up here"
  - "taxi!"
  - "my feet are killing me can you get a car over"
  - "get me the [cheapest shared one](tier=Pool) to [Harbour Square](dropoff)"
  - "cab for [one](riders) to [61 Vine Street](dropoff)"
  - "We're outside [Rosa's](pickup), [five](riders) of us, send a car"
  - "take me to the [opera house](dropoff) in [something fancy](tier=Executive)"
  - "order a ride, [I've got the toddler with me](child_seat=true)"
  - "to [City Hall](dropoff) from the [library](pickup) now, [not sharing with strangers](tier=Solo)"
  - "[2](riders) riders, [no booster needed](child_seat=false), hail it"
  - "call a car, [happy to ride with others](tier=Pool)"
  - "collect us from [Gate C](pickup) and [bring a baby seat](child_seat=true)"
  near_misses: ["no taxi, I'll walk", "I want to drive for you", "why are London cabs black"]
- name: Ride_Schedule
  description: "Taxi at a later time"
  also: [["Cab_Prebook", "Advance ride booking"], ["plan_pickup", "Arranges a driver for a future day or hour"]]
  arguments:
    pickup: *p
    dropoff: *d
    date: {<<: *c, description: "Day of the ride", also: [day]}
    hour: *h
    riders: *r
    tier: *t
  requests:
  - "I'd like to line up a cab in advance"
  - "not for now, but can you prebook me a taxi"
  - "Got an early start coming up and want a driver arranged beforehand"
  - "schedule a ride"
  - "sort a car ahead of time so I can stop worrying"
  - "taxi to the [airport](dropoff) [tomorrow](date) at [4:30 am](hour)"
  - "have a [chauffeur](tier=Executive) waiting at [seven](hour)"
  - "On [the 22nd](date) [six](riders) of us need fetching from [Holme Hall](pickup)"
  - "prebook to the [eye clinic](dropoff) from [8 Mill Lane](pickup)"
  - "[shared](tier=Pool) ride for [Monday](date) please"
  - "show ends at [10:45](hour), get a cab to the [Lyric](pickup) for then to collect us"
  - "advance booking for [one](riders), [standard](tier=Solo) car"
  - "I need driving to [Ashby School](dropoff) [next Friday](date)"
  - "[3](riders) people, [noon](hour), [Sunday](date), book a minicab"
  near_misses: ["list my old rides", "wake me at four", "last time the prebooked one never showed"]
- name: Ride_Cancel
  description: "Taxi cancellation"
  also: [["Cab_CallOff", "Withdrawal of an ordered ride"], ["drop_ride", "Tells the driver not to come"]]
  arguments:
    dropoff: *d
    hour: *h
    why: {type: string, enum: [LongWait, OtherTransport, Mistake], also: [reason]}
  requests:
  - "call off the cab"
  - "Actually we're staying for another, tell the driver not to bother"
  - "dont need that car anymore"
  - "scrap my ride even if there's a fee"
  - "stand the taxi down"
  - "cancel the [6:15](hour) pickup"
  - "[he's taking forever](why=LongWait), forget the cab"
  - "[my sister's driving me](why=OtherTransport) so drop the ride to the [station](dropoff)"
  - "[pocket dialled](why=Mistake) that taxi, undo it"
  - "the [Bay Arena](dropoff) car at [eight](hour) can go"
  - "[bus came](why=OtherTransport), cancel"
  - "kill the trip to [Weir Road](dropoff)"
  - "I [ordered two by accident](why=Mistake), remove the [9 pm](hour) one"
  - "[Been waiting 25 minutes](why=LongWait) and I'm done, cancel it"
  near_misses: ["whatever you do don't cancel the taxi", "why did my driver cancel", "close my account"]
- name: Ride_Rate
  description: "Driver rating and tip"
  also: [["Cab_Review", "Trip feedback"], ["rate_driver", "Scores the last ride and may add a gratuity"]]
  arguments:
    stars: {type: integer, description: "Score", also: [rating]}
    tip: {type: number, description: "Gratuity", also: [gratuity]}
    match_again: {type: boolean, description: "Same driver in future", also: [favourite]}
  requests:
  - "I want to leave feedback on that driver"
  - "lovely chap, let me give him a little something"
  - "rate my trip"
  - "Can I still review last night's cab?"
  - "she carried my bags, I ought to tip"
  - "[five](stars) stars"
  - "tip the driver [3](tip) dollars"
  - "[1](stars) star and [never send him again](match_again=false)"
  - "add [2.50](tip) and mark it a [4](stars)"
  - "review the ride, [I'd love to have her next time](match_again=true)"
  - "that was a [three](stars) out of five at best"
  - "[ten](tip) euros for the cabbie, [make him a favourite](match_again=true)"
  - "score it [2](stars), tip [1](tip), [block that driver](match_again=false)"
  - "leave [six](tip) quid on top of the fare"
  near_misses: ["what's my passenger rating", "is tipping normal in Japan", "I left my phone in the cab"]
talk: ["traffic's a nightmare lately", "I passed my test third time", "ok ta", "one sec I'm finding my shoes", "that's all for today", "he drives like my nan"]
