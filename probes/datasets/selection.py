"""Choosing samples from a data set: by their tags, or by a seeded draw."""

import hashlib
import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.tools_registry.errors import VoiceprobeError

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
