"""From a noise's name, file or folder to a stretch of it that is as long as the speech.

Recordings are kept in memory for the next mix.
"""

import os
import threading
import unicodedata
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import Samples, sample_count, without_offset
from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES, decode_beginning
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES, noise_path
from voiceprobe.probes.audio.noise_synthesis import synthesise
from voiceprobe.probes.runtime.files import file_version
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_CLIP_S

_CROSSFADE_SAMPLES = sample_count(0.05)
_DRAWS = 32
# A stretch weaker than this is a gap between events; turned up, it would be only hiss.
_MIN_POWER_RATIO = 0.1

_CACHE_BYTES = 128_000_000
# One step of 16-bit audio, squared: the dither that an editor adds to silence is under it.
_SILENT_POWER = (1 / 32768) ** 2
_FILES_TRIED = 10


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
    recording: Recording,
    length: int,
    rng: np.random.Generator,
    window: range | None = None,
    margin: int = 0,
) -> Samples:
    """`length` samples of unit power from a random place that is not near silent.

    A `window`, counted from that place, takes more or fewer samples without moving it. A
    `margin` adds the samples that lead up to it and follow it, at the same gain.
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
    first, end = start, start + length
    if window is not None:
        first, end = start + window.start, start + window.stop
        fits = first >= 0 and end <= len(source)
        around = source if fits else _seamless_loop(recording.samples)
        stretch = around[np.arange(first, end) % len(around)]
    strength = np.float32(levels.power(stretch) ** 0.5 or 1)
    if margin:
        stretch = _seamless_loop(recording.samples).take(
            np.arange(first - margin, end + margin), mode="wrap"
        )
    return stretch / strength


def _seamless_loop(samples: Samples) -> Samples:
    """The samples with their end faded into their start, at constant power."""
    overlap = min(_CROSSFADE_SAMPLES, len(samples) // 4)
    kept = len(samples) - overlap
    rising = np.linspace(0, 1, overlap)
    loop = samples[:kept].copy()
    angle = rising * np.pi / 2
    loop[:overlap] = samples[:overlap] * np.sin(angle) + samples[kept:] * np.cos(angle)
    return loop


class RecordingCache:
    """The most recently used recordings, within a size. Threads may share it."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._recordings: OrderedDict[Hashable, Recording] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable, load: Callable[[], Recording]) -> Recording:
        with self._lock:
            recording = self._recordings.get(key)
        recording = recording or load()
        with self._lock:
            self._recordings[key] = recording
            self._recordings.move_to_end(key)
            while sum(kept.samples.nbytes for kept in self._recordings.values()) > self._max_bytes:
                self._recordings.popitem(last=False)
        return recording


_cache = RecordingCache(_CACHE_BYTES)


def choose_recording(
    source: str, seed: int, rng: np.random.Generator
) -> tuple[Recording, list[str]]:
    """The recording to cut from, and a warning for each unusable file passed over in a folder."""
    if source in BUILT_IN_NOISES:
        return _cache.get((source, seed), lambda: Recording.of(synthesise(source, seed))), []
    path = noise_path(source)
    if not path.is_dir():
        return _from_file(path), []
    files = _audio_files(path)
    faults: list[str] = []
    for index in rng.permutation(len(files))[:_FILES_TRIED].tolist():
        try:
            recording = _from_file(files[index])
        except VoiceprobeError as error:
            faults.append(str(error))
        else:
            return recording, [f"Another noise file was used, because {fault}" for fault in faults]
    raise VoiceprobeError(f"No usable noise was found in {path}: {faults[0]}")


def _audio_files(folder: Path) -> list[Path]:
    """In an order that depends only on their names within the folder."""
    by_name = {}
    for parent, subfolders, names in os.walk(folder):
        # Hidden entries include the "._x.wav" files that macOS leaves, which hold no audio.
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        within = Path(parent).relative_to(folder).as_posix()
        for name in names:
            if name.lower().endswith(AUDIO_SUFFIXES) and not name.startswith("."):
                by_name[unicodedata.normalize("NFC", f"{within}/{name}")] = Path(parent, name)
    if not by_name:
        raise VoiceprobeError(
            f"The noise folder {folder} has no audio files. "
            "Name a folder of WAV, FLAC, MP3, Ogg, M4A or WebM files."
        )
    return [by_name[name] for name in sorted(by_name)]


def _from_file(path: Path) -> Recording:
    try:
        version = file_version(path)
    except OSError:
        return _decode(path)  # Decoding words the cause.
    return _cache.get((path.absolute(), version), lambda: _decode(path))


def _decode(path: Path) -> Recording:
    recording = Recording.of(decode_beginning(path, MAX_CLIP_S).samples)
    if recording.power < _SILENT_POWER:
        raise VoiceprobeError(
            f"{path} is silent, so it cannot be noise at any SNR. Choose a file with sound in it."
        )
    return recording
