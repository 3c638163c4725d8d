"""The files that a visitor can name: their own, and those that the host offers.

To a visitor the server has no others. `datasets/mine` is in their own folder, `offered/NAME` is the
host's, and any other path leads nowhere, whether or not it exists.
"""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from voiceprobe.probes.runtime.folders import data_folder, visitors_folder
from voiceprobe.probes.runtime.visitors import current_visitor, is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError

OFFERED = "offered"
# Nothing can be read or made below a device.
NOWHERE = Path(os.devnull)

_offered: dict[str, Path] = {}
_readable: set[Path] = set()


def offer(by_name: Mapping[str, Path], named_inside: Iterable[Path] = ()) -> None:
    """In place of earlier offers. `named_inside` are the files that they need, anywhere."""
    _offered.clear()
    _offered.update({f"{OFFERED}/{name}": plain(path) for name, path in by_name.items()})
    _readable.clear()
    _readable.update(_offered.values(), map(plain, named_inside))
    # A run stores its noise by the real path, and must find it again.
    _readable.update([Path(os.path.realpath(path)) for path in _readable])


def offered() -> dict[str, Path]:
    """By the names that visitors know them by."""
    return dict(_offered)


def reached(path: Path) -> Path:
    """Where a name leads. Unless the server is shared, that is the path itself."""
    if not is_shared():
        return path
    # By the name as it was given: "../.." would otherwise spell out the server's folders.
    nowhere = NOWHERE / (path.name.strip(".") or "folder")
    if current_visitor() is None:
        return nowhere
    own = data_folder()
    if start := _offered.get("/".join(path.parts[:2])):
        path = start.joinpath(*path.parts[2:])
    # ".." is taken out by the text alone, and the result is used, so no link leads it elsewhere.
    path = plain(own / path)
    is_readable = own in path.parents or not _readable.isdisjoint((path, *path.parents))
    return path if is_readable else nowhere


def named_in(holder: Path, path: Path) -> Path:
    """A file that the data set at `holder` names. Only the host's sets may point anywhere."""
    return reached(path) if is_a_visitors(holder) else path


def is_a_visitors(path: Path) -> bool:
    return is_shared() and plain(path).is_relative_to(visitors_folder())


def check_named(holder: Path, audio: object) -> None:
    """For a recording of a data set that has been read, by whichever reader."""
    if not (is_shared() and isinstance(audio, Path)):
        return
    if audio.parent == NOWHERE or named_in(holder, audio) != audio:
        raise VoiceprobeError(
            f"The data set names {audio.name} by a path outside your own files. On a shared "
            "server, upload its recordings with it, and name them from its folder."
        )


def writable_set(folder: Path) -> Path:
    """Offers are read-only, and so are uploads, whose files could say anything."""
    if is_shared() and (folder := reached(folder)).parent != data_folder() / "datasets":
        raise VoiceprobeError(
            "On a shared server you can change only a data set that you started. Give it a "
            "plain name, such as my-tests."
        )
    return folder


def plain(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 (it also drops "..")
