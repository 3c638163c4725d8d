tools:
- name: "leave.request"
  description: "Submits a request for time off to the employee's manager."
  also:
  - ["bookTimeOff", "Ask for days away from work"]
  - ["pto_create", "File an absence"]
  arguments:
    leave_type: {type: "string", enum: ["vacation", "sick", "parental", "unpaid"], description: "Kind of leave.", also: ["category"]}
    start_date: {type: "string", description: "First day off, in DD/MM/YYYY.", required: true, also: ["from"]}
    end_date: {type: "string", description: "Last day off.", also: ["until"]}
    half_day: {type: "boolean", description: "Only half of the day.", default: false, also: ["partial"]}
    note: {type: "string", description: "Message to the manager.", also: ["comment"], values: ["Jo will cover", "reachable by phone"]}
  requests:
  - "book [holiday](leave_type=vacation) from [July 14](start_date) to [July 25](end_date)"
  - "I've got [the flu](leave_type=sick), put me down as off [today](start_date)"
  - "[half day](half_day=true) [Friday](start_date) pls"
  - "Baby's due soon! I'd like [paternity leave](leave_type=parental) starting [3 March](start_date), and add that [Kim has my projects](note)."
  - "I need some time off"
  - "off until [the 19th](end_date), beginning [the 12th](start_date), [without pay](leave_type=unpaid)"
  - "request [PTO](leave_type=vacation) for [12/24](start_date), [the whole day](half_day=false)"
  - "My brother's graduating so I'll be away [June 9](start_date) through [June 11](end_date), file it."
  near_misses:
  - "I could really use a holiday, couldn't we all"
  - "is Monday a public holiday"
- name: "leave.balance"
  description: "Tells how many days of leave remain."
  also:
  - ["getDaysLeft", "Remaining allowance"]
  - ["pto_balance", "Unused time off"]
  arguments:
    leave_type: {type: "string", enum: ["vacation", "sick", "parental"], also: ["category"]}
    year: {type: "integer", description: "Leave year.", also: ["for_year"]}
  requests:
  - "how many days off do I have left"
  - "[sick days](leave_type=sick) remaining"
  - "Did I use all my [annual leave](leave_type=vacation) in [2023](year)?"
  - "Before I book flights, what's my [vacation](leave_type=vacation) balance?"
  - "[maternity](leave_type=parental) allowance left for [2025](year)"
  - "check my leave balance"
  near_misses:
  - "can I sell back unused days"
- name: "leave.decide"
  description: "Lets a manager approve or reject a leave request."
  also:
  - ["reviewAbsence", "Answer a time-off request"]
  - ["pto_approve", "Sign off or decline leave"]
  arguments:
    request_id: {type: "string", description: "Id of the request.", required: true, also: ["id"], values: ["LV-2201", "7718"]}
    approved: {type: "boolean", description: "True to approve, false to reject.", required: true, also: ["accept"]}
    reason: {type: "string", description: "Explanation for the employee.", also: ["message"], values: ["too many people are away", "enjoy the break"]}
  requests:
  - "[approve](approved=true) [LV-884](request_id)"
  - "[Turn down](approved=false) request [5120](request_id) because [it clashes with the audit](reason)."
  - "[LV-19](request_id) is [fine by me](approved=true)"
  - "I [can't allow](approved=false) [R-3307](request_id), tell him [we're short staffed that week](reason)"
  - "[sign off](approved=true) on that leave request"
  - "[deny](approved=false) [6641](request_id)"
  near_misses:
  - "has my boss approved my leave yet"
- name: "directory.lookup"
  description: "Finds colleagues in the staff directory."
  also:
  - ["findEmployee", "Look up a coworker"]
  - ["people_search", "Who works here"]
  arguments:
    name: {type: "string", description: "Full or partial name.", also: ["employee"], values: ["Farida", "Chris O'Neil"]}
    department: {type: "string", description: "Team.", also: ["team"], values: ["Legal", "customer success"]}
    office: {type: "string", description: "Site.", also: ["location"], values: ["Warsaw", "Denver"]}
  requests:
  - "what's [Monique Laurent](name)'s extension"
  - "who's in [procurement](department) at the [Dublin](office) office"
  - "I spoke to a [Ben](name) from [IT](department) but lost his details."
  - "staff in [Singapore](office)"
  - "find a colleague"
  - "who does [Takumi](name) report to"
  near_misses:
  - "fire Ben from IT"
- name: "payroll.payslip"
  description: "Retrieves a payslip."
  also:
  - ["getPayStub", "View a salary statement"]
  - ["wage_slip_fetch", "Download earnings for a month"]
  arguments:
    period: {type: "string", description: "Month of the payslip; the latest if omitted.", also: ["month"]}
    send_to: {type: "string", description: "Email a copy here.", also: ["email"], values: ["me@example.com", "broker@example.org"]}
  requests:
  - "show my payslip"
  - "pay stub for [February](period)"
  - "The letting agent needs proof of income. Send [last month](period)'s slip to [rentals@example.com](send_to)."
  - "what was I paid in [October 2023](period)"
  - "email my latest wage slip to [h.diaz@example.net](send_to)"
  - "[April](period) salary statement, thanks"
  near_misses:
  - "change the account my salary goes into"
- name: "expenses.submit"
  description: "Claims back money spent for work."
  also:
  - ["fileReimbursement", "Make an expense claim"]
  - ["claim_create", "Get repaid for a business cost"]
  arguments:
    amount: {type: "number", description: "Sum spent.", required: true, also: ["total"]}
    category: {type: "string", enum: ["travel", "meals", "equipment", "training"], also: ["expense_type"]}
    merchant: {type: "string", description: "Who was paid.", also: ["vendor"], values: ["Hertz", "Pret", "Office Depot"]}
    date: {type: "string", description: "Day of the purchase.", also: ["spent_on"]}
    cost_center: {type: "string", description: "Budget code.", also: ["charge_to"], values: ["CC-410", "MKT-2"]}
  requests:
  - "expense [34.50](amount) for [lunch](category=meals)"
  - "I paid $[212](amount) to [Amtrak](merchant) on [May 6](date) for the [train](category=travel), please claim it against [CC-118](cost_center)."
  - "reimburse me for a [keyboard](category=equipment) from [Best Buy](merchant), [eighty nine](amount) dollars"
  - "I have a receipt to claim"
  - "[online course](category=training), [499](amount), [yesterday](date)"
  - "charge [ENG-7](cost_center) with my [61](amount) euro [team dinner](category=meals) at [Trattoria Nonna](merchant)"
  - "put in a claim for [18](amount) quid"
  - "2 nights ago I bought a [monitor cable](category=equipment), [14.99](amount), can work pay me back"
  near_misses:
  - "what's the daily meal limit"
  - "has my expense claim been paid"
- name: "onboarding.start"
  description: "Sets up a new hire."
  also:
  - ["addEmployee", "Register someone who is joining"]
  - ["hire_create", "Begin onboarding"]
  arguments:
    full_name: {type: "string", description: "The new hire.", required: true, also: ["name"], values: ["Zoe Clarke", "Mateo Silva"]}
    job_title: {type: "string", description: "Their role.", also: ["position"], values: ["payroll clerk", "Site Engineer"]}
    manager: {type: "string", description: "Who they report to.", also: ["supervisor"], values: ["Alan Yu", "Ruth"]}
    start_date: {type: "string", description: "First day.", also: ["joins_on"]}
    contractor: {type: "boolean", description: "True if not on payroll.", also: ["is_external"]}
  requests:
  - "onboard [Imani Cole](full_name)"
  - "[Lars Berg](full_name) joins on [September 2](start_date) as a [data engineer](job_title) under [Fatima Noor](manager)."
  - "[Ed](manager) has a new [freelancer](contractor=true), [Nia Brooks](full_name), starting [Monday](start_date)"
  - "we hired a [receptionist](job_title), get the paperwork going"
  - "set up [permanent employee](contractor=false) [Vikram Rao](full_name), title [Account Director](job_title)"
  - "new starter [next week](start_date), name of [Chloe Dunn](full_name)"
  near_misses:
  - "order a leaving cake for Lars"
