tools:
- name: Dining_Discover
  description: "Places to eat"
  also: [["Eatery_Search", "Restaurant suggestions"], ["where_to_eat", "Recommends restaurants that fit a wish"]]
  arguments:
    food: {type: string, description: "Cuisine or dish", also: [cuisine], values: ["Ethiopian", "fish and chips", "ramen", "South Indian", "tapas", "dim sum", "Tex-Mex"]}
    town: &tw {type: string, description: "Town or quarter", also: [city, location], values: ["Ludlow", "little italy", "San Sebastian", "Stow on the Wold", "District 7", "Portland, Maine", "Kyoto"]}
    price: {type: string, description: "Price band", enum: [Budget, Mid, Fine], also: [price_level]}
    outdoors: &o {type: boolean, description: "Open-air tables", also: [terrace, outside_seating]}
    meat_free: {type: boolean, description: "Vegetarian dishes", also: [vegetarian]}
  requests:
  - "I'm starving and can't be bothered to cook, ideas?"
  - "looking for a restaurant"
  - "where's good for a bite around here"
  - "It's our anniversary on Friday, where might I take her"
  - "I'm looking for somewhere four of us could have dinner"
  - "[Korean](food) places in [Fresno](town)"
  - "somewhere to eat that [won't break the bank](price=Budget)"
  - "craving [dumplings](food), ideally [sitting in the sun](outdoors=true)"
  - "my date [doesn't eat animals](meat_free=true), what's [really swanky](price=Fine) in [Bath](town)"
  - "[reasonably priced, nothing extreme](price=Mid), [Lebanese](food) maybe"
  - "lunch spots [Soho](town), [indoors](outdoors=false)"
  - "who does good [steak](food), [veggie options don't matter](meat_free=false)"
  - "any [cheap](price=Budget) [pho](food) near [Deptford](town)"
  - "Know a bistro with a [patio](outdoors=true)?"
  near_misses: ["how do I make risotto", "deliver a pizza to my house", "we ate so well in Sicily"]
- name: Dining_Reserve
  description: "Table booking"
  also: [["Eatery_Book", "Restaurant reservation"], ["hold_table", "Keeps a table for a party"]]
  arguments:
    venue: &v {type: string, description: "Restaurant name", also: [restaurant, place_name], values: ["Olive and Ash", "Mama Tembo's", "kitchen 21", "House of Noodles", "Le Pigeon", "Zorba"]}
    town: *tw
    date: &d {type: string, description: "Day", also: [day, when], values: ["Saturday", "the 17th", "next thursday", "August 8th", "tomorrow", "4th of April"]}
    time: &t {type: string, description: "Hour", also: [at, start], values: ["7:45", "8 pm", "half twelve", "noon", "quarter to seven", "six in the evening"]}
    people: &n {type: integer, description: "Party size", also: [covers, guests, headcount]}
    outdoors: *o
  requests:
  - "sounds delicious, get us a table"
  - "make a dinner reservation"
  - "I'll eat there. It's just me, book it"
  - "They fill up fast so have them save us a spot"
  - "could you ring that restaurant and get me in"
  - "table for [one](people) at [Brasa](venue)"
  - "get me [two](people) seats at [Sushi Ko](venue) for [8](time)"
  - "[Friday](date), [6:30](time), party of [nine](people)"
  - "reserve [Fig Tree](venue) in [Napa](town), [out in the courtyard](outdoors=true)"
  - "It'll be cold so book us [inside](outdoors=false) [tonight](date)"
  - "we'll be [5](people) for lunch on [the 3rd](date), hold a table"
  - "put my name down at [Dino's](venue) for [quarter past one](time)"
  - "book the [Leeds](town) branch of [Mowgli](venue)"
  - "[al fresco](outdoors=true) table for [4](people) please"
  near_misses: ["don't book, we'll chance it", "buy a dining table", "split the bill three ways"]
- name: Dining_Amend
  description: "Change to a table booking"
  also: [["Eatery_Modify", "Reservation edit"], ["change_table", "Alters the time or size of a booked meal"]]
  arguments:
    venue: *v
    date: *d
    time: *t
    people: *n
  requests:
  - "we're going to be late, can they push our table"
  - "alter my dinner booking"
  - "A few more want to join the meal"
  - "got the reservation wrong, need to fix it"
  - "babysitter trouble, lunch has to move"
  - "make it [six](people) people, not four"
  - "move [Carmine](venue) to [9 pm](time)"
  - "can our table be [Sunday](date) instead"
  - "down to [3](people) at [Hot Stone](venue), let them know"
  - "switch dinner from 7 to [7:30](time)"
  - "rebook the meal for [the 25th](date) at [one](time) with [8](people) of us"
  - "update my [Taverna Nikos](venue) reservation"
  - "been stood up, so the table's now for [one](people)"
  - "[tomorrow](date) works better for [Pearl](venue), change it"
  near_misses: ["leave the booking alone", "send this soup back", "they sat us by the toilets last time"]
- name: Dining_Cancel
  description: "Release of a table"
  also: [["Eatery_Release", "Reservation cancellation"], ["give_up_table", "Tells a restaurant the party is not coming"]]
  arguments:
    venue: *v
    date: *d
    time: *t
  requests:
  - "we're staying in, lose the table"
  - "cancel dinner"
  - "Everyone's bailed so tell the restaurant"
  - "won't be needing that reservation for six"
  - "call off the meal with my apologies"
  - "cancel [Bodega Luz](venue)"
  - "scrub [Saturday](date)'s table"
  - "the [8:15](time) at [Wren](venue) isn't happening"
  - "Can't do lunch on [the 6th](date) at all, release it"
  - "let [Chez Ami](venue) know we're not coming [tonight](date)"
  - "I booked two, drop the [seven o'clock](time) one"
  - "[Tiffin Room](venue) [June 2](date) [1 pm](time) cancel"
  - "give our [noon](time) table to someone else"
  - "unbook [Smoke and Salt](venue), I'm ill"
  near_misses: ["do not cancel the table", "cancel my takeaway", "no-shows must cost them a fortune"]
- name: Sights_Discover
  description: "Things to see"
  also: [["Visitor_Explore", "Attraction suggestions"], ["what_to_see", "Recommends places worth a visit"]]
  arguments:
    town: *tw
    kind: {type: string, description: "Sort of place", enum: [Museum, Nature, Heritage, Amusement, Worship], also: [category]}
    free: {type: boolean, description: "No entry charge", also: [no_charge]}
    children: {type: boolean, description: "Suits children", also: [family_friendly]}
  requests:
  - "I've an afternoon to kill, what's worth seeing"
  - "bored. where can we go"
  - "First time here and I want to be a proper tourist"
  - "any must-sees"
  - "visitors coming Saturday and I've no clue what to show them"
  - "what is there to do in [Ljubljana](town)"
  - "I love [old castles](kind=Heritage), any near [Conwy](town)?"
  - "somewhere [the little ones will enjoy](children=true) that [costs nothing](free=true)"
  - "[rollercoasters](kind=Amusement) around [Tampa](town)"
  - "I'd like to look at [paintings](kind=Museum), [happy to pay](free=false)"
  - "sights for [grown-ups only](children=false)"
  - "we're [skint](free=true), find some [waterfalls or woods](kind=Nature)"
  - "[Hanoi](town) [temples](kind=Worship) [ok with a six year old](children=true)"
  - "point me at a [cathedral](kind=Worship)"
  near_misses: ["who built the Colosseum", "tourists block the pavement", "send a postcard"]
- name: Sights_Admission
  description: "Entry ticket purchase"
  also: [["Visitor_Buy", "Attraction passes"], ["buy_entry", "Pays for admission to a sight"]]
  arguments:
    sight: &s {type: string, description: "Attraction name", also: [attraction, site], values: ["Alhambra", "Museum of Glass", "botanic gardens", "Pier 39 Aquarium", "Tower and Walls", "Blarney Castle"]}
    date: *d
    adults: {type: integer, also: [adult_count]}
    kids: {type: integer, also: [child_count]}
    fast_track: {type: boolean, description: "Queue skipping", also: [priority]}
  requests:
  - "let's go there, get the entry sorted"
  - "buy admission, only myself"
  - "Apparently you have to prepay to get in, so do that"
  - "passes please"
  - "yes I'll visit that one, pay the entrance fee"
  - "[two](adults) adults and [three](kids) kids for the [zoo](sight)"
  - "get us into the [Uffizi](sight) on [Tuesday](date), [I refuse to queue](fast_track=true)"
  - "[1](kids) child [2](adults) grown-ups, buy entry"
  - "ticket for [one](adults) to [Hever Castle](sight)"
  - "[normal line is fine](fast_track=false), purchase for [the 10th](date)"
  - "I'm taking [12](kids) pupils to the [Science Centre](sight), get their passes"
  - "[skip the line](fast_track=true) entry x[4](adults)"
  - "Book admission to [Kew](sight) for [tomorrow](date)."
  - "pay for the [catacombs](sight), [no priority](fast_track=false)"
  near_misses: ["museums should all be free", "refund my zoo ticket", "renew my heritage membership"]
- name: Sights_Hours
  description: "Opening times of an attraction"
  also: [["Visitor_Times", "Visiting hours"], ["when_open", "Says when a sight opens and closes"]]
  arguments:
    sight: *s
    town: *tw
    date: *d
  requests:
  - "when does it shut"
  - "Don't want a wasted trip, is that attraction open?"
  - "last entry?"
  - "how early can visitors get in"
  - "are we too late to go round it"
  - "hours for the [Prado](sight)"
  - "is the [aquarium](sight) open [Monday](date)"
  - "what time does the [castle](sight) in [Lincoln](town) close"
  - "do they let people in on [Boxing Day](date)"
  - "[Vienna](town) [Butterfly House](sight) times [tomorrow](date)"
  - "could I still get into [Fort Henry](sight) at 5"
  - "when do the gates open at [Longleat](sight) on [the 2nd](date)"
  - "that place in [Delft](town), till when is it open"
  - "[Sunday](date) visiting hours"
  near_misses: ["when does the bank open", "how old is the abbey", "ask them to stay open late"]
- name: Tour_Book
  description: "Guided tour booking"
  also: [["Guide_Reserve", "Excursion places"], ["join_tour", "Signs up for a trip led by a guide"]]
  arguments:
    town: *tw
    by: {type: string, enum: [Foot, Bike, Boat, Bus], also: [tour_type]}
    date: *d
    people: *n
    language: {type: string, also: [guide_language], values: ["German", "english", "Mandarin", "Italian", "Swiss German", "Dutch"]}
    private: {type: boolean, also: [own_guide]}
  requests:
  - "I'd like a local to show me round, book one"
  - "sign us up for the tour"
  - "You learn more with a guide, don't you. Get me on one."
  - "reserve that excursion"
  - "count me in for the guided thing"
  - "book a [walking](by=Foot) tour of [Prague](town) for [2](people)"
  - "get us on the [canal cruise](by=Boat) [tomorrow](date)"
  - "a guide [all to ourselves](private=true) in [Japanese](language) please"
  - "[open top](by=Bus) tour, [five](people) places, [the 9th](date)"
  - "I'll [tag along with a group](private=false) round [Fez](town), book it"
  - "put [one](people) down for the [cycling](by=Bike) excursion"
  - "hire a [Spanish](language) speaking guide for [Saturday](date)"
  - "We want to be taken round [Venice](town) [on the water](by=Boat), [no strangers](private=true)"
  - "[shared](private=false) tour for [three](people), go ahead"
  near_misses: ["who won the Tour de France", "our guide was hilarious", "how do I qualify as a guide"]
talk: ["I'm stuffed", "my feet ache from yesterday", "lovely, thanks", "she's a fussy eater", "give me a minute", "what a view"]
