"""Audio2Tool's `tools_registry.csv`, as published or as a spreadsheet saves it again."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from tools_registry.errors import VoiceprobeError
from tools_registry.formats.signatures import read_signature
from tools_registry.formats.tool_lists import read_risk
from tools_registry.tools import Tool

_DELIMITERS = ",;\t|"
_MAX_ROWS_ABOVE_HEADER = 20
_HEADER_REACH = 20_000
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
    return _find_delimiter(text) is not None


def read_csv_tools(text: str, source: str) -> Iterator[Tool]:
    delimiter = _find_delimiter(text)
    if delimiter is None:
        raise VoiceprobeError(
            f"{source}: no header row names a signature column. A CSV registry has the columns "
            "tool_name, signature, description, argument_defaults and argument_constraints."
        )
    header: list[str | None] = []
    for line, cells in _rows(text, delimiter, source):
        place = f"{source}, line {line}"
        if _is_header(cells):
            header = _read_header(cells, place)
        elif header and any(cells) and not cells[0].startswith("#"):
            if any(cells[len(header) :]):
                raise VoiceprobeError(
                    f"{place}: the row has more cells than the header. "
                    f"Put double quotes around each cell that holds {delimiter!r}."
                )
            row = {name: cell for name, cell in zip(header, cells, strict=False) if name}
            if row.get("deprecated", "").lower() not in ("true", "yes", "1"):
                yield _read_tool(row, place)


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


def _find_delimiter(text: str) -> str | None:
    """The delimiter that reveals a header row, which may sit below a title."""
    for line in islice(text[:_HEADER_REACH].split("\n"), _MAX_ROWS_ABOVE_HEADER):
        for delimiter in _DELIMITERS:
            if _is_header(line.split(delimiter)):
                return delimiter
    return None


def _rows(text: str, delimiter: str, source: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's first line number, and its trimmed cells."""
    # A closing row that no file holds shows whether a quote was left open, as in a cut-off file.
    last_row = "\x01"
    reader = csv.reader(
        io.StringIO(f"{text}\n{last_row}"), delimiter=delimiter, skipinitialspace=True
    )
    line = 1
    try:
        for cells in reader:
            if cells == [last_row]:
                return
            if cells and cells[-1].endswith(last_row):
                raise csv.Error("a quote is never closed")
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise VoiceprobeError(
            f"{source}, line {line}: not valid CSV ({error}). Check the row's double quotes."
        ) from None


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
