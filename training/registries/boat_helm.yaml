tools:
- name: AUTOPILOT_HEADING
  description: "Steer a compass course."
  also:
  - ["setCourse", "Autopilot holds a heading"]
  - ["steer_to", "Go to a bearing"]
  arguments:
    deg: {"type": "integer", "minimum": 0, "maximum": 359, "required": true, "also": ["heading", "course"]}
  requests:
  - "steer [270](deg)"
  - "heading [one eighty](deg)"
  - "come round to [45](deg) degrees"
  - "we're on 90, make it [110](deg)"
  - "hold [three hundred](deg)"
  - "set a course"
  - "course 200, belay that, [220](deg)"
  - "could you put her on [15](deg)"
  near_misses:
  - "what's our heading"
  - "if we steered 180 would we clear the point"
- name: AUTOPILOT_DODGE
  description: "Alter course by some degrees."
  also:
  - ["adjustCourse", "Turn relative to the present heading"]
  - ["nudge_helm", "Small turn to port or starboard"]
  arguments:
    side: {"type": "string", "enum": ["port", "starboard"], "required": true, "also": ["direction"]}
    deg: {"type": "integer", "also": ["amount", "degrees"]}
  requests:
  - "[ten](deg) to [port](side=port)"
  - "bit to the [right](side=starboard)"
  - "lobster pot ahead, go [left](side=port) [20](deg)"
  - "[starboard](side=starboard) [five](deg)"
  - "ease her [left](side=port)"
  - "port, no [starboard](side=starboard), [15](deg) degrees"
  - "give me [thirty](deg) degrees [right](side=starboard)"
  - "alter course a touch"
  near_misses:
  - "which side is port"
  - "pass the port"
- name: AUTOPILOT_STANDBY
  description: "Hand steering back to the helm."
  also:
  - ["disengagePilot", "Autopilot off"]
  - ["manual_helm", "Steer by hand"]
  arguments: {}
  requests:
  - "standby"
  - "I'll take the wheel"
  - "autopilot off"
  - "give me the helm"
  - "disengage"
  - "coming into the marina so let me steer"
  - "manual steering please"
  - "drop the pilot"
  near_misses:
  - "don't disengage yet"
  - "the pilot dropped out twice yesterday"
- name: READ_INSTRUMENT
  description: "Read out instruments."
  also:
  - ["getBoatData", "Depth, wind, speed or fuel"]
  - ["nav_readout", "Current sensor values"]
  arguments:
    items: {"type": "array", "items": {"type": "string", "enum": ["depth", "wind", "speed", "fuel"]}, "required": true, "also": ["values", "data"]}
  requests:
  - "[depth](items=depth)"
  - "how much [water under the keel](items=depth)"
  - "[wind](items=wind) and [boat speed](items=speed)"
  - "how [fast](items=speed) are we going"
  - "have we enough [diesel](items=fuel)"
  - "what's it [blowing](items=wind)"
  - "give me [fuel](items=fuel), [depth](items=depth) and [wind](items=wind)"
  - "is it getting [shallow](items=depth)"
  near_misses:
  - "what's the wind doing tomorrow"
  - "read the engine temperature"
- name: ANCHOR_WATCH
  description: "Alarm if the boat drifts."
  also:
  - ["setDragAlarm", "Anchor alarm with a radius"]
  - ["drift_guard", "Warn when dragging"]
  arguments:
    radius_m: {"type": "integer", "also": ["radius", "distance"]}
  requests:
  - "anchor watch"
  - "wake me if we drag"
  - "drift alarm [30](radius_m) metres"
  - "we've got 40 of chain out so set the radius at [fifty](radius_m)"
  - "alert if we move more than [25](radius_m) m"
  - "anchor alarm on"
  - "watch circle 20, no [35](radius_m)"
  - "keep an eye on the anchor overnight"
  near_misses:
  - "did we drag last night"
  - "drop the anchor"
- name: MARK_WAYPOINT
  description: "Save the present position."
  also:
  - ["dropPin", "Adds a waypoint here"]
  - ["save_spot", "Remember this place"]
  arguments:
    label: {"type": "string", "also": ["name", "title"], "values": ["good mackerel", "wreck", "lunch bay"]}
    icon: {"type": "string", "enum": ["fish", "hazard", "anchorage"], "also": ["symbol"]}
  requests:
  - "mark this"
  - "drop a waypoint called [crab pots](label)"
  - "they're biting here, save it with the [fish](icon=fish) symbol"
  - "pin this as [Seal Cove](label), [anchor](icon=anchorage) icon"
  - "mark a [danger](icon=hazard) here named [big rock](label)"
  - "remember this spot"
  - "waypoint, name it reef, no [north reef](label)"
  - "[buoy seven](label), save this position as that"
  near_misses:
  - "Mark's coming sailing on Sunday"
  - "delete that waypoint"
- name: TIDES
  description: "Tide times."
  also:
  - ["getTideTable", "High and low water"]
  - ["tide_lookup", "Tides for a harbour"]
  arguments:
    harbour: {"type": "string", "also": ["port", "place"], "values": ["Falmouth", "Cowes", "Half Moon Bay"]}
    date: {"type": "string", "also": ["day"], "values": ["tomorrow", "Saturday", "the 5th"]}
    event: {"type": "string", "enum": ["high", "low"], "also": ["type"]}
  requests:
  - "tides"
  - "when's [high water](event=high) at [Poole](harbour)"
  - "[low](event=low) tide [tomorrow](date)"
  - "[Saturday](date)'s tides for [Whitby](harbour)"
  - "what time is the tide [right out](event=low) in [St Ives](harbour) [today](date)"
  - "tide table please"
  - "tides at Dover, no [Ramsgate](harbour)"
  - "I need [high](event=high) tide for [the 18th](date)"
  near_misses:
  - "what causes tides"
  - "that'll tide me over"
- name: NAV_LIGHTS
  description: "Show the lights for the boat's state."
  also:
  - ["setNavLights", "Navigation lamps"]
  - ["running_lights", "Masthead and side lights"]
  arguments:
    config: {"type": "string", "enum": ["sailing", "motoring", "anchored", "off"], "required": true, "also": ["mode"]}
  requests:
  - "[anchor](config=anchored) light"
  - "nav lights [off](config=off)"
  - "engine's on so show the [steaming](config=motoring) light"
  - "lights for [under sail](config=sailing)"
  - "it's daylight, [douse](config=off) the lights"
  - "nav lights"
  - "change from sailing lights to [motoring](config=motoring)"
  - "we're [on the hook](config=anchored), set the lights"
  near_misses:
  - "what's that light over there"
  - "turn on the galley light"
talk:
- "dolphins"
- "I feel a bit green"
- "ready about Jim"
- "kettle's on"
- "what a sunset"
- "mind the boom"
- "she's a lovely old thing"
- "aye"
- "it was rougher last year"
- "who tied this"
