tools:
- name: "sendGroupMessage"
  description: "Send one message to several people at once. For a single person use sendMessage."
  also:
  - ["multi_text", "Text many contacts"]
  - ["Sms.Bulk", "Same words to a few recipients"]
  arguments:
    recipients: {type: "array", items: {"type": "string"}, required: true, also: ["to"], values: ["Ada", "my brother", "Coach Lee"]}
    message: {type: "string", also: ["body"], values: ["we're at gate 4", "party's at mine"]}
  requests:
  - "text [Ada](recipients) and [Finn](recipients) [we're at gate 4](message)"
  - "tell [mum](recipients), [dad](recipients) and [my brother](recipients) that [I got the job](message)"
  - "group text"
  - "message both [Coach Lee](recipients) and [Tara](recipients)"
  - "[dinner at 8, bring Sam](message), send to [Kit](recipients) and [Lola](recipients)"
  - "ask [Ben](recipients) and [Jerry](recipients) [who has the tent](message)"
  - "let [Ola](recipients) and [Rae](recipients) but not Tim know [it's a surprise](message)"
  - "send several people [happy new year](message)"
  - "write to [my aunt](recipients) plus [my uncle](recipients) saying [thank you both](message)"
  - "[Jo](recipients) [Mel](recipients) [Viv](recipients) text them [running late](message)"
  - "one text to [Hari](recipients) and Dom, no, [Don](recipients)"
  - "say [don't reply to this](message) to [Eve](recipients) and [Abe](recipients)"
  near_misses:
  - "take me out of that group text"
  - "who's in the group"
- name: "sendMessage"
  description: "Send a message to one person."
  also:
  - ["single_text", "Text a contact"]
  - ["Sms.One", "Writes to one recipient"]
  arguments:
    recipient: {type: "string", required: true, also: ["to"], values: ["Ada", "my dad", "the dog walker"]}
    message: {type: "string", also: ["body"], values: ["ok", "tell Finn I said hi"]}
    app: {type: "string", enum: ["sms", "whatsapp", "signal"], also: ["service"]}
  requests:
  - "[whatsapp](app=whatsapp) [Ada](recipient) [tell Finn I said hi](message)"
  - "text [my dad](recipient) [Kit and Lola are staying over](message)"
  - "message [the dog walker](recipient) on [Signal](app=signal)"
  - "send a message"
  - "tell [Rae](recipient) [I can't do Tuesday, how about Wednesday](message)"
  - "as a [normal SMS](app=sms) send [Gran](recipient) [night night](message)"
  - "ask [my neighbour](recipient) [to take in the parcel](message)"
  - "[ok](message) to [Hari](recipient)"
  - "I need [Viv](recipient) to know [the key's under the mat](message), text her"
  - "write [no wait for me](message) to [Abe](recipient) in [WhatsApp](app=whatsapp)"
  - "drop [Mr Chen](recipient) a line"
  - "send [my girlfriend](recipient) a text that says [good luck today](message) thank you"
  near_misses:
  - "don't message Ada"
  - "install Signal"
- name: "sendPhoto"
  description: "Send a picture to someone."
  also:
  - ["share_image", "Message a photo"]
  - ["Mms.Send", "Attaches a picture"]
  arguments:
    recipient: {type: "string", required: true, also: ["to"], values: ["Gran", "my wife", "Finn"]}
    caption: {type: "string", also: ["text"], values: ["look who's walking", "this one?"]}
  requests:
  - "send this photo to [Gran](recipient)"
  - "share the picture with [my wife](recipient), caption [this one or the blue](caption)"
  - "send a pic"
  - "[Finn](recipient) has to see this picture, send it"
  - "photo to [the landlord](recipient) saying [it's leaking again](caption)"
  - "text that snap to [Mel](recipient)"
  - "send it with [look who's walking](caption) underneath"
  - "pass my last screenshot to [Ada](recipient)"
  - "picture to Jo, no, [Joe](recipient)"
  - "[guess where I am](caption), with the selfie, to [dad](recipient)"
  - "can [the vet](recipient) get this image"
  - "forward the photo to [my sister](recipient) please"
  near_misses:
  - "take a photo"
  - "delete that picture"
- name: "shareLocation"
  description: "Send my location."
  also:
  - ["send_position", "Let someone see where I am"]
  - ["Geo.Share", "Shares whereabouts"]
  arguments:
    recipient: {type: "string", required: true, also: ["with"], values: ["Ada", "my mum"]}
    duration: {type: "string", also: ["for_how_long"], values: ["an hour", "15 minutes"]}
  requests:
  - "send [Ada](recipient) my location"
  - "let [my mum](recipient) see where I am for [an hour](duration)"
  - "share location"
  - "[Finn](recipient) can't find me, drop him a pin"
  - "live location to [Kit](recipient), [15 minutes](duration)"
  - "show [my husband](recipient) where I've got to"
  - "for [two hours](duration) share my position with [Tara](recipient)"
  - "walking home, let [Viv](recipient) track me"
  - "pin to [the tow truck guy](recipient)"
  - "share where I am for [30 mins](duration)"
  - "give Rae, no, [Ray](recipient) my whereabouts"
  - "location to [dad](recipient) pls"
  near_misses:
  - "where is Ada"
  - "stop sharing my location"
- name: "searchMessages"
  description: "Search conversations."
  also:
  - ["find_text", "Look through old messages"]
  - ["Sms.Query", "Finds what someone wrote"]
  arguments:
    contact: {type: "string", also: ["person"], values: ["Ada", "the plumber"]}
    keywords: {type: "string", also: ["query"], values: ["door code", "the address", "Saturday"]}
    date: {type: "string", also: ["when"], values: ["last week", "yesterday"]}
  requests:
  - "find the text with the [door code](keywords)"
  - "what did [the plumber](contact) say about [the price](keywords)"
  - "messages from [Ada](contact) [last week](date)"
  - "search my texts"
  - "[Finn](contact) sent me [the address](keywords) [yesterday](date), find it"
  - "did anyone mention [Saturday](keywords)"
  - "did I text [Gran](contact) on [Sunday](date)"
  - "look for [refund](keywords) in messages"
  - "show my chat with [my boss](contact)"
  - "texts from [March](date)"
  - "where's that message about [school shoes](keywords)"
  - "has [Lola](contact) answered"
  near_misses:
  - "search the web for plumbers"
  - "back up my messages"
- name: "deleteConversation"
  description: "Delete a message thread."
  also:
  - ["remove_thread", "Erase a chat"]
  - ["Sms.Purge", "Clears messages with a contact"]
  arguments:
    contact: {type: "string", required: true, also: ["with"], values: ["my ex", "Pizza Place", "Tim"]}
  requests:
  - "delete my chat with [Tim](contact)"
  - "wipe all the texts from [my ex](contact)"
  - "remove this conversation"
  - "[Pizza Place](contact) thread, bin it"
  - "clear messages with [555 0119](contact)"
  - "I don't want [Dom](contact)'s texts on my phone"
  - "erase the thread"
  - "get rid of the [bank](contact) conversation"
  - "delete Jo's, no, [Mel](contact)'s messages"
  - "trash everything [the recruiter](contact) sent"
  - "keep Ada's but delete [Abe](contact)'s chat"
  - "purge texts with [Old Work](contact)"
  near_misses:
  - "recover my deleted texts"
  - "Tim deleted our chat"
- name: "setAutoReply"
  description: "Answer incoming texts automatically."
  also:
  - ["away_reply", "Automatic response"]
  - ["Sms.Auto", "Replies while I'm busy"]
  arguments:
    message: {type: "string", also: ["text"], values: ["driving, will call back", "on holiday"]}
    until: {type: "string", also: ["end"], values: ["5", "Monday", "tomorrow morning"]}
  requests:
  - "auto reply [driving, will call back](message)"
  - "turn on auto replies until [Monday](until)"
  - "if anyone texts say [I'm in an exam till 3](message)"
  - "set an automatic response"
  - "until [tomorrow morning](until) answer everyone with [asleep, call if urgent](message)"
  - "away text [on holiday](message) through [the 20th](until)"
  - "have my phone respond [can't talk](message) by itself"
  - "I want auto answer on for texts"
  - "[text Jo instead](message) should be my auto reply"
  - "autoreply till five, no, [six](until)"
  - "whoever messages gets [at the dentist](message)"
  - "start auto responding with [new number soon](message) please"
  near_misses:
  - "is auto reply on"
  - "turn off auto reply"
- name: "callBack"
  description: "Return the most recent missed call."
  also:
  - ["return_call", "Ring the last caller"]
  - ["Phone.Callback", "Dials whoever just called"]
  arguments: {}
  requests:
  - "call them back"
  - "return that call"
  - "ring back whoever that was"
  - "I just missed a call, phone them"
  - "call back"
  - "get the last caller on the line"
  - "dial the missed number"
  - "someone rang while I was out, ring them"
  - "return my last missed call"
  - "oops missed it, call back please"
  - "phone whoever just tried me"
  - "give them a ring back"
  near_misses:
  - "who just called"
  - "they said they'd call back"
- name: "updateContact"
  description: "Change a contact's name or number."
  also:
  - ["edit_contact", "Amend the address book"]
  - ["People.Update", "Edits saved details"]
  arguments:
    contact: {type: "string", required: true, also: ["name"], values: ["Ada", "Dentist", "Mike Work"]}
    newName: {type: "string", also: ["rename_to"], values: ["Ada Obi", "Old Dentist"]}
    newNumber: {type: "string", also: ["phone"], values: ["555 0166", "555 0123"]}
  requests:
  - "[Ada](contact)'s new number is [555 0166](newNumber)"
  - "rename [Mike Work](contact) to [Mike Dunn](newName)"
  - "edit a contact"
  - "change [Gran](contact) from 555 0101 to [555 0144](newNumber)"
  - "it's [Katherine](newName) not [Catherine](contact), fix the contact"
  - "update [my dad](contact)'s details"
  - "use [555 0198](newNumber) for [the vet](contact) from now on"
  - "save [Dentist](contact) as [Old Dentist](newName) instead"
  - "[Lola Reyes](contact) got married, she's [Lola Park](newName) now, update her"
  - "correct [Finn](contact)'s phone number"
  - "put [Do Not Answer](newName) in place of [Tim](contact) in my contacts"
  - "[Hari](contact) changed numbers, [five five five oh one five five](newNumber)"
  near_misses:
  - "what's Ada's number"
  - "delete Tim from my contacts"
talk:
- "my screen's cracked"
- "she sends so many emojis"
- "no signal in here as usual"
- "aw that's sweet"
- "who even calls any more"
- "hold this a second"
- "bless him"
- "that's all thanks"
