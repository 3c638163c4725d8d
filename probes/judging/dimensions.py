"""Each turn's points in a conversation, with realignment and penalty absorption.

First its calls are aligned with the expected ones, in their turn or in another. No judge has a part
in that: two calls are the same where the `arena` rules say so. Then the verdicts make the marks.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import TurnPart, categories_of, conversations_of
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.tools_registry.expectations import Expectation, GoldCall
from voiceprobe.tools_registry.scoring import Answer, Comparison, compare
from voiceprobe.tools_registry.scoring.arena import ID_NAME
from voiceprobe.tools_registry.scoring.comparison import Mark as ArgumentMark
from voiceprobe.tools_registry.tools import Call

_ENDS_THE_SESSION = "end_session"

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


@dataclass
class TurnCalls:
    """A turn's first attempt, sorted."""

    record: Record
    sample: Sample
    expected: Sequence[GoldCall] = ()
    paired: list[tuple[Call, GoldCall]] = field(default_factory=list)
    """The right tool at the right turn, whatever its arguments."""
    missed: list[GoldCall] = field(default_factory=list)
    unexpected: list[Call] = field(default_factory=list)
    credits: list[str] = field(default_factory=list)
    """Why realignment gives this turn a point."""
    excuses: list[str] = field(default_factory=list)
    """Why a call that was made or missed here is not counted."""

    @property
    def has_wrong_id(self) -> bool:
        return any(
            argument.mark != ArgumentMark.RIGHT and ID_NAME.search(argument.name)
            for call, gold in self.paired
            for compared in self._compare(call, gold).calls
            for argument in compared.arguments
        )

    def matches(self, call: Call, gold: GoldCall) -> bool:
        return self._compare(call, gold).passed

    def _compare(self, call: Call, gold: GoldCall) -> Comparison:
        wanted = Expectation.of_gold_calls([gold])
        return compare("arena", Answer(calls=[call]), wanted, self.sample.tools)


def is_continuous(run: SavedRun) -> bool:
    return run.settings.get("mode") != "rehydrated"


def conversations(run: SavedRun, system: str) -> list[list[Record]]:
    """Each in the order of its turns. Outside a run of `converse`, every result stands alone."""
    if not run.traits.has_turns:
        return [[record] for record in run.records(system)]
    return conversations_of(run, system)


def with_earlier_turns(run: SavedRun, system: str) -> Iterator[tuple[Record, list[Record]]]:
    for records in conversations(run, system):
        for index, record in enumerate(records):
            yield record, records[:index]


def sort_calls(run: SavedRun, record: Record) -> TurnCalls:
    """Within the one turn, against the right answer that its calls come nearest to."""
    sample = run.sample(record.sample_id)
    label = sample.expectation
    if label is None or ("any_call" in label.decisions and record.calls):
        return TurnCalls(record, sample, excuses=["The turn has no gold calls to compare with."])
    answers = list(label.alternatives)
    if not answers or (not record.calls and label.decisions - {"call", "any_call"}):
        answers = [()]
    return min((_sorted(record, sample, answer) for answer in answers), key=_fault_count)


def _fault_count(turn: TurnCalls) -> int:
    wrong = sum(not turn.matches(call, gold) for call, gold in turn.paired)
    return wrong + len(turn.missed) + len(turn.unexpected)


def _sorted(record: Record, sample: Sample, answer: Sequence[GoldCall]) -> TurnCalls:
    turn = TurnCalls(record, sample, expected=answer, missed=list(answer))
    turn.unexpected = list(record.calls)
    # Right calls first, so that a wrong one cannot take the place of one of them.
    for must_match in (True, False):
        for call in list(turn.unexpected):
            for gold in turn.missed:
                if call.name == gold.name and (not must_match or turn.matches(call, gold)):
                    turn.paired.append((call, gold))
                    turn.unexpected.remove(call)
                    turn.missed.remove(gold)
                    break
    return turn


def align(run: SavedRun, records: Sequence[Record]) -> list[TurnCalls]:
    """A rehydrated turn starts from the gold history, so no other turn bears on it."""
    turns = [sort_calls(run, record) for record in records]
    if is_continuous(run):
        _realign(turns)
        _excuse_cascades(turns)
    return turns


def has_no_answer(record: Record) -> bool:
    return bool(record.part(TurnPart).unanswered) or record.failed_to_run


def results_given(record: Record) -> list[Any]:
    return [result for step in record.part(TurnPart).steps for result in step.results]


def _realign(turns: Sequence[TurnCalls]) -> None:
    # A turn keeps the fault of a late call, but each missed call can be made up only once.
    owed: list[tuple[TurnCalls, GoldCall]] = []
    for index, turn in enumerate(turns):
        for call in list(turn.unexpected):
            if late := next((debt for debt in owed if debt[0].matches(call, debt[1])), None):
                owed[:] = [debt for debt in owed if debt is not late]
                _credit_late(turn, call, late[0])
            elif call.name != _ENDS_THE_SESSION:
                _credit_early(turn, call, turns[index + 1 :])
        if not turn.record.part(TurnPart).has_recovered:
            wrong = [gold for call, gold in turn.paired if not turn.matches(call, gold)]
            owed += [(turn, gold) for gold in (*turn.missed, *wrong)]


def _credit_late(turn: TurnCalls, call: Call, due: TurnCalls) -> None:
    turn.unexpected.remove(call)
    late = f"{call.name} was due at turn {due.record.turn}, and was called here"
    if any(isinstance(r, dict) and "expected_function" in r for r in results_given(due.record)):
        turn.excuses.append(f"{late} after an error result had revealed it.")
    else:
        turn.credits.append(f"{late}.")


def _credit_early(turn: TurnCalls, call: Call, later: Sequence[TurnCalls]) -> None:
    for due in later:
        for gold in due.missed:
            if due.matches(call, gold):
                turn.unexpected.remove(call)
                turn.excuses.append(f"{call.name} counts at turn {due.record.turn}.")
                due.missed.remove(gold)
                due.credits.append(f"{call.name} was called early, at turn {turn.record.turn}.")
                return


def _excuse_cascades(turns: Sequence[TurnCalls]) -> None:
    """A call is not owed if it needs an id from the result of an action that never ran."""
    scripted: set[str] = set()
    known = turns[0].sample.context.system_prompt or "" if turns else ""
    for turn in turns:
        known += turn.record.text or ""
        for gold in [] if has_no_answer(turn.record) else list(turn.missed):
            needed = scripted.intersection(_ids(gold.example().arguments))
            if withheld := sorted(value for value in needed if value not in known):
                turn.missed.remove(gold)
                turn.excuses.append(f"{gold.name} needs {withheld[0]}, whose action never ran.")
        known += json.dumps(results_given(turn.record), ensure_ascii=False)
        scripted.update(_ids(turn.sample.expectation.results if turn.sample.expectation else ()))


def _ids(value: Any, name: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _ids(item, key)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _ids(item, name)
    elif ID_NAME.search(name):
        yield str(value)


def applies(dimension: str, record: Record) -> bool:
    """Of the dimensions that are about the reply."""
    wanted = _CATEGORIES.get(dimension)
    return wanted is None or not wanted.isdisjoint(categories_of(record))


def passes(choice: str) -> bool:
    return choice in ("pass", ONLY_MISSED_A_CALL)


def turn_dimensions(run: SavedRun, judge: str | None, system: str) -> dict[str, dict[str, Mark]]:
    """By sample and dimension. With no judge, the `arena` rules decide tool use."""
    if not run.traits.has_turns:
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
