tools:
- name: Maps_Distance
  description: "Distance between two places."
  also: [["how_far", "Get the mileage"], ["measureTrip", "Length of a route"]]
  arguments:
    start: {type: string, also: [origin], values: ["Dallas", "home", "Eau Claire", "san diego", "Times Square", "work"]}
    end: {type: string, also: [destination], values: ["Waco", "Home Depot", "Grand Canyon", "new orleans", "Isle of Palms", "Pier 39"]}
  requests:
  - "How many miles between [Topeka](start) and [Lincoln](end)"
  - "how far off is [Mount Rushmore](end)"
  - "Distance to [Chick-fil-A](end) from my [apartment](start)"
  - "Is [Graceland](end) close to here?"
  - "mileage [el paso](start) to [albuquerque](end)"
  - "How much farther do we have in miles"
  - "Am I within walking distance of [CVS](end)"
  - "I'm in [Flagstaff](start), how far away is [Vegas](end)"
  - "whats the distance in km to [Niagara Falls](end)"
  - "Tell me how far apart [Miami](start) and [Key Largo](end) are"
  - "how many blocks to [Rockefeller Center](end)"
  - "Is it over 100 miles from [Lansing](start) to [Detroit](end)"
  - "For my expense report I need miles from the [office](start) to [Trenton](end)"
  - "how far have i come from [Louisville](start)"
  - "Going to [Hershey Park](end) Saturday how many miles is that"
  - "Measure the route to [Kevin's place](end)"
  near_misses: ["How far away is the moon", "how many Delta miles do I have", "Boise is too far for me"]
- name: Events_Nearby
  description: "Searches things going on in town."
  also: [["local_events", "Find events"], ["discoverActivities", "Shows, festivals and gatherings"]]
  arguments:
    what: {type: string, description: "Event kind or name, as the user said it.", also: [query], values: ["farmers markets", "Oktoberfest", "live music", "car shows", "karaoke", "arts and crafts fairs"]}
    where: {type: string, also: [area], values: ["Tampa", "midtown", "Santa Cruz", "Bucks County", "madison wi", "Central Park"]}
    when: {type: string, also: [date], values: ["tonight", "this Saturday", "October", "New Year's Eve", "next weekend", "tomorrow at 2"]}
  requests:
  - "Whats going on around [Chattanooga](where) for [Labor Day weekend](when)"
  - "any [pumpkin festivals](what) nearby"
  - "I need date night ideas for [Friday](when)"
  - "What time does the [Mardi Gras parade](what) start in [Biloxi](where)?"
  - "[food truck rallies](what) [sacramento](where) [this month](when)"
  - "Is anything fun coming up"
  - "Where can I see [Christmas lights](what) [tonight](when)"
  - "are there [job fairs](what) in [Cleveland](where)"
  - "We land in [Honolulu](where) soon, show me events"
  - "Find family friendly [outdoor movies](what) for [June](when)"
  - "is [Kenny Chesney](what) coming to [Foxborough](where) [this summer](when)"
  - "[Tomorrow](when) what's on at the [Navy Pier](where)"
  - "Id love to catch some [stand up comedy](what)"
  - "Got any [Cinco de Mayo parties](what) in [San Antonio](where)"
  - "stuff to do with teenagers in [orlando](where)"
  - "Look up [book signings](what) happening [next week](when) by me"
  near_misses: ["Sell my concert tickets", "that festival was a bust", "Why do we celebrate Labor Day"]
- name: Weather_Get
  description: "Looks up weather."
  also: [["check_weather", "Weather now or later"], ["outdoorOutlook", "What it will be like outside"]]
  arguments:
    where: {type: string, also: [location], values: ["Boston", "palm springs", "Twin Cities", "Myrtle Beach", "Juneau", "Athens GA"]}
    when: {type: string, description: "As the user said it.", also: [period], values: ["today", "this evening", "Sunday", "Easter", "tomorrow afternoon", "the next 3 days"]}
  requests:
  - "Is a hoodie enough for [tonight](when)"
  - "will we need ponchos at [Universal Studios](where) [tomorrow](when)"
  - "Too hot to walk the dog [right now](when)?"
  - "is it freezing in [minneapolis](where)"
  - "Could I mow on [Saturday morning](when) without getting wet"
  - "Heavy coat or light jacket"
  - "What kind of clothes do I pack for [Charleston](where) [next weekend](when)"
  - "forcast for [Mothers Day](when)"
  - "Are we getting a white [Christmas](when) in [Columbus](where)"
  - "good day to take the boat out on [Lake Erie](where)?"
  - "Should the pipes be wrapped for a freeze [Tuesday](when)"
  - "When is this rain going to let up"
  - "[Napa](where) [this Friday](when) sunny or cloudy"
  - "do i want my sunglasses at [2pm](when)"
  - "Tell me if there's hail expected near [Norman](where)"
  - "How will the skies be for camping in [Moab](where) on [May 12](when)"
  near_misses: ["Find me a raincoat on Amazon", "I'm so over this heat", "how are hurricanes named"]
- name: Alarm_Change
  description: "Moves an alarm to another time."
  also: [["update_alarm", "Edit an alarm"], ["retimeWakeup", "Gives an existing alarm a new time"]]
  arguments:
    old_time: {type: string, also: [current], values: ["6am", "7:30", "five", "8 pm", "4:45", "noon"]}
    new_time: {type: string, also: [to], values: ["6:15", "9 am", "seven", "5:50", "10pm", "half past 8"]}
    label: {type: string, also: [name], values: ["work", "gym", "School", "meds", "morning run", "bus stop"]}
  requests:
  - "Switch my [6:30](old_time) alarm to [7](new_time)"
  - "make the [work](label) alarm [5:40](new_time) instead"
  - "I need to change an alarm"
  - "Wake me at [8](new_time) rather than [6](old_time)"
  - "snow delay so push the [school](label) alarm to [8:30 am](new_time)"
  - "Can you edit the alarm I have at [4 pm](old_time)?"
  - "bump [gym](label) alarm from [5](old_time) to [5:30](new_time)"
  - "My alarm should be [9:15](new_time) not [9:50](old_time)"
  - "Adjust the time on my [vitamins](label) alarm"
  - "[7am](old_time) is too late move it up to [6:20](new_time)"
  - "Reschedule tomorrows wake up for [ten](new_time)"
  - "Fix my alarm so it rings at [6:45](new_time)"
  - "the [nap](label) one at [3](old_time), have it go off at [3:20](new_time)"
  - "Update [Church](label) alarm to [8:10](new_time) please"
  - "slide my alarm back to [noon](new_time)"
  - "Swap the [5 am](old_time) wake up for a [6 am](new_time) one"
  near_misses: ["Leave my alarm how it is", "who changed my alarm", "Change the smoke alarm battery"]
- name: Alarm_Snooze
  description: "Snoozes the ringing alarm."
  also: [["snooze", "Ring again shortly"], ["delayWakeup", "Puts off the alarm for some minutes"]]
  arguments:
    minutes: {type: integer, also: [delay_minutes]}
  requests:
  - "Let me sleep [10](minutes) more minutes"
  - "hit the snooze for me"
  - "snooze that thing [5](minutes) min"
  - "Ugh not yet, ring again in [fifteen](minutes)"
  - "Can I have another [20](minutes) minutes in bed?"
  - "im not ready to get up snooze"
  - "[nine](minutes) minute snooze please"
  - "Snooze my work alarm"
  - "come back and wake me in [7](minutes) minutes"
  - "Just a little longer please"
  - "Hush for [30](minutes) minutes then try again"
  - "put the alarm on snooze for [12](minutes)"
  - "Snooze the 6am for [8](minutes) mins"
  - "one more snooze and ill get up"
  - "Delay this alarm by [three](minutes) minutes"
  - "too tired, [25](minutes) more"
  near_misses: ["How many times did I snooze today", "you snooze you lose", "Disable the snooze button forever"]
- name: Timer_Remaining
  description: "Time left on a timer."
  also: [["get_timer", "Check a timer"], ["countdownStatus", "Reports on running countdowns"]]
  arguments:
    label: {type: string, also: [timer_name], values: ["pizza", "dryer", "Turkey", "time out", "rice and beans", "parking meter"]}
  requests:
  - "How long until the [meatloaf](label) timer goes off"
  - "is my timer still running"
  - "Time left on [laundry](label)?"
  - "Are the [biscuits](label) almost done"
  - "what timers do i have going"
  - "Check the countdown for [homework](label)"
  - "where are we at on the 30 minute timer"
  - "[Brisket](label) timer status please"
  - "Did the [tea](label) timer already finish"
  - "how many seconds to go"
  - "Show me my [face mask](label) timer"
  - "Can you read off what's remaining for the [potatoes](label)"
  - "I lost track, when does the timer end"
  - "more than five minutes on the [wings](label) timer?"
  - "Tell me how much [video game](label) time is on the clock"
  - "update me on the [crockpot](label) countdown"
  near_misses: ["Add five minutes to the timer", "Scrap that countdown we ordered takeout", "how many days until Christmas"]
- name: Reminder_Delete
  description: "Deletes a reminder."
  also: [["remove_reminder", "Cancel a reminder"], ["dropTodo", "Stops reminding about something"]]
  arguments:
    text: {type: string, description: "As the user said it.", also: [todo], values: ["call the vet", "pay Discover", "buy stamps", "pick up Mason", "return the Kohls order", "water the ferns"]}
    when: {type: string, also: [date], values: ["today", "Friday", "6pm", "next week", "tomorrow morning", "Aug 9"]}
  requests:
  - "Take off the reminder to [get dog food](text)"
  - "clear out [todays](when) reminders"
  - "I already did it so stop reminding me to [pay Geico](text)"
  - "Delete [Thursday](when)'s reminder to [bake cupcakes](text)"
  - "get rid of every reminder"
  - "No need to remind me to [call Aunt Sue](text) [tonight](when)"
  - "Can you cancel the [2:30](when) reminder?"
  - "[book the Airbnb](text) reminder can be erased"
  - "Forget the one about [Tyler's haircut](text)"
  - "remove reminder [oil change](text) [March 8](when)"
  - "We're away [next week](when), wipe those reminders"
  - "Scratch that last reminder"
  - "please drop [renew Sams Club](text) from my reminders"
  - "I dont want the [Sunday](when) reminder to [meal prep](text) anymore"
  - "Quit nagging me to [drink water](text)"
  - "for [Presidents Day](when) delete whatever reminders i have"
  near_misses: ["Keep the vet reminder", "Bring back the reminder I erased", "What reminders are left"]
- name: Messages_Read
  description: "Reads received messages."
  also: [["get_texts", "Check messages"], ["inboxLookup", "Finds texts people sent"]]
  arguments:
    sender: {type: string, also: [from], values: ["Amber", "mom", "Josh Miller", "Uncle Tony", "Wells Fargo", "Latoya"]}
    when: {type: string, also: [received], values: ["today", "last night", "this morning", "yesterday", "Monday", "the past hour"]}
    limit: {type: integer, also: [count]}
  requests:
  - "Did [Rachel](sender) text me [today](when)"
  - "read the last [3](limit) messages"
  - "What did my [son](sender) write"
  - "anything new in my texts"
  - "Show [two](limit) latest from [Coach Kim](sender)"
  - "Who messaged me [last night](when)?"
  - "has [travis](sender) answered yet"
  - "I'm driving, read out what [Dad](sender) sent [this morning](when)"
  - "Pull up [yesterday](when)'s texts"
  - "any word from the [sitter](sender)"
  - "Let me hear my unread messages"
  - "Find the text [FedEx](sender) sent on [Tuesday](when)"
  - "go through [5](limit) texts from [this afternoon](when)"
  - "Open [Monica](sender)'s message about the party"
  - "check whether [Bill Turner](sender) got back to me"
  - "What was that text that came at [2am](when)"
  near_misses: ["Delete my texts from Rachel", "Text Dad I'm outside", "she texts way too much"]
- name: Music_Skip
  description: "Skips ahead in the queue."
  also: [["next_track", "Next song"], ["advancePlayback", "Moves past the current track"]]
  arguments:
    tracks: {type: integer, description: "How many songs.", also: [count]}
  requests:
  - "I'm sick of this song, next"
  - "jump ahead [2](tracks) songs"
  - "Go on to the following track"
  - "skip this Nickelback one"
  - "Can you pass over the next [three](tracks)?"
  - "not this one something else"
  - "Move forward [4](tracks) tracks on Spotify"
  - "Change the song the kids are in the car"
  - "skip [one](tracks) song please"
  - "Heard it already keep going"
  - "next tune on Pandora"
  - "Get me [5](tracks) songs further down the playlist"
  - "This is too slow, skip it"
  - "advance the album by [six](tracks)"
  - "Just play whatever comes after this"
  - "nope skip skip skip"
  near_misses: ["Leave it on, this is our wedding song", "Who sings this", "my old CD player used to skip"]
talk: ["alright then", "you're pretty handy", "sorry I sneezed", "what a week", "that's it for now", "hmm let me think"]
