tools:
- name: drive_directions
  description: "Driving directions."
  also: [["showRoute", "Show the way"], ["go_to_place", "Navigates to a destination"]]
  arguments:
    place: {type: string, description: "Destination, as said.", also: [destination], values: ["Fresno", "Dollar General", "Busch Stadium", "25 Lakeview Rd", "county courthouse", "Garden of the Gods"]}
    source: {type: string, also: [origin], values: ["Visalia", "home", "East Lansing", "work", "pueblo", "Reagan National"]}
    skip: {type: string, description: "What to avoid.", also: [avoid], values: ["tolls", "I-95", "ferries", "downtown", "freeways", "Route 4"]}
  requests:
  - "Find me a way around [Atlanta](skip) going to [Panama City](place)"
  - "directions [Hobby Lobby](place)"
  - "How does one get from [Concord](source) to [Mount Washington](place)?"
  - "no [highways](skip) please, take me [home](place)"
  - "Where am I supposed to drive, show the route"
  - "I'm leaving the [stadium](source) and need to find [I-71](place)"
  - "Plot a course for [Carlsbad Caverns](place) this Friday"
  - "reroute me away from the [construction](skip)"
  - "Can you get us to [Waffle House](place) from here"
  - "[Joliet](source) to [Indiana Dunes](place) without [toll roads](skip)"
  - "Whats the simplest way to [Monique's apartment](place)"
  - "Navigate, [1450 Sycamore Ave](place)"
  - "which way do i go for the [ferry terminal](place)"
  - "Stay off the [Beltway](skip) and bring me to [Bethesda](place)"
  - "Map the trip back from [Hot Springs](source)"
  - "Late for the [pediatrician](place) give me the fastest route"
  near_misses: ["Where did I park", "How do I parallel park", "that detour took forever"]
- name: congestion_report
  description: "How heavy traffic is."
  also: [["getTraffic", "Traffic lookup"], ["road_watch", "Crashes and backups by road and time"]]
  arguments:
    stretch: {type: string, description: "Road or area.", also: [location], values: ["I-25", "Seattle", "Cross Bronx", "hwy 183", "Wilshire", "Bay Area"]}
    place: {type: string, description: "Where the user is headed.", also: [destination], values: ["work", "Galveston", "Logan Airport", "home", "the Dells", "midtown"]}
    moment: {type: string, description: "Time, as said.", also: [date_time], values: ["now", "8 am", "this evening", "Friday", "Christmas Eve", "tomorrow"]}
  requests:
  - "Am I in for a slow ride to [work](place) [today](moment)"
  - "[I-45](stretch) any wrecks"
  - "What are the roads like around [Orlando](stretch) at [6 tonight](moment)?"
  - "traffic me"
  - "Is the [Parkway](stretch) to [Wildwood](place) backed up on [Saturdays](moment)"
  - "How many miles of brake lights on [495](stretch)"
  - "Does the concert have [Broadway](stretch) tied up"
  - "Any trouble getting to the [airport](place) [this morning](moment)"
  - "will the interstates be crazy on [Thanksgiving Eve](moment)"
  - "Tell me about stalled cars on the [Eisenhower](stretch)"
  - "is my usual route clear"
  - "Headed to [Santa Cruz](place) how's [17](stretch)"
  - "Heavy or light traffic in [Tampa](stretch) [right now](moment)"
  - "Are ramps closed on [interstate 40](stretch) [this weekend](moment)"
  - "I want to know about delays toward [Fort Bragg](place)"
  - "At [3:15](moment) is it busy on the roads"
  near_misses: ["Which city has the worst drivers", "Contest my red light ticket", "glad I don't commute"]
- name: upcoming_events
  description: "Upcoming local events."
  also: [["searchEvents", "Find events"], ["community_calendar", "Public activities by place and date"]]
  arguments:
    topic: {type: string, also: [category], values: ["country concerts", "holiday markets", "Lego exhibits", "pub crawls", "boat shows", "improv"]}
    locale: {type: string, also: [location], values: ["Cincinnati", "Jersey Shore", "fort worth", "Napa Valley", "Soho", "Rapid City"]}
    moment: {type: string, description: "Time, as said.", also: [date_time], values: ["tonight", "next Saturday", "this winter", "Earth Day", "Sunday at 3", "May"]}
  requests:
  - "Anything neat in [Knoxville](locale) [Saturday](moment)"
  - "where can i find a [corn maze](topic) [this fall](moment)"
  - "Are there [tractor pulls](topic) near [Cedar Rapids](locale)?"
  - "Give us something to go see"
  - "[Lunar New Year](moment) events in [Chinatown](locale)"
  - "Is [Trevor Noah](topic) doing a show in [Denver](locale) [next month](moment)"
  - "I have [Friday](moment) off what's happening"
  - "list [gospel concerts](topic) close to home"
  - "What's on at the [fairgrounds](locale)"
  - "When do [summer concerts](topic) begin at [Wolf Trap](locale)"
  - "Rainy day activities going on [tomorrow](moment) for kids"
  - "any [taco festivals](topic) [this weekend](moment) in [phoenix](locale)"
  - "Hook me up with some [networking](topic) events"
  - "Visiting [Charleston](locale) over [Easter](moment), what's worth attending"
  - "Who's putting on [fireworks](topic) around here"
  - "Events for seniors in [Sarasota](locale)"
  near_misses: ["Transfer my tickets to Josh", "the rodeo was a blast", "Who started Mardi Gras"]
- name: local_forecast
  description: "The weather somewhere."
  also: [["queryWeather", "Weather check"], ["outside_report", "Conditions now or on a later day"]]
  arguments:
    locale: {type: string, also: [location], values: ["Hartford", "sun valley", "Fort Lauderdale", "Central Texas", "Vegas", "Bangor ME"]}
    moment: {type: string, description: "Time, as said.", also: [date_time], values: ["today", "tomorrow", "Sunday morning", "next weekend", "Veterans Day", "9 pm"]}
  requests:
  - "Is my North Face too much for [today](moment)"
  - "should we rent a tent for [Saturday](moment) in case of rain"
  - "What do people need to wear in [Anchorage](locale) [this week](moment)?"
  - "nice out or gross"
  - "Will recess be indoors [tomorrow](moment) because of the cold"
  - "Is [Hilo](locale) getting showers"
  - "Could I get a tan in [Panama City Beach](locale) on [Tuesday](moment)"
  - "snow totals [syracuse](locale) [tonight](moment)"
  - "Do I want galoshes for the walk to work"
  - "How's [St. Patrick's Day](moment) shaping up in [Boston](locale), wet or dry"
  - "Is it going to be a scorcher [this afternoon](moment)"
  - "Earmuffs needed in [Minneapolis](locale)?"
  - "We tee off at [8 am](moment) in [Augusta](locale) any lightning"
  - "when does it warm up again"
  - "Will the stars be out or is it overcast [tonight](moment)"
  - "Check how cold [Mom's town](locale) is"
  near_misses: ["Does my insurance cover hail", "I miss California weather", "How do I read a barometer"]
- name: kitchen_timer
  description: "Starts a timer."
  also: [["setTimer", "Set a countdown"], ["ring_after", "Alerts once a duration passes"]]
  arguments:
    span: {type: string, description: "Duration, as said.", also: [duration], values: ["9 minutes", "one hour", "30 secs", "forty five minutes", "2 and a half hours", "15 min"]}
    purpose: {type: string, also: [label], values: ["spaghetti", "Nap", "garlic bread", "ice pack", "cleanup", "grilled cheese"]}
  requests:
  - "Clock [11 minutes](span) for the [Totinos](purpose)"
  - "i need [half an hour](span) counted down"
  - "Fire up a timer"
  - "[Whitening strips](purpose) for [30 min](span), time that"
  - "Alert me once [two hours](span) go by"
  - "can you keep time on the [quiche](purpose)"
  - "Do a [75 second](span) timer"
  - "Kids get [20 minutes](span) of [Minecraft](purpose) start the clock"
  - "timer [hard boiled eggs](purpose) [twelve mins](span)"
  - "Chime in [5 minutes](span) would you"
  - "Another timer please, this one for [gravy](purpose)"
  - "Count backwards from [3 minutes](span)"
  - "I'm doing a [power nap](purpose) so [25 minutes](span) on the timer"
  - "Let's go [1 hr 10 min](span) on a countdown"
  - "Could I get a [marinade](purpose) timer of [four hours](span)?"
  - "tell me when its been [a minute](span)"
  near_misses: ["Shut off the egg timer", "What temp do I bake salmon at", "I forgot to time the rice"]
- name: remember_to
  description: "Sets a reminder."
  also: [["newReminder", "Add a reminder"], ["prompt_later", "Brings up a task at a time or place"]]
  arguments:
    thing: {type: string, description: "Task, as said.", also: [todo], values: ["buy light bulbs", "call Uncle Rob", "pay the AT&T bill", "drop off the Redbox", "schedule a mammogram", "grab Sophie's inhaler"]}
    moment: {type: string, description: "Time, as said.", also: [date_time], values: ["tomorrow", "6 pm", "next Wednesday", "Tax Day", "tonight at 10", "the 30th"]}
    locale: {type: string, description: "Place that triggers it.", also: [location], values: ["home", "work", "Kroger", "school", "Sam's Club", "Dad's"]}
  requests:
  - "When I get to [Publix](locale) remind me to [buy limes](thing)"
  - "remind me [tomorrow at 9](moment) to [call the IRS](thing)"
  - "I mustn't forget to [put the flag out](thing) on [Memorial Day](moment)"
  - "Log a reminder for me"
  - "Once I'm [home](locale) [tonight](moment) tell me to [start the crockpot](thing)"
  - "[Venmo Chelsea](thing) reminder"
  - "Can you remind me of [Owen's field trip](thing) [Thursday morning](moment)?"
  - "set a reminder [the 25th](moment) [cancel Peacock](thing)"
  - "At [work](locale) I need a reminder to [print the forms](thing)"
  - "Poke me in [20 minutes](moment) to [move the sprinkler](thing)"
  - "Have a reminder pop up at [2:30](moment)"
  - "help me not forget to [text Nina good luck](thing)"
  - "[Next Friday](moment) is payday remind me to [move money to savings](thing)"
  - "Remind me to [take the dog to Petsmart](thing) [Sunday](moment)"
  - "I'd like to be reminded that [the power will be off](thing)"
  - "before [noon](moment) make me remember to [RSVP to Beth](thing)"
  near_misses: ["List what I have to remember", "Take off the Peacock reminder", "this place reminds me of home"]
- name: check_inbox
  description: "Reads text messages."
  also: [["readTexts", "Get messages"], ["sms_search", "Looks through received texts"]]
  arguments:
    who: {type: string, also: [sender], values: ["Erin", "dad", "Tyrone", "Chase Bank", "Miss Paula", "Dan Foster"]}
    topic: {type: string, also: [about], values: ["dinner", "carpool", "Super Bowl", "rent", "gate code", "baby shower"]}
    moment: {type: string, description: "Time, as said.", also: [date_time], values: ["today", "yesterday", "last night", "Friday", "this week", "this morning"]}
  requests:
  - "What did [Shannon](who) say about the [potluck](topic)"
  - "do i have texts waiting"
  - "Read me everything from [this morning](moment)"
  - "Has my [daughter](who) written [today](moment)?"
  - "find the message with the [wifi password](topic)"
  - "Latest from [Coach Tim](who)"
  - "Did anybody text about [practice](topic) [last night](moment)"
  - "my phone dinged what's it say"
  - "Look up what [UPS](who) sent [Monday](moment)"
  - "I missed [Alicia](who)'s text, say it out loud"
  - "Catch me up on my messages"
  - "any reply from [Brett](who) on the [tickets](topic)"
  - "Go back to texts from [Christmas Day](moment)"
  - "Search messages for [Airbnb](topic)"
  - "was there something from [mom](who) [yesterday](moment) about [Thanksgiving](topic)"
  - "Open the conversation with [Felipe](who)"
  near_misses: ["Write back to Shannon", "Why are my texts green", "Brett sends too many emojis"]
- name: ring_contact
  description: "Phones a person or business."
  also: [["createCall", "Make a call"], ["voice_dial", "Starts a voice or video call"]]
  arguments:
    who: {type: string, also: [contact], values: ["Gloria", "mom", "Dominos", "Pastor Mike", "Sean O'Neil", "555-0175"]}
    video: {type: boolean, also: [with_video]}
  requests:
  - "Call up [Loretta](who)"
  - "[video](video=true) call the [grandkids](who)"
  - "I'd like to phone somebody"
  - "Get ahold of [Dr. Shah's office](who) by phone"
  - "[facetime](video=true) [Maddie](who) so I can see the puppy"
  - "Can you dial [Discount Tire](who) for me?"
  - "ring [Wes](who), [audio only](video=false)"
  - "Need to chat with my [realtor](who), call her"
  - "Punch in [555-0104](who) and call"
  - "Start a [video chat](video=true)"
  - "try calling [Papa](who) again"
  - "Patch me through to [Southwest Airlines](who)"
  - "[Jill Hansen](who) on her cell please"
  - "Make a [voice](video=false) call to [Omar](who)"
  - "It's Sunday time to call [Mama](who)"
  - "Hit up [Deon](who) on the phone"
  near_misses: ["End this call", "What's Loretta's number", "Don't call Wes he's asleep"]
- name: stream_music
  description: "Streams music."
  also: [["playTunes", "Play music"], ["radio_start", "Plays by artist, genre or mood"]]
  arguments:
    musician: {type: string, also: [artist], values: ["George Strait", "billie eilish", "Brooks and Dunn", "50 Cent", "Metallica", "Alicia Keys"]}
    style: {type: string, description: "Genre or mood.", also: [genre], values: ["bluegrass", "R&B", "relaxing", "70s funk", "k-pop", "classical"]}
    platform: {type: string, also: [provider], values: ["Spotify", "Pandora", "youtube", "Apple Music", "Deezer", "Amazon Music"]}
  requests:
  - "Hit me with some [Stevie Wonder](musician)"
  - "[oldies](style) on [pandora](platform)"
  - "I could go for [mellow](style) music while I read"
  - "play whatever"
  - "Stream [Bad Bunny](musician) through [Spotify](platform)"
  - "Can we get [party](style) songs going?"
  - "Launch [YouTube Music](platform) and play something"
  - "[Carrie Underwood](musician) [gospel](style) stuff please"
  - "Fill the kitchen with [salsa](style)"
  - "I haven't heard [Green Day](musician) in ages put them on"
  - "Music for the car ride"
  - "greatest hits of [the Eagles](musician)"
  - "Find [heavy metal](style) on [Amazon](platform) and crank it"
  - "Let's jam to [Missy Elliott](musician)"
  - "Baby needs [soothing](style) tunes"
  - "On [Apple Music](platform) I want [acoustic](style) [Ed Sheeran](musician)"
  near_misses: ["What song is this", "Is Pandora free", "my dad only likes country"]
talk: ["okay great", "I lost my train of thought", "bless you", "this line is so long", "no that's everything", "have a good one"]
