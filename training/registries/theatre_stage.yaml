tools:
- name: lx.go
  description: Fire a lighting cue.
  also: [[trigger_cue, "Plays a recorded lighting state"], [GoCue, "Run cue on the desk"]]
  arguments:
    cue: {type: number, also: [cue_number, q]}
    fade_s: {type: number, description: "Override the fade time.", also: [fade_seconds]}
  requests:
  - "LX [forty two](cue), go"
  - "take us into cue [17.5](cue) over [eight seconds](fade_s)"
  - "next lighting cue please"
  - "we're going from page sixty so jump the lights to cue [103](cue)"
  - "cue nine, no, [ten](cue)"
  - "with a [three second](fade_s) fade run [88](cue)"
  near_misses: ["which cue are we in", "delete cue forty two"]
- name: lx.channel
  description: Set level and colour of lighting channels.
  also: [[set_fixture, "Adjust individual lamps"], [dimmerLevel, "Bring channels to an intensity"]]
  arguments:
    channels: {type: array, items: {type: integer}, also: [fixtures]}
    percent: {type: integer, minimum: 0, maximum: 100, also: [intensity, level]}
    colour: {type: string, also: [gel], values: [steel blue, lavender, straw]}
  requests:
  - "[twelve](channels) and [fourteen](channels) at [fifty](percent)"
  - "give me [80](percent) percent on channel [3](channels)"
  - "make [21](channels), [22](channels) and [25](channels) [deep amber](colour)"
  - "channel [six](channels) is blinding her, try [thirty](percent)"
  - "[nine](channels) in [pink](colour) at seventy, mm, [sixty five](percent)"
  - "Ben's on the ladder and needs channel [forty](channels) up so he can focus it"
  near_misses: ["what's channel twelve patched to", "we had six at full last night and it looked awful"]
- name: fly.move
  description: Fly a piece of scenery in (down) or out (up).
  also: [[move_batten, "Raises or lowers a line set"], [Rigging, "Motorised hoist control"]]
  arguments:
    piece: {type: string, required: true, also: [lineset, scenery], values: [gauze, moon, castle flat, bar 7]}
    direction: {type: string, enum: [in, out]}
    height_m: {type: number, description: "Trim height above the deck.", also: [trim]}
    speed: {type: string, enum: [slow, normal, fast]}
  requests:
  - "[lower](direction=in) the [chandelier](piece) [gently](speed=slow)"
  - "[forest cloth](piece) [out](direction=out), [quick as you can](speed=fast)"
  - "take [bar twelve](piece) to [four point five](height_m) metres"
  - "heads up on stage, two of you move, and bring the [cyc](piece) [in](direction=in)"
  - "[raise](direction=out) the [house tabs](piece) to [6](height_m)"
  - "the [mirror ball](piece) is hanging too low [](direction=out)"
  near_misses: ["how heavy is the chandelier", "nobody fly the cyc until I say"]
- name: backstage.call
  description: Make a call over the dressing room tannoy.
  also: [[page_cast, "Summon performers or crew"], [paging, "Calls people to a place backstage"]]
  arguments:
    people: {type: array, items: {type: string}, also: [who, names], values: [Mr Abara, the chorus, Imogen, wardrobe]}
    place: {type: string, also: [report_to], values: [the green room, the pit, stage door]}
    in_minutes: {type: integer, description: "How soon they are wanted."}
  requests:
  - "call [Miss Hale](people) and [Mr Dunn](people) to [prompt corner](place)"
  - "I need [the band](people) in [the pit](place) in [five minutes](in_minutes)"
  - "[Oscar](people) is on in [two minutes](in_minutes) and he's nowhere to be seen"
  - "page [Priya](people)"
  - "to [stage left](place) please [Anna](people), [Kit](people), and Joe, no not Joe"
  - "Fran says get [the understudies](people) down to [the rehearsal room](place)"
  near_misses: ["did anyone call Miss Hale", "who's in dressing room three"]
- name: boxoffice.hold
  description: Hold seats for a performance under a name.
  also: [[reserveSeats, "Put tickets aside"], [ticket_hold, "Reserve theatre tickets for collection"]]
  arguments:
    name: {type: string, also: [patron], values: [Garcia, Mrs Whitlock, Ed Nakamura]}
    show: {type: string, also: [production], values: [Macbeth, The Seagull, Guys and Dolls]}
    date: {type: string, also: [performance], values: [Sunday at 3, June 2nd]}
    adults: {type: integer}
    children: {type: integer, also: [kids]}
    area: {type: string, enum: [stalls, circle, balcony, box]}
  requests:
  - "hold [two](adults) adults and [three](children) kids for [Peter Pan](show) on [Saturday](date), name of [Byrne](name)"
  - "[Mrs Achebe](name) wants seats in the [stalls](area=stalls) [tonight](date)"
  - "put aside [4](adults) full price [up in the gods](area=balcony) for [Twelfth Night](show)"
  - "[one](children) child, he's seven, [one](adults) grown up, [dress circle](area=circle), [the 19th](date)"
  - "reserve some tickets under [Lindqvist](name)"
  - "a [box](area=box) for [Waiting for Godot](show), Friday, oh that's dark, [next Wednesday](date) then"
  near_misses: ["refund the Byrne tickets", "is Peter Pan suitable for a four year old"]
- name: report.note
  description: Add a note to tonight's show report.
  also: [[addShowNote, "Writes something down for a department"], [log_for_dept, "Performance log entry"]]
  arguments:
    text: {type: string, required: true, also: [body, message], values: [the door sticks, radio mic four crackled, we need more fake blood]}
    department: {type: string, enum: [wardrobe, props, sound, lighting, set]}
    urgent: {type: boolean}
  requests:
  - "note for [props](department=props), [the letter was missing in act two](text)"
  - "put in the report that [we went up six minutes late](text)"
  - "[Juliet's hem is coming down](text), that's one for [costume](department=wardrobe), [urgent](urgent=true)"
  - "tell [sound](department=sound) in the notes [turn the thunder down](text), [no rush](urgent=false)"
  - "show report: [a phone rang in row F](text)"
  - "could you jot down [third step on the staircase is loose](text) for the [carpenters](department=set) thanks"
  near_misses: ["read me last night's report", "don't put that in the notes, she'll kill me"]
- name: fx.haze
  also: [[hazer, "Haze machine on or off"], [setAtmospherics, "Controls stage fog"]]
  arguments:
    enabled: {type: boolean, required: true, also: [running]}
    output: {type: integer, description: "Percent.", also: [density]}
  requests:
  - "hazer [on](enabled=true)"
  - "[kill](enabled=false) the haze"
  - "front row are coughing their lungs up with all this fog [](enabled=false)"
  - "[run](enabled=true) the haze at [twenty](output) percent"
  - "[start](enabled=true) the smoke, [35](output) should do, we open in ten"
  - "haze on, no, sorry, [off](enabled=false)"
  near_misses: ["is the hazer on", "we're nearly out of haze fluid I think"]
talk: ["break a leg everyone", "to be or not to be, that is the question", "lovely house tonight", "she was so much better in the matinee", "I trained in Glasgow for three years", "shh they can hear you"]
