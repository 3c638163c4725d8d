tools:
- name: lights_on
  description: "Turn lights on."
  also:
  - ["switchOnLamp", "Switches on the lights of a room"]
  - ["Light_Enable", "Illuminate"]
  arguments:
    room: {"type": "string", "also": ["area", "location"], "values": ["kitchen", "landing", "Mia's room", "back porch"]}
  requests:
  - "lights"
  - "I can't see a thing"
  - "[hallway](room) light on"
  - "it's pitch black in the [cellar](room)"
  - "could you put the lamp on in the [study](room) for me"
  - "light up the garage, sorry the [shed](room)"
  - "got my hands full of shopping here, lights on please"
  - "[bathroom](room) on"
  - "let there be light"
  near_misses:
  - "don't turn the lights on"
  - "who put the lights on"
  - "turn on the kettle"
- name: lights_off
  description: "Turn lights off."
  also:
  - ["switchOffLamp", "Switches off lights, with exceptions"]
  - ["Light_Disable", "Go dark"]
  arguments:
    room: {"type": "string", "description": "Room to darken.", "also": ["area", "location"], "values": ["lounge", "attic", "guest bedroom"]}
    except: {"type": "array", "description": "Rooms to leave as they are.", "items": {"type": "string"}, "also": ["exclude", "keep_on"], "values": ["hall", "nursery", "porch", "office"]}
  requests:
  - "lights out"
  - "kill the [kitchen](room) lights"
  - "all off but the [hall](except)"
  - "turn off every light except the [nursery](except) and the [stairs](except)"
  - "nobody's in the [dining room](room), no need for the light"
  - "lights off everywhere apart from [my office](except)"
  - "off with the lamp in the [den](room)"
  - "make it dark"
  - "leave the [porch](except) on and switch off the rest"
  near_misses:
  - "the lights went off in the storm"
  - "no need to turn the lamp off"
  - "switch off the telly"
- name: dim
  description: "Set brightness in percent."
  also:
  - ["setBrightness", "Dims or brightens lamps to a level"]
  - ["Light_Level", "Dimmer"]
  arguments:
    level: {"type": "integer", "minimum": 0, "maximum": 100, "required": true, "also": ["brightness", "pct"]}
    room: {"type": "string", "also": ["area", "zone"], "values": ["bedroom", "snug", "living room"]}
    fade_seconds: {"type": "integer", "description": "Length of the transition.", "also": ["transition", "ramp"]}
  requests:
  - "dim to [20](level)"
  - "[bedroom](room) at [forty](level) percent"
  - "fade the [lounge](room) to [10](level) over [thirty seconds](fade_seconds)"
  - "brightness [100](level)"
  - "dim the lights"
  - "take [five seconds](fade_seconds) to bring the lamps up to [75](level)"
  - "bit harsh in the [kitchen](room), try [sixty](level)"
  - "lights at 30, hmm, [15](level) percent"
  near_misses:
  - "she dimmed them to ten percent earlier"
  - "dim sum near me"
- name: color
  description: "Change the colour of the bulbs."
  also:
  - ["setHue", "Tints the lights"]
  - ["Light_Color", "Bulb colour"]
  arguments:
    color: {"type": "string", "enum": ["red", "blue", "green", "purple", "warm_white", "cool_white"], "required": true, "also": ["hue", "shade"]}
    room: {"type": "string", "also": ["area", "where"], "values": ["playroom", "bar", "bedroom"]}
  requests:
  - "make the lights [red](color=red)"
  - "[violet](color=purple) in the [games room](room)"
  - "I want a [cosy candle-like](color=warm_white) white"
  - "[office](room) to [daylight](color=cool_white)"
  - "change them from blue to [green](color=green)"
  - "new colour for the [hall](room) lights"
  - "lamps [blue](color=blue) pls"
  - "go green, no, [crimson](color=red) in the [den](room)"
  near_misses:
  - "what colour should I paint the hall"
  - "make the lights orange"
- name: light_state
  description: "Whether lights are on, and how bright."
  also:
  - ["getLampStatus", "Reports on the lights"]
  - ["Light_Query", "Check lighting"]
  arguments:
    room: {"type": "string", "also": ["area", "location"], "values": ["garage", "loft", "utility room"]}
  requests:
  - "are any lights on"
  - "did I leave the [garage](room) light on"
  - "is the [porch](room) lit"
  - "how bright is the [nursery](room)"
  - "check the lamps [upstairs](room)"
  - "did someone turn off the [basement](room) lights"
  - "light status"
  - "I can't remember if the [bathroom](room) light's off"
  near_misses:
  - "is the oven on"
  - "what time does it get light"
- name: scene
  description: "Recall a saved lighting scene."
  also:
  - ["activateScene", "Applies a named mood"]
  - ["Scene_Recall", "Load a preset"]
  arguments:
    name: {"type": "string", "required": true, "also": ["scene_name", "preset"], "values": ["Movie Night", "relax", "Sunset", "dinner"]}
  requests:
  - "[movie night](name) scene"
  - "activate [Tropical Twilight](name)"
  - "do the [reading](name) preset"
  - "guests are here, go to the [dinner party](name) scene"
  - "load a scene"
  - "set the mood to [chill](name)"
  - "scene focus, no wait, [energize](name)"
  - "can I have my [early morning](name) lighting"
  near_misses:
  - "delete the party scene"
  - "that scene made me cry"
- name: save_scene
  description: "Store the current lighting as a scene."
  also:
  - ["createScene", "Saves the present look under a name"]
  - ["Scene_Store", "New preset"]
  arguments:
    name: {"type": "string", "required": true, "also": ["label", "title"], "values": ["homework", "Date Night", "cosy"]}
  requests:
  - "save this as [homework](name)"
  - "remember these lights, call it [lazy Sunday](name)"
  - "new scene [yoga](name)"
  - "ooh that's nice, store that look"
  - "make a preset named [game on](name) from this"
  - "keep this setup under [bath time](name)"
  - "save the scene as night, no, [late night](name)"
  - "can you save the current lighting"
  near_misses:
  - "how many scenes have I saved"
  - "save me some pizza"
talk:
- "that bulb was expensive"
- "travel light he says"
- "dinner's ready"
- "oh it's you"
- "I'm just thinking aloud"
- "the cat's on the table again"
- "night night"
- "huh weird"
- "we ought to redecorate"
- "cheers"
