tools:
- name: payContact
  description: "Sends money from the user to someone they know."
  also: [["send_money", "Pay a person"], ["wallet.push", "Transfers a sum to a friend"]]
  arguments:
    person: &p {type: string, description: "The other person.", also: [contact, name], values: ["Imogen", "uncle ray", "Kwame Boateng", "Mrs O'Hara", "Li Na", "jj", "Sam and Alex"]}
    amount: &a {type: number, description: "The sum.", also: [sum, value]}
    source: &s {type: string, description: "What pays for it.", enum: [Balance, Debit, Credit], also: [funding, pay_with]}
    note: &no {type: string, description: "What it is for.", also: [memo, reason], values: ["pizza", "March rent", "gas and electric", "5 a side", "Dad's present", "dog sitting"]}
    hidden: &h {type: boolean, description: "Kept off the friends feed.", also: [private]}
  requests:
  - "I owe a mate and should settle up"
  - "send some money"
  - "Can you help me pay somebody back before they start nagging?"
  - "need to ping her the cash"
  - "time I coughed up my share"
  - "give [Noor](person) [25](amount) for the [taxi](note)"
  - "[60](amount) dollars to [Felix](person) off my [bank card](source=Debit)"
  - "pay [Bea](person), [nobody else needs to see](hidden=true)"
  - "use [what's already in the app](source=Balance) to send [twelve](amount) quid"
  - "[Owen](person) covered [lunch](note), reimburse him"
  - "shoot over [18.50](amount) on the [Amex](source=Credit), [fine to show on the feed](hidden=false)"
  - "I owe [Tash](person) [forty](amount), sort it"
  - "make a [private](hidden=true) transfer for [therapy](note)"
  - "[Gus](person) should get [100](amount) from me"
  near_misses: ["don't send him another penny", "did my payment arrive", "lend me a tenner"]
- name: askForMoney
  description: "Asks someone to pay the user."
  also: [["request_funds", "Request money"], ["wallet.pull", "Bills a friend for what they owe"]]
  arguments:
    person: *p
    amount: *a
    note: *no
    due: &d {type: string, description: "The day it is due.", also: [date, by], values: ["Friday", "the 1st", "next monday", "June 30th", "tomorrow", "15th of January"]}
    hidden: *h
  requests:
  - "somebody owes me and I'd like it back"
  - "make a payment request"
  - "I'm always the one who pays. Time to collect."
  - "can you bill my flatmate"
  - "get him to cough up"
  - "ask [Noor](person) for [25](amount)"
  - "[Theo](person) owes me [70](amount) for [festival tickets](note)"
  - "request [fifteen](amount) euros by [Sunday](due), [discreetly](hidden=true)"
  - "charge [Mina](person) for the [broken lamp](note)"
  - "I should get [200](amount) from [Carl](person), put in for it"
  - "have [Jodie](person) send me her half before [the 20th](due)"
  - "bill [Ben](person) and [let everyone see](hidden=false)"
  - "collect [8.75](amount), [coffee](note)"
  - "invoice [Aunt Viv](person), [just between us](hidden=true)"
  near_misses: ["ask my boss for a raise", "can I sue over fifty pounds", "he never pays anyone back"]
- name: splitCost
  description: "Divides an expense among several people."
  also: [["split_bill", "Share a bill"], ["wallet.divide", "Charges each person their part"]]
  arguments:
    people: &pp {type: array, items: {type: string}, description: "Who takes part.", also: [contacts, with], values: ["Ana", "big tom", "Priya Shah", "Mum", "D'Arcy", "Yusuf"]}
    total: *a
    ways: {type: integer, description: "Number of shares.", also: [shares]}
    note: *no
    includeMe: {type: boolean, description: "The user bears a share.", also: [count_self]}
  requests:
  - "let's go Dutch"
  - "split this"
  - "I put it all on my card, can we divvy it up"
  - "Everyone should chip in equally for that"
  - "share the cost out among the group"
  - "split [96](total) [four](ways) ways"
  - "divide the [curry](note) with [Jan](people) and [Rob](people)"
  - "[300](total) between [Eli](people), [Sue](people) and [Mo](people), [leave me out](includeMe=false)"
  - "go halves with [Kit](people)"
  - "the [cabin](note) came to [840](total), [6](ways) shares"
  - "carve it up [three](ways) ways [counting me](includeMe=true)"
  - "[groceries](note) [54.20](total) share with [Lotte](people)"
  - "[I didn't eat so I'm not paying](includeMe=false), spread it over the [5](ways) of them"
  - "[me too](includeMe=true), plus [Hal](people), even shares"
  near_misses: ["splitting bills is so awkward", "convert 90 dollars to yen", "we split up last year"]
- name: schedulePayments
  description: "Sets up a payment that repeats."
  also: [["standing_order", "Recurring transfer"], ["wallet.repeat", "Pays someone regularly between two dates"]]
  arguments:
    person: *p
    amount: *a
    every: {type: string, enum: [Week, Month, Year], also: [frequency]}
    starts: {<<: *d, description: "The first payment.", also: [from_date]}
    ends: {type: string, description: "The last payment.", also: [until], values: ["December", "the 28th", "Easter", "August 31st", "the end of term", "next spring"]}
    source: *s
  requests:
  - "I keep forgetting to pay her, make it automatic"
  - "set up a standing order"
  - "Can that go out regularly without me doing anything?"
  - "new recurring payment"
  - "put the pocket money on autopilot"
  - "pay [Greta](person) [35](amount) [every seven days](every=Week)"
  - "[monthly](every=Month) from [May 1](starts) to [October 1](ends)"
  - "keep sending [Dan](person) [50](amount) until [Christmas](ends)"
  - "[annual](every=Year) transfer off my [credit card](source=Credit)"
  - "ending [the 30th](ends), beginning [the 2nd](starts), a repeat payment to [Ines](person)"
  - "[650](amount) [per calendar month](every=Month) out of my [checking card](source=Debit)"
  - "start regular payments [next Friday](starts)"
  - "[Josh](person) gets [20](amount) [each birthday](every=Year), automate it"
  - "make it [weekly](every=Week) from my [wallet funds](source=Balance)"
  near_misses: ["stop my standing order", "what's a direct debit", "my subscriptions are out of hand"]
- name: cashOut
  description: "Moves the app balance to the user's own bank."
  also: [["withdraw_balance", "Withdraw to bank"], ["wallet.payout", "Empties funds into a linked account"]]
  arguments:
    amount: *a
    account: {type: string, enum: [Current, Savings, Joint], also: [destination]}
    instant: {type: boolean, description: "Faster, for a fee.", also: [express]}
  requests:
  - "get my money out of this app"
  - "cash out"
  - "There's a fair bit sitting in there, send it to my bank"
  - "withdraw everything"
  - "I'd rather have that in my own account"
  - "withdraw [150](amount)"
  - "move [80](amount) to my [rainy day fund](account=Savings)"
  - "cash out [right away, I'll eat the fee](instant=true)"
  - "into [checking](account=Current), [the slow free way](instant=false)"
  - "put [five hundred](amount) in [the account I share with my wife](account=Joint)"
  - "rent's due so I need [400](amount) in my bank [within minutes](instant=true)"
  - "[no hurry](instant=false), pay out [32.10](amount)"
  - "empty the wallet into [savings](account=Savings)"
  - "[express](instant=true) [90](amount) to my [everyday account](account=Current)"
  near_misses: ["where's the nearest cash machine", "what's my balance", "open a savings account"]
- name: shareLocation
  description: "Lets contacts see where the user is."
  also: [["send_my_position", "Share my location"], ["share.whereabouts", "Sends a pin or a live trail"]]
  arguments:
    people: *pp
    minutes: {type: integer, description: "For how long.", also: [duration]}
    live: {type: boolean, description: "Keeps updating.", also: [follow]}
    via: &v {type: string, enum: [SMS, Email, Chat], also: [channel]}
  requests:
  - "they can't find me, show them where I am"
  - "share my location"
  - "I'd feel safer if someone knew my whereabouts"
  - "send my friend this spot"
  - "Lost the others in the crowd. Tell them my position."
  - "let [Zara](people) see where I am"
  - "[Mum](people) can [follow me home](live=true) for [30](minutes) minutes"
  - "[text](via=SMS) [Pete](people) and [Lou](people) my position"
  - "[just a single pin](live=false) to [Arjun](people)"
  - "put my whereabouts [on WhatsApp](via=Chat)"
  - "[real time](live=true) location, [ninety](minutes) mins"
  - "[email](via=Email) my coordinates, [no tracking](live=false)"
  - "[Nia](people) is picking me up and needs to know where"
  - "make me visible on [Dad](people)'s map for [15](minutes) minutes"
  near_misses: ["where is my daughter", "never share my location with him", "where am I"]
- name: shareBooking
  description: "Forwards the details of a booking to contacts."
  also: [["forward_itinerary", "Share my plans"], ["share.confirmation", "Passes a confirmation on to others"]]
  arguments:
    people: *pp
    booking: {type: string, enum: [Travel, Stay, Meal, Show], also: [kind]}
    date: {<<: *d, description: "The day of the booking.", also: [day]}
    via: *v
    showPrice: {type: boolean, also: [include_cost]}
  requests:
  - "pass the details on to the others"
  - "forward that confirmation"
  - "My partner keeps asking what the plan is, send it over"
  - "share the booking"
  - "make sure everyone has a copy of the reservation"
  - "send [Hugo](people) my [flight](booking=Travel) details"
  - "the [concert](booking=Show) is a gift so forward it [with the cost hidden](showPrice=false)"
  - "[mail](via=Email) the [hotel](booking=Stay) confirmation to [Rita](people)"
  - "let [Cal](people) and [Dee](people) have [Saturday](date)'s [dinner](booking=Meal) booking"
  - "share it with [Marcus](people), [he should see what it came to](showPrice=true)"
  - "drop the [train](booking=Travel) itinerary [in the group chat](via=Chat)"
  - "[Gran](people) needs the plans for [the 14th](date) [by text](via=SMS)"
  - "forward [tomorrow](date)'s reservation, [prices and all](showPrice=true)"
  - "copy [Wen](people) in on what I booked"
  near_misses: ["book us a hotel", "keep the trip a secret", "has she read the itinerary"]
- name: sharePhotos
  description: "Gives contacts access to pictures."
  also: [["send_album", "Share photos"], ["share.pictures", "Sends recent shots or an album"]]
  arguments:
    people: *pp
    album: {type: string, also: [collection], values: ["Crete", "graduation", "Ben and Ola's wedding", "Summer 24", "puppy", "Isle of Skye"]}
    latest: {type: integer, description: "How many recent pictures.", also: [count]}
    canAdd: {type: boolean, description: "They may add their own.", also: [collaborative]}
    via: *v
  requests:
  - "everyone's asking for the pictures, send them"
  - "share these photos"
  - "That's a lovely shot, the family should see it"
  - "pass my snaps along"
  - "can u get these pics to my friend"
  - "share the [Iceland](album) album with [Freya](people)"
  - "send [Omar](people) my last [5](latest) photos"
  - "open up [Sports Day](album) and [let them put theirs in](canAdd=true)"
  - "[Jill](people) and [Ken](people) can see the pictures, [look only](canAdd=false)"
  - "[email](via=Email) the newest [three](latest) shots"
  - "[Nan](people) hasn't seen the [christening](album) pics, [text](via=SMS) them"
  - "my [kitchen](album) album, share it [read-only](canAdd=false)"
  - "[ten](latest) most recent to [Bo](people) [on messenger](via=Chat)"
  - "give [Tariq](people) access to my photos [with upload rights](canAdd=true)"
  near_misses: ["delete the blurry ones", "take a selfie", "don't show anyone that picture"]
talk: ["money doesn't grow on trees", "she's good for it", "all sorted then", "payday can't come soon enough", "hmm let me check with him", "ta very much"]
