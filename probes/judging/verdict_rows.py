"""The rows of a file of verdicts: JSON Lines, a JSON list or a table, however it was saved."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from voiceprobe.probes.datasets.table_files import filled_cells, find_table, known_columns
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import (
    parse_json,
    parse_json_lines,
    read_text,
    without_code_fence,
)

Row = dict[str, str]
"""The fields that we read and that are filled in, by our names for them."""

# The names that people give each field, the likeliest first.
_NAMES = {
    "sample_id": "sampleid id sample",
    "turn": "turn",
    "verdict": "verdict choice judgement judgment label rating passed pass correct",
    "task": "task dimension",
    "system": "system",
    "reason": "reason comment comments note notes why",
}
_JSON_EXAMPLE = '{"sample_id": "a", "verdict": "pass"}'


def verdict_rows(path: Path) -> Iterator[tuple[str, Row]]:
    """Each row that is not empty, after its place in the file."""
    if path.suffix.lower() == ".xlsx":
        return _table_rows(path)
    if path.suffix.lower() in (".xls", ".ods"):
        raise VoiceprobeError(f"{path} is a workbook that cannot be read. Save it as .xlsx or CSV.")
    text = without_code_fence(read_text(path))
    is_json = path.suffix.lower() in (".json", ".jsonl") or text.lstrip().startswith("{")
    return _json_rows(text, path) if is_json else _table_rows(path)


def _json_rows(text: str, path: Path) -> Iterator[tuple[str, Row]]:
    if text.lstrip().startswith("["):
        values, unit = list(enumerate(parse_json(text, str(path)), start=1)), "item"
    else:
        values, unit = list(parse_json_lines(text, str(path))), "line"
    for number, value in values:
        where = f"{path}, {unit} {number}"
        if not (isinstance(value, Mapping) and _is_header(list(value))):
            raise VoiceprobeError(f"{where}: expected an object such as {_JSON_EXAMPLE}.")
        cells, columns = [*map(_text, value.values())], known_columns(list(value), _NAMES)
        yield where, {role: cells[index] for role, index in columns.items() if cells[index]}


def _table_rows(path: Path) -> Iterator[tuple[str, Row]]:
    table = find_table(path, _is_header)
    if table is None:
        raise VoiceprobeError(
            f"{path}: no header row names the sample and the verdict. "
            "Start the table with the row: sample_id, verdict, reason."
        )
    return filled_cells(table, _NAMES)


def _is_header(names: Sequence[str]) -> bool:
    columns = known_columns(names, _NAMES)
    return "verdict" in columns and ("sample_id" in columns or "turn" in columns)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    return "" if value is None else json.dumps(value, ensure_ascii=False)
