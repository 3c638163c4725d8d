"""The rows of a JSON array or a JSON Lines file, whatever the file's name says."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import (
    decode_text,
    parse_json,
    parse_json_lines,
    read_text,
    without_code_fence,
)
from voiceprobe.tools_registry.json_values import find_fault
from voiceprobe.tools_registry.limits import MAX_TEXT_FILE_BYTES

_Row = TypeVar("_Row")

Id = Annotated[str, msgspec.Meta(min_length=1)]
MAX_FOLDER_DEPTH = 5
ROW_SUFFIXES = (".json", ".jsonl")
# Folders of audio hold tens of thousands of entries, and no index.
_NOT_SEARCHED = re.compile(r"[._].*|(.*_)?(audios?|wavs?)|unused_datasets|node_modules")
_HEAD_BYTES = 400_000
_HEAD_ROWS = 20
_NON_ASCII = bytes(range(128, 256))
_BEFORE_ROW = re.compile(r"(?:```\w*+|[\s\[,\ufeff])*+(?=\{)")
_FIELD = re.compile(r'"(\w+)"\s*+:\s*+(\[|"[^"\n]*+)?')
_MISSING = re.compile(r"Object missing required field `(.+)`")
# What the fast decoder raises for a file that the thorough one may read, or can explain.
_NOT_PLAIN = (msgspec.MsgspecError, ValueError, RecursionError, OSError)


class FileHead:
    """How a file starts, by which its format is told. It has no rows if it holds no objects."""

    def __init__(self, path: Path, text: str | None = None) -> None:
        self.path = path
        self.rows = _first_rows(_head_of(path) if text is None else text)
        self.fields = {name: value for row in reversed(self.rows) for name, value in row.items()}
        """Each with its first value."""

    def has(self, *names: str) -> bool:
        return self.fields.keys() >= set(names)

    def has_any(self, *names: str) -> bool:
        return not self.fields.keys().isdisjoint(names)


def is_searched(folder_name: str) -> bool:
    return not _NOT_SEARCHED.fullmatch(folder_name)


def row_files(folder: Path, depth: int = MAX_FOLDER_DEPTH) -> Iterator[Path]:
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        return
    for entry in entries:
        if entry.name.lower().endswith(ROW_SUFFIXES) and not entry.name.startswith("."):
            yield folder / entry.name
        elif depth and is_searched(entry.name) and entry.is_dir():
            yield from row_files(folder / entry.name, depth - 1)


def read_rows(path: Path, kind: type[_Row]) -> Iterator[tuple[str, _Row]]:
    """Each row, with its place for messages. Fields that `kind` lacks are never built."""
    try:
        unit, rows = _decode_plain_utf8(path, kind)
    except _NOT_PLAIN:
        unit, rows = _decode_anything(path, kind)
    if not rows:
        raise VoiceprobeError(f"{path} has no rows. Download it again.")
    prefix = f"{path}, {unit} "
    rows.reverse()
    while rows:  # popped, so that a large file's rows are freed as their samples are made
        number, row = rows.pop()
        yield f"{prefix}{number}", row


def read_overlapping(
    files: Iterable[Path], kind: type[_Row]
) -> Iterator[tuple[Path, str, _Row, bool]]:
    """Each row with its file and its place, and whether an earlier file holds the same row."""
    first_files: dict[bytes, Path] = {}
    for path in files:
        for place, row in read_rows(path, kind):
            yield path, place, row, first_files.setdefault(msgspec.json.encode(row), path) != path


def _head_of(path: Path) -> str:
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
        is_cut_utf8 = len(head) == _HEAD_BYTES and b"\0" not in head
        return decode_text(head.rstrip(_NON_ASCII) if is_cut_utf8 else head, str(path))
    except (OSError, VoiceprobeError):
        return ""


def _first_rows(text: str) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = []
    position = 0
    with suppress(ValueError, RecursionError):
        while len(rows) < _HEAD_ROWS and (gap := _BEFORE_ROW.match(text, position)):
            row, position = json.JSONDecoder().raw_decode(text, gap.end())
            rows.append(row)
    if not rows and _BEFORE_ROW.match(text):
        # A broken first row still shows its fields, so that its own reader names the fault.
        fields = reversed(_FIELD.findall(text))
        return [{name: [] if start == "[" else start[1:] for name, start in fields}]
    return rows


def embedded_json(value: Any, place: str) -> Any:
    """A field's value, which may be written as JSON inside a string."""
    return parse_json(value, place) if isinstance(value, str) else storable(value, place)


def storable(value: Any, place: str) -> Any:
    if fault := find_fault(value):
        raise VoiceprobeError(f"{place}: {fault}. Change or remove it.")
    return value


def checked(value: Any, kind: type[_Row], place: str) -> _Row:
    if not isinstance(value, dict):
        raise VoiceprobeError(f"{place}: expected a JSON object, in curly braces.")
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        fault, _, field = str(error).partition(" - at `$.")
        field = field.removesuffix("`")
        if missing := _MISSING.fullmatch(fault):
            name = f"{field}.{missing[1]}" if field else missing[1]
            raise VoiceprobeError(f"{place}: {name} is missing. Add it.") from None
        fault = fault[0].lower() + fault[1:].replace("`", "")
        raise VoiceprobeError(f"{place}, {field}: {fault}. Correct it.") from None


def _decode_plain_utf8(path: Path, kind: type[_Row]) -> tuple[str, list[tuple[int, _Row]]]:
    if path.stat().st_size > MAX_TEXT_FILE_BYTES:
        raise ValueError("too large")
    with path.open("rb") as file:
        is_array = file.read(64).lstrip().startswith(b"[")
        file.seek(0)
        if is_array:
            rows = msgspec.json.decode(file.read(), type=list[kind], strict=False)  # type: ignore[valid-type]
            return "row", list(enumerate(rows, start=1))
        decode = msgspec.json.Decoder(kind, strict=False).decode
        return "line", [(n, decode(line)) for n, line in enumerate(file, start=1) if line.strip()]


def _decode_anything(path: Path, kind: type[_Row]) -> tuple[str, list[tuple[int, _Row]]]:
    text = without_code_fence(read_text(path))
    values: Iterator[tuple[int, Any]]
    if text.lstrip().startswith("["):
        unit, values = "row", _array_items(text, path)
    else:
        unit, values = "line", parse_json_lines(text, str(path))
    return unit, [(n, checked(value, kind, f"{path}, {unit} {n}")) for n, value in values]


def _array_items(text: str, path: Path) -> Iterator[tuple[int, Any]]:
    """Values are checked row by row, so that a NaN in a large file can be found."""
    try:
        items = json.loads(text)
    except (ValueError, RecursionError):
        items = parse_json(text, str(path))  # for its account of the fault
    for number, item in enumerate(items, start=1):
        for field, value in item.items() if isinstance(item, dict) else ():
            storable(value, f"{path}, row {number}, {field}")
        yield number, item
