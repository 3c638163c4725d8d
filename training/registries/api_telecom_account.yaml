tools:
- name: "usage.get"
  description: "Data, minutes or texts used in the current bill period."
  also:
  - ["checkAllowance", "How much of my plan is left"]
  - ["consumption_read", "Mobile usage"]
  arguments:
    kind: {type: "string", enum: ["data", "minutes", "texts"], also: ["usage_type"]}
    line: {type: "string", description: "Phone number; the main line if omitted.", also: ["msisdn"], values: ["555-0121", "07700 900877"]}
  requests:
  - "how many [gigs](kind=data) have I got left"
  - "[call time](kind=minutes) used on [555-0194](line)"
  - "My teenager's number is [07700 900345](line). How much [data](kind=data) has she burned through?"
  - "check my usage"
  - "am I near my [SMS](kind=texts) limit"
  - "what's left on [555-0102](line) this month"
  near_misses:
  - "why is my data so slow"
  - "upgrade me to the newest iPhone"
- name: "addons.buy_data"
  description: "Buys extra mobile data."
  also:
  - ["purchaseBundle", "Add gigabytes"]
  - ["data_boost", "Top up internet allowance"]
  arguments:
    gb: {type: "number", description: "Gigabytes.", required: true, also: ["size_gb"]}
    line: {type: "string", description: "Phone number.", also: ["number"], values: ["555-0150", "07700 900019"]}
    recurring: {type: "boolean", description: "Repeat every month.", default: false, also: ["monthly"]}
  requests:
  - "add [5](gb) gigs"
  - "Buy [10](gb)GB for [555-0136](line), [just this once](recurring=false)."
  - "I keep running out so give me [two](gb) more gig [every month](recurring=true)"
  - "I need more data"
  - "[0.5](gb) gb boost pls"
  - "top [07700 900561](line) up with [twenty](gb) gigabytes"
  near_misses:
  - "give my spare data to my brother"
- name: "roaming.enable"
  description: "Turns on a travel pass for use abroad."
  also:
  - ["addTravelPass", "Use my phone in another country"]
  - ["intl_roaming_on", "Activate roaming"]
  arguments:
    countries: {type: "array", items: {type: "string"}, description: "Countries visited.", required: true, also: ["destinations"], values: ["Turkey", "Canada", "Vietnam"]}
    start: {type: "string", description: "First day.", also: ["from"]}
    days: {type: "integer", description: "Length of the pass in days.", also: ["duration_days"]}
  requests:
  - "turn on roaming for [Morocco](countries)"
  - "Off to [France](countries), [Switzerland](countries) and [Italy](countries) on [August 3](start) for [two weeks](days), make my phone work there."
  - "[7 day](days) travel pass [USA](countries)"
  - "I'm going abroad [tomorrow](start) and need roaming"
  - "activate roaming"
  - "just landed in [South Korea](countries), switch me on for [five days](days)"
  near_misses:
  - "is roaming switched on"
  - "turn roaming off"
- name: "sim.block"
  description: "Blocks a SIM so that nobody can use it."
  also:
  - ["suspendLine", "Bar a lost or stolen phone"]
  - ["freeze_number", "Stop service on a line"]
  arguments:
    line: {type: "string", description: "Number to block.", also: ["phone_number"], values: ["555-0167", "07700 900702"]}
    reason: {type: "string", enum: ["lost", "stolen", "damaged"], also: ["cause"]}
    send_replacement: {type: "boolean", description: "Post a new SIM.", also: ["new_sim"]}
  requests:
  - "my phone got [nicked](reason=stolen), block it"
  - "[Can't find](reason=lost) my mobile anywhere. Bar [555-0113](line) and [mail me a new SIM](send_replacement=true)."
  - "suspend [07700 900488](line)"
  - "the sim [snapped in half](reason=damaged), kill it and [send another](send_replacement=true)"
  - "freeze my line, [no replacement for now](send_replacement=false)"
  - "someone [pickpocketed](reason=stolen) my wife, her number is [555-0181](line), shut it off"
  near_misses:
  - "block calls from this spam number"
- name: "outage.check"
  description: "Known network faults at an address."
  also:
  - ["serviceStatus", "Is the network down near me"]
  - ["coverage_faults", "Outages by area"]
  arguments:
    postcode: {type: "string", description: "Postcode or town.", also: ["area"], values: ["M14 5RT", "30307", "Kendal"]}
    service: {type: "string", enum: ["mobile", "broadband", "tv"], also: ["product"]}
  requests:
  - "is the [internet](service=broadband) down in [SW19](postcode)"
  - "[no bars](service=mobile) all morning here in [Duluth](postcode), is it you?"
  - "any outages"
  - "All the [channels](service=tv) are black. Is there a fault around [85004](postcode)?"
  - "network status [BT7 1NN](postcode)"
  - "is something wrong with [home fibre](service=broadband) on your end"
  near_misses:
  - "change my wifi password"
- name: "engineer.book"
  description: "Books a technician's visit."
  also:
  - ["scheduleTechnician", "Have someone come and fix it"]
  - ["field_visit", "Arrange a repair or installation"]
  arguments:
    date: {type: "string", description: "Day of the visit.", required: true, also: ["day"]}
    slot: {type: "string", enum: ["morning", "afternoon", "evening"], also: ["window"]}
    problem: {type: "string", description: "What needs doing.", also: ["issue"], values: ["router keeps rebooting", "move the socket"]}
    contact_phone: {type: "string", description: "Number to call on the day.", also: ["phone"], values: ["555-0128", "07700 900930"]}
  requests:
  - "send an engineer [Tuesday](date) [before lunch](slot=morning)"
  - "Book a technician for [the 14th](date): [the cable outside is hanging loose](problem)."
  - "I work days so [after six](slot=evening) on [Thursday](date). He can ring [555-0159](contact_phone)."
  - "I need someone to come out"
  - "[tomorrow](date) [afternoon](slot=afternoon) visit to [install the new box](problem)"
  - "[line crackles when it rains](problem), can a tech come look"
  near_misses:
  - "the engineer never turned up"
- name: "bill.pay"
  description: "Pays the phone bill."
  also:
  - ["makePayment", "Settle my account"]
  - ["pay_balance", "Pay what I owe"]
  arguments:
    amount: {type: "number", description: "Sum; the full balance if omitted.", also: ["sum"]}
    card_last4: {type: "string", description: "Last four digits of a saved card.", also: ["card"], values: ["4417", "0092"]}
    pay_on: {type: "string", description: "Day to pay; today if omitted.", also: ["payment_date"]}
  requests:
  - "pay my bill"
  - "pay [40](amount) with the card ending [8812](card_last4)"
  - "I get paid on [the 28th](pay_on), take [62.30](amount) then."
  - "clear the whole balance using [3305](card_last4)"
  - "can only manage [twenty five](amount) dollars [today](pay_on)"
  - "settle up on [Friday](pay_on)"
  near_misses:
  - "why is my bill so high"
  - "have I paid this month"
