tools:
- name: tv_power
  description: "Turns the television on or puts it in standby."
  also:
  - ["setTvPower", "TV on/off"]
  - ["Display_Power", "Wake or sleep the screen"]
  arguments:
    state: {"type": "string", "enum": ["on", "off"], "required": true, "also": ["power", "value"]}
  requests:
  - "telly [on](state=on)"
  - "TV [off](state=off)"
  - "nobody's watching that[](state=off)"
  - "[wake up](state=on) the television"
  - "[standby](state=off)"
  - "right bedtime, [shut](state=off) the TV"
  - "could you [fire up](state=on) the big screen"
  - "tv on, no [off](state=off) sorry"
  near_misses:
  - "is the TV still on"
  - "don't turn it off I'm watching"
  - "turn the lamp off"
- name: change_channel
  description: "Goes to a live channel by its name or its number."
  also:
  - ["tuneTo", "Switch broadcast channel"]
  - ["Channel_Set", "Watch live TV"]
  arguments:
    channel_name: {"type": "string", "also": ["station", "network"], "values": ["BBC One", "ESPN", "Cartoon Network", "Dave"]}
    channel_number: {"type": "integer", "also": ["number", "num"]}
  requests:
  - "channel [four](channel_number)"
  - "put [CNN](channel_name) on"
  - "[231](channel_number)"
  - "flip over to [Sky Sports](channel_name) the game's starting"
  - "change the channel"
  - "off ITV and onto [Film4](channel_name)"
  - "go to 12, no, [twenty one](channel_number)"
  - "can we watch [the Food Network](channel_name)"
  - "I want channel [105](channel_number) please"
  near_misses:
  - "how wide is the English Channel"
  - "what channel is this"
- name: launch_app
  description: "Opens a streaming app."
  also:
  - ["openApplication", "Starts an app on the TV"]
  - ["App_Start", "Run an app"]
  arguments:
    app: {"type": "string", "required": true, "also": ["application", "name"], "values": ["Netflix", "iPlayer", "Disney Plus", "Plex"]}
  requests:
  - "[YouTube](app)"
  - "open [Prime Video](app)"
  - "get [Hulu](app) up"
  - "go into [Crunchyroll](app) for me"
  - "launch Netflix, no, [Apple TV](app)"
  - "open an app"
  - "kids want the [PBS Kids](app) app"
  - "can u start [twitch](app)"
  near_misses:
  - "cancel my Netflix subscription"
  - "uninstall Plex"
- name: watch_title
  description: "Plays a film or an episode of a series."
  also:
  - ["playVideo", "Streams a named show or movie"]
  - ["VOD_Play", "Watch on demand"]
  arguments:
    title: {"type": "string", "required": true, "also": ["show", "name"], "values": ["The Bear", "Finding Nemo", "Line of Duty", "Up"]}
    season: {"type": "integer", "also": ["series"]}
    episode: {"type": "integer", "also": ["ep"]}
    service: {"type": "string", "description": "App to play it in.", "also": ["provider", "app"], "values": ["Netflix", "Max", "iPlayer"]}
  requests:
  - "play [Bluey](title)"
  - "[Breaking Bad](title) season [two](season) episode [five](episode)"
  - "I fancy watching [Back to the Future](title) on [Netflix](service)"
  - "episode [3](episode) of series [1](season) of [Happy Valley](title)"
  - "put a movie on"
  - "everyone keeps on about [Severance](title), let's see it"
  - "on [Disney Plus](service) play [Turning Red](title)"
  - "[The Office](title), season 4, no season [6](season)"
  - "stick on episode [ten](episode) of [Lost](title)"
  near_misses:
  - "who directed Jaws"
  - "we watched Dune last night"
  - "is Succession any good"
- name: seek
  description: "Jumps forward or back in what is playing."
  also:
  - ["skipTime", "Rewind or fast-forward"]
  - ["Player_Seek", "Move the playhead"]
  arguments:
    direction: {"type": "string", "enum": ["forward", "back"], "required": true, "also": ["way"]}
    seconds: {"type": "integer", "also": ["amount", "offset"]}
  requests:
  - "[rewind](direction=back)"
  - "[back](direction=back) [ten seconds](seconds)"
  - "missed that bit, play it again[](direction=back)"
  - "skip [ahead](direction=forward) [2 minutes](seconds)"
  - "[fast forward](direction=forward) through the ads"
  - "jump [on](direction=forward) [30 secs](seconds)"
  - "go forward, no [backwards](direction=back), [a minute](seconds)"
  - "[wind it back](direction=back) a little"
  near_misses:
  - "I'll be back in ten minutes"
  - "looking forward to it"
- name: subtitles
  description: "Shows or hides subtitles."
  also:
  - ["setCaptions", "Closed captions and their language"]
  - ["CC_Toggle", "On-screen dialogue text"]
  arguments:
    enabled: {"type": "boolean", "required": true, "also": ["on", "show"]}
    language: {"type": "string", "also": ["lang"], "values": ["English", "Spanish", "Polish"]}
  requests:
  - "subtitles [on](enabled=true)"
  - "they all mumble, I can't follow a word[](enabled=true)"
  - "[get rid of](enabled=false) the captions"
  - "[French](language) subs please[](enabled=true)"
  - "[hide](enabled=false) the words at the bottom"
  - "[show](enabled=true) subtitles in [Korean](language) for my mother in law"
  - "[no](enabled=false) CC"
  - "[put on](enabled=true) German, I mean [Dutch](language) captions"
  near_misses:
  - "does this have subtitles"
  - "how do you say cheers in French"
- name: record_programme
  description: "Schedules a recording."
  also:
  - ["dvrAdd", "Tapes a broadcast"]
  - ["PVR_Record", "Save a show for later"]
  arguments:
    programme: {"type": "string", "required": true, "also": ["show", "title"], "values": ["Match of the Day", "the news", "Jeopardy"]}
    channel: {"type": "string", "also": ["station"], "values": ["BBC Two", "NBC", "Channel 4"]}
    when: {"type": "string", "also": ["time", "start"], "values": ["tonight", "8 pm", "Sunday"]}
    whole_series: {"type": "boolean", "also": ["series_link", "all_episodes"]}
  requests:
  - "record [Bake Off](programme)"
  - "tape [the Grand Prix](programme) on [Sunday](when)"
  - "record [every episode](whole_series=true) of [Survivor](programme)"
  - "I'm out so save [Newsnight](programme) on [BBC Two](channel) at [10:30](when)"
  - "set a recording"
  - "DVR [Shark Tank](programme), [only this one](whole_series=false)"
  - "[tomorrow at nine](when) on [ITV](channel) record [Vera](programme)"
  - "[series link](whole_series=true) [Doctor Who](programme)"
  near_misses:
  - "did it record Bake Off"
  - "delete my recordings"
  - "that's a world record"
- name: mute
  description: "Silences the sound or restores it."
  also:
  - ["setMuted", "Mute or unmute"]
  - ["Audio_Mute", "Sound off/on"]
  arguments:
    muted: {"type": "boolean", "required": true, "also": ["silent", "on"]}
  requests:
  - "[mute](muted=true)"
  - "[unmute](muted=false)"
  - "phone's ringing, [kill the sound](muted=true)"
  - "ok [sound back on](muted=false)"
  - "[shush](muted=true) the telly"
  - "[silence](muted=true) these adverts"
  - "take it [off mute](muted=false)"
  - "can we [have the audio again](muted=false)"
  near_misses:
  - "you were on mute the whole meeting"
  - "set the volume to 20"
- name: sleep_timer
  description: "Switches the TV off after a delay."
  also:
  - ["autoOff", "Delayed shutdown"]
  - ["Timer_Sleep", "Power down later"]
  arguments:
    minutes: {"type": "integer", "required": true, "also": ["delay", "after"]}
  requests:
  - "sleep timer [30 minutes](minutes)"
  - "turn the TV off in [an hour](minutes)"
  - "I'll nod off, so switch off after [forty five minutes](minutes)"
  - "kids get [20 more minutes](minutes) then telly off"
  - "set the sleep timer"
  - "off in [two hours](minutes)"
  - "shut down in ten, no, [fifteen minutes](minutes)"
  - "let it run [90 mins](minutes) and then go to standby"
  near_misses:
  - "wake me in an hour"
  - "I only slept five hours"
talk:
- "he's definitely the killer"
- "budge up"
- "what's she been in"
- "pass the crisps"
- "no way"
- "this is rubbish"
- "I've seen this one"
- "aww"
- "you're sat on the remote"
- "oh come on ref"
