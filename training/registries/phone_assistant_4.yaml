tools:
- name: plan_route
  description: "Plans a route."
  also: [["directions", "Get directions"], ["buildItinerary", "Step by step way to a place"]]
  arguments:
    dest: {type: string, also: [destination], values: ["Sacramento", "IKEA", "Dodger Stadium", "77 Oak Lane", "city hall", "Dave and Busters"]}
    via: {type: string, description: "Road or stop on the way.", also: [through], values: ["I-40", "Starbucks", "Route 17", "Joplin", "back roads", "Wawa"]}
    mode: {type: string, enum: [driving, walking, transit, cycling], also: [travel_method]}
    when: {type: string, description: "As spoken.", also: [time], values: ["tonight", "8am", "Saturday", "tomorrow at noon", "July 3rd", "now"]}
  requests:
  - "How would I [walk](mode=walking) to the [Liberty Bell](dest)"
  - "route to [Branson](dest) going through [Springfield](via)"
  - "Which [bus](mode=transit) gets me to [Ohio State](dest) at [9 tomorrow](when)"
  - "I need the way to [Petco](dest)"
  - "Get me [home](dest) with a stop at [Dunkin](via)"
  - "[bike](mode=cycling) path to [Zilker Park](dest) please"
  - "Whats the smartest way to [drive](mode=driving) to [Cape May](dest) on [Friday](when)?"
  - "can you navigate for me"
  - "Use [Highway 1](via) and take us to [Monterey](dest)"
  - "[subway](mode=transit) directions from Harlem to [Coney Island](dest)"
  - "Headed to [Jen's wedding](dest) [Saturday at 4](when) how do I get there"
  - "show a route that passes [Buc-ee's](via)"
  - "Point me toward [310 Cedar Court](dest) I'm [on foot](mode=walking)"
  - "[tonight](when) by [car](mode=driving) to [Reno](dest) on [I-80](via)"
  - "Where do I turn for [Safeway](dest)"
  - "Lead the way to [Mammoth Cave](dest)"
  near_misses: ["Rent me a car in Tampa", "we took the scenic way", "Download the Ohio map"]
- name: traffic_now
  description: "Live road conditions."
  also: [["getCongestion", "Check traffic"], ["incident_feed", "Wrecks and slowdowns on a stretch"]]
  arguments:
    place: {type: string, description: "Road or area.", also: [location], values: ["I-5", "Houston", "Holland Tunnel", "loop 410", "Broad Street", "west LA"]}
    toward: {type: string, also: [destination], values: ["work", "Oakland", "home", "Newark Airport", "virginia beach", "Soldier Field"]}
  requests:
  - "Is [I-75](place) crawling again"
  - "hows the drive [home](toward) look traffic wise"
  - "Any pileups on [Route 3](place) heading to [Plymouth](toward)?"
  - "what is the hold up"
  - "Are the streets around [Madison Square Garden](place) blocked off"
  - "delays getting to [SeaTac](toward)"
  - "Tell me how busy the [GW Bridge](place) is this morning"
  - "Did a semi flip on [interstate 81](place)"
  - "Going to [Pasadena](toward), is the [110](place) ok"
  - "has rush hour died down in [Denver](place)"
  - "Are there jams near me"
  - "I'd like a traffic check for [Cook County](place)"
  - "lots of cars on the way to [Costco](toward)?"
  - "Which lanes are shut on [Mopac](place)"
  - "how far back does the slowdown go on [95 south](place)"
  - "Will anything slow me down between here and [school](toward)"
  near_misses: ["Report a pothole on Elm", "Sign me up for traffic school", "my commute used to be worse"]
- name: search_happenings
  description: "Events in an area."
  also: [["event_finder", "Search events"], ["cityGuide", "What is scheduled around town"]]
  arguments:
    kind: {type: string, also: [type], values: ["rodeos", "art walks", "Salsa Dancing", "beer festivals", "story time", "poetry readings"]}
    place: {type: string, also: [location], values: ["Boise", "Long Island", "french quarter", "Kansas City", "Tempe", "Grant Park"]}
    when: {type: string, description: "As spoken.", also: [date], values: ["today", "this weekend", "Juneteenth", "Thursday night", "December", "spring break"]}
  requests:
  - "Are any [haunted hayrides](kind) running [this Friday](when)"
  - "whats there to see in [Santa Fe](place) [next week](when)"
  - "Find [gun shows](kind) near [Tulsa](place)"
  - "I want to get out of the house, any ideas"
  - "[Veterans Day](when) [ceremonies](kind) in [Arlington](place)"
  - "Who has [live music](kind) [tonight](when)?"
  - "anything at the [Civic Center](place)"
  - "Where's a [fish fry](kind) around here"
  - "Give me events under 20 dollars for [Sunday](when)"
  - "is there a [tree lighting](kind) in [naperville](place) on [Dec 2](when)"
  - "What do people do in [Duluth](place) on [New Years](when)"
  - "upcoming [monster truck rallies](kind)"
  - "My parents come [Saturday](when) what could I take them to"
  - "Does [Baltimore](place) have [crab feasts](kind) in [July](when)"
  - "search [singles mixers](kind) [downtown](place)"
  - "When are the [high school plays](kind) in my town"
  near_misses: ["Post my yard sale online", "the parade was too long", "RSVP no to Kim's shower"]
- name: weather_lookup
  description: "Weather conditions."
  also: [["getForecast", "Forecast for a location"], ["meteo", "Rain, snow, heat and wind"]]
  arguments:
    place: {type: string, also: [city], values: ["Omaha", "st pete", "Lake Placid", "Salem Oregon", "DC", "Corpus Christi"]}
    when: {type: string, description: "As spoken.", also: [date_time], values: ["today", "tomorrow", "Friday night", "this week", "Labor Day", "5pm"]}
    unit: {type: string, enum: [fahrenheit, celsius], also: [scale]}
  requests:
  - "Does my daughter need snow pants [today](when)"
  - "temp in [Tucson](place) in [celsius](unit=celsius)"
  - "Will it be decent for golf in [Hilton Head](place) [Thursday](when)?"
  - "umbrella yes or no"
  - "Should I bring the patio cushions in [tonight](when)"
  - "How many degrees [fahrenheit](unit=fahrenheit) will it hit [tomorrow](when)"
  - "is [Fargo](place) under a blizzard warning"
  - "Tailgating in [Green Bay](place) [Sunday](when) how many layers"
  - "Can I wear a sundress on [Easter](when) or will I freeze"
  - "whats the wind chill"
  - "[Nantucket](place) [this weekend](when) will it be foggy"
  - "Give me [Monday](when)'s low for [Helena](place) in [F](unit=fahrenheit)"
  - "Is it pool weather over in [Scottsdale](place)"
  - "any thunder expected around [4 this afternoon](when)"
  - "Would a scarf be overkill in [new york](place) [right now](when)"
  - "I'm hanging laundry out, is it going to sprinkle"
  near_misses: ["Convert 70 fahrenheit to celsius", "last winter was brutal", "How do I waterproof boots"]
- name: show_alarms
  description: "Lists alarms."
  also: [["getAlarms", "Check alarms"], ["wakeups_list", "Tells which alarms are on"]]
  arguments:
    when: {type: string, also: [date_time], values: ["tomorrow", "Monday", "6am", "this weekend", "tonight", "Wednesday morning"]}
    title: {type: string, also: [name], values: ["work", "Gym", "pills", "swim team", "flight", "early shift"]}
  requests:
  - "What time am I getting woken up [tomorrow](when)"
  - "did i remember to put an alarm on"
  - "Is my [work](title) alarm active for [Friday](when)?"
  - "Read off the alarms for [Saturday](when)"
  - "when does the [medicine](title) alarm ring"
  - "How many alarms are on this phone"
  - "Do I have one going off at [5:30](when)"
  - "double check the [airport](title) alarm for me"
  - "[next week](when) alarms list"
  - "Let me see every wake up I've got"
  - "Will anything ring on [Christmas morning](when)"
  - "Look for an alarm called [Bus](title)"
  - "whens the next one set to buzz"
  - "I can't recall if there's a [yoga](title) alarm [Tuesday](when)"
  - "Are there alarms left for [today](when)"
  - "Tell me what my [school](title) alarm is at"
  near_misses: ["Wake me at 6 tomorrow", "Get rid of my gym alarm", "I slept through three alarms"]
- name: extend_timer
  description: "Adds time to a timer."
  also: [["addTime", "Lengthen a timer"], ["countdown_plus", "Makes a running countdown longer"]]
  arguments:
    amount: {type: string, description: "As spoken.", also: [duration], values: ["5 minutes", "30 seconds", "ten mins", "1 hour", "two minutes", "45 min"]}
    title: {type: string, also: [label], values: ["pizza", "Cookies", "workout", "sweet potato", "bath", "iPad"]}
  requests:
  - "Tack [6 minutes](amount) onto the [casserole](title) timer"
  - "not done yet give it another [ten minutes](amount)"
  - "Make my timer longer"
  - "[rice](title) timer plus [3 min](amount)"
  - "Can you stretch the countdown by [half an hour](amount)?"
  - "The [turkey](title) needs an extra [20 minutes](amount)"
  - "put more time on the [study](title) timer"
  - "Increase it [90 seconds](amount)"
  - "add [five minutes](amount) to the 15 minute timer"
  - "Kids were good so extend [TV](title) by [15 mins](amount)"
  - "I want [1 hour](amount) added on for the [smoker](title)"
  - "bump the timer up a bit"
  - "Keep the [jog](title) timer going an additional [8 minutes](amount)"
  - "[two minutes](amount) extra on the clock please"
  - "Lengthen [Nap](title) timer"
  - "still raw, throw [12 minutes](amount) back on that timer"
  near_misses: ["Take two minutes off the timer", "How long is left on the rice", "I always overcook things"]
- name: cancel_timer
  description: "Cancels a timer."
  also: [["deleteTimer", "Remove a timer"], ["countdown_end", "Throws away a countdown"]]
  arguments:
    title: {type: string, also: [label], values: ["noodles", "Laundry", "steak", "quiet time", "pork chops", "meditation"]}
  requests:
  - "The [salmon](title) is out so ditch that timer"
  - "i dont need the countdown anymore"
  - "Get rid of the one for [banana bread](title)"
  - "wipe all the timers off my phone"
  - "[Dishwasher](title) timer can be deleted"
  - "Would you call off my [stretching](title) timer?"
  - "scrap the 40 minute timer"
  - "Never mind about timing the [oatmeal](title)"
  - "End the [time out](title) countdown early"
  - "started that timer by mistake remove it"
  - "Kill timer named [Grill](title)"
  - "We're finished with [spelling](title), clear the timer"
  - "no more timers tonight shut them down"
  - "Please discard the [hot tub](title) timer"
  - "forget the timer we're eating out"
  - "Quit counting down for [muffins](title)"
  near_misses: ["Don't cancel the steak timer", "Start a fresh timer for the eggs", "who turned my timer off"]
- name: add_reminder
  description: "Adds a reminder."
  also: [["setReminder", "Set a reminder"], ["memo_alert", "Prompts someone about a task"]]
  arguments:
    task: {type: string, description: "As spoken.", also: [todo], values: ["feed the fish", "pay the HOA dues", "call Allstate", "sign the permission slip", "buy a card for Linda", "get gas"]}
    when: {type: string, also: [due], values: ["tomorrow", "7pm", "Sunday night", "the 1st", "noon today", "Flag Day"]}
    person: {type: string, description: "Who to remind, if not the user.", also: [assignee], values: ["Jacob", "Dad", "Kelsey", "Aunt Bev", "marco", "Mary Ann"]}
  requests:
  - "Remind [Ethan](person) to [bring his cleats](task) [tomorrow](when)"
  - "i cant forget to [pick up my prescription](task) at [5](when)"
  - "Nudge me [Sunday night](when) to [put the cans out](task)"
  - "make a reminder for my [wife](person)"
  - "Reminder to [get candy at Target](task) on [October 30](when)"
  - "Could you remind me about [parent teacher conferences](task)?"
  - "In [two hours](when) remind me [call Spectrum](task)"
  - "see that [Grandpa](person) gets reminded to [take his pills](task) at [8am](when)"
  - "Set one up for [Valentines Day](when) to [buy roses](task)"
  - "I need reminding of something"
  - "[change the furnace filter](task) reminder [next month](when)"
  - "Jog my memory at [lunchtime](when) to [email Paula](task)"
  - "remind me that [the Steelers play at 1](task)"
  - "Send the [kids](person) a reminder to [unload the dishwasher](task)"
  - "[Every Friday](when) I should be told to [submit my timesheet](task)"
  - "drop in a reminder for [6:15 tonight](when)"
  near_misses: ["Which reminders are due", "Mom reminded me twice already", "Erase the fish reminder"]
- name: text_person
  description: "Texts one or more people."
  also: [["sendMessage", "Send a message"], ["compose_sms", "Writes to contacts"]]
  arguments:
    people: {type: array, items: {type: string}, also: [recipients], values: ["Hannah", "mom", "Rick", "Jose Ortiz", "Nana", "Mrs. Coleman"]}
    words: {type: string, description: "What to say.", also: [message], values: ["we just landed", "bring a side dish", "I'm outside", "practice is canceled", "love you", "meet me at Chilis"]}
  requests:
  - "Tell [Sam](people) and [Olivia](people) [the movie starts at 7](words)"
  - "text [dad](people) [got here safe](words)"
  - "Start a message to [Yolanda](people)"
  - "Let [Pete](people) know that [I found his keys](words)"
  - "send [happy thanksgiving](words) to [Barb](people), [Ron](people) and [Cody](people)"
  - "I'd like to write a text"
  - "Ask my [roommate](people) [did you feed the cat](words)"
  - "Write back [be there in five](words)"
  - "group text [Alexis](people) and [Trey](people)"
  - "Can you message [Dr. Nguyen](people) saying [I need to reschedule](words)?"
  - "To [Connor](people): [set your alarm](words)"
  - "drop [Bethany](people) a line that [the baby is asleep](words)"
  - "Fire off a text that says [stuck at work](words)"
  - "Inform [Hector](people) [the roads are icy](words)"
  - "Say [congrats](words) to my [niece](people) by text right now"
  - "txt [will](people) [whats for dinner](words)"
  near_misses: ["Unsend that last text", "What did Sam write back", "Don't text Pete yet"]
talk: ["gotcha", "oh that's funny", "I'm still half asleep", "thank you so much", "not you, him", "well that figures"]
