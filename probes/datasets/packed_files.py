"""Limits on workbooks and Parquet files, where a few kilobytes can unpack to gigabytes."""

import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import (
    MAX_PACKED_ROWS,
    MAX_TEXT_BYTES,
    MAX_UNPACKED_BYTES,
    MAX_WORKBOOK_CELLS,
    TEXT_LIMIT,
)

_BATCH_ROWS = 32
# Recordings hardly shrink, so a large column of them is refused only if it shrank more than this.
_MAX_AUDIO_PACKING = 10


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
