"""A form for any part of a system, made from the fields of its spec. It is only for the host."""

import ast
import inspect
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import groupby, pairwise
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import streamlit as st
import tomlkit
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from voiceprobe.demo.app.fields import typed_path
from voiceprobe.probes.systems.spec.parts import DESCRIPTIVE_FIELDS, PartSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

PATH_FIELDS = ("target", "tools", "python")

# In view, in this order, with any that has to be given. The rest are under "More settings".
_MAIN = (
    *("url", "model", "api_key_env", "target", "calls", "transcript", "reply", "takes", "body"),
    *("python", "tools"),
)
_WIDE = ("url", "target", "calls")
_LABELS = {
    "url": "Address",
    "target": "File and name",
    "api_key_env": "Key's variable",
    "calls": "Where its calls are",
    "transcript": "Where its transcript is",
    "reply": "Where its reply is",
    "headers_env": "Headers from variables",
    "tools": "File of its own tools",
    "lead_in_s": "Lead-in in s",
}
_WORDS = {"s": "in s", "ms": "in ms", "hz": "in Hz", "mcp": "MCP"}
_EXAMPLES = {
    "target": "/path/to/agent.py:Ours",
    "api_key_env": "MY_API_KEY",
}
_IN_A_ROW = 3


def label_of(name: str) -> str:
    words = " ".join(_WORDS.get(word, word) for word in name.split("_"))
    return _LABELS.get(name, words[0].upper() + words[1:])


def pick_fields(kind: type[PartSpec], start: Mapping[str, Any], key: str) -> dict[str, Any]:
    """The values by name, as a table has them, with None for a box that is left empty.

    `start` holds those that differ from the defaults.
    """
    fields = {
        name: field
        for name, field in kind.model_fields.items()
        if name not in ("kind", *DESCRIPTIVE_FIELDS)
        # Only the file can give several messages, or one of plain text.
        and (not _holds_tables(field) or isinstance(_sole(start.get(name)), dict))
        # An agent inherits `model`, and has no use for it.
        and (name != "model" or getattr(kind, "design", None) != "agent")
    }
    main = [name for name in _MAIN if name in fields]
    main += [name for name in fields if name not in main and fields[name].is_required()]
    places = [
        (st.container(), main),
        (st.expander("More settings"), [name for name in fields if name not in main]),
    ]
    values: dict[str, Any] = {}
    for place, names in places:
        for row in _rows(names, fields):
            with place, st.container(horizontal=True, vertical_alignment="bottom"):
                for name in row:
                    values[name] = _pick(kind, name, start.get(name), f"{key}-{name}")
    return values


def as_table(values: Mapping[str, Any], kind: type[PartSpec]) -> dict[str, Any]:
    """With the lines of each table read. It is apart, so that a fault hides no control."""
    table = {}
    for name, value in values.items():
        field = kind.model_fields[name]
        is_typed = isinstance(value, str) and _holds_tables(field)
        try:
            read = tomllib.loads(value) if is_typed else value
        except tomllib.TOMLDecodeError as error:
            raise VoiceprobeError(
                f'{label_of(name)}: write name = "value" on each line. {error}.'
            ) from None
        if is_typed and _type_of(field) is list:
            read = [read]
        if read is not None and read != field.default:
            table[name] = read
    return table


def _rows(names: list[str], fields: Mapping[str, FieldInfo]) -> Iterator[list[str]]:
    for is_wide, alike in groupby(names, lambda n: n in _WIDE or _holds_tables(fields[n])):
        run, size = list(alike), 1 if is_wide else _IN_A_ROW
        yield from (run[first : first + size] for first in range(0, len(run), size))


def _pick(kind: type[PartSpec], name: str, start: Any, key: str) -> Any:
    field, label = kind.model_fields[name], label_of(name)
    default = None if field.is_required() else field.get_default(call_default_factory=True)
    shown = default if start is None else start
    look: dict[str, Any] = {"key": key, "help": _docstrings(kind).get(name)}
    if choices := [c for t in _members(field.annotation) if _is_choice(t) for c in get_args(t)]:
        return st.selectbox(
            label, choices, choices.index(shown) if shown in choices else None, **look
        )
    if _holds_tables(field):
        lines = tomlkit.dumps(_sole(start))
        return st.text_area(label, lines, 68, placeholder='name = "value"', **look) or None
    match _type_of(field).__name__:
        case "bool":
            is_on = st.toggle(label, bool(shown), **look)
            return shown if is_on == bool(shown) else is_on
        case "int":
            return st.number_input(label, value=shown, step=1, **look)
        case "float":
            value = None if shown is None else float(shown)
            return st.number_input(label, value=value, step=1.0, format="%g", **look)
        case "str":
            schemes = getattr(kind, "schemes", ["http"])
            examples = _EXAMPLES | {"url": f"{schemes[0]}://127.0.0.1:9000/assist"}
            text = st.text_input(
                label, start or "", placeholder=examples.get(name, default), **look
            )
            # A path is pasted with quotes around it, but an expression's quotes are its own.
            return (typed_path(text) if name in PATH_FIELDS else text.strip()) or None
    return start  # A list, which only the file can give.


def _holds_tables(field: FieldInfo) -> bool:
    """One table, or a list of them, as a WebSocket service's messages are."""
    held = get_args(field.annotation)[0] if _type_of(field) is list else field.annotation
    return any(get_origin(member) is dict for member in _members(held))


def _sole(tables: Any) -> Any:
    return tables[0] if isinstance(tables, list) and len(tables) == 1 else tables or {}


def _is_choice(annotation: Any) -> bool:
    return get_origin(annotation) is Literal


def _members(annotation: Any) -> list[Any]:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return [member for each in inner if each is not NoneType for member in _members(each)]
    return _members(inner[0]) if origin is Annotated else [annotation]


def _type_of(field: FieldInfo) -> Any:
    first = _members(field.annotation)[0]
    return get_origin(first) or first


@cache
def _docstrings(kind: type[PartSpec]) -> dict[str, str]:
    """Of each field. Pydantic could read them, but would then do so for every command."""
    found = {}
    for owner in reversed(kind.__mro__[: kind.__mro__.index(BaseModel)]):
        (definition,) = ast.parse(inspect.getsource(owner)).body
        for pair in pairwise(getattr(definition, "body", ())):
            match pair:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    found[name] = inspect.cleandoc(text)
    return found
