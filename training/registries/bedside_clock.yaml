tools:
- name: "alarm_set"
  description: "new alarm"
  also:
  - ["createAlarm", "Sets an alarm for a time of day"]
  - ["wake_up_call", "Wake the user"]
  arguments:
    time: {type: "string", required: true, also: ["at", "alarm_time"], values: ["6:45", "seven thirty", "quarter to six", "5 am"]}
    day: {type: "string", also: ["date"], values: ["tomorrow", "Saturday", "weekdays"]}
    label: {type: "string", description: "name", also: ["title"], values: ["school run", "flight", "meds"]}
  requests:
  - "wake me at [quarter past six](time)"
  - "I have to be up by [5](time) [tomorrow](day)"
  - "alarm [7:20 am](time) on [weekdays](day) call it [school run](label)"
  - "set an alarm"
  - "flight's at nine so get me up at [5:30](time)"
  - "put a [meds](label) alarm on for [10 pm](time)"
  - "[Sunday](day) alarm for eight, actually [eight thirty](time)"
  - "gonna need an alarm for [Monday](day)"
  - "make sure I'm awake at [noon](time)"
  near_misses:
  - "I woke up at four again"
  - "set the burglar alarm"
- name: "alarm_list"
  description: "show alarms"
  also:
  - ["getAlarms", "Tells which alarms are set"]
  - ["check_alarms", "Look up wake times"]
  arguments:
    day: {type: "string", also: ["date"], values: ["tomorrow", "the weekend", "Friday"]}
  requests:
  - "is my alarm on"
  - "what time am I getting woken [tomorrow](day)"
  - "alarms?"
  - "did I set one for [Saturday](day) morning's run"
  - "which alarms go off on [weekdays](day)"
  - "read me all the alarms"
  - "just checking there's an alarm for [Monday](day)"
  - "when's the next alarm"
  - "how many alarms have I got [today](day)"
  near_misses:
  - "why didn't my alarm go off"
  - "what time is it in Lima"
- name: "alarm_change"
  description: "move an alarm"
  also:
  - ["updateAlarm", "Changes the time of an existing alarm"]
  - ["retime_alarm", "Edit wake time"]
  arguments:
    old_time: {type: "string", also: ["from", "current_time"], values: ["6", "7:15", "half six"]}
    new_time: {type: "string", required: true, also: ["to"], values: ["6:30", "eight", "7:45 am"]}
  requests:
  - "change my [6](old_time) alarm to [6:40](new_time)"
  - "wake me at [eight](new_time) instead of [seven](old_time)"
  - "move the alarm to [9 am](new_time)"
  - "the [5:15](old_time) is too early make it [5:45](new_time)"
  - "I want to edit my alarm"
  - "switch alarm to [half seven](new_time) from [ten to seven](old_time)"
  - "not [6:30](old_time) anymore, [7](new_time)"
  - "adjust the [4 pm](old_time) alarm"
  - "bring my alarm forward to [five](new_time) would you"
  near_misses:
  - "change the alarm tone to birds"
  - "make my alarm louder"
- name: "alarm_delete"
  description: "remove alarms"
  also:
  - ["cancelAlarm", "Deletes one alarm or all of them"]
  - ["drop_alarm", "No more wake-up"]
  arguments:
    time: {type: "string", also: ["at"], values: ["7 am", "six fifteen"]}
    label: {type: "string", also: ["name"], values: ["gym", "nap", "work"]}
    all: {type: "boolean", description: "every alarm", also: ["delete_all"]}
  requests:
  - "cancel the [7 am](time) alarm"
  - "delete [all](all=true) my alarms"
  - "don't wake me at [six](time) after all"
  - "lose the [gym](label) alarm"
  - "I'm on holiday, clear [every](all=true) alarm"
  - "remove alarm"
  - "take off the one called [nap](label) at [2:30](time)"
  - "no need for the [5:50](time)"
  - "get rid of my [work](label) alarm pls"
  near_misses:
  - "don't cancel my alarm"
  - "he told me to delete his alarms but I didn't"
- name: "timer_start"
  description: "countdown"
  also:
  - ["startTimer", "Starts a countdown of a given length"]
  - ["count_down", "Time something"]
  arguments:
    duration: {type: "string", required: true, also: ["length"], values: ["ten minutes", "90 seconds", "an hour and a half"]}
    label: {type: "string", also: ["name"], values: ["pasta", "laundry", "tea"]}
  requests:
  - "[twelve minutes](duration) for the [pasta](label)"
  - "timer [1 hour 20](duration)"
  - "start a timer"
  - "count down [45 seconds](duration)"
  - "[egg](label) timer [six and a half minutes](duration)"
  - "beep at me in [a quarter of an hour](duration)"
  - "can I get a [3 min](duration) timer named [green tea](label)"
  - "time twenty, make that [twenty five minutes](duration)"
  - "new timer for the [laundry](label)"
  near_misses:
  - "start the stopwatch"
  - "how long do eggs take"
- name: "timer_control"
  description: "pause, resume or cancel a timer"
  also:
  - ["manageTimer", "Holds, continues or ends a running countdown"]
  - ["timer_op", "Change timer state"]
  arguments:
    action: {type: "string", enum: ["pause", "resume", "cancel"], required: true, also: ["operation"]}
    label: {type: "string", also: ["name"], values: ["rice", "homework", "oven"]}
  requests:
  - "[pause](action=pause) the timer"
  - "[kill](action=cancel) the [rice](label) timer"
  - "ok [carry on](action=resume) with the countdown"
  - "[hold](action=pause) the [homework](label) timer a sec"
  - "[unpause](action=resume) [workout](label)"
  - "I [don't need](action=cancel) that timer any more"
  - "[freeze](action=pause) it someone's at the door"
  - "[delete](action=cancel) timer [bread](label)"
  - "get the [oven](label) timer [going again](action=resume)"
  near_misses:
  - "don't pause the timer"
- name: "timer_left"
  description: "time remaining"
  also:
  - ["getTimerStatus", "Reports how long is left on a countdown"]
  - ["check_timer", "Timer status"]
  arguments:
    label: {type: "string", also: ["name"], values: ["pizza", "cake", "parking"]}
  requests:
  - "how long left"
  - "is the [pizza](label) timer nearly done"
  - "time remaining on [cake](label)"
  - "have I got any timers running"
  - "did I pause the [rice](label) timer"
  - "where's the countdown at"
  - "how much longer for the [potatoes](label)"
  - "check timer"
  - "is my [parking](label) timer still going"
  near_misses:
  - "how long until Christmas"
  - "how much battery is left"
- name: "timer_extend"
  description: "add time to a timer"
  also:
  - ["addTime", "Lengthens a running countdown"]
  - ["prolong_timer", "More time"]
  arguments:
    extra: {type: "string", required: true, also: ["amount", "duration"], values: ["five minutes", "30 seconds"]}
    label: {type: "string", also: ["name"], values: ["roast", "tea"]}
  requests:
  - "add [five minutes](extra)"
  - "give the [roast](label) [ten minutes](extra) more"
  - "extend the timer"
  - "another [30 seconds](extra) on that"
  - "not cooked yet, stick [3 mins](extra) on the [fish](label) timer"
  - "lengthen [study](label) by [half an hour](extra)"
  - "timer plus [one minute](extra)"
  - "the [brownies](label) timer needs longer"
  - "top up the 20 minute timer with [two minutes](extra)"
  near_misses:
  - "take five minutes off the timer"
  - "add five and twelve"
talk:
- "five more years till I retire"
- "slept like a log"
- "night night"
- "time flies doesn't it"
- "ugh mornings"
- "the cat woke me"
- "I'm up I'm up"
- "is that you making tea love"
