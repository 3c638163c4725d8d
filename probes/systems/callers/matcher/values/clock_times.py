"""Times of day in what was said."""

import re
from collections.abc import Iterator, Sequence

from voiceprobe.probes.systems.callers.matcher.english import measures, value_words
from voiceprobe.probes.systems.callers.matcher.values.dates import (
    days_said,
    is_in_iso_date,
    names_impossible_day,
)
from voiceprobe.probes.systems.callers.matcher.values.durations import time_unit
from voiceprobe.probes.systems.callers.matcher.values.slots import Mention, Slot
from voiceprobe.probes.systems.callers.matcher.words import Word, Words, text_at

_STRENGTH = 14.0
_BARE_HOUR_STRENGTH = 2.5
# "At 7" is a time more surely than "for 7" is.
_AT_SUPPORT = 3.0
# Recognisers write half past six as 6:30, 6.30 or 630.
_WRITTEN = re.compile(r"(\d{1,2})[:.]?([0-5]\d)")
_MINUTES_OF = {"half": 30, "quarter": 15}
_SUFFIXES = ("am", "pm", "o'clock", "oclock")


def takes_clock_time(slot: Slot) -> bool:
    if slot.is_numeric:
        return slot.name_words[-1:] == ["hour"] and slot.name_words[-2:-1] != ["per"]
    if slot.type != "string" or slot.choices:
        return False
    if slot.schema.get("format") == "time" or slot.name_words[-1:] == ["time"] or _has_day(slot):
        return True
    has_clock_pattern = slot.first_that_fits("06:30") and not slot.first_that_fits("any text")
    shows_time = any(re.fullmatch(r"\d\d?:\d\d", example) for example in slot.examples)
    return bool(has_clock_pattern) or shows_time or "HH:MM" in slot.description.upper()


def clock_time_mentions(slot: Slot, words: Words, siblings: Sequence[Slot]) -> Iterator[Mention]:
    """Each time of day, on the 24-hour clock."""
    for start in range(len(words)):
        if not (found := _time_at(words, start)) or is_in_iso_date(words, start):
            continue
        end, hour, minute = found
        has_suffix = text_at(words, end) in _SUFFIXES
        is_bare = end == start + 1 and words[start].text.isdigit() and not has_suffix
        is_bare = is_bare and not _part_of_day_follows(words, end)
        before = text_at(words, start - 1)
        counts = end < len(words) and (words[end].is_plural or time_unit(words[end].text))
        if is_bare and (before not in measures.BEFORE_A_TIME or counts):
            continue
        if (hour := _in_its_span(hour, words, start, end)) >= 24:
            continue
        minutes = hour * 60 + minute
        hour, minute = divmod(minutes % (24 * 60), 60)
        strength = _STRENGTH + end - start
        if is_bare:
            strength = _BARE_HOUR_STRENGTH + _AT_SUPPORT * (before not in ("for", "and", "about"))
        strength += slot.support_near(words, start, end) + 0.5 * slot.is_required
        end += has_suffix
        end += _part_of_day_length(words, end)
        if slot.is_numeric:
            name = [*slot.name_words[:-1], "minute"]
            wanted = (other for other in siblings if minute or other.is_required)
            rest = {other.name: minute for other in wanted if other.name_words == name}
            yield Mention(slot, hour, start, end, strength, rest)
        elif value := _spell(slot, words, f"{hour:02}:{minute:02}"):
            yield Mention(slot, value, start, end, strength)


def _has_day(slot: Slot) -> bool:
    has_both = "YYYY" in slot.description.upper() and "HH" in slot.description.upper()
    return has_both or slot.schema.get("format") == "date-time" or slot.is_named({"datetime"})


def _spell(slot: Slot, words: Words, time: str) -> str | None:
    layout = slot.description.upper()
    if _has_day(slot):
        if not (days := days_said(words)) and names_impossible_day(words):
            return None
        day = (days or days_said([Word("today", "today")]))[0][2]
        has_seconds = "HH:MM" not in layout or "MM:SS" in layout
        return f"{day}{' ' if 'DD HH' in layout else 'T'}{time}{':00' * has_seconds}"
    spellings = [time, f"{time}:00"]
    return slot.first_that_fits(*(reversed(spellings) if "MM:SS" in layout else spellings))


def _time_at(words: Words, start: int) -> tuple[int, int, int] | None:
    """The end, hour and minute of a time that starts here. Minutes to the hour are negative."""
    first, second, third = (text_at(words, start + offset) for offset in range(3))
    if first in measures.NAMED_HOURS:
        return start + 1, measures.NAMED_HOURS[first], 0
    if match := _WRITTEN.fullmatch(first):
        is_count = first.isdigit() and text_at(words, start - 1) not in measures.BEFORE_A_TIME
        is_count = (
            is_count and second not in _SUFFIXES and not _part_of_day_follows(words, start + 1)
        )
        return None if is_count and start else (start + 1, int(match[1]), int(match[2]))
    if relative := _relative_time_at(words, start):
        return relative
    if first == "half" and (hour := _below(second, 13)):
        return start + 2, hour, 30
    if (hour := _below(first, 24)) is None:
        return None
    if start + 1 < len(words) and words[start + 1].follows_pause:
        return start + 1, hour, 0
    if second in value_words.SPOKEN_ZEROS and (minutes := _below(third, 10)):
        return start + 3, hour, minutes
    if len(second) == 2 and (minutes := _below(second, 60)) is not None and not time_unit(third):
        return start + 2, hour, minutes
    return start + 1 + (second in measures.NAMED_HOURS), hour, 0


def _relative_time_at(words: Words, start: int) -> tuple[int, int, int] | None:
    """As in "ten past six" and "a quarter to noon"."""
    first = words[start].text
    link = start + 1 + (time_unit(text_at(words, start + 1)) == "minute")
    minutes = _MINUTES_OF.get(first) or _below(first, 31)
    named = text_at(words, link + 1)
    hour = measures.NAMED_HOURS.get(named, _below(named, 13))
    if not minutes or hour is None:
        return None
    if text_at(words, link) in ("past", "after"):
        return link + 2, hour, minutes
    # "From ten to six" is two times.
    is_span = text_at(words, start - 1) in ("from", "between") or minutes % 5 != 0
    if text_at(words, link) == "to" and (first == "quarter" or not is_span):
        return link + 2, hour, -minutes
    return None


def _below(text: str, limit: int) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= 2 and int(text) < limit else None


def _part_of_day_follows(words: Words, end: int) -> bool:
    while text_at(words, end) in ("in", "the", "this", "at", "tomorrow"):
        end += 1
    return text_at(words, end) in ("morning", "afternoon", "evening", "tonight", "night")


def _part_of_day_length(words: Words, end: int) -> int:
    """The words of "in the morning", but not of "this morning", which also gives a day."""
    return 3 * (text_at(words, end) == "in" and _part_of_day_follows(words, end))


def _in_its_span(hour: int, words: Words, start: int, end: int) -> int:
    """The hour of the day. "11 to 2 pm" starts before noon, and "10 am till 1" ends after it."""
    of_day = _on_24_hour_clock(hour, words, start, end)
    if text_at(words, end) in _SUFFIXES[:2] or hour > 12:
        return of_day
    links = value_words.RANGE_WORDS | {"and"}
    if text_at(words, end) in links and (later := _time_at(words, min(end + 1, len(words) - 1))):
        return of_day - 12 if of_day > 12 and hour > later[1] % 12 else of_day
    if text_at(words, start - 1) in links and of_day < 12:
        earlier = (_time_at(words, index) for index in range(max(0, start - 4), start - 1))
        if any(time and time[1] > hour for time in earlier) and not _is_night(words[:start]):
            return of_day + 12
    return of_day


def _is_night(words: Words) -> bool:
    return any(word.text in measures.AFTERNOON_WORDS for word in words)


def _on_24_hour_clock(hour: int, words: Words, start: int, end: int) -> int:
    is_named = any(word.text in measures.NAMED_HOURS for word in words[start:end])
    if hour > 12 or hour == 0 or is_named or words[start].text.startswith("0"):
        return hour
    # The nearest word after the time decides, then the nearest before it.
    for word in [*words[end : end + 4], *reversed(words[:start]), *words[end + 4 :]]:
        if word.text in ("night", "tonight") and (hour == 12 or hour < 4):
            return hour % 12
        if word.text in measures.AFTERNOON_WORDS:
            return hour % 12 + 12
        # Elsewhere, "am" is a verb.
        if word.text in measures.MORNING_WORDS or word.text == text_at(words, end) == "am":
            return hour % 12
    # Little but an alarm is set for the small hours.
    return hour + 12 if hour <= 5 and all(word.text != "alarm" for word in words) else hour
