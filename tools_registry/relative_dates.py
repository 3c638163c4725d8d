"""A row's date as people write it, and the day that "next Friday at 9 am" is from there."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
# Compiled on first use, as most runs have no dates.
_WEEKDAY = r"(mon|tue|wed|thu|fri|sat|sun)(?:s|rs?)?(?:(?:nes|ur)?day)?\b"
_MONTH = (
    r"(?P<month>(?:jan|feb)(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|(?:sept?|nov|dec)(?:ember)?|oct(?:ober)?)\.?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<year>\d{4}|\d\d)(?![\d:])"
_NUMERIC = rf"(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark){_YEAR}"
_LAYOUTS = (
    r"(?P<year>\d{4})[-/.\u5e74](?P<month>\d\d?)[-/.\u6708](?P<day>\d\d?)(?!\d)",
    rf"{_DAY}[- ](?:of )?{_MONTH},?[- ]{_YEAR}",
    rf"{_MONTH} {_DAY},? {_YEAR}",
    _NUMERIC,
)
_CLOCK = (
    r"(?:at )?(?<![\w:+-])(?:(?P<named>noon|midday)|(?P<hour>\d\d?)(?=:\d\d| ?[ap]\.?m\b)"
    r"(?::(?P<minute>\d\d)(?::(?P<second>\d\d))?)?(?: ?(?P<half>[ap])\.?m\b\.?)?)"
)
_NAMED_DAYS = {
    "today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1,
    "day after tomorrow": 2, "day before yesterday": -2,
}  # fmt: skip
_COUNTS = {
    "a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7,
    "eight": 8, "nine": 9, "ten": 10,
}  # fmt: skip
_SPAN = (
    rf"(?:in )?([-+]?) ?(\d{{1,5}}|{'|'.join(_COUNTS)}) ?"
    r"(d|day|w|week|month|year|h|hour|min|minute)s?( ago| from now| from today| later)?"
)
_SHIFTS = {"last": -1, "this": 0, "next": 1}
# Spreadsheets count days from here. The range is 1982 to 2064.
_SERIAL_EPOCH, _SERIALS = date(1899, 12, 30), range(30_000, 60_000)


@lru_cache(maxsize=4096)
def read_date(text: str, day_first: bool | None = None) -> date | None:
    """A `datetime` if it has a time. None if there is no date, or 3/5/2026 may be either of two."""
    with suppress(ValueError):
        return date.fromisoformat(text.strip())
    with suppress(ValueError):
        return datetime.fromisoformat(text.strip().upper())
    text = " ".join(text[:200].lower().split())
    if re.fullmatch(r"\d{5}", text) and int(text) in _SERIALS:
        return _SERIAL_EPOCH + timedelta(int(text))
    for layout in _LAYOUTS:
        if found := re.search(rf"(?<![a-z\d]){layout}", text):
            with suppress(ValueError):
                day = _day_of(found, day_first)
                clock, _ = _take_clock(text.replace(found[0], " ").replace(" t", " "))
                return day if clock is None else datetime.combine(day, clock)
    return None


def puts_day_first(text: str) -> bool | None:
    """True for 25/3/2026 and 5.3.2026, False for 3/25/2026, and None where it does not show."""
    if not (found := re.search(rf"(?<![\d/.-]){_NUMERIC}", text)):
        return None
    if int(found["second"]) > 12:
        return False
    return True if int(found["first"]) > 12 or found["mark"] == "." else None


def _day_of(found: re.Match[str], day_first: bool | None) -> date:
    if "first" in found.groupdict():
        day, month = int(found["first"]), int(found["second"])
        day_first = puts_day_first(found[0]) if day_first is None else day_first
        if day_first is None and day != month:
            raise ValueError("either number may be the month")
        day, month = (day, month) if day_first else (month, day)
    else:
        day, name = int(found["day"]), found["month"]
        month = int(name) if name.isdigit() else _MONTHS.index(name[:3]) + 1
    return date(int(found["year"]) + 2000 * (len(found["year"]) == 2), month, day)


def _take_clock(text: str) -> tuple[time | None, str]:
    """The time of day, and the text without it."""
    if not (found := re.search(_CLOCK, text)):
        return None, text
    hour = 12 if found["named"] else int(found["hour"])
    if found["half"] and hour <= 12:
        hour = hour % 12 + 12 * (found["half"] == "p")
    clock = time(hour, int(found["minute"] or 0), int(found["second"] or 0))
    return clock, text[: found.start()] + text[found.end() :]


@lru_cache(maxsize=4096)
def counted_from(start: date, phrase: str) -> date | None:
    """A `datetime` if the phrase has a time. None if it counts hours from a day with no time.

    Raises ValueError for a phrase that is not understood.
    """
    clock, rest = _take_clock(" ".join(phrase.lower().replace(",", " ").split()))
    rest = re.sub("^(?:on )?(?:the )?", "", rest.strip())
    day = date(start.year, start.month, start.day)
    try:
        if span := re.fullmatch(_SPAN, rest):
            sign, amount, unit, ending = span.groups()
            count = _COUNTS.get(amount) or int(amount)
            count *= -1 if sign == "-" or ending == " ago" else 1
            if unit.startswith(("h", "min")) and clock is None:
                minutes = timedelta(minutes=count * (60 if unit[0] == "h" else 1))
                return start + minutes if isinstance(start, datetime) else None
            day = _moved(day, count, unit)
        else:
            day = _named_day(day, rest)
    except OverflowError as error:
        raise ValueError(error) from None
    return day if clock is None else datetime.combine(day, clock, getattr(start, "tzinfo", None))


def _moved(day: date, count: int, unit: str) -> date:
    if unit[0] in "dw":
        return day + timedelta(count * (7 if unit[0] == "w" else 1))
    if unit not in ("month", "year"):
        raise ValueError("both hours and a time of day")
    year, month = divmod(day.year * 12 + day.month - 1 + count * (12 if unit == "year" else 1), 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def _named_day(day: date, words: str) -> date:
    if words in _NAMED_DAYS:
        return day + timedelta(_NAMED_DAYS[words])
    found = re.fullmatch(
        rf"(?:(last|this|next) (week )?)?{_WEEKDAY}(?: (?:of )?(last|this|next) week)?", words
    )
    if not found:
        raise ValueError("not a day")
    before, is_of_week, weekday, after = found.groups()
    offset = _WEEKDAYS.index(weekday) - day.weekday()
    if after or is_of_week:
        return day + timedelta(offset + 7 * _SHIFTS[after or before])
    if before == "last":
        return day + timedelta(offset % 7 - 7)
    return day + timedelta(offset % 7 or 7 * (before != "this"))


def written(day: date) -> str:
    return day.isoformat(timespec="seconds") if isinstance(day, datetime) else day.isoformat()
