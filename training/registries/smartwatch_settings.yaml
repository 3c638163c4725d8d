tools:
- name: watch.brightness
  description: "Screen brightness."
  also:
  - ["setDisplayLevel", "How bright the watch face is"]
  - ["Screen_Brightness", "Backlight"]
  arguments:
    value: {"type": "integer", "minimum": 0, "maximum": 100, "also": ["level", "percent"]}
    auto: {"type": "boolean", "description": "Follow ambient light.", "also": ["adaptive"]}
  requests:
  - "brightness [50](value)"
  - "screen to [ten](value) percent it's blinding"
  - "[automatic](auto=true) brightness"
  - "[stop adjusting itself](auto=false) and stay at [80](value)"
  - "can't read it in the sun, go to [100](value)"
  - "change brightness"
  - "display at 30, no [forty](value)"
  - "turn [off](auto=false) auto brightness"
  near_misses:
  - "she's a bright kid"
  - "dim the bedroom lights"
- name: watch.dnd_on
  description: "Silence notifications."
  also:
  - ["enableDoNotDisturb", "Stops the watch from buzzing"]
  - ["Focus_Start", "Quiet mode on"]
  arguments:
    until: {"type": "string", "description": "End time.", "also": ["end", "till"], "values": ["3 pm", "tomorrow morning", "noon"]}
    minutes: {"type": "integer", "description": "Length.", "also": ["duration", "for"]}
    allow: {"type": "array", "description": "People who still get through.", "items": {"type": "string"}, "also": ["exceptions", "allowed"], "values": ["Mum", "the school", "Raj"]}
  requests:
  - "quiet for [an hour](minutes)"
  - "no notifications until [4](until)"
  - "silence everyone except [Maria](allow)"
  - "going into the cinema, don't buzz me"
  - "DND till [7 am](until) but let [Dad](allow) and [the hospital](allow) through"
  - "leave me alone for [twenty minutes](minutes)"
  - "mute alerts until two, no [half past two](until)"
  - "stop bothering me"
  near_misses:
  - "sorry to disturb you"
- name: watch.dnd_off
  description: "Let notifications through again."
  also:
  - ["disableDoNotDisturb", "Ends quiet mode"]
  - ["Focus_End", "Alerts back on"]
  arguments: {}
  requests:
  - "meeting's over, notifications back on"
  - "you can buzz me again"
  - "end quiet mode"
  - "unsilence"
  - "take me off DND"
  - "I want my alerts back"
  - "cancel focus"
  near_misses:
  - "keep do not disturb on, don't end it"
  - "read my notifications"
- name: watch.face
  description: "Change the watch face."
  also:
  - ["selectDial", "Picks a clock style"]
  - ["Face_Set", "Watch face"]
  arguments:
    name: {"type": "string", "also": ["face", "style"], "values": ["Modular", "Snoopy", "Solar Dial", "Pilot"]}
    color: {"type": "string", "also": ["accent", "colour"], "values": ["orange", "navy", "mint green"]}
  requests:
  - "new watch face"
  - "use the [Chronograph](name) face"
  - "[Infograph](name) in [red](color)"
  - "make the dial [dark green](color)"
  - "bored of this face, change it"
  - "swap from Utility to [California](name)"
  - "face [Minimal](name), blue, no [teal](color)"
  - "can I have the [Mickey Mouse](name) one"
  near_misses:
  - "what time is it"
  - "watch your face on that branch"
- name: watch.toggle
  description: "Switch a system setting."
  also:
  - ["setQuickSetting", "Turns a feature on or off"]
  - ["System_Flag", "Control centre switches"]
  arguments:
    setting: {"type": "string", "enum": ["airplane", "wifi", "always_on", "water_lock", "power_saving", "flashlight"], "required": true, "also": ["feature", "option"]}
    "on": {"type": "boolean", "required": true, "also": ["enabled", "value"]}
  requests:
  - "[flight mode](setting=airplane) [on](on=true)"
  - "we've landed, [airplane](setting=airplane) [off](on=false)"
  - "[torch](setting=flashlight)[](on=true)"
  - "getting in the pool, [enable](on=true) [water lock](setting=water_lock)"
  - "[make](on=true) the [battery last longer](setting=power_saving)"
  - "[disable](on=false) [wi-fi](setting=wifi)"
  - "I [don't want](on=false) the [screen lit all the time](setting=always_on)"
  - "turn [off](on=false) wifi, no, [low power mode](setting=power_saving)"
  - "[kill](on=false) the [flashlight](setting=flashlight)"
  near_misses:
  - "turn on NFC"
  - "is wifi on"
  - "they told us to use airplane mode"
- name: alarm.add
  description: "Set a wrist alarm."
  also:
  - ["createAlarm", "Vibrates at a time"]
  - ["Wake_Set", "New alarm"]
  arguments:
    time: {"type": "string", "required": true, "also": ["at", "when"], "values": ["6:30", "seven am", "quarter to eight"]}
    days: {"type": "array", "description": "Repeat days.", "items": {"type": "string", "enum": ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]}, "also": ["repeat", "weekdays"]}
    label: {"type": "string", "also": ["name", "title"], "values": ["pills", "gym", "school run"]}
  requests:
  - "wake me at [6:15](time)"
  - "alarm [seven](time) on [Mondays](days=mon) and [Thursdays](days=thu)"
  - "[9 pm](time) alarm called [take tablets](label)"
  - "set an alarm"
  - "early flight, I have to be up at [four thirty](time)"
  - "every [Saturday](days=sat) and [Sunday](days=sun) buzz me at [8](time), label it [long run](label)"
  - "alarm for six, no, [ten past six](time)"
  - "[Tuesdays](days=tue) [Wednesdays](days=wed) [Fridays](days=fri) [5:45](time) alarm"
  near_misses:
  - "what time's my alarm"
  - "cancel the 7 o'clock alarm"
  - "I slept through my alarm"
- name: timer.start
  description: "Count down."
  also:
  - ["startCountdown", "Runs a timer"]
  - ["Timer_New", "Buzz after a length of time"]
  arguments:
    seconds: {"type": "integer", "required": true, "also": ["duration", "length"]}
    label: {"type": "string", "also": ["name"], "values": ["eggs", "parking", "tea"]}
  requests:
  - "[ten minute](seconds) timer"
  - "[pasta](label) timer [11 minutes](seconds)"
  - "count down [45 seconds](seconds)"
  - "timer"
  - "meter runs out soon, buzz me in [half an hour](seconds)"
  - "time [an hour and ten minutes](seconds) for the [roast](label)"
  - "five minutes, no [3 minutes](seconds) on the timer"
  - "gimme a [90 second](seconds) countdown named [plank](label)"
  near_misses:
  - "how long's left on the timer"
  - "it took ten minutes"
- name: phone.ping
  description: "Ring the paired phone."
  also:
  - ["findMyPhone", "Makes the phone play a sound"]
  - ["Phone_Locate", "Lost phone"]
  arguments:
    flash: {"type": "boolean", "description": "Blink its light too.", "also": ["blink"]}
  requests:
  - "where's my phone"
  - "ping phone"
  - "I've put my mobile down somewhere"
  - "ring my phone and [make it flash](flash=true)"
  - "find my iphone"
  - "make my cell beep, [no light](flash=false)"
  - "can't find the damn phone"
  - "it's dark, ping my phone [with the blinking](flash=true)"
  near_misses:
  - "phone my sister"
  - "where's my passport"
- name: wallet.show
  description: "Bring up a card or pass."
  also:
  - ["openPass", "Shows a payment card or ticket"]
  - ["Pay_Ready", "Wallet"]
  arguments:
    card: {"type": "string", "also": ["pass", "name"], "values": ["Visa", "boarding pass", "gym card"]}
  requests:
  - "pay"
  - "use my [Amex](card)"
  - "show my [boarding pass](card)"
  - "open wallet"
  - "I'm at the till, get the [Monzo](card) up"
  - "not the Visa, the [Mastercard](card)"
  - "need my [train ticket](card)"
  - "can I pay with the watch here, bring up a card"
  near_misses:
  - "what's my balance"
  - "I lost my wallet in Madrid"
talk:
- "it's a bit big on me"
- "time flies"
- "just a sec"
- "no thanks I'm fine"
- "he got his for Christmas"
- "eh"
- "shall we"
- "that's hilarious"
- "after you"
- "I forgot what I wanted"
