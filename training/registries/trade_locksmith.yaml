tools:
- name: cut_keys
  description: "Cut copies of a key."
  also: [["duplicateKey", "Copies a key"], ["Cutter.Copy", "Makes spares"]]
  arguments:
    blank: {type: string, description: "Blank code.", also: [profile], values: [UL2, 1A, KW-1, SC4, Y11, M 19]}
    copies: {type: integer, also: [count]}
    metal: {type: string, enum: [brass, steel], also: [material]}
  requests:
  - "cut [three](copies) on a [UL1](blank) in [brass](metal=brass)"
  - "this lady's [two](copies) spares short"
  - "won't be a tick sir. duplicate onto [CS7](blank)"
  - "copy it four, no [five](copies) times"
  - "[stainless](metal=steel) [H75](blank), [10](copies) off"
  - "run me a spare"
  - "same key again in the [yellow metal](metal=brass)"
  near_misses: ["are we low on blanks", "don't copy that one"]
- name: cut_to_code
  description: "Make a key from cut depths."
  also: [["originateKey", "Key from a bitting"], ["Cutter.Code", "Cuts without an original"]]
  arguments:
    depths: {type: array, items: {type: integer}, required: true, also: [bitting]}
    stamp: {type: string, description: "Text on the head.", also: [marking], values: [Shed, do not copy, Flat 3, back door, Staff, Plant Room]}
  requests:
  - "cut [3](depths) [5](depths) [2](depths) [4](depths) [1](depths), stamp it [Garage](stamp)"
  - "he's no original, only a card saying [6](depths), [2](depths), [2](depths), [5](depths)"
  - "glasses, where are they. bitting [four](depths) [one](depths) [three](depths)"
  - "originate [2](depths) [7](depths) [4](depths) marked Front, no [Side](stamp)"
  - "make one from the numbers"
  - "with [Bin Store](stamp) on the bow, code cut a key"
  - "depths are [1](depths), [1](depths), [6](depths), [3](depths), go"
  near_misses: ["what's a bitting", "sharpen the cutter"]
- name: dispatch_lockout
  description: "Send a locksmith to someone locked out."
  also: [["emergencyCallout", "Lockout job"], ["Jobs.Lockout", "Gets a van there now"]]
  arguments:
    customer: {type: string, also: [caller], values: [Mrs Ito, dan, Mr Okoye, Lil Marsh, Priya, Dr Fell]}
    address: {type: string, required: true, also: [location], values: [3 Oak Row, Mill Flats, 88 high st, Dove Cottage, Unit 6, Canal Wharf]}
    technician: {type: string, also: [engineer], values: [Baz, noor, Terry, Jo K, Emil, Stu]}
  requests:
  - "send [Vic](technician) to [Mr Hale](customer) at [12 Pond Lane](address)"
  - "[Gina](customer) is stuck on her doorstep at [Ash Court](address)"
  - "third tonight, must be the moon. lockout, [5 Quay St](address)"
  - "van to [Rook House](address), Al, no [Mo](technician) can go"
  - "emergency callout please"
  - "[miss tran](customer) needs letting in, give it to [Kev](technician)"
  - "[40 Hill Road](address), keys inside, name of [Osei](customer)"
  near_misses: ["how far off is Vic", "I locked myself out once in pyjamas"]
- name: book_lock_change
  description: "Schedule fitting of new locks."
  also: [["scheduleFitting", "Lock replacement visit"], ["Jobs.Fit", "Planned install"]]
  arguments:
    customer: {type: string, required: true, also: [client], values: [Ms Bloom, raj, Acorn Lets, Tom Ure, Mrs Diaz, Hye-jin]}
    doors: {type: array, items: {type: string, enum: [front, back, garage, patio]}, also: [entrances]}
    date: {type: string, also: [day], values: [Monday, 6 May, tomorrow, next Friday, the 11th, today]}
    time: {type: string, also: [slot], values: [9 am, half three, noon, "13:30", eight, 5pm]}
  requests:
  - "new locks for [Mrs Kerr](customer), [main](doors=front) and [rear](doors=back), [Tuesday](date) at [10](time)"
  - "[Owen](customer)'s old lodger still has a [front](doors=front) key"
  - "just moved in, nice couple. book [Sam Ali](customer) for [the 8th](date)"
  - "fitting for [lena](customer) at two, no [four](time)"
  - "schedule a lock swap"
  - "[sliding door](doors=patio) and [garage](doors=garage) to be redone [tomorrow](date)"
  - "[8:30](time) [Thursday](date) replace cylinders, [Birch Homes](customer)"
  near_misses: ["should you change locks after moving", "what's on Tuesday"]
- name: cancel_job
  description: "Cancel a booked visit."
  also: [["dropCallout", "Calls off a job"], ["Jobs.Cancel", "Stands the van down"]]
  arguments:
    job: {type: string, required: true, also: [job_ref], values: [J204, "5518", L-77, K 31, CO9, A600]}
    reason: {type: string, also: [why], values: [found the keys, too expensive, landlord said no, nobody home, double booked, neighbour had a spare]}
    charge: {type: boolean, description: "Bill the callout anyway.", also: [bill]}
  requests:
  - "cancel [J88](job), [husband came home](reason), [no fee](charge=false)"
  - "[L-12](job) isn't needed now, [the door was open](reason)"
  - "typical. scrub [4410](job) and [bill them anyway](charge=true)"
  - "drop K15, sorry [K50](job)"
  - "stand the van down"
  - "[they used another firm](reason), take it off the board"
  - "[let her off the cost](charge=false) and void [C302](job)"
  near_misses: ["keep J88 on", "why do people cancel so late"]
- name: find_cylinder
  description: "Check stock for a lock cylinder by size."
  also: [["cylinderStock", "Is this size on the shelf"], ["Stock.Euro", "Looks up barrels"]]
  arguments:
    inside_mm: {type: integer, also: [internal]}
    outside_mm: {type: integer, also: [external]}
    thumbturn: {type: boolean, also: [knob]}
  requests:
  - "got a [35](inside_mm) inside [45](outside_mm) outside [with a turn](thumbturn=true)?"
  - "not sure we carry anything [60](outside_mm) mm on the street side"
  - "odd door this. check stock, external [40](outside_mm) internal [55](inside_mm)"
  - "look for inner 30, no [thirty five](inside_mm)"
  - "what barrels have we got"
  - "any [key both sides](thumbturn=false) in [50](inside_mm) in, [50](outside_mm) out"
  - "[thumbturn](thumbturn=true) euros on the shelf?"
  near_misses: ["how do I measure a cylinder", "tidy the shelf"]
- name: order_parts
  description: "Order hardware from a wholesaler."
  also: [["buyHardware", "Purchase order"], ["Stock.Order", "Restocks parts"]]
  arguments:
    parts: {type: array, items: {type: string}, required: true, also: [items], values: [hasps, night latches, springs, door chains, 5 lever locks, graphite]}
    supplier: {type: string, also: [vendor], values: [Keyco, Bolt and Bar, aldous, Lock Hub, Danby's, SecurAll]}
    express: {type: boolean, also: [next_day]}
  requests:
  - "order [padlocks](parts) and [strike plates](parts) from [Harlow](supplier)"
  - "we're clean out of [fob batteries](parts)"
  - "before I forget, ha. get [hinge bolts](parts) in, [overnight](express=true)"
  - "[cam locks](parts) from Dunn, no [Wards](supplier)"
  - "do an order with [trade keys](supplier), [normal post](express=false)"
  - "[pins](parts), [shims](parts), [split rings](parts), buy them"
  - "restock please"
  near_misses: ["has the parcel come", "return the wrong latches"]
- name: authorise_keyholder
  description: "Let a person order restricted keys."
  also: [["addSignatory", "Grants key rights"], ["Holders.Add", "Approves a holder"]]
  arguments:
    person: {type: string, description: "Who gains the right.", required: true, also: [holder], values: [Ana Ruiz, tim, Mr Cho, Bev, Idris Kane, Ms Lott]}
    approver: {type: string, description: "Who approved it.", also: [approved_by], values: [Dr Nash, carol, Mrs Obi, Hugh, Dean Ward, Yan]}
    duration: {type: string, also: [valid_for], values: [a year, six months, 30 days, two weeks, 3 years, a week]}
  requests:
  - "add [Joel](person) as a signatory, okayed by [Mrs Frey](approver)"
  - "[Nina Bose](person) is the new caretaker and isn't on the approved list"
  - "letter's here at last. [Mr Dale](approver) authorises [kit](person) for [three months](duration)"
  - "approve [Uma](person) for a month, no [90 days](duration)"
  - "new keyholder"
  - "on [Greg](approver)'s say so, [Lou Penn](person) may order keys"
  - "give [Farid](person) rights"
  near_misses: ["who can sign for the school", "what's a restricted key"]
- name: revoke_keyholder
  description: "Remove a person's right to order keys."
  also: [["removeSignatory", "Ends key rights"], ["Holders.Remove", "Strikes off a holder"]]
  arguments:
    person: {type: string, required: true, also: [holder], values: [Ray, Ms Vogel, amit, Cora Dean, Mr Pike, Lise]}
    building: {type: string, also: [site], values: [Town Hall, Block C, mill school, Arts and Crafts Centre, Depot 2, St Luke's]}
    reason: {type: string, also: [why], values: [retired, left the firm, lost two keys, contract ended, moved away, was dismissed]}
  requests:
  - "take [Bob Ames](person) off [Corn Exchange](building), [he resigned](reason)"
  - "[Tina](person) shouldn't still be able to get keys"
  - "bit awkward this. revoke [mr lund](person), reason [misconduct](reason)"
  - "remove Jan, no [Jen Oakes](person)"
  - "strike a name from [Harbour House](building)"
  - "[lease is up](reason) so end [Paco](person)'s rights"
  - "[Unit 9](building): [Wanda](person) no longer authorised"
  near_misses: ["leave Bob on for now", "did Tina hand hers in"]
- name: program_car_fob
  description: "Pair a new remote with a customer's car."
  also: [["codeTransponder", "Programs a car key"], ["Auto.Pair", "Enrols a remote"]]
  arguments:
    model: {type: string, required: true, also: [vehicle], values: [Fiesta, Honda Jazz, golf, Peugeot 208, Transit, Kia Rio]}
    year: {type: integer, also: [model_year]}
    erase_old: {type: boolean, also: [wipe_existing]}
  requests:
  - "code a fob for a [2016](year) [Corsa](model), [wipe the lost one](erase_old=true)"
  - "the [Yaris](model) doesn't recognise its new remote"
  - "freezing out here. pair to the [Fiat 500](model), [keep the others working](erase_old=false)"
  - "program [Octavia](model), 2012, no [2014](year)"
  - "chip this key"
  - "[clear previous keys](erase_old=true) and enrol on the [micra](model)"
  - "[Volvo V70](model) [2009](year) transponder for Mr Best"
  near_misses: ["why are car keys so dear", "start the van"]
- name: send_quote
  description: "Send a price for work."
  also: [["makeEstimate", "Quotes a job"], ["Billing.Quote", "Prices work in advance"]]
  arguments:
    customer: {type: string, required: true, also: [client], values: [Mr Ng, zara, Elm Dental, Paul Roy, Mrs Abel, Fox and Hound]}
    work: {type: string, also: [description], values: [window locks, rekeying the shop, panic bar, master suite, door closer, moving a safe]}
    price: {type: number, also: [amount]}
  requests:
  - "quote [Ms Hart](customer) [180](price) for [two deadbolts](work)"
  - "[Deepak](customer) still has no price for the [keypad](work)"
  - "he'll haggle, watch. estimate to [Mr Sly](customer), [95](price) pounds"
  - "[gate lock](work) for [ivy](customer), 60, no [75](price)"
  - "write a quote"
  - "tell [Park Cafe](customer) [shutter repair](work) would be [two hundred](price)"
  - "price up [fitting a letterbox guard](work)"
  near_misses: ["did she accept", "chase the unpaid invoice"]
- name: set_on_call
  description: "Set who covers emergencies."
  also: [["nightCover", "Out of hours rota"], ["Rota.OnCall", "Assigns standby"]]
  arguments:
    primary: {type: string, required: true, also: [first_call], values: [Baz, ola, Terry M, Shaz, Emil, Wyn]}
    backup: {type: string, also: [second_call], values: [Kev, dina, Old Joe, Raf, Mags, Ty]}
    date: {type: string, also: [day], values: [tonight, Sunday, 2 June, this weekend, tomorrow, the 25th]}
  requests:
  - "[Vic](primary) on call [Saturday](date), [Mo](backup) as backup"
  - "nobody's covering [tonight](date)"
  - "he owes me one. give [Stu](primary) the night phone"
  - "standby is Al, no [Hal](primary)"
  - "[jo](backup) is reserve behind [Nat](primary)"
  - "change the emergency cover"
  - "for [New Year's Eve](date) make [Rhys](backup) the fallback"
  near_misses: ["who's on tonight", "I hate night shifts"]
talk: ["they don't make them like that now", "brass dust everywhere", "ta very much", "parking's a nightmare", "was that the bell", "hmm no"]
