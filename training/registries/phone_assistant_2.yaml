tools:
- name: estimateArrival
  description: "Tells when the user will arrive."
  also: [["get_eta", "Arrival time"], ["arrival_clock", "Predicts what time a trip ends"]]
  arguments:
    to: {type: string, also: [destination], values: ["Raleigh", "work", "Busch Gardens", "el paso", "Uncle Ray's", "Terminal 4"]}
    from: {type: string, also: [source], values: ["Durham", "home", "Green Bay", "santa fe", "school", "Union Station"]}
    leavingAt: {type: string, description: "Departure, as said.", also: [departure], values: ["now", "3pm", "6 tomorrow", "noon", "8:20", "Friday at 5"]}
  requests:
  - "What time will I pull into [Knoxville](to) if I go at [2](leavingAt)"
  - "whats my eta"
  - "Leaving [Provo](from) [now](leavingAt) when do I hit [Ogden](to)"
  - "Will I make it to [Kroger](to) before they close"
  - "when would we reach [Disneyland](to) from [fresno](from)"
  - "Arrival time at [home](to) please"
  - "If we start at [5 am Saturday](leavingAt) when do we get there?"
  - "am i going to be on time to [work](to)"
  - "[Albany](from) to [Boston](to) departing [noon](leavingAt), arriving when"
  - "Tell me when I should land at [Lisa's house](to) by bike"
  - "can i be in [Philly](to) by 7 if i take off at [5:15](leavingAt)"
  - "ETA to the [vet](to) coming from the [office](from)"
  - "How late will it be when we get to [Branson](to)"
  - "say I walk out of [Target](from) in [ten minutes](leavingAt) when am I [home](to)"
  - "When does this trip get me there"
  - "expected arrival in [Cheyenne](to) with a [9:30](leavingAt) start"
  near_misses: ["When does my Amazon package arrive", "we got there way too early", "Is Delta flight 88 on time"]
- name: estimateDeparture
  description: "Tells when to leave to be on time."
  also: [["when_to_leave", "Departure time"], ["leave_by", "Works out the latest start for a trip"]]
  arguments:
    to: {type: string, also: [destination], values: ["Midway", "church", "Coors Field", "san jose", "Olive Garden", "Lincoln High School"]}
    from: {type: string, also: [source], values: ["home", "Naperville", "work", "boulder", "Jersey City", "Motel 6"]}
    arriveBy: {type: string, description: "Deadline, as said.", also: [arrival], values: ["9am", "noon", "6:30 tonight", "8 on Monday", "sunset", "4"]}
  requests:
  - "When do I need to head out to be at [Logan](to) by [6 am](arriveBy)"
  - "latest i can leave [work](from) and make [daycare](to) by [5:30](arriveBy)"
  - "What time should we hit the road for [Asheville](to)"
  - "Do I have to go yet"
  - "My interview is at [10 tomorrow](arriveBy) in [Irvine](to) when should I go"
  - "departure time from [Salem](from) for a [noon](arriveBy) arrival"
  - "How early must I start driving to reach [Lambeau](to) by [11](arriveBy)?"
  - "gotta be at [school](to) at [7:45](arriveBy) when do i walk out the door"
  - "Figure out when to leave the [Marriott](from) for the [convention center](to)"
  - "To get there by [3 on Thanksgiving](arriveBy) when do we take off"
  - "best time to set out from [macon](from) to be in [Atlanta](to) at [9](arriveBy)"
  - "When should the car be moving if [Applebees](to) is at [7](arriveBy)"
  - "tell me my leave time for the [dentist](to)"
  - "I want to be [home](to) by [dark](arriveBy), when do I leave [Tahoe](from)"
  - "How long can I wait before leaving for [Nana's](to)"
  - "[Dover](to) by [8pm](arriveBy) from here, leave when"
  near_misses: ["How much sick leave do I have", "we should have left sooner", "Check me in for my flight"]
- name: checkRoads
  description: "Reports traffic along a trip."
  also: [["traffic_info", "Traffic conditions"], ["commute_status", "Jams, crashes and closures"]]
  arguments:
    road: {type: string, also: [highway], values: ["I-70", "Route 1", "Garden State Parkway", "hwy 99", "Elm Street", "405"]}
    headingTo: {type: string, also: [destination], values: ["work", "Baltimore", "Ocean City", "downtown", "Sky Harbor", "st louis"]}
    when: {type: string, description: "As said.", also: [time], values: ["now", "this morning", "5pm", "Sunday night", "tomorrow", "rush hour"]}
  requests:
  - "How's [I-10](road) looking toward [Tucson](headingTo)"
  - "any holdups on my way to [work](headingTo) [this morning](when)"
  - "Is the [Mass Pike](road) clear"
  - "traffic update for my drive"
  - "Will [Route 50](road) to the [beach](headingTo) be packed [Friday afternoon](when)?"
  - "are there accidents between me and [Walmart](headingTo)"
  - "What's causing the backup on [Sunset Blvd](road)"
  - "[tonight at 6](when) how heavy is traffic"
  - "Is there construction going into [Pittsburgh](headingTo) on [376](road)"
  - "Let me know how crowded the freeways get on [Super Bowl Sunday](when)"
  - "has [i 94](road) opened back up"
  - "Am I going to sit in traffic driving [home](headingTo) at [4](when)"
  - "Road closures for [tomorrow](when) please"
  - "is it stop and go all the way to [Anaheim](headingTo)"
  - "I need conditions on the [Dan Ryan](road) [right now](when)"
  - "smooth sailing to [Norfolk](headingTo) or not"
  near_misses: ["Refill my EZ Pass", "who built Route 66", "I can't stand that freeway"]
- name: lookupForecast
  description: "Gives the forecast."
  also: [["weather_report", "Check the weather"], ["sky_conditions", "Temperature, rain and wind outlook"]]
  arguments:
    city: {type: string, also: [location], values: ["Chicago", "boca raton", "Grand Rapids", "Maui", "Bend Oregon", "NYC"]}
    when: {type: string, description: "As said.", also: [date], values: ["today", "tonight", "Saturday", "next week", "Memorial Day weekend", "tomorrow at 7"]}
  requests:
  - "Are rain boots a good idea [today](when)"
  - "will it be warm enough to swim in [Destin](city) [this weekend](when)"
  - "Do I need to scrape my windshield [tomorrow morning](when)"
  - "hows it looking outside"
  - "Shorts or jeans for [Charlotte](city) on [Sunday](when)?"
  - "Is the picnic going to get rained out at [noon](when)"
  - "ten day outlook [billings montana](city)"
  - "Will trick or treaters need jackets on [Halloween](when) in [Erie](city)"
  - "how windy is [Amarillo](city) supposed to get"
  - "Is it a bad idea to wash my car [this afternoon](when) with those clouds"
  - "Whats the chance of snow for [Park City](city) [Thursday night](when)"
  - "should i bring gloves"
  - "I fly to [Houston](city) [Monday](when), how muggy will it be"
  - "Can I leave the windows open [overnight](when) or will it pour"
  - "degrees in [Las Vegas](city) [now](when)"
  - "Is it nice enough for a hike around here"
  near_misses: ["Turn the thermostat up to 72", "what is a polar vortex", "Where can I buy snow boots"]
- name: startTimer
  description: "Starts a countdown."
  also: [["create_timer", "Set a timer"], ["countdown_new", "Rings after a length of time"]]
  arguments:
    length: {type: string, description: "As said.", also: [duration], values: ["10 minutes", "an hour", "90 seconds", "half an hour", "2 hrs", "twelve minutes"]}
    name: {type: string, also: [label], values: ["pasta", "laundry", "Homework", "mac and cheese", "plank", "hair dye"]}
  requests:
  - "Put [18 minutes](length) on the clock for the [DiGiorno](name)"
  - "count down [45 seconds](length)"
  - "I need a timer going"
  - "[brownies](name) timer [25 min](length)"
  - "Let me know when [an hour and a half](length) is up"
  - "Can you time my [break](name) for [fifteen minutes](length)?"
  - "start a new timer called [Reading](name)"
  - "The [ribs](name) just went on, give me [3 hours](length)"
  - "beep after [7 minutes](length)"
  - "Make a [20 minute](length) timer for [screen time](name)"
  - "timer for [four mins](length) starting now"
  - "Begin a countdown for the [cornbread](name)"
  - "[2 minutes](length) for [brushing teeth](name) go"
  - "Please run a second timer, [35 minutes](length)"
  - "i want a [sprinkler](name) timer that lasts [half an hour](length)"
  - "Time me for [60 seconds](length)"
  near_misses: ["How much is left on my timer", "how long do you boil corn", "the oven timer is broken"]
- name: pauseTimer
  description: "Pauses a countdown."
  also: [["hold_timer", "Pause a timer"], ["countdown_freeze", "Halts a running timer for now"]]
  arguments:
    name: {type: string, also: [label], values: ["rice", "workout", "Study", "pot roast", "chess", "practice test"]}
  requests:
  - "Hold the [yoga](name) timer a sec"
  - "gotta step away so pause whatever is counting down"
  - "Freeze the countdown for [piano practice](name)"
  - "someones at the door, put the timer on hold"
  - "Can you suspend the [lasagna](name) timer?"
  - "[cardio](name) timer pause it"
  - "Stop the clock for now I'll restart it later"
  - "I took the [chicken](name) out early so pause that timer"
  - "pause the 20 minute timer"
  - "Temporarily halt my [Quiz](name) countdown"
  - "take a break on the [cleaning](name) timer"
  - "Keep the timer where it is until I'm back"
  - "I need the one named [cookies](name) paused"
  - "hit pause on all timers"
  - "Make the [treadmill](name) timer wait"
  - "puase timer for [eggs](name) for 5 minutes"
  near_misses: ["Unpause the rice timer", "don't pause the timer", "Delete all my timers"]
- name: placeCall
  description: "Calls someone."
  also: [["make_call", "Start a phone call"], ["dial", "Rings a contact or number"]]
  arguments:
    who: {type: string, also: [contact], values: ["Mom", "Greg", "Dr. Patel", "pizza hut", "Mary Beth", "555-0142"]}
    app: {type: string, description: "App to call with.", also: [service], values: ["WhatsApp", "FaceTime", "skype", "Messenger", "Google Voice", "Zoom"]}
  requests:
  - "Get [Brenda](who) on the phone"
  - "call my [brother](who) using [whatsapp](app)"
  - "I need to make a call"
  - "[FaceTime](app) [Grandma Lou](who) for me"
  - "Dial [555-0188](who) on speaker"
  - "Can you ring the [Walgreens pharmacy](who)?"
  - "its her birthday, phone [Stacy](who)"
  - "Start a [Messenger](app) call"
  - "try [Marcus](who) on his cell"
  - "I want to talk to [Dad](who) right now"
  - "Connect me with [State Farm](who) please"
  - "on [Skype](app) call [Nate Wilson](who)"
  - "Give the [landlord](who) a buzz"
  - "video chat with [Jenny](who) through [Zoom](app)"
  - "Put a call in to [Coach Harris](who)"
  - "call somebody for me would you"
  near_misses: ["Who called me this morning", "Hang up the phone", "Brenda called about the potluck"]
- name: playMusic
  description: "Plays music."
  also: [["start_playback", "Play songs"], ["music_listen", "Puts on an artist, track or style"]]
  arguments:
    artist: {type: string, also: [singer], values: ["Taylor Swift", "drake", "Earth Wind and Fire", "Blink 182", "Dolly Parton", "Kings of Leon"]}
    song: {type: string, also: [track], values: ["Jolene", "purple rain", "Born to Run", "Friends in Low Places", "22", "Hey Ya"]}
    genre: {type: string, also: [style], values: ["country", "90s hip hop", "smooth jazz", "Motown", "classic rock", "gospel"]}
    provider: {type: string, also: [app], values: ["Spotify", "pandora", "Apple Music", "YouTube", "iHeartRadio", "Tidal"]}
  requests:
  - "Throw on some [Luke Combs](artist)"
  - "i wanna hear [Landslide](song) by [fleetwood mac](artist)"
  - "Get some [reggae](genre) going on [Pandora](provider)"
  - "its too quiet put music on"
  - "Open [Spotify](provider) and start [Lizzo](artist)"
  - "Can I listen to [Christmas](genre) songs while I cook?"
  - "[Johnny Cash](artist) [Ring of Fire](song) please"
  - "play anything for the drive home"
  - "I'm in the mood for [80s pop](genre)"
  - "Blast [Thunderstruck](song) from [Amazon Music](provider)"
  - "lets have the newest from [Bruno Mars](artist)"
  - "Find the song [Fast Car](song) and play it"
  - "some [blues](genre) by [BB King](artist) would be nice"
  - "Fire up my [Apple Music](provider)"
  - "Play the [Whitney Houston](artist) version of [Higher Love](song) on [youtube](provider)"
  - "give me [lofi](genre) to study to"
  near_misses: ["Skip this song", "How old is Willie Nelson", "Cancel my Spotify plan"]
- name: listReminders
  description: "Shows saved reminders."
  also: [["get_reminders", "Look up reminders"], ["todo_query", "Reads back what the user wanted to remember"]]
  arguments:
    topic: {type: string, also: [about], values: ["dentist", "car payment", "PTA meeting", "groceries", "Jake's party", "flu shot"]}
    when: {type: string, description: "As said.", also: [date], values: ["today", "this week", "Friday", "tomorrow night", "June 5", "next month"]}
    count: {type: integer, description: "How many to show.", also: [limit]}
  requests:
  - "What am I supposed to remember [tomorrow](when)"
  - "read my next [3](count) reminders"
  - "Do I have a reminder about the [water bill](topic)?"
  - "pull up all reminders"
  - "When is my [Costco](topic) reminder set for"
  - "anything on my reminder list for [Veterans Day](when)"
  - "Show the first [five](count) reminders for [this weekend](when)"
  - "did i put in one for [Noah's checkup](topic) on [Tuesday](when)"
  - "Am I forgetting anything [tonight](when)"
  - "How many reminders are there"
  - "[Monday](when) reminders go ahead and read them"
  - "Check if [jury duty](topic) is in my reminders"
  - "what did the [wedding](topic) reminder say again"
  - "I'd like to see my last [2](count) reminders about [work](topic)"
  - "Tell me what you're reminding me of at [4pm](when)"
  - "search reminders for [Verizon](topic) [this month](when)"
  near_misses: ["Clear all my reminders", "Print out my reminders", "you remind me of Siri"]
talk: ["never mind I got it", "good morning", "that was quick", "hang on a second", "the kids are so loud", "lol okay"]
