"""The rows of a CSV file, however a spreadsheet saved it, and the faults in any file's rows."""

import csv
import math
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from time import thread_time
from typing import TypeVar

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_TEXT_BYTES, TEXT_LIMIT

Row = tuple[int, list[str]]
"""Its line number, and its trimmed cells."""
HeaderScore = Callable[[list[str]], int]
"""How many of the reader's columns a row names, or 0 if it cannot be the header."""

_DELIMITERS = ",;\t|"
_MAX_ROWS_ABOVE_HEADER = 20
_HEADER_REACH = 50_000
_MAX_HEADER_LINES = 50
_LAST_ROW = "\x01"
_LINE = re.compile(r"[^\n]++\n?|\n")
_SPACE_AFTER_QUOTE = re.compile(r'" ++(?!")')

MAX_FAULTS_NAMED = 10
# A refusal must come soon, however long the file is.
LOOK_ON_S = 0.5

_Source = TypeVar("_Source")
_Value = TypeVar("_Value")


def best_header(rows: Iterable[Row], score: HeaderScore) -> Row | None:
    """The row near the top that names the most columns. A title may name one."""
    top = islice((row for row in rows if any(row[1])), _MAX_ROWS_ABOVE_HEADER)
    return max((row for row in top if score(row[1])), key=lambda row: score(row[1]), default=None)


def rows_from_header(text: str, source: str, score: HeaderScore) -> Iterator[Row] | None:
    """The header and the rows below it, split at whichever delimiter reveals a header."""
    top = list(_lines(text[:_HEADER_REACH]))
    found = []
    for delimiter in _DELIMITERS:
        if header := best_header(_possible_headers(top, delimiter), score):
            found.append((score(header[1]), len(header[1]), delimiter, header[0]))
    if not found:
        return None
    _, _, delimiter, line = max(found, key=lambda option: option[:2])
    return _rows(islice(_lines(text), line - 1, None), delimiter, line, source)


def check_width(cells: list[str], width: int, where: str) -> None:
    if any(cells[width:]):
        raise VoiceprobeError(
            f"{where}: the row has more cells than the header. Name every column, and put "
            "double quotes around a cell that holds a comma or a semicolon."
        )


def _lines(text: str) -> Iterator[str]:
    # Files joined with `cat` keep a byte-order mark at each seam.
    return (line[0].lstrip("\ufeff") for line in _LINE.finditer(text))


def _possible_headers(top: list[str], delimiter: str) -> Iterator[Row]:
    """Each line by itself, since a title may hold a stray quote, and with those it wraps to."""
    for index, line in enumerate(top):
        if line.count('"') % 2:
            wrapped = top[index : index + _MAX_HEADER_LINES]
            with suppress(csv.Error):
                yield index + 1, next(_reader(wrapped, delimiter, strict=True))
        yield index + 1, line.removesuffix("\n").split(delimiter)


def _reader(lines: Iterable[str], delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _rows(lines: Iterator[str], delimiter: str, line: int, source: str) -> Iterator[Row]:
    row_lines: list[str] = []

    def recorded() -> Iterator[str]:
        # A closing row that no file holds shows whether a quote was left open, as by a cut.
        for content in chain(lines, [_LAST_ROW]):
            row_lines.append(content)
            yield content

    # Python stops at 131,072 characters, and has one setting for the process: never lower it.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_TEXT_BYTES))
    try:
        for cells in _reader(recorded(), delimiter):
            if cells == [_LAST_ROW]:
                return
            if cells and cells[-1].endswith(_LAST_ROW):
                raise csv.Error("a quote is never closed")
            if len(row_lines) > 1 and _has_swallowed_rows(row_lines, delimiter):
                raise csv.Error(f"a quote is closed only on line {line + len(row_lines) - 1}")
            yield line, [cell.strip() for cell in cells]
            line += len(row_lines)
            row_lines.clear()
    except csv.Error as error:
        cause = f"a cell is over {TEXT_LIMIT}" if "field limit" in str(error) else error
        raise VoiceprobeError(
            f"{source}, line {line}: not valid CSV ({cause}). Check the row's double quotes."
        ) from None


def _has_swallowed_rows(lines: list[str], delimiter: str) -> bool:
    """Whether a stray quote joined these lines, and not a cell that was meant to wrap."""
    if delimiter == "\t" and {line.count("\t") for line in lines} == {lines[0].count("\t") or None}:
        return True  # Unlike commas, tabs do not come as often in each line of a text.
    try:
        next(_reader((_SPACE_AFTER_QUOTE.sub('"', line) for line in lines), delimiter, strict=True))
    except csv.Error:
        return True
    return False


def read_each(
    rows: Iterable[_Source], read: Callable[[_Source], _Value], place: str
) -> Iterator[_Value]:
    """Names several faulty rows at once, so that they can be mended in one go.

    `place` begins the message of a row's own fault. Any other is the whole file's.
    """
    faults: list[str] = []
    until_s = math.inf
    try:
        for row in rows:
            if (now_s := thread_time()) > until_s:
                faults.append("Later rows were not checked.")
                break
            try:
                value = read(row)
            except VoiceprobeError as error:
                if not str(error).startswith(place):
                    raise
                if len(faults) == MAX_FAULTS_NAMED:
                    faults.append("Later rows have faults too.")
                    break
                faults.append(str(error))
                until_s = min(until_s, now_s + LOOK_ON_S)
            if not faults:
                yield value
    except VoiceprobeError as error:
        if not faults:
            raise
        faults.append(str(error))
    if faults:
        raise VoiceprobeError("\n".join(faults))
