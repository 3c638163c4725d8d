tools:
- name: "msg"
  description: "text someone"
  also:
  - ["send_sms", "Sends a message"]
  - ["Messaging.Out", "Write to a contact"]
  arguments:
    to: {type: "string", also: ["recipient"], values: ["Bri", "my cousin", "the band"]}
    txt: {type: "string", also: ["body"], values: ["omw", "bring cash", "I said no"]}
  requests:
  - "txt [bri](to) [omw](txt)"
  - "tell [my cousin](to) [remind me to give you the keys](txt)"
  - "[the band](to) need to know [rehearsal's at 7 not 8](txt), message them"
  - "send a txt"
  - "ask [Paolo](to) [is it raining there](txt)"
  - "message [mom and dad](to) [landed safe](txt)"
  - "say [no](txt) to [Kyle](to)"
  - "okay so I want you to write to [Dee](to) and just put [sorry about earlier, can we talk](txt)"
  - "reply [on it](txt)"
  - "let [work](to) know [im sick](txt)"
  - "text [Will](to) [will you play something at the wedding](txt)"
  - "msg [my other half](to)"
  near_misses:
  - "did Bri read my text"
  - "Kyle said text him but forget it"
- name: "remind"
  description: "reminder"
  also:
  - ["add_reminder", "Prompts the user later"]
  - ["Todo.Timed", "Remember something for me"]
  arguments:
    what: {type: "string", also: ["task"], values: ["bins", "text Bri", "pay the sitter"]}
    when: {type: "string", also: ["time"], values: ["6", "tonight", "Sunday noon"]}
  requests:
  - "remind me [bins](what) [tonight](when)"
  - "remind me to [text Bri that I'm late](what)"
  - "[6 pm](when) reminder [pay the sitter](what)"
  - "reminder pls"
  - "remind me to [set an alarm for 5](what) at [bedtime](when)"
  - "in [3 days](when) remind me [the trial ends](what)"
  - "dont let me forget [mums bday](what)"
  - "I should [check the weather in Rome](what) on [Sunday](when), remind me"
  - "poke me at [four](when)"
  - "remind me about [the 9 o'clock call](what) at [8:50](when)"
  - "[never lend Kyle money](what), make that a reminder"
  - "[next payday](when) remind me to [call the bank](what)"
  near_misses:
  - "what reminders are set"
  - "scrap that reminder"
- name: "wx"
  description: "weather"
  also:
  - ["forecast", "Weather for a place and day"]
  - ["Sky.Get", "Conditions outside"]
  arguments:
    loc: {type: "string", also: ["location"], values: ["NYC", "Leith", "the beach"]}
    when: {type: "string", also: ["date"], values: ["tmrw", "Sunday", "tonight"]}
  requests:
  - "wx [NYC](loc)"
  - "jacket or no jacket"
  - "gonna rain [tmrw](when)?"
  - "how's it looking at [the beach](loc) [Sunday](when)"
  - "is it freezing out"
  - "sunscreen needed [today](when)?"
  - "[Reading](loc) weather"
  - "can we barbecue [Saturday evening](when) or will it chuck it down"
  - "temp outside"
  - "is it nice in [Nice](loc)"
  - "storms [tonight](when) around [Tulsa](loc)"
  - "humid [this week](when)?"
  near_misses:
  - "what's the temperature in the fridge"
  - "I hate this weather"
- name: "nav"
  description: "directions"
  also:
  - ["route", "Navigate between places"]
  - ["Maps.Go", "Show the way"]
  arguments:
    dst: {type: "string", also: ["to"], values: ["home", "Ikea", "Bri's"]}
    src: {type: "string", also: ["from"], values: ["work", "uni", "the pub"]}
  requests:
  - "get me [home](dst)"
  - "[uni](src) to [Ikea](dst)"
  - "way to [Bri's](dst) from [the pub](src)"
  - "directions"
  - "how do i get out of [the airport](src) to [downtown](dst)"
  - "map to [3 Rose Court](dst)"
  - "need to find [the registry office](dst)"
  - "coming from [Ayr](src), how do I reach [Troon](dst)"
  - "nav to the gym no [the pool](dst)"
  - "show route starting at [work](src)"
  - "lead the way to [Five Ways](dst)"
  - "back to [the hostel](dst) please"
  near_misses:
  - "download offline maps"
  - "share my location"
- name: "play"
  description: "play music"
  also:
  - ["start_music", "Plays a song, album or artist"]
  - ["Audio.Play", "Put something on"]
  arguments:
    song: {type: "string", also: ["track"], values: ["Teardrop", "Text Me Back", "Home"]}
    artist: {type: "string", also: ["by"], values: ["Lorde", "Massive Attack", "SZA"]}
    album: {type: "string", also: ["record"], values: ["Blue", "Rumours"]}
  requests:
  - "play [Lorde](artist)"
  - "[Teardrop](song) [Massive Attack](artist)"
  - "put the album [Rumours](album) on"
  - "tunes"
  - "play the song [Take Me Home](song)"
  - "some [SZA](artist) would be good"
  - "[Joni Mitchell](artist)'s [Blue](album), the whole record"
  - "play [Remind Me](song) by [Royksopp](artist)"
  - "gimme a song"
  - "[Dreams](song) off [Rumours](album)"
  - "anything but Drake, do [Tems](artist)"
  - "play music pls"
  near_misses:
  - "play chess with me"
- name: "cal_add"
  description: "add event"
  also:
  - ["create_event", "Puts an appointment in the calendar"]
  - ["Diary.New", "Schedule something"]
  arguments:
    title: {type: "string", also: ["name"], values: ["haircut", "five a side", "drinks"]}
    when: {type: "string", also: ["start"], values: ["Fri 7pm", "the 3rd", "tomorrow at 11"]}
    where: {type: "string", also: ["location"], values: ["the Crown", "Zoom"]}
  requests:
  - "[haircut](title) [tomorrow at 11](when) in my cal"
  - "add [drinks](title) at [the Crown](where) [Fri 7pm](when)"
  - "new appt"
  - "put [five a side](title) in the diary"
  - "calendar [the 3rd](when) [flat viewing](title) at [9 Mill Row](where)"
  - "schedule something for [Tuesday](when)"
  - "got a [job interview](title) on [Zoom](where) [Monday at nine](when), add it"
  - "block out [Sunday](when) for [revision](title)"
  - "event [Night at the Races](title)"
  - "book in [tattoo](title) for the 8th wait [the 9th](when)"
  - "[noon](when), [lunch](title), [Pho House](where), calendar it"
  - "add an event at [the town hall](where)"
  near_misses:
  - "am I free Friday"
  - "move my haircut"
- name: "pay"
  description: "send cash"
  also:
  - ["send_payment", "Pays a person"]
  - ["Wallet.Out", "Transfer to a friend"]
  arguments:
    to: {type: "string", also: ["payee"], values: ["Kyle", "my sis", "the sitter"]}
    amt: {type: "number", also: ["amount"]}
    memo: {type: "string", also: ["note"], values: ["tacos", "rent"]}
  requests:
  - "pay [Kyle](to) [8](amt)"
  - "[15](amt) to [my sis](to) for [tacos](memo)"
  - "send [the sitter](to) her money"
  - "send [two hundred](amt) for [rent](memo)"
  - "square up with [Ro](to), [6.40](amt)"
  - "pay someone"
  - "[Bill](to) gets [30](amt) for [the water bill](memo)"
  - "wire [dad](to) ten no [twelve](amt) bucks"
  - "cash to [Penny](to), note [thanks for the lift](memo)"
  - "give [Jay](to) back his [twenty](amt)"
  - "for [2 tickets](memo) pay [Ola](to) [44](amt)"
  - "transfer [5](amt) quid"
  near_misses:
  - "did Kyle pay me"
  - "what's my balance"
- name: "timer"
  description: "countdown"
  also:
  - ["set_timer", "Starts a timer"]
  - ["Clock.Count", "Beep after a while"]
  arguments:
    dur: {type: "string", also: ["duration"], values: ["5 min", "an hour"]}
  requests:
  - "[5 min](dur) timer"
  - "timer"
  - "[forty seconds](dur) go"
  - "count down [an hour](dur)"
  - "time [2 hrs 15](dur)"
  - "noodles take [three minutes](dur), time it"
  - "beep in [ten mins](dur)"
  - "set timer 6 no [7 minutes](dur)"
  - "[1/2 an hour](dur) on the clock"
  - "start a countdown pls"
  - "can i get [a minute and a half](dur)"
  - "[twenty-two minutes](dur) starting now"
  near_misses:
  - "is the timer on"
- name: "note"
  description: "save note"
  also:
  - ["take_note", "Writes a memo"]
  - ["Pad.Add", "Jot it down"]
  arguments:
    txt: {type: "string", also: ["content"], values: ["locker 52", "Bri likes tulips"]}
  requests:
  - "note [locker 52](txt)"
  - "write down [Bri likes tulips not roses](txt)"
  - "new note"
  - "jot [pay is on the 25th now](txt)"
  - "[song idea, play it slower](txt), note that"
  - "make a note that [the 8:10 is always late](txt)"
  - "save a memo [ask about parking](txt)"
  - "note to self [never again](txt)"
  - "put in my notes [blue wire goes left](txt) ta"
  - "I wanna write something down"
  - "take this down, [two bags sand one cement](txt)"
  - "can you note [call went well](txt)"
  near_misses:
  - "read my notes"
  - "wipe that note"
talk:
- "lmao"
- "nah"
- "bro what"
- "im so tired"
- "k cool"
- "wasn't talking to you"
- "that's wild"
- "anyway"
