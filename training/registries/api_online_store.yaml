tools:
- name: "searchProducts"
  description: "Search the catalogue by keyword, with optional filters on brand, price and rating."
  also:
  - ["catalog.find", "Browse items for sale"]
  - ["product_lookup", "Find things to buy"]
  arguments:
    keyword: {type: "string", description: "Product to look for, e.g. \"desk lamp\".", required: true, also: ["item", "search_text"], values: ["running shoes", "cast iron pan", "usb-c hub", "waterproof jacket"]}
    brand: {type: "string", description: "Manufacturer.", also: ["make", "manufacturer"], values: ["Bosch", "Uniqlo", "Anker"]}
    minPrice: {type: "number", description: "Lowest price in dollars.", also: ["price_from", "price_floor"]}
    maxPrice: {type: "number", description: "Highest price in dollars.", also: ["price_to", "budget"]}
    minRating: {type: "number", description: "Minimum stars, 1 to 5.", also: ["stars_at_least"]}
    inStockOnly: {type: "boolean", description: "Hide sold-out items.", default: false, also: ["available_only"]}
  requests:
  - "do you sell [yoga mats](keyword)"
  - "[Sony](brand) [headphones](keyword) under [150](maxPrice) bucks"
  - "I'm after a [standing desk](keyword) somewhere between $[200](minPrice) and $[450](maxPrice), rated [4](minRating) stars or better."
  - "My blender died this morning. Show me [blenders](keyword) that you [actually have available](inStockOnly=true), I can spend up to [eighty](maxPrice)."
  - "looking for [cordless drill](keyword) by [Makita](brand) more than [99.99](minPrice)"
  - "[4.5](minRating)+ star [air purifiers](keyword), [include sold out ones](inStockOnly=false)"
  - "I just want to browse for something"
  - "nothing over [25](maxPrice), a [phone stand](keyword), preferably [Belkin](brand)"
  near_misses:
  - "what's your price match policy"
  - "are your products tested on animals"
- name: "addToCart"
  description: "Puts a product in the shopping cart by its SKU."
  also:
  - ["basket.add", "Add an item to the basket"]
  - ["cart_insert_line", "Add a line to the current cart"]
  arguments:
    sku: {type: "string", description: "Stock code, such as 'TS-1042'.", required: true, also: ["product_id", "item_code"], values: ["BK-2291", "7740012", "HM55-X"]}
    quantity: {type: "integer", description: "Number of units.", default: 1, also: ["qty", "count"]}
    size: {type: "string", enum: ["XS", "S", "M", "L", "XL"], description: "Clothing size.", also: ["garment_size"]}
    color: {type: "string", description: "Colour variant.", also: ["colour", "shade"], values: ["navy", "forest green", "off-white"]}
  requests:
  - "add [JK-3310](sku) to my cart"
  - "I'll take [two](quantity) of [TS-887](sku) in [medium](size=M), [black](color)"
  - "Put item [5509123](sku) in the basket, [extra large](size=XL)."
  - "[6](quantity) x [MUG-04](sku) [mustard yellow](color)"
  - "chuck [three](quantity) [small](size=S) ones in the cart, code is [DR-71B](sku)"
  - "could you add [PL-900](sku) in red, sorry, in [burgundy](color)"
  near_misses:
  - "take the socks out of my cart"
  - "what's in my basket right now"
- name: "getOrderStatus"
  description: "Returns the current status and delivery estimate of one order."
  also:
  - ["order.track", "See where a purchase is"]
  - ["check_order", "Look up progress of an order"]
  arguments:
    orderId: {type: "string", description: "Order number from the confirmation email.", required: true, also: ["order_number", "reference"], values: ["114-99203", "A77120", "ORD-2024-5531"]}
    email: {type: "string", description: "Email used at checkout, for guests.", also: ["customer_email"], values: ["mia@example.com", "t.boateng@example.org"]}
  requests:
  - "where's order [88213](orderId)"
  - "Hi, I bought a rug nine days ago and heard nothing. The number is [W-550912](orderId) and I checked out as [lena.k@example.com](email)."
  - "has [ORD-7781](orderId) shipped yet?"
  - "status of #[30045](orderId)"
  - "when is my order coming"
  - "guest purchase under [pablo@example.net](email), ref [ZX4410](orderId), any update"
  - "ordered 2 chairs on the 5th, confirmation says [CH-66019](orderId), still nothing"
  near_misses:
  - "change the delivery address on order 88213"
- name: "cancelOrder"
  description: "Cancels an order that has not been dispatched."
  also:
  - ["order.void", "Call off a purchase before shipping"]
  - ["abort_purchase", "Stop an unshipped order"]
  arguments:
    orderId: {type: "string", description: "The order to cancel.", required: true, also: ["order_ref", "purchase_no"], values: ["99120", "B-44871"]}
    reason: {type: "string", enum: ["mistake", "found_cheaper", "too_slow", "other"], description: "Why the customer cancels.", also: ["cancel_reason"]}
  requests:
  - "cancel [77341](orderId)"
  - "I [clicked buy by accident](reason=mistake), please kill order [C-20981](orderId)"
  - "Delivery is [taking forever](reason=too_slow). I don't want [ORD-1188](orderId) any more."
  - "[saw it for less elsewhere](reason=found_cheaper) so scrap [402-1177](orderId)"
  - "I'd like to cancel an order"
  - "don't send [K9920](orderId), I'm withdrawing it"
  near_misses:
  - "please don't cancel 77341, I still want it"
  - "why do you charge a cancellation fee"
- name: "startReturn"
  description: "Opens a return for a delivered item and produces a label."
  also:
  - ["rma.create", "Send goods back"]
  - ["request_return", "Begin a refund or exchange"]
  arguments:
    orderId: {type: "string", description: "Order that the item came in.", required: true, also: ["order_no"], values: ["61002", "R-7719"]}
    item: {type: "string", description: "Which item goes back.", also: ["product_name"], values: ["blue kettle", "hiking boots", "phone case"]}
    resolution: {type: "string", enum: ["refund", "exchange", "store_credit"], description: "What the customer wants.", also: ["outcome", "remedy"]}
    pickup: {type: "boolean", description: "True to have a courier collect it, false to drop it off.", also: ["collect_from_home"]}
  requests:
  - "return the [table lamp](item) from order [55120](orderId)"
  - "The [jeans](item) in [A-90311](orderId) are too tight, can I [swap them](resolution=exchange)?"
  - "I want [my money back](resolution=refund) for [ORD-662](orderId). It arrived smashed. [Send someone to collect it](pickup=true)."
  - "sending back [wool scarf](item), order [71834](orderId), [a voucher](resolution=store_credit) is fine and [I'll take it to the post office](pickup=false)"
  - "need a return label for [310-5521](orderId)"
  - "I need to send something back"
  near_misses:
  - "how many days do I get to return things"
- name: "postReview"
  description: "Publishes a customer review of a product."
  also:
  - ["reviews.submit", "Leave a rating and comment"]
  - ["rate_product", "Rate something you bought"]
  arguments:
    sku: {type: "string", description: "Product reviewed.", required: true, also: ["product"], values: ["LM-220", "889104"]}
    stars: {type: "integer", description: "Rating from 1 to 5.", required: true, also: ["rating", "score"]}
    text: {type: "string", description: "Body of the review.", also: ["comment", "review_body"], values: ["does the job", "fell apart after two washes", "Lovely colour and quick to assemble"]}
    anonymous: {type: "boolean", description: "Hide the reviewer's name.", also: ["hide_name"]}
  requests:
  - "give [KT-118](sku) [five](stars) stars"
  - "Review for [662190](sku): [2](stars) stars, \"[battery barely lasts an hour](text)\""
  - "rate [BG-7](sku) a [4](stars) and say [roomy but the zip sticks](text), [leave my name off](anonymous=true)"
  - "[one](stars) star. [Never buying this again](text). That's for product [FN-3302](sku)."
  - "I want to leave a review on [CH-45](sku)"
  - "post [under my real name](anonymous=false) that [it fits perfectly](text), [5](stars) out of 5 for [SH-209](sku)"
  near_misses:
  - "delete the review I wrote last week"
  - "report this review as fake"
