"""What a system's calls return: a sample's scripted results, or the simulated devices'."""

import re
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from voiceprobe.probes.datasets.sample import PLAIN_SUCCESS, Sample, scripted_results
from voiceprobe.probes.devices import SimulatedDevices
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall, forms_in
from voiceprobe.tools_registry.scoring.typed import values_match
from voiceprobe.tools_registry.tools import Call

END_SESSION = "end_session"
_SHORT_TIME = re.compile(r"[0-9]:[0-9]{2}")


class Responder:
    """Answers an agent's calls during one request, and tells it nothing of the label.

    Only the very call that a result was scripted for gets it. The devices answer any other, right
    or wrong alike, so the only errors are those that follow from the registry.
    """

    def __init__(self, sample: Sample, devices: SimulatedDevices | None = None) -> None:
        self.devices = devices or SimulatedDevices(sample.tools)
        self._script = ScriptedTools(sample.expectation)
        self._known = [
            pair for turn in sample.turns for pair in zip(turn.calls, turn.results, strict=False)
        ]

    def __call__(self, call: Call) -> Any:
        simulated, scripted = self.devices.answer(call), self._script.answer(call)
        if scripted.is_expected and scripted.result is not PLAIN_SUCCESS:
            self._known.append((call, scripted.result))
        known = (result for made, result in reversed(self._known) if made == call)
        # An agent in this process could otherwise edit the data set.
        return deepcopy(next(known, simulated))


@dataclass(frozen=True)
class Returned:
    call: Call
    result: Any
    is_expected: bool = False
    is_repeat: bool = False
    reveals: bool = False
    """Whether the result names the call that was expected."""


class ScriptedTools:
    """For one turn. Each expected call can be made once, in any order."""

    def __init__(self, label: Expectation | None) -> None:
        self._waiting = (
            list(zip(label.calls, scripted_results(label), strict=True)) if label else []
        )
        self._wants_calls = bool(self._waiting)
        self._accepts_any = label is None or "any_call" in label.decisions
        self._made: list[Call] = []
        self._accepted: list[Call] = []
        self._other_answers = label.alternatives[1:] if label else ()

    def answer(self, call: Call) -> Returned:
        is_repeat = call in self._made
        self._made.append(call)
        self._follow_another_answer(call)
        for index, (gold, result) in enumerate(self._waiting):
            if _matches(call, gold):
                self._accepted.append(call)
                del self._waiting[index]
                return Returned(call, result, is_expected=True)
        if is_repeat:
            return Returned(call, {"status": "duplicate_skipped"}, is_repeat=True)
        if self._accepts_any or call.name == END_SESSION:
            return Returned(call, PLAIN_SUCCESS, is_expected=self._accepts_any)
        if not self._wants_calls:
            message = "No tool is available for this turn. Answer in words."
            return Returned(call, {"status": "not_available", "message": message})
        return self._error(call)

    def _follow_another_answer(self, call: Call) -> None:
        """If only that has this call and the accepted ones. Only the first answer has results."""
        if any(_matches(call, gold) for gold, _ in self._waiting):
            return
        for answer in self._other_answers:
            left = list(answer)
            for made in self._accepted:
                if gold := next((each for each in left if _matches(made, each)), None):
                    left.remove(gold)
            has_accepted = len(left) + len(self._accepted) == len(answer)
            if has_accepted and any(_matches(call, each) for each in left):
                self._waiting = [(each, PLAIN_SUCCESS) for each in left]
                return

    def _error(self, call: Call) -> Returned:
        waiting = [gold.example() for gold, _ in self._waiting]
        namesakes = [gold for gold in waiting if gold.name == call.name]
        code = "ARG_MISMATCH" if namesakes else "UNEXPECTED_TOOL_CALL"
        error: dict[str, Any] = {"status": "error", "error_code": code}
        if waiting:
            wanted = (namesakes or waiting)[0]
            error |= {"expected_function": wanted.name, "expected_args": dict(wanted.arguments)}
        return Returned(call, error, reveals=bool(waiting))


def _matches(call: Call, gold: GoldCall) -> bool:
    if call.name != gold.name or gold.arguments is None:
        return call.name == gold.name
    return call.arguments.keys() <= gold.arguments.keys() and all(
        _accepts(accepted, call.arguments[name]) if name in call.arguments else accepted.omissible
        for name, accepted in gold.arguments.items()
    )


def _accepts(accepted: Accepted, value: Any) -> bool:
    if any(forms_in(accepted)):
        return values_match(value, accepted, {})
    if accepted.free_text:
        return _tidied(value) not in (None, "")
    return any(_tidied(value) == _tidied(Accepted.of(one).example) for one in accepted.values)


def _tidied(value: Any) -> Any:
    if isinstance(value, str):
        text = value.strip()
        return f"0{text}" if _SHORT_TIME.fullmatch(text) else text
    if isinstance(value, dict):
        return {name: _tidied(item) for name, item in value.items()}
    return [_tidied(item) for item in value] if isinstance(value, list | tuple) else value
