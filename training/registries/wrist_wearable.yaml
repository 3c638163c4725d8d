tools:
- name: "StartTimer"
  description: "Countdown on the watch."
  also:
  - ["timer_new", "Start a timer"]
  - ["countdown", "Buzz after a length of time"]
  arguments:
    Minutes: {type: "number", description: "Length in minutes.", required: true, also: ["duration_minutes"]}
    Label: {type: "string", also: ["name"], values: ["rest", "eggs", "parking"]}
  requests:
  - "[three minutes](Minutes) [rest](Label) timer"
  - "timer for [an hour](Minutes)"
  - "buzz in [20 min](Minutes)"
  - "start a timer"
  - "[parking](Label) timer, [ninety minutes](Minutes)"
  - "count down [half an hour](Minutes)"
  - "[eggs](Label) [7 minutes](Minutes)"
  - "put ten, no, [twelve minutes](Minutes) on"
  - "timer named [second half](Label) for [45 minutes](Minutes)"
  - "I need [five mins](Minutes) timed"
  - "[two hours](Minutes) from now go off"
  - "a timer for the [face mask](Label)"
  near_misses:
  - "how long is left"
  - "add a minute to the timer"
- name: "PauseTimer"
  description: "Hold a running countdown."
  also:
  - ["timer_pause", "Pause a timer"]
  - ["hold_countdown", "Stops the clock for now"]
  arguments:
    Label: {type: "string", also: ["name"], values: ["rest", "study"]}
  requests:
  - "pause the timer"
  - "hold [study](Label)"
  - "freeze the countdown"
  - "pause my [rest](Label) timer"
  - "stop the clock for a moment"
  - "timer on hold"
  - "suspend the [cooking](Label) one"
  - "wait, pause it"
  - "don't cancel, just pause [laundry](Label)"
  - "I need a break, halt the timer for now"
  - "put the [game](Label) timer on pause"
  - "pause pause"
  near_misses:
  - "is the timer paused"
- name: "ResumeTimer"
  description: "Continue a paused countdown."
  also:
  - ["timer_resume", "Unpause a timer"]
  - ["continue_countdown", "Picks up where it stopped"]
  arguments:
    Label: {type: "string", also: ["name"], values: ["rest", "study"]}
  requests:
  - "unpause the timer"
  - "continue [study](Label)"
  - "ok I'm back, keep counting"
  - "start the [rest](Label) timer again from where it was"
  - "carry on timing"
  - "let the [cooking](Label) timer run again"
  - "take the timer off hold"
  - "resume countdown [laundry](Label)"
  - "pick the timer back up"
  - "go on with the [game](Label) clock"
  - "timer resume please"
  near_misses:
  - "resume my podcast"
  - "don't unpause it yet"
- name: "CancelTimer"
  description: "Delete a countdown."
  also:
  - ["timer_cancel", "Cancel a timer"]
  - ["drop_countdown", "Throws a timer away"]
  arguments:
    Label: {type: "string", also: ["name"], values: ["rest", "eggs"]}
    All: {type: "boolean", description: "Every timer.", also: ["everything"]}
  requests:
  - "delete [eggs](Label) timer"
  - "clear [all](All=true) timers"
  - "forget the countdown"
  - "don't need the [parking](Label) one now"
  - "scrap [every](All=true) timer I've got"
  - "remove timer"
  - "[just](All=false) the [rest](Label) timer, cancel it"
  - "wrong length, cancel that timer"
  - "end the [tea](Label) timer for good"
  - "ditch [both](All=true) timers"
  - "cancel rice, no, [beans](Label)"
  near_misses:
  - "who cancelled my timer"
  - "cancel my alarm"
- name: "SilentAlarm"
  description: "Vibrating alarm at a clock time."
  also:
  - ["alarm_new", "Set an alarm"]
  - ["wake_buzz", "Wakes by vibration"]
  arguments:
    Time: {type: "string", required: true, also: ["at"], values: ["5:30", "six", "quarter past four"]}
    Day: {type: "string", also: ["date"], values: ["tomorrow", "Monday"]}
  requests:
  - "wake me at [5:30](Time) without waking my wife"
  - "alarm [six](Time) [tomorrow](Day)"
  - "vibrate at [quarter past four](Time)"
  - "set an alarm"
  - "[Monday](Day) I need to be up at [ten to five](Time)"
  - "buzz my wrist at [3 pm](Time)"
  - "alarm for seven, make it [6:50](Time)"
  - "my shift starts at eight so alarm at [half six](Time)"
  - "get me up [Sunday](Day)"
  - "[4:45 am](Time) please, alarm"
  - "silent alarm [tonight](Day) at [11](Time)"
  - "can you wake me around [nine](Time)"
  near_misses:
  - "what alarms do I have"
  - "I slept through it"
- name: "QuickReply"
  description: "Reply to the latest notification."
  also:
  - ["respond", "Answer the last message"]
  - ["reply_last", "Sends words back to whoever just wrote"]
  arguments:
    Text: {type: "string", required: true, also: ["message"], values: ["yes", "on a run, later", "five minutes"]}
  requests:
  - "reply [yes](Text)"
  - "answer [on a run, call you later](Text)"
  - "tell her [five minutes](Text)"
  - "respond"
  - "write back [cancel it](Text)"
  - "say [no thanks](Text) back"
  - "[sounds great](Text), send that"
  - "reply with [set it for 7](Text) please"
  - "text back that [I'm nearly home](Text)"
  - "let him know [I don't mind either way](Text)"
  - "reply ok, no, reply [maybe tomorrow](Text)"
  - "I want to answer that"
  near_misses:
  - "don't reply to that"
  - "start a new email"
- name: "ReadNotifications"
  description: "Read recent notifications."
  also:
  - ["get_alerts", "What just buzzed"]
  - ["notifications", "Lists new alerts"]
  arguments:
    App: {type: "string", also: ["source"], values: ["Mail", "WhatsApp", "the bank app"]}
  requests:
  - "what was that buzz"
  - "read notifications"
  - "anything from [WhatsApp](App)"
  - "any alerts"
  - "what did [the bank app](App) just say"
  - "did I miss anything"
  - "check [Mail](App) notifications"
  - "what's that on my wrist"
  - "new stuff in [Teams](App)?"
  - "go through my alerts"
  - "only the [Calendar](App) ones, read them"
  - "who pinged me"
  near_misses:
  - "clear my notifications"
  - "turn off alerts from Mail"
- name: "NextEvent"
  description: "The next calendar entry."
  also:
  - ["upcoming", "What's next today"]
  - ["next_meeting", "Tells the coming appointment"]
  arguments: {}
  requests:
  - "what's next"
  - "where do I need to be"
  - "next meeting"
  - "how long till my next appointment"
  - "have I got anything coming up"
  - "am I late for something"
  - "what's after this"
  - "who am I seeing next"
  - "which room's my next thing in"
  - "is there time for coffee before my next meeting"
  - "upcoming event"
  - "when's my next one start"
  near_misses:
  - "add a meeting at three"
  - "cancel my next meeting"
- name: "WalkTo"
  description: "Walking directions."
  also:
  - ["walk_route", "Guide me on foot"]
  - ["directions", "Taps out the turns to a place"]
  arguments:
    Place: {type: "string", required: true, also: ["destination"], values: ["the car", "Pier 7", "my hotel"]}
    Via: {type: "string", also: ["through"], values: ["the park", "Canal Street"]}
  requests:
  - "walk me to [Pier 7](Place)"
  - "way back to [my hotel](Place)"
  - "directions to [the museum](Place) through [the park](Via)"
  - "via [Canal Street](Via) get me to [the office](Place)"
  - "I need walking directions"
  - "how do I get to [platform 9](Place)"
  - "which way's [the trailhead](Place)"
  - "guide me [home](Place) along [the river](Via)"
  - "to the cafe, no, [the bookshop](Place)"
  - "I'm turned around, where's [Castle Square](Place) from where I'm stood"
  - "route on foot to [18 Dean Street](Place)"
  - "take me to [the start line](Place)"
  near_misses:
  - "how far did I walk today"
  - "end directions"
- name: "FindPhone"
  description: "Make the paired phone ring."
  also:
  - ["ping_phone", "Locate my phone"]
  - ["ring_device", "Plays a sound on the lost handset"]
  arguments: {}
  requests:
  - "where's my phone"
  - "can't find my mobile"
  - "make my phone ring"
  - "phone's down the sofa somewhere, beep it"
  - "find phone"
  - "lost my cell again"
  - "help me find my phone"
  - "play a sound on my handset"
  - "I put my phone down and now it's gone"
  - "locate my mobile please"
  - "ring my phone so I can hear it"
  near_misses:
  - "where are my keys"
  - "found my phone, it was in my pocket"
talk:
- "this strap itches"
- "out of breath"
- "nice watch, thanks it was a gift"
- "one more hill"
- "phew made it"
- "hi there"
- "my knees aren't what they were"
- "not bad at all"
