"""From verdicts to each turn's points: what applies, realignment, and penalty absorption."""

from collections.abc import Callable
from typing import Any

from voiceprobe.probes.judging.alignment import TurnCalls, align, conversations, has_no_answer
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import categories_of
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts

DIMENSIONS = {
    "tool_use": "Tool use",
    "instruction_following": "Instruction following",
    "grounding": "Grounding",
    "state_tracking": "State tracking",
    "ambiguity_handling": "Ambiguity handling",
    "turn_taking": "Turn-taking",
}
MISSED_CALL = "missed_call"
"""The task that asks why an expected call was not made."""
ABSORBED_BY = {"needless_question": "ambiguity_handling", "forgot": "state_tracking"}
ONLY_MISSED_A_CALL = "only_missed_a_call"

_CATEGORIES = {
    "state_tracking": {
        "long_range_memory",
        "cross_turn_reasoning",
        "cancellation_flow",
        "implicit_correction",
        "error_recovery",
    },
    "ambiguity_handling": {"ambiguous_entity"},
}
_OF_THE_REPLY = ("instruction_following", "grounding", "state_tracking", "ambiguity_handling")
_CAUSE_WORDS = {"needless_question": "a needless question", "forgot": "forgetting"}

Mark = dict[str, Any]
"""`passed`, `state` and `reason`."""
_Said = Callable[[str], dict[str, Any] | None]


def applies(dimension: str, record: Record) -> bool:
    """Of the dimensions that are about the reply."""
    wanted = _CATEGORIES.get(dimension)
    return wanted is None or not wanted.isdisjoint(categories_of(record))


def passes(choice: str) -> bool:
    return choice in ("pass", ONLY_MISSED_A_CALL)


def turn_dimensions(run: SavedRun, judge: str | None, system: str) -> dict[str, dict[str, Mark]]:
    """By sample and dimension. With no judge, the `arena` rules decide tool use."""
    if run.kind != "converse":
        return {}
    verdicts = RunVerdicts(run)

    def said_of(record: Record) -> _Said | None:
        return None if judge is None else lambda task: verdicts.get(judge, task, record)

    return {
        turn.record.sample_id: _marks(turn, said_of(turn.record))
        for records in conversations(run, system)
        for turn in align(run, records)
    }


def _marks(turn: TurnCalls, said: _Said | None) -> dict[str, Mark]:
    record = turn.record
    marks = {"tool_use": _tool_use(turn, said)}
    marks |= {dimension: _of_the_reply(dimension, record, said) for dimension in _OF_THE_REPLY}
    if said and turn.missed and not (_fault(turn) or has_no_answer(record)):
        marks |= _absorbed(turn, said)
    timed = record.turn_taking
    marks["turn_taking"] = (
        _mark(timed.passed, timed.reason) if timed else _not_applicable("It did not speak.")
    )
    return marks


def _of_the_reply(dimension: str, record: Record, said: _Said | None) -> Mark:
    if not applies(dimension, record):
        return _not_applicable("The turn is in no category that tests this.")
    if has_no_answer(record):
        return _no_answer(record)
    return _from_verdict(said(dimension) if said else None)


def _tool_use(turn: TurnCalls, said: _Said | None) -> Mark:
    if fault := _fault(turn):
        return _mark(False, fault)
    if turn.missed:
        return _mark(False, _missed(turn))
    if has_no_answer(turn.record) and (turn.paired or turn.credits):
        return _no_answer(turn.record)
    return _of_the_calls_made(turn, said)


def _of_the_calls_made(turn: TurnCalls, said: _Said | None) -> Mark:
    if not turn.paired:
        if turn.credits:
            return _mark(True, " ".join(turn.credits))
        return _not_applicable(" ".join(turn.excuses) or "No call was expected, and none was made.")
    # The verdict is on the turn as it stands, so it cannot speak for a part of it.
    if said and not (turn.missed or turn.credits or turn.excuses):
        mark = _from_verdict(said("tool_use"))
    elif all(turn.matches(call, gold) for call, gold in turn.paired):
        mark = _mark(True, "The calls match by the arena rules.")
    else:
        mark = _mark(False, "An argument is wrong by the arena rules.")
    return mark | {"reason": " ".join([mark["reason"], *turn.credits, *turn.excuses]).strip()}


def _fault(turn: TurnCalls) -> str | None:
    """One that no judge may overrule, and no other dimension can absorb."""
    if turn.record.status == "parse_error":
        return "The output could not be read."
    if turn.unexpected:
        return f"{', '.join(call.name for call in turn.unexpected)} was not expected here."
    return "An id is wrong, and ids must be exact." if turn.has_wrong_id else None


def _missed(turn: TurnCalls) -> str:
    return f"{', '.join(gold.name for gold in turn.missed)} was not called."


def _absorbed(turn: TurnCalls, said: _Said) -> dict[str, Mark]:
    """One mistake costs one point: that of its cause, where the turn tests the cause."""
    if not any(applies(dimension, turn.record) for dimension in ABSORBED_BY.values()):
        return {}
    verdict = said(MISSED_CALL)
    if not verdict or verdict["choice"] is None:
        cause = _from_verdict(verdict)["reason"]
        return {"tool_use": _mark(None, f"{_missed(turn)} Its cause is not known. {cause}")}
    dimension = ABSORBED_BY.get(verdict["choice"])
    if dimension is None or not applies(dimension, turn.record):
        return {}
    cause = f"{_missed(turn)} The cause was {_CAUSE_WORDS[verdict['choice']]}"
    tool_use = _mark(True, f"{cause}, which counts under {DIMENSIONS[dimension].lower()}.")
    if turn.paired and not (others := _of_the_calls_made(turn, said))["passed"]:
        tool_use = others
    return {"tool_use": tool_use, dimension: _mark(False, f"{cause}. {verdict['reason']}".strip())}


def _from_verdict(verdict: dict[str, Any] | None) -> Mark:
    if verdict is None:
        return _mark(None, "No judge has been asked.")
    choice = verdict["choice"]
    return _mark(None if choice is None else passes(choice), verdict["reason"])


def _mark(passed: bool | None, reason: str) -> Mark:
    return {
        "passed": passed,
        "state": "not judged" if passed is None else "judged",
        "reason": reason,
    }


def _no_answer(record: Record) -> Mark:
    return _mark(False, record.error or "The session had ended, so there was no answer.")


def _not_applicable(reason: str) -> Mark:
    return {"passed": None, "state": "not applicable", "reason": reason}
