tools:
- name: Lane_Open
  description: Start a game.
  also: [[startBowling, "Assign players to a lane"], [new_game, "Set up scoring"]]
  arguments:
    lane: {type: integer}
    players: {type: array, items: {type: string}, values: [Grandad, Zoe, Malik]}
    games: {type: integer}
    bumpers: {type: boolean}
  requests: ["lane [six](lane), [two](games) games, [Amy](players), [Raj](players) and [Nan](players)", "we'd like to bowl, [with the sides up](bumpers=true)", "[3](games) games on [12](lane), [no rails](bumpers=false)", "Tom's only watching, start a game for [Liv](players) and [Seb](players)", "open nine, no, [ten](lane)", "set us up for [one](games) game"]
  near_misses: ["who's on lane six", "we bowled three games last Friday"]
- name: Score_Fix
  description: Correct the scoreboard.
  also: [[editFrame, "Change a recorded ball"], [amend_score, "Wrong pin count"]]
  arguments:
    player: {type: string, values: [Dad, Mina]}
    frame: {type: integer}
    pins: {type: integer}
    lane: {type: integer}
  requests: ["[Amy](player) got [nine](pins) in frame [four](frame), not seven", "the score's wrong on lane [3](lane)", "[fifth](frame) frame should be [8](pins) for [Kurt](player)", "it gave me zero and I knocked down [six](pins)", "lane [14](lane), frame [2](frame), make it five, no [four](pins)", "Ben bowled on her go, correct [Lucy](player)'s [tenth](frame)"]
  near_misses: ["who's winning", "how do you score a spare"]
- name: Pinsetter_Cycle
  description: Re-rack or clear a jam.
  also: [[resetPins, "Set the pins again"], [machine_reset, "Fix a stuck lane"]]
  arguments:
    lane: {type: integer}
    issue: {type: string, enum: [pins, ball_return, sweep]}
  requests: ["re-rack [eight](lane)", "[my ball hasn't come back](issue=ball_return)", "there's [only nine pins standing](issue=pins) on [two](lane)", "[the bar thing's stuck down](issue=sweep) on lane [11](lane)", "reset five, sorry [fifteen](lane)", "our lane's jammed"]
  near_misses: ["how does the pinsetter work", "don't reset it, she's got another ball"]
- name: Shoes_Issue
  also: [[rentShoes, "Bowling footwear"], [shoe_desk, "Hand out shoes"]]
  arguments:
    sizes: {type: array, items: {type: number}}
    velcro: {type: boolean}
  requests: ["shoes in a [nine](sizes), a [six](sizes) and a [four](sizes)", "these pinch, got a [10](sizes)?", "he's five and takes an [eleven](sizes), [can't do laces](velcro=true)", "size seven, no [seven and a half](sizes)", "we need shoes", "[lace ups](velcro=false), [12](sizes) and [8](sizes)"]
  near_misses: ["can I wear my own trainers", "somebody's taken my shoes home"]
- name: Party_Book
  description: Birthday package.
  also: [[reserveEvent, "Group celebration"], [book_birthday, "Party with bowling and food"]]
  arguments:
    guest_of_honour: {type: string, values: [Ollie, Sana]}
    turning: {type: integer, description: "Age."}
    guests: {type: integer}
    when: {type: string, values: [Sunday at noon, May 4th]}
    food: {type: string, enum: [hot_dogs, burgers, none]}
  requests: ["[Freya](guest_of_honour)'s turning [eight](turning), party for [twelve](guests) on [Saturday at two](when)", "[15](guests) kids, [10th](turning) birthday, [burgers](food=burgers)", "can I book a party, [we'll not be eating](food=none)", "his birthday's the 3rd but do [Jamal](guest_of_honour)'s party on [the 6th](when)", "party of nine, no [eleven](guests), with [frankfurters](food=hot_dogs)", "I'm Kate and I want to throw a do for [Greg](guest_of_honour)'s [fortieth](turning)"]
  near_misses: ["can we bring our own cake", "she went to a party here last year"]
- name: Lane_Oil
  description: Run the lane conditioner.
  also: [[dressLanes, "Apply an oil pattern"], [condition, "Lane maintenance"]]
  arguments:
    first_lane: {type: integer}
    last_lane: {type: integer}
    pattern: {type: string, values: [Scorpion, Viper]}
    length_ft: {type: integer}
  requests: ["oil [one](first_lane) through [eight](last_lane)", "[Cheetah](pattern) pattern, [35](length_ft) feet, lanes [9](first_lane) to [16](last_lane)", "lanes are bone dry", "league's at seven so lay down the [house](pattern) pattern", "dress them to forty, no [forty two](length_ft) feet", "oil up to [twenty](last_lane), beginning at [thirteen](first_lane)"]
  near_misses: ["what pattern's down tonight", "I slipped on the oil"]
- name: Glow_Mode
  description: Disco lights.
  also: [[cosmicBowling, "UV lights and music"], [blacklight, "Party lighting"]]
  arguments:
    active: {type: boolean, required: true}
    until: {type: string, values: [ten, 11:30]}
  requests: ["glow [on](active=true)", "[start](active=true) cosmic till [midnight](until)", "the seniors can't see a thing with these disco lights [](active=false)", "[enough](active=false) of the UV", "[put on](active=true) the blacklights until nine, no [half nine](until)", "[back to normal lights](active=false)"]
  near_misses: ["is it glow night tonight", "my teeth look weird under the UV"]
talk: ["strike!", "oh so close", "it's all in the wrist", "gutter again", "whose go is it", "I used to be good at this"]
