"""What a system did differently in one result than in another."""

from typing import Any

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.outcomes import has_asked
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring import (
    DEFAULT_RULES,
    Answer,
    CallComparison,
    Comparison,
    Mark,
    compare,
)
from voiceprobe.tools_registry.tools import Registry

Change = dict[str, Any]
"""A `kind`, with the `tool`, `argument`, `was` and `now` that apply to it."""

_ARGUMENT_KINDS = {Mark.WRONG: "value", Mark.MISSING: "value_lost", Mark.EXTRA: "value_added"}


def against(record: Record, reference: Record, tools: Registry) -> Comparison:
    """A result's calls, scored as if those of the reference were the label."""
    answer = Answer(calls=record.calls, failed=record.status == "parse_error")
    return compare(DEFAULT_RULES, answer, Expectation.of_calls(reference.calls), tools)


def changes(passed: Record, failed: Record, tools: Registry) -> list[Change]:
    if failed.status == "parse_error":
        return [{"kind": "unparsable"}]
    if not failed.calls:
        is_deaf = failed.status == "no_speech"
        return [{"kind": "no_speech" if is_deaf else "asks" if has_asked(failed) else "no_call"}]
    found = [change for pair in against(failed, passed, tools).calls for change in _of_call(pair)]
    # A label may accept several values, and a move among those is not what broke it.
    accepted = _accepted_arguments(failed)
    return [c for c in found if (c.get("tool"), c.get("argument")) not in accepted] or found


def _of_call(pair: CallComparison) -> list[Change]:
    if pair.made is None:
        return [{"kind": "call_lost", "tool": pair.wanted.name}] if pair.wanted else []
    if pair.wanted is None:
        return [{"kind": "call_added", "tool": pair.made.name}]
    if not pair.same_tool:
        return [{"kind": "tool", "was": pair.wanted.name, "now": pair.made.name}]
    return [
        {
            "kind": _ARGUMENT_KINDS[argument.mark],
            "tool": pair.made.name,
            "argument": argument.name,
            "was": argument.wanted.example if argument.wanted else None,
            "now": argument.made,
        }
        for argument in pair.arguments
        if argument.mark != Mark.RIGHT
    ]


def _accepted_arguments(record: Record) -> set[tuple[str, str]]:
    marks = [
        ((pair.made.name, argument.name), argument.mark == "right")
        for pair in record.compared_calls
        if pair.made
        for argument in pair.arguments
    ]
    return {name for name, _ in marks} - {name for name, is_right in marks if not is_right}
