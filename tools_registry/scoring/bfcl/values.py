"""Whether one argument passes BFCL's type check, then its value check."""

from collections.abc import Sequence
from typing import Any

from voiceprobe.tools_registry.expectations import Accepted
from voiceprobe.tools_registry.scoring import reasons
from voiceprobe.tools_registry.scoring.marking import is_free_text
from voiceprobe.tools_registry.scoring.plain_values import (
    declared_kind,
    equal,
    folded,
    items_match,
    kind_of,
    members_match,
)
from voiceprobe.tools_registry.scoring.signatures import Signature

_FAULTS: dict[type | None, str] = {
    str: reasons.WRONG_TEXT,
    list: reasons.WRONG_LIST,
    dict: reasons.WRONG_OBJECT,
}


def fault(
    signature: Signature, number_is_integer: bool, name: str, value: Any, accepted: Accepted
) -> str | None:
    if signature.is_known and name not in signature.schemas:
        return reasons.EXTRA_ARGUMENT
    options = _options(accepted)
    gold_kind = _first_kind(options)
    kind = declared_kind(signature, name, number_is_integer=number_is_integer) or gold_kind
    item_kind = declared_kind(signature, name, of_items=True, number_is_integer=number_is_integer)
    made_kind = float if kind is float and kind_of(value) is int else kind_of(value)
    if kind and made_kind not in (kind, gold_kind):
        return reasons.WRONG_TYPE
    has_typed_items = made_kind is list and kind is list and item_kind is not None
    if has_typed_items and not any(_items_fit(value, item_kind, gold) for gold in options):
        return reasons.WRONG_TYPE
    # Gold of another type than the declared one is taken for a variable's name.
    if gold_kind not in (kind, None):
        return None if any(equal(value, gold) for gold in options) else reasons.WRONG_VALUE
    if not signature.is_known:
        item_kind = dict if made_kind is list and _first_kind(value) is dict else None
    if any(_matches(value, gold, item_kind) for gold in options):
        return None
    return _FAULTS.get(kind, reasons.WRONG_VALUE)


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
        return is_free_text(value, gold) or any(_member_matches(value, g) for g in _options(gold))
    return equal(folded(value), folded(gold))
