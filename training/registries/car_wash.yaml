tools:
- name: WASH_START
  description: Run the tunnel wash.
  also: [[beginWash, "Wash a vehicle"], [clean_exterior, "Automatic car wash"]]
  arguments:
    tier: {type: string, enum: [basic, standard, premium], also: [package]}
    bay: {type: integer}
    wax: {type: boolean}
    underbody: {type: boolean, description: "Spray the chassis."}
  requests:
  - "just the [cheapest](tier=basic) wash"
  - "bay [two](bay), [the works](tier=premium), [with wax](wax=true)"
  - "my car's covered in bird muck"
  - "drove 300 miles on salted roads so wash it and [do underneath](underbody=true)"
  - "[regular](tier=standard) wash, [no wax](wax=false), [skip the undercarriage](underbody=false)"
  - "start the wash in three, no I'm in [four](bay)"
  near_misses: ["will the brushes scratch my paint", "I washed it myself on Sunday"]
- name: WASH_STOP
  description: Emergency stop.
  also: [[haltBrushes, "Stop the machinery at once"], [abort_cycle, "Interrupt a wash"]]
  arguments:
    bay: {type: integer}
  requests: ["stop stop stop", "my window's open and the water's coming in", "shut off bay [one](bay)", "the brush has caught a wiper in [3](bay), kill it", "halt two, no [five](bay)", "cut the machine, bloke's got out of his car"]
  near_misses: ["why did it stop", "don't stop it, it's nearly done"]
- name: VALET_BOOK
  description: Book hand detailing.
  also: [[scheduleDetail, "Interior cleaning appointment"], [book_valeting, "Have staff clean a car"]]
  arguments:
    plate: {type: string, also: [registration], values: [LM19 XRT, 7ABC123]}
    vehicle: {type: string, also: [make_model], values: [Honda Jazz, Transit, Tesla]}
    services: {type: array, items: {type: string, enum: [vacuum, shampoo, polish, leather, odour]}}
    when: {type: string, values: [Monday at 8, next Friday]}
  requests:
  - "book my [Golf](vehicle) in for a [hoover](services=vacuum) and [polish](services=polish) on [Saturday](when)"
  - "valet for [KP68 WNB](plate), [tomorrow at two](when)"
  - "it [reeks of wet dog](services=odour) inside, can your lads sort it"
  - "[Range Rover](vehicle), reg [AB12 CDE](plate), [condition the leather](services=leather) and [shampoo the carpets](services=shampoo)"
  - "selling it on the 30th so I want it detailed on [the 28th](when)"
  - "detail the Corsa, no the [Astra](vehicle)"
  near_misses: ["can you fix a dent", "did you find an earring when you valeted it"]
- name: JET_CREDIT
  description: Add time to a self-service lance or vacuum.
  also: [[addMinutes, "Top up the pressure washer timer"], [extend_session, "More self serve time"]]
  arguments:
    station: {type: integer}
    minutes: {type: integer}
    device: {type: string, enum: [lance, vacuum, air]}
  requests:
  - "[five minutes](minutes) more on number [two](station)"
  - "the [jet wash](device=lance) cut out and I'm still covered in foam"
  - "put [3 minutes](minutes) on the [tyre pump](device=air)"
  - "station [6](station) [hoover](device=vacuum), [ten minutes](minutes)"
  - "I paid for four and ran out, give me another [two minutes](minutes)"
  - "top up seven, sorry [eight](station)"
  near_misses: ["how much time have I got left", "what pressure should my tyres be"]
- name: CLUB_JOIN
  description: Sign up for the unlimited plan.
  also: [[startSubscription, "Become a member"], [enrol_member, "Wash club registration"]]
  arguments:
    name: {type: string, values: [Paula Diaz, Ken Ito]}
    cars: {type: integer}
    billing: {type: string, enum: [monthly, yearly]}
    referred_by: {type: string, values: [Mick, Sue Barnes]}
  requests:
  - "sign me up, [Rob Ellis](name), [two](cars) cars"
  - "[Gail](referred_by) told me to join, I'm [Denise Park](name)"
  - "I'll take the unlimited thing, [pay annually](billing=yearly)"
  - "I'm here three times a week, might as well become a member"
  - "membership for [Hassan Noor](name), yearly, hmm no [month by month](billing=monthly)"
  - "enrol all [4](cars) of our vehicles, [Trevor](referred_by) recommended you"
  near_misses: ["cancel my membership", "my neighbour joined and loves it"]
- name: QUEUE_GET
  description: Current wait.
  also: [[waitTime, "How many cars are in line"], [check_busy, "Queue length at a site"]]
  arguments:
    site: {type: string, also: [branch], values: [Dock Street, Airport Way]}
  requests: ["how long's the wait", "is it busy at [Ring Road](site)", "many cars ahead of me?", "I've only got fifteen minutes, what's the line like at [Northgate](site)", "queue at Eastfield, no, [Westfield](site)", "would I get straight in at [Mill Lane](site) right now"]
  near_misses: ["how's the traffic on the ring road", "I queued an hour last Easter"]
- name: DOSING_SET
  description: Adjust chemical dosing (operators).
  also: [[setChemicalRate, "How much product each car gets"], [tune_pump, "Change dispenser amount"]]
  arguments:
    product: {type: string, required: true, values: [tyre shine, rinse aid, presoak]}
    ml_per_car: {type: number}
    bay: {type: integer}
    dwell_s: {type: integer, description: "Time left on before rinsing."}
  requests:
  - "[shampoo](product) to [forty](ml_per_car) mil a car in bay [one](bay)"
  - "bay [3](bay) [snow foam](product), [60](ml_per_car) ml, let it sit [twenty seconds](dwell_s)"
  - "we're getting through way too much [wax](product), dial it back"
  - "[wheel cleaner](product)'s on thirty, make it [35](ml_per_car)"
  - "leave the [bug remover](product) on for [45 seconds](dwell_s)"
  - "dose [drying agent](product) at ten, no [twelve](ml_per_car)"
  near_misses: ["how much shampoo's in the drum", "order more wax"]
talk: ["bet it rains now", "the kids love the big rollers", "it's actually blue under there", "nice motor", "110,000 miles and still going", "cheers mate"]
