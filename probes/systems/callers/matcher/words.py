"""Text as words, with spoken numbers read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import snowballstemmer
from text_to_num import Token, find_numbers

from probes.systems.callers.matcher import english
from probes.systems.identifiers import spoken_form

_WORD = re.compile(
    r"#[0-9a-f]{6}\b|\d{1,2}:\d\d|[ap]\.m\b\.?|\d+(?:st|nd|rd|th)\b"
    r"|(?:(?<!\w)-)?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|[^\W\d_]+(?:['\u2019][a-z]+)?|[%°&]",
    re.IGNORECASE,
)
_DIGITS = re.compile(r"-?\d{1,15}(\.\d{1,15})?")
_PAUSE = re.compile(r"[,.;:!?\u2014\u2026]|\s-+\s")
_FULL_STOP = re.compile(r"[.;!?]")


@dataclass(frozen=True)
class Word:
    text: str
    """Lower case; a number is in digits."""
    written: str
    """As it stood in the text."""
    gap: str = " "
    """What stood between the word before and this one."""
    number: float | None = None

    @property
    def stem(self) -> str:
        return stem(self.text)

    @property
    def follows_pause(self) -> bool:
        return bool(_PAUSE.search(self.gap))

    @property
    def starts_sentence(self) -> bool:
        return bool(_FULL_STOP.search(self.gap))


Words = Sequence[Word]


@lru_cache(maxsize=50_000)
def stem(text: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(text))


def split_words(text: str) -> list[Word]:
    words, end = [], 0
    for match in _WORD.finditer(text):
        words.append(_word(match.group(), gap=text[end : match.start()]))
        end = match.end()
    return _join_number_phrases(_read_number_words(words))


@lru_cache(maxsize=50_000)
def content_stems(text: str) -> frozenset[str]:
    """The stems that carry the meaning of a name or a description."""
    words = split_words(spoken_form(text))
    return frozenset(word.stem for word in words if word.text not in english.FUNCTION_WORDS)


def written(words: Words) -> str:
    """The stretch of the original text that the words came from."""
    return "".join((word.gap if index else "") + word.written for index, word in enumerate(words))


def phrase_length_at(words: Words, index: int, phrases: Sequence[Sequence[str]]) -> int:
    """The length of the first of the phrases that starts at the index, or 0."""
    for phrase in phrases:
        if [word.text for word in words[index : index + len(phrase)]] == list(phrase):
            return len(phrase)
    return 0


def text_at(words: Words, index: int) -> str:
    """A word's text, or nothing past either end."""
    return words[index].text if 0 <= index < len(words) else ""


def _word(as_written: str, gap: str) -> Word:
    text = as_written.lower().replace("\u2019", "'").replace(",", "")
    if text.startswith(("a.m", "p.m")):
        text = text.replace(".", "")
    number = float(text) if _DIGITS.fullmatch(text) else None
    return Word(english.SYMBOL_WORDS.get(text, text), as_written, gap, number)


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
        said = words[found.start : found.end]
        is_pronoun = (
            found.text == "1" and text_at(words, found.start - 1) in english.BEFORE_PRONOUN_ONE
        )
        # The library also reads the letter O as zero.
        if found.is_ordinal or is_pronoun or said[0].text == "o":
            continue
        read += words[position : found.start]
        read.append(Word(found.text, written(said), said[0].gap, found.value))
        position = found.end
    return read + words[position:]


def _join_number_phrases(words: list[Word]) -> list[Word]:
    """Read "minus 5" and "2 and a half" as one number each."""
    joined: list[Word] = []
    for word in words:
        before = joined[-3:]
        if word.number is not None and before and before[-1].text in english.MINUS_WORDS:
            joined[-1:] = [_number_from([before[-1], word], -word.number)]
        elif (
            word.text == "half"
            and [w.text for w in before[1:]] == ["and", "a"]
            and before[0].number is not None
        ):
            joined[-3:] = [_number_from([*before, word], before[0].number + 0.5)]
        else:
            joined.append(word)
    return joined


def _number_from(words: Words, number: float) -> Word:
    return Word(f"{number:g}", written(words), words[0].gap, number)
