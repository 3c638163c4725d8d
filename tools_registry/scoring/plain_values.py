"""Values as the publishers' Python code sees them: by type, and by equality."""

import operator
from collections.abc import Callable, Mapping
from typing import Any

from voiceprobe.tools_registry.expectations import Accepted
from voiceprobe.tools_registry.scoring.marking import is_free_text
from voiceprobe.tools_registry.scoring.signatures import Signature

_FOLDING = str.maketrans("'", '"', " ,./-_*^")
_KINDS: dict[str, type] = {
    "string": str,
    "integer": int,
    "number": float,
    "boolean": bool,
    "array": list,
    "object": dict,
}


def folded(value: Any) -> Any:
    """BFCL's form of a text, which ACEBench adopted. Other values are unchanged."""
    return value.translate(_FOLDING).lower() if isinstance(value, str) else value


def kind_of(value: Any) -> type:
    if isinstance(value, Accepted):
        return kind_of(value.example)
    if isinstance(value, list | tuple):
        return list
    return dict if isinstance(value, Mapping) else type(value)


def declared_kind(
    signature: Signature, name: str, *, of_items: bool = False, number_is_integer: bool = False
) -> type | None:
    """The type that the tool declares for an argument or its items, if it declares one."""
    schema = signature.schemas.get(name, {})
    standard = (schema.get("items", {}) if of_items else schema).get("type", "")
    declared = signature.declared_types.get(f"{name}[]" if of_items else name)
    if declared == "any":
        return str
    if standard == "number" and number_is_integer and declared is None:
        return int
    return _KINDS.get(standard)


def equal(made: Any, wanted: Any, same: Callable[[Any, Any], bool] = operator.eq) -> bool:
    """Equality at every depth, with `Accepted` honoured. `same` compares the leaves."""
    if isinstance(wanted, Accepted):
        return is_free_text(made, wanted) or any(equal(made, v, same) for v in wanted.values)
    if isinstance(wanted, list | tuple):
        return items_match(made, wanted, lambda ours, gold: equal(ours, gold, same))
    if isinstance(wanted, Mapping):
        return members_match(made, wanted, lambda ours, gold: equal(ours, gold, same))
    return same(made, wanted)


def items_match(made: Any, wanted: Any, matches: Callable[[Any, Any], bool]) -> bool:
    if kind_of(made) is not list or kind_of(wanted) is not list or len(made) != len(wanted):
        return False
    return all(matches(ours, gold) for ours, gold in zip(made, wanted, strict=True))


def members_match(made: Any, wanted: Any, matches: Callable[[Any, Any], bool]) -> bool:
    if not (isinstance(made, Mapping) and isinstance(wanted, Mapping)):
        return False
    return made.keys() <= wanted.keys() and all(
        matches(made[key], gold) if key in made else isinstance(gold, Accepted) and gold.omissible
        for key, gold in wanted.items()
    )
