"""How values are said."""

from voiceprobe.probes.systems.callers.matcher.english.notation import phrase_list, word_set

ON_WORDS = word_set("on enable enabled activate start begin engage open lock resume allow yes true")
OFF_WORDS = word_set(
    "off disable disabled deactivate stop end disengage close shut unlock cancel exit quit kill "
    "unmute false"
)
SWITCH_POSITIONS = {"on": True, "enabled": True, "off": False, "disabled": False}
RUNNING_WORDS = word_set("on running going playing burning lit active enabled")
STARTS_AND_STOPS = phrase_list("start stop, enable disable, activate deactivate")
SWITCHING_VERBS = word_set("turn switch put flip shut power leave keep take set back")
# After these, "off" means away.
AWAY_WORDS = word_set("i'm im we're stay me us")
QUIETING_STEMS = word_set("disturb dnd quiet silent silenc mute")
# Where no word above says which way a switch goes, these say that the thing is not wanted.
UNWANTED = phrase_list(
    "no, without, don't, dont, do not, not, enough, done, finished, rid, remove, lose, drop, cut, "
    "halt, mute, silence, pause, suspend, release, clear, lift, out of, take out, annoying, "
    "bothering, distracting, interrupting, sick of, tired of, fed up, hate, driving me, power down"
)
# Just before a word, these leave its thing out.
EXCLUDERS = word_set("except skip skipping exclude excluding hold omit minus than")
# Names of a boolean argument that is its tool's main switch.
SWITCH_NAMES = word_set("enabled enable on active state value activate status power")
# In a boolean's name or description, these do not say what it is about.
FLAG_WORDS = word_set(
    "whether true false include use only allow flag mode set turn default optional add send make "
    "mark require need get show"
)

MINUS_WORDS = word_set("minus negative")
HIGHEST_WORDS = word_set("max maximum full highest fullest loudest brightest fastest strongest")
ZERO_WORDS = word_set("off mute silence kill")
LOWEST_WORDS = word_set("min minimum lowest quietest dimmest slowest weakest gentlest")
NONE_WORDS = word_set("none empty nothing")
ALL_THE_WAY = phrase_list("all the way, fully, completely, right up, right down, flat out")
# After these, "one" is a pronoun.
BEFORE_PRONOUN_ONE = word_set("the this that which no any every another other")
FRACTIONS = {"half": 1 / 2, "halfway": 1 / 2, "third": 1 / 3, "quarter": 1 / 4}
MULTIPLIERS = {"dozen": 12, "k": 1000, "grand": 1000, "thousand": 1000, "million": 1_000_000}
COUNT_WORDS = {"once": 1, "single": 1, "twice": 2, "double": 2, "pair": 2, "both": 2, "triple": 3}
REPEATS = {"double": 2, "triple": 3, "treble": 3}
SPOKEN_ZEROS = word_set("oh o")
SPOKEN_MARKS = {"dash": "-", "hyphen": "-", "dot": ".", "slash": "/", "underscore": "_"}
SPELLING_ALPHABET = word_set(
    "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar "
    "papa quebec romeo sierra tango uniform victor whiskey xray yankee zulu"
)
SYMBOL_WORDS = {"%": "percent", "°": "degrees", "&": "and"}

# These may stand between an argument's name and its value.
LINK_WORDS = word_set("to at of is as be number the a an it should for about around up down on")
# Words in an argument's name, and the words that lead to its value rather than to another's.
ROLES = (
    (
        word_set("from source src origin start begin old current departure depart pickup first"),
        phrase_list("from, out of, between, starting, starting at, leaving, start, starts"),
    ),
    (
        word_set("to target destination dest end new until arrival dropoff return last"),
        phrase_list("to, into, onto, until, till, through, and, ending, back, returning"),
    ),
    (word_set("in"), phrase_list("from, in, after, arriving, between")),
    (word_set("out"), phrase_list("to, until, till, out, leaving, and")),
    (
        word_set("min minimum low lower"),
        phrase_list("from, between, at least, over, above, more than, no less than"),
    ),
    (
        word_set("max maximum high upper limit budget"),
        phrase_list("to, and, under, below, at most, less than, no more than, within, top"),
    ),
    (word_set("delay offset after wait"), phrase_list("in, after")),
    (word_set("duration length party guests people seats covers"), phrase_list("for")),
    (word_set("interval frequency every repeat"), phrase_list("every, each")),
    (word_set("delta change step increment"), phrase_list("by")),
    (word_set("due deadline"), phrase_list("by, before, due")),
    (word_set("price rate"), phrase_list("at, for")),
)
# Names of a number that counts things, and of text that is a code.
COUNT_NAMES = word_set("quantity qty count amount num size party times limit total")
CODE_NAMES = word_set(
    "id code number no num sku pin ref reference serial plate isbn zip postcode extension phone "
    "barcode tag callsign"
)

# The kinds of free text: words that name such an argument, and words that lead to its value.
TEXT_KINDS = {
    "prose": (
        word_set(
            "message text body note notes content subject topic comment description reason details "
            "question feedback problem issue task reminder summary instructions memo entry "
            "announcement caption response reply remark remarks complaint phrase command"
        ),
        phrase_list(
            "saying, saying that, that says, which says, to say, to say that, and say, that, know, "
            "know that, about, because, because of, due to, reading, regarding, me to, us to"
        ),
    ),
    "origin": (word_set("origin source from pickup sender"), phrase_list("from")),
    "destination": (word_set("destination address dropoff"), phrase_list("to, for, towards, at")),
    "maker": (word_set("artist author composer director"), phrase_list("by")),
    "person": (
        word_set(
            "recipient contact person user customer client patient assignee guest employee student "
            "member attendee attendees participants payee colleague friend doctor driver player "
            "owner visitor caller who surname to"
        ),
        phrase_list("to, for, with, under"),
    ),
    "place": (
        word_set("area room location place city town country zone floor region venue site where"),
        phrase_list("in, at, near, around"),
    ),
    "name": (word_set("name label title"), phrase_list("for, as")),
}
NAMING_CUES = phrase_list(
    "called, named, labelled, labeled, titled, entitled, call it, name it, label it, title it, "
    "under the name of, under the name"
)
ROOMS = phrase_list(
    "kitchen, bedroom, bathroom, living room, dining room, hallway, hall, office, garage, lounge, "
    "basement, attic, porch, garden, patio, nursery, study, upstairs, downstairs, guest room"
)
# These lead from a message to the next value, and belong to neither.
LEAD_INS = word_set("at on in for to by with as and the a my it into make mark from every")
HEADING_NAMES = word_set("subject topic summary")
BEFORE_A_MESSAGE = word_set("to for and me us him her them everyone tell say")
QUERY_NAMES = word_set("query search keywords terms")
QUERY_CUES = phrase_list("search for, look for, look up, about, regarding")
TITLE_NAMES = word_set("title song movie film album episode")
INSIDE_A_TITLE = word_set("a an the of and in on with at from to for")
RANGE_WORDS = word_set("to through thru till until")
