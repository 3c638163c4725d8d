tools:
- name: tune_radio
  description: "Set the transceiver's frequency and mode."
  also: [["qsy", "Changes frequency"], ["Rig.Tune", "Moves the dial"]]
  arguments:
    mhz: {type: number, required: true, also: [frequency]}
    mode: {type: string, enum: [cw, ssb, fm], also: [modulation]}
    watts: {type: integer, also: [power]}
  requests:
  - "go to [7.03](mhz) [morse](mode=cw) at [5](watts) watts"
  - "they're all on [14.2](mhz) and I'm not"
  - "band's waking up! [sideband](mode=ssb) on [21.3](mhz)"
  - "dial 145.5, no [145.55](mhz)"
  - "change frequency"
  - "[fifty](watts) watts [FM](mode=fm) [433.4](mhz) megs"
  - "put me on the [key](mode=cw)"
  near_misses: ["what frequency am I on", "don't touch the dial"]
- name: scan_frequencies
  description: "Cycle through frequencies listening for activity."
  also: [["startScan", "Hunts for signals"], ["Rig.Scan", "Monitors channels"]]
  arguments:
    frequencies: {type: array, items: {type: number}, also: [channels]}
    duration: {type: string, also: [length], values: [ten minutes, an hour, 30 secs, two hours, half an hour, 5 min]}
  requests:
  - "scan [145.5](frequencies) and [433.5](frequencies) for [twenty minutes](duration)"
  - "I keep missing calls on [28.4](frequencies) and [50.15](frequencies)"
  - "off to make toast. sweep around for [a quarter hour](duration)"
  - "scan five, no [fifteen minutes](duration)"
  - "hunt for activity"
  - "[3.56](frequencies), [7.03](frequencies), [10.116](frequencies), keep an ear on those"
  - "for [3 hours](duration) flick through the channels"
  near_misses: ["stop scanning", "are scanners legal"]
- name: log_contact
  description: "Save a radio contact."
  also: [["addQso", "Logbook entry"], ["Log.New", "Records a station worked"]]
  arguments:
    callsign: {type: string, required: true, also: [call], values: [G4XQZ, k2vvb, DL7QQ, VK3ZZT, EA5/M0QRX, JA1QXY]}
    operator: {type: string, also: [name], values: [Hans, bill, Yuki, Mary Lou, Paco, Sven]}
    town: {type: string, also: [qth], values: [Graz, perth, Santa Fe, Cork, Isle of Man, Osaka]}
    report: {type: integer, also: [rst]}
  requests:
  - "log [F5QZT](callsign), [Henri](operator) in [Nancy](town), [57](report)"
  - "I worked [W9XQP](callsign) and it's not in the book"
  - "what a signal! save [Florence](operator) from [Austin](town)"
  - "enter [OH2QV](callsign) as 559, no [579](report)"
  - "new QSO"
  - "qth [Bergen](town) handle [ole](operator) call [LA9QX](callsign)"
  - "write down [zl1qq](callsign), gave him [59](report)"
  near_misses: ["delete that last contact", "what does 59 mean"]
- name: search_log
  description: "Find earlier contacts."
  also: [["workedBefore", "Checks the logbook"], ["Log.Find", "Past QSOs"]]
  arguments:
    countries: {type: array, items: {type: string}, also: [entities], values: [Japan, peru, Trinidad and Tobago, Iceland, New Zealand, Mali]}
    since: {type: string, also: [from_date], values: [March, last week, 1 January, Monday, yesterday, last summer]}
    confirmed: {type: boolean, also: [verified]}
  requests:
  - "have I worked [Chile](countries) or [Fiji](countries) since [June](since)"
  - "can't recall whether I've had [Nepal](countries)"
  - "award time again, ha. list [verified](confirmed=true) contacts"
  - "show Austria, no [Australia](countries)"
  - "what's in my log"
  - "[still awaiting cards](confirmed=false), from [last month](since) on"
  - "how many with [spain](countries)"
  near_misses: ["export the log", "rarest country on air?"]
- name: lookup_callsign
  description: "Look up who holds a callsign."
  also: [["callbook", "Licence holder details"], ["Directory.Get", "Identifies a station"]]
  arguments:
    callsign: {type: string, required: true, also: [call], values: [M7QXA, n0qqz, PY2XQ, SM5QT, 9A1QQ, VE3XQZ]}
    fields: {type: array, items: {type: string, enum: [name, address, licence_class]}, also: [details]}
  requests:
  - "[name](fields=name) and [whereabouts](fields=address) of [K4QZX](callsign)"
  - "never heard of [T77QX](callsign)"
  - "he's loud. look up [ON4QQ](callsign)"
  - "callbook G3QB, no [G3QD](callsign)"
  - "check a call for me"
  - "what [ticket](fields=licence_class) does [kd8qx](callsign) hold"
  - "[where does he live](fields=address), [I2QXZ](callsign)"
  near_misses: ["can I choose my callsign", "update my address"]
- name: turn_antenna
  description: "Point the antenna."
  also: [["rotateBeam", "Drives the rotator"], ["Rotor.Aim", "Swings the aerial"]]
  arguments:
    bearing: {type: integer, also: [azimuth]}
    elevation: {type: integer, also: [tilt]}
    toward: {type: string, description: "Place to aim at.", also: [target], values: [Brazil, japan, Cape Town, Alaska, South Pole, Texas]}
  requests:
  - "beam to [270](bearing), [15](elevation) degrees up"
  - "the aerial's facing away from [India](toward)"
  - "hope the mast holds. swing round to [Canada](toward)"
  - "heading 40, no [140](bearing)"
  - "rotate the yagi"
  - "tilt [thirty](elevation) azimuth [ninety](bearing)"
  - "aim at [Easter Island](toward)"
  near_misses: ["where's it pointing", "pigeons on the beam again"]
- name: send_morse
  description: "Transmit text in Morse now."
  also: [["keyText", "Sends CW"], ["Keyer.Send", "Taps out a message"]]
  arguments:
    text: {type: string, required: true, also: [message], values: [cq cq cq, tnx fer call, 73 and good luck, pse repeat, name is Al, QRZ]}
    wpm: {type: integer, also: [speed]}
    repeats: {type: integer, also: [times]}
  requests:
  - "key [cq test](text) [3](repeats) times at [25](wpm)"
  - "he hasn't heard [my rig is homebrew](text) and my wrist's gone"
  - "nice fist, that chap. send [see you tomorrow](text)"
  - "[agn pse](text) at 20, no [12](wpm) wpm"
  - "tap something out"
  - "[eighteen](wpm) words a minute, [rain here](text)"
  - "transmit [vvv](text) x [5](repeats)"
  near_misses: ["what's Q in morse", "decode that for me"]
- name: save_memory
  description: "Store a channel in memory."
  also: [["storeChannel", "Saves a preset"], ["Memory.Write", "Remembers a frequency"]]
  arguments:
    label: {type: string, also: [name], values: [Club Net, hilltop, Ray and Sue, ISS, calling 2, Beacon]}
    mhz: {type: number, required: true, also: [frequency]}
    tone_hz: {type: number, also: [ctcss]}
  requests:
  - "store [145.725](mhz) as [Town Repeater](label), tone [94.8](tone_hz)"
  - "I'm forever retyping [3.76](mhz)"
  - "handy one this. save it as [Night Owls](label)"
  - "preset [430.9](mhz), tone 77, no [88.5](tone_hz)"
  - "memorise this channel"
  - "[ragchew](label) is [7.16](mhz), remember that"
  - "with a [103.5](tone_hz) hertz tone, keep [146.94](mhz)"
  near_misses: ["wipe the memories", "how many presets are there"]
- name: schedule_sked
  description: "Arrange an on-air meeting."
  also: [["planContact", "Books a sked"], ["Diary.Sked", "Radio appointment"]]
  arguments:
    person: {type: string, required: true, also: [with], values: [Ted, marge, G0QXZ, Old Karl, Ana, Doc Lee]}
    date: {type: string, also: [day], values: [Sunday, tomorrow, 4 May, next Tuesday, tonight, the 9th]}
    time: {type: string, also: [utc], values: ["19:00", 8 pm, noon, half six, ten, 7am]}
  requests:
  - "sked with [Vern](person) [Friday](date) at [18:30](time)"
  - "[Lina](person) expects me on air [tomorrow](date) and it's not diaried"
  - "not spoken in years. set up a chat with [Boris](person)"
  - "[ian](person) at seven, no [eight](time)"
  - "plan a contact on forty metres"
  - "[March 3](date), [6 am](time), meet [VK2QX](person)"
  - "pencil in a sked for [Saturday](date)"
  near_misses: ["when's my next sked", "he never shows up"]
- name: send_qsl
  description: "Send a confirmation card."
  also: [["mailCard", "Confirms a contact"], ["Qsl.Send", "Queues a card"]]
  arguments:
    callsign: {type: string, required: true, also: [to], values: [HB9QX, w1qzz, ZS6QQ, CT1XQ, 4X4QZ, GM3QXV]}
    route: {type: string, enum: [bureau, direct, electronic], also: [via]}
    note: {type: string, also: [comment], values: [thanks for the patience, first ever DX, hope to meet again, great audio, new one for me, best to Jean]}
  requests:
  - "card to [PA3QX](callsign) [by post](route=direct), write [lovely chat](note)"
  - "I still owe [K7QQZ](callsign) a card"
  - "stamps are robbery. QSL [LU1QX](callsign) [online](route=electronic)"
  - "confirm [sp5qz](callsign) direct, no, [buro](route=bureau)"
  - "send a QSL"
  - "put [sorry it's late](note) on one for [OK1QQ](callsign)"
  - "[bureau](route=bureau) card for that last one"
  near_misses: ["any cards arrived", "design me a new card"]
- name: check_in_net
  description: "Record stations joining the net."
  also: [["netRoll", "Net attendance"], ["Net.CheckIn", "Adds to the roll call"]]
  arguments:
    stations: {type: array, items: {type: string}, required: true, also: [calls], values: [G8QX, m0qzz, Dave, N5QQ, Aunt Flo, EI4QX]}
    traffic: {type: boolean, description: "They have messages to pass.", also: [has_messages]}
  requests:
  - "check in [G1QZ](stations) and [M6QXX](stations), [nothing to pass](traffic=false)"
  - "[Rita](stations) joined and isn't on the roll"
  - "good turnout tonight. add [W3QX](stations) to the net"
  - "tick K1QA, no [K1QJ](stations)"
  - "take a check in"
  - "[holding a message](traffic=true), [2E0QX](stations) is with us"
  - "present: [bob](stations), [Lin](stations), [VA7QQ](stations)"
  near_misses: ["who's net control", "close the net"]
- name: antenna_length
  description: "Calculate wire length for an antenna."
  also: [["cutWire", "Aerial dimensions"], ["Calc.Antenna", "How long to cut"]]
  arguments:
    mhz: {type: number, required: true, also: [frequency]}
    design: {type: string, enum: [dipole, vertical, loop], also: [type]}
    insulated: {type: boolean, also: [coated]}
  requests:
  - "how long is a [dipole](design=dipole) for [7.1](mhz)"
  - "no idea where to snip for [18.1](mhz) megs"
  - "rain's stopped, hooray. size a [ground plane](design=vertical) in [bare copper](insulated=false)"
  - "[loop](design=loop) length at 14, no [14.15](mhz)"
  - "work out my wire"
  - "[plastic covered](insulated=true), [3.65](mhz), [centre fed](design=dipole), metres?"
  - "dimensions of a [whip](design=vertical) on [51](mhz) MHz"
  near_misses: ["which aerial is best", "order more coax"]
talk: ["bands are dead", "valves keep the shack warm", "that hum's back", "good old days", "seventy three all", "er hang on"]
