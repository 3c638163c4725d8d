tools:
- name: weather.getCurrentConditions
  description: "Retrieves the latest observed temperature, wind and sky conditions given the name of a place."
  also: [[currentWeather, "Weather right now"], [obs_latest, "Reports what it is like outside at a place"]]
  arguments:
    location: &l {type: string, required: true, description: "The place in the format 'City, State' or 'City, Country'; use the two-letter abbreviation for US states.", also: [city, place], values: ["Astoria, OR", "Bergen, Norway", "Key West, FL", "Da Nang, Vietnam", "Bar Harbor, ME", "Split, Croatia", Hobart, "Mar del Plata, Argentina"]}
    units: &u {type: string, enum: [metric, imperial], default: metric, description: "The system of measurement for the results.", also: [unit_system]}
  requests:
  - "Could you tell me what it's like outside in [Galway, Ireland](location) at the moment?"
  - "I'm about to walk down to the pier. Is it raining in '[Newport, RI](location)'?"
  - "[Sitka, AK](location) conditions now, [Fahrenheit](units=imperial)"
  - "How warm is it at my location?"
  - "Please use [Celsius](units=metric) and read me the latest observation from \"[Busan, South Korea](location)\"."
  - "My brother says it's 40 degrees in [Cadiz, Spain](location). Can you check?"
  - "I'd like the present wind and temperature for [Corpus Christi, TX](location), thanks."
  near_misses: ["Why is it always windier by the sea?", "Lovely weather we're having."]
- name: weather.getDailyForecast
  description: "Retrieves the day-by-day forecast for a place for up to sixteen days ahead."
  also: [[forecastAhead, "Weather for the coming days"], [outlook_daily, "Predicts conditions at a place"]]
  arguments:
    location: *l
    days: {type: integer, default: 7, description: "Number of days to include, from 1 to 16.", also: [horizon]}
    units: *u
  requests:
  - "Please give me a [10](days)-day outlook for [Tromso, Norway](location)."
  - "We're 4 people camping near [Traverse City, MI](location). Will it stay dry over the next [three](days) days?"
  - "forecast '[Mombasa, Kenya](location)' [imperial](units)"
  - "What's the weather going to do?"
  - "For the coming [5](days) days, in [metric](units), what is expected in [Wilmington, NC](location)?"
  - "Should I pack a coat for \"[Dunedin, New Zealand](location)\"?"
  - "I need predictions [14](days) days out."
  near_misses: ["How accurate are forecasts these days?", "Make it stop raining."]
- name: weather.getHistory
  description: "Retrieves archived daily observations of one variable for a place between two dates."
  also: [[pastWeather, "Historical weather"], [archive_query, "Tells what conditions were on earlier days"]]
  arguments:
    location: *l
    startDate: {type: string, required: true, description: "First day, in the format YYYY-MM-DD.", also: [from], values: ["2029-01-01", "March 3, 2028", "last Monday", "06/01/2030", "1 May 2027", "2030-10-12"]}
    endDate: {type: string, description: "Last day, YYYY-MM-DD. The same as the first by default.", also: [to], values: ["2030-12-01", "August 9, 2030", yesterday, "11/30/2030", "31 October", "2030-11-15"]}
    variable: {type: string, enum: [temperature, precipitation, wind], description: "The quantity to return.", also: [measure]}
  requests:
  - "How much [rain](variable=precipitation) fell in [Brest, France](location) from [2030-02-01](startDate) to [2030-02-28](endDate)?"
  - "It's for an insurance claim. I need the [gusts](variable=wind) in '[Biloxi, MS](location)' on [September 14, 2029](startDate)."
  - "Can I see some past weather records?"
  - "Up to [2028-07-31](endDate), starting [2028-07-10](startDate), how [hot](variable=temperature) was it?"
  - "archive [Nome, AK](location) [01/05/2027](startDate)"
  - "What was it like in \"[Salvador, Brazil](location)\" between [April 2](startDate) and [April 9](endDate)?"
  - "Please pull historical [temperature](variable) data for [Erie, PA](location)."
  near_misses: ["What caused the Little Ice Age?", "I remember it snowing that day."]
- name: marine.getTides
  description: "Returns the times and heights of high and low water given a tide station identifier and a date."
  also: [[tideTable, "Tide times"], [water_level_predict, "Tells when the sea is in or out"]]
  arguments:
    stationId: &s {type: string, required: true, description: "Identifier of the station or buoy, e.g. '9410230'.", also: [station], values: ["8443120", B-17, "46088", UK0113, "st_552", "4471"]}
    date: &d {type: string, description: "The day as YYYY-MM-DD. Defaults to today.", also: [day], values: [tomorrow, "2031-05-19", Saturday, "July 4th", "next Wednesday", "02/11/2031"]}
  requests:
  - "When is high water at the station with ID [8720110](stationId)?"
  - "We want to dig clams on [Sunday](date). What does '[TW-204](stationId)' show for low tide?"
  - "tides [2031-08-02](date) stn [9447](stationId)"
  - "Is the tide coming in?"
  - "My keel draws 2 metres, so I need the tide table for \"[FR0088](stationId)\"."
  - "Could you list the ebb and flood times for [tomorrow](date)?"
  - "For gauge [31205](stationId), please give the heights on [March 21](date)."
  near_misses: ["How does the moon cause tides?", "Book me a berth at the marina."]
- name: marine.getWaveForecast
  description: "Retrieves wave height, period and swell direction for a point at sea given its coordinates."
  also: [[seaState, "Wave forecast"], [swell_at_point, "Tells how rough the water will be"]]
  arguments:
    latitude: &la {type: number, required: true, description: "Latitude in decimal degrees, negative for south, e.g. -33.9.", also: [lat]}
    longitude: &lo {type: number, required: true, description: "Longitude in decimal degrees, negative for west, e.g. 18.4.", also: [lon]}
    hours: {type: integer, default: 24, description: "How many hours ahead.", also: [lead_time]}
  requests:
  - "How big will the waves be at [43.66](latitude), [-1.45](longitude)?"
  - "We cross at longitude [5.2](longitude) and latitude [57.8](latitude). Please show the next [48](hours) hours of sea state."
  - "swell lat [-8.81](latitude) lon [115.09](longitude) [12](hours)h"
  - "Is it going to be choppy out there?"
  - "Our boat is 9 metres long, so how rough is it at [36.1](latitude) north, [14.3](longitude) east?"
  - "Could I have [72](hours) hours of surf data?"
  - "For [6](hours) hours ahead, give me wave periods at ([21.67](latitude), [-158.05](longitude))."
  near_misses: ["What's the tallest wave ever surfed?", "I get seasick easily."]
- name: marine.readBuoy
  description: "Retrieves the most recent readings of the chosen sensors from a moored buoy."
  also: [[buoyData, "Live buoy readings"], [mooring_telemetry, "Reports what a float is measuring"]]
  arguments:
    buoyId: *s
    sensors: {type: array, items: {type: string, enum: [water_temperature, salinity, pressure, current]}, description: "Sensors to read. All by default.", also: [fields]}
  requests:
  - "What is buoy [44097](buoyId) reporting?"
  - "I'd like [salinity](sensors) and [pressure](sensors) from '[M6](buoyId)', please."
  - "I'm swimming at 7. [How cold is the sea](sensors=water_temperature) at float [62103](buoyId)?"
  - "Could you read a buoy for me?"
  - "[K-5](buoyId) [barometer](sensors=pressure)"
  - "Get the [drift](sensors=current), [saltiness](sensors=salinity) and [water temp](sensors=water_temperature) off mooring \"[51201](buoyId)\"."
  - "Has the one with ID [1380](buoyId) sent anything new?"
  near_misses: ["Report a buoy that has come adrift.", "What do green buoys mean?"]
- name: alerts.subscribe
  description: "Subscribes an e-mail address to warnings for a place when wind or waves exceed the given thresholds."
  also: [[createWarning, "Sets up weather alerts"], [watch_add, "Notifies someone of bad conditions"]]
  arguments:
    location: *l
    email: &e {type: string, required: true, description: "The address that receives the warnings.", also: [recipient], values: [skipper@example.com, h.dahl@example.org, crew2@example.net, Marina.Office@example.com, jo@example.edu, dive_club@example.org]}
    windKnots: {type: number, default: 34, description: "Wind speed that triggers a warning, in knots.", also: [wind_limit]}
    waveMetres: {type: number, description: "Wave height that triggers a warning, in metres.", also: [wave_limit]}
  requests:
  - "Email [tom@example.com](email) whenever the wind in [Falmouth, UK](location) tops [25](windKnots) knots."
  - "I keep a boat at '[Annapolis, MD](location)'. Please warn me about seas over [1.5](waveMetres) m."
  - "Sign me up for storm warnings."
  - "waves [3](waveMetres) wind [40](windKnots) alert to [ops@example.org](email)"
  - "Could \"[ana@example.net](email)\" be told about gales around \"[Vigo, Spain](location)\"?"
  - "If it blows more than [18](windKnots) kt or builds past [0.8](waveMetres) metres, I want to know."
  - "Add a weather watch on [Homer, AK](location) for our 3 boats."
  near_misses: ["What's the difference between a watch and a warning?", "Call the coastguard."]
- name: alerts.unsubscribe
  description: "Ends the warning subscription of an e-mail address for one place or for all places."
  also: [[deleteWarning, "Stops weather alerts"], [watch_remove, "Takes someone off the notification list"]]
  arguments:
    email: *e
    location: {type: string, description: "The place as 'City, State' or 'City, Country'. All places if omitted.", also: [city], values: ["Kiel, Germany", "Mystic, CT", "Cebu, Philippines", "Ventura, CA", Oban, "Nassau, Bahamas"]}
  requests:
  - "Please stop sending warnings to [lars@example.org](email)."
  - "We sold the boat. No more alerts for [Sausalito, CA](location), thanks."
  - "unsubscribe '[deck@example.com](email)' from '[Sete, France](location)'"
  - "I get too many of these storm emails."
  - "For [Gloucester, MA](location), could you take [b.ito@example.net](email) off the list?"
  - "\"[intern@example.edu](email)\" left 2 weeks ago and shouldn't be notified."
  - "Cancel the watch I have on [Durban, South Africa](location)."
  near_misses: ["Keep my alerts as they are.", "Which alerts am I signed up for?"]
- name: astro.getSunTimes
  description: "Calculates sunrise, sunset and twilight for the given coordinates and date."
  also: [[daylightHours, "Sunrise and sunset"], [solar_events, "Tells when it gets light and dark"]]
  arguments:
    latitude: *la
    longitude: *lo
    date: *d
    timezone: {type: string, default: UTC, description: "IANA time zone name, e.g. 'Europe/Oslo'.", also: [tz], values: [America/Halifax, Asia/Manila, UTC, Pacific/Auckland, CET, Europe/Lisbon]}
  requests:
  - "When does the sun set at [60.15](latitude), [-1.14](longitude) on [June 21](date)?"
  - "I want to be anchored before dark. Longitude is [23.7](longitude), latitude [37.9](latitude), zone '[Europe/Athens](timezone)'."
  - "sunrise [tomorrow](date)"
  - "Please give the twilight times in [America/Anchorage](timezone) for lat [58.3](latitude) lon [-134.4](longitude)."
  - "How much daylight is left?"
  - "On [2031-12-01](date), when is first light at [-54.8](latitude) / [-68.3](longitude)?"
  - "Could you show dawn and dusk in \"[Australia/Perth](timezone)\" time?"
  near_misses: ["Why are sunsets red?", "Wake me at dawn."]
- name: storms.track
  description: "Retrieves the position and predicted path of a named tropical cyclone."
  also: [[cyclonePath, "Tracks a hurricane"], [tropical_advisory, "Tells where a storm is heading"]]
  arguments:
    name: {type: string, description: "The storm's name or number without its category, e.g. 'Odette'.", also: [storm], values: [Marisol, Kenji, "Invest 94L", bertil, "Twelve-E", Noor]}
    basin: {type: string, enum: [atlantic, east_pacific, west_pacific, indian], description: "The ocean basin.", also: [ocean]}
    includeCone: {type: boolean, default: false, description: "Also return the cone of uncertainty.", also: [uncertainty]}
  requests:
  - "Where is Hurricane [Delphine](name) headed?"
  - "I have family on the coast. Please show '[Ravi](name)' [with the cone](includeCone=true)."
  - "Anything spinning in the [Atlantic](basin=atlantic)?"
  - "typhoon [Haru](name) track [western pacific](basin=west_pacific)"
  - "Could you track the storm for me?"
  - "[Just the centre line](includeCone=false) for cyclone \"[Imara](name)\" in the [Indian Ocean](basin=indian)."
  - "Will [Tobias](name) make landfall within 48 hours?"
  near_misses: ["Who picks hurricane names?", "Order plywood for my windows."]
talk: ["Fair winds to you.", "We had a grand sail.", "I'll tell the crew.", "My boots are still wet.", "Thanks, that settles it.", "aye ok"]
