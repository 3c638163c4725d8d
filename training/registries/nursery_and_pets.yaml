tools:
- name: feeder.dispense
  description: "Drops food from the automatic pet feeder."
  also:
  - ["feedPet", "Give a meal now"]
  - ["Kibble_Drop", "Serve pet food"]
  arguments:
    pet: {"type": "string", "also": ["name", "animal"], "values": ["Milo", "the cat", "Luna"]}
    portions: {"type": "integer", "also": ["servings", "amount"]}
  requests:
  - "feed [the cat](pet)"
  - "give [Rex](pet) [two](portions) scoops"
  - "[Mochi](pet) is yelling at her bowl"
  - "dispense [3](portions) portions"
  - "I'm stuck at work, can you do [the dog](pet)'s dinner"
  - "feed Bella, no, [Bean](pet)"
  - "kibble"
  - "just [one](portions) serving for [Otis](pet) he's getting fat"
  near_misses:
  - "don't feed him, he's lying"
  - "what should I feed a kitten"
- name: feeder.history
  description: "When a pet was last fed, and how much."
  also:
  - ["getMeals", "Feeding log"]
  - ["Kibble_Log", "Past meals"]
  arguments:
    pet: {"type": "string", "also": ["name", "animal"], "values": ["Milo", "the dog", "Luna"]}
    day: {"type": "string", "also": ["date"], "values": ["today", "yesterday", "Monday"]}
  requests:
  - "has [the cat](pet) been fed"
  - "did I feed [Rex](pet) [this morning](day)"
  - "how much did [Luna](pet) eat [yesterday](day)"
  - "feeding log"
  - "[Pickle](pet) says she's starving, is that true"
  - "when was the last meal"
  - "meals on [Sunday](day)"
  - "anyone fed [the dog](pet) yet"
  near_misses:
  - "have the kids eaten"
  - "I'm fed up"
- name: flap.mode
  description: "Which ways the cat flap opens."
  also:
  - ["setPetDoor", "Lock the pet door"]
  - ["CatFlap_Lock", "In and out permissions"]
  arguments:
    mode: {"type": "string", "enum": ["open", "in_only", "out_only", "locked"], "required": true, "also": ["access"]}
  requests:
  - "[lock](mode=locked) the cat flap"
  - "let them [come in but not go out](mode=in_only)"
  - "[unlock](mode=open) the pet door"
  - "fireworks tonight, flap [shut both ways](mode=locked)"
  - "[exit only](mode=out_only)"
  - "cats can [come and go](mode=open) again"
  - "flap locked, no, [entry only](mode=in_only)"
  - "change the flap setting"
  near_misses:
  - "is the cat flap locked"
- name: collar.locate
  description: "Finds a pet by its tracker."
  also:
  - ["wherePet", "GPS position of a pet"]
  - ["Tag_Find", "Locate the collar"]
  arguments:
    pet: {"type": "string", "also": ["name", "animal"], "values": ["Milo", "the puppy", "Luna"]}
    beep: {"type": "boolean", "also": ["sound"]}
  requests:
  - "where's [Milo](pet)"
  - "is [the cat](pet) outside"
  - "[Daisy](pet) got out, find her and [sound the collar](beep=true)"
  - "track [the dog](pet) [silently](beep=false)"
  - "haven't seen [Salem](pet) all day"
  - "locate the collar"
  - "find Max, I mean [Jax](pet)"
  - "[beep](beep=true) [Nala](pet)'s tag"
  near_misses:
  - "where's the vet"
  - "we found him in the shed once"
- name: crib.soothe
  description: "Rocks the smart cot."
  also:
  - ["rockBassinet", "Starts soothing motion"]
  - ["Cot_Rock", "Settle the baby"]
  arguments:
    level: {"type": "string", "enum": ["gentle", "medium", "strong"], "also": ["intensity"]}
    minutes: {"type": "integer", "also": ["duration"]}
    shush: {"type": "boolean", "description": "Add a shushing sound.", "also": ["sound"]}
  requests:
  - "rock the cot"
  - "baby's stirring"
  - "[softly](level=gentle) rock her for [ten minutes](minutes)"
  - "[highest](level=strong) rocking [with the shushing](shush=true)"
  - "settle him, [motion only](shush=false)"
  - "[20 min](minutes) on [medium](level=medium)"
  - "rock on strong, no [gentle](level=gentle)"
  - "can you soothe the baby I'm in the shower"
  near_misses:
  - "play some rock"
  - "we rocked her for two hours last night"
- name: crib.stop
  description: "Stops the cot's motion."
  also:
  - ["haltBassinet", "Ends soothing"]
  - ["Cot_Still", "Stop rocking"]
  arguments: {}
  requests:
  - "stop rocking"
  - "she's asleep, you can stop"
  - "cot off"
  - "I'm picking him up, hold it still"
  - "enough swaying"
  - "end the soothing"
  - "halt the bassinet please"
  - "no more motion"
  near_misses:
  - "don't stop rocking yet"
  - "he just won't stop"
- name: monitor.view
  description: "Shows the baby monitor."
  also:
  - ["openBabyCam", "Watch or listen to the nursery"]
  - ["Nursery_Feed", "Baby camera"]
  arguments:
    screen: {"type": "string", "also": ["display", "device"], "values": ["TV", "tablet", "kitchen display"]}
    audio_only: {"type": "boolean", "also": ["listen_only"]}
  requests:
  - "show me the baby"
  - "nursery cam on the [TV](screen)"
  - "[just let me listen](audio_only=true) to the nursery"
  - "is she awake, let me see"
  - "baby monitor"
  - "put the monitor on my phone, no the [tablet](screen)"
  - "monitor [with picture](audio_only=false) on the [bedroom screen](screen)"
  - "I want to peek at the cot"
  near_misses:
  - "show me baby names"
  - "I need a new computer monitor"
- name: bottle.prepare
  description: "Mixes a bottle of formula."
  also:
  - ["makeFormula", "Prepares a feed"]
  - ["Bottle_Make", "Baby milk machine"]
  arguments:
    ml: {"type": "integer", "also": ["volume", "amount"]}
    warmth: {"type": "string", "enum": ["room", "body", "warm"], "also": ["temperature"]}
  requests:
  - "make a bottle"
  - "[120](ml) ml at [body](warmth=body) temp"
  - "he's due a feed, do [one fifty](ml)"
  - "formula, [room temperature](warmth=room)"
  - "bottle of 90, no [60](ml)"
  - "she only took 100 last time so mix [110](ml)"
  - "[warm](warmth=warm) bottle please"
  - "can I get [180](ml) mils of formula"
  near_misses:
  - "how much formula for a newborn"
  - "open a bottle of wine"
talk:
- "who's a good boy"
- "peekaboo"
- "I'm so tired"
- "she's got your nose"
- "get down from there Milo"
- "aww look"
- "your turn"
- "was that a smile"
- "shhh"
- "he chewed my shoe"
