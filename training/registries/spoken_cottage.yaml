tools:
- name: lightStove
  description: "Ignites the pellet stove."
  also: [["fire_on", "Start the fire"], ["Stove_Ignite", "Gets the burner going"]]
  arguments:
    flame: {type: string, enum: [Low, Medium, High], also: [output, strength]}
  requests: ["fire on", "light it", "I'm chilled to the bone", "get a [roaring](flame=High) fire going", "just a [little glow](flame=Low) in the stove", "we walked back through sleet. start the burner", "stove on high, no, [middling](flame=Medium)", "it's perishing in this room", "would you kindle the stove, [moderate](flame=Medium) will do", "I can see my breath indoors"]
  near_misses: ["is the stove lit", "don't light it, the sweep's coming", "Grandad lit the fire with one match", "order more pellets"]
- name: extinguishStove
  description: "Shuts the pellet stove down."
  also: [["fire_off", "Put the fire out"], ["Stove_Shutdown", "Stops the burner"]]
  requests: ["fire off", "stove out", "I'm roasting next to this thing", "we're off up to bed. let the fire die", "shut the burner down", "no more fire tonight", "light, I mean put out the stove", "could you douse the flames, it's like a sauna", "stop burning pellets", "the stove can go off now"]
  near_misses: ["don't let the fire go out", "it went out by itself on Sunday", "empty the ash pan", "has the stove cooled yet"]
- name: openGate
  description: "Opens the drive gate."
  also: [["gate_open", "Swing the gate open"], ["Entrance_Admit", "Lets a vehicle through"]]
  arguments:
    minutes: {type: integer, description: "How long it stays open.", also: [hold]}
  requests: ["open gate", "gate up", "the oil lorry's waiting in the lane", "let the postie in", "hold the gate open [ten](minutes) minutes", "that's their car, I know the rattle. open up", "gate open for 5, no [20](minutes) minutes", "I need to get the car out of the drive", "swing the gates back please", "shut, sorry, open the gate"]
  near_misses: ["who opened the gate", "don't open the gate, the dog's loose", "open the shed", "we'll get oak gates some day"]
- name: closeGate
  description: "Closes the drive gate."
  also: [["gate_close", "Swing the gate shut"], ["Entrance_Secure", "Shuts the way in"]]
  requests: ["shut gate", "gate closed", "the dog'll get out onto the road with it open", "they've driven off now. close up behind them", "pull the gates to", "somebody's left the gate wide open again", "open, no, close the gate", "block off the drive for the night", "can you shut the entrance, there are sheep in the lane", "close teh gate"]
  near_misses: ["is the gate shut", "don't close it, Ned's still coming", "the wind slammed the gate", "paint the gate green"]
- name: setSkylight
  description: "Opens or closes a roof window."
  also: [["roof_window", "Move a skylight"], ["Rooflight_Position", "Tilts the roof glazing open or shut"]]
  arguments:
    action: {type: string, enum: [Open, Close], required: true, also: [command]}
    room: {type: string, also: [location], values: [attic, back bedroom, scullery, "Elsie's room", Loft, top landing]}
    percent: {type: integer, also: [amount]}
  requests: ["skylight [open](action=Open)", "[shut](action=Close) rooflights", "rain's dripping in on the [landing](room) carpet[](action=Close)", "it's so stuffy in the [attic](room)[](action=Open)", "[crack](action=Open) the [bathroom](room) skylight [15](percent) percent", "[tilt up](action=Open) the roof window 30, no, [60](percent)%", "there's a draught from the roof window[](action=Close)", "thunder, did you hear? [batten down](action=Close) the skylights", "[close](action=Close) the kitchen, sorry the [loft](room) one", "need some air in here[](action=Open)"]
  near_misses: ["did I leave the skylight open", "a starling got in through the skylight", "never open the rooflight in a gale", "draw the curtains"]
- name: electricBlanket
  description: "Switches the electric blanket."
  also: [["bed_warmer", "Warm the bed or stop"], ["Blanket_Power", "Heated underblanket on or off"]]
  arguments:
    heating: {type: boolean, required: true, also: [enabled, power]}
    side: {type: string, enum: [Left, Right, Both], also: [half]}
  requests: ["blanket [on](heating=true)", "blanket [off](heating=false)", "these sheets are like ice[](heating=true)", "[warm](heating=true) the left, sorry, [right](side=Right) side", "I'm sweating in this bed[](heating=false)", "going up after this chapter. [heat](heating=true) [the whole bed](side=Both)", "[cut](heating=false) the [left](side=Left) half, he's too hot", "my feet are freezing under these covers[](heating=true)", "[no more](heating=false) bed warmer on [either side](side=Both)", "[take the chill off](heating=true) the bed"]
  near_misses: ["is the blanket still on", "can you wash an electric blanket", "Auntie left hers on all week", "don't heat my side"]
- name: setHotWater
  description: "Heats the water tank to a temperature for a time."
  also: [["immersion_boost", "Run the immersion heater"], ["Tank_Set", "Hot water target"]]
  arguments:
    celsius: {type: integer, also: [temperature, degrees]}
    minutes: {type: integer, also: [duration]}
  requests: ["immersion on", "water [55](celsius)", "tank to [60](celsius) for [45](minutes) minutes", "the shower's running cold", "boost it [thirty](minutes) mins", "hot water to 50, no, [58](celsius)", "five of us need baths. [90](minutes) minutes at [sixty five](celsius)", "heat some water up", "the cylinder's on 45, make it [52](celsius) degrees", "give the tank 20, sorry [40](minutes) minutes, I'm washing the dog"]
  near_misses: ["don't heat it past 60", "the plumber set it to 55", "boil the kettle", "solar hot water would be lovely eventually"]
- name: getHotWater
  description: "Reports how hot the water tank is."
  also: [["tank_temperature", "Check the hot water"], ["Tank_Get", "Reads the cylinder's thermometer"]]
  requests: ["tank temp", "is there enough hot for a bath", "how hot's the water", "has the cylinder got to 60", "Rosie was in there an age. any hot water left?", "hot water status", "what's the tank reading", "will I get a warm shower", "see if the water's heated up yet", "tell me the cylinder temperature please"]
  near_misses: ["how much oil is in the tank", "is the well water safe to drink", "he said the water was lukewarm", "what's the water bill"]
- name: radioLouder
  description: "Turns the radio up."
  also: [["volume_up", "Raise the volume"], ["Wireless_VolInc", "More sound"]]
  arguments:
    notches: {type: integer, also: [steps]}
  requests: ["louder", "turn it up", "I can't hear the shipping forecast", "radio up [two](notches)", "oh I adore this one. more volume", "he's mumbling, I can't make out a word", "wireless up by three, no, [five](notches)", "bit more sound please", "it's awfully faint", "pump it [4](notches) notches, the kettle's so noisy"]
  near_misses: ["not any louder, please", "what station is this", "Mother had the wireless up so loud", "turn the oven up"]
- name: radioQuieter
  description: "Turns the radio down."
  also: [["volume_down", "Lower the volume"], ["Wireless_VolDec", "Less sound"]]
  arguments:
    notches: {type: integer, also: [steps]}
  requests: ["quieter", "volume down", "that's blaring", "phone's ringing. radio down [three](notches)", "hush it a little", "we're having to shout over the music", "lower by 1, well, [2](notches)", "up, no, down with the sound", "could the wireless be softer, Tom's napping", "drop it [six](notches) clicks"]
  near_misses: ["don't turn it down, it's the cricket", "how loud is it set", "she turned the job down", "switch to the classical station"]
talk: ["the swallows are back", "mind that beam", "I'll put my boots by the door", "dear me", "Margaret brought eggs round", "nights are drawing in"]
