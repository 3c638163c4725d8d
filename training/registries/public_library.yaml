tools:
- name: catalogue_search
  description: "Searches the catalogue. Use this when a reader wants to know whether the library holds something, by title, author or subject."
  also: [[findBooks, "Look for items in the collection"], [opac_query, "Library search"]]
  arguments:
    title: {type: string, values: [Beloved, The Name of the Rose]}
    author: {type: string, also: [writer], values: [Zadie Smith, Tolstoy]}
    subject: {type: string, also: [topic], values: [the Tudors, knitting, black holes]}
    format: {type: string, enum: [print, large_print, audiobook, ebook, dvd]}
    published_after: {type: integer, description: "Year."}
  requests:
  - "have you got [Middlemarch](title)"
  - "anything by [Ann Cleeves](author) in [big type](format=large_print)"
  - "books on [beekeeping](subject), newer than [2015](published_after)"
  - "looking for [Dune](title), [Frank Herbert](author), [to listen to](format=audiobook)"
  - "my grandson Max is eight and mad on [dinosaurs](subject), what do you have"
  - "is there a biography about Dickens, no I mean something written by [Dickens](author)"
  - "I'm looking for a book"
  near_misses: ["how does Middlemarch end", "I read all of Ann Cleeves in lockdown"]
- name: place_hold
  description: "Reserves a title so that it is kept for the reader when it next comes in."
  also: [[reserveItem, "Join the waiting list for a book"], [request_copy, "Put a book aside"]]
  arguments:
    title: {type: string, required: true, values: [Piranesi, Small Island]}
    pickup_branch: {type: string, also: [collect_at], values: [Southfields, the mobile library]}
    not_after: {type: string, description: "Last useful date.", values: [Christmas, April 2nd]}
    notify: {type: string, enum: [text, email, phone]}
  requests:
  - "reserve [Wolf Hall](title) for me"
  - "put me on the list for [Tomorrow and Tomorrow](title), I'll collect at [Central](pickup_branch)"
  - "hold [Gone Girl](title) and [ring me](notify=phone) when it's in"
  - "book club's twelve of us, I want [Hamnet](title) saving, no use after [the 20th](not_after)"
  - "request Emma, no, [Persuasion](title), to [Eastwood](pickup_branch), [SMS](notify=text) me"
  - "when [The Road](title) comes back can you keep it for me"
  near_misses: ["take my name off the list for Wolf Hall", "what number am I in the queue for it"]
- name: renew_loans
  description: "Extends the due date of borrowed items."
  also: [[extendLoan, "Keep books longer"], [renew, "Renewal"]]
  arguments:
    titles: {type: array, items: {type: string}, values: [Matilda, Sapiens, The Hobbit]}
    weeks: {type: integer}
    card_number: {type: string, values: [L 20931, "400812"]}
  requests:
  - "renew [Rebecca](titles) and [Jamaica Inn](titles)"
  - "I'm only on page ninety of [Ulysses](titles) and it's due tomorrow"
  - "another [three weeks](weeks) on my books, card [558201](card_number)"
  - "can I hang on to [Catch-22](titles) for [two weeks](weeks) more"
  - "extend [Holes](titles), not Wonder, that one's coming back"
  - "renew everything on [B 7740](card_number)"
  near_misses: ["renew my parking permit", "I renewed it twice already"]
- name: list_loans
  description: "Lists what a reader has out and when it is due."
  also: [[myCheckouts, "Borrowed items"], [account_items, "Due dates"]]
  arguments:
    card_number: {type: string, values: ["99120", C 455]}
    overdue_only: {type: boolean}
  requests: ["what have I got out", "anything [overdue](overdue_only=true) on [310775](card_number)", "when are my books due back", "show [all of them, not only the late ones](overdue_only=false), card [K 2210](card_number)", "I found three under the bed, how many more are on my card", "am I [late](overdue_only=true) with any"]
  near_misses: ["what did I borrow in 2012", "who's got Rebecca out"]
- name: pay_fine
  description: "Takes payment toward charges."
  also: [[settleFees, "Pay late charges"], [clear_balance, "Pay what is owed"]]
  arguments:
    amount: {type: number}
    card_number: {type: string, description: "Library card.", values: ["72001", M 18]}
    method: {type: string, enum: [cash, debit]}
  requests: ["I'd like to pay my fine", "[4.20](amount) off my charges, in [coins](method=cash)", "I owe nine but can only do [five](amount) today", "clear what's owing on [661902](card_number) with my [bank card](method=debit)", "pay two, oh go on, [three](amount) pounds", "take [1.50](amount) for the late fee, reader number [D 340](card_number)"]
  near_misses: ["can you waive the fine", "how much is it per day if it's late"]
- name: book_computer
  description: "Books a public PC."
  also: [[reserveTerminal, "Internet session"], [pc_slot, "Get time on a computer"]]
  arguments:
    start: {type: string, values: [3 pm, tomorrow at ten]}
    minutes: {type: integer}
    terminal: {type: integer}
    needs_scanner: {type: boolean}
  requests:
  - "can I get on a computer"
  - "PC [four](terminal) at [two thirty](start) for [45 minutes](minutes)"
  - "I need [an hour](minutes) online, one [with a scanner](needs_scanner=true)"
  - "my internet's down at home and I've a form to fill in"
  - "number six has sticky keys, book me [seven](terminal)"
  - "a terminal at noon, no, [one o'clock](start), [I won't be scanning](needs_scanner=false)"
  near_misses: ["can you fix my laptop"]
- name: event_signup
  description: "Registers for a library event."
  also: [[joinSession, "Places at a talk or club"], [rsvp, "Attend an activity"]]
  arguments:
    event: {type: string, required: true, values: [Lego club, the poetry evening, knit and natter]}
    date: {type: string, values: [Thursday, May 6th]}
    places: {type: integer}
    child_age: {type: integer}
  requests:
  - "[two](places) places at [rhyme time](event) on [Tuesday](date)"
  - "my [six](child_age) year old would love [story hour](event), put us down"
  - "sign me up for [the local history talk](event)"
  - "[coding club](event) [next Saturday](date), [1](places) spot, he's [eleven](child_age)"
  - "we'll come to [the author visit](event), three of us, no [four](places)"
  - "Maggie said [chess night](event) is good so count me in"
  near_misses: ["what events are on this month", "we can't make rhyme time after all"]
talk: ["shh", "the film was nothing like it", "I love the smell of old books", "sorry, is anyone sitting here", "I've been coming since I was five", "left my glasses somewhere"]
