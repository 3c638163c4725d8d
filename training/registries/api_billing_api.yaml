tools:
- name: "charges.create"
  description: "Charges a customer's saved payment method."
  also:
  - ["takePayment", "Bill a card now"]
  - ["collect_funds", "Make a one-off charge"]
  arguments:
    customer: {type: "string", description: "Customer id or name.", required: true, also: ["customer_id"], values: ["cus_8Hq2", "Willow Dental"]}
    amount: {type: "number", description: "Amount in major units, e.g. 19.99.", required: true, also: ["total"]}
    currency: {type: "string", enum: ["usd", "eur", "gbp"], default: "usd", also: ["ccy"]}
    description: {type: "string", description: "Shown on the statement.", also: ["memo"], values: ["setup fee", "March retainer"]}
  requests:
  - "charge [cus_41Kp](customer) [49](amount) [dollars](currency=usd)"
  - "Take [120.50](amount) [euros](currency=eur) from [Baker & Lowe](customer) for [emergency callout](description)."
  - "run [Nadia Petrov](customer)'s card"
  - "[three hundred](amount) [quid](currency=gbp), [cus_Z09](customer), memo \"[workshop deposit](description)\""
  - "I need to take a payment"
  - "bill [15](amount) to the card on file for [Tiny Oaks](customer)"
  near_misses:
  - "don't charge cus_41Kp again"
- name: "refunds.create"
  description: "Refunds a payment in full or in part."
  also:
  - ["giveMoneyBack", "Reverse a charge"]
  - ["reimburse_payment", "Return funds to a customer"]
  arguments:
    charge_id: {type: "string", description: "The payment.", required: true, also: ["payment_id"], values: ["ch_3Nx81", "py_0092"]}
    amount: {type: "number", description: "Part to refund; everything if omitted.", also: ["partial_amount"]}
    reason: {type: "string", enum: ["duplicate", "fraudulent", "customer_request"], also: ["cause"]}
  requests:
  - "refund [ch_77Ab2](charge_id)"
  - "We [billed her twice](reason=duplicate), reverse [ch_1Qz90](charge_id)."
  - "give back [20](amount) of the 85 on [py_5512](charge_id)"
  - "[stolen card](reason=fraudulent) on [ch_9Lm4](charge_id), refund all of it"
  - "[client asked](reason=customer_request) for [12.99](amount) back, payment [ch_20Fe](charge_id)"
  - "issue a refund"
  - "only [5.50](amount) of [ch_Kk301](charge_id) should go back to them"
  near_misses:
  - "what's our refund rate this year"
  - "dispute this chargeback"
- name: "invoices.list"
  description: "Lists invoices."
  also:
  - ["findBills", "See issued invoices"]
  - ["get_receivables", "Invoices by customer or status"]
  arguments:
    customer: {type: "string", description: "Only this customer.", also: ["client"], values: ["cus_P1", "Harlow Gym"]}
    status: {type: "string", enum: ["draft", "open", "paid", "overdue"], also: ["state"]}
    min_total: {type: "number", description: "Smallest total.", also: ["over"]}
    created_after: {type: "string", description: "Issued after this date.", also: ["since"]}
  requests:
  - "who's [late paying](status=overdue)"
  - "invoices for [Marsh Studios](customer)"
  - "[settled](status=paid) invoices above [1000](min_total) since [March 1](created_after)"
  - "Accountant's asking. Do we have any [unsent](status=draft) ones for [cus_77Tt](customer)?"
  - "list our invoices"
  - "everything billed after [2024-07-01](created_after)"
  near_misses:
  - "put our new logo on the invoices"
- name: "subscriptions.update"
  description: "Moves a subscription to another plan or number of seats."
  also:
  - ["changePlan", "Upgrade or downgrade"]
  - ["modify_membership", "Edit a recurring plan"]
  arguments:
    subscription_id: {type: "string", description: "The subscription.", required: true, also: ["sub"], values: ["sub_1Ab", "S-9012"]}
    plan: {type: "string", description: "New plan.", also: ["new_plan"], values: ["Growth", "Basic annual"]}
    seats: {type: "integer", description: "New seat count.", also: ["quantity"]}
    prorate: {type: "boolean", description: "Charge or credit the difference now.", default: true, also: ["proration"]}
  requests:
  - "upgrade [sub_44Xy](subscription_id) to [Business](plan)"
  - "Move [S-1180](subscription_id) off Pro and onto [Starter](plan), [no proration](prorate=false)."
  - "[sub_9Kd](subscription_id) needs [25](seats) seats"
  - "they want to change plan"
  - "[Team](plan) with [eight](seats) users for [sub_07Rr](subscription_id), [bill the difference today](prorate=true)"
  - "cut [S-662](subscription_id) from 40 licences to [30](seats)"
  near_misses:
  - "which plan is best for a small team"
- name: "subscriptions.cancel"
  description: "Ends a subscription."
  also:
  - ["endMembership", "Stop recurring billing"]
  - ["terminate_plan", "Cancel a plan"]
  arguments:
    subscription_id: {type: "string", description: "The subscription.", required: true, also: ["id"], values: ["sub_Qq1", "S-3307"]}
    immediately: {type: "boolean", description: "End now instead of at the end of the period.", default: false, also: ["now"]}
  requests:
  - "cancel [sub_81Mn](subscription_id)"
  - "end [S-2045](subscription_id) [right now](immediately=true)"
  - "They're leaving, but [let it run to the end of the month](immediately=false). It's [sub_3Hh7](subscription_id)."
  - "stop a customer's subscription"
  - "[sub_5Ty](subscription_id) shouldn't renew, [finish at period end](immediately=false)"
  - "terminate [S-118](subscription_id) [effective today](immediately=true)"
  near_misses:
  - "why did sub_81Mn cancel"
- name: "coupons.create"
  description: "Creates a discount code."
  also:
  - ["newPromoCode", "Make a voucher"]
  - ["add_discount", "Set up a promotion"]
  arguments:
    code: {type: "string", description: "What customers type.", required: true, also: ["promo_code"], values: ["WELCOME5", "BF2024"]}
    percent_off: {type: "number", description: "Percentage discount.", also: ["percent"]}
    amount_off: {type: "number", description: "Fixed discount.", also: ["flat_discount"]}
    max_uses: {type: "integer", description: "Redemption limit.", also: ["limit"]}
    expires: {type: "string", description: "Last valid day.", also: ["valid_until"]}
  requests:
  - "make code [SPRING](code) for [20](percent_off)% off"
  - "[10](amount_off) dollars off with [THANKYOU](code), first [500](max_uses) customers, until [May 31](expires)"
  - "I want to run a promo"
  - "Podcast listeners get [fifteen](percent_off) percent. Call it [PODLOVE](code) and let it lapse on [Sunday](expires)."
  - "coupon [VIP50](code), $[50](amount_off), usable [3](max_uses) times"
  - "new voucher named [SORRY](code)"
  near_misses:
  - "is the SPRING code still valid"
- name: "payment_links.create"
  description: "Makes a checkout link to share."
  also:
  - ["buildCheckoutUrl", "A page where people can pay"]
  - ["create_paylink", "Shareable payment page"]
  arguments:
    product: {type: "string", description: "What is sold.", required: true, also: ["item_name"], values: ["Pottery class", "ebook"]}
    price: {type: "number", description: "Unit price.", required: true, also: ["unit_amount"]}
    redirect_url: {type: "string", description: "Page shown after payment.", also: ["success_url"], values: ["https://example.com/thanks"]}
    collect_address: {type: "boolean", description: "Ask for a shipping address.", also: ["needs_shipping"]}
  requests:
  - "payment link for [guitar lesson](product) at [40](price)"
  - "Make a checkout page selling \"[Signed print](product)\" for [65](price), and [ask where to ship it](collect_address=true)."
  - "[9.50](price) link, [recipe pack](product), afterwards send them to [https://example.org/download](redirect_url)"
  - "I need a link people can pay through"
  - "it's digital so [no address needed](collect_address=false), pay link for [Lightroom presets](product)"
  - "[gala ticket](product) [one hundred](price) dollars, give me a URL to share"
  near_misses:
  - "this payment link looks like a scam"
