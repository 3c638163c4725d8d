"""Opening a data set of any format, which is told from what its path holds."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES
from voiceprobe.probes.datasets import hub
from voiceprobe.probes.datasets.bundled import BUNDLED_SAMPLES_FOLDER
from voiceprobe.probes.datasets.locating import visible_files
from voiceprobe.probes.datasets.native import METADATA_FILE, read_native
from voiceprobe.probes.datasets.readers.audio2tool import REGISTRY_FILE
from voiceprobe.probes.datasets.readers.audio_arena import (
    AS_PUBLISHED,
    KNOWLEDGE_FILE,
    Variant,
    find_turns,
    read_audio_arena,
)
from voiceprobe.probes.datasets.readers.finding import looks_like_ours, read_benchmark, row_files
from voiceprobe.probes.datasets.readers.replies import read_replies
from voiceprobe.probes.datasets.recordings import read_recordings
from voiceprobe.probes.datasets.row_tools import TOOLS_FILE
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.datasets.selection import Where, select
from voiceprobe.probes.datasets.table import is_table, read_table
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.runtime.reach import check_named
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import TEXT_LIMIT, is_too_long
from voiceprobe.tools_registry.text_files import read_json, read_lines
from voiceprobe.tools_registry.tools import Registry

BUNDLED_NAME = "bundled"

_READABLE = (
    f"A data set is a folder with {METADATA_FILE} or a .jsonl file of such rows; Audio2Tool, "
    "BFCL, SpeechFCEval, ACEBench, When2Call, CONFETTI or Audio Arena as downloaded; "
    "a .csv, .tsv or .xlsx table; VoiceBench, OpenAudioBench, MMAU, MMSU, LibriSpeech or "
    "Common Voice; a folder of recordings; hf://owner/name; or `bundled`."
)


def open_dataset(
    source: str | Path,
    tools: Registry | None = None,
    where: Where | None = None,
    progress: Progress = no_progress,
    variant: Variant = AS_PUBLISHED,
) -> Dataset:
    """A data set by its path, by `hf://owner/name`, or the bundled samples by the word `bundled`.

    `tools` replaces the set's own, and `where` keeps the samples that have those tags. `variant`
    is read by Audio Arena's sets alone.
    """
    dataset = _open(source, tools, where or {}, progress, variant)
    holder = expanded(source)
    for sample in dataset.samples:
        for turn in sample.turns:
            check_named(holder, turn.audio)
            if turn.text and is_too_long(turn.text):
                raise VoiceprobeError(
                    f"{source}, sample {sample.sample_id}: a text is over {TEXT_LIMIT}. Shorten it."
                )
    return dataset


def _open(
    source: str | Path, tools: Registry | None, where: Where, progress: Progress, variant: Variant
) -> Dataset:
    if hub.is_hub_source(str(source)):
        return select(_read_hub(str(source), tools, where, progress, variant), where)
    try:
        path = expanded(source) if is_shared() else Path(source).expanduser()
    except (RuntimeError, ValueError):
        raise VoiceprobeError(
            f"{source} starts with a home folder that is not known here. Give its full path."
        ) from None
    try:
        exists = path.exists()
    except OSError as error:
        raise VoiceprobeError(f"{path} cannot be read ({error.strerror}). Check it.") from None
    if source == BUNDLED_NAME and not exists:
        return select(read_native(BUNDLED_SAMPLES_FOLDER, tools), where)
    if not exists:
        raise VoiceprobeError(f"{path} does not exist. {_READABLE}")
    progress(f"Reading {source}")
    if turns_file := find_turns(path):
        return select(read_audio_arena(path, turns_file, tools, variant), where)
    return select(_read_folder(path, tools) if path.is_dir() else _read_file(path, tools), where)


@cache
def bundled_samples() -> tuple[Sample, ...]:
    return read_native(BUNDLED_SAMPLES_FOLDER).samples


def _read_file(path: Path, tools: Registry | None) -> Dataset:
    if benchmark := read_benchmark(path, [path], tools) or read_replies(path, tools):
        return benchmark
    _refuse_other_json(path)
    if looks_like_ours(path):
        return _read_ours(path, tools)
    if is_table(path):
        return read_table(path, tools)
    try:
        return read_native(path, tools)
    except VoiceprobeError as error:
        raise VoiceprobeError(f"{error} {_READABLE}") from None


def _refuse_other_json(path: Path) -> None:
    """Read as JSON Lines, a sound file of tools or settings would be called broken."""
    try:
        lines = [text.strip() for _, text in islice(read_lines(path), 2)]
        if not lines or lines[0][0] not in "[{" or (lines[0][0] + lines[0][-1] == "{}"):
            return
        value = read_json(path)
    except VoiceprobeError:
        return
    if looks_like_ours(path):
        query = ".[]" if isinstance(value, list) else "."
        raise VoiceprobeError(
            f"{path} is one JSON value, but should be JSON Lines: one whole object a line, with "
            f"no list around them. `jq -c '{query}'` writes that."
        )
    raise VoiceprobeError(
        f"{path} is valid JSON, but no data set. If it holds tools, name it with --tools. "
        + _READABLE
    )


def _read_ours(path: Path, tools: Registry | None) -> Dataset:
    dataset, folder = read_native(path, tools), path if path.is_dir() else path.parent
    if tools is None and (folder / REGISTRY_FILE).exists() and not (folder / TOOLS_FILE).exists():
        note = f"{REGISTRY_FILE} is not read with rows in our own format. Name it with --tools."
        return replace(dataset, notes=(*dataset.notes, note))
    return dataset


def _read_folder(folder: Path, tools: Registry | None) -> Dataset:
    if indexed := _read_index(folder, row_files(folder), tools):
        return indexed
    if not any(path.suffix.lower() in AUDIO_SUFFIXES for path in visible_files(folder)):
        raise VoiceprobeError(f"{folder} has no {METADATA_FILE}, and no other data. {_READABLE}")
    return read_recordings(folder, tools)


def _read_hub(
    source: str, tools: Registry | None, where: Where, progress: Progress, variant: Variant
) -> Dataset:
    copy = hub.download_index(source, where.get("tier", ()), progress)
    progress(f"Reading {source}")
    if turns_file := find_turns(copy.folder):
        knowledge = (turns_file.parent / KNOWLEDGE_FILE).relative_to(copy.folder).as_posix()
        copy.download({knowledge: 0}, f"Downloading the knowledge base of {source}", progress)
        name = copy.repo.partition("/")[2]
        return copy.attach(read_audio_arena(copy.folder, turns_file, tools, variant, name))
    # Only the files asked for now: the cache may hold other tiers, from an earlier use.
    if indexed := _read_index(copy.folder, copy.index_files, tools):
        return copy.attach(indexed)
    raise VoiceprobeError(f"{source} has no {METADATA_FILE}, and no other index. {_READABLE}")


def _read_index(folder: Path, files: Iterable[Path], tools: Registry | None) -> Dataset | None:
    if (rows_file := folder / METADATA_FILE).exists():
        return read_benchmark(folder, [rows_file], tools) or _read_ours(folder, tools)
    # A benchmark comes before a table, which beside it is more likely someone's results.
    if benchmark := read_benchmark(folder, files, tools) or read_replies(folder, tools):
        return benchmark
    return read_table(folder, tools) if is_table(folder) else None
