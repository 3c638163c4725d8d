"""What makes a run the same run: hashes of its rows, audio and noise, and its settings."""

import hashlib
import json
import os
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.audio.segment import Segment
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.folder import other_settings
from voiceprobe.probes.runtime.files import expanded

_SCENE_KEYS = ("effects", "second_speaker")


def condition_setting(condition: Condition) -> dict[str, Any]:
    """With absolute paths, so that it is equal from whichever folder the run is resumed."""
    recipe = condition.to_dict()
    for layer in recipe["noise"]:
        if layer["source"] not in BUILT_IN_NOISES:
            layer["source"] = str(expanded(layer["source"]).resolve())
    second = condition.second_speaker
    if second and second.sample_id is None:
        recipe["second_speaker"]["source"] = str(second.path.resolve())
    # Stored even when unset, because resuming compares only the keys that are stored.
    return recipe | {key: recipe.get(key) for key in _SCENE_KEYS}


def refuse_reordered_tools(out: Path, before: Sequence[Sample], now: Sequence[Sample]) -> None:
    """A prompt shows a tool's arguments in their order, which `rows_hash` leaves out."""
    saved = {sample.sample_id: sample.tools for sample in before}
    pairs = ((saved.get(sample.sample_id, sample.tools), sample.tools) for sample in now)
    for old, new in {(id(old), id(new)): (old, new) for old, new in pairs}.values():
        for was, tool in zip(old, new, strict=True) if old.fingerprint == new.fingerprint else ():
            if argument_order(was.parameters) != argument_order(tool.parameters):
                raise other_settings(out, [f"the order of {tool.name}'s arguments"])


def anchored(condition: Condition) -> Condition:
    """The same condition, with recordings that are found from any working folder."""
    if condition.is_clean:
        return condition
    return condition.with_sources(lambda source: str(expanded(source).absolute()))


def source_setting(source: str) -> str:
    """A data set's name, by which it can be opened from any working folder."""
    return str(Path(source).absolute()) if source and os.path.lexists(source) else source


def rows_hash(samples: Sequence[Sample]) -> str:
    """Of the rows and their tools. Audio counts by name, so that a bad file can be mended."""
    digest = hashlib.sha256()
    for sample in samples:
        turns = [
            (t.role, t.text, getattr(t.audio, "name", None), [*map(str, t.calls)], t.results)
            for t in sample.turns
        ]
        row = [
            sample.sample_id,
            turns,
            sample.tools.fingerprint,
            sample.expectation and sample.expectation.to_dict(),
            sample.condition and sample.condition.to_dict(),
            [sample.context.system_prompt, sample.context.date],
            sample.tags,
        ]
        digest.update(json.dumps(row, sort_keys=True).encode())
    return digest.hexdigest()[:16]


def clip_digests(samples: Sequence[Sample]) -> list[str]:
    """Audio in memory has no name to count by, and another take must not resume its run."""
    audios = (turn.audio for sample in samples for turn in sample.turns)
    return [audio.digest for audio in audios if isinstance(audio, Clip)]


def clips_hash(samples: Sequence[Sample]) -> str | None:
    """Of all the audio in memory. None if there is none."""
    digests = clip_digests(samples)
    return hashlib.sha256(repr(digests).encode()).hexdigest()[:16] if digests else None


def audio_hash(sample: Sample) -> str | None:
    """Of a sample's files, and their segments. None if it has none that can be read."""
    stored = [(turn.file, turn.audio) for turn in sample.turns if turn.file]
    digest = hashlib.sha256()
    try:
        for path, audio in stored:
            if not path.is_file():
                return None
            if isinstance(audio, Segment):
                # Many rows share a long file, which is read once.
                digest.update(f"{_source_hash(path)}{audio.fragment}".encode())
                continue
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    except (OSError, ValueError):
        return None
    return digest.hexdigest()[:16] if stored else None


def argument_order(schema: object, path: str = "") -> list[str]:
    """Every argument at any depth, as the schema lists them."""
    if isinstance(schema, list | tuple):
        return [name for part in schema for name in argument_order(part, path)]
    if not isinstance(schema, Mapping):
        return []
    names = []
    for keyword, value in sorted(schema.items()):
        if keyword == "properties" and isinstance(value, Mapping):
            for name, inner in value.items():
                names += [path + name, *argument_order(inner, f"{path}{name}.")]
        else:
            names += argument_order(value, path)
    return names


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
