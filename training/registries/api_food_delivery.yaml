tools:
- name: "restaurantSearch"
  description: "Finds restaurants that deliver."
  also:
  - ["eateries.find", "Where can I order from"]
  - ["list_takeaways", "Browse delivery options"]
  arguments:
    cuisine: {type: "string", description: "Type of food, e.g. 'Thai'.", also: ["food_type"], values: ["Lebanese", "burgers", "dim sum"]}
    address: {type: "string", description: "Delivery address.", also: ["deliver_to"], values: ["5 Cliff Rd", "the Marriott downtown"]}
    diet: {type: "array", items: {type: "string", enum: ["vegan", "halal", "gluten_free", "kosher"]}, also: ["dietary"]}
    maxMinutes: {type: "integer", description: "Longest delivery time.", also: ["eta_limit"]}
    price: {type: "string", enum: ["cheap", "moderate", "expensive"], also: ["price_range"]}
  requests:
  - "who delivers [Korean](cuisine)"
  - "[plant based](diet=vegan) places that can get here in [30 minutes](maxMinutes)"
  - "I'm starving and [broke](price=cheap). [Tacos](cuisine) to [81 Dover St](address), who's got them?"
  - "One of us is [coeliac](diet=gluten_free) and one eats [halal](diet=halal), find an [Indian](cuisine) place."
  - "find me some food"
  - "[upmarket](price=expensive) [sushi](cuisine) delivery"
  - "what restaurants deliver to [Pier 39](address)"
  near_misses:
  - "how do I cook pad thai"
- name: "getMenu"
  description: "Shows a restaurant's menu."
  also:
  - ["eateries.dishes", "What a place serves"]
  - ["view_menu", "Dishes and prices"]
  arguments:
    restaurant: {type: "string", description: "Name of the restaurant.", required: true, also: ["venue"], values: ["Golden Wok", "Mama Rosa's"]}
    section: {type: "string", enum: ["starters", "mains", "desserts", "drinks"], also: ["course"]}
  requests:
  - "menu for [Bombay Spice](restaurant)"
  - "what [puddings](section=desserts) does [The Copper Pot](restaurant) do"
  - "[Five Guys](restaurant) [beverages](section=drinks)"
  - "Never tried [Pho Real](restaurant). What have they got for [appetizers](section=starters)?"
  - "let me see the menu"
  - "what can I get at [Luigi's](restaurant)"
  near_misses:
  - "is Luigi's hiring"
- name: "placeOrder"
  description: "Orders dishes from a restaurant."
  also:
  - ["checkout.submit", "Get food delivered"]
  - ["order_meal", "Buy a takeaway"]
  arguments:
    restaurant: {type: "string", description: "Where from.", also: ["vendor"], values: ["Domino's", "Saigon Kitchen"]}
    items: {type: "array", items: {type: "string"}, description: "Dishes.", required: true, also: ["dishes"], values: ["garlic bread", "lamb rogan josh", "fries"]}
    deliverAt: {type: "string", description: "Time wanted; as soon as possible if omitted.", also: ["time"]}
    tip: {type: "number", description: "Tip for the rider.", also: ["gratuity"]}
    cutlery: {type: "boolean", description: "Include forks and napkins.", also: ["utensils"]}
  requests:
  - "order [pad see ew](items) and [spring rolls](items) from [Thai Orchid](restaurant)"
  - "From [Nando's](restaurant) I'll have the [butterfly chicken](items), for [7:30](deliverAt), tip [3](tip)."
  - "get me a [margherita](items), [no cutlery](cutlery=false)"
  - "We're at the office so [we'll need forks](cutlery=true). [Caesar salad](items), [tomato soup](items), [lemonade](items), from [Greens](restaurant)."
  - "I want to order from [Burger Barn](restaurant)"
  - "[falafel wrap](items) not the shawarma, at [1pm](deliverAt) please"
  - "a [chicken katsu](items) and add [five](tip) dollars for the driver"
  - "have [Wing Stop](restaurant) bring over [lemon pepper wings](items)"
  near_misses:
  - "what did I order last Friday"
- name: "trackRider"
  description: "Where an order's courier is."
  also:
  - ["delivery.eta", "When will my food arrive"]
  - ["order_progress", "Live status of a meal"]
  arguments:
    orderNo: {type: "string", description: "Order number; the latest if omitted.", also: ["order_id"], values: ["F-2291", "80417"]}
  requests:
  - "where's my food"
  - "how far away is [F-7710](orderNo)"
  - "It's been 50 minutes, has order [33902](orderNo) even left the kitchen?"
  - "eta on my pizza"
  - "track [D88K](orderNo)"
  - "is the rider close"
  near_misses:
  - "tell the rider to use the back door"
- name: "reportOrderProblem"
  description: "Complains about a delivered order."
  also:
  - ["support.complain", "Something was wrong with my meal"]
  - ["flag_order", "Report a missing or bad item"]
  arguments:
    orderNo: {type: "string", description: "The order.", also: ["order_ref"], values: ["55120", "F-118"]}
    issue: {type: "string", enum: ["missing_item", "wrong_item", "cold", "never_arrived"], required: true, also: ["problem"]}
    item: {type: "string", description: "Dish concerned.", also: ["dish"], values: ["naan", "milkshake"]}
    wantRefund: {type: "boolean", description: "Ask for money back.", also: ["refund"]}
  requests:
  - "they [forgot](issue=missing_item) my [onion rings](item)"
  - "Order [F-9031](orderNo) was [stone cold](issue=cold). [I want my money back](wantRefund=true)."
  - "app says delivered but [nothing came](issue=never_arrived), number [71188](orderNo)"
  - "the [ramen](item) is [not what I asked for](issue=wrong_item), [no refund needed](wantRefund=false), just so you know"
  - "I have a complaint about my order"
  - "[no sign of](issue=missing_item) the [coke](item) in [K2290](orderNo)"
  near_misses:
  - "that curry was delicious"
- name: "reserveTable"
  description: "Books a table to eat in."
  also:
  - ["dining.book", "Make a restaurant reservation"]
  - ["table_booking", "Reserve seats"]
  arguments:
    restaurant: {type: "string", description: "The restaurant.", required: true, also: ["place"], values: ["Chez Anna", "the Ivy"]}
    partySize: {type: "integer", description: "Diners.", default: 2, also: ["covers"]}
    date: {type: "string", description: "Day.", also: ["day"]}
    time: {type: "string", description: "Time.", required: true, also: ["at"]}
    outdoor: {type: "boolean", description: "Sit outside.", also: ["terrace"]}
  requests:
  - "table for [4](partySize) at [Osteria Blu](restaurant) at [8](time)"
  - "Book [Kiln](restaurant) [Friday](date) [7:15pm](time), [on the patio](outdoor=true) if possible."
  - "It's Mum's 70th on [March 12](date), there'll be [nine](partySize) of us, and she loves [The Boathouse](restaurant)."
  - "reserve a table somewhere"
  - "[inside](outdoor=false), [two](partySize) people, [half past six](time), [Sakura](restaurant)"
  - "can we get in at [Dishoom](restaurant) [tomorrow](date) around [noon](time)"
  near_misses:
  - "cancel our table at Kiln"
- name: "nutritionFacts"
  description: "Calories and nutrients of a food."
  also:
  - ["foods.nutrients", "How healthy is a dish"]
  - ["calorie_lookup", "Nutrition per serving"]
  arguments:
    food: {type: "string", description: "The food.", required: true, also: ["item"], values: ["hummus", "pepperoni pizza"]}
    grams: {type: "number", description: "Portion in grams.", also: ["portion_g"]}
  requests:
  - "calories in [a cheeseburger](food)"
  - "how much protein is there in [150](grams) g of [tofu](food)"
  - "I'm counting carbs. What's in [chicken tikka masala](food)?"
  - "[white rice](food) [two hundred](grams) grams macros"
  - "look up nutrition info"
  - "is there much salt in [miso soup](food)"
  near_misses:
  - "put me on a diet plan"
