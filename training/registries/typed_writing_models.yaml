tools:
- name: llm.generateText
  description: "Generates a free-form text completion from a language model given a prompt and optional sampling settings."
  also: [[complete_prompt, "Sends a prompt to a text model"], [TextGen.create, "Produces text for an instruction"]]
  arguments:
    prompt: {type: string, required: true, description: "The instruction or opening text for the model, in natural language.", also: [input], values: ["explain tides to a six year old", "The last train had already left when", "list five uses for stale bread", "a toast for my brother's wedding", "Describe a city with no roads", "why bees matter"]}
    temperature: {type: number, default: 0.7, description: "Sampling randomness between 0.0 and 2.0.", also: [randomness]}
    maxTokens: {type: integer, default: 256, description: "Upper bound on generated tokens.", also: [max_length]}
  requests:
  - "Generate text for the prompt '[a lighthouse keeper finds a door under the stairs](prompt)' with temperature [0.9](temperature)."
  - "Please continue \"[Nobody in the village remembered planting the tree](prompt)\". Stop at [120](maxTokens) tokens."
  - "With [500](maxTokens) tokens and a temp of [0.2](temperature), ask the model to [compare renting and buying a flat in plain words](prompt)."
  - "Can you generate some text for me?"
  - "prompt: [give me three names for a bakery run by twins](prompt)"
  - "I'd like a completion of '[Dear neighbours, as you may have noticed](prompt)'."
  - "Have the model [outline a talk on soil health for beginners](prompt), randomness [1.1](temperature)."
  near_misses: ["What does temperature actually do in a language model?", "How many tokens have I used this month?"]
- name: image.synthesize
  description: "Creates an image from a detailed textual description at the requested resolution and style."
  also: [[text_to_picture, "Draws a picture from a prompt"], [ArtGen.render, "Renders artwork from words"]]
  arguments:
    prompt: {type: string, required: true, description: "What the image should show, including subject, setting and lighting.", also: [scene], values: ["otter reading a map by candlelight", "foggy harbour at dawn with two red boats", "robot watering tomatoes", "bowl of ramen seen from above", "Lisbon in the year 2300", "three owls on a wire"]}
    width: {type: integer, default: 1024, description: "Width in pixels.", also: [w]}
    height: {type: integer, default: 1024, description: "Height in pixels.", also: [h]}
    style: {type: string, enum: [photo, watercolor, pixel_art, sketch], description: "The visual style.", also: [look]}
  requests:
  - "Could you draw a [fox asleep on a pile of old books in a sunny attic](prompt)?"
  - "Create a [1920](width) by [1080](height) image of '[snowy mountain pass with a lone cyclist](prompt)'."
  - "I need cover art for my blog. Make a [watercolour](style=watercolor) of [children flying kites over a wheat field](prompt)."
  - "\"[tiny wizard shop at night](prompt)\", [8-bit](style=pixel_art), [256](height) high and [512](width) wide"
  - "Please make me a picture."
  - "Show me what a [greenhouse on the moon full of lemon trees](prompt) would look like, [photorealistic](style=photo)."
  - "I'd love an illustration of [two grandmothers playing chess on a tram](prompt)."
  near_misses: ["Remove the background from my photo.", "Who owns the copyright on generated art?"]
- name: doc.summarizeUrl
  description: "Fetches the page at the given address and returns a condensed version of its main content."
  also: [[tldr_page, "Summarises a web page"], [Digest.fromLink, "Gives the key points of an online article"]]
  arguments:
    url: {type: string, required: true, description: "Full address of the page, e.g. 'https://example.com/post'.", also: [link], values: ["https://example.org/essays/slow-travel", "news.example.com/a/9921", "http://blog.example.net/?p=44", "www.example.com/terms", "https://example.edu/paper.pdf", "https://wiki.example.org/Salt"]}
    sentences: {type: integer, default: 5, description: "Length of the summary in sentences.", also: [length]}
    bullets: {type: boolean, description: "Return a bulleted list instead of a paragraph.", also: [as_list]}
  requests:
  - "Please summarize [https://example.com/2031/grid-storage](url) in [3](sentences) sentences."
  - "I don't have time to read '[https://example.org/policy](url)'. What's the gist?"
  - "tldr [example.net/changelog](url) [as bullet points](bullets=true)"
  - "Can you boil an article down to [two](sentences) sentences?"
  - "Give me the main ideas of \"[https://docs.example.com/intro](url)\" [in one paragraph](bullets=false)."
  - "My boss sent [www.example.org/q3-letter](url) and wants the short version by 4."
  - "In [6](sentences) sentences, what does [https://example.edu/news/77](url) say?"
  near_misses: ["Bookmark https://example.com/recipes for me.", "What makes a good abstract?"]
- name: text.rephrase
  description: "Rewrites the supplied passage in a different tone while keeping its meaning."
  also: [[paraphrase, "Rewords text"], [ToneShift.apply, "Says the same thing in another register"]]
  arguments:
    text: &t {type: string, required: true, description: "The passage to process, as plain text of up to 2000 characters.", also: [content, passage], values: ["we cant make it on friday", "Your parcel is late again and nobody told us", "the results was better then expected", "Send it over when you can", "I loved every minute of the tour", "prices go up in March"]}
    tone: &tone {type: string, enum: [formal, friendly, concise, humorous], description: "The tone of the result. Default is friendly.", also: [register]}
  requests:
  - "Make '[hey, where's my money](text)' sound more [professional](tone=formal)."
  - "Could you reword \"[The meeting has been moved owing to unforeseen events](text)\"?"
  - "I need a [warmer](tone=friendly) way to say [you parked in my space again](text)."
  - "[Shorten](tone=concise) this: [at this point in time we are not in a position to proceed](text)"
  - "Can you paraphrase something for me?"
  - "'[Please wash your own mugs](text)' is too dull. Give it a [funny](tone=humorous) spin."
  - "How else might I put '[I disagree with point 4](text)'?"
  near_misses: ["Translate 'good evening' into Czech.", "My editor says my tone is too stiff."]
- name: text.proofread
  description: "Checks a passage for spelling, grammar and punctuation errors and returns the corrections."
  also: [[grammar_check, "Fixes mistakes in text"], [Spell.review, "Finds writing errors"]]
  arguments:
    text: *t
    dialect: {type: string, enum: [en-US, en-GB, en-AU], description: "Spelling convention, as a locale code.", also: [locale]}
  requests:
  - "Is \"[Me and him has went there twice](text)\" correct?"
  - "Please proofread '[The comittee will meet on Tuesday](text)' using [British](dialect=en-GB) spelling."
  - "fix typos: [teh report is atached below](text)"
  - "I'm applying in Sydney. Check '[I organized three programs](text)' for [Australian](dialect=en-AU) English."
  - "Would you look over my grammar?"
  - "Any mistakes in [their going to announce it's price tomorrow](text)?"
  - "By [American](dialect=en-US) rules, correct \"[She travelled to the centre](text)\"."
  near_misses: ["Who invented the semicolon?", "Turn off autocorrect on my phone."]
- name: text.classifyZeroShot
  description: "Assigns a passage to the most likely of a list of caller-supplied labels."
  also: [[pick_category, "Labels a text"], [Tagger.predict, "Sorts a message into given classes"]]
  arguments:
    text: *t
    labels: {type: array, items: {type: string}, required: true, description: "Candidate labels, e.g. ['sales', 'support'].", also: [classes], values: [billing, "bug report", Sports, spam, "food and drink", praise]}
    threshold: {type: number, default: 0.5, description: "Minimum confidence from 0 to 1.", also: [min_score]}
  requests:
  - "Classify '[my card was charged twice](text)' as '[payments](labels)', '[login](labels)' or '[other](labels)'."
  - "Is \"[the striker limped off at half time](text)\" about [politics](labels) or [football](labels)?"
  - "Labels are [urgent](labels) and [routine](labels), cutoff [0.8](threshold). The text is '[water is coming through the ceiling](text)'."
  - "I need a message sorted into [complaint](labels), [question](labels), [feature request](labels)."
  - "Please categorize \"[Do you ship to Norway](text)\"."
  - "Which fits '[rates rose by a quarter point](text)' better, [economy](labels) or [health](labels)? Require [0.65](threshold) confidence."
  - "Could you label some text for me?"
  near_misses: ["Train a classifier on my spreadsheet.", "What does zero-shot mean?"]
- name: speech.synthesize
  description: "Converts text into spoken audio with the chosen voice and speaking rate."
  also: [[tts, "Text to speech"], [Narrator.speak, "Reads a passage aloud"]]
  arguments:
    text: *t
    voice: {type: string, description: "Name or identifier of the voice, e.g. 'Clara'.", also: [speaker], values: [Marlow, en-GB-2, Ines, narrator_deep, "Old Sailor", v17]}
    rate: {type: number, default: 1.0, description: "Speed multiplier from 0.5 to 2.0.", also: [speed]}
  requests:
  - "Read '[Doors close in two minutes](text)' aloud in the [Harriet](voice) voice."
  - "I need audio for our phone line. It should say \"[Thank you for holding, we will be right with you](text)\"."
  - "At [0.8](rate) speed, have [Tomas](voice) say [welcome to chapter nine](text)."
  - "Can you turn some text into speech?"
  - "voiceover: [fresh bread every morning from 7](text)"
  - "Use voice '[en-US-4](voice)' and rate [1.25](rate) for '[Mind the step](text)'."
  - "How does \"[Worcestershire sauce](text)\" sound when spoken?"
  near_misses: ["Clone my voice from this recording.", "That narrator sounded a bit robotic."]
- name: speech.transcribe
  description: "Produces a written transcript given the path of an audio recording."
  also: [[audio_to_text, "Speech to text"], [Scribe.run, "Types out what is said in a recording"]]
  arguments:
    audioPath: {type: string, required: true, description: "Path to a WAV, MP3 or M4A file.", also: [file], values: [call_0412.wav, "/rec/board meeting.mp3", "~/memos/idea.m4a", ep31.mp3, "audio/take2.wav", lecture-9.ogg]}
    language: {type: string, description: "Spoken language. Detected automatically if omitted.", also: [lang], values: [German, pt-BR, Swahili, english, Mandarin, fr]}
    speakers: {type: integer, description: "How many people are talking.", also: [num_speakers]}
  requests:
  - "Please transcribe '[interview_03.wav](audioPath)'. There are [2](speakers) people in it."
  - "What is being said in [/tmp/voicemail.mp3](audioPath)?"
  - "The file \"[oma.m4a](audioPath)\" is in [Dutch](language). Could you type it out?"
  - "I have a 45 minute recording that I need in writing."
  - "[panel.mp3](audioPath) to text, [Spanish](language), [five](speakers) voices"
  - "Write down this [Korean](language) audio for me, please."
  - "I'd appreciate a transcript of [meetings/standup.wav](audioPath)."
  near_misses: ["Start recording now.", "Reduce the hiss in tape1.wav."]
- name: email.composeDraft
  description: "Writes, but does not send, an e-mail to a recipient about the given matter."
  also: [[draft_mail, "Drafts an email"], [MailWriter.prepare, "Prepares a message for review"]]
  arguments:
    to: {type: string, description: "Recipient address in the form name@domain.", also: [recipient], values: [lena@example.com, hr@example.org, j.okafor@example.net, sales+eu@example.com, Tom_B@example.edu, desk4@example.org]}
    topic: {type: string, required: true, description: "What the message should be about.", also: [purpose], values: ["moving our call to next week", "unpaid invoice from June", "broken lift in block C", "taking Friday off", "renewal of the lease", "Q2 targets"]}
    tone: *tone
  requests:
  - "Draft an email to [landlord@example.com](to) about the [damp patch spreading in the back bedroom](topic)."
  - "I need a [formal](tone) note regarding '[late delivery of order 5512](topic)'."
  - "Could you help me write to \"[p.nair@example.org](to)\"?"
  - "Subject is [borrowing the projector on Thursday](topic), goes to [av@example.edu](to). Keep it [brief](tone=concise)."
  - "write me an email"
  - "Please put together something [light-hearted](tone=humorous) on the [office fridge clear-out](topic)."
  - "Prepare a message for [mika@example.net](to) concerning [volunteering at the spring fair](topic), I'll send it myself."
  near_misses: ["Has Lena answered my email?", "Empty my spam folder."]
- name: poem.compose
  description: "Composes an original poem on a theme in the specified poetic form."
  also: [[write_verse, "Writes a poem"], [Bard.make, "Creates rhymes on a subject"]]
  arguments:
    theme: {type: string, required: true, description: "The subject of the poem, e.g. 'first snow'.", also: [subject], values: ["rain on a tin roof", "leaving home at eighteen", "Mondays", "cats and their opinions", "sea glass", "growing old together"]}
    form: {type: string, enum: [haiku, sonnet, limerick, free_verse], description: "The form. Defaults to free_verse.", also: [kind]}
    stanzas: {type: integer, description: "Number of stanzas.", also: [verses]}
  requests:
  - "Could you write a [limerick](form) about a [plumber who is afraid of water](theme)?"
  - "My aunt turns 70 soon. I'd like [4](stanzas) verses on '[a life spent in gardens](theme)'."
  - "[haiku](form), [autumn commute](theme)"
  - "Write me a poem, please."
  - "Something [unrhymed](form=free_verse) on [missing a friend who moved abroad](theme) would be lovely."
  - "Take \"[the night shift](theme)\" as the theme and give me [three](stanzas) stanzas."
  - "I'm in the mood for a [sonnet](form)."
  near_misses: ["How many lines does a villanelle have?", "I wrote poems as a teenager."]
talk: ["That reads much better.", "I've never been good with words.", "Let me show this to my editor.", "Interesting, thank you.", "The deadline moved anyway.", "hmm not sure yet"]
