"""Audio as an agent takes and gives it: at its rate, as 16-bit PCM or µ-law."""

import io

import av
import numpy as np
import soundfile
import soxr

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Samples, to_int16
from voiceprobe.probes.systems.agents.spec import AudioFormat

_SUBTYPES = {"pcm16": "PCM_16", "mulaw": "ULAW"}


def encoded(samples: Samples, audio: AudioFormat, container: str = "raw") -> bytes:
    """A whole clip, bare or as a `wav` file."""
    if audio.sample_rate_hz != SAMPLE_RATE_HZ:
        samples = soxr.resample(samples, SAMPLE_RATE_HZ, audio.sample_rate_hz)
    return _written(samples, audio, container)


def _written(samples: Samples, audio: AudioFormat, container: str) -> bytes:
    file, subtype = io.BytesIO(), _SUBTYPES[audio.encoding]
    soundfile.write(file, to_int16(samples), audio.sample_rate_hz, subtype, format=container)
    return file.getvalue()


class _Resampler:
    """FFmpeg's, since soxr's stream comes in bursts of 100 ms, which would pass for latency."""

    def __init__(self, from_hz: int, to_hz: int) -> None:
        self._from_hz, self._resampler = from_hz, av.AudioResampler("flt", "mono", to_hz)

    def __call__(self, samples: Samples) -> Samples:
        if not len(samples):
            return samples
        row = np.array([samples], np.float32)
        frame = av.AudioFrame.from_ndarray(row, format="flt", layout="mono")
        frame.sample_rate = self._from_hz
        pieces = [piece.to_ndarray()[0] for piece in self._resampler.resample(frame)]
        return np.concatenate([samples[:0], *pieces], dtype=np.float32)


class StreamCodec:
    """For one stream each way, in bare pieces. Another rate delays it by 2 ms at most."""

    def __init__(self, audio: AudioFormat) -> None:
        self._audio = audio
        self._to_agent = _Resampler(SAMPLE_RATE_HZ, audio.sample_rate_hz)
        self._from_agent = _Resampler(audio.sample_rate_hz, SAMPLE_RATE_HZ)
        self._half_sample = b""

    def encode(self, samples: Samples) -> bytes:
        return _written(self._to_agent(samples), self._audio, "raw")

    def decode(self, data: bytes) -> Samples:
        data, self._half_sample = self._half_sample + data, b""
        if self._audio.encoding == "pcm16" and len(data) % 2:
            data, self._half_sample = data[:-1], data[-1:]
        samples, _ = soundfile.read(
            io.BytesIO(data),
            dtype="float32",
            format="raw",
            subtype=_SUBTYPES[self._audio.encoding],
            samplerate=self._audio.sample_rate_hz,
            channels=1,
        )
        return self._from_agent(samples)
