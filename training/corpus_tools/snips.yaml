# Model-written tools for the corpus's intents. `as` gives wordings, as name: description.
# An argument collects the corpus's `slots`; two that share a slot are alternatives.
arguments:
  when: {slots: [timeRange], as: {when: "The day or hour meant", datetime: "Date and/or time in natural language", time: "For what time", date: "Which day, e.g. next Friday", period: "Time frame"}}
  place: {slots: [city, state, country, poi, geographic_poi], as: {location: "Where: a town, region, nation or point of interest", place: "Name of the place", area: "Geographic area to look in", where: "Any named location"}}
  place_again: {slots: [city, state, country, poi, geographic_poi], as: {location: "The location, e.g. Austin, TX", loc: "Place to use", near: "Town, state or landmark"}}
  city: {slots: [city], as: {city: "Name of the city", town: "Town, without its state"}}
  region: {slots: [state, country], as: {region: "State or country", state_or_country: "The state, territory or nation"}}
  playlist: {slots: [playlist], as: {playlist: "Which playlist", playlist_name: "Title of the user's list", collection: "Name of a saved playlist"}}
  added: {slots: [artist, entity_name], as: {item: "The track, record or musician to put in", music: "Name of what is added", entry: "Song title or performer"}}
  artist: {slots: [artist], as: {artist: "Singer or band", performer: "Who performs it", by: "The musician's name"}}
  added_title: {slots: [entity_name], as: {track: "Title of the song to add", song_title: "Name of the piece"}}
  restaurant: {slots: [restaurant_name], as: {restaurant: "The venue's own name", venue: "A specific place to eat, by name", restaurant_name: "What the restaurant is called"}}
  food: {slots: [cuisine, served_dish], as: {food: "Style of cooking or a dish", serves: "What they should serve", cuisine_or_dish: "Kind of food"}}
  cuisine: {slots: [cuisine], as: {cuisine: "Style of cooking, like Thai"}}
  party: {slots: [party_size_number], type: integer, as: {party_size: "How many will eat", guests: "Head count", seats: "Seats needed", num_people: "Size of the group"}}
  facility: {slots: [facility], as: {amenity: "A facility that it must have", feature: "Parking, wifi and the like"}}
  condition: {slots: [condition_description, condition_temperature], as: {condition: "The kind of weather asked about", check_for: "Rain, snow, heat and so on"}}
  music_title: {slots: [track, album], as: {title: "Name of a song or a record", name: "Track or album to play"}}
  track: {slots: [track], as: {song: "Song title", track_name: "A particular track"}}
  album: {slots: [album], as: {album: "Album title"}}
  genre: {slots: [genre], as: {genre: "Musical style", style: "Kind of music, such as jazz"}}
  year: {slots: [year], as: {year: "Release year or decade", era: "When the music is from", decade: "Period of the music"}}
  service: {slots: [service], enum: [Deezer, Google Music, Groove Shark, iHeart, iTunes, Last FM, Netflix, Pandora, Slacker, Spotify, Vimeo, YouTube, Zvooq], as: {service: "Where to stream from", provider: "Streaming platform", app: "App to play in"}}
  service_text: {slots: [service], as: {source: "Name of the streaming app", platform: "Music service"}}
  work: {slots: [object_name], as: {title: "What the work is called", name: "Its title", work: "Name of the work, if given"}}
  rating: {slots: [rating_value], type: integer, as: {rating: "The mark given", stars: "Stars awarded", score: "Points that the user gives"}}
  scale: {slots: [best_rating], type: integer, as: {out_of: "Top of the scale", max_rating: "Highest possible mark"}}
  medium: {slots: [object_type], as: {media_type: "Kind of work: book, game, film...", category: "What sort of thing it is"}}
  movie: {slots: [movie_name], as: {movie: "Title of the film", film: "A specific film", movie_title: "Which picture to see"}}
  cinema: {slots: [location_name], as: {cinema: "Name of the cinema or chain", theater: "A named movie theater", venue: "Which theatre company"}}
tools:
  AddToPlaylist: {as: {playlist_add: "Put a track or an artist on one of the user's playlists", saveToPlaylist: "Saves music to a playlist", AppendTrack: "Append an item to a named song list."}, arguments: [playlist, added, added, artist, added_title]}
  BookRestaurant: {as: {reserve_table: "Make a reservation somewhere to eat or drink", bookDining: "Books seats at an eatery for a group", RestaurantBooking: "Get a table."}, arguments: [restaurant, food, food, cuisine, party, place, place_again, city, region, when, facility]}
  GetWeather: {as: {weather_forecast: "Forecast for a place and a time", checkWeather: "Tells whether it will be hot, cold, wet or windy", LookupConditions: "Look up weather conditions."}, arguments: [place, place_again, city, region, when, condition]}
  PlayMusic: {as: {start_playback: "Play songs, albums, artists or playlists", streamMusic: "Starts music on a streaming service", Listen: "Put some music on."}, arguments: [artist, music_title, music_title, track, album, playlist, genre, year, service, service, service_text]}
  RateBook: {as: {submit_rating: "Give a book a score", reviewBook: "Records how many stars the reader gives a written work", RateTitle: "Rate a novel, essay or series."}, arguments: [work, rating, scale]}
  SearchCreativeWork: {as: {find_title: "Look for a book, show, game, picture or record by its name", catalogSearch: "Searches the catalogue of creative works", LookupMedia: "Find a named work of any medium."}, arguments: [work, medium]}
  SearchScreeningEvent: {as: {cinema_times: "When and where films are showing", getScreenings: "Lists the movie schedule of theatres", WhatsOn: "Find showings at the cinema."}, arguments: [movie, cinema, when]}
