"""How strong speech and noise are, by each SNR method. A power is a mean of squared samples."""

import math

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Samples, sample_count
from voiceprobe.probes.audio.condition import SnrMethod

PEAK_FRAME_SAMPLES = 2048

_ACTIVE_FRAME_SAMPLES = sample_count(0.02)
_ACTIVE_RANGE_DB = 30.0
_FLOOR_WINDOW_FRAMES = 5
_FLOOR_PERCENTILE = 5
_FLOOR_MIN_FRAMES = 25
_NARROWEST_RANGE_DB = 15.0
_ABOVE_OWN_NOISE_DB = 10.0
_HELD_FRAMES = 3


def decibels(power_ratio: float) -> float:
    return 10 * math.log10(power_ratio)


def power(samples: Samples) -> float:
    return float(np.square(samples, dtype=np.float64).mean())


def frame_powers(samples: Samples, frame_samples: int) -> NDArray[np.float64]:
    """The power of back-to-back frames. A last, partial frame counts only if no other has sound."""
    whole = len(samples) - len(samples) % frame_samples
    if not samples[:whole].any():
        return np.array([power(samples[whole:] if whole < len(samples) else samples)])
    frames = samples[:whole].reshape(-1, frame_samples)
    return np.asarray(np.square(frames, dtype=np.float64).mean(axis=1))


def speech_power(samples: Samples, method: SnrMethod) -> float:
    if method != "active":
        return noise_power(samples, method)
    powers = frame_powers(samples, _ACTIVE_FRAME_SAMPLES)
    return float(powers[powers >= powers.max() * 10 ** (-_ACTIVE_RANGE_DB / 10)].mean())


def noise_power(samples: Samples, method: SnrMethod) -> float:
    if method == "peak":
        return float(frame_powers(samples, PEAK_FRAME_SAMPLES).max())
    return power(samples)


def snr_db(speech: Samples, noise: Samples, method: SnrMethod) -> float | None:
    """The SNR of two stems, or None if either is silent."""
    signal, masker = speech_power(speech, method), noise_power(noise, method)
    return decibels(signal / masker) if signal and masker else None


def own_snr_db(samples: Samples, method: SnrMethod) -> float | None:
    """An estimate of a recording's SNR, taking its quietest tenths of a second as its noise.

    None where that cannot be told: under half a second, digital silence in the pauses,
    or no pauses at all.
    """
    frame_count = len(samples) // _ACTIVE_FRAME_SAMPLES
    if frame_count < _FLOOR_MIN_FRAMES:
        return None
    frames = samples[: frame_count * _ACTIVE_FRAME_SAMPLES].reshape(frame_count, -1)
    # The variance, and not the power, so that a DC offset is not taken for noise.
    variances = frames.var(axis=1, dtype=np.float64)
    windows = np.lib.stride_tricks.sliding_window_view(variances, _FLOOR_WINDOW_FRAMES)
    floor = float(np.percentile(windows.mean(axis=1), _FLOOR_PERCENTILE))
    signal = speech_power(samples - samples.mean(), method) - floor
    return decibels(signal / floor) if 0 < floor < signal else None


def loud_frames(samples: Samples) -> NDArray[np.bool_]:
    """For each 20 ms, whether it is within 30 dB of the loudest. No detector is asked.

    The range narrows, as far as 15 dB, to keep 10 dB above a recording's own background.
    """
    centred = samples - samples.mean()
    powers = frame_powers(centred, _ACTIVE_FRAME_SAMPLES)
    loudest, range_db = float(powers.max()), _ACTIVE_RANGE_DB
    if (own_db := own_snr_db(centred, "active")) is not None:
        floor_db = own_db + decibels(loudest / speech_power(centred, "active"))
        range_db = min(range_db, max(floor_db - _ABOVE_OWN_NOISE_DB, _NARROWEST_RANGE_DB))
    return np.asarray(powers >= loudest * 10 ** (-range_db / 10))


def held_spans(samples: Samples) -> list[tuple[float, float]]:
    """The start and end, in seconds, of each 60 ms or more of loud frames."""
    edges = np.flatnonzero(np.diff(loud_frames(samples), prepend=False, append=False))
    runs = edges.reshape(-1, 2)
    held_s = runs[runs[:, 1] - runs[:, 0] >= _HELD_FRAMES] * _ACTIVE_FRAME_SAMPLES / SAMPLE_RATE_HZ
    return [(start_s, end_s) for start_s, end_s in held_s.tolist()]


def loud_spans(samples: Samples) -> list[tuple[float, float]]:
    """The held spans, or else the whole.

    A speech detector holds on for 0.1 s or more after a word, which would shorten any latency.
    """
    return held_spans(samples) or [(0, len(samples) / SAMPLE_RATE_HZ)]


def a_weighted(samples: Samples) -> Samples:
    """The samples through the A curve of IEC 61672, which discounts rumble as the ear does."""
    # Padding keeps the end from ringing into the start, and a power of two is fast.
    size = 1 << (len(samples) + sample_count(0.1)).bit_length()
    spectrum = np.fft.rfft(samples, size)
    squared_hz = np.fft.rfftfreq(size, 1 / SAMPLE_RATE_HZ) ** 2
    gain = 10 ** (2.0 / 20) * 12194.0**2 * squared_hz**2
    gain /= (squared_hz + 20.6**2) * (squared_hz + 12194.0**2)
    gain /= np.sqrt((squared_hz + 107.7**2) * (squared_hz + 737.9**2))
    spectrum *= gain
    return np.fft.irfft(spectrum, size)[: len(samples)].astype(np.float32)
