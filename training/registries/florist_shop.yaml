tools:
- name: makeBouquet
  description: Order a hand-tied bunch.
  also: [[order_flowers, "Buy a bouquet"], [newArrangement, "Flowers to order"]]
  arguments:
    flowers: {type: array, items: {type: string}, values: [freesias, dahlias, sweet peas]}
    stems: {type: integer}
    budget: {type: number}
    colours: {type: string, values: [pastel, orange]}
    vase: {type: boolean}
  requests: ["[a dozen](stems) [red](colours) [roses](flowers)", "a bunch with [tulips](flowers) and [irises](flowers), about [thirty](budget) pounds", "I forgot our anniversary, I need flowers", "she's turning 80, do something [yellow](colours) for [45](budget), [in a vase](vase=true)", "lilies, no they're bad for cats, [peonies](flowers), [nine](stems) of them", "[twenty](stems) stems, up to [fifty](budget) dollars, [just wrapped](vase=false)"]
  near_misses: ["when are peonies in season", "he never buys me flowers"]
- name: writeCard
  description: The message that goes with the flowers.
  also: [[gift_note, "Add a greeting"], [setEnclosure, "Card text"]]
  arguments:
    to: {type: string, values: [Gran, Dr Evans]}
    message: {type: string, values: [thinking of you, well done on the new job]}
    signedBy: {type: string, values: [Rob, all at number 9]}
  requests: ["card should say [get well soon](message), from [Pat and Len](signedBy)", "to [Mum](to), [thank you for everything](message)", "sign it [a secret admirer](signedBy)", "it's from [Ali](signedBy) to [Jasmine](to), write [sorry about Saturday](message)", "put congratulations, no, put [you did it](message)", "can I add a little note"]
  near_misses: ["don't bother with a card", "what do people usually write"]
- name: sendFlowers
  description: Delivery details.
  also: [[arrange_delivery, "Courier an order"], [dispatchTo, "Where and when to deliver"]]
  arguments:
    recipient: {type: string, values: [Mrs Yates, Leila]}
    address: {type: string, values: [6 Chapel Walk, ward 12]}
    date: {type: string, values: [Saturday, February 14th]}
    window: {type: string, enum: [morning, afternoon, evening]}
  requests: ["deliver to [Anna Boyd](recipient) at [27 Grove Road](address) on [Friday](date)", "get them there [before lunch](window=morning) [tomorrow](date)", "I'm Steve, they're going to [Carol](recipient)", "I can't carry these, can you send them to [the Royal Infirmary](address)", "deliver Monday, no [Tuesday](date), [after dinner](window=evening)", "have your driver take them round"]
  near_misses: ["have they been delivered yet", "she got them and loved them"]
- name: weddingQuote
  description: Estimate for wedding flowers.
  also: [[price_event, "Cost of bridal flowers"], [bridalEstimate, "Wedding pricing"]]
  arguments:
    bridesmaids: {type: integer}
    buttonholes: {type: integer}
    tables: {type: integer}
    date: {type: string, values: [August 9th, next May]}
    arch: {type: boolean}
  requests: ["what would it cost for [four](bridesmaids) bridesmaids, [six](buttonholes) buttonholes and [ten](tables) tables", "I'm getting married on [June 21st](date), how much are we looking at", "120 guests so [15](tables) centrepieces, [plus an arch](arch=true), price?", "quote for [8](buttonholes) boutonnieres, [no arch](arch=false)", "estimate with two, no [three](bridesmaids) maids", "ballpark for wedding flowers"]
  near_misses: ["do you know a good photographer", "our wedding flowers cost a fortune"]
- name: funeralTribute
  also: [[order_wreath, "Sympathy flowers"], [memorialPiece, "Flowers for a funeral"]]
  arguments:
    shape: {type: string, enum: [wreath, cross, heart, letters]}
    spelling: {type: string, values: [NAN, BROTHER]}
    deceased: {type: string, values: [Harold Finn, Mrs Abbot]}
    service: {type: string, description: "When it is.", values: [Monday at noon, the 8th]}
  requests: ["a [ring](shape=wreath) for [Edith Cole](deceased)'s funeral on [Thursday](service)", "[letters](shape=letters) spelling [DAD](spelling)", "my uncle's passed and we need something for the coffin", "he was 91, [Bill Oakes](deceased), a [cross](shape=cross) I think", "a wreath, no, a [heart](shape=heart), service is [Friday at eleven](service)", "tribute that reads [GRANDAD](spelling) [](shape=letters)"]
  near_misses: ["where's the crematorium", "it was a lovely service"]
- name: careTips
  description: How to keep flowers alive.
  also: [[flower_advice, "Looking after cut stems"], [howToKeep, "Care guide"]]
  arguments:
    flower: {type: string, values: [gerberas, lilac]}
  requests: ["how do I make [hydrangeas](flower) last", "my [tulips](flower) have flopped after two days", "should I cut the stems", "Mum says aspirin, does that work for [roses](flower)", "care for daisies, sorry, [chrysanths](flower)", "how often do I change the water"]
  near_misses: ["what do yellow roses mean", "mine lasted three weeks"]
- name: standingOrder
  description: Regular flowers.
  also: [[subscribe, "Recurring bouquets"], [repeat_delivery, "Flower subscription"]]
  arguments:
    frequency: {type: string, enum: [weekly, fortnightly, monthly]}
    priceEach: {type: number}
    deliveries: {type: integer}
    starting: {type: string, values: [next Monday, the 1st]}
  requests: ["flowers [every other week](frequency=fortnightly) at [25](priceEach) a time", "[six](deliveries) deliveries, [once a month](frequency=monthly), from [January](starting)", "set up a subscription", "we've two vases in reception, fill them [each week](frequency=weekly)", "regular order, thirty each, no [thirty five](priceEach)", "beginning [Friday](starting), [twelve](deliveries) bunches in all, [20](priceEach) pounds per bunch"]
  near_misses: ["stop my subscription", "my sister gets them weekly"]
talk: ["it smells heavenly in here", "achoo, sorry, hay fever", "I'm just browsing", "up at four for the market", "those are pretty", "she'll be so surprised"]
