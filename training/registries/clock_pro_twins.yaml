tools:
- name: "create_one_time_alarm"
  description: "Creates an alarm that rings once at a clock time. Not for countdowns or repeating alarms."
  also:
  - ["alarmOnce", "Single alarm"]
  - ["Alarm.Single", "Rings one time"]
  arguments:
    clock_time: {type: "string", required: true, also: ["time"], values: ["6:10", "five to eight", "4 am"]}
    date: {type: "string", also: ["day"], values: ["tomorrow", "Saturday", "the 15th"]}
  requests:
  - "alarm for [6:10](clock_time)"
  - "just [tomorrow](date), wake me at [five](clock_time)"
  - "I've a train on [Saturday](date) so ring at [ten to six](clock_time)"
  - "need an alarm"
  - "buzz me awake at [2 pm](clock_time)"
  - "one off alarm [the 15th](date) [4 am](clock_time)"
  - "up at seven, hmm, [seven fifteen](clock_time)"
  - "can u wake me [tmrw](date)"
  - "don't let me sleep past [nine](clock_time)"
  - "[0630](clock_time) alarm"
  - "go off at [midnight](clock_time) [tonight](date)"
  near_misses:
  - "the alarm scared the dog"
  - "delete my 6:10 alarm"
- name: "create_repeating_alarm"
  description: "Creates an alarm that rings on certain days every week."
  also:
  - ["alarmRecurring", "Weekly alarm"]
  - ["Alarm.Series", "Rings again and again"]
  arguments:
    clock_time: {type: "string", required: true, also: ["time"], values: ["7", "6:45 am"]}
    days: {type: "array", items: {"type": "string"}, required: true, also: ["repeat_on"], values: ["Monday", "weekdays", "Sunday"]}
  requests:
  - "wake me at [7](clock_time) on [weekdays](days)"
  - "every [Monday](days) and [Thursday](days) alarm at [5:45](clock_time)"
  - "set a repeating alarm"
  - "[nine](clock_time) o'clock on [weekends](days) from now on"
  - "alarm [every day](days) at [half six](clock_time)"
  - "I swim [Tuesdays](days) and [Fridays](days), get me up at [six](clock_time) those days"
  - "regular alarm for [8:20](clock_time)"
  - "each [Sunday](days) ring at ten, no, [eleven](clock_time)"
  - "[Mon](days) [Wed](days) [Fri](days) [6 am](clock_time)"
  - "recurring wake up on [Saturdays](days), not Sundays"
  - "I want a [daily](days) alarm"
  near_misses:
  - "I get up at seven every day anyway"
  - "which days does my alarm repeat"
- name: "set_alarm_enabled"
  description: "Switches an existing alarm on or off without deleting it."
  also:
  - ["toggleAlarm", "Enable or disable"]
  - ["Alarm.Switch", "Arms or disarms a saved alarm"]
  arguments:
    alarm: {type: "string", description: "Its time or name.", also: ["which"], values: ["6:30", "work", "gym"]}
    enabled: {type: "boolean", required: true, also: ["on"]}
  requests:
  - "[turn off](enabled=false) the [6:30](alarm) alarm"
  - "[switch](enabled=true) my [work](alarm) alarm back on"
  - "[disable](enabled=false) [gym](alarm) but keep it saved"
  - "[reactivate](enabled=true) the [seven o'clock](alarm)"
  - "alarm [off](enabled=false) I'm on leave"
  - "[enable](enabled=true) my alarm"
  - "holiday's over, [school](alarm) alarm [on](enabled=true)"
  - "[deactivate](enabled=false) the [5 am](alarm) one"
  - "I [don't want](enabled=false) the [early](alarm) alarm ringing for now"
  - "[arm](enabled=true) [8:15](alarm) again"
  - "flip the [nap](alarm) alarm [off](enabled=false)"
  near_misses:
  - "is the work alarm on"
  - "don't turn off my alarm"
- name: "snooze_ringing_alarm"
  description: "Silences the ringing alarm and rings again shortly."
  also:
  - ["snooze", "A bit more sleep"]
  - ["Alarm.Snooze", "Delays the alarm that is sounding"]
  arguments:
    minutes: {type: "integer", also: ["snooze_minutes"]}
  requests:
  - "snooze"
  - "[five](minutes) more minutes"
  - "ugh not yet"
  - "let me sleep another [ten minutes](minutes)"
  - "snooze for [20 minutes](minutes)"
  - "come back in a bit"
  - "hit snooze"
  - "gimme [15 min](minutes) more in bed"
  - "too early, ring again in [nine minutes](minutes)"
  - "snooze five no [eight minutes](minutes)"
  - "just a little longer"
  near_misses:
  - "disable snoozing for good"
  - "you snooze you lose"
- name: "set_alarm_sound"
  description: "Chooses what an alarm plays."
  also:
  - ["alarmTone", "Change the ringtone"]
  - ["Alarm.Sound", "Picks the wake-up audio"]
  arguments:
    sound: {type: "string", required: true, also: ["tone"], values: ["birdsong", "Radio 3", "chimes"]}
    alarm: {type: "string", also: ["which"], values: ["work", "7 am"]}
  requests:
  - "change my alarm sound to [birdsong](sound)"
  - "have the [7 am](alarm) play [Radio 3](sound)"
  - "I hate that beep, pick a different tone"
  - "use [Here Comes the Sun](sound) for the [weekend](alarm) alarm"
  - "switch the tone from radar to [chimes](sound)"
  - "[ocean waves](sound) as my alarm please"
  - "new ringtone for the [work](alarm) alarm"
  - "make the alarm [soft piano](sound) instead of the siren"
  - "[gym](alarm) alarm should be [drums](sound)"
  - "set wake up sound [rooster](sound)"
  - "I'd rather wake to [rain](sound)"
  near_misses:
  - "play birdsong now"
  - "what tone is my alarm"
- name: "start_countdown"
  description: "Starts a timer that rings after a length of time."
  also:
  - ["setTimer", "Countdown"]
  - ["Timer.New", "Rings when a duration has passed"]
  arguments:
    length: {type: "string", required: true, also: ["duration"], values: ["8 minutes", "two hours", "90 seconds"]}
    name: {type: "string", also: ["label"], values: ["bread", "plank", "screen time"]}
  requests:
  - "[eight minute](length) timer"
  - "ring in [two hours](length)"
  - "[plank](name) timer [90 seconds](length)"
  - "I need a timer"
  - "give the kids [half an hour](length), call it [screen time](name)"
  - "[an hour and ten](length) for the [bread](name)"
  - "power nap, [25 minutes](length)"
  - "count [three minutes](length) down"
  - "timer for the [hair dye](name)"
  - "set fifteen, sorry [fifty minutes](length)"
  - "tell me when [2 and a half minutes](length) is up"
  near_misses:
  - "how long is left on the timer"
  - "cancel the bread timer"
- name: "rename_countdown"
  description: "Gives a running timer another name."
  also:
  - ["relabelTimer", "Rename timer"]
  - ["Timer.Label", "Changes what a timer is called"]
  arguments:
    current_name: {type: "string", also: ["old_label"], values: ["pasta", "timer two"]}
    new_name: {type: "string", required: true, also: ["new_label"], values: ["noodles", "laundry"]}
  requests:
  - "rename the [pasta](current_name) timer to [noodles](new_name)"
  - "call that timer [laundry](new_name)"
  - "it should be [rice](new_name), not [ice](current_name), fix the timer name"
  - "change a timer's name"
  - "label the running one [oven](new_name)"
  - "[wash](current_name) timer is now [dryer](new_name)"
  - "name it [tea](new_name) instead of [tree](current_name)"
  - "relabel [eggs](current_name)"
  - "from [break](current_name) to [lunch break](new_name), rename it"
  - "put [turkey](new_name) as the name on that countdown"
  - "retitle [second](current_name) as [gravy](new_name)"
  near_misses:
  - "rename this speaker"
  - "what are my timers called"
- name: "control_stopwatch"
  description: "Operates the stopwatch, which counts up."
  also:
  - ["stopwatch", "Start, stop, lap or reset"]
  - ["Chrono.Op", "Measures elapsed time"]
  arguments:
    operation: {type: "string", enum: ["start", "stop", "lap", "reset"], required: true, also: ["action"]}
  requests:
  - "[start](operation=start) the stopwatch"
  - "[lap](operation=lap)"
  - "and [stop](operation=stop) the clock"
  - "[time me](operation=start)"
  - "[zero](operation=reset) the stopwatch"
  - "mark a [split](operation=lap)"
  - "see how long this takes, [go](operation=start)"
  - "[halt](operation=stop) stopwatch"
  - "[clear](operation=reset) it back to nothing"
  - "that's another [lap](operation=lap) done"
  - "[begin](operation=start) counting up"
  near_misses:
  - "what was my best lap last week"
  - "don't reset the stopwatch"
- name: "get_time_in_place"
  description: "Tells the time here or elsewhere."
  also:
  - ["worldClock", "Current time"]
  - ["Clock.Now", "What time it is in a city"]
  arguments:
    place: {type: "string", also: ["city"], values: ["Tokyo", "New Zealand", "Chicago"]}
  requests:
  - "what time is it"
  - "time in [Tokyo](place)"
  - "is it the middle of the night in [Auckland](place)"
  - "got the time?"
  - "my son's in [Vancouver](place), what's the hour there"
  - "how late is it"
  - "[Nairobi](place) local time"
  - "what's the clock say over in [Sao Paulo](place)"
  - "is it noon yet"
  - "time in Austria, I mean [Western Australia](place)"
  - "would it be morning now in [India](place)"
  near_misses:
  - "when do the clocks go back"
  - "what's the weather in Tokyo"
- name: "convert_time_between_zones"
  description: "Converts a given time from one zone to another."
  also:
  - ["tzConvert", "Time zone conversion"]
  - ["Clock.Translate", "What one place's time is in another"]
  arguments:
    time: {type: "string", required: true, also: ["at"], values: ["3 pm", "nine", "14:00"]}
    from_zone: {type: "string", also: ["source"], values: ["London", "Eastern", "Berlin"]}
    to_zone: {type: "string", also: ["target"], values: ["Sydney", "Pacific", "UTC"]}
  requests:
  - "what's [3 pm](time) [London](from_zone) in [Sydney](to_zone)"
  - "[nine](time) [Eastern](from_zone) is what for me"
  - "in [Berlin](to_zone), what time is [noon](time) in [Boston](from_zone)"
  - "convert [14:00](time) to [UTC](to_zone)"
  - "if I call at [8 pm](time) what'll it be in [Manila](to_zone)"
  - "the webinar's [10 am](time) [Pacific](from_zone), what's that in [Dublin](to_zone)"
  - "convert a time for me"
  - "[Delhi](to_zone) time for [6:30](time) [Dubai](from_zone) time"
  - "[CET](from_zone) to [Central](to_zone), [five pm](time)"
  - "when it's [midnight](time) in [Seoul](from_zone) what is it in [Lima](to_zone)"
  - "translate [7](time) from [Mountain](from_zone)"
  near_misses:
  - "change my time zone"
  - "how long is the flight to Sydney"
talk:
- "I'm not a morning person"
- "better late than never"
- "that clock was my gran's"
- "yawn"
- "jet lag is killing me"
- "one sec"
- "good timing"
- "see you in the morning"
