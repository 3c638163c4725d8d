tools:
- name: leave_balance
  description: Tells how many vacation days are left.
  also: [[ptoRemaining, Unused paid time off], [holiday_left, Annual leave still available]]
  requests: [can i afford another week off this year, pto balance, have i used up all my holiday, how many days have i got banked, what's left of my annual leave, do i have enough saved to skip work at easter, vacation days remaining please]
  near_misses: [where should i go on vacation, how many days till spring, when should i leave for the station, what's my gift card balance, which country gives the most paid leave, sell back my unused vacation, exercises to improve balance]
- name: report_sick
  description: Tells your employer you are off sick.
  also: [[callInSick, Log a sick day], [absence.illness, Reports absence through illness]]
  requests: [i've been throwing up and can't come in, call in sick for me, let work know i've got the flu, no way i'm making my shift with this fever, sick day today, tell the boss i'm staying in bed, migraine so mark me absent]
  near_misses: [why do i get car sick, write my quarterly report, my plant looks sick what's wrong, who is off sick in my team, report a stolen bike, what should i eat when i'm sick, is sick pay taxed]
- name: next_payday
  description: Gives the date of the next salary payment.
  also: [[whenPaid, Next pay date], [payroll_date, When wages arrive]]
  requests: [how long must this last twenty quid stretch, when do wages land, is it this friday we get paid, next payday, when's my check coming, will my salary be in before rent's due, days until work pays me]
  near_misses: [are payday loans a bad idea, how do i ask for a raise, pay the window cleaner, what's a nurse's average salary, when is the next full moon, send my salary to a different bank, where does the word salary come from]
- name: get_payslip
  description: Shows the payslip for a month.
  also: [[payStub, View a pay statement], [earnings_doc, Opens a wage slip]]
  arguments:
    month: {type: string, also: [period], values: [march, last month, October, july 2023, this month, december]}
  requests: ["what got taken out of my wages in [may](month)", latest pay stub, "the landlord wants proof of what i earned in [june](month)", "[april](month) payslip", "break down my gross and net for [last month](month)", let me see my wage slip, "was overtime included in [january](month)"]
  near_misses: [shred my old payslips, sign the permission slip, design a payslip template for my shop, how much does my manager make, show me the calendar for may, change the address on my payslip, why do cars slip on ice]
- name: clock_in
  description: Records the start of your shift.
  also: [[punchIn, Clock in to work], [shift.begin, Starts paid time]]
  requests: [i'm here and ready to work, punch me in, start my hours, just got to my desk put me on the clock, shift starts now, mark me as arrived, apron's on so begin counting]
  near_misses: [clock me out, hang the clock in the hall, trade my shift with priya, when do the clocks go back, record a voice memo, how do people cope with night shifts, my shift key is stuck]
- name: book_meeting_room
  description: Books a meeting room.
  also: [[reserveRoom, Reserve a conference room], [space_hold, Holds an office room]]
  arguments:
    time: {type: string, also: [start], values: [3 pm, noon, half ten, "9:15", four o'clock, 11 am]}
  requests: ["six of us need somewhere to talk at [2 pm](time)", grab a conference room, "clients come at [ten](time) and we've nowhere to sit them", "hold the boardroom for [noon](time)", i need four walls and a door for an interview, "meeting room at [4:30](time)", get us a huddle space]
  near_misses: [book a hotel room, the meeting room is freezing turn up the heat, summarise yesterday's meeting, stack the chairs in the boardroom, recommend a book on leadership, give up our room booking, icebreakers for a team meeting]
- name: submit_expense
  description: Submits a work expense for repayment.
  also: [[claimBack, File an expense claim], [reimburse_me, Requests reimbursement]]
  arguments:
    amount: {type: number, also: [total]}
  requests: ["the company owes me [42](amount) for the train", file an expense, "paid [18.50](amount) out of pocket for client coffee", "claim back [200](amount) dollars", i bought toner with my own card and want it back, "put [65](amount) through as a work dinner", "expense [nine](amount) pounds parking"]
  near_misses: [approve tom's expenses, submit my essay, how can i cut household expenses, has my claim been paid yet, what's the most expensive painting, make a loan repayment, define operating expense]
- name: find_colleague
  description: Looks up a coworker's contact details.
  also: [[staffDirectory, Search the employee directory], [who_is, Extension and email of an employee]]
  arguments:
    name: {type: string, also: [person], values: [anita, joe from legal, Mr Okafor, li wei, sandra bell, tomasz]}
  requests: ["how do i reach [fatima](name)", "[greg](name)'s extension", open the staff directory, "got an email address for [helen park](name)", "i need to get hold of [raj](name) what's the number", "contact card for [dmitri](name)", "which line is [noor](name) on"]
  near_misses: [what gift suits a retiring coworker, reorder my contact lenses, how do i deal with a loud colleague, update my emergency contact, find me a new job, nominate a colleague for an award, is it ok to date a coworker]
- name: reset_work_password
  description: Resets your work password.
  also: [[newLogin, Issue a fresh company password], [sso.reset, Recovers the office login]]
  requests: [i'm locked out of my work account, back from holiday and can't remember my login, password reset, office laptop keeps rejecting what i type to sign in, give me new credentials, my work password expired, can't get past the company sign in screen]
  near_misses: [what's the guest wifi password, reset the router, which password manager is best, i'm locked out of my flat, how does encryption work, reset the trip meter, what's the most common password]
- name: pension_total
  description: Shows the value of your workplace pension.
  also: [[retirementBalance, Current 401k balance], [nest_egg, How much is saved for retirement]]
  requests: [how's my nest egg looking, 401k balance, what have i put by for old age, size of my pension pot, has the retirement fund passed fifty grand, tell me what's there for when i stop working, pension value today]
  near_misses: [raise my pension contribution, what's the state pension age in france, plan a retirement party, what's the value of pi, cash out my pension, who invented pensions, best towns to retire to]
- name: canteen_menu
  description: Reads the staff canteen menu for a day.
  also: [[cafeteriaToday, What the cafeteria serves], [lunch_options, Office lunch dishes]]
  arguments:
    day: {type: string, also: [date], values: [today, tomorrow, monday, next thursday, friday, the 12th]}
  requests: ["what are they dishing up downstairs [today](day)", "should i bring sandwiches [tomorrow](day) or is the food good", canteen menu, "any veggie option at work on [wednesday](day)", which soup is on, "is [friday](day) fish in the cafeteria", i'm starving what's for staff lunch]
  near_misses: [top up my canteen card, open the settings menu, complain about the cafeteria queue, plan a menu for my wedding, is the canteen hiring, how do i clean a steel canteen, bring my lunch to my desk]
- name: out_of_office
  description: Turns on your out-of-office reply.
  also: [[autoReplyOn, Enable the away message], [away.set, Answers email automatically while you are gone]]
  requests: [anyone who emails should hear i'm away, ooo on, i'm off for two weeks so bounce a note to senders, set my away message, have my inbox answer for me, switch on the auto responder, start the vacation reply]
  near_misses: [reply to karen's email, the office is out of paper, turn on the office lights, where's the post office, is martin out of the office, switch my auto reply off, how many seasons of the office are there]
talk: [mondays eh, that meeting dragged, i like my new team, cheers for that, nearly the weekend, busy busy]
