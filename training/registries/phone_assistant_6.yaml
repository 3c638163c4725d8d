tools:
- name: nav.leave_by
  description: "When to set off."
  also: [["get_estimated_departure", "Suggest a departure time"], ["timeToGo", "Start time needed to arrive on schedule"]]
  arguments:
    target: {type: string, description: "Where to.", also: [destination], values: ["Hartsfield", "work", "Target Field", "palo alto", "Red Lobster", "St. Mary's"]}
    starting_point: {type: string, also: [origin], values: ["home", "Marietta", "Coral Gables", "dorm", "st cloud", "Hampton Inn"]}
    deadline: {type: string, description: "Arrival time, as said.", also: [arrive_by], values: ["8am", "7 tonight", "noon Sunday", "2:15", "five", "midnight"]}
  requests:
  - "When should we pull out of [Dayton](starting_point) to see [Chicago](target) by [noon](deadline)"
  - "what time do i leave for the [orthodontist](target)"
  - "I clock in at [7](deadline), when do I have to be in the car"
  - "Need to be at [BWI](target) by [4:30 Friday](deadline) when to go"
  - "Is it time to head to [Wrigley](target) yet?"
  - "How soon must I leave [home](starting_point) to make [practice](target) at [6](deadline)"
  - "leave time [Mesa](starting_point) to [Glendale](target)"
  - "For a [9 am](deadline) arrival in [Annapolis](target) what time should I start out"
  - "Can I wait any longer before driving to [Shelly's](target)"
  - "Tell me when to get going"
  - "whats the latest we can check out of the [Hyatt](starting_point) and reach the [port](target) by [11](deadline)"
  - "Dinner is [5 on Christmas](deadline) at [Mom's](target), when do we roll"
  - "How early do I catch the bus to be [downtown](target) at [8:30](deadline)"
  - "when to depart [boise](starting_point) to arrive by [dusk](deadline)"
  - "Work out my start time for [Lake Lanier](target)"
  - "Don't want to be late to [court](target) at [10 tomorrow](deadline), leave when"
  near_misses: ["What time does Costco close", "I'm always running late", "Ask my boss for Friday off"]
- name: nav.traffic
  description: "Traffic between places."
  also: [["get_info_traffic", "Traffic report"], ["roadDelays", "How congested a drive is"]]
  arguments:
    route: {type: string, description: "Road or area.", also: [location], values: ["I-90", "Katy Freeway", "Brooklyn", "us 1", "Lake Shore Drive", "Tappan Zee"]}
    starting_point: {type: string, also: [origin], values: ["home", "Aurora", "San Mateo", "work", "fairfax", "Round Rock"]}
    target: {type: string, also: [destination], values: ["Denver", "SFO", "downtown", "Jones Beach", "Austin", "school"]}
    at: {type: string, description: "Time, as said.", also: [date_time], values: ["now", "7am", "tonight", "Friday evening", "Labor Day", "lunchtime"]}
  requests:
  - "How's traffic from [Everett](starting_point) to [Bellevue](target) at [7](at)"
  - "is the [LIE](route) a mess [today](at)"
  - "Anything bad on the roads"
  - "Will it be congested going to the [Hamptons](target) on [July 3rd](at)?"
  - "accidents on [I-20](route) between [Abilene](starting_point) and [Midland](target)"
  - "How slow is it getting out of [Boston](starting_point) [right now](at)"
  - "Does [Ventura Blvd](route) clog up [around 3](at)"
  - "Check my commute to [work](target) for backups"
  - "is game traffic bad in [Ann Arbor](route)"
  - "[Sunday night](at) coming back from [Tahoe](starting_point) will it be jammed"
  - "Are there detours on [Highway 52](route)"
  - "when is traffic lightest toward [Midtown](target)"
  - "I heard about a wreck on the [Skyway](route) is it still there"
  - "Road work I should know of [this week](at)"
  - "cars moving ok from the [mall](starting_point) to my [house](target)?"
  - "Give me the [morning](at) traffic for [Charlotte](route)"
  near_misses: ["Where can I park downtown", "How do roundabouts work", "some guy cut me off"]
- name: weather.outlook
  description: "Forecast by place and day."
  also: [["fetchWeather", "Get weather"], ["day_conditions", "Says how warm, wet or windy it is"]]
  arguments:
    town: {type: string, also: [location], values: ["Milwaukee", "fort collins", "Virginia Beach", "Kauai", "Paris Texas", "Smoky Mountains"]}
    at: {type: string, description: "Time, as said.", also: [date_time], values: ["today", "tomorrow", "Saturday afternoon", "next week", "New Year's Day", "8 tonight"]}
  requests:
  - "What do I dress the kids in [tomorrow](at)"
  - "rain gear for [Portland](town) on [Monday](at)?"
  - "Is [this weekend](at) dry enough to stain the deck"
  - "Will my hair frizz in [New Orleans](town) [today](at)"
  - "how nasty is it out there"
  - "Should we expect snow driving through [Cheyenne](town) [Friday night](at)"
  - "Good morning for a run or too cold"
  - "Do the plants need to come inside [tonight](at)"
  - "whats the high gonna be in [bakersfield](town)"
  - "Would the zoo be miserable at [2pm](at) with the heat"
  - "Clear skies for fireworks in [St. Louis](town) on [the 4th](at)?"
  - "Am I ok in a t shirt in [San Diego](town)"
  - "Is that tropical storm reaching [Wilmington](town) [this week](at)"
  - "boots or sneakers [this morning](at)"
  - "Going fishing at [Lake Fork](town) [Sunday](at) how's the weather"
  - "Let me know if it's sleeting where I am"
  near_misses: ["Who is the weatherman on channel 5", "I love a good thunderstorm", "Return the coat I bought"]
- name: weather.sun_times
  description: "Sunrise or sunset time."
  also: [["getSunTimes", "When the sun rises and sets"], ["daylight", "Start and end of daylight"]]
  arguments:
    which: {type: string, enum: [sunrise, sunset], also: [event]}
    town: {type: string, also: [location], values: ["Key West", "Fairbanks", "malibu", "Acadia", "El Paso", "Traverse City"]}
    at: {type: string, also: [date], values: ["today", "tomorrow", "Saturday", "June 21", "Easter", "next Monday"]}
  requests:
  - "When does it [get dark](which=sunset) [tonight](at)"
  - "[sunrise](which=sunrise) in [Daytona](town) [tomorrow](at)"
  - "What time is [sundown](which=sunset) on [Friday](at) in [Brooklyn](town)?"
  - "how early is [first light](which=sunrise)"
  - "We want beach pictures, when's [sunset](which=sunset) in [Laguna](town)"
  - "Give me the daylight hours for [Nome](town)"
  - "When will the [sun come up](which=sunrise) on [Easter](at)"
  - "how long until the [sun goes down](which=sunset)"
  - "[Dawn](which=sunrise) at the [Grand Canyon](town) [Sunday](at) is when"
  - "On [Halloween](at) what time is [dusk](which=sunset)"
  - "sun times for [today](at)"
  - "Tell me when [daybreak](which=sunrise) is here"
  - "How late does it [stay light](which=sunset) in [Seattle](town) in [July](at)"
  - "going hunting [Saturday](at) need the [sunup](which=sunrise) time"
  - "Did the [sun set](which=sunset) in [Honolulu](town) yet"
  - "Look up [Maine](town) [sunrise](which=sunrise)"
  near_misses: ["Why are sunsets red", "When is the next full moon", "that sunrise was gorgeous"]
- name: clock.timer
  description: "Sets a timer."
  also: [["newCountdown", "Start a timer"], ["timer_create", "Counts down minutes and seconds"]]
  arguments:
    hours: {type: integer, also: [hrs]}
    minutes: {type: integer, also: [mins]}
    seconds: {type: integer, also: [secs]}
    tag: {type: string, also: [label], values: ["eggs", "Laundry", "tater tots", "push ups", "parking", "chicken and rice"]}
  requests:
  - "Give me [14](minutes) minutes for the [fish sticks](tag)"
  - "[1](hours) hour [20](minutes) minute timer"
  - "Count off [40](seconds) seconds"
  - "I could use a timer"
  - "Ding in [eight](minutes) minutes please"
  - "time the [pulled pork](tag) for [6](hours) hours"
  - "Start a [wall sit](tag) timer, [2](minutes) min [30](seconds) sec"
  - "Can you do a countdown for my [essay](tag)?"
  - "Meter is good for [two](hours) hours, time it"
  - "holler when [25](minutes) minutes have passed"
  - "New timer [Popcorn](tag) [150](seconds) seconds"
  - "Let the clock run [50](minutes) mins for [piano](tag)"
  - "need [3](minutes) minutes on a timer for [ramen](tag)"
  - "Get a [ninety](seconds) second countdown started"
  - "[bread dough](tag) has to rise [45](minutes) minutes set that"
  - "Run a timer for [4](hours) hrs and [15](minutes) mins"
  near_misses: ["Is the egg timer done", "How many seconds are in an hour", "Hold the timer for a bit"]
- name: clock.resume_timer
  description: "Resumes a paused timer."
  also: [["unpauseTimer", "Continue a timer"], ["timer_continue", "Lets a halted countdown run again"]]
  arguments:
    tag: {type: string, also: [label], values: ["workout", "Roast", "reading", "math test", "stew", "Xbox"]}
  requests:
  - "I'm back, let the timer keep going"
  - "unpause [homework](tag) timer"
  - "Pick the [yoga](tag) countdown up where it stopped"
  - "Okay carry on with the timer"
  - "The [ham](tag) is in the oven again so resume that"
  - "can you get my paused timer moving"
  - "Continue timing the [treadmill](tag)"
  - "[Chores](tag) timer back on please"
  - "take the countdown off hold"
  - "Break's over, unfreeze the [study](tag) clock"
  - "resume the 20 minute one"
  - "Let the rest of the [cheesecake](tag) timer run"
  - "Go ahead and finish counting down"
  - "Would you continue the timer called [Plank](tag)?"
  - "all paused timers can go again"
  - "keep counting for [practice](tag) now"
  near_misses: ["Freeze the workout timer", "Help me write my resume", "Leave the timer paused"]
- name: reminders.create
  description: "Saves a reminder."
  also: [["makeReminder", "Create a reminder"], ["dont_forget", "Alerts the user about a to-do"]]
  arguments:
    note: {type: string, description: "What to remember, as said.", also: [todo], values: ["pay the sitter", "give Max his flea pill", "buy AA batteries", "vote", "call Wells Fargo", "pack lunches"]}
    at: {type: string, description: "Time, as said.", also: [date_time], values: ["tonight", "9am", "Tuesday", "Nov 5", "tomorrow at 4", "this evening"]}
    repeats: {type: string, also: [frequency], values: ["every day", "weekly", "every other Friday", "monthly", "each morning", "every Sunday"]}
  requests:
  - "Remind me [every month](repeats) to [pay the Toyota loan](note)"
  - "at [4](at) i need to remember to [get Liam from karate](note)"
  - "Don't let me leave [tomorrow](at) without remembering to [grab the casserole](note)"
  - "save a reminder"
  - "[Daily](repeats) reminder at [8pm](at) to [do Duolingo](note)"
  - "Can I get a reminder about [Grandma's 90th](note) on [May 6](at)?"
  - "tell me to [set the clocks back](note) [Saturday night](at)"
  - "Note to self [return the library books](note), remind me"
  - "I keep forgetting to [floss](note) so bug me [every night](repeats)"
  - "reminder for [Cyber Monday](at) please"
  - "Prompt me to [call Renee about the cabin](note) in [an hour](at)"
  - "Make a [weekly](repeats) reminder"
  - "[buy Powerball tickets](note) remind me [Wednesday](at)"
  - "Alert me [Friday at 9](at) that [the cable guy is coming](note)"
  - "please remind me to [check the weather in Aspen](note)"
  - "Stick [defrost the ground beef](note) in my reminders for [noon](at)"
  near_misses: ["Did I have a reminder today", "Stop reminding me to floss", "my memory is terrible"]
- name: chat.send
  description: "Sends a message."
  also: [["sendText", "Text a contact"], ["dm", "Writes to someone in a messaging app"]]
  arguments:
    contact: {type: string, also: [recipient], values: ["Brittany", "mom", "Darnell", "Cousin Vic", "Amy Chen", "Mr. Walsh"]}
    body: {type: string, also: [text], values: ["almost there", "can you pick up the kids", "I'll be home by 9", "good luck today", "the door is unlocked", "Go Bills"]}
    app: {type: string, also: [service], values: ["WhatsApp", "Messenger", "snapchat", "iMessage", "Instagram", "GroupMe"]}
  requests:
  - "Message [Courtney](contact) on [Facebook](app) [are we still on for lunch](body)"
  - "tell my [husband](contact) [we're out of coffee](body)"
  - "Send something over [WhatsApp](app) to [Priya](contact)"
  - "Let [Coach Bell](contact) know [Aiden is sick](body)"
  - "i have a text to send"
  - "[Snapchat](app) [Tori](contact) and say [look outside](body)"
  - "Respond [yes that works](body)"
  - "Could you text [Randy](contact) that [the truck is fixed](body)?"
  - "[happy new year](body) goes to [Aunt Carol](contact)"
  - "Write [Gabe](contact) a message"
  - "Ask [Mom](contact) [what time is dinner](body)"
  - "using [Teams](app) tell [Sharon](contact) [I'm logging off early](body)"
  - "Get word to [Eddie](contact) that [I'm parked out back](body)"
  - "text back [lol no way](body) to [kenzie](contact)"
  - "Open a new [Signal](app) message"
  - "Pass along to the [dog walker](contact) [key is under the mat](body)"
  near_misses: ["Read Courtney's last message", "Mute the family group chat", "Randy texted me at 3am"]
- name: music.pause
  description: "Pauses the music."
  also: [["pausePlayback", "Pause what is playing"], ["hold_audio", "Halts the current song"]]
  arguments:
    app: {type: string, also: [provider], values: ["Spotify", "pandora", "Apple Music", "YouTube", "SoundCloud", "Amazon Music"]}
  requests:
  - "Hold the music someone's talking to me"
  - "pause [Spotify](app) real quick"
  - "Cut the tunes for a minute"
  - "I'm at the drive thru stop the song a sec"
  - "Can you put [Pandora](app) on hold?"
  - "freeze this track"
  - "Pause Beyonce I need to think"
  - "[apple music](app) pause now"
  - "Give the playlist a rest until I'm back"
  - "Phone's ringing, halt the music"
  - "hit pause on whatever [YouTube](app) is playing"
  - "Wait stop it right there in the song"
  - "Take a break from the album"
  - "i need quiet, suspend [iHeartRadio](app)"
  - "No music for a moment please"
  - "Pause my workout mix on [Tidal](app)"
  near_misses: ["Start the music back up", "Why does Spotify keep pausing", "Play something by Adele"]
talk: ["oh good", "I appreciate it", "the dog is staring at me", "just kidding", "Mondays am I right", "that'll do"]
