"""The synthetic audio that holds no command, and a command made quiet."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import Clip, Samples, sample_count
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.noise_sources import choose_recording, choose_stretch

STRETCH_S = 5
FLOOR_LEVELS_DBFS = (-70, -60, -50)
# Speech near a microphone is at about -26 dBFS, so these run from behind it to over it.
NOISE_LEVELS_DBFS = (-30, -20, -40)
QUIET_SPEECH_DBFS = -55
QUIET_FLOOR_DBFS = -60
_HIGHEST_PEAK = 0.99


def digital_silence() -> Clip:
    return Clip(np.zeros(sample_count(STRETCH_S), np.float32))


def noise(name: str, level_dbfs: float, key: str, length: int = sample_count(STRETCH_S)) -> Clip:
    """A built-in noise at an RMS level, or as near as its peaks allow. Each key gives new sound."""
    seed = _seed(key)
    rng = np.random.default_rng(seed)
    recording, _ = choose_recording(name, seed, rng)
    return _unclipped(choose_stretch(recording, length, rng) * _gain(level_dbfs))


def room_floor(level_dbfs: float, key: str, length: int = sample_count(STRETCH_S)) -> Clip:
    return noise("pink", level_dbfs, key, length)


def babble(voices: Sequence[Path], key: str) -> Clip:
    """Several sentences at once, each looped from a place of its own."""
    rng = np.random.default_rng(_seed(key))
    crowd = np.zeros(sample_count(STRETCH_S), np.float32)
    for path in voices:
        speech = decode_file(path).samples
        crowd += np.resize(np.roll(speech, rng.integers(len(speech))), len(crowd))
    return _unclipped(crowd * _gain(NOISE_LEVELS_DBFS[0]) / (levels.power(crowd) ** 0.5 or 1))


def quietened(speech: Path | Clip, key: str) -> Clip:
    """As from across a room. Gain alone would test nothing, since the gate levels its input."""
    samples = (decode_file(speech) if isinstance(speech, Path) else speech).samples
    level = levels.speech_power(samples, "active") ** 0.5 if samples.any() else 1
    floor = room_floor(QUIET_FLOOR_DBFS, key, len(samples))
    return _unclipped(samples * _gain(QUIET_SPEECH_DBFS) / level + floor.samples)


def _gain(level_db: float) -> np.float32:
    return np.float32(10 ** (level_db / 20))


def _seed(key: str) -> int:
    return int.from_bytes(hashlib.sha256(key.encode(errors="replace")).digest()[:6])


def _unclipped(samples: Samples) -> Clip:
    return Clip(samples / np.float32(max(1, float(np.abs(samples).max()) / _HIGHEST_PEAK)))
