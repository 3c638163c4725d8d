"""The one form that audio takes: 16 kHz, mono, float32, full scale at 1."""

import hashlib
import io
import wave
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from voiceprobe.probes.audio.channels import Downmix, lone_channel
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_CLIP_S

SAMPLE_RATE_HZ = 16000
MIN_SOURCE_RATE_HZ = 1000
MAX_SOURCE_RATE_HZ = 768_000

Samples: TypeAlias = NDArray[np.float32]

_MAX_CHANNELS = 64
_INT16_FULL_SCALE = 32768


def sample_count(seconds: float) -> int:
    """How many samples last this long."""
    return round(seconds * SAMPLE_RATE_HZ)


def to_int16(samples: Samples) -> NDArray[np.int16]:
    """16-bit samples at the same level. What lies past full scale is clipped."""
    scaled = np.rint(np.clip(samples, -1, 1) * _INT16_FULL_SCALE)
    return np.asarray(np.minimum(scaled, _INT16_FULL_SCALE - 1), np.int16)


def without_offset(samples: Samples) -> Samples:
    return samples - np.float32(samples.mean(dtype=np.float64))


def seeded_generator(key: str) -> "np.random.Generator":
    """The same draws for the same key, in any process."""
    return np.random.default_rng(int.from_bytes(hashlib.sha256(key.encode()).digest()))


def dominant_offset(samples: Samples) -> float:
    """The DC offset if it is stronger than the sound, and otherwise 0.

    A resampler turns an offset into a click at each end, so such a one is kept out of it.
    """
    offset = float(samples.mean(dtype=np.float64))
    return offset if 2 * offset**2 > float(np.square(samples).mean()) else 0.0


def too_long_error(name: str) -> VoiceprobeError:
    """The refusal of audio that is past the limit on duration."""
    return VoiceprobeError(
        f"{name} is longer than the limit of {MAX_CLIP_S // 60} minutes. Cut it into shorter clips."
    )


@dataclass(frozen=True, eq=False, repr=False)
class Clip:
    """A piece of audio that never changes. Clips with the same samples are equal."""

    samples: Samples

    def __post_init__(self) -> None:
        samples = np.array(self.samples, dtype=np.float32)
        if samples.ndim != 1:
            raise VoiceprobeError(
                f"A clip has one channel, but these samples have the shape {samples.shape}. "
                "Convert them with Clip.from_array."
            )
        _check_samples(samples)
        samples.flags.writeable = False
        object.__setattr__(self, "samples", samples)

    @classmethod
    def from_array(cls, array: ArrayLike, sample_rate_hz: float) -> "Clip":
        """Convert integer or float samples, at any rate, shaped (samples,) or (samples, channels).

        An array shaped (channels, samples) is recognised by its short first axis.
        """
        if not MIN_SOURCE_RATE_HZ <= sample_rate_hz <= MAX_SOURCE_RATE_HZ:
            raise VoiceprobeError(
                f"{sample_rate_hz:.10g} Hz is not a usable sample rate. "
                f"Give one from {MIN_SOURCE_RATE_HZ} to {MAX_SOURCE_RATE_HZ} Hz."
            )
        columns = _channels_as_columns(np.asarray(array))
        if len(columns) > MAX_CLIP_S * sample_rate_hz:
            raise too_long_error("The audio")
        channels = _to_float(columns)
        _check_samples(channels)
        if channels.shape[1] == 1:
            return cls(_resampled(channels[:, 0], sample_rate_hz))
        downmix = Downmix(channels.shape[1])
        downmix.observe(channels)
        lone = lone_channel(
            downmix, lambda side: _resampled(channels[:, side], sample_rate_hz), "The audio"
        )
        mono = downmix.apply(channels) if lone is None else channels[:, lone]
        return cls(_resampled(mono, sample_rate_hz))

    @property
    def duration_s(self) -> float:
        return len(self.samples) / SAMPLE_RATE_HZ

    @cached_property
    def digest(self) -> str:
        """SHA-256 of the samples, in hex: the same whatever file they came from."""
        # Adding zero turns -0.0 into 0.0, which is the same sound.
        return hashlib.sha256((self.samples + 0).astype("<f4", copy=False).data).hexdigest()

    def to_wav_bytes(self) -> bytes:
        """A 16-bit WAV file, at the clip's own level."""
        buffer = io.BytesIO()
        with wave.open(buffer, "wb") as wav:
            wav.setnchannels(1)
            wav.setsampwidth(2)
            wav.setframerate(SAMPLE_RATE_HZ)
            wav.writeframes(to_int16(self.samples).tobytes())
        return buffer.getvalue()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Clip) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __repr__(self) -> str:
        return f"Clip({self.duration_s:.2f} s, {self.digest[:8]})"

    def __reduce__(self) -> tuple[type["Clip"], tuple[Samples]]:
        # A pickled array comes back writable, so a copy goes through the constructor.
        return Clip, (self.samples,)


def _resampled(mono: Samples, rate_hz: float) -> Samples:
    if rate_hz == SAMPLE_RATE_HZ:
        return mono
    import soxr

    if offset := dominant_offset(mono):
        return np.asarray(soxr.resample(mono - offset, rate_hz, SAMPLE_RATE_HZ) + offset)
    return np.asarray(soxr.resample(mono, rate_hz, SAMPLE_RATE_HZ))


def _check_samples(samples: Samples) -> None:
    if samples.size == 0:
        raise VoiceprobeError("The audio is empty: it has no samples. Record it again.")
    if not np.isfinite(samples).all():
        raise VoiceprobeError(
            "The audio has samples that are not numbers (NaN or infinity). "
            "Check the step that produced it."
        )


def _channels_as_columns(array: NDArray[Any]) -> NDArray[Any]:
    if array.ndim == 1:
        return array[:, np.newaxis]
    if array.ndim == 2 and min(array.shape) <= _MAX_CHANNELS:
        return array.T if array.shape[0] < array.shape[1] else array
    raise VoiceprobeError(
        f"An array of shape {array.shape} is not audio. Give (samples,) or (samples, channels)."
    )


def _to_float(array: NDArray[Any]) -> Samples:
    if array.dtype.kind == "f":
        return array.astype(np.float32, copy=False)
    if array.dtype.kind not in "iu":
        raise VoiceprobeError(f"An array of {array.dtype} is not audio. Give integers or floats.")
    if array.dtype.itemsize == 8:
        # No recorder gives 64-bit integers: these are narrower samples that were in a list.
        fits_16_bits = np.abs(array).max(initial=0) <= _INT16_FULL_SCALE
        return np.asarray(array / (_INT16_FULL_SCALE if fits_16_bits else 2**31), np.float32)
    full_scale = np.float32(2.0 ** (8 * array.dtype.itemsize - 1))
    samples: Samples = array.astype(np.float32) / full_scale
    return samples - np.float32(1) if array.dtype.kind == "u" else samples
