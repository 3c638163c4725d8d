"""From a noise's name, file or folder to a recording, kept in memory for the next mix."""

import os
import threading
import unicodedata
from collections import OrderedDict
from collections.abc import Callable, Hashable
from pathlib import Path

import numpy as np

from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES, decode_beginning
from voiceprobe.probes.audio.noise.catalogue import BUILT_IN_NOISES, noise_path
from voiceprobe.probes.audio.noise.stretches import Recording
from voiceprobe.probes.audio.noise_synthesis import synthesise
from voiceprobe.probes.runtime.files import file_version
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_CLIP_S

_CACHE_BYTES = 128_000_000
# One step of 16-bit audio, squared: the dither that an editor adds to silence is under it.
_SILENT_POWER = (1 / 32768) ** 2
_FILES_TRIED = 10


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
