tools:
- name: whats_on
  description: "Lists live events coming up in a town."
  also: [["browseEvents", "Find live events"], ["live.search", "Shows gigs, matches and performances"]]
  arguments:
    kind: {type: string, enum: [Music, Sport, Stage, Comedy], also: [event_type, category]}
    town: &tw {type: string, description: "Where.", also: [city, location], values: ["Sheffield", "new orleans", "Kingston upon Thames", "Boulder", "St. John's", "Antwerp"]}
    from_date: &d {type: string, description: "The first day.", also: [date, start], values: ["Friday", "the 12th", "next saturday", "October 3rd", "tomorrow", "9th of May"]}
    to_date: {type: string, description: "The last day.", also: [until, end], values: ["Sunday", "the 26th", "Halloween", "October 20th", "the end of June", "monday week"]}
    performer: {type: string, also: [act, team], values: ["Nadia Reid", "Salt and Static", "wolves", "Kings of the Quay", "Maroon 5", "Sarah Millican"]}
  requests:
  - "I need a night out, what's happening"
  - "anything going on locally"
  - "Haven't seen anything live in ages. Inspire me."
  - "looking for an event to take my dad to"
  - "I'm looking for two seats at something fun"
  - "I fancy [a concert](kind=Music) in [Leeds](town)"
  - "any [ball games](kind=Sport) between [the 4th](from_date) and [the 9th](to_date)"
  - "is [Laufey](performer) coming to [Denver](town)"
  - "could do with [a laugh](kind=Comedy) [tonight](from_date), who's on"
  - "[plays](kind=Stage) running until [March 30](to_date)"
  - "up to [Sunday](to_date), from [Thursday](from_date), what's on in [Ghent](town)"
  - "when are the [Bruins](performer) next at home"
  - "[Austin](town) [gigs](kind=Music) [this weekend](from_date)"
  - "is there any [ballet](kind=Stage) to go to"
  near_misses: ["who won the match", "my band needs a drummer", "that gig left me deaf for days"]
- name: buy_event_tickets
  description: "Buys tickets to a live event."
  also: [["getSeats", "Purchase event tickets"], ["live.checkout", "Pays for admission to a gig, match or show"]]
  arguments:
    event: &ev {type: string, description: "The show or act.", also: [event_name, show], values: ["Swan Lake", "Arlo Parks", "rovers v city", "Night of 1000 Drums", "Guys and Dolls", "Folk by the Lake"]}
    town: *tw
    date: {<<: *d, description: "The day.", also: [day]}
    quantity: &n {type: integer, description: "How many tickets.", also: [seats, count]}
    section: {type: string, enum: [Standing, Stalls, Balcony, VIP], also: [area]}
  requests:
  - "I'm not missing that gig, get me in"
  - "buy the match tickets"
  - "Presale just opened, quick, go go go"
  - "yes to the concert, it's only me going"
  - "she'd love that play for her birthday so let's pay for it"
  - "get me [two](quantity) seats for [Hadestown](event)"
  - "[4](quantity) [in the pit on our feet](section=Standing) for [Idles](event)"
  - "book [Tosca](event) in [Cardiff](town) on [the 18th](date)"
  - "I'll have [one](quantity) [up in the gods](section=Balcony)"
  - "splash out on the [backstage package](section=VIP) for [Saturday](date)"
  - "purchase the [Boston](town) show for [six](quantity)"
  - "[ground floor seats](section=Stalls) at [The Crucible](event) please"
  - "There'll be [3](quantity) of us at the game [tomorrow](date), buy them"
  - "nab me a ticket to [Bill Bailey](event)"
  near_misses: ["booking fees are robbery", "don't buy till payday", "pay my speeding ticket"]
- name: resell_tickets
  description: "Offers the user's tickets to other fans."
  also: [["listForResale", "Sell my tickets"], ["live.resell", "Puts unwanted seats on the exchange"]]
  arguments:
    event: *ev
    quantity: *n
    price: {type: number, description: "Asking price for each.", also: [asking]}
    split: {type: boolean, description: "May be sold separately.", also: [allow_singles]}
  requests:
  - "can't go anymore, find someone to buy my seats"
  - "sell my tickets"
  - "I've ended up with spares, put them on the exchange"
  - "Show's on Friday and I'm in hospital. Offload them."
  - "list mine at face value"
  - "resell [Cats](event) for [40](price) each"
  - "put [two](quantity) up for sale, [only as a pair](split=false)"
  - "flog [1](quantity) of my [Wet Leg](event) tickets"
  - "asking [85](price), [people can take just one](split=true)"
  - "someone else can have my [Derby Day](event) seats if they pay"
  - "[3](quantity) spare for [La Boheme](event), [25](price) quid apiece"
  - "sell them [all together or not at all](split=false)"
  - "paid 90, I'd accept [60](price), list it"
  - "offer my [four](quantity) to other fans, [separately is fine](split=true)"
  near_misses: ["have my tickets sold", "is touting illegal", "I'd never sell those"]
- name: films_at_cinema
  description: "Finds films now showing in cinemas, with their times."
  also: [["cinemaListings", "What is on at the movies"], ["screens.showtimes", "Lists screenings at theaters nearby"]]
  arguments:
    film: &fm {type: string, description: "The title.", also: [title, movie], values: ["The Glass Orchard", "paddington", "Salt and Thunder", "Edge of Winter 2", "Nosferatu", "A Quiet Harbour"]}
    town: *tw
    genre: &g {type: string, enum: [Horror, Comedy, Romance, Animation, Documentary, Action], also: [category]}
    cinema: &c {type: string, also: [theater, venue], values: ["Odeon", "Picture House", "regal 16", "Star and Shadow", "Palace of Light", "Rialto"]}
    date: {<<: *d, description: "The day.", also: [day]}
  requests:
  - "I feel like going to the pictures"
  - "what's on the big screen"
  - "Need to get out of the house and eat popcorn, any films?"
  - "movie theater listings"
  - "anything decent at the multiplex for the three of us"
  - "when is [Moon Tide](film) showing at the [Roxy](cinema)"
  - "something [scary](genre=Horror) at a cinema in [Omaha](town)"
  - "[cartoons](genre=Animation) to take the kids out to on [Sunday](date)"
  - "is [Wicked](film) still in theaters"
  - "what's the [Everyman](cinema) got [tonight](date)"
  - "screenings [Bristol](town) [Conclave](film) [the 7th](date)"
  - "I'm looking to go out and see [car chases and explosions](genre=Action)"
  - "any [love stories](genre=Romance) playing at the [Vue](cinema)"
  - "which films are out in [Galway](town) cinemas"
  near_misses: ["who won best picture in 1994", "cinemas are too loud now", "how is popcorn made"]
- name: buy_cinema_seats
  description: "Buys seats for a cinema screening."
  also: [["bookScreening", "Movie tickets"], ["screens.purchase", "Pays for places at a showing"]]
  arguments:
    film: *fm
    cinema: *c
    date: {<<: *d, description: "The day.", also: [day]}
    time: {type: string, also: [showtime], values: ["7:20", "9 pm", "half past two", "midnight", "18:45", "ten to four"]}
    quantity: *n
    format: {type: string, enum: [Flat, 3D, IMAX], also: [screen_type]}
  requests:
  - "that showing works, book it"
  - "cinema tickets please"
  - "Going to the movies by myself, pay for my seat"
  - "get us the back row for that film"
  - "ok buy before the screening fills"
  - "[two](quantity) for [Iron Meadow](film) at [8:10](time)"
  - "book the [giant screen](format=IMAX) at the [Cineworld](cinema)"
  - "get [5](quantity) seats [Friday](date), [the one with the glasses](format=3D)"
  - "I'll take the [six thirty](time) showing for [one](quantity)"
  - "[plain 2D](format=Flat) tickets to [Flow](film)"
  - "Reserve [The Long Field](film) at the [Curzon](cinema) on [the 15th](date)."
  - "buy the matinee for [3](quantity)"
  - "[tomorrow](date) [4 pm](time) at the [Plaza](cinema), purchase the movie seats"
  - "get me into [Dune](film)"
  near_misses: ["can I bring my own snacks", "refund the cinema tickets", "a man snored through the whole film"]
- name: films_to_stream
  description: "Searches the catalogue of films to watch at home."
  also: [["browseOnDemand", "Find a film online"], ["home.search", "Suggests titles available to stream"]]
  arguments:
    genre: *g
    actor: {type: string, also: [starring, cast], values: ["Olivia Colman", "dev patel", "Song Kang-ho", "Samuel L. Jackson", "Zendaya", "Benicio del Toro"]}
    director: {type: string, also: [made_by], values: ["Agnes Varda", "kurosawa", "Joel and Ethan Coen", "Greta Gerwig", "Ang Lee", "Guillermo del Toro"]}
    included: {type: boolean, description: "Only titles at no extra cost.", also: [free_only]}
  requests:
  - "sofa night, what could we watch"
  - "find me a film online"
  - "It's raining and I'm not leaving the house. Movie suggestions?"
  - "anything new on demand"
  - "I've seen everything, recommend something to stream"
  - "something [funny](genre=Comedy) to watch in bed"
  - "what can I stream with [Viola Davis](actor)"
  - "[Hitchcock](director) films at home, [I'm not paying extra](included=true)"
  - "a [true story, factual](genre=Documentary) for the telly, [rentals are ok too](included=false)"
  - "is there one by [Sofia Coppola](director) with [Bill Murray](actor) online"
  - "browse [slashers](genre=Horror) [in my subscription](included=true)"
  - "[keanu](actor) [action](genre=Action) streaming"
  - "I'm looking for a [weepy date movie](genre=Romance) for a night in"
  - "what's in the catalogue that [Miyazaki](director) made"
  near_misses: ["cancel my streaming plan", "how tall is Tom Cruise", "why does it keep buffering"]
- name: stream_film
  description: "Starts playing a film at home."
  also: [["watchNow", "Play a movie"], ["home.play", "Begins streaming a chosen title"]]
  arguments:
    film: *fm
    subtitles: {type: boolean, also: [captions]}
    audio: {type: string, description: "The soundtrack language.", also: [dub, language], values: ["French", "english", "Latin American Spanish", "Hindi", "Korean", "Italian"]}
    screen: {type: string, enum: [TV, Tablet, Projector], also: [device]}
  requests:
  - "that one, stick it on"
  - "start the movie"
  - "Snacks ready, lights off, roll it"
  - "we'll watch that here right now"
  - "go on then play the film"
  - "put [Arrival](film) on the [telly](screen=TV)"
  - "stream [Roma](film) [with the words along the bottom](subtitles=true)"
  - "play it dubbed in [German](audio), [no captions](subtitles=false)"
  - "I want to watch [Chicken Run](film) now"
  - "[iPad](screen=Tablet), [Coco](film), in [Spanish](audio)"
  - "[I'm hard of hearing](subtitles=true) so set that up and start the film"
  - "beam it [onto the wall](screen=Projector)"
  - "let's have [Heat](film), [subs off](subtitles=false)"
  - "Fire up [Amelie](film) with the [French](audio) track"
  near_misses: ["don't start it without me", "how does it end", "turn the TV up"]
- name: save_to_watchlist
  description: "Keeps a film on a list for later."
  also: [["bookmarkFilm", "Add to watchlist"], ["home.saveForLater", "Remembers a title to see another time"]]
  arguments:
    film: *fm
    profile: {type: string, description: "Whose list.", also: [viewer], values: ["Maya", "dad", "Tom and Jo", "Guest 2", "Grandma", "Oluwaseun"]}
    download: {type: boolean, description: "Also stores it offline.", also: [offline]}
  requests:
  - "not tonight but keep that one for later"
  - "add to my list"
  - "Ooh I'll want to see that sometime, note it"
  - "bookmark this film"
  - "save it before I forget the name"
  - "watchlist [Past Lives](film)"
  - "put [Moana](film) on [Elsie](profile)'s list"
  - "save [Tenet](film) and [have it ready for the plane](download=true)"
  - "[Raj](profile) would like this, add it for him"
  - "keep it for later, [don't use up storage](download=false)"
  - "for [Mum](profile), queue up [Brooklyn](film) for some other day, [downloaded](download=true)"
  - "everyone says I must see [Aftersun](film), remember it"
  - "bookmark that [for offline](download=true)"
  - "[Jaws](film) onto the to-watch pile, [no download](download=false)"
  near_misses: ["clear my watchlist", "how long is my list now", "I save things and never watch them"]
talk: ["the book was better", "I cried at the end", "nah I'm fine", "we used to go every week", "brilliant, cheers", "just thinking out loud"]
