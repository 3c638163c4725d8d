tools:
- name: plan_change
  description: Switch the subscriber's tariff.
  also: [[switchTariff, "Move to another mobile plan"], [update_subscription, "New allowance"]]
  arguments:
    data_gb: {type: integer}
    max_monthly_price: {type: number, also: [budget]}
    contract_months: {type: integer, also: [term]}
    effective: {type: string, enum: [now, next_bill]}
  requests:
  - "put me on [fifty](data_gb) gig, no more than [twenty](max_monthly_price) a month"
  - "I'm paying 45 and it's too much, move me to something under [30](max_monthly_price)"
  - "[twelve month](contract_months) deal, [100](data_gb) GB, [straight away](effective=now)"
  - "I want a different plan"
  - "[from the next billing date](effective=next_bill) drop me to ten, no [fifteen](data_gb) gigs"
  - "tie me in for [24 months](contract_months) at [18](max_monthly_price) pounds tops"
  near_misses: ["I'm leaving, close my account", "my brother gets a hundred gig for a tenner"]
- name: usage_get
  description: Allowance used and remaining.
  also: [[checkAllowance, "Data, minutes or texts left"], [balance, "Consumption this period"]]
  arguments:
    kind: {type: string, enum: [data, calls, texts]}
    line: {type: string, description: "Phone number.", values: [07700 900123, 555 0142]}
  requests: ["how many [gigs](kind=data) have I got left", "[minutes](kind=calls) used on [07700 900456](line)", "am I near my limit", "my daughter's sixteen and never off it, how much [internet](kind=data) has [555 0199](line) used", "check calls, no, [SMS](kind=texts) remaining", "what's my usage looking like"]
  near_misses: ["how much storage is on my phone", "who did my son ring last night"]
- name: roaming_set
  description: Enable or disable use abroad.
  also: [[toggleRoaming, "International service"], [travel_pass, "Phone use in other countries"]]
  arguments:
    enabled: {type: boolean, required: true}
    countries: {type: array, items: {type: string}, values: [Japan, Morocco, Canada]}
    from_date: {type: string, values: [Monday, July 1st]}
    to_date: {type: string, values: [the 30th, next Sunday]}
    spend_cap: {type: number}
  requests:
  - "[turn on](enabled=true) roaming for [Turkey](countries) from [the 3rd](from_date) to [the 17th](to_date)"
  - "just landed in [Mexico](countries) and my phone won't connect to anything [](enabled=true)"
  - "I'm home, [switch off](enabled=false) roaming"
  - "[I want it to work](enabled=true) in [Vietnam](countries) and [Laos](countries), cap it at [forty](spend_cap)"
  - "[enable](enabled=true) roaming till [Friday](to_date), Austria, no, [Switzerland](countries)"
  - "got stung for 200 last time so [block](enabled=false) use abroad"
  near_misses: ["is roaming on", "is Norway in the EU zone"]
- name: sim_block
  description: Bar a SIM.
  also: [[suspendLine, "Lost or stolen phone"], [freeze_number, "Stop all use of a line"]]
  arguments:
    line: {type: string, values: [07700 900871, 555 0110]}
    cause: {type: string, enum: [lost, stolen]}
    send_replacement: {type: boolean}
  requests: ["someone's [nicked](cause=stolen) my phone", "bar [07700 900222](line), I [left it on the bus](cause=lost)", "block the SIM and [post me a new one](send_replacement=true)", "I thought it was lost but it was [pickpocketed](cause=stolen), freeze it", "suspend [555 0175](line), [no new card needed](send_replacement=false)", "[can't find it anywhere](cause=lost), better stop the line"]
  near_misses: ["found it, unblock my SIM", "what should I do if it ever gets stolen"]
- name: divert_calls
  also: [[setForwarding, "Forward incoming calls"], [redirect, "Send calls to another number"]]
  arguments:
    from_number: {type: string, values: [555 0101, 020 7946 0011]}
    to_number: {type: string, values: [555 0166, 07700 900300]}
    condition: {type: string, enum: [always, busy, no_answer]}
    ring_seconds: {type: integer}
  requests:
  - "forward [everything](condition=always) to [07700 900555](to_number)"
  - "[if I don't pick up](condition=no_answer) in [twenty seconds](ring_seconds) send it to [555 0123](to_number)"
  - "divert [020 7946 0400](from_number) to [07700 900718](to_number)"
  - "I want [555 0188](to_number) to ring whenever [555 0134](from_number) is [engaged](condition=busy)"
  - "set up call forwarding"
  - "redirect to 555 0150, no, [555 0151](to_number)"
  near_misses: ["call 555 0123", "where are my calls being forwarded"]
- name: fault_report
  description: Report a service problem.
  also: [[logOutage, "Tell the network something is down"], [trouble_ticket, "Connection fault"]]
  arguments:
    service: {type: string, enum: [mobile, broadband, landline, tv]}
    postcode: {type: string, also: [zip], values: [M4 5JD, "60614"]}
    since: {type: string, values: [Tuesday, 6 this morning]}
  requests: ["[wifi](service=broadband)'s been dead since [last night](since)", "no [bars on my cell](service=mobile) anywhere in [LS6 2AB](postcode)", "there's no dial tone on the [house phone](service=landline)", "I've rebooted it four times, the [telly box](service=tv) still has no channels", "report a fault at [90210](postcode), began Monday, no [Sunday](since)", "nothing's working, log it"]
  near_misses: ["the broadband's been great lately", "my screen is cracked"]
- name: bill_dispute
  description: Challenge a charge.
  also: [[contestCharge, "Query an item on the invoice"], [billing_complaint, "Wrong amount billed"]]
  arguments:
    amount: {type: number}
    month: {type: string, values: [January, last month]}
    explanation: {type: string, values: [I was charged twice, I cancelled that add-on]}
  requests: ["there's [12.99](amount) on my [March](month) bill that shouldn't be there", "dispute the [sixty](amount) dollars, [I never called Cuba](explanation)", "my bill's wrong", "bill was 85, I'm contesting [forty](amount) of it because [the discount wasn't applied](explanation)", "challenge the May, no [June](month) invoice", "[I was in hospital the whole time](explanation) so I'm disputing [October](month)"]
  near_misses: ["pay my bill", "send me a copy of the March bill"]
talk: ["that hold music is awful", "are you a real person", "I remember when phones had cords", "sorry, that's the dog", "let me find a pen", "been with you lot eleven years"]
