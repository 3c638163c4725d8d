tools:
- name: transitRoute
  description: "Public transport or walking directions."
  also: [["journey_planner", "How to get across town"], ["Go.Plan", "Finds a route by bus, rail or foot"]]
  arguments:
    from: {type: string, also: [origin], values: ["Camden", "work", "34th and Main", "city college", "Elephant and Castle", "Dorm B"]}
    to: {type: string, also: [destination], values: ["Astoria", "home", "Museum of Flight", "terminal 5", "Nia's", "fish market"]}
    mode: {type: string, enum: [bus, rail, walk], also: [vehicle]}
    time: {type: string, also: [when], values: ["9 am", "tomorrow at half six", "midnight", "Monday before 8", "5:40", "Sunday around lunchtime"]}
    time_is: {type: string, enum: [depart, arrive], description: "What the time means.", also: [time_type]}
  requests:
  - "[subway](mode=rail) to [Astoria](to)"
  - "need to [be at](time_is=arrive) [Terminal 5](to) by [tomorrow at half six](time), how"
  - "from [Camden](from) how do I get [home](to) [leaving](time_is=depart) at [midnight](time)"
  - "plan a journey"
  - "what [bus](mode=bus) goes to the [fish market](to) from here"
  - "I'd rather [stroll](mode=walk), show the way to [Nia's](to)"
  - "[Elephant and Castle](from) to [Angel](to)"
  - "[getting in](time_is=arrive) for [9 am](time) at [city college](to) by [tram](mode=rail)"
  - "car's in the shop, how can I get to [work](to)"
  - "route [setting off](time_is=depart) [Sunday around lunchtime](time) from [Dorm B](from)"
  - "where do I change for [Kew Gardens](to) on the [tube](mode=rail)"
  - "directions on the [bus](mode=bus)"
  - "how 2 get to [34th and Main](to) step free"
  - "I [finish and leave](time_is=depart) [work](from) at [5:40](time), best way to the [climbing gym](to)"
  - "[pedestrian](mode=walk) route between the [station](from) and the [cathedral](to)"
  - "get me out of [Times Square](from)"
  - "which [train](mode=rail) [arrives](time_is=arrive) in [Utrecht](to) [Monday before 8](time)"
  - "point me toward the [Museum of Flight](to)"
  near_misses: ["buy a day pass", "I left my bag on the bus", "when was the metro built"]
- name: napTimer
  description: "Rings after a number of minutes."
  also: [["quick_timer", "Start a countdown"], ["Clock.In", "Timer in minutes"]]
  arguments:
    minutes: {type: integer, also: [duration_min]}
    note: {type: string, also: [label], values: ["parking", "power nap", "Study 1", "wash and spin", "break", "laundromat"]}
  requests:
  - "wake me in [20](minutes) minutes"
  - "[parking](note) timer [55](minutes) min"
  - "timer"
  - "[twenty five](minutes) minutes of [focus](note), go"
  - "my stop's in [12](minutes) mins, buzz me then"
  - "count down [five](minutes)"
  - "time my [break](note)"
  - "vibrate after [40](minutes) minutes"
  - "I'm on machine 6, do a [35](minutes) minute [laundromat](note) timer"
  - "can you clock [ninety](minutes) minutes"
  - "tmer [3](minutes)m"
  - "countdown named [Study 1](note) lasting [50](minutes) minutes"
  - "shutting my eyes, [fifteen](minutes) minute [power nap](note)"
  - "let me know when [8](minutes) minutes pass"
  - "I could use a countdown about now"
  - "[10](minutes) mins starting now"
  - "for [stretching](note) put [seven](minutes) minutes up"
  - "do 30, hmm no, [45](minutes) minutes"
  near_misses: ["what's the ideal nap length", "add five minutes to it", "I napped for 3 hours"]
- name: alarmToggle
  description: "Switches an existing alarm on or off."
  also: [["enable_alarm", "Activate or deactivate a saved alarm"], ["Clock.Switch", "Arms or disarms a wake-up"]]
  arguments:
    enabled: {type: boolean, required: true, also: [active]}
    when: {type: string, description: "Which alarm, by time or day.", also: [date_time], values: ["6:30", "Monday 7 am", "weekend", "quarter to eight", "Friday morning", "5 pm"]}
    label: {type: string, also: [name], values: ["work", "lectures", "Run Club", "early 2", "pills and drops", "gym"]}
  requests:
  - "switch [off](enabled=false) my [6:30](when) alarm"
  - "term's started, turn the [lectures](label) alarm [back on](enabled=true)"
  - "[disable](enabled=false) alarms"
  - "[activate](enabled=true) the one for [Monday 7 am](when)"
  - "[gym](label) alarm [off](enabled=false) but keep it saved"
  - "I want my usual alarm [on](enabled=true)"
  - "[skip](enabled=false) the alarm [tomorrow morning](when)"
  - "[re-enable](enabled=true) [Run Club](label) at [5:45](when)"
  - "on holiday, [deactivate](enabled=false) the [weekday](when) [work](label) alarm"
  - "can you [arm](enabled=true) my [quarter to eight](when) again"
  - "toggle [of](enabled=false) [5 pm](when) alarm"
  - "the [pills](label) alarm should be [active](enabled=true)"
  - "[don't ring](enabled=false) the [Saturday at 9](when) alarm"
  - "flip all my saved alarms [on](enabled=true)"
  - "[suspend](enabled=false) [early 2](label) for now"
  - "[7:10](when) alarm, [enable](enabled=true)"
  - "put the [school](label) wake up [out of action](enabled=false)"
  - "[bring back](enabled=true) the [weekend](when) alarm I switched off"
  near_misses: ["is my 6:30 alarm on", "turn off the car alarm", "change my alarm tone"]
- name: groupText
  description: "Sends a message to a group chat."
  also: [["post_to_group", "Write in a group thread"], ["Chat.Broadcast", "Messages every member of a group"]]
  arguments:
    group: {type: string, also: [thread], values: ["housemates", "Lab 3", "Sunday League", "girls", "Friends of the Park", "bride and crew"]}
    body: {type: string, also: [text], values: ["I'm running late", "the wifi is down", "we meet at 8", "anybody wants chips", "rent is due Friday", "I've got the tickets"]}
  requests:
  - "ask the [housemates](group) if [anyone's seen my charger](body)"
  - "tell [Sunday League](group) that [the pitch is flooded](body)"
  - "message the group"
  - "[pub at 8?](body) in the [Lab 3](group) chat"
  - "write to my [family](group) group"
  - "let everyone in [Friends of the Park](group) know [we start at ten](body)"
  - "group text saying [I've got the tickets](body)"
  - "ask [study group](group) [which chapter we're on](body)"
  - "send the [girls](group) [outside now](body)"
  - "bus broke down, tell the [band](group) to [start without me](body)"
  - "put [happy new year](body) on the [cousins](group) thread"
  - "msg [work](group) gc [wfh today](body)"
  - "can you check with [bride and crew](group) whether [Saturday still suits](body)"
  - "I've something to say to the [allotment](group) chat"
  - "announce to [Floor 2](group), [cake in the kitchen](body)"
  - "to the whole group: [who has the keys](body)"
  - "text [parents](group) chat with [landed safe, call tomorrow](body)"
  - "drop a line in [climbing](group) asking [is anyone free tonight](body)"
  near_misses: ["mute the housemates chat", "add Nia to the group", "what did the group say"]
- name: mailForward
  description: "Forwards an email."
  also: [["pass_on_email", "Send a received email to someone else"], ["Mail.Fwd", "Relays existing mail"]]
  arguments:
    to: {type: array, items: {type: string}, also: [recipients], values: ["Nia", "tutor", "kay@example.org", "Mr Brandt", "Dad", "jo ellen"]}
    from: {type: string, description: "Original sender.", also: [sender], values: ["airline", "Omar", "Hart and Lowe", "letting agent", "registrar", "Studio 8"]}
    comment: {type: string, description: "Added note.", also: [note], values: ["see below", "is this right", "fyi", "we owe 40 each", "can you print this", "dates have changed"]}
  requests:
  - "forward that email to [Nia](to)"
  - "pass the [airline](from)'s mail on to [Dad](to) saying [can you print this](comment)"
  - "fwd this"
  - "[Kay](to) and [Rob](to) should see the email from the [letting agent](from)"
  - "send [Omar](from)'s last email along to my [tutor](to)"
  - "forward it with the note [see below](comment)"
  - "relay the [registrar](from) email"
  - "to [kay@example.org](to) forward the latest mail, add [fyi](comment)"
  - "foward to [mr brandt](to)"
  - "she never got it, so bounce the mail from [Hart and Lowe](from) over to [Jo](to)"
  - "can you forward this to [Sal](to) and ask if [it looks like a scam](comment)"
  - "I need to forward an email to someone"
  - "share yesterday's email from [Studio 8](from) with [Bex](to), [Tim](to) and [Uma](to)"
  - "write [we owe 40 each](comment) on top and forward to [Ash](to)"
  - "get a copy of that email to my [manager](to)"
  - "the one the [bank](from) sent, forward it"
  - "send on the receipt email to [accounts](to)"
  - "forward [Pia](from)'s email and tell [Lee](to) that [dates have changed](comment)"
  near_misses: ["fast forward thirty seconds", "don't forward that", "archive the airline email"]
- name: voicemail
  description: "Plays voicemail."
  also: [["play_voice_messages", "Listen to messages left by callers"], ["Phone.Mailbox", "Checks the answerphone"]]
  arguments:
    caller: {type: string, also: [from], values: ["Mum", "clinic", "Officer Diaz", "555 0133", "Lock and Key", "ravi"]}
    when: {type: string, also: [date_time], values: ["today", "last night", "Tuesday afternoon", "the past three days", "yesterday around 4", "this week"]}
  requests:
  - "play voicemail"
  - "did the [clinic](caller) leave a message"
  - "voicemails from [last night](when)"
  - "let me hear what [Mum](caller) left [Tuesday afternoon](when)"
  - "I was in class, anything on the answerphone"
  - "[Ravi](caller)'s voice message please"
  - "any voicemail in [the past three days](when)"
  - "whoever rang [yesterday around 4](when), play what they left"
  - "check my mailbox for a recording from [555 0133](caller)"
  - "replay the voicemail on speaker"
  - "voicmail [dad](caller)"
  - "has someone left a voice message [today](when)"
  - "what did [Officer Diaz](caller) say after the beep"
  - "go through [this week](when)'s voicemails"
  - "I missed [Lock and Key](caller), put on their voicemail"
  - "how many voicemails are waiting"
  - "listen to the newest one from my [boss](caller)"
  - "[Monday](when), the [garage](caller), there should be a voicemail"
  near_misses: ["record a new greeting", "nobody leaves voicemail these days", "delete all voicemails"]
- name: nearbyEvents
  description: "What is on nearby."
  also: [["search_activities", "Find something to do"], ["City.Listings", "Upcoming local events"]]
  arguments:
    keyword: {type: string, description: "Kind or name.", also: [what], values: ["trivia", "salsa dancing", "Day of the Dead", "open mics", "rhythm and blues", "10k races"]}
    area: {type: string, also: [location], values: ["Shoreditch", "campus", "Lower East Side", "oakland", "Ward 5", "Hay on Wye"]}
    date: {type: string, also: [day], values: ["today", "Friday", "next weekend", "the Saturday after Halloween", "March 17", "this week"]}
    time: {type: string, also: [hour], values: ["8 pm", "noon", "7", "half nine", "10 am", "midnight"]}
    free: {type: boolean, description: "No entry fee.", also: [free_only]}
  requests:
  - "[trivia](keyword) in [Shoreditch](area) on [Wednesday](date)"
  - "I'm skint, anything [free](free=true) on [today](date)"
  - "what's on near me"
  - "is there [salsa dancing](keyword) at [8 pm](time)"
  - "[Friday](date) around [7](time) what's happening on [campus](area)"
  - "[no cover](free=true) [open mics](keyword) [Lower East Side](area)"
  - "where's [Day of the Dead](keyword) being celebrated in [Oakland](area)"
  - "plans fell through, find me something to do"
  - "events [the Saturday after Halloween](date)"
  - "any [flea markets](keyword) [next weekend](date) from [10 am](time)"
  - "stuff in [Hay on Wye](area) that [costs nothing](free=true)"
  - "when's the next [poetry slam](keyword) round here"
  - "[parades](keyword) [march 17](date) [boston](area)"
  - "what can I still go to at [midnight](time)"
  - "fancy some [karaoke](keyword), who's got it on [this week](date)"
  - "somthing fun for four people"
  - "look for [outdoor cinema](keyword) with [free entry](free=true) in [Leith](area) at [9](time) [tomorrow](date)"
  - "I'm new to [Tempe](area), what events are coming up"
  near_misses: ["RSVP yes to the party", "trivia night was a laugh", "list my own event for sale"]
talk: ["my screen's cracked again", "lol ok", "it's packed in here", "sorry, pocket dial", "cool cool", "I'll sort it later"]
