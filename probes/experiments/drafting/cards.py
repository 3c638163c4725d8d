"""What each row is to ask for, drawn from the schemas before any word is written."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from voiceprobe.probes.experiments.drafting.english import ACTIONS, leaves, words_in
from voiceprobe.probes.experiments.drafting.values import UnfillableError, draw_value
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
_TARGETS = {"device", "zone", "seat", "window", "group", "tire", "entity"}
_TRIES = 12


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
