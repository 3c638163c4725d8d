"""What each row is to ask for: calls drawn from the schemas, which make sense as a whole."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Any

from voiceprobe.probes.authoring.draft.english import (
    CLOCK,
    DATE,
    leaves,
    stems_in,
    switch_verb,
    words_in,
)
from voiceprobe.probes.authoring.draft.lexicon import (
    GETTING,
    MADE_UP_NAMES,
    SAMPLES,
    TARGETS,
    TECHNICAL,
    VERBS,
    words,
)
from voiceprobe.probes.authoring.draft.values import UnfillableError, draw_value, is_id
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.schemas import argument_schemas, required_arguments
from voiceprobe.tools_registry.tools import Call, Registry, Schema, Tool
from voiceprobe.tools_registry.validation import validate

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
GROWN_TIER = "grown"
_TRIES = 12
_POWER = words("enabled enable on state active power action command")
_LATER = words("end to until return out checkout max maximum arrival before")
_STOPPING = words("false off closed close stop pause disable disabled disarm cancel mute dock")
_NEEDING = words(
    "set play search find control adjust change update navigate call text ring dial plan"
)
_NEEDING_TWO = words("send add log transfer move request create remind book convert")


@dataclass(frozen=True)
class Card:
    """What one row is to ask for."""

    tier: str
    tool: Tool
    calls: tuple[Call, ...]
    rival: Call | None = None
    """What is withdrawn, what a background speaker asks for, or what must not be done."""
    today: date | None = None
    """The row's own date, which the dates in its calls lie near."""

    @property
    def corrected(self) -> str | None:
        """The argument that a correction changes. None if it changes the tool."""
        if self.tier != "correction" or not self.rival or self.rival.name != self.tool.name:
            return None
        final = self.calls[0].arguments
        return next(name for name, old in self.rival.arguments.items() if old != final[name])


def is_choice(schema: Schema) -> bool:
    """Whether its values are the registry's own words, which nobody need say to the letter."""
    own = schema.get("items", schema)
    members = own.get("properties", {}).values()
    return "enum" in own or own.get("type") == "boolean" or any(map(is_choice, members))


def _is_target(name: str, schema: Schema) -> bool:
    """Whether it says which thing is meant, and not what to do with it."""
    is_a_device = name == "name" and "device" in str(schema.get("description", ""))
    is_placed = TARGETS & set(words_in(name)[-2:]) and schema.get("type") != "boolean"
    return is_a_device or bool(is_placed) or is_id(name)


class Dealer:
    def __init__(self, tools: Registry, seed: int, today: date | None = None) -> None:
        self._tools, self._seed, self.today = tools, seed, today or date.today()
        self._schemas = {tool.name: argument_schemas(tool) for tool in tools}
        self._required = {tool.name: required_arguments(tool) for tool in tools}
        self.unfillable: dict[str, str] = {}
        """The cause, by tool."""
        self.guessed: dict[str, list[str]] = {}
        """By tool, the required arguments that get a made-up name, for want of a better value."""
        self._optional: dict[str, list[str]] = {}
        self._by_domain: dict[str | None, list[Tool]] = {}
        for tool in tools:
            try:
                call = self._call(tool, (), Random(0))
            except UnfillableError as error:
                self.unfillable[tool.name] = str(error)
                continue
            names = (n for n in self._schemas[tool.name] if n not in self._required[tool.name])
            self._optional[tool.name] = [name for name in names if self._can_fill(tool, name)]
            if guessed := [name for name, value in call.arguments.items() if is_made_up(value)]:
                self.guessed[tool.name] = guessed
            else:
                self._by_domain.setdefault(tool.domain, []).append(tool)
        self.fillable = [tool for tool in tools if tool.name not in self.unfillable]
        self._natural = [tool for tool in self.fillable if tool.name not in self.guessed]

    def card(self, tool: Tool, tier: str, number: int, attempt: int = 0) -> Card | None:
        """None where the tier does not apply, as `parametric` to a tool with no arguments."""
        random = Random(f"{self._seed} {tool.name} {tier} {number} {attempt}")
        try:
            card = self._card(tool, tier, number + attempt // 2, random)
        except UnfillableError:
            return None
        return card and replace(card, today=self.today)

    def _card(self, tool: Tool, tier: str, number: int, random: Random) -> Card | None:
        extras = self._essential(tool)
        spare = [name for name in self._optional[tool.name] if name not in extras]
        if spare and tier in ("parametric", "needle", "multi_turn"):
            # In turns, so that a tool's rows test all of its arguments between them.
            extras.append(spare[number % len(spare)])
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
        schemas, optional = self._schemas[tool.name], self._optional[tool.name]
        named = {*words_in(tool.name), *words_in(tool.description)[:1]}
        names = [n for n in optional if n == "name" and _is_target(n, schemas[n])]
        if not named & GETTING:
            names += [n for n in optional if n in _POWER or switch_verb(n, True)][:1]
        given = [*self._required[tool.name], *(name for name in names if name != "name")]
        has_setting = any(not _is_target(n, schemas.get(n, {})) for n in given)
        is_timed = "timer" in named and named & {"start", "begin"}
        if not has_setting and (is_timed or named & (_NEEDING | _NEEDING_TWO) or not named & VERBS):
            settings = [n for n in optional if not _is_target(n, schemas[n])]
            settings.sort(key=lambda name: schemas[name].get("type") == "boolean")
            names += settings[: 2 if named & _NEEDING_TWO and not given else 1]
        return names

    def _other(self, tool: Tool, random: Random) -> Call | None:
        """Briefly said, and about something else: nobody starts and stops a thing at once."""
        near = self._by_domain.get(tool.domain, ())
        pool = near if len(near) > 1 else self._natural or self.fillable
        drawn = [each for each in random.choices(pool, k=_TRIES) if each is not tool]
        subject = stems_in(tool.name)

        def awkwardness(other: Tool) -> tuple[bool, bool]:
            shared = subject & stems_in(other.name) - stems_in("get set")
            return bool(shared), len(self._required[other.name]) > 2

        other = min(drawn, key=awkwardness, default=None)
        return self._call(other, self._essential(other), random) if other else None

    def _withdrawn(self, tool: Tool, call: Call, random: Random) -> Call | None:
        names = [
            name
            for name, value in call.arguments.items()
            if not isinstance(value, dict)
            and (not isinstance(value, bool) or name in _POWER or switch_verb(name, value))
        ]
        for name in sorted(names, key=lambda name: not is_number(call.arguments[name])):
            for _ in range(_TRIES):
                other = Call(tool.name, {**call.arguments, name: self.value(tool, name, random)})
                is_shared = set(map(repr, leaves(other.arguments[name]))) & set(
                    map(repr, leaves(call.arguments[name]))
                )
                is_new = not is_shared and other.arguments[name] != call.arguments[name]
                if is_new and self.is_sound(other):
                    return other
        return None

    def is_sound(self, call: Call) -> bool:
        return makes_sense(call) and not validate([call], self._tools)

    def _can_fill(self, tool: Tool, name: str) -> bool:
        named = set(words_in(name))
        if TECHNICAL & named or (is_id(name) and not named & (TARGETS | {"phone"})):
            return False
        try:
            return not is_made_up(self._call(tool, [name], Random(0)).arguments[name])
        except UnfillableError:
            return False

    def _call(self, tool: Tool, extras: Sequence[str], random: Random) -> Call:
        schemas, required = self._schemas[tool.name], self._required[tool.name]
        names = [n for n in dict.fromkeys([*schemas, *required]) if n in (*required, *extras)]
        valid, cause = None, ""
        for _ in range(_TRIES * 2):
            try:
                values = {name: self.value(tool, name, random) for name in names}
            except UnfillableError as error:
                cause = str(error)
                continue
            for name in extras:
                # People mention an option only to change it from what it would be.
                if isinstance(values[name], bool) and not (
                    name in _POWER or switch_verb(name, True)
                ):
                    values[name] = not schemas[name].get("default", False)
            call = Call(tool.name, _on_one_day(values))
            if problems := validate([call], self._tools):
                cause = problems[0].message.rstrip(".")
            elif makes_sense(valid := call):
                break
        if valid is None:
            raise UnfillableError(cause)
        return valid

    def value(self, tool: Tool, name: str, random: Random) -> Any:
        about, schema = f"{tool.name} {tool.description}", self._schemas[tool.name].get(name, {})
        return draw_value(name, schema, about, random, self.today)


def is_made_up(value: Any) -> bool:
    return any(leaf in MADE_UP_NAMES for leaf in leaves(value))


def _on_one_day(values: dict[str, Any]) -> dict[str, Any]:
    """A meeting ends on the day that it starts."""
    instants = {n: v for n, v in values.items() if re.fullmatch(r"[\d-]{10}T.+", str(v))}
    day = next(iter(instants.values()), "")[:10]
    return values | {name: day + instant[10:] for name, instant in instants.items()}


def makes_sense(call: Call) -> bool:
    """Nobody turns a thing off at level 3, travels to where they are, or ends before starting."""
    given = call.arguments
    texts = [value.lower() for value in given.values() if isinstance(value, str)]
    if len(set(texts)) < len(texts):
        return False
    degrees = [v for n, v in given.items() if is_number(v) and re.search("temp|degrees|value", n)]
    if degrees and {"fahrenheit", "f"} & set(texts) and degrees[0] < 45:
        return False
    weights = [value for name, value in given.items() if is_number(value) and "weight" in name]
    if weights and {"lb", "lbs", "pounds"} & set(texts) and 50 < weights[0] < 100:
        return False
    if (
        {"ml", "g", "grams", "mg"} & set(texts)
        and 0 < min(filter(is_number, given.values()), default=0) < 10
        and "amount" in given
    ):
        return False
    rooms = {room for room in SAMPLES["room"] for text in texts if room in text}
    if len(rooms) > 1 and not _LATER & set(words_in(" ".join(given))) and not rooms <= set(texts):
        return False  # The bedroom speaker is not in the kitchen.
    for form in (DATE, CLOCK):
        moments = {n: v for n, v in given.items() if isinstance(v, str) and form.fullmatch(v)}
        ends = [v for n, v in moments.items() if _LATER & set(words_in(n))]
        if ends and min(ends) < max(moments.values()):
            return False
    lows = [v for n, v in given.items() if is_number(v) and "min" in words_in(n)[:1]]
    highs = [v for n, v in given.items() if is_number(v) and "max" in words_in(n)[:1]]
    if lows and highs and lows[0] >= highs[0]:
        return False
    is_off = any(
        str(value).lower() in _STOPPING and (not isinstance(value, bool) or name in _POWER)
        for name, value in given.items()
    )
    settings = [
        name for name in given if not _is_target(name, {}) and name not in ("name", "avoid")
    ]
    return not (is_off and len(settings) > 1)
