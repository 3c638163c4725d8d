"""What the rules need to know of a tool, worked out once for each registry."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from voiceprobe.tools_registry.schemas import ValueSchema, flat_parameters
from voiceprobe.tools_registry.tools import Registry, Schema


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
