"""A pool of recordings to clone voices from, and a diverse few of its speakers."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.datasets.writing import short_digest
from voiceprobe.probes.experiments.speaking.voices import Points, farthest_points, voice_point
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.tools_registry.errors import VoiceprobeError

# What vLLM-Omni accepts. A longer clip is not cut, since its text would no longer match.
_SHORTEST_S, _LONGEST_S = 1, 30
_BEST_S = 10
_CLIPS_COMPARED = 5
_SILENT_PEAK = 1e-3


@dataclass(frozen=True)
class Reference:
    """The clip that stands for a speaker."""

    sample: Sample
    digest: str
    point: Points = field(compare=False)

    @property
    def text(self) -> str | None:
        return _text(self.sample)

    def clip(self) -> Clip:
        clip = _usable_clip(self.sample)
        if clip.digest != self.digest:
            raise VoiceprobeError(
                f"The reference {self.sample.sample_id} changed while in use. Put it back."
            )
        return clip


@dataclass(frozen=True)
class Pool:
    source: str
    references: Mapping[str, Reference]
    """By speaker, in order."""
    stratify: str | None
    warnings: tuple[str, ...]

    @property
    def digest(self) -> str:
        """Of all that decides the choice, the speech and the tags. The pool may be moved."""
        held = [
            (speaker, own.digest, own.text, dict(own.sample.tags))
            for speaker, own in self.references.items()
        ]
        return short_digest(json.dumps(held, sort_keys=True, default=str).encode())

    def group(self, speaker: str) -> str:
        """The speaker's value of the tag to stratify by, or nothing."""
        value = self.references[speaker].sample.tags.get(self.stratify or "")
        return "" if value is None else str(value).strip().casefold()

    def choose(self, count: int | None) -> list[str]:
        speakers = list(self.references)
        if count in (None, len(speakers)):
            return speakers
        points = np.array([own.point for own in self.references.values()])
        groups = [self.group(speaker) for speaker in speakers]
        return sorted(speakers[index] for index in farthest_points(points, count or 1, groups))


def read_pool(dataset: Dataset, stratify: str | None, progress: Progress) -> Pool:
    """One clip for each speaker. Nothing is sent anywhere."""
    by_speaker = _by_speaker(dataset, stratify)
    references, faults = {}, []
    for done, (speaker, samples) in enumerate(sorted(by_speaker.items())):
        progress("Measuring the references", done / len(by_speaker))
        try:
            references[speaker] = _best_reference(dataset, samples, progress)
        except VoiceprobeError as error:
            faults.append(str(error))
    if not references:
        cause = faults[0] if faults else "Give a folder of recordings, or rows that name them."
        raise VoiceprobeError(f"{dataset.source} has no clip to clone a voice from. {cause}")
    tags = sorted({name for own in references.values() for name in own.sample.tags})
    if stratify is not None and stratify not in tags:
        advice = f"Use one of: {', '.join(tags)}." if tags else "List the clips in a table with it."
        raise VoiceprobeError(f"No reference has the tag {stratify!r} to stratify by. {advice}")
    warnings = []
    if faults:
        warnings.append(f"Speakers left out for want of a usable clip: {len(faults)}. {faults[0]}")
    if unnamed := sum(speaker == own.sample.sample_id for speaker, own in references.items()):
        warnings.append(
            f"References that name no speaker: {unnamed}. Each counts as a speaker of its own, so "
            "one person may be chosen twice."
        )
    return Pool(dataset.source, references, stratify, tuple(warnings))


def _by_speaker(dataset: Dataset, stratify: str | None) -> dict[str, list[Sample]]:
    recorded = [s for s in dataset.samples if s.turns and s.turns[-1].audio is not None]
    folders = {sample.tags.get("folder") for sample in recorded}
    has_folder_each = dataset.kind == "recordings" and len(folders) > 1 and stratify != "folder"
    by_speaker = defaultdict(list)
    for sample in recorded:
        named = sample.tags.get("folder" if has_folder_each else "speaker")
        by_speaker[sample.sample_id if named in (None, "") else str(named)].append(sample)
    return by_speaker


def _best_reference(dataset: Dataset, samples: Sequence[Sample], progress: Progress) -> Reference:
    """Of a speaker's first few usable clips: one with its text, and of about the best length."""
    usable, faults = [], []
    for sample in sorted(samples, key=lambda sample: (not _text(sample), sample.sample_id)):
        dataset.fetch([sample], progress)
        try:
            usable.append((sample, _usable_clip(sample)))
        except VoiceprobeError as error:
            faults.append(error)
        if len(usable) == _CLIPS_COMPARED:
            break
    if not usable:
        raise faults[0]
    sample, clip = min(
        usable, key=lambda own: (not _text(own[0]), abs(own[1].duration_s - _BEST_S))
    )
    return Reference(sample, clip.digest, voice_point(clip))


def _usable_clip(sample: Sample) -> Clip:
    clip = sample.turns[-1].clip()
    if clip is None or np.abs(clip.samples).max(initial=0) < _SILENT_PEAK:
        raise VoiceprobeError(f"{sample.sample_id} is silent. Record it again.")
    if not _SHORTEST_S <= clip.duration_s <= _LONGEST_S:
        raise VoiceprobeError(
            f"{sample.sample_id} lasts {clip.duration_s:.1f} s. Give a clip of {_SHORTEST_S} to "
            f"{_LONGEST_S} s."
        )
    return clip


def _text(sample: Sample) -> str | None:
    return (sample.turns[-1].text or "").strip() or None
