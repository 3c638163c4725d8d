"""Ways of listing tools in a prompt."""

import json
from dataclasses import replace
from typing import Any

from voiceprobe.tools_registry.schemas import argument_schemas, required_arguments
from voiceprobe.tools_registry.tools import Schema, Tool

_PAPER_TYPES = {"integer": "Int", "number": "Float", "array": "List", "object": "Map"}
_SHOWN_KEYWORDS = {"type", "description", "title", "enum", "items", "nullable"}


def with_allowed_values(tool: Tool) -> str:
    """`setFan(level?: 1..10 = 5): Set the fan.` Short, since 152 of them must fit 8,192 tokens."""
    required = required_arguments(tool)
    arguments = ", ".join(
        _argument(name, schema, name in required) for name, schema in argument_schemas(tool).items()
    )
    return f"{tool.name}({arguments}): {_one_line(tool.description)}".removesuffix(": ")


def as_signature(tool: Tool) -> str:
    """Names and types alone, as the Audio2Tool paper lists them."""
    arguments = ", ".join(
        f"{name}: {tool.declared_types.get(name) or _paper_type(schema)}"
        for name, schema in argument_schemas(tool).items()
    )
    return f"- {tool.name}({arguments}): {_one_line(tool.description)}"


def as_json(tool: Tool) -> str:
    return json.dumps(tool.to_openai(), ensure_ascii=False)


def as_bare_json(tool: Tool) -> str:
    return json.dumps(tool.to_openai()["function"], ensure_ascii=False)


def with_limits_described(tool: Tool) -> Tool:
    """For Gemma 4's template, which shows no range, default, `$ref` or enum of numbers."""
    properties = {}
    for name, schema in argument_schemas(tool).items():
        is_shown = schema.keys() <= _SHOWN_KEYWORDS and (
            "enum" not in schema or schema.get("type") == "string"
        )
        default = "" if schema.get("default") is None else f", default {_value(schema['default'])}"
        limits = f"{schema.get('description', '')} ({_allowed(schema)}{default})".lstrip()
        properties[name] = schema if is_shown else {**schema, "description": limits}
    required = [name for name in properties if name in required_arguments(tool)]
    parameters = {"type": "object", "properties": properties, "required": required}
    return replace(tool, parameters=parameters)


def _argument(name: str, schema: Schema, is_required: bool) -> str:
    default = schema.get("default")
    text = f"{name}{'' if is_required else '?'}: {_allowed(schema)}"
    if default is not None:
        text += f" = {_value(default)}"
    # Where the values are not listed, only the description gives their unit or their form.
    items = schema.get("items")
    is_self_evident = (
        "enum" in (items if isinstance(items, dict) else schema) or schema.get("type") == "boolean"
    )
    if not is_self_evident and (description := schema.get("description")):
        text += f" /* {_one_line(str(description)).removesuffix('.')} */"
    return text


def _allowed(schema: Any) -> str:
    if not isinstance(schema, dict):
        return "any"
    if "enum" in schema:
        return "|".join(map(_value, schema["enum"]))
    if "anyOf" in schema:
        return "|".join(map(_allowed, schema["anyOf"]))
    kind = str(schema.get("type", "any"))
    if places := schema.get("prefixItems"):
        more = [f"...{_allowed(schema['items'])}"] if schema.get("items") else []
        return f"[{', '.join([*map(_allowed, places), *more])}]"
    if kind == "array":
        return f"[{_allowed(schema.get('items'))}]"
    if properties := schema.get("properties"):
        required = schema.get("required", ())
        return "{" + ", ".join(_argument(n, s, n in required) for n, s in properties.items()) + "}"
    if "minimum" in schema or "maximum" in schema:
        return f"{kind} {schema.get('minimum', '')}..{schema.get('maximum', '')}"
    return str(schema.get("format", kind))


def _value(value: Any) -> str:
    is_bare = isinstance(value, str) and value.isidentifier()
    return value if is_bare else json.dumps(value, ensure_ascii=False)


def _paper_type(schema: Schema) -> str:
    kind = str(schema.get("type", "string"))
    return _PAPER_TYPES.get(kind, kind.capitalize())


def _one_line(text: str) -> str:
    return " ".join(text.split())
