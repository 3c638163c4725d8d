tools:
- name: "message_family"
  description: "Sends a written message to a relative or friend on behalf of the resident."
  also:
  - ["textRelative", "Text someone"]
  - ["Family.Write", "Passes words on to a loved one"]
  arguments:
    who: {type: "string", required: true, also: ["recipient"], values: ["my daughter", "young Peter", "the grandchildren"]}
    words: {type: "string", also: ["message"], values: ["I'm feeling much better", "don't come before two", "thank you for the flowers"]}
  requests:
  - "would you tell [my daughter](who) that [I'm feeling much better today](words)"
  - "send word to [young Peter](who), [don't come before two](words)"
  - "I'd like to write to [Maureen](who)"
  - "now what was it, oh yes, ask [my son](who) [to bring my blue cardigan on Sunday](words)"
  - "say [thank you for the flowers](words) to [the grandchildren](who) dear"
  - "let [Arthur](who) know [I can't make bridge](words) if you would"
  - "can one send a message on this"
  - "a note to Susan, no, to [Sheila](who), saying [ring me after the news](words)"
  - "[the doctor says it's nothing](words), pass that on to [my niece](who)"
  - "tell [our Karen](who) [happy anniversary](words)"
  - "message for [the vicar](who) please"
  near_misses:
  - "I told my daughter I was fine"
  - "post this letter for me"
- name: "ring_someone"
  description: "Telephones a person for the resident."
  also:
  - ["phoneContact", "Make a call"]
  - ["Family.Call", "Connects a voice or video call"]
  arguments:
    who: {type: "string", required: true, also: ["contact"], values: ["my sister", "the surgery", "Harold"]}
    with_picture: {type: "boolean", description: "Video call.", also: ["video"]}
  requests:
  - "telephone [the surgery](who) please"
  - "I should like to speak to [my sister](who)"
  - "get [Harold](who) for me"
  - "ring [my grandson](who) [so I can see him](with_picture=true)"
  - "I haven't heard from [Joyce](who) in ages, do call her"
  - "make a call"
  - "[no camera](with_picture=false) my hair's a fright, just phone [Alan](who)"
  - "could you put me through to [the chemist](who)"
  - "one of those [video](with_picture=true) calls with [Emily](who)"
  - "try [next door](who) on the phone"
  - "call Jean, I mean [Joan](who)"
  near_misses:
  - "who was that ringing"
  - "don't phone my son, he'll only worry"
- name: "add_pill_reminder"
  description: "Sets a reminder to take a medicine."
  also:
  - ["medReminder", "Medication alert"]
  - ["Pills.Schedule", "Prompts for a dose"]
  arguments:
    medicine: {type: "string", also: ["drug"], values: ["water tablet", "warfarin", "eye drops"]}
    time: {type: "string", also: ["at"], values: ["8 in the morning", "bedtime", "noon"]}
    repeat: {type: "string", description: "How often.", also: ["frequency"], values: ["every day", "Mondays", "every other day"]}
  requests:
  - "remind me about my [water tablet](medicine) at [eight](time)"
  - "I'm to take [warfarin](medicine) [every day](repeat) at [6 pm](time), do remind me"
  - "I keep forgetting my [eye drops](medicine), can you prompt me"
  - "set a reminder for my pills"
  - "[alendronate](medicine) reminder on [Mondays](repeat)"
  - "at [bedtime](time) tell me to have the [statin](medicine)"
  - "new tablets, [amoxicillin](medicine), [three times a day](repeat), remind me"
  - "medicine reminder at nine, no, [half past nine](time)"
  - "nudge me [every other day](repeat) for the [iron](medicine)"
  - "don't let me miss my [insulin](medicine) at [noon](time)"
  - "[every evening](repeat) say it's time for my tablets"
  near_misses:
  - "did I take my warfarin"
  - "order more eye drops"
- name: "add_reminder"
  description: "Sets a reminder for anything other than medicine."
  also:
  - ["remindMe", "General reminder"]
  - ["Memory.Prompt", "Says something at a later time"]
  arguments:
    what: {type: "string", required: true, also: ["task"], values: ["put the bins out", "ring Doris", "the chiropodist"]}
    when: {type: "string", also: ["time"], values: ["Tuesday evening", "four o'clock", "tomorrow"]}
  requests:
  - "remind me to [put the bins out](what) on [Tuesday evening](when)"
  - "at [four o'clock](when) remind me [my programme is on](what)"
  - "I mustn't forget to [ring Doris](what), remind me"
  - "jog my memory [tomorrow](when) about [the chiropodist](what)"
  - "I want reminding of something"
  - "tell me in [an hour](when) to [take the pie out](what)"
  - "[Friday](when), [Tom's card needs posting by 5](what), remind me won't you"
  - "remind me [not to double lock the door](what) [tonight](when)"
  - "a reminder for [ten past two](when) please"
  - "would you remind me that [the gas man is coming](what)"
  - "prompt me to [water the tomatoes](what) at six, well, [half six](when)"
  near_misses:
  - "you needn't remind me about the bins"
  - "this reminds me of Margate"
- name: "whats_planned"
  description: "Tells the resident what appointments and visits are coming."
  also:
  - ["readDiary", "Upcoming plans"]
  - ["Day.Overview", "Lists the schedule"]
  arguments:
    day: {type: "string", also: ["date"], values: ["today", "Thursday", "next week"]}
    visitor: {type: "string", also: ["person"], values: ["the nurse", "my son"]}
  requests:
  - "what's happening [today](day)"
  - "is [the nurse](visitor) coming [tomorrow](day)"
  - "when does [my son](visitor) next visit"
  - "have I anything on"
  - "am I expected anywhere on [Thursday](day)"
  - "read me the diary for [next week](day)"
  - "is anybody calling round [this afternoon](day)"
  - "I've a feeling [Brenda](visitor) is due, is she"
  - "what have I got to do"
  - "any appointments on [the ninth](day)"
  - "was it [Monday](day) that [the hairdresser](visitor) comes"
  near_misses:
  - "cancel the nurse"
  - "what year is it"
- name: "book_lift"
  description: "Books a car to take the resident somewhere."
  also:
  - ["orderTaxi", "Get a ride"]
  - ["Transport.Request", "Arranges pickup and drop-off"]
  arguments:
    to: {type: "string", required: true, also: ["destination"], values: ["the hospital", "church", "the day centre"]}
    from: {type: "string", also: ["pickup"], values: ["home", "the library", "Doris's house"]}
    when: {type: "string", also: ["time"], values: ["ten tomorrow", "Sunday morning"]}
  requests:
  - "I need a car to take me to [the hospital](to)"
  - "a taxi from [the library](from) to [home](to) at [three](when)"
  - "could somebody run me to [church](to) on [Sunday morning](when)"
  - "order me a cab"
  - "fetch me from [the day centre](from) at [half past four](when)"
  - "to [the eye clinic](to), from [Doris's house](from), a lift please"
  - "my appointment's at eleven so a car at [ten](when) to [the surgery](to)"
  - "I want collecting at [the post office](from) and dropping at [Elm Court](to)"
  - "book a lift for [tomorrow](when)"
  - "taxi to the bank, no, [the market](to)"
  - "get me a ride to [my sister's](to)"
  near_misses:
  - "where has my taxi got to"
  - "I used to drive a Morris"
- name: "read_aloud"
  description: "Plays an audiobook."
  also:
  - ["playAudiobook", "Listen to a book"]
  - ["Library.Read", "Narrates a title"]
  arguments:
    title: {type: "string", also: ["book"], values: ["Persuasion", "The Wind in the Willows"]}
    author: {type: "string", also: ["writer"], values: ["Agatha Christie", "Dickens"]}
    chapter: {type: "integer", also: ["section"]}
  requests:
  - "read me [Persuasion](title)"
  - "something by [Agatha Christie](author)"
  - "carry on with my book"
  - "chapter [nine](chapter) of [Great Expectations](title)"
  - "I'd love a story"
  - "let's have [Death on the Nile](title) by [Christie](author)"
  - "I nodded off, start from chapter [4](chapter)"
  - "that [Daphne du Maurier](author) one, [Rebecca](title)"
  - "put on an audiobook"
  - "read [The Thirty-Nine Steps](title) to me"
  - "a bit of [Wodehouse](author) would be nice"
  near_misses:
  - "renew my library books"
  - "how does Rebecca end"
- name: "weather_outside"
  description: "Says what the weather is or will be."
  also:
  - ["getWeather", "Forecast"]
  - ["Sky.Report", "Conditions for a day and place"]
  arguments:
    day: {type: "string", also: ["when"], values: ["this afternoon", "tomorrow"]}
    town: {type: "string", also: ["location"], values: ["Whitby", "Perth"]}
  requests:
  - "is it nippy out"
  - "shall I want my mac [this afternoon](day)"
  - "what's it like in [Perth](town) where my son is"
  - "will there be a frost [tonight](day)"
  - "fit to sit in the garden is it"
  - "forecast for [Whitby](town) on [Saturday](day)"
  - "ought I to wear a scarf"
  - "is it going to be icy [tomorrow morning](day)"
  - "how warm is it"
  - "we're off to [Harrogate](town) [Wednesday](day), will it keep fine"
  - "any sun due [this week](day)"
  near_misses:
  - "it's cold in this room, put the fire on"
  - "we had terrible snow in sixty three"
- name: "call_for_help"
  description: "Alerts the on-duty carer at once."
  also:
  - ["emergencyAlert", "Summon help"]
  - ["Care.Alarm", "Tells staff that the resident needs someone"]
  arguments:
    problem: {type: "string", description: "What is wrong.", also: ["reason"], values: ["I've fallen", "I feel dizzy"]}
  requests:
  - "help"
  - "[I've fallen in the bathroom](problem), get someone"
  - "fetch the carer"
  - "I need somebody, [I feel very dizzy](problem)"
  - "[my chest hurts](problem)"
  - "send help quickly"
  - "tell the staff to come, [I can't get out of the chair](problem)"
  - "somebody come please"
  - "raise the alarm [there's smoke](problem)"
  - "get the warden up here because [I've cut my hand](problem)"
  - "emergency"
  near_misses:
  - "I don't need help, I only dropped a spoon"
  - "Edna had a fall last week"
talk:
- "you are a clever thing"
- "my Albert would have laughed"
- "now where's my stick"
- "that's a nice cup of tea"
- "mustn't grumble"
- "the robin's back"
- "goodnight dear"
- "eighty seven in March, I am"
