"""The arguments of `name(a=1, b=Driver)`."""

import re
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
from voiceprobe.tools_registry.tools import Tool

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
        if not takes_object or (only and only.keys() <= schemas.keys()):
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
