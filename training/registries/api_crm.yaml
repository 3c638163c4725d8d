tools:
- name: "Lead_Create"
  description: "Adds a new sales lead. Only the name is mandatory."
  also:
  - ["addProspect", "Save a potential customer"]
  - ["contacts.insert", "Enter a new person in the CRM"]
  arguments:
    full_name: {type: "string", description: "The person's name.", required: true, also: ["name"], values: ["Olu Adeyemi", "Greta Nilsson"]}
    company: {type: "string", description: "Their employer.", also: ["organization"], values: ["Harbor Foods", "Zenith Ltd"]}
    email: {type: "string", description: "Email address.", also: ["email_address"], values: ["olu@example.com", "g.n@example.org"]}
    phone: {type: "string", description: "Phone number.", also: ["tel"], values: ["555-0188", "+44 7700 900123"]}
    source: {type: "string", enum: ["website", "referral", "event", "cold_call"], description: "Where the lead came from.", also: ["channel"]}
  requests:
  - "add [Tessa Bright](full_name) from [Nimbus Tech](company) as a lead"
  - "Met a guy [at the trade show](source=event), [Arjun Mehta](full_name), number's [555-0161](phone). Put him in."
  - "new lead [Paul Ricci](full_name) [paul@example.net](email) [Ricci Tiles](company)"
  - "[Mei Wong](full_name) was [recommended by a client](source=referral), save her as a prospect"
  - "someone at [Delta Paper](company) [filled in our web form](source=website), create a lead"
  - "I've got a new prospect to enter"
  - "[hana@example.com](email) is [Hana Sato](full_name), she runs [Sato Ceramics](company), add her"
  near_misses:
  - "buy a list of leads"
- name: "Account_Find"
  description: "Looks up customer companies."
  also:
  - ["searchCompanies", "Find accounts"]
  - ["accounts.query", "Filter organisations in the CRM"]
  arguments:
    name: {type: "string", description: "Part of the company name.", also: ["company_name"], values: ["Globe", "Stark Metals"]}
    industry: {type: "string", description: "Sector.", also: ["vertical"], values: ["healthcare", "mining"]}
    country: {type: "string", description: "Country of the head office.", also: ["hq"], values: ["Norway", "Chile"]}
    min_employees: {type: "integer", description: "Smallest headcount.", also: ["size_from"]}
  requests:
  - "pull up [Fairway Insurance](name)"
  - "which [retail](industry) accounts do we have in [Canada](country)"
  - "customers with over [500](min_employees) staff"
  - "I'm flying to [Germany](country) next week. Any [automotive](industry) clients there with at least [1,000](min_employees) people?"
  - "do we have anyone called [Bluebird](name) on the books"
  - "browse our accounts"
  near_misses:
  - "merge the two Fairway accounts"
- name: "Deal_Update"
  description: "Changes the stage, value or close date of an opportunity."
  also:
  - ["editOpportunity", "Update a sale in progress"]
  - ["pipeline.move", "Advance or amend a deal"]
  arguments:
    deal: {type: "string", description: "Name or id of the deal.", required: true, also: ["opportunity"], values: ["Apex renewal", "D-4410"]}
    stage: {type: "string", enum: ["qualified", "proposal", "negotiation", "won", "lost"], also: ["phase"]}
    amount: {type: "number", description: "Value of the deal.", also: ["deal_value"]}
    close_date: {type: "string", description: "Expected close.", also: ["expected_close"]}
  requests:
  - "[They signed](stage=won)! Update [Kestrel expansion](deal)."
  - "change [D-1092](deal) from 40000 to [55000](amount)"
  - "push the close on [Orion pilot](deal) to [November 15](close_date)"
  - "[Maple upsell](deal) [went to a competitor](stage=lost)"
  - "We're [haggling over terms](stage=negotiation) on [OPP-77](deal), now worth [18,500](amount), should wrap by [Friday](close_date)."
  - "I need to edit a deal"
  - "[sent the proposal](stage=proposal) for [Lighthouse migration](deal) at [92000](amount)"
  near_misses:
  - "what's my commission on Kestrel"
  - "export the pipeline to Excel"
- name: "Activity_Log"
  description: "Records a call, meeting or email that has already happened."
  also:
  - ["noteInteraction", "Write down a customer touchpoint"]
  - ["timeline.add", "Log contact with a client"]
  arguments:
    contact: {type: "string", description: "Who it was with.", required: true, also: ["person"], values: ["Ms Alvarez", "Henrik"]}
    type: {type: "string", enum: ["call", "meeting", "email"], also: ["activity_type"]}
    notes: {type: "string", description: "What was said.", also: ["summary"], values: ["wants a discount", "happy with the rollout"]}
    duration_min: {type: "integer", description: "Length in minutes.", also: ["minutes"]}
  requests:
  - "log a [call](type=call) with [Dev Sharma](contact)"
  - "Just [had lunch](type=meeting) with [Carol Ng](contact) for [an hour](duration_min). Note that [budget is frozen until April](notes)."
  - "[got off the phone](type=call) with [Luis](contact), [20 mins](duration_min), [he'll send the PO tomorrow](notes)"
  - "record that I [emailed](type=email) [Britt Olsen](contact)"
  - "log an activity"
  - "on [Mr Okoye](contact)'s timeline put \"[asked about the enterprise tier](notes)\""
  near_misses:
  - "call Dev Sharma now"
- name: "FollowUp_Create"
  description: "Creates a future task about a contact."
  also:
  - ["scheduleTask", "Remind me to get back to a client"]
  - ["tasks.add", "Plan a follow-up"]
  arguments:
    contact: {type: "string", description: "Who to follow up with.", required: true, also: ["who"], values: ["Janet", "Dr Weiss"]}
    due: {type: "string", description: "When it is due.", also: ["due_date"]}
    task: {type: "string", description: "What to do.", also: ["subject"], values: ["send the case study", "confirm seats"]}
    owner: {type: "string", description: "Colleague responsible; the caller if omitted.", also: ["assigned_to"], values: ["Mo", "Kirsty"]}
  requests:
  - "follow up with [Ian Ford](contact) [next Thursday](due)"
  - "Have [Priya](owner) chase [Tom Becker](contact) on [June 3](due)."
  - "task for [tomorrow](due): [resend the contract](task), contact is [Sofia Marin](contact)"
  - "don't let me forget to get back to [Hugo](contact)"
  - "set a follow-up"
  - "[Ayesha](contact) went quiet, so [in two weeks](due) I should [offer a free trial](task)"
  near_misses:
  - "mark all my tasks done"
- name: "Quote_Send"
  description: "Emails a price quote for a product."
  also:
  - ["issueEstimate", "Send pricing to a customer"]
  - ["quotes.create", "Prepare and deliver a quotation"]
  arguments:
    account: {type: "string", description: "Customer company.", required: true, also: ["client"], values: ["Redwood Clinics", "BrightCo"]}
    product: {type: "string", description: "What is quoted.", required: true, also: ["plan"], values: ["Team plan", "onsite training"]}
    seats: {type: "integer", description: "Number of licences.", also: ["quantity"]}
    discount_pct: {type: "number", description: "Discount in percent.", also: ["discount"]}
    valid_days: {type: "integer", description: "Days until it expires.", default: 30, also: ["validity"]}
  requests:
  - "quote [Halden Marine](account) for [50](seats) seats of [Pro](product)"
  - "Send [Vista Schools](account) pricing on [the analytics add-on](product) with [15](discount_pct)% off, good for [14 days](valid_days)."
  - "[200](seats) licences, [7.5](discount_pct) percent discount, [Enterprise](product), to [Corex](account)"
  - "[Juniper Bank](account) asked for a quote"
  - "get an estimate out for [Premium Support](product)"
  - "knock [ten](discount_pct) percent off [Starter](product) and quote it to [Pixel & Co](account)"
  near_misses:
  - "send Halden an invoice"
- name: "Forecast_Get"
  description: "Expected revenue for a quarter."
  also:
  - ["salesProjection", "How much we are set to close"]
  - ["pipeline.forecast", "Revenue outlook"]
  arguments:
    quarter: {type: "string", enum: ["Q1", "Q2", "Q3", "Q4"], also: ["period"]}
    year: {type: "integer", description: "Fiscal year.", also: ["fy"]}
    rep: {type: "string", description: "Only this salesperson.", also: ["seller"], values: ["Andre", "Lucy Tran"]}
  requests:
  - "what's the forecast"
  - "[third quarter](quarter=Q3) [2025](year) projection"
  - "How much is [Gabriel](rep) expected to close in [Q1](quarter=Q1)?"
  - "Board meets tomorrow, I need the revenue outlook for [the last quarter of the year](quarter=Q4)."
  - "[Nina Park](rep) forecast [2026](year)"
  - "where will sales land in [April to June](quarter=Q2)"
  near_misses:
  - "what's the weather forecast"
