"""Times of day in what was said."""

import re
from collections.abc import Iterator

from probes.systems.callers.matcher import english
from probes.systems.callers.matcher.slots import Mention, Slot
from probes.systems.callers.matcher.words import Words, text_at

_STRENGTH = 14.0
_BARE_HOUR_STRENGTH = 3.0
# Recognisers write half past six as 6:30, 6.30 or 630.
_WRITTEN = re.compile(r"(\d{1,2})[:.]?([0-5]\d)")
_MINUTES_OF = {"half": 30, "quarter": 15}


def takes_clock_time(slot: Slot) -> bool:
    if slot.type != "string":
        return False
    if slot.schema.get("format") == "time" or slot.name_words[-1:] == ["time"]:
        return True
    has_clock_pattern = slot.first_that_fits("06:30") and not slot.first_that_fits("any text")
    return bool(has_clock_pattern) or "HH:MM" in str(slot.schema.get("description", "")).upper()


def clock_time_mentions(slot: Slot, words: Words) -> Iterator[Mention]:
    """Each time of day, on the 24-hour clock."""
    for start in range(len(words)):
        if not (found := _time_at(words, start)):
            continue
        end, hour, minute = found
        has_suffix = text_at(words, end) in ("am", "pm", "o'clock")
        is_bare = end == start + 1 and words[start].text.isdigit() and not has_suffix
        if is_bare and text_at(words, start - 1) not in english.BEFORE_A_TIME:
            continue
        hour = _on_24_hour_clock(hour, words, start, end)
        spelling = f"{hour:02}:{minute:02}"
        value = slot.first_that_fits(spelling, f"{spelling}:00")
        if value and hour < 24:
            strength = _BARE_HOUR_STRENGTH if is_bare else _STRENGTH + end - start
            support = slot.support_near(words, start, end)
            yield Mention(slot, value, start, end + has_suffix, strength + support)


def _time_at(words: Words, start: int) -> tuple[int, int, int] | None:
    """The end, hour and minute of a time that starts here."""
    first, second, third = (text_at(words, start + offset) for offset in range(3))
    if first in english.NAMED_HOURS:
        return start + 1, english.NAMED_HOURS[first], 0
    if match := _WRITTEN.fullmatch(first):
        return start + 1, int(match[1]), int(match[2])
    minutes = _MINUTES_OF.get(first) or _below(first, 31)
    if minutes and (hour := _below(third, 13)):
        if second == "past":
            return start + 3, hour, minutes
        if second == "to" and first == "quarter":
            return start + 3, hour - 1, 60 - minutes
    if (hour := _below(first, 24)) is None:
        return None
    if second in ("oh", "o") and (minutes := _below(third, 10)):
        return start + 3, hour, minutes
    if len(second) == 2 and (minutes := _below(second, 60)) is not None:
        return start + 2, hour, minutes
    return start + 1, hour, 0


def _below(text: str, limit: int) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= 2 and int(text) < limit else None


def _on_24_hour_clock(hour: int, words: Words, start: int, end: int) -> int:
    if hour > 12 or words[start].text in english.NAMED_HOURS:
        return hour
    # The nearest word after the time decides, then the nearest before it.
    for word in [*words[end : end + 4], *reversed(words[:start]), *words[end + 4 :]]:
        if word.text in english.AFTERNOON_WORDS:
            return hour % 12 + 12
        # Elsewhere, "am" is a verb.
        if word.text == "morning" or (word.text == "am" and text_at(words, end) == "am"):
            return hour % 12
    return hour
