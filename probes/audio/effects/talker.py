"""Effects on one voice, before anything is added to it."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from numpy.random import Generator

from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Samples, sample_count
from voiceprobe.probes.audio.effects.catalogue import Effect

# Seconds until the first echo, and the echoes' energy against the direct sound's in dB.
_SPACES = {"cabin": (0.002, -3.0), "room": (0.008, 0.0)}
# atempo keeps back the end of its input.
_FLUSH_SAMPLES = sample_count(0.25)


def at_rate(samples: Samples, effects: Sequence[Effect]) -> Samples:
    """Faster or slower at the same pitch, by FFmpeg's atempo."""
    rate = next((effect.amount for effect in effects if effect.name == "speed"), None)
    if rate is None or rate == 1:
        return samples
    import av

    graph = av.filter.Graph()
    time_base = Fraction(1, SAMPLE_RATE_HZ)
    source = graph.add_abuffer(
        format="flt", sample_rate=SAMPLE_RATE_HZ, layout="mono", time_base=time_base
    )
    graph.link_nodes(source, graph.add("atempo", f"{rate:.6f}"), graph.add("abuffersink"))
    graph.configure()
    padded = np.pad(samples, (0, _FLUSH_SAMPLES))
    frame = av.AudioFrame.from_ndarray(padded[None], format="flt", layout="mono")
    frame.sample_rate, frame.time_base, frame.pts = SAMPLE_RATE_HZ, time_base, 0
    graph.push(frame)
    graph.push(None)
    blocks = []
    while True:
        try:
            blocks.append(graph.pull().to_ndarray()[0])
        except av.EOFError:
            return np.concatenate(blocks, dtype=np.float32)[: max(1, round(len(samples) / rate))]


def in_space(samples: Samples, effects: Sequence[Effect], rng: Generator) -> Samples:
    """With its echoes, and the same energy. The direct sound stays in place; a tail is added."""
    for effect in effects:
        if effect.name in _SPACES and effect.amount:
            response = _response(effect.amount, *_SPACES[effect.name], rng)
            length = len(samples) + len(response) - 1
            size = 1 << length.bit_length()
            spectrum = np.fft.rfft(samples, size) * np.fft.rfft(response, size)
            wet = np.fft.irfft(spectrum, size)[:length].astype(np.float32)
            energy = levels.power(wet) * length
            samples = wet * np.float32(
                (levels.power(samples) * len(samples) / (energy or 1)) ** 0.5
            )
    return samples


def _response(rt60_s: float, gap_s: float, echo_db: float, rng: Generator) -> Samples:
    """The statistical model of a space: a direct sound, then noise that falls 60 dB in RT60."""
    time_s = np.arange(sample_count(rt60_s)) / SAMPLE_RATE_HZ
    response = rng.standard_normal(len(time_s)) * 10 ** (-3 * time_s / rt60_s) * (time_s >= gap_s)
    response *= 10 ** (echo_db / 20) / np.sqrt(np.sum(response**2))
    response[0] = 1
    return np.asarray(response, np.float32)
