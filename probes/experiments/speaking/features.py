"""How a voice sounds, whatever it says, as a point whose distances compare voices."""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, sample_count

Points: TypeAlias = NDArray[np.float64]

_FRAME = sample_count(0.04)
_HOP = sample_count(0.02)
PITCH_RANGE_HZ = (60, 400)
LOUD_FRACTION = 0.1
_BANDS = 24
_BAND_RANGE_HZ = (100, 7000)
_CEPSTRA = 12
_FLOOR = 1e-6
# What counts as a distance of 1. They are fixed, so that a distance means the same in any pool.
_PITCH_UNIT_OCTAVES = 0.25
_TIMBRE_UNIT_DB = 4.0


def voice_point(clip: Clip) -> Points:
    """The median pitch and the mean mel cepstrum of the loud frames. Level does not count."""
    samples = np.pad(clip.samples.astype(np.float64), (0, _FRAME))
    frames = np.lib.stride_tricks.sliding_window_view(samples, _FRAME)[::_HOP]
    levels = frames.std(axis=1)
    loud = frames[levels >= np.percentile(levels, 98) * LOUD_FRACTION]
    loud = (loud - loud.mean(axis=1, keepdims=True)) * np.hanning(_FRAME)
    power = np.abs(np.fft.rfft(loud, 2 * _FRAME)) ** 2
    pitch = np.log2(_pitch_hz(power)) / _PITCH_UNIT_OCTAVES
    return np.array([pitch, *(_cepstrum_db(power) / _TIMBRE_UNIT_DB)])


def pitch_gap_octaves(one: Points, other: Points) -> float:
    return float(abs(one[0] - other[0]) * _PITCH_UNIT_OCTAVES)


def _pitch_hz(power: Points) -> float:
    shortest, longest = (SAMPLE_RATE_HZ // hz for hz in reversed(PITCH_RANGE_HZ))
    # The root keeps one strong formant from passing for the pitch.
    periods = shortest + np.fft.irfft(np.sqrt(power))[:, shortest:longest].argmax(axis=1)
    return SAMPLE_RATE_HZ / float(np.median(periods))


def _cepstrum_db(power: Points) -> Points:
    bands = power @ _mel_bands().T
    spectrum_db = 10 * np.log10(bands + bands.max() * _FLOOR + 1e-20).mean(axis=0)
    orders = np.arange(1, _CEPSTRA + 1)[:, None]
    cosines = np.cos(np.pi * orders * (np.arange(_BANDS) + 0.5) / _BANDS)
    # Scaled so that a distance is the RMS difference of two spectra.
    return np.asarray(cosines @ spectrum_db * np.sqrt(2) / _BANDS)


@cache
def _mel_bands() -> Points:
    mels = np.log1p(np.fft.rfftfreq(2 * _FRAME, 1 / SAMPLE_RATE_HZ) / 700)
    low, high = np.log1p(np.array(_BAND_RANGE_HZ) / 700)
    width = (high - low) / (_BANDS + 1)
    centres = low + width * np.arange(1, _BANDS + 1)
    return np.asarray(np.maximum(0, 1 - np.abs(mels - centres[:, None]) / width))
