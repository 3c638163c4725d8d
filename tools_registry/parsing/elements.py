"""Arguments written as elements: `<parameter=a>`, `<parameter name="a">`, `<arg_key>` or `<a>`."""

import contextlib
import re
from collections.abc import Iterator
from typing import Any

from voiceprobe.tools_registry.json_values import TOO_DEEP, json_type
from voiceprobe.tools_registry.limits import MAX_NESTING
from voiceprobe.tools_registry.parsing.call_syntax import add_argument
from voiceprobe.tools_registry.parsing.tags import TAG, Role, Tag, read_tag, tags_in
from voiceprobe.tools_registry.parsing.values import (
    CUT_OFF,
    UnreadableError,
    ValueReader,
    read_whole_value,
)
from voiceprobe.tools_registry.schemas import flat_parameters
from voiceprobe.tools_registry.tools import Schema, Tool

_CDATA = re.compile(r"\s*+<!\[CDATA\[(.*?)(?:\]\]>|\Z)", re.DOTALL)


def next_tag(reader: ValueReader) -> Tag | None:
    """The tag that comes next, which is left unread."""
    reader.peek()
    match = TAG.match(reader.text, reader.position)
    return read_tag(match[0]) if match else None


def read_elements(reader: ValueReader, tool: Tool | None) -> dict[str, Any]:
    """The arguments, up to whatever is not the start of another."""
    return _as_object(_members(reader, flat_parameters(tool) if tool else {}, 1))


def _members(reader: ValueReader, schema: Schema, level: int) -> Iterator[tuple[str, Any]]:
    if level > MAX_NESTING:
        raise UnreadableError(TOO_DEEP)
    properties = schema.get("properties", {})
    while (tag := next_tag(reader)) and not tag.closes:
        if tag.role == "call" and tag.word not in properties:
            return
        reader.take(TAG)
        name, is_text = tag.name or tag.word, tag.is_text
        if tag.role == "key":
            name = _content(reader, tag)
            if (typed := next_tag(reader)) and typed.role == "type":
                is_text = _content(reader, _open(reader, "type")) in ("string", "str")
            tag = _open(reader, "value")
        member = schema.get("items", {}) if _is_list(schema) else properties.get(name, {})
        may_nest = tag.role not in ("parameter", "value") and member.get("type") != "string"
        if may_nest and (inner := next_tag(reader)) and not inner.closes:
            members = list(_members(reader, member, level + 1))
            if _content(reader, tag):
                raise UnreadableError(f"{name[:80]} holds both elements and text")
            is_list = _is_list(member) if member else {key for key, _ in members} == {"item"}
            yield name, [value for _, value in members] if is_list else _as_object(iter(members))
        else:
            yield name, _typed(_content(reader, tag), member, is_text)


def _is_list(schema: Schema) -> bool:
    return schema.get("type") == "array"


def _as_object(members: Iterator[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in members:
        add_argument(found, name, value)
    return found


def _open(reader: ValueReader, role: Role) -> Tag:
    tag = next_tag(reader)
    if tag is None or tag.role != role or tag.closes:
        raise reader.unexpected(f"the argument's {role}")
    reader.take(TAG)
    return tag


def _content(reader: ValueReader, opening: Tag) -> str:
    """The text up to the element's end. Some models leave that out before the next parameter."""
    verbatim = reader.take(_CDATA)
    for tag, start, end in tags_in(reader.text, reader.position):
        if tag.word == opening.word.removesuffix("name") or tag.word == opening.word:
            if not (tag.closes or tag.name):
                continue
            content = verbatim[1] if verbatim else reader.text[reader.position : start].strip()
            reader.position = end if tag.closes else start
            return content
    reader.position = len(reader.text)
    raise UnreadableError(CUT_OFF)


def _typed(text: str, schema: Schema, is_text: bool | None) -> Any:
    """These forms have no quotes, so only the schema can tell the text "42" from the number."""
    if is_text:
        return text
    branches = schema.get("anyOf") or [schema]
    types = {branch.get("type") for branch in branches}
    if is_text is None and any(text in branch.get("enum", ()) for branch in branches):
        return text
    if not text and types in ({"array"}, {"object"}):
        return [] if _is_list(schema) else {}
    with contextlib.suppress(UnreadableError):
        value = read_whole_value(text.lower() if types == {"boolean"} else text)
        kind = json_type(value)
        fits = kind in types - {"string"} or (kind == "integer" and "number" in types)
        if is_text is False or "string" not in types or fits:
            return value
        if value is None and schema.get("nullable"):
            return None
    return text
