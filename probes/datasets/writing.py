"""Writing samples in our own format. Rows go last, in one rename, so a kill loses nothing."""

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.datasets.native import (
    FORMAT_VERSION,
    METADATA_FILE,
    SETTINGS_FILE,
    read_native,
)
from voiceprobe.probes.datasets.row_tools import TOOLS_FILE, RowTools
from voiceprobe.probes.datasets.rows import row_line, sample_row
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.runtime.files import (
    expanded,
    refuse_part_of_a_run,
    replacing,
    write_atomically,
)
from voiceprobe.probes.runtime.links import refuse_links
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.text_files import read_text, without_code_fence
from voiceprobe.tools_registry.tools import Registry

__all__ = [
    "AUDIO_FOLDER",
    "add_sample",
    "audio_stem",
    "dataset_rows",
    "dataset_settings",
    "sample_row",
    "write_dataset",
]

AUDIO_FOLDER = "audio"
_TOOLS_FOLDER = "tools"
_OWN_NAMES = (AUDIO_FOLDER, _TOOLS_FOLDER, TOOLS_FILE, SETTINGS_FILE)
_UNSAFE = re.compile(r"[^A-Za-z0-9_-]+")
_STEM_LENGTH = 60


def write_dataset(dataset: Dataset, folder: Path, *, audio: Literal["copy", "link"]) -> None:
    """Write the data set, in place of any that the folder holds.

    `copy` makes the folder whole, so fetch the audio first. `link` names files by their absolute
    paths, and leaves out audio that is only in memory.
    """
    folder = Path(folder).absolute()
    with _naming_faults(folder), replacing(folder / METADATA_FILE) as file:
        file.writelines(map(row_line, dataset_rows(dataset, folder, audio)))
        write_atomically(folder / SETTINGS_FILE, dataset_settings(dataset))


def dataset_rows(
    dataset: Dataset, folder: Path, audio: Literal["copy", "link"]
) -> Iterator[dict[str, Any]]:
    """Each sample's row, once the tools and the audio that it names are in the folder."""
    refuse_links(folder, _TOOLS_FOLDER)
    tools_fields = _write_registries(dataset.samples, folder)
    for sample in dataset.samples:
        names = (_copy_audio if audio == "copy" else _links)(sample, folder)
        is_named = id(sample.tools) in tools_fields
        tools = tools_fields[id(sample.tools)] if is_named else _listed(sample.tools)
        yield sample_row(sample, names, tools)


def add_sample(folder: Path, sample: Sample) -> Sample:
    """Append to a new or existing data set. Returns the sample with its new id and audio files."""
    folder = expanded(folder).absolute()
    rows_file = folder / METADATA_FILE
    with _naming_faults(folder):
        folder.mkdir(parents=True, exist_ok=True)
        refuse_other_contents(folder)
        refuse_links(folder, _TOOLS_FOLDER)
        with FileLock(folder / ".lock"):
            text = without_code_fence(read_text(rows_file)).rstrip() if rows_file.exists() else ""
            taken = {row.sample_id for row in read_native(folder).samples} if text else set()
            sample = replace(sample, sample_id=next(_unused(sample.sample_id or "sample", taken)))
            if not text and sample.tools and not (folder / TOOLS_FILE).exists():
                write_atomically(folder / TOOLS_FILE, _registry_bytes(sample.tools))
            names = _copy_audio(sample, folder)
            line = row_line(sample_row(sample, names, _tools_field(sample.tools, folder)))
            write_atomically(rows_file, (f"{text}\n".encode() if text else b"") + line)
    turns = (
        replace(turn, audio=folder / name) if name else turn
        for turn, name in zip(sample.turns, names, strict=True)
    )
    return replace(sample, turns=tuple(turns))


def audio_stem(sample_id: str, turn_index: int = 0) -> str:
    """A file name that is safe anywhere, and differs for ids that differ only in case or marks."""
    readable = _UNSAFE.sub("_", sample_id).strip("_-")[:_STEM_LENGTH] or "sample"
    digest = hashlib.sha256(sample_id.encode(errors="backslashreplace")).hexdigest()[:10]
    return f"{readable}-{digest}" + (f"-turn{turn_index + 1}" if turn_index else "")


@contextmanager
def _naming_faults(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise VoiceprobeError(
            f"The data set cannot be written to {folder}: {error.filename or 'it'}: "
            f"{error.strerror or error}. Check the path, its rights and the disk."
        ) from None


def refuse_other_contents(folder: Path) -> None:
    """Our rows would hide a table or recordings that are a data set already."""
    refuse_part_of_a_run(folder)
    names = sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))
    if METADATA_FILE not in names and (others := [n for n in names if n not in _OWN_NAMES]):
        raise VoiceprobeError(
            f"{folder} holds {others[0]} and no {METADATA_FILE}. "
            "Choose a new folder, or a data set in voiceprobe's format."
        )


def _unused(name: str, taken: set[str]) -> Iterator[str]:
    return (candidate for candidate in _numbered(name) if candidate not in taken)


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}-{number}" for number in count(2))


def dataset_settings(dataset: Dataset) -> bytes:
    settings: dict[str, Any] = {"format_version": FORMAT_VERSION, "rules": dataset.rules}
    settings |= {"language": dataset.language} if dataset.language else {}
    settings |= {"notes": list(dataset.notes)} if dataset.notes else {}
    return json.dumps(settings, indent=2).encode() + b"\n"


def _write_registries(samples: Sequence[Sample], folder: Path) -> dict[int, str | None]:
    """The `tools` field of each registry that gets a file, by `id`. The rest go in their rows."""
    registries = {id(sample.tools): sample.tools for sample in samples if sample.tools}
    digests = {key: _digest(registry) for key, registry in registries.items()}
    uses = Counter(digests[id(sample.tools)] for sample in samples if sample.tools)
    # Rows that are there already may rely on tools.json, or on its absence.
    is_new = not (folder / METADATA_FILE).exists() and not (folder / TOOLS_FILE).exists()
    commonest = uses.most_common(1)[0][0] if uses else None
    fields: dict[str, str | None] = {}
    for key, digest in digests.items():
        if digest in fields or (uses[digest] == 1 and len(uses) > 1):
            continue
        if digest == commonest and is_new:
            write_atomically(folder / TOOLS_FILE, _registry_bytes(registries[key]))
        is_default = digest == commonest and _holds(folder / TOOLS_FILE, registries[key])
        fields[digest] = None if is_default else _write_registry(registries[key], folder)
    return {key: fields[digest] for key, digest in digests.items() if digest in fields}


def _tools_field(registry: Registry, folder: Path) -> Any:
    if not registry:
        return []
    is_default = _digest(RowTools(folder, None).of(None, str(folder))) == _digest(registry)
    return None if is_default else _write_registry(registry, folder)


def _write_registry(registry: Registry, folder: Path) -> str:
    name = f"{_TOOLS_FOLDER}/{_digest(registry)}.json"
    write_atomically(folder / name, _registry_bytes(registry))
    return name


def _holds(path: Path, registry: Registry) -> bool:
    return path.is_file() and path.read_bytes() == _registry_bytes(registry)


def _digest(registry: Registry) -> str:
    # Not the fingerprint, which ignores the order of arguments. A prompt does not.
    return hashlib.sha256(json.dumps(_listed(registry)).encode()).hexdigest()[:16]


def _listed(tools: Registry) -> list[Any]:
    return [tool.to_dict() for tool in tools]


def _registry_bytes(registry: Registry) -> bytes:
    return (json.dumps(_listed(registry), indent=2, ensure_ascii=False) + "\n").encode()


def _links(sample: Sample, folder: Path) -> list[str | None]:
    audios = (turn.audio for turn in sample.turns)
    return [_link(audio, folder) if isinstance(audio, Path) else None for audio in audios]


def _link(audio: Path, folder: Path) -> str:
    """Audio that a run made lies beside its samples, and must move with them."""
    name, beside = str(audio.absolute()), f"{folder.parent}{os.sep}"
    return os.pardir + name[len(beside) - 1 :] if name.startswith(beside) else name


def _copy_audio(sample: Sample, folder: Path) -> list[str | None]:
    return [
        None if turn.audio is None else _copy(turn.audio, folder, audio_stem(sample.sample_id, i))
        for i, turn in enumerate(sample.turns)
    ]


def _copy(audio: Path | Clip, folder: Path, stem: str) -> str:
    """The audio's name in the folder. No file is written over, as older rows may name it."""
    if isinstance(audio, Path):
        if not audio.is_file():
            raise VoiceprobeError(
                f"{audio} does not exist, so it cannot be copied. Check the path."
            )
        if audio.absolute().is_relative_to(folder):
            inside = audio.absolute().relative_to(folder)
            if ".." not in inside.parts:
                return inside.as_posix()
    suffix = _UNSAFE.sub("", audio.suffix)[:8] if isinstance(audio, Path) else "wav"
    names = (f"{AUDIO_FOLDER}/{name}.{suffix or 'audio'}" for name in _numbered(stem))
    content = audio.read_bytes() if isinstance(audio, Path) else audio.to_wav_bytes()
    # The same bytes may be there from a try that was stopped before its row.
    name = next(name for name in names if _is_free_for(content, folder / name))
    refuse_links(folder, name)
    if not (folder / name).exists():
        write_atomically(folder / name, content)
    return name


def _is_free_for(content: bytes, path: Path) -> bool:
    return not path.exists() or (path.is_file() and path.read_bytes() == content)
