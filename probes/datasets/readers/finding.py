"""Telling which benchmark a file or a folder holds, by the fields of its rows."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from voiceprobe.probes.datasets.native import collector_paused
from voiceprobe.probes.datasets.readers.acebench import read_acebench
from voiceprobe.probes.datasets.readers.answers import ANSWERS_FOLDER, question_file
from voiceprobe.probes.datasets.readers.audio2tool import read_audio2tool
from voiceprobe.probes.datasets.readers.audio2tool_private import is_private_set, read_private_set
from voiceprobe.probes.datasets.readers.audio_questions import read_mmau, read_mmsu
from voiceprobe.probes.datasets.readers.bfcl import read_bfcl
from voiceprobe.probes.datasets.readers.confetti import read_confetti
from voiceprobe.probes.datasets.readers.gathering import Gathering
from voiceprobe.probes.datasets.readers.rows import first_rows
from voiceprobe.probes.datasets.readers.speechfceval import read_speechfceval
from voiceprobe.probes.datasets.readers.when2call import read_when2call
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

MAX_FOLDER_DEPTH = 5
ROW_SUFFIXES = (".json", ".jsonl")

_READERS: dict[str, Callable[[Sequence[Path], Gathering], Dataset]] = {
    "Audio2Tool": read_audio2tool,
    "Audio2Tool's private set": read_private_set,
    "BFCL": read_bfcl,
    "SpeechFCEval": read_speechfceval,
    "ACEBench": read_acebench,
    "When2Call": read_when2call,
    "CONFETTI": read_confetti,
    "MMAU": read_mmau,
    "MMSU": read_mmsu,
}
_OUR_LABELS = {"calls", "expect"}
_OUR_REQUESTS = {"file_name", "text", "turns"}
_CONFETTI_IDS = ("conversationsclean_", "dialogacts_")
# Folders of audio hold tens of thousands of entries, and no index.
_NOT_SEARCHED = re.compile(r"[._].*|(.*_)?(audios?|wavs?)|unused_datasets|node_modules")


def is_searched(folder_name: str) -> bool:
    return not _NOT_SEARCHED.fullmatch(folder_name)


def looks_like_ours(path: Path) -> bool:
    return any(row.keys() & (_OUR_LABELS | _OUR_REQUESTS) for row in first_rows(path))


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


def read_benchmark(source: Path, files: Iterable[Path], tools: Registry | None) -> Dataset | None:
    """The benchmark in these files, which `source` is or holds. None if there is none."""
    by_format: dict[str, list[Path]] = {}
    unknown = []
    for path in files:
        if name := _format_of(path, source):
            by_format.setdefault(name, []).append(path)
        elif path.parent.name != ANSWERS_FOLDER:
            unknown.append(path)
    if len(by_format) > 1:
        found = "; ".join(f"{name} in {paths[0].parent}" for name, paths in by_format.items())
        raise VoiceprobeError(f"{source} holds several data sets ({found}). Name one of them.")
    for name, paths in by_format.items():
        gathering = Gathering(source, tools)
        for path in unknown:
            # A tier's file may be empty, or the pointer that a clone without Git LFS leaves.
            gathering.count(f"Skipped files that hold no rows of {name}", str(path))
        with collector_paused():
            return _READERS[name](paths, gathering)
    return None


def _format_of(path: Path, source: Path) -> str | None:
    rows = first_rows(path)
    fields = {name: value for row in reversed(rows) for name, value in row.items()}
    if fields.keys() & _OUR_LABELS:
        return None
    if {"function", "ground_truth"} <= fields.keys() and fields.keys() & {
        "dataset_key",
        "utterance",
    }:
        return "SpeechFCEval"
    if is_private_set(path, rows) and "tool_name" not in fields:
        return "Audio2Tool's private set"
    if fields.keys() & _OUR_REQUESTS:  # whatever else the rows have is their tags
        return None
    if len(fields.keys() & {"tool_name", "query_idx", "extracted_params", "query"}) >= 3:
        return "Audio2Tool"
    if {"audio_id", "choices"} <= fields.keys():
        return "MMAU"
    if {"audio_path", "choice_a"} <= fields.keys():
        return "MMSU"
    if {"correct_answer", "answers"} <= fields.keys():
        return "When2Call"
    is_confetti = "dialog_id" in fields or str(fields.get("id")).startswith(_CONFETTI_IDS)
    if is_confetti and fields.keys() & {"question", "ground_truth"}:
        return "CONFETTI"
    if "question" in fields and fields.keys() & {"function", "involved_classes"}:
        return "ACEBench" if isinstance(fields["question"], str) else "BFCL"
    if {"id", "ground_truth"} <= fields.keys() and path == source:
        raise VoiceprobeError(
            f"{path} holds only answers. Name the question file, such as {question_file(path)}; "
            f"its answers are found in {ANSWERS_FOLDER}/ beside it."
        )
    return None
