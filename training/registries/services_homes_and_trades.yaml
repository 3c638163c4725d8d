tools:
- name: Lettings_Search
  description: "Homes to rent"
  also: [["Rentals_Find", "Long-term rental listings"], ["find_place_to_rent", "Lists flats and houses for tenants"]]
  arguments:
    area: &ar {type: string, description: "Neighbourhood or town", also: [location, district], values: ["Didsbury", "oak park", "Leigh on Sea", "East Nashville", "Zone 2", "St Kilda", "Walnut Grove"]}
    bedrooms: &b {type: integer, description: "Bedroom count", also: [beds]}
    bathrooms: &ba {type: integer, description: "Bathroom count", also: [baths]}
    max_rent: {type: number, description: "Monthly ceiling", also: [budget]}
    furnished: {type: boolean, description: "Furniture included", also: [is_furnished]}
    pets: {type: boolean, description: "Animals accepted", also: [pets_ok]}
  requests:
  - "My lease is nearly up and I need a new place"
  - "whats to let"
  - "landlord's selling so I'm flat hunting again, joy"
  - "I can't live with my parents any longer, show me rentals"
  - "looking to rent somewhere, it'd be just me"
  - "[two](bedrooms) bed to rent in [Clapton](area)"
  - "apartments under [1400](max_rent) a month that [allow cats](pets=true)"
  - "I [own no furniture](furnished=true), what can I lease near [Fremont](area)"
  - "rentals with [2](bathrooms) baths and [3](bedrooms) bedrooms"
  - "We've [got our own sofa and beds](furnished=false) and can pay [950](max_rent) in rent"
  - "any tenancies in [Leith](area) in a [no-animals building](pets=false)"
  - "[1](bedrooms) bedroom, [furnished](furnished=true), [800](max_rent) pcm tops"
  - "Is anyone letting a place with a balcony in [Hove](area) from June?"
  - "me and [my greyhound](pets=true) need a flat"
  near_misses: ["can my landlord keep the deposit", "pay my rent", "rents have gone mad"]
- name: Sales_Search
  description: "Homes for sale"
  also: [["Realty_Find", "Property on the market"], ["find_place_to_buy", "Lists homes a buyer could purchase"]]
  arguments:
    area: *ar
    bedrooms: *b
    bathrooms: *ba
    max_price: {type: number, description: "Price ceiling", also: [budget]}
    style: {type: string, enum: [Apartment, House, Bungalow], also: [property_type]}
    garden: {type: boolean, description: "Outdoor space", also: [has_yard]}
  requests:
  - "we've finally saved a deposit, what's on the market"
  - "I want to get on the property ladder"
  - "anything new for sale"
  - "Done with paying someone else's mortgage. Show me places to own."
  - "just being nosy about what's selling round here"
  - "[condos](style=Apartment) for sale in [Tempe](area)"
  - "looking to buy, [four](bedrooms) beds, up to [450000](max_price)"
  - "Mum wants to purchase something [all on one level](style=Bungalow) with [a bit of lawn](garden=true)"
  - "what does [300k](max_price) buy in [Otley](area)"
  - "[3](bedrooms) bed [2](bathrooms) bath to buy"
  - "a [semi](style=House) to own, [no yard to look after](garden=false)"
  - "who's selling in [Marple](area)"
  - "we'd buy if it had [two](bathrooms) bathrooms and [room to grow veg](garden=true), find some"
  - "[flats](style=Apartment) on the market near a station"
  near_misses: ["what is stamp duty", "apply for a mortgage", "my parents paid nine grand for theirs"]
- name: Viewing_Book
  description: "Property visit appointment"
  also: [["Realty_Tour", "Showing request"], ["arrange_viewing", "Sets a time to look round a home"]]
  arguments:
    property: &pr {type: string, description: "Address or building", also: [address, listing], values: ["12 Quarry Bank", "Maple Court", "flat 4 Regent House", "Park and Vine Lofts", "2210 Cedar Ave", "Isle of Elms Apartments"]}
    date: &d {type: string, description: "Day", also: [day, visit_date], values: ["the 13th", "Saturday", "next tuesday", "September 9th", "tomorrow", "1st of March"]}
    time: &t {type: string, description: "Hour", also: [at, start_time], values: ["10:30", "5 pm", "half two", "noon", "quarter past nine", "8 in the morning"]}
    by_video: {type: boolean, description: "Remote tour", also: [virtual]}
  requests:
  - "I'd love to have a look round that one"
  - "can we go and see it"
  - "set up a viewing"
  - "Pictures only tell you so much, get the agent to show me"
  - "that flat's promising, when can I get inside"
  - "view [7 Orchard Rise](property) on [Friday](date)"
  - "I'm abroad so could they [walk me through on camera](by_video=true) at [6 pm](time)"
  - "[tomorrow](date) [11](time) for a tour of [Linden Towers](property)"
  - "book me a showing, [in person](by_video=false)"
  - "We're free [the 21st](date) to visit the house"
  - "[virtual](by_video=true) viewing of [90 Canal St](property) pls"
  - "ask if I can pop round [Birch House](property) at [four](time)"
  - "I want to [actually stand in it](by_video=false), [Sunday](date) at [1:15](time)"
  - "get me through the door at [3 The Green](property)"
  near_misses: ["what should I ask at a viewing", "the one we saw had damp", "don't arrange any more viewings"]
- name: Offer_Submit
  description: "Bid on a property"
  also: [["Realty_Bid", "Purchase offer"], ["make_offer", "Sends the seller a price"]]
  arguments:
    property: *pr
    amount: {type: number, description: "Sum offered", also: [price]}
    cash_buyer: {type: boolean, description: "No loan needed", also: [cash]}
    expires: {<<: *d, description: "Last day to accept", also: [deadline]}
  requests:
  - "we love it, put an offer in"
  - "I'm ready to bid"
  - "Tell the sellers we want the house"
  - "go in a little under asking"
  - "slept on it and yes, make them a proposal"
  - "offer [285000](amount) on [4 Kiln Lane](property)"
  - "bid [410k](amount), [no mortgage involved](cash_buyer=true)"
  - "they want 330000 but try [315000](amount)"
  - "make an offer good until [Friday](expires), [subject to our loan](cash_buyer=false)"
  - "For [Weaver's Loft](property) I'll go to [199,950](amount), answer by [the 10th](expires)"
  - "submit a [cash](cash_buyer=true) bid for [18 Hill Top](property)"
  - "[520000](amount), final, send it to the agent"
  - "we're [financing](cash_buyer=false), put our bid forward"
  - "get our name in the ring for [Plot 6](property)"
  near_misses: ["did they accept", "withdraw our offer", "what does gazumping mean"]
- name: Valuation_Get
  description: "Estimated worth of a home"
  also: [["Realty_Appraise", "Home value estimate"], ["value_my_home", "Works out what a property would fetch"]]
  arguments:
    property: *pr
    bedrooms: *b
    purpose: {type: string, enum: [Sale, Letting], also: [basis]}
  requests:
  - "what's my place worth"
  - "Next door went for a fortune, wonder about ours"
  - "value the house"
  - "has my flat gone up since we did the kitchen"
  - "ballpark figure for this property?"
  - "appraise [55 Ferry Road](property)"
  - "what would I get if I [sold up](purpose=Sale)"
  - "how much could I [charge a tenant](purpose=Letting) for my [two](bedrooms) bed"
  - "[9 Abbey Mews](property), [3](bedrooms) bedrooms, estimate please"
  - "thinking of [putting it on the market](purpose=Sale), price [Holly Lodge](property) for me"
  - "[rental](purpose=Letting) value of [Unit 12 Bayside](property)"
  - "we paid 150000, what's our [four](bedrooms) bedroom worth now"
  - "is [31 Station Approach](property) really worth that"
  - "[1](bedrooms) bed at [Dyer's Yard](property), what would it [go for at auction](purpose=Sale)"
  near_misses: ["what's my car worth", "will prices crash", "does a conservatory need permission"]
- name: Trades_Search
  description: "Local tradespeople"
  also: [["Contractor_Find", "Home repair directory"], ["who_can_fix", "Suggests people for a job around the house"]]
  arguments:
    trade: &tr {type: string, description: "Line of work", enum: [Plumbing, Electrical, Roofing, Decorating, Locks, Gardening], also: [category, job_type]}
    area: *ar
    min_rating: {type: number, description: "Lowest score", also: [rating]}
    licensed: {type: boolean, description: "Certified only", also: [accredited]}
  requests:
  - "know anyone handy?"
  - "The house is falling to bits, who's good round here"
  - "looking for a tradesman who actually turns up"
  - "I've got a list of odd jobs and no idea who to ask"
  - "show me some contractors"
  - "who deals with [dripping taps](trade=Plumbing) in [Acton](area)"
  - "I'm looking for a [sparky](trade=Electrical), [properly certified](licensed=true)"
  - "[slates came off in the storm](trade=Roofing), any recommendations"
  - "[painters](trade=Decorating) rated [4.5](min_rating) or better"
  - "someone for [the hedge](trade=Gardening), [doesn't need qualifications](licensed=false)"
  - "list [locksmiths](trade=Locks) near [Redland](area) with [4](min_rating) stars"
  - "which firms cover [Pudsey](area)"
  - "[licensed](licensed=true) workmen only please, who is there"
  - "Need names of people who [hang wallpaper](trade=Decorating)"
  near_misses: ["how do I bleed a radiator", "my dad was a plasterer", "order me a drill"]
- name: Trades_Book
  description: "Call-out appointment"
  also: [["Contractor_Hire", "Repair visit booking"], ["send_tradesperson", "Has someone come out to do a job"]]
  arguments:
    firm: {type: string, description: "Business or person", also: [provider, contractor], values: ["Patel and Sons", "A1 Services", "dave mercer", "Jack of All", "Brightside Ltd", "Oksana"]}
    trade: *tr
    date: *d
    time: *t
    urgent: {type: boolean, description: "Emergency call-out", also: [emergency]}
  requests:
  - "he'll do, get him round"
  - "book the call-out"
  - "Their quote's fair so have them come and do it"
  - "yes hire that lot"
  - "I need a workman sent to the house"
  - "get [Hobbs & Co](firm) out on [Monday](date) at [8](time)"
  - "[pipe's burst](trade=Plumbing), send somebody [this instant](urgent=true)"
  - "I'm [shut out without my keys](trade=Locks), get a man here"
  - "book the [lawn mowing](trade=Gardening), [no rush](urgent=false)"
  - "have an [electrician](trade=Electrical) come [the 16th](date) around [2 pm](time)"
  - "[It can't wait](urgent=true). Hire [Marek](firm)."
  - "schedule [TopCoat](firm) to [paint the hall](trade=Decorating)"
  - "[routine](urgent=false) visit for the [gutters and tiles](trade=Roofing) [next Wednesday](date)"
  - "I'm home from [3:30](time), send the repairman then"
  near_misses: ["don't send that cowboy again", "pay the builder's invoice", "the plumber left mud everywhere"]
- name: Appointment_Move
  description: "New time for a viewing or call-out"
  also: [["Visit_Reschedule", "Visit date change"], ["rearrange_visit", "Shifts a booked visit"]]
  arguments:
    was: {<<: *d, description: "Booked day", also: [old_date]}
    date: {<<: *d, description: "Wanted day", also: [new_date]}
    time: *t
    visit: {type: string, enum: [Viewing, Repair], also: [kind]}
  requests:
  - "something's come up, can we do another day"
  - "rearrange the appointment"
  - "I won't be in when they're due, move it"
  - "Double booked myself like an idiot. Push it back?"
  - "could they come a bit earlier"
  - "move the [house tour](visit=Viewing) from [Tuesday](was) to [Thursday](date)"
  - "[the 19th](date) rather than [the 17th](was) for the [plumber](visit=Repair)"
  - "make it [5:30](time) instead"
  - "[tomorrow](was) is out, reschedule"
  - "postpone the [roofer](visit=Repair) till [next Monday](date)"
  - "switch our [showing](visit=Viewing) to [noon](time)"
  - "can [Friday](was)'s visit become [Saturday](date) at [ten](time)"
  - "the [electrician](visit=Repair) needs a new slot"
  - "bump it to [April 3](date)"
  near_misses: ["keep Thursday as it is", "book a removal van", "they've rescheduled on me three times"]
talk: ["moving is so stressful", "we've been here eleven years", "righto", "the neighbours are lovely", "I'll mull it over", "nothing else for now"]
