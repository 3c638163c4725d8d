"""Time in what was said: lengths of it, days such as "next Friday", and times of day."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from voiceprobe.probes.systems.text import lexicon
from voiceprobe.probes.systems.text.slots import Mention, Slot
from voiceprobe.probes.systems.text.words import (
    Word,
    Words,
    phrase_length_at,
    split_words,
    text_at,
    written,
)
from voiceprobe.tools_registry.words import MONTHS

_DURATION_STRENGTH = 12.0

_DATE_STRENGTH = 14.0
_LAYOUT = re.compile(r"(?:YYYY|MM|DD)([-/.])(?:MM|DD)(?:\1(?:YYYY|MM|DD))?")
_ISO = re.compile(r"(\d{4})-(\d\d)-(\d\d)")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})")
_AS_SAID = re.compile(
    r"\bas (?:\w+ ){0,2}(?:said|spoken|stated|phrased)|own words|natural language|verbatim", re.I
)
_TODAY: ContextVar[date | None] = ContextVar("today", default=None)

_Day = tuple[int, int, date]

_CLOCK_STRENGTH = 14.0
_BARE_HOUR_STRENGTH = 2.5
# "At 7" is a time more surely than "for 7" is.
_AT_SUPPORT = 3.0
# Recognisers write half past six as 6:30, 6.30 or 630.
_WRITTEN = re.compile(r"(\d{1,2})[:.]?([0-5]\d)")
_MINUTES_OF = {"half": 30, "quarter": 15}
_SUFFIXES = ("am", "pm", "o'clock", "oclock")


@dataclass(frozen=True)
class _Part:
    start: int
    end: int
    count: float
    unit: str


def has_format(slot: Slot) -> bool:
    """Whether the schema says how a string is to be written."""
    is_described = re.search(r"(?i:format|hh:mm|yyyy|24.hour)|ISO|8601", slot.description)
    shows_digits = any(re.search(r"\d", example) for example in slot.examples)
    return bool(slot.schema.keys() & {"format", "pattern"} or is_described or shows_digits)


def is_kept_as_said(slot: Slot) -> bool:
    """Whether a string wants the speaker's own words, or takes a day and a time in no set form."""
    if _AS_SAID.search(slot.description):
        return True
    about = " ".join([*slot.name_words, slot.description.lower()])
    takes_both = re.search(
        r"\b(?:date|day)(?: ?|/| and | or | and/or )time|time (?:and|or) da", about
    )
    return bool(takes_both) and not has_format(slot)


def time_unit(text: str) -> str | None:
    singular = text.removesuffix("s")
    unit = lexicon.UNIT_SPELLINGS.get(singular, singular)
    return unit if unit in lexicon.SECONDS_PER_UNIT else None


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
        seconds = sum(part.count * lexicon.SECONDS_PER_UNIT[part.unit] for part in run)
        strength = (
            _DURATION_STRENGTH + slot.support_near(words, start, end) + 0.5 * slot.is_required
        )
        if slot.type == "string":
            is_free = not has_format(slot)
            if spelt := written(words[start:end]) if is_free else _spell_duration(seconds, slot):
                yield Mention(slot, spelt, start, end, strength)
        elif len(family := _family(slot, siblings)) > 1:
            values = _shared_out(run, seconds, family)
            if next(iter(values), None) == slot.name:
                # Of two such sets, the plainly named one is meant unless the next word says not.
                support = slot.support_after(words, end) - len(slot.name_words) / 2
                strength = _DURATION_STRENGTH + 7 + support + slot.role_support(words, start)
                yield Mention(slot, values.pop(slot.name), start, end, strength, values)
        elif unit:
            count = round(seconds / lexicon.SECONDS_PER_UNIT[unit], 4)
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
    return {unit: members[unit] for unit in reversed(lexicon.SECONDS_PER_UNIT) if unit in members}


def _shared_out(run: list[_Part], seconds: float, family: dict[str, Slot]) -> dict[str, float]:
    """As said where that can be done, and else in whole units: half an hour is 30 minutes."""
    if all(part.unit in family and part.count == int(part.count) for part in run):
        return {family[part.unit].name: family[part.unit].typed(part.count) for part in run}
    values = {}
    for unit, member in family.items():
        count, seconds = divmod(seconds, lexicon.SECONDS_PER_UNIT[unit])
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
            extra = lexicon.FRACTIONS.get(text_at(words, end + 2), 0.0)
            end += 3 * bool(extra)
        start = index - 1
        while start and text_at(words, start) in ("a", "an", "of", "more", "extra", "full"):
            start -= 1
        number = words[start].number
        is_article = text_at(words, index - 1) in ("a", "an")
        if part := lexicon.FRACTIONS.get(words[start].text.removesuffix("s")):
            count = words[start - 1].number if start and words[start].text.endswith("s") else None
            yield _Part(start - bool(count), end, part * (count or 1), unit)
        elif number is not None and (number < 1 or not is_article):
            yield _Part(start, end, number + extra, unit)
        elif text_at(words, index - 1) in ("a", "an", "another", "every", "next", "past", "full"):
            # "Twice a day" is a rate, and "a second pump" no time at all.
            is_rate = words[start].text in ("once", "twice", "times")
            if not is_rate and unit != "second" and (is_article or word.text != "night"):
                yield _Part(index - 1, end, 1 + extra, unit)


def _runs(words: Words) -> list[list[_Part]]:
    """Parts that follow each other, as in "1 hour and 10 minutes", grouped."""
    runs: list[list[_Part]] = []
    sizes = lexicon.SECONDS_PER_UNIT
    for part in _parts(words):
        last = runs[-1][-1] if runs else part
        between = [word.text for word in words[last.end : part.start]]
        if sizes[part.unit] < sizes[last.unit] and between in ([], ["and"]):
            runs[-1].append(part)
        else:
            runs.append([part])
    return runs


def _spell_duration(seconds: float, slot: Slot) -> str | None:
    unit = next((u for u in ("hour", "minute") if seconds % lexicon.SECONDS_PER_UNIT[u] == 0), None)
    unit = unit or "second"
    count = f"{seconds / lexicon.SECONDS_PER_UNIT[unit]:g}"
    iso = f"PT{count}{unit[0].upper()}"
    if slot.schema.get("format") == "duration" or "8601" in slot.description:
        return iso
    short, long = f"{count}{unit[0]}", f"{count} {unit}{'' if count == '1' else 's'}"
    if any(example[:-1].isdigit() for example in slot.examples) or "pattern" in slot.schema:
        return slot.first_that_fits(short, iso, long)
    return long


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
        elif words[end - 1].text in lexicon.WEEKDAYS and slot.examples:
            value = words[end - 1].text.title()
        strength = _DATE_STRENGTH + end - start + slot.support_near(words, start, end)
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


def is_in_numeric_date(words: Words, index: int) -> bool:
    found = (_in_numbers(words, start) for start in range(max(0, index - 2), index + 1))
    return any(each and index < each[0] for each in found)


def _in_numbers(words: Words, start: int) -> tuple[int, int, int, int] | None:
    """The end, year, month and day of "2031-05-04" or of "5/4/2031", which is in May."""
    for end in (start + 3, start + 2) if words[start].text[0].isdigit() else ():
        text = written(words[start:end])
        if match := _YEAR_FIRST.fullmatch(text):
            return min(end, len(words)), int(match[1]), int(match[2]), int(match[3])
        if match := _YEAR_LAST.fullmatch(text):
            month, day, year = map(int, match.groups())
            month, day = (day, month) if month > 12 or "." in text else (month, day)
            return min(end, len(words)), year, month, day
    return None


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
    if length := phrase_length_at(words, index, list(lexicon.DAYS_FROM_TODAY)):
        phrase = tuple(word.text for word in words[index : index + length])
        return index, index + length, today + timedelta(lexicon.DAYS_FROM_TODAY[phrase])
    if (weekday := text.removesuffix("'s")) in lexicon.WEEKDAYS:
        before = text_at(words, index - 1)
        ahead = (lexicon.WEEKDAYS.index(weekday) - today.weekday()) % 7
        ahead = ahead - 7 if before == "last" else ahead or 7 * (before != "this")
        return index - (before in ("last", "next")), index + 1, today + timedelta(ahead)
    count = 1 if text == "a" else words[index].number
    if count and (unit := time_unit(text_at(words, index + 1))) in ("day", "week", "fortnight"):
        span = timedelta(seconds=count * lexicon.SECONDS_PER_UNIT[str(unit)])
        if text_at(words, index + 2) == "ago":
            return index, index + 3, today - span
        if text_at(words, index + 2) == "from" and text_at(words, index + 3) in ("now", "today"):
            return index, index + 4, today + span
        if text_at(words, index - 1) == "in":
            return index - 1, index + 2, today + span
    return None


def _by_month(words: Words, index: int, today: date, earlier: _Day | None) -> _Day | None:
    word = words[index]
    if found_in_numbers := _in_numbers(words, index):
        return index, found_in_numbers[0], date(*found_in_numbers[1:])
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
        # In "May 3rd to May 5th 2031", one year serves both.
        if not year and text_at(words, end) in lexicon.RANGE_WORDS | {"and"}:
            year = next(filter(None, (_year(words, at)[0] for at in range(end, end + 6))), None)
        found = date(year or today.year, month, day)
        # With no year, a day long past is next year's.
        is_past = not year and found < today - timedelta(days=90)
        return start, end, found.replace(year=found.year + is_past)
    is_alone = (
        index + 1 == len(words) or words[index + 1].follows_pause or _year(words, index + 1)[0]
    )
    if not word.ordinal or not (is_alone or words[index + 1].text in lexicon.FUNCTION_WORDS):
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
    names = enumerate(MONTHS, start=1)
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
        if not (found := _time_at(words, start)) or is_in_numeric_date(words, start):
            continue
        end, hour, minute = found
        has_suffix = text_at(words, end) in _SUFFIXES
        is_bare = end == start + 1 and words[start].text.isdigit() and not has_suffix
        is_bare = is_bare and not _part_of_day_follows(words, end)
        before = text_at(words, start - 1)
        counts = end < len(words) and (words[end].is_plural or time_unit(words[end].text))
        if is_bare and (before not in lexicon.BEFORE_A_TIME or counts):
            continue
        if (hour := _in_its_span(hour, words, start, end)) >= 24:
            continue
        minutes = hour * 60 + minute
        hour, minute = divmod(minutes % (24 * 60), 60)
        strength = _CLOCK_STRENGTH + end - start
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
        elif value := _spell_clock_time(slot, words, f"{hour:02}:{minute:02}"):
            yield Mention(slot, value, start, end, strength)


def _has_day(slot: Slot) -> bool:
    has_both = "YYYY" in slot.description.upper() and "HH" in slot.description.upper()
    is_named = "datetime" in "".join(slot.name_words) and has_format(slot)
    return has_both or slot.schema.get("format") == "date-time" or is_named


def _spell_clock_time(slot: Slot, words: Words, time: str) -> str | None:
    layout = slot.description.upper()
    if _has_day(slot):
        if not (days := days_said(words)) and names_impossible_day(words):
            return None
        day = (days or days_said([Word("today", "today")]))[0][2]
        has_seconds = "HH:MM" not in layout or "MM:SS" in layout
        zone = "Z" if re.search(r"(?:SS|:\d\d)Z", layout) else ""
        return f"{day}{' ' if 'DD HH' in layout else 'T'}{time}{':00' * has_seconds}{zone}"
    spellings = [time, f"{time}:00"]
    return slot.first_that_fits(*(reversed(spellings) if "MM:SS" in layout else spellings))


def _time_at(words: Words, start: int) -> tuple[int, int, int] | None:
    """The end, hour and minute of a time that starts here. Minutes to the hour are negative."""
    first, second, third = (text_at(words, start + offset) for offset in range(3))
    if first in lexicon.NAMED_HOURS:
        return start + 1, lexicon.NAMED_HOURS[first], 0
    if match := _WRITTEN.fullmatch(first):
        is_count = first.isdigit() and text_at(words, start - 1) not in lexicon.BEFORE_A_TIME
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
    if second in lexicon.SPOKEN_ZEROS and (minutes := _below(third, 10)):
        return start + 3, hour, minutes
    if len(second) == 2 and (minutes := _below(second, 60)) is not None and not time_unit(third):
        return start + 2, hour, minutes
    return start + 1 + (second in lexicon.NAMED_HOURS), hour, 0


def _relative_time_at(words: Words, start: int) -> tuple[int, int, int] | None:
    """As in "ten past six" and "a quarter to noon"."""
    first = words[start].text
    link = start + 1 + (time_unit(text_at(words, start + 1)) == "minute")
    minutes = _MINUTES_OF.get(first) or _below(first, 31)
    named = text_at(words, link + 1)
    hour = lexicon.NAMED_HOURS.get(named, _below(named, 13))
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
    links = lexicon.RANGE_WORDS | {"and"}
    if text_at(words, end) in links and (later := _time_at(words, min(end + 1, len(words) - 1))):
        return of_day - 12 if of_day > 12 and hour > later[1] % 12 else of_day
    if text_at(words, start - 1) in links and of_day < 12:
        earlier = (_time_at(words, index) for index in range(max(0, start - 4), start - 1))
        if any(time and time[1] > hour for time in earlier) and not _is_night(words[:start]):
            return of_day + 12
    return of_day


def _is_night(words: Words) -> bool:
    return any(word.text in lexicon.AFTERNOON_WORDS for word in words)


def _on_24_hour_clock(hour: int, words: Words, start: int, end: int) -> int:
    is_named = any(word.text in lexicon.NAMED_HOURS for word in words[start:end])
    if hour > 12 or hour == 0 or is_named or words[start].text.startswith("0"):
        return hour
    # The nearest word after the time decides, then the nearest before it.
    for word in [*words[end : end + 4], *reversed(words[:start]), *words[end + 4 :]]:
        if word.text in ("night", "tonight") and (hour == 12 or hour < 4):
            return hour % 12
        if word.text in lexicon.AFTERNOON_WORDS:
            return hour % 12 + 12
        # Elsewhere, "am" is a verb.
        if word.text in lexicon.MORNING_WORDS or word.text == text_at(words, end) == "am":
            return hour % 12
    # Little but an alarm is set for the small hours.
    return hour + 12 if hour <= 5 and all(word.text != "alarm" for word in words) else hour
