"""What a data set holds, and choosing among its samples."""

import hashlib
import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES
from voiceprobe.probes.datasets.audio_paths import is_present
from voiceprobe.probes.datasets.labels import faulty_labels
from voiceprobe.probes.datasets.native import SETTINGS_FILE, TOOLS_FILE
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Registry

Where = Mapping[str, Sequence[str]]
"""Tags and their wanted values. A sample must have one of the values of every tag."""

TIER_NAME = re.compile(r"tier\d+_[a-z_]+")
"""As Audio2Tool names its tiers and their files."""
_NUMBERED_TIER = re.compile(r"(?:tier)?[ _-]?(\d+)(.*)", re.IGNORECASE)
_LISTED_VALUES = 20


def tag_of(sample: Sample, name: str) -> str | None:
    """Any tag as text. Without a `tool` tag, that is the name of the first gold call."""
    value = sample.tags.get(name)
    if value is None:
        calls = sample.expectation.calls if name == "tool" and sample.expectation else ()
        return calls[0].name if calls else None
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def tag_names(dataset: Dataset) -> list[str]:
    """Every name that `tag_of` answers for some sample, sorted."""
    names: set[str] = set()
    for sample in dataset.samples:
        names.update(name for name, value in sample.tags.items() if value is not None)
    if any(tag_of(sample, "tool") is not None for sample in dataset.samples):
        names.add("tool")
    return sorted(names)


def tag_counts(dataset: Dataset, name: str) -> Counter[str]:
    """In the data set's order."""
    values = (tag_of(sample, name) for sample in dataset.samples)
    return Counter(value for value in values if value is not None)


def parse_where(conditions: Iterable[str]) -> Where:
    """Read `TAG=VALUE,VALUE` texts. A tag that is named twice takes the values of both."""
    where: dict[str, list[str]] = {}
    for condition in conditions:
        name, _, listed = condition.partition("=")
        values = [value.strip() for value in listed.split(",") if value.strip()]
        if not (name.strip() and values):
            raise VoiceprobeError(
                f"The filter {condition!r} cannot be read. Write TAG=VALUE, such as "
                "domain=smart_car, with commas between several values."
            )
        where.setdefault(name.strip(), []).extend(values)
    return where


def tier_matches(tier: str, wanted: str) -> bool:
    """Whether `wanted` names the tier. `1` and `tier1` both name `tier1_direct`."""
    if tier.casefold() == wanted.casefold():
        return True
    has, asked = _NUMBERED_TIER.fullmatch(tier), _NUMBERED_TIER.fullmatch(wanted)
    return bool(has and asked and not asked[2] and has[1].lstrip("0") == asked[1].lstrip("0"))


def select(dataset: Dataset, where: Where) -> Dataset:
    """The samples that have the wanted tags. A value that no sample has is taken for a typo."""
    samples = dataset.samples
    for name, wanted in where.items():
        values = _matching_values(dataset, name, [wanted] if isinstance(wanted, str) else wanted)
        samples = tuple(sample for sample in samples if tag_of(sample, name) in values)
    if where and not samples:
        asked = " and ".join(f"{name}={','.join(wanted)}" for name, wanted in where.items())
        raise VoiceprobeError(
            f"No sample of {dataset.source} has {asked} together. Drop one of the filters."
        )
    return replace(dataset, samples=samples) if where else dataset


def drawn(dataset: Dataset, limit: int | None, seed: int) -> Dataset:
    if limit is None:
        return dataset
    return replace(dataset, samples=tuple(take_evenly(dataset.samples, limit, seed)))


def take_evenly(samples: Sequence[Sample], count: int, seed: int) -> list[Sample]:
    """A seeded draw, spread evenly over the tiers. A larger draw holds every smaller one."""
    if not isinstance(count, int) or count < 1:
        raise VoiceprobeError(f"The limit must be a whole number, 1 or more, not {count}.")

    def lot(sample: Sample) -> bytes:
        return hashlib.sha256(f"{seed}/{sample.sample_id}".encode()).digest()

    drawn_of_tier: dict[str, int] = defaultdict(int)
    rounds = {}
    for sample in sorted(samples, key=lot):
        tier = str(sample.tags.get("tier"))
        rounds[sample.sample_id] = drawn_of_tier[tier]
        drawn_of_tier[tier] += 1
    chosen = set(sorted(rounds, key=rounds.__getitem__)[:count])
    return [sample for sample in samples if sample.sample_id in chosen]


def _matching_values(dataset: Dataset, name: str, wanted: Sequence[str]) -> set[str]:
    """The tag's values, as the data set spells them, that were asked for."""
    if not (counts := tag_counts(dataset, name)):
        names = tag_names(dataset)
        advice = f"Its tags are: {_listed(names)}." if names else "It has no tags."
        raise VoiceprobeError(f"{dataset.source} has no tag {name!r}. {advice}")
    matching: set[str] = set()
    for asked in wanted:
        found = [value for value in counts if _matches(name, value, asked)]
        if not found:
            raise VoiceprobeError(
                f"No sample of {dataset.source} has {name}={asked}. "
                f"The values are: {_listed([value for value, _ in counts.most_common()])}."
            )
        matching.update(found)
    return matching


def _matches(name: str, value: str, asked: str) -> bool:
    return tier_matches(value, asked) if name == "tier" else _folded(value) == _folded(asked)


def _folded(text: str) -> str:
    """A tag may come from a folder's name, whose accents macOS stores apart."""
    return unicodedata.normalize("NFC", text).casefold()


def _listed(values: Sequence[str]) -> str:
    more = len(values) - _LISTED_VALUES
    return ", ".join(sorted(values[:_LISTED_VALUES])) + (f" and {more:,} more" if more > 0 else "")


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
