tools:
- name: "send_text"
  description: "Send a text message."
  also:
  - ["composeSms", "Writes and sends an SMS to a person or group"]
  - ["Message_Send", "Message someone"]
  arguments:
    recipient: {type: "string", description: "Who gets it.", required: true, also: ["to", "contact"], values: ["my sister", "Priyanka", "the climbing group", "uncle Ted", "our landlord"]}
    body: {type: "string", description: "What the message says.", also: ["text", "message", "content"], values: ["I'm outside", "don't wait up", "can you grab bread on the way", "the meeting moved to 4", "call me when you land"]}
  requests:
  - "text [my sister](recipient) [I'll be there at six](body)"
  - "tell [Marco](recipient) that [the gate code changed](body)"
  - "could you let [the football dads](recipient) know [practice is off tonight](body)"
  - "I need to send a message"
  - "ask [Jen](recipient) [if she still has my drill](body)"
  - "send [don't forget to call grandma](body) to [Ollie](recipient) please"
  - "message Tom, sorry, [Tim](recipient), saying [turn the oven off](body)"
  - "shoot [my boss](recipient) a quick text"
  - "um so write to [mum](recipient) and say [we got here fine and the kids are asleep](body)"
  - "[running ten minutes late](body), send that to [Aisha Khan](recipient)"
  - "sms [dave](recipient) [set an alarm for 5 or youll miss it](body)"
  near_misses:
  - "don't text Marco yet"
  - "unsend that last message"
- name: "read_texts"
  description: "Read received text messages aloud."
  also:
  - ["getInbox", "Fetches incoming SMS, optionally from one sender"]
  - ["Message_List", "Check messages"]
  arguments:
    sender: {type: "string", description: "Only messages from this person.", also: ["from", "author"], values: ["my wife", "Carlos", "the dentist"]}
    received: {type: "string", description: "When they arrived.", also: ["date", "when"], values: ["yesterday", "this morning", "last Friday"]}
    unread_only: {type: "boolean", description: "Skip those already read.", also: ["only_new"]}
  requests:
  - "any [new](unread_only=true) texts"
  - "what did [Hannah](sender) send me [last night](received)"
  - "read my messages"
  - "has [my brother](sender) written back"
  - "go through the [unread](unread_only=true) ones from [the school](sender)"
  - "did anybody text while I was in the shower"
  - "messages from [yesterday](received) please"
  - "I think [Raj](sender) texted [this morning](received), what's it say"
  - "lemme hear the texts [I haven't opened](unread_only=true)"
  near_misses:
  - "delete all the texts from Hannah"
  - "read my emails"
- name: "place_call"
  description: "Start a phone call."
  also:
  - ["dial", "Rings a contact or a number"]
  - ["Call_Start", "Phone somebody"]
  arguments:
    callee: {type: "string", description: "Name or number.", required: true, also: ["who", "contact"], values: ["dad", "the vet", "Nina Petrova", "555 0142"]}
    line: {type: "string", enum: ["mobile", "home", "work"], description: "Which of their numbers.", also: ["number_type"]}
    speaker: {type: "boolean", description: "Use the loudspeaker.", also: ["speakerphone"]}
  requests:
  - "ring [the vet](callee)"
  - "get [Sandra](callee) on the phone [on speaker](speaker=true)"
  - "try [my husband](callee) at [the office](line=work)"
  - "I wanna make a call"
  - "dial [555 0177](callee)"
  - "call [nan](callee) on her [house phone](line=home)"
  - "don't text him just phone [Lewis](callee)"
  - "can I talk to [Dr Osei](callee) please"
  - "[Beth](callee)'s [cell](line=mobile), call it, [not on speaker](speaker=false)"
  near_misses:
  - "Sandra said to call her sometime"
  - "start a video chat with nan"
- name: "recent_calls"
  description: "List the call history."
  also:
  - ["getCallLog", "Shows missed, received and dialled calls"]
  - ["Call_History", "Who called"]
  arguments:
    kind: {type: "string", enum: ["missed", "incoming", "outgoing"], also: ["direction"]}
    day: {type: "string", description: "The day to look at.", also: ["date"], values: ["today", "Monday", "last weekend"]}
  requests:
  - "who rang"
  - "did I [miss](kind=missed) any calls [today](day)"
  - "show the numbers [I dialled](kind=outgoing) on [Tuesday](day)"
  - "call log"
  - "who's [called me](kind=incoming) [this week](day)"
  - "phone was dead all afternoon, any [missed](kind=missed) calls"
  - "did I call the bank already [](kind=outgoing)"
  - "pull up [yesterday](day)'s calls"
  - "list [incoming](kind=incoming) only"
  near_misses:
  - "wipe my call history"
  - "how many minutes are left on my plan"
- name: "play_voicemail"
  description: "Play voicemail."
  also:
  - ["listenToVoicemail", "Plays back recorded voice messages"]
  - ["Voicemail_Get", "Hear the answering service"]
  arguments:
    caller: {type: "string", description: "Who left it.", also: ["from"], values: ["the garage", "my aunt", "Felix"]}
  requests:
  - "voicemail"
  - "play the voicemail from [the garage](caller)"
  - "did [Felix](caller) leave a voice message"
  - "let's hear what's on the answerphone"
  - "[my aunt](caller) left a voicemail, put it on"
  - "anything in my voice mailbox"
  - "i got a voicemail from someone can u play it"
  - "replay [the clinic](caller)'s voicemail"
  - "listen to the voicemail Ann, no, [Anya](caller) left"
  near_misses:
  - "change my voicemail greeting"
  - "I left him a voicemail earlier"
- name: "block_contact"
  description: "Stop calls and texts from someone."
  also:
  - ["addToBlocklist", "Blocks a number"]
  - ["Caller_Block", "Bar a caller"]
  arguments:
    who: {type: "string", required: true, also: ["number", "contact"], values: ["my ex", "Gary", "555 0109"]}
  requests:
  - "block [Gary](who)"
  - "I never want to hear from [Denise Holt](who) again"
  - "put [555 0163](who) on the blocked list"
  - "can you block a number for me"
  - "stop [my ex](who) from calling me"
  - "[Sunrise Loans](who) keep ringing, block them"
  - "bar texts from [Kev](who)"
  - "no more calls from [my old landlord](who) please"
  - "blacklist [555 0120](who) thanks"
  near_misses:
  - "unblock Gary"
  - "is Denise blocked"
- name: "add_contact"
  description: "Save a new contact."
  also:
  - ["createContact", "Adds a person to the address book"]
  - ["Contact_New", "Store a number"]
  arguments:
    name: {type: "string", required: true, also: ["display_name"], values: ["Lucia", "Pete Plumber", "Mrs Adeyemi"]}
    phone: {type: "string", description: "Their number.", also: ["number"], values: ["555 0188", "020 7946 0011"]}
  requests:
  - "save [555 0131](phone) as [Pete Plumber](name)"
  - "new contact [Ingrid Dahl](name)"
  - "add [Mo](name) to my phone, his number's [555 0114](phone)"
  - "I've got a number to save"
  - "put [Coach Rivera](name) in my contacts"
  - "store [five five five oh one nine two](phone) under [Babysitter](name)"
  - "make a contact for [555 0150](phone)"
  - "met a guy called [Yusuf](name) add him in the address book"
  - "create contact name [Lily Tran](name) number [555 0102](phone)"
  near_misses:
  - "what's Ingrid's number"
  - "remove Mo from my contacts"
talk:
- "she never answers anyway"
- "hang on I'm on the other line"
- "that was a long chat"
- "he texts like my grandad"
- "okay love you bye"
- "no not you, I was talking to Sam"
- "my thumbs are too big for this thing"
- "right, where was I"
