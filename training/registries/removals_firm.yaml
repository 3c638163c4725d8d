tools:
- name: BookMove
  description: Reserve a van and crew.
  also: [[schedule_removal, "House move"], [hireMovers, "Transport belongings"]]
  arguments:
    Pickup: {type: string, also: [from], values: [Bristol, 3 Kiln Lane]}
    Dropoff: {type: string, also: [to], values: [Dundee, 77 Ridge Way]}
    Date: {type: string, values: [Saturday, July 2nd]}
    Bedrooms: {type: integer}
    Movers: {type: integer}
    Packing: {type: boolean}
  requests: ["move us from [Derby](Pickup) to [York](Dropoff) on [the 14th](Date)", "[three](Bedrooms) bed house, [two](Movers) men, [you do the packing](Packing=true)", "we're going to [8 Fir Close](Dropoff), currently at [21 Bath Road](Pickup), book us in", "we get the keys [Friday](Date) and have no van", "family of five, [4](Bedrooms) bedrooms, [we'll box it ourselves](Packing=false)", "removal to Hull, no, [Goole](Dropoff)"]
  near_misses: ["we might move next year", "you moved my sister to York"]
- name: OrderBoxes
  description: Packing materials.
  also: [[send_supplies, "Cartons and tape"], [packingKit, "Boxes delivered"]]
  arguments:
    Small: {type: integer}
    Large: {type: integer}
    TapeRolls: {type: integer}
    BubbleWrapMetres: {type: integer}
  requests: ["[twenty](Small) small, [ten](Large) large, [three](TapeRolls) rolls of tape", "we've run out of boxes", "[50](BubbleWrapMetres) metres of bubble wrap and [6](Large) big ones", "I've 400 books so [fifteen](Small) of the little cartons", "tape, two, no [four](TapeRolls) rolls", "send large [8](Large), small [12](Small)"]
  near_misses: ["will you take the empty boxes away", "we've got loads of tape"]
- name: FlagSpecialItem
  description: Warn the crew of something awkward.
  also: [[add_heavy_item, "Fragile or bulky piece"], [declareItem, "Needs special handling"]]
  arguments:
    Item: {type: string, values: [pool table, harp]}
    WeightKg: {type: integer}
    Floor: {type: integer}
    Dismantle: {type: boolean}
  requests: ["there's a [piano](Item) on the [second](Floor) floor", "add a [safe](Item), about [180](WeightKg) kilos", "the [wardrobe](Item) won't go through the door [unless it comes apart](Dismantle=true)", "warn them about the [grandfather clock](Item), 200 years old, [keep it in one piece](Dismantle=false)", "[marble table](Item), floor three, no [four](Floor), [ninety](WeightKg) kg", "I've one really heavy thing to mention"]
  near_misses: ["we sold the piano", "how much does a piano weigh"]
- name: RentStorage
  also: [[reserve_unit, "Self storage"], [storeGoods, "Keep belongings for a while"]]
  arguments:
    SquareFeet: {type: integer}
    Weeks: {type: integer}
    Start: {type: string, values: [Monday, March 1st]}
    Heated: {type: boolean}
  requests: ["[seventy five](SquareFeet) square feet for [six weeks](Weeks)", "sale's fallen through and we've nowhere to put our stuff", "a [heated](Heated=true) unit from [tomorrow](Start)", "store it [12 weeks](Weeks) starting [the 9th](Start), [cold is fine](Heated=false)", "a fifty, no a [hundred](SquareFeet) square foot room", "builders say two months, so storage for [ten weeks](Weeks)"]
  near_misses: ["what's my unit's door code", "it's been in storage since 2015"]
- name: WhereIsVan
  description: Crew's arrival time.
  also: [[track_crew, "Locate the lorry"], [vanETA, "When the movers get here"]]
  arguments:
    JobRef: {type: string, values: [M-410, "2271"]}
  requests: ["where's the van", "they said eight and it's gone nine, job [M 332](JobRef)", "ETA on [5108](JobRef)", "have the lads set off yet", "track M 17, no [M 70](JobRef)", "how far away is our furniture"]
  near_misses: ["how big is the van", "the van's here, thanks"]
- name: ClaimDamage
  description: Insurance claim.
  also: [[report_breakage, "Something broke in transit"], [fileClaim, "Compensation"]]
  arguments:
    Items: {type: array, items: {type: string}, values: [vase, headboard, monitor]}
    Value: {type: number}
    JobRef: {type: string, values: [M 58, "6604"]}
    Remedy: {type: string, enum: [repair, replace, money]}
  requests: ["your men smashed my [mirror](Items)", "claim [300](Value) for the [TV](Items) and the [lamp](Items), job [M 219](JobRef)", "the [dresser](Items)'s scratched, I want it [put right](Remedy=repair)", "it was 900 new, I'm claiming [four hundred](Value), [cash](Remedy=money)", "the desk's fine, it's the [chair](Items) that broke, [get me a new one](Remedy=replace)", "I need to make a claim"]
  near_misses: ["nothing was broken at all", "what if something gets damaged"]
- name: SuspendParking
  description: Cone off the kerb.
  also: [[bay_suspension, "Reserve street space for the lorry"], [kerbPermit, "Loading permit"]]
  arguments:
    Street: {type: string, values: [Alma Road, Quay Parade]}
    Spaces: {type: integer}
    From: {type: string, values: [7 am, nine]}
    Until: {type: string, values: [3 pm, six]}
  requests: ["cone off [three](Spaces) spaces on [Park Terrace](Street) from [eight](From) to [two](Until)", "the lorry will never find anywhere to stop on [Mount Street](Street)", "hold the kerb till [5 pm](Until), beginning [noon](From)", "we're number 40, suspend [2](Spaces) bays outside", "loading permit for Vine Road, no [Vine Street](Street)", "reserve parking for the truck"]
  near_misses: ["I got a parking ticket there once", "no need for cones, we've a drive"]
talk: ["to me, to you", "how did we get so much stuff", "which box is the kettle in", "twenty two years in this house", "lift with your knees", "I'll miss the garden"]
