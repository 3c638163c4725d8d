tools:
- name: "mail.send"
  description: "Compose and send an email."
  also:
  - ["sendEmail", "Emails one or more people"]
  - ["write_mail", "New outgoing mail"]
  arguments:
    to: {type: "array", items: {"type": "string"}, description: "Recipients.", required: true, also: ["recipients"], values: ["Helen", "my accountant", "the design team", "Mr Okafor"]}
    subject: {type: "string", also: ["title"], values: ["Invoice 88", "Friday plans", "out sick"]}
    body: {type: "string", also: ["content", "text"], values: ["I'll send the draft by noon", "please don't reply all", "thanks for yesterday"]}
  requests:
  - "email [Helen](to) that [the slides are ready](body)"
  - "write an email to [Sam](to) and [Ravi](to) subject [Budget](subject) saying [can we meet at 3 instead](body)"
  - "new email"
  - "drop [my accountant](to) a mail about [last year's receipts](subject)"
  - "mail [HR](to) [I won't be in tomorrow](body)"
  - "send [please cancel my order](body) by email to [customer service](to)"
  - "start a mail titled [Leaving drinks](subject)"
  - "could you email [Bo](to), [Cleo](to) and [the interns](to) to say [room 4 is booked until two](body) thanks"
  - "email Dan, no [Dana](to), with [Keys](subject) as the subject"
  near_misses:
  - "text Helen I'm late"
  - "hold off on emailing HR"
- name: "mail.search"
  description: "Find emails in the mailbox."
  also:
  - ["checkInbox", "Lists received mail by sender, topic or date"]
  - ["find_mail", "Look through email"]
  arguments:
    sender: {type: "string", also: ["from"], values: ["my manager", "the council", "Iris"]}
    topic: {type: "string", also: ["query"], values: ["the lease", "flight confirmation"]}
    date: {type: "string", also: ["received"], values: ["today", "last week"]}
  requests:
  - "any email"
  - "did [the council](sender) get back to me about [the permit](topic)"
  - "find that mail with the [flight confirmation](topic)"
  - "what came in [overnight](date)"
  - "emails from [Iris](sender) [last week](date)"
  - "has [my manager](sender) mailed [today](date)"
  - "there was something about [pensions](topic) from [Graham](sender) dig it out"
  - "check inbox"
  - "read me the latest from [Northgate School](sender)"
  near_misses:
  - "empty my spam folder"
  - "change my email password"
- name: "mail.reply"
  description: "Answer an email."
  also:
  - ["replyToMessage", "Responds in an existing thread"]
  - ["answer_mail", "Write back"]
  arguments:
    sender: {type: "string", description: "Whose email to answer.", also: ["original_sender"], values: ["Paula", "the recruiter"]}
    body: {type: "string", also: ["text"], values: ["sounds good", "no thanks", "Tuesday works for me"]}
    reply_all: {type: "boolean", also: ["everyone"]}
  requests:
  - "reply [sounds good](body)"
  - "answer [Paula](sender)'s email with [Tuesday works but not before ten](body)"
  - "[reply all](reply_all=true) [count me in](body)"
  - "write back to [the recruiter](sender) that [I'm not looking right now](body)"
  - "I should respond to this one"
  - "respond [just to him](reply_all=false) saying [delete the old version](body)"
  - "get back to [Wei](sender)"
  - "tell [everyone on the thread](reply_all=true) [it's fixed](body)"
  - "say [yes please](body) in reply to [my tutor](sender)"
  near_misses:
  - "set up an out of office"
  - "she replied saying no"
- name: "mail.forward"
  description: "Pass an email on."
  also:
  - ["forwardMessage", "Sends a received email to someone else"]
  - ["fwd", "Forward mail"]
  arguments:
    to: {type: "string", required: true, also: ["recipient"], values: ["my wife", "legal", "Anders"]}
    sender: {type: "string", description: "Who wrote the original.", also: ["from"], values: ["the airline", "Nadia"]}
    note: {type: "string", description: "Added comment.", also: ["comment"], values: ["fyi", "can you handle this"]}
  requests:
  - "forward this to [legal](to)"
  - "send [Anders](to) the email from [Nadia](sender)"
  - "pass [the airline](sender)'s mail on to [my wife](to) and add [check the dates](note)"
  - "fwd to [Kit](to) with [fyi](note)"
  - "forward it"
  - "the one [Joel](sender) sent, [Marta](to) needs a copy"
  - "forward to [accounts](to) what I got from [the printer people](sender)"
  - "bounce that over to [my assistant](to) saying [don't pay this yet](note)"
  - "can [Lee](to) get this email too"
  near_misses:
  - "don't forward that to anyone"
  - "archive the email from Nadia"
- name: "calendar.create"
  description: "Add an event."
  also:
  - ["scheduleMeeting", "Books time in the calendar"]
  - ["new_appointment", "Put something in the diary"]
  arguments:
    title: {type: "string", also: ["summary", "name"], values: ["dentist", "sprint review", "parents' evening"]}
    start: {type: "string", also: ["when"], values: ["Tuesday at 2", "tomorrow morning", "March 9th"]}
    duration: {type: "string", also: ["length"], values: ["an hour", "45 minutes"]}
    attendees: {type: "array", items: {"type": "string"}, also: ["invitees"], values: ["Noor", "my manager", "the sales team"]}
    location: {type: "string", also: ["where"], values: ["room 2", "Cafe Luna"]}
  requests:
  - "put [dentist](title) in for [Tuesday at 2](start)"
  - "set up a meeting with [Noor](attendees) and [Phil](attendees) [tomorrow](start)"
  - "block [two hours](duration) on [Friday afternoon](start) for [report writing](title)"
  - "add an event"
  - "[parents' evening](title) is on [March 9th](start) at [Hillside School](location), stick it in the diary"
  - "book [30 minutes](duration) with [my manager](attendees) in [room 2](location)"
  - "schedule [sprint review](title) Wednesday, sorry, [Thursday at ten](start)"
  - "pencil in [lunch](title) with [Gwen](attendees) at [Cafe Luna](location)"
  - "calendar entry called [Do not book](title) for [next Monday](start)"
  near_misses:
  - "share my calendar with Noor"
  - "accept Phil's invitation"
- name: "calendar.list"
  description: "Look up events and free time."
  also:
  - ["getAgenda", "Shows what is scheduled"]
  - ["check_diary", "What's on my calendar"]
  arguments:
    date: {type: "string", also: ["day"], values: ["today", "next week", "Friday at 3"]}
    title: {type: "string", also: ["query"], values: ["haircut", "board meeting"]}
    attendee: {type: "string", also: ["with"], values: ["Noor", "the client"]}
  requests:
  - "what've I got [today](date)"
  - "am I free [Friday at 3](date)"
  - "when's my [haircut](title)"
  - "do I see [the client](attendee) [next week](date)"
  - "next meeting?"
  - "did I put the [school play](title) in the calendar"
  - "how packed is [tomorrow morning](date)"
  - "where is the [catch-up](title) with [Ines](attendee)"
  - "run me through my schedule"
  near_misses:
  - "what's the date today"
  - "which day does Easter fall on"
- name: "calendar.move"
  description: "Reschedule an event."
  also:
  - ["rescheduleEvent", "Changes when an appointment takes place"]
  - ["shift_meeting", "New time for a meeting"]
  arguments:
    title: {type: "string", also: ["event"], values: ["standup", "physio"]}
    from_time: {type: "string", also: ["old_start"], values: ["3 pm", "Monday"]}
    to_time: {type: "string", also: ["new_start"], values: ["4:30", "Thursday morning"]}
  requests:
  - "move [physio](title) to [Thursday morning](to_time)"
  - "push my [3 pm](from_time) to [4:30](to_time)"
  - "can we do the [standup](title) at [ten](to_time) rather than [nine](from_time)"
  - "I need to reschedule a meeting"
  - "[Monday](from_time)'s [budget review](title) is now [Wednesday](to_time), update it"
  - "postpone the [team lunch](title)"
  - "bump to [next week](to_time) the appointment on [the 12th](from_time)"
  - "change [yoga](title) from [6](from_time) to 7, no, [7:30](to_time)"
  - "find the [interview](title) and make it [noon](to_time) instead"
  near_misses:
  - "rename the standup to daily sync"
  - "why was the review moved"
- name: "calendar.cancel"
  description: "Delete an event."
  also:
  - ["removeEvent", "Takes an appointment off the calendar"]
  - ["call_off", "Cancel a meeting"]
  arguments:
    title: {type: "string", also: ["event"], values: ["book club", "eye test"]}
    date: {type: "string", also: ["when"], values: ["tonight", "Friday"]}
    notify: {type: "boolean", description: "Tell the attendees.", also: ["send_updates"]}
  requests:
  - "cancel [book club](title)"
  - "take the [eye test](title) off [Friday](date)"
  - "call off my [2 o'clock](date) and [let them know](notify=true)"
  - "delete that appointment"
  - "[piano lesson](title) isn't happening [tomorrow](date) so remove it"
  - "drop the [retro](title), [don't notify anyone](notify=false)"
  - "clear the meeting on [the 18th](date)"
  - "I'm not going to [pilates](title), wipe it from the diary"
  - "scratch [tonight](date)'s event [quietly](notify=false)"
  near_misses:
  - "whatever you do don't cancel the interview"
  - "cancel my magazine subscription"
talk:
- "that could have been an email"
- "Mondays, honestly"
- "I'm on mute aren't I"
- "cheers for that"
- "Helen's been here twelve years"
- "coffee first"
- "sorry, go on"
- "what a day"
