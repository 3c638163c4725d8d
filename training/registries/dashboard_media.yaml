tools:
- name: PlayMedia
  description: "Play music from the library or a streaming service in the car."
  also:
  - ["play_music", "Plays a song, artist or playlist"]
  - ["audio_start", "Start listening to something"]
  arguments:
    Title: {"type": "string", "description": "Song title.", "also": ["track", "song"], "values": ["Jolene", "Mr Blue Sky", "Hey Ya", "Back to Black"]}
    Artist: {"type": "string", "also": ["performer", "by"], "values": ["Queen", "Burna Boy", "the Killers", "Nina Simone"]}
    Shuffle: {"type": "boolean", "also": ["random"]}
  requests:
  - "play some music"
  - "put on [Fast Car](Title) by [Tracy Chapman](Artist)"
  - "[shuffle](Shuffle=true) [Fleetwood Mac](Artist)"
  - "anything by [Bad Bunny](Artist)"
  - "I've had [Don't Stop Me Now](Title) in my head all day, play it"
  - "[Adele](Artist)'s [Hello](Title)"
  - "play Blur, no, [Pulp](Artist), [in order](Shuffle=false)"
  - "too quiet in this car, give us a song"
  - "can we hear [Drive](Title)"
  near_misses:
  - "who sings this"
  - "they played Wonderwall at the wedding"
  - "buy tickets for Coldplay"
- name: TuneRadio
  description: "Tune to a radio station by name or frequency."
  also:
  - ["radio_tune", "Listen to the radio"]
  - ["setStation", "Changes the tuner's station"]
  arguments:
    Station: {"type": "string", "description": "Station name.", "also": ["name", "channel"], "values": ["Radio 4", "NPR", "Kiss", "Triple J"]}
    Frequency: {"type": "number", "also": ["freq", "mhz"]}
    Band: {"type": "string", "enum": ["AM", "FM", "DAB"], "also": ["waveband"]}
  requests:
  - "radio"
  - "tune to [101.5](Frequency)"
  - "[Classic Gold](Station) on [digital](Band=DAB) radio"
  - "[880](Frequency) [AM](Band=AM)"
  - "the match is starting, stick [Talksport](Station) on"
  - "go to [ninety seven point three](Frequency) [FM](Band=FM)"
  - "I am after a radio station"
  - "not Heart, tune in [Radio 2](Station)"
  near_misses:
  - "what station is this"
  - "nearest train station"
  - "I heard it on the radio"
- name: Transport
  description: "Pause, resume or skip what is playing."
  also:
  - ["playback_control", "Player buttons"]
  - ["mediaKey", "Sends a media key"]
  arguments:
    Command: {"type": "string", "enum": ["Pause", "Resume", "Next", "Previous"], "required": true, "also": ["action", "key"]}
  requests:
  - "ugh I hate this song[](Command=Next)"
  - "[go back](Command=Previous) a track"
  - "ok [carry on](Command=Resume) playing"
  - "[hold](Command=Pause) the music a sec I'm ordering"
  - "[skip](Command=Next) it"
  - "[unpause](Command=Resume)"
  - "play [the one before](Command=Previous)"
  near_misses:
  - "see you next week"
  - "I skipped lunch"
- name: SetVolume
  description: "Set an audio channel to an exact volume."
  also:
  - ["volume_set", "Absolute loudness"]
  - ["audioLevel", "Sets the sound level to a number"]
  arguments:
    Level: {"type": "integer", "minimum": 0, "maximum": 40, "required": true, "also": ["value", "volume"]}
    Channel: {"type": "string", "enum": ["Media", "Navigation", "Phone"], "also": ["stream", "source"]}
  requests:
  - "volume [12](Level)"
  - "[satnav](Channel=Navigation) voice at [twenty](Level)"
  - "put the [music](Channel=Media) down to [five](Level)"
  - "[call](Channel=Phone) volume [30](Level) I can never hear mum"
  - "turn it up to [twenty five](Level)"
  - "from 18 to [9](Level) on the volume"
  - "sound at ten, nah [fifteen](Level)"
  - "make the [directions](Channel=Navigation) volume [8](Level)"
  near_misses:
  - "what's the volume of the boot"
  - "what's the volume at"
- name: NudgeVolume
  description: "Make the sound a step louder or quieter."
  also:
  - ["volume_step", "Relative volume change"]
  - ["bumpVolume", "Up or down a notch"]
  arguments:
    Direction: {"type": "string", "enum": ["Up", "Down"], "required": true, "also": ["way", "change"]}
  requests:
  - "[louder](Direction=Up)"
  - "I can barely hear it[](Direction=Up)"
  - "bit [quieter](Direction=Down)"
  - "[crank](Direction=Up) it"
  - "my ears are bleeding[](Direction=Down)"
  - "baby's asleep, [lower](Direction=Down) the sound"
  - "turn it up, no [down](Direction=Down)"
  - "[more](Direction=Up) volume"
  near_misses:
  - "he's always telling me to turn it down"
  - "turn up the heat"
- name: SetEqualizer
  description: "Adjust tone."
  also:
  - ["eq_set", "Bass, mid and treble levels"]
  - ["toneControls", "Sound equaliser"]
  arguments:
    Bass: {"type": "integer", "also": ["low", "lows"]}
    Mid: {"type": "integer", "also": ["midrange", "mids"]}
    Treble: {"type": "integer", "also": ["high", "highs"]}
  requests:
  - "bass [6](Bass)"
  - "treble [two](Treble) bass [eight](Bass)"
  - "set the mids to [3](Mid) and the highs to [5](Treble)"
  - "bass [4](Bass), mid [0](Mid), treble [7](Treble)"
  - "[nine](Bass) on the bass and [one](Mid) on the midrange"
  - "adjust the equaliser"
  - "sounds tinny, treble to [minus two](Treble)"
  - "leave the bass at 5 but make treble [3](Treble)"
  near_misses:
  - "I used to play bass"
  - "where can I fish for sea bass"
- name: SelectSource
  description: "Choose the audio input."
  also:
  - ["audio_input", "Switch source"]
  - ["switchInput", "Where sound comes from"]
  arguments:
    Source: {"type": "string", "enum": ["Bluetooth", "USB", "Aux", "CarPlay"], "required": true, "also": ["input"]}
  requests:
  - "[bluetooth](Source=Bluetooth)"
  - "use the [memory stick](Source=USB)"
  - "switch to the [headphone jack](Source=Aux) input"
  - "go over to [apple car play](Source=CarPlay)"
  - "from USB to [aux](Source=Aux)"
  - "change the source"
  - "take the audio from my phone [wirelessly](Source=Bluetooth)"
  - "input [u s b](Source=USB) please"
  near_misses:
  - "switch to the cassette deck"
  - "my bluetooth was playing up all week"
talk:
- "la la la"
- "this takes me back"
- "we saw them live once"
- "are you hungry"
- "yeah yeah"
- "he's in the other car"
- "what a view"
- "I dunno really"
- "mind the pothole"
- "anyway as I was saying"
