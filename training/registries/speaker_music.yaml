tools:
- name: "playSong"
  description: "Plays one particular track."
  also:
  - ["play_track", "Play a song by title"]
  - ["Track.Start", "Starts a named recording"]
  arguments:
    title: {type: "string", required: true, also: ["track", "song"], values: ["Paper Moon", "Stop the World", "Call Me Tomorrow", "No More Rain"]}
    artist: {type: "string", also: ["performer", "by"], values: ["Nina Simone", "the Low Tides", "Bad Bunny"]}
    room: {type: "string", description: "Speaker to use.", also: ["device", "zone"], values: ["kitchen", "living room", "office"]}
  requests:
  - "play [Harvest Moon](title)"
  - "put on [Don't Stop](title) by [Fleetwood Mac](artist)"
  - "I wanna hear that song [Wake Me Up](title) in the [kitchen](room)"
  - "[Adele](artist)'s [Hello](title) please"
  - "can you do [Stand by Me](title) by [Ben E King](artist)"
  - "the track called [Seven Days](title), [bedroom](room) speaker"
  - "got [Dancing in the Dark](title) stuck in my head, play it"
  - "play Yellow, no, [Clocks](title)"
  - "[Jolene](title), the [Miley Cyrus](artist) version"
  - "blast [Turn It Up](title) out on the [patio](room)"
  - "lets have [here comes the sun](title)"
  near_misses:
  - "who wrote Harvest Moon"
  - "buy this song"
- name: "playMusic"
  description: "Plays a mix by artist, genre or mood, or just anything."
  also:
  - ["start_mix", "Play some music"]
  - ["Radio.Seed", "Starts an endless stream of fitting songs"]
  arguments:
    artist: {type: "string", also: ["band"], values: ["Bjork", "Kendrick Lamar", "the Cure"]}
    genre: {type: "string", description: "Style or mood.", also: ["style"], values: ["jazz", "mellow", "drum and bass", "eighties"]}
    room: {type: "string", also: ["speaker"], values: ["kitchen", "garage", "den"]}
  requests:
  - "play some music"
  - "something by [Stevie Wonder](artist)"
  - "bit of [bossa nova](genre) in the [dining room](room)"
  - "it's too quiet in here put some tunes on"
  - "I'm in the mood for [nineties hip hop](genre)"
  - "anything from [Florence and the Machine](artist)"
  - "no metal, give me something [relaxing](genre)"
  - "music in the [bathroom](room)"
  - "[acoustic](genre) [Nirvana](artist) stuff"
  - "play me a song, any song"
  - "how about [Burna Boy](artist) on the [garage](room) speaker"
  near_misses:
  - "don't play any music"
  - "how old is Stevie Wonder"
- name: "playPlaylist"
  description: "Plays one of the user's saved playlists."
  also:
  - ["start_playlist", "Play a playlist"]
  - ["Collection.Play", "Starts a saved list of tracks"]
  arguments:
    name: {type: "string", required: true, also: ["playlist"], values: ["Road Trip", "Sunday morning", "songs to cry to"]}
    shuffle: {type: "boolean", also: ["random"]}
  requests:
  - "play my [running](name) playlist"
  - "[shuffle](shuffle=true) [Dinner with Friends](name)"
  - "start the playlist called [Do Not Skip](name)"
  - "one of my playlists please"
  - "[Focus](name) playlist [in order](shuffle=false)"
  - "put on the [wedding](name) list, [mix it up](shuffle=true)"
  - "can I get my [Liked Songs](name)"
  - "that playlist I made, [Summer 22](name), play it [without shuffle](shuffle=false)"
  - "time for the [bath time](name) playlist"
  - "fire up my [gym](name) playlist [on random](shuffle=true)"
  - "playlist [chill beats](name)"
  near_misses:
  - "delete my running playlist"
  - "how many playlists do I have"
- name: "addToPlaylist"
  description: "Saves a track to a playlist. Uses the current track if none is named."
  also:
  - ["playlist_add", "Add song to playlist"]
  - ["Collection.Append", "Puts a track in a saved list"]
  arguments:
    track: {type: "string", also: ["song"], values: ["Blue Monday", "Back to Black", "Halo"]}
    playlist: {type: "string", required: true, also: ["list_name"], values: ["workout", "Old Favourites", "car songs"]}
  requests:
  - "add this to [Road Trip](playlist)"
  - "put [Back to Black](track) on my [karaoke](playlist) playlist"
  - "save this song in [favourites](playlist)"
  - "my [party](playlist) playlist needs [September](track)"
  - "stick this one on a playlist"
  - "add [Road to Nowhere](track) to [Songs to Drive To](playlist)"
  - "ooh I like this, into [new finds](playlist) it goes"
  - "can [Halo](track) go in the [wedding](playlist) list"
  - "add the tune to gym, no, [yoga](playlist)"
  - "include [Africa](track) in [dad rock](playlist)"
  - "to [sleep](playlist) add [Clair de Lune](track)"
  near_misses:
  - "take this off my party playlist"
  - "is Halo in my wedding list"
- name: "transport"
  description: "Pause, resume or skip."
  also:
  - ["playback_control", "Controls what is playing"]
  - ["Player.Command", "Halts, continues or changes track"]
  arguments:
    command: {type: "string", enum: ["pause", "resume", "next", "previous"], required: true, also: ["action"]}
  requests:
  - "[skip](command=next)"
  - "[hold on](command=pause) the phone's ringing"
  - "[go back one](command=previous)"
  - "ugh [not this song](command=next)"
  - "ok [keep playing](command=resume)"
  - "[pause](command=pause) please"
  - "play [the one before](command=previous) again"
  - "[stop](command=pause) the music a minute"
  - "[unpause](command=resume)"
  - "[next](command=next) track"
  - "you can [carry on](command=resume) now"
  near_misses:
  - "why did it pause"
- name: "setVolume"
  description: "Changes loudness."
  also:
  - ["volume", "Louder or quieter"]
  - ["Player.Gain", "Sets or nudges the sound level"]
  arguments:
    level: {type: "integer", description: "0 to 100.", also: ["percent"]}
    direction: {type: "string", enum: ["up", "down"], also: ["change"]}
    room: {type: "string", also: ["speaker"], values: ["kitchen", "study"]}
  requests:
  - "[louder](direction=up)"
  - "volume [30](level)"
  - "[turn it down](direction=down) in the [nursery](room)"
  - "I [can barely hear it](direction=up)"
  - "set the [kitchen](room) to [fifty five](level) percent volume"
  - "that's [way too loud](direction=down)"
  - "sound from 60 to [40](level)"
  - "[crank it](direction=up)"
  - "bit [softer](direction=down) in the [study](room) please"
  - "change the volume"
  - "make it twenty, no, [fifteen](level)"
  near_misses:
  - "what's the volume at"
  - "more bass"
- name: "nowPlaying"
  description: "Names the current track."
  also:
  - ["current_song", "What is playing"]
  - ["Player.Info", "Title and artist of what is on"]
  arguments: {}
  requests:
  - "what song is this"
  - "who's singing"
  - "what's playing"
  - "I know this one, what's it called"
  - "name of this track"
  - "which band is that"
  - "what are we listening to"
  - "is this Prince"
  - "tell me the title"
  - "what album's this off"
  - "whose song is this again"
  near_misses:
  - "show me the lyrics"
  - "what did I listen to most last year"
- name: "playPodcast"
  description: "Plays a podcast episode."
  also:
  - ["listen_podcast", "Play a show"]
  - ["Podcast.Play", "Starts an episode of a spoken series"]
  arguments:
    show: {type: "string", also: ["podcast"], values: ["Night Science", "The Long Table", "Money Talks"]}
    topic: {type: "string", description: "Subject or guest of the episode.", also: ["episode_about"], values: ["black holes", "sourdough", "the Romans"]}
  requests:
  - "play the latest [Night Science](show)"
  - "put a podcast on"
  - "the [Long Table](show) episode about [fermenting](topic)"
  - "any podcast on [the Cold War](topic), play it"
  - "I want to listen to the [Two Dads Talking](show) podcast"
  - "play the episode with [Zadie Smith](topic) from [Open Book](show)"
  - "podcast time"
  - "newest episode of [How Did This Get Built](show)"
  - "gimme a podcast about [sleep](topic)"
  - "start [Money Talks](show), the one on [mortgages](topic)"
  - "can we hear today's episode of [The Briefing Room](show)"
  near_misses:
  - "unsubscribe from Money Talks"
  - "download that episode for the flight"
- name: "tuneRadio"
  description: "Plays a live radio station."
  also:
  - ["radio", "Listen to a station"]
  - ["Tuner.Set", "Tunes to a broadcast by name or frequency"]
  arguments:
    station: {type: "string", also: ["channel"], values: ["Radio 4", "98.5", "Jazz FM", "KEXP"]}
  requests:
  - "radio on"
  - "tune to [101.1](station)"
  - "put [Radio 2](station) on"
  - "can I have [Classic FM](station)"
  - "switch from Radio 1 to [6 Music](station)"
  - "I'd like to listen to the radio"
  - "stream [KEXP](station) live"
  - "find [ninety four point seven](station) on the dial"
  - "station [WNYC](station)"
  - "the match is on [Five Live](station), tune in"
  - "play a radio station"
  near_misses:
  - "what frequency is Jazz FM"
  - "I heard it on the radio"
talk:
- "I saw them live once"
- "la la la la"
- "my dad had this on vinyl"
- "she plays the cello you know"
- "come dance with me Rosa"
- "those were the days"
- "dinner's ready everyone"
- "good stuff"
