"""The arguments of `name(a=1, b=Driver)`, and of `<function=name>` blocks."""

import contextlib
import re
from typing import Any

from tools_registry.json_values import show
from tools_registry.parsing.values import (
    CUT_OFF,
    ITEM_END,
    NAME,
    UnreadableError,
    ValueReader,
    read_whole_value,
    unquoted_end,
)
from tools_registry.schemas import argument_schemas
from tools_registry.tools import Tool

_KEY = rf"""(?:{NAME}|"(?:[^"\\]|\\.)*+"|'[^'\n]*+')"""
KEYWORD = re.compile(rf"\s*+(?P<key>{_KEY})\s*+(?P<sign>=(?!=)|:(?!//))")
# An unquoted value runs on over commas until the next argument, as in `color=0,0,100, level=5`.
_VALUE_END = {
    "=": unquoted_end(rf",(?=\s*+(?:{_KEY}\s*+=(?!=)|\)))|\s(?={NAME}\s*+=(?!=))"),
    ":": unquoted_end(rf",(?=\s*+(?:{_KEY}\s*+[:=]|\)))"),
}
_PARAMETER_TAG = re.compile(r"\s*+<parameter=([^<>\n]++)>")
_PARAMETER_END = "</parameter>"
_FUNCTION_END = re.compile(r"\s*+</function>")


def read_arguments(reader: ValueReader) -> tuple[list[Any], dict[str, Any]]:
    """Positional and named arguments, from just after the opening parenthesis to past its pair."""
    positional: list[Any] = []
    named: dict[str, Any] = {}
    while not reader.skip(")"):
        if keyword := reader.take(KEYWORD):
            key = keyword["key"]
            name = read_whole_value(key) if key[0] in "\"'" else key
            _add(named, name, reader.value(_VALUE_END[keyword["sign"]]))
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
        if not takes_object or (only and only.keys() <= schemas.keys()):
            return only
    arguments = {
        names[index] if index < len(names) else f"arg{index + 1}": value
        for index, value in enumerate(positional)
    }
    for name, value in named.items():
        _add(arguments, name, value)
    return arguments


def read_function_block(reader: ValueReader, tool: Tool | None) -> dict[str, Any]:
    """The body of `<function=name>`: a JSON object, or `<parameter=name>` elements."""
    if reader.peek() == "{":
        body: dict[str, Any] = reader.value()
        reader.take(_FUNCTION_END)
        return body
    schemas = argument_schemas(tool) if tool else {}
    arguments: dict[str, Any] = {}
    while tag := reader.take(_PARAMETER_TAG):
        end = reader.text.find(_PARAMETER_END, reader.position)
        if end < 0:
            reader.position = len(reader.text)
            raise UnreadableError(CUT_OFF)
        value = reader.text[reader.position : end].strip()
        reader.position = end + len(_PARAMETER_END)
        # This form has no quotes, so only the schema can tell the text "42" from the number.
        if schemas.get(tag[1], {}).get("type") != "string":
            with contextlib.suppress(UnreadableError):
                value = read_whole_value(value)
        _add(arguments, tag[1], value)
    if not reader.take(_FUNCTION_END):
        raise reader.unexpected('"</function>"')
    return arguments


def _add(arguments: dict[str, Any], name: str, value: Any) -> None:
    if name in arguments and arguments[name] != value:
        raise UnreadableError(f"{show(name)} is given two different values")
    arguments[name] = value
