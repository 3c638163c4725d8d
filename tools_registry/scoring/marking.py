"""What the publishers' pass-or-fail rules share. Each brings its own test of a pair of calls."""

import operator
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.scoring import reasons
from voiceprobe.tools_registry.scoring.comparison import (
    ArgumentComparison,
    CallComparison,
    Comparison,
    Mark,
)
from voiceprobe.tools_registry.scoring.reading import Reading
from voiceprobe.tools_registry.scoring.tally import argument_f1, tally, with_unpaired


class Verdict(NamedTuple):
    """On one call to the right tool. It passes if there is no reason."""

    arguments: tuple[ArgumentComparison, ...] = ()
    reason: str | None = None


@dataclass(frozen=True)
class Matcher:
    rules: str
    judge: Callable[[Call, GoldCall], Verdict]
    same_name: Callable[[str, str], bool] = operator.eq
    """Takes the name made, then the name wanted."""
    reuses_calls: bool = False
    """Whether one call may satisfy several gold calls."""
    unreadable_is_no_call: bool = False


def mark_arguments(
    call: Call,
    gold: GoldCall,
    fault_of: Callable[[str, Any, Accepted], str | None],
    *,
    required: Collection[str] = (),
    free_extras: Collection[str] = (),
    may_omit: bool = False,
) -> Verdict:
    """A mark for each argument, and the first fault in the order in which publishers look."""
    wanted = gold.arguments or {}
    absent = [name for name in required if name not in call.arguments]
    faults = [reasons.MISSING_REQUIRED] if absent else []
    marks = []
    for name, value in call.arguments.items():
        if name not in wanted:
            marks.append(ArgumentComparison(name, Mark.EXTRA, value))
            faults += [] if name in free_extras else [reasons.EXTRA_ARGUMENT]
            continue
        accepted = wanted[name]
        fault = None if is_free_text(value, accepted) else fault_of(name, value, accepted)
        marks.append(ArgumentComparison(name, Mark.WRONG if fault else Mark.RIGHT, value, accepted))
        faults += [fault] if fault else []
    if not may_omit:
        absent += [n for n, a in wanted.items() if n not in call.arguments and not a.omissible]
    for name in dict.fromkeys(absent):
        marks.append(ArgumentComparison(name, Mark.MISSING, None, wanted.get(name)))
        faults.append(reasons.MISSING_ARGUMENT)
    return Verdict(tuple(marks), faults[0] if faults else None)


def is_free_text(value: Any, accepted: Accepted) -> bool:
    return accepted.free_text and isinstance(value, str) and bool(value.strip())


def match(matcher: Matcher, reading: Reading, expectation: Expectation) -> Comparison:
    """The calls against whichever accepted alternative suits them best."""
    made, fault = reading
    is_excused = fault == reasons.UNREADABLE and matcher.unreadable_is_no_call
    if fault and not (is_excused and expectation.accepts_no_call):
        return failure(matcher.rules, (), expectation, fault)
    if made and "any_call" in expectation.decisions:
        return Comparison(matcher.rules, accepted_calls(made), 1, 1, 1.0)
    alternatives = list(expectation.alternatives) if "call" in expectation.decisions else []
    if expectation.accepts_no_call:
        alternatives.append(())
    if not alternatives:
        return failure(matcher.rules, made, expectation, reasons.NO_CALL)
    return max(
        (_match_calls(matcher, made, wanted) for wanted in alternatives),
        key=lambda result: (result.exact_match, result.tool_accuracy, result.param_f1),
    )


def failure(rules: str, made: Sequence[Call], expectation: Expectation, reason: str) -> Comparison:
    return Comparison(rules, with_unpaired({}, made, expectation.calls), 0, 0, 0.0, reason=reason)


def accepted_calls(made: Sequence[Call]) -> tuple[CallComparison, ...]:
    """Marks for calls that are right whatever their names and arguments."""
    return tuple(CallComparison(Mark.RIGHT, call, index) for index, call in enumerate(made))


def _match_calls(matcher: Matcher, made: Sequence[Call], wanted: Sequence[GoldCall]) -> Comparison:
    verdicts = [_verdicts(matcher, made, gold) for gold in wanted]
    chosen = _choose(verdicts)
    paired = {}
    faults = []
    for row, index in sorted(chosen.items()):
        verdict = verdicts[row][index]
        if matcher.reuses_calls and verdict.reason and _passing(verdicts[row]):
            verdict = Verdict()  # Another call stands in, so nobody looks at this one.
        mark = Mark.WRONG if verdict.reason else Mark.RIGHT
        pair = CallComparison(mark, made[index], index, wanted[row], verdict.arguments)
        paired[row] = pair if pair.same_tool else replace(pair, name_accepted=True)
        faults += [verdict.reason] if verdict.reason else []
    has_right_tools = len(paired) == len(made) == len(wanted)
    if not has_right_tools:
        faults.insert(0, reasons.of_calls(len(made), len(wanted)))
    calls = with_unpaired(paired, made, wanted)
    if not faults:
        return Comparison(matcher.rules, calls, 1, 1, 1.0)
    f1 = argument_f1(calls)
    return Comparison(matcher.rules, calls, int(has_right_tools), 0, f1, reason=faults[0])


def _verdicts(matcher: Matcher, made: Sequence[Call], gold: GoldCall) -> dict[int, Verdict]:
    return {
        index: Verdict() if gold.arguments is None else matcher.judge(call, gold)
        for index, call in enumerate(made)
        if matcher.same_name(call.name, gold.name)
    }


def _passing(verdicts: dict[int, Verdict]) -> list[int]:
    return [index for index, verdict in verdicts.items() if not verdict.reason]


def _choose(verdicts: Sequence[dict[int, Verdict]]) -> dict[int, int]:
    """Each gold call in turn takes the first unused call that passes, as the publishers do.

    Those left over take the nearest unused call to their tool, to show what is wrong with it.
    """
    chosen: dict[int, int] = {}
    for row, options in enumerate(verdicts):
        if unused := [index for index in _passing(options) if index not in chosen.values()]:
            chosen[row] = unused[0]
    for row, options in enumerate(verdicts):
        unused = [index for index in options if index not in chosen.values()]
        if unused and row not in chosen:
            chosen[row] = max((tally(options[i].arguments)[0], -i, i) for i in unused)[-1]
    return chosen
