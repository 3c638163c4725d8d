"""Everyday words for the values that enums and booleans hold in any field.

An embedding puts a word as near to its opposite as to its synonym, so these are written down.
"""

from voiceprobe.probes.systems.callers.matcher.english.notation import phrase_list, word_set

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
# Function words that tell one value from another.
TELLING_SMALL_WORDS = word_set("up down in out right no not")
WORDS_KNOWN_BY_INITIAL = word_set(
    "small medium large celsius fahrenheit kelvin north south east west male female"
)
CLIPPED_WORDS = word_set("auto max min temp prod dev admin info app doc lab eco decaf veg gym exam")
