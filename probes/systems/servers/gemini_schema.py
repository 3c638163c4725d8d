"""A tool as Gemini declares it.

The API also takes JSON Schema as it is, but Live models are reported to then leave out arguments.
"""

import json
from typing import Any

from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.schemas import argument_schemas, flat_parameters
from voiceprobe.tools_registry.tools import Schema, Tool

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
        declared["parameters"] = _convert({**flat, "type": "object"}, tool)
    return declared


def _convert(flat: Schema, tool: Tool) -> dict[str, Any]:
    schema = {keyword: flat[keyword] for keyword in _SHARED_KEYWORDS if keyword in flat}
    if flat.get("anyOf") and not flat.get("properties"):
        return schema | {"anyOf": [_convert(branch, tool) for branch in flat["anyOf"]]}
    is_list = "items" in flat or "prefixItems" in flat
    implied = "object" if "properties" in flat else "array" if is_list else "string"
    schema["type"] = flat.get("type", implied).upper()
    in_order = [_convert(item, tool) for item in _tuple_items(flat, tool)]
    if schema["type"] == "ARRAY":
        rest = [_convert(flat.get("items", {}), tool)] if flat.get("items") or not in_order else []
        kinds = list({json.dumps(item): item for item in in_order + rest}.values())
        schema["items"] = {"anyOf": kinds} if len(kinds) > 1 else kinds[0]
    if properties := flat.get("properties"):
        schema["properties"] = {name: _convert(item, tool) for name, item in properties.items()}
        if required := [name for name in flat.get("required", ()) if name in properties]:
            schema["required"] = required
    # What Gemini's schema cannot hold is told in words, so that the model still knows it.
    told = {name: flat[name] for name in _DESCRIBED_KEYWORDS if is_number(flat.get(name))}
    if in_order and "anyOf" in schema.get("items", ()):
        told["prefixItems"] = in_order
    if "format" in flat:
        told["format"] = flat["format"]
    if choices := flat.get("enum"):
        is_text = all(isinstance(choice, str) for choice in choices)
        (schema if is_text else told)["enum"] = choices
    if told:
        words = json.dumps(told, ensure_ascii=False)
        schema["description"] = f"{schema.get('description', '')} {words}".strip()
    return schema


def _tuple_items(flat: Schema, tool: Tool) -> list[Schema]:
    """Flattened, as if they were a tool's arguments."""
    items = {str(place): item for place, item in enumerate(flat.get("prefixItems", ()))}
    targets = {key: tool.parameters.get(key, {}) for key in ("$defs", "definitions")}
    holder = Tool(tool.name, parameters=targets | {"properties": items})
    return list(argument_schemas(holder).values())
