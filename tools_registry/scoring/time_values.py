"""Times of day, dates, instants and durations, as values that can be compared."""

import re
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache

from voiceprobe.tools_registry.words import MONTHS, plain_words

TimeValue = tuple[str, Decimal | int, Decimal | int]
"""The kind, then a larger unit (months or days) and a smaller one (seconds)."""

_MAX_LENGTH = 80
_DAY_S = 86_400
# Compiled on first use, as most runs compare no times.
_CLOCK = (
    r"(?P<hour>\d\d?)(?:(?::|\.(?=\d\d ?[ap]))(?P<minute>[0-5]\d)"
    r"(?::(?P<second>[0-5]\d(?:\.\d+)?))?)?"
    r" ?(?:(?P<half>[ap])\.? ?m\.?)?"
    r" ?(?P<zone>z|utc|gmt|(?:utc|gmt)?(?P<sign>[-+])(?P<hours>[01]\d)(?::?(?P<minutes>[0-5]\d))?)?"
)
_NAMED_TIMES = {"noon": "12:00", "midday": "12:00", "midnight": "0:00"}
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_AT = r"(?:(?:t|,? at |,? )(?P<time>.+))?"
_DATES = [
    pattern + _AT
    for pattern in (
        r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)",
        rf"(?P<month>[a-z]{{3,9}})\.? {_DAY},? (?P<year>\d{{4}})",
        rf"{_DAY} (?:of )?(?P<month>[a-z]{{3,9}}),? (?P<year>\d{{4}})",
    )
]
_AMOUNT = r"(\d+(?:[.,]\d+)?)"
_ISO_DURATION = (
    rf"(-?)p(?=.)(?:{_AMOUNT}y)?(?:{_AMOUNT}m)?(?:{_AMOUNT}w)?(?:{_AMOUNT}d)?"
    rf"(?:t(?=.)(?:{_AMOUNT}h)?(?:{_AMOUNT}m)?(?:{_AMOUNT}s)?)?"
)
# In ISO 8601's order, each with its months and seconds. A month is no fixed number of days.
_UNITS = {
    "y|yrs?|years?": (12, 0),
    "months?": (1, 0),
    "w|wks?|weeks?": (0, 7 * _DAY_S),
    "d|days?": (0, _DAY_S),
    "h|hrs?|hours?": (0, 3600),
    "m|mins?|minutes?": (0, 60),
    "s|secs?|seconds?": (0, 1),
}
_WORDED_DURATION = "(-?)" + "".join(
    rf"(?:(\d+(?:\.\d+)?)[ -]?(?:{unit}),?(?: and)? ?)?" for unit in _UNITS
)
_STOPWATCH = r"(\d+):([0-5]\d):([0-5]\d(?:\.\d+)?)"


def same_time(one: str, other: str, *, is_length: bool = False) -> bool:
    """`is_length` is for a value known to be a duration, where "1:30" is no time of day."""
    value = _time_value(one, is_length)
    return value is not None and value == _time_value(other, is_length)


@lru_cache(maxsize=4096)
def _time_value(text: str, is_length: bool) -> TimeValue | None:
    if len(text) > _MAX_LENGTH:
        return None
    text = " ".join(text.lower().split())
    if is_length and (watch := re.fullmatch(_STOPWATCH, text)):
        return _duration("", None, None, None, None, *watch.groups())
    if is_length and re.fullmatch(r"\d+:\d\d", text):
        return "hours or minutes", int(text[:-3]), int(text[-2:])
    if not is_length and re.fullmatch(r"[-\d.]+ m", text):  # Metres, more likely.
        return None
    return _read(text) or _read(_in_digits(text))


def _in_digits(text: str) -> str:
    text = re.sub(r"^half an? (?=\w+$)", "0.5 ", text)
    text = re.sub(r"^an? (\w+) and a half$", r"1.5 \1", text)
    return " ".join(plain_words(re.sub("^an? (?=[hmsdwy])(?!half|hundred)", "1 ", text)))


def _read(text: str) -> TimeValue | None:
    if found := re.fullmatch(_ISO_DURATION, text) or re.fullmatch(_WORDED_DURATION, text):
        return _duration(*found.groups()) if any(found.groups()[1:]) else None
    if re.fullmatch(r"\d{8}t\d{4}.*", text):
        with suppress(ValueError):
            text = datetime.fromisoformat(text.upper()).isoformat().lower()
    if found := next(filter(None, (re.fullmatch(pattern, text) for pattern in _DATES)), None):
        return _instant(found)
    is_range = re.fullmatch(r"\d\d?:\d\d ?-.*", text)  # "9:00-10:00" names no zone.
    return None if is_range else _time_of_day(text)


def _duration(sign: str, *amounts: str | None) -> TimeValue:
    months = seconds = Decimal(0)
    for amount, (in_months, in_seconds) in zip(amounts, _UNITS.values(), strict=True):
        count = Decimal(sign + (amount or "0").replace(",", "."))
        months, seconds = months + count * in_months, seconds + count * in_seconds
    return "duration", months, seconds


def _time_of_day(text: str) -> TimeValue | None:
    clock = re.fullmatch(_CLOCK, _NAMED_TIMES.get(text, text))
    if not clock or not (clock["minute"] or clock["half"]):
        return None
    hour = int(clock["hour"])
    if hour > (12 if clock["half"] else 23):
        return None
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    seconds = hour * 3600 + int(clock["minute"] or 0) * 60 + Decimal(clock["second"] or 0)
    offset_s = int(clock["hours"] or 0) * 3600 + int(clock["minutes"] or 0) * 60
    seconds += offset_s if clock["sign"] == "-" else -offset_s
    return "time in UTC" if clock["zone"] else "local time", 0, seconds


def _instant(found: re.Match[str]) -> TimeValue | None:
    named = (n for n, name in enumerate(MONTHS, start=1) if name.startswith(found["month"]))
    try:
        day = date(int(found["year"]), next(named, 0) or int(found["month"]), int(found["day"]))
    except ValueError:
        return None
    if not found["time"]:
        return "date", day.toordinal(), 0
    if time := _time_of_day(found["time"]):
        return f"date and {time[0]}", 0, day.toordinal() * _DAY_S + time[2]
    return None
