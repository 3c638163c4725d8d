tools:
- name: log_launch
  description: "Record a glider taking off."
  also: [["takeoff", "Starts a flight record"], ["Log.Launch", "Marks airborne"]]
  arguments:
    glider: {type: string, required: true, also: [tail_code], values: [K21, EZB, G-CKLM, "737", R4, JXT]}
    pilot: {type: string, also: [p1], values: [Anya, Tom Reed, mr oba, Lise, Hamid, Dot]}
    method: {type: string, enum: [winch, aerotow, self_launch], also: [launch_type]}
    time: {type: string, also: [at], values: ["10:42", noon, half two, 3 pm, ten past one, "09:15"]}
  requests:
  - "[FUY](glider) off on the [wire](method=winch), [Greg](pilot) flying"
  - "[Mina](pilot) went up at [11:05](time) and it's not on the sheet"
  - "look at that sky! log [K8](glider) away [behind the tug](method=aerotow)"
  - "launch for [DKC](glider) at two, no [five past two](time)"
  - "airborne now"
  - "[own engine](method=self_launch), [paolo](pilot), [Z12](glider), rolling"
  - "put [HPW](glider) down as departed"
  near_misses: ["how does a winch work", "who launched first"]
- name: log_landing
  description: "Record a glider landing at the airfield."
  also: [["touchdown", "Closes a flight record"], ["Log.Land", "Marks down"]]
  arguments:
    glider: {type: string, required: true, also: [tail_code], values: [K13, FEB, G-DDKW, "410", S9, LRA]}
    time: {type: string, also: [at], values: ["14:20", four, half five, 1 pm, ten to six, "16:03"]}
    remark: {type: string, also: [note], values: [cable break, first solo, heavy landing, ground loop, rain on the wings, check flight]}
  requests:
  - "[EZB](glider) down at [3:12](time), note [practice failure](remark)"
  - "[K6](glider) is back but still shows as flying"
  - "greased it, the show off. land [JKA](glider)"
  - "[R7](glider) touched down 12:10, no [12:20](time)"
  - "close that flight"
  - "remark [bounced twice](remark), [CFX](glider) on the ground"
  - "book [552](glider) in as of [noon](time)"
  near_misses: ["who's still up", "my landings are awful"]
- name: send_retrieve
  description: "Send a trailer crew to a pilot who landed out."
  also: [["fieldRetrieve", "Outlanding pickup"], ["Crew.Fetch", "Collects a stranded glider"]]
  arguments:
    pilot: {type: string, required: true, also: [stranded], values: [Bill, oona, Dr Katz, Raj Nair, Effie, Lars]}
    crew: {type: array, items: {type: string}, also: [helpers], values: [Jo, mick, Sue B, Teo, Old Ken, Wren]}
    place: {type: string, also: [near], values: [Didcot, upper slade, Stow on the Wold, Junction 9, Marsh End, Ely]}
  requests:
  - "send [Al](crew) and [Bex](crew) for [Nigel](pilot) near [Thame](place)"
  - "[Suki](pilot) is sitting in a field outside [Long Melford](place)"
  - "he's buying dinner then. retrieve for [Piers](pilot)"
  - "fetch [ed](pilot) from Ware, no [Wareham](place)"
  - "hitch up a trailer, someone's landed out"
  - "[Carla](pilot) gets picked up by [Dunc](crew)"
  - "[Hal](crew), [Ivy](crew), [Mo](crew) off to [tring](place) to derig"
  near_misses: ["how do you pick a field", "trailer lights are dodgy"]
- name: join_flying_list
  description: "Put someone in today's queue to fly."
  also: [["queuePilot", "Adds to the list"], ["List.Add", "Waits for a turn"]]
  arguments:
    student: {type: string, required: true, also: [member], values: [Zak, Amy Low, mr ferris, Noor, Bram, Cleo]}
    instructor: {type: string, also: [coach], values: [Viv, colin, Capt Roe, Hilde, Sam T, Ash]}
    exercises: {type: array, items: {type: string, enum: [stalls, spins, circuits, thermalling]}, also: [lessons]}
  requests:
  - "list [Theo](student) with [Marge](instructor) for [spinning](exercises=spins) and [stalling](exercises=stalls)"
  - "[Ida](student) has been here since eight and isn't in the queue"
  - "keen as mustard, him. add [ravi](student), [pattern work](exercises=circuits)"
  - "queue [Lou](student) with Don, no [Dawn](instructor)"
  - "one more to fly"
  - "[Pete](instructor) will show [Yan](student) [soaring](exercises=thermalling), pencil it"
  - "[circuits](exercises=circuits) and [stalls](exercises=stalls) for [Miss Oke](student)"
  near_misses: ["who's next", "spins make me queasy"]
- name: reserve_glider
  description: "Reserve a club glider for a day."
  also: [["bookAircraft", "Holds a glider"], ["Fleet.Reserve", "Advance booking"]]
  arguments:
    model: {type: string, required: true, also: [aircraft], values: [Discus, astir, LS4, Duo, Ka 6, Junior]}
    date: {type: string, also: [day], values: [Saturday, 5 June, tomorrow, next Sunday, the 18th, Friday]}
    duration: {type: string, also: [length], values: [two hours, half a day, 90 minutes, five hours, an hour, 3 hrs]}
  requests:
  - "book the [Libelle](model) [Sunday](date) for [four hours](duration)"
  - "I've nothing to fly [tomorrow](date)"
  - "forecast's epic. bag me the [ASW 19](model)"
  - "hold the [Pegase](model) on the 2nd, no [the 3rd](date)"
  - "reserve a single seater"
  - "[six hours](duration) in the [cirrus](model) if it's free"
  - "dibs on the [Puchacz](model) [next Wednesday](date)"
  near_misses: ["is the Discus nice to fly", "release my booking"]
- name: declare_task
  description: "Declare a cross country route."
  also: [["fileTask", "Badge declaration"], ["Task.Declare", "Registers turnpoints"]]
  arguments:
    turnpoints: {type: array, items: {type: string}, required: true, also: [waypoints], values: [Bicester, DID, grafham, Newbury South, Ely, Ross on Wye]}
    km: {type: number, also: [distance]}
    badge: {type: string, enum: [silver, gold, diamond], also: [claim]}
  requests:
  - "declare [Olney](turnpoints), [Calvert](turnpoints), [304](km) km for [gold](badge=gold)"
  - "my [silver](badge=silver) won't count with nothing filed"
  - "today's the day, I feel it. task via [Hereford](turnpoints)"
  - "file [Towcester](turnpoints) and back, 100, no [112](km) k"
  - "make a declaration"
  - "[five hundred](km) kilometre [diamond](badge=diamond) attempt, register it"
  - "I'm going round [LAS](turnpoints), [Devizes](turnpoints), [burford](turnpoints)"
  near_misses: ["what do I need for silver", "upload my trace"]
- name: final_glide
  description: "Calculate the height needed to get home."
  also: [["glideCalc", "Can I reach"], ["Nav.Glide", "Required altitude"]]
  arguments:
    km: {type: number, required: true, also: [distance]}
    headwind: {type: number, description: "Knots.", also: [wind]}
    margin: {type: integer, description: "Spare feet on arrival.", also: [reserve]}
  requests:
  - "height for [25](km) km into [10](headwind) knots arriving with [800](margin) feet"
  - "I'm [eighteen](km) k out and not sure I'll make it"
  - "it's gone all blue. final glide, [30](km) km"
  - "glide [12](km) km, wind 5, no [15](headwind)"
  - "how high must I be to get back"
  - "[1000](margin) ft spare, [40](km) to run, what do I need"
  - "redo the sum with [twenty](headwind) knots on the nose"
  near_misses: ["what's the world distance record", "I scraped in yesterday"]
- name: check_loading
  description: "Check cockpit weights against limits."
  also: [["weightAndBalance", "Ballast needed"], ["Fleet.Loading", "Is the load legal"]]
  arguments:
    front_kg: {type: number, required: true, also: [front_seat]}
    rear_kg: {type: number, also: [back_seat]}
    parachutes: {type: boolean, also: [chutes]}
  requests:
  - "[55](front_kg) in front, [90](rear_kg) behind, [with chutes](parachutes=true), ok?"
  - "she's only [48](front_kg) kilos and may be too light for the front"
  - "no offence Bob. check [108](rear_kg) kg in the back"
  - "balance for front 70, no [76](front_kg)"
  - "do we need ballast"
  - "[no parachutes](parachutes=false), rear [eighty](rear_kg), nose seat [sixty](front_kg)"
  - "are we within the placard at [102](front_kg) up front"
  near_misses: ["where are the lead weights", "repack the parachute"]
- name: report_defect
  description: "Report a fault on a glider."
  also: [["snagAircraft", "Tech log entry"], ["Fleet.Defect", "Tells the inspector"]]
  arguments:
    glider: {type: string, required: true, also: [tail_code], values: [K21, FUY, G-CJRX, "88", M3, HCN]}
    fault: {type: string, also: [problem], values: [flat tyre, canopy cracked, vario is dead, brake is weak, torn fabric, stiff release]}
    grounded: {type: boolean, also: [unserviceable]}
  requests:
  - "snag [EZB](glider), [rudder cable frayed](fault), [nobody flies it](grounded=true)"
  - "[K7](glider)'s [airspeed reads low](fault)"
  - "wasn't me, honest. report [scuffed wingtip](fault), [still flyable](grounded=false)"
  - "defect on DKC, no [DKE](glider)"
  - "write up a fault"
  - "[take it offline](grounded=true): [R2](glider), [play in the tailplane](fault)"
  - "tell the inspector [radio crackles](fault) in [615](glider)"
  near_misses: ["is the K21 serviceable", "who mends canopies"]
- name: clear_defect
  description: "Sign a glider fault off as mended."
  also: [["releaseToService", "Closes a snag"], ["Fleet.Fixed", "Returns to flying"]]
  arguments:
    glider: {type: string, required: true, also: [tail_code], values: [K8, JXT, G-DEPP, "204", T5, BNH]}
    repair: {type: string, also: [action], values: [new tube fitted, hinge greased, battery swapped, patched, cable replaced, no fault found]}
    inspector: {type: string, also: [signed_by], values: [Walt, ines, Mr Tovey, Gus Ray, Mei, Dai]}
  requests:
  - "clear [FUY](glider), [hook replaced](repair), signed [Norm](inspector)"
  - "[K13](glider) is mended yet still shows grounded"
  - "only took all winter. release [LRA](glider) to service"
  - "[S4](glider) signed off by Jim, no [Tim](inspector)"
  - "close the snag"
  - "[olga](inspector) says [330](glider) is good, action [pitot blown out](repair)"
  - "[skid rebonded](repair), put [CFX](glider) back online"
  near_misses: ["don't sign it off yet", "repairs cost a fortune"]
- name: soaring_forecast
  description: "Get gliding conditions."
  also: [["thermalOutlook", "Lift forecast"], ["Met.Soaring", "Will it be soarable"]]
  arguments:
    date: {type: string, also: [day], values: [today, Saturday, tomorrow, 7 May, next Monday, the weekend]}
    lift: {type: array, items: {type: string, enum: [thermal, ridge, wave]}, also: [lift_types]}
    altitudes: {type: array, items: {type: integer}, description: "Feet to give winds for.", also: [levels]}
  requests:
  - "any [wave](lift=wave) or [hill lift](lift=ridge) on [Sunday](date)"
  - "can't tell if [tomorrow](date) is worth rigging for"
  - "morning! winds at [2000](altitudes) and [5000](altitudes) please"
  - "[thermals](lift=thermal) Friday, no [Thursday](date)"
  - "is it soarable"
  - "[today](date)'s outlook for [3000](altitudes), [6000](altitudes), [9000](altitudes) feet"
  - "will the [slope](lift=ridge) be working here"
  near_misses: ["what causes wave", "last summer was dire"]
- name: sell_voucher
  description: "Sell a trial flight as a gift."
  also: [["giftFlight", "Issues a voucher"], ["Shop.Voucher", "Air experience present"]]
  arguments:
    buyer: {type: string, also: [from], values: [Mrs Lamb, theo, Ann Cho, Mr Diallo, Uncle Ray, Pru]}
    recipient: {type: string, required: true, also: [for], values: [Max, Grandad Joe, ella, Sunil, Dr Voss, Kit]}
    greeting: {type: string, also: [message], values: [Happy 60th, hold on tight, love from us all, well done, Merry Christmas, up you go]}
  requests:
  - "voucher for [Ollie](recipient) from [Aunt Meg](buyer) saying [enjoy the view](greeting)"
  - "[Mr Pratt](buyer) has no present for [June](recipient) and she'd love to fly"
  - "what a nice idea. gift flight for [hassan](recipient)"
  - "make one out to Cath, no [Kate](recipient)"
  - "sell a trial lesson"
  - "[Lena](buyer) is treating [Bo](recipient), card reads [Don't look down](greeting)"
  - "put [happy retirement](greeting) on a new voucher"
  near_misses: ["do vouchers expire", "refund this voucher"]
talk: ["buzzards have it easy", "my hat's blown off", "bacon rolls are ready", "lot of standing about", "lovely evening", "roger that"]
