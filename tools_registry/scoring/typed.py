"""The `typed` rules: values compare by schema type, and all calls count, in any order."""

from collections.abc import Sequence
from dataclasses import replace

from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.expectations import Expectation, GoldCall
from voiceprobe.tools_registry.schemas import ValueSchema
from voiceprobe.tools_registry.scoring.comparison import Answer, CallComparison, Comparison, Mark
from voiceprobe.tools_registry.scoring.pairing import best_pairs
from voiceprobe.tools_registry.scoring.signatures import signature
from voiceprobe.tools_registry.scoring.tally import (
    argument_f1,
    tally,
    unpaired_arguments,
    with_unpaired,
)
from voiceprobe.tools_registry.scoring.typed_values import compare_arguments
from voiceprobe.tools_registry.tools import Registry

NAME = "typed"


def compare(answer: Answer, expectation: Expectation, registry: Registry) -> Comparison:
    """The answer against whichever accepted alternative suits it best."""
    if answer.failed or answer.crashed:
        nothing_made = _compare_calls((), expectation.calls, registry)
        return replace(nothing_made, tool_accuracy=0, exact_match=0, param_f1=0.0)
    if answer.calls and "any_call" in expectation.decisions:
        calls = (CallComparison(Mark.RIGHT, call, index) for index, call in enumerate(answer.calls))
        return Comparison(NAME, tuple(calls), 1, 1, 1.0)
    alternatives = list(expectation.alternatives) if "call" in expectation.decisions else []
    if expectation.accepts_no_call:
        alternatives.append(())
    if not alternatives:
        return Comparison(NAME, _compare_calls(answer.calls, (), registry).calls, 0, 0, 0.0)
    return max(
        (_compare_calls(answer.calls, wanted, registry) for wanted in alternatives),
        key=lambda result: (result.exact_match, result.tool_accuracy, result.param_f1),
    )


def _compare_calls(
    made: Sequence[Call], wanted: Sequence[GoldCall], registry: Registry
) -> Comparison:
    paired: dict[int, CallComparison] = {}
    for name in dict.fromkeys(gold.name for gold in wanted):
        paired |= _pair_calls_to(name, made, wanted, signature(registry, name).parameters)
    calls = with_unpaired(paired, made, wanted)
    is_exact = all(call.mark is Mark.RIGHT for call in calls)
    return Comparison(
        rules=NAME,
        calls=calls,
        tool_accuracy=int(len(paired) == len(made) == len(wanted)),
        exact_match=int(is_exact),
        param_f1=1.0 if is_exact else argument_f1(calls),
    )


def _pair_calls_to(
    name: str, made: Sequence[Call], wanted: Sequence[GoldCall], parameters: ValueSchema
) -> dict[int, CallComparison]:
    """The best pairs among one tool's calls, keyed by the gold call's position."""
    gold_indices = [index for index, gold in enumerate(wanted) if gold.name == name]
    made_indices = [index for index, call in enumerate(made) if call.name == name]
    table = [
        [_compare_pair(made[index], index, wanted[gold], parameters) for index in made_indices]
        for gold in gold_indices
    ]
    if len(gold_indices) == len(made_indices) == 1:
        return {gold_indices[0]: table[0][0]}
    # With optional gold arguments, the most right arguments can hide a flawless pairing.
    pairs = best_pairs([[pair.mark is Mark.RIGHT for pair in row] for row in table])
    is_flawless = all(table[row][column].mark is Mark.RIGHT for row, column in pairs)
    if not is_flawless or len(gold_indices) != len(made_indices):
        pairs = best_pairs(_gains(table))
    return {gold_indices[row]: table[row][column] for row, column in pairs}


def _gains(table: Sequence[Sequence[CallComparison]]) -> list[list[int]]:
    """Right arguments decide. Ties go to the pair that leaves the fewest faults, then no fault."""
    most = max((len(pair.arguments) for row in table for pair in row), default=0)
    weight = 4 * (most + 1) * len(table)
    return [[_gain(pair, weight) for pair in row] for row in table]


def _gain(pair: CallComparison, weight: int) -> int:
    right, faults = tally(pair.arguments)
    # Unpaired, both calls' arguments would all be faults; pairing removes some of them.
    faults_apart = sum(tally(unpaired_arguments(pair.made, pair.wanted)))
    return (right * weight + faults_apart - faults) * weight + (pair.mark is Mark.RIGHT)


def _compare_pair(
    call: Call, index: int, gold: GoldCall, parameters: ValueSchema
) -> CallComparison:
    if gold.arguments is None:
        return CallComparison(Mark.RIGHT, call, index, gold)
    arguments = compare_arguments(call.arguments, gold.arguments, parameters)
    is_right = all(argument.mark is Mark.RIGHT for argument in arguments)
    return CallComparison(Mark.RIGHT if is_right else Mark.WRONG, call, index, gold, arguments)
