"""Audio2Tool's comparison of the first call with the primary gold call."""

from collections.abc import Mapping, Sequence
from typing import Any

from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.scoring import reasons
from voiceprobe.tools_registry.scoring.audio2tool import several
from voiceprobe.tools_registry.scoring.audio2tool.text import plain_name, plain_value, read_calls
from voiceprobe.tools_registry.scoring.comparison import (
    Answer,
    ArgumentComparison,
    CallComparison,
    Comparison,
    Mark,
)
from voiceprobe.tools_registry.scoring.marking import accepted_calls, is_free_text
from voiceprobe.tools_registry.scoring.tally import tally, unpaired_arguments, with_unpaired
from voiceprobe.tools_registry.tools import Registry

NAME = "audio2tool"
_REASONS = {
    Mark.WRONG: reasons.WRONG_VALUE,
    Mark.MISSING: reasons.MISSING_ARGUMENT,
    Mark.EXTRA: reasons.EXTRA_ARGUMENT,
}


def compare(answer: Answer, expectation: Expectation, _registry: Registry) -> Comparison:
    """The registry plays no part: nothing is validated, converted or filled in."""
    made = () if answer.crashed else read_calls(answer)
    alternatives = expectation.alternatives if "call" in expectation.decisions else ()
    if made:
        is_accepted = "any_call" in expectation.decisions
    else:
        is_accepted = not answer.crashed and (expectation.accepts_no_call or () in alternatives)
    if is_accepted:
        return Comparison(NAME, accepted_calls(made[:1]), 1, 1, 1.0, several.counts((), ()))
    results = [_against(made, gold, expectation, answer.crashed) for gold in alternatives if gold]
    if len(results) == 1:
        return results[0]
    if results:
        return max(results, key=lambda r: (r.exact_match, r.tool_accuracy, r.param_f1))
    calls, counts = with_unpaired({}, made[:1], ()), several.counts((), ())
    if made and made[0].arguments:
        counts["slot_faults"] = len(made[0].arguments)
    reason = reasons.CRASHED if answer.crashed else reasons.of_calls(len(made), 0)
    return Comparison(NAME, calls, 0, 0, 0.0, counts, reason)


def _against(
    made: Sequence[Call], wanted: Sequence[GoldCall], expectation: Expectation, crashed: bool
) -> Comparison:
    call, gold = made[0] if made else None, wanted[0]
    made_names = [plain_name(item.name) for item in made]
    gold_names = [plain_name(name) for name in _gold_names(wanted, expectation)]
    counts = several.counts(made_names, gold_names)
    arguments = mark_arguments(call.arguments if call else {}, gold)
    right, faults = tally(arguments)
    f1 = 2 * right / (2 * right + faults) if faults else 1.0
    if call and made_names[0] == gold_names[0]:
        mark = Mark.WRONG if faults else Mark.RIGHT
        pair = CallComparison(mark, call, 0, gold, arguments, call.name != gold.name)
        _add(counts, slots_right=right, slot_faults=faults)
        reason = next((_REASONS[a.mark] for a in arguments if a.mark is not Mark.RIGHT), None)
        return Comparison(NAME, (pair,), 1, int(not faults), f1, counts, reason)
    # The official code credits the arguments of a wrong tool. The leaderboard does not.
    _add(counts, slot_faults=2 * right + faults, wrong_tool_f1=0 if crashed else f1)
    mark, index = (Mark.WRONG, 0) if call else (Mark.MISSING, None)
    pair = CallComparison(mark, call, index, gold, unpaired_arguments(call, gold))
    reason = reasons.CRASHED if crashed else reasons.WRONG_TOOL if call else reasons.NO_CALL
    return Comparison(NAME, (pair,), 0, 0, 0.0, counts, reason)


def _add(counts: dict[str, float], **more: float) -> None:
    for key, count in more.items():
        if count:
            counts[key] = count


def _gold_names(wanted: Sequence[GoldCall], expectation: Expectation) -> list[str]:
    """The label's own strings where there are any, since calls run together count as one."""
    additional = (expectation.published or {}).get("additional_tool_calls")
    if isinstance(additional, list | tuple):
        return [wanted[0].name, *map(str, additional)]
    return [gold.name for gold in wanted]


def mark_arguments(made: Mapping[str, Any], gold: GoldCall) -> tuple[ArgumentComparison, ...]:
    """Keys ignore case and outer spaces. Where two collide, the later one wins."""
    if gold.arguments is None:
        return ()
    given = {name.strip().lower(): name for name in made}
    marks = []
    for key, gold_name in {name.strip().lower(): name for name in gold.arguments}.items():
        accepted = gold.arguments[gold_name]
        if key in given:
            name = given.pop(key)
            mark = Mark.RIGHT if _matches(made[name], accepted) else Mark.WRONG
            marks.append(ArgumentComparison(name, mark, made[name], accepted))
        elif not accepted.omissible:
            marks.append(ArgumentComparison(gold_name, Mark.MISSING, None, accepted))
    marks += [ArgumentComparison(name, Mark.EXTRA, made[name]) for name in given.values()]
    return tuple(marks)


def _matches(value: Any, accepted: Accepted) -> bool:
    text = plain_value(value)
    for gold in accepted.values:
        if text == plain_value(gold if isinstance(gold, str) else Accepted.of(gold).example):
            return True
    return is_free_text(value, accepted)
