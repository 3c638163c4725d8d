tools:
- name: playlist_schedule
  description: Put a screening on the server.
  also: [[addShowtime, "Programme a film"], [tms_schedule, "Create a show"]]
  arguments:
    film: {type: string, required: true, values: [Vertigo, Spirited Away, The Third Man]}
    screen: {type: integer, also: [auditorium]}
    start: {type: string, values: [Sunday at 2, 9:15]}
    trailers: {type: integer, description: "How many."}
    subtitles: {type: boolean}
  requests:
  - "[Casablanca](film) in screen [two](screen) at [seven thirty](start)"
  - "schedule [Apollo 13](film) for [Friday at six](start) with [three](trailers) trailers"
  - "the deaf club want [Paddington](film) [with captions](subtitles=true), put it in [4](screen)"
  - "add [Alien](film) at ten, no, [midnight](start), [no subs](subtitles=false)"
  - "screen [one](screen) is empty [tomorrow afternoon](start), stick [Jaws](film) on"
  - "programme [12 Angry Men](film), [2](trailers) previews before it"
  near_misses: ["is Alien any good", "we showed Jaws last August"]
- name: playback
  description: Control the running show.
  also: [[transport, "Pause, resume or restart the projector"], [show_control, "Film playback"]]
  arguments:
    action: {type: string, required: true, enum: [pause, resume, restart, stop]}
    screen: {type: integer}
  requests: ["[freeze](action=pause) screen [three](screen)", "[carry on](action=resume) with the film", "they missed the first five minutes in [two](screen), [take it from the top](action=restart)", "[end the show](action=stop) in [6](screen)", "someone's fainted in row ten, [hold the movie](action=pause)", "[unpause](action=resume) four, I mean [five](screen)"]
  near_misses: ["who paused screen three", "don't stop it, let the credits run"]
- name: fader
  description: Auditorium sound level, 0 to 10.
  also: [[setVolume, "Cinema processor level"], [audio_gain, "Louder or quieter"]]
  arguments:
    screen: {type: integer}
    level: {type: number}
    nudge: {type: string, enum: [up, down]}
  requests: ["fader to [five point five](level) in [one](screen)", "it's deafening in screen [four](screen) [](nudge=down)", "they can't hear the dialogue [](nudge=up)", "screen [2](screen) sound at [6](level)", "it's on seven, should be [four and a half](level)", "bit [louder](nudge=up) in three, no, [eight](screen)"]
  near_misses: ["what's the fader on in one", "the people behind me keep talking"]
- name: masking
  description: Aspect ratio and lens.
  also: [[setFormat, "Picture shape"], [lens_macro, "Flat, scope or academy"]]
  arguments:
    ratio: {type: string, enum: [flat, scope, academy]}
    screen: {type: integer}
    three_d: {type: boolean}
  requests: ["go to [scope](ratio=scope) in [five](screen)", "it's a 1940 print so [the old square format](ratio=academy)", "picture's spilling onto the curtains in [two](screen)", "[flat](ratio=flat), [3D on](three_d=true)", "screen [7](screen) [back to 2D](three_d=false)", "masking flat, sorry, [anamorphic](ratio=scope)"]
  near_misses: ["where are the 3D glasses kept", "what ratio was Casablanca shot in"]
- name: key_check
  description: Whether the decryption key for a film is valid.
  also: [[kdmStatus, "Licence window of a title"], [licence_lookup, "Can we play it"]]
  arguments:
    film: {type: string, values: [Heat, Amelie]}
    on_date: {type: string, values: [Saturday, the 1st]}
  requests: ["have we got a key for [Oppenheimer](film)", "will [Barbie](film) still unlock on [Thursday](on_date)", "when does the KDM run out", "Universal said by noon, is the [Wicked](film) licence active", "are the keys good for [tomorrow](on_date)", "check the key on Rocky, no, [Creed](film)"]
  near_misses: ["where's the key to the booth", "ask the distributor for a new key"]
- name: slide_add
  description: Show a personal message before the film.
  also: [[preshowMessage, "On-screen greeting"], [add_card, "Text slide"]]
  arguments:
    text: {type: string, required: true, values: [congratulations Mia, phones off please]}
    screen: {type: integer}
    seconds: {type: integer}
    background: {type: string, values: [purple, white]}
  requests: ["slide saying [happy 9th birthday Sam](text) in [three](screen)", "put [will you marry me Jo](text) up for [thirty seconds](seconds) on [red](background)", "before the film in [1](screen) show [welcome Hill Street school](text)", "[please take your rubbish](text), make that a slide", "[gold](background) background, [10 seconds](seconds), text is [thank you volunteers](text)", "add a card, [bar open till late](text), screen two, no [six](screen)"]
  near_misses: ["take the birthday slide down", "did she say yes"]
- name: admissions
  description: Tickets sold.
  also: [[getHeadcount, "How full a show is"], [sales_count, "Audience numbers"]]
  arguments:
    film: {type: string, values: [Up, Chinatown]}
    showtime: {type: string, values: [4 pm, tonight]}
  requests: ["how many in for the [eight o'clock](showtime)", "is [Frozen](film) sold out", "numbers for [Psycho](film) at [9:45](showtime)", "we had six yesterday, anyone booked for [Metropolis](film)", "how are ticket sales", "headcount for the two, no the [five fifteen](showtime)"]
  near_misses: ["two tickets for Frozen please", "how much popcorn have we sold"]
talk: ["I've seen the ending forty times", "I miss real film", "it was the butler", "floor's so sticky", "three hours is too long for anything", "I'll be back, as the man said"]
