"""Days in what was said: "tomorrow", "next Friday", "the third of May"."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import date, timedelta

from voiceprobe.probes.systems.callers.matcher.english import grammar, measures
from voiceprobe.probes.systems.callers.matcher.values.durations import time_unit
from voiceprobe.probes.systems.callers.matcher.values.slots import Mention, Slot
from voiceprobe.probes.systems.callers.matcher.words import (
    Words,
    phrase_length_at,
    split_words,
    text_at,
    written,
)

_STRENGTH = 14.0
_LAYOUT = re.compile(r"(?:YYYY|MM|DD)([-/.])(?:MM|DD)(?:\1(?:YYYY|MM|DD))?")
_ISO = re.compile(r"(\d{4})-(\d\d)-(\d\d)")
_TODAY: ContextVar[date | None] = ContextVar("today", default=None)

_Day = tuple[int, int, date]


@contextmanager
def counting_from(today: str | None) -> Iterator[None]:
    """Read "tomorrow" from a request's own date, where it has one, and not from this machine's."""
    days = days_said(split_words(today or ""))
    token = _TODAY.set(max(days, key=lambda day: day[1] - day[0])[2] if days else None)
    try:
        yield
    finally:
        _TODAY.reset(token)


def takes_date(slot: Slot) -> bool:
    if slot.type != "string" or slot.choices:
        return False
    return _layout(slot) is not None or slot.is_named({"date", "day", "weekday", "deadline", "due"})


def date_mentions(slot: Slot, words: Words) -> Iterator[Mention]:
    """Each day, in the slot's layout if it has one, and else as it was said."""
    layout = _layout(slot)
    for start, end, day in days_said(words):
        value = written(words[start:end])
        if layout:
            value = layout.replace("YYYY", f"{day.year:04}").replace("MM", f"{day.month:02}")
            value = value.replace("DD", f"{day.day:02}")
        elif words[end - 1].text in measures.WEEKDAYS and slot.examples:
            value = words[end - 1].text.title()
        strength = _STRENGTH + end - start + slot.support_near(words, start, end)
        yield Mention(slot, value, start, end, strength)


def days_said(words: Words) -> list[_Day]:
    """Start, end and date of each day that is named."""
    today = _TODAY.get() or date.today()
    days: list[_Day] = []
    for index in range(len(words)):
        if days and index < days[-1][1]:
            continue
        with suppress(ValueError, OverflowError):  # such as the 31st of June
            earlier = days[-1] if days else None
            found = _by_month(words, index, today, earlier) or _from_today(words, index, today)
            if found and earlier and found[0] == earlier[1] and found[1] - found[0] > 1:
                days[-1] = (earlier[0], *found[1:])  # "Friday the 3rd"
            elif found:
                days.append(found)
    return days


def names_impossible_day(words: Words) -> bool:
    """Whether a day was said that no calendar has, such as the 31st of June."""
    try:
        for index in range(len(words)):
            _by_month(words, index, _TODAY.get() or date.today(), None)
    except ValueError:
        return True
    return False


def is_in_iso_date(words: Words, index: int) -> bool:
    starts = range(max(0, index - 2), index + 1)
    return any(_ISO.fullmatch(written(words[start : start + 3])) for start in starts)


def _layout(slot: Slot) -> str | None:
    if match := _LAYOUT.search(slot.description.upper()):
        return match[0]
    is_iso = (
        slot.schema.get("format") == "date"
        or any(_ISO.fullmatch(example) for example in slot.examples)
        or (slot.first_that_fits("2001-02-03") and not slot.first_that_fits("a", "1", "1-2"))
        or ("ISO" in slot.description and "date" in slot.stems)
    )
    return "YYYY-MM-DD" if is_iso else None


def _from_today(words: Words, index: int, today: date) -> _Day | None:
    text = words[index].text
    if length := phrase_length_at(words, index, list(measures.DAYS_FROM_TODAY)):
        phrase = tuple(word.text for word in words[index : index + length])
        return index, index + length, today + timedelta(measures.DAYS_FROM_TODAY[phrase])
    if (weekday := text.removesuffix("'s")) in measures.WEEKDAYS:
        before = text_at(words, index - 1)
        ahead = (measures.WEEKDAYS.index(weekday) - today.weekday()) % 7
        ahead = ahead - 7 if before == "last" else ahead or 7 * (before != "this")
        return index - (before in ("last", "next")), index + 1, today + timedelta(ahead)
    count = 1 if text == "a" else words[index].number
    if count and (unit := time_unit(text_at(words, index + 1))) in ("day", "week", "fortnight"):
        span = timedelta(seconds=count * measures.SECONDS_PER_UNIT[str(unit)])
        if text_at(words, index + 2) == "ago":
            return index, index + 3, today - span
        if text_at(words, index + 2) == "from" and text_at(words, index + 3) in ("now", "today"):
            return index, index + 4, today + span
        if text_at(words, index - 1) == "in":
            return index - 1, index + 2, today + span
    return None


def _by_month(words: Words, index: int, today: date, earlier: _Day | None) -> _Day | None:
    word = words[index]
    if word.text.isdecimal() and (match := _ISO.fullmatch(written(words[index : index + 3]))):
        return index, index + 3, date(*map(int, match.groups()))
    start = index - (text_at(words, index - 1) == "the")
    if month := _month(word.text):
        start, place = index, index + 1 + (text_at(words, index + 1) == "the")
        day, end = _day_number(words, place), place + 1
    else:
        place = index + 1 + (text_at(words, index + 1) == "of")
        day, month, end = _day_number(words, index), _month(text_at(words, place)), place + 1
    if not day:
        return None
    if month:
        year, end = _year(words, end)
        found = date(year or today.year, month, day)
        # With no year, a day long past is next year's.
        is_past = not year and found < today - timedelta(days=90)
        return start, end, found.replace(year=found.year + is_past)
    is_alone = (
        index + 1 == len(words) or words[index + 1].follows_pause or _year(words, index + 1)[0]
    )
    if not word.ordinal or not (is_alone or words[index + 1].text in grammar.FUNCTION_WORDS):
        return None
    if start == index and text_at(words, index - 1) not in ("to", "until", "through"):
        return None
    # "The 3rd" is of the month that is named next or was named last, or else the next 3rd.
    later = next((m for w in words[index + 1 : index + 6] if (m := _month(w.text))), None)
    after = earlier[2] if earlier and earlier[1] < start else today
    months = (later or after.month + (day < after.day)) - 1
    years = (_year(words, place)[0] for place in range(index + 1, index + 7))
    year = next(filter(None, years), after.year + months // 12)
    return start, index + 1, date(year, months % 12 + 1, day)


def _month(text: str) -> int | None:
    names = enumerate(measures.MONTHS, start=1)
    return next((n for n, name in names if text in (name, name[:3], name[:4])), None)


def _day_number(words: Words, index: int) -> int | None:
    if index >= len(words):
        return None
    number = words[index].ordinal or words[index].number
    return int(number) if number and number in range(1, 32) else None


def _year(words: Words, index: int) -> tuple[int | None, int]:
    """The year that stands here, as "2027" or "twenty twenty-seven", and where it ends."""
    for end in index + 1, index + 2:
        digits = "".join(text_at(words, place) for place in range(index, end))
        if re.fullmatch(r"(?:19|20)\d\d", digits) and end <= len(words):
            return int(digits), end
    return None, index
