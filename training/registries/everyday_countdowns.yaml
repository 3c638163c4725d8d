tools:
- name: startTimer
  description: "Starts a countdown."
  also: [["timer_create", "Set a new timer"], ["Countdown.Begin", "Rings after a length of time"]]
  arguments:
    duration: {type: string, description: "How long.", also: [length], values: ["12 minutes", "an hour and a half", "90 seconds", "2 hrs 10 min", "forty five mins", "half an hour"]}
    label: {type: string, description: "Timer name.", also: [name], values: ["pasta", "laundry", "mac and cheese", "Round 2", "screen time", "hair dye"]}
  requests:
  - "[eleven minutes](duration) on the clock"
  - "start a [rice](label) timer for [18 minutes](duration)"
  - "I need a timer"
  - "count down [90 seconds](duration)"
  - "buzz me when [an hour and a quarter](duration) is up"
  - "[tea](label) [4 min](duration)"
  - "bread's gone in, time [thirty five minutes](duration)"
  - "new timer called [Homework](label)"
  - "can you do a [20 minute](duration) one for the [potatoes](label)"
  - "time my [plank](label), [2 minutes 30](duration)"
  - "set timr [7 mins](duration)"
  - "another timer please, [half an hour](duration), name it [dryer](label)"
  - "the kids get [45 minutes](duration) of [tablet](label), start counting"
  - "make a [3 hour](duration) countdown with the loud bell"
  - "five, no [six minutes](duration) for [eggs](label)"
  - "get a timer going for the [face mask](label)"
  - "beep after [ten secs](duration)"
  - "would you mind timing [a quarter of an hour](duration) for me"
  near_misses: ["start the stopwatch", "how long do you boil an egg", "I never use timers"]
- name: extendTimer
  description: "Adds time to a running timer."
  also: [["timer_add_time", "Make a timer longer"], ["Countdown.TopUp", "Increases the remaining time"]]
  arguments:
    extra: {type: string, description: "Time to add.", also: [amount], values: ["5 minutes", "30 seconds", "half an hour", "two mins", "1 hour 15", "ten minutes"]}
    label: {type: string, also: [timer_name], values: ["roast", "nap", "fish and chips", "Quiz", "batch 3", "study"]}
  requests:
  - "add [5 minutes](extra)"
  - "[chicken](label) needs another [ten minutes](extra)"
  - "extend the timer"
  - "tack [30 seconds](extra) onto the [noodle](label) timer"
  - "still raw in the middle, [eight mins](extra) more"
  - "make the [nap](label) timer longer"
  - "plus [2 min](extra) on [broccoli](label)"
  - "bump my 20 minute timer up by [three minutes](extra)"
  - "can I have an extra [half hour](extra) on that countdown"
  - "put more time on [laundry](label)"
  - "increase [workout](label) by [90 secs](extra)"
  - "give the [brownies](label) [four minutes](extra) longer"
  - "ad [a minute](extra) to timer"
  - "we're not finished, stretch the [quiz](label) clock by [15 minutes](extra)"
  - "top it up with [an hour](extra)"
  - "I want [six minutes](extra) added to whatever's left"
  - "lengthen the current one a bit"
  - "[twenty seconds](extra) extra for the one named [steep](label)"
  near_misses: ["take two minutes off the timer", "what's 5 minutes plus 40", "the ref added six minutes"]
- name: pauseTimer
  description: "Pauses a timer."
  also: [["timer_hold", "Freeze a countdown for now"], ["Countdown.Suspend", "Halts without losing the time left"]]
  arguments:
    label: {type: string, also: [name], values: ["yoga", "oven", "Level 4", "rest and stretch", "reading", "piano practice"]}
  requests:
  - "pause the timer"
  - "hold the [reading](label) timer"
  - "someone's at the door, freeze the countdown"
  - "[yoga](label) on pause"
  - "stop the clock for a sec"
  - "can you suspend [piano practice](label)"
  - "halt [chess](label) but keep the time"
  - "puase timer"
  - "put my [study](label) countdown on hold for 5 minutes"
  - "time out on the timer"
  - "I took the [stew](label) off the heat so pause that one"
  - "temporarily stop the [exam](label) timer"
  - "hang on, don't let the timer run while I'm gone"
  - "freeze [Round 2](label)"
  - "I'd like the [oven](label) timer paused"
  - "break time, hold the count"
  - "pause the ten minute one"
  - "make the [cleaning](label) timer wait till I'm back"
  near_misses: ["pause the podcast", "don't pause it", "who paused my timer"]
- name: resumeTimer
  description: "Continues a paused timer."
  also: [["timer_unpause", "Carry on counting"], ["Countdown.Continue", "Runs a held timer again"]]
  arguments:
    label: {type: string, also: [name], values: ["essay", "soup", "Set 3", "wash and dry", "meditation", "lego time"]}
  requests:
  - "resume timer"
  - "ok I'm back, keep counting"
  - "unpause [meditation](label)"
  - "carry on with the [essay](label) timer"
  - "let the clock run again"
  - "[soup](label) timer continue"
  - "pick the countdown up where it stopped"
  - "take [workout](label) off hold"
  - "can you get the paused timer going"
  - "unfreeze my [reading](label) one"
  - "it's back in the oven so resume [lasagne](label)"
  - "resum the 15 minute timer"
  - "go on with [Set 3](label) from where we were"
  - "break's over, timer back on"
  - "I want the [chess](label) clock ticking again"
  - "finish off the rest of the [piano](label) countdown"
  - "continue that timer now please"
  - "un pause the one for [homework](label)"
  near_misses: ["resume my audiobook", "help me write a resume", "leave it paused"]
- name: timeLeft
  description: "Reports what remains on timers."
  also: [["timer_status", "Check a timer"], ["Countdown.Query", "Which timers run and how long they have"]]
  arguments:
    label: {type: string, also: [which], values: ["pizza", "parking", "Tray 2", "rice and beans", "time out", "sourdough"]}
  requests:
  - "how long left"
  - "is the [pizza](label) nearly done"
  - "what timers are running"
  - "time remaining on [parking](label)"
  - "when does the [dough](label) timer go off"
  - "did I start a timer"
  - "check [eggs](label) timer"
  - "how many more minutes for the [cookies](label)"
  - "where's the countdown at"
  - "have I got time to shower before the [roast](label) timer rings"
  - "[laundry](label), how much longer"
  - "is my timer paused or still going"
  - "whats left of the 30 minute one"
  - "read me all my countdowns"
  - "Milo wants to know when [time out](label) ends"
  - "status of the one called [Tray 2](label)"
  - "are there more than five minutes on the [salmon](label)"
  - "show the timer"
  near_misses: ["how long until Christmas", "how much battery is left", "that timer was way too short"]
- name: removeTimer
  description: "Cancels a timer."
  also: [["timer_delete", "Get rid of a timer"], ["Countdown.Discard", "Ends a countdown for good"]]
  arguments:
    label: {type: string, also: [name], values: ["beans", "sprinkler", "Lap 1", "salt and soak", "tea", "kids bath"]}
    all: {type: boolean, description: "Every timer.", also: [everything]}
  requests:
  - "call off whatever is counting down"
  - "delete [all](all=true) timers"
  - "scrap [beans](label)"
  - "I already took the [muffins](label) out, kill that timer"
  - "don't need the countdown anymore"
  - "clear [every](all=true) countdown I have"
  - "[sprinkler](label) timer can go"
  - "forget the [tea](label) one"
  - "remove my 25 minute timer"
  - "cancle [pasta](label) timer"
  - "dinner's served, wipe [the lot](all=true) of those timers"
  - "oops wrong timer, bin it"
  - "could you get rid of the countdown named [Lap 1](label)"
  - "end the [nap](label) timer for good"
  - "timers off, [all of them](all=true)"
  - "never mind timing the [carrots](label)"
  - "drop the timer I just made"
  - "erase [bath](label) from my timers"
  near_misses: ["delete my 6 am alarm", "don't cancel the rice timer", "why did the timer vanish"]
- name: setAlarm
  description: "Sets an alarm for a clock time."
  also: [["alarm_create", "Add an alarm"], ["Wake.Schedule", "Rings at a given time, once or repeating"]]
  arguments:
    when: {type: string, description: "Time and days, as said.", also: [date_time], values: ["6:40", "every weekday at 6", "tomorrow at quarter to five", "9 am on Saturdays and Sundays", "noon", "7 pm every other Thursday"]}
    label: {type: string, also: [title], values: ["gym", "pills", "Flight to Oslo", "school run", "shift 2", "bins and recycling"]}
  requests:
  - "wake me at [ten to six](when)"
  - "alarm [every weekday at 6](when)"
  - "add an alarm"
  - "I have to be up [tomorrow at 4:30](when)"
  - "[pills](label) alarm for [9 pm every night](when)"
  - "get me out of bed at [8 on Saturdays and Sundays](when)"
  - "make an alarm named [school run](label)"
  - "[next Monday at 5:15 am](when) I need an alarm, call it [airport](label)"
  - "[7:05](when) alarm pls"
  - "early start so ring at [half five in the morning](when)"
  - "can I get a wake up call [the day after tomorrow at seven](when)"
  - "set alrm for [2pm](when) with birdsong"
  - "for [swim practice](label), alarm on [Tuesdays and Thursdays at 5:45](when)"
  - "don't let me sleep past [nine](when)"
  - "one more alarm at [6:20](when)"
  - "sound an alarm at [midnight on New Year's Eve](when)"
  - "I'd like to be woken [daily at 7 until Friday](when)"
  - "put in a new alarm for my [night shift](label)"
  near_misses: ["what time is my alarm set for", "I slept through my alarm", "arm the burglar alarm"]
talk: ["time flies", "that smells done", "good enough", "who left the fridge open", "hang on a mo", "cheers"]
