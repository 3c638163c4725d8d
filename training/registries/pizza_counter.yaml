tools:
- name: add_pizza
  description: add a pizza to the ticket
  also: [[orderPie, "Order one or more pizzas"], [Pizza_New, "Ring up a pizza"]]
  arguments:
    qty: {type: integer, also: [count]}
    inches: {type: integer, also: [diameter]}
    crust: {type: string, enum: [thin, deep, stuffed, gluten_free], also: [base]}
    toppings: {type: array, items: {type: string}, values: [anchovies, sweetcorn, red onion, spicy beef]}
    well_done: {type: boolean}
  requests:
  - "[two](qty) [twelve](inches) inch with [ham](toppings) and [mushroom](toppings)"
  - "lemme get a [Chicago style](crust=deep), [sausage](toppings), [peppers](toppings), no olives"
  - "a [16](inches) inch [pepperoni](toppings), [burn it a little](well_done=true)"
  - "she's coeliac so a pizza she can eat, with [spinach](toppings) [](crust=gluten_free)"
  - "there's nine of us so [four](qty) pizzas, [cheese in the crust](crust=stuffed)"
  - "[thin](crust=thin) base with pineapple, no scrap that, [jalapenos](toppings)"
  - "I'd like a pizza"
  near_misses: ["how many calories in a stuffed crust", "I had the pepperoni last time"]
- name: add_side
  description: sides and dips
  also: [[orderExtra, "Add a side dish"], [Side_New, "Anything that is not pizza"]]
  arguments:
    item: {type: string, required: true, values: [coleslaw, dough balls, onion rings]}
    portions: {type: integer}
    dip: {type: string, enum: [garlic, bbq, chilli]}
  requests: ["and [garlic bread](item)", "[three](portions) lots of [wings](item) with [barbecue](dip=bbq)", "chuck in some [wedges](item), the [hot](dip=chilli) dip", "[mozzarella sticks](item) times [2](portions)", "Dave wants fries, no he doesn't, [a side salad](item)", "[chicken strips](item) with [garlic](dip=garlic) sauce as well ta"]
  near_misses: ["are the wings spicy", "no sides thanks"]
- name: set_delivery
  description: make the order a delivery
  also: [[deliverTo, "Address and time for the driver"], [Order_Ship, "Have the food brought"]]
  arguments:
    address: {type: string, values: [3 Fern Close, 90 Broadway]}
    flat: {type: string, also: [apartment], values: [2A, "17"]}
    time: {type: string, values: [half eight, 6:45]}
    driver_note: {type: string, also: [instructions], values: [mind the dog, leave it on the step]}
  requests:
  - "bring it to [22 Acacia Avenue](address) for [seven](time)"
  - "flat [4B](flat), [Marlowe House](address), tell the driver [the buzzer's broken](driver_note)"
  - "I can't come and get it, car's in the garage"
  - "delivery to 15, sorry [50 Queens Road](address)"
  - "match starts at eight so deliver at [quarter to eight](time), note [knock quietly baby asleep](driver_note)"
  - "send it over to [118 West Street](address) apartment [9](flat)"
  near_misses: ["are you hiring drivers", "how far out do you deliver"]
- name: track
  description: where an order is
  also: [[orderETA, "How long until food is ready or arrives"], [Order_Status, "Progress check"]]
  arguments:
    order_no: {type: string, values: ["58", A14]}
    name: {type: string, values: [Gupta, Shaun]}
  requests: ["where's my pizza", "how long on [sixty three](order_no)", "ordered fifty minutes ago under [Murphy](name) and nothing", "has [B7](order_no) left the shop", "is [Tina](name)'s out the oven yet", "checking on 41, no, [42](order_no), for [Ali](name)"]
  near_misses: ["where's the toilet", "last week's came in twenty minutes"]
- name: apply_code
  also: [[redeemVoucher, "Use a discount coupon"], [Promo, "Apply offer code"]]
  arguments:
    code: {type: string, required: true, also: [coupon], values: [SLICE5, FREEDIP, TUES 241]}
  requests: ["I've got a code, [PIZZA20](code)", "try [HALFOFF](code)", "leaflet says use [FAMILY 4](code) for ten off", "voucher's SAVE15, no, [SAVE50](code)", "can I use a coupon", "[STUDENT10](code), put that on"]
  near_misses: ["got any deals on", "that code didn't work last month"]
- name: take_payment
  description: settle the ticket
  also: [[checkout, "Pay for the order"], [Bill_Pay, "Charge the customer"]]
  arguments:
    method: {type: string, enum: [cash, card, gift_card]}
    tip: {type: number, also: [gratuity]}
    split_ways: {type: integer}
    receipt: {type: boolean}
  requests:
  - "I'll pay by [Visa](method=card)"
  - "split it [three](split_ways) ways and add [five](tip) for yourselves"
  - "[cash](method=cash), [don't need a receipt](receipt=false)"
  - "thirty two is it, ok [contactless](method=card), [2.50](tip) tip, [receipt please](receipt=true)"
  - "let me settle up"
  - "card, oh wait I've a [gift voucher](method=gift_card)"
  near_misses: ["do you take Amex", "I paid online already"]
- name: remake
  description: redo a wrong or bad order for free
  also: [[replaceOrder, "Complaint: cook it again"], [Order_Redo, "Free replacement"]]
  arguments:
    order_no: {type: string, values: ["77", C3]}
    problem: {type: string, enum: [cold, burnt, wrong_item, damaged]}
  requests: ["this is [stone cold](problem=cold)", "order [19](order_no) came [black as coal](problem=burnt)", "I asked for ham and [this is tuna](problem=wrong_item)", "do [A22](order_no) again, [driver dropped it](problem=damaged)", "remake thirty, I mean [thirteen](order_no)", "can you make me a fresh one, [it's all squashed to one side](problem=damaged)"]
  near_misses: ["I want to leave a review", "it's a bit cold in this shop"]
talk: ["pineapple is a crime", "I'm starving", "we went to Naples once", "hang on, kids, quiet", "smells amazing in here", "two nil, can you believe it"]
