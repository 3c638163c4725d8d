tools:
- name: findEvents
  description: "Local events and things to do."
  also: [["whats_on", "Search happenings nearby"], ["Local.Discover", "Lists concerts, fairs and activities"]]
  arguments:
    category: {type: string, description: "Kind or name of event.", also: [query, event_type], values: ["live jazz", "craft fairs", "wine tastings", "5k runs", "Festival of Lights", "arts and crafts", "comedy"]}
    location: {type: string, also: [place], values: ["Austin", "downtown", "Newcastle upon Tyne", "old town", "Pier 17", "st paul"]}
    date_time: {type: string, description: "When.", also: [when], values: ["tonight", "the weekend before Easter", "next Tuesday after 4 pm", "this month", "Saturday morning", "between Christmas and New Year"]}
  requests:
  - "anything going on [tonight](date_time)"
  - "[live jazz](category) in [Kansas City](location) [this weekend](date_time)"
  - "I'm bored, what is there to do around here"
  - "are there [egg hunts](category) [the weekend before Easter](date_time)"
  - "what's happening [downtown](location) [next Tuesday after 4 pm](date_time)"
  - "find me an event"
  - "in-laws are visiting [the second week of June](date_time), need ideas for outings in [Bristol](location)"
  - "where can I see [fireworks](category) near me"
  - "[Boise](location) events"
  - "any free [yoga classes](category) at [Zilker Park](location)"
  - "when's the next [farmers market](category)"
  - "something fun for [Saturday night](date_time)"
  - "who's doing [stand up](category) in [Leeds](location) on [the 19th](date_time)"
  - "i wanna go to a [car show](category)"
  - "[between Christmas and New Year](date_time) is there [ice skating](category) anywhere"
  - "stuff to do with kids in [san jose](location)"
  - "is [Oktoberfest](category) on in [Helen](location) [this year](date_time)"
  - "upcoming [food and wine](category) events within ten miles"
  near_misses: ["buy two tickets for the jazz night", "the fair was rubbish last year", "how do I organise a street party"]
- name: getForecast
  description: "Weather for a place and time."
  also: [["weather", "Current conditions or forecast"], ["Sky.Outlook", "Temperature, rain and wind"]]
  arguments:
    location: {type: string, also: [city], values: ["Lisbon", "cape cod", "Rio de Janeiro", "90210", "Ben Nevis", "Truth or Consequences"]}
    date_time: {type: string, also: [when], values: ["tomorrow", "Sunday between 2 and 5", "the rest of the week", "tonight", "Memorial Day weekend", "next Friday morning"]}
    unit: {type: string, enum: [celsius, fahrenheit], also: [scale]}
  requests:
  - "what's it like out"
  - "will it rain in [Galway](location) [Sunday between 2 and 5](date_time)"
  - "do I want a coat [tonight](date_time)"
  - "[Phoenix](location) temp in [celsius](unit=celsius)"
  - "forecast for [the rest of the week](date_time)"
  - "we're camping at [Big Sur](location) [Memorial Day weekend](date_time), will we freeze"
  - "how's the weather here"
  - "is [tomorrow afternoon](date_time) any good for a barbecue"
  - "how windy does [Chicago](location) get [later today](date_time)"
  - "snow [next Friday morning](date_time)?"
  - "in [fahrenheit](unit=fahrenheit), what's the high for [Rome](location) on [Monday](date_time)"
  - "wether [tampa](location)"
  - "should I bring the washing in"
  - "are storms expected at my location [over the next three days](date_time)"
  - "is it muggy in [Hong Kong](location) [right now](date_time)"
  - "how many degrees [C](unit=celsius) outside"
  - "shorts or jeans [today](date_time)"
  - "chance of showers for the parade in [Savannah](location)"
  near_misses: ["what causes hail", "it poured all through our holiday", "turn the heating up"]
- name: sunriseTime
  description: "When the sun comes up."
  also: [["get_sunrise", "Time of dawn"], ["Sky.FirstLight", "Start of daylight"]]
  arguments:
    location: {type: string, also: [place], values: ["Maui", "Bar Harbor", "tromso", "Bay of Fundy", "Zone 2", "Cairo"]}
    date: {type: string, also: [day], values: ["tomorrow", "June 21st", "next Saturday", "the day after the clocks change", "Easter Sunday", "today"]}
  requests:
  - "when's sunrise"
  - "what time does it get light [tomorrow](date)"
  - "dawn in [Bar Harbor](location) on [June 21st](date)"
  - "going fishing [Saturday](date), when is sun up"
  - "[Maui](location) sunrise"
  - "will it be daylight by 6 [next Monday](date)"
  - "first light here please"
  - "how early does the sun rise over [Uluru](location)"
  - "when did the sun come up [today](date)"
  - "daybreak [the day after the clocks change](date)"
  - "has the sun risen in [Tokyo](location) yet"
  - "for [Easter Sunday](date) I need the sunrise time at [Mount Rubidoux](location)"
  - "sun rise tmrw, I mean [thursday](date)"
  - "how long till it's light out"
  - "when does morning break in [Reykjavik](location) in [December](date)"
  - "tell me when the day starts getting bright at my location"
  - "I want to photograph dawn at [Mono Lake](location), what time"
  - "[Christmas morning](date) the sun's up at what hour"
  near_misses: ["wake me at sunrise", "why does the sun rise in the east", "tequila sunrise recipe"]
- name: sunsetTime
  description: "When the sun goes down."
  also: [["get_sunset", "Time of dusk"], ["Sky.LastLight", "End of daylight"]]
  arguments:
    location: {type: string, also: [place], values: ["Key West", "oia", "Land's End", "Isle of Skye", "Pier 39", "Accra"]}
    date: {type: string, also: [day], values: ["today", "this Friday", "Halloween", "the last Sunday in October", "August 3", "a week from tomorrow"]}
  requests:
  - "when does it get dark"
  - "sunset [Key West](location) [tonight](date)"
  - "how much daylight is left"
  - "what time's sundown [this Friday](date)"
  - "dusk on [Halloween](date) in [Salem](location)?"
  - "no lights on my bike, when do we lose the sun [today](date)"
  - "is the sun down already in [Madrid](location)"
  - "[the last Sunday in October](date), when's nightfall"
  - "when will the sun set where I am"
  - "how late does it stay light on the [Isle of Skye](location)"
  - "sunet time"
  - "wedding's at [Lake Como](location) on [August 3](date) and I need the time of sunset"
  - "will it be dark by 7 [a week from tomorrow](date)"
  - "what time did the sun go down [yesterday](date)"
  - "last light at [Malibu](location)"
  - "when should we be on the beach to watch the sun go under"
  - "give me [tomorrow](date)'s sunset for [Perth](location)"
  - "look up when evening twilight hits [Anchorage](location)"
  near_misses: ["when is the next full moon", "what a gorgeous sunset", "porch light on at dusk"]
- name: addToCalendar
  description: "Puts an entry in the user's calendar."
  also: [["create_event", "Schedule something"], ["Diary.Insert", "Saves an appointment"]]
  arguments:
    title: {type: string, also: [name], values: ["picnic", "Open Mic", "dinner with Flo", "Year 6 play", "pub quiz", "Night of Museums"]}
    date_time: {type: string, also: [when], values: ["Friday at 8", "the first Sunday of every month", "May 2 from 1 to 4", "tomorrow", "next Wednesday evening", "noon on the 30th"]}
    location: {type: string, also: [venue], values: ["Dog and Duck", "town hall", "Hyde Park", "Studio 5", "Ida's", "riverside"]}
  requests:
  - "put [pub quiz](title) in my calendar for [Thursday at 8](date_time)"
  - "add an event"
  - "pencil in a [picnic](title) at [Hyde Park](location)"
  - "block off [May 2 from 1 to 4](date_time)"
  - "[book swap](title), [the first Sunday of every month](date_time), [town hall](location), in the diary please"
  - "we got tickets! save [Hamlet](title) on [the 12th at 7:30](date_time)"
  - "schedule [brunch with Flo](title)"
  - "I've got a [pottery class](title) [next Wednesday evening](date_time), note it down"
  - "new appointment at [Studio 5](location) [tomorrow at ten](date_time)"
  - "calender [street fair](title) [saturday](date_time)"
  - "can you mark [the weekend after next](date_time) as [camping](title)"
  - "stick something in my schedule for [tonight](date_time)"
  - "create an entry called [Open Mic](title) at the [Dog and Duck](location)"
  - "keep [Friday after 6](date_time) for [date night](title)"
  - "log [Ida's party](title) on my agenda and make it purple"
  - "on [July 4th](date_time) add [fireworks](title) at the [marina](location)"
  - "[parkrun](title) [every Saturday at 9](date_time) should go on the calendar"
  - "I'd like the [flower show](title) added to my planner"
  near_misses: ["cancel the picnic", "share my calendar with Flo", "who invented the calendar"]
- name: myAgenda
  description: "Reads the user's own calendar."
  also: [["list_appointments", "What is scheduled"], ["Diary.Lookup", "Finds saved plans"]]
  arguments:
    title: {type: string, also: [keyword], values: ["haircut", "Gus's recital", "team lunch", "MOT", "show and tell", "5k"]}
    date_time: {type: string, also: [when], values: ["today", "next Tuesday after 4 pm", "the week of the 9th", "this weekend", "Friday lunchtime", "the day before Mother's Day"]}
  requests:
  - "what have I got on [this weekend](date_time)"
  - "when's my [haircut](title)"
  - "am I free [next Tuesday after 4 pm](date_time)"
  - "open my calendar"
  - "is [Gus's recital](title) [this week](date_time)"
  - "[tomorrow](date_time)'s schedule"
  - "do we have plans [the day before Mother's Day](date_time)"
  - "what's my next appointment"
  - "where did I say [team lunch](title) was"
  - "Kit's asking about [Friday night](date_time), am I booked"
  - "how packed is [the week of the 9th](date_time) for me"
  - "find [book club](title) in my diary"
  - "any events on my calender [today](date_time)"
  - "what time do I have [physio](title) on [Monday](date_time)"
  - "run me through my agenda"
  - "did I put the [school fair](title) in"
  - "what was I doing [last Thursday at 2](date_time)"
  - "check I've nothing [between 12 and 3](date_time)"
  near_misses: ["move my haircut to Friday", "is Kit free on Sunday", "I'm so overbooked"]
- name: getThere
  description: "Directions to a venue."
  also: [["directions", "Route planner"], ["Local.Navigate", "Shows how to reach a place"]]
  arguments:
    destination: {type: string, also: [to], values: ["showground", "Red Rocks", "Hall 3", "botanic gardens", "Rose and Crown", "Theatre of Dreams"]}
    travel_method: {type: string, description: "Way of travel, as said.", also: [by], values: ["bus", "car", "bike", "tram", "train", "scooter"]}
    arrival: {type: string, description: "Arrive by.", also: [arrive_by], values: ["7 pm", "noon tomorrow", "half eight", "10 on Saturday", "6:45 tonight", "midday"]}
    departure: {type: string, description: "Leave at.", also: [leave_at], values: ["5", "9 am Sunday", "quarter past six", "tomorrow at 3", "11:20", "noon"]}
  requests:
  - "how do we get to [Red Rocks](destination)"
  - "[bus](travel_method) route to the [showground](destination) arriving by [10 on Saturday](arrival)"
  - "leaving at [six](departure), directions to the [arena](destination)"
  - "get me there"
  - "way to the [botanic gardens](destination) by [bike](travel_method)"
  - "I have to be at [Hall 3](destination) for [7 pm](arrival), show me the route"
  - "[walking](travel_method) directions please"
  - "plan a [train](travel_method) trip to [Brighton](destination) departing [tomorrow after 9](departure)"
  - "map to [Rose and Crown](destination) from here"
  - "which way is the [amphitheater](destination)"
  - "out the door at [5:15](departure), in [Soho](destination) by [6](arrival), what route"
  - "we'll be drinking so find a way [home](destination) by [tram](travel_method)"
  - "directons [county fair](destination) no motorways"
  - "a route that gets me in before [noon tomorrow](arrival)"
  - "lead me to [Pier 17](destination) on [foot](travel_method)"
  - "if we take the [car](travel_method) at [9 am Sunday](departure) how do we reach [Stonehenge](destination)"
  - "can the [ferry](travel_method) get me to [Governors Island](destination)"
  - "navigate to the [night market](destination) from my hotel"
  near_misses: ["reserve parking at the arena", "we walked there last time", "top up my bus pass"]
talk: ["what a weekend", "I'm more of an indoors person", "maybe, we'll see", "lovely, ta", "my feet hurt", "she said she might come"]
