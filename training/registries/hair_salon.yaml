tools:
- name: book
  description: book a client in
  also: [[createAppointment, "Hair appointment"], [reserve_chair, "Schedule salon services"]]
  arguments:
    services: {type: array, items: {type: string, enum: [cut, colour, blow_dry, perm, beard]}}
    stylist: {type: string, values: [Gio, Shanice]}
    client: {type: string, values: [Mrs Dale, Ravi]}
    time: {type: string, values: [Friday at 5, the 18th]}
  requests: ["[trim](services=cut) and [blowout](services=blow_dry) with [Kelly](stylist) [Saturday at ten](time)", "my [roots are showing](services=colour) terribly", "put [Joan Pike](client) in with [Marco](stylist) for a [perm](services=perm)", "[Tash](stylist) is doing [Mr Obi](client)'s [beard](services=beard) [tomorrow](time), pop it in the book", "party's at eight so a [haircut](services=cut) at three, no [four](time)", "can you squeeze me in"]
  near_misses: ["would a fringe suit me", "Kelly did it last time"]
- name: free_slots
  description: openings
  also: [[getAvailability, "When a stylist is free"], [diary_gaps, "Open times"]]
  arguments:
    stylist: {type: string, values: [Lou, Dmitri]}
    day: {type: string, values: [Wednesday, next week]}
    length_min: {type: integer}
  requests: ["when's [Kelly](stylist) free", "any gaps [Thursday](day)", "has [Ash](stylist) got [two hours](length_min) spare [tomorrow](day)", "don't book yet, just what's open on [the 12th](day)", "availability for Bea, no, [Noor](stylist)", "is there a [45 minute](length_min) hole anywhere"]
  near_misses: ["is the parking free", "does Kelly like working here"]
- name: save_formula
  description: colour record
  also: [[recordTint, "Store a client's dye mix"], [colour_card, "Formula notes"]]
  arguments:
    client: {type: string, values: [Di Lomax, Petra]}
    shade: {type: string, values: [5N, "8.1"]}
    grams: {type: integer}
    developer_vol: {type: integer}
    process_min: {type: integer}
  requests: ["[Sue Tan](client), [forty](grams) grams of [6N](shade), [twenty](developer_vol) vol, [35 minutes](process_min)", "save [30](developer_vol) volume with [7.3](shade)", "left it on [half an hour](process_min), used [60](grams) g, put that on [Mia](client)'s card", "we used 5 before but record [4RB](shade) for [Mrs Gill](client)", "formula's ten vol, no, [twenty](developer_vol)", "write down what I mixed for [Carla](client)"]
  near_misses: ["is 40 vol too strong for her", "we're low on 6N"]
- name: get_formula
  description: look up colour record
  also: [[lastTint, "What dye a client had"], [colour_history, "Previous mixes"]]
  arguments:
    client: {type: string, values: [Hattie, Mrs Lowe]}
    visit: {type: string, values: [last month, April]}
  requests: ["what did we use on [Sue Tan](client)", "[Bron](client) wants the same as [Christmas](visit), what was it", "pull up her colour card", "Jay's off and I don't know [Mrs Ali](client)'s mix", "formula for Kim, no, [Kit](client)", "which shade did [Eve](client) have in [June](visit)"]
  near_misses: ["what's Sue's phone number", "what's my natural colour do you think"]
- name: hood_dryer
  also: [[startProcessor, "Heat lamp or hood"], [dryer_seat, "Run the overhead dryer"]]
  arguments:
    chair: {type: integer}
    minutes: {type: integer}
    heat: {type: string, enum: [cool, warm, hot]}
  requests: ["hood [two](chair), [twenty minutes](minutes)", "she's still damp, [five minutes](minutes) more under the dryer", "her ears are burning in [three](chair), put it on [cold](heat=cool)", "[full heat](heat=hot) for [10 min](minutes)", "dryer one, no [four](chair), [lukewarm](heat=warm)", "start the hood"]
  near_misses: ["how long's she been under", "don't put her under the hood"]
- name: ring_up
  description: charge a client
  also: [[checkoutClient, "Take payment"], [till, "Close the bill"]]
  arguments:
    amount: {type: number}
    tip: {type: number}
    discount_pct: {type: integer}
    products: {type: array, items: {type: string}, values: [hairspray, argan oil]}
    tip_for: {type: string, values: [Gio, the junior]}
  requests: ["that's [sixty five](amount) plus [ten](tip) tip for [Kelly](tip_for)", "ring up [48](amount) with [fifteen](discount_pct) percent off", "charge her for the [conditioner](products) and the [wax](products) too", "I'm ready to pay", "usually forty but bill him [thirty](amount)", "[5](tip) for [Sam](tip_for), and the cut's 32, no [34](amount)"]
  near_misses: ["how much is a perm", "what did we take today"]
- name: running_late
  description: warn waiting clients
  also: [[notifyDelay, "Tell the next appointments we're behind"], [delay_text, "Lateness message"]]
  arguments:
    stylist: {type: string, values: [Fern, Luca]}
    minutes: {type: integer}
    offer_rebook: {type: boolean}
  requests: ["[Marco](stylist)'s [twenty minutes](minutes) behind, let his people know", "I'm never going to be done in time for my next one", "warn them it's [half an hour](minutes) and [they can rebook if they want](offer_rebook=true)", "text my three o'clock, [10 minutes](minutes) late", "delay notice for Jo, no, [Tash](stylist), [don't offer to move them](offer_rebook=false)", "tell the clients we're overrunning"]
  near_misses: ["sorry I'm late, the bus", "is Marco running on time"]
talk: ["so then she said to him", "is that water ok for you", "just look down for me", "I found a grey one", "oh I love it", "we're doing Tenerife again"]
