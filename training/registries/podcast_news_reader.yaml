tools:
- name: "episodes.play"
  description: "Play an episode of a show."
  also:
  - ["playShow", "Starts a podcast"]
  - ["listen", "Hear an episode"]
  arguments:
    show: {type: "string", also: ["podcast"], values: ["Slow History", "The Daily Grind", "Ask a Vet"]}
    episode: {type: "integer", description: "Episode number.", also: ["number"]}
    published: {type: "string", also: ["date"], values: ["yesterday", "last Friday"]}
  requests:
  - "play [Slow History](show)"
  - "episode [42](episode) of [Ask a Vet](show)"
  - "[yesterday](published)'s [Daily Grind](show)"
  - "put on a podcast"
  - "I missed [Kitchen Table](show) on [Monday](published), play that one"
  - "let's hear [99 Problems in Physics](show) number [three](episode)"
  - "start [Stop Me If You've Heard This](show)"
  - "go to episode twelve, no, [thirteen](episode)"
  - "something to listen to please"
  - "can i get the [last Friday](published) episode"
  - "[Field Notes](show), the newest"
  near_misses:
  - "who hosts Slow History"
  - "rate this show five stars"
- name: "episodes.download"
  description: "Save episodes for offline listening."
  also:
  - ["saveOffline", "Downloads a show"]
  - ["fetch_episodes", "Keep on device"]
  arguments:
    show: {type: "string", also: ["podcast"], values: ["Night Shift", "Deep Water"]}
    count: {type: "integer", also: ["how_many"]}
  requests:
  - "download this episode"
  - "grab the last [three](count) of [Deep Water](show) for the plane"
  - "save [Night Shift](show) offline"
  - "I won't have signal, get [five](count) episodes on my phone"
  - "download [Two Minute Tales](show)"
  - "make it available offline"
  - "pull down [10](count) from [Slow History](show)"
  - "don't play it, just download [Ask a Vet](show)"
  - "cache a few episodes"
  - "store the newest [2](count) [Field Notes](show) on the device"
  - "offline copy of [The Long Con](show) pls"
  near_misses:
  - "delete my downloads"
  - "how much storage is left"
- name: "shows.follow"
  description: "Follow or unfollow a show."
  also:
  - ["setSubscription", "Subscribes or unsubscribes"]
  - ["follow_toggle", "Manage my shows"]
  arguments:
    show: {type: "string", also: ["podcast"], values: ["Deep Water", "Money Matters"]}
    follow: {type: "boolean", required: true, also: ["subscribed"]}
  requests:
  - "[subscribe](follow=true) to [Deep Water](show)"
  - "[unfollow](follow=false) [Money Matters](show)"
  - "I'm [sick of](follow=false) [The Daily Grind](show), take it off my feed"
  - "[follow](follow=true) this show"
  - "[add](follow=true) [Bird Hour](show) to my podcasts"
  - "[stop getting](follow=false) new [Night Shift](show) episodes"
  - "[sign me up](follow=true) for [Letters from Lagos](show)"
  - "[unsubscribe](follow=false)"
  - "I want [every new episode](follow=true) of [Ask a Vet](show)"
  - "[drop](follow=false) [Tech Week](show) but keep the others"
  - "[start following](follow=true) [Follow the Money](show)"
  near_misses:
  - "am I subscribed to Deep Water"
  - "cancel my premium plan"
- name: "shows.discover"
  description: "Recommend shows."
  also:
  - ["searchPodcasts", "Finds podcasts by subject"]
  - ["suggest", "What should I try"]
  arguments:
    subject: {type: "string", also: ["topic"], values: ["gardening", "true crime", "learning Spanish"]}
    similar_to: {type: "string", also: ["like"], values: ["Slow History", "Deep Water"]}
  requests:
  - "recommend a podcast"
  - "any good shows about [gardening](subject)"
  - "something like [Deep Water](similar_to)"
  - "I've finished [Slow History](similar_to), what else is there on [ancient Egypt](subject)"
  - "find [true crime](subject) podcasts"
  - "what's popular"
  - "is there a show for [learning Spanish](subject)"
  - "not sport, suggest something on [design](subject)"
  - "more in the vein of [Kitchen Table](similar_to)"
  - "search [parenting teenagers](subject)"
  - "need something new to follow, ideas?"
  near_misses:
  - "recommend a restaurant"
  - "how do I start my own podcast"
- name: "player.seek"
  description: "Jump within the episode."
  also:
  - ["skipBy", "Rewinds or fast-forwards"]
  - ["scrub", "Move the playhead"]
  arguments:
    direction: {type: "string", enum: ["forward", "back"], required: true, also: ["way"]}
    amount: {type: "string", also: ["offset"], values: ["30 seconds", "two minutes"]}
  requests:
  - "[back](direction=back) [thirty seconds](amount)"
  - "[skip](direction=forward) the ad"
  - "[rewind](direction=back)"
  - "[ahead](direction=forward) [two minutes](amount)"
  - "missed that, [go back](direction=back) a bit"
  - "[fast forward](direction=forward) [a minute and a half](amount)"
  - "[replay](direction=back) the last [15 seconds](amount)"
  - "[jump on](direction=forward) five, no, [ten minutes](amount)"
  - "[get past](direction=forward) this intro"
  - "I dozed off, [wind it back](direction=back) [20 minutes](amount)"
  - "[45 secs](amount) [forward](direction=forward)"
  near_misses:
  - "how long is this episode"
  - "don't skip anything"
- name: "player.speed"
  description: "Set playback speed."
  also:
  - ["setRate", "Faster or slower speech"]
  - ["tempo", "Change speed"]
  arguments:
    rate: {type: "number", description: "1 is normal.", also: ["multiplier"]}
  requests:
  - "play at [1.5](rate)"
  - "speed [2](rate) x"
  - "change the speed"
  - "go from 1.5 down to [1.2](rate)"
  - "he talks so slowly, make it [one point seven five](rate)"
  - "[0.8](rate) speed please"
  - "set the rate back to [one](rate)"
  - "try [1.25](rate) times"
  - "not 2, [1.8](rate)"
  - "can I adjust how fast it plays"
  - "playback [three](rate) times as fast"
  near_misses:
  - "what speed is this"
  - "test my internet speed"
- name: "player.sleep"
  description: "Stop playback after a while."
  also:
  - ["sleepTimer", "Turns off later"]
  - ["auto_stop", "Sleep timer"]
  arguments:
    after: {type: "string", also: ["duration"], values: ["20 minutes", "an hour"]}
    at: {type: "string", description: "Clock time to stop.", also: ["stop_time"], values: ["11", "midnight"]}
  requests:
  - "sleep timer [20 minutes](after)"
  - "stop playing at [midnight](at)"
  - "turn off in [half an hour](after)"
  - "set a sleep timer"
  - "I'll be asleep in [15 mins](after) so stop then"
  - "shut it off at [10:45](at)"
  - "play for [an hour](after) more and then quit"
  - "go quiet after forty, no, [thirty minutes](after)"
  - "have it end by [eleven pm](at)"
  - "don't play all night, put the timer on"
  - "fade out in [ten minutes](after)"
  near_misses:
  - "wake me at seven"
  - "how did I sleep"
- name: "news.headlines"
  description: "Read top stories."
  also:
  - ["getNews", "Current headlines"]
  - ["briefing", "News update"]
  arguments:
    topic: {type: "string", also: ["subject"], values: ["climate", "interest rates", "tennis"]}
    region: {type: "string", also: ["place"], values: ["Scotland", "Kenya", "Ohio"]}
    outlet: {type: "string", also: ["source"], values: ["AP", "Al Jazeera", "the Times"]}
  requests:
  - "news"
  - "what's going on in [Kenya](region)"
  - "[Al Jazeera](outlet) headlines"
  - "anything about [interest rates](topic) in [Canada](region)"
  - "what does [the Times](outlet) have on [the budget](topic)"
  - "top stories please"
  - "fill me in on [the teachers' strike](topic)"
  - "[Ohio](region) news from [AP](outlet)"
  - "has there been any word on [the missing climbers](topic)"
  - "skip the celebrity stuff, give me [health](topic) news"
  - "what have I missed in the world"
  near_misses:
  - "write a letter to the editor"
  - "I can't stand the news lately"
- name: "news.alert"
  description: "Notify when a story breaks."
  also:
  - ["watchTopic", "Sets up alerts for a subject"]
  - ["track_story", "Keep me posted"]
  arguments:
    topic: {type: "string", required: true, also: ["keywords"], values: ["the verdict", "Mars mission", "house prices"]}
    frequency: {type: "string", enum: ["instant", "daily", "weekly"], also: ["how_often"]}
  requests:
  - "alert me about [the verdict](topic) [as soon as it happens](frequency=instant)"
  - "keep me posted on [house prices](topic)"
  - "[weekly](frequency=weekly) roundup of [space](topic) news"
  - "set up a news alert"
  - "tell me whenever there's a story on [our local hospital](topic)"
  - "[once a day](frequency=daily) send updates on [the election](topic)"
  - "track [electric cars](topic) for me"
  - "notify me [right away](frequency=instant) if [the airport strike](topic) is in the news"
  - "watch for stories about [Arsenal](topic), daily, no, [once a week](frequency=weekly)"
  - "I want a [daily](frequency=daily) digest"
  - "ping me on any [wildfire](topic) news"
  near_misses:
  - "turn off my news alerts"
  - "which alerts do I have"
talk:
- "huh, I didn't know that"
- "she has such a nice voice"
- "my brother's been on one"
- "that can't be right"
- "ha"
- "these earbuds keep falling out"
- "well there you go"
- "depressing isn't it"
