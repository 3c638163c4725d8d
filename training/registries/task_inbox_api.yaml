tools:
- name: "tasks_create"
  description: "Create a task with an optional due date, project and priority."
  also:
  - ["addTodo", "New to-do"]
  - ["Item.Capture", "Records something to be done"]
  arguments:
    content: {type: "string", required: true, also: ["title"], values: ["send the invoice", "renew the lease", "prep for Monday's call"]}
    due: {type: "string", also: ["deadline"], values: ["Friday", "end of month", "tomorrow 5pm"]}
    project: {type: "string", also: ["list"], values: ["Home", "Website", "Taxes"]}
    priority: {type: "string", enum: ["low", "high"], also: ["importance"]}
  requests:
  - "add a task to [send the invoice](content)"
  - "todo [prep for Monday's call](content) by [Friday](due)"
  - "I have to [renew the lease](content), put it under [Home](project)"
  - "new task"
  - "[urgent](priority=high): [fix the login page](content), due [today](due)"
  - "in [Taxes](project) add [find last year's receipts](content)"
  - "[no rush](priority=low) but add [clear out the loft](content)"
  - "need to [email Jan about moving the deadline](content) before [Thursday](due), make it a task"
  - "add [delete old backups](content) to my todos"
  - "task for [tomorrow](due)"
  - "capture [book flights to Porto](content) in Work, no, [Personal](project)"
  - "[high priority](priority=high) task [call the insurer](content)"
  near_misses:
  - "don't add that as a task"
  - "create a new project"
- name: "tasks_list"
  description: "List open tasks."
  also:
  - ["getTodos", "What do I have to do"]
  - ["Item.Query", "Shows unfinished work"]
  arguments:
    due: {type: "string", also: ["date"], values: ["today", "this week"]}
    project: {type: "string", also: ["list"], values: ["Home", "Website"]}
    overdue: {type: "boolean", also: ["late_only"]}
  requests:
  - "what's on my plate [today](due)"
  - "show [Website](project) tasks"
  - "anything [overdue](overdue=true)"
  - "my todos"
  - "what's due [this week](due) in [Home](project)"
  - "what have I [let slip past its date](overdue=true)"
  - "is there much left to do for [Wedding](project)"
  - "read me [tomorrow](due)'s tasks"
  - "do I have any tasks"
  - "[late](overdue=true) items under [Admin](project)"
  - "what needs doing by [Friday](due)"
  - "what should I work on"
  near_misses:
  - "how productive was I last year"
  - "export my tasks"
- name: "tasks_complete"
  description: "Mark a task finished."
  also:
  - ["closeTodo", "Tick off"]
  - ["Item.Done", "Completes an item"]
  arguments:
    task: {type: "string", required: true, also: ["title"], values: ["the invoice", "renew the lease", "laundry"]}
  requests:
  - "mark [send the invoice](task) done"
  - "finished [the quarterly report](task)"
  - "tick off [laundry](task)"
  - "complete a task"
  - "[call the insurer](task) is sorted, close it"
  - "I did [the tax return](task) yesterday, check it off"
  - "that one's done"
  - "close [fix the login page](task)"
  - "done with the slides, no, with [the handout](task)"
  - "you can cross out [order toner](task)"
  - "[book dentist](task), completed"
  - "set [add alt text](task) as finished"
  near_misses:
  - "I haven't finished the report"
  - "reopen the laundry task"
- name: "tasks_postpone"
  description: "Change a task's due date."
  also:
  - ["rescheduleTodo", "Move a deadline"]
  - ["Item.Defer", "Gives an item another date"]
  arguments:
    task: {type: "string", also: ["title"], values: ["the report", "order toner"]}
    old_due: {type: "string", also: ["from"], values: ["today", "Monday"]}
    new_due: {type: "string", also: ["to"], values: ["next week", "Wednesday"]}
  requests:
  - "push [the report](task) to [next week](new_due)"
  - "move [today](old_due)'s tasks to [tomorrow](new_due)"
  - "[order toner](task) is due [Wednesday](new_due) now, not [Monday](old_due)"
  - "postpone [clean gutters](task)"
  - "change a deadline"
  - "give me till [the 30th](new_due) on [expenses](task)"
  - "from [Friday](old_due) to [Tuesday](new_due) for [plan Saturday's party](task)"
  - "defer it until [January](new_due)"
  - "can't face [filing](task) [today](old_due), make it [Thursday](new_due)"
  - "[June 5](new_due) instead of [May 5](old_due) for that task"
  - "reschedule [call Mum](task) to six, no, [seven](new_due)"
  - "bring [payroll](task) forward to [this afternoon](new_due)"
  near_misses:
  - "why is that due Monday"
  - "leave the deadline alone"
- name: "tasks_delegate"
  description: "Assign a task to a person."
  also:
  - ["assignTodo", "Hand work to someone"]
  - ["Item.Owner", "Sets who does an item"]
  arguments:
    task: {type: "string", also: ["title"], values: ["the slides", "book the venue"]}
    assignee: {type: "string", required: true, also: ["owner"], values: ["Marek", "my assistant", "the intern"]}
  requests:
  - "give [the slides](task) to [Marek](assignee)"
  - "[my assistant](assignee) can handle [book the venue](task)"
  - "assign this to [Chloe](assignee)"
  - "delegate [proofreading](task)"
  - "put [the intern](assignee) on [data entry](task)"
  - "make [Yara](assignee) the owner of [call Peter back](task)"
  - "hand it off to someone"
  - "not Marek, [Mirek](assignee) should take [the audit](task)"
  - "[invoice run](task) goes to [accounts](assignee)"
  - "let [Sol](assignee) do that one"
  - "reassign [stock check](task) from me to [Dara](assignee)"
  - "have [my partner](assignee) take over [car insurance](task)"
  near_misses:
  - "who's doing the slides, Marek I bet"
  - "invite Chloe to the workspace"
- name: "tasks_comment"
  description: "Add a comment to a task."
  also:
  - ["commentOnTodo", "Leave a remark"]
  - ["Item.Annotate", "Attaches a note to an item"]
  arguments:
    task: {type: "string", also: ["title"], values: ["the invoice", "website copy"]}
    comment: {type: "string", required: true, also: ["text"], values: ["waiting on Jan", "needs two signatures"]}
  requests:
  - "comment on [the invoice](task) [waiting on Jan](comment)"
  - "add [needs two signatures by Friday](comment) as a note on [lease renewal](task)"
  - "leave a comment"
  - "on [website copy](task) write [don't mark this done yet](comment)"
  - "note on that task that [the supplier is shut till May](comment)"
  - "[tried twice, no answer](comment), put that on [call the insurer](task)"
  - "annotate [budget](task)"
  - "under [venue](task) say [assign to Kim if I'm away](comment)"
  - "remark [looks good](comment)"
  - "attach a comment to [tax return](task) saying [half done](comment)"
  - "comment [blocked](comment) please"
  - "for the [roof](task) task add the note [quote was 900](comment)"
  near_misses:
  - "read the comments on the invoice"
  - "attach a photo to that task"
- name: "tasks_delete"
  description: "Delete a task without completing it."
  also:
  - ["removeTodo", "Throw a task away"]
  - ["Item.Discard", "Erases an item"]
  arguments:
    task: {type: "string", required: true, also: ["title"], values: ["learn Welsh", "order toner"]}
  requests:
  - "delete [learn Welsh](task)"
  - "I'm never going to [sort the garage](task), remove it"
  - "bin that task"
  - "[order toner](task) is a duplicate, get rid"
  - "drop [update CV](task) from my todos"
  - "erase the [team photo](task) task"
  - "don't tick it, just delete [call Ray](task)"
  - "remove a todo"
  - "[cancel the paper](task) isn't needed now, trash it"
  - "take [paint the shed](task) off altogether"
  - "scrap buy stamps, no, [buy envelopes](task)"
  - "lose the one about [the survey](task)"
  near_misses:
  - "restore the task I deleted"
  - "delete my account"
- name: "focus_start"
  description: "Start a focus session."
  also:
  - ["pomodoro", "Work timer"]
  - ["Focus.Begin", "Times a stretch of concentration"]
  arguments:
    length: {type: "string", also: ["duration"], values: ["25 minutes", "an hour"]}
    task: {type: "string", also: ["on"], values: ["the report", "emails"]}
  requests:
  - "start a pomodoro"
  - "focus for [50 minutes](length)"
  - "[an hour](length) of deep work on [the report](task)"
  - "I need to concentrate on [emails](task), start a session"
  - "focus mode"
  - "time me [25 mins](length) on [chapter 3](task)"
  - "begin a [half hour](length) work sprint"
  - "let's knuckle down for [ninety minutes](length)"
  - "session for [revision](task), twenty, no, [forty minutes](length)"
  - "another focus block"
  - "heads down on [the budget](task) for [two hours](length)"
  - "kick off the work timer"
  near_misses:
  - "end my focus session"
  - "I can't focus today"
- name: "habit_log"
  description: "Record that a habit was done."
  also:
  - ["trackHabit", "Check in on a routine"]
  - ["Streak.Mark", "Counts a day for a habit"]
  arguments:
    habit: {type: "string", required: true, also: ["name"], values: ["meditation", "reading", "no sugar"]}
    date: {type: "string", also: ["day"], values: ["yesterday", "today"]}
  requests:
  - "log [meditation](habit)"
  - "I did my [stretches](habit) [yesterday](date), add it to the streak"
  - "habit check in [reading](habit)"
  - "count [today](date) for [no sugar](habit)"
  - "log a habit"
  - "forgot to record [piano practice](habit) on [Sunday](date)"
  - "keep my [Spanish](habit) streak going, I did it"
  - "track [flossing](habit) for [last night](date)"
  - "another day of [journaling](habit), log it"
  - "record running, no, [walking](habit)"
  - "put [this morning](date)'s [cold shower](habit) in the tracker"
  - "streak plus one for [early night](habit)"
  near_misses:
  - "how long is my reading streak"
  - "I skipped meditation"
talk:
- "busy busy"
- "I work best at night"
- "my desk is a tip"
- "that took forever"
- "right then"
- "Marek's on holiday, lucky him"
- "good enough"
- "lunch soon"
