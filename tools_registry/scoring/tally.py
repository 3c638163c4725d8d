"""From marks to the argument F1, and the marks of calls that have no counterpart."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.expectations import GoldCall
from voiceprobe.tools_registry.scoring.comparison import ArgumentComparison, CallComparison, Mark


def with_unpaired(
    paired: Mapping[int, CallComparison], made: Sequence[Call], wanted: Sequence[GoldCall]
) -> tuple[CallComparison, ...]:
    """The pairs, keyed by the gold call's position, and every other call, in the answer's order."""
    calls = list(paired.values())
    if not len(paired) == len(made) == len(wanted):
        used = {pair.made_index for pair in calls}
        unpaired = zip_longest(
            [index for index in range(len(made)) if index not in used],
            [gold for index, gold in enumerate(wanted) if index not in paired],
        )
        calls += [_mismatch(made, index, gold) for index, gold in unpaired]
    calls.sort(key=lambda call: len(made) if call.made_index is None else call.made_index)
    return tuple(calls)


def _mismatch(made: Sequence[Call], index: int | None, gold: GoldCall | None) -> CallComparison:
    """An extra call, a missing one, or a wrong tool in the place of the one wanted."""
    call = None if index is None else made[index]
    mark = Mark.WRONG if call and gold else Mark.EXTRA if call else Mark.MISSING
    return CallComparison(mark, call, index, gold, unpaired_arguments(call, gold))


def unpaired_arguments(call: Call | None, gold: GoldCall | None) -> tuple[ArgumentComparison, ...]:
    given = call.arguments if call else {}
    wanted = (gold.arguments if gold else None) or {}
    extra = [ArgumentComparison(name, Mark.EXTRA, value) for name, value in given.items()]
    missing = [
        ArgumentComparison(name, Mark.MISSING, None, accepted)
        for name, accepted in wanted.items()
        if not accepted.omissible
    ]
    return (*extra, *missing)


def tally(arguments: Iterable[ArgumentComparison]) -> tuple[int, int]:
    """Right arguments and faults. A wrong value is two faults: one made, and one not made."""
    right = faults = 0
    for argument in arguments:
        if argument.mark is not Mark.RIGHT:
            faults += 2 if argument.mark is Mark.WRONG else 1
        # Spelling out a default that the gold leaves out earns nothing, as omitting it would not.
        elif not argument.wanted_by_default:
            right += 1
    return right, faults


def argument_f1(calls: Iterable[CallComparison]) -> float:
    right, faults = tally(argument for call in calls for argument in call.arguments)
    return 2 * right / (2 * right + faults) if right else 0.0
