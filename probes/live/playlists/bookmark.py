"""Where the user is on the Present page, kept for a reload or a restart. It holds no audio."""

import time
from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, NonNegativeInt

from voiceprobe.probes.live.playlists.playlist import (
    Moment,
    Playlist,
    StoredCondition,
    holds,
    open_playlist,
    playlist_path,
    playlists_folder,
    shipped_playlist,
)
from voiceprobe.probes.runtime.json_files import JsonFile
from voiceprobe.tools_registry.errors import VoiceprobeError

FORMAT_VERSION = 1


class Bookmark(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format_version: int = FORMAT_VERSION
    playlist: Playlist | None = None
    """With its unsaved changes. None is the one that ships."""
    opened: Playlist | None = None
    """As it was last opened or saved."""
    is_saved: bool = False
    """Whether its own file held it. That file then counts, as it may have been edited since."""
    form: tuple[NonNegativeInt, Moment] | None = None
    """The moment that is being edited, and its index."""
    view: Literal["editor", "preflight", "stage"] = "editor"
    position: NonNegativeInt = 0
    """The index of the moment on stage. One past the last is the end."""
    conditions: dict[int, StoredCondition] = {}


def read_bookmark() -> Bookmark:
    """A damaged file is set aside, so that nothing writes over what it holds."""
    try:
        kept: Bookmark = _file().read()
    except VoiceprobeError as error:
        path = _file().path
        aside = path.with_name(f"{path.stem}-damaged-{time.time_ns()}.json")
        with suppress(OSError):
            path.rename(aside)
        raise VoiceprobeError(
            f"Your unsaved playlist could not be brought back. {error} It is kept as {aside.name}."
        ) from None
    with suppress(VoiceprobeError):
        if kept.playlist and kept.is_saved:
            saved = open_playlist(playlist_path(kept.playlist))
            if saved != kept.playlist:
                return Bookmark(playlist=saved, opened=saved, is_saved=True)
    return kept


def keep_bookmark(bookmark: Bookmark) -> None:
    playlists = {"playlist": bookmark.playlist, "opened": bookmark.opened}
    # The one that ships is not copied, so that a new release's takes its place.
    own = {name: None if each == shipped_playlist() else each for name, each in playlists.items()}
    playlist = own["playlist"]
    is_saved = playlist is not None and holds(playlist_path(playlist), playlist)
    stored = bookmark.model_copy(update={**own, "is_saved": is_saved})
    document = stored.model_dump(mode="json", exclude_defaults=True)
    try:
        _file().write({"format_version": FORMAT_VERSION, **document})
    except OSError as error:
        raise VoiceprobeError(f"Cannot write {_file().path} ({error.strerror}).") from None


def _file() -> JsonFile[Any]:
    return JsonFile(playlists_folder() / "present.json", Bookmark.model_validate, FORMAT_VERSION)
