"""What each row is to ask for: calls drawn from the schemas, with values that people say."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from random import Random
from typing import Any, TypeVar

from rstr.xeger import Xeger

from voiceprobe.probes.authoring.draft.english import (
    ACTIONS,
    COLOURS,
    DEVICES,
    RANGES,
    SAMPLES,
    leaves,
    words_in,
)
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.schema_checks import SlowPatternError, fits_pattern, shortest_match
from voiceprobe.tools_registry.schemas import argument_schemas, required_arguments
from voiceprobe.tools_registry.tools import Call, Registry, Schema, Tool
from voiceprobe.tools_registry.validation import validate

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

TEMPLATED_TIERS = ("direct", "parametric", "multi_intent", "correction")
TIERS = (
    "direct",
    "parametric",
    "multi_intent",
    "implicit",
    "needle",
    "correction",
    "multi_turn",
    "blended",
    "no_call",
)
_TARGETS = {"device", "zone", "seat", "window", "group", "tire", "entity"}
_TRIES = 12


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


@dataclass(frozen=True)
class Card:
    """What one row is to ask for."""

    tier: str
    tool: Tool
    calls: tuple[Call, ...]
    rival: Call | None = None
    """What is withdrawn, what a background speaker asks for, or what must not be done."""

    @property
    def corrected(self) -> str | None:
        """The argument that a correction changes. None if it changes the tool."""
        if self.tier != "correction" or not self.rival or self.rival.name != self.tool.name:
            return None
        final = self.calls[0].arguments
        return next(name for name, old in self.rival.arguments.items() if old != final[name])


def is_switch(schema: Schema) -> bool:
    """Whether its value is said as the verb: on, off, open, lock."""
    choices = [str(choice).lower() for choice in schema.get("enum", ())]
    return schema.get("type") == "boolean" or sum(c in ACTIONS for c in choices) > len(choices) / 2


def is_target(name: str, schema: Schema) -> bool:
    """Whether it says which thing is meant, and not what to do with it."""
    if schema.get("type") != "string":
        return False
    is_a_device = name == "name" and "device" in str(schema.get("description", ""))
    return is_a_device or bool(_TARGETS & set(words_in(name)))


class Dealer:
    def __init__(self, tools: Registry, seed: int) -> None:
        self._tools, self._seed = tools, seed
        self.unfillable: dict[str, str] = {}
        """The cause, by tool."""
        self._optional: dict[str, list[str]] = {}
        for tool in tools:
            try:
                self._call(tool, (), Random(0))
            except UnfillableError as error:
                self.unfillable[tool.name] = str(error)
                continue
            names = (n for n in argument_schemas(tool) if n not in required_arguments(tool))
            self._optional[tool.name] = [name for name in names if self._can_fill(tool, name)]
        self.fillable = [tool for tool in tools if tool.name not in self.unfillable]

    def card(self, tool: Tool, tier: str, number: int, attempt: int = 0) -> Card | None:
        """None where the tier does not apply, as `parametric` to a tool with no arguments."""
        random = Random(f"{self._seed} {tool.name} {tier} {number} {attempt}")
        try:
            return self._card(tool, tier, number, random)
        except UnfillableError:
            return None

    def _card(self, tool: Tool, tier: str, number: int, random: Random) -> Card | None:
        extras = self._essential(tool)
        if tier not in ("direct", "implicit", "no_call"):
            # In turns, so that a tool's rows test all of its arguments between them.
            spare = [name for name in self._optional[tool.name] if name not in extras]
            turn = number * 3 + {"parametric": 0, "multi_intent": 1}.get(tier, 2)
            extras += [spare[turn % len(spare)]] if spare else []
        call = self._call(tool, extras, random)
        if tier == "no_call":
            return Card(tier, tool, (), call)
        if tier == "parametric" and not call.arguments:
            return None
        if tier == "correction" and (withdrawn := self._withdrawn(tool, call, random)):
            return Card(tier, tool, (call,), withdrawn)
        if tier not in ("multi_intent", "correction", "blended"):
            return Card(tier, tool, (call,))
        if not (other := self._other(tool, random)):
            return None
        is_wanted = tier == "multi_intent"
        return Card(tier, tool, (call, other)) if is_wanted else Card(tier, tool, (call,), other)

    def _essential(self, tool: Tool) -> list[str]:
        """Optional arguments without which nobody would ask: on or off, to what, which device."""
        schemas, optional = argument_schemas(tool), self._optional[tool.name]
        names = [n for n in optional if n == "name" and is_target(n, schemas[n])]
        settings = [n for n in optional if not is_target(n, schemas[n])]
        has_setting = any(not is_target(n, schemas.get(n, {})) for n in required_arguments(tool))
        if not has_setting and {"set", "play", "search"} & set(words_in(tool.name)):
            names += [n for n in settings if n not in ("area", "floor")][:1]
        return names

    def _other(self, tool: Tool, random: Random) -> Call | None:
        others = [each for each in self.fillable if each is not tool]
        others = [each for each in others if each.domain == tool.domain] or others
        other = random.choice(others) if others else None
        return self._call(other, self._essential(other), random) if other else None

    def _withdrawn(self, tool: Tool, call: Call, random: Random) -> Call | None:
        schemas = argument_schemas(tool)
        names = [name for name, value in call.arguments.items() if not isinstance(value, dict)]
        for name in sorted(names, key=lambda name: not is_number(call.arguments[name])):
            for _ in range(_TRIES):
                other = Call(tool.name, {**call.arguments, name: self._value(tool, name, random)})
                is_shared = set(map(repr, leaves(other.arguments[name]))) & set(
                    map(repr, leaves(call.arguments[name]))
                )
                is_new = not is_shared and other.arguments[name] != call.arguments[name]
                if name in schemas and is_new and not validate([other], self._tools):
                    return other
        return None

    def _can_fill(self, tool: Tool, name: str) -> bool:
        try:
            self._call(tool, [name], Random(0))
        except UnfillableError:
            return False
        return True

    def _call(self, tool: Tool, extras: Sequence[str], random: Random) -> Call:
        wanted = [*required_arguments(tool), *extras]
        names = [n for n in dict.fromkeys([*argument_schemas(tool), *wanted]) if n in wanted]
        valid, cause = None, ""
        for _ in range(_TRIES):
            try:
                call = Call(tool.name, {name: self._value(tool, name, random) for name in names})
            except UnfillableError as error:
                cause = str(error)
                continue
            if problems := validate([call], self._tools):
                cause = problems[0].message.rstrip(".")
            elif _makes_sense(valid := call, extras):
                break
        if valid is None:
            raise UnfillableError(cause)
        return valid

    def _value(self, tool: Tool, name: str, random: Random) -> Any:
        about = f"{tool.name} {tool.description}"
        return draw_value(name, argument_schemas(tool).get(name, {}), about, random)


def _makes_sense(call: Call, extras: Sequence[str]) -> bool:
    """Nobody turns a thing off at level 3, or travels from a place to the same place."""
    texts = [value for value in call.arguments.values() if isinstance(value, str)]
    if len(set(texts)) < len(texts):
        return False
    is_off = any(str(v).lower() in ("false", "off", "closed") for v in call.arguments.values())
    settings = [name for name in extras if not _TARGETS & set(words_in(name))]
    return not (is_off and settings and len(call.arguments) > 1)
