"""Audio2Tool's `tools_registry.csv`, as published or as a spreadsheet saves it again.

A tool's JSON Schema comes from three cells: its signature, its defaults and its constraints.
"""

import re
from collections.abc import Iterator
from typing import Any, NoReturn

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.rows import check_width, read_each, rows_from_header
from voiceprobe.tools_registry.json_values import TOO_DEEP, is_number, wrong_value_error
from voiceprobe.tools_registry.limits import MAX_NESTING
from voiceprobe.tools_registry.parsing.call_syntax import read_arguments
from voiceprobe.tools_registry.parsing.values import (
    NAME,
    UnreadableError,
    ValueReader,
    read_literal,
)
from voiceprobe.tools_registry.tools import Tool, read_risk

# A spreadsheet saves `true` in its own language.
_TRUE = ("true", "yes", "1", "wahr", "vrai", "vero", "waar", "verdadero", "verdadeiro")
_TOOL_COLUMNS = ("tool_name", "description", "domain", "category", "risk", "deprecated")
_SIGNATURE_COLUMNS = ("signature", "argument_defaults", "argument_constraints")
_COLUMNS = {name.replace("_", ""): name for name in _TOOL_COLUMNS + _SIGNATURE_COLUMNS}


def has_registry_header(text: str) -> bool:
    return rows_from_header(text, "", _is_header) is not None


def read_csv_tools(text: str, source: str) -> Iterator[Tool]:
    rows = rows_from_header(text, source, _is_header)
    if rows is None:
        raise VoiceprobeError(
            f"{source}: no header row names a signature column. A CSV registry has the columns "
            "tool_name, signature, description, argument_defaults and argument_constraints."
        )
    header: list[str | None] = []

    def read(numbered: tuple[int, list[str]]) -> Tool | None:
        line, cells = numbered
        place = f"{source}, line {line}"
        if _is_header(cells):
            header[:] = _read_header(cells, place)
        elif header and any(cells) and not cells[0].startswith("#"):
            check_width(cells, len(header), place)
            row = {name: cell for name, cell in zip(header, cells, strict=False) if name}
            if row.get("deprecated", "").lower() not in _TRUE:
                return _read_tool(row, place)
        return None

    return filter(None, read_each(rows, read, f"{source}, line"))


def _column(cell: str) -> str | None:
    return _COLUMNS.get(re.sub("[^a-z]", "", cell.lower()))


def _is_header(cells: list[str]) -> bool:
    columns = {_column(cell) for cell in cells} - {None}
    return "signature" in columns and len(columns) > 1


def _read_header(cells: list[str], place: str) -> list[str | None]:
    header = [_column(cell) for cell in cells]
    for name in header:
        if name and header.count(name) > 1:
            raise VoiceprobeError(f"{place}: two columns are named {name}. Remove one.")
    return header


def _read_tool(row: dict[str, str], place: str) -> Tool:
    listed_name = row.get("tool_name", "")
    place = f"{place} ({listed_name})" if listed_name else place
    signature, defaults, constraints = (row.get(column, "") for column in _SIGNATURE_COLUMNS)
    name, parameters, declared_types = read_signature(signature, defaults, constraints, place)
    return Tool(
        name=listed_name or name,
        description=row.get("description", ""),
        parameters=parameters,
        declared_types=declared_types,
        domain=row.get("domain") or None,
        category=row.get("category") or None,
        risk=read_risk(row.get("risk"), place),
    )


_SIGNATURE = re.compile(rf"({NAME})\s*+\((.*)\)(?:\s*+->[^()]*+)?", re.DOTALL)
_ARGUMENT = re.compile(rf"({NAME})\s*+(?::\s*+(.+))?", re.DOTALL)
_CONSTRAINT = re.compile(rf"({NAME})\s*+:\s*+\[(.*)\]", re.DOTALL)
_LIST_TYPE = re.compile(r"(?:list|array|set)\s*+[<\[](.+)[>\]]", re.IGNORECASE)
_OPTIONAL_TYPE = re.compile(
    r"(.*)\?|optional\s*+[<\[](.+)[>\]]|(.+)\|\s*+(?:none|null)", re.IGNORECASE | re.DOTALL
)
_WHOLE_NUMBERS = re.compile(r"(?:(?:0|[1-9][0-9]{0,29})(?:\s*+[,;]\s*+|$)){2,}+")
_NUMBER = r"[-+]?[0-9]{1,30}(?:\.[0-9]{1,30})?"
_RANGE = re.compile(rf"({_NUMBER})\s*+(?:[-\u2013\u2014]|\.\.|to)\s*+({_NUMBER})")
_COMMA_IN_NUMBER = re.compile("[0-9],[0-9]")
_QUOTES = "'\"\u2018\u2019\u201c\u201d\u201e"
_EMPTY_CELLS = ("", "-", "none", "n/a", "na", "null")
_TYPES: dict[str, dict[str, str]] = {
    **{name: {"type": "string"} for name in ("string", "str", "hsbcolor")},
    **{name: {"type": "integer"} for name in ("int", "integer", "long")},
    **{name: {"type": "number"} for name in ("float", "double", "number")},
    **{name: {"type": "boolean"} for name in ("boolean", "bool")},
    **{name: {"type": "object"} for name in ("map", "dict", "object")},
    **{name: {"type": "array"} for name in ("list", "array")},
    "time": {"type": "string", "format": "time"},
    "date": {"type": "string", "format": "date"},
    "hexcode": {"type": "string", "format": "color"},
}


def read_signature(
    signature: str, defaults: str, constraints: str, place: str
) -> tuple[str, dict[str, Any], dict[str, str]]:
    """The tool's name, its parameters, and each argument's type as the signature spells it."""
    name, declared_types, inline_defaults = _read_types(signature, place)
    default_values = inline_defaults | _read_defaults(defaults, place)
    limits = _read_constraints(constraints, place)
    for column, given in (("argument_defaults", default_values), ("argument_constraints", limits)):
        for argument in given:
            if argument not in declared_types:
                raise VoiceprobeError(
                    f"{place}: {column} names {argument!r}, which the signature does not have. "
                    "Correct one of them."
                )
    properties, required = {}, []
    for argument, declared in declared_types.items():
        optional = _OPTIONAL_TYPE.fullmatch(declared)
        type_name = "".join(optional.groups("")).strip() if optional else declared
        schema = _schema(type_name, limits.get(argument, ""))
        _refuse_comma_numbers(schema, limits.get(argument, ""), default_values.get(argument), place)
        if argument in default_values:
            schema["default"] = _typed(default_values[argument], schema)
        elif not optional:
            required.append(argument)
        properties[argument] = _nullable(schema) if optional else schema
    parameters = {"type": "object", "properties": properties}
    return name, parameters | ({"required": required} if required else {}), declared_types


def _refuse(place: str, column: str, cell: str, example: str) -> NoReturn:
    raise wrong_value_error(place, column, cell, f"Write it like {example}")


def _refuse_comma_numbers(schema: dict[str, Any], limit: str, default: Any, place: str) -> None:
    if schema.get("items", schema).get("type") not in ("integer", "number"):
        return
    advice = "21.5 or 1250, with no comma inside a number"
    if isinstance(default, str) and _COMMA_IN_NUMBER.search(default):
        _refuse(place, "a value in argument_defaults", default, advice)
    # "1,2,3" is a list. In "0,5-1,5" and "0,5; 1,5" something else parts the numbers.
    is_parted_otherwise = _RANGE.search(limit) or ";" in limit
    is_spaced = ", " in limit and schema.get("items", schema)["type"] == "number"
    if _COMMA_IN_NUMBER.search(limit) and (is_parted_otherwise or is_spaced):
        _refuse(place, "a value in argument_constraints", limit, advice)


def _read_types(signature: str, place: str) -> tuple[str, dict[str, str], dict[str, Any]]:
    example = "setAlarm(time: Time, label: String?)"
    if not (match := _SIGNATURE.fullmatch(signature)):
        _refuse(place, "signature", signature, example)
    types: dict[str, str] = {}
    defaults: dict[str, Any] = {}
    for part in _split(match[2], "<[", ">]"):
        if not (argument := _ARGUMENT.fullmatch(part)) or argument[1] in types:
            _refuse(place, "signature", signature, example)
        if part.count("<") + part.count("[") > MAX_NESTING // 2:
            raise VoiceprobeError(f"{place}: {TOO_DEEP}. Simplify the signature.")
        declared, has_default, default = (argument[2] or "Any").partition("=")
        types[argument[1]] = declared.strip()
        if has_default:
            if not (named := _named_values(f"{argument[1]}={default}")):
                _refuse(place, "signature", signature, example)
            defaults |= named
    return match[1], types, defaults


def _read_defaults(cell: str, place: str) -> dict[str, Any]:
    named = {} if cell.lower() in _EMPTY_CELLS else _named_values(cell)
    if named is None:
        _refuse(place, "argument_defaults", cell, "zone='Driver', temperature=20.0")
    return named


def _named_values(text: str) -> dict[str, Any] | None:
    reader = ValueReader(f"{text})")
    try:
        positional, named = read_arguments(reader)
    except UnreadableError:
        return None
    return None if positional or reader.peek() else named


def _read_constraints(cell: str, place: str) -> dict[str, str]:
    bodies = {}
    for part in () if cell.lower() in _EMPTY_CELLS else _split(cell, "[", "]"):
        if not (match := _CONSTRAINT.fullmatch(part)):
            _refuse(place, "argument_constraints", cell, "mode: [Low, High], level: [1-10]")
        bodies[match[1]] = match[2].strip()
    return bodies


def _split(text: str, openers: str, closers: str, separators: str = ",;") -> Iterator[str]:
    """The parts between separators that are outside brackets."""
    start = depth = 0
    for index, character in enumerate(text):
        depth += (character in openers) - (character in closers)
        if character in separators and depth == 0:
            yield text[start:index].strip()
            start = index + 1
    if last := text[start:].strip():
        yield last


def _schema(type_name: str, constraint: str) -> dict[str, Any]:
    if element := _LIST_TYPE.fullmatch(type_name):
        return {"type": "array", "items": _schema(element[1].strip(), constraint)}
    schema: dict[str, Any] = dict(_TYPES.get(type_name.partition("<")[0].strip().lower(), {}))
    kind = schema.get("type")
    if not constraint or kind == "boolean":
        return schema
    if kind == "array":
        return schema | {"items": _schema("Any", constraint)}
    if kind in ("integer", "number", None) and (bounds := _RANGE.fullmatch(constraint)):
        low, high = sorted(float(text) if "." in text else int(text) for text in bounds.groups())
        return {"type": kind or "number", "minimum": low, "maximum": high}
    if kind is None and _WHOLE_NUMBERS.fullmatch(constraint):
        return _schema("Int", constraint)
    # Among commas or inside quotes, a semicolon is part of a value.
    separator = "," if "," in constraint or constraint[0] in "'\"" else ";"
    texts = [text.strip(_QUOTES) for text in _split(constraint, "([", ")]", separator)]
    choices = [_typed(text, schema) for text in texts]
    are_listed_values = kind != "object" and not any(_RANGE.search(text) for text in texts)
    if are_listed_values and (kind not in ("integer", "number") or all(map(is_number, choices))):
        return {"type": "string"} | schema | {"enum": choices}
    # A form with no JSON Schema counterpart, such as "Hue:0-360, Sat:0-100, Bri:0-100".
    return schema | {"description": constraint}


def _typed(value: Any, schema: dict[str, Any]) -> Any:
    """The value in its argument's type, whichever way it was quoted."""
    kind = schema.get("type")
    if kind == "string" and (is_number(value) or isinstance(value, bool)):
        return str(value)
    if kind == "boolean" and isinstance(value, str):
        return {"true": True, "false": False}.get(value.lower(), value)
    if kind in ("integer", "number") and isinstance(value, str):
        return int(value) if re.fullmatch("[0-9]{1,30}", value) else read_literal(value)
    return value


def _nullable(schema: dict[str, Any]) -> dict[str, Any]:
    if "type" in schema:
        schema["type"] = [schema["type"], "null"]
    if "enum" in schema:
        schema["enum"] = [*schema["enum"], None]
    return schema
