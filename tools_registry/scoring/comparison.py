"""An answer set against its label, and what a set of rules provides."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import zip_longest
from typing import Any
from weakref import WeakKeyDictionary

from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.schemas import ValueSchema, flat_parameters
from voiceprobe.tools_registry.tools import Call, Registry, Schema

TierSums = Mapping[str, Mapping[str, float]]
"""For each tier ("" for none): `samples`, the sums of `Comparison.counts` and of the three metrics,
and each metric's denominator, such as `exact_match_n`. A missing key is 0."""


class Reason(StrEnum):
    """Why an answer fails. The wording is fixed, so that failures can be counted by kind."""

    CRASHED = "The system failed to run, or gave no prediction."
    UNREADABLE = "The output cannot be read."
    NO_CALL = "No call was found."
    UNWANTED_CALL = "A call was made where none was wanted."
    WRONG_COUNT = "The number of calls is wrong."
    WRONG_TOOL = "The tool is wrong."
    MISSING_REQUIRED = "A required argument is missing."
    MISSING_ARGUMENT = "An expected argument is missing."
    EXTRA_ARGUMENT = "An argument was not expected."
    WRONG_TYPE = "A value has the wrong type."
    WRONG_VALUE = "A value is wrong."
    WRONG_TEXT = "A text value is wrong."
    WRONG_LIST = "A list is wrong."
    WRONG_OBJECT = "An object is wrong."
    WRONG_REPLY = "The reply is of the wrong kind."
    NO_QUESTION = "A question was expected, and the reply asks none."
    SLOW_PATTERN = "The label's pattern takes too long on this answer. Simplify the pattern."
    UNPASSABLE = "These rules accept no value for this label."

    @classmethod
    def of_calls(cls, made_count: int, wanted_count: int) -> "Reason":
        """When the tools called are not those wanted."""
        if not made_count:
            return cls.NO_CALL
        if not wanted_count:
            return cls.UNWANTED_CALL
        return cls.WRONG_TOOL if made_count == wanted_count else cls.WRONG_COUNT


class Mark(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    MISSING = "missing"
    EXTRA = "extra"


@dataclass(frozen=True)
class Answer:
    """What a system gave. A rule set uses our parser's `calls`, or reads the output its own way."""

    raw: str = ""
    native_calls: Sequence[Mapping[str, Any]] = ()
    calls: Sequence[Call] = ()
    failed: bool = False
    """Whether the system failed to run, or our parser could not read its output."""
    crashed: bool = False
    """Whether the system failed to run, or gave no prediction. Then no parser has anything."""


@dataclass(frozen=True)
class ArgumentComparison:
    name: str
    mark: Mark
    made: Any = None
    """The value given, or the default that stood in for it. None if the mark is `missing`."""
    wanted: Accepted | None = None
    """None if the mark is `extra`."""
    made_by_default: bool = False
    """The call left the argument out, so `made` is the schema's default."""
    wanted_by_default: bool = False
    """The gold call left the argument out, so `wanted` is the schema's default."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "mark": self.mark.value,
            "made": self.made,
            "wanted": self.wanted.to_json() if self.wanted else None,
            "made_by_default": self.made_by_default,
            "wanted_by_default": self.wanted_by_default,
        }


@dataclass(frozen=True)
class CallComparison:
    """A call that was made, one that was wanted, or a pair of them."""

    mark: Mark
    """`wrong` is another tool, or the right tool with an argument that is not right."""
    made: Call | None = None
    made_index: int | None = None
    """The position of `made` among the answer's calls, as in `Problem.call_index`.

    Rules with their own parser count among the calls that it found, which may be others.
    """
    wanted: GoldCall | None = None
    arguments: tuple[ArgumentComparison, ...] = ()
    name_accepted: bool = False
    """The names are spelt differently, and the rules take them for the same."""

    @property
    def same_tool(self) -> bool:
        is_equal = bool(self.made and self.wanted and self.made.name == self.wanted.name)
        return is_equal or self.name_accepted

    def to_dict(self) -> dict[str, Any]:
        return {
            "mark": self.mark.value,
            "made": self.made.to_dict() if self.made else None,
            "made_index": self.made_index,
            "wanted": self.wanted.to_dict() if self.wanted else None,
            "arguments": [argument.to_dict() for argument in self.arguments],
        }


@dataclass(frozen=True)
class Comparison:
    rules: str
    calls: tuple[CallComparison, ...]
    """The calls made, in their order, then the missing ones."""
    tool_accuracy: int | None
    """None where a metric does not apply: the sample then leaves its denominator."""
    exact_match: int | None
    param_f1: float | None
    counts: Mapping[str, float] = field(default_factory=dict)
    """Numbers to sum over samples, for the rule set's own figures. Zeros are left out."""
    reason: str | None = None
    """Why the publisher's rules fail the answer, in plain words."""

    @property
    def passed(self) -> bool:
        """Whether the rules find no fault. They may still not count the sample."""
        return self.exact_match != 0

    def score(self) -> dict[str, Any]:
        return {
            "tool_accuracy": self.tool_accuracy,
            "exact_match": self.exact_match,
            "param_f1": self.param_f1,
        }

    def to_dict(self) -> dict[str, Any]:
        calls = [call.to_dict() for call in self.calls]
        fields = {"rules": self.rules, **self.score(), "calls": calls}
        if self.counts:
            fields["counts"] = dict(self.counts)
        if self.reason:
            fields["reason"] = str(self.reason)
        return fields


def right_answers(expectation: Expectation) -> list[tuple[GoldCall, ...]]:
    """The accepted alternatives, and an empty one if no call is right too."""
    return [*expectation.accepted_alternatives, *([()] if expectation.accepts_no_call else [])]


def best(results: Sequence[Comparison]) -> Comparison:
    """Of an answer's comparisons with several alternatives."""
    return max(results, key=lambda each: (each.exact_match, each.tool_accuracy, each.param_f1))


def accepted_calls(made: Sequence[Call]) -> tuple[CallComparison, ...]:
    """Marks for calls that are right whatever their names and arguments."""
    return tuple(CallComparison(Mark.RIGHT, call, index) for index, call in enumerate(made))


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


@dataclass(frozen=True)
class Figure:
    key: str
    label: str
    value: float | None
    """A fraction of 1, or None if no sample defines it."""
    count: int
    """The samples it rests on."""
    headline: bool = False


@dataclass(frozen=True)
class RuleSet:
    """One way to score. It gets the untouched output too, so it may bring its own parser."""

    name: str
    description: str
    compare: Callable[[Answer, Expectation, Registry], Comparison]
    figures: Callable[[TierSums], list[Figure]] = lambda _: []
    """The publisher's aggregate figures. Pure and quick, so that it can be bootstrapped."""
    caveat: str = ""
    """Where we depart from the publisher, to be shown with every summary."""


def total(sums: TierSums, key: str) -> float:
    return sum([tier.get(key, 0) for tier in sums.values()])


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def mean(values: Iterable[float | None]) -> float | None:
    """The plain mean of the values that are defined."""
    defined = [value for value in values if value is not None]
    return ratio(sum(defined), len(defined))


def pooled(sums: TierSums, metric: str) -> float | None:
    """A metric with every sample weighing the same."""
    return ratio(total(sums, metric), total(sums, f"{metric}_n"))


def mean_over_tiers(sums: TierSums, metric: str) -> float | None:
    """A metric with every tier weighing the same."""
    return mean(ratio(tier.get(metric, 0), tier.get(f"{metric}_n", 0)) for tier in sums.values())


@dataclass(frozen=True)
class Signature:
    is_known: bool = False
    """False for a tool that the registry lacks. The gold call then stands in for the schema."""
    schemas: Mapping[str, Schema] = field(default_factory=dict)
    required: tuple[str, ...] = ()
    declared_types: Mapping[str, str] = field(default_factory=dict)
    parameters: ValueSchema = field(default_factory=lambda: ValueSchema({}))
    """With a union's branches kept apart, where `schemas` merges them."""


_UNKNOWN = Signature()
_SIGNATURES: WeakKeyDictionary[Registry, dict[str, Signature]] = WeakKeyDictionary()


def signature(registry: Registry, name: str) -> Signature:
    tool = registry.get(name)
    if tool is None:
        return _UNKNOWN
    known = _SIGNATURES.setdefault(registry, {})
    if name not in known:
        flat = flat_parameters(tool)
        required = tuple(flat.get("required", ()))
        schemas, parameters = flat.get("properties", {}), ValueSchema(tool.parameters)
        known[name] = Signature(True, schemas, required, tool.declared_types, parameters)
    return known[name]
