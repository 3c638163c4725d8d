tools:
- name: buyLiftPass
  description: Sell ski passes.
  also: [[purchase_ticket, "Lift tickets for the mountain"], [skipass, "Issue passes"]]
  arguments:
    adults: {type: integer}
    juniors: {type: integer, also: [children]}
    days: {type: integer, also: [length_days]}
    startDate: {type: string, also: [first_day], values: [Monday, February 11th]}
    insurance: {type: boolean, description: "Add rescue cover."}
  requests:
  - "[six day](days) passes, [two](adults) adults [three](juniors) kids, from [Sunday](startDate)"
  - "I need a lift ticket"
  - "[one](juniors) junior pass, she's nine, [with the rescue cover](insurance=true)"
  - "starting [tomorrow](startDate), [4](adults) grown ups, [three days](days), [we've our own insurance](insurance=false)"
  - "passes for five adults, oh Jan's not skiing, [four](adults)"
  - "we're here a fortnight but only want [two days](days) on the lifts"
  near_misses: ["I've lost my pass", "were passes cheaper last year"]
- name: rentGear
  description: Hire equipment, fitted to the guest.
  also: [[equipment_hire, "Skis, boards and boots for rent"], [reserveKit, "Rental shop order"]]
  arguments:
    items: {type: array, items: {type: string, enum: [skis, snowboard, boots, helmet, poles]}}
    heightCm: {type: integer, also: [height]}
    weightKg: {type: integer, also: [weight]}
    shoeSize: {type: number, also: [boot_size]}
    level: {type: string, enum: [beginner, intermediate, expert]}
  requests:
  - "[skis](items=skis) and [boots](items=boots), I'm [178](heightCm) tall, [eighty](weightKg) kilos, size [43](shoeSize)"
  - "hire me a [board](items=snowboard), [never done it before](level=beginner)"
  - "left my [helmet](items=helmet) at home like an idiot, need one for the day"
  - "[62](weightKg) kg [165](heightCm) cm, [advanced](level=expert), just the [skis](items=skis)"
  - "rental [boots](items=boots) in a nine, better say [nine and a half](shoeSize)"
  - "I've got skis, only want to rent [sticks](items=poles) and a [lid for my head](items=helmet)"
  near_misses: ["do you sell goggles", "I returned the boots already"]
- name: bookLesson
  description: Ski school booking.
  also: [[schedule_instructor, "Get tuition"], [skiSchool, "Reserve a class"]]
  arguments:
    sport: {type: string, enum: [ski, snowboard, cross_country]}
    private: {type: boolean, description: "One to one rather than a group."}
    when: {type: string, values: [Friday at 2, this afternoon]}
    language: {type: string, values: [Dutch, Italian]}
    instructor: {type: string, values: [Hansi, Claire]}
  requests:
  - "[one on one](private=true) [snowboard](sport=snowboard) lesson [tomorrow at ten](when)"
  - "can I get [Luca](instructor) again on [Wednesday morning](when)"
  - "I keep falling over, I need someone to teach me"
  - "a [group](private=false) class in [Spanish](language) please"
  - "my wife had Pierre but I'd like [Anouk](instructor), [nordic](sport=cross_country), in [English](language)"
  - "[skiing](sport=ski) lesson at nine, ugh no, [eleven thirty](when)"
  near_misses: ["should I tip the instructor", "cancel tomorrow's lesson"]
- name: getPisteStatus
  description: Whether a run or lift is open, and its conditions.
  also: [[trail_report, "Slope and chair status"], [isOpen, "Check a run"]]
  arguments:
    name: {type: string, also: [run], values: [Marmot, the gondola, Eagle Ridge]}
    difficulty: {type: string, enum: [green, blue, red, black]}
  requests: ["is [Devil's Elbow](name) open", "which [blacks](difficulty=black) are running", "did they close [the summit chair](name)", "how icy is [Larch Glade](name)", "I've two five year olds, any of the [very easiest](difficulty=green) slopes open", "what's open today"]
  near_misses: ["is the road up from the valley open", "how did Devil's Elbow get its name"]
- name: setPisteStatus
  description: Open or close a run (staff).
  also: [[toggle_trail, "Ropes off or reopens a slope"], [updateRun, "Change run availability"]]
  arguments:
    name: {type: string, required: true, also: [run], values: [Chamois, North Bowl, piste 14]}
    open: {type: boolean, required: true}
    reason: {type: string, values: [fog, race training, thin cover]}
  requests:
  - "[close](open=false) [Devil's Elbow](name), [avalanche risk](reason)"
  - "[Sunnyside](name) is good to [reopen](open=true)"
  - "due to [high winds](reason) [rope off](open=false) [the glacier run](name)"
  - "nobody should be going down [Couloir Two](name) in that state [](open=false)"
  - "[open](open=true) Fox, sorry, [Lynx](name)"
  - "Marta's been down it twice and says fine so [drop the rope](open=true) on [Powder Alley](name)"
  near_misses: ["they shut Sunnyside all last January", "don't open Lynx just yet"]
- name: runSnowGuns
  description: Make snow.
  also: [[snowmaking_start, "Switch on the cannons"], [blowSnow, "Artificial snow on a slope"]]
  arguments:
    slope: {type: string, values: [the half pipe, Meadow, lower Chamois]}
    guns: {type: integer, description: "How many."}
    hours: {type: number}
    targetDepthCm: {type: integer}
  requests:
  - "[eight](guns) guns on [the nursery slope](slope) for [six hours](hours)"
  - "there's grass showing through on [Home Run](slope)"
  - "blow snow till we have [forty](targetDepthCm) centimetres"
  - "it's minus nine, perfect, fire up [12](guns) cannons"
  - "build [Valley Trail](slope) up to [25](targetDepthCm) cm using [three](guns) of the fans"
  - "make snow for four hours, no, [five hours](hours)"
  near_misses: ["will it snow tonight", "send the groomer up Home Run"]
- name: callPatrol
  description: Send ski patrol to an incident.
  also: [[request_rescue, "Emergency help on the mountain"], [sos, "Dispatch first aiders"]]
  arguments:
    location: {type: string, values: [the top station, tower 6, the terrain park]}
    marker: {type: integer, description: "Number on the nearest piste pole."}
    casualties: {type: integer}
    injury: {type: string, values: [broken wrist, concussion]}
  requests:
  - "someone's down on [Marmot](location) by pole [fourteen](marker), [twisted knee](injury)"
  - "get patrol now"
  - "[two](casualties) people collided at [the bottom of the drag lift](location) and they're not getting up"
  - "marker [7](marker), [one](casualties) casualty, about forty years old, [dislocated shoulder](injury)"
  - "we need a sledge at pole nine, no it says [nineteen](marker)"
  - "my friend can't stand, we're on [Eagle Ridge](location), help"
  near_misses: ["patrol took me down two winters ago", "no need for patrol, I'm fine"]
talk: ["my thighs are burning", "look at that powder", "fondue again tonight", "he thinks he's an Olympian", "can't feel my toes", "we drove eleven hours for this"]
