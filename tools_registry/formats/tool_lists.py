"""Tool lists in the shapes that OpenAI, Anthropic, MCP and Gemini use."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats.parameters import read_parameters
from voiceprobe.tools_registry.json_values import show, wrong_value_error
from voiceprobe.tools_registry.row_faults import read_each
from voiceprobe.tools_registry.text_files import parse_json
from voiceprobe.tools_registry.tools import Tool, read_risk

_DECLARATION_KEYS = ("function_declarations", "functionDeclarations")
LIST_KEYS = ("result", "tools", "functions", *_DECLARATION_KEYS)
_SCHEMA_KEYS = (
    *("parameters", "input_schema", "inputSchema", "args_schema"),
    *("parametersJsonSchema", "parameters_json_schema", "params_json_schema"),
)
# Passing over one of these would load a tool with no arguments, and say nothing.
_MISNAMED_SCHEMA_KEY = re.compile(
    "args|arguments|inputs?|(input)?schema|parameter(s|definitions)?|params|properties"
)
_RESULT_KEY = re.compile("output|response|result|return")
_OWN_KEYS = ("name", "description", "domain", "category", "examples", "risk")
_TOOL_EXAMPLE = '{"name": ..., "description": ..., "parameters": {...}}'


def read_tool_list(value: Any, source: str, as_saved: bool = False) -> Iterator[Tool]:
    def read(numbered: tuple[int, Any]) -> Tool:
        number, entry = numbered
        place = f"{source}, tool {number}"
        is_json_text = isinstance(entry, str) and entry.lstrip().startswith("{")
        entry = parse_json(entry, place) if is_json_text else entry
        return _read_tool(entry, source, place, as_saved)

    return read_each(enumerate(_entries(value, source), start=1), read, f"{source}, tool")


def _entries(value: Any, source: str) -> Iterator[Any]:
    while isinstance(value, Mapping) and (keys := [key for key in LIST_KEYS if key in value]):
        value = value[keys[0]]
    if isinstance(value, Mapping) and ("name" in value or "function" in value):
        value = [value]
    if not isinstance(value, list | tuple):
        raise VoiceprobeError(
            f"{source}: expected a list of tools, but found {show(value)}. "
            f'Write [{_TOOL_EXAMPLE}], or put that list under "tools".'
        )
    for entry in value:
        if isinstance(entry, Mapping) and any(key in entry for key in _DECLARATION_KEYS):
            yield from _entries(entry, source)
        else:
            yield entry


def _read_tool(entry: Any, source: str, place: str, as_saved: bool) -> Tool:
    if not isinstance(entry, Mapping):
        raise VoiceprobeError(f"{place}: {show(entry)} is not a tool. Write {_TOOL_EXAMPLE}.")
    function = entry.get("function")
    fields = {**entry, **function} if isinstance(function, Mapping) else entry
    respelt = {str(key).strip().lower(): value for key, value in fields.items()}
    fields = {**{key: respelt[key] for key in _OWN_KEYS if key in respelt}, **fields}
    name = _text(fields, "name", place)
    if not name:
        raise VoiceprobeError(f'{place}: "name" is missing. Write {_TOOL_EXAMPLE}.')
    place = f"{source}, tool {name!r}"
    parameters, declared_types = read_parameters(*_schema_field(fields, place), place, as_saved)
    return Tool(
        name=name,
        description=_text(fields, "description", place) or "",
        parameters=parameters,
        declared_types=declared_types | _declared_types(fields, place),
        domain=_text(fields, "domain", place) or None,
        category=_text(fields, "category", place) or None,
        examples=_examples(fields, place),
        risk=read_risk(_text(fields, "risk", place), place),
    )


def _schema_field(fields: Mapping[str, Any], place: str) -> tuple[Any, str]:
    for key in _SCHEMA_KEYS:
        if fields.get(key) is not None:
            return fields[key], key
    for key, value in fields.items():
        plain = str(key).lower().replace("_", "").strip()
        is_schema = isinstance(value, Mapping) and isinstance(value.get("properties"), Mapping)
        is_misnamed = value and _MISNAMED_SCHEMA_KEY.fullmatch(plain)
        if is_misnamed or (is_schema and not _RESULT_KEY.search(plain)):
            raise VoiceprobeError(
                f'{place}: {show(key)} is not read. Put the arguments under "parameters", '
                'as {"type": "object", "properties": {...}}.'
            )
    return {}, "parameters"


def _text(fields: Mapping[str, Any], key: str, place: str) -> str | None:
    value = fields.get(key)
    if value is not None and not isinstance(value, str):
        raise wrong_value_error(place, f'"{key}"', value, "Write it as text, in quotes")
    return value if value is None or key == "description" else value.strip()


def _examples(fields: Mapping[str, Any], place: str) -> tuple[str, ...]:
    value = fields.get("examples") or ()
    examples = [value] if isinstance(value, str) else value
    if not (isinstance(examples, list | tuple) and all(isinstance(item, str) for item in examples)):
        raise wrong_value_error(place, '"examples"', value, "Write a list of sentences, in quotes")
    return tuple(examples)


def _declared_types(fields: Mapping[str, Any], place: str) -> dict[str, str]:
    value = fields.get("declared_types") or {}
    if not (isinstance(value, Mapping) and all(isinstance(item, str) for item in value.values())):
        raise wrong_value_error(
            place, '"declared_types"', value, "Map each argument to a type name"
        )
    return dict(value)
