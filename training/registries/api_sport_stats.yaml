tools:
- name: "getMatchResult"
  description: "Final or live score of a game."
  also:
  - ["scores.lookup", "Who won a match"]
  - ["fetch_score", "Score between teams"]
  arguments:
    team: {type: "string", description: "One of the teams.", required: true, also: ["side", "club"], values: ["Arsenal", "the Celtics", "Boca Juniors"]}
    opponent: {type: "string", description: "The other team.", also: ["against", "versus"], values: ["Napoli", "Green Bay", "Ajax"]}
    date: {type: "string", description: "When it was played.", also: ["match_date"]}
  requests:
  - "did [Everton](team) win [yesterday](date)"
  - "[Bayern](team) v [Dortmund](opponent) score"
  - "I fell asleep in the fourth quarter. How did the [Knicks](team) do against [Miami](opponent) [last night](date)?"
  - "what's the score"
  - "result for [Ireland](team) on [16 March 2024](date)"
  - "are the [Dodgers](team) ahead right now"
  - "how'd [Wrexham](team) get on at [Bolton](opponent)"
  near_misses:
  - "put ten quid on Everton to win"
  - "buy me a Wrexham shirt"
- name: "getFixtures"
  description: "Upcoming games of a team."
  also:
  - ["schedule.upcoming", "When a side plays next"]
  - ["list_next_games", "Future matches"]
  arguments:
    team: {type: "string", description: "Team name.", required: true, also: ["club_name"], values: ["Celtic", "Toronto Raptors"]}
    count: {type: "integer", description: "Number of games.", default: 1, also: ["next_n"]}
    venue: {type: "string", enum: ["home", "away", "any"], default: "any", also: ["home_or_away"]}
  requests:
  - "when do [Leeds](team) play next"
  - "next [five](count) [Real Betis](team) games"
  - "I'd like to take my nephew to see the [Bruins](team) [at their own rink](venue=home), what's coming up?"
  - "[3](count) upcoming [road](venue=away) games for [Golden State](team)"
  - "fixture list please"
  - "who have [the All Blacks](team) got next"
  near_misses:
  - "which channel is the match on"
- name: "getStandings"
  description: "League table for a season."
  also:
  - ["tables.get", "Rankings in a competition"]
  - ["league_positions", "Show the standings"]
  arguments:
    league: {type: "string", description: "Competition, e.g. 'Serie A'.", required: true, also: ["competition"], values: ["La Liga", "NHL", "the Championship"]}
    season: {type: "string", description: "Season, e.g. '2022/23'. Current if omitted.", also: ["year"], values: ["2019", "2021-22"]}
    top: {type: "integer", description: "Only the first N rows.", also: ["first_n"]}
  requests:
  - "[Bundesliga](league) table"
  - "who finished in the top [4](top) of the [Premier League](league) in [2015/16](season)"
  - "How do things stand in the [WNBA](league)?"
  - "first [ten](top) in [Ligue 1](league)"
  - "standings for [2008](season), [Formula One](league)"
  - "show me the league table"
  near_misses:
  - "explain the offside rule"
- name: "getPlayerStats"
  description: "Statistics of one athlete."
  also:
  - ["players.numbers", "A player's record"]
  - ["athlete_stats", "Goals, assists and more for a person"]
  arguments:
    player: {type: "string", description: "Full name.", required: true, also: ["athlete"], values: ["Sam Kerr", "Luka Dončić", "Mo Salah"]}
    metrics: {type: "array", items: {type: "string", enum: ["goals", "assists", "points", "minutes", "cards"]}, description: "Figures wanted.", also: ["stats"]}
    season: {type: "string", description: "Season.", also: ["campaign"], values: ["2020", "2023/24"]}
    perGame: {type: "boolean", description: "Averages in place of totals.", also: ["average"]}
  requests:
  - "how many [goals](metrics=goals) did [Haaland](player) get in [2022/23](season)"
  - "[Jokić](player) [points](metrics=points) and [assists](metrics=assists) [a night](perGame=true)"
  - "stats on [Alexia Putellas](player)"
  - "Settle an argument: how often was [Sergio Ramos](player) [booked](metrics=cards) in [2017](season), [in total](perGame=false)?"
  - "[playing time](metrics=minutes) for [Kobbie Mainoo](player)"
  - "look up a player's numbers"
  near_misses:
  - "how much does Haaland earn"
  - "is Messi married"
- name: "headToHead"
  description: "Historical record between two teams."
  also:
  - ["rivalry.history", "Past meetings of two sides"]
  - ["compare_teams", "Wins and losses against each other"]
  arguments:
    teamA: {type: "string", description: "First team.", required: true, also: ["first_team"], values: ["Lazio", "the Yankees"]}
    teamB: {type: "string", description: "Second team.", required: true, also: ["second_team"], values: ["Roma", "the Red Sox"]}
    lastN: {type: "integer", description: "Only the latest N meetings.", also: ["meetings"]}
  requests:
  - "[India](teamA) vs [Pakistan](teamB) all time record"
  - "who's come out on top in the last [6](lastN) between [Porto](teamA) and [Benfica](teamB)"
  - "head to head [Bears](teamA) [Packers](teamB)"
  - "Historically, do [Spurs](teamA) usually beat [West Ham](teamB)?"
  - "compare two teams' past meetings"
  - "previous [twelve](lastN) derbies, [Inter](teamA) against [Milan](teamB)"
  near_misses:
  - "predict who wins the next World Cup"
- name: "fantasy.swapPlayer"
  description: "Makes a transfer in the user's fantasy team."
  also:
  - ["make_transfer", "Replace someone in my fantasy squad"]
  - ["rosterMove", "Drop one player and add another"]
  arguments:
    playerOut: {type: "string", description: "Player to drop.", required: true, also: ["sell", "drop"], values: ["Rashford", "Travis Kelce"]}
    playerIn: {type: "string", description: "Player to add.", required: true, also: ["buy", "add"], values: ["Cole Palmer", "Isak"]}
    makeCaptain: {type: "boolean", description: "Captain the new player.", also: ["captain"]}
  requests:
  - "swap [Saka](playerOut) for [Foden](playerIn)"
  - "bring in [Watkins](playerIn) for [Darwin Núñez](playerOut) and [give him the armband](makeCaptain=true)"
  - "[Son](playerOut) is injured again, get him out of my fantasy team"
  - "I want [Bowen](playerIn) instead of [Mitoma](playerOut), [not as captain](makeCaptain=false)"
  - "drop [Tyreek Hill](playerOut) add [Puka Nacua](playerIn)"
  - "sign [Gordon](playerIn) to my squad"
  near_misses:
  - "how many fantasy points did I get this week"
