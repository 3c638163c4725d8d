tools:
- name: account_balance
  description: Tells how much is in your bank account.
  also: [[getFunds, Current bank balance], [money_left, Available money]]
  requests: [am i broke, what's in checking, have i gone into the red, is there enough to cover a 60 dollar dinner, balance please, how much have i got to my name, tell me the damage after the weekend what's left]
  near_misses: [close my bank account, how do i balance a chemical equation, what time does the bank shut, delete my instagram account, which bank pays the best interest, get my wheels balanced, add my wife to the account]
- name: freeze_card
  description: Freezes your bank card.
  also: [[blockCard, Stops all card payments], [card.suspend, Temporarily disables the debit card]]
  requests: [my wallet's been nicked, stop anyone spending on my debit, freeze my card, left my mastercard in the bar make it useless, someone's buying stuff as me shut it down, put a hold on the plastic, block the card till i find it]
  near_misses: [can you freeze cooked pasta, unfreeze my card, send a birthday card to nan, why does my laptop freeze, teach me a card trick, get me a card with a nicer design, block this caller]
- name: credit_score
  description: Gives your credit score.
  also: [[ficoCheck, Current credit rating], [creditworthiness, How lenders rate you]]
  requests: [how do i look to lenders, my fico please, am i over 700 yet, did that late payment dent my rating, check my credit score, what number would a mortgage company see for me, is my credit any good]
  near_misses: [what's the score in the cricket, apply for a credit card, how many credits do i need to graduate, who invented credit scoring, top up my phone credit, dispute an entry on my credit file, who wrote the score for jaws]
- name: pay_bill
  description: Pays a household bill.
  also: [[settleBill, Pay a utility], [billpay.send, Sends what is owed to a biller]]
  arguments:
    biller: {type: string, also: [payee], values: [water, electric, council tax, broadband, gas and power, phone]}
  requests: ["square up the [gas](biller) bill", "get the [water](biller) people off my back", pay a bill, "[internet](biller) is overdue take care of it", "clear what i owe on [electricity](biller)", "send the money for [cable](biller) before they cut us off", "settle [heating](biller) today"]
  near_misses: [why is my electric bill so high, how does a bill become law, how old is bill murray, switch me to paperless bills, what does plumbing pay, haggle my broadband bill down, who's on the fifty dollar bill]
- name: tip_calculator
  description: Works out the tip on a check.
  also: [[gratuity, Calculate a gratuity], [howMuchToTip, Tip for a given total]]
  arguments:
    total: {type: number, also: [amount]}
  requests: ["dinner was [84](total) what do i leave", "tip on [37.50](total)", help me work out the gratuity, "how much extra for the waiter on [120](total) dollars", "[56](total) bucks and great service so what do i add", "what's fair for the server if we spent [forty](total)", do the tip math]
  near_misses: [any tips for sleeping better, when is the rubbish tip open, why don't they tip in japan, buy a graphing calculator, deposit this check, give me a work out for my legs, do waiters pay tax on tips]
- name: stock_quote
  description: Gives a company's share price.
  also: [[tickerPrice, Latest stock price], [shares.quote, What a stock trades at]]
  arguments:
    company: {type: string, also: [ticker], values: [nike, AMD, johnson and johnson, shell, 3m, toyota]}
  requests: ["how's [boeing](company) doing on the market", "[intel](company) share price", "did [ford](company) tank today", get me a stock quote, "what would one piece of [netflix](company) cost me", "where did [pfizer](company) close", "is [sony](company) up or down"]
  near_misses: [how do i make chicken stock, sell my tesla shares, give me an inspiring quote, is the blue one in stock, who founded nike, share this photo with ben, get a quote for a new roof]
- name: spending_summary
  description: Totals what you spent in a category.
  also: [[whereMoneyWent, Spending by category], [outgoings, Adds up past purchases]]
  arguments:
    category: {type: string, also: [kind], values: [groceries, eating out, fuel, clothes, books and games, travel]}
  requests: ["how much have i blown on [takeaways](category)", where does all my money go, "[coffee](category) total this month", "what are [taxis](category) costing me", add up my outgoings, "did i go overboard on [gifts](category)", "my spend on [pets](category) lately"]
  near_misses: [how much time do i spend on my phone, what does the government spend on defence, summary of hamlet, set a spending cap, how should i spend my sunday, what's a category five hurricane, how do i stop impulse spending]
- name: send_money
  description: Sends money to a friend.
  also: [[payPerson, Person to person payment], [p2p_transfer, Transfers cash to a contact]]
  arguments:
    recipient: {type: string, also: [to], values: [maya, uncle ted, Kofi, jess moran, oliver, bea]}
  requests: ["i owe [sam](recipient) a tenner sort it", "wire [lucia](recipient) 50", send some money, "[pete](recipient) covered lunch so get him back", "ping twenty over to [asha](recipient)", "my half of the cabin needs to go to [nils](recipient)", "reimburse [dana](recipient) for the tickets"]
  near_misses: [send flowers to maya, ask pete to pay me back, how can i make money online, should i lend money to a friend, transfer my photos to the laptop, how is paper money printed, undo yesterday's transfer]
- name: order_cheques
  description: Orders a new chequebook.
  also: [[reorderChecks, Mail more checks], [chequebook_request, Requests blank cheques]]
  requests: [i just tore out my last cheque, more checks please, post me a new chequebook, down to two blanks in the checkbook, have the bank mail another book of them to write, restock my cheques, need paper checks for the landlord and have none]
  near_misses: [how do i fill out a cheque, stop cheque number 204, order new glasses, has my check cleared, do shops still take cheques, put these names in order, run a background check]
- name: loan_remaining
  description: Tells what is still owed on your mortgage.
  also: [[mortgageBalance, Outstanding home loan], [payoff_amount, Amount left to repay on the house]]
  requests: [how much till the house is ours, mortgage balance, what do we still owe on this place, are we under 100k on the home loan, payoff figure please, how deep in debt am i on the flat, principal left on the mortgage]
  near_misses: [should i remortgage now, what's my house worth, extend my library loan, how does a reverse mortgage work, apply for a car loan, find a mortgage broker, which player went on loan to leeds]
- name: reward_points
  description: Shows your card's reward points.
  also: [[loyaltyBalance, Points earned], [cashback_total, Rewards built up on the card]]
  requests: [what perks have i racked up, points balance, have i hit ten thousand points, how much cashback is waiting, show my rewards, what has all that swiping earned me, tell me my loyalty total]
  near_misses: [swap my points for a voucher, how many points are on my licence, what's the boiling point of milk, how should i reward my puppy, how many points is a touchdown, which airline has the best loyalty scheme, turn this into bullet points]
- name: routing_number
  description: Gives your bank's routing number.
  also: [[sortCode, Bank code for incoming payments], [bank_details, Details needed for direct deposit]]
  requests: [payroll wants the nine digits for my bank, what's my sort code, routing number, what do i give someone so they can wire me, the direct deposit form asks for an aba, read out my bank code, details for getting paid into my account]
  near_misses: [what's the dentist's number, pick a random number, find a route avoiding tolls, what's my postcode, how does internet routing work, change my pin number, sort my photos by date]
talk: [money doesn't grow on trees, phew, i used to work in a bank, that's a relief, all good here, prices these days]
