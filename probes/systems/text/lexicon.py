"""English word lists: closed classes, units, how values are said, and what tells tools apart.

Nothing here is about one tool or one sentence. An embedding puts a word as near to its opposite as
to its synonym, so the everyday words for values are written down.
"""

# Forms that the stemmer does not bring together.
STEM_ALIKE = {
    "children": "child",
    "colour": "color",
    "colours": "color",
    "tyre": "tire",
    "tyres": "tire",
}

SECONDS_PER_UNIT = {
    "second": 1,
    "minute": 60,
    "hour": 3600,
    "day": 86400,
    "week": 7 * 86400,
    "fortnight": 14 * 86400,
    "month": 30 * 86400,
    "year": 360 * 86400,  # so that a year is 12 months
}
UNIT_SPELLINGS = {"sec": "second", "min": "minute", "hr": "hour", "night": "day"}
# By what they measure: the spellings of each unit, in the singular, and its size.
UNITS: dict[str, dict[str, float]] = {
    "mass": {
        "mg milligram": 0.001,
        "g gram gramme": 1,
        "kg kilo kilogram": 1000,
        "tonne ton": 1e6,
        "oz ounce": 28.3495,
        "lb pound": 453.592,
    },
    "volume": {"ml millilitre milliliter": 1, "l litre liter": 1000, "gal gallon": 3785.41},
    "length": {
        "mm millimetre millimeter": 0.001,
        "cm centimetre centimeter": 0.01,
        "m metre meter": 1,
        "km kilometre kilometer": 1000,
        "inch inches": 0.0254,
        "ft foot feet": 0.3048,
        "mile": 1609.344,
    },
    "speed": {"kph kmh": 1, "mph": 1.609344, "knot kt": 1.852},
    "power": {"w watt": 1, "kw kilowatt": 1000},
    "frequency": {"hz hertz": 1, "khz kilohertz": 1e3, "mhz megahertz": 1e6},
    "data": {"mb megabyte meg": 1, "gb gigabyte gig": 1000, "tb terabyte": 1e6},
    "current": {"amp ampere amperage": 1},
    "share": {"percent percentage pct": 1},
    "degrees": {"degree celsius centigrade fahrenheit kelvin temperature temp": 1},
    "money": {"cent pence penny": 0.01, "dollar buck usd euro eur pound quid gbp yen jpy": 1},
}

CURRENCY_SIGNS = {"$": "usd", "€": "eur", "£": "gbp", "¥": "jpy"}

NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 0}

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
DAYS_FROM_TODAY = {
    ("day", "after", "tomorrow"): 2,
    ("day", "before", "yesterday"): -2,
    ("tomorrow",): 1,
    ("yesterday",): -1,
    ("last", "night"): -1,
    ("today",): 0,
    ("tonight",): 0,
    ("this", "morning"): 0,
    ("this", "afternoon"): 0,
    ("this", "evening"): 0,
}

SWITCH_POSITIONS = {"on": True, "enabled": True, "off": False, "disabled": False}

FRACTIONS = {"half": 1 / 2, "halfway": 1 / 2, "third": 1 / 3, "quarter": 1 / 4}
MULTIPLIERS = {"dozen": 12, "k": 1000, "grand": 1000, "thousand": 1000, "million": 1_000_000}
COUNT_WORDS = {"once": 1, "single": 1, "twice": 2, "double": 2, "pair": 2, "both": 2, "triple": 3}
REPEATS = {"double": 2, "triple": 3, "treble": 3}

SPOKEN_MARKS = {"dash": "-", "hyphen": "-", "dot": ".", "slash": "/", "underscore": "_"}

SYMBOL_WORDS = {"%": "percent", "°": "degrees", "&": "and"}


ALL_WORDS = frozenset(
    {
        "all",
        "every",
        "everything",
        "everywhere",
        "everyone",
        "everybody",
        "each",
        "both",
        "whole",
        "entire",
    }
)
DEVICE_KINDS = ("light", "fan", "door", "window", "switch", "television")

# Before the colon, values that mean the same. After it, other ways to ask for them.
_SENSES = (
    "open: lift, raise, extend",
    "close, closed, shut: seal, lower",
    "lock, locked: secure, bolt",
    "unlock, unlocked: open",
    "up, raise, increase, higher: more, louder, boost, lift, climb, ascend, rise, crank, "
    "bump, brighter, faster, bigger, add, warmer, loud, high, bright",
    "down, lower, decrease, reduce: less, quieter, softer, drop, descend, dim, slower, smaller, "
    "cooler, quiet, low, dark",
    "start, begin, run, play, resume: continue, unpause, go, carry on, fire up, kick off, on",
    "stop, end, halt: finish, quit, kill, cancel, off, enough, shut",
    "pause, hold, suspend: freeze, wait",
    "next, skip: forward, following",
    "previous, prev: back, last, before, again",
    "forward, forwards, ahead: closer, front",
    "backward, backwards, back, reverse: rewind",
    "rear, back: behind",
    "top, upper: upstairs",
    "bottom, lower: downstairs",
    "in, inside, indoor, indoors, interior: internal",
    "out, outside, outdoor, outdoors, exterior: external",
    "extend, deploy: out",
    "retract, stow, fold, folded: in, away",
    "heat, hot, warm: warmer, hotter",
    "cool, cold, chill: cooler, colder",
    "high, strong, max, maximum, heavy, hard: highest, full, intense, firm, top, fast, stronger, "
    "strongest, higher, urgent, important, severe, serious, raise",
    "low, light, gentle, soft, mild, weak, min, minimum, minor: lowest, slow, lower, slight, "
    "subtle, lightly",
    "medium, normal, standard, regular, moderate: middle, mid, average, usual, ordinary, default",
    "large, big: huge, largest, biggest, bigger",
    "small, little: tiny, mini, smallest, smaller",
    "long, far: longer, further, farther, longest",
    "short, near: shorter, closer, close, shortest, brief",
    "fast, quick, express, rapid, expedited: rush, speedy, fastest, quickest, hurry",
    "slow: slowly, slowest, slower, gently",
    "urgent, critical, emergency, rush, express, priority: asap, right away, immediately, hurry, "
    "straight away, as soon as possible, right now",
    "quiet, silent, mute, muted: silence, hush",
    "all, both, everything: every, whole, entire, everywhere, everyone, everybody, each",
    "none, off: nothing, mute, silence",
    "auto, automatic: by itself, on its own",
    "manual: by hand, myself",
    "eco, economy: saving, efficient, cheapest",
    "approve, approved, accept, accepted: yes, sign off, agree, confirm, okay",
    "reject, rejected, decline, declined, deny, denied: refuse, turn down",
    "done, complete, completed, finished, resolved: fixed, sorted",
    "add: put, include",
    "remove, delete: take off, take out, drop, erase",
    "show, visible: display, reveal, unhide",
    "hide, hidden: conceal, invisible",
    "present: here",
    "absent: away, missing",
    "public: everyone, anyone",
    "private: only me, just me, secret",
    "buy, purchase: acquire",
    "sell: offload, get rid",
    "ascending, asc: lowest first, oldest first, cheapest first, smallest first",
    "descending, desc: highest first, newest first, biggest first, latest first",
    "hourly: every hour, each hour",
    "daily: every day, each day, every morning, every night, every evening, a day, everyday",
    "weekly: every week, each week, a week",
    "monthly: every month, each month, a month",
    "yearly, annual, annually: every year, each year, a year",
    "weekdays: monday to friday, monday through friday, work days, workdays, during the week",
    "weekends: saturday and sunday",
    "today: this morning, this afternoon, tonight",
    "yesterday: last night",
    "evening, night: tonight",
    "pickup, collection, takeaway: collect, pick up",
    "sms, text: text message",
    "phone, call: ring",
    "usd: dollars, bucks",
    "gbp: pounds, quid, sterling",
    "jpy: yen",
    *("en: english", "es: spanish", "fr: french", "de: german", "it: italian", "pt: portuguese"),
    *("nl: dutch", "ja: japanese", "zh: chinese, mandarin", "ko: korean", "ru: russian"),
)


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def phrase_list(text: str) -> tuple[tuple[str, ...], ...]:
    """Comma-separated phrases as word tuples, longest first so that the longest one matches."""
    return tuple(sorted((tuple(p.split()) for p in text.split(",")), key=len, reverse=True))


DETERMINERS = word_set("a an the my our your his her their its this that these those some any all")
PREPOSITIONS = word_set("to of in on at for from with by about into onto as up down off out over")
FUNCTION_WORDS = (
    DETERMINERS
    | PREPOSITIONS
    | word_set(
        "i me we us you it he she they them i'm i'd i'll i've it's that's what's let's is are was "
        "were be been am do does did have has had can could would will should may might shall "
        "and or but so then also too just please now there here what which who when where how if "
        "not no um uh er hey hi ok okay oh well yes yeah thanks want need like let right again"
    )
)
# Verbs that start a command of any kind, and so are never part of a free-text value.
COMMAND_VERBS = word_set(
    "set turn switch put make get give go start stop open close show tell find take bring change "
    "check add send play run activate cancel"
)
SUBJECT_PRONOUNS = word_set("i we you he she they i'll we'll i'd we'd i've we've let's")
MODALS = word_set(
    "do does did can could would will should shall must might don't doesn't didn't can't cannot "
    "couldn't won't wouldn't"
)
COPULAS = word_set(
    "is are was were am be been it's that's i'm we're they're he's she's there's its im"
)
NEGATORS = word_set(
    "no not non without never don't dont doesn't isn't aren't won't shouldn't needn't nor neither "
    "wasn't weren't didn't hasn't haven't"
)
# A "to" after these starts a verb, and leads to no place or person.
BEFORE_AN_INFINITIVE = word_set(
    "want wants need needs like love have has had got going trying how time able forget remember me"
)
# With the function words, these never begin or end a name or a thing.
MINOR_WORDS = (
    SUBJECT_PRONOUNS
    | MODALS
    | COPULAS
    | NEGATORS
    | word_set(
        "him mine ours myself someone somebody something anyone anybody anything everyone "
        "everybody everything nothing anywhere somewhere everywhere every each both either another "
        "other more most much many few less enough one ones lot lots bit kind sort than because "
        "since while until till unless whether though although after before during between through "
        "under above below behind near around across towards toward via per within along away back "
        "why whose where's who's how's when's you're whats dont cant wont ive id lets thats theres "
        "haven't hasn't wasn't being having getting going gonna wanna gotta wants needs wanted "
        "really very quite actually maybe perhaps probably possibly possible kindly only even "
        "still already yet ever always soon later currently quickly immediately asap instead "
        "anyway honestly completely totally exactly today tomorrow tonight yesterday hello hmm erm "
        "know least twice ah sorry thank cheers mate alright ahead chance "
        "called named titled saying says"
    )
)
# Where a verb can stand, these are verbs. Many are nouns after "the".
VERBS = COMMAND_VERBS | word_set(
    "adjust announce apply approve arrange ask assign begin book borrow buy call cast charge "
    "choose clear come complete confirm connect contact convert copy count create cross cut "
    "decrease delete deliver dial disable dispatch display download drive drop email enable end "
    "enter fancy feed feel fetch file fill finish fix flag follow forward grab guide hand head "
    "hear help hold increase inform install invite join keep know launch leave list listen load "
    "locate lock log look lower mark mean message mind move name navigate note notify order page "
    "pause pay phone pick ping place plan plot post prepare print pull push queue raise reach read "
    "record refill register remind remove rename renew reorder repeat replace report request "
    "reserve reset restart restock resume return ring route save say scan schedule search see "
    "select sell share ship sign skip speak stick stream submit suggest swap talk text think throw "
    "tick track transfer translate try unlock update upload use view visit wake watch wonder write"
)
PARTICIPLES = word_set("sent brought put taken done made gone left set got given shown run found")
TITLES = word_set("mr mrs ms dr prof st mt")
IRREGULAR_PLURALS = word_set("people children men women feet staff")


MONEY_NAMES = word_set("price cost fee tip budget pay payment fare salary money amount total")

AFTERNOON_WORDS = word_set("pm afternoon evening tonight night dinner supper")
MORNING_WORDS = word_set("morning breakfast wake")
BEFORE_A_TIME = word_set("at for to until till by from around between and before after about")
DAY_GROUPS = (
    (phrase_list("weekdays, weekday, workdays"), range(5)),
    (phrase_list("weekends, weekend"), range(5, 7)),
    (phrase_list("every day, daily, everyday"), range(7)),
)


ON_WORDS = word_set("on enable enabled activate start begin engage open lock resume allow yes true")
OFF_WORDS = word_set(
    "off disable disabled deactivate stop end disengage close shut unlock cancel exit quit kill "
    "unmute false"
)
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
SPOKEN_ZEROS = word_set("oh o")
SPELLING_ALPHABET = word_set(
    "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar "
    "papa quebec romeo sierra tango uniform victor whiskey xray yankee zulu"
)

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
# Names of an argument that says which things a call acts on.
TARGET_NAMES = word_set("room rooms area areas zone zones group floor device door target location")
# Names of a number that counts things, and of text that is a code.
COUNT_NAMES = word_set("quantity qty count amount num size party times limit total")
CODE_NAMES = word_set(
    "id code number no num sku pin ref reference serial plate isbn zip postcode extension phone "
    "barcode tag callsign"
)

# Words that name an argument for a message or a note, and those that show that it is none.
PROSE_NAMES = word_set(
    "message text body note notes content subject topic comment description reason details "
    "question feedback problem issue task reminder summary instructions memo entry "
    "announcement caption response reply remark remarks complaint phrase command"
)
LABEL_NAMES = word_set("id name type title url")
ROOMS = phrase_list(
    "kitchen, bedroom, bathroom, living room, dining room, hallway, hall, office, garage, lounge, "
    "basement, attic, porch, garden, patio, nursery, study, upstairs, downstairs, guest room"
)
RANGE_WORDS = word_set("to through thru till until")


# Opposites lie side by side in an embedding, so they are told apart by word. Each pair is the two
# ends of one scale.
_RUNNING = (
    word_set("on start begin enable activate engage launch resume continue restart open unpause"),
    word_set(
        "off stop end disable deactivate disengage halt pause suspend close shut kill cut cancel "
        "abort quit finish"
    ),
)
_EXISTING = (
    word_set("add create new make book schedule reserve order save put"),
    word_set("remove delete cancel clear erase discard scrap drop rid"),
)
# The first ends of these are what a request means when it names no direction.
BEGINNINGS_AND_ENDS = (_RUNNING, _EXISTING)
OPPOSITES = (
    *BEGINNINGS_AND_ENDS,
    (
        word_set("up raise increase lift boost extend more higher louder brighter add"),
        word_set("down lower decrease reduce drop shorten less quieter dim remove subtract"),
    ),
    (
        word_set("lock block freeze secure arm mute silence"),
        word_set("unlock unblock unfreeze release disarm unmute"),
    ),
    (word_set("next forward ahead"), word_set("previous back backward rewind")),
)
NEW_THING_WORDS = word_set("a an new another")
CHANGE_STEMS = word_set("relat step delta offset increment amount chang adjust")
UNDOING_VERBS = word_set("cancel delete remove erase scrap")
MAKING_VERBS = word_set("set create add start book schedule new")
REMINDING_WORDS = word_set(
    "remind reminder reminders calendar event note notes task todo alarm timer list memo"
)
SETTING_VERBS = word_set("set adjust change")

# A tool whose name or description starts with one of these answers a question.
TELLING_VERBS = word_set(
    "get list read report find search look lookup query fetch retrieve view describe estimate "
    "calculate"
)
# These say so only in a name: a description may "check off an item" or "tell the driver".
TELLING_NAMES = word_set("check show count is has status info information history")
# With one of these in its name or early in its description, a tool may answer a question.
INFORMING_WORDS = word_set(
    "check show tell give explain answer return provide display discover verify confirm determine "
    "whether if how what when where which current"
)
# Words that make a question: anywhere, as the first word, or as the first before a subject.
ASKING_WORDS = word_set(
    "what what's whats which when's where's who's how how's hows whether status"
)
ASKING_OPENERS = word_set("is are was were did does has am any anything when where who why")
ASKING_AUXILIARIES = word_set("do have will should")
ASKED_SUBJECTS = word_set("i we you they it there any")
LOOKING_VERBS = word_set("check list read show tell find look search see")
# What may come before the first word that says something.
POLITE_OPENERS = word_set(
    "please can could would you i i'd like want need to just hey hi ok okay um uh er oh so and "
    "well yeah now let's let me"
)

# A tool for "a device" is asked for by the kind of device.
ANY_DEVICE_WORDS = word_set("device devices entity entities appliance appliances")


SENSES = tuple(
    (phrase_list(values), phrase_list(f"{values}, {others}"))
    for values, others in (line.split(":") for line in _SENSES)
)
OPPOSITE_VALUES = phrase_list(
    "open close, lock unlock, up down, start stop, next previous, forward backward, front rear, "
    "inside outside, extend retract, heat cool, high low, large small, long short, fast slow, "
    "auto manual, approve reject, add remove, show hide, public private, buy sell, "
    "present absent, ascending descending"
)
REFUSING_PHRASES = phrase_list("instead of, apart from, other than, all but, everything but")
# A "not" reaches across these to the thing that it rules out.
AFTER_A_NEGATOR = word_set("need want to for with be it make include including use add send have")
# After these, "the door is open" is a wish, and no complaint.
WISH_WORDS = word_set("sure should want need so until keep must like ensure mark")
BEFORE_LEFT = word_set("someone somebody has have had been was were got and who")
# Tools named with these take down or look up how things stand, and do not change it.
REPORTING_TOOL_WORDS = word_set("log mark record report note get list find search check count rate")
INTENSIFIERS = word_set("so very really still all bit a wide way getting quite pretty rather")
