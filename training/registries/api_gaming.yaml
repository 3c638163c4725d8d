tools:
- name: "GetPlayerProfile"
  description: "Rank and record of a player in an online game."
  also:
  - ["players.lookup", "See a gamer's stats"]
  - ["fetch_gamertag", "Level, wins and rank"]
  arguments:
    gamertag: {type: "string", description: "The player's handle.", required: true, also: ["username"], values: ["xXShadowXx", "Lumi#4471", "toastghost"]}
    game: {type: "string", description: "Title.", also: ["title"], values: ["Valorant", "Rocket League"]}
    platform: {type: "string", enum: ["pc", "playstation", "xbox", "switch"], also: ["system"]}
  requests:
  - "look up [NoScopeNana](gamertag)"
  - "what rank is [Kiro#221](gamertag) in [Overwatch](game)"
  - "This guy [d4rkm00n](gamertag) just destroyed us. Show his [Apex Legends](game) stats on [PS5](platform=playstation)."
  - "[Fortnite](game) wins for [pickle_rick9](gamertag), [computer](platform=pc)"
  - "check a player's profile"
  - "[Series X](platform=xbox) player [Big Tuna 42](gamertag)"
  - "is [QuietStorm_7](gamertag) any good at [Dota 2](game)"
  near_misses:
  - "change my gamertag"
  - "my controller won't connect"
- name: "GetLeaderboard"
  description: "Top players of a game."
  also:
  - ["rankings.top", "High score table"]
  - ["best_players", "Who leads the ladder"]
  arguments:
    game: {type: "string", description: "Title.", required: true, also: ["game_name"], values: ["Tetris", "Street Fighter 6"]}
    region: {type: "string", enum: ["na", "eu", "asia", "global"], default: "global", also: ["server"]}
    size: {type: "integer", description: "Entries to show.", default: 10, also: ["top_n"]}
    friendsOnly: {type: "boolean", description: "Only the user's friends.", also: ["among_friends"]}
  requests:
  - "[Trackmania](game) leaderboard"
  - "top [100](size) in [Europe](region=eu) for [League of Legends](game)"
  - "who's best at [Mario Kart](game) [out of my mates](friendsOnly=true)"
  - "[five](size) highest ranked [Tekken](game) players [worldwide](region=global)"
  - "show the high scores"
  - "[North American](region=na) ladder, [StarCraft II](game), [everyone not just friends](friendsOnly=false)"
  near_misses:
  - "reset my high score"
- name: "CreateLobby"
  description: "Opens a multiplayer room."
  also:
  - ["rooms.host", "Start a match for friends"]
  - ["host_game", "Set up a custom game"]
  arguments:
    game: {type: "string", description: "Title.", required: true, also: ["title"], values: ["Among Us", "Halo"]}
    map: {type: "string", description: "Map to play.", also: ["level"], values: ["Dust II", "Blood Gulch"]}
    maxPlayers: {type: "integer", description: "Room size.", also: ["slots"]}
    isPrivate: {type: "boolean", description: "Invite only.", also: ["invite_only"]}
    invite: {type: "array", items: {type: "string"}, description: "Players to invite.", also: ["friends"], values: ["Moxie", "jojo_7"]}
  requests:
  - "host a [Counter-Strike](game) match on [Mirage](map)"
  - "Make a [private](isPrivate=true) [Minecraft](game) room for [6](maxPlayers) and invite [Zed](invite) and [bluefin](invite)."
  - "[open to anyone](isPrivate=false) lobby, [Fall Guys](game), [twenty](maxPlayers) slots"
  - "get [Tia](invite), [Rook](invite) and [sam_i_am](invite) into a game of [Uno](game)"
  - "set up a lobby"
  - "[Nuketown](map), [8](maxPlayers) players, [Call of Duty](game), let's go"
  near_misses:
  - "kick Zed from the lobby"
- name: "SearchStore"
  description: "Searches the game store."
  also:
  - ["catalog.games", "Find games to buy"]
  - ["browse_titles", "Discover games by genre and price"]
  arguments:
    title: {type: "string", description: "Words in the name.", also: ["query"], values: ["Hollow Knight", "Zelda"]}
    genre: {type: "string", description: "Genre, e.g. 'roguelike'.", also: ["category"], values: ["racing", "city builder"]}
    maxPrice: {type: "number", description: "Highest price.", also: ["under"]}
    onSale: {type: "boolean", description: "Only discounted games.", also: ["discounted"]}
    coop: {type: "boolean", description: "Must have co-op play.", also: ["multiplayer_coop"]}
  requests:
  - "how much is [Elden Ring](title)"
  - "[puzzle](genre) games under [15](maxPrice) dollars"
  - "My partner and I want something [we can play together](coop=true), ideally a [platformer](genre) that's [on offer](onSale=true)."
  - "is [Stardew Valley](title) in the store"
  - "find me a new game"
  - "[discounted](onSale=true) [horror](genre) max [9.99](maxPrice)"
  near_misses:
  - "refund the game I bought yesterday"
- name: "RollDice"
  description: "Rolls dice for a tabletop game."
  also:
  - ["dice.throw", "Random dice result"]
  - ["roll", "Throw some dice with a modifier"]
  arguments:
    count: {type: "integer", description: "Number of dice.", default: 1, also: ["num_dice"]}
    sides: {type: "integer", description: "Faces on each die.", default: 6, also: ["faces"]}
    modifier: {type: "integer", description: "Added to the total.", default: 0, also: ["bonus"]}
    advantage: {type: "boolean", description: "Roll twice and keep the higher.", also: ["keep_best"]}
  requests:
  - "roll a die"
  - "roll [3](count) d [8](sides) plus [2](modifier)"
  - "I attack the goblin, [twenty](sides) sided [with advantage](advantage=true), add [5](modifier)"
  - "throw [two](count) dice"
  - "[four](count) [12](sides)-sided dice please"
  - "with a bonus of [7](modifier), give me [6](count) d [10](sides)"
  near_misses:
  - "draw a card from the deck"
- name: "ReportPlayer"
  description: "Reports a player to the moderators."
  also:
  - ["moderation.flag", "Complain about a gamer"]
  - ["flag_user", "Report misconduct"]
  arguments:
    gamertag: {type: "string", description: "Offender.", required: true, also: ["player"], values: ["aimgod_1", "Tr0llface"]}
    offence: {type: "string", enum: ["cheating", "abuse", "griefing", "spam"], required: true, also: ["reason"]}
    matchId: {type: "string", description: "Match in which it happened.", also: ["game_id"], values: ["M-88213", "5f2a91"]}
    details: {type: "string", description: "What happened.", also: ["description"], values: ["kept blocking the door", "sent links all game"]}
  requests:
  - "report [snipez99](gamertag) for [using an aimbot](offence=cheating)"
  - "[Vortex_K](gamertag) was [screaming slurs](offence=abuse) in match [M-40017](matchId), flag him"
  - "I want to report someone"
  - "Flag [lil_gremlin](gamertag), [griefing](offence=griefing). Details: [burned down our base twice](details)."
  - "[gold4cheap](gamertag) is [flooding chat with ads](offence=spam)"
  - "in game [77c1e0](matchId) there was a [hacker](offence=cheating), report it"
  near_misses:
  - "appeal my ban"
- name: "GetWalkthrough"
  description: "Hints for a quest, boss or puzzle."
  also:
  - ["guides.find", "Help getting past part of a game"]
  - ["game_hint", "Strategy guide lookup"]
  arguments:
    game: {type: "string", description: "Title.", required: true, also: ["game_title"], values: ["Skyrim", "Portal 2"]}
    section: {type: "string", description: "Quest, level or boss.", also: ["stage"], values: ["chapter 4", "the final boss"]}
    spoilers: {type: "boolean", description: "Allow story details.", default: false, also: ["allow_spoilers"]}
  requests:
  - "how do I beat [Malenia](section) in [Elden Ring](game)"
  - "Stuck on the [Water Temple](section) for two days, [Ocarina of Time](game). [Don't spoil the story](spoilers=false)."
  - "[Baldur's Gate 3](game) guide"
  - "[Celeste](game) [chapter 7](section) tips, [spoilers are fine](spoilers=true)"
  - "I need a hint"
  - "walkthrough for [the Bloody Baron quest](section)"
  near_misses:
  - "when does the next Zelda come out"
