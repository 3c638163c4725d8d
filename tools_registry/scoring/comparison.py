"""An answer set against the ground truth. Every metric and view derives from this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.expectations import Accepted, GoldCall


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
            fields["reason"] = self.reason
        return fields
