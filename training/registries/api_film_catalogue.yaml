tools:
- name: "discover_movies"
  description: "Finds films by genre, people, period and score. All filters are optional."
  also:
  - ["Movies.Filter", "Suggest something to watch"]
  - ["browseFilms", "Search a film database"]
  arguments:
    genres: {type: "array", items: {type: "string", enum: ["comedy", "horror", "drama", "scifi", "animation", "thriller"]}, also: ["categories"]}
    actor: {type: "string", description: "A cast member, first and last name.", also: ["starring"], values: ["Viola Davis", "Song Kang-ho", "Hugh Grant"]}
    director: {type: "string", description: "The director.", also: ["directed_by"], values: ["Greta Gerwig", "Kurosawa"]}
    year_min: {type: "integer", description: "Released in or after.", also: ["from_year"]}
    year_max: {type: "integer", description: "Released in or before.", also: ["to_year"]}
    min_score: {type: "number", description: "Lowest rating out of 10.", also: ["rating_above"]}
  requests:
  - "something [funny](genres=comedy) with [Melissa McCarthy](actor)"
  - "films by [Denis Villeneuve](director)"
  - "I'm in the mood for a [scary](genres=horror) [science fiction](genres=scifi) movie made between [1975](year_min) and [1990](year_max)."
  - "what has [Scorsese](director) directed starring [Joe Pesci](actor)"
  - "[cartoons](genres=animation) rated over [8](min_score)"
  - "recommend a movie"
  - "It's raining and I've seen everything new. Any [thrillers](genres=thriller) from before [1960](year_max), [7.5](min_score) or higher?"
  - "[Tilda Swinton](actor) [drama](genres=drama) [2010](year_min) onwards"
  - "We liked her in that spy thing, what else is [Florence Pugh](actor) in?"
  near_misses:
  - "get me Viola Davis's agent"
- name: "movie_details"
  description: "Plot, cast and running time of one film."
  also:
  - ["Movies.Get", "Facts about a title"]
  - ["aboutFilm", "Information on a movie"]
  arguments:
    title: {type: "string", description: "Title of the film.", required: true, also: ["movie_name"], values: ["Heat", "Spirited Away", "No Country for Old Men"]}
    year: {type: "integer", description: "Release year, to tell remakes apart.", also: ["release_year"]}
  requests:
  - "what's [Arrival](title) about"
  - "who's in [The Thing](title), the [1982](year) one"
  - "how long is [Killers of the Flower Moon](title)"
  - "tell me about the film [Call Me by Your Name](title)"
  - "[1917](title) cast and plot"
  - "My dad keeps quoting [Get Carter](title) from [1971](year). Who directed it?"
  - "I want details on a film"
  near_misses:
  - "play Arrival on the TV"
- name: "where_to_stream"
  description: "Lists the services that carry a title."
  also:
  - ["Availability.Get", "Where can I watch it"]
  - ["findProviders", "Streaming and rental options"]
  arguments:
    title: {type: "string", description: "Film or series.", required: true, also: ["name"], values: ["Fargo", "The Bear", "Paddington 2"]}
    country: {type: "string", description: "Country of the viewer.", also: ["region"], values: ["Ireland", "Mexico"]}
    free_only: {type: "boolean", description: "Leave out rentals and purchases.", also: ["no_rentals"]}
  requests:
  - "where can I watch [Succession](title)"
  - "is [Knives Out](title) streaming in [New Zealand](country)"
  - "[I don't want to pay extra](free_only=true), who has [Up](title)?"
  - "I'm in [Spain](country) for a month. Which service carries [Slow Horses](title) here?"
  - "[Past Lives](title) streaming, [renting is fine](free_only=false)"
  - "what platform is it on"
  near_misses:
  - "cancel my Netflix"
- name: "cinema_showtimes"
  description: "Screening times at cinemas."
  also:
  - ["Showings.List", "When a film is on"]
  - ["getSessions", "Movie times near a place"]
  arguments:
    title: {type: "string", description: "The film.", also: ["movie"], values: ["Dune", "Inside Out 2"]}
    city: {type: "string", description: "Town, e.g. 'San Jose, CA'.", also: ["location"], values: ["Cork", "Santa Rosa, CA"]}
    cinema: {type: "string", description: "A particular theatre.", also: ["theater_name"], values: ["the Rialto", "AMC Mercado"]}
    date: {type: "string", description: "Day.", also: ["show_date"]}
    format: {type: "string", enum: ["standard", "3d", "imax"], also: ["screen"]}
  requests:
  - "when's [Oppenheimer](title) showing in [Leicester](city)"
  - "what's playing at [the Curzon](cinema) [tonight](date)"
  - "[IMAX](format=imax) times for [Gladiator II](title) on [Saturday](date) around [Irvine, CA](city)"
  - "The kids want [Moana](title) [with the glasses](format=3d). Is it on at [Cineworld](cinema)?"
  - "movie times"
  - "[regular](format=standard) screenings, [Wonka](title), [Dec 26](date)"
  - "cinema listings for [Ann Arbor](city) [tomorrow](date)"
  near_misses:
  - "how much is popcorn at the Curzon"
- name: "watchlist_add"
  description: "Saves titles to watch later."
  also:
  - ["Lists.Append", "Remember a film for later"]
  - ["saveForLater", "Add to my watchlist"]
  arguments:
    titles: {type: "array", items: {type: "string"}, description: "Films or series.", required: true, also: ["items"], values: ["Alien", "Normal People", "The Third Man"]}
    list: {type: "string", description: "Name of a custom list.", also: ["list_name"], values: ["Halloween", "with Mum"]}
  requests:
  - "add [Parasite](titles) to my watchlist"
  - "save [Jaws](titles), [Rocky](titles) and [Network](titles) in [Seventies](list)"
  - "Everyone says I must see [Anatomy of a Fall](titles), keep it for later."
  - "stick [Elf](titles) on the [Christmas](list) list"
  - "add that to my watchlist"
  - "want to watch [Stop Making Sense](titles) someday, note it"
  near_misses:
  - "what's on my watchlist"
  - "remove Jaws from my list"
- name: "log_viewing"
  description: "Records that the user watched a film, with an optional score."
  also:
  - ["Diary.Add", "Mark a movie as seen"]
  - ["rateFilm", "Rate something I watched"]
  arguments:
    title: {type: "string", description: "The film.", required: true, also: ["film"], values: ["Barbie", "Twelve Angry Men"]}
    score: {type: "number", description: "Out of 10.", also: ["rating"]}
    watched_on: {type: "string", description: "When.", also: ["date"]}
    rewatch: {type: "boolean", description: "Seen before.", also: ["seen_before"]}
  requests:
  - "I watched [Aftersun](title) [last night](watched_on), log it"
  - "give [Tenet](title) a [6](score)"
  - "[Saw it again](rewatch=true) on [Sunday](watched_on) and [Casablanca](title) is still a [ten](score)."
  - "mark [Ocean's 11](title) as seen, [7.5](score)"
  - "[first time](rewatch=false) seeing [Vertigo](title), put it in my diary"
  - "rate a film"
  near_misses:
  - "have I seen Vertigo"
- name: "get_subtitles"
  description: "Downloads subtitles for an episode or film."
  also:
  - ["Captions.Fetch", "Find a subtitle file"]
  - ["findSrt", "Subtitles by language"]
  arguments:
    title: {type: "string", description: "Film or series.", required: true, also: ["show"], values: ["Dark", "Amélie"]}
    language: {type: "string", description: "Subtitle language.", required: true, also: ["lang"], values: ["Romanian", "English"]}
    season: {type: "integer", description: "Season number.", also: ["s"]}
    episode: {type: "integer", description: "Episode number.", also: ["ep"]}
  requests:
  - "[French](language) subs for [Oldboy](title)"
  - "subtitles for [Borgen](title) season [2](season) episode [7](episode) in [English](language)"
  - "Grandma only reads [Tagalog](language), find captions for episode [three](episode) of [The Crown](title)."
  - "need an srt for [City of God](title)"
  - "ep [10](episode) of series [4](season), [Lost](title), [Turkish](language) subtitles"
  - "download subtitles"
  near_misses:
  - "make the subtitles bigger"
