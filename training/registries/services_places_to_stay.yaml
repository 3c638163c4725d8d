tools:
- name: search_hotels
  description: "Suggests hotels in a place, to look at before booking."
  also: [["hotelFinder", "Find a hotel"], ["lodging.browse", "Lists inns and hotels that match"]]
  arguments:
    place: &pl {type: string, description: "Town or region.", also: [city, destination, where], values: ["Seville", "lake district", "Cape Cod", "Hay on Wye", "Chiang Mai", "Asheville, NC", "Zadar"]}
    arrive: &a {type: string, description: "The first night.", also: [check_in, from_date], values: ["the 8th", "April 14th", "next friday", "tomorrow", "3rd of December", "Thursday"]}
    leave: &l {type: string, description: "The day of leaving.", also: [check_out, to_date], values: ["the 15th", "April 19th", "Sunday", "the Monday after", "10th of December", "jan 2"]}
    stars: {type: integer, description: "Least star rating.", also: [min_stars]}
    rooms: &r {type: integer, description: "How many rooms.", also: [room_count]}
    pets: &pets {type: boolean, description: "Whether animals are allowed.", also: [pet_friendly]}
  requests:
  - "I'll need somewhere to lay my head, any hotels?"
  - "hotel ideas please"
  - "Work's sending me away again so I should look at rooms"
  - "whats a decent place to stay with a reception and all that"
  - "can't face the in-laws' sofa, see what inns there are nearby"
  - "I'm looking for [two](rooms) rooms in [Bruges](place)"
  - "[4](stars) star hotels [Krakow](place)"
  - "anything with vacancies [the 12th](arrive) to [the 14th](leave), hotel not cottage"
  - "Which hotels in [Tenby](place) [will take our spaniel](pets=true)?"
  - "out on [Sunday](leave), in on [Friday](arrive), what motels does [Moab](place) have"
  - "I'm allergic so show hotels [that ban animals](pets=false), [three](stars) stars or up"
  - "is there a B&B with [3](rooms) rooms free [tonight](arrive)"
  - "recommend a hotel with a spa round [Harrogate](place)"
  - "curious what [five](stars) star places cost on [New Year's Eve](arrive)"
  near_misses: ["who decides hotel stars", "I used to work in a hotel", "find a kennel for the dog"]
- name: reserve_room
  description: "Books rooms at a hotel."
  also: [["makeHotelBooking", "Book a hotel"], ["lodging.reserve", "Holds a room in the guest's name"]]
  arguments:
    hotel: &h {type: string, description: "The hotel's name.", also: [property, hotel_name], values: ["Hotel Mirabel", "Crown and Anchor", "ibis centre", "Number 38", "Inn of the Pines", "Travelodge"]}
    place: *pl
    arrive: *a
    nights: &ni {type: integer, description: "Length of the stay.", also: [night_count]}
    rooms: *r
    bed: {type: string, enum: [Single, Double, Twin], also: [room_type]}
    breakfast: {type: boolean, also: [with_breakfast]}
  requests:
  - "That hotel sounds lovely, I'll take it"
  - "book the room, it's just me"
  - "ok get me in there before the rate jumps, the hotel I mean"
  - "I want to make a hotel reservation"
  - "tell the front desk to keep us something"
  - "get me [two](rooms) rooms at the [Marine Lodge](hotel)"
  - "[3](nights) nights from [the 9th](arrive) at [Casa Verde](hotel), book it"
  - "reserve a room with [separate beds](bed=Twin), [we'll eat out in the mornings](breakfast=false)"
  - "Put me up in the [Hilton](hotel) in [Leeds](place) for [one](nights) night"
  - "I'll have a [king](bed=Double) [with the fry-up included](breakfast=true) [tomorrow](arrive)"
  - "book [4](rooms) rooms for [2](nights) nights"
  - "[single](bed=Single), [room only](breakfast=false), confirm"
  - "secure that [Ghent](place) hotel for [June 1st](arrive)"
  - "we'll take [bed and breakfast](breakfast=true) at [Pike and Heron](hotel)"
  near_misses: ["don't book that one, it has bedbugs", "reserve a meeting room at work", "how many loyalty points have I got"]
- name: search_holiday_homes
  description: "Finds whole cottages, villas and cabins let by the night."
  also: [["vacationRentals", "Browse self-catering places"], ["lets.search", "Lists houses for a short stay"]]
  arguments:
    place: *pl
    arrive: *a
    leave: *l
    guests: &g {type: integer, description: "How many sleep there.", also: [sleeps, party_size]}
    setting: {type: string, enum: [Coast, Mountain, Countryside, City], also: [surroundings]}
    pets: *pets
    washer: {type: boolean, description: "Has a washing machine.", also: [laundry]}
  requests:
  - "we'd like a whole house to ourselves this holiday"
  - "any nice cottages going"
  - "Sick of hotels, I want my own kitchen. What's out there?"
  - "daydreaming about a villa, show me some"
  - "help me hunt for a getaway rental for the family"
  - "cottage for [six](guests) in [Dorset](place)"
  - "I'm after a holiday let [by the sea](setting=Coast) where [the dog can come](pets=true)"
  - "chalets [near the slopes](setting=Mountain) [Feb 7](arrive) till [Feb 14](leave)"
  - "self catering in [Puglia](place), [must be able to do our washing](washer=true)"
  - "what houses sleep [10](guests), [middle of nowhere with sheep](setting=Countryside)"
  - "a [downtown](setting=City) apartment for a few days for [one](guests), [can do without laundry](washer=false)"
  - "leaving [the 20th](leave), arriving [the 13th](arrive), any cabins around [Tahoe](place)"
  - "[pet-free](pets=false) villas?"
  - "Is there a gite to be had [next weekend](arrive)"
  near_misses: ["list my cottage for rent", "holiday lets are ruining the village", "I want to buy a house"]
- name: book_holiday_home
  description: "Takes a holiday home for the given dates."
  also: [["rentVacationHome", "Book a self-catering place"], ["lets.book", "Confirms a short let and pays"]]
  arguments:
    home: &home {type: string, description: "The listing's name.", also: [listing], values: ["Rose Cottage", "Villa 9", "gull's nest", "Salt and Slate", "House of Winds", "Old Dairy"]}
    arrive: *a
    leave: *l
    guests: *g
    pay_in_full: {type: boolean, description: "Pay everything now.", also: [full_payment]}
  requests:
  - "everyone loves that cottage, grab it"
  - "book the house"
  - "Yes to the villa. Make it official."
  - "we'll go with the one with the hot tub, reserve the cabin"
  - "can you nab that holiday let before someone else does"
  - "take [Otter Barn](home) from [the 5th](arrive) to [the 12th](leave)"
  - "reserve the cottage for [8](guests), [deposit only](pay_in_full=false)"
  - "I'll [settle the whole lot now](pay_in_full=true) for [Casa Azul](home)"
  - "book the chalet until [March 3rd](leave) starting [Feb 26](arrive)"
  - "[two](guests) of us, [Friday](arrive), confirm the cabin"
  - "We want [Lantern House](home). Get it for [five](guests) people."
  - "rent the villa and [I'll pay the balance later](pay_in_full=false)"
  - "house for [one](guests), out by [Monday](leave), go ahead and book"
  - "[pay it all upfront](pay_in_full=true) and secure the let for [July 19](arrive)"
  near_misses: ["wait, not the cottage, let me ask the others", "we stayed in a lighthouse once", "split the cost among my friends"]
- name: change_stay
  description: "Alters the dates or party of an existing booking."
  also: [["amendBooking", "Change a stay"], ["lodging.modify", "Edits a reservation already made"]]
  arguments:
    hotel: *h
    arrive: *a
    leave: *l
    guests: *g
  requests:
  - "I've muddled the dates on our booking"
  - "need to tweak my reservation"
  - "Could we stay on a bit longer?"
  - "more people are coming than I told them"
  - "plans have shifted, the stay has to move"
  - "we'll arrive [the 6th](arrive) instead"
  - "push checkout to [Tuesday](leave) at the [Belvedere](hotel)"
  - "make my booking [May 2](arrive) to [May 5](leave)"
  - "it's [three](guests) of us now, update it"
  - "amend the [Kings Arms](hotel) stay"
  - "new dates: going home [the 30th](leave), getting there [the 27th](arrive)"
  - "was four guests, now [2](guests), at [Hotel Lido](hotel)"
  - "Can they have us a day early, [Thursday](arrive)?"
  - "cut the trip short, we leave [tomorrow](leave)"
  near_misses: ["keep the dates as they are", "change my password", "they moved us twice last time"]
- name: cancel_stay
  description: "Cancels a hotel or holiday home booking."
  also: [["dropReservation", "Cancel a stay"], ["lodging.release", "Gives up booked accommodation"]]
  arguments:
    hotel: *h
    place: *pl
    arrive: *a
    as_credit: {type: boolean, description: "Take a voucher, not money.", also: [voucher]}
  requests:
  - "trip's off, let the room go"
  - "cancel my booking"
  - "The baby's poorly and we can't come after all"
  - "get me out of that cottage reservation"
  - "we wont be needing the hotel"
  - "cancel the [Park Regent](hotel)"
  - "scrap our [Lisbon](place) stay on [the 17th](arrive)"
  - "call it off, [a voucher's fine](as_credit=true)"
  - "I want out of [Hotel Nord](hotel) and [the money back on my card](as_credit=false)"
  - "[tonight](arrive)'s room, release it"
  - "withdraw from the [Bell Inn](hotel) in [Ely](place), [keep it on account for next time](as_credit=true)"
  - "not going to [Maine](place) now so drop the cabin"
  - "cancel [October 4](arrive), [no credit notes](as_credit=false)"
  - "tell [Sea Breeze](hotel) we're not coming"
  near_misses: ["don't cancel anything yet", "the host cancelled on my cousin", "cancel my gym membership"]
- name: read_reviews
  description: "Summarises what guests have said about a property."
  also: [["guestOpinions", "Reviews of a place to stay"], ["lodging.reputation", "Reports ratings left by past visitors"]]
  arguments:
    hotel: *h
    place: *pl
    topic: {type: string, enum: [Cleanliness, Noise, Food, Staff], also: [aspect]}
  requests:
  - "is it any good"
  - "what do people say about that place"
  - "The photos look too perfect, what's the real story?"
  - "reviews"
  - "any horror stories before I commit"
  - "how's the [Astoria](hotel) rated"
  - "do guests mention [thin walls](topic=Noise)"
  - "is [Hotel Sol](hotel) in [Cadiz](place) [grubby](topic=Cleanliness)"
  - "opinions on the [breakfast](topic=Food) at the [Swan](hotel)"
  - "are [the people on reception](topic=Staff) said to be nice"
  - "feedback on that [Tromso](place) guesthouse"
  - "did anyone complain of [mould](topic=Cleanliness) at [Fern Lodge](hotel)"
  - "I'm a light sleeper, do reviewers find it [quiet](topic=Noise)?"
  - "[Oslo](place) [Radisson](hotel), worth it?"
  near_misses: ["post a one star review", "delete what I wrote about them", "how do you spot fake reviews"]
- name: request_extra
  description: "Asks the property for an extra on a booked stay."
  also: [["addOn", "Special request"], ["lodging.extras", "Adds a service to a reservation"]]
  arguments:
    extra: {type: string, enum: [Cot, Parking, Transfer, Towels], also: [service]}
    quantity: {type: integer, also: [count]}
    day: {<<: *a, description: "When it is needed.", also: [date]}
    hotel: *h
  requests:
  - "I've a small favour to ask the hotel"
  - "add something to my stay"
  - "Can I put in a special request?"
  - "there's a couple of bits we'll need when we get there"
  - "want to order one of the add-ons"
  - "we need [somewhere for the baby to sleep](extra=Cot)"
  - "[two](quantity) [spaces for our cars](extra=Parking) at the [Clifton](hotel)"
  - "have them [meet us at the airport](extra=Transfer) on [the 11th](day)"
  - "[4](quantity) more [towels](extra=Towels) please"
  - "it's twins so ask for [2](quantity) [cribs](extra=Cot)"
  - "ask [Hotel Miramar](hotel) for the [shuttle](extra=Transfer) [tomorrow](day)"
  - "we're driving down [Friday](day), save us [a spot in the garage](extra=Parking)"
  - "send up [something to dry off with](extra=Towels)"
  - "put a request in with the [Rex](hotel)"
  near_misses: ["how do they fold towels into swans", "we brought our own cot", "pay my parking fine"]
talk: ["I never sleep well away from home", "ooh that's posh", "leave it with me", "we went there as kids", "no thanks", "still got to pack"]
