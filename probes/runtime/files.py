"""Paths as users write them, what may be written over, and writing that survives a crash."""

import json
import os
import platform
import re
import shutil
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from voiceprobe.probes.runtime.folders import hosts_path
from voiceprobe.probes.runtime.path_allowlist import plain, reached
from voiceprobe.probes.runtime.quota import charge
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError

_MACHINE = f"{zlib.crc32(platform.node().encode(errors='replace')):08x}"
_UNFINISHED = re.compile(r"\.unfinished-(?P<machine>\w{8})-(?P<process>\d{1,9})-\w{8}")
_ABANDONED_AFTER_S = 24 * 3600
_DEVICE_FOLDERS = (Path("/dev"), Path("/dev/fd"))
_PARTS_OF_A_RUN = (
    *("run.json", "results.jsonl", "verdicts.jsonl", ".lock"),
    *("samples", "replies", "front-end"),
)
_ROWS_OF_A_SET = ("metadata.jsonl", "metadata.csv", "metadata.tsv")
_FORMAT_SUFFIX = re.compile(r"\.(?!tmp$|out$|part$)(?:[a-z][a-z0-9]{0,6}|3gp|7z)")


@dataclass(frozen=True)
class Output:
    """A kind of file that a user can ask for."""

    name: str
    suffixes: tuple[str, ...]
    is_earlier: Callable[[Path], bool]
    """Whether a file that exists is plainly one of these that we wrote."""


def check_output(path: Path, kind: Output, inputs: Iterable[Path] = ()) -> None:
    """The one rule for a file that a user names: it replaces only an earlier one of its kind.

    Nor even that, if it is in `inputs` (files or folders), in a run or in a data set.
    """
    if fault := _fault_in_output(path, kind, inputs):
        raise VoiceprobeError(f"{path} {fault}. Choose another name.")


def refuse_part_of_a_run(folder: Path, purpose: str = "the data set") -> None:
    """For a folder that is to be filled. A run's copy of its samples looks like any data set."""
    if _is_part_of_a_run(folder):
        raise VoiceprobeError(f"{folder} is a part of a run. Name another folder for {purpose}.")


def starts_with(path: Path, pattern: bytes) -> bool:
    with path.open("rb") as file:
        return bool(re.match(pattern, file.read(4096), re.DOTALL))


def file_version(path: Path) -> tuple[int, ...]:
    """A key for a cache, which changes whenever the file does."""
    stat = path.stat()
    return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def _fault_in_output(path: Path, kind: Output, inputs: Iterable[Path]) -> str | None:
    if path.is_dir() or _is_part_of_a_run(path):
        return "is a folder or a part of a run"
    if path.is_file() and any(_holds(each, path) for each in inputs):
        return "is an input, and would be lost"
    if _is_device(path):
        return None
    if _is_part_of_a_set(path):
        return "is a part of a data set"
    suffix = path.suffix.lower()
    if suffix not in kind.suffixes and _FORMAT_SUFFIX.fullmatch(suffix):
        return f"ends in {suffix}, but a {kind.name} ends in {' or '.join(kind.suffixes)}"
    # An empty file is what `mktemp` leaves.
    is_free = not path.exists() or (
        path.is_file() and (not path.stat().st_size or kind.is_earlier(path))
    )
    return None if is_free else f"exists and is not an earlier {kind.name}, so it would be lost"


def _places(path: Path) -> set[Path]:
    """As it is spelt and where it leads, each with the folders above it."""
    # Unlike `Path.resolve`, this does not raise on a loop of links.
    ends = Path(os.path.realpath(path)), Path(os.path.realpath(path.parent), path.name)
    return {place for end in (*ends, plain(path)) for place in (end, *end.parents)}


def _holds(holder: Path, path: Path) -> bool:
    return holder.exists() and any(p.exists() and p.samefile(holder) for p in _places(path))


def _is_part_of_a_run(path: Path) -> bool:
    return any(
        place.name.lower() in _PARTS_OF_A_RUN and (place.parent / "run.json").is_file()
        for place in _places(path)
    )


def _is_part_of_a_set(path: Path) -> bool:
    """Its rows, even where they would be new, or a file that they name."""
    places = _places(path)
    if any(place.name.lower() in _ROWS_OF_A_SET for place in places):
        return True
    files = [place.name for place in places if place.is_file()]
    names = [os.fsencode(name) for file in files for name in (file, json.dumps(file)[1:-1])]
    tables = (place / name for place in places for name in _ROWS_OF_A_SET if names)
    contents = (table.read_bytes() for table in tables if table.is_file())
    named = rb"(?<![\w.-])(?:%b)(?![\w.-])" % b"|".join(map(re.escape, names))
    return any(re.search(named, rows) for rows in contents)


def _is_device(path: Path) -> bool:
    """Such as /dev/stdout."""
    return path.parent in _DEVICE_FOLDERS and path.exists()


def write_atomically(path: Path, content: bytes) -> None:
    if _is_device(path):
        path.write_bytes(content)
        return
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file, which takes the name only once all of it is on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = unfinished_in(path.parent)
    try:
        with unfinished.open("xb") as file:
            if path.is_file() and not path.is_symlink():
                with suppress(OSError):  # Some file systems have no rights.
                    shutil.copymode(path, unfinished)
            yield file
            file.flush()
            charge(path, file.tell() - (path.stat().st_size if path.is_file() else 0))
            os.fsync(file.fileno())
        unfinished.replace(path)
    except OSError as error:
        if error.errno and error.filename in (None, str(unfinished)):
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            unfinished.unlink()


def unfinished_in(folder: Path) -> Path:
    """A hidden name for a file or folder in the making. A later process clears what a kill left."""
    _clear_leftovers(folder.absolute(), os.getpid())
    return folder / f".unfinished-{_MACHINE}-{os.getpid()}-{token_hex(4)}"


@lru_cache(maxsize=1024)
def _clear_leftovers(folder: Path, _process: int) -> None:
    """Once in each process, as a folder may get 100,000 files."""
    for path in folder.glob(".unfinished-*"):
        with suppress(OSError):
            if _is_abandoned(path):
                if path.is_dir() and not path.is_symlink():
                    shutil.rmtree(path)
                else:
                    path.unlink()


def _is_abandoned(path: Path) -> bool:
    import psutil

    if not (maker := _UNFINISHED.fullmatch(path.name)):
        return False
    if maker["machine"] == _MACHINE and not psutil.pid_exists(int(maker["process"])):
        return True
    return time.time() - path.lstat().st_mtime > _ABANDONED_AFTER_S


def expanded(path: str | os.PathLike[str]) -> Path:
    """With `~` as a home folder. On a shared server, it is where a visitor's name for it leads."""
    return reached(Path(path)) if is_shared() else hosts_path(path)


def is_on_disk(source: str) -> bool:
    try:
        return bool(source) and expanded(source).exists()
    except (OSError, RuntimeError):
        return False


def refuse_links(folder: Path, *names: str | Path) -> None:
    """Raise if a path within the folder leads out of it. The folder itself may be a link.

    A folder that we add to may be someone else's, and a link in it would have us write anywhere.
    Name the folders that are written into, and the files that are opened in place.
    `write_atomically` replaces a link, and does not follow it.
    """
    # Unlike `Path.resolve`, this does not raise on a loop of links.
    real_folder = os.path.realpath(folder)
    for name in names:
        if not Path(os.path.realpath(folder / name)).is_relative_to(real_folder):
            raise VoiceprobeError(
                f"{folder / name} leads out of its folder by a link, and nothing is written "
                "there. Put a copy in the link's place, or use a new folder."
            )
