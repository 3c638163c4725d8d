tools:
- name: order_translation
  description: Commission a written translation of a document.
  also: [[newProject, "Have a text translated"], [submit_document, "Translation job"]]
  arguments:
    document: {type: string, values: [diploma, user manual]}
    source: {type: string, also: [from_language], values: [Korean, Dutch]}
    targets: {type: array, items: {type: string}, also: [into], values: [Italian, Arabic, Czech]}
    certified: {type: boolean}
    deadline: {type: string, values: [Monday noon, the 25th]}
  requests: ["my [birth certificate](document) from [Polish](source) into [English](targets), [sworn](certified=true)", "we need [French](targets) and [German](targets) versions of the [brochure](document) by [Friday](deadline)", "this [contract](document)'s all in [Japanese](source) and I can't read it", "into [Spanish](targets) out of [Greek](source), [no stamp needed](certified=false)", "translate it to Swedish, no, [Danish](targets)", "hearing's on the 9th so the [statement](document) must be translated by [the 7th](deadline)"]
  near_misses: ["is Polish hard to learn", "I had it translated years ago"]
- name: book_interpreter
  description: A person to interpret speech.
  also: [[requestLinguist, "Spoken interpreting"], [interpreter_hire, "Someone to translate at a meeting"]]
  arguments:
    language: {type: string, values: [Somali, Cantonese]}
    mode: {type: string, enum: [in_person, phone, video]}
    when: {type: string, values: [Thursday at 9, this afternoon]}
    hours: {type: number}
    venue: {type: string, values: [the county court, Elm Clinic]}
  requests: ["[Farsi](language) interpreter [tomorrow at ten](when) for [two hours](hours)", "there's a man here who only speaks [Tigrinya](language)", "someone [face to face](mode=in_person) at [the registry](venue), [Romanian](language)", "[sign language](language) over [Zoom](mode=video) on [Monday](when)", "Urdu, no [Punjabi](language), [on the telephone](mode=phone)", "six delegates, [three hours](hours), get an interpreter to [Guild Hall](venue)"]
  near_misses: ["the interpreter never showed last time", "we won't need an interpreter"]
- name: estimate
  description: Price by length.
  also: [[getQuote, "What a translation would cost"], [rate_check, "Pricing"]]
  arguments:
    words: {type: integer}
    pages: {type: integer}
    language: {type: string, values: [Thai, Hebrew]}
    field: {type: string, enum: [legal, medical, technical, general]}
  requests: ["how much for [3000](words) words into [Russian](language)", "cost of [twelve](pages) pages of [hospital notes](field=medical)", "[5](pages) pages, about [1400](words) words, [court papers](field=legal), price?", "we paid 200 before, what's [Finnish](language) now", "quote on 800, no [1800](words) words", "what would it cost"]
  near_misses: ["can I get a discount", "count the words in this for me"]
- name: assign
  description: Give a project to linguists.
  also: [[staffProject, "Choose translator and proofreader"], [allocate, "Who does the job"]]
  arguments:
    project: {type: string, values: [T-310, "5582"]}
    translator: {type: string, values: [Ilse, Mr Sato]}
    reviewer: {type: string, values: [Bruno, Hye-jin]}
  requests: ["[Marta](translator) translates [T 204](project), [Jens](reviewer) checks it", "have [Olga](reviewer) proofread what [Piet](translator) translates", "nobody's on [7731](project) yet", "Ana's swamped so [Karim](translator) translates [T-88](project)", "reviewer is Luc, no [Lucie](reviewer)", "second pair of eyes on [460](project) will be [Noam](reviewer)"]
  near_misses: ["is Marta on holiday", "Jens did the last one"]
- name: glossary_add
  description: Fix how a term is translated.
  also: [[addTerm, "Termbase entry"], [terminology, "Preferred wording"]]
  arguments:
    term: {type: string, values: [gasket, invoice]}
    rendering: {type: string, values: [Rechnung, joint]}
    client: {type: string, values: [Norda, Helix Ltd]}
  requests: ["for [Vantor](client), [dashboard](term) is always [tableau de bord](rendering)", "use [Kunde](rendering) wherever it says [customer](term)", "add [torque wrench](term) to the glossary", "[file](term) should be archivo, no, [fichero](rendering)", "Mia keeps changing it, lock [cart](term) as [panier](rendering)", "new term for [Brill Foods](client)"]
  near_misses: ["what does Kunde mean", "print the glossary"]
- name: project_status
  also: [[trackJob, "How far along a translation is"], [progress, "Delivery estimate"]]
  arguments:
    project: {type: string, values: [T 19, "9046"]}
  requests: ["how's [T 204](project) going", "is my translation finished", "who's on [6612](project) and when's it due", "sent it four days ago, ref [T-71](project), anything?", "progress on 350, no [305](project)", "will [T 900](project) be on time"]
  near_misses: ["cancel T 204", "I got it back yesterday"]
- name: subtitle
  description: Caption a video.
  also: [[captionVideo, "Timed text"], [make_subs, "Subtitling order"]]
  arguments:
    video: {type: string, values: [product demo, keynote]}
    languages: {type: array, items: {type: string}, values: [Hindi, Turkish]}
    chars_per_line: {type: integer}
    lines: {type: integer}
    burn_in: {type: boolean}
  requests: ["subtitle the [safety film](video) in [Polish](languages) and [Lithuanian](languages)", "captions, [two](lines) lines, [42](chars_per_line) characters each", "deaf staff can't follow the [induction video](video)", "[Portuguese](languages) subs, [baked into the picture](burn_in=true)", "caption the [trailer](video) at 37, no [32](chars_per_line) a line, [separate file](burn_in=false)", "it's ninety seconds long, [one](lines) line of subtitles at a time"]
  near_misses: ["can you dub it instead", "I always watch with subtitles"]
talk: ["there's no word for it in English", "my French is very rusty", "gesundheit", "she speaks five languages", "it's funnier in the original", "ciao for now"]
