"""Text as words, with spoken numbers read, and how alike two stretches are by letter and sound."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import jellyfish
import snowballstemmer
from rapidfuzz.distance import Indel, Levenshtein
from text_to_num import Token, find_numbers

from voiceprobe.probes.systems.text import lexicon
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.tools_registry.words import MONTHS

# With nothing to be a fraction of, "3/4" may as well be a day or a score.
_WHOLES = "|".join(
    [
        *lexicon.SECONDS_PER_UNIT,
        *(unit for kind in lexicon.UNITS.values() for unit in " ".join(kind).split()),
    ]
)
_FRACTION = (
    r"(?<![\w/.])(?:(?:\d{1,3} ?)?[\u00bc-\u00be\u2153\u2154]|"
    r"(?:\d{1,3}(?: and a | and |[ -]))?[1-7]/[2-8]"
    rf"(?=[ -](?:an?|of|way|open|full|power|speed|(?:{_WHOLES}|hr|min|sec|cup|\w+spoon)s?)\b))"
)
_WORD = re.compile(
    r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"
    rf"|\b(?:{'|'.join(sorted(lexicon.TITLES))})\.(?= (?-i:[A-Z]))"
    r"|(?<![\w-])[a-z][\w-]{1,63}\.(?-i:[a-z]{2,4})\b"
    rf"|(?P<fraction>{_FRACTION})|(?<!\S)\.\d+"
    r"|#[0-9a-f]{6}\b|\d{1,2}:\d\d|[ap]\.m\b\.?|\d+(?:st|nd|rd|th)\b"
    r"|(?:(?<!\w)-)?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|[^\W\d_]+(?:['\u2019][a-z]+)?|[%°&]",
    re.IGNORECASE,
)
_DIGITS = re.compile(r"-?\d{1,15}(\.\d{1,15})?|\.\d{1,15}")
# Beyond this, a float no longer holds every digit.
_MAX_NUMBER = 1e15
_ORDINAL = re.compile(r"(\d{1,4})(?:st|nd|rd|th)")
_NUMBER_IS = re.compile(
    r"(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen)['\u2019]s",
    re.IGNORECASE,
)
_PAUSE = re.compile(r"[,.;:!?\u2014\u2026]|\s-+\s")
_FULL_STOP = re.compile(r"[.;!?]")

# A wrong letter costs this many right ones, so a short exact value beats a long doubtful one.
_LETTERS_PER_SLIP = 2.5
_MIN_LETTERS_FOR_SLIPS = 4
_MAX_SHARE_OF_SLIPS = 0.25


@dataclass(frozen=True)
class Word:
    text: str
    """Lower case; a number is in digits."""
    written: str
    """As it stood in the text."""
    gap: str = " "
    """What stood between the word before and this one."""
    number: float | None = None
    ordinal: int | None = None
    tail: str = ""
    """The marks that follow it directly, such as a question mark."""

    @property
    def stem(self) -> str:
        return stem(self.text)

    @property
    def follows_pause(self) -> bool:
        return bool(_PAUSE.search(self.gap))

    @property
    def starts_sentence(self) -> bool:
        return bool(_FULL_STOP.search(self.gap))

    @property
    def is_plural(self) -> bool:
        """A guess from the ending, which a verb may have too."""
        if self.text in lexicon.IRREGULAR_PLURALS:
            return True
        has_ending = self.text.endswith("s") and not self.text.endswith(("ss", "us", "is", "'s"))
        return has_ending and len(self.text) > 3 and not is_minor(self)


Words = Sequence[Word]
_NO_WORD = Word("", "")


@lru_cache(maxsize=50_000)
def stem(text: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(lexicon.STEM_ALIKE.get(text, text)))


def split_words(text: str) -> list[Word]:
    words, end = [], 0
    for match in _WORD.finditer(text):
        said, gap = match.group(), text[end : match.start()]
        if _NUMBER_IS.fullmatch(said):
            words += [_word(said[:-2], gap), Word("is", said[-2:], "")]
        elif match["fraction"]:
            words += _fraction(said, gap)
        else:
            words.append(_word(said, gap))
        end = match.end()
    words = _join_number_phrases(_read_number_words(words))
    gaps = [*(word.gap for word in words), text[end:]][1:]
    tails = [gap.partition(" ")[0] for gap in gaps]
    return [replace(w, tail=tail) if tail else w for w, tail in zip(words, tails, strict=True)]


@lru_cache(maxsize=50_000)
def content_stems(text: str) -> frozenset[str]:
    """The stems that carry the meaning of a name or a description."""
    words = split_words(spoken_form(text))
    return frozenset(word.stem for word in words if word.text not in lexicon.FUNCTION_WORDS)


def is_minor(word: Word) -> bool:
    return word.text in lexicon.FUNCTION_WORDS or word.text in lexicon.MINOR_WORDS


def written(words: Words) -> str:
    """The stretch of the original text that the words came from."""
    return "".join((word.gap if index else "") + word.written for index, word in enumerate(words))


def phrase_length_at(words: Words, index: int, phrases: Sequence[Sequence[str]]) -> int:
    """The length of the first of the phrases that starts at the index, or 0."""
    first = text_at(words, index)
    for phrase in phrases:
        if phrase[0] == first and [
            word.text for word in words[index : index + len(phrase)]
        ] == list(phrase):
            return len(phrase)
    return 0


def phrase_length_before(words: Words, index: int, phrases: Sequence[Sequence[str]]) -> int:
    """The length of the first of the phrases that ends just before the index, or 0."""
    last = text_at(words, index - 1)
    for phrase in phrases:
        if phrase[-1] == last and phrase_length_at(words, index - len(phrase), [phrase]):
            return len(phrase)
    return 0


def text_at(words: Words, index: int) -> str:
    """A word's text, or nothing past either end."""
    return words[index].text if 0 <= index < len(words) else ""


def _word(as_written: str, gap: str) -> Word:
    text = as_written.lower().replace("\u2019", "'").replace(",", "")
    if text in ("a.m", "p.m") or text.endswith("."):
        text = text.replace(".", "")
    number = float(text) if _DIGITS.fullmatch(text) else None
    ordinal = int(match[1]) if (match := _ORDINAL.fullmatch(text)) else None
    return Word(lexicon.SYMBOL_WORDS.get(text, text), as_written, gap, number, ordinal)


def _fraction(as_written: str, gap: str) -> list[Word]:
    """The words of "1/2" or "3/4" as they are said, or else one number."""
    spaced = "".join(f" {unicodedata.normalize('NFKC', c)}" if c > "~" else c for c in as_written)
    *whole, above, below = map(int, re.findall(r"\d+", spaced))
    name = {2: "half", 3: "third", 4: "quarter"}.get(below)
    if whole or not name or above >= below or (above > 1 and "/" not in as_written):
        return [_number_from([Word("", as_written, gap)], sum(whole) + above / below)]
    if above == 1:
        return [Word(name, as_written, gap)]
    return [Word(str(above), str(above), gap, float(above)), Word(f"{name}s", str(below), "/")]


class _NumberToken(Token):  # type: ignore[misc]
    def __init__(self, word: Word) -> None:
        self._word = word

    def text(self) -> str:
        return self._word.text

    def nt_separated(self, previous: Token) -> bool:
        return self._word.follows_pause


def _read_number_words(words: list[Word]) -> list[Word]:
    read: list[Word] = []
    position = 0
    for found in find_numbers([_NumberToken(word) for word in words], "en", threshold=0):
        said, before = words[found.start : found.end], text_at(words, found.start - 1)
        is_pronoun = found.text == "1" and before in lexicon.BEFORE_PRONOUN_ONE
        # The library also reads the letter O as zero.
        if is_pronoun or said[0].text == "o":
            continue
        read += words[position : found.start]
        position = found.end
        if not found.is_ordinal:
            read.append(Word(found.text, written(said), said[0].gap, found.value))
        elif len(said) == 1:
            read.append(replace(said[0], ordinal=int(found.value)))
        elif said[-1].text == "second" and before not in ("the", *MONTHS):
            # A "thirty second timer" is not the 32nd.
            read += [_number_from(said[:-1], found.value - 2), said[-1]]
        else:
            read.append(Word(found.text, written(said), said[0].gap, ordinal=int(found.value)))
    return read + words[position:]


def _join_number_phrases(words: list[Word]) -> list[Word]:
    """Read "minus 5", "2 and a half" and "half a dozen" as one number each."""
    joined: list[Word] = []
    for word in words:
        joined.append(word)
        if not word.follows_pause and (phrase := _number_phrase(joined[-4:])):
            length, number = phrase
            joined[-length:] = [_number_from(joined[-length:], number)]
    return joined


def _number_phrase(words: Words) -> tuple[int, float] | None:
    """The length and value of a number that ends with the last word."""
    *_, fourth, third, before, last = [_NO_WORD] * 3 + [*words]
    spelt = last.written.lower()
    if multiplier := lexicon.MULTIPLIERS.get(spelt):
        if before.text == "a":
            return (3, multiplier / 2) if third.text == "half" else (2, multiplier)
        if before.number is not None and abs(before.number * multiplier) < _MAX_NUMBER:
            return 2, before.number * multiplier
    if last.number is not None:
        if before.text in lexicon.MINUS_WORDS:
            return 2, -last.number
        if before.text == "a" and spelt.startswith(("hundred", "thousand")):
            return 2, last.number
        if before.text == "point" and last.text.isdigit():
            if third.text.isdigit():
                return 3, float(f"{third.text}.{last.text}")
            if third.text in lexicon.FUNCTION_WORDS - lexicon.DETERMINERS:
                return 2, float(f"0.{last.text}")
    if (before.text, last.text) == ("a", "couple"):
        return 2, 2
    part = lexicon.FRACTIONS.get(last.text.removesuffix("s"))
    if part and third.text == "and" and fourth.number is not None and before.text in ("a", "3"):
        return 4, fourth.number + math.copysign(part * (before.number or 1), fourth.number)
    return None


def _number_from(words: Words, number: float) -> Word:
    return Word(f"{number:.15g}", written(words), words[0].gap, float(number))


def likeness(wanted: Words, said: Words) -> float:
    """Letters that agree, less a price for each that does not; 0 if too unlike."""
    wanted_letters = "".join(word.text for word in wanted)
    said_letters = "".join(word.text for word in said)
    letters = len(wanted_letters)
    if wanted_letters == said_letters:
        return letters
    if [word.stem for word in wanted] == [word.stem for word in said]:
        return letters - 0.5
    if letters < _MIN_LETTERS_FOR_SLIPS or abs(letters - len(said_letters)) > letters / 2:
        return 0
    misspelt = Levenshtein.distance(wanted_letters, said_letters)
    if misspelt > letters / 2 or _numbers(wanted) != _numbers(said):
        return 0
    # Beside a word that agrees, a plain "and" or "the" is itself, and no slip for another word.
    others = {word.text for word in said} - {word.text for word in wanted}
    if others <= lexicon.FUNCTION_WORDS and _content(said) != _content(wanted):
        return 0
    if not _content(said):
        return 0
    missounded = Levenshtein.distance(_sound(wanted_letters), _sound(said_letters))
    slips = (misspelt + missounded) / 2
    if slips > letters * _MAX_SHARE_OF_SLIPS or (letters == _MIN_LETTERS_FOR_SLIPS and missounded):
        return 0
    return letters - _LETTERS_PER_SLIP * slips


@lru_cache(maxsize=50_000)
def closeness(wanted: str, said: str) -> float:
    """From 0 to 1, by letter and by sound. It is loose: for guesses that the audio will judge."""
    letters = ["".join(filter(str.isalnum, text.lower())) for text in (wanted, said)]
    by_sound = Indel.normalized_similarity(_sound(letters[0]), _sound(letters[1]))
    return (Indel.normalized_similarity(letters[0], letters[1]) + by_sound) / 2


def _content(words: Words) -> list[str]:
    return [word.text for word in words if word.text not in lexicon.FUNCTION_WORDS]


def _numbers(words: Words) -> list[float]:
    return [word.number for word in words if word.number is not None]


@lru_cache(maxsize=50_000)
def _sound(letters: str) -> str:
    return jellyfish.metaphone(letters)
