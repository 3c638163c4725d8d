"""What a data set holds and what it lacks, for the terminal and for the page."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES
from voiceprobe.probes.datasets.audio_paths import is_present
from voiceprobe.probes.datasets.labels import faulty_labels
from voiceprobe.probes.datasets.native import SETTINGS_FILE, TOOLS_FILE
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.datasets.selection import Where, select, tag_counts, tag_names
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Registry


def untested(dataset: Dataset) -> dict[str, list[str]]:
    """The tools that no label calls for, and as `tool.argument` such arguments of the others."""
    tested: dict[str, set[str]] = {}
    for sample in dataset.samples:
        for calls in sample.expectation.alternatives if sample.expectation else ():
            for call in calls:
                given = (call.arguments or {}).items()
                tested.setdefault(call.name, set()).update(
                    name for name, accepted in given if not accepted.omissible
                )
    registries = {id(sample.tools): sample.tools for sample in dataset.samples}
    tools = {tool.name: tool for registry in registries.values() for tool in registry}
    return {
        "tools": [name for name in tools if name not in tested],
        "arguments": [
            f"{name}.{argument}"
            for name, tool in tools.items()
            if name in tested
            for argument in argument_schemas(tool)
            if argument not in tested[name]
        ],
    }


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


class DatasetIndex:
    """A data set to look through. What takes a pass over every sample is worked out once."""

    def __init__(self, dataset: Dataset) -> None:
        self.dataset = dataset
        self.values = cache(partial(tag_counts, dataset))
        self._last_found: tuple[object, Sequence[Sample]] = None, ()

    @cached_property
    def tags(self) -> list[str]:
        return tag_names(self.dataset)

    @cached_property
    def contents(self) -> Counter[str]:
        """How many samples are `spoken`, `text` alone, `answers` alone, and `unlabelled`."""
        counts: Counter[str] = Counter()
        for sample in self.dataset.samples:
            counts["spoken" if sample.has_audio else "text" if sample.turns else "answers"] += 1
            counts["unlabelled"] += sample.expectation is None
        return counts

    @cached_property
    def tools(self) -> Registry | None:
        """The registry, if every sample has the same one."""
        registries = {id(sample.tools): sample.tools for sample in self.dataset.samples}
        return next(iter(registries.values())) if len(registries) == 1 else None

    @cached_property
    def has_bundled_tools(self) -> bool:
        """As a set has that comes with none."""
        return self.tools is not None and self.tools.fingerprint == bundled_registry().fingerprint

    @cached_property
    def has_saved_noise(self) -> bool:
        return any(s.condition and not s.condition.is_clean for s in self.dataset.samples)

    @cached_property
    def untested(self) -> dict[str, list[str]]:
        return untested(self.dataset)

    def find(self, where: Where, query: str = "") -> Sequence[Sample]:
        """The samples with these tags whose id, words or expected tools hold all of the query."""
        words = query.casefold().split()
        asked = {tag: list(values) for tag, values in where.items()}, words
        if asked != self._last_found[0]:
            samples: Sequence[Sample] = select(self.dataset, where).samples
            if words:
                texts = ((sample, _searchable(sample)) for sample in samples)
                samples = [sample for sample, text in texts if all(w in text for w in words)]
            self._last_found = asked, samples
        return self._last_found[1]


def files_stamp(source: str) -> object:
    """Changes with a set's topmost files. It is quick enough for every click, and no proof."""
    found = {}
    with suppress(OSError, ValueError, VoiceprobeError):
        path = expanded(source)
        beside = [path, path.parent / TOOLS_FILE, path.parent / SETTINGS_FILE]
        for each in path.iterdir() if path.is_dir() else beside:
            if each.suffix.lower() in AUDIO_SUFFIXES:
                found[each.name] = 0, 0
            elif not each.name.startswith(".") and each.exists():
                found[each.name] = (status := each.stat()).st_mtime_ns, status.st_size
    return found


def _searchable(sample: Sample) -> str:
    tools = [call.name for call in sample.expectation.calls] if sample.expectation else []
    words = [turn.text for turn in sample.turns if turn.text]
    return " ".join([sample.sample_id, *words, *tools]).casefold()
