"""Values that a schema allows and that a person might say."""

import math
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from random import Random
from typing import Any, TypeVar

from rstr.xeger import Xeger

from voiceprobe.probes.experiments.drafting.english import (
    COLOURS,
    DEVICES,
    RANGES,
    SAMPLES,
    words_in,
)
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.schema_checks import SlowPatternError, fits_pattern, shortest_match
from voiceprobe.tools_registry.tools import Schema

_SUCH_AS = re.compile(r"(?:such as|e\.g\.,?|for example,?) ([^;()]+?)(?:\.\s|\.?$|[;()])")
_DESCRIBED_RANGE = re.compile(r"(-?\d+) (?:to|and) (-?\d+)")
_CLOCK_TIMES = ("06:30", "07:15", "08:45", "17:30", "21:15", "22:45")
_DURATIONS = ("5m", "10m", "20m", "45s", "2h")
_DATES = ("2031-03-14", "2031-06-21", "2031-10-09")
_FORMATS = {
    "time": tuple(f"{time}:00" for time in _CLOCK_TIMES),
    "date": _DATES,
    "date-time": tuple(
        f"{date}T{time}:00" for date, time in zip(_DATES, _CLOCK_TIMES, strict=False)
    ),
    "duration": ("PT5M", "PT20M", "PT2H"),
    "email": SAMPLES["email"],
    "color": tuple(codes[0] for codes in COLOURS.values()),
}
_CODES = (
    _CLOCK_TIMES,
    _DURATIONS,
    *_FORMATS.values(),
    tuple(codes[1] for codes in COLOURS.values()),
)
_USUAL_RANGE = (2, 9)
_MAX_STEPS = 30
_MAX_CODE_LENGTH = 16
_CODE_TRIES = 200
_MAX_ITEMS = 20
_LONG_REPEAT = re.compile(r"\{\d{3,}")

_Entry = TypeVar("_Entry")


class UnfillableError(Exception):
    """No value is known that is both allowed and natural."""


def draw_value(name: str, schema: Schema, about: str, random: Random) -> Any:
    """`schema` is flattened. `about` is the tool's name and description."""
    if choices := schema.get("enum"):
        # The default would be right for a system that never heard it.
        others = [choice for choice in choices if choice != schema.get("default")]
        return random.choice(others if len(others) > 1 else choices)
    if branches := schema.get("anyOf"):
        shared = {key: item for key, item in schema.items() if key not in ("anyOf", "properties")}
        return draw_value(name, shared | random.choice(branches), about, random)
    kind = schema.get("type", "object" if "properties" in schema else "string")
    if kind == "boolean":
        return random.random() < 0.5
    if kind in ("integer", "number"):
        try:
            return _number(name, schema, random)
        except (OverflowError, ValueError):
            raise UnfillableError(f"{name} is too large or too small to say") from None
    if kind == "array":
        return _list(name, schema, about, random)
    if kind == "object":
        members = schema.get("properties", {})
        if not (names := schema.get("required") or list(members)[:2]):
            raise UnfillableError(f"{name} is an object with no items_in_order members")
        return {key: draw_value(key, members.get(key, {}), about, random) for key in names}
    for texts in _texts(name, schema, about, random):
        if fitting := [text for text in texts if _fits(text, schema)]:
            return random.choice([t for t in fitting if t != schema.get("default")] or fitting)
    raise UnfillableError(f"no natural value is known for {name}")


def _list(name: str, schema: Schema, about: str, random: Random) -> list[Any]:
    if items_in_order := schema.get("prefixItems"):
        return [draw_value(name, item, about, random) for item in items_in_order]
    if schema.get("minItems", 1) > _MAX_ITEMS:
        raise UnfillableError(f"{name} needs too many items to say")
    items = {"description": schema.get("description", ""), **schema.get("items", {})}
    count = min(max(random.randint(1, 2), schema.get("minItems", 1)), schema.get("maxItems", 99))
    drawn = [draw_value(name, items, about, random) for _ in range(count * 8)]
    distinct = list({repr(item): item for item in drawn}.values())
    return (distinct if len(distinct) >= schema.get("minItems", 1) else drawn)[:count]


def _number(name: str, schema: Schema, random: Random) -> int | float:
    description = str(schema.get("description", ""))
    low = max(_bounds(schema, "minimum", "exclusiveMinimum"), default=-math.inf)
    high = min(_bounds(schema, "maximum", "exclusiveMaximum"), default=math.inf)
    if math.isinf(low) and math.isinf(high) and (stated := _DESCRIBED_RANGE.search(description)):
        low, high = sorted(map(float, stated.groups()))
    is_bounded = math.isfinite(high - low)
    usual = next(_entries(RANGES, f"{description} {name}"), None)
    if usual and max(low, usual[0]) < min(high, usual[1]):
        low, high = max(low, usual[0]), min(high, usual[1])
    elif not is_bounded:
        span = _USUAL_RANGE[1] - _USUAL_RANGE[0]
        low = low if low > _USUAL_RANGE[0] else max(low, min(_USUAL_RANGE[0], high - span))
        high = min(high, low + span)
    step = Decimal(str(schema.get("multipleOf") or _round_step(high - low, schema)))
    first = math.ceil(Decimal(str(low)) / step)
    last = max(first, math.floor(Decimal(str(high)) / step))
    drawn = [float(step * random.randint(first, last)) for _ in range(8)]
    shunned = (*_bounds(schema, "exclusiveMinimum", "exclusiveMaximum", "default"), 0)
    number = next((each for each in drawn if each not in shunned), drawn[0])
    return int(number) if number.is_integer() else number


def _round_step(span: float, schema: Schema) -> float:
    if 0 < span <= 2 and schema.get("type") == "number":
        return float(10 ** math.floor(math.log10(span / 2)))
    steps = (factor * 10**power for power in range(309) for factor in (1, 5))
    return float(next(step for step in steps if span / step <= _MAX_STEPS))


def _bounds(schema: Schema, *keywords: str) -> list[float]:
    return [schema[keyword] for keyword in keywords if is_number(schema.get(keyword))]


def _texts(name: str, schema: Schema, about: str, random: Random) -> Iterator[tuple[str, ...]]:
    """Groups of candidates, the most natural first."""
    description = str(schema.get("description", ""))
    if "format" in schema:
        yield _FORMATS.get(schema["format"], ())
    if "pattern" in schema:
        yield from _CODES
    elif "HH:MM" in description or words_in(name)[-1:] == ["time"]:
        yield _CLOCK_TIMES
    elif "YYYY-MM-DD" in description:
        yield _DATES
    given = schema.get("examples")
    yield tuple(v for v in given if isinstance(v, str)) if isinstance(given, list) else ()
    # "such as a title or an app" names kinds of value, and not values.
    if (hint := _SUCH_AS.search(description)) and not re.match(r"(an?|the) ", hint[1]):
        yield tuple(item.strip("'\"` ") for item in re.split(r",? or |, ", hint[1]))
    if "format" not in schema and not {"id", "class", "domain"} & set(words_in(name)):
        is_vague = bool({"name", "text", "query"} & set(words_in(name)))
        described, tool_words = (description, about) if is_vague else ("", "")
        if "device" in words_in(f"{name} {described}"):
            yield from _entries(DEVICES, f"{about} device")
        for source in (name.replace("query", ""), described, name, tool_words):
            yield from _entries(SAMPLES, source)
    if "pattern" in schema:
        yield _codes(schema["pattern"], random)
    if isinstance(schema.get("default"), str):
        yield (schema["default"],)


def _entries(table: Mapping[str, _Entry], text: str) -> Iterator[_Entry]:
    words = {form for word in words_in(text) for form in (word, word.removesuffix("s"))}
    return (entry for keys, entry in table.items() if words & set(keys.split("|")))


def _codes(pattern: str, random: Random) -> tuple[str, ...]:
    """Only those that can be read out."""
    try:
        if _LONG_REPEAT.search(pattern) or shortest_match(pattern) > _MAX_CODE_LENGTH + 1:
            return ()
        drawn = [Xeger(random, star_plus_limit=4).xeger(pattern) for _ in range(_CODE_TRIES)]
    except (re.error, KeyError, ValueError, IndexError):
        return ()
    sayable = rf"[A-Za-z0-9][A-Za-z0-9 _-]{{0,{_MAX_CODE_LENGTH}}}"
    return tuple(code for code in drawn if re.fullmatch(sayable, code))


def _fits(text: str, schema: Schema) -> bool:
    if not max(1, schema.get("minLength", 1)) <= len(text) <= schema.get("maxLength", math.inf):
        return False
    try:
        return fits_pattern(text, schema.get("pattern", ""))
    except re.error:
        return False
    except SlowPatternError as error:
        raise UnfillableError(str(error).removesuffix(".")) from None
