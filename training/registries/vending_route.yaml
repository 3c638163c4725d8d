tools:
- name: slot.restock
  description: record a refill
  also: [[loadSpiral, "Products added to a machine"], [refill, "Top up a selection"]]
  arguments:
    machine: {type: string, values: [VM 30, "1182"]}
    slot: {type: string, values: [C2, F 9]}
    product: {type: string, values: [Twix, still water]}
    added: {type: integer}
    expired_removed: {type: integer}
  requests: ["put [twelve](added) [Snickers](product) in [B4](slot)", "machine [207](machine), loaded [8](added), binned [three](expired_removed) out of date", "[D1](slot) had two left, I've added [ten](added)", "took out [5](expired_removed) stale and put in [nine](added) [flapjacks](product)", "refilled A3, no [A5](slot), on [VM 12](machine)", "log a top up of [Fanta](product)"]
  near_misses: ["who filled it last", "I should've brought more Snickers"]
- name: slot.price
  description: change a price
  also: [[setPrice, "Cost of a selection"], [reprice, "Update what an item sells for"]]
  arguments:
    slots: {type: array, items: {type: string}, values: [A1, G 3]}
    price: {type: number}
    machine: {type: string, values: [VM 4, "660"]}
    starting: {type: string, values: [Monday, April 1st]}
  requests: ["[C1](slots) and [C2](slots) to [1.50](price)", "from [the first](starting) charge [two](price) pounds for [E5](slots)", "[B7](slots) is 90 and should be [1.10](price)", "we're losing money on [A2](slots) in [318](machine), put it up", "price it at 1.20, no [1.25](price)", "on [VM 9](machine) make [F4](slots) [0.80](price)"]
  near_misses: ["how much is C1", "it used to be fifty pence"]
- name: machine.lowStock
  description: what is running out
  also: [[getPickList, "Empty selections"], [inventory, "Stock levels in a machine"]]
  arguments:
    machine: {type: string, values: ["451", VM 18]}
    below: {type: integer, description: "Threshold."}
  requests: ["what's low in [207](machine)", "anything with fewer than [three](below) left", "I'm ten minutes from [VM 6](machine), what do I bring in", "is [512](machine) sold out of anything", "pick list for 88, no [89](machine), under [5](below)", "what needs filling"]
  near_misses: ["what's left in my van", "what sold best last year"]
- name: customer.refund
  description: give money back
  also: [[reimburse, "Failed vend"], [credit_back, "Return a payment"]]
  arguments:
    amount: {type: number}
    machine: {type: string, values: ["733", VM 2]}
    card_last4: {type: string, values: ["0042", "9917"]}
  requests: ["it ate my money", "refund [1.80](amount) to the card ending [4431](card_last4)", "my crisps are stuck in [VM 14](machine) and I paid [two](amount) dollars", "tried three times at [605](machine), give her [4.50](amount) back", "pay back the card ending 1200, no [1208](card_last4)", "charged me and nothing dropped"]
  near_misses: ["it dropped two by mistake, lucky me", "has the refund gone through"]
- name: machine.chiller
  description: cooling
  also: [[setCabinetTemp, "Refrigeration"], [fridge_config, "How cold the drinks are"]]
  arguments:
    machine: {type: string, values: ["140", VM 21]}
    celsius: {type: number}
    night_saver: {type: boolean}
  requests: ["chill [207](machine) to [four](celsius)", "cans are coming out warm from [VM 3](machine)", "[6](celsius) degrees and [eco overnight](night_saver=true)", "it's at one and freezing the water, set [five](celsius)", "[no night saver](night_saver=false) on 91, sorry [19](machine)", "cabinet temp [3.5](celsius)"]
  near_misses: ["how cold is 207 running", "the chocolate melted last July"]
- name: cash.collect
  description: record takings
  also: [[emptyCashbox, "Money removed"], [log_collection, "Coins and notes pulled"]]
  arguments:
    coins: {type: number}
    notes: {type: number}
    float_left: {type: number}
    bag: {type: string, values: [S-901, "33018"]}
  requests: ["[eighty four](coins) in coin, [forty](notes) in notes, bag [S 220](bag)", "left a float of [25](float_left), took [112.60](coins) in change", "emptied the cash box", "bills [65](notes), coins [31](coins), [twenty](float_left) stays in", "meter says 100 but I counted [96](coins) in coins", "cash is sealed in 7710, no [7701](bag)"]
  near_misses: ["got change for a twenty", "how much did we take in March"]
- name: machine.relocate
  description: move to another site
  also: [[resite, "Transport a vending machine"], [move_asset, "Change location"]]
  arguments:
    machine: {type: string, values: ["925", VM 7]}
    from_site: {type: string, values: [the ice rink, Unit 5]}
    to_site: {type: string, values: [the law courts, platform 2]}
    date: {type: string, values: [Thursday, the 30th]}
  requests: ["move [207](machine) from [the college](from_site) to [the bus station](to_site)", "[the hospital](to_site) can have the one at [the old cinema](from_site) on [Monday](date)", "nobody uses [VM 11](machine), get it out of [the town hall](from_site)", "resite it on the 5th, no [the 6th](date)", "Pam wants [340](machine) taken to [the leisure centre](to_site)", "arrange a machine move"]
  near_misses: ["where is 207 sited", "leave it at the college"]
talk: ["I never touch the stuff myself", "fourteen stops to go", "everyone wants a free one", "my back's gone", "salt and vinegar, obviously", "van's making that noise again"]
