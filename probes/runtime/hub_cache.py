"""Damaged files in the Hub's cache, which names each file's content by its hash."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_HASH = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")


def discard_damaged(files: Iterable[Path]) -> list[str]:
    """Remove and name those that differ from the hash by which the Hub's cache names them.

    The Hub's client checks only the size, and would link a damaged copy again for ever. A user's
    own files are left.
    """
    discarded = []
    for file in files:
        with suppress(OSError):
            if (blob := _blob_of(file)) and not _is_whole(blob):
                # The blob may be a link in turn, to a copy that several models share.
                for path in dict.fromkeys([blob.resolve(), blob, file]):
                    path.unlink(missing_ok=True)
                discarded.append(file.name)
    return discarded


def way_out_if_damaged(folder: Path) -> str | None:
    """For a model that did not load. What was damaged is removed, to be downloaded again."""
    if not (names := discard_damaged(sorted(folder.rglob("*")))):
        return None
    # A checkpoint that has its weights passes for whole, and this makes it be looked at again.
    if (config := folder / "config.json").is_symlink():
        config.unlink(missing_ok=True)
    return f"Its {', '.join(names)} was damaged, and is removed. Try again, to download it anew."


def _blob_of(file: Path) -> Path | None:
    if not (file.is_symlink() and "snapshots" in file.parts):
        return None
    blob = file.parent / file.readlink()
    return blob if blob.parent.name == "blobs" and _HASH.fullmatch(blob.name) else None


def _is_whole(blob: Path) -> bool:
    if len(blob.name) == 64:
        return _digest(blob, "sha256") == blob.name
    # Git's hash of a small file, or the plain one that some mirrors give.
    header = b"blob %d\0" % blob.stat().st_size
    return _digest(blob, "sha1", header) == blob.name or _digest(blob, "sha1") == blob.name


def _digest(path: Path, algorithm: str, header: bytes = b"") -> str:
    started = hashlib.new(algorithm, header, usedforsecurity=False)
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: started).hexdigest()
