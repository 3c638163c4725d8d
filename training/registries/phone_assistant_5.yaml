tools:
- name: tripTime
  description: "Estimates travel time."
  also: [["get_estimated_duration", "Length of a journey"], ["how_long_to", "Time on the road between places"]]
  arguments:
    fromPlace: {type: string, also: [origin], values: ["Tacoma", "work", "Bowling Green", "ft myers", "home", "Ohio State"]}
    toPlace: {type: string, also: [destination], values: ["Portland", "Sam's Club", "Dollywood", "atlantic city", "Valley of Fire", "Mom's"]}
    timeText: {type: string, description: "When, in the user's words.", also: [when], values: ["now", "rush hour", "Friday at 3", "tomorrow", "6am", "Christmas Eve"]}
  requests:
  - "How long of a haul is [Tulsa](fromPlace) to [Amarillo](toPlace)"
  - "with traffic how many minutes to [work](toPlace) [right now](timeText)"
  - "What's the travel time to [Big Bear](toPlace) on [Saturday morning](timeText)?"
  - "how long till we're there"
  - "From [Wilmington](fromPlace) how many hours to the [Poconos](toPlace)"
  - "Would [Aldi](toPlace) take more than 15 minutes"
  - "[Christmas Eve](timeText) drive from [Erie](fromPlace) to [Cleveland](toPlace) how long"
  - "Length of my commute at [6:30 am](timeText)"
  - "how long by train to [New Haven](toPlace)"
  - "I get off at [5](timeText), how long from the [plant](fromPlace) to [daycare](toPlace)"
  - "Is it an all day drive to [Pensacola](toPlace)"
  - "Give me a time estimate for [Burbank](fromPlace) to [LAX](toPlace)"
  - "How long does the ride back from [Vail](fromPlace) take on [Sundays](timeText)"
  - "hours to [nashville](toPlace) from my location"
  - "How quick can I get over to [Tony's](toPlace)"
  - "If I skip the tolls how long is it to [Orlando](toPlace) [tonight](timeText)"
  near_misses: ["How long does a passport take", "that drive wore me out", "Find a motel halfway"]
- name: beginNavigation
  description: "Starts turn-by-turn guidance."
  also: [["navigate", "Navigate to a place"], ["gps_go", "Gives driving directions"]]
  arguments:
    toPlace: {type: string, also: [destination], values: ["Best Buy", "Lexington", "1200 Pine St", "Camden Yards", "urgent care", "Barnes and Noble"]}
    fromPlace: {type: string, also: [origin], values: ["home", "Frankfort", "Love Field", "campus", "Glen Burnie", "Holiday Inn"]}
  requests:
  - "Get me over to [AutoZone](toPlace)"
  - "whats the best road from [Macon](fromPlace) to [Tybee Island](toPlace)"
  - "GPS to [58 Harbor Drive](toPlace)"
  - "I don't know how to get to [Carrie's school](toPlace)"
  - "turn on navigation"
  - "Directions out of [Newark](fromPlace) to [Princeton](toPlace) for Monday"
  - "Which way is the [Alamo](toPlace)?"
  - "Bring us back to the [campground](toPlace)"
  - "talk me through the drive to [Yosemite](toPlace) no freeways"
  - "Find a shortcut to [work](toPlace) from [Panera](fromPlace)"
  - "Lets go to [Cracker Barrel](toPlace)"
  - "How do I get out of [Manhattan](fromPlace)"
  - "map me to [st judes](toPlace) from where I am"
  - "Need turn by turn for the [Indy 500](toPlace)"
  - "Starting at [Love Field](fromPlace) direct me to [Frisco](toPlace)"
  - "Put [Home](toPlace) in the map and go"
  near_misses: ["Mute the GPS voice", "Waze got me lost once", "Share my location with Dana"]
- name: eventSearch
  description: "Finds things to attend."
  also: [["get_event", "Look up events"], ["around_town", "Calendar of local goings-on"]]
  arguments:
    keyword: {type: string, description: "Kind of event or performer.", also: [category], values: ["bingo", "Dave Matthews Band", "cooking classes", "parades", "minor league games", "quilt shows"]}
    near: {type: string, also: [location], values: ["Memphis", "Orange County", "la jolla", "Providence", "South Beach", "Iowa City"]}
    timeText: {type: string, also: [when], values: ["tonight", "this fall", "Saturday", "Father's Day", "next Friday", "March"]}
  requests:
  - "Any [barbecue festivals](keyword) in [Kansas City](near) [this spring](timeText)"
  - "what should we go do [Saturday night](timeText)"
  - "Is [Chris Stapleton](keyword) playing anywhere near [Louisville](near)?"
  - "happenings in [Burlington](near)"
  - "Where are the [turkey trots](keyword) on [Thanksgiving](timeText)"
  - "I'm looking for [paint and sip](keyword) events"
  - "Something cheap to do close by"
  - "[Halloween](timeText) [costume parties](keyword) around [Salem](near)"
  - "when does the [state fair](keyword) open in [Des Moines](near)"
  - "What's the nightlife got going in [Deep Ellum](near) [tonight](timeText)"
  - "Help me find [volunteer days](keyword) for [MLK Day](timeText)"
  - "are there things for toddlers [tomorrow morning](timeText)"
  - "Check for [drag brunches](keyword) near me"
  - "We'll be in [Gulf Shores](near) [June 10 to 14](timeText), what's going on"
  - "any good [musicals](keyword) in town"
  - "Whats scheduled at the [Ryman](near)"
  near_misses: ["Buy two seats for Wicked", "I missed the fair again", "What's on my work calendar"]
- name: conditionsOutside
  description: "Current weather and forecast."
  also: [["get_weather_info", "Weather lookup"], ["wx", "Expected temperature and precipitation"]]
  arguments:
    near: {type: string, also: [location], values: ["Detroit", "san antonio", "Jackson Hole", "Rhode Island", "Philly", "Bar Harbor"]}
    timeText: {type: string, description: "When, in the user's words.", also: [when], values: ["today", "tomorrow night", "Wednesday", "this weekend", "July 4th", "noon"]}
  requests:
  - "Will I regret not taking a jacket [tonight](timeText)"
  - "is it flip flop weather in [Clearwater](near)"
  - "Can we have the party outside on [Saturday](timeText) or will it storm"
  - "Do I have to bundle the baby up"
  - "How much rain for [Baton Rouge](near) [this week](timeText)?"
  - "skiing in [Breckenridge](near) [tomorrow](timeText) how cold will it be"
  - "Should I salt the driveway [before morning](timeText)"
  - "hot out?"
  - "Is the sun coming out in [Seattle](near) at all [today](timeText)"
  - "What's [Memorial Day](timeText) looking like for a cookout"
  - "need a parka for [Chicago](near) in [early March](timeText)?"
  - "Tell me the heat index for [Shreveport](near)"
  - "Could I put the top down [this afternoon](timeText) without getting drenched"
  - "[tuesday](timeText) weather [scranton pa](near)"
  - "Are long sleeves a mistake [today](timeText)"
  - "Is there enough wind to fly a kite in [Kitty Hawk](near)"
  near_misses: ["Where did I leave my umbrella", "rain always makes me sleepy", "Turn on the AC"]
- name: newAlarm
  description: "Creates an alarm."
  also: [["set_alarm", "Set an alarm"], ["wake_me", "Schedules a wake-up"]]
  arguments:
    timeText: {type: string, description: "Time, in the user's words.", also: [time], values: ["6:10", "7 am", "tomorrow at five", "noon", "9:45 tonight", "4am"]}
    repeat: {type: string, description: "How it recurs.", also: [recurrence], values: ["every day", "weekdays", "every Tuesday", "weekends", "Mondays and Fridays", "daily"]}
  requests:
  - "I want to be up at [5:45](timeText) on [weekdays](repeat)"
  - "alarm for [tomorrow 8 am](timeText) pls"
  - "Rouse me at [six](timeText) [every morning](repeat)"
  - "Can you get an alarm ready"
  - "My flight is early, wake me by [3:30 am](timeText)"
  - "[Sundays](repeat) ring at [8:15](timeText) for church"
  - "Create a [daily](repeat) alarm"
  - "sound an alarm at [2 this afternoon](timeText)"
  - "Be sure I'm out of bed [Monday at 7](timeText)"
  - "Need a [9pm](timeText) alarm [each night](repeat) for my pills"
  - "[4:50 am](timeText) wake up call"
  - "Put an alarm on for [Christmas Day at 6](timeText)?"
  - "have it go off [Tuesdays and Thursdays](repeat) at [6:20](timeText)"
  - "Going to bed now get me up at [sunrise](timeText)"
  - "add a backup alarm, [7:05](timeText)"
  - "Program my phone to wake me at [ten till seven](timeText)"
  near_misses: ["Is my alarm on for Monday", "I hate waking up at 5", "Remove the weekend alarm"]
- name: silenceAlarm
  description: "Stops the alarm that is ringing."
  also: [["dismiss_alarm", "Dismiss the alarm"], ["ringer_off", "Quiets a sounding alarm"]]
  requests:
  - "Okay okay I'm awake"
  - "make that ringing quit"
  - "Shut that alarm up before the baby wakes"
  - "enough with the beeping"
  - "I'm out of bed you can stop now"
  - "Dismiss the 6:30 that's going off"
  - "Can you cut that noise?"
  - "hush alarm"
  - "Quiet the work alarm I heard it"
  - "please quit buzzing at me"
  - "Alarm off I'm up already"
  - "It's been blaring for a minute, end it"
  - "Knock it off with the alarm"
  - "kill that awful sound"
  - "Yes I hear it, silence please"
  - "my alarm is going off in a meeting stop it"
  near_misses: ["Give me ten more minutes of sleep", "the neighbor's car alarm went all night", "Make my alarm louder"]
- name: moveReminder
  description: "Changes a reminder's time."
  also: [["update_reminder_time", "Reschedule a reminder"], ["postpone_todo", "Gives a saved reminder a new date"]]
  arguments:
    subject: {type: string, also: [todo], values: ["dentist", "pay rent", "call Grandma", "Walmart pickup", "dry cleaning", "book club"]}
    oldTime: {type: string, also: [from], values: ["today", "3pm", "Monday", "the 5th", "tonight", "noon"]}
    newTime: {type: string, also: [to], values: ["tomorrow", "6:30", "next Friday", "the 12th", "Saturday morning", "8 pm"]}
  requests:
  - "Push my [vet](subject) reminder to [Thursday](newTime)"
  - "change the [4pm](oldTime) reminder to [5:30](newTime)"
  - "Remind me to [call Chase](subject) [tomorrow](newTime) instead of [today](oldTime)"
  - "I need a different time on one of my reminders"
  - "Can the [grocery](subject) reminder be [Sunday at 10](newTime)?"
  - "game got rained out so move the [bring snacks](subject) reminder to [next Saturday](newTime)"
  - "Postpone [tonight](oldTime)'s reminder"
  - "[Monday](oldTime) reminder for [haircut](subject) is now [Wednesday](newTime)"
  - "Bump that reminder to [after Labor Day](newTime)"
  - "reschedule the one to [mail Aunt Jo's gift](subject)"
  - "Make it [7](newTime) not [8](oldTime) for my [trash](subject) reminder"
  - "Switch reminder [pay Visa](subject) from [the 15th](oldTime) to [the 20th](newTime)"
  - "i want the [flu shot](subject) reminder earlier, [9am](newTime)"
  - "Shift everything I'm reminded of on [Friday](oldTime) to [Monday](newTime)"
  - "Update the date on [Zoe's physical](subject) reminder to [Aug 3](newTime)"
  - "hold off on that reminder until [noon](newTime)"
  near_misses: ["Don't move the rent reminder", "why did that reminder come late", "Delete the book club reminder"]
- name: phoneCall
  description: "Places a call."
  also: [["call_contact", "Call someone"], ["start_call", "Dials a person or business"]]
  arguments:
    callee: {type: string, also: [contact], values: ["Diane", "dad", "Papa Johns", "Officer Reyes", "Billy Ray", "555-0117"]}
    line: {type: string, enum: [mobile, home, work], also: [number_type]}
    speaker: {type: boolean, also: [speakerphone]}
  requests:
  - "Ring [Patty](callee) at [home](line=home)"
  - "call [jamal](callee) on [speaker](speaker=true)"
  - "Get me my [sister](callee)'s [cell](line=mobile)"
  - "Open up a phone call"
  - "Can you dial [Great Clips](callee)?"
  - "try [Steve](callee) at the [office](line=work)"
  - "My hands are full, phone [Mom](callee) [hands free](speaker=true)"
  - "I have to speak with [Dr. Goldberg](callee)"
  - "[555-0163](callee) call it"
  - "Reach [Uncle Frank](callee) on his [landline](line=home) with [speakerphone](speaker=true)"
  - "call [Nicole](callee) back about Saturday"
  - "Put me through to [AAA](callee)"
  - "phone [Andre](callee) [no speaker](speaker=false)"
  - "Let's give [Grammy](callee) a ring for Mothers Day"
  - "Dial the [work](line=work) number for [Tom Becker](callee)"
  - "see if [Kristen](callee) picks up"
  near_misses: ["Block that caller", "Play my voicemail", "Steve never calls anymore"]
- name: queuePlaylist
  description: "Plays a playlist or station."
  also: [["play_playlist", "Start a playlist"], ["mix_on", "Puts on a saved mix"]]
  arguments:
    playlist: {type: string, also: [name], values: ["workout", "Road Trip", "chill vibes", "Top 40", "Sunday Morning", "rock and roll"]}
    service: {type: string, also: [provider], values: ["Spotify", "Pandora", "apple music", "SiriusXM", "YouTube Music", "Amazon"]}
    shuffle: {type: boolean, also: [random]}
  requests:
  - "Put on my [cleaning](playlist) playlist"
  - "[shuffle](shuffle=true) [Summer Jams](playlist) on [spotify](service)"
  - "I want the [Yacht Rock](playlist) station from [Pandora](service)"
  - "play one of my playlists"
  - "Time for the gym, start [Beast Mode](playlist)"
  - "Can I hear my [wedding](playlist) mix [in order](shuffle=false)?"
  - "Get a playlist going on [Apple Music](service)"
  - "[lullabies](playlist) playlist for the baby"
  - "Crank up [Friday Night](playlist) in [random order](shuffle=true)"
  - "Go to [iHeart](service) and play my [country favorites](playlist)"
  - "lets listen to the [Halloween Party](playlist) list"
  - "[Mix up](shuffle=true) my songs and play them"
  - "Run my [commute](playlist) playlist [no shuffle](shuffle=false)"
  - "How about that [Dinner Jazz](playlist) station"
  - "cue up [throwbacks](playlist) using [Tidal](service)"
  - "Some tunes from my [study](playlist) playlist please"
  near_misses: ["Delete my workout playlist", "Add this song to Road Trip", "Jake makes great playlists"]
talk: ["perfect thanks", "I'm just thinking out loud", "wow already December", "nope nothing", "my feet hurt", "see you later"]
