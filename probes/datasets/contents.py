"""What a data set holds, as plain data."""

from pathlib import Path
from typing import Any

from voiceprobe.probes.datasets.audio_paths import is_present
from voiceprobe.probes.datasets.coverage import untested
from voiceprobe.probes.datasets.labels import faulty_labels
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.datasets.selection import tag_counts, tag_names


def missing_audio(dataset: Dataset) -> dict[str, Path]:
    """By sample, the first of the user's recordings that is not there."""
    if dataset.fetch is not Dataset.fetch:
        return {}  # Its audio comes when it is needed.
    return {
        sample.sample_id: turn.file
        for sample in dataset.samples
        for turn in reversed(sample.turns)
        if turn.role == "user" and turn.file and not is_present(turn.file)
    }


def contents(dataset: Dataset) -> dict[str, Any]:
    """As plain data."""
    samples, missing = dataset.samples, missing_audio(dataset)
    return {
        "source": dataset.source,
        "format": dataset.kind,
        "rules": dataset.rules,
        "language": dataset.language,
        "samples": len(samples),
        "with_audio": sum(sample.has_audio for sample in samples) - len(missing),
        "missing_audio": {name: str(path) for name, path in missing.items()},
        "with_text": sum(bool(sample.turns) and sample.has_text for sample in samples),
        "labelled": sum(sample.expectation is not None for sample in samples),
        "tags": {tag: dict(tag_counts(dataset, tag).most_common()) for tag in tag_names(dataset)},
        "notes": list(dataset.notes),
        "faulty_labels": dict(faulty_labels(samples)),
        "untested": untested(dataset),
    }
