"""What the publishers' pass-or-fail rules share. Each brings its own test of a pair of calls.

Values are seen as the publishers' Python code sees them: by type, and by equality.
"""

import json
import operator
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall, forms_in
from voiceprobe.tools_registry.json_values import find_fault
from voiceprobe.tools_registry.scoring.comparison import (
    Answer,
    ArgumentComparison,
    CallComparison,
    Comparison,
    Mark,
    Reason,
    Signature,
    accepted_calls,
    argument_f1,
    best,
    right_answers,
    tally,
    with_unpaired,
)
from voiceprobe.tools_registry.scoring.typed import values_match
from voiceprobe.tools_registry.tools import Call

_BLOCK_START = re.compile(r"<tool_call>\s*+(?=\{)")
_BLOCK_END = re.compile(r"\}\s*+</tool_call>")


class Reading(NamedTuple):
    calls: Sequence[Call] = ()
    fault: str | None = None


def is_speechfceval(expectation: Expectation) -> bool:
    return (expectation.published or {}).get("parser") == "tool_call_blocks"


def read(answer: Answer, expectation: Expectation) -> Reading:
    if answer.crashed:
        return Reading(fault=Reason.CRASHED)
    # Without a block, the prompt asked for another syntax, which is not the model's fault.
    if is_speechfceval(expectation) and not answer.native_calls and "<tool_call>" in answer.raw:
        return _read_blocks(answer.raw)
    return Reading(fault=Reason.UNREADABLE) if answer.failed else Reading(answer.calls)


def json_or_none(text: str) -> Any:
    """Strict JSON, as publishers read it, provided that a run could save it."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return None if find_fault(value) else value


def _read_blocks(text: str) -> Reading:
    """A block that is not JSON is dropped. One that is JSON but no call fails the answer."""
    calls = []
    for block in _blocks(text):
        fields = json_or_none(block.replace("\\n", " "))
        if fields is None:
            continue
        name, arguments = fields.get("name"), fields.get("arguments")
        if isinstance(arguments, list) and len(arguments) == 1:
            arguments = arguments[0]
        if not (isinstance(name, str) and isinstance(arguments, dict)):
            return Reading(fault=Reason.UNREADABLE)
        calls.append(Call(name, arguments))
    return Reading(calls)


def _blocks(text: str) -> Iterator[str]:
    position = 0
    while (start := _BLOCK_START.search(text, position)) and (
        end := _BLOCK_END.search(text, start.end())
    ):
        yield text[start.end() : end.start() + 1]
        position = end.end()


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
    faults: list[str] = [Reason.MISSING_REQUIRED] if absent else []
    marks = []
    for name, value in call.arguments.items():
        if name not in wanted:
            marks.append(ArgumentComparison(name, Mark.EXTRA, value))
            faults += [] if name in free_extras else [Reason.EXTRA_ARGUMENT]
            continue
        accepted = wanted[name]
        fault: str | None = None
        if any(forms_in(accepted)):  # No publisher has a rule for these.
            fault = None if values_match(value, accepted, {}, name) else Reason.WRONG_VALUE
        elif not accepted.takes_as_free_text(value):
            fault = fault_of(name, value, accepted)
        marks.append(ArgumentComparison(name, Mark.WRONG if fault else Mark.RIGHT, value, accepted))
        faults += [fault] if fault else []
    if not may_omit:
        absent += [n for n, a in wanted.items() if n not in call.arguments and not a.omissible]
    for name in dict.fromkeys(absent):
        marks.append(ArgumentComparison(name, Mark.MISSING, None, wanted.get(name)))
        faults.append(Reason.MISSING_ARGUMENT)
    return Verdict(tuple(marks), faults[0] if faults else None)


def match(matcher: Matcher, reading: Reading, expectation: Expectation) -> Comparison:
    """The calls against whichever accepted alternative suits them best."""
    made, fault = reading
    is_excused = fault == Reason.UNREADABLE and matcher.unreadable_is_no_call
    if fault and not (is_excused and expectation.accepts_no_call):
        return _failure(matcher.rules, (), expectation, fault)
    if made and "any_call" in expectation.decisions:
        return Comparison(matcher.rules, accepted_calls(made), 1, 1, 1.0)
    if not (alternatives := right_answers(expectation)):
        return _failure(matcher.rules, made, expectation, Reason.NO_CALL)
    return best([_match_calls(matcher, made, wanted) for wanted in alternatives])


def _failure(rules: str, made: Sequence[Call], expectation: Expectation, reason: str) -> Comparison:
    return Comparison(rules, with_unpaired({}, made, expectation.calls), 0, 0, 0.0, reason=reason)


def _match_calls(matcher: Matcher, made: Sequence[Call], wanted: Sequence[GoldCall]) -> Comparison:
    verdicts = [_verdicts(matcher, made, gold) for gold in wanted]
    chosen = _choose(verdicts)
    paired = {}
    faults: list[str] = []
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
        faults.insert(0, Reason.of_calls(len(made), len(wanted)))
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


_FOLDING = str.maketrans("'", '"', " ,./-_*^")
_KINDS: dict[str, type] = {
    "string": str,
    "integer": int,
    "number": float,
    "boolean": bool,
    "array": list,
    "object": dict,
}


def folded(value: Any) -> Any:
    """BFCL's form of a text, which ACEBench adopted. Other values are unchanged."""
    return value.translate(_FOLDING).lower() if isinstance(value, str) else value


def kind_of(value: Any) -> type:
    if isinstance(value, Accepted):
        return kind_of(value.example)
    if isinstance(value, list | tuple):
        return list
    return dict if isinstance(value, Mapping) else type(value)


def declared_kind(
    tool: Signature, name: str, *, of_items: bool = False, number_is_integer: bool = False
) -> type | None:
    """The type that the tool declares for an argument or its items, if it declares one."""
    schema = tool.schemas.get(name, {})
    standard = (schema.get("items", {}) if of_items else schema).get("type", "")
    declared = tool.declared_types.get(f"{name}[]" if of_items else name)
    if declared == "any":
        return str
    if standard == "number" and number_is_integer and declared is None:
        return int
    return _KINDS.get(standard)


def equal(made: Any, wanted: Any, same: Callable[[Any, Any], bool] = operator.eq) -> bool:
    """Equality at every depth, with `Accepted` honoured. `same` compares the leaves."""
    if isinstance(wanted, Accepted):
        return wanted.takes_as_free_text(made) or any(equal(made, v, same) for v in wanted.values)
    if isinstance(wanted, list | tuple):
        return items_match(made, wanted, lambda ours, gold: equal(ours, gold, same))
    if isinstance(wanted, Mapping):
        return members_match(made, wanted, lambda ours, gold: equal(ours, gold, same))
    return same(made, wanted)


def items_match(made: Any, wanted: Any, matches: Callable[[Any, Any], bool]) -> bool:
    if kind_of(made) is not list or kind_of(wanted) is not list or len(made) != len(wanted):
        return False
    return all(matches(ours, gold) for ours, gold in zip(made, wanted, strict=True))


def members_match(made: Any, wanted: Any, matches: Callable[[Any, Any], bool]) -> bool:
    if not (isinstance(made, Mapping) and isinstance(wanted, Mapping)):
        return False
    return made.keys() <= wanted.keys() and all(
        matches(made[key], gold) if key in made else isinstance(gold, Accepted) and gold.omissible
        for key, gold in wanted.items()
    )
