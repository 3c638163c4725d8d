"""Which calls of a conversation answer which expected calls, in their turn or in another.

No judge has a part in this. Two calls are the same where the `arena` rules say so.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import TurnPart, conversations_of
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.tools_registry.expectations import Expectation, GoldCall
from voiceprobe.tools_registry.scoring import Answer, Comparison, compare
from voiceprobe.tools_registry.scoring.arena import ID_NAME
from voiceprobe.tools_registry.scoring.comparison import Mark
from voiceprobe.tools_registry.tools import Call

_ENDS_THE_SESSION = "end_session"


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
            argument.mark != Mark.RIGHT and ID_NAME.search(argument.name)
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
    if run.kind != "converse":
        return [[record] for record in run.records(system)]
    return conversations_of(run, system)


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
        if not _retry_passed(turn.record):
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


def _retry_passed(record: Record) -> bool:
    return record.part(TurnPart).has_recovered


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
