tools:
- name: get_directions
  description: "Directions to a place."
  also: [["route_to", "Find a route"], ["Maps.Navigate", "Guides the user somewhere"]]
  arguments:
    destination: {type: string, description: "Where to, as the user said it.", also: [to, end_point], values: ["Tulsa", "Costco", "Wrigley Field", "418 Maple Ave", "Bed Bath and Beyond", "dayton ohio", "Museum of Flight"]}
    origin: {type: string, description: "Where from, as the user said it.", also: [from, start_point], values: ["Reno", "work", "Fort Wayne", "downtown mesa", "JFK", "Baton Rouge"]}
    avoid: {type: string, description: "What to stay off.", also: [exclude], values: ["tolls", "I-35", "highways", "Route 9", "road work", "bridges"]}
  requests:
  - "How do I drive from [Akron](origin) to [Cedar Point](destination)"
  - "need a way to [Lowes](destination) that skips [Highway 41](avoid)"
  - "Take me to [Aunt Peggy's house](destination) please"
  - "which roads get me to [savannah](destination) from here"
  - "Map out [Boise](origin) to [Yellowstone](destination) with no [gravel roads](avoid)"
  - "I'm lost get me back [home](destination)"
  - "directions for tomorrow morning to [Mercy Hospital](destination)"
  - "Leaving [Plano](origin), what's the best way into [Fort Worth](destination)?"
  - "pull up some driving directions for me"
  - "Can I reach [Dulles](destination) without paying [tolls](avoid)"
  - "what exit do i take for the [Mall of Georgia](destination)"
  - "Find another route, I hate the [turnpike](avoid)"
  - "guide me out of [Hoboken](origin) and over to [Yankee Stadium](destination)"
  - "Start the GPS for [92 Birch Street](destination)"
  - "keep me off [I-4](avoid) going to [Epcot](destination) from my [hotel](origin)"
  - "Show the quickest way to the [DMV](destination) from my location"
  near_misses: ["Book me a Lyft to the airport", "who invented GPS", "Change the map voice to a man"]
- name: get_travel_duration
  description: "How long a trip takes."
  also: [["estimate_drive_time", "Estimate trip length"], ["Maps.Duration", "Minutes needed between two places"]]
  arguments:
    destination: {type: string, also: [to], values: ["Omaha", "work", "Lake of the Ozarks", "LAX", "san marcos", "Trader Joe's"]}
    origin: {type: string, also: [from], values: ["Toledo", "home", "St. Paul", "long beach", "Penn Station", "campus"]}
    departure_time: {type: string, description: "As the user said it.", also: [leave_at, when], values: ["5pm", "noon tomorrow", "Friday night", "6:45", "Labor Day", "right now"]}
  requests:
  - "How many hours is [Memphis](origin) to [Little Rock](destination) by car"
  - "if i head out at [7:15](departure_time) how long till im at [work](destination)"
  - "Drive time to [Myrtle Beach](destination) on [Memorial Day](departure_time)"
  - "how much longer is this drive"
  - "Is [Sedona](destination) more than two hours from [Tempe](origin)?"
  - "How long would I be on the road to [Duluth](destination) leaving [Fargo](origin) [Saturday at 9](departure_time)"
  - "minutes from here to [Publix](destination)"
  - "Whats my commute going to take [tomorrow morning](departure_time)"
  - "how long a walk is it to [Pike Place](destination)"
  - "Estimate the trip from [church](origin) to [Grandma's](destination) on [Easter Sunday](departure_time)"
  - "Can I do [Tampa](origin) to [Naples](destination) in under 3 hours"
  - "time it takes to get [home](destination) from the [gym](origin)"
  - "Starting in [Queens](origin) at [midnight](departure_time) how long to [Hartford](destination)"
  - "How much time should I allow for getting to [O'Hare](destination)"
  - "we leave [tonight](departure_time) for [gatlinburg](destination), how long of a ride"
  - "About how long does the bus take to [Temple University](destination)"
  near_misses: ["How much will gas cost to Denver", "it took us six hours to reach Reno", "How long is the new Batman movie"]
- name: get_traffic
  description: "Current or expected traffic."
  also: [["road_report", "Check congestion"], ["Traffic.Lookup", "Delays and incidents on the roads"]]
  arguments:
    location: {type: string, description: "Road or area.", also: [area, where], values: ["I-80", "Atlanta", "Lincoln Tunnel", "route 22", "5th and Main", "north Dallas"]}
    date_time: {type: string, description: "As the user said it.", also: [when], values: ["right now", "4 pm", "tonight", "Monday morning", "Black Friday", "this weekend"]}
  requests:
  - "Is [I-285](location) backed up [right now](date_time)"
  - "any wrecks on [Lamar Blvd](location)"
  - "How bad will the roads be in [Nashville](location) on [New Years Eve](date_time)"
  - "why are all these cars stopped"
  - "[Tacoma](location) traffic for [5:30 pm](date_time)"
  - "Are they still doing lane closures on the [Bay Bridge](location)?"
  - "will i hit gridlock [tomorrow at 8](date_time)"
  - "Tell me if things are moving near [Fenway](location)"
  - "check for slowdowns around me"
  - "[This afternoon](date_time) is the [Beltway](location) going to be a parking lot"
  - "did they clear the crash on [us 101](location) yet"
  - "Should I expect delays through [Richmond](location) the [day before Thanksgiving](date_time)"
  - "I want the congestion report for [Orange County](location)"
  - "is it bumper to bumper [downtown](location) [tonight](date_time)"
  - "Anything blocking the highway on my commute"
  - "how jammed does [Peachtree Street](location) get on [Fridays](date_time)"
  near_misses: ["Pay my traffic ticket", "traffic made me miss breakfast", "What does a flashing yellow arrow mean"]
- name: find_events
  description: "Find local events."
  also: [["whats_on", "Things to do nearby"], ["Events.Search", "Lists public happenings"]]
  arguments:
    category: {type: string, description: "Kind of event.", also: [event_type], values: ["concerts", "craft fairs", "live jazz", "5k races", "Wine Tastings", "open mic nights"]}
    location: {type: string, also: [city], values: ["Austin", "Des Moines", "brooklyn", "Ann Arbor MI", "Outer Banks", "Salt Lake City"]}
    date_time: {type: string, description: "As the user said it.", also: [dates], values: ["this weekend", "tonight", "July 4th", "next month", "Saturday afternoon", "Halloween"]}
  requests:
  - "Any [chili cookoffs](category) around [Lubbock](location) [next weekend](date_time)"
  - "im bored whats there to do [tonight](date_time)"
  - "Where can we watch [fireworks](category) in [Mobile](location) on the [Fourth of July](date_time)"
  - "[bluegrass](category) events close to me"
  - "My sister is visiting, what's happening in [Spokane](location)?"
  - "find something fun for the kids on [Sunday](date_time)"
  - "When is the next [flea market](category) in [Canton](location)"
  - "Are there [egg hunts](category) [this Saturday](date_time)"
  - "show me some local events"
  - "Who is performing at [Red Rocks](location) in [August](date_time)"
  - "[St Patricks Day](date_time) in [scranton](location) anything good"
  - "I want to go to a [comedy show](category) [Friday after 8](date_time)"
  - "List free [yoga classes](category) at [Balboa Park](location)"
  - "does [Wichita](location) have a [Christmas parade](category) [this year](date_time)"
  - "Looking for [trivia nights](category) in my neighborhood"
  - "what can a couple go do near [Lake George](location) [tomorrow evening](date_time)"
  near_misses: ["Refund my rodeo tickets", "the fair was packed last night", "How do I get a permit for a block party"]
- name: get_weather
  description: "Weather for a place and time."
  also: [["forecast", "Get the forecast"], ["Weather.Query", "Conditions outdoors"]]
  arguments:
    location: {type: string, also: [place], values: ["Denver", "key west", "Sioux Falls", "Portland Maine", "Cape Cod", "60614"]}
    date_time: {type: string, description: "As the user said it.", also: [day], values: ["today", "tomorrow morning", "this weekend", "Thanksgiving", "3pm", "next Tuesday"]}
  requests:
  - "Do the kids need coats for the bus stop [tomorrow](date_time)"
  - "should i pack an umbrella for [Seattle](location) [next week](date_time)"
  - "Is [Saturday](date_time) a good beach day in [Galveston](location)"
  - "how chilly is it out"
  - "Will I be shoveling on [Christmas morning](date_time)?"
  - "[Phoenix](location) high and low for [Wednesday](date_time)"
  - "Can I get away with flip flops [today](date_time)"
  - "any storms headed for [tuscaloosa](location)"
  - "Should I cover my tomato plants [tonight](date_time)"
  - "We're grilling at [6](date_time) is it gonna stay dry"
  - "What should I wear in [San Francisco](location) [this evening](date_time)"
  - "give me the humidity here in celsius and the temp"
  - "How many inches is [Buffalo](location) getting [overnight](date_time)"
  - "is it sweater weather in [Vermont](location) yet"
  - "Am I going to want sunscreen at [Six Flags](location) on [Friday](date_time)"
  - "tell me what its like outside in [Anchorage](location) [right now](date_time)"
  near_misses: ["Order me a new umbrella", "How do tornadoes form", "we got soaked at the game"]
- name: create_alarm
  description: "Set an alarm."
  also: [["add_alarm", "New alarm"], ["Clock.Wake", "Rings at a chosen time"]]
  arguments:
    date_time: {type: string, description: "As the user said it.", also: [time], values: ["6am", "5:45 tomorrow", "noon", "7 every weekday", "Sunday at 8", "quarter to six"]}
    label: {type: string, also: [name], values: ["gym", "work", "Pills", "school pickup", "early flight", "Bible study"]}
  requests:
  - "Get me out of bed at [5:20 am](date_time)"
  - "i need a [carpool](label) alarm for [7:10 on weekdays](date_time)"
  - "New alarm please"
  - "Big day coming so wake me [tomorrow at 4](date_time)"
  - "alarm [9:30 pm](date_time) call it [insulin](label)"
  - "Make sure I'm awake by [eight on Sunday](date_time)"
  - "Could you add an alarm named [Soccer Practice](label)?"
  - "dont let me sleep past [10](date_time)"
  - "Have my phone go off at [2:45](date_time) for [daycare pickup](label)"
  - "[every Monday at 6](date_time) I want an alarm"
  - "Put in a loud alarm for [3 am on Black Friday](date_time)"
  - "taking a nap, buzz me at [4:30](date_time)"
  - "Schedule a wake up for [fishing](label) at [5 Saturday morning](date_time)"
  - "one more alarm at [6:05](date_time) just in case"
  - "I have to be up at [seven thirty](date_time)"
  - "set up [trash day](label) alarm [thursdays 6am](date_time)"
  near_misses: ["What alarms do I have on", "my alarm scared the cat", "Is ADT watching the back door"]
- name: delete_alarm
  description: "Remove an alarm."
  also: [["cancel_alarm", "Cancel an alarm"], ["Clock.Remove", "Deletes a saved wake-up"]]
  arguments:
    date_time: {type: string, also: [time], values: ["6:30", "tomorrow", "Saturday", "5 am", "Monday morning", "9pm"]}
    label: {type: string, also: [name], values: ["gym", "work", "nap", "Dog Walk", "school bus", "night shift"]}
  requests:
  - "Get rid of the [5:15](date_time) alarm"
  - "im off [tomorrow](date_time) so no alarm"
  - "Delete my [spin class](label) alarm for [Tuesday](date_time)"
  - "wipe out every alarm I have"
  - "I don't need waking on [Labor Day](date_time) anymore"
  - "Take the alarm called [antibiotics](label) off my phone"
  - "cancel [7am](date_time) [school](label) alarm"
  - "Can you clear the alarms for [this weekend](date_time)?"
  - "The [airport](label) alarm can go"
  - "remove that alarm i just made"
  - "Let me sleep in [Sunday](date_time), drop the wake up"
  - "Erase the [noon](date_time) one labeled [lunch](label) from my alarms"
  - "already up so kill the [6:40](date_time)"
  - "Please do away with my [paper route](label) alarm"
  - "[Friday](date_time)'s alarm needs to be deleted"
  - "trash both of the [workout](label) alarms"
  near_misses: ["Don't delete my work alarm", "why was my alarm so quiet", "Change the alarm sound to birds"]
- name: create_reminder
  description: "Create a reminder."
  also: [["remind", "Remind the user later"], ["Reminders.Add", "Saves a to-do with a time"]]
  arguments:
    todo: {type: string, description: "As the user said it.", also: [task], values: ["pay the Comcast bill", "call Denise", "get milk and eggs", "take the trash out", "renew my tags", "pick up Tyler from practice"]}
    date_time: {type: string, also: [when], values: ["tomorrow", "5 pm", "Friday at noon", "the 15th", "tonight", "next Monday"]}
  requests:
  - "Remind me to [thaw the turkey](todo) on the [Monday before Thanksgiving](date_time)"
  - "dont let me forget to [text Brandon](todo) [tonight](date_time)"
  - "At [3:30](date_time) tell me to [get Emma from dance](todo)"
  - "I need to make a reminder"
  - "reminder [mail the rent check](todo) [the 28th](date_time)"
  - "Can you remind me to [bring an umbrella](todo)?"
  - "Help me remember to [order flowers for Mom](todo) [next Thursday](date_time)"
  - "ping me in [45 minutes](date_time) to [switch the laundry](todo)"
  - "Add [oil change at Jiffy Lube](todo) to my reminders"
  - "I have to [cancel Hulu](todo) on [March 3](date_time) so remind me"
  - "[every night at 9](date_time) remind me to [lock the garage](todo)"
  - "Put a reminder in for [Saturday morning](date_time)"
  - "remind my husband to [buy propane](todo) [tomorrow](date_time)"
  - "Give me a heads up about [Kayla's recital](todo) [Wednesday at 5](date_time)"
  - "make sure i remember to [check traffic to Newark](todo)"
  - "New reminder for [April 10th](date_time) to [file our taxes](todo)"
  near_misses: ["Read me my reminders", "that song reminds me of college", "Delete the dentist reminder"]
- name: send_message
  description: "Send a text."
  also: [["text_contact", "Message someone"], ["SMS.Send", "Delivers a written message"]]
  arguments:
    recipient: {type: string, also: [to], values: ["Mom", "Jessica", "coach dan", "Mike Alvarez", "Aunt Ruth", "DeShawn"]}
    content: {type: string, description: "As the user said it.", also: [body], values: ["I'm on my way", "dinner is at 6", "call me back", "we need more diapers", "happy birthday", "the game got moved"]}
  requests:
  - "Text [Megan](recipient) [I'm stuck in traffic](content)"
  - "let my [boss](recipient) know [i will be 10 minutes late](content)"
  - "Tell [Carlos](recipient) that [the grill is ready](content)"
  - "I want to send someone a text"
  - "send [Merry Christmas](content) to [Grandpa Joe](recipient)"
  - "Ask [Tina](recipient) [can you grab ice](content)"
  - "shoot [derek](recipient) a quick message"
  - "Reply with [sounds good see you then](content)"
  - "Message my [wife](recipient) on WhatsApp saying [the plumber came](content)"
  - "Can you write to [Pastor Bill](recipient) that [we can't make it Sunday](content)?"
  - "[running behind order without me](content) text that to [Ashley](recipient)"
  - "new text for the [babysitter](recipient)"
  - "I'm driving so tell [Dad](recipient) [I'll call at 5](content)"
  - "msg [Luis](recipient) [is it raining there](content)"
  - "Send a note to [Heather Boyd](recipient) and say [thanks for the ride](content)"
  - "answer [Kyle](recipient) with [no thanks](content)"
  near_misses: ["Did Megan text me back", "Block texts from this number", "he never answers my messages"]
talk: ["thanks that helps", "long day today", "oops wrong button", "I was talking to the dog", "ok cool", "my coffee went cold"]
