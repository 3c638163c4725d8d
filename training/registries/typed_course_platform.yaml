tools:
- name: catalog.searchCourses
  description: "Searches the course catalogue for offerings that match a topic, optionally restricted by level and price."
  also: [[findClasses, "Finds courses"], [learning_discover, "Suggests what to study on a subject"]]
  arguments:
    query: &q {type: string, required: true, description: "The subject in free text, e.g. 'introductory statistics'.", also: [topic], values: ["medieval trade routes", "photosynthesis", "writing SQL for reports", "fractions and decimals", "Japanese for travellers", "causes of the French Revolution"]}
    level: &lv {type: string, enum: [beginner, intermediate, advanced], description: "Difficulty level. Any level if omitted.", also: [difficulty]}
    maxPrice: {type: number, description: "Highest acceptable price in dollars.", also: [budget]}
  requests:
  - "Could you find courses on [drawing the human figure from life](query) under $[80](maxPrice)?"
  - "I've [never done it before](level=beginner) and want to learn '[bookkeeping for small shops](query)'."
  - "[advanced](level) [organic chemistry](query) classes"
  - "What courses do you have?"
  - "My budget is [49.99](maxPrice). Is anything offered about \"[public speaking](query)\"?"
  - "I have 3 free evenings a week and would love to study [how cities plan their transport](query)."
  - "Show me some [mid-level](level=intermediate) classes, please."
  near_misses: ["Are online certificates worth anything?", "Refund my last course."]
- name: roster.enrollStudent
  description: "Adds a student to a course given the student's e-mail address and the course code."
  also: [[signUpLearner, "Enrols a student"], [class_join, "Puts someone on a class list"]]
  arguments:
    email: &e {type: string, required: true, description: "The student's address, e.g. 'a.lee@example.edu'.", also: [student_email], values: [omar@example.edu, s.novak@example.org, t1029@example.edu, Priya.K@example.com, finn_o@example.net, wen@example.org]}
    courseCode: &c {type: string, required: true, description: "Catalogue code of letters and digits, such as 'BIO 101'.", also: [course_id], values: [CS204, "HIST 110", MATH-31B, "7741", ENG_220, "Phys 12"]}
    audit: {type: boolean, default: false, description: "Attend without earning credit.", also: [non_credit]}
  requests:
  - "Please enrol [hana@example.edu](email) in [CHEM 140](courseCode)."
  - "A seat opened in '[ART-210](courseCode)'. Give it to '[d.reyes@example.edu](email)', [auditing only](audit=true)."
  - "Can you sign me up for the course with ID [5520](courseCode)?"
  - "add [lu@example.org](email) [ECON1](courseCode) [for credit](audit=false)"
  - "I need to register a new student."
  - "\"[ivo@example.com](email)\" paid on the 3rd and should be put on the class list."
  - "I'd like to [just sit in](audit=true) on [PHIL 305](courseCode), my address is [bea@example.net](email)."
  near_misses: ["How many seats are left in CS204?", "I enrolled there years ago."]
- name: roster.withdrawStudent
  description: "Removes a student from a course and records the reason for the withdrawal."
  also: [[dropLearner, "Unenrols a student"], [class_leave, "Takes someone off a class list"]]
  arguments:
    email: *e
    courseCode: *c
    reason: {type: string, description: "A short explanation for the registrar.", also: [note], values: ["timetable clash", "moved abroad", "the workload is too heavy", "illness", "switched to Biology", "enrolled by mistake"]}
  requests:
  - "Withdraw [kai@example.edu](email) from [STAT 200](courseCode), reason '[changed major](reason)'."
  - "I want out of [GER102](courseCode) because [it overlaps with my job](reason)."
  - "Could you take \"[m.adu@example.org](email)\" off the roster?"
  - "drop a class"
  - "[LAW-12](courseCode) should no longer list [zoe@example.com](email). She missed 6 sessions but leave the reason blank."
  - "Owing to [family leave](reason), please unenrol [jt@example.edu](email)."
  - "I've decided not to continue with '[MUS 150](courseCode)'."
  near_misses: ["What is the last day to withdraw?", "Don't drop me from the class."]
- name: gradebook.recordScore
  description: "Stores the points a student earned on an assignment, with optional written feedback."
  also: [[submitGrade, "Enters a mark"], [marks_put, "Grades a piece of work"]]
  arguments:
    studentId: &s {type: string, required: true, description: "The student number, e.g. 'S10442'.", also: [learner_id], values: ["20417", S88120, u-5531, "900213", K12A, "4471"]}
    score: {type: number, required: true, description: "Points earned; halves are allowed.", also: [points]}
    outOf: {type: integer, default: 100, description: "Points possible.", also: [max_points]}
    feedback: {type: string, description: "Comment shown to the student.", also: [comment], values: ["Clear argument, weak ending", "show your working", "much improved", "Cite two more sources", "see me after class", "Great diagrams"]}
  requests:
  - "Give student [31877](studentId) a [17.5](score) out of [20](outOf)."
  - "Please record [88](score) for ID '[S2204](studentId)' with the comment \"[Well researched but too long](feedback)\"."
  - "The test was worth [60](outOf) and [u-9010](studentId) got [41](score)."
  - "I've finished marking. Can I enter a grade?"
  - "[S7713](studentId) [9](score)/[10](outOf)"
  - "Tell [55102](studentId) '[check your units in question 3](feedback)' and put down [72](score)."
  - "Could you log [full marks for effort](feedback) as feedback for learner [K409](studentId)?"
  near_misses: ["Should I curve the exam?", "I want to appeal my mark."]
- name: gradebook.getTranscript
  description: "Retrieves the grades of a student given the student number and, optionally, an academic term."
  also: [[viewGrades, "Shows a student's marks"], [marks_report, "Reports how a learner has done"]]
  arguments:
    studentId: *s
    term: {type: string, description: "Term in the format 'Season YYYY'. All terms by default.", also: [semester], values: ["Fall 2030", "spring 2029", "2031-S1", "Summer 2028", Michaelmas, "winter 2030"]}
  requests:
  - "How did the student with ID [66120](studentId) do in [Spring 2030](term)?"
  - "I'm applying to 4 universities. Please pull the transcript for '[S3098](studentId)'."
  - "Can I see my grades?"
  - "\"[Autumn 2029](term)\" results, number [u-1187](studentId)"
  - "What marks has [70455](studentId) got so far?"
  - "Show my report card for [Fall 2028](term), please."
  - "A parent is asking about [K77B](studentId)'s academic record."
  near_misses: ["Post a sealed transcript to my employer.", "How is GPA worked out?"]
- name: quiz.generate
  description: "Generates a practice quiz on a topic with the requested number and type of questions."
  also: [[makeTest, "Creates a quiz"], [assessment_build, "Writes questions to check understanding"]]
  arguments:
    topic: *q
    questions: {type: integer, default: 10, description: "How many questions, from 1 to 50.", also: [count]}
    minutes: {type: integer, description: "Time limit in minutes. Untimed by default.", also: [time_limit]}
    format: {type: string, enum: [multiple_choice, true_false, short_answer], description: "The question type.", also: [kind]}
  requests:
  - "Make a [15](questions)-question quiz on [the way rivers shape a landscape](topic)."
  - "My class has [20](minutes) minutes left. I need [8](questions) [true or false](format=true_false) items about '[magnets](topic)'."
  - "Test me on [irregular Italian verbs](topic)."
  - "Could you create a [multiple choice](format=multiple_choice) quiz?"
  - "[25](questions) qs, [30](minutes) min, \"[cell division](topic)\""
  - "For grade 7, please write questions covering [area and perimeter of triangles](topic)."
  - "I'd like [five](questions) [open-ended](format=short_answer) problems to practise with."
  near_misses: ["What's the answer to number 4?", "I hate pop quizzes."]
- name: assignments.create
  description: "Publishes a new assignment in a course with a title, due date and point value."
  also: [[postHomework, "Sets homework"], [coursework_add, "Gives a class a new task"]]
  arguments:
    courseCode: *c
    title: &t {type: string, required: true, description: "The title of the assignment as students see it.", also: [assignment], values: ["Lab Report 2", "Essay on Memory", "problem set 5", "Maps and Scale", "final project", "Reading Log"]}
    due: &due {type: string, description: "Deadline, preferably as YYYY-MM-DD HH:MM.", also: [deadline], values: ["2031-03-09", "next Friday", "May 2 at noon", "Monday 9 am", "11/30/2030", "tomorrow night"]}
    points: {type: integer, default: 100, description: "What the assignment is worth.", also: [worth]}
  requests:
  - "Create '[Bridges and Loads](title)' in [ENGR 101](courseCode), due [2031-04-11 17:00](due)."
  - "[BIO-9](courseCode) needs homework called \"[Food Webs](title)\". It's worth [25](points)."
  - "I'd like to post an assignment."
  - "For [40](points) points, set [Sonnet Analysis](title) to be handed in by [next Wednesday](due)."
  - "new task [Worksheet 12](title)"
  - "Could you give my 28 students in [GEO110](courseCode) something due [October 3rd](due)?"
  - "Please publish the [Midterm Portfolio](title) assignment for course [8830](courseCode)."
  near_misses: ["Do my homework for me.", "Who hasn't handed in the essay?"]
- name: assignments.extendDeadline
  description: "Moves the due date of an existing assignment for one student or for the whole class."
  also: [[grantExtension, "Gives more time"], [coursework_postpone, "Changes when work is due"]]
  arguments:
    title: *t
    newDue: *due
    studentId: {type: string, description: "Student number. The whole class if omitted.", also: [learner_id], values: ["20417", S88120, u-5531, "900213", K12A, "6618"]}
  requests:
  - "Push '[Case Study 3](title)' back to [June 14](newDue)."
  - "Student [S4410](studentId) was ill. Let her hand in [Field Notes](title) on [2031-02-20](newDue)."
  - "Could I get an extension?"
  - "Instead of Tuesday, make \"[Peer Review](title)\" due [Friday at 5 pm](newDue)."
  - "more time for [77031](studentId) on [the Titration Lab](title)"
  - "Everyone is behind, so please move the deadline to [next Monday](newDue)."
  - "Until [March 1](newDue) is fine for ID [u-208](studentId)."
  near_misses: ["When is the essay due?", "No extensions this term."]
- name: tutors.book
  description: "Books an in-person tutoring session for a subject in the given city."
  also: [[reserveTutor, "Books a tutor"], [lesson_schedule, "Arranges private teaching"]]
  arguments:
    subject: {type: string, required: true, description: "The school subject, e.g. 'algebra'.", also: [discipline], values: [calculus, French, "music theory", "AP Physics", "essay writing", Latin]}
    city: {type: string, description: "Where to meet, as 'City, State' or 'City, Country'.", also: [location], values: ["Eugene, OR", "Cork, Ireland", "Ann Arbor, MI", "Pune, India", "Plano, TX", "Bern, Switzerland"]}
    start: *due
    hours: {type: number, default: 1, description: "Length of the session in hours.", also: [duration]}
  requests:
  - "Please book a [geometry](subject) tutor in [Durham, NC](city) for [1.5](hours) hours."
  - "My son is 14 and struggling with [chemistry](subject). Can someone teach him on [Saturday at 10](start)?"
  - "We're in '[Malmo, Sweden](city)' and need [2](hours) hours of '[English](subject)'."
  - "I'd like a private lesson."
  - "[statistics](subject) tutor [tomorrow 4pm](start) [Tempe, AZ](city)"
  - "Could you arrange one-to-one help on [2031-01-18](start) near me?"
  - "Reserve someone for [Spanish conversation](subject), thank you."
  near_misses: ["How do I become a tutor?", "Cancel Saturday's lesson."]
- name: flashcards.add
  description: "Adds a two-sided card to a spaced repetition deck."
  also: [[newCard, "Creates a flashcard"], [srs_insert, "Saves a question and answer for revision"]]
  arguments:
    front: {type: string, required: true, description: "The prompt side of the card.", also: [question], values: ["la manzana", "capital of Peru", "What does DNA stand for", "7 times 8", "ephemeral", "symbol for tin"]}
    back: {type: string, required: true, description: "The answer side of the card.", also: [answer], values: ["the apple", Lima, "lasting a short time", "56", "a kind of sugar", Sn]}
    deck: {type: string, default: Default, description: "Name of the deck.", also: [collection], values: ["Spanish A1", anatomy, "Bar Exam", "rivers and lakes", Kanji, "Unit 4"]}
  requests:
  - "Add a card with '[der Löffel](front)' on the front and '[the spoon](back)' on the back."
  - "In my [Biology](deck) deck, put \"[Which organ makes insulin](front)\" with the answer \"[pancreas](back)\"."
  - "The answer is [1066](back) and the question is [year of the Battle of Hastings](front). Please save it."
  - "Can you make me a flashcard?"
  - "card: [gato](front) = [cat](back), deck [Portuguese](deck)"
  - "I keep forgetting '[ubiquitous](front)'. Could it go in [GRE Words](deck)?"
  - "I want another card for the \"[Road Signs](deck)\" set."
  near_misses: ["Delete my whole deck.", "Does spaced repetition really work?"]
talk: ["Term starts soon.", "They're a lovely class.", "I was never good at exams.", "Thanks, very helpful.", "I have a pile of marking.", "brb"]
