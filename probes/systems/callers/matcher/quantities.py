"""Numbers and durations in what was said."""

from collections.abc import Iterator, Sequence

from probes.systems.callers.matcher import english
from probes.systems.callers.matcher.slots import Mention, Slot
from probes.systems.callers.matcher.words import Words, text_at

_NUMBER_STRENGTH = 2.0
_DURATION_STRENGTH = 12.0
_MIN_DIGITS_OF_A_CODE = 3


def number_mentions(slot: Slot, words: Words) -> Iterator[Mention]:
    """Each number said. One outside the range still counts, so that validation can show it."""
    low, high = slot.schema.get("minimum"), slot.schema.get("maximum")
    for start, end, number in _numbers(words):
        if _time_unit(text_at(words, end)) and not slot_time_unit(slot):
            continue
        in_range = (low is None or number >= low) and (high is None or number <= high)
        strength = (
            _NUMBER_STRENGTH
            + (1 if in_range else -1.5)
            + (0.5 if slot.is_required else 0)
            + slot.support_near(words, start, end)
            + (end - start - 1)
        )
        yield Mention(slot, _as_type(number, slot), start, end, strength)
    for index, word in enumerate(words):
        for extreme, extreme_words in (high, english.HIGHEST_WORDS), (low, english.LOWEST_WORDS):
            if extreme is not None and word.text in extreme_words and word.stem not in slot.stems:
                yield Mention(slot, _as_type(extreme, slot), index, index + 1, 0.25)


def zero_mentions(slot: Slot, words: Words) -> Iterator[Mention]:
    """For a tool with no switch, "off" is a level of 0."""
    for index, word in enumerate(words):
        if slot.schema.get("minimum") == 0 and word.text in english.ZERO_WORDS:
            yield Mention(slot, _as_type(0, slot), index, index + 1, 0.25)


def duration_mentions(slot: Slot, words: Words, siblings: Sequence[Slot]) -> Iterator[Mention]:
    """Each length of time, in the slot's own unit or spelling."""
    parts = list(_duration_parts(words))
    unit = slot_time_unit(slot)
    units_of_tool = {slot_time_unit(sibling) for sibling in siblings}
    for run in _runs(parts):
        if slot.type != "string" and len(run) > 1 and {u for *_, u in run} <= units_of_tool:
            # The tool takes hours, minutes and seconds apart.
            for start, end, count, said_unit in run:
                if said_unit == unit:
                    yield Mention(slot, _as_type(count, slot), start, end, _DURATION_STRENGTH)
            continue
        start, end = run[0][0], run[-1][1]
        seconds = sum(count * english.SECONDS_PER_UNIT[u] for *_, count, u in run)
        value: object = _spell_duration(seconds, slot)
        strength = _DURATION_STRENGTH + slot.support_near(words, start, end)
        if slot.type != "string" and unit:
            value = _as_type(seconds / english.SECONDS_PER_UNIT[unit], slot)
            strength += 2 * (unit == run[-1][3]) + 4 * isinstance(value, int)
        if value is not None:
            yield Mention(slot, value, start, end, strength)


def slot_time_unit(slot: Slot) -> str | None:
    """The unit of time that a slot's name, or else its description, gives."""
    described = str(slot.schema.get("description", "")).lower().replace(".", " ").split()
    said = [*slot.name_words, *(word.strip(",;:()") for word in described)]
    # "min" is as often a minimum, and "miles per hour" is no length of time.
    return next(
        (
            unit
            for index, word in enumerate(said)
            if (unit := _time_unit(word)) and word != "min" and said[index - 1] != "per"
        ),
        None,
    )


def takes_duration(slot: Slot) -> bool:
    if slot.type == "string":
        return "duration" in slot.name_words or slot.schema.get("format") == "duration"
    return slot.type in ("integer", "number") and slot_time_unit(slot) is not None


def _as_type(number: float, slot: Slot) -> float:
    return int(number) if slot.type == "integer" and number == int(number) else float(number)


def _numbers(words: Words) -> Iterator[tuple[int, int, float]]:
    """Each number, and each code that was said digit by digit."""
    for start, word in enumerate(words):
        if word.number is None:
            continue
        yield start, start + 1, word.number
        if not text_at(words, start - 1).isdigit():
            end = start
            while text_at(words, end).isdigit() and len(words[end].text.lstrip("0")) <= 1:
                end += 1
            if _MIN_DIGITS_OF_A_CODE <= end - start <= 15:
                yield start, end, float("".join(digit.text for digit in words[start:end]))


def _time_unit(text: str) -> str | None:
    singular = text.removesuffix("s")
    unit = english.UNIT_SPELLINGS.get(singular, singular)
    return unit if unit in english.SECONDS_PER_UNIT else None


_Part = tuple[int, int, float, str]


def _duration_parts(words: Words) -> Iterator[_Part]:
    """Start, end, count and unit of each "10 minutes", "an hour" or "half an hour"."""
    for index, word in enumerate(words[1:], start=1):
        if not (unit := _time_unit(word.text)):
            continue
        before, end = words[index - 1], index + 1
        extra = 0.0
        if [text_at(words, end + offset) for offset in range(3)] == ["and", "a", "half"]:
            extra, end = 0.5, end + 3
        if before.number is not None:
            yield index - 1, end, before.number + extra, unit
        elif text_at(words, index - 2) == "half" and before.text in ("a", "an"):
            yield index - 2, end, 0.5, unit
        elif before.text in ("a", "an", "half"):
            yield index - 1, end, (0.5 if before.text == "half" else 1) + extra, unit


def _runs(parts: list[_Part]) -> list[list[_Part]]:
    """Parts that follow each other, as in "1 hour and 10 minutes", grouped."""
    runs: list[list[_Part]] = []
    for part in parts:
        if runs and part[0] - runs[-1][-1][1] <= 1 and part[3] != runs[-1][-1][3]:
            runs[-1].append(part)
        else:
            runs.append([part])
    return runs


def _spell_duration(seconds: float, slot: Slot) -> str | None:
    unit = next((u for u in ("hour", "minute") if seconds % english.SECONDS_PER_UNIT[u] == 0), None)
    unit = unit or "second"
    count = f"{seconds / english.SECONDS_PER_UNIT[unit]:g}"
    iso = f"PT{count}{unit[0].upper()}"
    if slot.schema.get("format") == "duration":
        return iso
    short, long = f"{count}{unit[0]}", f"{count} {unit}{'' if count == '1' else 's'}"
    default = str(slot.schema.get("default", ""))
    if default[:-1].isdigit() or "pattern" in slot.schema:
        return slot.first_that_fits(short, iso, long)
    return long
