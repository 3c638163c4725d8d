"""All the English that variants are made of. None of it is about any one registry or data set."""

import re


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


CORRECTIONS = (
    "{wrong}, no, sorry, {right}",
    "{wrong}, I mean {right}",
    "{wrong}, wait, no, {right}",
)
OPENING_FILLERS = ("Um, so,", "Uh, okay,", "Hmm, let me think,")
FILLERS = ("uh", "um")
# They ask for nothing, hint at no wish, and hold no number, place or time.
RAMBLES_BEFORE = (
    "I had the strangest dream about my old teacher, and I still can't make sense of it. Anyway.",
    "My cousin has taken up pottery, and apparently she is quite good at it. But never mind her.",
    "I was reading about octopuses, and it turns out they are very clever. Well, anyway.",
)
RAMBLES_AFTER = (
    "It's funny what you remember from school, and what you forget.",
    "I never did find out how that story ended.",
    "People have the oddest hobbies, when you think about it.",
)
ADJUST = "adjust"
CHANGE_PROPERTY = "change the {property} of {thing}"

STATE_VERBS = _words(
    "open close lock unlock fold unfold tilt mute unmute arm disarm enable disable start stop "
    "pause unpause heat cool raise lower activate deactivate connect disconnect"
)
SWITCH_WORDS = ("on", "off")
SWITCH_VERBS = ("turn", "switch")
SWITCH_ARGUMENTS = _words("enabled enable on active state power")
UNDOING_PREFIXES = ("un", "dis", "de")
SETTING_VERBS = _words("set change adjust")
PLACING_VERBS = _words("put switch turn")
CLAUSE_OPENERS = _words("and then please just now you also")
CLAUSE_CLOSERS = _words("and then please")
DIRECTIONS = _words("up down in out back higher lower raise increase decrease more less by")
PREPOSITIONS = _words("to at on in into for")
DETERMINERS = _words("the a an my our that this")
PRONOUNS = _words("me us it them one side")
LINKS = _words("and or but with of from is are was please now")
# These do not fit where a name does: "the all blinds".
NOT_NAMES = _words("all both other none default auto on off unknown")
# These stand where no noun can, so they take only each other's place.
DAYS = _words("today yesterday tomorrow tonight")
UNITS = _words("percent degree degrees second seconds minute minutes hour hours amps kelvin")
# A command that holds one may take back or deny its own words, so no value in it is certain.
RETRACTIONS = re.compile(
    r"\b(?:no|not|sorry|actually|rather|instead|wait|meant?|except|don['\u2019]?t|scratch)\b", re.I
)

_SMALL = _words(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = _words("twenty thirty forty fifty sixty seventy eighty ninety")
NUMBER_WORDS = (*_SMALL, *_TENS, "hundred", "thousand")


def number_in_words(number: int) -> str:
    """From 0 to 99. Any other stays in digits, which a voice reads as well."""
    if not 0 <= number < 100:
        return str(number)
    if number < len(_SMALL):
        return _SMALL[number]
    tens, ones = divmod(number, 10)
    return _TENS[tens - 2] + (f"-{_SMALL[ones]}" if ones else "")


def article_for(words: str) -> str:
    starts_with_vowel = re.match(r"(?!one|uni|us[eu]|eu)[aeiou]|8|1[18]\b|hour", words, re.I)
    return "an" if starts_with_vowel else "a"
