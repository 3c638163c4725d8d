"""What a registry or a data set may say, and its writer is unlikely to have meant."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from weakref import WeakKeyDictionary

from voiceprobe.tools_registry.json_values import show
from voiceprobe.tools_registry.schemas import flat_parameters
from voiceprobe.tools_registry.tools import Registry

_MAX_TOOLS_NAMED = 5
_doubts: WeakKeyDictionary[Registry, tuple[str, ...]] = WeakKeyDictionary()


def doubts_about(registry: Registry) -> tuple[str, ...]:
    if registry not in _doubts:
        _doubts[registry] = (
            *islice(_undescribed_arguments(registry), _MAX_TOOLS_NAMED),
            *note_near_twins("The field 'domain'", (tool.domain or "" for tool in registry)),
            *note_near_twins("The field 'category'", (tool.category or "" for tool in registry)),
        )
    return _doubts[registry]


def _undescribed_arguments(registry: Registry) -> Iterator[str]:
    for tool in registry:
        flat = flat_parameters(tool)
        described = flat.get("properties", {})
        lacking = [name for name in flat.get("required", ()) if name not in described]
        if lacking and "patternProperties" not in flat:
            yield (
                f"{tool.name} requires {show(lacking[0])}, which is not among its properties, so "
                "every call without it is invalid. Describe it, or correct the name."
            )


def note_near_twins(subject: str, values: Iterable[str]) -> Iterator[str]:
    """A note on the first pair such as Bob and BOB. `subject` is what holds the values."""
    firsts: dict[str, str] = {}
    for value in values:
        plain = unicodedata.normalize("NFKC", value).casefold().removesuffix(".")
        if (first := firsts.setdefault(plain, value)) != value:
            yield (
                f"{subject} has both {first!r} and {value!r}, which are counted apart. "
                "If they are the same, spell them one way."
            )
            return
