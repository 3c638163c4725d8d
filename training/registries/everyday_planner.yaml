tools:
- name: calendar_create_event
  description: "Adds a calendar event."
  also: [["bookSlot", "Schedule a meeting or appointment"], ["Agenda.New", "Makes an entry in the diary"]]
  arguments:
    title: {type: string, also: [summary], values: ["budget review", "eye test", "Q and A", "Sprint 14 demo", "lunch", "parents evening"]}
    date: {type: string, also: [day], values: ["tomorrow", "next Wednesday", "October 8", "the 23rd", "every Monday", "a week on Friday"]}
    start_time: {type: string, also: [time], values: ["10", "2:30 pm", "noon", "half nine", "8 am", "quarter to four"]}
    duration_minutes: {type: integer, also: [length_minutes]}
    attendees: {type: array, items: {type: string}, also: [invitees], values: ["Wen", "Mr Castillo", "aisha", "Jean Paul", "Dr Roy", "Tobi"]}
  requests:
  - "set up a [budget review](title) with [Wen](attendees) [tomorrow](date) at [10](start_time)"
  - "[eye test](title) [October 8](date) [2:30 pm](start_time)"
  - "new appointment"
  - "block [45](duration_minutes) minutes on [Friday](date) for [expenses](title)"
  - "get [Aisha](attendees) and [Tobi](attendees) in the diary for [half nine](start_time)"
  - "school just rang, [parents evening](title) is [the 23rd](date), put it in"
  - "I need a [30](duration_minutes) min meeting with [Jean Paul](attendees)"
  - "[every Monday](date) at [8 am](start_time) schedule [swimming](title)"
  - "add an event on [a week on Friday](date)"
  - "book [lunch](title) at [noon](start_time) at the Thai place"
  - "calendar entry called [Sprint 14 demo](title), [90](duration_minutes) minutes, invite [Ro](attendees)"
  - "hold [3 pm](start_time) [next Wednesday](date) for me"
  - "shedule [car service](title)"
  - "can you pencil [Dr Roy](attendees) in for a [catch up](title) on [Tuesday](date)"
  - "starting [quarter to four](start_time), [twenty](duration_minutes) minutes, [school pickup](title), on my calendar"
  - "I have [jury duty](title) on [the 5th of June](date), save that"
  - "arrange something with [Mel](attendees), [Kofi](attendees) and [Stu](attendees) [today](date)"
  - "make room for a [walk](title) at [1](start_time)"
  near_misses: ["book a meeting room with a projector", "Wen talked for the whole hour yesterday", "import my old calendar"]
- name: calendar_search
  description: "Finds calendar events."
  also: [["viewSchedule", "See what is planned"], ["Agenda.Find", "Looks up meetings and appointments"]]
  arguments:
    query: {type: string, also: [title], values: ["dentist", "standup", "Board of Trustees", "1 on 1", "flu jab", "offsite"]}
    date: {type: string, also: [day], values: ["today", "next week", "Thursday", "November 2nd", "the day after tomorrow", "this month"]}
    time: {type: string, also: [at], values: ["3", "11 am", "noon", "4:15", "half two", "9 o'clock"]}
    attendee: {type: string, also: [with], values: ["Lars", "Ms Oyelaran", "bea", "Chen Yu", "accountant", "Father Tom"]}
  requests:
  - "what's at [3](time) [today](date)"
  - "when am I seeing [Lars](attendee)"
  - "how does [next week](date) look"
  - "what day is the [offsite](query)"
  - "my schedule"
  - "have I anything [Thursday](date) at [11 am](time)"
  - "is the [1 on 1](query) with [Bea](attendee) still [tomorrow](date)"
  - "who's my [4:15](time) with"
  - "meetings with [Chen Yu](attendee) [this month](date)"
  - "I forget when the [flu jab](query) is, can you look"
  - "where do I need to be next"
  - "[November 2nd](date) appointments"
  - "am i busy at [half two](time)"
  - "how long is [standup](query) on [Monday](date)"
  - "is there an event in my calandar [the day after tomorrow](date)"
  - "search the diary for [Board of Trustees](query)"
  - "do I meet my [accountant](attendee) at [noon](time)"
  - "what time do I finish on [Friday](date)"
  near_misses: ["what concerts are on in town", "what week number is it", "my diary's a mess"]
- name: calendar_move_event
  description: "Reschedules an event."
  also: [["rebook", "Change when a meeting happens"], ["Agenda.Shift", "Gives an appointment a new day or time"]]
  arguments:
    title: {type: string, also: [event], values: ["haircut", "design review", "Pilates", "meet and greet", "Phase 2 kickoff", "tutoring"]}
    current_date: {type: string, also: [from_date], values: ["today", "Monday", "the 4th", "tomorrow", "May 12", "this Friday"]}
    new_date: {type: string, also: [to_date], values: ["Thursday", "next week", "the 19th", "June 1", "Saturday", "the day after"]}
    new_time: {type: string, also: [to_time], values: ["4", "9:30 am", "noon", "half one", "6 pm", "ten fifteen"]}
  requests:
  - "push my [haircut](title) to [Thursday](new_date)"
  - "move [tomorrow](current_date)'s [design review](title) to [4](new_time)"
  - "reschedule a meeting"
  - "[Pilates](title) is now [Saturday](new_date) at [9:30 am](new_time), update the calendar"
  - "shift the appointment on [the 4th](current_date) to [the 19th](new_date)"
  - "can't do [Monday](current_date), find [tutoring](title) another slot"
  - "make my 2 o'clock [half one](new_time) instead"
  - "postpone the [offsite](title) until [next month](new_date)"
  - "[June 1](new_date) rather than [May 12](current_date) for the [inspection](title)"
  - "bring [lunch](title) forward to [noon](new_time)"
  - "rescedule [dentist](title)"
  - "I'm ill so bump [today](current_date)'s meeting to [Wednesday](new_date) [10 am](new_time)"
  - "could the [meet and greet](title) start at [6 pm](new_time) instead"
  - "change the date of [Phase 2 kickoff](title)"
  - "to [next week](new_date) with that appointment please"
  - "slide [retro](title) from [this Friday](current_date) over to [Tuesday](new_date) at [ten fifteen](new_time)"
  - "the event with Lars needs moving to [5](new_time)"
  - "put off [yoga](title) till [Sunday](new_date)"
  near_misses: ["why was the review moved", "leave my haircut where it is", "we're moving house in May"]
- name: calendar_cancel_event
  description: "Deletes an event."
  also: [["dropAppointment", "Cancel a meeting"], ["Agenda.Erase", "Takes an entry out of the diary"]]
  arguments:
    title: {type: string, also: [event], values: ["massage", "sales sync", "Dungeons and Dragons", "Unit 5 viewing", "choir", "interview"]}
    date: {type: string, also: [day], values: ["today", "next Tuesday", "the 30th", "August 14", "Sunday", "tomorrow"]}
    time: {type: string, also: [at], values: ["2 pm", "9", "11:30", "noon", "half four", "7 o'clock"]}
  requests:
  - "[choir](title) is off, take it out of the calendar"
  - "cancel my [2 pm](time)"
  - "clear [Sunday](date)"
  - "delete an appointment"
  - "scrap the [sales sync](title) [next Tuesday](date) at [9](time)"
  - "not going to the [interview](title) on [the 30th](date) so remove it"
  - "free up [11:30](time) [tomorrow](date), that meeting's dead"
  - "call off [Dungeons and Dragons](title)"
  - "can you wipe [today](date)'s [massage](title) from my diary"
  - "unschedule the thing with Bea"
  - "the [noon](time) [viewing](title) fell through, delete"
  - "cancell event [august 14](date)"
  - "I don't want [spin](title) on my schedule any more"
  - "drop whatever meeting I have at [half four](time)"
  - "[Friday](date), [7 o'clock](time), [dinner](title), get rid"
  - "axe my next meeting"
  - "strike the duplicate [team photo](title) entry"
  - "we're away [the 9th](date) so lose that day's appointments"
  near_misses: ["cancel my gym membership", "don't cancel choir", "they always cancel on me"]
- name: reminder_add
  description: "Sets a reminder."
  also: [["remindMe", "Prompt about a task later"], ["Todo.Alert", "Notifies someone to do something"]]
  arguments:
    text: {type: string, also: [todo], values: ["renew the car tax", "call Gran", "pick up the dry cleaning", "pay Jo 20", "text Al that we're late", "water the ferns"]}
    date: {type: string, also: [day], values: ["tomorrow", "Friday", "the 1st of every month", "next Monday", "April 15", "Christmas Eve"]}
    time: {type: string, also: [at], values: ["5 pm", "8", "noon", "quarter past six", "9:30 am", "ten"]}
  requests:
  - "remind me [Friday](date) at [5 pm](time) to [submit my timesheet](text)"
  - "I mustn't forget to [call Gran](text)"
  - "reminder at [noon](time)"
  - "on [the 1st of every month](date) nag me to [read the meter](text)"
  - "[pay Jo 20](text), remind me [tomorrow](date)"
  - "make a reminder for me"
  - "at [8](time) tell me to [check the weather for Saturday](text)"
  - "help me remember that [the cleaner comes at 10](text)"
  - "ping me about [passport photos](text) [next Monday](date) [morning](time)"
  - "remind me to [ask Dad if he wants a lift](text) at [quarter past six](time)"
  - "need a nudge on [April 15](date)"
  - "remnd me [bins](text) [tuesday](date) [7pm](time)"
  - "my head's a sieve, prompt me to [set an alarm](text) at [ten](time)"
  - "when I get home remind me to [feed the fish](text)"
  - "could you give me a heads up [Christmas Eve](date) to [thaw the turkey](text)"
  - "[every day](date) at [9:30 am](time), reminder, [take vitamin D](text)"
  - "jog my memory about [Sam's birthday](text)"
  - "new reminder to [email the bank](text) for [the 12th](date)"
  near_misses: ["remind me who wrote Emma", "no need to remind me", "she reminded me twice"]
- name: reminder_list
  description: "Reads reminders."
  also: [["showReminders", "What reminders exist"], ["Todo.Pending", "Finds saved prompts"]]
  arguments:
    text: {type: string, also: [about], values: ["car tax", "library books", "MOT", "gas and electric", "Flat 9 keys", "prescription"]}
    date: {type: string, also: [day], values: ["today", "this weekend", "Wednesday", "the 20th", "next month", "tomorrow"]}
  requests:
  - "what am I supposed to remember [today](date)"
  - "reminders"
  - "is there a reminder about the [car tax](text)"
  - "when will you remind me to [return the library books](text)"
  - "[this weekend](date)'s reminders please"
  - "did I ask for a nudge about [rent](text) on [the 20th](date)"
  - "I feel like I'm forgetting something, check my reminders"
  - "how many reminders for [Wednesday](date)"
  - "find my [prescription](text) reminder"
  - "any reminders at 5 [tomorrow](date)"
  - "read out the overdue reminders"
  - "whats my next remider"
  - "do I have one set to [phone the school](text)"
  - "[next month](date), what have I got reminders for"
  - "look whether [gas and electric](text) is in my reminders"
  - "what did that reminder say"
  - "which day's the [MOT](text) reminder on"
  - "list everything you're reminding me of on [Friday](date)"
  near_misses: ["change the reminder chime", "share my reminders with Al", "reminders never work on me"]
- name: reminder_remove
  description: "Deletes a reminder."
  also: [["forgetReminder", "Cancel a reminder"], ["Todo.Dismiss", "Withdraws a saved prompt"]]
  arguments:
    text: {type: string, also: [about], values: ["vet", "buy flowers", "Form 16", "wash and iron", "dentist", "charge the bike"]}
    date: {type: string, also: [day], values: ["today", "Thursday", "the 8th", "next week", "tomorrow", "January 2"]}
    time: {type: string, also: [at], values: ["4 pm", "7", "noon", "10:15", "half eight", "6 am"]}
  requests:
  - "already did it, drop the reminder to [buy flowers](text)"
  - "delete the [4 pm](time) reminder"
  - "quit nagging me to [drink water](text)"
  - "cancel a reminder for me"
  - "wipe [Thursday](date)'s reminders"
  - "the [vet](text) reminder [tomorrow](date) at [10:15](time) can go"
  - "no need for the nudge about [Form 16](text) now, remove it"
  - "take [charge the bike](text) out of my reminders"
  - "I'm away [next week](date) so clear those reminders"
  - "undo that last reminder"
  - "delte reminder [parking](text)"
  - "can you lose the one at [half eight](time) on [the 8th](date) in reminders"
  - "[dentist](text) reminder is obsolete"
  - "forget about reminding me to [ring Paula](text) [today](date)"
  - "get rid of my old reminders"
  - "for [January 2](date) unset the [gym](text) reminder"
  - "I'd like the [noon](time) reminder to [stretch](text) gone"
  - "turn off the reminder that says [wash and iron](text)"
  near_misses: ["keep the vet reminder", "restore my deleted reminders", "I ignored that reminder"]
talk: ["is it only Tuesday", "busy busy", "that works I guess", "so much for a quiet week", "thanks a lot", "let me think"]
