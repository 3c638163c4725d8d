"""The English that variants are made of, which is about no one registry or data set."""

import re
from dataclasses import dataclass

import jellyfish
from rapidfuzz.distance import Levenshtein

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

SWITCH_WORDS = ("on", "off")
SWITCH_VERBS = ("turn", "switch")

UNDOING_PREFIXES = ("un", "dis", "de")

# A command that holds one may take back or deny its own words, so no value in it is certain.
RETRACTIONS = re.compile(
    r"\b(?:no|not|sorry|actually|rather|instead|wait|meant?|except|don['\u2019]?t|scratch)\b", re.I
)

# "Bedroom" and "bathroom" pass, and "parking" and "charging" do not.
_LEAST_SIMILARITY = 0.62

_WORD = re.compile(r"[\w'\u2019%-]+")
_PAUSE = re.compile(r"[,;:.!?](?!\w)")


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


STATE_VERBS = _words(
    "open close lock unlock fold unfold tilt mute unmute arm disarm enable disable start stop "
    "pause unpause heat cool raise lower activate deactivate connect disconnect"
)
SWITCH_ARGUMENTS = _words("enabled enable on active state power")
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


def number_twin(number: int) -> int | None:
    """50 for 15, and 15 for 50."""
    if 13 <= number <= 19:
        return (number - 10) * 10
    return number // 10 + 10 if number in range(30, 100, 10) else None


def sound_alike(first: str, second: str) -> bool:
    """Judged on the words that differ, since shared ones do not help to tell the two apart."""
    one = "".join(word for word in first.split() if word not in second.split())
    other = "".join(word for word in second.split() if word not in first.split())
    if not (one.isalpha() and other.isalpha()):
        return False
    short, long = sorted((one, other), key=len)
    if (short, long) == SWITCH_WORDS:
        return True
    if any(long == prefix + short for prefix in UNDOING_PREFIXES):
        return True
    spelling = Levenshtein.normalized_similarity(one, other)
    sound = Levenshtein.normalized_similarity(jellyfish.metaphone(one), jellyfish.metaphone(other))
    return (spelling + sound) / 2 >= _LEAST_SIMILARITY


@dataclass(frozen=True)
class Span:
    text: str
    start: int
    end: int

    @property
    def words(self) -> str:
        return self.text[self.start : self.end]

    @property
    def before(self) -> list["Span"]:
        """The words of its clause that come before it."""
        pauses = [pause.end() for pause in _PAUSE.finditer(self.text[: self.start] + " ")]
        words = self._each(max(pauses, default=0), self.start)
        openers = [i for i, word in enumerate(words) if word.is_one_of(CLAUSE_OPENERS)]
        return words[max(openers, default=-1) + 1 :]

    @property
    def after(self) -> list["Span"]:
        pause = _PAUSE.search(self.text, self.end)
        words = self._each(self.end, pause.start() if pause else len(self.text))
        closers = [i for i, word in enumerate(words) if word.is_one_of(CLAUSE_CLOSERS)]
        return words[: min(closers, default=len(words))]

    def follows(self, words: tuple[str, ...]) -> bool:
        return any(word.is_one_of(words) for word in self.before[-1:])

    def is_one_of(self, words: tuple[str, ...]) -> bool:
        return self.words.lower() in words

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def through(self, other: "Span") -> "Span":
        return Span(self.text, self.start, other.end)

    def replaced(self, words: str) -> str:
        """The whole text, with "a" or "an" and the sentence's capital put right."""
        head, rest = self.text[: self.start], (words + self.text[self.end :])
        if not words:
            rest = rest.lstrip() if rest.lstrip()[:1].isalnum() else rest
            head = head if rest[:1].isalnum() else head.rstrip()
        if self.follows(("a", "an")):
            article = self.before[-1]
            return article.through(self).replaced(f"{article_for(rest)} {words}".strip())
        if self.starts_sentence and self.words[:1].isupper():
            rest = rest[:1].upper() + rest[1:]
        return head + rest

    @property
    def starts_sentence(self) -> bool:
        return self.text[: self.start].rstrip()[-1:] in ("", ".", "!", "?")

    def _each(self, start: int, end: int) -> list["Span"]:
        return [Span(self.text, *word.span()) for word in _WORD.finditer(self.text, start, end)]


def find(words: str, text: str) -> list[Span]:
    """Each place where the text has these whole words, in any case."""
    pattern = r"[\s_-]+".join(map(re.escape, re.split(r"[\s_-]+", words.strip())))
    found = re.finditer(rf"(?<![\w'-]){pattern}(?![\w'-])", text, re.I) if pattern else ()
    return [Span(text, *match.span()) for match in found]
