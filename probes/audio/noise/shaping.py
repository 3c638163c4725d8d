"""The parts that synthetic noises are made of. Each signal lasts `DURATION_S`."""

from collections.abc import Mapping
from typing import TypeAlias

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, sample_count

Signal: TypeAlias = NDArray[np.float64]
Spectrum: TypeAlias = Mapping[float, float]
"""Power density in dB at frequencies in Hz, joined by straight lines on a log axis."""

DURATION_S = 20
LENGTH = sample_count(DURATION_S)


def seconds(length: int = LENGTH) -> Signal:
    return np.arange(length, dtype=np.float64) / SAMPLE_RATE_HZ


def amplitude(level_db: float) -> float:
    return float(10 ** (level_db / 20))


def at_level(signal: Signal, level_db: float) -> Signal:
    """Scaled to a power, where 0 dB is a power of 1."""
    return signal * (amplitude(level_db) / float(np.sqrt(np.mean(signal**2))))


def gains(spectrum: Spectrum, frequencies_hz: Signal) -> Signal:
    """The spectrum's amplitude at each frequency."""
    log_hz = np.log(np.maximum(frequencies_hz, 1))
    levels_db = np.interp(log_hz, np.log(list(spectrum)), list(spectrum.values()))
    return np.asarray(np.exp(levels_db * (np.log(10) / 20)))


def filtered(signal: Signal, spectrum: Spectrum) -> Signal:
    frequencies_hz = np.asarray(np.fft.rfftfreq(len(signal), 1 / SAMPLE_RATE_HZ), np.float64)
    return np.fft.irfft(np.fft.rfft(signal) * gains(spectrum, frequencies_hz), len(signal))


def coloured(rng: Generator, spectrum: Spectrum, level_db: float = 0.0) -> Signal:
    """Steady noise with this spectrum."""
    return at_level(filtered(rng.standard_normal(LENGTH), spectrum), level_db)


def drift(rng: Generator, rate_hz: float) -> Signal:
    """A smooth random curve of unit variance, with nothing faster than `rate_hz`."""
    points = 8192
    count = max(2, round(rate_hz * DURATION_S))
    spectrum = np.zeros(points // 2 + 1, complex)
    spectrum[1 : count + 1] = rng.standard_normal(count) + 1j * rng.standard_normal(count)
    curve = np.fft.irfft(spectrum)
    positions = np.linspace(0, points - 1, LENGTH)
    return np.asarray(np.interp(positions, np.arange(points), curve / curve.std()))


def swell(rng: Generator, rate_hz: float, depth_db: float) -> Signal:
    """A gain that drifts around 1, with a standard deviation of `depth_db`."""
    return np.exp(drift(rng, rate_hz) * (depth_db * float(np.log(10)) / 20))


def harmonics(rng: Generator, pitch_hz: Signal, levels_db: Mapping[int, float]) -> Signal:
    """Multiples of a moving pitch, each at its level, with a total power of 1."""
    phase = np.linspace(0, 2 * np.pi, 8192, endpoint=False)
    cycle = np.zeros(len(phase))
    for multiple, level_db in levels_db.items():
        cycle += amplitude(level_db) * np.sin(multiple * phase + rng.uniform(0, 2 * np.pi))
    position = np.cumsum(pitch_hz) / SAMPLE_RATE_HZ % 1 * len(cycle)
    return at_level(np.interp(position, np.arange(len(cycle) + 1), np.append(cycle, cycle[0])), 0)


def strike(rng: Generator, modes_hz: list[float], decay_s: float, rattle: float = 0.5) -> Signal:
    """One blow on an object: its modes ring and die away, after a burst of noise. Peak 1."""
    time_s = seconds(sample_count(7 * decay_s))
    sound = rattle * rng.standard_normal(len(time_s)) * np.exp(-time_s / (decay_s / 3))
    for rank, mode_hz in enumerate(modes_hz, start=1):
        ring = np.sin(2 * np.pi * mode_hz * time_s) * np.exp(-time_s * rank**0.5 / decay_s)
        sound += ring / rank**0.5
    return np.asarray(sound / float(np.abs(sound).max()), np.float64)


def add_at(track: Signal, sound: Signal, start_s: float) -> None:
    """Add a sound to a track, in place, dropping what runs past the end."""
    place = track[sample_count(start_s) :][: len(sound)]
    place += sound[: len(place)]


def convolved(signal: Signal, response: Signal) -> Signal:
    """Circular, so that the start has the echoes of the end and no fade-in."""
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(response, LENGTH), LENGTH)


def in_room(rng: Generator, signal: Signal, reverb_s: float, echo_db: float) -> Signal:
    """With echoes that fall by 60 dB in `reverb_s`, at `echo_db` against the direct sound."""
    time_s = seconds(sample_count(reverb_s))
    response = rng.standard_normal(len(time_s)) * 10 ** (-3 * time_s / reverb_s)
    response *= amplitude(echo_db) / np.sqrt(np.sum(response**2))
    response[0] = 1
    return convolved(signal, response)
