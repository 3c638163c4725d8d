tools:
- name: finance.loanPayment
  description: "Calculates the fixed monthly repayment of a loan given the principal, annual interest rate and term."
  also: [[monthly_installment, "Loan repayment calculator"], [Amortize.payment, "Tells what borrowing costs each month"]]
  arguments:
    principal: {type: number, required: true, description: "Amount borrowed, without a currency sign.", also: [loan_amount]}
    annualRate: &r {type: number, required: true, description: "Yearly interest rate in percent, e.g. 4.5.", also: [interest, apr]}
    years: &y {type: integer, required: true, description: "Length of the period in whole years.", also: [term]}
  requests:
  - "What would I pay monthly on $[240,000](principal) at [6.1](annualRate)% over [30](years) years?"
  - "The dealer offers [5](years) years at [7.9](annualRate) percent. I'd be borrowing [18500](principal)."
  - "Could you work out my loan instalments?"
  - "rate [3.25](annualRate), amount [90000](principal), term [15](years), repayment?"
  - "I'm 29 and want to borrow [12000](principal) euros. How much is that each month?"
  - "Please price a [20](years)-year mortgage of [410000](principal)."
  - "At [11](annualRate)% APR, what are the payments on [6,500](principal)?"
  near_misses: ["Apply for the loan on my behalf.", "Why are mortgage rates so high?"]
- name: finance.savingsGrowth
  description: "Projects the future balance of a deposit with compound interest and optional monthly contributions."
  also: [[future_value, "Compound interest projection"], [Nest.forecast, "Shows what savings will become"]]
  arguments:
    initial: {type: number, required: true, description: "The opening balance.", also: [starting_amount]}
    monthly: {type: number, default: 0, description: "Amount added each month.", also: [contribution]}
    annualRate: *r
    years: *y
    compounding: {type: string, enum: [daily, quarterly, yearly], description: "How often interest is credited.", also: [frequency]}
  requests:
  - "If I put away [5000](initial) now and [200](monthly) a month at [4](annualRate)%, what do I have after [12](years) years?"
  - "In [18](years) years, how big will $[2,500](initial) be at [5.5](annualRate)% compounded [quarterly](compounding)?"
  - "I can spare [75](monthly) each month. Please project it for [ten](years) years."
  - "Show me how my savings would grow."
  - "The account pays [3.8](annualRate)%, credited [every day](compounding=daily). My balance is [31000](initial)."
  - "fv of [800](initial), [7](years) yrs, [6](annualRate) pct"
  - "Adding [450](monthly) per month to an existing [60000](initial), where do I end up in [25](years) years?"
  near_misses: ["Move 200 into my savings account.", "Which bank has the best rate?"]
- name: finance.netPresentValue
  description: "Discounts a series of yearly cash flows and subtracts the initial outlay."
  also: [[calc_npv, "NPV of a project"], [Appraisal.discount, "Values future income in today's money"]]
  arguments:
    cashFlows: {type: array, items: {type: number}, required: true, description: "Cash flows in order, e.g. [100, 250.5].", also: [flows]}
    discountRate: {type: number, required: true, description: "Discount rate in percent.", also: [rate]}
    outlay: {type: number, default: 0, description: "Up-front investment.", also: [initial_cost]}
  requests:
  - "Find the NPV of [3000](cashFlows), [4200](cashFlows) and [5100](cashFlows) at [8](discountRate)%."
  - "The oven costs [15000](outlay) and returns [6000](cashFlows), [7000](cashFlows), then [7500](cashFlows). Is it worth it at [10](discountRate) percent?"
  - "Using a [6.5](discountRate)% hurdle, discount [900](cashFlows) and [1400](cashFlows) for me."
  - "I need a net present value for project 7."
  - "npv rate [12](discountRate) invest [500](outlay) flows [150](cashFlows) [180](cashFlows) [210](cashFlows) [260](cashFlows)"
  - "What are yearly payments of [20000](cashFlows) and [35000](cashFlows) worth today?"
  - "Please appraise an investment of [82,000](outlay) with a [9](discountRate)% cost of capital."
  near_misses: ["Explain NPV versus IRR.", "The project lost money last year."]
- name: tax.estimateIncomeTax
  description: "Estimates income tax owed given gross income, filing status and the place of residence."
  also: [[income_tax, "Estimates yearly tax"], [Revenue.liability, "Tells what is owed on earnings"]]
  arguments:
    income: {type: number, required: true, description: "Gross yearly income.", also: [gross]}
    status: {type: string, enum: [single, married_joint, head_of_household], description: "Filing status. Default is single.", also: [filing]}
    residence: &c {type: string, description: "A city in the format 'City, State' or 'City, Country'.", also: [location], values: ["Boise, ID", "Newark, NJ", "Graz, Austria", "San Jose, CA", "Halifax, Canada", "Fort Worth, TX"]}
    dependents: {type: integer, default: 0, description: "Number of dependents.", also: [children]}
  requests:
  - "I earn [84000](income) and live in [Portland, OR](residence). How much tax will I owe?"
  - "We're [filing together](status=married_joint) with [3](dependents) kids on $[132,500](income)."
  - "Could you estimate my income tax?"
  - "As a [head of household](status=head_of_household) in '[Albany, NY](residence)', what is due on [57000](income)?"
  - "tax on [45000](income), [unmarried](status=single)"
  - "With [two](dependents) dependents, what does the government take from a salary of [99000](income)?"
  - "I'm moving to [Utrecht, Netherlands](residence) in May. Please estimate tax on [71000](income)."
  near_misses: ["File my return for me.", "Where is my tax refund?"]
- name: tax.salesTax
  description: "Retrieves the sales tax rate of a city and applies it to a purchase amount."
  also: [[vat_for_purchase, "Sales tax on a price"], [Checkout.levy, "Adds local tax to an amount"]]
  arguments:
    amount: &a {type: number, required: true, description: "The sum of money as a decimal, e.g. 19.99.", also: [value]}
    city: *c
    included: {type: boolean, default: false, description: "Whether the amount already contains the tax.", also: [tax_inclusive]}
  requests:
  - "What's the sales tax on $[649.99](amount) in [Tacoma, WA](city)?"
  - "I paid [120](amount) in \"[Turin, Italy](city)\", [tax included](included=true). How much of it was VAT?"
  - "[Reno, NV](city), [38.50](amount) [before tax](included=false)"
  - "Please add the local tax to [2200](amount)."
  - "I'm buying 2 chairs in [Mobile, AL](city) and wonder what gets added at the till."
  - "Can you calculate sales tax here?"
  - "For a customer in '[Quebec City, Canada](city)', what does [75](amount) come to with tax?"
  near_misses: ["Register my shop for VAT.", "Sales tax is so unfair."]
- name: fx.convertAmount
  description: "Converts a sum between two currencies at the rate of a given day."
  also: [[exchange_money, "Currency converter"], [Forex.quote, "Tells what money is worth in another currency"]]
  arguments:
    amount: *a
    source: {type: string, required: true, description: "Currency to convert from, as a name or ISO 4217 code.", also: [from], values: [USD, euros, "Swiss francs", JPY, rand, "Mexican pesos"]}
    target: {type: string, required: true, description: "Currency to convert to.", also: [to], values: [GBP, "Canadian dollars", INR, zloty, yen, NOK]}
    date: &dt {type: string, description: "A date in the format YYYY-MM-DD.", also: [day], values: ["2030-06-30", "March 15", "Friday", "1 Feb 2031", "12/31/2030", "the 20th"]}
  requests:
  - "Please change [730](amount) '[SEK](source)' into '[CZK](target)' at the rate of [2030-09-02](date)."
  - "How many [forints](target) would my [85.5](amount) [Danish kroner](source) buy?"
  - "The hotel billed [14200](amount) [baht](source) for 4 nights. I need that in [NZD](target) for expenses."
  - "I have some money to convert."
  - "[CHF](source) to [AED](target) as of [last Tuesday](date)"
  - "Express [1999](amount) in \"[Korean won](target)\", would you?"
  - "On [May 6](date), what was [60](amount) [BRL](source) in [EUR](target)?"
  near_misses: ["Order travel cash for pickup.", "Will the yen recover?"]
- name: assets.depreciation
  description: "Builds a depreciation schedule for an asset from its cost, salvage value and useful life."
  also: [[write_down_schedule, "Depreciates an asset"], [FixedAsset.plan, "Spreads the cost of equipment over years"]]
  arguments:
    cost: {type: number, required: true, description: "Purchase price.", also: [price]}
    salvage: {type: number, default: 0, description: "Value at the end of its life.", also: [residual]}
    years: *y
    method: {type: string, enum: [straight_line, declining_balance], description: "The accounting method.", also: [basis]}
  requests:
  - "Depreciate a [42000](cost) van over [6](years) years down to [5000](salvage)."
  - "It should be worth [300](salvage) after [4](years) years and we paid [2600](cost). Use [straight line](method=straight_line)."
  - "I need a [reducing balance](method=declining_balance) schedule."
  - "How much do I write off yearly on a lathe that cost $[17,800](cost)?"
  - "life [8](years), cost [96000](cost), scrap [4000](salvage)"
  - "Please spread [9900](cost) [evenly](method=straight_line) across [three](years) years in the books."
  - "Could you prepare depreciation for our 12 laptops?"
  near_misses: ["What is my used van selling for?", "Is land depreciable?"]
- name: payments.scheduleTransfer
  description: "Schedules a bank transfer to a payee on a given date with an optional reference."
  also: [[send_money_later, "Sets up a transfer"], [Bank.pay, "Pays someone from the current account"]]
  arguments:
    payee: {type: string, required: true, description: "Full name of the person or company.", also: [beneficiary], values: ["Marta Quist", "Hill and Dale Ltd", "city water", "Dr. Osei", "Studio 54 Dance", Ben]}
    amount: *a
    date: *dt
    reference: {type: string, description: "Text shown on the payee's statement.", also: [memo], values: ["rent for April", INV-2208, "thanks for the tickets", "Flat 3B deposit", "lessons", "order 771"]}
  requests:
  - "Please pay [Northgate Dental](payee) [185](amount) on [2031-02-14](date) with reference '[acct 6620](reference)'."
  - "I owe [Yusuf Demir](payee) $[42.75](amount). Put \"[half of the groceries](reference)\" in the memo."
  - "On [the 28th](date), [950](amount) should go to '[Birch Lettings](payee)'."
  - "I'd like to set up a transfer."
  - "wire [300](amount) to [Carla](payee)"
  - "Could you settle up with [Pine & Co](payee) [next Monday](date)?"
  - "Marked [school trip](reference), send [60](amount) to [Elm Road Primary](payee)."
  near_misses: ["Did Carla get my money?", "Don't pay the dentist yet."]
- name: payments.cancelTransfer
  description: "Cancels a scheduled transfer that has not been executed, given its identifier."
  also: [[stop_payment, "Cancels a transfer"], [Bank.revoke, "Calls off a pending payment"]]
  arguments:
    transferId: {type: string, required: true, description: "The identifier from the confirmation, e.g. 'TR-1029'.", also: [payment_id], values: [TR-5518, "70214", pay_8c1d, "X-99-02", "3306", T00417]}
    reason: {type: string, description: "Free-text reason kept for the audit log.", also: [note], values: ["wrong amount", "paid in cash already", "duplicate", "the order fell through", "sent to the old account", "Supplier changed"]}
  requests:
  - "Cancel the transfer with ID [88410](transferId), please."
  - "Stop '[TR-2093](transferId)' because [the builder never turned up](reason)."
  - "I made a mistake. Can you call off a payment?"
  - "Reason \"[entered twice](reason)\", payment [pay_40fe](transferId), void it."
  - "The 250 dollar one, [T7781](transferId), must not go out."
  - "revoke [61-004](transferId)"
  - "Would you withdraw my pending transfer and note '[invoice disputed](reason)'?"
  near_misses: ["Close my bank account.", "Is there a fee for cancelling?"]
- name: business.breakEven
  description: "Computes how many units must be sold to cover fixed costs given the unit price and unit cost."
  also: [[break_even_units, "Break-even point"], [Margin.threshold, "Tells when a product starts to make money"]]
  arguments:
    fixedCosts: {type: number, required: true, description: "Total fixed costs for the period.", also: [overhead]}
    unitPrice: {type: number, required: true, description: "Selling price of one unit.", also: [price]}
    unitCost: {type: number, required: true, description: "Variable cost of making one unit.", also: [variable_cost]}
  requests:
  - "My candles sell for [14](unitPrice) and cost [5.20](unitCost) to make. With overheads of [1800](fixedCosts), when do I break even?"
  - "Rent is [3200](fixedCosts), each coffee costs us [0.85](unitCost) and we charge [3.9](unitPrice). How many must we sell?"
  - "Could you do a break-even analysis?"
  - "cost per unit [22](unitCost), fixed [50000](fixedCosts), price [49](unitPrice)"
  - "How many $[35](unitPrice) tickets cover a $[7,000](fixedCosts) venue?"
  - "At what volume do we stop losing money if we charge [120](unitPrice)?"
  - "Please find the break-even for [640](fixedCosts) in fixed expenses and [2](unitCost) of materials apiece."
  near_misses: ["Raise all my prices by 5%.", "We finally broke even in June."]
talk: ["That's more than I hoped.", "My accountant retired.", "I'll sleep on it.", "Money is tight this year.", "Good to know, thanks.", "numbers make my head spin"]
