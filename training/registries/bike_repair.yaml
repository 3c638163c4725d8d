tools:
- name: openJob
  description: Take a bike in for repair.
  also: [[new_repair, "Create a work ticket"], [bookIn, "Leave a bicycle for fixing"]]
  arguments:
    bike: {type: string, values: [green Raleigh, Trek hybrid]}
    fault: {type: string, values: [bottom bracket creaks, brakes squeal]}
    owner: {type: string, values: [Nils, Ms Ahmed]}
    spendLimit: {type: number}
    neededBy: {type: string, values: [Monday, 5 pm]}
  requests: ["the [chain keeps slipping](fault) on my [Brompton](bike)", "book in a [red Bianchi](bike) for [Tess](owner), wanted [Friday](neededBy)", "[back wheel's buckled](fault), don't go over [eighty](spendLimit) quid", "it only cost 200 so fix it for [fifty](spendLimit) max", "job for [Mr Lim](owner), [gears won't index](fault), by Tuesday, no [Wednesday](neededBy)", "can I leave my bike with you"]
  near_misses: ["I fixed the puncture myself", "do you buy old bikes"]
- name: jobProgress
  description: Is a repair done.
  also: [[repair_status, "State of a ticket"], [checkBike, "Ready for collection?"]]
  arguments:
    ticket: {type: string, values: ["219", R40]}
    owner: {type: string, values: [Bakker, Jo]}
  requests: ["is my bike ready", "how's [R 88](ticket) coming on", "name's [Foley](owner), dropped it in three days ago, any news", "has Dan finished [Aisha](owner)'s", "status of 130, no [113](ticket)", "[Greer](owner), ticket [57](ticket), can I collect"]
  near_misses: ["what time do you close", "it rides great since you did it"]
- name: inflate
  description: Automatic pump.
  also: [[setTyrePressure, "Pump up tyres"], [air_line, "Compressor"]]
  arguments:
    frontPsi: {type: integer}
    rearPsi: {type: integer}
    valve: {type: string, enum: [presta, schrader]}
  requests: ["[eighty](frontPsi) front [eighty five](rearPsi) rear", "back to [40](rearPsi), [car type](valve=schrader) valve", "my tyres are really soft", "rear [28](rearPsi), front [25](frontPsi), [presta](valve=presta)", "sidewall says 110 but put [ninety](frontPsi) in the front", "pump the back to sixty, no [sixty five](rearPsi)"]
  near_misses: ["what pressure's in there now", "don't pump it, the tube's split"]
- name: orderPart
  description: Order from the distributor.
  also: [[purchase_spares, "Get components in"], [supplierOrder, "Restock"]]
  arguments:
    part: {type: string, values: [brake pads, bar tape]}
    brand: {type: string, values: [SRAM, Schwalbe]}
    sku: {type: string, values: [BR-220, "77104"]}
    qty: {type: integer}
    overnight: {type: boolean}
  requests: ["order [ten](qty) [Continental](brand) [inner tubes](part)", "we're out of [gear cables](part)", "[2](qty) of [CS-HG500](sku), [for tomorrow morning](overnight=true)", "got three left but get [twenty](qty) more [chains](part), [normal shipping](overnight=false)", "a [cassette](part), Campag, no, [Shimano](brand)", "put [RD 5701](sku) on the order"]
  near_misses: ["did the tubes come", "is Shimano better than SRAM"]
- name: buildWheel
  also: [[custom_wheel, "Lace a wheel to order"], [wheelbuild, "Handbuilt wheel"]]
  arguments:
    spokes: {type: integer}
    rimInches: {type: number}
    hub: {type: string, values: [DT Swiss, Rohloff]}
    position: {type: string, enum: [front, rear, pair]}
    riderKg: {type: integer}
  requests: ["[thirty six](spokes) hole [back](position=rear) wheel on a [Hope](hub) hub", "build me [a set](position=pair), [29](rimInches) inch, I weigh [95](riderKg)", "lace a [front](position=front) with a [dynamo](hub) hub", "riding 2000 miles, I want a handbuilt [26](rimInches) with [40](spokes) spokes", "wheel build, 28 spokes, no [32](spokes)", "rider's [seventy](riderKg) kilos, make up [both wheels](position=pair)"]
  near_misses: ["who invented the spoked wheel", "I built one once and it was egg shaped"]
- name: sizeFrame
  description: Recommend a frame size.
  also: [[fit_calculator, "Which size bike"], [getSizing, "Bike fit"]]
  arguments:
    heightCm: {type: integer}
    inseamCm: {type: integer}
    style: {type: string, enum: [road, mountain, city]}
  requests: ["I'm [182](heightCm), what size [racer](style=road)", "inside leg [78](inseamCm), height [168](heightCm), which frame", "what size bike do I need", "he's twelve and [150](heightCm) tall, size for [off road](style=mountain)?", "sizing for a [commuter](style=city), inseam 80, no [82](inseamCm)", "would I be a medium or a large at [175](heightCm)"]
  near_misses: ["what size helmet am I", "my old frame was a 54"]
- name: lendBike
  description: Courtesy or hire bike.
  also: [[rent_cycle, "Borrow a bicycle"], [loaner, "Bike hire"]]
  arguments:
    bikes: {type: integer}
    days: {type: integer}
    electric: {type: boolean}
    extras: {type: array, items: {type: string}, values: [basket, lights, trailer]}
  requests: ["[two](bikes) [e-bikes](electric=true) for [three days](days)", "I've nothing to ride while you've got mine", "hire [one](bikes) with a [child seat](extras) and a [lock](extras)", "five of us but [4](bikes) bikes, [no motors](electric=false)", "rent one for a day, no [two days](days)", "can I borrow something with [panniers](extras)"]
  near_misses: ["I brought the loaner back", "are e-bikes allowed on trains"]
talk: ["headwind both ways", "I'm covered in oil", "you can never own too many bikes", "did you watch the Tour", "potholes everywhere", "nice saddle"]
