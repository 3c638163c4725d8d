"""The playlists on this machine: the one that ships, and the user's own folder."""

import hashlib
import re
import unicodedata
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from pathlib import Path

from filelock import FileLock

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.live.playlists.playlist import Playlist, read_playlist
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.tools_registry.errors import VoiceprobeError

_SUFFIX = ".playlist.json"
_SHIPPED = f"five-minutes{_SUFFIX}"
# At four bytes a character, a longer name could pass a file system's limit.
_NAME_CHARACTERS = 48


class PlaylistExistsError(VoiceprobeError):
    """Saving would write over a playlist that was not the one opened."""


def playlists_folder() -> Path:
    return data_folder() / "playlists"


@cache
def shipped_playlist() -> Playlist:
    return read_playlist(files(__package__).joinpath(_SHIPPED).read_bytes(), _SHIPPED)


def saved_playlists() -> list[Path]:
    return sorted(playlists_folder().glob(f"*{_SUFFIX}"))


def playlist_path(playlist: Playlist) -> Path:
    """From its title's letters and digits alone, so that no title leads out of the folder."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", playlist.title).lower())
    return playlists_folder() / (("-".join(words)[:_NAME_CHARACTERS] or "untitled") + _SUFFIX)


def rehearsal_path(playlist: Playlist) -> Path:
    path = playlist_path(playlist)
    return path.with_name(f"{path.name.removesuffix(_SUFFIX)}.rehearsal.json")


def open_playlist(path: Path) -> Playlist:
    try:
        return read_playlist(path.read_bytes(), path.name)
    except OSError as error:
        raise VoiceprobeError(f"{path} cannot be read ({error.strerror}). Check it.") from None


def save_playlist(
    playlist: Playlist, opened: Playlist | None = None, overwrite: bool = False
) -> Path:
    """Without `overwrite`, a file is replaced only while it still holds what was `opened`."""
    path = playlist_path(playlist)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.parent / ".lock"):
            if path.exists() and not overwrite and not _holds(path, playlist, opened):
                raise PlaylistExistsError(
                    f"Another playlist is saved as {path.name}. Change the title, or replace it."
                )
            write_atomically(path, playlist.to_bytes())
    except OSError as error:
        raise VoiceprobeError(f"Cannot write {path} ({error.strerror}).") from error
    return path


def keep_file(name: str, content: bytes) -> str:
    """A lasting path for what a moment needs and only a tab holds."""
    path = playlists_folder() / "files" / hashlib.sha256(content).hexdigest()[:16] / name
    try:
        if not path.is_file():
            write_atomically(path, content)
    except OSError as error:
        raise VoiceprobeError(f"Cannot write {path} ({error.strerror}).") from error
    return str(path.absolute())


def with_uploads_kept(condition: Condition, uploads: Collection[Path]) -> Condition:
    """Uploads end with their tab, so they are copied. The user's own files are only named."""

    def kept(source: str) -> str:
        if (path := Path(source)) not in uploads:
            return source
        try:
            return keep_file(path.name, path.read_bytes())
        except OSError:
            raise VoiceprobeError(f"The upload {path.name} has gone. Upload it again.") from None

    return condition.with_sources(kept)


def _holds(path: Path, *playlists: Playlist | None) -> bool:
    try:
        return open_playlist(path) in playlists
    except VoiceprobeError:
        return False
