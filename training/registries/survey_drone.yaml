tools:
- name: Takeoff
  description: Arm and climb.
  also: [[launch_uav, "Gets the aircraft airborne"], [liftOff, "Start flying"]]
  arguments:
    alt: {type: number, description: "Metres.", also: [altitude_m, height]}
  requests: ["take off", "get her up to [thirty](alt) metres off the pad", "okay all four props are clear, launch", "lift off and hover at [5](alt)", "launch to twenty, no, [fifteen](alt)", "let's get this thing in the air"]
  near_misses: ["are we allowed to take off here", "don't launch, there's a dog"]
- name: Move
  description: Relative move.
  also: [[fly_direction, "Fly a distance in some direction"], [nudgeAircraft, "Translate the drone"]]
  arguments:
    dir: {type: string, required: true, enum: [forward, back, left, right, up, down], also: [direction]}
    dist: {type: number, description: "Metres.", also: [distance_m]}
    vel: {type: number, description: "Metres per second.", also: [speed]}
  requests:
  - "[ten](dist) metres [left](dir=left)"
  - "go [straight ahead](dir=forward) [fifty](dist) at [three](vel) metres a second"
  - "you're too low, you'll clip the hedge [](dir=up)"
  - "at [1.5](vel) per second [descend](dir=down) [8](dist) metres"
  - "left a bit, my other left, [right](dir=right), [two](dist) metres"
  - "[reverse](dir=back)"
  near_misses: ["how high are we", "it drifted ten metres left on its own earlier"]
- name: Orbit
  description: Circle a point of interest.
  also: [[circle_target, "Fly laps round an object"], [poiMode, "Point of interest flight"]]
  arguments:
    target: {type: string, also: [subject, poi], values: [silo, lighthouse, crane]}
    radius: {type: number, also: [radius_m]}
    laps: {type: integer, also: [turns]}
    clockwise: {type: boolean}
    alt: {type: number, description: "Height in metres.", also: [height]}
  requests:
  - "circle the [church tower](target) [three](laps) times"
  - "orbit, [twenty](radius) metres out, [forty](alt) high, [anticlockwise](clockwise=false)"
  - "do [2](laps) [clockwise](clockwise=true) laps of the [chimney](target) with a [15](radius) metre radius"
  - "client wants all four sides so fly round the [water tank](target)"
  - "go round and round it at a height of [sixty](alt)"
  - "loop the [mast](target), radius ten, bit tight, [twelve](radius)"
  near_misses: ["how tall is that chimney", "an orbit would've looked nicer"]
- name: Capture
  description: Take pictures or video.
  also: [[camera_shoot, "Trigger the onboard camera"], [recordMedia, "Photograph or film"]]
  arguments:
    mode: {type: string, enum: [photo, video, thermal, panorama]}
    count: {type: integer, description: "Number of frames.", also: [shots]}
    zoom: {type: number, also: [magnification]}
    label: {type: string, also: [tag, filename], values: [east gable, site B, before repairs]}
  requests:
  - "[snap](mode=photo) that"
  - "[five](count) [stills](mode=photo) at [4](zoom) x, call them [cracked tiles](label)"
  - "start [filming](mode=video)"
  - "get an [infrared](mode=thermal) of panel row nine and tag it [hot spot](label)"
  - "zoom [two](zoom) and shoot a [pano](mode=panorama)"
  - "take three, actually [six](count) [pictures](mode=photo)"
  near_misses: ["delete the last photo", "how much space is on the card"]
- name: MapArea
  description: Fly a grid survey.
  also: [[plan_grid_mission, "Lawnmower pattern for photogrammetry"], [surveySite, "Map a piece of land"]]
  arguments:
    site: {type: string, also: [area], values: [landfill, south car park, flood plain]}
    width: {type: number, also: [width_m]}
    length: {type: number, also: [length_m]}
    overlap: {type: integer, description: "Percent.", also: [overlap_pct]}
    alt: {type: number, also: [flight_height]}
  requests:
  - "map the [quarry](site) from [eighty](alt) metres with [seventy five](overlap) percent overlap"
  - "grid, [200](length) long by [120](width) wide"
  - "we still haven't got a survey of the [old airfield](site), do it now"
  - "overlap [80](overlap), height [50](alt), width [60](width), length [90](length), run the survey"
  - "do the lawnmower thing over [plot 7](site)"
  - "survey a strip [thirty](width) metres across, last time we flew at a hundred but go [seventy](alt)"
  near_misses: ["email the map to the client", "who owns the quarry"]
- name: Land
  also: [[end_flight, "Bring the drone down"], [touchDown, "Land here or return to base"]]
  arguments:
    at: {type: string, enum: [here, home], also: [where]}
  requests: ["land", "bring it [back to me](at=home)", "put it down [right where it is](at=here)", "rain's coming in five minutes, [return to base](at=home)", "land here, no, [at the launch point](at=home)", "that's enough flying, set her down"]
  near_misses: ["where did it land last time", "whatever you do don't land on the roof"]
- name: Telemetry
  description: Battery, signal or wind.
  also: [[get_flight_status, "Reads battery charge, link strength or wind speed"], [healthCheck, "Aircraft readings"]]
  arguments:
    fields: {type: array, items: {type: string, enum: [battery, signal, wind, satellites]}, also: [readings]}
  requests:
  - "how much [juice](fields=battery) is left"
  - "[wind](fields=wind) and [battery](fields=battery)?"
  - "is it [gusty](fields=wind) up there"
  - "picture's breaking up, what's the [link](fields=signal) like"
  - "how many [sats](fields=satellites) have we got"
  - "status readout"
  near_misses: ["charge the spare battery", "will it be windy on Sunday"]
talk: ["those gulls do not like us", "yes madam we have a permit", "my thumbs are frozen", "looks tiny from here", "I crashed my first one into a pond", "what a view"]
