tools:
- name: Rail_Search
  description: "Train journey options"
  also: [["Railway_Lookup", "Rail departures between towns"], ["browse_trains", "Lists trains that suit a planned trip"]]
  arguments:
    start: &from {type: string, description: "Starting town", also: [from, origin, leaving_from], values: ["Crewe", "Stoke on Trent", "milwaukee", "St. Albans", "Ann Arbor", "Bath Spa", "utrecht", "Newark, NJ"]}
    end: &to {type: string, description: "Town of arrival", also: [to, destination, going_to], values: ["Perth", "Berwick upon Tweed", "omaha", "Santa Fe", "Ghent", "Bury St Edmunds", "kalamazoo", "Albany, NY"]}
    day: &day {type: string, description: "Day of travel", also: [date, outbound_date], values: ["the 19th", "next Monday", "October 6th", "this saturday", "2nd of June", "tomorrow"]}
    back: &back {type: string, description: "Day of return", also: [return_date, inbound], values: ["the 27th", "Sunday", "November 3", "the following Friday", "30th of this month", "Tuesday week"]}
    travellers: &n {type: integer, description: "Party size", also: [seats, passengers, ticket_count]}
    cabin: &cabin {type: string, description: "Carriage grade", enum: [Standard, First, Sleeper], also: [travel_class]}
  requests:
  - "I'm looking for a train"
  - "my car's at the garage so I wondered what there is by rail"
  - "Thinking of going away for a bit, any trains that might suit?"
  - "could you see what the railway has, it's just me going"
  - "rail options pls"
  - "I'm looking for [two](travellers) seats on a train to [Dundee](end)"
  - "what runs to [Hull](end) from [Derby](start) on the railway"
  - "Are there trains out of [Tacoma](start) on [the 16th](day)?"
  - "out [Thursday](day), home [the 21st](back), what trains are there to [Penzance](end)"
  - "can I get to [Vienna](end) by rail [with a bed for the night](cabin=Sleeper)"
  - "[norwich](start) [ely](end) trains [tomorrow](day)"
  - "There's [five](travellers) of us and we'd like to compare [first class](cabin=First) trains"
  - "Coming back [Sunday](back) and leaving [this Friday](day). Show me some trains with wifi."
  - "My niece graduates in [Durham](end), does a train go there from here"
  near_misses: ["why are trains so dear in this country", "I left my scarf on the train", "who built the first railway"]
- name: Rail_Reserve
  description: "Train seat purchase"
  also: [["Railway_Buy", "Rail ticket order"], ["purchase_train_fare", "Pays for places on a train"]]
  arguments:
    start: *from
    end: *to
    day: *day
    time: &time {type: string, description: "Hour of departure", also: [leaves_at, departure_time], values: ["7:42", "half past nine", "6 pm", "noon", "quarter to 4 in the afternoon", "18:05"]}
    travellers: *n
    cabin: *cabin
    changeable: &flex {type: boolean, description: "Changeable fare", also: [flexible, allow_changes]}
  requests:
  - "That train will do nicely, go ahead and get it"
  - "put me on the train would you"
  - "ok I've made my mind up, buy the rail ticket"
  - "I need to pay for a train seat, only myself"
  - "Sounds fine. Lock in that train before it sells out"
  - "get me [two](travellers) seats on the train to [Dundee](end)"
  - "Book the [8:14](time) train from [Reading](start) for [one](travellers)"
  - "to [Lyon](end) from [Dijon](start), purchase the train fare, [plans may shift so keep it open](changeable=true)"
  - "I'll take the [posh carriage](cabin=First) on [Wednesday](day)"
  - "reserve rail for [3](travellers) adults, [I don't need to be able to change it](changeable=false)"
  - "[Ordinary](cabin=Standard) seats are fine, grab [four](travellers) on the [ten past six](time) train"
  - "we want [berths](cabin=Sleeper) to [Fort William](end) on [May 9th](day), please book"
  - "buy a [flexible](changeable=true) train ticket [Boise](start) to [Reno](end)"
  - "A [fixed](changeable=false) fare is ok. Pay for [tomorrow](day)'s train with my visa"
  near_misses: ["don't buy the train ticket yet", "my gran booked a sleeper once and hated it", "print my rail ticket"]
- name: Coach_Search
  description: "Intercity bus options"
  also: [["Motorcoach_Lookup", "Long-distance bus timetable"], ["browse_coaches", "Shows buses running between cities"]]
  arguments:
    start: *from
    end: *to
    day: *day
    back: *back
    travellers: *n
    direct: {type: boolean, description: "No changes en route", also: [nonstop, through_service]}
  requests:
  - "Money's tight so I guess I'm looking at buses"
  - "any coaches going"
  - "I have to get out of town, can you dig up a bus"
  - "what have the coach companies got, nothing too smelly"
  - "hi there, hoping for some help finding a long distance bus"
  - "Is there a coach into [Cardiff](end) leaving [Swindon](start)?"
  - "buses to [Tulsa](end), [I don't mind changing](direct=false)"
  - "looking for a bus that goes [straight through](direct=true) on [the 5th](day) with room for [six](travellers)"
  - "I'm in [El Paso](start) and need to be in [Tucson](end) [next Tuesday](day), what buses are there"
  - "coach times [April 2](day) returning [April 8](back)"
  - "we are [3](travellers), whats available by bus"
  - "see if a coach gets to [Whitby](end) [without a transfer](direct=true)"
  - "where can the bus take me from [Galway](start)"
  - "I'd be home on [the 30th](back), setting off [the 24th](day) for [Porto](end). Any coaches?"
  near_misses: ["I get sick on coaches", "how do I become a bus driver", "find me a tennis coach"]
- name: Coach_Reserve
  description: "Intercity bus ticket purchase"
  also: [["Motorcoach_Buy", "Bus seat order"], ["book_coach_seats", "Buys places on a long-distance bus"]]
  arguments:
    start: *from
    end: *to
    day: *day
    time: *time
    travellers: *n
    hold_bag: {type: boolean, description: "Luggage in the hold", also: [large_luggage, checked_bag]}
  requests:
  - "Fine, the bus it is. Book it"
  - "sort me out with a coach ticket"
  - "can you save me a place on that bus, by the window ideally"
  - "I'm going alone, just pay for the coach"
  - "yep that coach works for me lets do it"
  - "Get [three](travellers) on the [9 am](time) bus to [Fargo](end)"
  - "book the coach, [I've a huge suitcase](hold_bag=true)"
  - "bus ticket for [one](travellers), [only a backpack with me](hold_bag=false)"
  - "Please purchase coach travel to [Leicester](end) on [the 12th](day), boarding at [Luton](start)."
  - "[2](travellers) seats [Macon](start) to [Savannah](end) on the bus, buy them"
  - "I'll have the [11:20](time) coach [this Sunday](day)"
  - "reserve the bus out of [Cork](start) and [add hold luggage](hold_bag=true)"
  - "[No big bags](hold_bag=false). Put [four](travellers) of us down for the [midnight](time) coach"
  - "my son needs to get back to [Bangor](end), buy him the bus fare"
  near_misses: ["hold off on the coach tickets", "can I take a ferret on the bus", "we hired a minibus last year"]
- name: Journey_Status
  description: "Live delays and platforms"
  also: [["Departures_Track", "Running information"], ["is_it_on_time", "Reports how a train or coach is running"]]
  arguments:
    start: *from
    end: *to
    time: *time
    mode: &mode {type: string, description: "Vehicle kind", enum: [Rail, Road], also: [transport]}
  requests:
  - "are we running late"
  - "Been stood here ages, where has it got to?"
  - "any disruption today"
  - "have I time for a coffee or is it on schedule"
  - "the board's gone blank, what's happening with my service"
  - "is the [5:32](time) to [Woking](end) delayed"
  - "which platform for the [Carlisle](end) [train](mode=Rail)"
  - "Picking Dad up, has the [coach](mode=Road) from [Bristol](start) been held up?"
  - "[bus](mode=Road) late?"
  - "did they cancel the [seven fifteen](time)"
  - "how's the line to [Trenton](end) from [Rahway](start) doing"
  - "has my [train](mode=Rail) left [Preston](start) yet"
  - "[Oban](start) to [Glasgow](end), the [noon](time) one, still punctual?"
  - "I heard there's snow, are things to [Buxton](end) still moving"
  near_misses: ["ask the driver to wait for me", "it was late every day last winter", "what causes signal failures"]
- name: Ticket_Exchange
  description: "New date for a held ticket"
  also: [["Fare_Amend", "Travel date change"], ["rebook_journey", "Moves a bought ticket to another departure"]]
  arguments:
    old_day: {<<: *day, description: "Day on the ticket", also: [current_date, was]}
    new_day: {<<: *back, description: "Day wanted", also: [new_date, move_to]}
    time: *time
    end: *to
  requests:
  - "I'm not going to make it, can I go on a later one"
  - "swap my ticket"
  - "oops I booked the wrong day"
  - "Meeting's overrunning as usual. Need my journey moved."
  - "could my booking be for some other time"
  - "change my ticket from [the 3rd](old_day) to [the 6th](new_day)"
  - "I'd rather travel [Saturday](new_day) than [Friday](old_day)"
  - "shift the [Exeter](end) trip to [next Monday](new_day)"
  - "switch me onto the [4:45](time)"
  - "[tomorrow](old_day)'s ticket is no good now, rebook it"
  - "make it [June 12](new_day) at [8 am](time), not [June 10](old_day)"
  - "my seat to [Spokane](end) needs a different date"
  - "Can I use my [Tuesday](old_day) fare on [Thursday](new_day) instead?"
  - "bring my departure forward to [ten](time)"
  near_misses: ["leave my ticket as it is", "put the ticket in my sister's name", "who changed my booking"]
- name: Ticket_Refund
  description: "Money back for a journey"
  also: [["Fare_Claim", "Refund claim"], ["refund_journey", "Asks for a fare to be repaid"]]
  arguments:
    end: *to
    day: *day
    reason: {type: string, enum: [Delay, NotRunning, Illness, ChangedPlans], also: [grounds]}
  requests:
  - "I want my money back"
  - "refund that ticket please"
  - "Honestly that trip was a joke and I expect to be reimbursed"
  - "start a claim for the 40 quid I paid"
  - "can I hand this fare back"
  - "we got in [two hours late](reason=Delay), compensate me"
  - "I've got [flu](reason=Illness) so refund [Friday](day)'s trip"
  - "The [Lincoln](end) service [never ran](reason=NotRunning). Repay me."
  - "[wedding's off](reason=ChangedPlans), cash in my ticket to [York](end)"
  - "claim for [the 8th](day)"
  - "refund [Denver](end) [March 14](day)"
  - "[they scrapped my train](reason=NotRunning) on [Monday](day) and I'm owed the fare"
  - "[decided to drive](reason=ChangedPlans) so give me back what I paid"
  - "I'd like something back for the [hold-up](reason=Delay) going to [Stirling](end)"
  near_misses: ["has my refund arrived", "my colleague claims for everything", "don't refund it, I may still go"]
- name: Railcard_Order
  description: "Discount card purchase"
  also: [["Pass_Buy", "Concession card order"], ["get_discount_card", "Orders a card that lowers fares"]]
  arguments:
    kind: {type: string, enum: [Youth, Senior, Family, Disabled], also: [card_type]}
    years: {type: integer, description: "Years of validity", also: [term]}
    starts: {<<: *day, description: "First valid day", also: [valid_from]}
    digital: {type: boolean, description: "Phone card, no plastic", also: [in_app]}
  requests:
  - "I travel so much I may as well get the discount card"
  - "order a railcard"
  - "sign me up for that third off thing"
  - "The guard said I should have a concession card, so get me one"
  - "need a new railcard mine went in the wash"
  - "I'm a [pensioner](kind=Senior) now, I'll have the railcard"
  - "[3](years) year [student](kind=Youth) card please"
  - "buy the railcard that covers [us and the kids](kind=Family) from [August 1st](starts)"
  - "get me a railcard [on my phone](digital=true)"
  - "I want a [proper plastic](digital=false) discount card for [one](years) year"
  - "[wheelchair user](kind=Disabled) here, order my fare card and [post it](digital=false)"
  - "starting [next Monday](starts) I'd like a railcard"
  - "[under 25s](kind=Youth) railcard, [digital](digital=true), beginning [tomorrow](starts)"
  - "purchase [two](years) years of the discount pass"
  near_misses: ["when does my railcard expire", "are railcards a con", "change the photo on my card"]
talk: ["I do love a window seat", "no that's everything", "my uncle was a signalman", "let me think about it", "what a long day", "cheers, very helpful"]
