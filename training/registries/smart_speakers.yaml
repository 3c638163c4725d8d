tools:
- name: group_speakers
  description: "Play the same audio in several rooms."
  also:
  - ["joinRooms", "Multi-room grouping"]
  - ["Zone_Link", "Add speakers to the group"]
  arguments:
    rooms: {"type": "array", "items": {"type": "string"}, "also": ["speakers", "zones"], "values": ["kitchen", "patio", "den"]}
    excluding: {"type": "array", "description": "Group every room but these.", "items": {"type": "string"}, "also": ["except", "without"], "values": ["nursery", "office", "bedroom"]}
  requests:
  - "group the [kitchen](rooms) and [patio](rooms)"
  - "play this everywhere"
  - "whole house but the [nursery](excluding)"
  - "add the [bathroom](rooms) too"
  - "all speakers together, minus [office](excluding) and [guest room](excluding)"
  - "link [den](rooms), [hall](rooms), [deck](rooms)"
  - "party mode"
  - "join the lounge, no the [dining room](rooms)"
  - "music in every room other than [Ava's](excluding)"
  near_misses:
  - "which speakers are grouped"
  - "start a group chat"
- name: ungroup
  description: "Take rooms out of the group."
  also:
  - ["leaveGroup", "Split speakers"]
  - ["Zone_Unlink", "Remove speakers"]
  arguments:
    rooms: {"type": "array", "items": {"type": "string"}, "also": ["speakers", "zones"], "values": ["kitchen", "garden", "study"]}
  requests:
  - "ungroup"
  - "drop the [garden](rooms) from the group"
  - "take out the [study](rooms) and the [bedroom](rooms)"
  - "split them all up again"
  - "keep the kitchen but remove the [patio](rooms)"
  - "[bathroom](rooms) doesn't need to be linked any more"
  - "unlink hall, sorry, [landing](rooms)"
  - "separate the speakers"
  near_misses:
  - "don't ungroup them"
  - "the group split up in 1995"
- name: move_playback
  description: "Move what is playing to another room."
  also:
  - ["transferAudio", "Hand the music over"]
  - ["Zone_Move", "Continue elsewhere"]
  arguments:
    source: {"type": "string", "also": ["from", "from_room"], "values": ["kitchen", "lounge", "office"]}
    target: {"type": "string", "required": true, "also": ["to", "to_room"], "values": ["bedroom", "garage", "patio"]}
  requests:
  - "move this to the [bedroom](target)"
  - "from the [kitchen](source) to the [garden](target)"
  - "I'm going to the [garage](target), bring the music"
  - "send what's on in the [den](source) over to the [office](target)"
  - "into the [bathroom](target) from the [lounge](source), the podcast"
  - "transfer playback"
  - "shift it to the hall, no the [porch](target)"
  - "carry on in the [study](target) instead"
  near_misses:
  - "we're moving to Leeds"
  - "move the sofa to the den"
- name: room_volume
  description: "Set a speaker's volume."
  also:
  - ["setSpeakerLevel", "Loudness in a room"]
  - ["Zone_Volume", "Volume from 0 to 100"]
  arguments:
    volume: {"type": "integer", "minimum": 0, "maximum": 100, "required": true, "also": ["level"]}
    room: {"type": "string", "also": ["speaker", "zone"], "values": ["kitchen", "patio", "bedroom"]}
  requests:
  - "volume [30](volume)"
  - "[kitchen](room) to [fifteen](volume)"
  - "neighbours are complaining, [patio](room) down to [20](volume)"
  - "it's on 60, make it [45](volume)"
  - "[ten](volume) percent in the [nursery](room)"
  - "change the [office](room) volume"
  - "sound at 50, no [forty](volume)"
  - "could I have the [den](room) speaker on [25](volume)"
  near_misses:
  - "how loud is the kitchen"
  - "she had it on 80 all night"
- name: now_playing
  description: "What is playing."
  also:
  - ["currentTrack", "Song and artist now on"]
  - ["Zone_Info", "Track details"]
  arguments:
    room: {"type": "string", "also": ["speaker", "zone"], "values": ["kitchen", "garage", "lounge"]}
  requests:
  - "what's this song"
  - "who sings this"
  - "is anything playing in the [garage](room)"
  - "what are they listening to [upstairs](room)"
  - "ooh what's this one called"
  - "did I leave music on in the [office](room)"
  - "track name"
  - "what album is this from"
  near_misses:
  - "what's playing at the cinema"
  - "who won the Grammy"
- name: like_track
  description: "Rate the current song."
  also:
  - ["rateSong", "Thumbs up or down"]
  - ["Track_Feedback", "Like or dislike"]
  arguments:
    liked: {"type": "boolean", "required": true, "also": ["thumbs_up", "positive"]}
  requests:
  - "[love](liked=true) this song"
  - "thumbs [down](liked=false)"
  - "[never play this again](liked=false)"
  - "[heart](liked=true) it"
  - "this one's a [banger](liked=true), remember that"
  - "[dislike](liked=false)"
  - "[like](liked=true) this track"
  - "thumbs up, no, [down](liked=false)"
  near_misses:
  - "I'd like a sandwich"
  - "my dad used to love Elvis"
- name: play_podcast
  description: "Play a podcast."
  also:
  - ["startShow", "Listen to a podcast episode"]
  - ["Pod_Play", "Podcasts"]
  arguments:
    show: {"type": "string", "also": ["podcast", "title"], "values": ["Radiolab", "The Daily", "Off Menu"]}
    episode: {"type": "string", "enum": ["latest", "oldest", "resume"], "also": ["which"]}
    speed: {"type": "number", "also": ["rate"]}
  requests:
  - "play [This American Life](show)"
  - "[newest](episode=latest) [Planet Money](show)"
  - "[pick up where I left off](episode=resume) in [Serial](show)"
  - "put a podcast on"
  - "[Hardcore History](show) at [1.5](speed) speed"
  - "start [The Rest Is History](show) from the [very first](episode=oldest) episode"
  - "play Reply All, no, [Heavyweight](show)"
  - "[most recent](episode=latest) [Up First](show), [1.25](speed) times"
  near_misses:
  - "how do I start a podcast"
  - "I heard that on Radiolab"
- name: night_sound
  description: "Soundbar setting that softens loud scenes."
  also:
  - ["setNightMode", "Dynamic range compression"]
  - ["Bar_Night", "Quieter explosions"]
  arguments:
    enabled: {"type": "boolean", "required": true, "also": ["active"]}
  requests:
  - "night sound [on](enabled=true)"
  - "the explosions will wake the kids, [tame them](enabled=true)"
  - "[disable](enabled=false) night mode"
  - "I want the [full dynamic range](enabled=false) back"
  - "[even out](enabled=true) the loud bits"
  - "soundbar night mode [off](enabled=false)"
  - "can you [use](enabled=true) the late night audio setting"
  - "night mode off, I mean [on](enabled=true)"
  near_misses:
  - "is night mode on"
  - "good night"
talk:
- "turn around I can't hear you Kate"
- "great party"
- "who invited him"
- "dum dee dum"
- "I'll get the door"
- "we need more ice"
- "oh hello"
- "seriously though"
- "that was years ago"
- "bye now"
