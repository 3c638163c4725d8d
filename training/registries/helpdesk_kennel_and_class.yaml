tools:
- name: feed_pet
  description: Dispenses food from the pet feeder.
  also: [[dropKibble, Release a portion of pet food], [feeder.run, Fills the pet's bowl]]
  requests: [the cat's yelling at her empty bowl, give rex his dinner, i'll be home late and the dog must be starving, kibble time, run the feeder, drop a scoop for the kitten, feed the furball]
  near_misses: [what do hedgehogs eat, refresh my news feed, wash the dog bowl, is grain free food better for dogs, how many pizzas feed twelve, order more kibble, why is my cat off her food]
- name: locate_pet
  description: Shows where your pet's collar is.
  also: [[petTracker, GPS position of the pet], [collar_find, Finds a wandering animal]]
  requests: [the dog's got out again where is he, haven't seen the cat since breakfast, ping the collar, is bella still in the garden, where's my pup wandered off to, track the dog, how far from home is the cat]
  near_misses: [where can i adopt a dog, what size collar fits a beagle, where do huskies come from, locate my earbuds, how do i iron a shirt collar, why do cats wander at night, find a pet friendly hotel]
- name: toxic_for_pets
  description: Tells whether something is poisonous to pets.
  also: [[safeForAnimals, Pet toxicity check], [can_they_eat, Whether a food or plant harms pets]]
  arguments:
    item: {type: string, also: [substance], values: [raisins, tulips, garlic, aloe vera, macadamia nuts, xylitol]}
  requests: ["puppy swallowed some [grapes](item) is that bad", "will [lilies](item) hurt my cat", "[onion](item) ok for dogs", check if something is toxic to pets, "can i share [avocado](item) with the parrot", "rabbit's been nibbling [ivy](item) should i worry", "does [chocolate](item) really kill dogs"]
  near_misses: [how do i leave a toxic friendship, what's the most poisonous frog, is honey safe for babies, are pets allowed on trains, how do i get rid of poison ivy, play toxic by britney, stop my cat scratching the sofa]
- name: book_groomer
  description: Books a grooming visit for your pet.
  also: [[petSalon, Schedule pet grooming], [groom_appt, Reserves a wash and trim for an animal]]
  arguments:
    day: {type: string, also: [date], values: [saturday, tomorrow, next tuesday, the 3rd, friday afternoon, may 8]}
  requests: [the poodle can't see through his fringe get him a slot, "groomer on [monday](day)", "dog stinks so book a wash for [tomorrow](day)", "get her claws and coat done [next week](day)", set up a pet salon visit, "can they clip the spaniel [thursday](day)", cat's fur is all matted she needs a professional]
  near_misses: [what should the groom say in his speech, trim the hedge, why do cats groom each other, book me a beard trim, how do i train as a dog groomer, call off saturday's grooming, best clippers for a poodle]
- name: request_dog_walker
  description: Sends a dog walker to your home.
  also: [[walkies, Get someone to walk the dog], [walker.dispatch, Orders a dog walk]]
  requests: [stuck at work and max needs to go out, get a walker round, can someone take the lab round the block, my ankle's bust and the dog needs exercise, send somebody for walkies, need a person to take the pup to the park, dog walker asap]
  near_misses: [how far should a puppy walk, find a walker for my grandma, how long is the walk to town, teach my dog not to pull, who wrote the color purple was it walker, how do i start a dog walking business, send my dog's photo to mum]
- name: homework_due
  description: Lists homework that is due.
  also: [[assignments, Outstanding school work], [whats_set, Shows tasks teachers have set]]
  arguments:
    subject: {type: string, also: [class], values: [maths, history, art and design, french, biology, english lit]}
  requests: [anything i have to hand in, "did we get set any [chemistry](subject)", am i free tonight or is there schoolwork, "[geography](subject) homework", "what's outstanding for [spanish](subject)", list my assignments, "when's the [physics](subject) worksheet due"]
  near_misses: [do my homework for me, when is the baby due, does homework actually help kids, ask for an extension on my essay, when's the rent due, how do i concentrate on homework, print my worksheet]
- name: get_grades
  description: Shows your school marks.
  also: [[reportCard, Grades so far], [marks_lookup, Results in a course]]
  arguments:
    subject: {type: string, also: [course], values: [algebra, music, world history, latin, statistics, drama]}
  requests: ["am i failing [calculus](subject)", show my report card, "what did i get in [biology](subject)", how am i doing this term, "[english](subject) mark", "did i scrape a pass in [economics](subject)", are my test results up]
  near_misses: [change my grade to an a, what age is fifth grade, get marks off the wall, what grade of sandpaper for oak, grade this essay, how do i appeal an exam result, show the election results]
- name: school_bus_eta
  description: Tells when the school bus will arrive.
  also: [[busTracker, School bus arrival time], [yellow_bus, How far off the school bus is]]
  requests: [should the kids head to the stop yet, where's the school bus, have we missed it or is the bus late, minutes until pickup for school, when does emma's bus drop her home, do they have time for toast before the bus, school bus eta]
  near_misses: [why are school buses yellow, when will my parcel arrive, hire a bus for the wedding, how many kids fit on a school bus, sing the wheels on the bus, apply for a school bus pass, when was the school built]
- name: define_word
  description: Gives the meaning of a word.
  also: [[dictionary, Look up a definition], [whatItMeans, Explains a term]]
  arguments:
    word: {type: string, also: [term], values: [osmosis, frugal, ad hoc, isthmus, pensive, red herring]}
  requests: ["teacher called me [verbose](word) what's that", "define [entropy](word)", "never heard of [lugubrious](word) explain", i need a definition, "[tariff](word) meaning", "what are people saying when they say [moot](word)", "[candid](word) in plain english"]
  near_misses: [open microsoft word, what rhymes with orange, how many words are in this essay, is this tv high definition, what's the mean of 4 and 10, which dictionary should i buy, let's play a word game]
- name: lunch_money_topup
  description: Adds money to a child's school lunch account.
  also: [[mealCredit, Top up school dinners], [cafeteria.load, Puts funds on the lunch card]]
  arguments:
    amount: {type: number, also: [sum]}
  requests: ["put [20](amount) on leo's dinner card", she couldn't pay in the cafeteria today load it up, "[fifteen](amount) dollars for school meals", top up the lunch account, "school says we're out of meal credit add [30](amount)", "another [10](amount) quid so he can eat at school", refill the kids' canteen funds]
  near_misses: [pack the kids' lunches, what's for school lunch today, top up the screenwash, who qualifies for free school meals, add lunch with amy to my calendar, open a savings account for my child, refund the leftover lunch money]
- name: report_absence
  description: Tells the school your child will be absent.
  also: [[childOff, Report a pupil absence], [attendance.excuse, Notifies school of a missed day]]
  requests: [mia's got chickenpox and is staying home, let school know he won't be in, keeping the twins off today, mark my son absent, she's at the dentist all morning tell the office, no class for jack he's been sick, excuse my daughter from school]
  near_misses: [how many days has my son missed, tell my child a story, help with my book report, which school is best round here, is school closed for snow, who said absence makes the heart grow fonder, enrol my daughter in school]
- name: next_class
  description: Tells which lesson you have next.
  also: [[timetableNext, Upcoming period and room], [lesson_now, Next class on the timetable]]
  requests: [where am i meant to be after break, what's next period, bell just went which room, is it maths or gym now, my next lesson, who's teaching me after lunch, what have i got after this one]
  near_misses: [upgrade me to first class, next song, drop my chemistry class, join the class action against my bank, how much are piano lessons, what class of animal is a newt, write a lesson plan on volcanoes]
talk: [he's such a good boy, i hated school, aww, kids grow so fast, that's all thanks, the cat's asleep on me]
