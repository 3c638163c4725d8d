"""Who speaks each sample and how fast, and a few voices that differ most out of many."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeVar

import numpy as np

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, sample_count
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.experiments.speaking.features import LOUD_FRACTION, PITCH_RANGE_HZ, Points
from voiceprobe.tools_registry.errors import VoiceprobeError

# Piper starts again for each voice and rate, so there are few.
RATES = (0.9, 1.0, 1.1)
PROBE_SENTENCE = "Yellow boats drift along the quiet harbour while seven gulls circle above."

_LANGUAGE_CODES = {"english": "en", "chinese": "zh", "mandarin": "zh", "cmn": "zh"}
_LANGUAGE_CODES |= {"french": "fr", "german": "de", "spanish": "es", "japanese": "ja"}
_FRAME_S = 0.04

Option = TypeVar("Option")


def draw(options: Sequence[Option], what: str, sample_id: str, seed: int) -> Option:
    """A choice that depends on the seed and the sample, never on the order of work."""
    digest = hashlib.sha256(f"{what}/{seed}/{sample_id}".encode(errors="replace")).digest()
    return options[int.from_bytes(digest[:8]) % len(options)]


def language_of(sample: Sample, dataset: Dataset) -> str | None:
    stated = str(sample.tags.get("language") or dataset.language or "")
    code = re.split("[-_ ]", stated.strip().lower())[0]
    return _LANGUAGE_CODES.get(code, code) or None


def voices_for(language: str | None, languages: Mapping[str, str | None]) -> list[str]:
    """The voices that speak it, or that may."""
    able = [voice for voice, own in languages.items() if None in (own, language) or own == language]
    if not able:
        spoken = ", ".join(sorted({str(own) for own in languages.values()}))
        raise VoiceprobeError(
            f"Some samples are in the language {language!r}, and the voices speak {spoken}. "
            "Name a voice for it with --voice, or leave those samples out with --where."
        )
    return able


def most_diverse(clips: Mapping[str, Clip], count: int) -> list[str]:
    """Farthest-point choice among voices that each spoke the same sentence."""
    names = sorted(clips)
    features = np.array([_features(clips[name]) for name in names])
    points = (features - features.mean(axis=0)) / (features.std(axis=0) + 1e-9)
    return sorted(names[index] for index in farthest_points(points, count, [""] * len(names)))


def farthest_points(points: Points, count: int, groups: Sequence[str]) -> list[int]:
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
    size = sample_count(_FRAME_S)
    frames = np.pad(clip.samples, (0, -len(clip.samples) % size)).reshape(-1, size)
    levels = frames.std(axis=1)
    loud = np.flatnonzero(levels >= levels.max() * LOUD_FRACTION)
    power = np.abs(np.fft.rfft(frames[loud], 2 * size)) ** 2
    shortest, longest = (SAMPLE_RATE_HZ // hz for hz in reversed(PITCH_RANGE_HZ))
    periods = shortest + np.fft.irfft(power)[:, shortest:longest].argmax(axis=1)
    low, pitch, high = np.percentile(np.log2(SAMPLE_RATE_HZ / periods), [25, 50, 75])
    frequencies_hz = np.fft.rfftfreq(2 * size, 1 / SAMPLE_RATE_HZ)
    centroid_hz = (power @ frequencies_hz).sum() / (power.sum() + 1e-12)
    return [pitch, high - low, np.log2(centroid_hz + 1), np.log2(loud[-1] - loud[0] + 1)]
