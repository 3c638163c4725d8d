"""How like a value some words are, by letter and by sound, allowing for a recogniser's slips."""

from functools import lru_cache

import jellyfish
from rapidfuzz.distance import Indel, Levenshtein

from voiceprobe.probes.systems.callers.matcher.english import grammar
from voiceprobe.probes.systems.callers.matcher.words import Words

# A wrong letter costs this many right ones, so a short exact value beats a long doubtful one.
_LETTERS_PER_SLIP = 2.5
_MIN_LETTERS_FOR_SLIPS = 4
_MAX_SHARE_OF_SLIPS = 0.25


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
    if others <= grammar.FUNCTION_WORDS and _content(said) != _content(wanted):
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
    return [word.text for word in words if word.text not in grammar.FUNCTION_WORDS]


def _numbers(words: Words) -> list[float]:
    return [word.number for word in words if word.number is not None]


@lru_cache(maxsize=50_000)
def _sound(letters: str) -> str:
    return jellyfish.metaphone(letters)
