"""A list of calls as a person types it. Unlike a model's output, it may hold nothing else."""

import re
from typing import Any

from voiceprobe.tools_registry.parsing.call_syntax import name_arguments, read_arguments
from voiceprobe.tools_registry.parsing.json_calls import calls_in
from voiceprobe.tools_registry.parsing.values import NAME, UnreadableError, ValueReader
from voiceprobe.tools_registry.tools import Registry

_NAME = re.compile(NAME)
_AFTER_BARE_NAME = re.compile(r"[ \t]*+(?:[,;\n\]]|\Z)")
_SEPARATOR = re.compile(r"[\s,;]*+")


def read_call_list(text: str, registry: Registry | None) -> list[tuple[str, dict[str, Any] | None]]:
    """Each call's name and arguments. A bare name has None for its arguments."""
    reader = ValueReader(text)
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
