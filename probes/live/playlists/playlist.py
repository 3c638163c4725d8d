"""A playlist as plain data, and its files: the one that ships, and the user's own folder.

It names samples and systems, and has no place for audio.
"""

import hashlib
import re
import unicodedata
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from filelock import FileLock
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    StrictBool,
    ValidationError,
    model_validator,
)

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import BUNDLED_NAME
from voiceprobe.probes.datasets.workspace import is_upload
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.json_files import check_version, json_bytes, validated
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import decode_text, parse_json

FORMAT_VERSION = 1
MOST_MOMENTS = 100
MOST_SYSTEMS = 3
"""As many as a room can read side by side."""
TITLE_CHARACTERS = 80
CAPTION_CHARACTERS = 160
_MOST_BYTES = 10**6

_SUFFIX = ".playlist.json"
_SHIPPED = f"five-minutes{_SUFFIX}"
# At four bytes a character, a longer name could pass a file system's limit.
_NAME_CHARACTERS = 48


def _read_condition(value: Any) -> Condition:
    if isinstance(value, Condition):
        return value
    try:
        return Condition.from_dict(value)
    except VoiceprobeError as error:
        raise ValueError(str(error).removesuffix(".")) from None


StoredCondition = Annotated[
    Condition, PlainValidator(_read_condition), PlainSerializer(Condition.to_dict)
]
Point = Literal["", "success", "failure", "contrast"]


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)


class SampleSource(_Data):
    sample_id: str = Field(min_length=1)
    dataset: str = Field(default=BUNDLED_NAME, min_length=1)


class LivePrompt(_Data):
    prompt: str = Field(default="", max_length=CAPTION_CHARACTERS)
    """What the guest is asked to say. Empty means anything."""
    expect: str = ""
    """The expected call, as `--expect` takes it. Empty means none."""


class SystemChoice(_Data):
    name: str = Field(min_length=1)
    plain: StrictBool = False
    """With every aid off."""

    @property
    def label(self) -> str:
        return f"{self.name} with aids off" if self.plain else self.name


class Moment(_Data):
    caption: str = Field(default="", max_length=CAPTION_CHARACTERS)
    sample: SampleSource | None = None
    live: LivePrompt | None = None
    condition: StoredCondition = Condition()
    systems: tuple[SystemChoice, ...]
    tools: str = ""
    """A bundled domain, or a file of tools. Empty means all the bundled ones."""
    follows_up: StrictBool = False
    shows: Point = ""
    """What the preflight checks. In a contrast, the first system succeeds and another fails."""

    @model_validator(mode="after")
    def _can_be_shown(self) -> Self:
        if (self.sample is None) == (self.live is None):
            raise ValueError('Give it either a "sample" or a "live" prompt')
        if not 1 <= len(self.systems) <= MOST_SYSTEMS:
            raise ValueError(f"Give it from 1 to {MOST_SYSTEMS} systems")
        if len(set(self.systems)) < len(self.systems):
            raise ValueError("It names a system twice. Remove one")
        if self.shows == "contrast" and len(self.systems) < 2:
            raise ValueError("A contrast needs two systems. Add one, or make another point")
        if self.live and self.condition.as_text:
            raise ValueError("A guest's speech cannot be sent as text. Choose a noise, or none")
        return self


class Playlist(_Data):
    title: str = Field(min_length=1, max_length=TITLE_CHARACTERS)
    moments: tuple[Moment, ...] = Field(default=(), max_length=MOST_MOMENTS)

    def follows_up(self, index: int) -> bool:
        """The first moment has none before it, whatever it says."""
        return index > 0 and self.moments[index].follows_up

    def conversation(self, index: int) -> range:
        """The moments that this one follows up, in order, and then itself."""
        first = index
        while self.follows_up(first):
            first -= 1
        return range(first, index + 1)

    def titled(self, title: str) -> "Playlist":
        return _checked(title, self.moments, "The playlist")

    def with_moment(self, index: int, moment: Moment) -> "Playlist":
        """In place of the one at `index`. One past the end adds it."""
        moments = (*self.moments[:index], moment, *self.moments[index + 1 :])
        return _checked(self.title, moments, "The playlist")

    def without(self, index: int) -> "Playlist":
        return Playlist(title=self.title, moments=self.moments[:index] + self.moments[index + 1 :])

    def moved(self, index: int, places: int) -> "Playlist":
        moments = list(self.moments)
        moments.insert(max(index + places, 0), moments.pop(index))
        return Playlist(title=self.title, moments=tuple(moments))

    def to_bytes(self) -> bytes:
        document = {
            "format_version": FORMAT_VERSION,
            "title": self.title,
            "moments": [m.model_dump(mode="json", exclude_defaults=True) for m in self.moments],
        }
        return json_bytes(document, ensure_ascii=False)


def checked_moment(fields: Any, source: str = "The moment") -> Moment:
    if not isinstance(fields, dict):
        raise VoiceprobeError(
            f'{source} is not an object. Write one with "systems" and a "sample".'
        )
    return validated(Moment.model_validate, fields, source)


def read_playlist(content: bytes, source: str) -> Playlist:
    if len(content) > _MOST_BYTES:
        raise VoiceprobeError(f"{source} is over a playlist's limit of 1 MB. Choose another file.")
    document = parse_json(decode_text(content, source), source)
    if not isinstance(document, dict) or not isinstance(document.get("moments"), list):
        raise VoiceprobeError(
            f'{source} is not a playlist: it has no list of "moments". '
            "Choose a file that the Present page saved."
        )
    check_version(document, FORMAT_VERSION, source, strict=True)
    if unknown := document.keys() - {"format_version", *Playlist.model_fields}:
        raise VoiceprobeError(f"{source}: {min(unknown)} is not a known field. Check its spelling.")
    moments = tuple(
        checked_moment(fields, f"{source}, moment {number}")
        for number, fields in enumerate(document["moments"], 1)
    )
    return _checked(document.get("title", ""), moments, source)


def _checked(title: Any, moments: tuple[Moment, ...], source: str) -> Playlist:
    if len(moments) > MOST_MOMENTS:
        raise VoiceprobeError(f"{source} would have over {MOST_MOMENTS} moments. Split it in two.")
    try:
        return Playlist(title=title, moments=moments)
    except ValidationError:
        raise VoiceprobeError(
            f"{source} needs a title. Give it one of 1 to {TITLE_CHARACTERS} characters."
        ) from None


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
            if path.exists() and not overwrite and not holds(path, playlist, opened):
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
    """Uploads go with their tab or from the workspace, so they are copied. Others are named."""

    def kept(source: str) -> str:
        if (path := Path(source)) not in uploads and not is_upload(path):
            return source
        try:
            return keep_file(path.name, path.read_bytes())
        except OSError:
            raise VoiceprobeError(f"The upload {path.name} has gone. Upload it again.") from None

    return condition.with_sources(kept)


def holds(path: Path, *playlists: Playlist | None) -> bool:
    try:
        return open_playlist(path) in playlists
    except VoiceprobeError:
        return False
