"""Numbers that were not said as numbers: "half", "full", "off", "twice", "daylight"."""

import re
from collections.abc import Iterator
from functools import lru_cache

from voiceprobe.probes.systems.callers.matcher.english import request_words, value_words
from voiceprobe.probes.systems.callers.matcher.values import units
from voiceprobe.probes.systems.callers.matcher.values.durations import time_unit
from voiceprobe.probes.systems.callers.matcher.values.quantities import counts_things
from voiceprobe.probes.systems.callers.matcher.values.senses import sense_spans
from voiceprobe.probes.systems.callers.matcher.values.slots import Mention, Slot
from voiceprobe.probes.systems.callers.matcher.words import (
    Words,
    content_stems,
    phrase_length_at,
    text_at,
)

_WEAK = 0.25
_GLOSS_STRENGTH = 0.5
_FRACTION_STRENGTH = 7.0
# A scale with more steps has no one number for "low".
_MAX_STEPS_WITH_NAMES = 4
_GLOSS = re.compile(
    r"(?<![\w.-])(-?\d{1,9})(?: ?[=(:] ?| is | means | for | )"
    r"([a-z][a-z ]*?)(?= and | to |[.,;)]|$)"
)


def level_mentions(slot: Slot, words: Words, has_switch: bool) -> Iterator[Mention]:
    for start, end, number, strength in (
        *_fractions(slot, words),
        *_glossed(slot, words),
        *_extremes(slot, words, has_switch),
        *_named_steps(slot, words),
        *_counts(slot, words),
    ):
        if not slot.drops(number) and (not slot.choices or number in slot.choices):
            yield Mention(slot, slot.typed(number), start, end, strength)


def implied_count(slot: Slot, words: Words) -> int | None:
    """Where a count has to be given, "a" is one and "none" is zero."""
    if not (slot.is_required and counts_things(slot)) or slot.is_list:
        return None
    said = {word.text for word in words}
    if said & value_words.NONE_WORDS and slot.allows(0):
        return 0
    is_of_things = slot.is_named({"quantity", "qty", "count"})
    return 1 if is_of_things and said & {"a", "an", "another", "one"} else None


_Level = tuple[int, int, float, float]


def _fractions(slot: Slot, words: Words) -> Iterator[_Level]:
    """Half of a range, or half a unit."""
    wanted = units.units_of(slot)
    whole = 100 if units.Unit("share", 1) in wanted and slot.bounds[1] != 1 else slot.bounds[1]
    for index, word in enumerate(words):
        if not (part := value_words.FRACTIONS.get(word.text.removesuffix("s"))):
            continue
        count = words[index - 1].number if index and word.text[0] != "h" else None
        start, end, share = index - (count is not None), index + 1, part * (count or 1)
        while text_at(words, end) in ("of", "a", "an"):
            end += 1
        following = text_at(words, end)
        if share >= 1 or time_unit(following) or following == "past":
            continue
        if word.ordinal and count is None and text_at(words, index - 1) != "a":
            continue
        if unit := units.units_spelt(following):
            if amount := units.converted(share, unit, wanted or unit):
                yield start, end, amount, _FRACTION_STRENGTH
        elif whole and not counts_things(slot) and (whole <= 10 or whole in (100, 255)):
            level = round(share * whole) if whole > 1 else round(share, 2)
            yield start, index + 1, level, _FRACTION_STRENGTH if count else 1.0
        elif slot.type == "number" and slot.is_required:
            yield start, index + 1, share, _WEAK


def _glossed(slot: Slot, words: Words) -> Iterator[_Level]:
    """A number that the description names: "2700 is warm white"."""
    glosses = _glosses(slot.description)
    for index, word in enumerate(words):
        meant = [number for number, stems in glosses if word.stem in stems]
        if len(meant) == 1 and word.stem not in slot.name_stems:
            yield index, index + 1, meant[0], _GLOSS_STRENGTH


@lru_cache(maxsize=10_000)
def _glosses(description: str) -> list[tuple[int, frozenset[str]]]:
    found = _GLOSS.findall(description.lower())
    return [
        (int(number), content_stems(gloss))
        for number, gloss in found
        if not (units.units_spelt(first := gloss.split()[0]) or time_unit(first) or first == "to")
    ]


def _extremes(slot: Slot, words: Words, has_switch: bool) -> Iterator[_Level]:
    low, high = slot.bounds
    if low is None or high is None or counts_things(slot):
        if low == 0 and not has_switch:
            yield from ((i, i + 1, 0, _WEAK) for i, w in enumerate(words) if w.text == "off")
        return
    said = {word.text for word in words}
    is_less = bool(said & (request_words.LESS_WORDS | {"close", "shut", "dim"}))
    for index, word in enumerate(words):
        if word.stem in slot.name_stems:
            continue
        if word.text in value_words.HIGHEST_WORDS:
            yield index, index + 1, high, _WEAK
        elif word.text in value_words.LOWEST_WORDS:
            yield (
                index,
                index + 1,
                max(low, 1) if high - low <= _MAX_STEPS_WITH_NAMES else low,
                _WEAK,
            )
        elif has_switch:
            continue
        elif word.text in value_words.ZERO_WORDS and low == 0:
            yield index, index + 1, 0, _WEAK
        elif (
            word.text in ("close", "shut", "open") and slot.is_required and (low, high) == (0, 100)
        ):
            yield index, index + 1, high if word.text == "open" else low, _WEAK / 2
        elif (length := phrase_length_at(words, index, value_words.ALL_THE_WAY)) and (
            slot.is_required or "default" in slot.schema
        ):
            yield index, index + length, low if is_less else high, _WEAK


def _named_steps(slot: Slot, words: Words) -> Iterator[_Level]:
    low, high = slot.bounds
    if low is None or high is None or counts_things(slot):
        return
    if high - low <= _MAX_STEPS_WITH_NAMES and slot.type == "integer":
        first = max(low, 1)
        for name, level in ("low", first), ("medium", (first + high) // 2), ("high", high):
            yield from ((start, end, level, _WEAK / 2) for start, end in sense_spans(name, words))


def _counts(slot: Slot, words: Words) -> Iterator[_Level]:
    for index, word in enumerate(words):
        count = value_words.COUNT_WORDS.get(word.text)
        if count and not text_at(words, index + 1).isdigit():
            is_cued = slot.support_after(words, index + 1) > 1
            if is_cued or (counts_things(slot) and word.text in ("twice", "pair", "both")):
                yield index, index + 1, count, 1.0
            elif slot.is_required and counts_things(slot):
                yield index, index + 1, count, _WEAK
        elif word.text in ("a", "an") and (unit := units.units_spelt(text_at(words, index + 1))):
            has_half = [text_at(words, index + offset) for offset in (2, 3, 4)] == [
                "and",
                "a",
                "half",
            ]
            if amount := units.converted(1 + has_half / 2, unit, units.units_of(slot)):
                yield index, index + 2 + 3 * has_half, amount, 1.5
        elif word.text in ("a", "an", "no") and text_at(words, index + 1):
            # "A child" and "no pets" count what the argument is named after.
            noun = words[index + 1]
            is_counted = noun.stem in slot.name_stems and counts_things(slot)
            is_counted = is_counted and not slot.is_named(
                value_words.COUNT_NAMES - {"count", "num"}
            )
            if is_counted and slot.allows(one_or_none := int(word.text != "no")):
                yield index, index + 1, one_or_none, _WEAK
