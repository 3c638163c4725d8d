tools:
- name: "post_status"
  description: "Publishes a post now or at a later time."
  also:
  - ["feed.publish", "Share an update"]
  - ["createPost", "Write something on social media"]
  arguments:
    text: {type: "string", description: "Body of the post, at most 280 characters.", required: true, also: ["message", "content"], values: ["New video is up!", "we're closed on Monday", "what a sunset"]}
    networks: {type: "array", items: {type: "string", enum: ["x", "instagram", "linkedin", "facebook"]}, description: "Where to post.", also: ["platforms"]}
    publish_at: {type: "string", description: "When to publish; now if omitted.", also: ["schedule_time"]}
    image_url: {type: "string", description: "Picture to attach.", also: ["media"], values: ["https://example.com/p/1.jpg"]}
  requests:
  - "post [just finished my first marathon](text)"
  - "[tweet](networks=x) \"[Anyone else's train cancelled?](text)\""
  - "Put this on [LinkedIn](networks=linkedin) and [Facebook](networks=facebook) at [9am tomorrow](publish_at): [We're hiring two designers](text)"
  - "share [https://example.org/cake.png](image_url) on [Insta](networks=instagram) with the caption [made it myself](text)"
  - "I want to post something"
  - "[Follow us for daily tips](text), schedule that for [Friday noon](publish_at)"
  - "tell my followers that [the shop opens at 10](text)"
  - "\"[Gone fishing, back Monday](text)\" on [fb](networks=facebook) please"
  near_misses:
  - "take down my last post"
  - "I spend too much time posting"
- name: "send_dm"
  description: "Sends a private message to an account."
  also:
  - ["inbox.send", "Direct message someone"]
  - ["privateMessage", "Write to one user"]
  arguments:
    handle: {type: "string", description: "Recipient's handle.", required: true, also: ["username", "to"], values: ["@lottie", "gary_makes"]}
    text: {type: "string", description: "The message.", required: true, also: ["body"], values: ["love your work", "is this still for sale?"]}
  requests:
  - "DM [@marco_b](handle) [are you free for a collab](text)"
  - "message [plantlady88](handle) privately and say [the cuttings arrived safely](text)"
  - "Send \"[thanks for the shoutout!](text)\" to [@devjen](handle)"
  - "I need to dm [@airline_help](handle)"
  - "privately let [tomtom](handle) know [I'll block him if he keeps it up](text)"
  - "drop [@chef.ade](handle) a line: [table for 4 confirmed](text)"
  near_misses:
  - "read me my DMs"
- name: "search_posts"
  description: "Searches public posts."
  also:
  - ["feed.search", "Find what people are saying"]
  - ["queryTimeline", "Look for posts by words, tag or author"]
  arguments:
    query: {type: "string", description: "Words to find.", also: ["keywords"], values: ["power cut", "new iPhone battery"]}
    hashtag: {type: "string", description: "Tag to match.", also: ["tag"], values: ["#inktober", "#TBT"]}
    from_user: {type: "string", description: "Author.", also: ["author"], values: ["@nasa", "citycouncil"]}
    min_likes: {type: "integer", description: "Fewest likes.", also: ["like_threshold"]}
  requests:
  - "what are people saying about [the bridge closure](query)"
  - "posts tagged [#vanlife](hashtag) with over [1000](min_likes) likes"
  - "Did [@metoffice](from_user) post anything on [flooding](query)?"
  - "latest from [bakerboy](from_user)"
  - "search [sourdough fail](query) under [#baking](hashtag), [fifty](min_likes) likes minimum"
  - "search the feed"
  - "anybody posting about [the earthquake in Crete](query)"
  near_misses:
  - "how do I go viral"
  - "turn off my notifications"
- name: "set_relationship"
  description: "Follows, unfollows, mutes or blocks an account."
  also:
  - ["accounts.relate", "Change how you see a user"]
  - ["manageConnection", "Follow or block someone"]
  arguments:
    handle: {type: "string", description: "The account.", required: true, also: ["user"], values: ["@oldboss", "runclub_ldn"]}
    action: {type: "string", enum: ["follow", "unfollow", "mute", "block"], required: true, also: ["relation"]}
  requests:
  - "[follow](action=follow) [@natgeo](handle)"
  - "[crypto_king77](handle) keeps harassing me, [block](action=block) him"
  - "[stop following](action=unfollow) [@dailydeals](handle)"
  - "I love my aunt but [silence](action=mute) [@auntie_pat](handle)'s posts please."
  - "[block](action=block) this person"
  - "[subscribe to](action=follow) [tinykitchen](handle)"
  near_misses:
  - "does @natgeo follow me back"
  - "don't unfollow anyone"
- name: "create_poll"
  description: "Posts a poll."
  also:
  - ["polls.new", "Ask followers to vote"]
  - ["startVote", "Publish a question with choices"]
  arguments:
    question: {type: "string", description: "What is asked.", required: true, also: ["prompt"], values: ["Which logo?", "where should we tour next"]}
    options: {type: "array", items: {type: "string"}, description: "Two to four choices.", required: true, also: ["choices"], values: ["yes", "Paris", "the blue one"]}
    hours: {type: "integer", description: "How long it stays open, in hours.", default: 24, also: ["duration_hours"]}
  requests:
  - "poll: [best pizza topping](question)? [mushroom](options), [pepperoni](options) or [pineapple](options)"
  - "Ask my followers \"[Stream tonight or tomorrow?](question)\" with choices [Tonight](options) and [Tomorrow](options), open [6 hours](hours)."
  - "make a poll"
  - "[48 hour](hours) vote on [what to name the puppy](question), options [Biscuit](options), [Rex](options), [Mochi](options)"
  - "let people pick between [tea](options) and [coffee](options)"
  - "start a poll asking [should I cut my hair](question)"
  near_misses:
  - "who won my poll"
- name: "post_insights"
  description: "Reach and engagement of one post."
  also:
  - ["stats.forPost", "How a post performed"]
  - ["getEngagement", "Likes, shares and views"]
  arguments:
    post: {type: "string", description: "Link or id of the post.", required: true, also: ["post_id"], values: ["178822019", "https://social.example/p/Ab3"]}
    include_demographics: {type: "boolean", description: "Add the audience's age and location.", also: ["audience"]}
  requests:
  - "how did post [99120034](post) do"
  - "views and likes on [https://social.example/p/Zx9Q](post)"
  - "I need numbers on [p_7741](post) for the sponsor, [including who saw it by age](include_demographics=true)."
  - "show a post's stats"
  - "engagement for [5501872](post), [no audience breakdown](include_demographics=false)"
  - "did anybody share [social.example/s/410](post)"
  near_misses:
  - "buy me a thousand likes"
- name: "edit_profile"
  description: "Changes the profile's details."
  also:
  - ["account.update", "Edit bio, name or privacy"]
  - ["setProfile", "Update how my page looks"]
  arguments:
    display_name: {type: "string", description: "Name shown.", also: ["name"], values: ["Sam Bakes", "DJ Orla"]}
    bio: {type: "string", description: "Short description.", also: ["about"], values: ["Dad, cyclist, tired", "opinions my own"]}
    private: {type: "boolean", description: "Only approved followers see posts.", also: ["locked"]}
  requests:
  - "make my account [private](private=true)"
  - "change my bio to [Potter in Leeds. Commissions open.](bio)"
  - "I want to go by [Ren Draws](display_name) and have [everyone able to see my posts](private=false)"
  - "display name [Coach Mike](display_name), bio \"[5am club](bio)\""
  - "edit my profile"
  - "[lock it down](private=true) so strangers can't see my page"
  near_misses:
  - "delete my account"
