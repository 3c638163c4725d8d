tools:
- name: fill_cylinder
  description: "Queue a scuba cylinder for filling."
  also: [["requestFill", "Gas fill job"], ["Compressor.Queue", "Charges a tank"]]
  arguments:
    cylinder: {type: string, description: "Tank code.", required: true, also: [tank_id], values: [T14, AL-80, S207, "12B", K9, X-331]}
    gas: {type: string, enum: [air, nitrox, trimix], also: [mix]}
    bar: {type: integer, also: [pressure]}
  requests:
  - "fill [T22](cylinder) with [enriched](gas=nitrox) to [220](bar) bar"
  - "tank [S4](cylinder) is empty"
  - "great viz today! pump [B-17](cylinder), [ordinary stuff](gas=air)"
  - "take [A90](cylinder) to 200, no [232](bar)"
  - "[helium blend](gas=trimix) in [D2](cylinder) for tomorrow"
  - "need a top up"
  - "[three hundred](bar) bar [air](gas=air) please"
  near_misses: ["is the compressor running", "don't fill the rusty one"]
- name: record_gas_analysis
  description: "Store the measured gas content of a cylinder."
  also: [["logMix", "Analyser reading"], ["Gas.Verify", "Records oxygen and helium"]]
  arguments:
    cylinder: {type: string, also: [tank], values: [T3, N-12, S88, "7F", Q41, AL6]}
    oxygen: {type: number, description: "Percent.", required: true, also: [o2]}
    helium: {type: number, description: "Percent.", also: [he]}
  requests:
  - "[T9](cylinder) analysed at [31.8](oxygen) percent oxygen"
  - "the label on [N5](cylinder) is blank and it reads [36](oxygen) O2"
  - "new sensor's quick isn't it. log [45](helium) helium [18](oxygen) oxygen"
  - "oxygen 32, no [32.4](oxygen), on [C-2](cylinder)"
  - "enter an analysis"
  - "put down O2 [twenty one](oxygen), He [thirty five](helium), tank [W6](cylinder)"
  - "save the reading for [R70](cylinder)"
  near_misses: ["calibrate the analyser", "why does helium cost so much"]
- name: rent_gear
  description: "Hire equipment out to a diver."
  also: [["checkOutKit", "Starts a rental"], ["Hire.Out", "Lends gear"]]
  arguments:
    diver: {type: string, required: true, also: [customer], values: [Mika, Jon Ash, mrs lobo, Thandi, Dr Weiss, Paolo]}
    items: {type: array, items: {type: string, enum: [wetsuit, regulator, bcd, fins]}, also: [gear]}
    duration: {type: string, also: [period], values: [two days, a week, 4 hours, half a day, 3 days, a fortnight]}
  requests:
  - "hire [Lars](diver) [regs](items=regulator) and a [jacket](items=bcd) for [three days](duration)"
  - "[Nia](diver) turned up with no [flippers](items=fins)"
  - "airline lost his bag, poor bloke. [neoprene](items=wetsuit) out to [Sam Oduya](diver)"
  - "rental for [Chen](diver), a day, no [five days](duration)"
  - "lend out some kit"
  - "[suit](items=wetsuit), [fins](items=fins), [wing](items=bcd), [one week](duration), name's [Birgit](diver)"
  - "can [rollo](diver) borrow a [reg](items=regulator) in medium"
  near_misses: ["do we sell fins", "wetsuits always shrink over winter"]
- name: return_gear
  description: "Check hired equipment back in."
  also: [["checkInKit", "Ends a rental"], ["Hire.Back", "Receives gear"]]
  arguments:
    diver: {type: string, required: true, also: [customer], values: [Ola, ben t, Ms Reyes, Kofi, Astrid Moe, Vik]}
    damage: {type: string, also: [condition_note], values: [torn cuff, strap missing, sand in the valve, zip is stuck, chewed mouthpiece, scuffed]}
    rinsed: {type: boolean, also: [washed]}
  requests:
  - "check in [Lars](diver), [all hosed down](rinsed=true)"
  - "[Edie](diver)'s kit is back but still shows as out"
  - "he saw a turtle apparently. close [Marek](diver)'s hire, damage [split fin](damage)"
  - "return for Tim, no [Tom Gale](diver)"
  - "[hole in the knee](damage) and [still salty](rinsed=false), book it back from [ayo](diver)"
  - "process a return"
  - "[Mr Ferro](diver) handed everything in [unwashed](rinsed=false), note [gauge is fogged](damage)"
  near_misses: ["who hasn't brought kit back", "how should I dry a drysuit"]
- name: log_dive
  description: "Add a completed dive to the logbook."
  also: [["saveDive", "Logbook entry"], ["Log.Add", "Records a past dive"]]
  arguments:
    site: {type: string, also: [location], values: [Blue Hole, north wall, Cow and Calf, Pinnacle 2, Gull Rock, kelp alley]}
    depth: {type: number, description: "Metres.", also: [max_depth]}
    minutes: {type: integer, also: [bottom_time]}
    sightings: {type: array, items: {type: string}, also: [species], values: [octopus, manta, conger eel, seals, wrasse, cuttlefish]}
  requests:
  - "log [Anvil Reef](site), [24](depth) metres, [41](minutes) minutes"
  - "my [50](minutes) minutes at [Seal Cove](site) aren't in the book yet"
  - "still buzzing. record that dive, saw [barracuda](sightings) and a [moray](sightings)"
  - "enter a dive to 18, no [19.5](depth) m"
  - "[lobster](sightings), [dogfish](sightings), [pipefish](sightings) at [Hen Ledge](site), write it up"
  - "update my logbook with this morning's"
  - "we did [thirty](minutes) min at [twelve](depth) m, save it"
  near_misses: ["how many dives have I done", "erase yesterday's dive"]
- name: plan_deco
  description: "Calculate stops for a planned dive."
  also: [["decoSchedule", "Ascent plan"], ["Plan.Compute", "Runs decompression tables"]]
  arguments:
    depth: {type: number, required: true, also: [metres]}
    minutes: {type: integer, also: [bottom_time]}
    deco_mixes: {type: array, items: {type: integer}, description: "Oxygen percent of each stage.", also: [stages]}
  requests:
  - "plan [45](depth) metres for [25](minutes) with [50](deco_mixes) and [100](deco_mixes) percent"
  - "I don't know my stops for [forty](depth) metres tomorrow"
  - "ok concentrate. tables for [20](minutes) minutes at [52](depth)"
  - "deco for 36, no [39](depth) m"
  - "run me an ascent schedule"
  - "carrying [32](deco_mixes), [50](deco_mixes), [80](deco_mixes), how long's the hang from [60](depth) m"
  - "would [35](minutes) mins on the bottom at [30](depth) need stops"
  near_misses: ["who invented dive tables", "deco is so boring"]
- name: book_guided_dive
  description: "Put divers on a guided outing."
  also: [["addToTrip", "Reserves trip places"], ["Trips.Book", "Signs up for a led dive"]]
  arguments:
    divers: {type: array, items: {type: string}, required: true, also: [guests], values: [Ana, Joe Platt, mr yun, Freya, Kwame, Lise]}
    guide: {type: string, also: [leader], values: [Nando, bex, Captain Al, Suki, Ruud, Manu]}
    date: {type: string, also: [day], values: [Sunday, tomorrow, 9 July, next Friday, the 21st, tonight]}
    time: {type: string, also: [departure], values: [8 am, half one, "07:45", noon, six, 2pm]}
  requests:
  - "book [Ray](divers) and [Min](divers) with [Teo](guide) on [Saturday](date) at [9](time)"
  - "[Olga](divers) wants taking out [tomorrow](date) and has no place"
  - "honeymooners, sweet. add [Cal](divers) and [Jules](divers) to the [10:30](time)"
  - "trip for [Mr Diaz](divers) Monday, no [Tuesday](date)"
  - "[Keira](guide) is leading, put [stu](divers) on it"
  - "reserve a guided dive"
  - "[August 4th](date) [1 pm](time): [Ed](divers), [Noor](divers), [Pim](divers)"
  near_misses: ["how rough is it Saturday", "is Teo a good guide"]
- name: cancel_guided_dive
  description: "Call off an outing."
  also: [["scrubTrip", "Cancels a trip"], ["Trips.Cancel", "Removes a led dive"]]
  arguments:
    site: {type: string, also: [destination], values: [Gannet Stack, house reef, Twin Arches, Wreck 5, Bay of Bones, east drift]}
    reason: {type: string, also: [why], values: [swell is too big, guide is ill, nobody booked, jellyfish bloom, fog, engine trouble]}
    refund: {type: boolean, also: [money_back]}
  requests:
  - "cancel [Shark Point](site), [gale warning](reason), [pay them back](refund=true)"
  - "[Long Ledge](site) can't go ahead, [zero visibility](reason)"
  - "gutted about this. bin the trip, [no refunds](refund=false)"
  - "scrub the Arch, no, [Cathedral](site)"
  - "due to [red tide](reason) call off [coral garden](site)"
  - "pull Sunday's outing"
  - "[full refund](refund=true) and axe [Mermaid Steps](site)"
  near_misses: ["don't cancel, it may clear", "we got blown out all last May"]
- name: verify_certification
  description: "Look up a diver's qualification."
  also: [["checkCard", "Validates a cert"], ["Certs.Find", "Is this diver qualified"]]
  arguments:
    diver: {type: string, also: [name], values: [Ian Roe, sofia, Mr Achebe, Lu Yi, Petra, Gil Amar]}
    card: {type: string, description: "Card number.", also: [cert_no], values: [OW4471, 19-2280, AD 903, R77K, "550912", DM-64]}
  requests:
  - "check card [AW2219](card) for [Hugo Brand](diver)"
  - "[Tess](diver) says she's qualified but has no proof"
  - "one sec madam. look up cert [88-104](card)"
  - "verify RD51, sorry [RD15](card)"
  - "is [mr novak](diver) actually certified"
  - "run a qualification check"
  - "what level does [Z3007](card) hold, should be [Amy Lo](diver)"
  near_misses: ["print her a new card", "which agency is best"]
- name: sign_off_skills
  description: "Record skills a student has passed."
  also: [["passSkills", "Ticks off exercises"], ["Training.Sign", "Updates a course record"]]
  arguments:
    student: {type: string, required: true, also: [trainee], values: [Finn, Ada Cole, yuki, Mr Moss, Leila, Bram]}
    instructor: {type: string, also: [signed_by], values: [Jax, Maria P, coach Den, Ulla, Rico, Hal]}
    skills: {type: array, items: {type: string, enum: [mask_clearing, buoyancy, navigation, rescue]}, also: [exercises]}
  requests:
  - "[Gwen](instructor) passed [Arlo](student) on [hovering](skills=buoyancy) and [compass work](skills=navigation)"
  - "[Sia](student) nailed the [flooded mask](skills=mask_clearing) and her record doesn't show it"
  - "took him four goes! tick [casualty tow](skills=rescue) for [Dom](student)"
  - "sign off [Eli](student), instructor Kim, no [Karl](instructor)"
  - "mark some skills done"
  - "credit [nell](student) with [trim](skills=buoyancy), assessed by [Big Jo](instructor)"
  - "[nav](skills=navigation), [rescue](skills=rescue), both complete for [Ito](student)"
  near_misses: ["how do I clear a mask", "what's Arlo got left"]
- name: open_service_job
  description: "Take in a customer's equipment for repair."
  also: [["repairTicket", "Workshop job"], ["Bench.New", "Books a service"]]
  arguments:
    equipment: {type: string, required: true, also: [item], values: [drysuit, first stage, dive computer, torch, Apex 40, inflator hose]}
    symptom: {type: string, also: [fault], values: [free flows, leaks at the neck, won't switch on, hisses, breathes wet, button sticks]}
    rush: {type: boolean, also: [urgent]}
  requests:
  - "service ticket, [octopus reg](equipment), [bubbles constantly](symptom), [asap](rush=true)"
  - "this lady's [depth gauge](equipment) [reads ten metres on land](symptom)"
  - "older than me, this. book the [twin hose](equipment) in, [no hurry](rush=false)"
  - "repair job for a strobe, I mean a [camera housing](equipment)"
  - "[loses charge overnight](symptom) is the complaint, send the [scooter](equipment) to the bench"
  - "open a workshop job"
  - "[priority](rush=true) overhaul on a [rebreather](equipment) for Mr Hart"
  near_misses: ["is my reg ready", "servicing is a racket"]
- name: suggest_weights
  description: "Estimate how much lead a diver needs."
  also: [["leadCalc", "Ballast estimate"], ["Weights.Guess", "What to put on the belt"]]
  arguments:
    body_kg: {type: number, required: true, also: [weight]}
    suit_mm: {type: number, also: [thickness]}
    water: {type: string, enum: [salt, fresh], also: [water_type]}
  requests:
  - "how much lead for [82](body_kg) kilos in a [5](suit_mm) mil, [sea](water=salt)"
  - "I'm [seventy](body_kg) kg and can't sink in the [quarry](water=fresh)"
  - "too many pies lately. ballast for [104](body_kg) kg"
  - "weights for a 3, no [7](suit_mm) mm suit"
  - "what goes on her belt"
  - "[lake](water=fresh) dive, [6.5](suit_mm) mm, [58](body_kg) kilos, how many blocks"
  - "estimate weighting for the [ocean](water=salt)"
  near_misses: ["order more lead", "I dropped my belt on the reef"]
talk: ["my ears still haven't popped", "water was like soup", "pass the towel", "best job in the world", "who ate my flapjack", "hang on"]
