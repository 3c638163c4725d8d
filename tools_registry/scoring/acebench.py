"""The `acebench` rules, as lenient as the publisher's: a wrong number passes.

The `speechfceval` rules are here too. Each row of that set names these or BFCL's as its scorer.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.scoring import bfcl
from voiceprobe.tools_registry.scoring.comparison import (
    Answer,
    Comparison,
    Figure,
    Reason,
    RuleSet,
    Signature,
    TierSums,
    mean_over_tiers,
    signature,
    total,
)
from voiceprobe.tools_registry.scoring.marking import (
    Matcher,
    Verdict,
    declared_kind,
    folded,
    items_match,
    kind_of,
    mark_arguments,
    match,
    read,
)
from voiceprobe.tools_registry.tools import Call, Registry

_SWITCHES = {"true": True, "false": False}


def _compare_acebench(answer: Answer, expectation: Expectation, registry: Registry) -> Comparison:
    matcher = Matcher(ACEBENCH.name, partial(_judge, registry), reuses_calls=True)
    return match(matcher, read(answer, expectation), expectation)


def _judge(registry: Registry, call: Call, gold: GoldCall) -> Verdict:
    tool = signature(registry, gold.name)
    # Any optional argument may be left out, but not all of them.
    may_omit = bool(call.arguments)
    fault_of = partial(_fault, tool)
    return mark_arguments(call, gold, fault_of, required=tool.required, may_omit=may_omit)


def _fault(tool: Signature, name: str, value: Any, accepted: Accepted) -> str | None:
    if tool.is_known and name not in tool.schemas:
        return Reason.EXTRA_ARGUMENT
    options = [Accepted.of(option).example for option in accepted.values]
    faults = [_fault_against(tool, name, value, gold) for gold in options]
    return None if None in faults else next(iter(faults), Reason.WRONG_VALUE)


def _fault_against(tool: Signature, name: str, value: Any, gold: Any) -> str | None:
    gold_kind = None if gold == "" else kind_of(gold)
    kind = declared_kind(tool, name, number_is_integer=True) or kind_of(gold)
    switched = _switched(value)
    made_kind = float if kind is float and kind_of(value) is int else kind_of(switched)
    if made_kind is not kind:
        is_excused = gold_kind is not None and (made_kind is gold_kind or switched == gold)
        return None if is_excused else Reason.WRONG_TYPE
    # The publisher's check of the items' types needs an item of the gold to succeed.
    if kind in (list, dict) and name not in tool.declared_types and gold in ([], {}, ""):
        return Reason.UNPASSABLE
    # Gold of another type than the declared one is taken for a variable, and never compared.
    if gold_kind not in (kind, None):
        return None
    if kind is str:
        return None if folded(gold) in folded(value) else Reason.WRONG_TEXT
    if kind is dict:
        return None if _object_matches(value, gold) else Reason.WRONG_OBJECT
    if kind is list:
        has_objects = declared_kind(tool, name, of_items=True) in (dict, None)
        is_right = items_match(value, gold, partial(_item_matches, has_objects))
        return None if is_right else Reason.WRONG_LIST
    return None


def _switched(value: Any) -> Any:
    return _SWITCHES.get(value, value) if isinstance(value, str) else value


def _item_matches(has_objects: bool, value: Any, gold: Any) -> bool:
    if has_objects and isinstance(gold, Mapping):
        return _object_matches(value, gold)
    return bool(folded(value) == folded(gold))


def _object_matches(value: Any, gold: Any) -> bool:
    if not (isinstance(value, Mapping) and isinstance(gold, Mapping)):
        return False
    return value.keys() == gold.keys() and all(_member_matches(value[k], gold[k]) for k in gold)


def _member_matches(value: Any, gold: Any) -> bool:
    """Members compare as text whatever their type, so 17 passes for 7."""
    if isinstance(gold, Mapping):
        return _object_matches(value, gold)
    return str(folded(gold)) in str(folded(_switched(value)))


ACEBENCH = RuleSet(
    "acebench",
    "ACEBench's match: a text need only contain the gold, and a number only be one.",
    _compare_acebench,
    caveat=(
        "As in the publisher's scorer, a wrong number or boolean passes, and so does leaving out "
        "an optional argument. Outside SpeechFCEval, calls are read by our parser."
    ),
)


def _compare_speechfceval(
    answer: Answer, expectation: Expectation, registry: Registry
) -> Comparison:
    is_acebench = (expectation.published or {}).get("scorer") == ACEBENCH.name
    scorer = ACEBENCH.compare if is_acebench else bfcl.compare
    return replace(scorer(answer, expectation, registry), rules=SPEECHFCEVAL.name)


def _speechfceval_figures(sums: TierSums) -> list[Figure]:
    value, count = mean_over_tiers(sums, "exact_match"), round(total(sums, "samples"))
    return [Figure("mean_over_subsets", "Accuracy, mean over subsets", value, count, True)]


SPEECHFCEVAL = RuleSet(
    "speechfceval",
    "SpeechFCEval: the BFCL or the ACEBench match, whichever the subset uses.",
    _compare_speechfceval,
    _speechfceval_figures,
    caveat=(
        "An output with no <tool_call> block is read by our parser, where the publisher's finds no "
        "call. The published overall figure is the mean of all five subsets."
    ),
)
