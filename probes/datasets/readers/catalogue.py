"""The list of readers, and telling which of them a file or a folder is for.

A new format takes a module with a `Reader`, and a line in `READERS`.
"""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import islice, product
from pathlib import Path

from voiceprobe.probes.datasets.native import (
    LABEL_FIELDS,
    METADATA_FILE,
    TOOLS_FILE,
    TOOLS_TABLE,
    collector_paused,
    read_native,
)
from voiceprobe.probes.datasets.readers import (
    acebench,
    audio2tool,
    audio_arena,
    bfcl,
    dialog_acts,
    manifests,
    reply_tasks,
    table,
)
from voiceprobe.probes.datasets.readers.base import DatasetBuilder, Reader
from voiceprobe.probes.datasets.readers.json_rows import FileHead, row_files
from voiceprobe.probes.datasets.readers.table import RECORDINGS
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import read_json, read_lines
from voiceprobe.tools_registry.tools import Registry

_OUR_REQUESTS = ("file_name", "text", "turns")


def _find_ours(path: Path) -> list[Path]:
    is_ours = (path / METADATA_FILE).exists() if path.is_dir() else _looks_like_ours(path)
    return [path] if is_ours else []


def _read_ours(paths: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    (path,) = paths
    _refuse_whole_json(path)
    dataset, folder = read_native(path, builder.tools), path if path.is_dir() else path.parent
    is_unread = (folder / TOOLS_TABLE).exists() and not (folder / TOOLS_FILE).exists()
    if is_unread and builder.tools is None:
        note = f"{TOOLS_TABLE} is not read with rows in our own format. Name it with --tools."
        return replace(dataset, notes=(*dataset.notes, note))
    return dataset


_OURS = Reader(
    f"a folder with {METADATA_FILE} or a .jsonl file of such rows",
    _read_ours,
    find=_find_ours,
    kind=Dataset.kind,
    is_benchmark=False,
)

# The first that recognises a path reads it.
READERS = (
    audio_arena.AUDIO_ARENA,
    acebench.SPEECHFCEVAL,
    audio2tool.AUDIO2TOOL_PRIVATE,
    audio2tool.AUDIO2TOOL,
    reply_tasks.MMAU,
    reply_tasks.MMSU,
    dialog_acts.WHEN2CALL,
    dialog_acts.CONFETTI,
    acebench.ACEBENCH,
    bfcl.BFCL,
    manifests.MANIFEST,
    _OURS,
    reply_tasks.COMMON_VOICE,
    reply_tasks.OPENAUDIOBENCH,
    reply_tasks.VOICEBENCH,
    reply_tasks.LIBRISPEECH,
    # After the benchmarks: beside one, a table is more likely someone's results.
    table.TABLE,
    RECORDINGS,
)


def describe_formats() -> str:
    own = [reader.name for reader in READERS if not reader.is_benchmark]
    *names, last = sorted((r.name for r in READERS if r.is_benchmark), key=str.casefold)
    return (
        f"A data set is {'; '.join(own)}; {', '.join(names)} or {last} as downloaded; "
        "hf://owner/name; or `bundled`."
    )


def read_any(builder: DatasetBuilder) -> Dataset:
    """The data set that the builder's source is or holds."""
    source, files_by_name = builder.source, cache(partial(_row_files_by_reader, builder))
    for reader in READERS:
        if builder.hub and reader is RECORDINGS:
            continue  # The cache holds only those that were fetched.
        if files := reader.find(source) if reader.find else files_by_name().get(reader.name):
            with collector_paused():
                return replace(reader.read(files, builder), kind=reader.kind or reader.name)
    if source.is_dir():
        name, lacked = (builder.hub.source, "index") if builder.hub else (source, "data")
        raise VoiceprobeError(
            f"{name} has no {METADATA_FILE}, and no other {lacked}. {describe_formats()}"
        )
    return _read_unrecognised(source, builder.tools)


def _row_files_by_reader(builder: DatasetBuilder) -> dict[str, list[Path]]:
    """The files of JSON rows, by the name of their one reader. Empty if they have none."""
    source = builder.source
    if not source.is_dir():
        files: Iterable[Path] = [source]
    elif (source / METADATA_FILE).exists():
        files = [source / METADATA_FILE]
    else:
        # Only the files asked for now: the cache may hold other tiers, from an earlier use.
        files = builder.hub.index_files if builder.hub else row_files(source)
    by_name: dict[str, list[Path]] = {}
    unknown = []
    for path in files:
        if reader := _reader_of(FileHead(path)):
            by_name.setdefault(reader.name, []).append(path)
        elif path.parent.name != bfcl.ANSWERS_FOLDER:
            unknown.append(path)
    if len(by_name) > 1:
        found = "; ".join(f"{name} in {paths[0].parent}" for name, paths in by_name.items())
        raise VoiceprobeError(f"{source} holds several data sets ({found}). Name one of them.")
    for name, path in product(by_name, unknown):
        # A tier's file may be empty, or the pointer that a clone without Git LFS leaves.
        builder.count(f"Skipped files that hold no rows of {name}", str(path))
    return by_name


def _reader_of(head: FileHead) -> Reader | None:
    """Whatever else a row of our own format has is its tags."""
    if head.has_any(*LABEL_FIELDS):
        return None
    possible = (r for r in READERS if r.shares_our_fields or not head.has_any(*_OUR_REQUESTS))
    return next((reader for reader in possible if reader.has_rows and reader.has_rows(head)), None)


def _looks_like_ours(path: Path) -> bool:
    return FileHead(path).has_any(*LABEL_FIELDS, *_OUR_REQUESTS)


def _read_unrecognised(path: Path, tools: Registry | None) -> Dataset:
    """As our format, whose reader names the fault, unless it is plainly something else."""
    if FileHead(path).has("id", "ground_truth"):
        questions = os.path.normpath(path.parent / os.pardir / path.name)
        raise VoiceprobeError(
            f"{path} holds only answers. Name the question file, such as {questions}; "
            f"its answers are found in {bfcl.ANSWERS_FOLDER}/ beside it."
        )
    _refuse_whole_json(path)
    try:
        return read_native(path, tools)
    except VoiceprobeError as error:
        raise VoiceprobeError(f"{error} {describe_formats()}") from None


def _refuse_whole_json(path: Path) -> None:
    """Read as JSON Lines, a sound file of tools or settings would be called broken."""
    try:
        lines = [text.strip() for _, text in islice(read_lines(path), 2)]
        if not lines or lines[0][0] not in "[{" or (lines[0][0] + lines[0][-1] == "{}"):
            return
        value = read_json(path)
    except VoiceprobeError:
        return
    if _looks_like_ours(path):
        query = ".[]" if isinstance(value, list) else "."
        raise VoiceprobeError(
            f"{path} is one JSON value, but should be JSON Lines: one whole object a line, with "
            f"no list around them. `jq -c '{query}'` writes that."
        )
    raise VoiceprobeError(
        f"{path} is valid JSON, but no data set. If it holds tools, name it with --tools. "
        + describe_formats()
    )
