"""The words around a value: its unit, its synonyms, and what denies it."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import lru_cache

from voiceprobe.probes.systems.text import lexicon
from voiceprobe.probes.systems.text.lexicon import (
    AFTER_A_NEGATOR,
    BEFORE_LEFT,
    CURRENCY_SIGNS,
    INTENSIFIERS,
    MONEY_NAMES,
    OPPOSITE_VALUES,
    REFUSING_PHRASES,
    REPORTING_TOOL_WORDS,
    SENSES,
    UNITS,
    WISH_WORDS,
)
from voiceprobe.probes.systems.text.slots import Slot
from voiceprobe.probes.systems.text.words import (
    Words,
    is_minor,
    phrase_length_before,
    stem,
    text_at,
)

_REPORTING_STEMS = frozenset(map(stem, REPORTING_TOOL_WORDS))

_Phrases = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Unit:
    measures: str
    size: float


@lru_cache(maxsize=10_000)
def units_spelt(text: str) -> tuple[Unit, ...]:
    """More than one for "pounds"."""
    forms = {text, text.removesuffix("s")} if len(text) > 2 else {text}
    return tuple(
        Unit(measures, size)
        for measures, sizes in UNITS.items()
        for spellings, size in sizes.items()
        if not forms.isdisjoint(spellings.split())
    )


def units_said(words: Words, start: int, end: int) -> tuple[Unit, ...]:
    """The unit of the number that these words make."""
    if sign := CURRENCY_SIGNS.get(words[start].gap[-1:]):
        return units_spelt(sign)
    # In "30 by 20 centimetres", one unit serves both.
    while text_at(words, end) in ("by", "to", "x") and text_at(words, end + 1)[:1].isdigit():
        end += 2
    if end >= len(words) or words[end].follows_pause:
        return ()
    return units_spelt("percent" if text_at(words, end + 1) == "cent" else words[end].text)


def units_of(slot: Slot) -> tuple[Unit, ...]:
    """Those of the slot's name, and then those of its description."""
    return _units_of(tuple(slot.name_words), slot.description)


def converted(number: float, said: tuple[Unit, ...], wanted: tuple[Unit, ...]) -> float | None:
    """The number in the wanted unit, or None if the two measure different things."""
    if not set(said).isdisjoint(wanted[:1]):
        return number
    for target in wanted:
        for unit in said:
            if unit.measures == target.measures:
                return round(number * unit.size / target.size, 3)
    return None


@lru_cache(maxsize=10_000)
def _units_of(name_words: tuple[str, ...], description: str) -> tuple[Unit, ...]:
    # A single letter is a unit only where nothing else could stand.
    described = re.findall(r"[a-z]{2,}|(?<=\bin )[a-z]\b|(?<=\()[a-z](?=\))", description.lower())
    described += ["percent"] if "%" in description else []
    named = name_words if len(name_words) > 1 else [w for w in name_words if len(w) > 1]
    units = tuple(unit for word in (*named, *described) for unit in units_spelt(word))
    is_money = not MONEY_NAMES.isdisjoint(name_words)
    return units or (units_spelt("dollar") if is_money and "amount" not in name_words else ())


def is_proper(words: Words, index: int) -> bool:
    """Whether a capital letter marks a name, which it cannot at the start of a sentence."""
    word = words[index]
    is_first = index == 0 or word.starts_sentence or (not word.gap and word.number is None)
    return word.written[0].isupper() and not is_first and word.text.split("'")[0] != "i"


def is_verb(words: Words, index: int) -> bool:
    """A guess from where the word stands, and from a list of common verbs."""
    word, before, following = words[index], text_at(words, index - 1), text_at(words, index + 1)
    is_listed = word.text in lexicon.VERBS
    if is_proper(words, index) or before in lexicon.DETERMINERS:
        return False
    if before in lexicon.SUBJECT_PRONOUNS | lexicon.MODALS and not word.follows_pause:
        return is_listed or before != "you"
    if before == "to":
        return text_at(words, index - 2) in lexicon.BEFORE_AN_INFINITIVE - {"me"}
    has_object = following in lexicon.DETERMINERS or following in ("me", "us", "it", "up", "out")
    if index == 0 or word.starts_sentence:
        is_before_name = bool(following) and is_proper(words, index + 1) and len(words) > 3
        return is_listed or has_object or (is_before_name and word.text not in lexicon.TITLES)
    if before in lexicon.COPULAS | {"mind"}:
        return word.text.endswith("ing") or (is_listed and has_object)
    if word.follows_pause or (is_minor(words[index - 1]) and before not in lexicon.PREPOSITIONS):
        return is_listed or word.text in lexicon.PARTICIPLES
    is_done = word.text in lexicon.PARTICIPLES or (word.text.endswith("ed") and len(word.text) > 5)
    is_last = not following or is_minor(words[index + 1])
    return is_done and is_last and before not in lexicon.PREPOSITIONS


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
        if text in lexicon.NEGATORS | lexicon.EXCLUDERS:
            return True
        if phrase_length_before(words, index + 1, REFUSING_PHRASES):
            return True
        if text not in lexicon.DETERMINERS | AFTER_A_NEGATOR:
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
    is_state = text_at(words, index) in lexicon.COPULAS or text_at(words, index).endswith("'s")
    return is_state or was_left(words, start)


def was_left(words: Words, start: int) -> bool:
    """As in "someone left the lamp on" and "it is still on"."""
    for index in range(start - 1, max(0, start - 7), -1):
        if words[index + 1].follows_pause:
            break
        is_verb = text_at(words, index - 1) in lexicon.SUBJECT_PRONOUNS | BEFORE_LEFT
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
