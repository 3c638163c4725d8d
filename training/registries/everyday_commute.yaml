tools:
- name: route_to
  description: "Directions to a place."
  also: [["startNavigation", "Guides the user somewhere"], ["Maps.Route", "Finds a way between two places"]]
  arguments:
    destination: {type: string, description: "Where to.", also: [to, end], values: ["Duluth", "work", "Harbor and Vine", "st brendan's hospital", "88 Alder Road", "Museum of Glass", "Priya's flat"]}
    origin: {type: string, description: "Where from.", also: [from, start], values: ["home", "Tacoma", "union square", "Gate 4", "Little Haddon", "Hotel Marlowe"]}
    mode: {type: string, enum: [drive, walk, bike, transit], also: [travel_mode]}
    avoid: {type: string, description: "Road to keep off.", also: [exclude_road], values: ["I-84", "tolls", "Route 9", "ring road", "Canal Street", "M62"]}
  requests:
  - "take me to [Fenwick Library](destination)"
  - "how do i get from [Salem](origin) to [Eugene](destination) without touching [I-5](avoid)"
  - "[walking](mode=walk) directions to the [ferry terminal](destination) pls"
  - "I'm lost, get me [home](destination)"
  - "best way to [Akron](destination) from here"
  - "no [tolls](avoid), [Newark airport](destination)"
  - "which [buses](mode=transit) get me to the [zoo](destination) on saturday"
  - "I need directions"
  - "starting at [Oak Park](origin), plot a [cycle](mode=bike) route to [Navy Pier](destination)"
  - "they've dug up [Mill Lane](avoid) so find another way to [school](destination)"
  - "navigate from my location to [17 Birch Close](destination)"
  - "what roads do I take to [drive](mode=drive) to [Tulsa](destination)"
  - "[leeds](origin) to [whitby](destination) route"
  - "can u guide me to my [sister's house](destination) [on foot](mode=walk)"
  - "give me a route that stays off the [turnpike](avoid)"
  - "show the way back from the [stadium](origin)"
  - "Meeting Dana at 6. Pull up the map to [Rosa's Cantina](destination)"
  - "going to [Reno](destination) [by car](mode=drive) out of [Fresno](origin), skip [99](avoid), which way?"
  near_misses: ["book me a cab to the station", "I took a wrong turn in Akron once", "stop the navigation"]
- name: trip_duration
  description: "How long a trip takes."
  also: [["getTravelTime", "Estimates journey time"], ["Maps.Duration", "Minutes needed to get somewhere"]]
  arguments:
    destination: {type: string, also: [to], values: ["Boise", "work", "O'Hare", "county fairgrounds", "5th and Pine", "Isle of Palms"]}
    origin: {type: string, also: [from], values: ["home", "Macon", "north campus", "Pier 12", "Dad's place", "st albans"]}
    mode: {type: string, enum: [drive, walk, bike, transit], also: [transport]}
    depart_at: {type: string, description: "When leaving.", also: [departure], values: ["7:15 am", "next Tuesday after 4 pm", "tonight", "noon on Friday", "half an hour", "Sunday before dawn"]}
  requests:
  - "how long to [work](destination)"
  - "if I head out at [ten past five](depart_at) how long is the [drive](mode=drive) to [Dayton](destination)"
  - "travel time [Bath](origin) [Cardiff](destination) by [train](mode=transit)"
  - "is the [marina](destination) more than 20 minutes' [walk](mode=walk)"
  - "how many hours from here to [Santa Fe](destination)"
  - "how long will the trip take"
  - "leaving [Provo](origin) [next Friday after lunch](depart_at), how long till I'm in [Moab](destination)"
  - "whats my commute time [tomorrow morning](depart_at)"
  - "how much time should I allow for [biking](mode=bike) to [campus](destination)"
  - "can i make it to the [post office](destination) in ten minutes"
  - "minutes to [Gatwick](destination) from the [office](origin) [right now](depart_at)"
  - "how long would it take on the [subway](mode=transit)"
  - "The baby hates the [car](mode=drive). How long are we stuck in it to [Grandma's](destination)?"
  - "time it takes getting [home](destination) from [Lake Anna](origin) avoiding the highway"
  - "roughly how long a journey is [Perth](destination), setting off [the Sunday before Labor Day](depart_at)"
  - "hw long from [midtown](origin)"
  - "would [Albany](destination) take long at [6 tonight](depart_at)"
  - "estimate the [ride on my bicycle](mode=bike) between [Delft](origin) and [Leiden](destination) in minutes"
  near_misses: ["how long is a marathon record", "it took us five hours to get home", "how much is the train fare to Cardiff"]
- name: trip_distance
  description: "Distance between places."
  also: [["howFar", "Gives the length of a route"], ["Maps.Distance", "Miles or kilometres to a place"]]
  arguments:
    destination: {type: string, also: [to], values: ["Omaha", "Cape of Storms", "work", "exit 41", "lake placid", "Ben and Ada's"]}
    origin: {type: string, also: [from], values: ["Lyon", "home", "El Paso", "central station", "Terminal 2", "Kew"]}
    unit: {type: string, enum: [miles, km], also: [units]}
  requests:
  - "how far is [Wichita](destination)"
  - "[miles](unit=miles) between [Tampa](origin) and [Ocala](destination)"
  - "is [Ghent](destination) far from [Bruges](origin)"
  - "distance to the [coast](destination) in [kilometers](unit=km)"
  - "how much further"
  - "am I close to [Barstow](destination)"
  - "for my expenses, what's the [mileage](unit=miles) from [home](origin) to the [Derby depot](destination)"
  - "how far away from me is [Crater Lake](destination)"
  - "[Oslo](origin) [Bergen](destination) how many [km](unit=km)"
  - "how far would I be walking to the [aquarium](destination)"
  - "tell me how far apart [Waco](origin) and [Tyler](destination) are"
  - "how far have we come from [Denver](origin)"
  - "is it under 50 [miles](unit=miles) to [Flint](destination)"
  - "distnace from my current location to [Ikea](destination)"
  - "we're going to [Sedona](destination) on friday, how many [miles](unit=miles) is that"
  - "what's the length of the route in [kms](unit=km)"
  - "how near is the [hotel](destination) to the [convention center](origin)"
  - "[Timbuktu](destination), is that a long way off"
  near_misses: ["convert 12 miles to km", "how far did I run last week", "Wichita is too far for me"]
- name: traffic_report
  description: "Congestion and incidents."
  also: [["checkTraffic", "Reports jams and delays"], ["Roads.Live", "How busy the roads are"]]
  arguments:
    location: {type: string, description: "Road or area.", also: [area, road], values: ["I-70", "downtown", "Bay Bridge", "A14", "Elm and 3rd", "Raleigh"]}
    destination: {type: string, description: "Where the user is headed.", also: [to], values: ["work", "Logan airport", "Plano", "daycare", "Hall of Fame", "home"]}
    when: {type: string, also: [date_time], values: ["right now", "5 pm", "tomorrow before 8", "Friday evening", "the day before Thanksgiving", "this afternoon"]}
  requests:
  - "how's traffic"
  - "is [I-35](location) backed up"
  - "any wrecks on the way to [work](destination)"
  - "will [Atlanta](location) be gridlocked [Friday around 4](when)"
  - "why aren't we moving"
  - "traffic on the [Beltway](location) toward [Bethesda](destination) [right now](when)"
  - "am i going to hit jams heading [home](destination) at [5:30](when)"
  - "delays near me?"
  - "has the crash on [Route 17](location) been cleared"
  - "how busy do the roads get [the Wednesday before Thanksgiving](when)"
  - "[Lincoln Tunnel](location) congestion"
  - "got a flight to catch, anything slowing things down to [LAX](destination)"
  - "is it bumper to bumper [downtown](location) [tonight](when)"
  - "check trafic around here for [tomorrow between 7 and 9](when)"
  - "tailbacks on the [M25](location) either direction"
  - "is it a clear run from my house to [Ipswich](destination)"
  - "[this evening](when) what's rush hour looking like in [Tempe](location)"
  - "are cars flowing ok over the [causeway](location)"
  near_misses: ["report a speed trap here", "sorry I'm late, traffic was awful", "who invented traffic lights"]
- name: road_state
  description: "Surface conditions and closures."
  also: [["getRoadConditions", "Ice, snow, flooding or closed roads"], ["Roads.Surface", "Whether a road is passable"]]
  arguments:
    location: {type: string, also: [road], values: ["Highway 2", "Snake Pass", "Fargo", "county road 18", "River Drive", "upstate"]}
    condition: {type: string, enum: [ice, snow, flood, closed], also: [hazard]}
    when: {type: string, also: [time], values: ["this morning", "tonight after 10", "tomorrow", "early Saturday", "now", "New Year's Eve"]}
  requests:
  - "are the roads [icy](condition=ice)"
  - "is [Donner Pass](location) [shut](condition=closed) [today](when)"
  - "road conditions [Billings](location)"
  - "have they [plowed](condition=snow) [Highway 12](location) yet"
  - "is it safe to drive [tonight after 11](when)"
  - "river's high, is [Ford Lane](location) [under water](condition=flood)"
  - "any [black ice](condition=ice) on [I-90](location) [this morning](when)"
  - "what shape are the streets in around here"
  - "[closures](condition=closed) in [Glasgow](location) [this weekend](when)"
  - "will the highways be [slick](condition=ice) [tomorrow at 6 am](when)"
  - "can you get through on the [coast road](location)"
  - "[flooded](condition=flood) roads near me"
  - "do I need chains for [snow](condition=snow) on [Route 50](location)"
  - "how's the surface on the [A9](location), I'm on the motorbike"
  - "is the [Skyway](location) still [blocked off](condition=closed)"
  - "[Monday](when) are the roads in [Erie](location) gonna be drivable"
  - "is there [slush](condition=snow) on my route"
  - "tell me if [Vail Pass](location) is passable [now](when)"
  near_misses: ["report a pothole on Ford Lane", "how do you steer out of a skid", "order snow tyres"]
- name: leave_by
  description: "When to set off to arrive on time."
  also: [["getDepartureTime", "Works out the latest time to leave"], ["Maps.LeaveBy", "Start time for a wanted arrival"]]
  arguments:
    destination: {type: string, also: [to], values: ["work", "Heathrow", "Camp Wren", "town hall", "Stoke on Trent", "Studio 9"]}
    origin: {type: string, also: [from], values: ["home", "Yonkers", "office", "Aunt Bea's", "west end", "Dock 3"]}
    arrive_by: {type: string, description: "Wanted arrival.", also: [arrival_time], values: ["9", "8:45 tomorrow", "noon on Saturday", "quarter to seven", "6 pm next Monday", "midnight"]}
  requests:
  - "when should I leave to be at [work](destination) by [8:30](arrive_by)"
  - "need to be in [Hartford](destination) at [noon tomorrow](arrive_by), when do i set off"
  - "what time do I have to get going"
  - "latest I can leave [home](origin) for the [airport](destination)"
  - "to reach [York](destination) from [Hull](origin) by [7 pm Friday](arrive_by) when must we hit the road"
  - "should I be leaving yet for the [dentist](destination)"
  - "departure time for a [9 am](arrive_by) arrival"
  - "curtain's at [half seven](arrive_by) at the [Lyric Theatre](destination). when do we head out"
  - "how early do i start from [Queens](origin)"
  - "when to leave here for [Napa](destination) by bike"
  - "I want to be [home](destination) by [midnight](arrive_by), how late can I stay"
  - "work out when we go so we're there for [10 on Sunday](arrive_by)"
  - "[Penn Station](destination) by [4:10](arrive_by), leave when?"
  - "from the [cabin](origin), what's a good time to roll out to make [Boise](destination) by [sundown](arrive_by)"
  - "wen do i need to be out the door for [school](destination)"
  - "tell me the time to depart [Cork](origin) to arrive at [3 pm on the 14th](arrive_by)"
  - "can't be late to [court](destination), when should I be in the car"
  - "how soon must I go to get in by [quarter past two](arrive_by)"
  near_misses: ["when does the last ferry leave", "I left at six and was still late", "request annual leave for Friday"]
- name: text_contact
  description: "Sends a text."
  also: [["sendSms", "Message somebody"], ["Chat.Post", "Delivers a short message to a contact"]]
  arguments:
    recipient: {type: string, also: [to, contact], values: ["Mom", "Jorge", "boss", "anne marie", "Dr Okafor", "Big Tony"]}
    body: {type: string, description: "What to say.", also: [text, content], values: ["I'm ten minutes out", "start without me", "the bridge is closed", "we left at 6", "parking now", "I can't talk until Friday"]}
  requests:
  - "text [Nadia](recipient) [traffic is terrible on I-5](body)"
  - "tell my [boss](recipient) that [I'll be in by 9:30](body)"
  - "ask [Dad](recipient) if [the roads are icy up there](body)"
  - "send a text"
  - "let [Colm](recipient) know [I'm outside](body)"
  - "message to [wife](recipient) saying [how long till you get home](body)"
  - "[running late sorry](body), send that to [Theo](recipient)"
  - "shoot [Kiki](recipient) a message"
  - "ask [Ravi](recipient) [what time he is leaving](body)"
  - "I'm driving so write to [Joan](recipient) for me, [call you after](body)"
  - "sms [555 0142](recipient) [gate code please](body)"
  - "text someone that [I've broken down](body)"
  - "find out from [Lena](recipient) by text whether [she needs a ride](body)"
  - "tell [Marcus](recipient) to [take the back road](body)"
  - "could you drop my [brother](recipient) a line to say [we've landed](body)"
  - "txt [sam](recipient) [omw](body)"
  - "new message, [don't wait up](body)"
  - "say [drive safe](body) to [Uncle Pete](recipient) right away"
  near_misses: ["did Nadia text back", "don't tell my boss I'm late", "unsend that message"]
talk: ["this commute is killing me", "nice indicator, pal", "we used to live round here", "ok thanks", "I need a coffee", "no I was talking to Jim"]
