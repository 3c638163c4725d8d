tools:
- name: "list_add"
  description: "Put items on a list."
  also:
  - ["addItems", "Appends entries to a shopping or to-do list"]
  - ["List_Insert", "Add to list"]
  arguments:
    items: {type: "array", items: {"type": "string"}, required: true, also: ["entries", "things"], values: ["eggs", "washing up liquid", "call the plumber", "AA batteries"]}
    list: {type: "string", also: ["list_name"], values: ["shopping", "to do", "camping", "hardware store"]}
  requests:
  - "add [eggs](items) and [rye bread](items) to the [shopping](list) list"
  - "we're out of [dish soap](items), put it on the list"
  - "[camping](list) list: [tent pegs](items), [matches](items), [bug spray](items)"
  - "put [call the plumber](items) on my [to do](list) list"
  - "add something to my list"
  - "add butter, no we've got butter, add [cream](items)"
  - "can you stick [salt and vinegar crisps](items) on there"
  - "on the [Costco](list) list I need [paper towels](items)"
  - "[onions](items) [garlic](items) and [ginger](items) on the list please"
  - "add [cancel the gym](items) to [errands](list)"
  - "list needs [nappies](items) but not wipes"
  near_misses:
  - "don't add eggs"
  - "order the eggs for delivery"
- name: "list_remove"
  description: "Delete items from a list."
  also:
  - ["removeItems", "Takes entries off a list"]
  - ["List_Drop", "Remove from list"]
  arguments:
    items: {type: "array", items: {"type": "string"}, required: true, also: ["entries"], values: ["milk", "sun cream", "paint the fence"]}
    list: {type: "string", also: ["list_name"], values: ["grocery", "packing", "chores"]}
  requests:
  - "take [milk](items) off the list"
  - "remove [towels](items) and [goggles](items) from [packing](list)"
  - "we don't need [rice](items) after all"
  - "delete [paint the fence](items) from my [weekend](list) list"
  - "drop an item from the [grocery](list) list"
  - "keep the apples but lose the [pears](items)"
  - "[wine](items) shouldn't be on there"
  - "from [chores](list) remove [ironing](items)"
  - "get rid of [tofu](items), [leeks](items) and [soy sauce](items)"
  - "I added [candles](items) by mistake"
  - "erase [socks](items) off the [Christmas](list) list"
  near_misses:
  - "who took milk off the list"
  - "how do I remove a wine stain"
- name: "list_check_off"
  description: "Mark an item as done, keeping it on the list."
  also:
  - ["completeItem", "Ticks an entry"]
  - ["List_Tick", "Mark done"]
  arguments:
    item: {type: "string", required: true, also: ["entry", "task"], values: ["post the letter", "bananas", "hoovering"]}
    list: {type: "string", also: ["list_name"], values: ["to do", "chores"]}
  requests:
  - "tick off [bananas](item)"
  - "mark [post the letter](item) as done"
  - "[hoovering](item) is finished, check it off [chores](list)"
  - "I did [renew insurance](item), tick it"
  - "check that one off"
  - "complete [book the vet](item) on my [to do](list) list"
  - "got the [flour](item), give it a tick"
  - "on [house jobs](list), [bleed radiators](item) is done"
  - "set [email Fran](item) to completed"
  - "put a check next to [passport](item) in [packing](list)"
  - "done with [homework](item) mark it"
  near_misses:
  - "untick bananas"
  - "I'll never get all this done"
- name: "list_read"
  description: "Read what is on a list."
  also:
  - ["getList", "Returns the entries of a list"]
  - ["List_Show", "View a list"]
  arguments:
    list: {type: "string", also: ["list_name"], values: ["shopping", "books to read", "work"]}
  requests:
  - "what's on my [shopping](list) list"
  - "did I put coffee on the [grocery](list) list"
  - "what's left on [to do](list)"
  - "show [films to watch](list)"
  - "I'm at the shop what do we need"
  - "how many things are on the [packing](list) list"
  - "go through my [work](list) list for me"
  - "is the [chores](list) list empty"
  - "open [gift ideas](list) list"
  - "lemme see that list again"
  near_misses:
  - "sort the list alphabetically"
  - "list the planets"
- name: "list_create"
  description: "Start a new empty list."
  also:
  - ["newList", "Creates a list"]
  - ["List_Make", "Begin a list"]
  arguments:
    name: {type: "string", required: true, also: ["title"], values: ["camping", "books to read", "Mia's party"]}
  requests:
  - "make a new list"
  - "start a [camping](name) list"
  - "create a list called [Things to Fix](name)"
  - "I need a separate list for [Mia's party](name)"
  - "new list [wines we liked](name)"
  - "set up a list and name it [Do Before June](name)"
  - "can we begin a [baby names](name) list"
  - "fresh list please, [allotment](name)"
  - "create a holiday list, actually call it [Greece](name)"
  - "i want another list"
  - "[moving house](name), make that a list"
  near_misses:
  - "delete the whole camping list"
  - "merge my two lists"
- name: "list_move_item"
  description: "Move an item between lists."
  also:
  - ["transferItem", "Takes an entry from one list and puts it on another"]
  - ["List_Move", "Relocate entry"]
  arguments:
    item: {type: "string", required: true, also: ["entry"], values: ["light bulbs", "stamps", "fix the gate"]}
    from_list: {type: "string", also: ["source"], values: ["shopping", "today", "work"]}
    to_list: {type: "string", required: true, also: ["target"], values: ["hardware", "someday", "home"]}
  requests:
  - "move [light bulbs](item) from [shopping](from_list) to [hardware](to_list)"
  - "[fix the gate](item) belongs on [someday](to_list), not [today](from_list)"
  - "shift [stamps](item) over to [errands](to_list)"
  - "put [shampoo](item) on [pharmacy](to_list) instead of [grocery](from_list)"
  - "move it to the [work](to_list) list"
  - "to [urgent](to_list) from [later](from_list), move [tax return](item)"
  - "[compost](item) is on the wrong list, move it"
  - "out of [ideas](from_list) and into [projects](to_list) with [build a shed](item)"
  - "transfer [go to the bank](item) to [Saturday](to_list)"
  - "from my [wish](from_list) list move [headphones](item) to the [birthday](to_list) list"
  - "switch an item to another list"
  near_misses:
  - "move the sofa to the hall"
  - "who moved the stamps"
- name: "list_share"
  description: "Give someone access to a list."
  also:
  - ["shareList", "Invites a person to a list"]
  - ["List_Invite", "Share list"]
  arguments:
    list: {type: "string", also: ["list_name"], values: ["shopping", "wedding"]}
    person: {type: "string", required: true, also: ["with", "user"], values: ["my husband", "Tariq", "the kids"]}
  requests:
  - "share the [shopping](list) list with [Tariq](person)"
  - "let [my flatmate](person) see [chores](list)"
  - "give [mum](person) access to this list"
  - "share my list"
  - "[Elle](person) should be able to edit the [wedding](list) list"
  - "invite [the kids](person) to [holiday packing](list)"
  - "can [my husband](person) get the [DIY](list) list too"
  - "share [groceries](list) with Jon, I mean [Joan](person)"
  - "add [Bea](person) as a collaborator"
  - "I'd like to share the [reading](list) list"
  - "send [Otis](person) an invite to my [camping](list) list"
  near_misses:
  - "stop sharing the list with Tariq"
  - "who can see my list"
- name: "note_create"
  description: "Write down a free-form note."
  also:
  - ["takeNote", "Saves a memo"]
  - ["Memo_New", "Jot something down"]
  arguments:
    text: {type: "string", required: true, also: ["content", "body"], values: ["the spare key is under the pot", "Ben owes me 20", "parked on level 3"]}
    title: {type: "string", also: ["heading"], values: ["wifi", "book idea", "Monday meeting"]}
  requests:
  - "note that [I parked on level 3 row F](text)"
  - "take a note"
  - "jot down [Ben owes me 20 from Friday](text)"
  - "new note titled [book idea](title) saying [a lighthouse keeper who can't sleep](text)"
  - "[the boiler man said don't touch the red valve](text), write that down"
  - "memo to self [stop buying plants](text)"
  - "start a note called [Monday meeting](title)"
  - "could you make a note, um, [Zoe is a size 5 now](text)"
  - "write [two coats, six hours apart](text) in a note named [painting](title)"
  - "save this thought [call it Harbour Lights](text) thanks"
  - "quick note [meter reading 40418](text)"
  near_misses:
  - "delete my note about parking"
  - "what note is a guitar's top string"
- name: "note_search"
  description: "Find saved notes."
  also:
  - ["findNotes", "Searches memos by words or date"]
  - ["Memo_Lookup", "Read my notes"]
  arguments:
    query: {type: "string", also: ["keywords"], values: ["the boiler", "paint colours", "Zoe's shoe size"]}
    date: {type: "string", also: ["written_on"], values: ["yesterday", "last month"]}
  requests:
  - "read my notes"
  - "what did I write about [the boiler](query)"
  - "find the note with [paint colours](query)"
  - "notes from [yesterday](date)"
  - "did I note down [the meter reading](query) [last month](date)"
  - "I jotted something on [Tuesday](date) what was it"
  - "search memos for [lasagne](query)"
  - "where's my [book idea](query) note"
  - "pull up anything mentioning [Dr Lang](query) in my notes"
  - "have I got any notes"
  - "show [this morning](date)'s memo on [pricing](query)"
  near_misses:
  - "print my notes"
  - "lock that note with a password"
talk:
- "the fridge is a disgrace"
- "I do love a list"
- "where are my glasses"
- "he ate the last one"
- "yep that's everything"
- "so much to do"
- "noted, said the teacher"
- "hmm"
