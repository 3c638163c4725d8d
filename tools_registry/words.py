"""The words of a text: for counting word errors, and for comparing free text."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from rapidfuzz.distance import Levenshtein

from voiceprobe.tools_registry.written_numbers import (
    MINUS_SIGN,
    SLOT,
    Spelling,
    read_alike,
    reads_numbers,
    spelt_alike,
    take_numbers,
)

# These are written without spaces, so their errors are counted by character.
_UNSPACED_LANGUAGES = ("zh", "yue", "ja", "th", "lo", "my")
_KEPT_MINUS = "\ue002"
# The marks of a sentence. Within a word, or before one, a mark has meaning: 1.5, ".env", C#.
_PUNCTUATION = re.compile(
    r"""(?<!\S)["'“\u2018«¿¡]++|(?<![.,;:!?"'”»])[.,;:!?"'”»]++(?!\S)|[。、]"""
)
_ADDRESS_MARK = re.compile(r"[@\\_]|[./][^\W\d]{2}")


def words_of(text: str, language: str = "en") -> list[str]:
    """After Whisper's normaliser, but with our own numbers. Adjacent numbers are one word."""
    if not reads_numbers(language):
        kept = _normaliser(False)(MINUS_SIGN.sub(_KEPT_MINUS, text))
        words = kept.replace(_KEPT_MINUS, "-").split()
        return list("".join(words)) if is_unspaced(language) else words
    rest, numbers = take_numbers(text, language)
    normaliser = _normaliser(language == "en", with_numbers=False)
    return _with_numbers(normaliser(SLOT.sub(r" \g<0> ", rest)), numbers)


def compared_words(said: str, heard: str, language: str = "en") -> tuple[list[str], list[str]]:
    """Both texts' words, with a number spelt one way wherever it can have been said alike."""
    return spelt_alike(words_of(said, language), words_of(heard, language))


def count_word_errors(said: str, heard: str, language: str = "en") -> tuple[int, int]:
    """The errors, and the words that were said."""
    reference, hypothesis = compared_words(said, heard, language)
    return Levenshtein.distance(reference, hypothesis), len(reference)


def whisper_normalised(text: str, language: str) -> str:
    return _normaliser(language == "en")(text)


def is_unspaced(language: str) -> bool:
    return language in _UNSPACED_LANGUAGES


def same_wording(one: str, other: str) -> bool:
    """Whether only case, spacing, a sentence's punctuation and the numbers' spelling differ."""
    ours, theirs = plain_words(one), plain_words(other)
    if not ours or len(ours) != len(theirs) or _addresses(one) != _addresses(other):
        return False
    return all(
        word == twin or ((_is_in_words(word) or _is_in_words(twin)) and read_alike(word, twin))
        for word, twin in zip(ours, theirs, strict=True)
    )


@lru_cache(maxsize=4096)
def plain_words(text: str) -> tuple[str, ...]:
    """Unlike Whisper's normaliser, this keeps symbols, accents and what is in brackets."""
    rest, numbers = take_numbers(text.casefold())
    rest = re.sub(r"(?<=\ue001)-(?=[a-z]+[ -])", " ", rest)  # A 10-minute timer.
    return tuple(_with_numbers(_PUNCTUATION.sub("", rest), numbers))


def _addresses(text: str) -> list[str]:
    """Emails, URLs and paths. One that ends a sentence sheds its stop; one alone keeps it."""
    words = text.casefold().split()
    found = [word for word in words if _ADDRESS_MARK.search(word)]
    return [_PUNCTUATION.sub("", word) for word in found] if len(words) > 1 else found


def _is_in_words(word: str) -> bool:
    return isinstance(word, Spelling) and word.is_in_words


def _with_numbers(text: str, numbers: list[Spelling]) -> list[str]:
    return [
        numbers[int(whole[1])]
        if (whole := SLOT.fullmatch(word))
        else SLOT.sub(lambda slot: numbers[int(slot[1])], word)
        for word in text.split()
    ]


@cache
def _normaliser(is_english: bool, with_numbers: bool = True) -> Callable[[str], str]:
    from whisper_normalizer.basic import BasicTextNormalizer
    from whisper_normalizer.english import EnglishTextNormalizer

    normaliser = EnglishTextNormalizer() if is_english else BasicTextNormalizer(preserve_marks=True)
    if not with_numbers:
        normaliser.standardize_numbers = str
    return normaliser  # type: ignore[no-any-return]
