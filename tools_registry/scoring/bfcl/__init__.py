"""The `bfcl` rules: the AST match of BFCL's Python categories, and its groups of categories."""

from functools import partial

from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.expectations import Expectation, GoldCall
from voiceprobe.tools_registry.scoring.bfcl import values
from voiceprobe.tools_registry.scoring.comparison import Answer, Comparison
from voiceprobe.tools_registry.scoring.figures import (
    Figure,
    TierSums,
    mean_over_tiers,
    pooled,
    total,
)
from voiceprobe.tools_registry.scoring.marking import Matcher, Verdict, mark_arguments, match
from voiceprobe.tools_registry.scoring.reading import is_speechfceval, read
from voiceprobe.tools_registry.scoring.signatures import signature
from voiceprobe.tools_registry.tools import Registry

NAME = "bfcl"
DESCRIPTION = "BFCL's AST match: exact types, listed alternatives, and calls in any order."
CAVEAT = (
    "BFCL has a decoder for each model, where we have one parser. Only its Python categories "
    "are scored, so there is no overall figure."
)
_NON_LIVE = ("simple_python", "multiple", "parallel", "parallel_multiple")
_LIVE = ("live_simple", "live_multiple", "live_parallel", "live_parallel_multiple")
_GROUPS = (
    ("non_live", "Non-live, Python only", _NON_LIVE, mean_over_tiers),
    ("live", "Live", _LIVE, pooled),
    ("irrelevance", "Irrelevance", ("irrelevance", "live_irrelevance"), mean_over_tiers),
    ("relevance", "Relevance", ("live_relevance",), pooled),
)


def compare(answer: Answer, expectation: Expectation, registry: Registry) -> Comparison:
    def same_name(made: str, wanted: str) -> bool:
        # Native tool calling forbids dots in names.
        return made == wanted or (bool(answer.native_calls) and made == wanted.replace(".", "_"))

    judge = partial(judge_call, registry, number_is_integer=is_speechfceval(expectation))
    matcher = Matcher(NAME, judge, same_name, unreadable_is_no_call=True)
    return match(matcher, read(answer, expectation), expectation)


def judge_call(
    registry: Registry, call: Call, gold: GoldCall, *, number_is_integer: bool = False
) -> Verdict:
    tool = signature(registry, gold.name)
    fault_of = partial(values.fault, tool, number_is_integer)
    return mark_arguments(call, gold, fault_of, required=tool.required)


def figures(sums: TierSums) -> list[Figure]:
    """A group is given only when all of its categories ran."""
    found = []
    for key, label, tiers, average in _GROUPS:
        group = {tier: sums.get(tier, {}) for tier in tiers}
        if all(tier.get("samples") for tier in group.values()):
            count = round(total(group, "samples"))
            is_headline = key != "relevance"
            found.append(Figure(key, label, average(group, "exact_match"), count, is_headline))
    return found
