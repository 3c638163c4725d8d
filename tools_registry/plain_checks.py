"""A quick yes for the commonest arguments, which spares a large run most of jsonschema's cost."""

import math
from collections.abc import Mapping
from typing import Any

from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.tools import Schema

_PLAIN_TOOL = {"type", "properties", "required", "additionalProperties", "description", "title"}
_PLAIN_ARGUMENT = {"type", "enum", "minimum", "maximum", "description", "default", "title"}
_TYPES = {"string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,)}


def plainly_fits(arguments: Mapping[str, Any], parameters: Schema) -> bool:
    """True only for valid arguments. False says nothing."""
    schemas, required = parameters.get("properties", {}), parameters.get("required", [])
    return (
        parameters.keys() <= _PLAIN_TOOL
        and parameters.get("type") == "object"
        and isinstance(schemas, dict)
        and isinstance(required, list)
        and all(isinstance(name, str) and name in arguments for name in required)
        and all(_value_fits(value, schemas.get(name)) for name, value in arguments.items())
    )


def _value_fits(value: Any, schema: Any) -> bool:
    if not (isinstance(schema, dict) and schema.keys() <= _PLAIN_ARGUMENT):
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
