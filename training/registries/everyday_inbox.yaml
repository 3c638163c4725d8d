tools:
- name: send_message
  description: "Sends a message to people or a group."
  also: [["composeText", "Write a text"], ["Messaging_Send", "Texts contacts or a group chat"]]
  arguments:
    recipients: {type: array, items: {type: string}, description: "People.", also: [to], values: ["Mum", "Dev", "aunt rosa", "Coach Bell", "Li Wei", "landlord"]}
    group: {type: string, description: "Group chat.", also: [chat], values: ["family", "book club", "Class of 09", "Mums and Tots", "five a side", "Flat 3"]}
    content: {type: string, also: [body, message], values: ["dinner is at 7", "the keys are under the mat", "anyone has a ladder", "I got the job", "practice moved to Thursday", "we're out of milk"]}
  requests:
  - "message [Ana](recipients) and [Luis](recipients) that [the table is booked for 8](content)"
  - "ask the [family](group) group if [anyone wants pizza](content)"
  - "tell [Gran](recipients) [happy birthday](content)"
  - "I want to text somebody"
  - "post in [book club](group) [I haven't finished it](content)"
  - "ask [Dad](recipients) whether [he's still got my drill](content)"
  - "write to [Bo](recipients), [Cat](recipients) and [Imran](recipients)"
  - "[who's driving tomorrow](content) to the [carpool](group) chat"
  - "let my [roommate](recipients) know that [the rent went up](content)"
  - "text [Jules](recipients) saying [remind me to pay you](content)"
  - "ping everyone in [Flat 3](group)"
  - "msg [tariq](recipients) [are u up](content)"
  - "ask [Mia](recipients) [when her train gets in](content)"
  - "she won't pick up so text [Helen](recipients) to [call me back](content)"
  - "send a message which says [thanks for last night](content)"
  - "can you inform the [U12 parents](group) [the match is off](content)"
  - "check with [Owen](recipients) and my [sister](recipients) if [Sunday works](content)"
  - "on whatsapp send [Pia](recipients) the words [good luck today](content)"
  near_misses: ["leave the family group", "don't text Helen yet", "how do I make a group chat"]
- name: read_messages
  description: "Reads received texts."
  also: [["getTexts", "Check messages"], ["Messaging_Fetch", "Finds incoming chat messages"]]
  arguments:
    sender: {type: string, also: [from], values: ["Dad", "Yusuf", "plumber", "mary kate", "Mr Ng", "Jo B"]}
    group: {type: string, also: [chat], values: ["cousins", "Quiz Team", "work", "Year 4 parents", "Bride and Co", "hiking"]}
    received: {type: string, description: "When it came.", also: [date_time], values: ["today", "last night after 10", "this morning", "the past two hours", "Monday", "last weekend"]}
    unread_only: {type: boolean, also: [new_only]}
  requests:
  - "any [new](unread_only=true) texts"
  - "what did [Yusuf](sender) say"
  - "read my messages"
  - "catch me up on the [cousins](group) chat"
  - "did the [plumber](sender) text [this morning](received)"
  - "play [unread](unread_only=true) messages from [Mom](sender)"
  - "what came in [last night after 11](received)"
  - "has anyone messaged me"
  - "[Fran](sender)'s texts in [Quiz Team](group) from [yesterday](received)"
  - "my hands are wet, who just texted and what's it say"
  - "has my [son](sender) got back to me"
  - "show texts I [haven't opened](unread_only=true) in the [work](group) group"
  - "mesages from [tuesday](received)"
  - "anything from [Ines](sender) about the tickets"
  - "go through [today](received)'s chat in [hiking](group)"
  - "I'd like to hear the last thing [Coach Bell](sender) sent"
  - "open the texts I got [between noon and 3](received)"
  - "what are they saying in [Year 4 parents](group)"
  near_misses: ["delete Fran's texts", "he never texts back", "block this number"]
- name: send_email
  description: "Sends an email."
  also: [["composeMail", "Write a new email"], ["Mail_Send", "Mails one or more people"]]
  arguments:
    to: {type: array, items: {type: string}, also: [recipients], values: ["HR", "Greta", "pat@example.com", "accountant", "Prof Adeyemi", "tom w"]}
    subject: {type: string, also: [title], values: ["Invoice 42", "sick day", "Terms and Conditions", "leaky tap", "Friday plans", "change of address"]}
    body: {type: string, also: [text], values: ["I'm off on Monday", "the form is signed", "we can meet at 3", "the parcel never came", "I accept", "the figures look fine"]}
  requests:
  - "email [Greta](to) that [the draft is ready](body)"
  - "new email"
  - "mail my [landlord](to) about the [boiler](subject)"
  - "to [HR](to), subject [sick day](subject), body [I have a fever](body)"
  - "ask [Mr Doyle](to) by email if [the trip is still on](body)"
  - "write an email to [Sue](to) and [Karim](to)"
  - "send [pat@example.com](to) a note saying [see you at 2](body)"
  - "start a mail titled [Q3 numbers](subject)"
  - "Leo's ill. Email the [school](to) [he won't be in today](body)"
  - "e-mail [Noor](to) re [parking permit](subject) and say [mine expires Friday](body)"
  - "[please resend the invoice](body), email that to [billing](to)"
  - "can you fire off an email to someone for me"
  - "emial [dan](to) [got it thanks](body)"
  - "let [Ola](to), [Vik](to) and [Beth](to) know over email [the room has changed](body)"
  - "I need to get an email to my [accountant](to) before five"
  - "compose mail asking [when the deposit is due](body)"
  - "with [Lost scarf](subject) as the heading email [reception](to)"
  - "drop [Prof Adeyemi](to) an email, [could I have an extension](body)"
  near_misses: ["what is Greta's email address", "change my email signature", "I emailed them twice already"]
- name: read_email
  description: "Looks through the inbox."
  also: [["checkMail", "Read emails"], ["Mail_Search", "Finds received mail"]]
  arguments:
    sender: {type: string, also: [from], values: ["bank", "Carla", "Finch and Sons", "council", "dr patel", "Unit 7"]}
    topic: {type: string, also: [about], values: ["refund", "job offer", "Order 5521", "school trip", "lease renewal", "tickets"]}
    received: {type: string, also: [date], values: ["today", "since Friday", "last week", "yesterday before noon", "the first week of May", "overnight"]}
  requests:
  - "check my email"
  - "anything from the [bank](sender) in my inbox"
  - "did I get mail about the [refund](topic)"
  - "read [today](received)'s emails"
  - "what did [Carla](sender) email [last Thursday](received) about the [budget](topic)"
  - "inbox [since Monday](received)"
  - "has [Finch and Sons](sender) emailed yet"
  - "find that email on [lease renewal](topic)"
  - "got any unread mail?"
  - "I'm waiting on the [job offer](topic), has the email come"
  - "who emailed me [overnight](received)"
  - "pull up [Dr Patel](sender)'s latest email"
  - "emails [council](sender) [last month](received)"
  - "is there an email from someone regarding [Order 5521](topic)"
  - "what's landed in the mailbox in [the last three hours](received)"
  - "dig out the [flight confirmation](topic) mail from [the week before Easter](received)"
  - "reed me the newest email"
  - "let me hear what my [manager](sender) mailed"
  near_misses: ["empty the spam folder", "unsubscribe me from these", "my inbox is a disaster"]
- name: reply
  description: "Answers the latest message."
  also: [["respondToText", "Reply to a message"], ["Messaging_Reply", "Writes back in an existing thread"]]
  arguments:
    sender: {type: string, description: "Whose message.", also: [contact], values: ["Nico", "Mum", "dentist", "sara p", "Uncle Raj", "Mrs Lowe"]}
    content: {type: string, also: [text], values: ["sounds good", "I can't make it", "7 is fine", "yes please", "I'll check tomorrow", "it's in the shed"]}
  requests:
  - "reply [sounds good](content)"
  - "write back to [Nico](sender) that [I'm in](content)"
  - "answer that text"
  - "respond with [no thanks](content)"
  - "get back to [Mum](sender) saying [I've eaten](content)"
  - "text her back [what time](content)"
  - "[on it](content), that's my reply"
  - "I owe [Sara](sender) a reply"
  - "in answer to [Raj](sender)'s message put [maybe next week](content)"
  - "reply and ask if [they have parking](content)"
  - "say [yes](content) back"
  - "respond to the [dentist](sender), [Tuesday at 4 is fine](content)"
  - "rply [lol](content)"
  - "can I answer him"
  - "that's sweet, send back [love you too](content)"
  - "to the last text from [Abe](sender) answer [it's in the garage](content)"
  - "quick reply telling them [I'm in a meeting](content)"
  - "hit [Zoe](sender) back with [congrats](content)"
  near_misses: ["turn on auto reply", "don't answer him", "forward that to Zoe"]
- name: place_call
  description: "Calls someone."
  also: [["dial", "Make a phone call"], ["Phone_Start", "Rings a contact or number"]]
  arguments:
    contact: {type: string, also: [callee], values: ["Mom", "vet", "555 0188", "Gil and Sons", "hamid", "Nurse Joy Abara"]}
    video: {type: boolean, also: [with_video]}
    line: {type: string, enum: [mobile, home, work], also: [number_type]}
  requests:
  - "ring [Hamid](contact)"
  - "[video](video=true) call [Grandpa](contact)"
  - "try [Tess](contact) on her [cell](line=mobile)"
  - "make a call"
  - "get me the [vet](contact) on the phone"
  - "dial [555 0188](contact)"
  - "I need to speak to my [husband](contact), he's at the [office](line=work)"
  - "[Mom](contact) [landline](line=home)"
  - "phone [Gil and Sons](contact) on speaker"
  - "can we [facetime](video=true) [Auntie Bev](contact)"
  - "call [Ed](contact), [audio only](video=false)"
  - "give [Rhea](contact) a bell about tomorrow"
  - "put me through to [Dr Shah](contact)'s [work](line=work) number"
  - "cal [jenny](contact) [mobile](line=mobile)"
  - "start a [video chat](video=true) with someone"
  - "texting is too slow, just call [Paolo](contact)"
  - "see if [Nan](contact) picks up the [house phone](line=home)"
  - "the kids want to [see](video=true) [Daddy](contact), call him"
  near_misses: ["hang up", "what do you call a baby goat", "add Tess to my contacts"]
- name: call_history
  description: "Lists past calls."
  also: [["recentCalls", "Show the call log"], ["Phone_Log", "Who rang and when"]]
  arguments:
    contact: {type: string, also: [person], values: ["Iris", "garage", "Dad", "mr kim", "Park Lane Surgery", "555 0170"]}
    kind: {type: string, enum: [missed, incoming, outgoing], also: [type]}
    period: {type: string, also: [when], values: ["today", "yesterday after 6", "this week", "last Sunday", "the past hour", "since lunch"]}
  requests:
  - "any [missed](kind=missed) calls"
  - "did the [garage](contact) [ring me](kind=incoming) [today](period)"
  - "call log"
  - "who did [I phone](kind=outgoing) [last Sunday](period)"
  - "when did I last talk to [Iris](contact) on the phone"
  - "calls from [yesterday after 6](period)"
  - "I was in the shower, whose call did I [miss](kind=missed)"
  - "show numbers I [dialled](kind=outgoing)"
  - "how many times has [Dad](contact) [called me](kind=incoming) [this week](period)"
  - "recents please"
  - "[unanswered](kind=missed) calls [since lunch](period)"
  - "list my calls with [Mr Kim](contact)"
  - "have [I rung](kind=outgoing) the [surgery](contact) yet"
  - "[incoming](kind=incoming) for [the past hour](period)"
  - "was there a call I [didn't pick up](kind=missed) from [555 0170](contact)"
  - "phone histroy for [march](period)"
  - "go over my last five calls"
  - "[this morning](period), any phone activity?"
  near_misses: ["clear my call log", "play my voicemail", "nobody rings me anymore"]
talk: ["she types so slowly", "well that's awkward", "right, done", "I miss letters", "good morning to you", "wait no"]
