"""A tool as Gemini declares it.

The API also takes JSON Schema as it is, but Live models are reported to then leave out arguments.
"""

import json
from typing import Any

from tools_registry.json_values import is_number
from tools_registry.schemas import flat_parameters
from tools_registry.tools import Schema, Tool

_SHARED_KEYWORDS = (
    "description",
    "default",
    "nullable",
    "minimum",
    "maximum",
    "minItems",
    "maxItems",
    "minLength",
    "maxLength",
    "pattern",
)
_DESCRIBED_KEYWORDS = ("exclusiveMinimum", "exclusiveMaximum", "multipleOf")


def declaration(tool: Tool) -> dict[str, Any]:
    declared: dict[str, Any] = {"name": tool.name, "description": tool.description}
    # Newer models otherwise carry on after a call, and could make the others later.
    declared["behavior"] = "BLOCKING"
    # Gemini refuses parameters that have no properties.
    if (flat := flat_parameters(tool)).get("properties"):
        declared["parameters"] = _convert({**flat, "type": "object"})
    return declared


def _convert(flat: Schema) -> dict[str, Any]:
    schema = {keyword: flat[keyword] for keyword in _SHARED_KEYWORDS if keyword in flat}
    if flat.get("anyOf") and not flat.get("properties"):
        return schema | {"anyOf": [_convert(branch) for branch in flat["anyOf"]]}
    implied = "object" if "properties" in flat else "array" if "items" in flat else "string"
    schema["type"] = flat.get("type", implied).upper()
    if schema["type"] == "ARRAY":
        schema["items"] = _convert(flat.get("items", {}))
    if properties := flat.get("properties"):
        schema["properties"] = {name: _convert(item) for name, item in properties.items()}
        if required := [name for name in flat.get("required", ()) if name in properties]:
            schema["required"] = required
    # What Gemini's schema cannot hold is told in words, so that the model still knows it.
    told = {name: flat[name] for name in _DESCRIBED_KEYWORDS if is_number(flat.get(name))}
    if "format" in flat:
        told["format"] = flat["format"]
    if choices := flat.get("enum"):
        is_text = all(isinstance(choice, str) for choice in choices)
        (schema if is_text else told)["enum"] = choices
    if told:
        words = json.dumps(told, ensure_ascii=False)
        schema["description"] = f"{schema.get('description', '')} {words}".strip()
    return schema
