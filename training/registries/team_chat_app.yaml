tools:
- name: "dm"
  description: "Direct message to one person."
  also:
  - ["sendDirect", "Privately messages a colleague"]
  - ["private_message", "Write to someone"]
  arguments:
    user: {type: "string", required: true, also: ["to"], values: ["Farah", "my manager", "Jon B"]}
    text: {type: "string", also: ["message"], values: ["got a sec", "I'll be 5 min late", "don't merge yet"]}
  requests:
  - "dm [Farah](user) [got a sec](text)"
  - "tell [Olek](user) [not to merge until I'm back](text)"
  - "ping [my manager](user)"
  - "privately ask [Su](user) [whether Mark signed off](text)"
  - "[thanks for covering Tuesday](text) to [Jon B](user)"
  - "send someone a dm"
  - "let [Tess](user) know [the call with Ahmed is at 3](text) please"
  - "write to Chris, the other one, [Chris Lowe](user), [lunch?](text)"
  - "message [the new intern](user) saying [welcome aboard](text)"
  - "can u tell [bea](user) [im wfh](text)"
  - "quick word to [Hugo](user), [mute yourself](text)"
  near_misses:
  - "Farah told me to message him but I won't"
  - "block Olek"
- name: "post"
  description: "Post in a channel."
  also:
  - ["sendToChannel", "Writes a message that a whole group sees"]
  - ["broadcast", "Message a room"]
  arguments:
    channel: {type: "string", required: true, also: ["room", "group"], values: ["general", "design", "family"]}
    text: {type: "string", also: ["message"], values: ["cake in the kitchen", "standup is cancelled"]}
  requests:
  - "post [cake in the kitchen](text) in [general](channel)"
  - "tell the [design](channel) channel [review is moved to Friday](text)"
  - "put a message in [random](channel)"
  - "in [support](channel) say [I'm taking the next ticket](text)"
  - "announce [the office is closed on the 5th](text)"
  - "ask the [football](channel) group [who's driving](text)"
  - "[nobody touch staging](text), post that to [dev](channel)"
  - "let everyone in [sales](channel) know that [Pat closed the deal](text)"
  - "write something to the channel"
  - "drop [morning all](text) into [team blue](channel)"
  - "say [call me if it breaks](text) in ops, sorry, [on call](channel)"
  near_misses:
  - "pin that post"
  - "who's in the design channel"
- name: "send_later"
  description: "Schedule a message for a later time."
  also:
  - ["scheduleMessage", "Queues a text to go out at a set moment"]
  - ["delayed_send", "Timed message"]
  arguments:
    to: {type: "string", required: true, also: ["recipient"], values: ["Anil", "the team", "my brother"]}
    text: {type: "string", also: ["message"], values: ["happy birthday", "the report is due at noon"]}
    send_at: {type: "string", required: true, also: ["when"], values: ["9 tomorrow", "midnight", "Monday morning"]}
  requests:
  - "at [midnight](send_at) send [Anil](to) [happy birthday](text)"
  - "schedule a message to [the team](to) for [Monday morning](send_at)"
  - "[tomorrow at 8](send_at) tell [Greta](to) [the van comes at 10](text)"
  - "queue up [are you awake](text) for [my brother](to), to go at [7 am](send_at)"
  - "I want to send a message later"
  - "in [two hours](send_at) message [Lin](to) that [I've left](text)"
  - "don't send it now, send [Rafa](to) [see you Friday](text) on [Thursday](send_at)"
  - "delay a note to [my boss](to) until [9](send_at)"
  - "have [timesheets please](text) go out to [everyone](to) on [the 30th](send_at)"
  - "time a message for [6 pm](send_at)"
  - "wait till [noon](send_at) then ask [Cy](to) [if the parts came](text)"
  near_misses:
  - "cancel my scheduled message"
  - "which messages are queued"
- name: "edit_last"
  description: "Correct the last message sent."
  also:
  - ["amendMessage", "Replaces words in my previous message"]
  - ["fix_typo", "Edit message"]
  arguments:
    old: {type: "string", description: "Words to replace.", also: ["find"], values: ["Tuesday", "their", "3 pm"]}
    new: {type: "string", description: "Words to put in.", also: ["replace_with"], values: ["Thursday", "there", "4 pm"]}
  requests:
  - "change [Tuesday](old) to [Thursday](new) in my last message"
  - "I meant [4 pm](new) not [3 pm](old), edit it"
  - "edit that message"
  - "fix it to say [see you there](new)"
  - "replace [Jim](old) with [Kim](new)"
  - "autocorrect wrote [duck](old), should be [deck](new)"
  - "put [can't](new) where I wrote [can](old)"
  - "correct the word [recieve](old)"
  - "make my last one read [no meeting today](new)"
  - "[room 5](new) instead of [room 2](old) in what I just sent"
  - "oops typo let me fix that"
  near_misses:
  - "delete my last message"
  - "did he edit that"
- name: "catch_up"
  description: "Read recent messages."
  also:
  - ["getHistory", "Fetches what was said"]
  - ["unread_digest", "What did I miss"]
  arguments:
    channel: {type: "string", also: ["room"], values: ["general", "launch"]}
    user: {type: "string", also: ["author"], values: ["Farah", "the boss"]}
    since: {type: "string", also: ["after"], values: ["lunch", "yesterday", "9 am"]}
  requests:
  - "what did I miss"
  - "anything in [launch](channel) since [lunch](since)"
  - "what did [Farah](user) say in [design](channel)"
  - "read [general](channel)"
  - "has [Olek](user) replied"
  - "messages since [Friday](since)"
  - "been out all day, catch me up on [support](channel)"
  - "did [the boss](user) write anything after [5 pm](since)"
  - "any unreads"
  - "latest in the [family](channel) chat"
  - "from [Nell](user), in [hiring](channel), since [Monday](since), what's there"
  near_misses:
  - "export the chat history"
  - "mark everything as read"
- name: "set_status"
  description: "Set my status line."
  also:
  - ["updatePresence", "Shows colleagues what I'm doing"]
  - ["away_message", "Change status"]
  arguments:
    text: {type: "string", also: ["status"], values: ["at lunch", "on holiday", "heads down"]}
    until: {type: "string", also: ["expires"], values: ["2", "Monday", "end of day"]}
  requests:
  - "set my status to [at lunch](text)"
  - "show me as [out sick](text) until [Wednesday](until)"
  - "status [back at 3](text)"
  - "update my status"
  - "mark me [on holiday](text) till [the 14th](until)"
  - "until [noon](until) my status should say [writing, please don't ping](text)"
  - "change status from busy to [available](text)"
  - "put [school run](text) as my status"
  - "I want people to see [in the lab](text) next to my name"
  - "keep that status up through [Friday](until)"
  - "away message [gone fishing](text)"
  near_misses:
  - "what's Farah's status"
  - "change my profile photo"
- name: "mute"
  description: "Silence notifications."
  also:
  - ["snoozeAlerts", "Stops pings for a channel or everything"]
  - ["do_not_disturb", "Quiet mode"]
  arguments:
    channel: {type: "string", also: ["room"], values: ["random", "parents"]}
    duration: {type: "string", also: ["length"], values: ["an hour", "30 minutes", "a week"]}
  requests:
  - "mute [random](channel)"
  - "no notifications for [an hour](duration)"
  - "the [parents](channel) group won't stop, silence it for [a week](duration)"
  - "shush [alerts](channel) for [30 mins](duration)"
  - "I need [two hours](duration) without pings"
  - "stop buzzing me"
  - "for [a day](duration) mute the [memes](channel) channel"
  - "quiet [general](channel) but not dev"
  - "snooze everything ten, no, [twenty minutes](duration)"
  - "turn off pings from [social](channel)"
  near_misses:
  - "unmute random"
  - "is general muted"
- name: "create_channel"
  description: "Make a channel."
  also:
  - ["newGroup", "Starts a group chat"]
  - ["open_room", "Create a room"]
  arguments:
    name: {type: "string", also: ["title"], values: ["offsite", "book club", "Q3 launch"]}
    members: {type: "array", items: {"type": "string"}, also: ["invite"], values: ["Ana", "Devon", "the interns"]}
    private: {type: "boolean", also: ["invite_only"]}
  requests:
  - "create a channel called [offsite](name)"
  - "start a group with [Ana](members) and [Devon](members)"
  - "new [private](private=true) channel [salaries](name)"
  - "make a channel"
  - "set up [book club](name), [open to anyone](private=false)"
  - "I need a room for me, [Raul](members), [Ife](members) and [the interns](members)"
  - "[secret](private=true) group named [Surprise for Tom](name) with [Jill](members)"
  - "spin up a [Q3 launch](name) channel"
  - "group chat with [Mo](members), leave Ian out"
  - "open a [public](private=false) channel"
  - "can we have a channel for [lost and found](name)"
  near_misses:
  - "leave the offsite channel"
  - "archive that group"
- name: "start_huddle"
  description: "Start a live call."
  also:
  - ["callUsers", "Rings colleagues by voice or video"]
  - ["meet_now", "Instant call"]
  arguments:
    with: {type: "array", items: {"type": "string"}, also: ["participants"], values: ["Priya", "Stefan", "my lead"]}
    video: {type: "boolean", also: ["camera"]}
  requests:
  - "call [Priya](with)"
  - "[video](video=true) chat with [Stefan](with) and [Uma](with)"
  - "start a huddle"
  - "get [my lead](with) on the line, [audio only](video=false)"
  - "easier to talk, ring [Noel](with)"
  - "hop on a call with [Bex](with), [cameras on](video=true)"
  - "I want to [see](video=true) [Kofi](with) face to face, call him"
  - "huddle [Al](with) [Jo](with) and [Vic](with)"
  - "[voice](video=false) call please"
  - "ring Sara, no, [Zara](with)"
  - "can we dial [finance](with) [without video](video=false)"
  near_misses:
  - "hang up"
  - "record this call"
talk:
- "so many tabs open"
- "he types with two fingers"
- "lol"
- "is it Friday yet"
- "brb kettle"
- "I sit next to her"
- "good meeting everyone"
- "no worries"
