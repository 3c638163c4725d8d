tools:
- name: save_measurements
  description: "Stores a client's body measurements, in inches."
  also: [[recordSizes, "Tape measure figures"], [fitting_card, "Write measurements down"]]
  arguments:
    client: {type: string, values: [Mr Danso, Elise]}
    chest: {type: number}
    waist: {type: number}
    inside_leg: {type: number, also: [inseam]}
    neck: {type: number, also: [collar]}
  requests: ["[Mr Hale](client), chest [42](chest), waist [36](waist), inside leg [31](inside_leg)", "[fifteen and a half](neck) collar, [thirty eight](chest) chest", "he says 32 but the waist's [35](waist), put that down", "inseam [30](inside_leg) neck [16](neck) for [Yusuf](client)", "bust 34, no, [36](chest)", "take down [Nora Vance](client)'s measurements"]
  near_misses: ["I was a 32 waist at my wedding", "what's 42 inches in centimetres"]
- name: recall_measurements
  description: "Reads stored measurements."
  also: [[getSizes, "Client's figures on file"], [card_lookup, "Fetch a fitting card"]]
  arguments:
    client: {type: string, values: [Dr Roy, Mattias]}
  requests: ["what's [Mr Hale](client)'s waist", "have we got sizes for [Judge Amory](client)", "read me the card on [Bianca](client)", "his wife Ann's ordering, what collar does [Ted Moss](client) take", "measurements for Lee, no [Leigh Carter](client)", "what did I measure last time"]
  near_misses: ["where's my tape measure", "has Mr Hale paid"]
- name: alter
  description: "Changes the fit of a garment."
  also: [[addAlteration, "Hem, take in or let out"], [adjust_fit, "Resize clothing"]]
  arguments:
    garment: {type: string, values: [skirt, waistcoat, chinos]}
    change: {type: string, enum: [shorten, lengthen, take_in, let_out]}
    amount_cm: {type: number}
    due: {type: string, values: [Monday, the 19th]}
  requests: ["[take up](change=shorten) these [trousers](garment) by [three](amount_cm) centimetres", "I can't do this [jacket](garment) up any more [](change=let_out)", "lost ten kilos and the [dress](garment) [hangs off me](change=take_in)", "[let the hem down](change=lengthen) [2](amount_cm) cm for [Friday](due)", "[jeans](garment) [shorter](change=shorten) by four, no [five](amount_cm)", "need this [suit](garment) altering by [next Thursday](due)"]
  near_misses: ["does this look too long to you", "don't shorten them, I'll wear heels"]
- name: mend
  description: "Repairs damage."
  also: [[repairGarment, "Fix tears, zips and buttons"], [darn, "Clothing repair"]]
  arguments:
    garment: {type: string, values: [cardigan, anorak]}
    repairs: {type: array, items: {type: string, enum: [zip, buttons, tear, lining]}}
    invisible: {type: boolean}
  requests: ["the [zipper](repairs=zip)'s gone on my [parka](garment)", "[coat](garment) needs [relining](repairs=lining) and [new buttons](repairs=buttons)", "I've [ripped](repairs=tear) my [kilt](garment), can you do it [so it doesn't show](invisible=true)", "patch the [hole](repairs=tear), [I don't care if you can see it](invisible=false)", "fix the shirt, no the [blazer](garment)", "can you mend this"]
  near_misses: ["can you dye it black", "I sewed the button on myself"]
- name: commission_suit
  description: "Made to measure order."
  also: [[orderBespoke, "Have a suit made"], [new_suit, "Custom tailoring"]]
  arguments:
    cloth: {type: string, values: [grey flannel, brown cord]}
    pieces: {type: integer}
    buttons: {type: integer}
    double_breasted: {type: boolean}
    budget: {type: number}
  requests: ["a [three](pieces) piece in [Harris tweed](cloth), [two](buttons) button", "make me a suit, [double breasted](double_breasted=true), up to [900](budget)", "I'm best man in four months and own no suit, I want one made", "[one](buttons) button, [single breasted](double_breasted=false), [2](pieces) piece", "bespoke in navy wool, no, [cream linen](cloth)", "last one was 600, I can go to [eight hundred](budget) for this suit"]
  near_misses: ["do you hire out suits", "are double breasted back in"]
- name: monogram
  also: [[embroider, "Stitch initials or words"], [personalise, "Lettering on a garment"]]
  arguments:
    letters: {type: string, values: [A K, Coach Dan]}
    thread: {type: string, values: [silver, burgundy]}
    placement: {type: string, values: [collar, chest]}
    items: {type: integer}
  requests: ["[J R M](letters) on the [cuff](placement) in [navy](thread)", "embroider [Head Chef](letters) on [six](items) of these", "[gold](thread) thread, [inside pocket](placement), and it should say [love always](letters)", "his name's Peter but stitch [Pops](letters)", "initials on the sleeve, no, the [pocket](placement)", "can you monogram these [3](items)"]
  near_misses: ["unpick the old initials", "monograms are a bit naff"]
- name: fitting
  description: "Books a try-on."
  also: [[scheduleTryOn, "Fitting appointment"], [book_fitting, "Come in to be pinned"]]
  arguments:
    client: {type: string, values: [Mr Aziz, Clara]}
    when: {type: string, values: [Friday at 3, next week]}
    at_home: {type: boolean}
  requests: ["fitting for [Miss Lane](client) on [Tuesday at four](when)", "can I come and try it on [tomorrow](when)", "[Mr Voss](client) is housebound, [go to him](at_home=true) to pin it", "ceremony's the 20th so final fitting [the 15th](when), [in the shop](at_home=false)", "try-on at ten, no [eleven](when)", "get [Dominic](client) in for a fitting"]
  near_misses: ["the fitting went well", "where's the changing room"]
talk: ["ouch, pin", "arms down, stand naturally", "feel the weight of that", "it was my father's", "too many biscuits", "nobody dresses up now"]
