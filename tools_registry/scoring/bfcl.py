"""The `bfcl` rules: the AST match of BFCL's Python categories, and its groups of categories."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.scoring.comparison import (
    Answer,
    Comparison,
    Figure,
    Reason,
    RuleSet,
    Signature,
    TierSums,
    mean_over_tiers,
    pooled,
    signature,
    total,
)
from voiceprobe.tools_registry.scoring.marking import (
    Matcher,
    Verdict,
    declared_kind,
    equal,
    folded,
    is_speechfceval,
    items_match,
    kind_of,
    mark_arguments,
    match,
    members_match,
    read,
)
from voiceprobe.tools_registry.tools import Call, Registry

_FAULTS: dict[type | None, str] = {
    str: Reason.WRONG_TEXT,
    list: Reason.WRONG_LIST,
    dict: Reason.WRONG_OBJECT,
}


def value_fault(
    tool: Signature, number_is_integer: bool, name: str, value: Any, accepted: Accepted
) -> str | None:
    """The type check, then the value check."""
    if tool.is_known and name not in tool.schemas:
        return Reason.EXTRA_ARGUMENT
    options = _options(accepted)
    gold_kind = _first_kind(options)
    kind = declared_kind(tool, name, number_is_integer=number_is_integer) or gold_kind
    item_kind = declared_kind(tool, name, of_items=True, number_is_integer=number_is_integer)
    made_kind = float if kind is float and kind_of(value) is int else kind_of(value)
    if kind and made_kind not in (kind, gold_kind):
        return Reason.WRONG_TYPE
    has_typed_items = made_kind is list and kind is list and item_kind is not None
    if has_typed_items and not any(_items_fit(value, item_kind, gold) for gold in options):
        return Reason.WRONG_TYPE
    # Gold of another type than the declared one is taken for a variable's name.
    if gold_kind not in (kind, None):
        return None if any(equal(value, gold) for gold in options) else Reason.WRONG_VALUE
    if not tool.is_known:
        item_kind = dict if made_kind is list and _first_kind(value) is dict else None
    if any(_matches(value, gold, item_kind) for gold in options):
        return None
    return _FAULTS.get(kind, Reason.WRONG_VALUE)


def _options(accepted: Accepted) -> tuple[Any, ...]:
    """The publisher marks an omissible value with "", which then also matches as a value."""
    return (*accepted.values, "") if accepted.omissible else accepted.values


def _first_kind(values: Sequence[Any]) -> type | None:
    return next((kind_of(value) for value in values if value != ""), None)


def _items_fit(items: Sequence[Any], item_kind: type | None, gold: Any) -> bool:
    if not isinstance(gold, list | tuple):
        return True
    kinds = (item_kind, _first_kind(gold))
    return all(kind_of(item) in kinds for item in items)


def _matches(value: Any, gold: Any, item_kind: type | None) -> bool:
    if isinstance(gold, Accepted):
        return any(_matches(value, option, item_kind) for option in gold.values)
    if kind_of(value) is list:
        item_matches = _object_matches if item_kind is dict else _member_matches
        return items_match(value, () if gold == "" else gold, item_matches)
    return _object_matches(value, gold) if kind_of(value) is dict else _member_matches(value, gold)


def _object_matches(value: Any, gold: Any) -> bool:
    if kind_of(value) is dict and not isinstance(gold, Accepted):
        return members_match(value, gold, _member_matches)
    return equal(value, gold)


def _member_matches(value: Any, gold: Any) -> bool:
    """Text is folded at this level only. Anything deeper must be equal."""
    if isinstance(gold, Accepted):
        return gold.takes_as_free_text(value) or any(
            _member_matches(value, g) for g in _options(gold)
        )
    return equal(folded(value), folded(gold))


NAME = "bfcl"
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
    fault_of = partial(value_fault, tool, number_is_integer)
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


BFCL = RuleSet(
    NAME,
    "BFCL's AST match: exact types, listed alternatives, and calls in any order.",
    compare,
    figures,
    caveat=(
        "BFCL has a decoder for each model, where we have one parser. Only its Python categories "
        "are scored, so there is no overall figure."
    ),
)
