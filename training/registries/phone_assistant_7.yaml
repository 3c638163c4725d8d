tools:
- name: GetRoute
  description: "Shows how to get somewhere."
  also: [["find_directions", "Directions"], ["wayfinder", "Best path from one place to another"]]
  arguments:
    endLocation: {type: string, also: [destination], values: ["Spokane", "Whole Foods", "Arrowhead Stadium", "9 Willow Way", "coney island", "Hall of Fame"]}
    startLocation: {type: string, also: [origin], values: ["Yakima", "work", "Overland Park", "the Bronx", "akron", "home"]}
    travelDate: {type: string, description: "As the user put it.", also: [when], values: ["tomorrow", "5pm", "Sunday", "tonight", "Memorial Day", "Friday at noon"]}
  requests:
  - "Best way from [Richmond](startLocation) to [Nags Head](endLocation) on [Saturday](travelDate)"
  - "how do i find the [post office](endLocation)"
  - "What highway should I take to [Laramie](endLocation) [tonight](travelDate)?"
  - "I could use directions"
  - "Route me [home](endLocation) from [Jared's](startLocation)"
  - "steer me to [Menards](endLocation) and stay off the interstate"
  - "At [4pm](travelDate) which way is fastest to [Oakland](endLocation)"
  - "[Peoria](startLocation) to [Wisconsin Dells](endLocation) map"
  - "We're going to [Sea World](endLocation) show me how"
  - "Is there a back way out of [Foxborough](startLocation)"
  - "Draw up a road trip from [Salt Lake](startLocation) to [Zion](endLocation) for [spring break](travelDate)"
  - "Send me to [640 Magnolia Blvd](endLocation)"
  - "walking route to the [Smithsonian](endLocation) from here"
  - "Help me get to [Aunt Dot's](endLocation) on [Thanksgiving](travelDate)"
  - "which streets lead to [Tulane](endLocation)"
  - "Coming from [Camden](startLocation) where do I get off for the [zoo](endLocation)"
  near_misses: ["Call me a cab", "my dad never asks for directions", "Save this address as work"]
- name: GetArrivalTime
  description: "Predicts time of arrival."
  also: [["eta", "Estimated arrival"], ["when_there", "Clock time the user reaches a place"]]
  arguments:
    endLocation: {type: string, also: [destination], values: ["Madison", "home", "Kings Island", "san luis obispo", "Gate B", "Nana's"]}
    startLocation: {type: string, also: [origin], values: ["Rockford", "work", "Cincinnati", "santa barbara", "Kmart", "Fort Lee"]}
    departTime: {type: string, description: "As the user put it.", also: [leaving], values: ["now", "6:15", "noon", "8 tomorrow", "3 pm", "Friday at 7"]}
  requests:
  - "If I take off [now](departTime) what time am I in [Modesto](endLocation)"
  - "when do we get in"
  - "Will I be at [church](endLocation) before 10 leaving at [9:35](departTime)?"
  - "What hour would we reach [Savannah](endLocation) from [Columbia](startLocation)"
  - "eta for [Buffalo Wild Wings](endLocation)"
  - "Out of [work](startLocation) at [5:30](departTime), [home](endLocation) by when"
  - "Am I going to make it in time"
  - "Project my arrival in [Bangor](endLocation) with this traffic"
  - "leaving [tomorrow at dawn](departTime) when do i show up in [Memphis](endLocation)"
  - "What time should I tell them I'll be at the [lake house](endLocation)"
  - "From [Gary](startLocation) at [2](departTime) when would I arrive"
  - "do we get to [Disney](endLocation) before dark"
  - "When will the bus have me at [Rutgers](endLocation)"
  - "[noon](departTime) departure [Tampa](startLocation) to [Ocala](endLocation) arrival time"
  - "Has my ETA to [Pam's](endLocation) changed"
  - "How late do I roll into [Wichita](endLocation) if I wait until [8pm](departTime)"
  near_misses: ["When will my DoorDash get here", "they showed up an hour late", "What time is it in Hawaii"]
- name: GetLocalEvents
  description: "Lists events nearby."
  also: [["things_to_do", "Find something to go to"], ["browse_events", "Concerts, fairs and meetups"]]
  arguments:
    eventType: {type: string, also: [category], values: ["block parties", "symphony concerts", "Comic Con", "swap meets", "line dancing", "food and wine festivals"]}
    area: {type: string, also: [location], values: ["Pittsburgh", "north jersey", "Little Rock", "Venice Beach", "Sonoma", "uptown"]}
    dates: {type: string, description: "As the user put it.", also: [when], values: ["this week", "tomorrow", "Friday night", "Hanukkah", "April", "Labor Day weekend"]}
  requests:
  - "What's cooking in [Nashville](area) [this Thursday](dates), event wise"
  - "any [renaissance fairs](eventType) within driving distance"
  - "Where can the kids do [pictures with Santa](eventType) [this weekend](dates)"
  - "Entertainment in [Reno](area) please"
  - "is there anything worth going to"
  - "[Super Bowl Sunday](dates) [watch parties](eventType) in [Hoboken](area)"
  - "I feel like [karaoke](eventType) [tonight](dates), where is it happening"
  - "Are there [antique shows](eventType) out by [Lancaster](area)?"
  - "find me plans for [New Years Eve](dates)"
  - "What day is the [strawberry festival](eventType) in [Plant City](area)"
  - "Show [hip hop concerts](eventType) for [next month](dates)"
  - "anything free at [Millennium Park](area) [today](dates)"
  - "Does anybody host [poker tournaments](eventType) around me"
  - "New to [Raleigh](area) and want stuff to attend"
  - "Got [charity walks](eventType) in [october](dates) near [Dallas](area)"
  - "Big events on [Presidents Day](dates)"
  near_misses: ["Cancel my festival pass", "How do I plan a baby shower", "that concert was so loud"]
- name: GetWeatherReport
  description: "Reports the weather."
  also: [["weather", "Weather conditions"], ["forecast_for", "Outlook for a town and day"]]
  arguments:
    area: {type: string, also: [location], values: ["Cleveland", "santa rosa", "Upper Peninsula", "Miami Beach", "30301", "Taos"]}
    dates: {type: string, description: "As the user put it.", also: [when], values: ["today", "tonight", "Thursday", "this coming weekend", "Father's Day", "tomorrow at 6"]}
  requests:
  - "Is it a raincoat kind of day in [Olympia](area)"
  - "will little league get rained out [tonight](dates)"
  - "Should I dig out my thermals for [Monday](dates)?"
  - "Can I leave the dog outside or is it too hot"
  - "swimsuit weather in [Ocean City](area) [Saturday](dates)?"
  - "How low does it drop in [Flagstaff](area) [overnight](dates)"
  - "Do I water the lawn or will it rain [tomorrow](dates)"
  - "Packing for [Vegas](area), do I need anything warm"
  - "is it icy out"
  - "Outdoor wedding in [Asheville](area) on [June 8](dates) will it be nice"
  - "What are the odds of flurries [this afternoon](dates)"
  - "[albany](area) five day"
  - "Will there be good sledding snow on [Christmas Eve](dates)"
  - "Hat and mittens for [Duluth](area) [today](dates) or no"
  - "How sticky is it going to feel at [lunchtime](dates)"
  - "Any tornado watches for [Moore Oklahoma](area)"
  near_misses: ["What causes lightning", "My umbrella broke", "Schedule a snow plow"]
- name: SetAlarm
  description: "Sets an alarm."
  also: [["alarm_add", "Add an alarm"], ["schedule_wakeup", "Rings on a given day and time"]]
  arguments:
    clockTime: {type: string, also: [time], values: ["6", "7:20 am", "five thirty", "noon", "10pm", "4:15"]}
    day: {type: string, also: [date], values: ["tomorrow", "Monday", "weekdays", "July 4th", "Saturday", "every day"]}
    title: {type: string, also: [label], values: ["Work", "swim practice", "meds", "road trip", "CrossFit", "feed the baby"]}
  requests:
  - "Wake us [Saturday](day) at [4:30](clockTime) for the [yard sale](title)"
  - "[6:50](clockTime) alarm thanks"
  - "I'll need an alarm [tomorrow](day)"
  - "get me up by [7 am](clockTime) on [school days](day)"
  - "Add one called [Eye Drops](title) at [9pm](clockTime)"
  - "Can I have an alarm please"
  - "On [Election Day](day) ring me awake at [5](clockTime)"
  - "make a [commute](title) alarm"
  - "Can't oversleep, alarm at [quarter after six](clockTime)"
  - "[every Wednesday](day) [5:15 am](clockTime) [boot camp](title) alarm"
  - "Have the phone buzz at [1:30](clockTime) [today](day)"
  - "I gotta rise at [3am](clockTime)"
  - "Turn on an alarm for [eight](clockTime) and name it [Brunch](title)"
  - "alarm needed [Dec 26](day) at [6](clockTime)"
  - "Would you wake me from my nap at [2:10](clockTime)?"
  - "Start waking me at [6:25](clockTime) [Monday through Friday](day)"
  near_misses: ["Which alarms are set", "No alarm tomorrow please", "my roommate's alarm is annoying"]
- name: RestartTimer
  description: "Starts a timer over."
  also: [["reset_timer", "Reset a timer"], ["countdown_again", "Puts a countdown back to its full length"]]
  arguments:
    title: {type: string, also: [label], values: ["tea", "Plank", "pancake", "speech", "hot wings", "board game"]}
  requests:
  - "Take the [burger](title) timer back to the beginning"
  - "do that countdown over"
  - "I wasn't ready, start the timer from the top"
  - "reset [Squats](title)"
  - "Next batch of [cookies](title) is in, run the same timer again"
  - "Can you redo the 10 minute timer?"
  - "[steep](title) timer from scratch please"
  - "Begin my countdown all over again"
  - "Oven wasn't on so restart the [pot pie](title) timer"
  - "one more round on that timer"
  - "Rewind the timer named [Debate](title) to full"
  - "put the clock back to where it started"
  - "Repeat the [rest](title) timer"
  - "I messed up, reset timer for [nail polish](title)"
  - "Set all my timers back to the start"
  - "go again with the [jump rope](title) countdown"
  near_misses: ["Restart my phone", "Don't reset the tea timer", "How much time is on the clock"]
- name: CompleteReminder
  description: "Marks a reminder done."
  also: [["check_off", "Complete a reminder"], ["todo_done", "Records that a task is finished"]]
  arguments:
    item: {type: string, also: [todo], values: ["pay PG&E", "walk Bella", "call the DMV", "buy diapers", "groceries", "send Kate the photos"]}
    day: {type: string, also: [date], values: ["today", "yesterday", "Monday", "this morning", "last week", "Friday"]}
  requests:
  - "Check off [pick up dry cleaning](item)"
  - "i finished the [mow the lawn](item) reminder"
  - "Mark all of [today](day)'s reminders complete"
  - "That reminder is taken care of"
  - "[call Medicare](item) is done, tick it"
  - "Cross [order contacts](item) off [Tuesday](day)'s reminders"
  - "Can you show the [rent](item) reminder as finished?"
  - "did that one already mark it"
  - "Put a check next to [RSVP to Dana](item)"
  - "The [8am](day) reminder is handled"
  - "complete reminder [refill Zyrtec](item)"
  - "All done with [wrap presents](item) from [last night](day)"
  - "Log [take vitamins](item) as done for [this morning](day)"
  - "you can close out the [smog check](item) one it's finished"
  - "Set my latest reminder to completed"
  - "Got [buy charcoal](item) done so check it off"
  near_misses: ["Remind me to buy charcoal", "Which reminders did I finish", "I never get anything done"]
- name: GetCallHistory
  description: "Shows recent calls."
  also: [["call_log", "Check the call log"], ["recent_calls", "Who rang and when"]]
  arguments:
    person: {type: string, also: [contact], values: ["Mom", "Trevor", "Dr. Lee", "comcast", "Ana Ruiz", "Grandpa"]}
    day: {type: string, also: [when], values: ["today", "yesterday", "this morning", "last week", "Sunday", "last night"]}
    kind: {type: string, enum: [missed, incoming, outgoing], also: [call_type]}
  requests:
  - "Did I [miss](kind=missed) any calls [this afternoon](day)"
  - "when did i last talk to [Wendy](person) on the phone"
  - "Show my recent calls"
  - "Who did I [dial](kind=outgoing) [yesterday](day)?"
  - "has the [school](person) [called me](kind=incoming) [today](day)"
  - "[missed](kind=missed) calls from [Dad](person)"
  - "Pull up the phone log for [Saturday](day)"
  - "How many times has [Curtis](person) [rung me](kind=incoming)"
  - "List the calls [I made](kind=outgoing) to [Aetna](person) [last month](day)"
  - "whose number was that just now, check the log"
  - "Any calls [come in](kind=incoming) [overnight](day)"
  - "How long was my call with [Janet](person) on [Monday](day)"
  - "I was in the shower who did I [miss](kind=missed)"
  - "call history with [Big Mike](person)"
  - "Let me see [outgoing](kind=outgoing) calls"
  - "Were there phone calls on [Christmas](day)"
  near_misses: ["Call Wendy back", "Erase my call log", "telemarketers drive me nuts"]
- name: PlaySong
  description: "Plays a song, album or artist."
  also: [["music_play", "Play music"], ["listen_to", "Starts the requested recording"]]
  arguments:
    trackTitle: {type: string, also: [song], values: ["Dreams", "sweet caroline", "Man in the Mirror", "9 to 5", "Hotel California", "Levitating"]}
    performer: {type: string, also: [artist], values: ["Prince", "morgan wallen", "Hall and Oates", "Maroon 5", "SZA", "Aretha Franklin"]}
    album: {type: string, also: [record], values: ["Rumours", "1989", "Back in Black", "lemonade", "Thriller", "Songs in the Key of Life"]}
  requests:
  - "Let me hear [Tennessee Whiskey](trackTitle)"
  - "anything by [Tom Petty](performer)"
  - "Spin the [Folklore](album) album"
  - "I need some music in here"
  - "Put [Kendrick Lamar](performer) on for the ride"
  - "Could you play [Vienna](trackTitle) off of [The Stranger](album)?"
  - "[Shania Twain](performer)'s [Come On Over](album) whole record"
  - "my kid wants [Baby Shark](trackTitle) again"
  - "Bump some [Outkast](performer) on Spotify"
  - "Start [Respect](trackTitle) by [aretha](performer)"
  - "play me a song any song"
  - "Been a while since I heard [Pearl Jam](performer), put on [Ten](album)"
  - "Queue [Mr. Brightside](trackTitle) right now"
  - "How about a little [Frank Sinatra](performer)"
  - "I'd love the [Dolly](performer) one called [Here You Come Again](trackTitle)"
  - "turn on something upbeat"
  near_misses: ["What year did Thriller come out", "Turn the volume down", "I saw Prince live once"]
talk: ["sounds good", "whoops dropped my phone", "it is what it is", "you there", "I had tacos for lunch", "good night"]
