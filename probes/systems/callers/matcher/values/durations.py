"""Lengths of time in what was said."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from voiceprobe.probes.systems.callers.matcher.english import measures, value_words
from voiceprobe.probes.systems.callers.matcher.values.slots import Mention, Slot
from voiceprobe.probes.systems.callers.matcher.words import Words, text_at

_STRENGTH = 12.0


@dataclass(frozen=True)
class _Part:
    start: int
    end: int
    count: float
    unit: str


def time_unit(text: str) -> str | None:
    singular = text.removesuffix("s")
    unit = measures.UNIT_SPELLINGS.get(singular, singular)
    return unit if unit in measures.SECONDS_PER_UNIT else None


def slot_time_unit(slot: Slot) -> str | None:
    """The unit of time that a slot's name, or else its description, gives."""
    return _unit_given(tuple(slot.name_words), slot.description)


def takes_duration(slot: Slot) -> bool:
    if slot.type == "string":
        return "duration" in slot.name_words or slot.schema.get("format") == "duration"
    return slot.is_numeric and slot_time_unit(slot) is not None


def duration_mentions(slot: Slot, words: Words, siblings: Sequence[Slot]) -> Iterator[Mention]:
    """Each length of time, in the slot's own unit or spelling."""
    unit = slot_time_unit(slot)
    for run in _runs(words):
        start, end = run[0].start, run[-1].end
        seconds = sum(part.count * measures.SECONDS_PER_UNIT[part.unit] for part in run)
        strength = _STRENGTH + slot.support_near(words, start, end) + 0.5 * slot.is_required
        if slot.type == "string":
            if spelt := _spell(seconds, slot):
                yield Mention(slot, spelt, start, end, strength)
        elif len(family := _family(slot, siblings)) > 1:
            values = _shared_out(run, seconds, family)
            if next(iter(values), None) == slot.name:
                # Of two such sets, the plainly named one is meant unless the next word says not.
                support = slot.support_after(words, end) - len(slot.name_words) / 2
                strength = _STRENGTH + 7 + support + slot.role_support(words, start)
                yield Mention(slot, values.pop(slot.name), start, end, strength, values)
        elif unit:
            count = round(seconds / measures.SECONDS_PER_UNIT[unit], 4)
            strength += 2 * (unit == run[-1].unit) + 2 * (count == int(count))
            strength += 2 * slot.allows(count)
            if not slot.choices or count in slot.choices:
                yield Mention(slot, slot.typed(count), start, end, strength)


@lru_cache(maxsize=10_000)
def _unit_given(name_words: tuple[str, ...], description: str) -> str | None:
    # Last in a name, "min" is more often minutes than a minimum.
    is_least = re.search(r"minimum|lowest|least", description, re.IGNORECASE)
    if len(name_words) > 1 and name_words[-1] in ("min", "sec") and not is_least:
        return time_unit(name_words[-1])
    said = [*name_words, *re.findall(r"[a-z]+", description.lower())]
    for index, word in enumerate(said):
        # "Miles per hour" and "the day of the month" are no lengths of time.
        is_plural = word.endswith("s") and said[index - 1] != "per"
        if is_plural and (unit := time_unit(word)):
            return unit
    return None


def _family(slot: Slot, siblings: Sequence[Slot]) -> dict[str, Slot]:
    """Arguments that take one length of time between them, by unit, the largest first."""

    def surname(other: Slot) -> list[str]:
        return [word for word in other.name_words if not time_unit(word)]

    members = {
        unit: other
        for other in siblings
        if other.is_numeric and (unit := slot_time_unit(other)) and surname(other) == surname(slot)
    }
    return {unit: members[unit] for unit in reversed(measures.SECONDS_PER_UNIT) if unit in members}


def _shared_out(run: list[_Part], seconds: float, family: dict[str, Slot]) -> dict[str, float]:
    """As said where that can be done, and else in whole units: half an hour is 30 minutes."""
    if all(part.unit in family and part.count == int(part.count) for part in run):
        return {family[part.unit].name: family[part.unit].typed(part.count) for part in run}
    values = {}
    for unit, member in family.items():
        count, seconds = divmod(seconds, measures.SECONDS_PER_UNIT[unit])
        if count:
            values[member.name] = member.typed(count)
    return values


def _parts(words: Words) -> Iterator[_Part]:
    """Each "10 minutes", "an hour and a half" or "three quarters of an hour"."""
    for index, word in enumerate(words[1:], start=1):
        if not (unit := time_unit(word.text)) or word.follows_pause:
            continue
        end, extra = index + 1, 0.0
        if (text_at(words, end), text_at(words, end + 1)) == ("and", "a"):
            extra = value_words.FRACTIONS.get(text_at(words, end + 2), 0.0)
            end += 3 * bool(extra)
        start = index - 1
        while start and text_at(words, start) in ("a", "an", "of", "more", "extra", "full"):
            start -= 1
        number = words[start].number
        is_article = text_at(words, index - 1) in ("a", "an")
        if part := value_words.FRACTIONS.get(words[start].text.removesuffix("s")):
            count = words[start - 1].number if start and words[start].text.endswith("s") else None
            yield _Part(start - bool(count), end, part * (count or 1), unit)
        elif number is not None and not is_article:
            yield _Part(start, end, number + extra, unit)
        elif text_at(words, index - 1) in ("a", "an", "another", "every", "next", "past", "full"):
            # "Twice a day" is a rate, and "a second pump" no time at all.
            is_rate = words[start].text in ("once", "twice", "times")
            if not is_rate and unit != "second" and (is_article or word.text != "night"):
                yield _Part(index - 1, end, 1 + extra, unit)


def _runs(words: Words) -> list[list[_Part]]:
    """Parts that follow each other, as in "1 hour and 10 minutes", grouped."""
    runs: list[list[_Part]] = []
    sizes = measures.SECONDS_PER_UNIT
    for part in _parts(words):
        last = runs[-1][-1] if runs else part
        between = [word.text for word in words[last.end : part.start]]
        if sizes[part.unit] < sizes[last.unit] and between in ([], ["and"]):
            runs[-1].append(part)
        else:
            runs.append([part])
    return runs


def _spell(seconds: float, slot: Slot) -> str | None:
    unit = next(
        (u for u in ("hour", "minute") if seconds % measures.SECONDS_PER_UNIT[u] == 0), None
    )
    unit = unit or "second"
    count = f"{seconds / measures.SECONDS_PER_UNIT[unit]:g}"
    iso = f"PT{count}{unit[0].upper()}"
    if slot.schema.get("format") == "duration" or "8601" in slot.description:
        return iso
    short, long = f"{count}{unit[0]}", f"{count} {unit}{'' if count == '1' else 's'}"
    if any(example[:-1].isdigit() for example in slot.examples) or "pattern" in slot.schema:
        return slot.first_that_fits(short, iso, long)
    return long
