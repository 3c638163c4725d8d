tools:
- name: "send_money"
  description: "Pays another person from the user's wallet. Use when money should leave the user."
  also:
  - ["payContact", "Send a payment"]
  - ["P2P.Pay", "Transfers funds to a friend"]
  arguments:
    payee: {type: "string", required: true, also: ["to", "recipient"], values: ["Nico", "my sister", "the window cleaner"]}
    amount: {type: "number", required: true, also: ["sum"]}
    memo: {type: "string", description: "What it is for.", also: ["note", "reference"], values: ["pizza", "March rent", "the taxi home"]}
  requests:
  - "send [Nico](payee) [20](amount) dollars"
  - "pay [my sister](payee) [forty five](amount) for [the concert tickets](memo)"
  - "I owe [Jas](payee) [12.50](amount), settle it"
  - "send some money"
  - "[80](amount) quid to [the window cleaner](payee)"
  - "give [Ruth](payee) fifteen, no [fifty](amount), with the note [happy birthday don't spend it all](memo)"
  - "pay [Leon](payee) back for [lunch](memo)"
  - "can you ping [300](amount) over to [my landlord](payee) reference [flat 2](memo)"
  - "for [petrol](memo) send [ten](amount) bucks to [dad](payee)"
  - "[Amara](payee) needs [60](amount) from me, send it"
  - "make a payment to [Theo Marsh](payee)"
  near_misses:
  - "don't pay Nico yet"
  - "cancel the payment I just sent"
- name: "request_money"
  description: "Asks another person to pay the user."
  also:
  - ["chargeContact", "Request a payment"]
  - ["P2P.Collect", "Bills a friend"]
  arguments:
    payer: {type: "string", required: true, also: ["from"], values: ["Callum", "my roommate", "Di"]}
    amount: {type: "number", also: ["sum"]}
    memo: {type: "string", also: ["note"], values: ["dinner", "the gas bill"]}
  requests:
  - "ask [Callum](payer) for [30](amount)"
  - "request [18](amount) dollars from [my roommate](payer) for [the internet](memo)"
  - "[Di](payer) owes me [twenty five](amount), chase her"
  - "charge [Ed](payer) for [his share of dinner](memo)"
  - "I need to request money"
  - "get [my brother](payer) to pay me [100](amount)"
  - "bill [Sunita](payer) [7.20](amount) note [coffee and cake](memo)"
  - "send [Max](payer) a request for [forty](amount) euros"
  - "I want my [50](amount) back from [Greg](payer)"
  - "payment request to [Lottie](payer), [the cabin](memo), [140](amount)"
  - "collect [nine](amount) pounds off [Aaron](payer)"
  near_misses:
  - "decline Callum's request"
  - "apply for a loan"
- name: "move_between_accounts"
  description: "Moves money between the user's own accounts."
  also:
  - ["internalTransfer", "Own-account transfer"]
  - ["Funds.Shift", "Takes from one pot and puts in another"]
  arguments:
    source: {type: "string", also: ["from_account"], values: ["checking", "savings", "holiday fund"]}
    target: {type: "string", also: ["to_account"], values: ["savings", "joint", "rainy day"]}
    amount: {type: "number", also: ["sum"]}
  requests:
  - "put [fifty](amount) into my [holiday](target) pot"
  - "top up [current](target) with [75](amount) out of [savings](source)"
  - "transfer between my accounts"
  - "to [joint](target) from [personal](source), [400](amount)"
  - "take [a hundred](amount) out of [rainy day](source) and put it in [spending](target)"
  - "shift some money to [savings](target)"
  - "[checking](target) is low, pull [60](amount) from [reserve](source)"
  - "[savings](source) to [checking](target) [35](amount) dollars"
  - "stash [500](amount) in the ISA, no, the [house fund](target)"
  - "move [ten](amount) across from [bills](source)"
  near_misses:
  - "open a new savings account"
  - "what interest does savings pay"
- name: "get_balance"
  description: "Reports how much is in an account."
  also:
  - ["checkBalance", "Account balance"]
  - ["Funds.Available", "How much money there is"]
  arguments:
    account: {type: "string", also: ["account_name"], values: ["savings", "joint", "checking"]}
  requests:
  - "how much have I got"
  - "[savings](account) balance"
  - "am I overdrawn"
  - "what's left in the [joint](account) account"
  - "can I afford a takeaway"
  - "is there anything in my [holiday](account) pot"
  - "balance please"
  - "tell me where [checking](account) stands"
  - "how broke am i"
  - "not savings, how much is in [current](account)"
  - "total in the [business](account) account?"
  near_misses:
  - "what's my credit score"
  - "how much is a euro worth"
- name: "search_transactions"
  description: "Lists past payments in or out."
  also:
  - ["paymentHistory", "Recent transactions"]
  - ["Ledger.Query", "Looks up what was spent or received"]
  arguments:
    counterparty: {type: "string", also: ["merchant", "who"], values: ["Tesco", "Nico", "the gym"]}
    period: {type: "string", also: ["date"], values: ["last month", "yesterday", "this week"]}
    direction: {type: "string", enum: ["sent", "received"], also: ["flow"]}
  requests:
  - "did I [pay](direction=sent) [Nico](counterparty)"
  - "what did I [spend](direction=sent) at [Tesco](counterparty) [last month](period)"
  - "recent transactions"
  - "has [Callum](counterparty) [paid me](direction=received) yet"
  - "what [came in](direction=received) [this week](period)"
  - "show activity for [March](period)"
  - "when did [the gym](counterparty) last [charge me](direction=sent)"
  - "everything between me and [Ruth](counterparty)"
  - "where did my money [go](direction=sent) [yesterday](period)"
  - "read the last few payments"
  - "any [deposits](direction=received) from [Acme Ltd](counterparty) [today](period)"
  near_misses:
  - "dispute that charge"
  - "set a budget for groceries"
- name: "pay_bill"
  description: "Pays a utility or other company bill."
  also:
  - ["settleBill", "Pay a biller"]
  - ["Bills.Pay", "Clears an outstanding invoice"]
  arguments:
    biller: {type: "string", required: true, also: ["bill", "company"], values: ["electric", "water", "council tax"]}
    amount: {type: "number", also: ["sum"]}
    date: {type: "string", also: ["pay_on"], values: ["Friday", "the 28th", "tomorrow"]}
  requests:
  - "pay the [electric](biller) bill"
  - "settle my [phone](biller) bill on [the 28th](date)"
  - "put [90](amount) towards [council tax](biller)"
  - "pay a bill"
  - "[water](biller) is overdue, pay it [today](date)"
  - "the [gas](biller) bill's 120 but only pay [60](amount)"
  - "can you take care of the [broadband](biller) bill"
  - "on [Friday](date) pay [250](amount) to the [credit card](biller) bill"
  - "clear what I owe [City Power](biller)"
  - "schedule the [insurance](biller) bill for [next Monday](date)"
  - "pay that bill [tomorrow](date)"
  near_misses:
  - "why is my gas bill so high"
  - "switch my electricity supplier"
- name: "split_bill"
  description: "Divides a cost among people."
  also:
  - ["splitExpense", "Share a cost"]
  - ["Group.Split", "Asks each friend for an equal part"]
  arguments:
    total: {type: "number", also: ["amount"]}
    people: {type: "array", items: {"type": "string"}, required: true, also: ["participants"], values: ["Ana", "Rob", "my cousin"]}
    what: {type: "string", also: ["description"], values: ["dinner", "the Airbnb"]}
  requests:
  - "split [90](total) with [Ana](people) and [Rob](people)"
  - "divide [the taxi](what) between me and [Jules](people)"
  - "go halves with [my cousin](people) on [the present](what)"
  - "split the bill"
  - "[dinner](what) was [136](total), share it with [Kai](people), [Mina](people) and [Joe](people)"
  - "split [sixty](total) dollars evenly"
  - "[Fi](people) and I are splitting [groceries](what), [48](total) total"
  - "share the cost with [Ty](people) but not Ben"
  - "can we split [the Airbnb](what)"
  - "three way split, [Lars](people), [Pia](people), me, [210](total)"
  - "divvy up [33](total) with [the neighbours](people)"
  near_misses:
  - "what's a good tip on ninety"
  - "they split up last year"
- name: "set_card_frozen"
  description: "Freezes or unfreezes a card."
  also:
  - ["lockCard", "Turn a card off or on"]
  - ["Card.Toggle", "Blocks or allows spending"]
  arguments:
    frozen: {type: "boolean", required: true, also: ["locked"]}
    card: {type: "string", also: ["card_name"], values: ["debit", "travel", "Visa"]}
  requests:
  - "[freeze](frozen=true) my card"
  - "can't find my [debit](card) card, [lock it](frozen=true)"
  - "found it, [unfreeze](frozen=false)"
  - "[block](frozen=true) the [Visa](card) now"
  - "[turn](frozen=false) my [travel](card) card back on"
  - "someone nicked my wallet [stop](frozen=true) the card"
  - "[unlock](frozen=false) the [business](card) card please"
  - "put a [hold](frozen=true) on my [Mastercard](card)"
  - "I want to [use my card again](frozen=false)"
  - "[disable](frozen=true) [virtual](card) card"
  - "[lift the freeze](frozen=false) on the [joint](card) card"
  near_misses:
  - "is my card frozen"
  - "send me a replacement card"
- name: "find_atm"
  description: "Finds a cash machine."
  also:
  - ["atmLocator", "Nearest ATM"]
  - ["Cash.Nearby", "Where to withdraw"]
  arguments:
    near: {type: "string", also: ["location"], values: ["the market", "Dalston", "Main Street"]}
  requests:
  - "where can I get cash"
  - "ATM near [the market](near)"
  - "nearest cashpoint"
  - "is there a hole in the wall on [Main Street](near)"
  - "this place is cash only, where's a machine"
  - "find atms around [Dalston](near)"
  - "I'll be at [the ferry terminal](near), any cash machines"
  - "need to withdraw somewhere close"
  - "closest bank machine to [my office](near)"
  - "atm"
  - "somewhere in [Hove](near) to take money out"
  near_misses:
  - "raise my withdrawal limit"
  - "I forgot my PIN"
talk:
- "everything's so dear now"
- "money doesn't grow on trees"
- "my treat, put that away"
- "payday can't come soon enough"
- "he's always been tight"
- "fair enough"
- "keep the change mate"
- "phew"
