"""The `acebench` rules, as lenient as the publisher's: a wrong number passes."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.scoring import reasons
from voiceprobe.tools_registry.scoring.comparison import Answer, Comparison
from voiceprobe.tools_registry.scoring.marking import Matcher, Verdict, mark_arguments, match
from voiceprobe.tools_registry.scoring.plain_values import (
    declared_kind,
    folded,
    items_match,
    kind_of,
)
from voiceprobe.tools_registry.scoring.reading import read
from voiceprobe.tools_registry.scoring.signatures import Signature, signature
from voiceprobe.tools_registry.tools import Registry

NAME = "acebench"
DESCRIPTION = "ACEBench's match: a text need only contain the gold, and a number only be one."
CAVEAT = (
    "As in the publisher's scorer, a wrong number or boolean passes, and so does leaving out an "
    "optional argument. Outside SpeechFCEval, calls are read by our parser."
)
_SWITCHES = {"true": True, "false": False}


def compare(answer: Answer, expectation: Expectation, registry: Registry) -> Comparison:
    matcher = Matcher(NAME, partial(_judge, registry), reuses_calls=True)
    return match(matcher, read(answer, expectation), expectation)


def _judge(registry: Registry, call: Call, gold: GoldCall) -> Verdict:
    tool = signature(registry, gold.name)
    # Any optional argument may be left out, but not all of them.
    may_omit = bool(call.arguments)
    fault_of = partial(_fault, tool)
    return mark_arguments(call, gold, fault_of, required=tool.required, may_omit=may_omit)


def _fault(tool: Signature, name: str, value: Any, accepted: Accepted) -> str | None:
    if tool.is_known and name not in tool.schemas:
        return reasons.EXTRA_ARGUMENT
    options = [Accepted.of(option).example for option in accepted.values]
    faults = [_fault_against(tool, name, value, gold) for gold in options]
    return None if None in faults else next(iter(faults), reasons.WRONG_VALUE)


def _fault_against(tool: Signature, name: str, value: Any, gold: Any) -> str | None:
    gold_kind = None if gold == "" else kind_of(gold)
    kind = declared_kind(tool, name, number_is_integer=True) or kind_of(gold)
    switched = _switched(value)
    made_kind = float if kind is float and kind_of(value) is int else kind_of(switched)
    if made_kind is not kind:
        is_excused = gold_kind is not None and (made_kind is gold_kind or switched == gold)
        return None if is_excused else reasons.WRONG_TYPE
    # The publisher's check of the items' types needs an item of the gold to succeed.
    if kind in (list, dict) and name not in tool.declared_types and gold in ([], {}, ""):
        return reasons.UNPASSABLE
    # Gold of another type than the declared one is taken for a variable, and never compared.
    if gold_kind not in (kind, None):
        return None
    if kind is str:
        return None if folded(gold) in folded(value) else reasons.WRONG_TEXT
    if kind is dict:
        return None if _object_matches(value, gold) else reasons.WRONG_OBJECT
    if kind is list:
        has_objects = declared_kind(tool, name, of_items=True) in (dict, None)
        is_right = items_match(value, gold, partial(_item_matches, has_objects))
        return None if is_right else reasons.WRONG_LIST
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
