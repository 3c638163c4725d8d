"""Noticing that a recording which a condition names is no longer the one that was heard."""

import hashlib
from functools import lru_cache
from pathlib import Path

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.noise.catalogue import BUILT_IN_NOISES
from voiceprobe.probes.record import Record
from voiceprobe.probes.runtime.files import expanded


def background_hash(condition: Condition) -> str | None:
    """Of its noise files and second speaker. None if it names no file, or one cannot be read."""
    sources = [layer.source for layer in condition.noise if layer.source not in BUILT_IN_NOISES]
    speaker = condition.second_speaker
    sources += [speaker.source] if speaker and Path(speaker.source).is_file() else []
    try:
        parts = [_source_hash(expanded(source)) for source in sources]
    except (OSError, ValueError):
        return None
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:16] if parts else None


def hashes_differ(first: str | None, second: str | None) -> bool:
    """A hash that is not known differs from none."""
    return None not in (first, second) and first != second


def has_other_background(first: Record, second: Record) -> bool:
    """Both name the same recordings, but those changed in between. Other names are a setting."""
    hashes = first.background_hash, second.background_hash
    return hashes_differ(*hashes) and _named_in(first) == _named_in(second)


def _named_in(record: Record) -> list[Path]:
    condition = record.condition
    speaker = condition.second_speaker
    bundled = speaker.path if speaker and speaker.sample_id else None
    return [path.resolve() for path in condition.files if path != bundled]


def _source_hash(path: Path) -> str:
    status = path.stat()
    return _hash_as_of(path, status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=64)
def _hash_as_of(path: Path, size_bytes: int, changed_ns: int) -> str:
    if path.is_dir():
        # A corpus of noise can be many gigabytes, so its files count by name and size.
        files = sorted(file for file in path.rglob("*") if file.is_file())
        listing = [(file.relative_to(path).as_posix(), file.stat().st_size) for file in files]
        return hashlib.sha256(ascii(listing).encode()).hexdigest()
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
