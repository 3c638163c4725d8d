tools:
- name: Songs_Search
  description: "Music catalogue lookup"
  also: [["Catalogue_Find", "Track suggestions"], ["look_up_music", "Lists songs without playing them"]]
  arguments:
    artist: &ar {type: string, description: "Performer", also: [singer, band], values: ["Nina Simone", "burna boy", "Belle and Sebastian", "Blink 182", "Queens of the Stone Age", "Mitski"]}
    album: &al {type: string, description: "Record title", also: [record], values: ["Blue Lines", "rumours", "Songs of the Shore", "1989", "Smoke and Mirrors", "Vespertine"]}
    genre: &g {type: string, description: "Style", also: [style], values: ["bluegrass", "drum and bass", "K-pop", "soul", "bossa nova", "heavy metal"]}
    year: {type: integer, description: "Release year", also: [released]}
    clean: &cl {type: boolean, description: "No explicit lyrics", also: [family_safe]}
  requests:
  - "I'm bored of all my music, what else is there"
  - "find me some songs"
  - "Putting a party together and need track ideas"
  - "any tunes you'd recommend"
  - "dont play anything yet just show me what's new"
  - "what songs has [Joan Armatrading](artist) got"
  - "I'm looking for [reggae](genre) from [1978](year)"
  - "which tracks are on [Hounds of Love](album)"
  - "list some [rap](genre) [without swearing](clean=true)"
  - "did [Robyn](artist) release anything in [2018](year)"
  - "search [Lemonade](album) by [Beyonce](artist), [uncensored](clean=false)"
  - "I'd like to get into [fado](genre), where do I begin"
  - "hits of [2004](year) [that are ok for kids](clean=true), what are they"
  - "dig up titles by [the Kinks](artist)"
  near_misses: ["how old is Dolly Parton", "teach me guitar", "music was better in the nineties"]
- name: Songs_Play
  description: "Music playback"
  also: [["Player_Start", "Track playback on a speaker"], ["put_music_on", "Starts a song, album or artist"]]
  arguments:
    track: &tr {type: string, description: "Song title", also: [song, title], values: ["Harvest Moon", "99 red balloons", "Rhythm of the Night", "Me and Mrs Jones", "Teardrop", "Don't Stop"]}
    artist: *ar
    album: *al
    genre: *g
    room: &rm {type: string, description: "Speaker", enum: [Kitchen, Lounge, Bedroom, Car], also: [output, device]}
    shuffle: {type: boolean, description: "Random order", also: [random]}
  requests:
  - "it's too quiet, put some music on"
  - "yeah play that song"
  - "Let's hear it then"
  - "tunes please, anything"
  - "long day, I just want to listen to something with a melody"
  - "play [Jolene](track) in the [kitchen](room=Kitchen)"
  - "bit of [Otis Redding](artist), [mix it up](shuffle=true)"
  - "spin [Kind of Blue](album) [start to finish](shuffle=false)"
  - "I want to hear [Bjork](artist)'s [Hyperballad](track) [by the sofa](room=Lounge)"
  - "blast some [ska](genre) [while I drive](room=Car)"
  - "[Purple Rain](track), now"
  - "get [ambient](genre) going [next to my bed](room=Bedroom)"
  - "[shuffle](shuffle=true) the album [Back to Black](album)"
  - "Could we have [Tapestry](album) by [Carole King](artist) on?"
  near_misses: ["don't play that at my funeral", "turn it down", "I can play the trumpet"]
- name: Playlist_Add
  description: "Track saved to a playlist"
  also: [["Library_Save", "Playlist addition"], ["keep_song", "Files a song in one of the user's lists"]]
  arguments:
    track: *tr
    artist: *ar
    playlist: {type: string, description: "List name", also: [list_name], values: ["gym", "Sunday Morning", "rock and roll", "Best of 2020", "road trip", "wedding"]}
  requests:
  - "love this, keep it"
  - "save this song"
  - "I'll want that tune again, stick it in a playlist"
  - "Oh that's a banger. Add it."
  - "file this track somewhere I'll find it"
  - "add this to my [running](playlist) playlist"
  - "put [Valerie](track) in [Karaoke](playlist)"
  - "save [Hurt](track), the [Johnny Cash](artist) one"
  - "my [dinner party](playlist) list needs [Sade](artist)'s [Smooth Operator](track)"
  - "that [Hozier](artist) song belongs on [Rainy Days](playlist)"
  - "keep [Fast Car](track) in my library"
  - "[sleep](playlist) playlist, chuck this in"
  - "include something by [Abba](artist) in the [hen do](playlist) mix"
  - "Can [Dreams](track) go with my saved songs?"
  near_misses: ["delete my gym playlist", "rename that playlist", "I used to make mixtapes"]
- name: Radio_Search
  description: "Station directory"
  also: [["Stations_Find", "Radio station lookup"], ["list_stations", "Shows which stations broadcast what"]]
  arguments:
    format: &fo {type: string, description: "Programming", enum: [News, Sport, Classical, Pop, Talk], also: [category]}
    place: {type: string, description: "Broadcast area", also: [region, city], values: ["Dublin", "nova scotia", "Trinidad and Tobago", "Memphis", "Isle of Wight", "Lagos"]}
    language: &lg {type: string, description: "Spoken language", also: [lang], values: ["Punjabi", "french", "Scottish Gaelic", "Arabic", "Dutch", "Tagalog"]}
    ad_free: {type: boolean, description: "No commercials", also: [no_adverts]}
  requests:
  - "what stations can I get"
  - "I'm after a new radio station, mine's gone downhill"
  - "show me what's on the dial"
  - "Any good broadcasters I'm missing?"
  - "browse radio"
  - "which stations carry [the football](format=Sport)"
  - "I'm homesick, what radio is there from [Jamaica](place)"
  - "is there a channel for [Mozart and that](format=Classical) [without commercials](ad_free=true)"
  - "[Polish](language) stations in [Chicago](place)"
  - "find [phone-in](format=Talk) radio, [adverts don't bother me](ad_free=false)"
  - "who broadcasts [current affairs](format=News) in [Welsh](language)"
  - "list [chart hits](format=Pop) stations around [Perth](place)"
  - "radio [where nobody tries to sell me things](ad_free=true), does it exist"
  - "learning [Italian](language), what could I tune in to"
  near_misses: ["who invented radio", "my aerial snapped", "request a song on air"]
- name: Radio_Tune
  description: "Live radio playback"
  also: [["Stations_Play", "Station stream"], ["listen_live", "Tunes to a station by name or frequency"]]
  arguments:
    station: {type: string, description: "Station name", also: [channel], values: ["Radio 4", "KEXP", "jazz fm", "Voice of the Valley", "Triple J", "Heart and Soul"]}
    frequency: {type: number, description: "Dial position", also: [mhz]}
    format: *fo
    room: *rm
  requests:
  - "radio on"
  - "I'd like the wireless for company"
  - "tune in to that station"
  - "Give me whatever's going out live"
  - "my usual station please"
  - "put [6 Music](station) on"
  - "go to [98.5](frequency) in the [car](room=Car)"
  - "get [the match commentary](format=Sport) on the radio [where I'm cooking](room=Kitchen)"
  - "[WNYC](station) [living room](room=Lounge)"
  - "dial in [101.1](frequency) FM"
  - "switch on some live [headlines](format=News)"
  - "I want to listen to [Magic](station) on [105.4](frequency)"
  - "radio in the [bedroom](room=Bedroom), something [orchestral](format=Classical)"
  - "Can we have [Absolute 80s](station) instead?"
  near_misses: ["record this broadcast", "I was on the radio once", "tune my ukulele"]
- name: Podcast_Search
  description: "Podcast discovery"
  also: [["Shows_Find", "Spoken show lookup"], ["suggest_podcasts", "Lists podcasts on a subject"]]
  arguments:
    subject: {type: string, description: "Topic", also: [topic, about], values: ["beekeeping", "true crime", "Ancient Rome", "food and wine", "Formula 1", "history of maths"]}
    host: {type: string, description: "Presenter", also: [presenter], values: ["Mary Beard", "louis theroux", "Kermode and Mayo", "Ira Glass", "Dr Karl", "Roxane Gay"]}
    max_minutes: {type: integer, description: "Longest episode", also: [length]}
    language: *lg
  requests:
  - "finished my series, I need a new podcast"
  - "what pods are people into"
  - "Long drive coming up, suggest some shows to listen to"
  - "podcast recommendations"
  - "I've never tried podcasts, what's out there"
  - "any podcasts about [fungi](subject)"
  - "does [Stephen Fry](host) present one"
  - "looking for [personal finance](subject) shows under [20](max_minutes) minutes"
  - "pods in [Swedish](language) on [design](subject)"
  - "my commute's [thirty](max_minutes) minutes, which podcasts fit"
  - "find the show where [Hannah Fry](host) talks about [robots](subject)"
  - "[chess](subject) podcast?"
  - "something in [Turkish](language), [15](max_minutes) mins max, what shows are there"
  - "search podcasts hosted by [Trevor Noah](host)"
  near_misses: ["how do I start a podcast", "everyone has a podcast now", "which microphone is best"]
- name: Podcast_Play
  description: "Episode playback"
  also: [["Shows_Listen", "Podcast player"], ["play_episode", "Starts an episode of a show"]]
  arguments:
    show: &sh {type: string, description: "Podcast name", also: [podcast, series], values: ["Night Shift Stories", "radiolab", "Bread and Butter", "99% Invisible", "Tales of the Deep", "Off Menu"]}
    episode: {type: integer, description: "Episode number", also: [number]}
    pick: {type: string, enum: [Newest, First, Resume], also: [which]}
    speed: {type: number, description: "Playback rate", also: [rate]}
    room: *rm
  requests:
  - "put my podcast on"
  - "that show sounds good, let me hear it"
  - "Ironing time. Episode please."
  - "play a pod"
  - "start one of my shows, I don't mind which"
  - "[latest](pick=Newest) [Desert Island Discs](show)"
  - "play episode [42](episode) of [Criminal](show)"
  - "[carry on where I left off](pick=Resume) in the [car](room=Car)"
  - "start [Serial](show) [from the very beginning](pick=First) at [1.5](speed) speed"
  - "I want to hear [today's](pick=Newest) episode"
  - "number [seven](episode) of that podcast, [kitchen](room=Kitchen) speaker"
  - "they talk so slowly, play the pod at [2](speed)x"
  - "let's listen to [Hidden Brain](show)"
  - "[finish](pick=Resume) the [Gastropod](show) I was halfway through"
  near_misses: ["summarise that episode", "no more podcasts tonight", "the host has an annoying laugh"]
- name: Podcast_Follow
  description: "Show subscription"
  also: [["Shows_Subscribe", "Podcast following"], ["follow_show", "Keeps new episodes of a podcast coming"]]
  arguments:
    show: *sh
    notify: {type: boolean, description: "New episode alerts", also: [alerts]}
    auto_download: {type: boolean, description: "Offline copies", also: [download]}
  requests:
  - "I'm hooked, subscribe me"
  - "follow this show"
  - "Make that one of my regular podcasts"
  - "keep these episodes coming"
  - "add that pod to my feed"
  - "subscribe to [Short Cuts](show)"
  - "follow [Planet Money](show) and [ping me when one drops](notify=true)"
  - "sign me up to it but [no alerts](notify=false)"
  - "I've no signal on the tube so follow it and [save them to my phone](auto_download=true)"
  - "[Witness](show) in my feed please, [streaming only](auto_download=false)"
  - "follow [Sawbones](show) [quietly](notify=false), [downloads on](auto_download=true)"
  - "I want every new [Heavyweight](show) from now on"
  - "subscribe, [tell me about new ones](notify=true), [don't fill my storage](auto_download=false)"
  - "become a follower of [Soul Music](show)"
  near_misses: ["unsubscribe from that show", "how many followers does it have", "subscribe to the newspaper"]
talk: ["that takes me back", "I can't sing to save my life", "mm nice", "it's been in my head all day", "no that's it", "my ears are ringing"]
