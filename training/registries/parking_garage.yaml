tools:
- name: startSession
  description: Pay to park.
  also: [[park_now, "Begin a parking period"], [buyTicket, "Pay and display"]]
  arguments:
    plate: {type: string, values: [YD70 KLM, 5TRX902]}
    zone: {type: string, values: ["8820", C]}
    minutes: {type: integer}
    reminder: {type: boolean, description: "Text before it ends."}
  requests: ["[two hours](minutes) in zone [4417](zone)", "pay for parking, reg [MK21 OPD](plate)", "just pulled in, I'll be [forty five minutes](minutes), [text me before it's up](reminder=true)", "dentist's at three so park me for [90 minutes](minutes), [no alerts](reminder=false)", "park [6JHK221](plate) in B, no, [D](zone)", "I need a ticket for the car"]
  near_misses: ["is it free on Sundays", "I parked here for two hours yesterday"]
- name: extendSession
  description: Add time to parking already paid for.
  also: [[top_up_meter, "Stay longer"], [addTime, "Prolong a ticket"]]
  arguments:
    extraMinutes: {type: integer}
    until: {type: string, values: [six, 4:30]}
    plate: {type: string, values: [BN15 AAZ, 8KLP440]}
  requests: ["another [half hour](extraMinutes)", "my meter's about to run out and I'm still in the queue", "stretch it to [five o'clock](until)", "I paid for sixty, add [twenty minutes](extraMinutes) on [FP64 RRU](plate)", "extend till seven, no [eight](until)", "keep [3WED118](plate) going [an hour](extraMinutes) longer"]
  near_misses: ["when does my ticket expire", "no don't extend, I'm nearly there"]
- name: findMyCar
  also: [[locate_vehicle, "Which level and bay a car is in"], [whereParked, "Camera search"]]
  arguments:
    plate: {type: string, values: [SG18 TTE, 2MNB773]}
    colour: {type: string, values: [green, beige]}
    make: {type: string, values: [Kia, Volvo]}
  requests: ["I can't remember where I parked", "find [LR12 VBN](plate)", "it's a [silver](colour) [Toyota](make), what level's it on", "walked round three floors looking for my [Skoda](make)", "where's the black, well, [dark grey](colour) [Audi](make)", "which bay is [9PLM305](plate) in, it's [white](colour)"]
  near_misses: ["where did I put my keys", "I'm thinking of buying a Toyota"]
- name: freeSpaces
  description: Availability.
  also: [[occupancy, "Empty bays"], [check_capacity, "Is there room"]]
  arguments:
    level: {type: integer}
    bayType: {type: string, enum: [standard, disabled, electric, family]}
  requests: ["any room on [three](level)", "is there a [blue badge](bayType=disabled) space", "are you full", "I'm on ten percent, any bays [with a charger](bayType=electric) free", "[parent and child](bayType=family) spots on level one, no [two](level)?", "how many [ordinary](bayType=standard) spaces left"]
  near_misses: ["what's the height limit", "it was packed on Saturday"]
- name: raiseBarrier
  description: Open a gate remotely.
  also: [[open_boom, "Let a car through"], [gateVend, "Lift the arm"]]
  arguments:
    side: {type: string, enum: [entry, exit]}
    lane: {type: integer}
    reason: {type: string, values: [delivery, ticket jammed]}
  requests: ["I've paid and it won't [let me out](side=exit)", "lift lane [two](lane)", "open the [way in](side=entry), reason [ambulance](reason)", "six cars stuck behind him at [exit](side=exit) [3](lane), put it up", "barrier one, no [four](lane), log it as [reader fault](reason)", "raise the arm please"]
  near_misses: ["is the barrier up", "do not let that van through"]
- name: appealFine
  description: Contest a penalty.
  also: [[challenge_pcn, "Dispute a parking ticket"], [fileAppeal, "Object to a charge notice"]]
  arguments:
    notice: {type: string, values: [PN 7781, "300412"]}
    grounds: {type: string, values: [the sign was hidden, I had a permit]}
    issuedOn: {type: string, values: [Monday, April 9th]}
  requests: ["appeal [PC 20931](notice), [the machine was broken](grounds)", "this fine from [last Tuesday](issuedOn) is totally unfair", "I'm not paying seventy quid, contest [88120](notice)", "challenge it on the basis that [I was only loading](grounds)", "ticket dated the 3rd, no [the 5th](issuedOn), I want to fight it", "[my car had broken down](grounds) so please appeal [K-5510](notice)"]
  near_misses: ["fine, I'll just pay the penalty", "did my appeal go through"]
- name: seasonPermit
  description: Long-term pass.
  also: [[buy_permit, "Monthly parking"], [contractParking, "Season ticket"]]
  arguments:
    plates: {type: array, items: {type: string}, values: [HV19 ZZT, 4RFD882]}
    months: {type: integer}
    startsOn: {type: string, values: [January 1st, next week]}
    weekdaysOnly: {type: boolean}
  requests: ["[three month](months) pass for [CE20 NNB](plates)", "season ticket covering [AK11 PLO](plates) and [WR66 DDS](plates) from [Monday](startsOn)", "paying daily is costing a fortune, I want a permit", "a permit, [Monday to Friday only](weekdaysOnly=true), [a year](months)", "pass for six, no [nine months](months), [weekends too](weekdaysOnly=false)", "new job begins the 8th so start my permit on [the 7th](startsOn)"]
  near_misses: ["my permit ran out ages ago", "can I sublet my space"]
talk: ["these bays get narrower", "left hand down a bit", "look how he's parked", "stairwell stinks", "have you got the bags", "we should have got the bus"]
