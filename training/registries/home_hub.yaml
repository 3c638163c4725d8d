tools:
- name: HassTurnOn
  description: "Turns on a device or entity."
  also:
  - ["device_on", "Power something up"]
  - ["switchOn", "Activate a plug, fan or other device"]
  arguments:
    name: {"type": "string", "description": "Name of the device.", "required": true, "also": ["device", "entity"], "values": ["fan", "Christmas tree", "heated blanket", "kettle"]}
    area: {"type": "string", "also": ["room", "location"], "values": ["bedroom", "garage", "patio"]}
  requests:
  - "turn on the [fan](name)"
  - "[kettle](name) on"
  - "switch the [dehumidifier](name) on in the [basement](area)"
  - "[office](area) [printer](name) on please"
  - "can you get the [fairy lights](name) going"
  - "power up the heater, no the [electric blanket](name)"
  - "turn it on"
  - "I'm heading out to the [workshop](area), put the [space heater](name) on there"
  - "start the [fish tank pump](name)"
  near_misses:
  - "don't turn on the fan"
  - "what would happen if I turned everything on"
  - "I turned on the heater an hour ago"
- name: HassTurnOff
  description: "Turns off a device or entity."
  also:
  - ["device_off", "Power something down"]
  - ["switchOff", "Deactivate a plug, fan or other device"]
  arguments:
    name: {"type": "string", "description": "Name of the device.", "required": true, "also": ["device", "entity"], "values": ["iron", "radio", "fountain", "desk lamp"]}
    area: {"type": "string", "also": ["room", "location"], "values": ["kitchen", "den", "upstairs"]}
  requests:
  - "[iron](name) off"
  - "shut off the [fountain](name)"
  - "kill the [fan](name) in the [nursery](area)"
  - "I left my [straighteners](name) on, cut the power"
  - "turn off the [garage](area) [freezer](name)"
  - "leave the lamp but switch off the [radio](name)"
  - "switch that off"
  - "we're done with the [projector](name)"
  - "turn on, sorry, turn off the [humidifier](name)"
  near_misses:
  - "take the next turn off"
  - "she asked me to turn off the iron and I did"
- name: HassGetState
  description: "Gets the current state of a device."
  also:
  - ["device_state", "Is it on or off"]
  - ["queryEntity", "Look up a device"]
  arguments:
    name: {"type": "string", "description": "Name of the device.", "required": true, "also": ["device", "entity"], "values": ["iron", "heater", "sump pump"]}
    area: {"type": "string", "also": ["room", "location"], "values": ["garage", "bathroom", "attic"]}
  requests:
  - "is the [iron](name) on"
  - "did I turn off the [heater](name) in the [bathroom](area)"
  - "[sump pump](name) status"
  - "what's the [air purifier](name) doing"
  - "is the [attic](area) [fan](name) running"
  - "check whether the [slow cooker](name) is still going"
  - "has the [towel rail](name) been switched on"
  - "is it off"
  near_misses:
  - "what state is Denver in"
  - "is the game on tonight"
- name: HassBroadcast
  description: "Speaks a message on the speakers of the home."
  also:
  - ["announce", "Make an announcement"]
  - ["intercomSay", "Say something in other rooms"]
  arguments:
    message: {"type": "string", "required": true, "also": ["text", "words"], "values": ["dinner's ready", "time to go", "the taxi is here"]}
    areas: {"type": "array", "items": {"type": "string"}, "also": ["rooms", "targets"], "values": ["kitchen", "upstairs", "playroom"]}
  requests:
  - "tell everyone [we leave in five minutes](message)"
  - "say [turn that music off](message) in the [playroom](areas)"
  - "broadcast to the [garage](areas) and [garden](areas) that [the film's starting](message)"
  - "make an announcement"
  - "[shoes on now](message), put that over the speakers"
  - "let the house know [I'm home](message)"
  - "ask on the [upstairs](areas) speaker [has anyone fed the dog](message)"
  - "announce [don't use the hot water](message)"
  near_misses:
  - "text Jim that I'm late"
  - "they announced their engagement"
- name: HassRunRoutine
  description: "Runs a saved routine."
  also:
  - ["trigger_script", "Start an automation by name"]
  - ["executeRoutine", "Run a sequence"]
  arguments:
    routine: {"type": "string", "required": true, "also": ["name", "script"], "values": ["good morning", "Leaving Home", "bedtime"]}
  requests:
  - "run [bedtime](routine)"
  - "do my [good morning](routine) routine"
  - "trigger [leaving home](routine)"
  - "start the [welcome guests](routine) automation"
  - "run a routine"
  - "kick off movie time, no, the [wind down](routine) script"
  - "[school day](routine) routine please"
  - "could you execute [lights and locks](routine)"
  near_misses:
  - "I need a better morning routine"
  - "what routines do I have"
- name: HassSchedule
  description: "Switches a device on or off at a later time."
  also:
  - ["schedule_device", "Timed switching"]
  - ["delayAction", "Do it later"]
  arguments:
    name: {"type": "string", "required": true, "also": ["device", "entity"], "values": ["porch light", "heater", "pool pump"]}
    state: {"type": "string", "enum": ["on", "off"], "required": true, "also": ["action"]}
    at: {"type": "string", "required": true, "also": ["time", "when"], "values": ["sunset", "7 am", "ten tonight"]}
  requests:
  - "turn [on](state=on) the [porch light](name) at [sunset](at)"
  - "[heater](name) [off](state=off) at [11](at)"
  - "at [6:30 tomorrow](at) [start](state=on) the [coffee pot](name)"
  - "have the [pool pump](name) [stop](state=off) at [noon](at)"
  - "schedule the [lamp](name)"
  - "[electric blanket](name) [on](state=on) at nine, no [half nine](at)"
  - "come [midnight](at) [cut](state=off) the [Xbox](name)"
  - "I want the [fan](name) to [come on](state=on) later"
  near_misses:
  - "what's on my schedule"
  - "the heater came on at 3 am for no reason"
- name: HassRename
  description: "Gives a device a new name."
  also:
  - ["rename_device", "Change what it is called"]
  - ["setAlias", "Relabel"]
  arguments:
    old_name: {"type": "string", "required": true, "also": ["from", "current"], "values": ["plug 3", "lamp two", "switch one"]}
    new_name: {"type": "string", "required": true, "also": ["to", "alias"], "values": ["toaster", "reading light", "Bob"]}
  requests:
  - "rename [plug four](old_name) to [kettle](new_name)"
  - "call the [hall lamp](old_name) [night light](new_name) from now on"
  - "[Dusty](new_name) should be the new name for the [vacuum](old_name)"
  - "rename a device"
  - "change the name from [socket 2](old_name) to [desk fan](new_name)"
  - "I want to rename the [big lamp](old_name)"
  - "use [tree](new_name) instead of [outlet B](old_name) as its name"
  - "relabel [sensor one](old_name) as porch, no, [back step](new_name)"
  near_misses:
  - "what's your name"
  - "we named the puppy Biscuit"
- name: HassWhoIsHome
  description: "Tells who is at home."
  also:
  - ["get_presence", "Presence of household members"]
  - ["personStatus", "Home or away"]
  arguments:
    person: {"type": "string", "also": ["name", "who"], "values": ["Ella", "Dad", "the nanny"]}
  requests:
  - "who's home"
  - "is [Ella](person) back yet"
  - "anybody in"
  - "has [Tom](person) left the house"
  - "did [my husband](person) get home"
  - "is the house empty"
  - "check if Max, I mean [Alex](person), is in"
  - "[grandma](person) home?"
  near_misses:
  - "who sang Home"
  - "how long to get home"
talk:
- "the wifi guy's coming Thursday"
- "love you too"
- "stop it you two"
- "it's in the drawer"
- "uh huh"
- "technology eh"
- "I wasn't talking to you"
- "how was school"
- "that's odd"
- "coming"
