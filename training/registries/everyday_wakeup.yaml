tools:
- name: alarm.add
  description: "Creates an alarm."
  also: [["newAlarm", "Schedule a wake-up"], ["set_wake_time", "Rings at the chosen time"]]
  arguments:
    time: {type: string, description: "Clock time.", also: [at], values: ["6:10", "5 am", "quarter past eight", "noon", "seven thirty", "10:45 pm"]}
    date: {type: string, description: "Day or days.", also: [day], values: ["tomorrow", "weekdays", "March 9th", "every Sunday", "Monday through Thursday", "next Friday"]}
    name: {type: string, also: [label], values: ["work", "insulin", "Early Train", "dog walk", "shift 1", "bread and milk"]}
  requests:
  - "up at [5:50](time) [tomorrow](date) please"
  - "[weekdays](date) I need waking at [quarter to seven](time)"
  - "alarm [8](time)"
  - "I need an alarm for [Thursday](date)"
  - "make an [insulin](name) alarm, [7 pm](time), [every day](date)"
  - "exam's at nine so wake me [6:30](time)"
  - "create alarm"
  - "on [March 9th](date) ring at [4 am](time) and label it [Early Train](name)"
  - "can you rouse me at [half past three](time)"
  - "[Monday through Thursday](date) [6:15](time) alarm"
  - "add one called [dog walk](name)"
  - "I wanna sleep till [eleven](time) on [Sunday](date), set it"
  - "alram for [9.20](time) nice and loud"
  - "have the clock go off at [noon](time) for [lunch](name)"
  - "six, actually [ten past six](time), wake me then"
  - "put an alarm on [every other Friday](date) for [recycling](name)"
  - "make sure I'm awake at [7 in the morning](time)"
  - "[next Saturday](date) needs a [5 o'clock](time) alarm too"
  near_misses: ["start a ten minute timer", "no need to wake me", "I woke at five again"]
- name: alarm.list
  description: "Shows alarms."
  also: [["getAlarms", "Which alarms are set"], ["query_wake_times", "Looks up existing alarms"]]
  arguments:
    date: {type: string, also: [day], values: ["tomorrow", "Saturday", "this week", "the 18th", "weekends", "next Monday"]}
    time: {type: string, also: [at], values: ["7", "5:30 am", "half six", "9 pm", "noon", "8:15"]}
    name: {type: string, also: [label], values: ["gym", "meds", "School Bus", "backup 2", "nap", "feed and water"]}
  requests:
  - "what time am I getting up [tomorrow](date)"
  - "is my [6:30](time) alarm on"
  - "list alarms"
  - "when does the [meds](name) alarm ring"
  - "did I set anything to wake me on [Saturday](date)"
  - "have I got one for [7 am](time) [next Monday](date)"
  - "how many alarms are active"
  - "[this week](date)'s alarms"
  - "can't sleep till I know, is an alarm set"
  - "which days is [gym](name) alarm on for"
  - "double check there's an alarm at [five](time)"
  - "when's the next one going off"
  - "show the [School Bus](name) alarm for [Friday](date)"
  - "whats my wakeup on [weekends](date)"
  - "is the [8:15](time) one the [nap](name) alarm"
  - "tell me all the alarms I have on [the 18th](date)"
  - "any alrms on"
  - "will you be waking me at [half six](time)"
  near_misses: ["why didn't my alarm ring", "what alarm tones are there", "test the smoke alarm"]
- name: alarm.delete
  description: "Removes an alarm."
  also: [["cancelAlarm", "Delete a wake-up"], ["drop_wake_time", "Stops an alarm from ever ringing"]]
  arguments:
    time: {type: string, also: [at], values: ["6 am", "7:45", "ten to five", "3 pm", "midnight", "eight"]}
    date: {type: string, also: [day], values: ["tomorrow", "Friday", "December 26", "next week", "Sunday", "the 2nd"]}
    name: {type: string, also: [label], values: ["work", "spin class", "Antibiotics", "drop off", "shift 3", "rise and shine"]}
  requests:
  - "day off [tomorrow](date), no alarm"
  - "get rid of the [7:45](time)"
  - "delete [spin class](name) alarm"
  - "remove an alarm"
  - "I won't need the [5 am](time) on [Friday](date) after all"
  - "let me sleep in [Sunday](date), scrap the alarm"
  - "course is finished so lose the [antibiotics](name) alarm"
  - "clear out my alarms"
  - "[3 pm](time) alarm, cancel"
  - "can you take off [next week](date)'s [work](name) alarms"
  - "erase the wake up for [ten to five](time)"
  - "delet alarm [6](time)"
  - "ditch whichever alarm is on [December 26](date)"
  - "the [8 o'clock](time) [drop off](name) one on [Monday](date) can go"
  - "I'm already up, unset the [six thirty](time)"
  - "trash the alarm I just made"
  - "no more [shift 3](name) alarm thanks"
  - "for [the 2nd](date) cancel my [noon](time) alarm"
  near_misses: ["keep the 7:45 one", "who deleted my alarm", "cancel my dentist appointment"]
- name: alarm.change
  description: "Moves an alarm to another time."
  also: [["updateAlarm", "Edit an alarm's time"], ["retime_wake", "Reschedules a wake-up"]]
  arguments:
    old_time: {type: string, description: "Current time.", also: [from], values: ["6", "7:30 am", "quarter to eight", "5:15", "nine", "2 pm"]}
    new_time: {type: string, description: "Wanted time.", also: [to], values: ["6:45", "8 am", "half seven", "ten", "4:50", "3:30 pm"]}
    date: {type: string, also: [day], values: ["tomorrow", "Wednesday", "weekdays", "next Saturday", "April 1", "today"]}
  requests:
  - "move my [6](old_time) alarm to [6:45](new_time)"
  - "wake me at [eight](new_time) instead"
  - "[tomorrow](date) make it [7](new_time) not [5:30](old_time)"
  - "edit my alarm"
  - "the [5:15](old_time) is too early, change it"
  - "push [Wednesday](date)'s alarm to [half seven](new_time)"
  - "from [9](old_time) to [9:30](new_time) for the alarm"
  - "meeting got moved, switch my wake up to [ten](new_time)"
  - "on [weekdays](date) I want the alarm at [6:20](new_time) rather than [6](old_time)"
  - "can the [2 pm](old_time) alarm be [3:30 pm](new_time)"
  - "adjust the alarm for [next Saturday](date)"
  - "chnage alarm to [4:50](new_time)"
  - "I said [seven pm](old_time) but meant [seven am](new_time), fix the alarm"
  - "bring the gym alarm forward to [five](new_time)"
  - "swap [quarter to eight](old_time) for [quarter past](new_time) on [Friday](date)'s alarm"
  - "my alarm needs to be later"
  - "[8:10](new_time) is the new time for my usual alarm"
  - "reset [today](date)'s [1 pm](old_time) alarm so it rings at [2](new_time)"
  near_misses: ["change the alarm sound to waves", "make the alarm louder", "when do the clocks change"]
- name: alarm.snooze
  description: "Snoozes the ringing alarm."
  also: [["snoozeAlarm", "Ring again shortly"], ["doze", "Puts off the alarm for some minutes"]]
  arguments:
    minutes: {type: integer, also: [delay_minutes]}
  requests:
  - "ugh snooze"
  - "[five](minutes) more minutes"
  - "let me doze [20](minutes) min"
  - "not yet, ring again in a bit"
  - "snooze [9](minutes)"
  - "come back in [fifteen](minutes) minutes, I'm shattered"
  - "hit the snooze button for me"
  - "it's only 6, gimme [ten](minutes) more"
  - "try waking me again in [12](minutes) mins"
  - "snoze alarm"
  - "could I have a [seven](minutes) minute snooze"
  - "just a little longer in bed"
  - "hush for [3](minutes) minutes then ring"
  - "put that alarm off by [thirty](minutes) minutes"
  - "snooze the 7 o'clock one for [8](minutes)"
  - "nooo too early, later"
  - "another [25](minutes) minutes of sleep please"
  - "I'll get up in [two](minutes), snooze it"
  near_misses: ["is snoozing bad for you", "disable the snooze button", "you snooze you lose"]
- name: weather.get
  description: "The forecast."
  also: [["forecastLookup", "Weather by day and hour"], ["conditions", "Tells what the weather will do"]]
  arguments:
    city: {type: string, also: [location], values: ["Duluth", "san luis obispo", "Stratford upon Avon", "Nairobi", "Brooklyn", "Hobart"]}
    date: {type: string, also: [day], values: ["today", "tomorrow", "next Thursday", "the 11th", "this weekend", "Boxing Day"]}
    time: {type: string, description: "Hour or part of day.", also: [hour], values: ["7 am", "noon", "5:30", "3 pm", "eight", "midnight"]}
    attribute: {type: string, enum: [rain, snow, temperature, wind], also: [aspect]}
  requests:
  - "will it be [raining](attribute=rain) at [8 am](time) [tomorrow](date)"
  - "weather please"
  - "how [cold](attribute=temperature) is [Duluth](city)"
  - "[umbrella](attribute=rain) [today](date)?"
  - "what's [next Thursday](date) looking like in [Hobart](city)"
  - "cycling in at [7](time), is it [gusty](attribute=wind)"
  - "am I shovelling [snow](attribute=snow) on [Monday](date)"
  - "[Nairobi](city) [Friday](date) [3 pm](time) forecast"
  - "is it nice outside where I am"
  - "[tomorrow](date) [morning](time) how [warm](attribute=temperature) does it get"
  - "sunny in [Brooklyn](city) around [noon](time)?"
  - "how many [degrees](attribute=temperature) out"
  - "any [flurries](attribute=snow) for [Buffalo](city) [this weekend](date)"
  - "is it going to be foggy at [6](time)"
  - "[wind speed](attribute=wind) for [the 11th](date) in [Wellington](city)"
  - "what should the kids wear for the weather [today](date)"
  - "forcast for [tulsa](city)"
  - "will I get [soaked](attribute=rain) walking back at [5:30](time)"
  near_misses: ["how do barometers work", "I hate February weather", "what temperature is the thermostat on"]
- name: commute.eta
  description: "Estimated arrival time."
  also: [["getArrivalTime", "When the user will get there"], ["eta", "Clock time of reaching a destination"]]
  arguments:
    destination: {type: string, also: [to], values: ["work", "Mercy Hospital", "Reading", "Building 40", "north depot", "Hale and Dorr"]}
    origin: {type: string, also: [from], values: ["home", "Slough", "daycare", "12 Quay Street", "Tina's", "west side"]}
    departure_date: {type: string, also: [date], values: ["tomorrow", "Friday", "next Monday", "the 6th", "today", "July 3"]}
    departure_time: {type: string, also: [leave_at], values: ["7:20", "8 am", "half past five", "noon", "ten to nine", "6 pm"]}
  requests:
  - "if I leave at [7:20](departure_time) when do I get to [work](destination)"
  - "what's my eta"
  - "what time will I be [home](destination)"
  - "setting off from [Slough](origin) [Friday](departure_date) at [4](departure_time), arrival in [Exeter](destination)?"
  - "will I reach [Mercy Hospital](destination) before nine"
  - "when would we arrive going at [noon](departure_time) [tomorrow](departure_date)"
  - "eta [daycare](origin) to [office](destination)"
  - "boss is asking when I'll get in to [Building 40](destination)"
  - "arrival time in [Toledo](destination) by bus from here"
  - "say I go at [half past five](departure_time), what time am I there"
  - "when do we pull into [Memphis](destination) if we start [July 3](departure_date)"
  - "coming from [Tina's](origin) when will I arrive"
  - "wat time do i hit [denver](destination)"
  - "[next Monday](departure_date), [6 am](departure_time) start, when am I at the [north depot](destination)"
  - "are we getting there by dinner"
  - "expected arrival at the [airport](destination) leaving [home](origin) [now](departure_time)"
  - "what will the clock say when I reach [school](destination)"
  - "an [8:05](departure_time) departure puts me in [Reading](destination) when"
  near_misses: ["when will my parcel arrive", "share my eta with Tina", "I got in at ten yesterday"]
talk: ["I had the oddest dream", "mornings are not my thing", "where's my other sock", "alright alright", "night night", "the cat's on my legs"]
