"""What each effect does to the samples: first to one voice, then to the whole mix."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Samples, sample_count
from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.audio.effects import Effect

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
            gap_s, echo_db = _SPACES[effect.name]
            response = room_response(rng, effect.amount, echo_db, gap_s).astype(np.float32)
            length = len(samples) + len(response) - 1
            size = 1 << length.bit_length()
            spectrum = np.fft.rfft(samples, size) * np.fft.rfft(response, size)
            wet = np.fft.irfft(spectrum, size)[:length].astype(np.float32)
            energy_ratio = levels.power(samples) * len(samples) / (levels.power(wet) * length or 1)
            samples = wet * np.float32(energy_ratio**0.5)
    return samples


def room_response(
    rng: Generator, rt60_s: float, echo_db: float, gap_s: float = 0.0
) -> NDArray[np.float64]:
    """The statistical model of a space: a direct sound, then noise that falls 60 dB in RT60."""
    time_s = np.arange(sample_count(rt60_s)) / SAMPLE_RATE_HZ
    response = rng.standard_normal(len(time_s)) * 10 ** (-3 * time_s / rt60_s) * (time_s >= gap_s)
    response *= 10 ** (echo_db / 20) / np.sqrt(np.sum(response**2))
    response[0] = 1
    return np.asarray(response)


PACKET_SAMPLES = sample_count(0.02)

_TELEPHONE_BAND_HZ = (300, 3400)
_TELEPHONE_TAPS = 513
_G711_RATE_HZ = 8000


def through_channel(samples: Samples, effects: Sequence[Effect], rng: Generator) -> Samples:
    """Effects on all that reaches the microphone. Each keeps the length and the timing."""
    for effect in effects:
        match effect.name, effect.amount:
            case "clipping", float(depth_db):
                ceiling = np.abs(samples).max() * np.float32(10 ** (-depth_db / 20))
                samples = np.clip(samples, -ceiling, ceiling)
            case "telephone", _:
                samples = _telephone_band(samples)
            case "g711", _:
                samples = _coded(samples, "wav", "pcm_mulaw", _G711_RATE_HZ)
            case "codec", float(kbit_per_s):
                samples = _coded(samples, "ogg", "libopus", SAMPLE_RATE_HZ, kbit_per_s)
            case "packet-loss", float(percent):
                samples = _with_packets_lost(samples, percent, rng)
    return samples


def _telephone_band(samples: Samples) -> Samples:
    """A windowed-sinc filter, symmetric so that it delays nothing."""
    half = _TELEPHONE_TAPS // 2
    offsets = np.arange(-half, half + 1)
    low, high = (2 * edge_hz / SAMPLE_RATE_HZ for edge_hz in _TELEPHONE_BAND_HZ)
    taps = high * np.sinc(high * offsets) - low * np.sinc(low * offsets)
    return np.convolve(samples, taps * np.hamming(len(offsets)))[half:-half].astype(np.float32)


def _coded(
    samples: Samples, container: str, codec: str, rate_hz: int, kbit_per_s: float = 0
) -> Samples:
    """Encoded and decoded. The container records the codec's delay, and decoding removes it."""
    import soxr

    from voiceprobe.probes.audio.streams import encoded

    # Padded, so that the last samples outlive resampling and a part-filled packet.
    sent = np.pad(samples, (0, PACKET_SAMPLES))
    if rate_hz != SAMPLE_RATE_HZ:
        sent = soxr.resample(sent, SAMPLE_RATE_HZ, rate_hz)
    options = {"application": "voip"} if codec == "libopus" else {}
    file = encoded(sent, rate_hz, container, codec, round(kbit_per_s * 1000), codec_options=options)
    return decode_bytes(file, "The coded audio").samples[: len(samples)]


def _with_packets_lost(samples: Samples, percent: float, rng: Generator) -> Samples:
    """That share of the packets, silenced. A higher share loses the same ones, and more."""
    count = -(-len(samples) // PACKET_SAMPLES)
    is_lost = rng.permutation(count) < round(count * percent / 100)
    return np.where(np.repeat(is_lost, PACKET_SAMPLES)[: len(samples)], np.float32(0), samples)
