tools:
- name: "get_forecast"
  description: "Returns the general weather for a place and date, including temperature and what to wear."
  also:
  - ["weather", "Weather lookup"]
  - ["Forecast.Fetch", "Conditions now or on a later day"]
  arguments:
    location: {type: "string", description: "City or area.", also: ["place", "city"], values: ["Porto", "the Lake District", "Cape Town", "my hometown"]}
    date: {type: "string", description: "Day or part of day.", also: ["when"], values: ["tomorrow", "this weekend", "Thursday afternoon"]}
    units: {type: "string", enum: ["celsius", "fahrenheit"], also: ["scale"]}
  requests:
  - "do I need a coat"
  - "what's it doing in [Porto](location) [this weekend](date)"
  - "how hot [tomorrow](date) in [celsius](units=celsius)"
  - "is it shorts weather [today](date)"
  - "we fly to [Oslo](location) on [Monday](date) how cold will it be"
  - "weather"
  - "[Austin Texas](location) temp in [fahrenheit](units=fahrenheit)"
  - "forecast for Friday I mean [Saturday](date)"
  - "gonna be windy up in [the Cairngorms](location)?"
  near_misses:
  - "turn the heating up"
  - "lovely weather we had"
- name: "get_precipitation"
  description: "Returns the chance and amount of rain or snow."
  also:
  - ["will_it_rain", "Rain and snow outlook"]
  - ["Precip.Check", "Likelihood of wet weather"]
  arguments:
    location: {type: "string", also: ["place"], values: ["Seattle", "the valley", "Cork"]}
    date: {type: "string", also: ["when"], values: ["tonight", "3 pm", "next week"]}
    type: {type: "string", enum: ["rain", "snow"], also: ["kind"]}
  requests:
  - "should I bring an [umbrella](type=rain)"
  - "[snow](type=snow) in [Tahoe](location) [next week](date)?"
  - "will the washing stay dry [this afternoon](date)"
  - "when does this [rain](type=rain) stop"
  - "chance of [showers](type=rain) at [3 pm](date) in [Cork](location)"
  - "how many inches of [snow](type=snow) are we getting [tonight](date)"
  - "any precipitation due around [Boise](location)"
  - "is it [pouring](type=rain) in [Bergen](location)"
  - "kids are hoping for [flurries](type=snow) on [Christmas Eve](date), any luck"
  near_misses:
  - "play rain sounds"
  - "order me an umbrella"
- name: "get_sun_times"
  description: "Returns the time of sunrise or sunset."
  also:
  - ["daylight", "Dawn and dusk"]
  - ["Sun.Times", "When the sun rises and sets"]
  arguments:
    event: {type: "string", enum: ["sunrise", "sunset"], also: ["which"]}
    location: {type: "string", also: ["place"], values: ["Santorini", "Maui"]}
    date: {type: "string", also: ["day"], values: ["tomorrow", "June 21st"]}
  requests:
  - "when does it [get dark](event=sunset)"
  - "[sunrise](event=sunrise) [tomorrow](date)"
  - "what time's the [sun go down](event=sunset) in [Santorini](location)"
  - "daylight hours in [Tromso](location) on [June 21st](date)"
  - "I want to photograph [dawn](event=sunrise) at [Mesa Arch](location), what time"
  - "how early is it [light](event=sunrise) on [Sunday](date)"
  - "[tonight](date)'s [sundown](event=sunset)"
  - "sun times please"
  - "when is [dusk](event=sunset)"
  near_misses:
  - "when's the next full moon"
  - "how far away is the sun"
- name: "search_events"
  description: "Searches for concerts, markets, festivals and other happenings."
  also:
  - ["whats_on", "Local events"]
  - ["Events.Find", "Things to do on a date"]
  arguments:
    category: {type: "string", description: "Kind of event or performer.", also: ["query", "topic"], values: ["jazz", "comedy", "farmers markets", "wine tasting"]}
    location: {type: "string", also: ["area"], values: ["Glasgow", "downtown", "the east side"]}
    date: {type: "string", also: ["when"], values: ["tonight", "this Saturday", "New Year's Eve"]}
  requests:
  - "anything going on [tonight](date)"
  - "[comedy](category) in [Glasgow](location) [this Saturday](date)"
  - "I'm bored what's happening round here"
  - "are there [craft fairs](category) [next month](date)"
  - "events near [the waterfront](location)"
  - "my in-laws are visiting on [Sunday](date) and they like [jazz](category), what's on"
  - "when are [the Marlowe Quartet](category) playing in [Dublin](location)"
  - "find some stuff to do in [Tucson](location) over [Easter weekend](date)"
  - "any [salsa](category) events, not tonight, [Friday](date)"
  near_misses:
  - "get me two tickets for that"
  - "add the fair to my calendar"
- name: "search_places"
  description: "Finds shops, restaurants and services."
  also:
  - ["nearby", "Look for a business"]
  - ["Places.Query", "Points of interest around a location"]
  arguments:
    query: {type: "string", description: "What sort of place.", also: ["category", "keyword"], values: ["pharmacy", "ramen", "hardware store", "cash machine"]}
    near: {type: "string", also: ["location"], values: ["the station", "my hotel", "Soho"]}
    open_now: {type: "boolean", also: ["only_open"]}
  requests:
  - "nearest [pharmacy](query) [that's still open](open_now=true)"
  - "where can I get [ramen](query) around [Soho](near)"
  - "is there a [cash machine](query) by [the station](near)"
  - "what places are close to [my hotel](near)"
  - "I could murder a [curry](query), anywhere nearby"
  - "find a [locksmith](query)"
  - "anything [open right now](open_now=true) near me"
  - "looking for a [launderette](query) in [Kreuzberg](near)"
  - "not a bar, a [tea room](query), somewhere close"
  near_misses:
  - "reserve a table at the ramen place"
  - "the pharmacy was shut"
- name: "get_opening_hours"
  description: "Returns when a named business opens and closes."
  also:
  - ["hours", "Opening times"]
  - ["Places.Hours", "Whether a venue is open"]
  arguments:
    business: {type: "string", required: true, also: ["place_name"], values: ["the post office", "Rossi's", "the city pool"]}
    date: {type: "string", also: ["day"], values: ["Sunday", "today", "Boxing Day"]}
  requests:
  - "when does [the post office](business) shut"
  - "is [Rossi's](business) open on [Sunday](date)"
  - "[city pool](business) hours [tomorrow](date)"
  - "how late can I go to [the Science Museum](business)"
  - "what time do they open"
  - "will [Greenway Market](business) be closed on [New Year's Day](date)"
  - "[today](date), till when is [the tip](business) open"
  - "have I missed [the bank](business) or are they still open"
  - "opening times for [Bread and Roses](business)"
  near_misses:
  - "what's the phone number for Rossi's"
  - "open the garage"
- name: "get_air_quality"
  description: "Returns pollution and pollen levels."
  also:
  - ["aqi", "How clean the air is"]
  - ["Air.Report", "Smog, smoke and allergen readings"]
  arguments:
    location: {type: "string", also: ["city"], values: ["Delhi", "Fresno"]}
    measure: {type: "string", enum: ["pollen", "pollution"], also: ["metric"]}
  requests:
  - "is the [pollen](measure=pollen) bad"
  - "air quality in [Fresno](location)"
  - "will my [hay fever](measure=pollen) play up in [Kent](location)"
  - "how's the [smog](measure=pollution)"
  - "is the air ok for a run"
  - "[Krakow](location) [pollution](measure=pollution) level"
  - "can't stop sneezing whats the [ragweed](measure=pollen) count"
  - "safe to breathe outside in [Spokane](location)?"
  - "check the air"
  near_misses:
  - "switch on the air purifier"
  - "what should I take for hay fever"
talk:
- "I'm soaked"
- "bit under the weather"
- "that gig was brilliant"
- "grandad always said red sky at night"
- "we should get out more"
- "oh well"
- "take a jumper, Lucy"
- "it never rains but it pours"
