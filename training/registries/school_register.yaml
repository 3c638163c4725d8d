tools:
- name: mark_attendance
  description: Mark pupils in the register.
  also: [[takeRoll, "Record who is in class"], [set_presence, "Present, late or absent"]]
  arguments:
    pupils: {type: array, items: {type: string}, also: [students], values: [Zara, Callum Reid, Yusuf, Mei]}
    status: {type: string, enum: [present, late, absent]}
    minutes_late: {type: integer}
    reason: {type: string, values: [chickenpox, a funeral, traffic]}
  requests:
  - "[Noah](pupils) and [Isla](pupils) [aren't in](status=absent) today"
  - "[Tariq](pupils) strolled in [ten minutes](minutes_late) [late](status=late), [missed the bus](reason)"
  - "tick [Evie Brooks](pupils) as [here](status=present)"
  - "Mrs Cole phoned at eight, [Ben](pupils) is [off](status=absent) with [a stomach bug](reason)"
  - "mark [Lola](pupils) absent, oh there she is, [late](status=late)"
  - "[present](status=present): [Amir](pupils), [Jess](pupils), [Theo](pupils)"
  near_misses: ["how many days has Noah missed this term", "I was always late as a kid"]
- name: enter_mark
  description: Put a score in the gradebook.
  also: [[recordGrade, "Saves a test result"], [gradebook_add, "Enter points"]]
  arguments:
    pupil: {type: string, required: true, also: [student], values: [Hamza, Ruby Lane]}
    assessment: {type: string, also: [test], values: [mock exam, volcano project]}
    score: {type: number, also: [points]}
    out_of: {type: number, also: [max_points]}
    comment: {type: string, also: [feedback], values: [show your working, lovely ideas]}
  requests:
  - "[Maya](pupil) got [seventeen](score) out of [twenty](out_of) on the [spelling test](assessment)"
  - "out of [60](out_of), [Dylan](pupil) scored [41](score)"
  - "give [Sofia](pupil) [nine](score) and write [much neater this time](comment)"
  - "[fractions quiz](assessment), [Leo](pupil), twelve, no I can't add, [thirteen](score)"
  - "class average was fifty but put [78](score) for [Anika](pupil)"
  - "enter a mark for [Jack Hughes](pupil)'s [history essay](assessment)"
  near_misses: ["if Dylan had revised he'd have got fifty", "curve the whole class's grades"]
- name: get_marks
  description: Read a pupil's results.
  also: [[viewGrades, "Shows scores"], [gradebook_query, "Look up how a student did"]]
  arguments:
    pupil: {type: string, also: [student], values: [Finn, Aaliyah]}
    subject: {type: string, values: [geography, French, PE]}
    term: {type: string, enum: [autumn, spring, summer]}
  requests:
  - "what did [Maya](pupil) get in [maths](subject)"
  - "how's [Ollie](pupil) doing"
  - "pull up [science](subject) results for the [fall](term=autumn) term"
  - "his dad's coming at four, I need [Ravi](pupil)'s [spring](term=spring) grades in front of me"
  - "did [Chloe](pupil) pass [German](subject)"
  - "show Sam's, no, [Samira](pupil)'s marks"
  near_misses: ["what's Ollie's home address", "who teaches science on Fridays"]
- name: set_homework
  description: Post homework for a class.
  also: [[createAssignment, "Give students a task"], [assign_prep, "Publish work to do at home"]]
  arguments:
    class_group: {type: string, also: [form], values: [10C, year five, 7 Oak]}
    task: {type: string, required: true, also: [instructions], values: [learn the irregular verbs, draw a food chain]}
    due: {type: string, also: [deadline], values: [next Wednesday, March 8th]}
    optional: {type: boolean}
  requests:
  - "[8B](class_group) homework, [read chapter four](task), due [Monday](due)"
  - "by [Friday](due) I want [year nine](class_group) to [finish questions 1 to 12](task)"
  - "set [write a poem about winter](task), [only if they want to](optional=true)"
  - "post [revise the periodic table](task) for [11A](class_group), it's [compulsory](optional=false)"
  - "homework is [the worksheet on angles](task), in tomorrow, no that's mean, [Thursday](due)"
  - "we ran out of time in period three so [7C](class_group) can [label the map](task) at home"
  near_misses: ["the dog ate his homework apparently", "who hasn't handed in the poem"]
- name: award_points
  description: Give house points.
  also: [[addMerit, "Reward a pupil"], [praise, "Positive behaviour points"]]
  arguments:
    pupil: {type: string, values: [Nia, George P]}
    points: {type: integer, also: [merits]}
    reason: {type: string, values: [great teamwork, tidying up]}
  requests: ["[five](points) points to [Hana](pupil)", "[Marcus](pupil) deserves a merit for [helping the new boy](reason)", "for [a brilliant answer](reason), [two](points) house points, [Ella](pupil)", "give [Idris](pupil) three, go on then [four](points)", "Tom did nothing but [Keira](pupil) gets [10](points)", "reward [Wilf](pupil)"]
  near_misses: ["which house is winning", "take five points off Marcus"]
- name: give_detention
  also: [[issueSanction, "Keep a student behind"], [book_detention, "Schedules a detention"]]
  arguments:
    pupil: {type: string, required: true, values: [Kyle, Megan Fox-Hall]}
    minutes: {type: integer}
    slot: {type: string, enum: [break, lunch, after_school]}
    day: {type: string, values: [Wednesday, today]}
    room: {type: string, values: [B4, the library]}
  requests:
  - "[Connor](pupil), detention, [thirty minutes](minutes) at [lunch](slot=lunch)"
  - "keep [Jade](pupil) behind [after the last bell](slot=after_school) on [Thursday](day)"
  - "third time he's thrown that, [Alfie](pupil) is staying in at [playtime](slot=break)"
  - "[an hour](minutes) in [M12](room) [tomorrow](day) for [Reece](pupil)"
  - "detention for Liam, not Liam, [Lewis](pupil)"
  - "put [Tia Grant](pupil) down for a [20 minute](minutes) detention in [the hall](room)"
  near_misses: ["do that again and it'll be a detention", "Mr Shaw gave Connor a detention last week"]
- name: message_parents
  description: Write to a pupil's family.
  also: [[contactGuardian, "Send a note home"], [notify_home, "Text or email carers"]]
  arguments:
    pupil: {type: string, values: [Arlo, Fatima]}
    body: {type: string, also: [text], values: [the trip money is overdue, he left his coat here]}
    channel: {type: string, enum: [sms, email]}
  requests:
  - "tell [Poppy](pupil)'s mum [she bumped her head but she's fine](body)"
  - "[text](channel=sms) [Omar](pupil)'s parents that [football finishes at five](body)"
  - "[please send a packed lunch on Friday](body), get that to [Grace](pupil)'s family by [email](channel=email)"
  - "I need to write home about [Billy](pupil)"
  - "let [Sana](pupil)'s dad know [Mr Hill would like a word](body) thanks"
  - "email, no [text](channel=sms) home for [Ed](pupil), [PE kit needed tomorrow](body)"
  near_misses: ["did Poppy's mum reply", "his parents said he's been sleeping badly"]
talk: ["walk please, don't run", "only nine days till half term", "it's your own time you're wasting", "who's nicked my mug", "seven eights are fifty six", "they're wild when it's windy"]
