tools:
- name: "createReminder"
  description: "Creates a reminder that notifies the user at a given moment."
  also:
  - ["remind_me", "Set a reminder"]
  - ["Nudge.Add", "Schedules a prompt about something to do"]
  arguments:
    todo: {type: "string", description: "What to be reminded of.", required: true, also: ["text", "subject", "task"], values: ["take the bins out", "call Maria about Friday", "not eat before the blood test", "the dentist", "cancel the free trial"]}
    when: {type: "string", description: "When to notify, as said.", also: ["date_time", "due"], values: ["tomorrow at 8", "tonight", "Friday morning", "half past three", "next week"]}
    person: {type: "string", description: "Who is reminded, if not the user.", also: ["assignee"], values: ["my son", "Ella", "the team"]}
  requests:
  - "remind me to [move the car](todo) at [7 am](when)"
  - "[tomorrow morning](when) remind me to [book a table for 8 pm](todo)"
  - "don't let me forget to [defrost the chicken](todo)"
  - "set a reminder"
  - "remind [my daughter](person) about [her swimming kit](todo) on [Thursday](when)"
  - "give me a nudge in [twenty minutes](when) to [check the dryer](todo)"
  - "reminder for [the 3rd of May](when), [rent is due](todo)"
  - "I'll forget otherwise so can you remind me that [Paul doesn't eat fish](todo)"
  - "at five, no, [half five](when) remind me to [text Jo happy birthday](todo)"
  - "need a reminder for [noon](when)"
  - "remind [the team](person) to [cancel Monday's standup](todo) [tonight](when)"
  - "remind me [not to lock the side door](todo)"
  near_misses:
  - "don't bother reminding me about the car"
  - "my wife reminded me to pay it"
- name: "findReminders"
  description: "Looks up existing reminders by topic or date."
  also:
  - ["list_reminders", "Show reminders"]
  - ["Nudge.Query", "Tells which prompts are scheduled"]
  arguments:
    about: {type: "string", description: "Topic to match.", also: ["query", "keyword"], values: ["the vet", "pay the gas bill", "school photos"]}
    when: {type: "string", description: "Period to look in.", also: ["date"], values: ["today", "this weekend", "next Tuesday"]}
  requests:
  - "what reminders have I got"
  - "did I set a reminder to [renew the passport](about)"
  - "anything I'm meant to remember [today](when)"
  - "when's my [dentist](about) reminder"
  - "read out [tomorrow](when)'s reminders"
  - "is there one about [the boiler](about) for [next week](when)"
  - "what time are you reminding me to [pick up Noah](about)"
  - "show all reminders for [June](when)"
  - "what was it I asked you to remind me"
  near_misses:
  - "print my reminders"
  - "how do reminders sync between phones"
- name: "deleteReminder"
  description: "Removes a reminder permanently."
  also:
  - ["cancel_reminder", "Delete a reminder"]
  - ["Nudge.Remove", "Drops a scheduled prompt"]
  arguments:
    about: {type: "string", description: "Which reminder.", also: ["todo", "title"], values: ["water the plants", "the gym", "call the bank"]}
    when: {type: "string", description: "When it was due.", also: ["date"], values: ["Saturday", "6 pm", "tomorrow"]}
  requests:
  - "scrap the reminder to [call the bank](about)"
  - "I no longer need reminding about [the parcel](about)"
  - "delete [tomorrow](when)'s reminder"
  - "stop reminding me to [stretch](about)"
  - "get rid of the [3 pm](when) [vitamins](about) reminder"
  - "remove a reminder"
  - "party's off so cancel my reminder to [buy balloons](about) on [Friday](when)"
  - "[gym](about) reminder, bin it"
  - "erase the one about [emailing Chris](about)"
  near_misses:
  - "don't delete the gym reminder"
  - "bring back the reminder I deleted"
- name: "rescheduleReminder"
  description: "Changes the time of a reminder."
  also:
  - ["move_reminder", "Move a reminder"]
  - ["Nudge.Retime", "Gives an existing prompt a new time"]
  arguments:
    about: {type: "string", description: "Which reminder.", also: ["title"], values: ["laundry", "feed the cat", "the tax form"]}
    oldTime: {type: "string", description: "Its current time.", also: ["from"], values: ["5 pm", "Monday", "tonight"]}
    newTime: {type: "string", description: "The time it should have.", required: true, also: ["to"], values: ["7 pm", "Wednesday", "tomorrow at noon"]}
  requests:
  - "move my [laundry](about) reminder to [8](newTime)"
  - "change the reminder from [Monday](oldTime) to [Wednesday](newTime)"
  - "make it [6:30](newTime) instead of [6](oldTime) for the reminder to [feed the cat](about)"
  - "push the [tax form](about) one back to [next weekend](newTime)"
  - "that [2 pm](oldTime) reminder should be [4 pm](newTime)"
  - "can I change when a reminder goes off"
  - "remind me about [the rent](about) on [the 2nd](newTime) rather than [the 1st](oldTime)"
  - "shift to [tomorrow](newTime) the reminder I had for [tonight](oldTime)"
  - "reschedule [call Omar](about)"
  near_misses:
  - "who moved my reminder"
  - "leave the laundry reminder where it is"
- name: "rewordReminder"
  description: "Replaces the text of a reminder."
  also:
  - ["edit_reminder_text", "Rename a reminder"]
  - ["Nudge.Edit", "Changes what a prompt says"]
  arguments:
    oldText: {type: "string", also: ["current"], values: ["buy milk", "call Sue", "pack lunch"]}
    newText: {type: "string", required: true, also: ["replacement"], values: ["buy oat milk", "call Sue and Alan", "pack two lunches"]}
  requests:
  - "change the [buy milk](oldText) reminder to say [buy milk and eggs](newText)"
  - "rename reminder [doctor](oldText) to [doctor, bring the forms](newText)"
  - "it should say [pick up Ava](newText) not [pick up Eva](oldText)"
  - "edit the wording on my [bins](oldText) reminder"
  - "have that reminder read [don't feed the dog twice](newText)"
  - "replace [wash car](oldText) with [wash bike](newText) in my reminders"
  - "there's a typo in one of my reminders, fix it"
  - "put [pay Lou 40](newText) in place of [pay Lou](oldText)"
  - "reword it to [leave by 9](newText)"
  near_misses:
  - "make the reminder font bigger"
  - "change the reminder sound"
- name: "snoozeReminder"
  description: "Postpones the reminder that is ringing."
  also:
  - ["snooze", "Remind again shortly"]
  - ["Nudge.Later", "Repeats the current prompt after a delay"]
  arguments:
    delay: {type: "string", description: "How long.", also: ["duration"], values: ["ten minutes", "an hour", "2 days"]}
  requests:
  - "snooze it"
  - "not now, ask again in [half an hour](delay)"
  - "snooze that for [15 mins](delay)"
  - "later"
  - "give me [another hour](delay)"
  - "I'm driving, bug me again in [twenty minutes](delay)"
  - "put that off for [a day](delay)"
  - "yeah yeah snooze"
  - "hold that reminder five, no [ten minutes](delay)"
  near_misses:
  - "how many times did I snooze that"
  - "I had a lovely snooze"
- name: "createPlaceReminder"
  description: "Creates a reminder that fires on reaching or leaving a place."
  also:
  - ["geo_reminder", "Location-based reminder"]
  - ["Nudge.AtPlace", "Prompts when the user arrives or departs"]
  arguments:
    todo: {type: "string", required: true, also: ["text"], values: ["buy stamps", "ask about the refund", "text Kim"]}
    place: {type: "string", required: true, also: ["location"], values: ["work", "the pharmacy", "my mum's house"]}
    trigger: {type: "string", enum: ["arrive", "leave"], also: ["event"]}
  requests:
  - "when I [get to](trigger=arrive) [work](place) remind me to [print the tickets](todo)"
  - "remind me to [grab my charger](todo) as I [leave](trigger=leave) [the hotel](place)"
  - "next time [I'm at](trigger=arrive) [the pharmacy](place), reminder, [ask about the refill](todo)"
  - "set up a location reminder"
  - "once I'm [back](trigger=arrive) [home](place) tell me to [call the school](todo)"
  - "[on my way out of](trigger=leave) [the gym](place) ping me to [text Kim I'm coming](todo)"
  - "I want a reminder when I [reach](trigger=arrive) [Leeds](place)"
  - "remind me about [the casserole dish](todo) when I [arrive](trigger=arrive) at [my mum's house](place)"
  - "[leaving](trigger=leave) [the office](place) remind me [lock the cabinet](todo)"
  near_misses:
  - "how far is the pharmacy"
  - "tell me when my son gets home"
talk:
- "that reminds me of Portugal"
- "memory like a sieve"
- "oh I did that already"
- "thanks that's all"
- "you remind me of my aunt"
- "it's been one of those weeks"
- "hmm what was I saying"
- "never mind"
