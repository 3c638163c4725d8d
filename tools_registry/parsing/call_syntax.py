"""Calls written as `name(a=1, b=Driver)`, or in the JSON shapes that models and servers use."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from voiceprobe.tools_registry.json_values import show
from voiceprobe.tools_registry.parsing.values import (
    ITEM_END,
    NAME,
    UnreadableError,
    ValueReader,
    read_whole_value,
    unquoted_end,
)
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Call, Registry, Tool

_KEY = rf"""(?:{NAME}|"(?:[^"\\]|\\.)*+"|'[^'\n]*+')"""
KEYWORD = re.compile(rf"\s*+(?P<key>{_KEY})\s*+(?P<sign>=(?!=)|:(?!//))")
# An unquoted value runs on over commas until the next argument, as in `color=0,0,100, level=5`.
_VALUE_END = {
    "=": unquoted_end(rf",(?=\s*+(?:{_KEY}\s*+=(?!=)|\)))|\s(?={NAME}\s*+=(?!=))"),
    ":": unquoted_end(rf",(?=\s*+(?:{_KEY}\s*+[:=]|\)))"),
}


def read_arguments(reader: ValueReader) -> tuple[list[Any], dict[str, Any]]:
    """Positional and named arguments, from just after the opening parenthesis to past its pair."""
    positional: list[Any] = []
    named: dict[str, Any] = {}
    while not reader.skip(")"):
        if keyword := reader.take(KEYWORD):
            key = keyword["key"]
            name = read_whole_value(key) if key[0] in "\"'" else key
            add_argument(named, name, reader.value(_VALUE_END[keyword["sign"]]))
        elif named:
            raise reader.unexpected("an argument's name")
        else:
            positional.append(reader.value(ITEM_END))
        at_next = reader.skip(",") or reader.peek() == ")"
        if not (at_next or KEYWORD.match(reader.text, reader.position)):
            raise reader.unexpected('"," or ")"')
    return positional, named


def name_arguments(
    positional: list[Any], named: dict[str, Any], tool: Tool | None
) -> dict[str, Any]:
    """Name positional arguments in the schema's order; any beyond it are `arg1`, `arg2`, ..."""
    if not positional:
        return named
    schemas = argument_schemas(tool) if tool else {}
    names = list(schemas)
    if len(positional) == 1 and isinstance(only := positional[0], dict) and not named:
        takes_object = bool(names) and schemas[names[0]].get("type") == "object"
        is_one_value = takes_object or "$accept" in only  # A label's way to write one.
        if not is_one_value or (only and only.keys() <= schemas.keys()):
            return only
    arguments = {
        names[index] if index < len(names) else f"arg{index + 1}": value
        for index, value in enumerate(positional)
    }
    for name, value in named.items():
        add_argument(arguments, name, value)
    return arguments


def add_argument(arguments: dict[str, Any], name: str, value: Any) -> None:
    if name in arguments and arguments[name] != value:
        raise UnreadableError(f"{show(name)} is given two different values")
    arguments[name] = value


_NAME_KEYS = ("name", "tool_name", "tool", "function_name", "function", "action", "recipient_name")
_ARGUMENT_KEYS = (
    *("arguments", "parameters", "args", "input", "params"),
    *("tool_input", "action_input"),
)
_WRAPPER_KEYS = (
    *("tool_calls", "tool_call", "tool_uses", "function_call", "functionCall"),
    *("function", "calls", "action", "tool"),
)
_ENVELOPE_KEYS = ("id", "type", "index", "call_id", "tool_call_id")
_CALL_KEY = re.compile(rf"""[{{,]\s*+["']?(?:{"|".join(_NAME_KEYS + _WRAPPER_KEYS)})["']?\s*+:""")


def resembles_call(broken_json: str) -> bool:
    """Whether JSON that could not be read was on its way to being a call."""
    return bool(_CALL_KEY.search(broken_json))


def calls_in(value: Any, is_tool_name: Callable[[str], bool]) -> list[Call]:
    """The calls in a JSON value; none if it is other data.

    A name beside an arguments key is always a call. Looser shapes, such as `{"name": "Ann"}`,
    are calls only if `is_tool_name` says so.
    """
    if isinstance(value, list):
        found = [calls_in(item, is_tool_name) for item in value]
        if any(found) and not all(found):
            raise UnreadableError("an entry in its list of calls names no tool")
        return [call for calls in found for call in calls]
    if not isinstance(value, Mapping):
        return []
    if call := _named_call(value, is_tool_name):
        return [call]
    for key in _WRAPPER_KEYS:
        if calls := calls_in(value.get(key), is_tool_name):
            return calls
    if value.get("tool_calls"):
        raise UnreadableError('its "tool_calls" name no tool')
    if all(
        isinstance(item, Mapping)
        and key not in _WRAPPER_KEYS + _ARGUMENT_KEYS
        and is_tool_name(key)
        for key, item in value.items()
    ):
        return [Call(name, dict(arguments)) for name, arguments in value.items()]
    return []


def _named_call(value: Mapping[str, Any], is_tool_name: Callable[[str], bool]) -> Call | None:
    name_key = next((key for key in _NAME_KEYS if isinstance(value.get(key), str)), None)
    if name_key is None or not (name := value[name_key]).strip():
        return None
    for key in _ARGUMENT_KEYS:
        if key in value:
            return Call(name, _arguments(value[key]))
    if not is_tool_name(name):
        return None
    return Call(name, {k: v for k, v in value.items() if k not in (name_key, *_ENVELOPE_KEYS)})


def _arguments(value: Any) -> dict[str, Any]:
    # Some servers encode the arguments twice.
    for _ in range(2):
        if isinstance(value, str) and value.strip():
            value = read_whole_value(value)
    if isinstance(value, Mapping):
        return dict(value)
    if value is None or value == [] or (isinstance(value, str) and not value.strip()):
        return {}
    raise UnreadableError(f"its arguments should be an object, but are {show(value)}")


_NAME = re.compile(NAME)
_AFTER_BARE_NAME = re.compile(r"[ \t]*+(?:[,;\n\]]|\Z)")
_SEPARATOR = re.compile(r"[\s,;]*+")


def read_call_list(
    text: str, registry: Registry | None, reader_type: type[ValueReader] = ValueReader
) -> list[tuple[str, dict[str, Any] | None]]:
    """Calls as a person types them. Unlike a model's output, the text may hold nothing else.

    A bare name has None for its arguments.
    """
    reader = reader_type(text)
    closer = "]" if reader.skip("[") else ""
    calls: list[tuple[str, dict[str, Any] | None]] = []
    while reader.peek() != closer:
        if reader.peek() == "{":
            calls += _read_json_calls(reader)
        else:
            calls.append(_read_call(reader, registry))
        reader.take(_SEPARATOR)
    if closer and reader.skip(closer) and reader.peek():
        raise reader.unexpected("nothing more")
    return calls


def _read_json_calls(reader: ValueReader) -> list[tuple[str, dict[str, Any] | None]]:
    value = reader.value()
    if not (calls := calls_in(value, lambda name: True)):
        raise UnreadableError("a JSON object names no tool")
    is_bare_name = value.keys() == {"name"} or value.get("arguments", {}) is None
    return [(call.name, None if is_bare_name else dict(call.arguments)) for call in calls]


def _read_call(reader: ValueReader, registry: Registry | None) -> tuple[str, dict[str, Any] | None]:
    if not (match := reader.take(_NAME)):
        raise reader.unexpected("a tool's name")
    name = match[0]
    if _AFTER_BARE_NAME.match(reader.text, reader.position):
        return name, None
    if not reader.skip("("):
        raise reader.unexpected('"("')
    positional, named = read_arguments(reader)
    tool = registry.get(name) if registry else None
    if positional and tool is None and [type(value) for value in positional] != [dict]:
        raise UnreadableError(f"the arguments of {name} need names")
    return name, name_arguments(positional, named, tool)
