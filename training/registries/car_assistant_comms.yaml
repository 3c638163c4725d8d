tools:
- name: "NAV_SET_DESTINATION"
  description: "Begin guidance to a new destination, replacing any route."
  also:
  - ["driveTo", "Navigate to a place"]
  - ["start_route", "Sets where the car is going"]
  arguments:
    place: {type: "string", required: true, also: ["destination"], values: ["work", "the vet", "90 Harbor Drive"]}
    route: {type: "string", enum: ["fastest", "shortest", "scenic"], also: ["preference"]}
  requests:
  - "let's go to [the vet](place)"
  - "[home](place), [quickest way](route=fastest)"
  - "head for [90 Harbor Drive](place)"
  - "take the [pretty road](route=scenic) to [Carmel](place)"
  - "set a destination"
  - "forget the mall we're going to [grandma's](place)"
  - "[fewest miles](route=shortest) to [Flagstaff](place)"
  - "I need to get to [Lincoln High School](place)"
  - "put [Bed and Bath Outlet](place) in the satnav"
  - "drive to Newark, no, [New York](place)"
  - "guide me back to [the campsite](place)"
  near_misses:
  - "drive yourself into the garage"
  - "we went to Carmel last year"
- name: "NAV_ADD_STOP"
  description: "Insert a stop into the current route."
  also:
  - ["addWaypoint", "Go via somewhere"]
  - ["detour", "Stops on the way"]
  arguments:
    stop: {type: "string", required: true, also: ["waypoint"], values: ["the bank", "Lucy's school", "a petrol station"]}
  requests:
  - "swing by [the bank](stop) on the way"
  - "add a stop"
  - "go via [Lucy's school](stop)"
  - "before home I need to call in at [the dry cleaner](stop)"
  - "can we stop off in [Ludlow](stop)"
  - "detour to [Pete's house](stop) first"
  - "add [the recycling centre](stop) to this route"
  - "on the way to the airport we're picking someone up at [12 Grove Road](stop)"
  - "pass through [Salem](stop) then carry on"
  - "quick stop at Aldi, no, [Lidl](stop)"
  - "route me past [the bakery](stop) too"
  near_misses:
  - "remove the stop at the bank"
  - "how many stops are left"
- name: "NAV_CANCEL"
  description: "End guidance."
  also:
  - ["stopNavigation", "Clears the route"]
  - ["end_route", "Stop directions"]
  arguments: {}
  requests:
  - "stop navigating"
  - "I know the way from here"
  - "cancel the route"
  - "enough directions"
  - "end guidance"
  - "turn the satnav off"
  - "we're not going any more, clear it"
  - "quit nav"
  - "you can stop telling me where to turn"
  - "exit the route please"
  - "kill the directions"
  near_misses:
  - "stop the car"
- name: "NAV_SEARCH_ALONG"
  description: "List places of a kind along the route."
  also:
  - ["findOnRoute", "What is ahead"]
  - ["poi_ahead", "Searches near the road"]
  arguments:
    category: {type: "string", required: true, also: ["query"], values: ["coffee", "diesel", "toilets", "EV charger"]}
    within_miles: {type: "number", also: ["range"]}
  requests:
  - "any [coffee](category) coming up"
  - "find [diesel](category) in the next [ten](within_miles) miles"
  - "the kids need [toilets](category), what's ahead"
  - "where's the next [rest area](category)"
  - "what's along this road"
  - "[fast chargers](category) within [30](within_miles) miles"
  - "I'm starving, is there a [diner](category) on the route"
  - "show [motels](category) ahead"
  - "anything in the next [5](within_miles) miles"
  - "not burgers, look for [sandwiches](category) along the way"
  - "got about [twenty](within_miles) miles of range, where's [gas](category)"
  near_misses:
  - "how much fuel have I got"
  - "pay for pump four"
- name: "SHARE_ETA"
  description: "Send arrival time to a contact."
  also:
  - ["sendArrivalTime", "Lets someone follow the trip"]
  - ["eta_share", "Share my progress"]
  arguments:
    contact: {type: "string", required: true, also: ["recipient"], values: ["my wife", "Dev", "the office"]}
  requests:
  - "send my eta to [Dev](contact)"
  - "let [my wife](contact) know when I'll arrive"
  - "share my trip"
  - "[mum](contact) wants to know what time we get in, send it"
  - "give [the office](contact) my arrival time"
  - "let [Carly](contact) track me"
  - "eta to [the babysitter](contact) please"
  - "share progress with Rob, no, [Bob](contact)"
  - "can [my parents](contact) get our eta"
  - "update [Ahmed](contact) on how far out I am"
  - "send them my eta"
  near_misses:
  - "stop sharing my location"
  - "where is Dev right now"
- name: "SMS_DICTATE"
  description: "Send a dictated text."
  also:
  - ["sendMessage", "Text a contact"]
  - ["text_out", "Hands-free message"]
  arguments:
    contact: {type: "string", required: true, also: ["to"], values: ["my wife", "Dev", "the plumber"]}
    content: {type: "string", also: ["body"], values: ["stuck in traffic", "start without me"]}
  requests:
  - "text [Dev](contact) [stuck on the M4, start without me](content)"
  - "tell [my wife](contact) [I'll get the kids at 5](content)"
  - "message [the plumber](contact)"
  - "send [driving, can't talk](content) to [Lou](contact)"
  - "ask [dad](contact) [where I should park](content)"
  - "dictate a text"
  - "say to [Monica](contact) that [I'm not going to Leeds after all](content)"
  - "[open the gate](content), text that to [Hal](contact)"
  - "text Jo um [Joanne](contact) [navigate to the back entrance it's easier](content)"
  - "let [the carpool group](contact) know [I have two seats](content) okay"
  - "write [my son](contact) [call me](content)"
  near_misses:
  - "read my texts"
  - "never text and drive"
- name: "PHONE_CALL"
  description: "Call a contact or number."
  also:
  - ["dialOut", "Hands-free call"]
  - ["ring", "Phones somebody"]
  arguments:
    contact: {type: "string", also: ["name"], values: ["the garage", "Elena", "my boss"]}
    number: {type: "string", description: "Digits, if dictated.", also: ["phone_number"], values: ["555 0135", "0161 496 0000"]}
  requests:
  - "call [the garage](contact)"
  - "dial [555 0135](number)"
  - "get [my boss](contact) on the phone"
  - "phone call"
  - "ring [Elena](contact) on [555 0171](number)"
  - "I'd better speak to [the school](contact)"
  - "try [oh one six one four nine six zero zero zero zero](number)"
  - "give [Big Dave](contact) a bell"
  - "call home, no, call [Nadine](contact)"
  - "connect me with [roadside assistance](contact)"
  - "[mom](contact), call her"
  near_misses:
  - "pair my phone"
  - "she said she'd call the garage"
- name: "CALL_HANDLE"
  description: "Answer, reject or end a call."
  also:
  - ["callControl", "Acts on the ringing or active call"]
  - ["phone_action", "Pick up or hang up"]
  arguments:
    action: {type: "string", enum: ["answer", "reject", "hang_up"], required: true, also: ["operation"]}
  requests:
  - "[pick up](action=answer)"
  - "[ignore](action=reject) it"
  - "[end](action=hang_up) the call"
  - "yeah I'll [take it](action=answer)"
  - "[send it to voicemail](action=reject)"
  - "[hang up](action=hang_up)"
  - "[don't answer](action=reject), decline"
  - "[put her through](action=answer)"
  - "we're done, [disconnect](action=hang_up)"
  - "[accept](action=answer) call"
  - "oh not him again, [reject](action=reject)"
  near_misses:
  - "put the call on hold"
  - "don't hang up"
- name: "SAVE_PLACE"
  description: "Store an address under a name."
  also:
  - ["addFavourite", "Bookmarks a location"]
  - ["remember_place", "Save a spot"]
  arguments:
    label: {type: "string", also: ["name"], values: ["gym", "Mia's school", "good fishing spot"]}
    address: {type: "string", also: ["location"], values: ["4 Kiln Lane", "200 West Street"]}
  requests:
  - "save this spot as [good fishing](label)"
  - "set [work](label) to [200 West Street](address)"
  - "remember this place"
  - "[4 Kiln Lane](address) is [Mia's school](label), save it"
  - "add [Harbour View Hotel](address) to favourites"
  - "my new [home](label) address is [17 Ash Close](address)"
  - "bookmark here, call it [cheap petrol](label)"
  - "store [9 Canal Road](address) under [dentist](label)"
  - "favourite this location"
  - "change [gym](label) from Park Road to [61 High Street](address)"
  - "keep this address as [Nan's](label)"
  near_misses:
  - "delete my saved places"
  - "what's my work address"
talk:
- "indicate, you idiot"
- "are those cows"
- "pass me a mint"
- "nice car"
- "I always miss that turn"
- "go on then, after you"
- "long way still"
