tools:
- name: "catalog-search"
  description: "Search the store for products."
  also:
  - ["findProduct", "Looks for things to buy"]
  - ["browse_items", "Product search"]
  arguments:
    query: {type: "string", required: true, also: ["product", "keywords"], values: ["running shoes", "a kettle", "USB C cable"]}
    brand: {type: "string", also: ["maker"], values: ["Bosch", "Nike", "Anker"]}
    max_price: {type: "number", also: ["budget"]}
  requests:
  - "I'm looking for [rain boots](query)"
  - "do you sell [Bosch](brand) [drills](query)"
  - "[wireless earbuds](query) under [60](max_price) dollars"
  - "show me some products"
  - "need a new [kettle](query), [thirty](max_price) tops"
  - "what have you got from [Lego](brand)"
  - "find [size 4 footballs](query)"
  - "my [desk lamp](query) broke, show me some"
  - "any [power banks](query) by [Anker](brand) for less than [40](max_price)"
  - "not Nike, [Asics](brand) [trainers](query)"
  - "how much are [air fryers](query)"
  near_misses:
  - "sell my old kettle"
  - "where's your nearest store"
- name: "cart-add"
  description: "Add a product to the basket."
  also:
  - ["addToBasket", "Puts an item in the cart"]
  - ["bag_item", "Add to cart"]
  arguments:
    product: {type: "string", required: true, also: ["item"], values: ["dog food", "AA batteries", "printer paper"]}
    quantity: {type: "integer", also: ["count"]}
  requests:
  - "add [dog food](product) to my cart"
  - "[three](quantity) [furnace filters](product) in the basket"
  - "I'll take [two](quantity) of those"
  - "chuck some [bin bags](product) in"
  - "put it in my bag"
  - "basket [4](quantity) packs of [AA batteries](product)"
  - "add five, no, [six](quantity) [wine glasses](product)"
  - "can you pop [2 in 1 shampoo](product) in the trolley"
  - "[printer paper](product) times [ten](quantity), add that"
  - "cart the [blue one](product)"
  - "also want [sun cream](product) in there"
  near_misses:
  - "don't put that in the cart"
  - "add it to my wish list"
- name: "cart-set-quantity"
  description: "Change how many of a basket item."
  also:
  - ["updateLine", "Edits the count of something in the cart"]
  - ["change_amount", "More or fewer in the basket"]
  arguments:
    product: {type: "string", also: ["item"], values: ["candles", "socks"]}
    quantity: {type: "integer", required: true, also: ["new_count"]}
  requests:
  - "make it [three](quantity) [candles](product) instead of two"
  - "change the [socks](product) from 6 to [4](quantity)"
  - "I only want [one](quantity) [mug](product)"
  - "update the quantity"
  - "[lightbulbs](product) should be [eight](quantity)"
  - "bump that up to [5](quantity)"
  - "why are there ten [sponges](product), make it [two](quantity)"
  - "set [cat litter](product) to [3](quantity) bags"
  - "wrong number of [towels](product) in my basket, fix it"
  - "[twelve](quantity) not twenty on the [envelopes](product)"
  - "cut the [tea](product) down to [2](quantity) boxes"
  near_misses:
  - "how many socks come in a pack"
  - "change the socks to blue"
- name: "cart-view"
  description: "Show the basket."
  also:
  - ["getBasket", "Lists cart contents and total"]
  - ["review_cart", "What I'm about to buy"]
  arguments: {}
  requests:
  - "what's in my cart"
  - "basket total"
  - "did I add the batteries"
  - "read back what I've picked"
  - "how much is all that so far"
  - "show my bag"
  - "anything in the trolley"
  - "let me check the cart before paying"
  - "how many items have I got in there"
  - "open basket"
  - "what am I up to pricewise"
  near_misses:
  - "share my cart with Lou"
  - "apply a coupon"
- name: "checkout"
  description: "Buy what is in the basket."
  also:
  - ["placeOrder", "Pays for the cart"]
  - ["complete_purchase", "Finish the order"]
  arguments:
    address: {type: "string", also: ["ship_to"], values: ["home", "my office", "8 Quay Street"]}
    speed: {type: "string", enum: ["standard", "express"], also: ["shipping"]}
    gift_message: {type: "string", also: ["card_text"], values: ["love from all of us", "don't open until Sunday"]}
  requests:
  - "check out"
  - "place the order and send it to [my office](address)"
  - "buy it all, [fastest delivery](speed=express)"
  - "ok pay, [regular shipping](speed=standard) is fine"
  - "order that to [8 Quay Street](address) with a card saying [don't open until Sunday](gift_message)"
  - "I'm done, let's pay"
  - "complete the purchase, gift note [love from all of us](gift_message)"
  - "ship the basket to [my mum's](address) [express](speed=express)"
  - "go ahead and order, [no rush](speed=standard)"
  - "check out to home, no, [work](address)"
  - "finish up and write [happy 40th old man](gift_message) on the tag"
  near_misses:
  - "don't check out yet"
  - "add a new payment card"
- name: "order-track"
  description: "Find out where an order is."
  also:
  - ["trackParcel", "Delivery status"]
  - ["wheres_my_stuff", "When a purchase arrives"]
  arguments:
    product: {type: "string", also: ["item"], values: ["headphones", "sofa"]}
    order_id: {type: "string", also: ["order_number"], values: ["48213", "A7731"]}
    ordered_on: {type: "string", also: ["purchase_date"], values: ["Monday", "last week"]}
  requests:
  - "where's my package"
  - "have the [headphones](product) shipped"
  - "track order [48213](order_id)"
  - "the thing I bought on [Monday](ordered_on), when's it coming"
  - "is my [sofa](product) out for delivery"
  - "status of [B2290](order_id) please"
  - "still no sign of the [school shoes](product) I ordered [last week](ordered_on)"
  - "any deliveries on the way"
  - "did my order go through"
  - "when do the [curtains](product) get here"
  - "eta on number [90155](order_id)"
  near_misses:
  - "leave the parcel with my neighbour"
  - "the courier was really nice"
- name: "order-cancel"
  description: "Cancel an order that has not shipped."
  also:
  - ["voidOrder", "Stops a purchase"]
  - ["undo_order", "Call off an order"]
  arguments:
    product: {type: "string", also: ["item"], values: ["blender", "tent"]}
    order_id: {type: "string", also: ["order_number"], values: ["55120", "C4408"]}
  requests:
  - "cancel my order"
  - "I changed my mind about the [blender](product), don't send it"
  - "stop order [55120](order_id)"
  - "my toddler ordered a [trampoline](product), undo that"
  - "call off the [tent](product) before it ships"
  - "void [C4408](order_id)"
  - "keep the book order but cancel the [lamp](product)"
  - "can I still cancel the [rug](product)"
  - "cancel [77031](order_id), the [monitor](product)"
  - "didn't mean to buy that"
  - "scrap the order for [guitar strings](product)"
  near_misses:
  - "why was my order cancelled"
  - "cancel my membership"
- name: "order-return"
  description: "Send a delivered item back."
  also:
  - ["startReturn", "Opens a return"]
  - ["send_back", "Return a product"]
  arguments:
    product: {type: "string", required: true, also: ["item"], values: ["jeans", "toaster", "phone case"]}
    reason: {type: "string", also: ["why"], values: ["too small", "it arrived cracked", "wrong colour"]}
    resolution: {type: "string", enum: ["refund", "replacement"], also: ["outcome"]}
  requests:
  - "return the [jeans](product), [too small](reason)"
  - "I want to send something back"
  - "the [vase](product) [arrived cracked](reason), I'd like [another one](resolution=replacement)"
  - "[money back](resolution=refund) on the [toaster](product) please"
  - "start a return for the [boots](product) because [they leak](reason)"
  - "sending back the [charger](product), [it doesn't fit my phone](reason), [refund](resolution=refund) me"
  - "[exchange](resolution=replacement) the [kettle](product)"
  - "how about returning that [jumper](product)"
  - "no refund, just [swap](resolution=replacement) the [headset](product)"
  - "[wrong colour](reason) so the [cushions](product) are going back"
  - "need a return label for the [drill](product)"
  near_misses:
  - "has my refund come through"
  - "I decided to keep the jeans"
- name: "review-write"
  description: "Review a purchase."
  also:
  - ["rateProduct", "Posts stars and a comment"]
  - ["leave_feedback", "Say what you thought"]
  arguments:
    product: {type: "string", also: ["item"], values: ["blender", "tent"]}
    stars: {type: "integer", description: "1 to 5.", also: ["rating"]}
    comment: {type: "string", also: ["text"], values: ["works fine", "would not buy again"]}
  requests:
  - "give the [blender](product) [five](stars) stars"
  - "review the [tent](product), say [it leaked on the first night](comment)"
  - "leave a review"
  - "[2](stars) stars, [stopped working after 3 days](comment)"
  - "rate my [headphones](product) a [four](stars)"
  - "post [do not buy this](comment) on the [mop](product)"
  - "I'd like to rate the [mattress](product)"
  - "three, no, [two](stars) out of five for the [umbrella](product)"
  - "write that [my kids love it](comment) and give it [5](stars)"
  - "feedback on the [backpack](product): [great pockets but a flimsy zip](comment)"
  - "[one](stars) star"
  near_misses:
  - "read me the reviews for the tent"
  - "delete my review"
talk:
- "we have too much stuff"
- "that's the doorbell"
- "the cat's in the box again"
- "she got hers in a sale"
- "I hate shopping"
- "ooh nice"
- "maybe next month"
- "thanks a lot"
