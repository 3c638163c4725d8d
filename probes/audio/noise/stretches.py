"""Cutting a stretch as long as the speech from a recording of noise."""

from dataclasses import dataclass

import numpy as np

from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import Samples, sample_count, without_offset

_CROSSFADE_SAMPLES = sample_count(0.05)
_DRAWS = 32
# A stretch weaker than this is a gap between events; turned up, it would be only hiss.
_MIN_POWER_RATIO = 0.1


@dataclass(frozen=True, eq=False)
class Recording:
    """Noise that is not silent, with its mean at zero."""

    samples: Samples
    power: float

    @classmethod
    def of(cls, samples: Samples) -> "Recording":
        centred = without_offset(samples)
        centred.flags.writeable = False
        return cls(centred, levels.power(centred))


def choose_stretch(
    recording: Recording, length: int, rng: np.random.Generator, window: range | None = None
) -> Samples:
    """`length` samples of unit power from a random place that is not near silent.

    A `window`, counted from that place, takes more or fewer samples without moving it.
    """
    source = recording.samples
    if len(source) < length:
        loop = _seamless_loop(source)
        source = np.resize(loop, length + len(loop))
    last_start = len(source) - length
    # The peak method ignores a last, partial frame, so the sound must not all be there.
    judged = length - length % levels.PEAK_FRAME_SAMPLES or length
    for start in rng.integers(last_start + 1, size=_DRAWS).tolist():
        stretch = source[start : start + length]
        if stretch[:judged].var(dtype=np.float64) >= _MIN_POWER_RATIO * recording.power:
            break
    else:
        start = min(max(int(np.abs(source).argmax()) - judged // 2, 0), last_start)
        stretch = source[start : start + length]
    if window is not None:
        first, end = start + window.start, start + window.stop
        fits = first >= 0 and end <= len(source)
        around = source if fits else _seamless_loop(recording.samples)
        stretch = around[np.arange(first, end) % len(around)]
    return stretch / np.float32(levels.power(stretch) ** 0.5 or 1)


def _seamless_loop(samples: Samples) -> Samples:
    """The samples with their end faded into their start, at constant power."""
    overlap = min(_CROSSFADE_SAMPLES, len(samples) // 4)
    kept = len(samples) - overlap
    rising = np.linspace(0, 1, overlap)
    loop = samples[:kept].copy()
    angle = rising * np.pi / 2
    loop[:overlap] = samples[:overlap] * np.sin(angle) + samples[kept:] * np.cos(angle)
    return loop
