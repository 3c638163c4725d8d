tools:
- name: commute_estimate
  description: "Trip length in minutes."
  also: [["travelTime", "How long it takes to get there"], ["journey_length", "Duration of a drive, walk or ride"]]
  arguments:
    going_to: {type: string, also: [destination], values: ["Eugene", "work", "Navy Pier", "wegmans", "Lake Havasu", "Penn State"]}
    coming_from: {type: string, also: [origin], values: ["Corvallis", "home", "Oak Park", "rochester", "Las Cruces", "Grand Central"]}
    leaving: {type: string, description: "Time, verbatim.", also: [departure], values: ["now", "7:40", "tomorrow at 9", "Friday", "tonight", "Thanksgiving morning"]}
    by: {type: string, enum: [car, foot, bike, transit], also: [method]}
  requests:
  - "How long to [bike](by=bike) from [Venice](coming_from) to [Santa Monica](going_to)"
  - "minutes to [work](going_to) if i go at [8:10](leaving)"
  - "What's the [drive](by=car) like in hours to [Yellowstone](going_to)?"
  - "Can I [walk](by=foot) to [Rite Aid](going_to) in ten minutes"
  - "how long is this trip gonna be"
  - "[Amtrak](by=transit) from [Baltimore](coming_from) to [Philly](going_to) [Friday](leaving) takes how long"
  - "Time needed for [Tucson](coming_from) to [Nogales](going_to)"
  - "On [Labor Day](leaving) how long will it take getting [home](going_to) from the [shore](coming_from)"
  - "Is the [metro](by=transit) to [Nationals Park](going_to) under an hour"
  - "How many hours in the [car](by=car) to [Grandpa's](going_to) [tomorrow](leaving)"
  - "commute length [today](leaving)"
  - "I'm at [Macy's](coming_from), how long to reach [Bryant Park](going_to) [on foot](by=foot)"
  - "Roughly how much time to [Lubbock](going_to)"
  - "how long would i be [pedaling](by=bike) to get to [campus](going_to)"
  - "Starting [5 am](leaving) from [Bismarck](coming_from) how long until [Billings](going_to)"
  - "Tell me the travel time to [JFK](going_to) from here"
  near_misses: ["How much is a Greyhound ticket", "my commute is killing me", "How long do tires last"]
- name: road_status
  description: "Checks for jams and closures."
  also: [["trafficCheck", "Traffic conditions"], ["highway_alerts", "Reports delays on a road"]]
  arguments:
    where: {type: string, also: [road_or_area], values: ["I-65", "Donner Pass", "Miami", "route 128", "Golden Gate Bridge", "Michigan Ave"]}
    time: {type: string, description: "Time, verbatim.", also: [when], values: ["now", "tonight", "6 pm", "tomorrow morning", "Sunday", "Memorial Day weekend"]}
  requests:
  - "Is [Snoqualmie Pass](where) open [today](time)"
  - "how thick is traffic in [Austin](where)"
  - "Nobody's moving, what happened up ahead"
  - "Will the marathon shut down streets in [Boston](where) on [Monday](time)?"
  - "[I-15](where) delays [Sunday afternoon](time)"
  - "Any fender benders on the [Schuylkill](where)"
  - "is it rush hour bad [right now](time)"
  - "What's the wait like at the [Midtown Tunnel](where)"
  - "Should I avoid [Highway 280](where) at [5](time)"
  - "Are holiday crowds clogging the roads [this weekend](time)"
  - "give me the traffic on my way to work"
  - "Has [Colfax](where) cleared up"
  - "I wonder if there's a backup near [Disneyland](where) [tonight](time)"
  - "[tomorrow at 7](time) how is [400 north](where) usually"
  - "Construction zones around [Indianapolis](where)"
  - "are cars flowing on the [causeway](where)"
  near_misses: ["What's the speed limit in Montana", "Send a tow truck", "I got stuck for two hours yesterday"]
- name: city_events
  description: "What is on in a city."
  also: [["findEvent", "Event search"], ["going_out", "Suggests shows and gatherings"]]
  arguments:
    interest: {type: string, also: [category], values: ["jazz concerts", "garage sales", "Greek festivals", "magic shows", "fun runs", "film screenings"]}
    where: {type: string, also: [city], values: ["Tucson", "Harlem", "grand rapids", "Puget Sound", "Savannah GA", "Old Town"]}
    time: {type: string, description: "Time, verbatim.", also: [when], values: ["tonight", "Saturday", "this summer", "Mother's Day", "next week", "Feb 14"]}
  requests:
  - "Where's the action in [Scottsdale](where) [tonight](time)"
  - "i want to see a [ballet](interest) in [December](time)"
  - "Any [crawfish boils](interest) happening by [Lafayette](where)?"
  - "What can I do around here"
  - "[trunk or treat](interest) events [Oct 28](time)"
  - "Suggest an outing for [Sunday afternoon](time)"
  - "is [Milwaukee](where) doing [fireworks](interest) on [July 3](time)"
  - "Dig up some [science fairs](interest) for my son"
  - "What's coming to the [Hollywood Bowl](where)"
  - "Girls night [Friday](time) in [Buckhead](where) what's going on"
  - "next [air show](interest) near me"
  - "Are there [Juneteenth celebrations](interest) in [Galveston](where)"
  - "Tell me what events are on [tomorrow](time)"
  - "[boulder](where) [this week](time) [lectures](interest)"
  - "Know of any [dog adoption days](interest)"
  - "Whats popular to go to in [Omaha](where)"
  near_misses: ["Get my money back for the ballet", "we stayed home last weekend", "Book a hall for my reunion"]
- name: sky_check
  description: "Weather forecast."
  also: [["getWeather", "Look up the weather"], ["climate_today", "Temperature and chance of rain"]]
  arguments:
    where: {type: string, also: [location], values: ["Newark", "lake tahoe", "Oklahoma City", "Martha's Vineyard", "LA", "Butte Montana"]}
    time: {type: string, description: "Time, verbatim.", also: [when], values: ["today", "later tonight", "Friday", "the weekend", "Groundhog Day", "7 am"]}
  requests:
  - "Will a windbreaker cut it in [Chicago](where) [today](time)"
  - "is it safe to leave my umbrella home"
  - "Are sandals ok for [tomorrow](time)?"
  - "Thinking of apple picking [Sunday](time) in [Hudson Valley](where), will it be pleasant"
  - "how hot does [Death Valley](where) get [this week](time)"
  - "Should the kids wear shorts to school"
  - "Do I need to warm up the truck [in the morning](time), is there frost"
  - "[Pittsburgh](where) rain or shine [Saturday at 1](time)"
  - "Am I gonna sweat through my suit [this afternoon](time)"
  - "What's the sky doing over in [Tulsa](where)"
  - "Can I ride my motorcycle [Thursday](time) and stay dry"
  - "Is a cold front coming to [san angelo](where)"
  - "how many blankets for camping at [Big Sur](where) [tonight](time)"
  - "Weather for the [Thanksgiving](time) trip to [Ohio](where)"
  - "Would [noon](time) be too gusty for a bonfire"
  - "current temp please"
  near_misses: ["Is climate change real", "it poured on our wedding day", "Add sunscreen to my cart"]
- name: alarm_off
  description: "Deletes or disables an alarm."
  also: [["removeAlarm", "Delete an alarm"], ["unset_wakeup", "Keeps a scheduled alarm from ringing"]]
  arguments:
    time: {type: string, description: "Time, verbatim.", also: [when], values: ["5:30", "tomorrow", "7 am", "Sunday", "Monday at 6", "tonight"]}
    called: {type: string, also: [label], values: ["work", "Pilates", "carpool", "night meds", "school", "early bird"]}
  requests:
  - "It's a holiday, skip the alarm [Monday](time)"
  - "disable my [work](called) alarm"
  - "No more [4:45 am](time) wake ups"
  - "I'm on vacation clear out the alarms"
  - "Can you unset the [band practice](called) alarm for [Wednesday](time)?"
  - "[6:15](time) alarm delete"
  - "Don't wake me [tomorrow](time) after all"
  - "Toss the alarm labeled [Bake Sale](called)"
  - "switch off whatever alarm is next"
  - "Class got canceled so lose the [8am](time) [chem](called) alarm"
  - "Make sure nothing rings on [New Years Day](time)"
  - "I quit the [gym](called) so remove that alarm"
  - "deactivate [weekend](time) alarms"
  - "Undo the alarm I put in for [3](time)"
  - "Please nix my [bedtime](called) alarm [tonight](time)"
  - "those old alarms can all go"
  near_misses: ["Keep my work alarm on", "Did I turn my alarm off", "The fire alarm keeps chirping"]
- name: alarm_on
  description: "Creates an alarm."
  also: [["addAlarm", "Set an alarm"], ["set_wakeup", "Schedules the phone to ring"]]
  arguments:
    time: {type: string, description: "Time, verbatim.", also: [when], values: ["6:35", "tomorrow at 7", "5 am", "Sunday at nine", "11 tonight", "half past six"]}
    called: {type: string, also: [label], values: ["work", "Pilates", "carpool", "night meds", "tee time", "Zoom call"]}
  requests:
  - "It's a work day so alarm at [5:55](time)"
  - "I'd like waking [Thursday at 6](time)"
  - "give me a [tee time](called) alarm for [6:30 Saturday](time)"
  - "Put an alarm in my phone"
  - "Don't let me snooze the day away, up at [9](time)"
  - "[11:15 pm](time) alarm titled [Take Out Contacts](called)"
  - "Can you ring at [7 each morning](time)?"
  - "new alarm for [marching band](called)"
  - "Turkey goes in early, wake me [Thanksgiving at 5](time)"
  - "I want my phone blaring at [4 am](time)"
  - "Arrange a wake up for [twenty past seven](time)"
  - "need to be awake [tomorrow by 6:45](time) for [jury duty](called)"
  - "Also do one at [7:10](time)"
  - "Enter a [lunch](called) alarm at [12:30](time)"
  - "up and at em at [five](time) please"
  - "Get an alarm going for [midnight](time)"
  near_misses: ["How many alarms have I got", "What's a good time to wake up", "I woke up before my alarm"]
- name: reminder_search
  description: "Finds reminders."
  also: [["getReminder", "Show reminders"], ["whats_due", "Reads saved to-dos"]]
  arguments:
    about: {type: string, also: [todo], values: ["mortgage", "pick up Ella", "vet visit", "Netflix", "taxes", "Mom's birthday"]}
    time: {type: string, description: "Time, verbatim.", also: [when], values: ["today", "Thursday", "this weekend", "next week", "tonight", "January"]}
  requests:
  - "What did I ask to be reminded of [today](time)"
  - "is there a reminder to [renew my license](about)"
  - "Run through my reminders"
  - "What day is the [car inspection](about) reminder?"
  - "anything saved about [Home Depot](about) for [Saturday](time)"
  - "Reminders due [before Christmas](time)"
  - "Was I supposed to do something at [3](time)"
  - "Locate my [Girl Scout cookies](about) reminder"
  - "do i have many reminders left"
  - "Read the [Tuesday](time) one about [Dr. Kim](about)"
  - "When are you going to remind me to [call Phil](about)"
  - "I'd like [tomorrow](time)'s reminder list"
  - "See if I made a reminder for our [anniversary](about)"
  - "whats my next reminder say"
  - "For [spring break](time) what reminders are in there"
  - "Bring up all the [soccer](about) reminders [this month](time)"
  near_misses: ["Make a reminder to call Phil", "Email my reminders to Joan", "thanks for the reminder"]
- name: send_sms
  description: "Sends a text message."
  also: [["messageContact", "Text someone"], ["outbox_add", "Sends words to a person now or later"]]
  arguments:
    to: {type: string, also: [recipient], values: ["Kevin", "mama", "Lauren B", "Uncle Stan", "Marisol", "Principal Davis"]}
    text: {type: string, also: [content], values: ["leaving now", "don't wait up", "I got the job", "what size do you wear", "bring the cooler", "miss you"]}
    time: {type: string, description: "When to send it.", also: [send_at], values: ["8am", "tomorrow", "midnight", "Friday morning", "5:30", "tonight"]}
  requests:
  - "At [midnight](time) text [Jordan](to) [happy birthday](text)"
  - "tell [Bree](to) [the meeting is at 3](text)"
  - "Compose a text for my [landlord](to)"
  - "Send [don't forget your lunch](text) to [Caleb](to) [tomorrow at 7](time)"
  - "Can I send a message"
  - "let [grandma](to) know [we made it to Ohio](text)"
  - "Ask [Phil](to) [do you still have my ladder](text)"
  - "Reply to [Simone](to) [count me in](text)"
  - "schedule a text to [Doug](to) for [Monday morning](time)"
  - "Text that [I'm at the gate](text)"
  - "[Vanessa](to) needs to know [the store is closed](text), message her"
  - "Would you shoot [Ray](to) a text saying [nice game](text)?"
  - "sms [555-0129](to) [is the couch still available](text)"
  - "Wish [Dad](to) [Happy Fathers Day](text) by text on [Sunday](time)"
  - "Notify my [manager](to) [I have a flat tire](text)"
  - "Type out [see you tonight](text) and send it to [Mia](to)"
  near_misses: ["Has Jordan read my text", "Clear out my old messages", "I texted the wrong person"]
- name: answer_call
  description: "Answers or declines the incoming call."
  also: [["handleIncoming", "Pick up or reject a call"], ["ringing_action", "Responds to a ringing phone"]]
  arguments:
    action: {type: string, enum: [answer, decline], also: [response]}
    caller: {type: string, also: [contact], values: ["Mom", "Todd", "Aunt Liz", "walgreens", "Keisha", "Dr. Ross"]}
  requests:
  - "[Pick up](action=answer) that's [Mom](caller)"
  - "[send it to voicemail](action=decline)"
  - "I'll [take](action=answer) this call"
  - "[Ignore](action=decline) [Todd](caller) I'm eating"
  - "Can you [get](action=answer) the phone my hands are wet"
  - "[reject](action=decline) it looks like spam"
  - "Go ahead and [put her through](action=answer)"
  - "I [can't talk](action=decline) to [Cheryl](caller) now, let it go"
  - "[accept](action=answer) the call from the [pharmacy](caller)"
  - "[Don't answer](action=decline) that"
  - "yes [answer](action=answer) [Dominic](caller) on speaker"
  - "[Deny](action=decline) this call I'm in a movie"
  - "That's my [boss](caller) ringing, [connect](action=answer) it"
  - "[decline](action=decline) [uncle joe](caller)'s call"
  - "[Grab](action=answer) that call for me"
  - "Not now, [refuse](action=decline) it"
  near_misses: ["Dial Todd's number", "Change my ringtone", "nobody answers their phone anymore"]
talk: ["all set thanks", "huh interesting", "I need a vacation", "my bad", "we're almost out of daylight savings jokes", "yep"]
