"""Numbers in what was said, and which argument each is for, with "half", "full" and the like."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from voiceprobe.probes.systems.matcher.values import phrases
from voiceprobe.probes.systems.matcher.values.codes import digit_runs
from voiceprobe.probes.systems.matcher.values.phrases import sense_spans
from voiceprobe.probes.systems.matcher.values.times import slot_time_unit, time_unit
from voiceprobe.probes.systems.text import lexicon, syntax
from voiceprobe.probes.systems.text.slots import Mention, Slot
from voiceprobe.probes.systems.text.words import (
    Words,
    content_stems,
    is_minor,
    phrase_length_at,
    split_words,
    text_at,
)

_NUMBER_STRENGTH = 3.0
_UNIT_SUPPORT = 3.5
_OUT_OF_RANGE_PRICE = 2.5
# An optional argument takes no number that is weaker than this.
_MIN_OPTIONAL_STRENGTH = 1.6
_MAX_NUMBERS_SPANNED = 100

_WEAK = 0.25
_GLOSS_STRENGTH = 0.5
_FRACTION_STRENGTH = 7.0
# A scale with more steps has no one number for "low".
_MAX_STEPS_WITH_NAMES = 4
_GLOSS = re.compile(
    r"(?<![\w.-])(-?\d{1,9})(?: ?[=(:] ?| is | means | for | )"
    r"([a-z][a-z ]*?)(?= and | to |[.,;)]|$)"
)

_Level = tuple[int, int, float, float]


@dataclass(frozen=True)
class _Said:
    start: int
    end: int
    number: float
    strength: float = _NUMBER_STRENGTH


def number_mentions(slot: Slot, words: Words, siblings: Sequence[Slot]) -> Iterator[Mention]:
    """Each number said. One outside the range still counts, so that validation can show it."""
    said = list(_numbers(slot, words, siblings))
    fitting = sum(slot.allows(one.number) for one in said)
    for one in said:
        number, strength = _weighed(slot, words, one)
        # The fewer numbers an argument can take, the sooner it should have its pick.
        strength += 0.3 / max(fitting, 1) if slot.allows(number) else -_OUT_OF_RANGE_PRICE
        if slot.drops(number) or (slot.choices and number not in slot.choices):
            continue
        is_doubtful = not slot.is_required and strength < _MIN_OPTIONAL_STRENGTH
        strength += 0.5 * slot.is_required
        yield Mention(slot, slot.typed(number), one.start, one.end, strength, {}, is_doubtful)
        for between in _spanned(words, one) if slot.is_list and not is_doubtful else ():
            yield Mention(slot, slot.typed(between), one.start - 1, one.start - 1, strength)


def counts_things(slot: Slot) -> bool:
    head = split_words(" ".join(slot.name_words))[-1:]
    return (
        slot.is_named(lexicon.COUNT_NAMES)
        or slot.name_words[:2] == ["number", "of"]
        or any(word.is_plural for word in head)
        or slot.description.lower().startswith(("number of", "how many"))
    ) and not (phrases.units_of(slot) or slot_time_unit(slot))


def _spanned(words: Words, last: _Said) -> range:
    """The numbers inside "1 through 4"."""
    first = text_at(words, last.start - 2)
    if text_at(words, last.start - 1) not in lexicon.RANGE_WORDS or not first.isdecimal():
        return range(0)
    return range(int(first) + 1, int(last.number))[:_MAX_NUMBERS_SPANNED]


def _numbers(slot: Slot, words: Words, siblings: Sequence[Slot]) -> Iterator[_Said]:
    for index, word in enumerate(words):
        following = text_at(words, index + 1)
        if following in ("am", "pm", "o'clock") or _is_other_time(slot, following):
            continue
        # The 5 of "4 out of 5" is the scale.
        is_scale = text_at(words, index - 3).isdigit() and text_at(words, index - 2) == "out"
        if is_scale or _is_left_behind(words, index, siblings):
            continue
        if word.number is not None:
            yield _with_small_change(words, index, word.number)
        elif word.ordinal and (slot.support_after(words, index + 1) or "day" in slot.name_words):
            yield _Said(index, index + 1, word.ordinal)
        elif word.text in lexicon.FRACTIONS and text_at(words, index - 1) == "a":
            continue  # "A third" is a share, which `levels` reads.
        elif word.ordinal is not None and slot.is_required and not counts_things(slot):
            yield _Said(index, index + 1, word.ordinal, strength=0.2)
    for start, end, pieces in digit_runs(words):
        digits = "".join(pieces)
        # In "table five two people", the last number has a use of its own.
        others = (other for other in siblings if other is not slot and other.is_numeric)
        is_parted = len(pieces) == 2 and any(other.support_after(words, end) for other in others)
        if is_parted or _is_other_time(slot, text_at(words, end)):
            continue
        is_price = any(unit.measures == "money" for unit in phrases.units_of(slot))
        is_price = (is_price or slot.is_named(lexicon.MONEY_NAMES)) and len(pieces[-1]) == 2
        if (
            slot.type == "number"
            and len(pieces) == 2
            and (is_price or not slot.allows(int(digits)))
        ):
            yield _Said(start, end, float(".".join(pieces)), _NUMBER_STRENGTH + 2)
        elif len(pieces) > 2 or slot.allows(int(digits)):
            yield _Said(start, end, int(digits), _NUMBER_STRENGTH + len(pieces))


def _is_left_behind(words: Words, index: int, siblings: Sequence[Slot]) -> bool:
    """Whether this is the 2 of "from 2 to 6", and no argument asks where things start."""
    link = index + 1 + bool(phrases.units_spelt(text_at(words, index + 1)))
    link += text_at(words, link) in ("up", "down")
    if text_at(words, index - 1) != "from" or text_at(words, link) != "to":
        return False
    has_start = any(("from",) in slot.role_cues or slot.is_list for slot in siblings)
    return text_at(words, link + 1)[-1:].isdigit() and not has_start


def _is_other_time(slot: Slot, following: str) -> bool:
    """Whether a number is a length of time, which `durations` reads, and not for this slot."""
    if not time_unit(following) or (slot.choices and not slot_time_unit(slot)):
        return False
    return bool(slot_time_unit(slot)) or not slot.is_named({"duration", "length", "time", "age"})


def _with_small_change(words: Words, index: int, number: float) -> _Said:
    """The number, with the cents of "12 dollars and 50 cents"."""
    said = phrases.units_said(words, index, index + 1)
    cents = index + 2 + (text_at(words, index + 2) == "and")
    if phrases.Unit("money", 1) in said and re.fullmatch(r"\d\d?", text_at(words, cents)):
        is_last = cents + 1 == len(words) or is_minor(words[cents + 1])
        is_change = phrases.Unit("money", 0.01) in phrases.units_said(words, cents, cents + 1)
        if phrases.units_spelt(words[index + 1].text) and (is_change or is_last):
            total = round(number + int(words[cents].text) / 100, 2)
            return _Said(index, cents + 1 + is_change, total, _NUMBER_STRENGTH + 2 * _UNIT_SUPPORT)
    return _Said(index, index + 1, number)


def _weighed(slot: Slot, words: Words, said: _Said) -> tuple[float, float]:
    """The number as the slot wants it, and how well the words around it suit the slot."""
    number, start, end = said.number, said.start, said.end
    support = slot.support_near(words, start, end)
    wanted, unit = phrases.units_of(slot), phrases.units_said(words, start, end)
    is_share = phrases.Unit("share", 1) in unit
    if unit and (in_unit := phrases.converted(number, unit, wanted)) is not None:
        is_rounded = slot.type == "integer" and in_unit != number
        number, support = round(in_unit) if is_rounded else in_unit, support + _UNIT_SUPPORT
    elif is_share and slot.bounds[1] in (1, 100):
        support += _UNIT_SUPPORT
    elif unit and (wanted or slot_time_unit(slot)):
        support -= 2
    elif unit:
        support += 1 if slot.is_named(lexicon.MONEY_NAMES) else -0.5
    elif not support and any(word.is_plural for word in words[end : end + 1]):
        # A number before a plural counts things, and is no level or address.
        support -= 2 * (not counts_things(slot))
    if is_share and slot.bounds[1] == 1:
        number /= 100
    if slot.type == "integer" and number != int(number):
        support -= 1
    return _signed(slot, words, start, number), said.strength + support


def _signed(slot: Slot, words: Words, start: int, number: float) -> float:
    """Where an argument is a change either way, "down by 5" is -5. So is "5 below zero"."""
    low, high = slot.bounds
    if [text_at(words, start + 1), text_at(words, start + 2)] == ["below", "0"]:
        return -number
    is_change = (low is not None and -low == high) or "negative" in slot.description.lower()
    if not is_change or number <= 0:
        return number
    said = {word.stem for word in words}
    if said & slot.negative_stems:
        return -number
    is_less = any(word.text in syntax.LESS_WORDS for word in words)
    return -number if is_less and text_at(words, start - 1) != "to" else number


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
    if said & lexicon.NONE_WORDS and slot.allows(0):
        return 0
    is_of_things = slot.is_named({"quantity", "qty", "count"})
    return 1 if is_of_things and said & {"a", "an", "another", "one"} else None


def _fractions(slot: Slot, words: Words) -> Iterator[_Level]:
    """Half of a range, or half a unit."""
    wanted = phrases.units_of(slot)
    whole = 100 if phrases.Unit("share", 1) in wanted and slot.bounds[1] != 1 else slot.bounds[1]
    for index, word in enumerate(words):
        if not (part := lexicon.FRACTIONS.get(word.text.removesuffix("s"))):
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
        if unit := phrases.units_spelt(following):
            if amount := phrases.converted(share, unit, wanted or unit):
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
        if not (phrases.units_spelt(first := gloss.split()[0]) or time_unit(first) or first == "to")
    ]


def _extremes(slot: Slot, words: Words, has_switch: bool) -> Iterator[_Level]:
    low, high = slot.bounds
    if low is None or high is None or counts_things(slot):
        if low == 0 and not has_switch:
            yield from ((i, i + 1, 0, _WEAK) for i, w in enumerate(words) if w.text == "off")
        return
    said = {word.text for word in words}
    is_less = bool(said & (syntax.LESS_WORDS | {"close", "shut", "dim"}))
    for index, word in enumerate(words):
        if word.stem in slot.name_stems:
            continue
        if word.text in lexicon.HIGHEST_WORDS:
            yield index, index + 1, high, _WEAK
        elif word.text in lexicon.LOWEST_WORDS:
            yield (
                index,
                index + 1,
                max(low, 1) if high - low <= _MAX_STEPS_WITH_NAMES else low,
                _WEAK,
            )
        elif has_switch:
            continue
        elif word.text in lexicon.ZERO_WORDS and low == 0:
            yield index, index + 1, 0, _WEAK
        elif (
            word.text in ("close", "shut", "open") and slot.is_required and (low, high) == (0, 100)
        ):
            yield index, index + 1, high if word.text == "open" else low, _WEAK / 2
        elif (length := phrase_length_at(words, index, lexicon.ALL_THE_WAY)) and (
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
        count = lexicon.COUNT_WORDS.get(word.text)
        if count and not text_at(words, index + 1).isdigit():
            is_cued = slot.support_after(words, index + 1) > 1
            if is_cued or (counts_things(slot) and word.text in ("twice", "pair", "both")):
                yield index, index + 1, count, 1.0
            elif slot.is_required and counts_things(slot):
                yield index, index + 1, count, _WEAK
        elif word.text in ("a", "an") and (unit := phrases.units_spelt(text_at(words, index + 1))):
            has_half = [text_at(words, index + offset) for offset in (2, 3, 4)] == [
                "and",
                "a",
                "half",
            ]
            if amount := phrases.converted(1 + has_half / 2, unit, phrases.units_of(slot)):
                yield index, index + 2 + 3 * has_half, amount, 1.5
        elif word.text in ("a", "an", "no") and text_at(words, index + 1):
            # "A child" and "no pets" count what the argument is named after.
            noun = words[index + 1]
            is_counted = noun.stem in slot.name_stems and counts_things(slot)
            is_counted = is_counted and not slot.is_named(lexicon.COUNT_NAMES - {"count", "num"})
            if is_counted and slot.allows(one_or_none := int(word.text != "no")):
                yield index, index + 1, one_or_none, _WEAK
