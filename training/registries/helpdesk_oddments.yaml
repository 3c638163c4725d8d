tools:
- name: flip_coin
  description: Flips a coin.
  also: [[headsOrTails, Random heads or tails], [toss, Settles a choice with a coin]]
  requests: [i call tails go, toss for it, we can't agree so leave it to a fifty fifty, coin flip please, heads i cook tails he does, throw a penny up and say how it lands, spin a quarter for us]
  near_misses: [how do i flip a house, what's a 1943 penny worth, flip this photo, when do i flip a pancake, who coined the word robot, where can i change coins for notes, toss the salad]
- name: roll_dice
  description: Rolls a die.
  also: [[diceThrow, Random die roll], [rng.die, Throws a die with some sides]]
  arguments:
    sides: {type: integer, also: [faces]}
  requests: [we lost the little cube from the board game do it for us, "roll a [20](sides) sided", my turn throw for me, "gimme a d [12](sides)", "need a die with [eight](sides) faces thrown", shake the bones, dice please]
  near_misses: [how do i dice an onion, roll up the windows, recipe for cinnamon rolls, where can i buy metal dice, when did elvis die, how do casinos detect loaded dice, teach my dog to roll over]
- name: spell_word
  description: Spells a word.
  also: [[spelling, Letter by letter spelling], [howWritten, Gives the letters of a word]]
  arguments:
    word: {type: string, also: [term], values: [rhythm, liaison, Mississippi, queue, bureaucracy, diarrhoea]}
  requests: ["one c or two in [necessary](word)", "spell [gauge](word)", "how's [conscience](word) written", "give me the letters of [yacht](word)", help me spell something, "i always get [separate](word) wrong on paper", "[embarrass](word) letter by letter"]
  near_misses: [name a spell from harry potter, how long will this dry spell last, who won the spelling bee, write a letter to my landlord, turn off spell check, what's another word for happy, why is english spelling so odd]
- name: sunset_time
  description: Tells when the sun sets.
  also: [[dusk, Time of sunset today], [daylight_end, When it gets dark]]
  requests: [how much daylight have i got, when's sundown, will it be dark by seven, sunset tonight, what time do we lose the light, want to catch dusk at the beach when is it, how long till nightfall]
  near_misses: [why are sunsets red, how far away is the sun, how do i photograph a sunset, directions to sunset boulevard, when does concrete set, switch to dark mode, which sun cream is best]
- name: capital_city
  description: Names the capital of a country.
  also: [[capitalOf, Capital lookup], [seat_of_government, Which city governs a nation]]
  arguments:
    country: {type: string, also: [nation], values: [mongolia, Peru, bosnia and herzegovina, ghana, new zealand, latvia]}
  requests: ["which city runs [australia](country)", "[bhutan](country) capital", "where does the government of [nigeria](country) sit", look up a capital city, "crossword wants the capital of [estonia](country)", "is it ankara or istanbul for [turkey](country)", "main seat of [canada](country) is which town"]
  near_misses: [how does capital gains tax work, should seasons have a capital letter, what's the population of peru, play some country music, how do i raise venture capital, what's the flag of ghana, name my new kitten]
- name: speak_slower
  description: Makes the assistant talk more slowly.
  also: [[reduceSpeechRate, Lower the speaking speed], [voice.slow, Slows the voice down]]
  requests: [i can't keep up with you, slow down a bit, you're gabbling, english isn't my first language take your time, less speed when you talk, whoa too quick, leave more space between your words]
  near_misses: [why is my wifi so slow, speak louder, how do i stop talking so fast in interviews, what's the slowest animal, slow cooker ideas, when do babies start to talk, talk faster]
- name: rename_assistant
  description: Changes the assistant's name.
  also: [[setBotName, Give the assistant a new name], [identity.rename, What the assistant answers to]]
  arguments:
    name: {type: string, also: [new_name], values: [jeeves, Nova, captain bob, unit 7, marge, pip]}
  requests: ["from today you're [alfred](name)", "answer to [ziggy](name) please", i want to call you something else, "you seem more like a [doris](name) so that's you now", "rename yourself [echo](name)", "i hereby dub thee [sir beep](name)", time you had a new name]
  near_misses: [how do i legally change my name, rename this file, what does the name aoife mean, hire me a personal assistant, who picked your name, call me boss from now on, change your accent]
- name: mute_microphone
  description: Stops the assistant listening.
  also: [[micOff, Mute the microphone], [privacy_mode, Turns listening off]]
  requests: [cover your ears for a bit, mic off, this is private so butt out, quit eavesdropping, don't want you hearing this call, go deaf until i press the button, mute your microphone]
  near_misses: [mute the tv, recommend a microphone for podcasts, how can i be a better listener, any open mic nights nearby, what am i listening to, why is it called a mute swan, stop the car]
- name: erase_history
  description: Deletes your conversations with the assistant.
  also: [[forgetMe, Clear chat history], [history.wipe, Removes past voice requests]]
  requests: [forget everything i've said, wipe our chats, i don't want a record of what i asked you, clear my voice history, clean slate between us please, scrub those old recordings of me, delete this conversation]
  near_misses: [tell me the history of rome, delete my holiday photos, how do i start a conversation, read back what i asked yesterday, how do i erase pen from paper, clear the table, why do i forget names]
- name: battery_level
  description: Tells this device's battery level.
  also: [[chargeLeft, Remaining battery], [power_status, How charged the assistant is]]
  requests: [how much juice have you got, do you need plugging in, battery percent, will you last the evening, are you about to die on me, charge level please, are you full yet so i can unplug you]
  near_misses: [where do i recycle batteries, what's assault and battery, order aa batteries, what's the charge for late checkout, how do lithium batteries work, is this shelf level, replace the battery in the remote]
- name: ring_phone
  description: Makes your lost phone ring.
  also: [[findMyPhone, Sound the phone to find it], [handset.ping, Plays a tone on a mislaid mobile]]
  requests: [can't see my mobile anywhere, make my cell beep, it's down the sofa somewhere buzz my phone, where'd i put my iphone, phone's on silent and missing, ping my handset, help me hunt down my phone]
  near_misses: [i lost my ring how do i claim for it, change my ringtone, which phone has the best camera, phone the dentist, how do i find my ring size, dry out a wet phone how, who invented the phone]
- name: todays_date
  description: Tells today's date.
  also: [[whatDay, Current day and date], [calendar.today, Day month and year now]]
  requests: [is it the 14th or the 15th, date please, i've lost track is it thursday, what do i write next to my signature for the day, which day of the month are we on, are we in march already, remind me what today is]
  near_misses: [ideas for a first date, are dates high in sugar, what date did the titanic sink, today's headlines, is my software up to date, how does carbon dating work, move the date of my party]
talk: [you're a funny one, testing testing, oh i see, wasn't talking to you, fair enough, good to know]
