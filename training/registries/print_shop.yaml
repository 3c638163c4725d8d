tools:
- name: print-job
  description: Send a customer's file to the press.
  also: [[submitPrint, "Print a document"], [run_copies, "Queue pages on the printer"]]
  arguments:
    file: {type: string, also: [document], values: [spring menu, lease agreement, choir programme]}
    copies: {type: integer, also: [quantity]}
    paper: {type: string, enum: [A3, A4, A5], also: [size]}
    gsm: {type: integer, description: "Paper weight.", also: [stock_weight]}
    duplex: {type: boolean, also: [two_sided]}
    colour: {type: boolean}
  requests:
  - "[two hundred](copies) of the [election leaflet](file), [A5](paper=A5), [both sides](duplex=true)"
  - "on [160](gsm) gram, [50](copies) copies, [black and white](colour=false)"
  - "run off the [order of service](file) [in colour](colour=true)"
  - "she paid for eighty but print [eighty five](copies) in case, [one side only](duplex=false)"
  - "[floor plan](file) on A4, no that'll be tiny, [A3](paper=A3)"
  - "print it"
  near_misses: ["scan this for me", "hold off printing the leaflet till he's seen it"]
- name: business-cards
  description: Order business cards from the house template.
  also: [[orderCards, "Name cards for a person"], [make_visiting_cards, "Creates calling cards"]]
  arguments:
    name: {type: string, also: [full_name], values: [Olu Bankole, Greta Holm]}
    job_title: {type: string, also: [role], values: [head of sales, piano tuner, architect]}
    company: {type: string, also: [firm], values: [Northway Legal, Pike and Sons]}
    qty: {type: integer}
    finish: {type: string, enum: [matte, gloss]}
  requests:
  - "cards for [Nina Patel](name), [senior surveyor](job_title) at [Holt Partners](company)"
  - "[500](qty) business cards, [shiny](finish=gloss)"
  - "[Marco Bellini](name)'s run out of cards again"
  - "he's a [plumber](job_title), name's [Stan Wojcik](name), wants [a hundred](qty) [matt](finish=matte) cards"
  - "do [250](qty) cards for [Brightside Dental](company)"
  - "business cards, [Ayesha Khan](name), manager, sorry she's [director](job_title) now"
  near_misses: ["I gave him my business card", "do you take card"]
- name: banner
  description: Large format print.
  also: [[wideFormatJob, "Vinyl sign with custom wording"], [order_sign, "Make a banner"]]
  arguments:
    wording: {type: string, also: [text], values: [under new management, go team, car boot sale Sunday]}
    width_cm: {type: number, also: [w]}
    height_cm: {type: number, also: [h]}
    eyelets: {type: boolean, also: [grommets]}
  requests:
  - "banner saying [happy 50th Dad](wording), [200](width_cm) wide [60](height_cm) tall"
  - "[ninety](height_cm) centimetres high and [three hundred](width_cm) across, vinyl, [with holes to tie it up](eyelets=true)"
  - "I want a big sign that reads [closing down everything must go](wording)"
  - "[welcome home Ellie](wording) on a banner, [no eyelets](eyelets=false)"
  - "the fence is 400 so make the banner [380](width_cm) wide"
  - "can you do us a banner"
  near_misses: ["will a banner fade in the sun", "can you come and hang the banner"]
- name: bind
  description: Bind printed pages.
  also: [[finishBooklet, "Binding and covers"], [bindery_job, "Turn loose sheets into a book"]]
  arguments:
    style: {type: string, enum: [spiral, stapled, hardback, glued]}
    sets: {type: integer, also: [books]}
    pages: {type: integer, description: "Pages in each."}
    cover_colour: {type: string, values: [maroon, dark green, grey]}
  requests:
  - "[three](sets) theses in [hard covers](style=hardback), [navy](cover_colour)"
  - "[coil](style=spiral) bind this, it's [120](pages) pages"
  - "these sheets keep falling everywhere, can you make them into a book"
  - "[16](pages) page booklets, [forty](sets) of them, just [staples](style=stapled)"
  - "bind with a red cover, hmm, [black](cover_colour)"
  - "viva's on the ninth so I need [two](sets) [perfect bound](style=glued)"
  near_misses: ["laminate this", "the binding you did last year held up well"]
- name: quote
  description: Price a job without ordering it.
  also: [[estimateCost, "How much printing would cost"], [get_price, "Price check"]]
  arguments:
    product: {type: string, also: [item], values: [postcards, stickers, calendars]}
    qty: {type: integer, also: [amount]}
    turnaround: {type: string, enum: [same_day, next_day, standard]}
  requests:
  - "how much for [1000](qty) [flyers](product)"
  - "what would [wedding invitations](product) set me back"
  - "price on [twenty](qty) [posters](product) if I need them [today](turnaround=same_day)"
  - "the other place wanted ninety quid, what do you charge for [300](qty) [business cards](product)"
  - "cost of a [banner](product), [no hurry](turnaround=standard)"
  - "quote me fifty, no [seventy](qty) [menus](product) for [tomorrow](turnaround=next_day)"
  near_misses: ["that's daylight robbery", "can I pay in instalments"]
- name: cancel-job
  also: [[abortPrint, "Remove a job from the queue"], [kill_job, "Stops a print run"]]
  arguments:
    job_no: {type: string, also: [job_id], values: [J-51, "8830"]}
    refund: {type: boolean}
  requests: ["scrap job [4412](job_no)", "stop the press, there's a typo on the front", "cancel [J 90](job_no) and [give him his money back](refund=true)", "pull [207](job_no), [we keep the deposit](refund=false)", "kill 318, sorry [319](job_no)", "Mrs Orr rang at ten, doesn't want [P-66](job_no) any more"]
  near_misses: ["why was 4412 cancelled", "don't cancel it, just leave it"]
- name: send-proof
  description: Send the customer a proof to approve.
  also: [[shareDraft, "Deliver artwork preview"], [proof_out, "Ask client to sign off"]]
  arguments:
    job_no: {type: string, values: [J-12, "7051"]}
    to: {type: string, also: [recipient], values: [Colin, the vicar, Ms Duarte]}
    via: {type: string, enum: [email, whatsapp, post]}
    message: {type: string, values: [is this blue right, need a yes by noon]}
  requests:
  - "[email](via=email) [Beth](to) the proof of [5520](job_no)"
  - "proof to [Mr Yilmaz](to), say [please check the phone number](message)"
  - "[the headteacher](to) hasn't seen a proof yet"
  - "send a proof for [J-33](job_no) [by snail mail](via=post)"
  - "[WhatsApp](via=whatsapp) the draft to [Kofi](to) and tell him [we moved the logo left](message)"
  - "Alan's away so the proof of [918](job_no) goes to [Shirley](to)"
  near_misses: ["has Beth approved the proof", "I sent the proof on Monday"]
talk: ["another paper cut", "comic sans, honestly", "we've been here since 1987", "he's parked on the double yellows", "ooh it's still warm", "be with you in a sec love"]
