tools:
- name: "weather.history"
  description: "Past weather observed at a place."
  also:
  - ["getObservedWeather", "What the weather was"]
  - ["climate_archive", "Historical temperature and rain"]
  arguments:
    location: {type: "string", description: "Place, as 'City, Country'.", required: true, also: ["city"], values: ["Tromsø, Norway", "Tucson, AZ", "Accra"]}
    start_date: {type: "string", description: "First day.", required: true, also: ["from"]}
    end_date: {type: "string", description: "Last day.", also: ["to"]}
    units: {type: "string", enum: ["metric", "imperial"], default: "metric", also: ["unit_system"]}
  requests:
  - "what was the weather in [Naples](location) on [12 June 2019](start_date)"
  - "rainfall for [Cairns, Australia](location), [2023-01-01](start_date) to [2023-03-31](end_date)"
  - "My insurer is asking how windy it was [last Tuesday](start_date) in [Wichita, KS](location). [Miles per hour](units=imperial) please."
  - "how cold did [Winnipeg](location) get [yesterday](start_date) in [celsius](units=metric)"
  - "past weather records for [Hanoi](location)"
  - "between [May 2](start_date) and [May 9](end_date) did it snow in [Zermatt](location)"
  near_misses:
  - "will it rain in Naples next week"
- name: "quakes.search"
  description: "Lists recorded earthquakes."
  also:
  - ["findEarthquakes", "Recent seismic events"]
  - ["seismic_query", "Tremors by size and place"]
  arguments:
    near: {type: "string", description: "Region or city.", also: ["region"], values: ["Sumatra", "Anchorage"]}
    min_magnitude: {type: "number", description: "Smallest magnitude.", also: ["mag"]}
    radius_km: {type: "integer", description: "Search radius.", also: ["within_km"]}
    days: {type: "integer", description: "Days to look back.", default: 7, also: ["past_days"]}
  requests:
  - "earthquakes near [Istanbul](near)"
  - "anything above [5.5](min_magnitude) within [300](radius_km) km of [Santiago](near) in the last [30 days](days)"
  - "The house just shook! Was that a quake? I'm in [Wellington](near)."
  - "magnitude [six](min_magnitude) plus worldwide"
  - "list recent tremors"
  - "[Iceland](near) seismic activity, [two weeks](days), [2](min_magnitude) and up"
  near_misses:
  - "when will the next big one hit"
- name: "air.quality"
  description: "Current air pollution at a place."
  also:
  - ["getAqi", "How clean the air is"]
  - ["pollution_now", "Pollutant levels"]
  arguments:
    location: {type: "string", description: "City.", required: true, also: ["place"], values: ["Lahore", "Fresno"]}
    pollutants: {type: "array", items: {type: "string", enum: ["pm25", "ozone", "no2", "pollen"]}, also: ["parameters"]}
  requests:
  - "air quality [Delhi](location)"
  - "[ozone](pollutants=ozone) and [fine particles](pollutants=pm25) in [Mexico City](location)"
  - "I have asthma. Is the air OK for a run in [Kraków](location)?"
  - "[pollen](pollutants=pollen) count for [Atlanta, GA](location)"
  - "how's the smog"
  - "[nitrogen dioxide](pollutants=no2) reading, [Marylebone](location)"
  near_misses:
  - "turn on the air purifier"
- name: "country.indicator"
  description: "A development statistic of one or more countries."
  also:
  - ["worldStats", "Population, GDP and similar figures"]
  - ["get_national_data", "Country statistics by year"]
  arguments:
    countries: {type: "array", items: {type: "string"}, description: "Country names.", required: true, also: ["nations"], values: ["Ghana", "Peru", "the Philippines"]}
    indicator: {type: "string", enum: ["population", "gdp", "inflation", "life_expectancy", "unemployment"], required: true, also: ["series"]}
    year: {type: "integer", description: "Year; the latest if omitted.", also: ["for_year"]}
  requests:
  - "[how many people live](indicator=population) in [Nigeria](countries)"
  - "compare [GDP](indicator=gdp) of [Poland](countries) and [Sweden](countries) in [2015](year)"
  - "[Argentina](countries) [inflation](indicator=inflation) [2022](year)"
  - "For my essay: [how long do people live](indicator=life_expectancy) in [Japan](countries), [Chad](countries) and [Cuba](countries)?"
  - "[jobless rate](indicator=unemployment) back in [2009](year)"
  - "give me some stats on [Bhutan](countries)"
  near_misses:
  - "what's the capital of Nigeria"
- name: "sun.times"
  description: "Sunrise and sunset at a place."
  also:
  - ["daylightHours", "When the sun comes up and goes down"]
  - ["solar_events", "Dawn and dusk times"]
  arguments:
    location: {type: "string", description: "Place.", required: true, also: ["where"], values: ["Oban", "Key West"]}
    date: {type: "string", description: "Day.", also: ["on"]}
    twilight: {type: "boolean", description: "Also give twilight and golden hour.", also: ["include_twilight"]}
  requests:
  - "sunset in [Santorini](location) [today](date)"
  - "when's sunrise at [Uluru](location) on [September 21](date)"
  - "I'm shooting a wedding in [Sedona](location) [Saturday](date), give me sunset [and golden hour](twilight=true)."
  - "what time does it get dark"
  - "[Reykjavik](location) daylight [Dec 21](date), [skip twilight](twilight=false)"
  - "when does the sun come up [tomorrow](date)"
  near_misses:
  - "when is the next full moon"
- name: "chem.molar_mass"
  description: "Molar mass of a compound, and the moles in a sample."
  also:
  - ["molecularWeight", "Grams per mole of a substance"]
  - ["formula_mass", "Weight of a chemical formula"]
  arguments:
    compound: {type: "string", description: "Name or formula.", required: true, also: ["formula"], values: ["H2SO4", "caffeine", "calcium carbonate"]}
    sample_g: {type: "number", description: "Mass of a sample in grams.", also: ["grams"]}
  requests:
  - "molar mass of [NaCl](compound)"
  - "how many moles in [18](sample_g) grams of [glucose](compound)"
  - "[C8H10N4O2](compound) molecular weight"
  - "I weighed out [2.35](sample_g) g of [copper sulfate](compound), what's that in moles?"
  - "work out a formula mass"
  - "what does a mole of [ethanol](compound) weigh"
  near_misses:
  - "balance this chemical equation"
- name: "physics.final_velocity"
  description: "Speed after constant acceleration, v = u + at."
  also:
  - ["kinematicsSpeed", "How fast something ends up going"]
  - ["calc_velocity", "Velocity from acceleration and time"]
  arguments:
    initial_velocity: {type: "number", description: "Starting speed in m/s.", default: 0, also: ["u"]}
    acceleration: {type: "number", description: "In m/s².", required: true, also: ["a"]}
    time_s: {type: "number", description: "Duration in seconds.", required: true, also: ["t"]}
  requests:
  - "start at [5](initial_velocity) m/s, accelerate at [2](acceleration) for [8 seconds](time_s), final speed?"
  - "A ball falls for [3 seconds](time_s) at [9.8](acceleration) m/s². How fast is it going?"
  - "u=[12](initial_velocity) a=[-1.5](acceleration) t=[4](time_s) find v"
  - "After [ten seconds](time_s) at [3](acceleration) metres per second squared, what speed has a car that was doing [20](initial_velocity)?"
  - "help with a final velocity problem"
  - "speed reached with acceleration [0.6](acceleration) from [7](initial_velocity) m/s"
  near_misses:
  - "what's the speed of light"
