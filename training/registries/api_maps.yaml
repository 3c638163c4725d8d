tools:
- name: "get_directions"
  description: "Computes a route between two places, optionally through waypoints."
  also:
  - ["Routes.Compute", "How to get from A to B"]
  - ["planRoute", "Turn-by-turn navigation"]
  arguments:
    origin: {type: "string", description: "Start; the current position if omitted.", also: ["from", "start"], values: ["the office", "12 Bank Street", "Union Station"]}
    destination: {type: "string", description: "End of the route.", required: true, also: ["to", "end"], values: ["Heathrow", "450 Oak Ave, Dayton", "the botanical garden"]}
    mode: {type: "string", enum: ["driving", "walking", "cycling", "transit"], default: "driving", also: ["travel_mode"]}
    via: {type: "array", items: {type: "string"}, description: "Stops on the way.", also: ["waypoints"], values: ["Reading", "the pharmacy", "Modesto"]}
    avoid: {type: "array", items: {type: "string", enum: ["tolls", "highways", "ferries"]}, also: ["exclude"]}
  requests:
  - "directions to [Pike Place Market](destination)"
  - "How do I get from [Gare du Nord](origin) to [the Louvre](destination) [on foot](mode=walking)?"
  - "[drive](mode=driving) to [Inverness](destination) by way of [Perth](via) and [Aviemore](via), no [motorways](avoid=highways)"
  - "I'm at [221 Elm St](origin) with my [bike](mode=cycling) and have to be at [City Hall](destination), which way?"
  - "route to [Calais](destination) from [Lyon](origin) without [paying tolls](avoid=tolls)"
  - "[by bus or metro](mode=transit) to [the university](destination)"
  - "I'm lost, give me directions"
  - "Leaving from [Salem](origin), what's the way to [Crater Lake](destination) staying off [the interstate](avoid=highways)?"
  near_misses:
  - "order me a cab to the Louvre"
- name: "places_nearby"
  description: "Finds businesses and points of interest around a location."
  also:
  - ["Places.Search", "What's around here"]
  - ["poiLookup", "Nearby shops and services"]
  arguments:
    keyword: {type: "string", description: "What to find, e.g. 'pharmacy'.", required: true, also: ["place_type", "what"], values: ["petrol station", "vegan bakery", "ATM", "laundromat"]}
    near: {type: "string", description: "Centre of the search.", also: ["around"], values: ["Times Square", "Shibuya station"]}
    radius_m: {type: "integer", description: "Radius in metres.", default: 1000, also: ["distance"]}
    open_now: {type: "boolean", description: "Only places open at present.", also: ["only_open"]}
  requests:
  - "nearest [hardware store](keyword)"
  - "[sushi](keyword) within [500](radius_m) metres of [Covent Garden](near)"
  - "The baby has a fever, is there a [chemist](keyword) [still open](open_now=true)?"
  - "what's around [Dam Square](near)"
  - "find [EV chargers](keyword) close to [the convention center](near)"
  - "[public toilets](keyword), [200](radius_m) m max"
  - "any [bars](keyword) by [Lincoln Park](near) that [haven't closed yet](open_now=true)"
  - "is there a [post office](keyword) anywhere near [14 Canal Street](near)"
  near_misses:
  - "book a table at the sushi place"
  - "what time does the post office shut on Christmas Eve"
- name: "geocode"
  description: "Turns an address into latitude and longitude."
  also:
  - ["Address.ToCoordinates", "GPS position of a place"]
  - ["forwardGeocode", "Locate an address"]
  arguments:
    address: {type: "string", description: "Free-form address.", required: true, also: ["query"], values: ["5 Rue Cler, Paris", "Sydney Opera House"]}
    country_code: {type: "string", description: "Two-letter code to bias results.", also: ["region"], values: ["DE", "NZ"]}
  requests:
  - "coordinates of [Machu Picchu](address)"
  - "geocode [1400 Market St, San Francisco, CA 94102](address)"
  - "lat long for [Hauptstraße 9, Graz](address), country [AT](country_code)"
  - "The drone app wants GPS numbers and all I have is [Manor Farm, Little Snoring](address)."
  - "with region [CA](country_code), where exactly is [London](address) in degrees"
  - "turn an address into coordinates"
  near_misses:
  - "update my home address"
- name: "reverse_geocode"
  description: "Turns latitude and longitude into an address."
  also:
  - ["Coordinates.ToAddress", "What is at this GPS point"]
  - ["whatIsHere", "Street address of a position"]
  arguments:
    lat: {type: "number", description: "Latitude in degrees.", required: true, also: ["latitude"]}
    lng: {type: "number", description: "Longitude in degrees.", required: true, also: ["longitude", "lon"]}
  requests:
  - "what's at [48.8584](lat), [2.2945](lng)"
  - "address for latitude [-33.92](lat) longitude [18.42](lng)"
  - "lon [139.69](lng) lat [35.68](lat) where is that"
  - "The tracker last pinged at [40.7411](lat) [-73.9897](lng). Which street is it?"
  - "reverse geocode a point for me"
  - "[51.5](lat) north [7.46](lng) east, what town"
  near_misses:
  - "how high above sea level is Denver"
- name: "traffic_report"
  description: "Current congestion and incidents on a road."
  also:
  - ["Traffic.Get", "Jams and accidents"]
  - ["roadConditions", "Delays on a highway"]
  arguments:
    road: {type: "string", description: "Road name or number.", required: true, also: ["highway"], values: ["M6", "I-95", "the ring road"]}
    heading: {type: "string", enum: ["north", "south", "east", "west"], description: "Direction of travel.", also: ["direction"]}
    city: {type: "string", description: "Nearby city.", also: ["area"], values: ["Baltimore", "Stoke"]}
  requests:
  - "how's the [M25](road)"
  - "any accidents on [I-5](road) [northbound](heading=north) near [Tacoma](city)"
  - "We haven't moved for twenty minutes. What's going on on the [A1](road) [going south](heading=south)?"
  - "traffic in [Houston](city) on the [Katy Freeway](road)"
  - "is traffic bad"
  - "[westbound](heading=west) [Route 2](road) delays"
  near_misses:
  - "pay my speeding ticket"
- name: "static_map"
  description: "Renders a map picture centred on a place."
  also:
  - ["Maps.Snapshot", "Make an image of a map"]
  - ["renderMap", "Export a map as PNG"]
  arguments:
    center: {type: "string", description: "Place in the middle.", required: true, also: ["location"], values: ["Oslo", "Lake Tahoe"]}
    zoom: {type: "integer", description: "Zoom level, 1 to 20.", also: ["zoom_level"]}
    width: {type: "integer", description: "Pixels across.", also: ["w"]}
    height: {type: "integer", description: "Pixels down.", also: ["h"]}
    layer: {type: "string", enum: ["road", "satellite", "terrain"], also: ["map_type"]}
  requests:
  - "make a map image of [Venice](center)"
  - "[aerial](layer=satellite) map of [Giza](center) zoom [16](zoom)"
  - "For the invitation I need a [600](width) by [400](height) [street map](layer=road) centred on [St Mary's Church](center)."
  - "render [Snowdonia](center) with [relief](layer=terrain), [900](height) tall and [1200](width) wide"
  - "[512](width)x[256](height) at zoom level [9](zoom), [Crete](center)"
  - "export a map picture"
  near_misses:
  - "download maps for offline use"
- name: "save_place"
  description: "Saves a place in one of the user's lists."
  also:
  - ["Favorites.Add", "Bookmark a location"]
  - ["pinLocation", "Keep a spot for later"]
  arguments:
    place: {type: "string", description: "Place to save.", required: true, also: ["location_name"], values: ["Café Sperl", "9 Dock Road"]}
    list_name: {type: "string", description: "List to put it in.", also: ["collection"], values: ["Want to go", "Rome trip"]}
    label: {type: "string", description: "Own name for it.", also: ["nickname"], values: ["dentist", "Gran's"]}
  requests:
  - "save [Tartine Bakery](place)"
  - "add [Fushimi Inari](place) to my [Japan 2025](list_name) list"
  - "pin [77 Harbour View](place) and call it [Dad's new flat](label)"
  - "In [Date ideas](list_name), bookmark [the Sky Garden](place) as [anniversary](label)."
  - "remember this spot"
  - "star [Bondi Icebergs](place) so I don't forget it"
  near_misses:
  - "share my live location with Ana"
