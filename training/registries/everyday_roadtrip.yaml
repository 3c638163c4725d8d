tools:
- name: GetDirections
  description: "Plans a route."
  also: [["plan_route", "Turn-by-turn directions"], ["nav.go", "Shows how to travel to a destination"]]
  arguments:
    destination: {type: string, also: [end], values: ["Yosemite", "Motel 6", "Valley of Fire", "asheville", "Cousin Dee's", "410 Lark Avenue"]}
    source: {type: string, description: "Starting point.", also: [start], values: ["Spokane", "home", "campsite", "Salt Lake City", "exit 12", "Inn at Dover"]}
    waypoint: {type: string, description: "Place or road to go through.", also: [via], values: ["Flagstaff", "Route 66", "coast road", "Bend", "Blue Ridge Parkway", "A303"]}
    avoid: {type: array, items: {type: string, enum: [tolls, highways, ferries, unpaved]}, also: [exclude]}
    departure: {type: string, description: "When leaving.", also: [leave_at], values: ["6 am Saturday", "noon", "tomorrow after breakfast", "9 tonight", "the Friday before spring break", "half four"]}
  requests:
  - "route to [Yosemite](destination) through [Mariposa](waypoint)"
  - "[Spokane](source) to [Missoula](destination), no [interstates](avoid=highways)"
  - "get us back on track"
  - "I've no cash for [tolls](avoid=tolls), take me to [Orlando](destination)"
  - "leaving [6 am Saturday](departure) what's the best way to [Asheville](destination)"
  - "directions via [Route 66](waypoint)"
  - "keep off [dirt roads](avoid=unpaved) and [ferries](avoid=ferries) going to [Tofino](destination)"
  - "how do we drive from the [campsite](source) to [Valley of Fire](destination)"
  - "nav to [410 Lark Avenue](destination)"
  - "we want to pass [Bend](waypoint) between [Portland](source) and [Boise](destination), setting out [tomorrow after breakfast](departure)"
  - "find a way without [motorways](avoid=highways) or [paying](avoid=tolls)"
  - "which exit do I take for [Graceland](destination)"
  - "from where we are to [Cousin Dee's](destination) by the [coast road](waypoint)"
  - "map out [Zion](destination) for [the Friday before spring break](departure)"
  - "quickest way out of [Houston](source)"
  - "directoins to [moab](destination), we're towing a trailer"
  - "Jan gets seasick so no [boats](avoid=ferries). [Skye](destination) please"
  - "lets head [home](destination) at [noon](departure), plot it"
  near_misses: ["mute the voice directions", "how much are the tolls", "Dad never asks for directions"]
- name: GetEstimatedDuration
  description: "Length of a journey in time."
  also: [["drive_time", "How long the way takes"], ["nav.duration", "Hours and minutes between places"]]
  arguments:
    destination: {type: string, also: [end], values: ["Vegas", "state line", "Mount Rushmore", "Lake of the Ozarks", "inverness", "Lodge 7"]}
    source: {type: string, also: [start], values: ["Amarillo", "home", "trailhead", "St Louis", "Bed and Barn", "LA"]}
    method: {type: string, description: "Way of travel, as said.", also: [travel_by], values: ["car", "bus", "train", "motorcycle", "bike", "RV"]}
    road_to_avoid: {type: string, also: [avoid], values: ["I-15", "freeway", "toll roads", "M6", "Tioga Pass", "Highway 1"]}
  requests:
  - "how many hours to [Vegas](destination)"
  - "[Amarillo](source) to [Taos](destination) by [motorcycle](method) takes how long"
  - "how much longer are we in this thing"
  - "what's the time to [Carlisle](destination) if we skip the [M6](road_to_avoid)"
  - "is [Mount Rushmore](destination) doable in a day from [Omaha](source)"
  - "[driving](method) time to the [state line](destination)"
  - "without the [freeway](road_to_avoid) how long is it"
  - "kids are asking how long till [Disneyland](destination)"
  - "duration on the [bus](method), [Quito](source) to [Cuenca](destination)"
  - "how long a [walk](method) from the [trailhead](source) to the [falls](destination)"
  - "would it take all night to get [home](destination) from here"
  - "leaving friday, how long to [Inverness](destination)"
  - "hours from [LA](source) by [car](method) to [Big Sur](destination) staying off [Highway 1](road_to_avoid)"
  - "how lng is the trip by [train](method)"
  - "tell me the journey time starting in [St Louis](source)"
  - "is the [lodge](destination) under two hours away"
  - "dodging [toll roads](road_to_avoid), how long would [Philly](destination) be"
  - "what sort of time are we looking at to [cycle](method) to [Bruges](destination)"
  near_misses: ["how long can I drive without a break legally", "that drive took forever", "how much fuel will we use"]
- name: GetDistance
  description: "How far it is."
  also: [["mileage", "Road distance between two points"], ["nav.length", "Measures the way to a place"]]
  arguments:
    destination: {type: string, also: [end], values: ["Tucumcari", "border", "Garden of the Gods", "junction 9", "Four Corners", "banff"]}
    source: {type: string, also: [start], values: ["Calgary", "motel", "Santa Rosa", "home", "Camp 4", "Port of Dover"]}
  requests:
  - "miles to [Tucumcari](destination)"
  - "how far's [Banff](destination) from [Calgary](source)"
  - "what distance is left"
  - "are we anywhere near [Four Corners](destination)"
  - "tank says 60 miles, how far to [Ely](destination)"
  - "kilometres separating [Nice](source) and [Genoa](destination)"
  - "how far out of [Santa Rosa](source) are we"
  - "from the [motel](source), how far is the [canyon](destination)"
  - "the [border](destination) is how many miles from this spot"
  - "total mileage [home](source) to [Key Largo](destination)"
  - "hw far [dallas](destination)"
  - "is [Garden of the Gods](destination) within 10 miles"
  - "measure the road from [Camp 4](source) up to [Glacier Point](destination)"
  - "how far do we drive tomorrow to reach [Cody](destination)"
  - "I'd like to know the distance of this route"
  - "is it a long way to [Darwin](destination) in km"
  - "[Perth](source), [Broome](destination), distance"
  - "how close is [junction 9](destination) to me"
  near_misses: ["how far is the moon", "reset the trip odometer", "we did 600 miles yesterday"]
- name: GetTrafficInfo
  description: "Traffic and road conditions."
  also: [["road_report", "Jams, crashes, roadworks and surface"], ["nav.incidents", "What is happening on the roads"]]
  arguments:
    location: {type: string, description: "Road or area.", also: [where], values: ["I-40", "Nashville", "Eisenhower Tunnel", "m5", "Loop 101", "Bridge of the Gods"]}
    destination: {type: string, also: [heading_to], values: ["Tahoe", "beach", "Cornwall", "Gate 6", "home", "Ocean City"]}
    date_time: {type: string, also: [when], values: ["now", "Sunday after 3 pm", "tomorrow morning", "the July 4th weekend", "tonight", "next Friday around noon"]}
    kind: {type: string, enum: [congestion, accident, construction, surface], also: [type]}
  requests:
  - "any [roadworks](kind=construction) on [I-40](location)"
  - "how are the roads to [Tahoe](destination) [tomorrow morning](date_time)"
  - "sirens everywhere, was there a [crash](kind=accident)"
  - "will [Nashville](location) be [jammed](kind=congestion) [Sunday after 3 pm](date_time)"
  - "traffic ahead?"
  - "is it [icy](kind=surface) at the [Eisenhower Tunnel](location) [now](date_time)"
  - "[queues](kind=congestion) on the [M5](location) heading for [Cornwall](destination)"
  - "what's traffic do on [the July 4th weekend](date_time)"
  - "are they still [repaving](kind=construction) [Loop 101](location)"
  - "anything on the roads I should know before [Ocean City](destination)"
  - "[collisions](kind=accident) reported near me [today](date_time)"
  - "[Route 3](location) southbound, how's it moving"
  - "is the road [slippery](kind=surface) on the way [home](destination)"
  - "[next Friday around noon](date_time) should I expect [slowdowns](kind=congestion) in [Denver](location) going to [Vail](destination)"
  - "trafic in [st george](location)"
  - "has a [pileup](kind=accident) blocked the [bypass](location)"
  - "will we run into [work zones](kind=construction) [tonight](date_time)"
  - "give me a road report for my area"
  near_misses: ["call a tow truck", "we sat in traffic for hours", "what's the speed limit here"]
- name: GetSunTimes
  description: "Sunrise or sunset."
  also: [["daylight_hours", "When the sun rises and sets"], ["sky.sun", "Dawn and dusk times"]]
  arguments:
    event: {type: string, enum: [sunrise, sunset], also: [which]}
    location: {type: string, also: [place], values: ["Monument Valley", "taos", "Cape May", "Craters of the Moon", "Mile 0", "Jasper"]}
    date_time: {type: string, also: [date], values: ["tomorrow", "tonight", "next Sunday", "the first day of summer", "September 9", "two days from now"]}
  requests:
  - "[sunrise](event=sunrise) at [Monument Valley](location) [tomorrow](date_time)"
  - "don't like night driving, when's it [get dark](event=sunset)"
  - "sun times for [Taos](location)"
  - "when does the sun [go down](event=sunset) in [Cape May](location) [next Sunday](date_time)"
  - "what hour is [dawn](event=sunrise)"
  - "daylight hours on [the first day of summer](date_time)"
  - "how soon is [dusk](event=sunset) here"
  - "will the sun be [up](event=sunrise) by 5:30 [two days from now](date_time)"
  - "[Jasper](location) [sundown](event=sunset) [September 9](date_time)"
  - "when does the sun rise and set"
  - "we need the tent up before [nightfall](event=sunset), when is that [tonight](date_time)"
  - "[first light](event=sunrise) in [Death Valley](location)?"
  - "what time was [sunset](event=sunset) [yesterday](date_time)"
  - "[sunrize](event=sunrise) [monday](date_time)"
  - "from when to when is it light in [Fairbanks](location) on [Saturday](date_time)"
  - "has the sun [set](event=sunset) at [Haleakala](location)"
  - "tell me when [day breaks](event=sunrise) at our location"
  - "time the sun [disappears](event=sunset) over [Lake Powell](location)"
  near_misses: ["when is high tide", "how hot is the sun", "we missed the sunrise"]
- name: GetEvents
  description: "Things to do."
  also: [["local_happenings", "Events in a town"], ["guide.events", "Finds festivals, shows and activities"]]
  arguments:
    category: {type: string, enum: [music, sports, food, family, arts], also: [genre]}
    location: {type: string, also: [town], values: ["Memphis", "santa fe", "Coeur d'Alene", "French Quarter", "District 6", "Isle of Wight"]}
    date_time: {type: string, also: [when], values: ["tonight", "Thursday through Sunday", "the last weekend of August", "tomorrow before 5", "next week", "the night after Thanksgiving"]}
  requests:
  - "we're stopping in [Memphis](location) [tonight](date_time), what's on"
  - "any [gigs](category=music) nearby"
  - "[ball games](category=sports) in [Kansas City](location) [Thursday through Sunday](date_time)"
  - "things to do"
  - "something [for the kids](category=family) [tomorrow before 5](date_time)"
  - "are there [gallery openings](category=arts) in [Santa Fe](location)"
  - "[the last weekend of August](date_time), what's happening on the [Isle of Wight](location)"
  - "I could go for a [chili cook-off or tasting](category=food), any around"
  - "does this town have anything going on"
  - "who's [playing live](category=music) in the [French Quarter](location) [after 9 tonight](date_time)"
  - "evnts [boise](location)"
  - "[theatre](category=arts) [next week](date_time) under 30 dollars"
  - "got a spare day in [Duluth](location), entertain us"
  - "find [street food festivals](category=food) for [this Saturday](date_time)"
  - "can we catch a [match](category=sports) anywhere close"
  - "what do people do in [Marfa](location) on [Sunday afternoon](date_time)"
  - "[toddler friendly](category=family) activities round [Tulsa](location)"
  - "where's the action [the night after Thanksgiving](date_time)"
  near_misses: ["refund my concert tickets", "who won the game", "play some country music"]
- name: ShareEta
  description: "Sends the user's arrival time to people."
  also: [["send_trip_status", "Let contacts follow the journey"], ["nav.share", "Tells someone when the user will arrive"]]
  arguments:
    contacts: {type: array, items: {type: string}, also: [recipients], values: ["Mom", "Dee", "uncle walt", "Mrs Ito", "host", "Ana Sofia"]}
    destination: {type: string, also: [to], values: ["cabin", "Tulsa", "home", "Lot 22", "Inn of the Hills", "reunion"]}
  requests:
  - "share my eta with [Dee](contacts)"
  - "let [Mom](contacts) and [Walt](contacts) know when we'll reach the [cabin](destination)"
  - "send our arrival time"
  - "[Gus](contacts) keeps asking when we get in, send it to him"
  - "eta to [Tulsa](destination), pass it on to my [sister](contacts)"
  - "let someone follow my trip"
  - "tell the [host](contacts) what time we're arriving"
  - "can [Ana Sofia](contacts) get my trip progress"
  - "text my time of arrival at [home](destination) to my [wife](contacts)"
  - "update [Ned](contacts), [Flo](contacts) and [Ira](contacts) with our eta"
  - "shar eta [dad](contacts)"
  - "broadcast when I'll be at [Lot 22](destination)"
  - "keep [Mrs Ito](contacts) posted on when I'm due"
  - "I want [Gran](contacts) to see how far off we are"
  - "forward the eta for the [reunion](destination) to [Cal](contacts) by sms"
  - "so she doesn't worry, give [Mum](contacts) my arrival estimate"
  - "start sharing journey status"
  - "[Pete](contacts) needs our eta to [Reno](destination)"
  near_misses: ["stop sharing my location", "where is Dee right now", "don't tell Mom when we arrive"]
talk: ["look, cows", "pass the crisps", "my leg's gone to sleep", "what a view", "fine by me", "you two, stop it"]
