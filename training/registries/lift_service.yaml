tools:
- name: call_car
  description: Send a lift to carry someone between floors.
  also: [[requestElevator, "Destination dispatch"], [lift_trip, "Call an elevator"]]
  arguments:
    from_floor: {type: integer, also: [origin, pickup_level]}
    to_floor: {type: integer, also: [destination, level]}
    people: {type: integer, also: [party_size]}
    wheelchair: {type: boolean, also: [accessible]}
  requests:
  - "floor [nine](to_floor) please"
  - "[four](people) of us on [two](from_floor) going to [eleven](to_floor)"
  - "take me down to [3](to_floor) from [18](from_floor), [I'm in a wheelchair](wheelchair=true)"
  - "I've been waiting on level [six](from_floor) for ten minutes and no lift"
  - "twelve, oh no she's moved, [fourteen](to_floor)"
  - "lift please"
  near_misses: ["what's on floor nine", "I took the lift to five earlier"]
- name: hold_doors
  description: Keep the doors open.
  also: [[doorDwell, "Delay door closing"], [keep_open, "Stops the lift doors from shutting"]]
  arguments:
    car: {type: string, also: [lift_id], values: [D, E, goods lift]}
    seconds: {type: integer, also: [hold_time]}
  requests:
  - "hold the door"
  - "keep [B](car) open for [two minutes](seconds)"
  - "doors keep shutting on my trolley"
  - "we've six boxes to load, give us [ninety seconds](seconds) on the doors of car [A](car)"
  - "wait wait someone's coming, hold it"
  - "hold car A, I mean [C](car), [30 seconds](seconds)"
  near_misses: ["close the doors", "why do the doors squeak"]
- name: set_service_mode
  description: Put a car into an operating mode.
  also: [[changeCarMode, "Take a lift in or out of service"], [lift_mode, "Switch operation"]]
  arguments:
    car: {type: string, required: true, also: [unit], values: [F, north lift, L2]}
    mode: {type: string, required: true, enum: [normal, inspection, out_of_service, fire]}
    until: {type: string, values: [Monday, 4 pm]}
    reason: {type: string, also: [why], values: [cleaning, a worn rope, repainting]}
  requests:
  - "[shut down](mode=out_of_service) car [C](car) until [six tonight](until) for [a door motor swap](reason)"
  - "[A](car) can go [back in service](mode=normal)"
  - "I'm getting on top of [B](car), put it on [inspection](mode=inspection)"
  - "[firefighter](mode=fire) mode on lift [D](car), reason is [weekly test](reason)"
  - "Gary said two hours but [lock off](mode=out_of_service) the [service lift](car) till [tomorrow morning](until)"
  - "car [E](car) to inspection, no, just [normal](mode=normal)"
  near_misses: ["who took car C out of service", "if I put B on inspection does the alarm go off"]
- name: get_car_status
  description: Position, load and mode of a car.
  also: [[whereIsLift, "Reports what an elevator is doing"], [car_state, "Live lift state"]]
  arguments:
    car: {type: string, also: [lift], values: [G, east lift]}
  requests: ["where's car [B](car)", "is [C](car) out of service", "what are the lifts doing", "tenant on eight says [A](car) isn't moving, what floor's it at", "how loaded is the [freight lift](car)", "status of D, sorry, [E](car)"]
  near_misses: ["who made these lifts", "is the escalator running"]
- name: raise_callout
  description: Ask the maintenance firm for an engineer.
  also: [[openFaultTicket, "Report a lift breakdown"], [dispatch_mechanic, "Get a technician out"]]
  arguments:
    building: {type: string, also: [site], values: [Cedar House, block 4, the town hall]}
    fault_code: {type: string, also: [error], values: [E09, F 112]}
    trapped: {type: integer, description: "People stuck inside.", also: [persons_trapped]}
    floor: {type: integer, also: [stopped_at]}
    contact: {type: string, also: [ask_for], values: [Maureen, Mr Zhou]}
  requests:
  - "[three](trapped) people stuck at floor [seven](floor) in [Tower Court](building)"
  - "get an engineer to [Albion Wharf](building), it's showing [E41](fault_code), ask for [Sandra](contact)"
  - "lift's broken again"
  - "second time this week, error [DZ 3](fault_code), stopped on [12](floor), send someone"
  - "callout for [the infirmary](building), two trapped, no, [one](trapped), [Idris](contact) will meet them"
  - "we need a mechanic at [40 King Street](building)"
  near_misses: ["what does E41 mean", "the engineer came out on Tuesday"]
- name: grant_floor_access
  description: Let a key fob select restricted floors.
  also: [[authorizeBadge, "Adds floors to a pass"], [fob_permit, "Unlock levels for a card"]]
  arguments:
    fob: {type: string, required: true, also: [badge_id, card], values: ["6610", V-2, K 450]}
    floors: {type: array, items: {type: integer}, also: [levels]}
    expires: {type: string, also: [valid_until], values: [Sunday night, the end of May]}
  requests:
  - "give fob [4471](fob) floors [ten](floors) and [eleven](floors)"
  - "card [V-19](fob) won't let her press [twenty](floors) and it should"
  - "open up [3](floors), [4](floors) and [8](floors) for badge [C 202](fob) until [Friday](expires)"
  - "till [January 5th](expires) pass [880](fob) can go to the [sixth](floors)"
  - "authorise fob [1209](fob)"
  - "fob [77B](fob), add level five, not five, [fifteen](floors)"
  near_misses: ["revoke fob 4471", "which floors can card V-19 get to"]
- name: set_car_display
  description: Show a message on the screens inside the lifts.
  also: [[postNotice, "In-car screen text"], [lift_signage, "Publish a notice to passengers"]]
  arguments:
    text: {type: string, required: true, also: [message], values: [happy new year, please use the stairs, lobby closed for painting]}
    days: {type: integer, description: "How long it stays up."}
  requests:
  - "put [water off Tuesday nine to twelve](text) on the lift screens"
  - "display [welcome delegates](text) for [three days](days)"
  - "for [a week](days) have the screens say [hold the door for others](text)"
  - "[no bikes in the lift](text), stick that up on the displays"
  - "Carla wants a notice in the cars saying [fire drill at ten](text)"
  - "new screen message, [parcels are at reception](text), two days, no [five days](days)"
  near_misses: ["what's on the screens at the moment", "change the lift music"]
talk: ["after you", "bit of a squeeze isn't it", "I should really take the stairs more", "morning Janet", "it has its ups and downs ha ha", "they say it'll snow later"]
