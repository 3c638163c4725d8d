"""A tool in a form that OpenAI takes. Calls are still checked against the registry's own."""

import json
from typing import Any

from voiceprobe.tools_registry.schemas import flat_parameters
from voiceprobe.tools_registry.tools import Tool

_REFUSED_AT_THE_TOP = ("anyOf", "oneOf", "allOf", "enum", "const", "not", "$ref")
_HOLDS_SCHEMAS = ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf")
_HOLDS_NAMED_SCHEMAS = ("properties", "$defs", "definitions")


def function(tool: Tool) -> dict[str, Any]:
    schema = dict(tool.parameters)
    description = tool.description
    if rules := {key: schema.pop(key) for key in _REFUSED_AT_THE_TOP if key in schema}:
        flat = flat_parameters(tool)
        schema["properties"] = {**flat.get("properties", {}), **schema.get("properties", {})}
        if required := flat.get("required"):
            schema["required"] = required
        # It may have been meant for one branch's arguments alone.
        schema.pop("additionalProperties", None)
        if rules.keys() != {"$ref"}:
            words = json.dumps(rules, ensure_ascii=False)
            description = f"{description} The arguments must also fit: {words}".strip()
    parameters = _with_items(schema | {"type": "object"})
    parameters.setdefault("properties", {})
    return {"name": tool.name, "description": description, "parameters": parameters}


def _with_items(schema: Any) -> Any:
    """It refuses an array that has no `items`, as a tuple's has not."""
    if isinstance(schema, list):
        return [_with_items(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    schema = schema | {key: _with_items(schema[key]) for key in _HOLDS_SCHEMAS if key in schema}
    for key in _HOLDS_NAMED_SCHEMAS:
        if isinstance(schema.get(key), dict):
            schema[key] = {name: _with_items(each) for name, each in schema[key].items()}
    if "array" in str(schema.get("type")) and "items" not in schema:
        kinds = list({json.dumps(each): each for each in schema.get("prefixItems", ())}.values())
        schema["items"] = {"anyOf": kinds} if len(kinds) > 1 else next(iter(kinds), {})
    return schema
