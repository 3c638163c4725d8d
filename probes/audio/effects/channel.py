"""Effects on everything that reaches the microphone. Each keeps the length and the timing."""

import io
from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Samples, sample_count, to_int16
from voiceprobe.probes.audio.effects.catalogue import Effect

PACKET_SAMPLES = sample_count(0.02)

_TELEPHONE_BAND_HZ = (300, 3400)
_TELEPHONE_TAPS = 513
_G711_RATE_HZ = 8000


def through_channel(samples: Samples, effects: Sequence[Effect], rng: Generator) -> Samples:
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
    taps = (high * np.sinc(high * offsets) - low * np.sinc(low * offsets)) * np.hamming(
        len(offsets)
    )
    return np.convolve(samples, taps)[half:-half].astype(np.float32)


def _coded(
    samples: Samples, container: str, codec: str, rate_hz: int, kbit_per_s: float = 0
) -> Samples:
    """Encoded and decoded. The container records the codec's delay, and decoding removes it."""
    import av
    import soxr

    from voiceprobe.probes.audio.decoding import decode_bytes

    # Padded, so that the last samples outlive resampling and a part-filled packet.
    sent = np.pad(samples, (0, PACKET_SAMPLES))
    if rate_hz != SAMPLE_RATE_HZ:
        sent = soxr.resample(sent, SAMPLE_RATE_HZ, rate_hz)
    frame = av.AudioFrame.from_ndarray(to_int16(sent)[None], format="s16", layout="mono")
    frame.sample_rate, frame.pts = rate_hz, 0
    options = {"application": "voip"} if codec == "libopus" else {}
    buffer = io.BytesIO()
    with av.open(buffer, "w", container) as file:
        stream = file.add_stream(codec, rate=rate_hz, options=options, layout="mono")
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = round(kbit_per_s * 1000)
        file.mux(stream.encode(frame))
        file.mux(stream.encode(None))
    return decode_bytes(buffer.getvalue(), "The coded audio").samples[: len(samples)]


def _with_packets_lost(samples: Samples, percent: float, rng: Generator) -> Samples:
    """That share of the packets, silenced. A higher share loses the same ones, and more."""
    count = -(-len(samples) // PACKET_SAMPLES)
    is_lost = rng.permutation(count) < round(count * percent / 100)
    return np.where(np.repeat(is_lost, PACKET_SAMPLES)[: len(samples)], np.float32(0), samples)
