"""Audio2Tool's `tools_registry.csv`, as published or as a spreadsheet saves it again."""

import re
from collections.abc import Iterator

from voiceprobe.tools_registry.csv_rows import check_width, rows_from_header
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats.signatures import read_signature
from voiceprobe.tools_registry.formats.tool_lists import read_risk
from voiceprobe.tools_registry.row_faults import read_each
from voiceprobe.tools_registry.tools import Tool

# A spreadsheet saves `true` in its own language.
_TRUE = ("true", "yes", "1", "wahr", "vrai", "vero", "waar", "verdadero", "verdadeiro")
_COLUMNS = {
    name.replace("_", ""): name
    for name in (
        "tool_name",
        "signature",
        "description",
        "argument_defaults",
        "argument_constraints",
        "domain",
        "category",
        "risk",
        "deprecated",
    )
}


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
    name, parameters, declared_types = read_signature(
        row.get("signature", ""),
        row.get("argument_defaults", ""),
        row.get("argument_constraints", ""),
        place,
    )
    return Tool(
        name=listed_name or name,
        description=row.get("description", ""),
        parameters=parameters,
        declared_types=declared_types,
        domain=row.get("domain") or None,
        category=row.get("category") or None,
        risk=read_risk(row.get("risk"), place),
    )
