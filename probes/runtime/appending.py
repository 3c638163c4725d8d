"""Files that grow by lines. A line counts once it has its end, and is never changed after that."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from voiceprobe.probes.runtime.quota import charge

_BLOCK_BYTES = 8192


def whole_lines(path: Path, start_bytes: int = 0) -> Iterator[bytes]:
    """Safe while another process writes, even one that first cuts off half a line."""
    with path.open("rb") as file:
        end_bytes = _end_of_whole_lines(file)
    # Opened anew, so that no buffer holds bytes from before the end was known.
    with path.open("rb") as file:
        file.seek(start_bytes)
        while start_bytes < end_bytes and (line := file.readline()):
            start_bytes += len(line)
            yield line


def open_line(path: Path) -> bytes:
    """What follows the last whole line."""
    if not path.exists():
        return b""
    with path.open("rb") as file:
        file.seek(_end_of_whole_lines(file))
        return file.read()


def append_line(path: Path, line: bytes, *, syncs: bool = True) -> None:
    """All of it or none. Half a line that a kill left is dropped. The caller holds a lock."""
    charge(path, len(line))
    with path.open("a+b", buffering=0) as file:
        end_bytes = _end_of_whole_lines(file)
        try:
            file.truncate(end_bytes)
            while line:
                line = line[file.write(line) :]
            if syncs:
                os.fsync(file.fileno())
        except OSError as error:
            with suppress(OSError):
                file.truncate(end_bytes)
            error.filename = str(path)
            raise


def _end_of_whole_lines(file: BinaryIO) -> int:
    end_bytes = file.seek(0, os.SEEK_END)
    while end_bytes:
        start_bytes = file.seek(max(0, end_bytes - _BLOCK_BYTES))
        if (index := file.read(end_bytes - start_bytes).rfind(b"\n")) >= 0:
            return start_bytes + index + 1
        end_bytes = start_bytes
    return 0
