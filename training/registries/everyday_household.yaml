tools:
- name: tell
  description: "Texts a person or group."
  also: [["messageSend", "Send a text message"], ["sms.out", "Passes written words to a contact"]]
  arguments:
    who: {type: string, description: "Person or group.", also: [recipient], values: ["Dad", "babysitter", "Ximena", "Smith and Co", "neighbours", "Team 4"]}
    what: {type: string, description: "The message.", also: [message], values: ["tea is ready", "the dog has been fed", "we need bread", "I'm at the school", "pickup is at 4", "the door is unlocked"]}
  requests:
  - "ask [Dad](who) if [he fed the dog](what)"
  - "tell the [kids](who) [dinner's in ten minutes](what)"
  - "message the [babysitter](who)"
  - "text [Ximena](who) that [that box is hers](what)"
  - "ask my [wife](who) [where the car keys are](what)"
  - "[bring your coat](what), text it to [Arlo](who)"
  - "send the [neighbours](who) group a message saying [sorry about the noise](what)"
  - "write a text for me"
  - "tell [Ben](who) to [set an alarm for 7](what)"
  - "see if [Grandma](who) can, actually ask her [can you do Thursday](what)"
  - "let [Coach](who) know [Ivy has a cold and won't come](what)"
  - "txt [hubby](who) [get milk](what)"
  - "I'm up a ladder, message [Lou](who) [call the roofer](what)"
  - "ask [Aunt Min](who) whether [it's raining there](what)"
  - "send [I love you](what)"
  - "a quick text to [Smith and Co](who) please, [we'll be home after 2](what)"
  - "wish [Otto](who) [good luck tomorrow](what) by text"
  - "tonight at 8 text [Mum](who) asking [how did it go](what)"
  near_misses: ["tell me a joke", "don't say anything to Dad", "I told Ben three times"]
- name: inbox
  description: "Reads texts or emails received."
  also: [["messagesRead", "Check what has come in"], ["sms.in", "Fetches incoming messages and mail"]]
  arguments:
    from: {type: string, also: [sender], values: ["school", "Arlo", "Mrs Quill", "gas company", "Pets and Vets", "nana"]}
    channel: {type: string, enum: [text, email], also: [kind]}
    when: {type: string, also: [period], values: ["today", "yesterday evening", "since 3", "last Friday", "the past week", "this morning before 9"]}
    count: {type: integer, description: "How many.", also: [limit]}
  requests:
  - "any [emails](channel=email) from the [school](from)"
  - "read my last [three](count) [texts](channel=text)"
  - "did [Arlo](from) write [today](when)"
  - "what messages have I got"
  - "[mail](channel=email) [since 3](when)"
  - "what was [Nana](from)'s [sms](channel=text) [yesterday evening](when)"
  - "latest [5](count) from [Mrs Quill](from)"
  - "phone buzzed, what's it say"
  - "has the [gas company](from) [emailed](channel=email) in [the past week](when)"
  - "who [texted](channel=text) [this morning before 9](when)"
  - "give me [two](count) most recent messages"
  - "any word from my [daughter](from)"
  - "chek [email](channel=email)"
  - "I missed everything [last Friday](when), read me the messages"
  - "did [Lou](from) answer about the roof"
  - "top [10](count) [e-mails](channel=email) from [today](when)"
  - "is there a [text](channel=text) from someone"
  - "let's hear what [Pets and Vets](from) sent"
  near_misses: ["mark them all as read", "has the postman been", "I get too many emails"]
- name: phone
  description: "Places a call."
  also: [["callContact", "Ring a person"], ["voice.dial", "Starts a phone call"]]
  arguments:
    who: {type: string, also: [contact], values: ["Nana", "pharmacy", "Dr Voss", "555 0119", "Pipe and Drain", "eli"]}
    speaker: {type: boolean, description: "Use the loudspeaker.", also: [speakerphone]}
  requests:
  - "get [Nana](who) on the line"
  - "call the [pharmacy](who) on [speaker](speaker=true)"
  - "I want to phone someone"
  - "sink's overflowing, ring [Pipe and Drain](who)"
  - "[hands free](speaker=true) call to [Eli](who)"
  - "[555 0119](who), dial it"
  - "try my [brother](who) again"
  - "ring [Dr Voss](who), [not on speaker](speaker=false)"
  - "can I talk to [Papa](who)"
  - "buzz [Rosa](who) on her mobile"
  - "fone [mum](who)"
  - "we all want to sing so call [Grandad](who) on [loudspeaker](speaker=true)"
  - "connect me with the [school office](who)"
  - "start a call [out loud](speaker=true)"
  - "give the [landlord](who) a ring about the damp"
  - "call [Tess](who) back and keep it [private, on the handset](speaker=false)"
  - "I'd better have a word with [Ivy](who), phone her"
  - "place a call to Jon, sorry, [Joan](who)"
  near_misses: ["where's my phone", "call it a day", "Nana called earlier"]
- name: nudge
  description: "Sets a reminder for the user or someone else."
  also: [["reminderCreate", "Remind somebody of a task"], ["memo.schedule", "Schedules a prompt"]]
  arguments:
    task: {type: string, also: [todo], values: ["put the bins out", "practise violin", "pack the PE kit", "ring the vet at 9", "lock up", "buy card and stamps"]}
    when: {type: string, description: "As said.", also: [date_time], values: ["every Tuesday at 7 pm", "tomorrow before school", "an hour before sunset", "the day before Father's Day", "tonight", "the last Friday of each month"]}
    who: {type: string, description: "If not the user.", also: [person], values: ["Arlo", "kids", "husband", "Mary Lou", "Grandad", "au pair"]}
  requests:
  - "remind [Arlo](who) to [put the bins out](task) [every Tuesday at 7 pm](when)"
  - "[the day before Father's Day](when) remind me to [buy a card](task)"
  - "don't let me forget the [cake sale](task)"
  - "set a reminder for my [husband](who)"
  - "in [forty minutes](when) nudge me to [hang the washing](task)"
  - "make sure the [kids](who) remember to [brush their teeth](task) at [8 each night](when)"
  - "reminder [next Tuesday after 4 pm](when)"
  - "[shut the hens in](task), remind me [half an hour before sunset](when)"
  - "I need reminding of something"
  - "remind us that [Ivy's party is on Saturday](task)"
  - "on [the last Friday of each month](when) prompt me to [pay the cleaner](task)"
  - "[Grandad](who) needs a reminder about [his eye drops](task) [every morning and evening](when)"
  - "remid me [tmrw](when) [dinner money](task)"
  - "can you bug me [the weekend before Easter](when) to [order the lamb](task)"
  - "he always forgets, remind [Ben](who) to [text me when he lands](task)"
  - "pop up a note [tonight at 9](when) saying [tooth fairy](task)"
  - "[every weekday at 6](when) I should be reminded to [start dinner](task)"
  - "remind me to [call Mum](task) on [Sunday between 2 and 4](when)"
  near_misses: ["what reminders does Arlo have", "this reminds me of home", "delete the bins reminder"]
- name: new_list
  description: "Creates a list."
  also: [["listCreate", "Start a fresh list"], ["checklist.new", "Makes a named list"]]
  arguments:
    name: {type: string, also: [title], values: ["holiday packing", "DIY", "Odds and Ends", "Year 7 kit", "party", "meal ideas"]}
    items: {type: array, items: {type: string}, description: "First entries.", also: [entries], values: ["glue", "paper plates", "sun hats", "nuts and bolts", "WD 40", "passports"]}
  requests:
  - "start a [holiday packing](name) list"
  - "new list"
  - "make a list called [DIY](name) with [glue](items) and [sandpaper](items)"
  - "I need a fresh checklist for [spring cleaning](name)"
  - "begin a new list with [balloons](items) on it"
  - "[Year 7 kit](name), create that as a list"
  - "can we have a separate list for [meal ideas](name)"
  - "set up [party](name) list, [cups](items), [ice](items), [paper plates](items)"
  - "creat list [books](name)"
  - "we move in May so open a new list named [Moving](name)"
  - "give me a blank list"
  - "[passports](items) and [tickets](items) go on a brand new list, call it [Travel](name)"
  - "add a list titled [Odds and Ends](name)"
  - "I'd like to keep a [birthday wish](name) list"
  - "put together a new [garden](name) list starting with [compost](items)"
  - "another list please, shared with Ben"
  - "let's get a [baby names](name) list going"
  - "build me a new checklist of [torch](items), [map](items) and [flask](items)"
  near_misses: ["what lists do I have", "I love a good list", "sort the party list alphabetically"]
- name: delete_list
  description: "Deletes a whole list."
  also: [["listDestroy", "Remove a list entirely"], ["checklist.drop", "Throws away a named list"]]
  arguments:
    name: {type: string, also: [title], values: ["Christmas", "old groceries", "Bits and Pieces", "Camp 2", "wedding", "school supplies"]}
  requests:
  - "delete the [Christmas](name) list"
  - "trip's over, bin the whole [packing](name) list"
  - "remove a list"
  - "[old groceries](name) list can go"
  - "I'm finished with the list called [Camp 2](name)"
  - "throw that entire list away"
  - "get rid of my [wedding](name) checklist"
  - "can you trash [Bits and Pieces](name), the full list"
  - "we don't use the [chores](name) list, scrap it"
  - "delet list [test](name)"
  - "made that list by accident, destroy it"
  - "no more [school supplies](name) list"
  - "erase the list for [Halloween](name) and everything in it"
  - "I want the [diet](name) list gone"
  - "discard the list I made yesterday"
  - "take [Renovation](name) out of my lists"
  - "drop the list named [films](name) for good"
  - "that [BBQ](name) list from last summer, chuck it"
  near_misses: ["take eggs off the shopping list", "don't delete the wedding list", "recover my deleted list"]
- name: outside
  description: "Weather."
  also: [["weatherCheck", "Get the forecast"], ["meteo.query", "Conditions now or later"]]
  arguments:
    where: {type: string, also: [location], values: ["Tenby", "grand rapids", "Lake of the Woods", "Cork", "SW19", "Myrtle Beach"]}
    when: {type: string, also: [date_time], values: ["today", "Saturday from 10 to noon", "the first week of August", "overnight", "tomorrow after lunch", "the bank holiday weekend"]}
    condition: {type: string, description: "Weather asked about, as said.", also: [attribute], values: ["rain", "snow", "frost", "hail", "fog", "thunder and lightning"]}
  requests:
  - "any [frost](condition) [overnight](when)"
  - "is football going to get [rain](condition) [Saturday from 10 to noon](when)"
  - "how's the weather in [Tenby](where)"
  - "do they need jackets"
  - "will there be [snow](condition) in [Grand Rapids](where) on [Christmas morning](when)"
  - "outlook for [the bank holiday weekend](when)"
  - "dog hates [thunder](condition), is any coming"
  - "[Myrtle Beach](where) [the first week of August](when), what's the weather do"
  - "is it [windy](condition) out"
  - "can I dry sheets outside [tomorrow after lunch](when)"
  - "temperature round here [right now](when)"
  - "when does the [drizzle](condition) stop in [Cork](where)"
  - "whether for [wensday](when)"
  - "should we expect [fog](condition) [before 8 tomorrow](when)"
  - "Mum's in [Malaga](where), is it [sunny](condition) for her"
  - "what's the sky going to do [this afternoon](when)"
  - "odds of [hail](condition) near [Lubbock](where) [next week](when)"
  - "give us the forecast in celsius"
  near_misses: ["play rain sounds", "why is snow white", "I'm feeling under the weather"]
talk: ["shoes off please", "whose cup is this", "never a dull moment", "ta very much", "I wasn't asking you", "he's grown so tall"]
