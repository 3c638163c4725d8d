tools:
- name: caterers.search
  description: "Retrieves caterers that deliver to a city given a cuisine, the number of guests and a budget per head."
  also: [[findCatering, "Finds caterers"], [vendors_lookup, "Lists kitchens that can feed a group"]]
  arguments:
    city: {type: string, required: true, description: "Delivery city as 'City, State' or 'City, Country'.", also: [location], values: ["Raleigh, NC", "Dublin, Ireland", "Oakland, CA", "Lagos, Nigeria", "Salt Lake City, UT", "Basel, Switzerland"]}
    cuisine: {type: string, description: "Style of food, e.g. 'Greek'.", also: [food_type], values: [Lebanese, barbecue, "South Indian", sushi, Tex-Mex, "soul food"]}
    guests: &g {type: integer, description: "Number of people to feed.", also: [headcount]}
    perHead: {type: number, description: "Highest price per person.", also: [budget]}
  requests:
  - "Who can do [Ethiopian](cuisine) for [35](guests) people in [Columbus, OH](city)?"
  - "We have $[18.50](perHead) a head and [120](guests) attendees. The office is in '[Denver, CO](city)'."
  - "caterers [Antwerp, Belgium](city)"
  - "Could you find someone to cater a lunch?"
  - "The team on floor 4 is craving \"[dim sum](cuisine)\", any vendors?"
  - "Under [25](perHead) each, I'd like [Peruvian](cuisine) options near [Jersey City, NJ](city)."
  - "Please show kitchens able to feed [two hundred](guests)."
  near_misses: ["How do I start a catering business?", "Book a table at a restaurant."]
- name: menu.get
  description: "Retrieves the menu of a caterer, optionally filtered by dietary requirements."
  also: [[listDishes, "Shows a menu"], [vendor_offerings, "Tells what a kitchen serves"]]
  arguments:
    caterer: &c {type: string, required: true, description: "The caterer's trading name.", also: [vendor], values: ["Olive & Rye", "Mama Chidi's", "Bowl 88", "the Green Ladle", tacoteca, "Sons of Saffron"]}
    diets: {type: array, items: {type: string, enum: [vegan, vegetarian, halal, gluten_free, nut_free]}, description: "Requirements that every dish must meet.", also: [restrictions]}
  requests:
  - "What does '[Fig and Fennel](caterer)' offer?"
  - "One colleague is [coeliac](diets=gluten_free). What can she have from [Noodle Barn](caterer)?"
  - "[Casa Lupe](caterer) menu [vegan](diets) [no nuts](diets=nut_free)"
  - "May I see the menu?"
  - "Please list only the [halal](diets) dishes."
  - "Does \"[Smoke Yard](caterer)\" make anything [meatless](diets=vegetarian)?"
  - "Before Thursday I'd like to browse what [Pier 9 Deli](caterer) has."
  near_misses: ["Is soy sauce gluten free?", "Give me their lasagne recipe."]
- name: orders.place
  description: "Places a catering order for a list of dishes to be delivered to an address at the given time."
  also: [[orderFood, "Orders catering"], [checkout_create, "Has food brought to the office"]]
  arguments:
    caterer: *c
    dishes: {type: array, items: {type: string}, required: true, description: "Names of dishes as on the menu, e.g. ['falafel wrap'].", also: [items], values: ["Caesar salad", "lamb kofta", "mac and cheese", "spring rolls", "Lemon Tart", "veggie biryani"]}
    guests: *g
    address: {type: string, description: "Street address with floor or suite. The saved office by default.", also: [deliver_to], values: ["18 Mill Lane", "400 Pine St, Suite 12", "Hafenstrasse 3", "77 Quay Road, 2nd floor", "9 Elm Ct", "1250 W Adams Ave"]}
    time: &t {type: string, description: "Delivery time as 'YYYY-MM-DD HH:MM'.", also: [when], values: ["tomorrow at noon", "2031-03-04 12:30", "Friday 1 pm", "11:45", "next Tuesday morning", "May 6 at 6 pm"]}
  requests:
  - "Order '[chicken shawarma](dishes)' and '[tabbouleh](dishes)' from [Cedar House](caterer) for [24](guests)."
  - "The board meets [Monday at 12:15](time). Have [poke bowls](dishes) sent to [60 Harbor Blvd, Suite 300](address)."
  - "I'd like to order some food."
  - "[bagels](dishes), [fruit platter](dishes), [cold brew](dishes) for [15](guests) ppl [tomorrow 8am](time)"
  - "Could \"[Nonna Pia](caterer)\" bring lunch to \"[5 Canal Walk](address)\"?"
  - "Please get us the [mushroom risotto](dishes)."
  - "For [forty](guests) people on [2031-06-12](time), we'll take [Rib Shack](caterer)'s [pulled pork sliders](dishes)."
  near_misses: ["Don't order anything yet.", "We had tacos last week."]
- name: orders.modify
  description: "Changes the headcount, delivery time or driver instructions of an order that has been placed."
  also: [[updateOrder, "Edits an order"], [checkout_amend, "Adjusts a booked delivery"]]
  arguments:
    orderId: &o {type: string, required: true, description: "The order number from the confirmation, e.g. 'CT-20418'.", also: [order_number], values: ["4471", CT-9902, ord_5be1, "118230", A-56, "7Q2K9"]}
    guests: *g
    time: *t
    instructions: {type: string, description: "A note for the driver.", also: [note], values: ["use the loading dock", "Ask for Dina at reception", "ring twice", "bring extra napkins", "lift B is out of order", "leave it in the kitchen"]}
  requests:
  - "Change order [CT-3317](orderId) from 20 people to [28](guests)."
  - "The meeting slipped. Can '[55091](orderId)' come at [1:30 pm](time) instead?"
  - "Add the note \"[call when you reach the barrier](instructions)\" to the order with ID [8126](orderId)."
  - "I need to amend my order."
  - "[ord_a40](orderId) now [12](guests) ppl, [Thursday noon](time)"
  - "Please tell the driver to [park behind the east entrance](instructions)."
  - "Three dropped out, so make it [nine](guests)."
  near_misses: ["How late can I make changes?", "Change my account password."]
- name: orders.cancel
  description: "Cancels a catering order and refunds it to the card or as account credit."
  also: [[voidOrder, "Cancels an order"], [checkout_abort, "Calls off a delivery"]]
  arguments:
    orderId: *o
    refundTo: {type: string, enum: [card, credit], description: "Where the refund goes. Default is card.", also: [refund_method]}
  requests:
  - "Please cancel order '[CT-7005](orderId)'."
  - "The workshop is off. Scrap [30418](orderId) and [put it back on my Visa](refundTo=card)."
  - "cancel lunch"
  - "We won't need the one with ID [6192](orderId), [store credit](refundTo=credit) is fine."
  - "Could you stop \"[ord_77f](orderId)\"? All 14 of us are snowed in."
  - "Call off the delivery and [keep the balance on our account](refundTo=credit)."
  - "I placed [B-209](orderId) twice by accident, so drop it."
  near_misses: ["What's the cancellation policy?", "Why was my order cancelled?"]
- name: orders.track
  description: "Retrieves the preparation status and estimated arrival of an order, and can text a live link."
  also: [[whereIsOrder, "Tracks a delivery"], [courier_eta, "Tells when the food will arrive"]]
  arguments:
    orderId: *o
    phone: {type: string, description: "Mobile number that receives the tracking link, e.g. '+1 555 010 0100'.", also: [sms_to], values: ["555-0142", "+44 7700 900123", "(202) 555-0177", "07700 900456", "+1 415 555 0109", "3125550188"]}
  requests:
  - "Where is the order with ID [92210](orderId)?"
  - "We have 30 hungry people here. How far off is '[CT-1184](orderId)'?"
  - "eta [ord_c3](orderId), text [555-0163](phone)"
  - "Has our food left the kitchen?"
  - "Please send the live map to [+1 646 555 0121](phone)."
  - "Could you check on \"[D-830](orderId)\" for me?"
  - "Message [07700 900881](phone) with the progress of [40077](orderId)."
  near_misses: ["Tell the driver to speed up.", "It arrived early last time."]
- name: billing.splitCost
  description: "Divides a bill evenly among a number of people after adding a tip."
  also: [[shareBill, "Splits a bill"], [per_person_total, "Tells what each diner owes"]]
  arguments:
    total: {type: number, required: true, description: "The bill before tip, as a decimal.", also: [amount]}
    people: {type: integer, required: true, description: "How many are paying.", also: [ways]}
    tipPercent: {type: number, default: 0, description: "Tip as a percentage, e.g. 12.5.", also: [gratuity]}
  requests:
  - "Split $[342.80](total) among [11](people) with an [18](tipPercent)% tip."
  - "There were [seven](people) of us and it came to [156](total). What does each owe?"
  - "tip [10](tipPercent), bill [89.9](total), [4](people) ways"
  - "Could you divide the bill?"
  - "Adding [15](tipPercent) percent, how much is my share of [610](total)?"
  - "We ate 9 pizzas, please share the cost between [16](people) people."
  - "What's [1,275](total) per person across [50](people) staff?"
  near_misses: ["Is tipping expected in Japan?", "Chase Marco for his share."]
- name: billing.sendReceipt
  description: "E-mails the receipt of an order, optionally tagged with a cost centre."
  also: [[emailInvoice, "Sends a receipt"], [proof_of_purchase, "Forwards the paperwork for expenses"]]
  arguments:
    orderId: *o
    email: {type: string, description: "Recipient address. The account owner by default.", also: [to], values: [ap@example.com, r.khan@example.org, expenses@example.net, Lou@example.com, fin-eu@example.org, pa2@example.edu]}
    costCentre: {type: string, description: "Accounting code or department printed on the receipt.", also: [department], values: [Marketing, CC-410, "R&D", "People and Culture", "7200", "sales east"]}
  requests:
  - "Send the receipt for [CT-6641](orderId) to [books@example.com](email)."
  - "I'm doing my expenses. Could I have the invoice of '[20935](orderId)' under cost centre '[ENG-12](costCentre)'?"
  - "receipt please"
  - "\"[tess@example.org](email)\" needs proof that we paid."
  - "Tag it [Customer Success](costCentre) and mail the invoice for [ord_19d](orderId) to [cs@example.net](email)."
  - "Finance lost the paperwork for the $480 order, ID [7358](orderId)."
  - "Please issue a receipt charged to the [Legal](costCentre) department."
  near_misses: ["I was overcharged on this invoice.", "Update our card details."]
- name: reviews.submit
  description: "Publishes a star rating and an optional written review of a caterer."
  also: [[rateCaterer, "Leaves a review"], [feedback_post, "Tells others how the food was"]]
  arguments:
    caterer: *c
    stars: {type: number, required: true, description: "Rating from 1 to 5 in half steps.", also: [rating]}
    comment: {type: string, description: "The text of the review.", also: [review], values: ["Hot, on time and plenty of it", "the rice was dry", "best brownies we have had", "forgot the cutlery again", "Friendly driver", "too salty for most of us"]}
    anonymous: {type: boolean, default: false, description: "Hide the reviewer's name.", also: [hide_name]}
  requests:
  - "Give [Thali Express](caterer) [4.5](stars) stars and say '[everyone went back for seconds](comment)'."
  - "They were 50 minutes late. [Two](stars) stars for \"[Wrap City](caterer)\", [without my name](anonymous=true)."
  - "I'd like to leave a review."
  - "[5](stars) stars [Bao Down](caterer)"
  - "Please post \"[Good salads but the portions were small for the price](comment)\" with a rating of [3](stars)."
  - "Could I rate [Hearth & Grain](caterer) [anonymously](anonymous=true)?"
  - "Write that [the soup leaked all over the box](comment) on [Ladle Lane](caterer)'s page."
  near_misses: ["Read me their reviews.", "Delete the review I wrote."]
- name: pantry.scheduleRestock
  description: "Sets up a recurring delivery of a pantry product to the office kitchen."
  also: [[subscribeSupplies, "Creates a standing order"], [snacks_autoship, "Keeps the kitchen stocked"]]
  arguments:
    product: {type: string, required: true, description: "The product name, e.g. 'oat milk'.", also: [item], values: ["espresso beans", bananas, "Earl Grey tea", "salt and vinegar crisps", "sparkling water", "granola bars"]}
    quantity: {type: integer, default: 1, description: "Packs per delivery.", also: [packs]}
    frequency: {type: string, enum: [daily, weekly, monthly], description: "How often to deliver. Default is weekly.", also: [interval]}
  requests:
  - "Please deliver [6](quantity) packs of '[almond milk](product)' [every week](frequency=weekly)."
  - "We keep running out of [dark roast coffee](product). Can that be automatic?"
  - "[monthly](frequency) [paper towels](product) x [12](quantity)"
  - "I want a standing order for some snacks."
  - "[Each morning](frequency=daily), our 25 staff should get [three](quantity) boxes of [croissants](product)."
  - "Could you put \"[ginger shots](product)\" on repeat?"
  - "Make a regular delivery of [10](quantity) bags of [clementines](product)."
  near_misses: ["Who finished the biscuits?", "How much milk is left in the fridge?"]
talk: ["That was delicious.", "I skipped breakfast.", "The team says thanks.", "Let me ask around first.", "It's a big week for us.", "yum"]
