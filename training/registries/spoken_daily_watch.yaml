tools:
- name: enableDoNotDisturb
  description: "Silences notifications."
  also: [["dnd_on", "Turn do not disturb on"], ["Focus_Begin", "Holds back alerts"]]
  arguments:
    minutes: {type: integer, also: [duration]}
  requests: ["dnd on", "silence", "my wrist won't stop buzzing", "no pings for [45](minutes) minutes", "interview's about to start. mute everything", "quiet for 20, no, [30](minutes) mins", "I need some peace", "hold my notifications, I'm napping", "don't disturb me for [ninety](minutes) minutes", "stop the alerts"]
  near_misses: ["have I still got you silenced from this morning", "don't mute it, the school might ring", "Raj keeps his on silent all day", "mute the TV"]
- name: disableDoNotDisturb
  description: "Lets notifications through again."
  also: [["dnd_off", "Turn do not disturb off"], ["Focus_End", "Resumes alerts"]]
  requests: ["dnd off", "unmute", "I keep missing messages on silent", "meeting's over. alerts back on", "people can reach me again", "do not disturb on, sorry, off", "end quiet mode", "let the notifications through, I'm expecting a call", "I'm available now", "start buzzing me again"]
  near_misses: ["don't turn the alerts back on yet", "what did I miss", "it unmuted itself during the wedding", "unblock Carla"]
- name: adjustBrightness
  description: "Makes the screen brighter or dimmer."
  also: [["screen_step", "Nudge the display brightness"], ["Backlight_Change", "Backlight up or down"]]
  arguments:
    direction: {type: string, enum: [Up, Down], required: true, also: [change]}
    steps: {type: integer, also: [amount]}
  requests: ["[dimmer](direction=Down)", "[brighten](direction=Up)", "can't read the screen in this sun[](direction=Up)", "this thing's lighting up the whole cinema[](direction=Down)", "display [up](direction=Up) [two](steps)", "[darker](direction=Down) by 1, no, [3](steps)", "just woke up. [tone down](direction=Down) the screen", "the display's too faint[](direction=Up)", "change the brightness", "dim, I mean [boost](direction=Up) the backlight"]
  near_misses: ["what's the brightness on", "don't dim it", "make the text bigger", "the shop one looked brighter"]
- name: startStopwatch
  description: "Starts the stopwatch."
  also: [["chrono_go", "Begin timing"], ["Stopwatch_Run", "Counts up from now"]]
  requests: ["stopwatch", "start timing", "time me", "bet I can hold my breath longer. start the clock", "ready, set, go", "let's see how long this takes", "stop, no, start the stopwatch", "get the chrono running", "count up from now please", "clock this, she's about to dive in"]
  near_misses: ["don't start timing yet", "is the stopwatch going", "set a countdown for the eggs", "the ref started his watch late"]
- name: stopStopwatch
  description: "Stops the stopwatch."
  also: [["chrono_halt", "End timing"], ["Stopwatch_Stop", "Freezes the count"]]
  requests: ["stop timing", "stopwatch off", "and she's over the line, stop", "freeze the clock", "puzzle's done. halt the chrono", "you can quit counting", "start, sorry, stop the stopwatch", "oops the stopwatch has been running since lunch", "end the timing now please", "cut the clock, he's given up"]
  near_misses: ["don't stop the clock", "what was my best lap", "he stopped it at 58 seconds"]
- name: setGoals
  description: "Sets the daily activity goals."
  also: [["update_targets", "Change step, calorie or standing targets"], ["Goals_Write", "Daily targets"]]
  arguments:
    steps: {type: integer, also: [step_goal]}
    calories: {type: integer, also: [kcal]}
    standHours: {type: integer, also: [stand]}
  requests: ["goal [8000](steps) steps", "[9000](steps) steps, [500](calories) calories, stand [10](standHours) hours", "step target to 7000, no, [7500](steps)", "knee's playing up. only make me do [four thousand](steps) steps", "change my goals", "burn target [650](calories) and [twelve](standHours) for standing", "from 400 up to [450](calories) kcal a day", "stand goal [8](standHours)", "I want to aim for [600](calories) cals and [11000](steps) paces, holiday's coming", "standing hours nine, sorry [six](standHours)"]
  near_misses: ["Mum does 15000 steps a day", "don't raise my goal", "I'd like to run a marathon some day", "set my weight to 70"]
- name: getGoals
  description: "Tells the daily activity goals."
  also: [["read_targets", "Show step, calorie or standing targets"], ["Goals_Read", "What the daily targets are"]]
  arguments:
    goal: {type: string, enum: [Steps, Calories, Stand], also: [metric]}
  requests: ["my goals", "what's my [step](goal=Steps) target", "is the [burn](goal=Calories) goal still 500", "how many hours am I meant to be [on my feet](goal=Stand)", "the doctor wants to know. what are my targets", "[kcal](goal=Calories) goal?", "tell me the step, no, the [standing](goal=Stand) goal", "how much [walking](goal=Steps) am I aiming for", "what did I set my goals to", "show daily targets"]
  near_misses: ["what's Tariq's step goal", "how did I sleep", "who scored the goal", "she asked about my targets"]
- name: setWaterLock
  description: "Turns water lock on or off."
  also: [["swim_guard", "Lock or unlock the screen for water"], ["WetMode_Set", "Ignores touches when wet"]]
  arguments:
    enabled: {type: boolean, required: true, also: [locked, active]}
  requests: ["water lock [on](enabled=true)", "[unlock](enabled=false)", "about to jump in the pool[](enabled=true)", "I'm dry now, give me the screen back[](enabled=false)", "the shower keeps tapping my screen[](enabled=true)", "wet mode on, no, [off](enabled=false)", "[disable](enabled=false) swim guard", "mountain of dishes to do. [lock](enabled=true) it for water", "[exit](enabled=false) water mode", "could you [activate](enabled=true) the water thing"]
  near_misses: ["is this watch waterproof", "is water lock on", "log a glass of water", "Gus swam with his and it died"]
- name: setWrist
  description: "Says which wrist the watch is worn on."
  also: [["wear_side", "Set the watch orientation"], ["Orientation_Set", "Left or right arm"]]
  arguments:
    side: {type: string, enum: [Left, Right], required: true, also: [arm, hand]}
  requests: ["[left](side=Left) wrist", "[right](side=Right) arm", "I wear it on the left, sorry, [right](side=Right) one", "got a cast on my right so it's going on the [left](side=Left)", "switch wrists", "set it up for my [right hand](side=Right)", "new tattoo's sore. moving you to the [left](side=Left)", "orientation [right](side=Right) please", "change from left to [right](side=Right) wrist", "it's on my [left](side=Left) now, flip the display"]
  near_misses: ["which wrist is it set for", "my dad wore his on the right", "don't flip the orientation", "tighten the strap"]
- name: setPowerMode
  description: "Chooses how the watch uses its battery."
  also: [["battery_profile", "Saver, normal or performance"], ["Power_SetMode", "Energy profile"]]
  arguments:
    mode: {type: string, enum: [Saver, Normal, Performance], required: true, also: [profile]}
  requests: ["[low power](mode=Saver)", "[regular](mode=Normal) mode", "I'm on 6 percent with no charger[](mode=Saver)", "all charged up. back to [standard](mode=Normal)", "[full speed](mode=Performance), never mind the battery", "performance, no, [eco](mode=Saver)", "this has to last till Sunday[](mode=Saver)", "switch the power profile", "go [turbo](mode=Performance), it's so laggy", "the [usual](mode=Normal) battery setting please"]
  near_misses: ["how much battery is left", "never go into saver by yourself", "I wish it lasted a month", "put my phone in low power"]
talk: ["running late as usual", "this strap's new", "oh hi, didn't see you", "right, where was I", "long week", "ha, no way"]
