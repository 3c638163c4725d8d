tools:
- name: dice.roll
  description: "Rolls a number of dice with the given number of sides and adds a modifier to the total."
  also: [[throwDice, "Rolls dice"], [rng_polyhedral, "Gives a random dice total"]]
  arguments:
    count: {type: integer, default: 1, description: "How many dice to roll.", also: [num_dice]}
    sides: {type: integer, default: 6, description: "Faces on each die, e.g. 20.", also: [faces]}
    modifier: {type: integer, default: 0, description: "A whole number added to the sum.", also: [bonus]}
  requests:
  - "Please roll [3](count) dice with [8](sides) sides and add [2](modifier)."
  - "I need a [20](sides)-sided roll. My bonus is [5](modifier)."
  - "roll the dice"
  - "Could you throw [five](count) dice for me?"
  - "With a modifier of [-1](modifier), toss [2](count) [twelve](sides)-siders."
  - "I have to beat 14, so give me [one](count) [100](sides) sided die."
  - "sides [10](sides), dice [6](count), plus [4](modifier)"
  near_misses: ["What are the odds of double sixes?", "My dice hate me tonight."]
- name: rpg.createCharacter
  description: "Creates a new player character with the given name, class, level and background story."
  also: [[newHero, "Makes a character"], [sheet_init, "Starts a character sheet"]]
  arguments:
    name: &n {type: string, required: true, description: "The character's full name, e.g. 'Orla Thorn'.", also: [character], values: [Brannock, "Ysolde of the Fens", "Pip Underbough", zed, "Sir Aldous III", "Kael'thir"]}
    class: {type: string, enum: [fighter, wizard, rogue, cleric, ranger], description: "The character class.", also: [profession]}
    level: {type: integer, default: 1, description: "Starting level from 1 to 20.", also: [lvl]}
    backstory: {type: string, description: "A sentence of background.", also: [bio], values: ["raised by smugglers on a river barge", "a disgraced royal cook", "Looking for her lost twin", "owes money to a dragon", "last of the bell ringers", "fled a burning library"]}
  requests:
  - "Create a level [4](level) [rogue](class) named '[Wren Ashgrove](name)'."
  - "I'm joining a game on Friday. Could you make me a [mage](class=wizard)?"
  - "\"[Dorrin](name)\", [healer](class=cleric), backstory \"[lost his faith after the flood and wants it back](backstory)\""
  - "I'd like a new character."
  - "Roll up [Maeve the Grey](name) at level [9](level), please."
  - "Her story is that she [guarded a border fort nobody remembers](backstory). Call her [Tamsin](name) and make her a [ranger](class)."
  - "The other 3 are level 6, so start my [warrior](class=fighter) at [5](level)."
  near_misses: ["Which class is best for beginners?", "Delete my old character."]
- name: rpg.applyDamage
  description: "Subtracts hit points from a character, taking resistances to the damage type into account."
  also: [[hurtCharacter, "Deals damage"], [hp_decrease, "Lowers someone's health"]]
  arguments:
    target: *n
    amount: &hp {type: integer, required: true, description: "Number of hit points, a positive integer.", also: [points]}
    damageType: {type: string, enum: [physical, fire, cold, poison], description: "Kind of damage. Default is physical.", also: [element]}
  requests:
  - "[Grimbold](target) takes [14](amount) [fire](damageType) damage."
  - "The trap went off. Please knock [7](amount) HP off '[Lady Vesna](target)'."
  - "[22](amount) [frost](damageType=cold) to [Oskar](target)"
  - "I need to record some damage."
  - "I rolled 18 to hit, and it does [nine](amount) to \"[Mudtooth](target)\"."
  - "Could you apply the [venom](damageType=poison) to [Elowen](target)?"
  - "Subtract [31](amount) hit points."
  near_misses: ["How many hit points does Oskar have left?", "That was a brutal fight."]
- name: rpg.heal
  description: "Restores hit points to a character up to their maximum, or grants temporary ones."
  also: [[restoreHealth, "Heals a character"], [hp_increase, "Raises someone's health"]]
  arguments:
    target: *n
    amount: *hp
    temporary: {type: boolean, default: false, description: "Grant temporary hit points instead.", also: [temp_hp]}
  requests:
  - "Heal '[Fenwick](target)' for [12](amount), please."
  - "[Isaura](target) drinks 2 potions and gets [15](amount) back."
  - "[5](amount) [temp](temporary=true) hp for [Rook](target)"
  - "Could you patch up \"[Brother Anselm](target)\"?"
  - "Somebody needs healing."
  - "She's down to 3. Give [Nyx](target) [twenty](amount) [real](temporary=false) hit points."
  - "Restore [8](amount) health after the rest."
  near_misses: ["Can you heal undead?", "Don't heal him yet."]
- name: rules.search
  description: "Retrieves the rulebook passages that answer a question given the title of a game."
  also: [[lookupRule, "Searches the rules"], [referee_ask, "Settles a rules question"]]
  arguments:
    game: &g {type: string, required: true, description: "The title of the game as printed on the box.", also: [title], values: ["Harbours of Tin", backgammon, "Moth & Lantern", "Orbit 9", cribbage, "The Last Orchard"]}
    query: {type: string, required: true, description: "The question or keywords in free text.", also: [question], values: ["trading on the first turn", "what happens when the deck runs out", "tie breakers", "moving through an ally's space", "hand limit", "who goes first"]}
  requests:
  - "In '[Copper Kings](game)', look up [whether two players can share a mine](query)."
  - "We're arguing about [castling after the rook has moved](query). What do the [chess](game) rules say?"
  - "Search the rulebook for \"[scoring unfinished roads](query)\"."
  - "I have a rules question about [Tidewatch](game)."
  - "[mahjong](game) rules [claiming a discard](query)"
  - "Can you check a rule for us?"
  - "With 5 players at the table, I need the section on [drawing cards out of turn](query) in \"[Night Market](game)\"."
  near_misses: ["Print the rulebook.", "We always play with house rules."]
- name: library.recommendGames
  description: "Recommends board games given the size of the group, the time available and the youngest player's age."
  also: [[suggestGame, "Suggests what to play"], [shelf_filter, "Finds games that fit a group"]]
  arguments:
    players: {type: integer, required: true, description: "Number of people playing.", also: [group_size]}
    maxMinutes: {type: integer, description: "Longest acceptable play time in minutes.", also: [time]}
    youngestAge: {type: integer, description: "Age of the youngest player in years.", also: [min_age]}
    cooperative: {type: boolean, description: "True for team games, false for competitive ones.", also: [coop]}
  requests:
  - "There are [6](players) of us and we have [45](maxMinutes) minutes. What should we play?"
  - "Could you suggest something a [7](youngestAge) year old can join, for [4](players) people?"
  - "[co-op](cooperative=true) for [two](players) under [90](maxMinutes) min"
  - "Recommend a board game, please."
  - "Youngest is [10](youngestAge), time is [30](maxMinutes) minutes, headcount [3](players)."
  - "We own 50 games and can't choose. We want to [play against each other](cooperative=false)."
  - "What's good for a party of [eight](players)?"
  near_misses: ["Order that game for me.", "What's the oldest board game?"]
- name: plays.logResult
  description: "Records a finished play of a game with its participants and the winning score."
  also: [[saveMatch, "Logs a game"], [history_add, "Notes down who played"]]
  arguments:
    game: *g
    players: {type: array, items: {type: string}, description: "Names of everyone who took part.", also: [participants], values: [Ada, "Uncle Ray", jonas, "Mei Lin", Tobi, "Sam K"]}
    topScore: {type: integer, description: "The winning score.", also: [high_score]}
    date: {type: string, description: "When it was played, as YYYY-MM-DD. Today by default.", also: [played_on], values: [yesterday, "2031-01-04", "last Sunday", "March 8", "12/26/2030", "Friday night"]}
  requests:
  - "Log a game of '[River Barons](game)' with [Ines](players), [Paulo](players) and [Kit](players)."
  - "We played [dominoes](game) [last night](date). Please record a top score of [150](topScore)."
  - "I'd like to save a result."
  - "[2030-11-16](date) [Glasswork](game) [Hugo](players) vs [Bettina](players)"
  - "Could you note that \"[Lio](players)\" and \"[Marguerite](players)\" finished, best score [87](topScore)?"
  - "That took 3 hours! Add [Empire of Salt](game) to our history."
  - "Put down [212](topScore) as the winning total for [Saturday](date)'s [canasta](game)."
  near_misses: ["Who has won the most this year?", "I let him win."]
- name: clubs.findNearby
  description: "Finds gaming clubs and open tables in a city, optionally for a specific game."
  also: [[searchMeetups, "Finds game nights"], [tables_locate, "Shows where people meet to play"]]
  arguments:
    location: {type: string, required: true, description: "The city as 'City, State' or 'City, Country', e.g. 'Salem, OR'.", also: [city], values: ["Madison, WI", "Ghent, Belgium", "Santa Fe, NM", "Osaka, Japan", "Akron, OH", "Perth, Australia"]}
    game: {type: string, description: "Only clubs that play this game.", also: [title], values: [go, bridge, "Moth & Lantern", shogi, "Orbit 9", draughts]}
    radiusKm: {type: number, default: 15, description: "Search radius in kilometres.", also: [distance]}
  requests:
  - "I just moved to [Duluth, MN](location). Where do people play [bridge](game)?"
  - "Find clubs within [30](radiusKm) km of '[Tartu, Estonia](location)'."
  - "Any game nights around here?"
  - "[chess](game) meetup [Baton Rouge, LA](location)"
  - "Could you find a \"[Harbours of Tin](game)\" group no more than [7.5](radiusKm) kilometres away?"
  - "I'll be in [Valencia, Spain](location) on Tuesday and would like an open table."
  - "Who hosts [backgammon](game) in [Providence, RI](location), up to [5](radiusKm) km out?"
  near_misses: ["How do I start my own club?", "Cancel my club membership."]
- name: rating.updateElo
  description: "Calculates a player's new Elo rating given both ratings and the outcome of the game."
  also: [[newRating, "Elo calculator"], [ladder_adjust, "Tells how a result changes a rating"]]
  arguments:
    rating: {type: integer, required: true, description: "The player's rating before the game.", also: [own_rating]}
    opponentRating: {type: integer, required: true, description: "The opponent's rating.", also: [other_rating]}
    result: {type: string, enum: [win, draw, loss], required: true, description: "Outcome for the player.", also: [outcome]}
    kFactor: {type: integer, default: 20, description: "Maximum change per game.", also: [k]}
  requests:
  - "I'm rated [1540](rating) and [beat](result=win) a [1710](opponentRating). What's my new rating?"
  - "Against a [2010](opponentRating) player I [drew](result=draw). Mine is [1875](rating), K is [10](kFactor)."
  - "Could you do an Elo calculation?"
  - "[loss](result), me [1200](rating), him [1150](opponentRating)"
  - "How many points do I get for a [victory](result=win) over someone at [1999](opponentRating)?"
  - "Use a K-factor of [32](kFactor) on my [980](rating) after I [resigned](result=loss) on move 25."
  - "Please update [1633](rating) for a [stalemate](result=draw) with a [1600](opponentRating)."
  near_misses: ["Who was Arpad Elo?", "Report my opponent for cheating."]
- name: maps.generateDungeon
  description: "Procedurally generates a dungeon map on a grid with the requested theme and number of rooms."
  also: [[buildLevel, "Makes a dungeon map"], [layout_random, "Draws a place to explore"]]
  arguments:
    theme: {type: string, description: "A short description of the setting.", also: [setting], values: ["flooded dwarven mine", "clockwork tower", "crypt under a bakery", "ice cave full of bats", "Abandoned Observatory", "goblin market"]}
    rooms: {type: integer, default: 8, description: "Number of rooms.", also: [room_count]}
    width: {type: integer, default: 40, description: "Grid width in squares.", also: [columns]}
    height: {type: integer, default: 40, description: "Grid height in squares.", also: [rows]}
  requests:
  - "Generate a [sunken temple overrun by giant crabs](theme) with [11](rooms) rooms."
  - "My mat is [24](width) by [36](height) squares. Could you draw a dungeon that fits?"
  - "I need a map for tonight."
  - "theme '[haunted lighthouse](theme)', [5](rooms) chambers"
  - "Make it [20](height) high, [60](width) across and [fourteen](rooms) rooms."
  - "Please lay out a \"[wizard's greenhouse gone wild](theme)\" for my 4 players."
  - "Could we explore a [prison built inside a dead whale](theme)? Width [30](width)."
  near_misses: ["Give me directions to the game shop.", "The party got lost in the last dungeon."]
talk: ["Good game, everyone.", "Whose turn was it?", "I brought snacks.", "We'll finish next week.", "That was close!", "lol nice"]
