"""The cells of a CSV file, a workbook or a Parquet file, however it was saved."""

import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from pathlib import Path
from typing import Any

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.rows import (
    HeaderScore,
    Row,
    best_header,
    check_width,
    rows_from_header,
)
from voiceprobe.tools_registry.io.text_files import read_text, without_code_fence
from voiceprobe.tools_registry.limits import (
    MAX_PACKED_ROWS,
    MAX_TEXT_BYTES,
    MAX_UNPACKED_BYTES,
    MAX_WORKBOOK_CELLS,
    TEXT_LIMIT,
)

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
# The names that people give each column, the likeliest first.
COLUMN_NAMES = {
    "file": "file filename audiofile audiofilename audiofilepath audiopath filepath audio path "
    "recording wav wavfile clip",
    "text": "text transcript transcription utterance query sentence command request phrase prompt",
    "expected": "expectedcall expectedcalls expectedtoolcall expectedtoolcalls "
    "expectedfunctioncall calls call toolcall toolcalls functioncall goldcall groundtruth "
    "expected expect expectedoutput expectedresult gold label",
    "id": "sampleid id",
}
# openpyxl tells of neither of these while it streams a sheet's values.
_MERGED = re.compile(rb'<mergeCell ref="([A-Z]{1,3}(\d{1,7}):[A-Z]{1,3}(?!\2")\d{1,7})"')
_NEVER_COMPUTED = re.compile(
    rb'<c r="([A-Z\d]{2,10})"(?: s="\d+")?><f>[^<]*+</f>(?:<v ?/>|<v></v>|</c>)'
)

_BATCH_ROWS = 32
# Recordings hardly shrink, so a large column of them is refused only if it shrank more than this.
_MAX_AUDIO_PACKING = 10


@dataclass(frozen=True)
class Table:
    place: str
    """What comes before a row's number in a message."""
    header: Row
    rows: Iterator[Row]
    notes: tuple[str, ...] = ()


def is_table_file(path: Path) -> bool:
    """By its suffix. Excel saves its tab-separated "Unicode Text" as .txt, as JSON may be saved."""
    if path.suffix.lower() != ".txt":
        return path.suffix.lower() in TABLE_SUFFIXES
    text = without_code_fence(read_text(path)).lstrip()
    return "\t" in text and not text.startswith(("{", "["))


def open_table(path: Path) -> Table:
    table = find_table(path, _sample_columns)
    if table is None:
        raise VoiceprobeError(
            f"{path}: no header row names a file or a text column. "
            "Start the table with the row: file, text, expected call."
        )
    return table


def find_table(path: Path, score: HeaderScore) -> Table | None:
    """None if no row near the top scores as a header."""
    if path.suffix.lower() == ".xlsx":
        return _open_workbook(path, score)
    rows = rows_from_header(without_code_fence(read_text(path)), str(path), score)
    return None if rows is None else Table(f"{path}, line", next(rows), rows)


def filled_cells(table: Table, names: Mapping[str, str]) -> Iterator[tuple[str, dict[str, str]]]:
    """The place of each row that is not empty, and its filled cells by their keys in `names`."""
    line, header = table.header
    columns, plain = known_columns(header, names), [plain_name(name) for name in header]
    for index in columns.values():
        if plain.count(plain[index]) > 1:
            raise VoiceprobeError(
                f"{table.place} {line}: two columns are named {header[index]!r}. Rename one."
            )
    named_width = max(index for index, name in enumerate(header, start=1) if name)
    for line, cells in table.rows:
        where = f"{table.place} {line}"
        # Columns with no name may hold remarks, but not the rest of a call that lacks its quotes.
        last = "".join(cells[named_width - 1 : named_width])
        is_cut = sum(map(last.count, "([{")) > sum(map(last.count, ")]}"))
        check_width(cells, named_width if is_cut else len(header), where)
        if any(cells) and cells != header:  # Tables joined with `cat` repeat it.
            yield where, {key: cells[i] for key, i in columns.items() if any(cells[i : i + 1])}


def plain_name(cell: str) -> str:
    """Without case, spacing, or a remark in brackets."""
    return re.sub(r"\([^()]*\)|[\W_]", "", cell.casefold())


def known_columns(cells: Sequence[str], names: Mapping[str, str] = COLUMN_NAMES) -> dict[str, int]:
    """Where each column that we read is. Of two that could be it, the likelier name wins."""
    plain = [plain_name(cell) for cell in cells]
    columns = {}
    for role, known in names.items():
        if found := [name for name in known.split() if name in plain]:
            columns[role] = plain.index(found[0])
    return columns


def _sample_columns(cells: list[str]) -> int:
    columns = known_columns(cells)
    return len(columns) if columns.keys() & {"file", "text"} else 0


def _open_workbook(path: Path, score: HeaderScore) -> Table | None:
    sheets, gaps = _read_workbook(path)
    tables = [
        (name, rows, best) for name, rows in sheets.items() if (best := best_header(rows, score))
    ]
    if not tables:
        return None
    name, rows, header = tables[0]
    others = ", ".join(repr(other[0]) for other in tables[1:])
    notes = (f"Only the sheet {name!r} was read, and not {others}.",) if others else ()
    return Table(f"{path}, sheet {name!r}, row", header, iter(rows[header[0] :]), notes + gaps)


def _read_workbook(path: Path) -> tuple[dict[str, list[Row]], tuple[str, ...]]:
    """Each sheet's rows, and notes on cells that only seem to be filled."""
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
            sheets, limits = {}, WorkbookLimits(path)
            for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # Some programs state a wrong size.
                rows = enumerate(limits.rows(sheet.iter_rows(values_only=True)), start=1)
                sheets[sheet.title] = [
                    (n, [_cell_text(cell) for cell in cells]) for n, cells in rows
                ]
            return sheets, tuple(_note_gaps(path))
    except VoiceprobeError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise VoiceprobeError(
            f"{path} cannot be read as a workbook ({error}). Save it again as .xlsx or as CSV."
        ) from None


def _cell_text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    if isinstance(cell, datetime) and cell.time() == time():
        cell = cell.date()
    return "" if cell is None else str(cell).strip()


def _note_gaps(path: Path) -> Iterator[str]:
    """Of cells that look filled, and are empty in the file. Its size has been checked."""
    merged = formula = None
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if name.startswith("xl/worksheets/sheet"):
                sheet = archive.read(name)
                merged = merged or _MERGED.search(sheet)
                formula = formula or _NEVER_COMPUTED.search(sheet)
    if merged:
        yield (
            f"The workbook has cells merged over several rows, such as {merged[1].decode()}. Only "
            "the first row gets the value. Unmerge them, and fill each row."
        )
    if formula:
        yield (
            f"The workbook has formulas with no saved value, such as in {formula[1].decode()}, "
            "which are read as empty. Open it in a spreadsheet, and save it again."
        )


class WorkbookLimits:
    """Refuses a workbook by its stated size, past which Python never unpacks, and by its cells.

    As in Parquet, a few kilobytes can unpack to gigabytes.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._cells = 0
        with zipfile.ZipFile(path) as archive:
            parts = [part for part in archive.infolist() if not _is_picture(part)]
        _check_unpacked(sum(part.file_size for part in parts), path)

    def rows(self, rows: Iterable[Sequence[object]]) -> list[Sequence[object]]:
        """One sheet's rows. Gaps count, since a far cell brings every empty one before it."""
        kept: list[Sequence[object]] = []
        for cells in rows:
            kept.append(cells)
            self._cells += len(cells) or 1
            _check_rows(len(kept), self._path)
            if self._cells > MAX_WORKBOOK_CELLS:
                raise VoiceprobeError(
                    f"{self._path} spans more than {MAX_WORKBOOK_CELLS:,} cells. "
                    "Delete the columns and sheets that are not needed."
                )
        return kept


def parquet_texts(path: Path, columns: Sequence[str]) -> Iterator[dict[str, Any]]:
    """The rows of those text columns that the file has."""
    from pyarrow import parquet

    metadata = parquet.read_metadata(path)
    _check_rows(metadata.num_rows, path)
    chunks = list(_chunks(metadata, columns))
    _check_unpacked(sum(chunk.total_uncompressed_size for chunk in chunks), path)
    held = [name for name in columns if name in metadata.schema.to_arrow_schema().names]
    plain = [name for name in held if any(chunk.path_in_schema == name for chunk in chunks)]
    size_bytes = 0
    # As dictionaries, so that a repeated text is measured before it is copied to each row.
    with parquet.ParquetFile(path, read_dictionary=plain) as file:
        for batch in file.iter_batches(MAX_PACKED_ROWS, columns=held):
            for name, column in zip(batch.schema.names, batch.columns, strict=True):
                size_bytes += _text_bytes(column, f"{path}, {name}")
            _check_unpacked(size_bytes, path)
            yield from batch.to_pylist()


def parquet_audio(path: Path, column: str) -> Iterator[dict[str, Any]]:
    """The rows of a column of recordings, a few at a time."""
    from pyarrow import parquet

    with parquet.ParquetFile(path) as file:
        size_bytes = sum(c.total_uncompressed_size for c in _chunks(file.metadata, [column]))
        if size_bytes > _MAX_AUDIO_PACKING * path.stat().st_size:
            _check_unpacked(size_bytes, path)
        held = [column] if column in file.schema_arrow.names else []
        for batch in file.iter_batches(_BATCH_ROWS, columns=held):
            yield from batch.to_pylist()


def _chunks(metadata: Any, columns: Sequence[str]) -> Iterator[Any]:
    for group in map(metadata.row_group, range(metadata.num_row_groups)):
        for chunk in map(group.column, range(group.num_columns)):
            if chunk.path_in_schema.partition(".")[0] in columns:
                yield chunk


def _text_bytes(column: Any, place: str) -> int:
    if not hasattr(column, "dictionary"):
        return int(column.nbytes)
    texts = column.dictionary.to_pylist()
    sizes = [len(text if isinstance(text, bytes) else str(text).encode()) for text in texts]
    if max(sizes, default=0) > MAX_TEXT_BYTES:
        raise VoiceprobeError(f"{place}: a text is over {TEXT_LIMIT}. Shorten it.")
    return sum(sizes[index] for index in column.indices.to_pylist() if index is not None)


def _is_picture(part: zipfile.ZipInfo) -> bool:
    """Pictures are never read, and are stored about as large as they are."""
    return part.filename.startswith("xl/media/") and part.file_size < 2 * part.compress_size


def _check_rows(count: int, path: Path) -> None:
    if count > MAX_PACKED_ROWS:
        raise VoiceprobeError(f"{path} has more than {MAX_PACKED_ROWS:,} rows. Split it.")


def _check_unpacked(size_bytes: int, path: Path) -> None:
    if size_bytes > MAX_UNPACKED_BYTES:
        raise VoiceprobeError(
            f"{path} unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB. Split it."
        )
