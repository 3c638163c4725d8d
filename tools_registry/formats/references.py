"""Refusing a `$ref` that leads nowhere, which would otherwise read as "any value"."""

from collections.abc import Iterator, Mapping
from typing import Any

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats.parameters import SCHEMA_LISTS, SCHEMA_MAPS
from voiceprobe.tools_registry.schema_checks import lost_reference
from voiceprobe.tools_registry.schemas import reference_target
from voiceprobe.tools_registry.tools import Registry, Schema

_HOLD_SCHEMAS = (*SCHEMA_LISTS, "items", "additionalProperties", "not", "if", "then", "else")
_NAMING_KEYWORDS = {"$id", "id", "$anchor", "$dynamicAnchor"}
_METASCHEMA_HOST = "://json-schema.org/"


def refuse_lost_references(registry: Registry) -> None:
    for tool in registry:
        if "$ref" in str(tool.parameters):
            for field, reference in _lost_references(tool.parameters):
                raise VoiceprobeError(
                    f"{registry.source}, tool {tool.name!r}, {field}: {lost_reference(reference)}"
                )


def _lost_references(root: Schema) -> Iterator[tuple[str, str]]:
    parts = list(_parts(root, "parameters"))
    # A part with a name of its own moves where references start. The validator follows those.
    if any(part.keys() & _NAMING_KEYWORDS for _, part in parts[1:]):
        return
    is_named = bool(root.keys() & _NAMING_KEYWORDS)
    for field, part in parts:
        reference = part.get("$ref")
        if not (reference and isinstance(reference, str)) or _METASCHEMA_HOST in reference:
            continue
        may_be_by_name = is_named and not reference.startswith("#/")
        if not may_be_by_name and reference_target(root, reference) is None:
            yield field, reference


def _parts(schema: Any, field: str) -> Iterator[tuple[str, Schema]]:
    if isinstance(schema, list):
        for index, item in enumerate(schema):
            yield from _parts(item, f"{field}[{index}]")
    elif isinstance(schema, Mapping):
        yield field, schema
        for key, item in schema.items():
            if key in _HOLD_SCHEMAS:
                yield from _parts(item, f"{field}.{key}")
            elif key in SCHEMA_MAPS and isinstance(item, Mapping):
                for name, member in item.items():
                    yield from _parts(member, f"{field}.{key}.{name}")
