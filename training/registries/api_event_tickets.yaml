tools:
- name: "find_events"
  description: "Discover concerts, games, plays and comedy shows near a city."
  also:
  - ["Events.Browse", "See what's on"]
  - ["whatsOn", "List upcoming live events"]
  arguments:
    city: {type: "string", description: "Where to look, e.g. \"Leeds\" or \"Tampa, FL\".", also: ["location", "town"], values: ["Glasgow", "Nashville, TN", "Melbourne"]}
    category: {type: "string", enum: ["music", "sports", "theatre", "comedy"], description: "Kind of event.", also: ["event_type", "genre"]}
    performer: {type: "string", description: "Artist, team or company.", also: ["artist", "act"], values: ["Arctic Monkeys", "the Lakers", "Hozier"]}
    date: {type: "string", description: "Day or period.", also: ["when"]}
  requests:
  - "what's on in [Bristol](city) [this weekend](date)"
  - "is [Billie Eilish](performer) touring anywhere near [Atlanta](city)"
  - "I could use a laugh. Any [stand-up](category=comedy) [tonight](date)?"
  - "[gigs](category=music) [Berlin](city) [March 21st](date)"
  - "My in-laws are in town and they love [plays](category=theatre), what can we see around [Minneapolis, MN](city)?"
  - "find me something to go to"
  - "upcoming dates for [the Royal Ballet](performer)"
  - "anything [sporty](category=sports) to watch live in [Philadelphia, PA](city) on [the 14th](date)"
  near_misses:
  - "who opened for Queen in 1986"
- name: "buy_tickets"
  description: "Purchase tickets for a specific event."
  also:
  - ["Orders.Place", "Buy seats for a show"]
  - ["purchaseSeats", "Get admission to an event"]
  arguments:
    event: {type: "string", description: "Event name or id.", required: true, also: ["show", "event_name"], values: ["Hamilton", "EV-20931", "Jazz on the Lawn"]}
    quantity: {type: "integer", description: "Number of tickets.", required: true, also: ["seats", "how_many"]}
    section: {type: "string", enum: ["floor", "stalls", "balcony", "vip"], description: "Seating area.", also: ["area"]}
    max_price_each: {type: "number", description: "Most to pay for one ticket.", also: ["price_cap"]}
    insurance: {type: "boolean", description: "Add cancellation cover.", default: false, also: ["protect"]}
  requests:
  - "[two](quantity) tickets for [Les Misérables](event)"
  - "Buy [4](quantity) [upstairs](section=balcony) for [The Nutcracker](event), no more than [55](max_price_each) apiece."
  - "get me into [EV-88410](event), just [one](quantity), [standing](section=floor), [with the cancellation cover](insurance=true)"
  - "It's her 40th so let's do [VIP](section=vip). [Summer Sonic](event), [six](quantity) people. [Skip the insurance](insurance=false)."
  - "I want to buy tickets to [Wicked](event)"
  - "at [30](max_price_each) dollars or less grab [3](quantity) for [Monster Jam](event)"
  near_misses:
  - "how many tickets did I buy last year"
- name: "transfer_ticket"
  description: "Send a ticket that you own to someone else, free of charge."
  also:
  - ["Tickets.Gift", "Pass a ticket to a friend"]
  - ["sendTicket", "Give away your seat"]
  arguments:
    ticket_id: {type: "string", description: "Ticket barcode number.", required: true, also: ["barcode"], values: ["T-551902", "00481127"]}
    recipient: {type: "string", description: "Name, email or phone of the receiver.", required: true, also: ["to", "send_to"], values: ["Carla", "ben@example.com", "555-0142"]}
    note: {type: "string", description: "Message to include.", also: ["message"], values: ["enjoy the show", "meet me at gate C"]}
  requests:
  - "send ticket [T-90817](ticket_id) to [maya@example.org](recipient)"
  - "I can't go, so give [7731002](ticket_id) to [Uncle Rob](recipient) with the note [have a pint for me](note)"
  - "transfer my ticket to [Jules](recipient)"
  - "[555-0177](recipient) should get [TK44-19](ticket_id). Add \"[Happy birthday!](note)\""
  - "pass [B-20016](ticket_id) on to a friend"
  - "let [Siobhan Kerr](recipient) have ticket [118830](ticket_id) and tell her [doors open at 7](note)"
  near_misses:
  - "add my ticket to Apple Wallet"
- name: "resell_ticket"
  description: "List a ticket for sale on the fan marketplace."
  also:
  - ["Marketplace.List", "Put a seat up for resale"]
  - ["sellTicket", "Offer your ticket to other buyers"]
  arguments:
    ticket_id: {type: "string", description: "Ticket to sell.", required: true, also: ["ticket"], values: ["T-1209", "66019283"]}
    asking_price: {type: "number", description: "Price asked.", required: true, also: ["price", "list_at"]}
    accept_offers: {type: "boolean", description: "Let buyers bid lower.", also: ["negotiable"]}
  requests:
  - "sell [T-33019](ticket_id) for [85](asking_price)"
  - "I paid 120 but list [9910274](ticket_id) at [95.50](asking_price), [open to offers](accept_offers=true)"
  - "put my ticket up for resale"
  - "[two hundred](asking_price) [firm](accept_offers=false) for [GA-7781](ticket_id), stick it on the marketplace"
  - "Could someone else buy [X-5520](ticket_id) off me? Please list it."
  - "resale [44102](ticket_id) $[40](asking_price)"
  near_misses:
  - "has anyone bought my ticket yet"
- name: "venue_info"
  description: "Practical information about a venue."
  also:
  - ["Venues.Get", "Details of an arena or theatre"]
  - ["aboutVenue", "Visitor information for a hall"]
  arguments:
    venue: {type: "string", description: "Venue name.", required: true, also: ["place", "arena"], values: ["Wembley", "Red Rocks", "the Apollo"]}
    topic: {type: "string", enum: ["parking", "accessibility", "bag_policy", "seating_map"], description: "What to know.", also: ["info_type"]}
  requests:
  - "tell me about [the Roundhouse](venue)"
  - "can I [bring a backpack](topic=bag_policy) into [Madison Square Garden](venue)"
  - "[where do I leave the car](topic=parking) at [Rod Laver Arena](venue)"
  - "Mum can't manage stairs. Is [the Lyceum](venue) [step free](topic=accessibility)?"
  - "[O2 Academy](venue) [seat layout](topic=seating_map)"
  - "what's the venue's [rule on bags](topic=bag_policy)"
  near_misses:
  - "I want to hire the Roundhouse for a wedding"
- name: "join_waitlist"
  description: "Join the waiting list of a sold-out event."
  also:
  - ["Waitlist.Add", "Queue for returns"]
  - ["notifyWhenAvailable", "Be told if seats free up"]
  arguments:
    event: {type: "string", description: "The sold-out event.", required: true, also: ["show_name"], values: ["Glastonbury", "the cup final"]}
    quantity: {type: "integer", description: "Seats wanted.", also: ["seats_wanted"]}
    phone: {type: "string", description: "Number for the text alert.", also: ["mobile"], values: ["555-0109", "07700 900412"]}
  requests:
  - "put me on the waitlist for [Cabaret](event)"
  - "[Coachella](event) is sold out, text [555-0133](phone) if [two](quantity) come up"
  - "queue me for [3](quantity) returns to [Swan Lake](event)"
  - "If anything frees up for [the Proms](event) I want to know. My mobile's [07700 900218](phone)."
  - "is there a waiting list I can join"
  - "waitlist [EV-1207](event) x[5](quantity)"
  near_misses:
  - "take me off the Cabaret waitlist"
