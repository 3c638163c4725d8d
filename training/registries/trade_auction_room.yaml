tools:
- name: catalogue_lot
  description: "Enter a new item in the sale catalogue."
  also: [["addLot", "Creates a lot"], ["Catalogue.New", "Books in goods for auction"]]
  arguments:
    item: {type: string, description: "What the object is.", required: true, also: [title], values: [oak dresser, pair of brass lamps, Meissen jug, tin robot, set of 6 chairs, barometer]}
    vendor: {type: string, description: "Who is selling it.", also: [consignor], values: [Mrs Okafor, dev patel, Hale and Sons, Ingrid, Major Tuck, Li Wen]}
    department: {type: string, enum: [furniture, ceramics, jewellery, toys], also: [category]}
  requests:
  - "book in a [walnut bureau](item) from [Mr Ansell](vendor), [furniture](department=furniture)"
  - "this [garnet brooch](item) isn't in the catalogue yet"
  - "what a morning. anyway new lot, [clockwork train](item), seller's [Bea Lomax](vendor)"
  - "enter a [tureen](item) for Joan, sorry, for [Jean Pike](vendor)"
  - "[Tariq](vendor) consigns one [Delft charger](item), goes with the [pots and china](department=ceramics)"
  - "got something else to catalogue"
  - "under [gems and rings](department=jewellery) add [opal cufflinks](item), came in Tuesday"
  near_misses: ["who printed last year's catalogue", "don't book that sofa in"]
- name: set_estimate
  description: "Set the published price range of a lot."
  also: [["valueLot", "Low and high guide price"], ["Lot.Guide", "Records what it should fetch"]]
  arguments:
    lot: {type: integer, required: true, also: [lot_no]}
    low: {type: number, description: "Bottom of the range.", also: [min_price]}
    high: {type: number, description: "Top of the range.", also: [max_price]}
  requests:
  - "estimate [80](low) to [120](high) pounds on lot [14](lot)"
  - "lot [302](lot) has no guide price and it's worth [fifty](low) at least"
  - "[9](lot) should fetch between [400](low) and [600](high), put that down. Lovely thing isn't it"
  - "top estimate on [77](lot) is 900, no [950](high)"
  - "guide it at [2000](high) tops, [1500](low) bottom, that's lot [5](lot)"
  - "need to redo an estimate"
  - "lower end [thirty](low) quid for number [sixty one](lot)"
  near_misses: ["how do valuers come up with estimates", "that estimate was laughable"]
- name: set_reserve
  description: "Set the confidential minimum selling price."
  also: [["lotFloorPrice", "Lowest acceptable bid"], ["Lot.Reserve", "Protects a lot from selling cheaply"]]
  arguments:
    lot: {type: integer, required: true, also: [lot_number]}
    amount: {type: number, also: [minimum]}
    discretion: {type: boolean, description: "Auctioneer may go slightly below.", also: [flexible]}
  requests:
  - "reserve of [250](amount) on [18](lot), [firm](discretion=false)"
  - "the owner of lot [40](lot) won't take less than [700](amount)"
  - "just off the phone with her, nice woman. protect [112](lot) at [90](amount) [with a bit of wiggle room](discretion=true)"
  - "[three hundred](amount) reserve for lot 6, I mean lot [16](lot)"
  - "stick a reserve on [203](lot)"
  - "floor price [45](amount), [use discretion](discretion=true)"
  - "lot [8](lot) minimum [1200](amount) and [not a penny under](discretion=false)"
  near_misses: ["what's the reserve on 18", "is it legal to hide a reserve"]
- name: leave_absentee_bid
  description: "Record a bid for someone who will not attend."
  also: [["commissionBid", "Bid on a client's behalf"], ["Bids.Proxy", "Puts a maximum bid on the book"]]
  arguments:
    bidder: {type: string, required: true, also: [client], values: [Dr Voss, amara, Kit O'Neill, Fenn Antiques, Mr Sato, Lady Orme]}
    lots: {type: array, items: {type: integer}, also: [lot_numbers]}
    limit: {type: number, description: "Most they will pay per lot.", also: [max_bid]}
  requests:
  - "commission bid for [Nora Quill](bidder), lots [12](lots), [13](lots) and [19](lots), [200](limit) each"
  - "[Mr Bell](bidder) can't come but he'd pay [85](limit) for lot [44](lots)"
  - "up to [500](limit) on [7](lots) for [Yusuf](bidder) on the book please. ooh is that cake"
  - "leave 60, make that [65](limit), on [210](lots) for [Pat Ng](bidder)"
  - "take an absentee bid"
  - "bid on behalf of [Croft Interiors](bidder) on [31](lots) and [32](lots)"
  - "[elsa](bidder), left bid, ceiling [ninety](limit) pounds"
  near_misses: ["cancel Nora's left bid", "he always bids and never pays"]
- name: book_phone_line
  description: "Arrange to ring a bidder during the sale."
  also: [["telephoneBid", "Reserves a live phone line"], ["Bids.Phone", "Staff call the client as a lot comes up"]]
  arguments:
    bidder: {type: string, description: "Who is to be rung.", required: true, also: [client], values: [Madame Roux, ollie, Hugh de Vere, Ms Adeyemi, Bix and Co, Carla]}
    clerk: {type: string, description: "Staff member making the call.", also: [handler], values: [Tom, priya, Wes, Anne-Marie, young Col, Zofia]}
    lot: {type: integer, also: [lot_no]}
  requests:
  - "have [Sal](clerk) ring [Herr Brandt](bidder) for lot [90](lot)"
  - "[Mrs Iqbal](bidder) wants to bid live on [23](lot) but she's abroad with only a phone"
  - "busy one this week eh. phone line for [Gus Moray](bidder), [Fi](clerk) handling"
  - "telephone bid on [150](lot), [Lorenzo](bidder), with Ben, no with [Becca](clerk)"
  - "book a line for Saturday"
  - "[Otto](bidder) is to be called by [Mina](clerk) when [four](lot) comes up"
  - "put [jas](clerk) on the phones for lot [66](lot)"
  near_misses: ["the phone in the office is dead", "how many lines are booked"]
- name: record_hammer
  description: "Record the winning bid."
  also: [["markSold", "Lot sold to a paddle"], ["Sale.KnockDown", "Stores the final price and buyer"]]
  arguments:
    lot: {type: integer, also: [lot_no]}
    price: {type: number, required: true, also: [hammer_price]}
    paddle: {type: string, description: "Buyer's paddle code.", also: [buyer_code], values: [B12, "407", W-9, A 33, K210, "58"]}
  requests:
  - "sold, [340](price) to paddle [C17](paddle)"
  - "lot [52](lot) went for [110](price) and the sheet's still blank"
  - "knock [3](lot) down to [A8](paddle) at [seventy five](price). thank you sir, well bought"
  - "hammer 420, beg pardon [440](price), lot [88](lot)"
  - "[W22](paddle) takes it at [1900](price)"
  - "mark [101](lot) sold"
  - "lot [27](lot) buyer [615](paddle) price [30](price)"
  near_misses: ["what did 52 make", "why do they use a gavel"]
- name: withdraw_lots
  description: "Take lots out of the sale."
  also: [["pullLots", "Removes items before auction"], ["Lot.Withdraw", "Stops lots being offered"]]
  arguments:
    lots: {type: array, items: {type: integer}, required: true, also: [numbers]}
    reason: {type: string, also: [why], values: [ownership is disputed, it's a fake, family objected, damaged in transit, no export papers, woodworm]}
    charge_fee: {type: boolean, description: "Bill the withdrawal fee.", also: [bill_vendor]}
  requests:
  - "pull [61](lots) and [62](lots) because [the seller changed her mind](reason), [charge her](charge_fee=true)"
  - "we can't offer lot [9](lots), [it may be ivory](reason)"
  - "sorry to be a pain. withdraw [133](lots), [no fee](charge_fee=false)"
  - "scratch 20, no [21](lots), reason [probate not granted](reason)"
  - "[signature looks wrong](reason) so take [48](lots) out of the sale"
  - "withdrawn: [2](lots), [5](lots), [11](lots), [70](lots)"
  - "[waive the penalty](charge_fee=false) and drop a lot from Friday"
  near_misses: ["don't withdraw 61 just yet", "put 133 back in"]
- name: write_condition_report
  description: "Record the faults of a lot."
  also: [["noteCondition", "Logs damage on an item"], ["Condition.Add", "Saves an inspection"]]
  arguments:
    lot: {type: integer, required: true, also: [lot_no]}
    faults: {type: array, items: {type: string, enum: [chip, crack, stain, restoration]}, also: [defects]}
    remark: {type: string, description: "Further comment.", also: [note], values: [key is missing, displays well, later handles, runs but loses time, sold as seen, smells of smoke]}
  requests:
  - "condition on [35](lot): [hairline](faults=crack) and a [nick](faults=chip), note [lid is a replacement](remark)"
  - "lot [74](lot) has a [water mark](faults=stain) nobody's written up"
  - "light's awful in here. log [old repairs](faults=restoration) on [120](lot)"
  - "report [15](lot) as chipped, actually [cracked](faults=crack)"
  - "add [one castor loose](remark) to the report for [200](lot)"
  - "start a condition report"
  - "[stained](faults=stain), [split](faults=crack), [touched up](faults=restoration), that's lot [six](lot), comment [for spares only](remark)"
  near_misses: ["how do you get a ring mark off mahogany", "glue the handle back on"]
- name: send_condition_report
  description: "Email an existing condition report to a client."
  also: [["emailCondition", "Shares a lot's report"], ["Condition.Send", "Mails inspection details"]]
  arguments:
    lots: {type: array, items: {type: integer}, also: [lot_numbers]}
    recipient: {type: string, required: true, also: [to], values: [Mr Dunne, keiko, Ash and Elm Ltd, Rory Blythe, Prof Amin, Una]}
    photos: {type: boolean, also: [attach_images]}
  requests:
  - "send [Ida Marsh](recipient) the reports for [35](lots) and [36](lots) [with pictures](photos=true)"
  - "[Felix](recipient) is still waiting to hear what state [80](lots) is in"
  - "email condition of [4](lots) to [Mrs Cho](recipient). right, lunch"
  - "report on [19](lots) to Dan, er, [Don Avery](recipient)"
  - "[text only](photos=false) copy over to [marguerite](recipient)"
  - "can you mail out the write-up on [140](lots) today"
  - "forward [Big Lou](recipient) lot [nine](lots)'s report, [include the snaps](photos=true)"
  near_misses: ["did Felix open the email", "take more photos of 80"]
- name: book_valuation_visit
  description: "Send a valuer to a client's home."
  also: [["homeAppraisal", "Schedules an appraisal"], ["Visits.Book", "Diary entry for a house call"]]
  arguments:
    client: {type: string, description: "Owner of the goods.", required: true, also: [owner], values: [Miss Tran, the Pollards, edwin, Rev Cole, Sunita Rao, Mr Abara]}
    valuer: {type: string, description: "Specialist who goes.", also: [appraiser], values: [Giles, noor, Hattie Webb, Marc, JP, Oona]}
    date: {type: string, also: [day], values: [Monday, 4 March, tomorrow, next Friday, the 19th, Wednesday week]}
    time: {type: string, also: [start], values: [10 am, half two, noon, "16:15", nine thirty, 3pm]}
  requests:
  - "send [Rupert](valuer) to [Mrs Garvey](client) on [Thursday](date) at [11](time)"
  - "[Alun Rees](client) has a houseful of stuff and no idea what it's worth"
  - "hope the van starts. house call [tomorrow](date) for [Dot Finch](client)"
  - "valuation for [Mr Oyelaran](client) at two, no [quarter to three](time)"
  - "[Celia](client) would like [Max](valuer) round to price the clocks [next Tuesday](date)"
  - "book a home visit"
  - "[9:30](time), [June 2nd](date), appraisal, [bryn](valuer) going"
  near_misses: ["cancel the Garvey visit", "how do I become a valuer"]
- name: hold_in_storage
  description: "Keep sold lots until the buyer collects."
  also: [["storeLots", "Holds purchases"], ["Store.Hold", "Shelves goods for later pickup"]]
  arguments:
    buyer: {type: string, required: true, also: [purchaser], values: [Mr Kemp, lucia, Rook and Pawn, Ade Bello, Ms Frith, Stan]}
    duration: {type: string, also: [period], values: [a week, ten days, 48 hours, a fortnight, 3 months, two weeks]}
    bay: {type: string, description: "Storage bay code.", also: [rack], values: [D4, B-11, R2, "7C", AA3, F 9]}
  requests:
  - "hold [Ms Varga](buyer)'s lots for [three weeks](duration) in [C2](bay)"
  - "[Hamish](buyer) has no way to collect for [a month](duration)"
  - "my back's killing me. shelve what [Toby Lane](buyer) bought in bay [E7](bay)"
  - "store for [Anouk](buyer), five days, no [eight days](duration)"
  - "put these aside till someone picks up"
  - "rack [G-1](bay), [6 weeks](duration), purchaser [Mill Lane Props](buyer)"
  - "could we hang on to the wardrobe for [mr singh](buyer)"
  near_misses: ["what do we charge for storage", "bay C2 has a leak"]
- name: search_past_results
  description: "Find prices that similar items made."
  also: [["findComparables", "Looks up sold prices"], ["Archive.Search", "Earlier auction results"]]
  arguments:
    object: {type: string, description: "Kind of item.", also: [query], values: [carriage clock, teapot, rocking horse, silver salver, longcase clock, fountain pen]}
    makers: {type: array, items: {type: string}, also: [brands], values: [Doulton, Steiff, liberty, Mappin and Webb, Ercol, Lalique]}
    since_year: {type: integer, also: [from_year]}
  requests:
  - "what has a [Moorcroft](makers) [vase](object) made since [2019](since_year)"
  - "I've no clue what a [ship's bell](object) goes for"
  - "quick one before I go, comparables for [Omega](makers), [Longines](makers) or [Tissot](makers)"
  - "past prices on a [card table](object) from 2015, no [2018](since_year) onward"
  - "search old sales"
  - "ever sold a [music box](object) by [Nicole Freres](makers)?"
  - "[teddy bear](object) results, [Merrythought](makers) and [Chad Valley](makers)"
  near_misses: ["will brown furniture ever come back", "delete the 2015 archive"]
talk: ["good crowd today", "my gran had one of those", "mind the mirror", "he only comes for the biscuits", "voice is going already", "right where was I"]
