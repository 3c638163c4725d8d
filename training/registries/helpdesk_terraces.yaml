tools:
- name: live_score
  description: Gives the score of a team's game.
  also: [[matchResult, Current or final score], [scoreboard, How a team is doing in its match]]
  arguments:
    team: {type: string, also: [club], values: [arsenal, lakers, brighton and hove, 49ers, Celtic, red sox]}
  requests: ["are [everton](team) winning", what's the score in the match, "did the [bulls](team) pull it off", "[napoli](team) result", "missed the first half how are [leeds](team) getting on", who's ahead in the game, "tell me the [jets](team) aren't losing again"]
  near_misses: [how does scoring work in darts, what's a good sat score, how do i score pork skin, who founded everton, download a game for me, team building ideas, what's my high score in tetris]
- name: next_fixture
  description: Tells when a team plays next.
  also: [[upcomingGame, Next scheduled match], [fixtures, Date and opponent of the coming game]]
  arguments:
    team: {type: string, also: [side], values: [chelsea, packers, real madrid, All Blacks, mets, ajax]}
  requests: ["who have [spurs](team) got this weekend", "when are the [cubs](team) out again", next match date, "[wrexham](team) kickoff time", "is there a [bruins](team) game coming up", "are [porto](team) home or away next", when do we play again]
  near_misses: [replace the light fixture, when is the next leap year, how many play on a polo team, match these socks, buy me a chelsea shirt, who plays batman next, how do i join a netball team]
- name: book_court
  description: Books a tennis court.
  also: [[reserveCourt, Reserve a court at the club], [tennis_slot, Holds a place to play tennis]]
  arguments:
    time: {type: string, also: [when], values: [6 pm, saturday morning, tomorrow at 9, noon, sunday, half seven]}
  requests: ["fancy a hit [tomorrow](time) get us somewhere", "court for [5 pm](time)", book tennis, "four of us want doubles on [sunday](time)", "got my racket and need a place to play at [eight](time)", "hold the clay one for [friday evening](time)", reserve us a court]
  near_misses: [when is my court date, how long is a tennis court, restring my racket, how do i treat tennis elbow, book a squash lesson, who sits on the supreme court, what's in the food court]
- name: cinema_times
  description: Lists cinema showtimes for a film.
  also: [[showtimes, When a movie is screening], [whats_showing, Screenings nearby]]
  arguments:
    film: {type: string, also: [title], values: [dune, paddington 2, Pride and Prejudice, the long walk, wicked, alien]}
  requests: ["when can i catch [barbie](film) on the big screen", what's on at the pictures, "[gladiator](film) showtimes", "is there a late showing of [jaws](film)", any matinees today, "kids want to go see [moana](film) when's it on", "screenings of [the batman](film) near me"]
  near_misses: [who directed dune, why is cinema popcorn so dear, where can i get film developed, how many times was titanic nominated, refund my cinema tickets, how do i set up a home cinema, film me doing this]
- name: play_music
  description: Plays music by an artist.
  also: [[listenTo, Start songs], [audio.play, Streams a singer or band]]
  arguments:
    artist: {type: string, also: [band], values: [adele, simon and garfunkel, blink 182, Nina Simone, the cure, burna boy]}
  requests: ["i'm in a [bowie](artist) mood", too quiet in here give us some tunes, "stick [abba](artist) on", "let's hear [dolly parton](artist)", play anything, "bit of [coltrane](artist) while i cook", "blast [metallica](artist)"]
  near_misses: [play chess with me, how old is adele, teach me to read music, which artist painted the scream, how do i play the ukulele, get tickets for metallica, who wrote the play macbeth]
- name: identify_song
  description: Names the song that is playing.
  also: [[whatsThisTune, Recognise music], [track_id, Identifies a track by listening]]
  requests: [ooh who sings this, name that tune, what's this on the radio, i know this one but can't place it, id this track, listen and tell me the title, which band is this in the cafe]
  near_misses: [identify this plant, write me a song, who is playing at wembley, why do songs get stuck in my head, what's a good wedding song, name three noble gases, make this song my ringtone]
- name: tell_joke
  description: Tells a joke.
  also: [[makeMeLaugh, Say something funny], [gag, Gives a one-liner]]
  requests: [i could use a giggle, got any puns, crack me up, hit me with a dad joke, rotten day say something silly, do a knock knock, know any good one liners]
  near_misses: [who played the joker, how do i apologise for a bad joke, tell me the time, why do humans laugh, find a comedy club, is there a joke shop in town, can jokes be copyrighted]
- name: record_show
  description: Records a TV programme.
  also: [[dvrAdd, Schedule a TV recording], [tape_it, Saves a broadcast for later]]
  arguments:
    show: {type: string, also: [programme], values: [bake off, law and order, Jeopardy, 60 minutes, match of the day, survivor]}
  requests: ["i'll be out when [strictly](show) is on so save it", "tape [nova](show)", record this programme, "don't want to miss [the voice](show) get it on the box", "dvr [eastenders](show) tonight", "keep [countryfile](show) for me to watch later", set the recorder for this channel]
  near_misses: [what's the long jump world record, show me my photos, where can i sell vinyl records, mount the tv on the wall, get my medical records, how do i get on a quiz show, delete my old recordings]
- name: where_to_stream
  description: Tells which service streams a title.
  also: [[streamingLookup, Where to watch online], [availableOn, Platforms carrying a film or series]]
  arguments:
    title: {type: string, also: [name], values: [friends, the wire, Toy Story 3, fargo, will and grace, succession]}
  requests: ["is [seinfeld](title) on netflix", "who's got [the sopranos](title) these days", "which app do i need for [severance](title)", where can i stream this, "want to binge [lost](title) but where", "[shrek](title) streaming", "do any of my subscriptions carry [frasier](title)"]
  near_misses: [what is the gulf stream, cancel my netflix, where can i get my watch fixed, how do i become a streamer, why does my stream keep buffering, how does the sopranos end, transfer my car title]
- name: lottery_numbers
  description: Reads the latest lottery draw.
  also: [[lottoResults, Winning numbers], [draw_result, Balls from the last draw]]
  requests: [which balls came up, am i a millionaire read me the draw, lotto results, last night's powerball, got my ticket here what were the numbers, what was the bonus ball, saturday's winning line please]
  near_misses: [buy me a lottery ticket, are lottery winnings taxed, draw me a horse, how does the green card lottery work, list the prime numbers under 50, what should i do if i win the lottery, read the latest news]
- name: daily_horoscope
  description: Reads the horoscope for a star sign.
  also: [[astroToday, Daily astrology reading], [zodiac_reading, What the stars predict]]
  arguments:
    sign: {type: string, also: [zodiac], values: [leo, virgo, Pisces, aries, capricorn, gemini]}
  requests: ["what's in store for [libra](sign)", do the stars favour me today, "[scorpio](sign) horoscope", "i'm a [taurus](sign) how's my day looking", "any luck in love for [aquarius](sign) folks", give me my astrology, "reading for [cancer](sign) please"]
  near_misses: [what's the nearest star, sign this document, where is the tropic of capricorn, early signs of skin cancer, is astrology a science, what's a used ford taurus worth, teach me sign language]
- name: league_table
  description: Shows the standings of a league.
  also: [[standings, League positions], [rankings_get, Who is top and bottom]]
  arguments:
    league: {type: string, also: [competition], values: [premier league, nba, serie a, Ligue 1, nhl, bundesliga]}
  requests: ["who's top of [la liga](league)", show the standings, "[mls](league) table", "who's going down from the [championship](league)", how many points off first are we, "playoff picture in the [nfl](league)", "run through the [eredivisie](league) positions"]
  near_misses: [how far is a league under the sea, rules of table tennis, set up a standing order, which colleges are ivy league, sign my son up for little league, are standing desks worth it, what was the league of nations]
talk: [what a finish that was, i never liked sequels, come on you reds, ha good one, quiet night in for me, we used to go every week]
