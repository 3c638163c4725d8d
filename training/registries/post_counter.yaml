tools:
- name: ShipParcel
  description: Buys postage and prints a label.
  also: [[create_shipment, "Send a package"], [mailItem, "Post something"]]
  arguments:
    destination: {type: string, values: [New Zealand, Cardiff, Ohio]}
    weightKg: {type: number}
    declaredValue: {type: number, also: [worth]}
    speed: {type: string, enum: [economy, standard, overnight]}
    signature: {type: boolean}
    contents: {type: string, values: [books, a watch, baby clothes]}
  requests:
  - "this is going to [Canada](destination), [two](weightKg) kilos, it's [jumpers](contents) worth about [sixty](declaredValue)"
  - "[has to be there by tomorrow](speed=overnight), [Leeds](destination), [signed for](signature=true)"
  - "I'd like to post this"
  - "[slowest cheapest way](speed=economy) to [Poland](destination), [nobody needs to sign](signature=false)"
  - "my niece turns ten and I'm sending [a doll](contents) to [Cork](destination)"
  - "ship it, value 100, no say [150](declaredValue), weighs [0.8](weightKg)"
  near_misses: ["am I allowed to post batteries", "I sent one to Canada at Christmas"]
- name: TrackItem
  description: Where a parcel is.
  also: [[trace_package, "Tracking"], [deliveryStatus, "Follow a shipment"]]
  arguments:
    trackingNumber: {type: string, values: [JD0002 117, RR 4410 GB]}
  requests: ["track [AB 1234 5678 GB](trackingNumber)", "where's my parcel got to", "has [1Z 884 20](trackingNumber) been delivered", "posted nine days ago, [LX77120](trackingNumber), and she's had nothing", "it's CP 301, no, [CP 310](trackingNumber), where is it", "any news on [99017745](trackingNumber)"]
  near_misses: ["what time does the postman come", "it arrived this morning thanks"]
- name: Redeliver
  description: Arranges another delivery attempt.
  also: [[reschedule_drop, "Missed delivery"], [tryAgain, "Bring a parcel back another day"]]
  arguments:
    day: {type: string, values: [Monday, the 22nd]}
    safePlace: {type: string, values: [the shed, the recycling bin]}
    neighbourNumber: {type: integer, description: "House that may take it."}
    cardRef: {type: string, values: [R-118, "40072"]}
  requests: ["I was out when you came", "bring it again [Saturday](day), leave it in [the porch](safePlace)", "I'm at 14, redeliver to number [sixteen](neighbourNumber)", "got a red card, [K2291](cardRef), can you come back [tomorrow](day)", "try again Wednesday, no, [Thursday](day)", "next time just pop it in [the garage](safePlace) or with [31](neighbourNumber)"]
  near_misses: ["don't redeliver, I'll manage without", "why didn't he knock"]
- name: RedirectMail
  description: Forwards post after a move.
  also: [[change_of_address, "Mail forwarding"], [forwardLetters, "Send post on to a new home"]]
  arguments:
    oldAddress: {type: string, values: [2 Bank Street, Rose Cottage]}
    newAddress: {type: string, values: [71 Kings Drive, 9 Pier View]}
    months: {type: integer}
    names: {type: array, items: {type: string}, values: [Ian Frost, Mrs Adler]}
  requests:
  - "forward our post from [6 Elm Grove](oldAddress) to [40 Sea Lane](newAddress) for [six months](months)"
  - "we're at [18 Orchard Way](newAddress) now but letters still go to [3 Tanner Row](oldAddress)"
  - "redirect for [Sara Webb](names) and [Jon Webb](names)"
  - "I'm moving house, need my mail to follow me"
  - "redirection for three, no, [twelve months](months)"
  - "anything for [Arthur Penn](names) should be sent on to [Larch House](newAddress)"
  near_misses: ["what's the postcode for Sea Lane", "stop the junk mail"]
- name: HoldMail
  description: Keeps post while the customer is away.
  also: [[vacation_stop, "Pause deliveries"], [keepsafe, "Store letters for a period"]]
  arguments:
    firstDay: {type: string, values: [Friday, May 2nd]}
    lastDay: {type: string, values: [the 28th, next Monday]}
    collect: {type: boolean, description: "Customer picks it up afterwards instead of delivery."}
  requests: ["hold my post from [the 4th](firstDay) to [the 18th](lastDay)", "I don't want letters piling on the mat while I'm away", "no deliveries until [June 10th](lastDay), [I'll come and fetch it](collect=true)", "starting [tomorrow](firstDay) keep everything and [drop it all round after](collect=false)", "pause the mail from Monday, no [Tuesday](firstDay)", "two of us are cruising through [March 30th](lastDay), hang on to our mail"]
  near_misses: ["is my mail still on hold", "you held it for us last summer"]
- name: SellStamps
  also: [[buy_stamps, "Postage stamps"], [stampSale, "Books and sheets of stamps"]]
  arguments:
    count: {type: integer}
    class: {type: string, enum: [first, second, international]}
    design: {type: string, values: [wildlife, steam train]}
  requests: ["[twelve](count) [second class](class=second)", "I'm out of stamps", "[four](count) [airmail](class=international) stamps", "I've forty cards but only need [twenty](count) of the [Christmas](design) ones", "six [first class](class=first), no make it [eight](count)", "could I have the [Beatles](design) stamps"]
  near_misses: ["are these old stamps still valid", "my uncle collected stamps"]
- name: ExchangeCurrency
  description: Travel money.
  also: [[bureau_de_change, "Swap one currency for another"], [fxSale, "Foreign cash"]]
  arguments:
    amount: {type: number}
    sell: {type: string, description: "Currency handed in.", values: [francs, kroner]}
    buy: {type: string, description: "Currency wanted.", values: [pesos, baht]}
  requests: ["change [200](amount) [pounds](sell) into [euros](buy)", "I need some [yen](buy)", "[dollars](buy) please for these [ninety](amount) [euros](sell)", "back from two weeks away with [350](amount) [zloty](sell) to get rid of", "[five hundred](amount) in lira, no, [dirhams](buy)", "swap my [rand](sell) for [sterling](buy)"]
  near_misses: ["will the euro go up next week", "I changed some at the airport"]
talk: ["only one window open again", "nobody writes letters now", "this pen's on a very short chain", "how's your mother", "it was half the price in my day", "no you were first"]
