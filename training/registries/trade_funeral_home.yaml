tools:
- name: open_case
  description: "Start a file for a person who has died."
  also: [["firstCall", "Registers a new arrangement"], ["Case.New", "Creates a funeral record"]]
  arguments:
    deceased: {type: string, required: true, also: [decedent], values: [Edna Holt, Mr Baptiste, wilf carr, Sister Agnes, Ho Lam, Ivor Pugh]}
    next_of_kin: {type: string, also: [family_contact], values: [Carol, Mrs Holt, james, Dr Rao, Nkechi, Pat Lowe]}
    age: {type: integer, also: [years]}
  requests:
  - "new file for [Albert Finn](deceased), [91](age), daughter is [Ruth](next_of_kin)"
  - "[Mrs Amato](deceased) died last night and we've nothing on record"
  - "sad one, I knew him. open a case for [Len Tate](deceased)"
  - "register [Vera Koss](deceased), aged 84, no [86](age)"
  - "[Imran](next_of_kin) rang about his late father [Asif Butt](deceased), start the paperwork"
  - "take a first call"
  - "set up an arrangement, kin [joy mbeki](next_of_kin)"
  near_misses: ["close the Finn file", "how do I get a death certificate"]
- name: dispatch_collection
  description: "Send staff to bring the deceased into care."
  also: [["sendRemovalTeam", "Arranges a transfer"], ["Transfer.Go", "Dispatches the private ambulance"]]
  arguments:
    place: {type: string, required: true, also: [pickup], values: [Elm Lodge, county mortuary, 4 Mill Row, St Anne's, Ward 9, Rose Court]}
    staff: {type: array, items: {type: string}, also: [crew], values: [Des, mick, Alan B, Shirin, Old Tom, Kaz]}
    stairs: {type: boolean, also: [upstairs]}
  requests:
  - "send [Rob](staff) and [Neil](staff) to [Larch House](place), [third floor](stairs=true)"
  - "[Bay View Hospice](place) has a gentleman waiting for us"
  - "sorry to spoil your tea. removal from [18 Kiln Lane](place), [ground level](stairs=false)"
  - "collection at [Fairholme](place) with Gary, no [Glen](staff)"
  - "get the van out"
  - "[lee](staff), [Bev](staff) to [City General](place) for a transfer"
  - "[no steps](stairs=false), bring her in from [Abbey Flats](place)"
  near_misses: ["is the van back", "the van needs washing"]
- name: book_service
  description: "Schedule the funeral ceremony."
  also: [["scheduleFuneral", "Sets the ceremony"], ["Diary.Service", "Reserves a funeral slot"]]
  arguments:
    deceased: {type: string, required: true, also: [for_person], values: [Mr Oakes, Hilda Bray, tom rudd, Mrs Sandhu, Eric, Ona Petrus]}
    officiant: {type: string, also: [celebrant], values: [Father Byrne, Rabbi Lew, jill, Imam Saleh, Rev Ash, Mo Grant]}
    date: {type: string, also: [day], values: [Friday, 3 April, next Tuesday, the 16th, tomorrow, Monday week]}
    kind: {type: string, enum: [burial, cremation, memorial], also: [type]}
  requests:
  - "book an [interment](kind=burial) for [Cyril Dunn](deceased) on [the 9th](date) with [Canon Webb](officiant)"
  - "[Mrs Levy](deceased)'s funeral isn't in the diary and they want [Thursday](date)"
  - "lovely family. [crem](kind=cremation) slot for [Stan Wojcik](deceased) please"
  - "service for [Ida](deceased) on May 5, no [May 6](date)"
  - "[Pastor Eze](officiant) will take [Grace Obi](deceased)'s [celebration of life](kind=memorial), put it in"
  - "schedule a funeral"
  - "[next Wednesday](date), [graveside](kind=burial), about eleven"
  near_misses: ["when is the Dunn funeral", "is burial dearer than cremation"]
- name: book_viewing
  description: "Reserve the chapel of rest for a visitor."
  also: [["chapelVisit", "Private visit"], ["Diary.Viewing", "Time to pay respects"]]
  arguments:
    visitor: {type: string, also: [guest], values: [Maureen, Mr Idowu, sal, Aunt Bee, Piotr, Kay Dodd]}
    deceased: {type: string, also: [decedent], values: [Mr Shaw, Elsie, Ron Tibbs, mrs park, Abdul Aziz, Nan Grey]}
    time: {type: string, also: [start], values: [3 pm, half ten, noon, "17:00", four, 9:15 am]}
    duration: {type: string, also: [length], values: [an hour, 20 minutes, half an hour, two hours, 45 mins, ten minutes]}
  requests:
  - "[Denise](visitor) to see [Harold Peck](deceased) at [2](time) for [thirty minutes](duration)"
  - "[Mr Ruiz](visitor) hasn't had a chance to say goodbye to [Carmen](deceased)"
  - "he's driven from Wales, you know. chapel for [Huw](visitor) at [five](time)"
  - "viewing at three, no [half past four](time)"
  - "[Mrs Tull](deceased) will be visited by [gemma](visitor), hold the room"
  - "arrange a viewing on Friday"
  - "block out the chapel of rest [90 minutes](duration) from [11 am](time)"
  near_misses: ["is anyone in the chapel", "cancel Denise's visit"]
- name: order_coffin
  description: "Order a coffin to size."
  also: [["buyCasket", "Casket purchase"], ["Supply.Coffin", "Orders from the maker"]]
  arguments:
    material: {type: string, enum: [oak, pine, wicker, cardboard], also: [finish]}
    length_in: {type: integer, also: [length]}
    width_in: {type: integer, also: [shoulders]}
  requests:
  - "order an [oak](material=oak), [72](length_in) by [20](width_in)"
  - "we've no [willow](material=wicker) one in a [68](length_in) inch length"
  - "tall chap, played rugby. casket [78](length_in) long and [26](width_in) across"
  - "get a pine, no a [cardboard](material=cardboard) coffin"
  - "[22](width_in) inches at the shoulder, [seventy](length_in) head to foot, [softwood](material=pine)"
  - "coffin needed for Tuesday"
  - "they've chosen the [woven basket](material=wicker) style, buy one in"
  near_misses: ["do wicker ones creak", "send the damaged lid back"]
- name: engrave_plate
  description: "Engrave a nameplate."
  also: [["makePlaque", "Cuts an inscription"], ["Engraver.Run", "Letters a plate"]]
  arguments:
    name: {type: string, required: true, also: [heading], values: [John A Reed, Mabel, Li Na Zhou, Capt R Moss, dot price, Sean Og]}
    epitaph: {type: string, description: "Line beneath the name.", also: [inscription], values: [At rest, gone fishing, Loved by all, Mum and Nan, until we meet, Wife of George]}
  requests:
  - "engrave [Peter Lisle](name) with [Forever young](epitaph) underneath"
  - "there's no plate yet for [Olive Marsh](name)"
  - "they took ages choosing. plaque reading [Home at last](epitaph) for [Ken Abe](name)"
  - "nameplate for Ann Cole, no, [Anne Coles](name)"
  - "run the engraver"
  - "[Friend of Bill](epitaph) goes below, [Ted Noon](name) on top"
  - "cut a brass one, motto [she did it her way](epitaph)"
  near_misses: ["polish the plate", "suggest a nice epitaph"]
- name: set_service_music
  description: "Choose music for a part of a funeral."
  also: [["addHymns", "Ceremony playlist"], ["Order.Music", "Lists pieces to be played"]]
  arguments:
    pieces: {type: array, items: {type: string}, required: true, also: [tracks], values: [Abide With Me, nimrod, Danny Boy, Ave Maria, Moon River, Psalm 23]}
    moment: {type: string, enum: [entry, reflection, exit], also: [slot]}
    live: {type: boolean, description: "Played by the organist.", also: [organist]}
  requests:
  - "[Jerusalem](pieces) [as they walk in](moment=entry), [on the organ](live=true)"
  - "the widow wants [Blue Moon](pieces) [at the end](moment=exit) and it's not listed"
  - "this'll set me off. add [Pie Jesu](pieces) and [The Swan](pieces) for the [quiet bit](moment=reflection)"
  - "put [Crimond](pieces) for entry, no for [leaving](moment=exit)"
  - "sort out some hymns"
  - "[recorded](live=false): [sailing](pieces), [Wild Rover](pieces)"
  - "can the service include [Morning Has Broken](pieces)"
  near_misses: ["who wrote Nimrod", "turn the foyer speaker down"]
- name: assign_bearers
  description: "Name who carries the coffin."
  also: [["setPallbearers", "Carrying party"], ["Rota.Bearers", "Staffs the carry"]]
  arguments:
    deceased: {type: string, also: [funeral_of], values: [Mr Vine, Peggy Orr, mrs adler, Sid, Col Hume, Rita Bose]}
    bearers: {type: array, items: {type: string}, required: true, also: [carriers], values: [Jim, tariq, Big Al, Owen Fry, Sue, Marlon]}
  requests:
  - "[Dai](bearers), [Fred](bearers), [Kip](bearers) and [Jon](bearers) to carry [Mr Lamb](deceased)"
  - "[Nora Beale](deceased) has nobody to carry her"
  - "his knee's mended, thank goodness. [Walt](bearers) on bearing"
  - "pallbearers [Ash](bearers) and Rick, no [Nick](bearers)"
  - "for [Joe Amis](deceased) I want [luca](bearers) shouldering"
  - "fill in the carrying party"
  - "grandsons [Theo](bearers) and [Max](bearers) will take the front handles, put them down"
  near_misses: ["how heavy is an oak coffin", "who's carrying tomorrow"]
- name: book_cars
  description: "Reserve vehicles for the procession."
  also: [["arrangeCortege", "Funeral transport"], ["Fleet.Book", "Hearse and following cars"]]
  arguments:
    vehicles: {type: array, items: {type: string, enum: [hearse, limousine, horse_carriage]}, also: [fleet]}
    start: {type: string, description: "Where it leaves from.", also: [origin], values: [9 Park Rise, Holly Cottage, Dock Street, legion hall, Flat 2, Ash Grove]}
    via: {type: string, description: "Place to pass on the way.", also: [drive_past], values: [cricket ground, Dog and Duck, old mill, Pier 3, allotments, Town Hall]}
    passengers: {type: integer, also: [mourners]}
  requests:
  - "[hearse](vehicles=hearse) and [limo](vehicles=limousine) from [6 Vale Road](start) past the [bowls club](via)"
  - "[seven](passengers) mourners have no way to follow from [Quay House](start)"
  - "should be quite a sight. book the [plumed horses](vehicles=horse_carriage)"
  - "[stretch car](vehicles=limousine) for five, no [six](passengers)"
  - "cortege by way of the [Red Lion](via), leaving [Birch Close](start)"
  - "sort transport for Friday"
  - "[4](passengers) riding, [carriage](vehicles=horse_carriage) plus [following car](vehicles=limousine)"
  near_misses: ["the hearse is due its MOT", "can you overtake a procession"]
- name: publish_notice
  description: "Place a death notice in newspapers."
  also: [["placeObituary", "Press announcement"], ["Notices.Send", "Announces a death"]]
  arguments:
    deceased: {type: string, required: true, also: [subject], values: [Alf Dent, Mrs Quinn, rosa lim, Dr Haas, Winnie, Ben Okri-Shaw]}
    papers: {type: array, items: {type: string}, also: [outlets], values: [Gazette, Evening Post, herald, Argus, Mail and Star, Chronicle]}
    wording: {type: string, also: [text], values: [peacefully at home, family flowers only, all welcome, wear bright colours, sadly missed, no black ties]}
  requests:
  - "notice for [Tom Eyre](deceased) in the [Echo](papers) and [Courier](papers)"
  - "nothing's been in the paper about [Miss Gault](deceased)"
  - "she taught half the town. obit for [May Soames](deceased) saying [after a short illness](wording)"
  - "announce [Bert](deceased) in the Times, no the [Journal](papers)"
  - "place an obituary"
  - "[reunited with Frank](wording), print that for [Lil Baker](deceased)"
  - "[advertiser](papers) please, words [private service](wording)"
  near_misses: ["read me today's obituaries", "keep it out of the papers"]
- name: record_donation
  description: "Record a gift made in memory."
  also: [["logGift", "In memoriam money"], ["Donations.Add", "Adds to the collection"]]
  arguments:
    donor: {type: string, also: [giver], values: [Mrs Peel, uncle ron, Dyer and Son, Anil, Ms Roth, Class of 68]}
    charity: {type: string, also: [cause], values: [Heart Trust, lifeboats, Cats in Need, air ambulance, Hope 4 Kids, hospice fund]}
    amount: {type: number, required: true, also: [sum]}
  requests:
  - "[fifty](amount) pounds from [Mr Gill](donor) to [Sight Aid](charity)"
  - "there's a [20](amount) pound cheque from [Enid](donor) not entered"
  - "people are kind. log [312.40](amount) for [Donkey Rescue](charity)"
  - "[Hobbs Garage](donor) gave 100, no [150](amount)"
  - "enter a donation"
  - "[Meals at Home](charity) gets [ten](amount) quid courtesy of [val](donor)"
  - "add a gift from [Sir Ian Roke](donor)"
  near_misses: ["what's the total so far", "do charities prefer cheques"]
- name: release_ashes
  description: "Record ashes being handed over."
  also: [["handOverUrn", "Signs out remains"], ["Ashes.Release", "Urn collection"]]
  arguments:
    urn: {type: string, description: "Cremation reference.", required: true, also: [reference], values: [C4410, U-72, 26/118, K09, CR 553, "8841"]}
    collector: {type: string, also: [given_to], values: [Mrs Dale, robin, Ama Boateng, Mr Fox, Jean, Luc Petit]}
    id_seen: {type: boolean, also: [id_checked]}
  requests:
  - "release [C2291](urn) to [Paula Wren](collector), [passport shown](id_seen=true)"
  - "[Mr Innes](collector) left with urn [U-8](urn) and it's still on our list"
  - "take care now, bye. sign out ashes [K340](urn)"
  - "hand over B16, no [B61](urn)"
  - "[no ID on her](id_seen=false) but [dawn](collector) is taking them, record it"
  - "log an urn going out"
  - "[Sofia](collector) collected [27/004](urn), [I checked her licence](id_seen=true)"
  near_misses: ["can you scatter ashes at sea", "are the ashes back yet"]
talk: ["it went off well I thought", "rain held off at least", "my shoes need a polish", "quiet week", "he was a character", "thank you dear"]
