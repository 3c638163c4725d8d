"""Reading a registry from any of the file formats that tools are published in.

A list of tools may have the shape that OpenAI, Anthropic, MCP or Gemini uses.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any

import msgspec
import yaml

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats.audio2tool_csv import has_registry_header, read_csv_tools
from voiceprobe.tools_registry.formats.parameters import read_parameters, refuse_lost_references
from voiceprobe.tools_registry.io.rows import read_each
from voiceprobe.tools_registry.io.text_files import (
    decode_text,
    parse_json,
    parse_json_lines,
    parse_yaml,
    read_text,
    without_code_fence,
    yaml_events,
)
from voiceprobe.tools_registry.json_values import refuse_faults, show, wrong_value_error
from voiceprobe.tools_registry.limits import MAX_NESTING, MAX_TOOLS
from voiceprobe.tools_registry.tools import Registry, Tool, check_tool_count, read_risk

_ONE_OBJECT_A_LINE = re.compile(r"\s*+\{.*\}[ \t]*+\n\s*+\{")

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


def load_registry(path: str | Path, *, as_saved: bool = False) -> Registry:
    """The tools in a JSON, JSON Lines, YAML or CSV file. There must be at least one.

    `as_saved` is for a run's own copy, which must open as it was run, even if a tool that it never
    called has a `$ref` that leads nowhere.
    """
    return _registry_from_text(read_text(path), str(path), as_saved)


def registry_from_bytes(data: bytes, file_name: str) -> Registry:
    """As `load_registry`, for an upload."""
    return _registry_from_text(decode_text(data, file_name), file_name, as_saved=False)


def registry_from_data(value: Any, source: str, *, as_saved: bool = False) -> Registry:
    """The tools in JSON values that are already parsed. An empty list offers no tools."""
    refuse_faults(value, source)
    return _registry_of(value, source, as_saved)


def _registry_of(value: Any, source: str, as_saved: bool) -> Registry:
    registry = Registry(read_tool_list(value, source, as_saved), source)
    if not as_saved:
        refuse_lost_references(registry)
    return registry


def _registry_from_text(text: str, source: str, as_saved: bool) -> Registry:
    text = without_code_fence(text)
    if not text.strip():
        raise VoiceprobeError(f"{source}: the file is empty. List at least one tool in it.")
    suffix = PurePath(source).suffix.lower()
    is_yaml = suffix in (".yaml", ".yml")
    is_json = suffix in (".json", ".jsonl") or (not is_yaml and text.lstrip()[0] in "[{")
    if not is_json and not is_yaml and (suffix in (".csv", ".tsv") or has_registry_header(text)):
        registry = Registry(read_csv_tools(text, source), source)
    else:
        refuse_too_many_tools(text, source, is_json=is_json)
        value = _parse_json_or_lines(text, source) if is_json else parse_yaml(text, source)
        registry = _registry_of([] if value is None else value, source, as_saved)
    if not registry:
        raise VoiceprobeError(f"{source}: the file lists no tools. Add at least one.")
    return registry


def _parse_json_or_lines(text: str, source: str) -> Any:
    if _ONE_OBJECT_A_LINE.match(text):
        values = []
        for _, value in parse_json_lines(text, source):
            values.append(value)
            check_tool_count(len(values), source)
        return values
    return parse_json(text, source)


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


def refuse_too_many_tools(text: str, source: str, *, is_json: bool) -> None:
    """Before any is built. It counts a list that is the whole file, or under a top key."""
    if text.count("name") > MAX_TOOLS:
        with suppress(msgspec.MsgspecError, yaml.YAMLError, ValueError, RecursionError):
            check_tool_count(_count_json(text) if is_json else _count_yaml(text), source)


def _count_json(text: str) -> int:
    top = msgspec.json.decode(text, type=list[msgspec.Raw] | dict[str, msgspec.Raw])
    if isinstance(top, list):
        return len(top)
    lists = [top[key] for key in LIST_KEYS if key in top]
    return len(msgspec.json.decode(lists[0], type=list[msgspec.Raw])) if lists else 0


def _count_yaml(text: str) -> int:
    """Stops just past the limit."""
    holds_tools: list[bool] = []
    count, last_text = 0, ""
    for event in yaml_events(text):
        if isinstance(event, yaml.CollectionStartEvent):
            count += bool(holds_tools and holds_tools[-1])
            is_top = not holds_tools or (holds_tools == [False] and last_text in LIST_KEYS)
            holds_tools.append(is_top and isinstance(event, yaml.SequenceStartEvent))
            if count > MAX_TOOLS or len(holds_tools) > MAX_NESTING:
                break
        elif isinstance(event, yaml.CollectionEndEvent):
            if holds_tools.pop():
                break
        elif isinstance(event, yaml.ScalarEvent):
            last_text = event.value
    return count
