tools:
- name: "translateText"
  description: "Translate a piece of text into another language."
  also:
  - ["mt.translate", "Say something in a different language"]
  - ["convert_language", "Machine translation of a phrase"]
  arguments:
    text: {type: "string", description: "The words to translate.", required: true, also: ["phrase", "content"], values: ["where is the station", "I'm allergic to nuts", "see you next week", "Guten Appetit"]}
    targetLang: {type: "string", description: "Language to translate into, e.g. 'French'.", required: true, also: ["to", "target"], values: ["Korean", "Swahili", "Brazilian Portuguese"]}
    sourceLang: {type: "string", description: "Language of the text; detected if omitted.", also: ["from", "source"], values: ["German", "Turkish"]}
    formality: {type: "string", enum: ["formal", "informal"], description: "Register.", also: ["tone"]}
  requests:
  - "how do you say [good morning](text) in [Polish](targetLang)"
  - "Translate \"[je suis en retard](text)\" from [French](sourceLang) to [English](targetLang)."
  - "into [Japanese](targetLang), [politely](formality=formal): [could we move the meeting to Friday](text)"
  - "I'm texting a mate so keep it [casual](formality=informal). [Want to grab a beer](text), in [Spanish](targetLang)."
  - "what's [turn off the lights](text) in [Italian](targetLang)"
  - "can you translate something to [Greek](targetLang)"
  - "[Dutch](sourceLang) to [Arabic](targetLang) [de winkel is gesloten](text)"
  - "My neighbour only speaks [Vietnamese](targetLang) and I want to tell her [your parcel is at my house](text)."
  near_misses:
  - "sign me up for Spanish lessons"
  - "I wish I spoke Italian"
- name: "translateDocument"
  description: "Translate a whole file and keep its layout."
  also:
  - ["mt.document", "Translate a PDF or Word file"]
  - ["convert_file_language", "Produce a file in another language"]
  arguments:
    file: {type: "string", description: "Path or name of the document.", required: true, also: ["path", "document"], values: ["lease.pdf", "~/docs/manual_v3.docx"]}
    targetLangs: {type: "array", items: {type: "string"}, description: "Languages to produce.", required: true, also: ["languages"], values: ["Czech", "Hindi", "Danish"]}
    glossary: {type: "string", description: "Name of the term list to use.", also: ["termbase"], values: ["legal-2023", "Product Terms"]}
  requests:
  - "translate [contract.docx](file) into [German](targetLangs)"
  - "We launch in three markets, so I need [/shared/brochure.pdf](file) in [Finnish](targetLangs), [Swedish](targetLangs) and [Estonian](targetLangs)."
  - "[Thai](targetLangs) version of [menu.pptx](file) using the [food-terms](glossary) glossary"
  - "I have a document that needs translating"
  - "with glossary [Medical](glossary), put [consent form.pdf](file) in [Urdu](targetLangs)"
  - "run [README.md](file) through the translator"
  near_misses:
  - "get my birth certificate notarised"
- name: "detectLanguage"
  description: "Identify which language a text is written in."
  also:
  - ["lang.identify", "Guess the language"]
  - ["which_language", "Recognise the tongue of a phrase"]
  arguments:
    text: {type: "string", description: "Sample to examine.", required: true, also: ["sample"], values: ["hyvää huomenta", "dziękuję bardzo"]}
  requests:
  - "what language is [obrigado pela ajuda](text)"
  - "\"[Tack så mycket](text)\" is that Swedish or Danish?"
  - "detect: [selamat pagi semua](text)"
  - "A parcel came with [kırılacak eşya](text) on the side and I can't even tell which language that is."
  - "identify the language for me"
  - "[bore da](text), which tongue is this"
  near_misses:
  - "how many languages are spoken in India"
- name: "defineWord"
  description: "Dictionary definition of a word."
  also:
  - ["dictionary.lookup", "What a word means"]
  - ["get_meaning", "Explain a term"]
  arguments:
    word: {type: "string", description: "Headword.", required: true, also: ["term"], values: ["ephemeral", "gerrymander", "ad hoc"]}
    partOfSpeech: {type: "string", enum: ["noun", "verb", "adjective"], also: ["pos"]}
    withExamples: {type: "boolean", description: "Add example sentences.", also: ["examples"]}
  requests:
  - "define [obsequious](word)"
  - "what does [table](word) mean as a [verb](partOfSpeech=verb)"
  - "My teacher called my essay [turgid](word). Meaning? [Use it in a sentence](withExamples=true) too."
  - "[noun](partOfSpeech=noun) sense of [run](word), [no examples](withExamples=false)"
  - "look up [quid pro quo](word) in the dictionary"
  - "there's a word I don't understand"
  near_misses:
  - "what rhymes with orange"
- name: "findSynonyms"
  description: "Words with the same or the opposite meaning."
  also:
  - ["thesaurus.get", "Alternatives for a word"]
  - ["similar_words", "Synonyms and antonyms"]
  arguments:
    word: {type: "string", description: "Word to replace.", required: true, also: ["entry"], values: ["big", "said", "careful"]}
    relation: {type: "string", enum: ["synonym", "antonym"], default: "synonym", also: ["kind"]}
    max: {type: "integer", description: "How many.", also: ["limit"]}
  requests:
  - "[another word for](relation=synonym) [happy](word)"
  - "what's the [opposite](relation=antonym) of [scarce](word)"
  - "I've used [important](word) six times, give me [four](max) [alternatives](relation=synonym)."
  - "[3](max) [antonyms](relation=antonym) [brave](word)"
  - "thesaurus [walk](word)"
  - "open the thesaurus"
  near_misses:
  - "solve this anagram, tinsel"
- name: "checkGrammar"
  description: "Finds and fixes spelling and grammar mistakes."
  also:
  - ["proofread", "Correct a sentence"]
  - ["text.lint", "Check writing for errors"]
  arguments:
    text: {type: "string", description: "Text to check.", required: true, also: ["input"], values: ["she don't like it", "Their going to be late"]}
    dialect: {type: "string", enum: ["en-US", "en-GB", "en-AU"], description: "Spelling standard.", also: ["locale"]}
  requests:
  - "is this right: [me and him goes there often](text)"
  - "proofread \"[We recieved you're letter](text)\" in [British English](dialect=en-GB)"
  - "[The data is been analysed](text). Fix the grammar there, [American](dialect=en-US) spelling."
  - "check my writing"
  - "for an [Aussie](dialect=en-AU) reader, correct [I could of organized it better](text)"
  - "any mistakes in [who did you send it too](text)"
  near_misses:
  - "check this essay for plagiarism"
- name: "speakText"
  description: "Generate an audio file of text read aloud."
  also:
  - ["tts.synthesize", "Text to speech"]
  - ["make_voiceover", "Turn words into spoken audio"]
  arguments:
    text: {type: "string", description: "What to say.", required: true, also: ["script"], values: ["Mind the gap", "Your call is important to us"]}
    voice: {type: "string", enum: ["male", "female"], also: ["gender"]}
    speed: {type: "number", description: "Rate multiplier.", default: 1.0, also: ["rate"]}
  requests:
  - "read out [welcome aboard](text)"
  - "Make audio of \"[The shop closes in ten minutes](text)\" in a [woman's](voice=female) voice."
  - "say [Worcestershire](text) at [0.5](speed) speed"
  - "[man](voice=male), [1.25](speed)x, text is [press one for sales](text)"
  - "I need a voiceover"
  - "synthesize [chapter one, the storm](text) for me"
  near_misses:
  - "transcribe this voicemail"
