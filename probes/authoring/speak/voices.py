"""Choosing voices: for each sample, and the few that differ most, of an engine or of a pool."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, sample_count
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.datasets.store import short_digest
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.spec.languages import language_code
from voiceprobe.tools_registry.errors import VoiceprobeError

# Piper starts again for each voice and rate, so there are few.
RATES = (0.9, 1.0, 1.1)
PROBE_SENTENCE = "Yellow boats drift along the quiet harbour while seven gulls circle above."

Option = TypeVar("Option")
Points: TypeAlias = NDArray[np.float64]
"""How a voice sounds, whatever it says, as a point whose distances compare voices."""

_FRAME_SAMPLES = sample_count(0.04)
_HOP_SAMPLES = sample_count(0.02)
_PITCH_RANGE_HZ = (60, 400)
_LOUD_FRACTION = 0.1
_BANDS = 24
_BAND_RANGE_HZ = (100, 7000)
_CEPSTRA = 12
_FLOOR = 1e-6
# What counts as a distance of 1. They are fixed, so that a distance means the same in any pool.
_PITCH_UNIT_OCTAVES = 0.25
_TIMBRE_UNIT_DB = 4.0
# What vLLM-Omni accepts. A longer clip is not cut, since its text would no longer match.
_SHORTEST_S, _LONGEST_S = 1, 30
_BEST_S = 10
_CLIPS_COMPARED = 5
_SILENT_PEAK = 1e-3


def draw(options: Sequence[Option], what: str, sample_id: str, seed: int) -> Option:
    """A choice that depends on the seed and the sample, never on the order of work."""
    digest = hashlib.sha256(f"{what}/{seed}/{sample_id}".encode(errors="replace")).digest()
    return options[int.from_bytes(digest[:8]) % len(options)]


def language_of(sample: Sample, dataset: Dataset) -> str | None:
    return language_code(str(sample.tags.get("language") or dataset.language or "")) or None


def most_diverse(clips: Mapping[str, Clip], count: int) -> list[str]:
    """Farthest-point choice among voices that each spoke the same sentence."""
    names = sorted(clips)
    features = np.array([_features(clips[name]) for name in names])
    points = (features - features.mean(axis=0)) / (features.std(axis=0) + 1e-9)
    return sorted(names[index] for index in _farthest_points(points, count, [""] * len(names)))


def _farthest_points(points: Points, count: int, groups: Sequence[str]) -> list[int]:
    """Each next point is the farthest from those chosen, among the groups that have fewest."""
    chosen: list[int] = []
    taken: Counter[str] = Counter()
    nearest = np.linalg.norm(points - points.mean(axis=0), axis=1)
    left = list(range(len(points)))
    while len(chosen) < count:
        best = min(left, key=lambda index: (taken[groups[index]], -nearest[index]))
        distances = np.linalg.norm(points - points[best], axis=1)
        nearest = np.minimum(nearest, distances) if chosen else distances
        chosen.append(best)
        left.remove(best)
        taken[groups[best]] += 1
    return chosen


def _features(clip: Clip) -> list[float]:
    """Pitch, its spread, brightness and pace, all in octaves."""
    frames = np.pad(clip.samples, (0, -len(clip.samples) % _FRAME_SAMPLES)).reshape(
        -1, _FRAME_SAMPLES
    )
    levels = frames.std(axis=1)
    loud = np.flatnonzero(levels >= levels.max() * _LOUD_FRACTION)
    power = np.abs(np.fft.rfft(frames[loud], 2 * _FRAME_SAMPLES)) ** 2
    low, pitch, high = np.percentile(np.log2(SAMPLE_RATE_HZ / _periods_in(power)), [25, 50, 75])
    frequencies_hz = np.fft.rfftfreq(2 * _FRAME_SAMPLES, 1 / SAMPLE_RATE_HZ)
    centroid_hz = (power @ frequencies_hz).sum() / (power.sum() + 1e-12)
    return [pitch, high - low, np.log2(centroid_hz + 1), np.log2(loud[-1] - loud[0] + 1)]


def voice_point(clip: Clip) -> Points:
    """The median pitch and the mean mel cepstrum of the loud frames. Level does not count."""
    samples = np.pad(clip.samples.astype(np.float64), (0, _FRAME_SAMPLES))
    frames = np.lib.stride_tricks.sliding_window_view(samples, _FRAME_SAMPLES)[::_HOP_SAMPLES]
    levels = frames.std(axis=1)
    loud = frames[levels >= np.percentile(levels, 98) * _LOUD_FRACTION]
    loud = (loud - loud.mean(axis=1, keepdims=True)) * np.hanning(_FRAME_SAMPLES)
    power = np.abs(np.fft.rfft(loud, 2 * _FRAME_SAMPLES)) ** 2
    # The root keeps one strong formant from passing for the pitch.
    pitch_hz = SAMPLE_RATE_HZ / float(np.median(_periods_in(np.sqrt(power))))
    pitch = np.log2(pitch_hz) / _PITCH_UNIT_OCTAVES
    return np.array([pitch, *(_cepstrum_db(power) / _TIMBRE_UNIT_DB)])


def pitch_gap_octaves(one: Points, other: Points) -> float:
    return float(abs(one[0] - other[0]) * _PITCH_UNIT_OCTAVES)


def _periods_in(power: Points) -> NDArray[np.intp]:
    """The pitch period of each frame, in samples."""
    shortest, longest = (SAMPLE_RATE_HZ // hz for hz in reversed(_PITCH_RANGE_HZ))
    return np.asarray(shortest + np.fft.irfft(power)[:, shortest:longest].argmax(axis=1))


def _cepstrum_db(power: Points) -> Points:
    bands = power @ _mel_bands().T
    spectrum_db = 10 * np.log10(bands + bands.max() * _FLOOR + 1e-20).mean(axis=0)
    orders = np.arange(1, _CEPSTRA + 1)[:, None]
    cosines = np.cos(np.pi * orders * (np.arange(_BANDS) + 0.5) / _BANDS)
    # Scaled so that a distance is the RMS difference of two spectra.
    return np.asarray(cosines @ spectrum_db * np.sqrt(2) / _BANDS)


@cache
def _mel_bands() -> Points:
    mels = np.log1p(np.fft.rfftfreq(2 * _FRAME_SAMPLES, 1 / SAMPLE_RATE_HZ) / 700)
    low, high = np.log1p(np.array(_BAND_RANGE_HZ) / 700)
    width = (high - low) / (_BANDS + 1)
    centres = low + width * np.arange(1, _BANDS + 1)
    return np.asarray(np.maximum(0, 1 - np.abs(mels - centres[:, None]) / width))


@dataclass(frozen=True)
class Reference:
    """The clip that stands for a speaker."""

    sample: Sample
    digest: str
    point: Points = field(compare=False)

    @property
    def text(self) -> str | None:
        return _reference_text(self.sample)

    def clip(self) -> Clip:
        clip = _usable_clip(self.sample)
        if clip.digest != self.digest:
            raise VoiceprobeError(
                f"The reference {self.sample.sample_id} changed while in use. Put it back."
            )
        return clip


@dataclass(frozen=True)
class Pool:
    """Recordings to clone voices from."""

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
        return sorted(speakers[index] for index in _farthest_points(points, count or 1, groups))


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
        raise VoiceprobeError(
            f"No recording to clone has the tag {stratify!r} to stratify by. {advice}"
        )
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
    for sample in sorted(
        samples, key=lambda sample: (not _reference_text(sample), sample.sample_id)
    ):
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
        usable, key=lambda own: (not _reference_text(own[0]), abs(own[1].duration_s - _BEST_S))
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


def _reference_text(sample: Sample) -> str | None:
    return (sample.turns[-1].text or "").strip() or None
