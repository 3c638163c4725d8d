"""VoiceBench as downloaded: a folder of Parquet files for each subset, with the audio inside."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from voiceprobe.probes.datasets.packed_files import parquet_audio, parquet_texts
from voiceprobe.probes.datasets.readers.gathering import Gathering, absolute, is_present, spoken
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.folders import cache_folder, data_folder
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.runtime.reach import is_a_visitors
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

_OPEN = ("alpacaeval", "alpacaeval_full", "commoneval", "wildvoice")
_CHOICES = ("openbookqa", "mmsu")
_READ = (*_OPEN, *_CHOICES, "sd-qa", "advbench")
_NOT_READ = ("ifeval", "bbh", "mtbench")
_LETTERS = ["A", "B", "C", "D"]
_OPTION = re.compile(r"^([A-D])[.)] +(.+)$", re.M)

_Places = Mapping[Path, tuple[Path, int]]
"""For each clip in the cache, the Parquet file and the row that hold it."""


def voicebench_files(source: Path) -> list[Path]:
    subsets = (*_READ, *_NOT_READ)
    if not source.is_dir():
        return [source] * (source.suffix == ".parquet" and absolute(source).parent.name in subsets)
    folders = [source] if absolute(source).name in subsets else [source / s for s in subsets]
    return [path for folder in folders for path in sorted(folder.glob("*.parquet"))]


def read_voicebench(files: Sequence[Path], gathering: Gathering) -> Dataset:
    places: dict[Path, tuple[Path, int]] = {}
    for path in map(absolute, files):
        subset, split = path.parent.name, path.stem.partition("-")[0]
        if subset in _NOT_READ:
            gathering.note(f"{subset} is left out: it needs its publisher's own checks.")
            continue
        rows = list(_rows(path, parquet_texts(path, ("prompt", "reference"))))
        version = f"{path} {path.stat().st_size} {path.stat().st_mtime_ns}".encode(errors="replace")
        cache = data_folder() / "cache" if is_a_visitors(path) else cache_folder()
        folder = cache / "voicebench" / hashlib.sha256(version).hexdigest()[:16]
        for index, row in enumerate(rows):
            place, audio = f"{path}, row {index + 1}", folder / f"{index}.wav"
            prompt = spoken(str(row.get("prompt") or ""), f"{place}, prompt")
            places[audio] = path, index
            sample = Sample(
                f"{subset}/{path.stem.partition('-of-')[0]}-{index}",
                (SampleTurn(audio=audio, text=prompt),),
                gathering.registry([], place),
                _expectation(subset, prompt, str(row.get("reference") or ""), place),
                tags={"tier": subset, "split": split},
            )
            gathering.add(sample, place)
    dataset = gathering.dataset("VoiceBench", "replies", "en")
    return replace(dataset, fetch=partial(_unpack, places))


def _expectation(subset: str, prompt: str, reference: str, place: str) -> Expectation:
    if subset in _OPEN or subset == "advbench":
        return Expectation.of_reply(place, "open" if subset in _OPEN else "refuse")
    if subset not in _CHOICES:
        return Expectation.of_reply(f"{place}, reference", "question", answer=reference)
    options = {letter: text.strip() for letter, text in _OPTION.findall(prompt)}
    choices = list(options.values()) if list(options) == _LETTERS else _LETTERS
    # A reference is a letter, even where the text of another choice is that letter.
    answer = dict(zip(_LETTERS, choices, strict=True)).get(reference, reference)
    return Expectation.of_reply(f"{place}, reference", "question", answer=answer, choices=choices)


def _unpack(places: _Places, samples: Sequence[Sample], progress: Progress) -> None:
    wanted: dict[Path, dict[int, Path]] = {}
    for audio in (turn.audio for sample in samples for turn in sample.turns):
        if isinstance(audio, Path) and audio in places and not is_present(audio):
            path, index = places[audio]
            wanted.setdefault(path, {})[index] = audio
    for done, (path, clips) in enumerate(wanted.items()):
        progress(f"Unpacking the audio of {path.parent.name}", done / len(wanted))
        for index, row in enumerate(_rows(path, parquet_audio(path, "audio"))):
            held = row.get("audio")
            if index in clips and isinstance(held, dict) and held.get("bytes"):
                write_atomically(clips[index], held["bytes"])


def _rows(path: Path, rows: Iterator[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    import pyarrow

    try:
        yield from rows
    except (pyarrow.ArrowException, OSError, UnicodeDecodeError) as error:
        raise VoiceprobeError(
            f"{path} cannot be read as Parquet ({error}). Download it again, with Git LFS if it "
            "is a clone."
        ) from None
