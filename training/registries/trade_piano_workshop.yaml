tools:
- name: book_tuning
  description: "Book a piano tuning visit."
  also: [["scheduleTuner", "New appointment"], ["Diary.Tune", "Sends a tuner"]]
  arguments:
    client: {type: string, required: true, also: [owner], values: [Mrs Adler, tom, Grove School, Mr Ito, Bell and Crown, Nia Obi]}
    tuner: {type: string, also: [technician], values: [Ferg, lucy, Mr Stein, Abe, Kasia, Old Ned]}
    date: {type: string, also: [day], values: [Monday, 7 May, tomorrow, next Friday, the 15th, today]}
    time: {type: string, also: [start], values: [10 am, half two, noon, "16:00", nine, 3pm]}
  requests:
  - "[Otto](tuner) to tune for [Miss Lark](client) [Tuesday](date) at [11](time)"
  - "[Mr Penn](client)'s upright has gone horribly flat"
  - "she's ninety, still plays! book [Vera](client) for [the 6th](date)"
  - "tuning for [jamal](client) at one, no [two](time)"
  - "new appointment"
  - "[Dr Yeo](client) asks for [Bea](tuner), fit it in"
  - "[Thursday](date) [9:30](time) [Town Hall](client)"
  near_misses: ["how often should it be tuned", "what's on Tuesday"]
- name: cancel_tuning
  description: "Cancel a tuning visit."
  also: [["dropVisit", "Removes an appointment"], ["Diary.Cancel", "Calls off the tuner"]]
  arguments:
    client: {type: string, required: true, also: [owner], values: [Mr Roe, ana, St Mark's, Mrs Gill, Jazz Cellar, Li Bo]}
    reason: {type: string, also: [why], values: [sold the piano, builders are in, has flu, on holiday, moving house, can't afford it]}
  requests:
  - "cancel [Mrs Tate](client), [she's in hospital](reason)"
  - "[Hugo](client) won't be home after all"
  - "frees up my morning. scrub [Elm Academy](client)"
  - "call off Mr Day, no [Mr Kay](client)"
  - "drop Friday's visit"
  - "[concert postponed](reason), so take [arts centre](client) out"
  - "unbook it, reason [heating's broken](reason)"
  near_misses: ["don't cancel Hugo", "who cancelled last week"]
- name: play_reference
  description: "Sound a reference tone."
  also: [["toneGenerator", "Gives a pitch"], ["Tuner.Tone", "Electronic fork"]]
  arguments:
    note: {type: string, also: [key], values: [A4, middle C, F sharp, Bb2, C5, E flat]}
    hertz: {type: number, also: [frequency]}
    duration: {type: string, also: [length], values: [ten seconds, a minute, 5 secs, two minutes, 30 seconds, half a minute]}
  requests:
  - "give me [A](note) at [442](hertz) for [twenty seconds](duration)"
  - "I've left my fork at home and have no [C](note)"
  - "hush a moment please. sound [G3](note)"
  - "tone at 440, no [415](hertz)"
  - "reference pitch"
  - "[three seconds](duration) of [D sharp](note)"
  - "hum [523.3](hertz) hertz at me"
  near_misses: ["what note is this", "why 440"]
- name: set_temperament
  description: "Choose the tuning scheme."
  also: [["tuningScheme", "Sets targets"], ["Tuner.Temper", "Loads a temperament"]]
  arguments:
    scheme: {type: string, enum: [equal, meantone, well], required: true, also: [system]}
    stretch: {type: boolean, description: "Widen octaves.", also: [wide_octaves]}
  requests:
  - "[standard modern](scheme=equal) tuning [with stretch](stretch=true)"
  - "the targets are wrong, she plays in [meantone](scheme=meantone)"
  - "Bach tonight, lovely. load [Werckmeister](scheme=well)"
  - "use well, no, [equal](scheme=equal)"
  - "change temperament"
  - "[pure octaves](stretch=false), [quarter comma](scheme=meantone)"
  - "[widen the octaves](stretch=true) on this scheme"
  near_misses: ["what's a wolf fifth", "equal sounds bland to me"]
- name: log_key_faults
  description: "Record faulty keys."
  also: [["noteBadKeys", "Action problems"], ["Inspect.Keys", "Lists notes needing work"]]
  arguments:
    keys: {type: array, items: {type: integer}, required: true, also: [key_numbers]}
    faults: {type: array, items: {type: string, enum: [sticking, buzzing, silent, double_strike]}, also: [symptoms]}
  requests:
  - "log [40](keys) and [42](keys), [slow to come up](faults=sticking)"
  - "key [88](keys) [makes no sound](faults=silent)"
  - "found a pencil inside, ha. mark [17](keys) [rattling](faults=buzzing)"
  - "[bobbling](faults=double_strike) on 30, no [31](keys)"
  - "note some bad keys"
  - "[5](keys), [9](keys), [12](keys) all [jam](faults=sticking) and [zing](faults=buzzing)"
  - "put [sixty](keys) down for attention"
  near_misses: ["how do I ease a key", "are these ivory"]
- name: order_string
  description: "Order a wound bass string."
  also: [["buyBassString", "Custom string"], ["Parts.String", "Has a string spun"]]
  arguments:
    length_cm: {type: number, also: [length]}
    core_mm: {type: number, also: [core]}
    overall_mm: {type: number, also: [outer]}
  requests:
  - "string, [120](length_cm) long, core [1.1](core_mm), overall [4.8](overall_mm)"
  - "a [98](length_cm) cm bass has snapped and I've no spare"
  - "made me jump! get one spun on [0.95](core_mm) wire"
  - "order length 110, no [114](length_cm)"
  - "buy a bass string"
  - "[5.2](overall_mm) mm over the copper, [1.2](core_mm) in the middle, one please"
  - "replacement at [ninety](length_cm) centimetres by Friday"
  near_misses: ["why do strings break", "has the string arrived"]
- name: order_parts
  description: "Order action and case parts."
  also: [["buySpares", "Supply order"], ["Parts.Order", "Restocks the bench"]]
  arguments:
    parts: {type: array, items: {type: string}, required: true, also: [items], values: [hammers, damper felt, castors, bridle tapes, centre pins, key tops]}
    supplier: {type: string, also: [vendor], values: [Feltco, Haig and Son, klavierteil, Mott's, Action Parts, Renn]}
    for_client: {type: string, also: [job], values: [Mrs Orr, dev, Kings Chapel, Mr Sousa, Ida, Opera North End]}
  requests:
  - "[shanks](parts) and [flanges](parts) from [Dyson](supplier) for [Mr Hale](for_client)"
  - "I'm down to my last few [tuning pins](parts)"
  - "moths again, ugh. order [backrail cloth](parts)"
  - "[jack springs](parts) off Webb, no [Lowe](supplier)"
  - "do a parts order"
  - "[Ms Quinn](for_client) needs a [pedal rod](parts), try [piano bits](supplier)"
  - "get [glue](parts), [punchings](parts), [mutes](parts)"
  near_misses: ["felt's doubled in price", "send those hammers back"]
- name: date_piano
  description: "Find a piano's age from its serial."
  also: [["serialLookup", "Year built"], ["Atlas.Date", "When it was made"]]
  arguments:
    maker: {type: string, required: true, also: [brand], values: [Yamaha, bechstein, Mason and Hamlin, Knight, Petrof, Kawai]}
    serial: {type: string, also: [number], values: ["48211", J220417, A-9031, "107 554", K7718, "3302"]}
  requests:
  - "how old is [Bluthner](maker) [88120](serial)"
  - "the owner has no idea when her [Chappell](maker) was built"
  - "dusty in here. date serial [H41177](serial)"
  - "[Welmar](maker) 6120, no [6210](serial), what year"
  - "look up its age"
  - "[29004](serial) on a [broadwood](maker), prewar?"
  - "vintage of this [Collard and Collard](maker) grand"
  near_misses: ["where's the serial usually", "what's it worth"]
- name: book_move
  description: "Arrange to transport a piano."
  also: [["pianoHaul", "Books carriers"], ["Moves.New", "Shifts an instrument"]]
  arguments:
    pickup: {type: string, also: [from], values: [2 Lime Road, workshop, Corn Hall, Flat 9, Dean House, st pauls]}
    dropoff: {type: string, required: true, also: [to], values: [showroom, 71 West St, Guildhall, Ivy Cottage, Room 4, leeds]}
    shape: {type: string, enum: [upright, grand], also: [type]}
    steps: {type: integer, also: [stairs]}
  requests:
  - "move a [baby grand](shape=grand) from [Oak Villa](pickup) to [Pump Room](dropoff)"
  - "the [upright](shape=upright) is due at [Hill School](dropoff) and has no transport"
  - "rather them than me. carriers to [5 Bank Row](dropoff), [22](steps) steps"
  - "collect at [Mill House](pickup), six, no [nine](steps) stairs"
  - "book the piano movers"
  - "into [Royal Hall](dropoff) out of [depot 2](pickup), [nine footer](shape=grand)"
  - "shift a [spinet](shape=upright) on Monday"
  near_misses: ["how heavy is a grand", "they scratched the lid"]
- name: log_climate
  description: "Record room conditions at a piano."
  also: [["noteHumidity", "Hygrometer reading"], ["Inspect.Room", "Saves the climate"]]
  arguments:
    humidity: {type: number, also: [rh]}
    celsius: {type: number, also: [temperature]}
    advice: {type: string, also: [recommendation], values: [move off the radiator, fit a humidifier, close the blinds, keep the lid shut, air the room, no change needed]}
  requests:
  - "log [38](humidity) percent and [23](celsius) degrees"
  - "it's [70](humidity)% in here and that's not on the card"
  - "like a sauna, honestly. record [27](celsius) C, advise [turn the heating down](advice)"
  - "humidity 45, no [54](humidity)"
  - "save the room readings"
  - "recommend [get a dehumidifier](advice), RH [eighty](humidity)"
  - "temp [12](celsius), damp [66](humidity), note it"
  near_misses: ["what humidity is ideal", "turn the thermostat down"]
- name: rent_piano
  description: "Hire out a piano."
  also: [["startHire", "Rental agreement"], ["Hire.New", "Lends an instrument"]]
  arguments:
    client: {type: string, required: true, also: [hirer], values: [Mrs Noor, felix, Folk Fest, Mr Abara, Song and Dance Co, Uma]}
    model: {type: string, also: [instrument], values: [U1, Model B, kemble, K300, Schimmel, Danemann]}
    duration: {type: string, also: [term], values: [six months, a week, two days, a year, 3 nights, a fortnight]}
    insured: {type: boolean, also: [cover]}
  requests:
  - "hire the [C3](model) to [Ms Varga](client) for [a month](duration), [with cover](insured=true)"
  - "[Leo](client) has nothing to practise on for [ten weeks](duration)"
  - "big wedding apparently. rent [Mr Shah](client) the [Fazioli](model)"
  - "loan to [greta](client), three, no [four days](duration)"
  - "start a rental"
  - "[skip the insurance](insured=false), [Zender](model) out to [Park Players](client)"
  - "[two years](duration) on the [Bentley](model) upright"
  near_misses: ["when's the C3 due back", "is renting worth it"]
- name: send_invoice
  description: "Bill a client."
  also: [["raiseBill", "Requests payment"], ["Billing.Send", "Charges for work done"]]
  arguments:
    client: {type: string, required: true, also: [payer], values: [Mr Coe, ines, Abbey Choir, Mrs Wu, Pat Doyle, Club 44]}
    work: {type: string, also: [line_item], values: [pitch raise, regulation, voicing, two new strings, pedal repair, full restring]}
    amount: {type: number, also: [total]}
  requests:
  - "bill [Mrs Frost](client) [85](amount) for [tuning](work)"
  - "[Ravi](client) was never charged for the [hammer refacing](work)"
  - "that's me done. invoice [Bay Hotel](client)"
  - "[mr long](client) owes 120, no [130](amount), send it"
  - "raise an invoice"
  - "[key rebushing](work), [two hundred](amount) pounds, to [Edith](client)"
  - "charge [60](amount) quid for the [callout](work)"
  near_misses: ["has Ravi paid", "I undercharge really"]
talk: ["lovely tone that", "I only play chopsticks", "the cat's on the lid", "ears need a rest", "milk no sugar", "there we are"]
