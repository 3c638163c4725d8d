"""Other words for a value, its opposite, and whether what was said asks for it or against it."""

from collections.abc import Iterator, Set
from functools import lru_cache

from voiceprobe.probes.systems.callers.matcher.english import grammar, value_words
from voiceprobe.probes.systems.callers.matcher.english.senses import (
    AFTER_A_NEGATOR,
    BEFORE_LEFT,
    INTENSIFIERS,
    OPPOSITE_VALUES,
    REFUSING_PHRASES,
    REPORTING_TOOL_WORDS,
    SENSES,
    WISH_WORDS,
)
from voiceprobe.probes.systems.callers.matcher.words import (
    Words,
    is_minor,
    phrase_length_before,
    stem,
    text_at,
)

_REPORTING_STEMS = frozenset(map(stem, REPORTING_TOOL_WORDS))

_Phrases = tuple[tuple[str, ...], ...]


def sense_spans(value: str, words: Words) -> Iterator[tuple[int, int]]:
    """Where a one-word value is said in other words."""
    if phrases := _phrases_for(stem(value)):
        stems = [word.stem for word in words]
        for index, first in enumerate(stems):
            for phrase in phrases:
                if phrase[0] == first and tuple(stems[index : index + len(phrase)]) == phrase:
                    yield index, index + len(phrase)
                    break


@lru_cache(maxsize=10_000)
def opposites_of(value: str) -> tuple[str, ...]:
    senses = [values for values, _ in SENSES if stem(value) in {stem(v[0]) for v in values}]
    same = {phrase[0] for values in senses for phrase in values}
    pairs = [*OPPOSITE_VALUES, *(pair[::-1] for pair in OPPOSITE_VALUES)]
    return tuple(other for one, other in pairs if one in same)


def are_opposite(one: str, other: str) -> bool:
    if f"un{one}" == other or f"un{other}" == one:
        return True
    return not set(opposites_of(one)).isdisjoint(
        mirror for head in opposites_of(other) for mirror in opposites_of(head)
    )


def is_refused(words: Words, start: int) -> bool:
    """Whether what starts here is ruled out, as by "not the", "without any" or "instead of"."""
    for index in range(start - 1, max(-1, start - 5), -1):
        text = words[index].text
        if words[index + 1].follows_pause:
            break
        if text in grammar.NEGATORS | value_words.EXCLUDERS:
            return True
        if phrase_length_before(words, index + 1, REFUSING_PHRASES):
            return True
        if text not in grammar.DETERMINERS | AFTER_A_NEGATOR:
            break
    return False


def is_complaint(words: Words, start: int, tool_stems: Set[str]) -> bool:
    """Whether what starts here is how things stand, and so not how they should be."""
    if text_at(words, start - 1) in ("too", "less"):
        return True
    if not _REPORTING_STEMS.isdisjoint(tool_stems):
        return False
    if any(not word.follows_pause and not is_minor(word) for word in words[start + 1 : start + 2]):
        return False  # "the car's rear camera"
    earlier = {word.text for word in words[:start]}
    if earlier & WISH_WORDS:
        return False
    index = start - 1
    while text_at(words, index) in INTENSIFIERS:
        index -= 1
    is_state = text_at(words, index) in grammar.COPULAS or text_at(words, index).endswith("'s")
    return is_state or was_left(words, start)


def was_left(words: Words, start: int) -> bool:
    """As in "someone left the lamp on" and "it is still on"."""
    for index in range(start - 1, max(0, start - 7), -1):
        if words[index + 1].follows_pause:
            break
        is_verb = text_at(words, index - 1) in grammar.SUBJECT_PRONOUNS | BEFORE_LEFT
        if (words[index].text == "left" and is_verb) or (
            index == start - 1 and words[index].text == "still"
        ):
            return True
    return False


@lru_cache(maxsize=10_000)
def _phrases_for(value_stem: str) -> _Phrases:
    return tuple(
        tuple(map(stem, phrase))
        for values, phrases in SENSES
        if value_stem in {stem(value[0]) for value in values}
        for phrase in phrases
    )
