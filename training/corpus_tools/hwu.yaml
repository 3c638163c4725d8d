# The format is explained in snips.yaml.
arguments:
  date: {slots: [date], as: {date: "Which day", day: "The day, e.g. tomorrow or 3 May", on_date: "Calendar date as spoken"}}
  time: {slots: [time], as: {time: "Time of day", at: "Clock time", hour: "At what time, e.g. 7 am"}}
  when: {slots: [date, time, timeofday], as: {when: "Day and time in the user's words", datetime: "Date and/or time", schedule_for: "When it is for"}}
  room: {slots: [house_place], as: {room: "Which room", area: "Part of the home", location: "Where in the house", zone: "Room or zone name"}}
  colour: {slots: [color_type], as: {color: "The colour wanted", hue: "Colour name", shade: "New tint of the lamps"}}
  amount: {slots: [change_amount], as: {amount: "By or to how much", level: "Size of the change"}}
  event: {slots: [event_name], as: {title: "What the entry is called", event: "Name of the event", subject: "What it is about"}}
  person: {slots: [person, relation], as: {person: "Who is meant", contact: "Name or relation of the contact", who: "The person"}}
  attendee: {slots: [person, relation], as: {attendee: "Who it is with", with_whom: "Other person taking part"}}
  recipient: {slots: [person, relation, email_address], as: {to: "Who gets it", recipient: "Name or address to send to"}}
  sender: {slots: [person, relation, business_name], as: {sender: "Who wrote it", from: "Only mail from this person"}}
  address: {slots: [email_address], as: {email: "Email address", address: "The contact's e-mail"}}
  detail: {slots: [personal_info], as: {field: "Which detail, such as phone number", info: "The information wanted"}}
  repeat: {slots: [general_frequency], as: {repeat: "How often", recurrence: "Repetition, like every week"}}
  place: {slots: [place_name], as: {location: "The place", place: "Name of a city, street or country", where: "Which place it concerns"}}
  origin: {slots: [origin], as: {origin: "Where the trip starts", from: "Point of departure", pickup: "Starting place"}}
  destination: {slots: [destination], as: {destination: "Where the trip ends", to: "Place to go to", dropoff: "Arrival point"}}
  dish: {slots: [food_type], as: {dish: "The food", food: "Name of a dish or cuisine", meal: "What to eat"}}
  ingredient: {slots: [ingredient], as: {ingredient: "An ingredient to use"}}
  zone: {slots: [time_zone], as: {timezone: "A named time zone", tz: "Zone such as EST"}}
  coffee: {slots: [coffee_type], as: {kind: "Sort of coffee", drink: "Espresso, latte and so on", coffee_style: "How the coffee should be"}}
  appliance: {slots: [device_type], as: {device: "Which socket or appliance", target: "Name of the device"}}
  list: {slots: [list_name], as: {list_name: "Which list", list: "Name of the list, like groceries"}}
  artist: {slots: [artist_name], as: {artist: "Singer or group", musician: "Who performs"}}
  song: {slots: [song_name], as: {song: "Title of the song", track: "A particular track"}}
  genre: {slots: [music_genre], as: {genre: "Style of music", music_type: "Rock, jazz and so on"}}
  playlist: {slots: [playlist_name], as: {playlist: "A saved playlist", mix: "Playlist name"}}
  topic: {slots: [news_topic, person, place_name], as: {topic: "What the news should be about", query: "Subject of interest", about: "Theme, person or country"}}
  outlet: {slots: [media_type], as: {source: "News outlet", publisher: "Channel or paper, such as BBC"}}
  book: {slots: [audiobook_name], as: {book: "Title of the book", title: "Which audiobook"}}
  author: {slots: [audiobook_author], as: {author: "Who wrote it"}}
  game: {slots: [game_name], as: {game: "Which game", name: "The game's title"}}
  podcast: {slots: [podcast_name], as: {show: "Name of the podcast", podcast: "Which programme"}}
  station: {slots: [radio_name], as: {station: "Station name or frequency", channel: "What to tune to"}}
  word: {slots: [definition_word], as: {word: "The word to explain", term: "Word or phrase to look up"}}
  company: {slots: [business_name], as: {company: "Name of the firm", ticker: "Company or its symbol", stock: "Whose shares"}}
  eatery: {slots: [business_name], as: {restaurant: "Name of the restaurant", vendor: "Which outlet"}}
  business: {slots: [business_type], as: {category: "Kind of business", place_type: "Shop, bar and so on"}}
  agency: {slots: [transport_agency], as: {provider: "Ride company, e.g. Uber", service: "Which operator"}}
  weather: {slots: [weather_descriptor], as: {condition: "What is asked about, such as rain"}}
tools:
  alarm_query: {as: {get_alarms: "Show which alarms exist", checkAlarm: "Reads out the user's alarms", AlarmStatus: "Are any wake-up calls set?"}, arguments: [date, date, when]}
  alarm_remove: {as: {delete_alarm: "Get rid of an alarm", cancelAlarm: "Cancels or switches off alarms", AlarmClear: "Drop a wake-up call."}, arguments: [date, time, time, when]}
  alarm_set: {as: {create_alarm: "Make a new alarm", wakeMe: "Schedules an alarm to ring", AlarmAdd: "Add an alarm for a given time."}, arguments: [date, time, time, when]}
  audio_volume_down: {as: {decrease_volume: "Make the sound quieter", quieter: "Lowers the speaker's loudness", VolumeMinus: "Turn it down."}, arguments: [amount]}
  audio_volume_mute: {as: {silence: "Cut all sound", muteAudio: "Mutes the speakers", BeQuiet: "Stop making any noise."}}
  audio_volume_up: {as: {increase_volume: "Make the sound louder", louder: "Raises the speaker's loudness", VolumePlus: "Turn it up."}, arguments: [amount]}
  calendar_query: {as: {get_agenda: "Read the user's calendar and reminders", showSchedule: "Tells what is planned", CalendarLookup: "Look up appointments."}, arguments: [date, date, time, when, attendee]}
  calendar_remove: {as: {cancel_event: "Take an entry off the calendar", removeAppointment: "Deletes planned events or reminders", CalendarClear: "Erase calendar items."}, arguments: [event, date, date, time, when]}
  calendar_set: {as: {add_event: "Put an event or reminder on the calendar", scheduleEntry: "Schedules a meeting, occasion or reminder", CalendarInsert: "New calendar item."}, arguments: [event, date, time, when, attendee, repeat, place]}
  cooking_recipe: {as: {get_recipe: "Instructions for cooking something", howToCook: "Explains how a dish is made", RecipeSearch: "Search recipes and cooking advice."}, arguments: [dish, ingredient]}
  datetime_convert: {as: {convert_time: "Convert between time zones", timeDifference: "Gives the hours between two places", ZoneShift: "Translate a time to another zone."}, twins: [datetime_query]}
  datetime_query: {as: {current_time: "Say the time or the date", whatTimeIsIt: "Returns today's date or the clock time anywhere", Clock: "Date and time look-up."}, arguments: [place, zone]}
  email_addcontact: {as: {add_contact: "Save a new contact or address", newContact: "Stores an email address in the address book", ContactCreate: "Create an address book entry."}, arguments: [person, address]}
  email_query: {as: {check_inbox: "See whether there is mail", readEmails: "Reads received email", MailSearch: "Look through the inbox."}, arguments: [sender, date]}
  email_querycontact: {as: {lookup_contact: "Get a contact's details", contactInfo: "Finds somebody's number or address", AddressBook: "Search the contacts."}, arguments: [person, detail]}
  email_sendemail: {as: {send_email: "Write or answer an email", composeMail: "Sends mail to somebody", MailOut: "Send an e-mail."}, arguments: [recipient]}
  general_joke: {as: {joke: "Say something funny", makeMeLaugh: "Tells a joke", GetGag: "Fetch a random joke."}}
  iot_cleaning: {as: {run_vacuum: "Send the robot cleaner out", cleanFloor: "Starts the vacuum", RobotClean: "Begin hoovering."}, arguments: [room, time]}
  iot_coffee: {as: {brew_coffee: "Have the machine brew a cup", startCoffeeMaker: "Prepares coffee", Barista: "Run the coffee machine."}, arguments: [coffee, time]}
  iot_hue_lightchange: {as: {change_light_colour: "Give the lamps another colour", setHue: "Changes the tint of the lighting", LampColor: "Recolour smart bulbs."}, arguments: [colour, room]}
  iot_hue_lightdim: {as: {lower_brightness: "Make the lights less bright", dimmer: "Dims the lamps", LightsSofter: "Reduce the lighting."}, arguments: [room, amount]}
  iot_hue_lightoff: {as: {switch_off_lights: "Put the lights out", lampOff: "Turns lamps off", LightsOut: "Shut off the lighting."}, arguments: [room]}
  iot_hue_lighton: {as: {switch_on_lights: "Put the lights on", lampOn: "Turns lamps on", Illuminate: "Switch the lighting on."}, arguments: [room]}
  iot_hue_lightup: {as: {raise_brightness: "Make the lights brighter", brighter: "Brightens the lamps", LightsStronger: "Increase the lighting."}, arguments: [room, amount]}
  iot_wemo_off: {as: {socket_off: "Cut power at a smart socket", disableOutlet: "Switches a smart plug off", PowerDownPlug: "Turn off an outlet."}, arguments: [room]}
  iot_wemo_on: {as: {socket_on: "Power a smart socket", enableOutlet: "Switches a smart plug on", PowerUpPlug: "Turn on an outlet."}, arguments: [room]}
  lists_createoradd: {as: {add_to_list: "Start a list or put something on one", listAppend: "Creates lists and adds items", NewListItem: "Add an entry to a list."}, arguments: [list]}
  lists_query: {as: {read_list: "Say what is on a list", showLists: "Shows the user's lists", ListContents: "Read back list items."}, arguments: [list]}
  lists_remove: {as: {remove_from_list: "Delete a list or an item of one", listDelete: "Strikes entries off a list", DropListItem: "Erase list entries."}, arguments: [list]}
  music_likeness: {as: {like_song: "Note that the user likes this music", saveMusicOpinion: "Stores a musical preference", Favourite: "Mark music as a favourite."}, twins: [play_music]}
  music_query: {as: {now_playing: "Name the track that is on", identifySong: "Tells the title or singer of the music", TrackInfo: "Details of the current song."}}
  music_settings: {as: {playback_mode: "Shuffle, repeat or skip", playerControl: "Changes how the player goes through songs", QueueSettings: "Adjust repeat and shuffle."}, twins: [play_music]}
  news_query: {as: {headlines: "The latest news", readNews: "Reports what is happening in the world", NewsBriefing: "Fetch news stories."}, arguments: [topic, outlet]}
  play_audiobook: {as: {play_audiobook: "Start or resume an audiobook", readBook: "Reads a book aloud", AudiobookResume: "Listen to a recorded book."}, arguments: [book, author]}
  play_game: {as: {start_game: "Play a game with the user", launchGame: "Opens a game", GameOn: "Begin a game."}, arguments: [game]}
  play_music: {as: {put_on_music: "Play songs", musicPlay: "Starts a track, artist, style or playlist", Jukebox: "Listen to music."}, arguments: [artist, song, genre, playlist]}
  play_podcasts: {as: {play_podcast: "Play a podcast episode", podcastPlayer: "Starts or skips through podcasts", Episode: "Listen to a podcast."}, arguments: [podcast]}
  play_radio: {as: {tune_radio: "Listen to a radio station", radioOn: "Starts the radio", Tuner: "Tune in to a broadcast."}, arguments: [station]}
  qa_currency: {as: {exchange_rate: "What one currency is worth in another", convertCurrency: "Converts money", Forex: "Currency rates."}}
  qa_definition: {as: {dictionary: "What a word means", getDefinition: "Explains a term", Meaning: "Look up a definition."}, arguments: [word]}
  qa_maths: {as: {calculate: "Work out a sum", solveMath: "Does arithmetic", Calculator: "Evaluate a maths problem."}}
  qa_stock: {as: {share_price: "How a company's shares are doing", stockQuote: "Returns market prices", Ticker: "Stock market look-up."}, arguments: [company]}
  recommendation_events: {as: {local_events: "What is going on nearby", findHappenings: "Suggests events to go to", ThingsToDo: "Search for events in an area."}, arguments: [place, date, when]}
  recommendation_locations: {as: {find_places: "Find shops, bars and restaurants", nearbySearch: "Recommends places to visit", PlaceFinder: "Search local businesses."}, arguments: [place, dish], twins: [takeaway_query]}
  recommendation_movies: {as: {suggest_movie: "Recommend a film", whatToWatch: "Lists movies worth seeing", FilmPicks: "Movie suggestions."}, arguments: [place]}
  social_post: {as: {post_update: "Publish on social media", tweet: "Posts a status or a complaint", SocialShare: "Write a post."}}
  social_query: {as: {read_feed: "What is new on social media", checkSocial: "Reads posts and notifications", Timeline: "Catch up on the user's networks."}}
  takeaway_order: {as: {order_food: "Order a meal for delivery or pick-up", placeTakeout: "Places a takeaway order", FoodDelivery: "Get food brought."}, arguments: [dish, eatery]}
  takeaway_query: {as: {takeaway_info: "Whether a place delivers, and how an order is doing", checkDelivery: "Answers questions on takeout", DeliveryStatus: "Ask about takeaway service."}, arguments: [eatery]}
  transport_query: {as: {journey_info: "Train times and directions", planRoute: "Tells how and when to get somewhere", Timetable: "Look up connections."}, arguments: [origin, destination, date]}
  transport_taxi: {as: {call_cab: "Get a taxi", requestRide: "Orders a car to pick the user up", TaxiOrder: "Hail a ride."}, arguments: [origin, destination, date, time, time, when, agency]}
  transport_ticket: {as: {buy_train_ticket: "Buy a rail ticket", bookRail: "Reserves a seat on a train", TicketPurchase: "Book travel by train."}, arguments: [origin, destination, date, time, when]}
  transport_traffic: {as: {traffic_report: "How busy the roads are", checkCongestion: "Reports jams and delays", RoadConditions: "Live traffic."}, arguments: [place]}
  weather_query: {as: {forecast: "What the weather is or will be", weatherReport: "Gives temperature, rain and wind", Meteo: "Weather look-up."}, arguments: [place, date, date, when]}
