tools:
- name: "addFamilyEvent"
  description: "Adds a one-off event to the shared family calendar."
  also:
  - ["new_event", "Create a calendar entry"]
  - ["Planner.Add", "Records something happening once"]
  arguments:
    title: {type: "string", required: true, also: ["name"], values: ["swimming gala", "dentist", "Nana's visit"]}
    member: {type: "string", description: "Whose event it is.", also: ["person"], values: ["Theo", "my wife", "the twins"]}
    start: {type: "string", also: ["from"], values: ["Saturday at ten", "3 pm", "June 4th"]}
    end: {type: "string", also: ["until"], values: ["noon", "5", "June 9th"]}
  requests:
  - "[Theo](member) has a [swimming gala](title) on [Saturday at ten](start), add it"
  - "put [half term](title) in from [the 17th](start) to [the 21st](end)"
  - "add [dentist](title) for [the twins](member)"
  - "new event please"
  - "[school trip](title) [Friday](start), calendar"
  - "block until [5](end), starting at [2](start), for [soft play party](title)"
  - "[my wife](member)'s got a [work dinner](title) [next Thursday](start), put that in"
  - "add something for [tomorrow at 4](start)"
  - "write in [MOT](title) on the sixth, no, [the seventh](start)"
  - "[camp](title) for [Isla](member), [July 3rd](start) through [July 8th](end)"
  - "we've got [Back to School Night](title) coming, add it"
  near_misses:
  - "delete the swimming gala"
  - "the gala was so long"
- name: "addRepeatingEvent"
  description: "Adds an event that recurs."
  also:
  - ["new_series", "Create a recurring entry"]
  - ["Planner.Repeat", "Records a regular activity"]
  arguments:
    title: {type: "string", required: true, also: ["name"], values: ["ballet", "bin day", "piano"]}
    pattern: {type: "string", required: true, also: ["recurrence"], values: ["every Tuesday", "weekdays", "every other week"]}
    time: {type: "string", also: ["at"], values: ["4:30", "six"]}
  requests:
  - "[ballet](title) [every Tuesday](pattern) at [4:30](time)"
  - "add [bin day](title) [every other Monday](pattern)"
  - "set up a recurring event"
  - "[piano](title) is now [weekly](pattern), put it in"
  - "on [weekdays](pattern) at [3:15](time) add [school pickup](title)"
  - "make [date night](title) a [monthly](pattern) thing"
  - "schedule [scouts](title) for [Thursdays](pattern), [seven](time)"
  - "something repeating [every Friday](pattern)"
  - "[first Sunday of the month](pattern) we do [lunch at gran's](title), add that"
  - "[karate](title) at five, sorry [six](time), [each Wednesday](pattern)"
  - "put [tutoring](title) in as a repeating event"
  near_misses:
  - "skip ballet this week"
  - "stop the piano series"
- name: "whoIsWhere"
  description: "Reads the family calendar."
  also:
  - ["get_schedule", "What is planned"]
  - ["Planner.Read", "Lists events for a person or day"]
  arguments:
    member: {type: "string", also: ["person"], values: ["Isla", "dad", "the boys"]}
    day: {type: "string", also: ["date"], values: ["today", "this weekend"]}
  requests:
  - "what's [Isla](member) got on [today](day)"
  - "are we doing anything [this weekend](day)"
  - "read the calendar"
  - "is [dad](member) free [Thursday evening](day)"
  - "what do [the boys](member) have coming up"
  - "anything clash on [the 12th](day)"
  - "how busy is [next week](day)"
  - "did I add anything for [Theo](member)"
  - "[tomorrow](day), what's the plan"
  - "what's next for us"
  - "show [my husband](member)'s schedule"
  near_misses:
  - "where is Isla's phone"
  - "print the calendar"
- name: "assignChore"
  description: "Gives a chore to a family member."
  also:
  - ["new_chore", "Assign a task"]
  - ["Jobs.Give", "Puts a job on someone's chart"]
  arguments:
    chore: {type: "string", required: true, also: ["task"], values: ["empty the dishwasher", "walk the dog", "hoovering"]}
    member: {type: "string", also: ["assignee"], values: ["Theo", "my eldest"]}
    due: {type: "string", also: ["deadline"], values: ["tonight", "Sunday"]}
  requests:
  - "[Theo](member) has to [empty the dishwasher](chore) by [tonight](due)"
  - "give [hoovering](chore) to [my eldest](member)"
  - "add a chore"
  - "new job, [clean the hamster cage](chore), due [Sunday](due)"
  - "put [Isla](member) down to [walk the dog](chore) [tomorrow](due)"
  - "assign [Max](member) something"
  - "before [Friday](due) [the twins](member) need to [tidy their room](chore), chart it"
  - "make [take Gran her paper](chore) [Ollie](member)'s job"
  - "chore for Sam, no, [Ruby](member): [fold laundry](chore)"
  - "somebody needs to [mow the lawn](chore), add it to chores"
  - "task [dad](member) with [fixing the gate](chore)"
  near_misses:
  - "has Theo done his chores"
  - "pay Isla her pocket money"
- name: "swapChore"
  description: "Hands a chore from one member to another."
  also:
  - ["reassign_task", "Change who does a job"]
  - ["Jobs.Transfer", "Moves a job to someone else"]
  arguments:
    chore: {type: "string", also: ["task"], values: ["dishes", "recycling"]}
    fromMember: {type: "string", also: ["current"], values: ["Theo", "mum"]}
    toMember: {type: "string", required: true, also: ["new_owner"], values: ["Isla", "dad"]}
  requests:
  - "move [dishes](chore) from [Theo](fromMember) to [Isla](toMember)"
  - "[Ruby](toMember) will do the [recycling](chore) instead of [Max](fromMember)"
  - "hand [Ollie](fromMember)'s job over to [dad](toMember)"
  - "reassign [dog walking](chore)"
  - "[Sam](toMember) is taking over [bins](chore)"
  - "take [dusting](chore) off [mum](fromMember) and give it to [the twins](toMember)"
  - "[Isla](fromMember)'s ill so [Theo](toMember) gets her [table setting](chore)"
  - "switch that chore to [my husband](toMember)"
  - "to [Jo](toMember), from [Ben](fromMember), the [ironing](chore)"
  - "change who does a chore"
  - "[Max](toMember) covers for [Ruby](fromMember) on [litter tray](chore)"
  near_misses:
  - "that's not fair, I did it last time"
  - "remove dusting from the chart"
- name: "announce"
  description: "Speaks a message on the home's speakers."
  also:
  - ["intercom", "Broadcast in the house"]
  - ["Speakers.Say", "Says something aloud in a room"]
  arguments:
    message: {type: "string", required: true, also: ["text"], values: ["dinner's ready", "time to go", "turn that down"]}
    room: {type: "string", also: ["where"], values: ["playroom", "upstairs", "garage"]}
  requests:
  - "tell everyone [we leave in five minutes](message)"
  - "say [turn that music down](message) in the [playroom](room)"
  - "broadcast [upstairs](room) that [it's bath time](message)"
  - "make an announcement"
  - "[who took my charger](message), put that over the speakers"
  - "intercom the [garage](room), [phone for you](message)"
  - "shout [wake up it's half seven](message) in the [boys' room](room)"
  - "let the whole house know [Nana's here](message) please"
  - "page the [basement](room)"
  - "call out [don't let the dog in the kitchen](message)"
  near_misses:
  - "what was that announcement"
  - "turn off the playroom speaker"
- name: "addBirthday"
  description: "Stores a birthday."
  also:
  - ["save_birthday", "Remember a date of birth"]
  - ["Dates.Birthday", "Records when someone was born"]
  arguments:
    person: {type: "string", required: true, also: ["name"], values: ["Auntie Bev", "my godson", "Leo"]}
    date: {type: "string", also: ["day"], values: ["March 3rd", "the 9th of October"]}
  requests:
  - "[Auntie Bev](person)'s birthday is [March 3rd](date)"
  - "save a birthday"
  - "remember that [my godson](person) was born on [the 9th of October](date)"
  - "add [Leo](person) to birthdays"
  - "[June 12](date) is [Grandpa Joe](person)'s birthday, store it"
  - "put in [April](person)'s birthday, [May 2nd](date)"
  - "birthday for [Mrs Kaur](person) on the 4th, no, [the 14th of July](date)"
  - "log [today](date) as [baby Finn](person)'s birthday"
  - "note a birthday on [August 30](date)"
  - "don't let us forget [Cara](person) has her birthday [January 8th](date)"
  - "new birthday [Uncle Raj](person) [Nov 21](date)"
  near_misses:
  - "sing happy birthday"
  - "order a birthday cake"
- name: "findBirthday"
  description: "Looks up birthdays."
  also:
  - ["get_birthday", "When is someone's birthday"]
  - ["Dates.Upcoming", "Lists birthdays ahead"]
  arguments:
    person: {type: "string", also: ["name"], values: ["Leo", "my niece"]}
    period: {type: "string", also: ["when"], values: ["this month", "next week"]}
  requests:
  - "when's [Leo](person)'s birthday"
  - "any birthdays [this month](period)"
  - "whose birthday is next"
  - "did I miss [my niece](person)'s birthday"
  - "what day was [Grandpa Joe](person) born"
  - "is [Cara](person)'s birthday [next week](period)"
  - "birthdays in [December](period)"
  - "have we got [Auntie Bev](person)'s birthday saved"
  - "who do I need cards for [this week](period)"
  - "list birthdays"
  - "is it anyone's birthday [today](period)"
  near_misses:
  - "gift ideas for a six year old"
  - "delete Leo's birthday"
- name: "setBedtimeAlarm"
  description: "Sets a wake-up or bedtime chime in a child's room."
  also:
  - ["kids_alarm", "Child's alarm"]
  - ["Routine.Chime", "Rings for getting up or going to bed"]
  arguments:
    child: {type: "string", also: ["member"], values: ["Theo", "the girls"]}
    time: {type: "string", required: true, also: ["at"], values: ["7", "quarter to eight"]}
    kind: {type: "string", enum: ["wake", "bedtime"], also: ["type"]}
  requests:
  - "[wake](kind=wake) [Theo](child) at [seven](time)"
  - "[bedtime](kind=bedtime) chime for [the girls](child) at [quarter to eight](time)"
  - "set an alarm for [Isla](child)"
  - "[lights out](kind=bedtime) bell at [8:30](time)"
  - "[get](kind=wake) [the twins](child) up at [6:45](time)"
  - "chime at [five past seven](time)"
  - "[Max](child) needs [waking](kind=wake), bus is at eight, so [7:15](time)"
  - "[bed](kind=bedtime) alarm for [Ruby](child) at nine, no, [half eight](time)"
  - "kids alarm please"
  - "ring in [Ollie](child)'s room at [4 pm](time)"
  - "[morning](kind=wake) alarm [6](time) for [my son](child)"
  near_misses:
  - "is Theo asleep"
  - "cancel Isla's alarm"
talk:
- "shoes on, now"
- "because I said so"
- "they grow up so fast"
- "who's a good boy"
- "I'm not asking again, Theo"
- "what a madhouse"
- "love you too"
- "peace at last"
