"""What an answer's calls do to the simulated devices, and what the tools then return."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import Template
from typing import Any, Literal

from voiceprobe.probes.devices.readings import call_words, plain, readings, refusal_words
from voiceprobe.probes.devices.state import (
    Device,
    DeviceState,
    Step,
    initial_state,
    paths_of,
    rules,
    settings,
)
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.tools import Call, Registry, Tool
from voiceprobe.tools_registry.validation import validate

Outcome = Literal["applied", "answered", "not_simulated", "invalid"]

_DEVICES: dict[str | None, Device] = {
    "smart_car": "car",
    "smart_home": "home",
    "wearables": "watch",
}


@dataclass(frozen=True)
class Consequence:
    """The devices before and after one answer. The last three fields have an item for each call."""

    before: DeviceState
    state: DeviceState
    device: Device | None = None
    """The one to show: the first that changed, or else the first that was addressed."""
    changed: tuple[str, ...] = ()
    touched: tuple[str, ...] = ()
    """The paths that were set or read, whether or not they changed."""
    sentences: tuple[str, ...] = ()
    results: tuple[dict[str, Any], ...] = ()
    outcomes: tuple[Outcome, ...] = ()

    @property
    def reply(self) -> str:
        """What an assistant would say. Empty if there was no call."""
        return " ".join(
            dict.fromkeys(
                "Sorry, I could not do that." if outcome == "invalid" else sentence
                for sentence, outcome in zip(self.sentences, self.outcomes, strict=True)
            )
        )


@dataclass(frozen=True)
class _Effect:
    outcome: Outcome
    sentence: str
    result: dict[str, Any]
    values: Mapping[str, Any] = field(default_factory=dict)


def apply_calls(state: DeviceState, calls: Sequence[Call], tools: Registry) -> Consequence:
    """Carry out the valid calls in order. An invalid one changes nothing."""
    before, effects = state, []
    addressed: list[tuple[Device, _Effect]] = []
    for call in calls:
        tool = _bundled_twin(tools.get(call.name))
        effect = _effect(state, call, tool, tools)
        state = state.updated(effect.values)
        effects.append(effect)
        if tool:
            addressed.append((_DEVICES[tool.domain], effect))
    touched = tuple(dict.fromkeys(path for effect in effects for path in effect.values))
    changed = tuple(path for path in touched if state[path] != before[path])
    addressed.sort(key=lambda item: (set(changed).isdisjoint(item[1].values), not item[1].values))
    return Consequence(
        before,
        state,
        addressed[0][0] if addressed else None,
        changed,
        touched,
        tuple(effect.sentence for effect in effects),
        tuple(effect.result for effect in effects),
        tuple(effect.outcome for effect in effects),
    )


class SimulatedDevices:
    """They keep their state from call to call."""

    def __init__(self, tools: Registry, state: DeviceState | None = None) -> None:
        self._tools = tools
        self._state = state  # Or made at the first call: most systems make none.

    def answer(self, call: Call) -> dict[str, Any]:
        consequence = apply_calls(self._state or initial_state(), [call], self._tools)
        self._state = consequence.state
        return consequence.results[0]


def _bundled_twin(tool: Tool | None) -> Tool | None:
    """A name is not enough: a user's own `setAlarm` may arm a burglar alarm."""
    ours = bundled_registry().get(tool.name) if tool else None
    if tool and ours and (tool.description, tool.parameters) == (ours.description, ours.parameters):
        return ours
    return None


def _effect(state: DeviceState, call: Call, tool: Tool | None, tools: Registry) -> _Effect:
    if problems := validate([call], tools):
        sentence = refusal_words(call, problems[0], tools.get(call.name))
        error = " ".join(problem.message for problem in problems)
        return _Effect("invalid", sentence, {"status": "error", "error": error})
    if tool and (effect := _simulate(state, tool, call)):
        return effect
    return _Effect("not_simulated", f"Request accepted: {call_words(call)}.", {"status": "ok"})


def _simulate(state: DeviceState, tool: Tool, call: Call) -> _Effect | None:
    arguments = {
        name: schema.get("default") if call.arguments.get(name) is None else call.arguments[name]
        for name, schema in tool.parameters["properties"].items()
    }
    steps = [
        step
        for step in rules().get(tool.name, ())
        if all(arguments[name] == value for name, value in step.when.items())
    ]
    values: dict[str, Any] = {}
    for step in steps:
        values |= _values(step, state.updated(values), arguments)
    sentence = _scripted_sentence(steps, arguments)
    if not values and not sentence:
        return None
    is_question = all(step.read for step in steps)
    sentence = sentence or _sentence(state, values, is_question)
    shown = {path.partition(".")[2]: value for path, value in values.items()}
    result = {"status": "ok"} | shown
    return _Effect("answered" if is_question else "applied", sentence, result, values)


def _values(step: Step, state: DeviceState, arguments: Mapping[str, Any]) -> dict[str, Any]:
    values = {path: state[path] for target in step.read for path in paths_of(target, arguments)}
    for sign, changes in ((0, step.set), (1, step.add), (-1, step.subtract)):
        for target, written in changes.items():
            value = _value(written, arguments)
            if value is None:
                continue  # Left out, with no default: the setting stays as it is.
            for path in paths_of(target, arguments):
                if sign:
                    low, high = settings()[path].limits
                    values[path] = max(low, min(high, state[path] + sign * value))
                else:
                    values[path] = value
    return values


def _value(written: Any, arguments: Mapping[str, Any]) -> Any:
    is_argument = isinstance(written, str) and written.startswith("$")
    value = arguments[written[1:]] if is_argument else written
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return plain(value) if isinstance(value, str | list) else value


def _scripted_sentence(steps: Sequence[Step], arguments: Mapping[str, Any]) -> str:
    """The last `say` that has words for all of its blanks."""
    words = {name: plain(value) for name, value in arguments.items()}
    for script in (Template(step.say) for step in reversed(steps) if step.say):
        if all(words[name] for name in script.get_identifiers()):
            return script.substitute(words)
    return ""


def _sentence(before: DeviceState, values: Mapping[str, Any], is_question: bool) -> str:
    """An answer gives all that was read; a command, what changed or else its main setting."""
    found = readings(before.updated(values), values)
    moved = [item for item in found if any(before[path] != values[path] for path in item.paths)]
    adverb = "" if is_question else "now " if moved else "already "
    return " ".join(
        f"{item.label} {'are' if item.is_plural else 'is'} {adverb}{item.text}."
        for item in (found if is_question else moved or found[:1])
    )
