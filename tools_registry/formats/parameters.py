"""A tool's parameters as standard JSON Schema, with the usual mistakes caught on loading.

The full check against the metaschema is slow, and waits until the tool is first called.
"""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any, NoReturn

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import wrong_value_error
from voiceprobe.tools_registry.schema_checks import lost_reference
from voiceprobe.tools_registry.schemas import reference_target
from voiceprobe.tools_registry.tools import Registry, Schema

_JSON_TYPES = ("string", "number", "integer", "boolean", "array", "object", "null")
_TYPE_NAMES = {name: name for name in _JSON_TYPES} | {
    "bool": "boolean",
    "dict": "object",
    "double": "number",
    "float": "number",
    "int": "integer",
    "list": "array",
    "long": "integer",
    "str": "string",
    "tuple": "array",
}
_ANY_TYPE = "any"
# YAML is read with these words as text, for the sake of enums. Here only a boolean can be meant.
_SWITCH_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SWITCH_KEYWORDS = ("additionalProperties", "nullable", "required", "uniqueItems")
SCHEMA_MAPS = ("properties", "patternProperties", "$defs", "definitions")
SCHEMA_LISTS = ("allOf", "anyOf", "oneOf", "prefixItems")
_FIELD_SHAPES: dict[str, tuple[Any, str]] = {
    **dict.fromkeys(SCHEMA_MAPS, (Mapping, "an object with a schema for each name")),
    **dict.fromkeys((*SCHEMA_LISTS, "enum"), (list, "a list")),
    **dict.fromkeys(("minimum", "maximum"), (int | float, "a number, without quotes")),
    **dict.fromkeys(("description", "format", "pattern", "$ref", "$schema"), (str, "text")),
    "required": (list | bool, "a list of argument names"),
}
_SIZE_KEYWORDS = [(end, of) for end in ("min", "max") for of in ("items", "length", "properties")]
# As Google's Python SDK dumps them.
_SDK_SPELLINGS = {
    **{f"{end}_{of}": f"{end}{of.title()}" for end, of in _SIZE_KEYWORDS},
    "additional_properties": "additionalProperties",
    "any_of": "anyOf",
}
_NEVER_NULL = {*_SDK_SPELLINGS.values(), "title"}
_NEAR_REFERENCE = re.compile(r"#(?:/(?:\$defs|definitions|properties)/[^/]*+)*+")
_ARGUMENT_KEYWORDS = {"properties", "patternProperties", "$ref", *SCHEMA_LISTS}
_KEYWORDS_HOLDING_OBJECTS = {"additionalProperties", "default", "example", *SCHEMA_MAPS}


def read_parameters(
    value: Any, field: str, place: str, as_saved: bool = False
) -> tuple[dict[str, Any], dict[str, str]]:
    """The schema, and the publisher's type names wherever they had to be translated.

    Those are keyed by argument: `points`, `points[]` for its items, `points[].x` for a member.
    A run's own copy keeps its spellings, so that it is still the registry that was run.
    """
    reader = _SchemaReader(place, respells=not as_saved)
    if not value:
        return {"type": "object", "properties": {}}, {}
    if not isinstance(value, Mapping) or _lists_arguments_directly(value):
        reader.refuse(field, value, 'Write it as {"type": "object", "properties": {...}}')
    schema = reader.read(value, field, "")
    if reader.far_references and not as_saved:
        schema = deepcopy(schema)
        reader.read_far_targets(schema)
    if schema.get("type", "object") != "object":
        reader.refuse(f"{field}.type", value["type"], 'Use "object"')
    return schema, reader.declared_types


def _lists_arguments_directly(schema: Mapping[str, Any]) -> bool:
    return _ARGUMENT_KEYWORDS.isdisjoint(schema) and (
        any(isinstance(v, Mapping) for k, v in schema.items() if k not in _KEYWORDS_HOLDING_OBJECTS)
        or not schema.keys() & {"type", "required", "description", *_KEYWORDS_HOLDING_OBJECTS}
    )


def _respelt(schema: Mapping[str, Any]) -> Mapping[str, Any]:
    if _SDK_SPELLINGS.keys().isdisjoint(schema) and None not in schema.values():
        return schema
    respelt = {_SDK_SPELLINGS.get(key, key): item for key, item in schema.items()}
    # A dump that writes out every unset field says nothing by a null default either.
    is_full_dump = "items" in schema and schema["items"] is None
    kept_nulls = ("const",) if is_full_dump else ("const", "default")
    return {
        key: item
        for key, item in respelt.items()
        if item is not None or key in kept_nulls or not (is_full_dump or key in _NEVER_NULL)
    }


def _as_switch(value: Any) -> Any:
    return _SWITCH_WORDS.get(value.lower(), value) if isinstance(value, str) else value


class _SchemaReader:
    def __init__(self, place: str, respells: bool) -> None:
        self._place, self._respells = place, respells
        self.far_references: list[str] = []
        self.declared_types: dict[str, str] = {}

    def refuse(self, field: str, value: Any, advice: str) -> NoReturn:
        raise wrong_value_error(self._place, field, value, advice)

    def read(self, value: Any, field: str, argument: str | None) -> Any:
        """`field` locates the schema in the file; `argument` is what it describes, if known."""
        if isinstance(value, bool):
            return value
        if not isinstance(value, Mapping):
            self.refuse(field, value, 'Write a schema, such as {"type": "string"}')
        schema = self._own_fields(_respelt(value) if self._respells else value, field)
        if "$ref" in schema and not _NEAR_REFERENCE.fullmatch(schema["$ref"]):
            self.far_references.append(schema["$ref"])
        self._translate_type(schema, field, argument)
        self._collect_required(schema, field)
        self._read_children(schema, field, argument)
        if schema.get("type") == "boolean" and "default" in schema:
            schema["default"] = _as_switch(schema["default"])
        if "minimum" in schema and schema["minimum"] > schema.get("maximum", schema["minimum"]):
            self.refuse(f"{field}.minimum", schema["minimum"], "Keep it at or below the maximum")
        return schema

    def read_far_targets(self, root: dict[str, Any]) -> None:
        """In place: those under a key that is no keyword, such as OpenAPI's `components`."""
        followed, done = set(), {}
        for reference in self.far_references:  # It grows meanwhile.
            target = None if reference in followed else reference_target(root, reference)
            followed.add(reference)
            if isinstance(target, dict) and id(target) not in done:
                done[id(target)] = target
                schema = self.read(target, reference, None)
                target.clear()
                target.update(schema)

    def _own_fields(self, value: Mapping[str, Any], field: str) -> dict[str, Any]:
        schema = {}
        for key, item in value.items():
            item = list(item) if isinstance(item, tuple) else item
            item = _as_switch(item) if key in _SWITCH_KEYWORDS else item
            if key in _FIELD_SHAPES:
                shape, wanted = _FIELD_SHAPES[key]
                if item is None:
                    continue
                if not isinstance(item, shape):
                    self.refuse(f"{field}.{key}", item, f"Write it as {wanted}")
            schema[key] = item
        return schema

    def _translate_type(self, schema: dict[str, Any], field: str, argument: str | None) -> None:
        if "type" not in schema:
            return
        declared = schema["type"]
        names = declared if isinstance(declared, list) else [declared]
        # Unquoted in YAML, the type "null" arrives as a null.
        spelt = ["null" if name is None else str(name).strip().lower() for name in names]
        if declared is None or _ANY_TYPE in spelt:
            del schema["type"]
        elif spelt and all(name in _TYPE_NAMES for name in spelt):
            standard = list(dict.fromkeys(_TYPE_NAMES[name] for name in spelt))
            schema["type"] = standard if isinstance(declared, list) else standard[0]
        else:
            self.refuse(f"{field}.type", declared, f"Use one of {', '.join(_JSON_TYPES)}")
        if argument and isinstance(declared, str) and declared != schema.get("type"):
            self.declared_types[argument] = declared

    def _collect_required(self, schema: dict[str, Any], field: str) -> None:
        """Move an argument's `required: true` to its parent's list, as the standard has it."""
        listed = schema.get("required", [])
        if isinstance(listed, bool):
            del schema["required"]
            listed = []
        if not all(isinstance(name, str) for name in listed):
            self.refuse(f"{field}.required", listed, "Write it as a list of argument names")
        flagged = [
            name
            for name, member in schema.get("properties", {}).items()
            if isinstance(member, Mapping) and _as_switch(member.get("required")) is True
        ]
        if listed or flagged:
            schema["required"] = list(dict.fromkeys([*listed, *flagged]))

    def _read_children(self, schema: dict[str, Any], field: str, argument: str | None) -> None:
        for key, item in schema.items():
            place = f"{field}.{key}"
            if key in SCHEMA_MAPS:
                owner = argument if key == "properties" else None
                schema[key] = {
                    name: self.read(member, f"{place}.{name}", _member(owner, name))
                    for name, member in item.items()
                }
            elif key in SCHEMA_LISTS or (key == "items" and isinstance(item, list)):
                schema[key] = [
                    self.read(part, f"{place}[{index}]", None) for index, part in enumerate(item)
                ]
            elif key == "items":
                schema[key] = self.read(item, place, f"{argument}[]" if argument else None)
            elif key == "additionalProperties":
                schema[key] = self.read(item, place, None)


def _member(owner: str | None, name: str) -> str | None:
    if owner is None:
        return None
    return f"{owner}.{name}" if owner else name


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
