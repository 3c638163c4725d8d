tools:
- name: start_clock
  description: "Start the game clock."
  also: [["clockRun", "Sets the scoreboard clock going"], ["board.clock_start", "Resumes play time"]]
  requests: ["clock on", "time in", "puck's dropped", "they're playing and the clock isn't moving", "ref's ready. run the clock", "stop, no, start the time", "resume the countdown", "get the timer rolling please", "play's back on", "start it, timeout's over"]
  near_misses: ["don't start the clock till the faceoff", "is the clock running", "he started the clock late on Saturday", "start the resurfacer"]
- name: stop_clock
  description: "Stop the game clock."
  also: [["clockHold", "Halts the scoreboard clock"], ["board.clock_stop", "Pauses play time"]]
  requests: ["stop clock", "time out", "whistle's gone and it's still ticking", "player down. freeze the time", "hold the countdown", "start, sorry, stop the timer", "pause it, puck's in the stands", "clock off", "can you halt the game clock", "stoppage, kill the clock"]
  near_misses: ["don't stop it, it's running time", "how long is left", "the coach yelled that we stopped it late"]
- name: set_score
  description: "Put a score on the board."
  also: [["updateScoreboard", "Writes goals and period"], ["board.write", "Changes the displayed score"]]
  arguments:
    home: {type: integer, also: [home_goals]}
    away: {type: integer, also: [visitor_goals]}
    period: {type: integer, also: [period_number]}
  requests: ["home [3](home)", "home [2](home), visitors [1](away), period [3](period)", "guests to 4, no, [5](away)", "what a shot! that's [four](home) for us", "fix the score", "[0](away) for away and [6](home) for home", "show period [two](period)", "board says 3 for the visitors, should be [2](away)", "put up hosts [one](home) guests [seven](away), it's been rough", "period [1](period), home two, sorry [three](home)"]
  near_misses: ["we lost 5 to 2 last week", "don't put that goal up", "some day we'll score ten", "give number 14 a penalty"]
- name: get_score
  description: "Read out the scoreboard."
  also: [["readScoreboard", "Tells goals and period"], ["board.read", "What score is displayed"]]
  arguments:
    team: {type: string, enum: [Home, Away], also: [side]}
  requests: ["score?", "who's winning", "how many have the [visitors](team=Away) got", "is it still 2 all", "I was out sharpening skates. what's the board say", "[our](team=Home) goals so far?", "what period are we in", "tell me home, no, the [guests](team=Away)' score", "read the scoreboard", "are the [hosts](team=Home) on 3 or 4"]
  near_misses: ["what was last season's attendance", "who's top of the league", "a parent asked me the score", "how many shots on goal"]
- name: rink_lighting
  description: "Choose the lighting over the ice."
  also: [["lightScene", "Arena light presets"], ["lights.preset", "Off, practice, match or disco lighting"]]
  arguments:
    scene: {type: string, enum: ["Off", Practice, Match, Disco], required: true, also: [preset]}
  requests: ["[blackout](scene=Off)", "[party](scene=Disco) lights", "[training](scene=Practice) lighting", "cameras are here. [game](scene=Match) lights", "match, no, [practice](scene=Practice) lights", "everyone's gone, no point lighting an empty rink[](scene=Off)", "get the [mirror ball and colours](scene=Disco) going", "change the lights", "[competition](scene=Match) level please, warm-up's done", "[kill](scene=Off) the overheads"]
  near_misses: ["which lights are on", "no disco lights during lessons", "Tess left the lights on all night", "turn on the car park lamps"]
- name: chill_ice
  description: "Lower the ice temperature."
  also: [["iceColder", "Hardens the ice"], ["plant.temp_down", "More refrigeration"]]
  arguments:
    degrees: {type: number, description: "By how much.", also: [delta]}
  requests: ["colder", "harder ice", "it's turning to slush", "take the slab down [2](degrees) degrees", "hockey's on at six. firm it up", "chill it by 1, no, [1.5](degrees)", "there are puddles by the boards", "the ice is too soft", "warmer, sorry, cooler by [one](degrees)", "more refrigeration please, it's a full house"]
  near_misses: ["how cold is the ice", "don't make it any colder", "Gord dropped it two degrees", "cool the drinks fridge"]
- name: warm_ice
  description: "Raise the ice temperature."
  also: [["iceWarmer", "Softens the ice"], ["plant.temp_up", "Less refrigeration"]]
  arguments:
    degrees: {type: number, description: "By how much.", also: [delta]}
  requests: ["soften slab", "ice warmer", "it's so brittle it's chipping", "bring the slab up [two](degrees)", "figure skaters next. soften it", "raise the ice 1, make it [0.5](degrees) degrees", "too hard for their toe picks", "ease off the chillers", "the surface is too cold, it's cracking", "up [3](degrees) on the ice temp overnight"]
  near_misses: ["never warm it before a match", "is the ice soft today", "the coach said she likes it warmer", "warm up the pies"]
- name: resurfacer_gate
  description: "Open or close the machine gate in the boards."
  also: [["bigDoors", "Moves the resurfacer doors"], ["gate.set", "End gate"]]
  arguments:
    action: {type: string, enum: [Open, Close], required: true, also: [command]}
  requests: ["gate [open](action=Open)", "[shut](action=Close) gate", "I can't get the machine onto the ice[](action=Open)", "flood's done. [close up](action=Close) the boards", "open, no, [close](action=Close) the big doors", "kids could skate right out through that gap[](action=Close)", "[let the resurfacer out](action=Open)", "[swing back](action=Open) the end doors", "operate the gate", "[seal](action=Close) the end, teams are coming"]
  near_misses: ["is the gate latched", "don't open it with skaters on", "Hal clipped the gate with the machine", "open the penalty box"]
- name: stand_heaters
  description: "Switch the heaters over the seats."
  also: [["bleacherHeat", "Spectator heating on or off"], ["heat.stands", "Radiant heaters"]]
  arguments:
    enabled: {type: boolean, required: true, also: [heating]}
    stand: {type: string, enum: [North, South], also: [section]}
  requests: ["heaters [on](enabled=true)", "heat [off](enabled=false)", "the parents are shivering up there[](enabled=true)", "[warm](enabled=true) the north, sorry, [south](stand=South) stand", "[north](stand=North) side's empty and we're heating it for nothing[](enabled=false)", "big crowd tonight. [fire up](enabled=true) the radiants", "[cut](enabled=false) the [southern](stand=South) heaters", "people are taking their coats off in the seats[](enabled=false)", "my hands are numb sitting here[](enabled=true)", "bleacher heat on, no, [off](enabled=false)"]
  near_misses: ["are the heaters on", "don't heat the stands for practice", "I wish we had heated benches", "someone complained about the heaters last week"]
- name: changing_room_lock
  description: "Lock or unlock a changing room."
  also: [["lockerRoomDoor", "Secures or releases a team room"], ["rooms.lock_state", "Dressing room locks"]]
  arguments:
    locked: {type: boolean, required: true, also: [secure]}
    room: {type: integer, also: [number]}
  requests: ["[lock](locked=true) [3](room)", "[unlock](locked=false) [five](room)", "the juniors can't get into room [2](room)[](locked=false)", "[secure](locked=true) number 1, no, [4](room)", "they're all on the ice. [lock up](locked=true) the changing room", "[let the refs into](locked=false) [6](room)", "wallets are lying about in [one](room) and anyone could walk in[](locked=true)", "dressing room [open](locked=false) please", "lock, I mean [unlock](locked=false) room [seven](room)", "[bolt](locked=true) [8](room) until the second period"]
  near_misses: ["is room 3 locked", "don't lock 2, someone's showering", "a kid got locked in once", "which room are the Falcons in"]
talk: ["that kid can really skate", "my toes went an hour ago", "good game, good game", "whose glove is that", "uh huh", "busy for a Tuesday"]
