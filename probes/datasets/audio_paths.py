"""Where a row's recording is, even if its path was written on another machine."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePosixPath

from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES
from voiceprobe.probes.runtime.path_allowlist import named_in
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import show

_MAX_SEARCHED_FILES = 100_000
# What JSON makes of the single backslash in "audio\new.wav".
_LOST_SLASHES = str.maketrans({"\b": "/b", "\f": "/f", "\n": "/n", "\r": "/r", "\t": "/t"})
_WINDOWS_ROOT = re.compile(r"[A-Za-z]:[/\\\b\f\n\r\t]|\\\\")


def absolute(path: Path) -> Path:
    """Links are not followed: in the Hub's cache they lead out of the set's folders."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def is_present(path: Path) -> bool:
    """False too for a name that no file could have, where `Path.exists` raises."""
    return os.path.exists(path)  # noqa: PTH110


def audio_path(folder: Path, name: str, place: str) -> Path:
    """Where a row's audio should be. The disk is not asked."""
    name = name.replace("\\", "/")
    if "://" in name or name.startswith("//"):
        raise VoiceprobeError(
            f"{place}: {show(name)} is an address, and rows may name only files. "
            "Download it, and give its path."
        )
    return named_in(folder, folder / name)


def in_folder(folder: Path, name: str) -> Path:
    """The file as named, or else as Windows or macOS would have spelt that name."""
    name = name.replace("\\", "/")
    if not (name.isascii() and name.isprintable()):
        meant = name.translate(_LOST_SLASHES)
        # macOS stores an accent apart from its letter.
        for spelt in name, unicodedata.normalize("NFC", meant), unicodedata.normalize("NFD", meant):
            if os.path.lexists(folder / spelt):
                return named_in(folder, folder / spelt)
    return named_in(folder, folder / name)


def recordings_in(folder: Path) -> Iterator[Path]:
    return (path for path in visible_files(folder) if path.suffix.lower() in AUDIO_SUFFIXES)


def visible_files(folder: Path) -> Iterator[Path]:
    """Every file below, in order, less hidden ones and the shadows that macOS adds to archives."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        yield from (Path(parent, name) for name in sorted(files) if not name.startswith("."))


class AudioFinder:
    """The recordings below a data set's folder, which is searched only if one is not in place."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._moved: list[str] = []
        self._first_names: dict[Path, str] = {}

    def as_written(self, name: str, where: str) -> Path:
        """For paths that a program wrote: only a full Windows path is searched for."""
        is_from_windows = _WINDOWS_ROOT.match(name)
        return self.best_fit(name, where) if is_from_windows else in_folder(self.folder, name)

    def best_fit(self, name: str, where: str) -> Path:
        """The path as given, or else the one recording that fits it best."""
        path = in_folder(self.folder, name)
        if is_present(path):
            return path
        name = name.replace("\\", "/").translate(_LOST_SLASHES)
        parts = _folded_parts(name)
        # Only a path from another machine may lose folders: "bob/1.wav" is not "ann/1.wav".
        is_foreign = name.startswith("/") or _WINDOWS_ROOT.match(name)
        candidates = self._recordings.get(parts[-1], []) if parts else []
        for length in range(len(parts), 0, -1) if is_foreign else [len(parts)]:
            ending = parts[-length:-1]
            fitting = [
                found
                for found, folders in candidates
                if folders[len(folders) - len(ending) :] == ending
            ]
            if len(fitting) == 1:
                if is_foreign:
                    self._refuse_second_claim(fitting[0], name, where)
                self._moved.append(f"{name} as {fitting[0]}")
                return fitting[0]
        return path

    def notes(self) -> list[str]:
        if not self._moved:
            return []
        return [
            f"Files that are not at their paths were found by name: {len(self._moved):,}, "
            f"such as {self._moved[0]}."
        ]

    def _refuse_second_claim(self, found: Path, name: str, where: str) -> None:
        first = self._first_names.setdefault(found, name)
        if _folded_parts(first)[-2:-1] != _folded_parts(name)[-2:-1]:
            raise VoiceprobeError(
                f"{where}: {first} and {name} are not on this machine, and only {found} has "
                "that name. Copy the missing recording, and write paths relative to the data set."
            )

    @cached_property
    def _recordings(self) -> dict[str, list[tuple[Path, tuple[str, ...]]]]:
        """Each with its folders, by its name in lower case, with and without the suffix."""
        by_name = defaultdict(list)
        for path in islice(visible_files(self.folder), _MAX_SEARCHED_FILES):
            if path.suffix.lower() in AUDIO_SUFFIXES:
                *folders, name = _folded_parts(path.relative_to(self.folder).as_posix())
                for spelt in name, PurePosixPath(name).stem:
                    by_name[spelt].append((path, tuple(folders)))
        return by_name


def _folded_parts(name: str) -> tuple[str, ...]:
    return PurePosixPath(unicodedata.normalize("NFC", name).casefold()).parts
