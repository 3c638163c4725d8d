tools:
- name: accessionObject
  description: Registers a newly acquired object in the permanent collection, giving it a number.
  also: [[catalogue_new, "Add an artefact"], [createRecord, "New acquisition"]]
  arguments:
    title: {type: string, values: [bronze axe head, ship's bell]}
    maker: {type: string, values: [Wedgwood, Ida Kerr]}
    donor: {type: string, values: [Lady Finch, the Rowe family]}
    year: {type: integer, description: "When it was made."}
    materials: {type: array, items: {type: string}, values: [ivory, tin, linen]}
  requests: ["accession a [pocket watch](title) by [Breguet](maker), [1820](year), given by [Mrs Holt](donor)", "[Colonel Ames](donor) has left us a [ceremonial sword](title), get it on the books", "new object, [oak](materials) and [brass](materials), a [writing slope](title)", "found in 1990 but made in [1760](year), register this [sampler](title)", "catalogue a [teapot](title), Spode, no, [Minton](maker)", "we've a new acquisition to enter"]
  near_misses: ["what's this watch worth", "we turned down the sword"]
- name: moveObject
  description: Updates where an object is.
  also: [[relocate, "Transfer an artefact"], [location_change, "Object movement"]]
  arguments:
    objectNo: {type: string, values: [1977.3, EG 410]}
    from: {type: string, values: [case 2, the vault]}
    to: {type: string, values: [gallery 8, photography]}
    handler: {type: string, values: [Ruth, Emeka]}
  requests: ["[1984.22](objectNo) from [store B](from) to [the long gallery](to)", "[Nadia](handler) is taking [AR 77](objectNo) up to [conservation](to)", "into [case 14](to), out of [quarantine](from), number [2003.9](objectNo)", "take [C-310](objectNo) off [the east wall](from)", "move it to bay three, no, [bay five](to)", "Paul asked but [Yuki](handler) will shift [T 18](objectNo)"]
  near_misses: ["don't move 1984.22, it's too fragile", "why was it taken off display"]
- name: whereIsObject
  description: Finds an object's present location.
  also: [[locate_item, "Which gallery or store"], [findExhibit, "Object whereabouts"]]
  arguments:
    query: {type: string, values: [dodo, Roman helmet, "1990.4"]}
  requests: ["where's the [mummy](query)", "which room has the [Turner](query)", "I came in 1985 and saw a [stuffed polar bear](query), is it still out", "locate [AR 77](query)", "I can't find the Viking, sorry, the [Saxon brooch](query)", "is [2011.6](query) in store or on show"]
  near_misses: ["where's the cafe", "who painted that one"]
- name: setCaseClimate
  description: Sets conditions in a display case.
  also: [[vitrine_env, "Humidity, temperature and light"], [adjustShowcase, "Microclimate"]]
  arguments:
    case: {type: integer}
    humidity: {type: integer, description: "Relative, percent."}
    temperature: {type: number}
    lux: {type: integer}
  requests: ["case [nine](case), [fifty](humidity) percent, [nineteen](temperature) degrees", "no more than [50](lux) lux in [12](case)", "the parchment's curling in case [three](case), it's far too dry", "RH is 62, bring it to [45](humidity)", "[eighty](lux) lux, [18](temperature) C, [40](humidity) RH for number [6](case)", "case four, no [five](case), to [twenty](temperature) degrees"]
  near_misses: ["what's the humidity in case nine", "clean the glass on twelve"]
- name: lendObject
  description: Creates an outgoing loan.
  also: [[loan_out, "Send items to another institution"], [newLoan, "Loan agreement"]]
  arguments:
    objects: {type: array, items: {type: string}, values: [P 88, "1962.1"]}
    borrower: {type: string, values: [the Prado, Leeds Art Gallery]}
    leaves: {type: string, values: [April 1st, Monday]}
    returns: {type: string, values: [October, the 30th]}
    insuredFor: {type: number}
  requests: ["lend [P 12](objects) and [P 13](objects) to [the Louvre](borrower)", "loan from [March 1st](leaves) to [July 15th](returns), insure for [80000](insuredFor)", "[the Ashmolean](borrower) want [EG 9](objects) and we've said yes, write it up", "back by [Christmas](returns), going [next Friday](leaves), on loan to [Tate Liverpool](borrower)", "loan out [1955.7](objects) at ten thousand, no, [twelve thousand](insuredFor)", "start a loan agreement"]
  near_misses: ["ask the Louvre if we can borrow theirs", "we lent it to Berlin once"]
- name: conditionNote
  description: Records damage.
  also: [[report_damage, "Conservation observation"], [logCondition, "State of an object"]]
  arguments:
    objectNo: {type: string, values: [F 61, "1999.2"]}
    observation: {type: string, values: [rust on the hinge, paint is lifting]}
    needsConservator: {type: boolean}
  requests: ["[TX 40](objectNo) has [moth holes in the sleeve](observation)", "note [hairline crack near the rim](observation), [get conservation to look](needsConservator=true)", "condition report for [1971.8](objectNo)", "[slight fading](observation) on [W 5](objectNo), [no treatment needed](needsConservator=false)", "a kid of about six bumped [S 22](objectNo), record [chip on the base](observation)", "log [loose frame](observation) against P 3, no [P 30](objectNo)"]
  near_misses: ["how do you get rid of moths", "it's in lovely condition"]
- name: bookTour
  description: Guided visit for a group.
  also: [[group_visit, "Reserve a guide"], [scheduleDocent, "Tour booking"]]
  arguments:
    group: {type: string, values: [Ashby WI, Year 4]}
    size: {type: integer}
    when: {type: string, values: [Thursday at 11, June 3rd]}
    theme: {type: string, values: [the Romans, women artists]}
  requests: ["tour for [twenty eight](size) from [St Mary's Primary](group) on [Tuesday](when)", "could someone show us round, [Ancient Egypt](theme) mainly", "[the Rotary Club](group) want a guide [tomorrow at two](when)", "coach holds fifty but we're [35](size), book the [highlights](theme) tour", "guided visit for ten, no [twelve](size)", "we'd like a guide please"]
  near_misses: ["our guide was wonderful", "is there an audio guide"]
talk: ["my kid could paint that", "my feet are killing me", "four thousand years old, imagine", "the eyes follow you", "please don't lean on that", "exit's through the shop of course"]
