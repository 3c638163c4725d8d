"""A quick yes for the commonest arguments, which spares a large run most of jsonschema's cost."""

import math
from collections.abc import Mapping
from typing import Any

from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.tools import Schema

_TYPES = {"string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,)}
# The keywords of a plain schema, each with the types that it may have.
_DESCRIBING: dict[str, tuple[type, ...]] = dict.fromkeys(("type", "description", "title"), (str,))
_PLAIN_TOOL = _DESCRIBING | {
    "properties": (dict,),
    "required": (list,),
    "additionalProperties": (bool,),
}
_PLAIN_ARGUMENT = {
    **_DESCRIBING,
    **dict.fromkeys(("minimum", "maximum"), (int, float)),
    "enum": (list,),
    "default": (str, int, float, bool),
}


def plainly_fits(arguments: Mapping[str, Any], parameters: Schema) -> bool:
    """A quick yes, which spares a large run most of jsonschema's cost. False says nothing."""
    schemas, required = parameters.get("properties", {}), parameters.get("required", [])
    return (
        parameters.keys() <= _PLAIN_TOOL.keys()
        and parameters.get("type") == "object"
        and isinstance(schemas, dict)
        and isinstance(required, list)
        and all(isinstance(name, str) and name in arguments for name in required)
        and all(_value_fits(value, schemas.get(name)) for name, value in arguments.items())
    )


def is_plainly_valid(parameters: Schema) -> bool:
    """A quick yes for the schema itself, where the metaschema takes milliseconds for each tool."""
    schemas, required = parameters.get("properties", {}), parameters.get("required", [])
    return (
        _is_plain(parameters, _PLAIN_TOOL)
        and all(_is_plain(schema, _PLAIN_ARGUMENT) for schema in schemas.values())
        and all(isinstance(name, str) for name in required)
        and len(set(required)) == len(required)
    )


def _is_plain(schema: Any, shapes: Mapping[str, tuple[type, ...]]) -> bool:
    return (
        isinstance(schema, dict)
        and all(type(value) in shapes.get(keyword, ()) for keyword, value in schema.items())
        and schema.get("type", "object") in ("object", *_TYPES)
    )


def _value_fits(value: Any, schema: Any) -> bool:
    if not (isinstance(schema, dict) and schema.keys() <= _PLAIN_ARGUMENT.keys()):
        return False
    kind, choices = schema.get("type"), schema.get("enum", [value])
    if not (isinstance(kind, str) and type(value) in _TYPES.get(kind, ())):
        return False
    # To Python, True equals 1. To JSON Schema it does not.
    if not (isinstance(choices, list) and value in choices):
        return False
    if type(choices[choices.index(value)]) is not type(value):
        return False
    lowest, highest = schema.get("minimum", -math.inf), schema.get("maximum", math.inf)
    has_bounds = is_number(lowest) and is_number(highest)
    return not is_number(value) or (has_bounds and lowest <= value <= highest)
