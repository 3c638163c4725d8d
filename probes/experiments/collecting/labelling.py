"""A folder of recordings as rows, with a system's suggestion for each."""

from pathlib import Path
from uuid import uuid4

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.datasets.readers.table import read_recordings
from voiceprobe.probes.datasets.store import short_digest
from voiceprobe.probes.experiments.collecting.journal import Change
from voiceprobe.probes.experiments.collecting.rows import SUGGESTED, Row, with_label, with_request
from voiceprobe.probes.experiments.collecting.store import (
    Collection,
    editing,
    keep_audio,
    read_collection,
)
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.trial import prepare, run_prepared
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

_ORIGIN_TAG = "imported_from"


def add_recordings(folder: Path, source: Path, progress: Progress = no_progress) -> list[str]:
    """Copy in those that the set lacks, as unlabelled rows. Gives a line for each unusable file."""
    source = expanded(source).resolve()
    if not source.is_dir():
        raise VoiceprobeError(f"{source} is not a folder. Name the folder of your recordings.")
    if folder.resolve().is_relative_to(source):
        raise VoiceprobeError(
            f"{source} holds the data set itself. Name a folder with only your recordings."
        )
    samples, faults, found = read_recordings(source).samples, [], []
    held = _digests(read_collection(folder))
    for number, sample in enumerate(samples):
        progress(f"Copying {sample.sample_id}", number / len(samples))
        path = sample.turns[0].audio
        assert isinstance(path, Path)
        try:
            content = path.read_bytes()
            if (digest := short_digest(content)) not in held:
                decode_bytes(content, sample.sample_id)
                name = keep_audio(folder, sample.sample_id, content, path.suffix.lower())
                found.append((sample, name, digest))
                held.add(digest)
        except OSError as error:
            faults.append(f"{sample.sample_id} cannot be copied: {error.strerror or error}.")
        except VoiceprobeError as error:
            faults.append(str(error))
    with editing(folder) as collection:
        held = _digests(collection)
        changes: list[Change] = []
        for sample, name, digest in found:
            if digest not in held:
                sample_id = collection.unused_id(sample.sample_id)
                origin = {_ORIGIN_TAG: f"{source.name}/{sample.sample_id}"}
                fields = {"sample_id": sample_id, "file_name": name, **sample.tags, **origin}
                position = len(collection.rows) + len(changes)
                changes.append(collection.change(sample_id, fields, position))
        collection.save("add", source.name, changes)
    return faults


def to_label(collection: Collection) -> list[Row]:
    """The recordings that came without a label, whether or not they have one now."""
    return [
        row
        for row in collection.rows.values()
        if row.audio and (row.tag(_ORIGIN_TAG) or row.tag("suggested_by") or _lacks_label(row))
    ]


def unlabelled(collection: Collection) -> list[Row]:
    return [row for row in to_label(collection) if _lacks_label(row)]


def suggest(folder: Path, system: System, progress: Progress = no_progress) -> list[str]:
    """Give each unlabelled recording the system's call and transcript. Gives a line per failure.

    Each is saved as it comes, and one undo takes them all back.
    """
    rows, step_id, faults = unlabelled(read_collection(folder)), uuid4().hex, []
    name = system.spec.name
    model = getattr(system.spec.caller, "model", None) or name
    marks = {"label": SUGGESTED, "suggested_by": name, "written_by": model}
    for number, row in enumerate(rows):
        progress(f"{name} listens to {row.sample_id}", number / len(rows))
        try:
            trial = prepare(row.sample, Condition())
        except VoiceprobeError as error:
            faults.append(str(error))
            continue
        result = run_prepared(trial, system, progress=progress)
        if result.error is not None:
            faults.append(f"No suggestion for {row.sample_id}: {result.error}")
            continue
        words = row.request.text or (result.prediction.transcript or "").strip() or None
        fields = with_label(with_request(row, text=words), Expectation.of_calls(result.calls))
        with editing(folder) as collection:
            # A person may have labelled it meanwhile.
            if (now := collection.rows.get(row.sample_id)) and now.fields == row.fields:
                changes = [collection.change(row.sample_id, fields | marks)]
                collection.save("suggest", name, changes, step_id=step_id)
    return faults


def _lacks_label(row: Row) -> bool:
    return row.sample.expectation is None


def _digests(collection: Collection) -> set[str]:
    """Of the files that were copied in, rejected ones included. Their names end with these."""
    rejected = [change.before or {} for change in collection.rejected]
    rows = [*(row.fields for row in collection.rows.values()), *rejected]
    return {Path(row.get("file_name") or "").stem.rpartition("-")[2] for row in rows}
