"""The tools, data sets and noises that a user has brought to the app, and their last choices.

It lies in the data folder, so each visitor to a shared server has their own. Every change is made
to the file as it then is, under a lock, so that two tabs lose nothing of each other's.
"""

from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, StringConstraints

from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.datasets.native import METADATA_FILE
from voiceprobe.probes.datasets.store import DatasetStore, naming_faults, short_digest, unused_name
from voiceprobe.probes.runtime.files import expanded, is_on_disk, write_atomically
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.json_files import JsonFile
from voiceprobe.probes.runtime.masking import masked
from voiceprobe.probes.runtime.path_allowlist import plain
from voiceprobe.probes.runtime.quota import check_room, forget_use
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.tools import Registry

FORMAT_VERSION = 1
_FILE, _COPIES = "workspace.json", "workspace"
_NAME_CHARACTERS = 100

Choice = str | bool | int | float | list[str]


class Workspace(BaseModel):
    model_config = ConfigDict(extra="allow")

    format_version: int = FORMAT_VERSION
    tools: dict[str, Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")]] = {}
    """By name, the fingerprint that names its copy."""
    datasets: list[str] = []
    """Paths and Hub names. The sets in the data folder need no entry."""
    noises: dict[str, str] = {}
    """By name, a path. An upload's starts from the data folder."""
    settings: dict[str, dict[str, Any]] = {}
    """By a system's name, what was changed on a page. Its definition is never stored here."""
    choices: dict[str, Choice] = {}


def read_workspace() -> Workspace:
    return _stored().read()


def workspace_or_empty() -> Workspace:
    """For lists of what is on offer. The app reports a broken file at the top of each page."""
    try:
        return read_workspace()
    except VoiceprobeError:
        return Workspace()


def set_aside() -> None:
    """Start again. The broken file stays beside the new one."""
    with naming_faults(folder := data_folder()):
        if (folder / _FILE).exists():
            taken = {path.stem for path in folder.iterdir()}
            (folder / _FILE).rename(folder / f"{unused_name('workspace-broken', taken)}.json")


def save_choice(key: str, value: Choice) -> None:
    _change(lambda workspace: workspace.choices.update({key: value}))


def save_changed_settings(system: str, changes: Mapping[str, Any]) -> None:
    """On top of the earlier changes."""
    if masked(changes) != changes:
        raise VoiceprobeError(
            f"That setting of {system} seems to hold a key or a password, so it is not saved. "
            "It is in use until you reload the page."
        )

    def merge(workspace: Workspace) -> None:
        now = workspace.settings.setdefault(system, {})
        for name, value in changes.items():
            is_group = isinstance(value, dict) and isinstance(now.get(name), dict)
            now[name] = now[name] | value if is_group else value

    _change(merge)


def forget_settings(system: str) -> None:
    if system in workspace_or_empty().settings:
        _change(lambda workspace: workspace.settings.pop(system, None))


def add_tools(tools: Registry) -> str:
    """Gives their name here. Only the tools are copied, and nothing else that their file held."""

    def add(workspace: Workspace) -> None:
        DatasetStore(_copies("tools")).write_tools(tools, f"{tools.fingerprint}.json")
        names.append(_listed(workspace.tools, Path(tools.source).name, tools.fingerprint))

    names: list[str] = []
    if "://" in tools.source:
        tools = Registry(tools, f"MCP server {tools.source.split('/')[2].rpartition('@')[2]}")
    _change(add)
    return names[0]


def load_tools(name: str) -> Registry:
    advice = "Upload them again, or choose other tools."
    if (fingerprint := read_workspace().tools.get(name)) is None:
        raise VoiceprobeError(f"Your tools from {name} are no longer in the workspace. {advice}")
    try:
        return Registry(load_registry(_tools_file(fingerprint), as_saved=True), name)
    except VoiceprobeError as error:
        raise VoiceprobeError(
            f"The saved copy of your tools from {name} cannot be read. {advice} ({error})"
        ) from None


def remove_tools(name: str) -> None:
    def remove(workspace: Workspace) -> None:
        if fingerprint := workspace.tools.pop(name, None):
            _tools_file(fingerprint).unlink(missing_ok=True)

    _change(remove)
    forget_use()


def lasting_source(source: str) -> str:
    """A data set's path or name, as it can be found from any working folder."""
    return str(plain(expanded(source))) if is_on_disk(source) else source


def is_in_data_folder(source: str) -> bool:
    """Whether it is one of the sets that the app makes, which are listed with no entry."""
    folder = Path(source)
    return folder.parent == plain(data_folder() / "datasets") and (folder / METADATA_FILE).is_file()


def add_dataset(source: str) -> None:
    source = lasting_source(source)
    if not (is_in_data_folder(source) or source in workspace_or_empty().datasets):
        _change(lambda w: setattr(w, "datasets", [*dict.fromkeys([*w.datasets, source])]))


def offer_in_app(folder: str | Path) -> None:
    """For a command that has made a set. It has done its work even if this fails."""
    with suppress(VoiceprobeError, OSError):
        if (expanded(folder) / METADATA_FILE).is_file():
            add_dataset(str(folder))


def remove_dataset(source: str) -> None:
    """From the list. Its files are never touched."""
    _change(lambda w: setattr(w, "datasets", [each for each in w.datasets if each != source]))


def own_noises() -> dict[str, Path]:
    noises = workspace_or_empty().noises
    return {name: plain(data_folder() / path) for name, path in noises.items()}


def add_noise(path: Path) -> Path:
    """The file or folder stays where it is."""
    path, home = plain(expanded(path)), plain(data_folder())
    if path not in own_noises().values():
        stored = path.relative_to(home).as_posix() if path.is_relative_to(home) else str(path)
        _change(lambda workspace: _listed(workspace.noises, path.name, stored))
    return path


def add_uploaded_noise(name: str, content: bytes) -> Path:
    decode_bytes(content, name)
    path = _copies("noises") / short_digest(content) / upload_name(name)
    check_room(path, len(content))
    with naming_faults(path.parent):
        write_atomically(path, content)
    return add_noise(path)


def upload_name(name: str) -> str:
    return Path(name.replace("\0", "")).name.strip(".")[-_NAME_CHARACTERS:] or "recording"


def is_upload(noise: Path) -> bool:
    return noise.parent.parent == _copies("noises")


def remove_noise(name: str) -> None:
    """Only our own copy of an upload is deleted."""
    path = own_noises().get(name)
    _change(lambda workspace: workspace.noises.pop(name, None))
    if path and is_upload(path):
        with naming_faults(path.parent):
            path.unlink(missing_ok=True)
            if path.parent.is_dir() and not any(path.parent.iterdir()):
                path.parent.rmdir()
        forget_use()


def free_name(name: str, taken: Container[str]) -> str:
    names = chain([name], (f"{name} ({number})" for number in count(2)))
    return next(each for each in names if each not in taken)


def _listed(entries: dict[str, str], name: str, value: str) -> str:
    """The name that it has or gets. Another thing of that name is never replaced."""
    known = next((each for each, held in entries.items() if held == value), None)
    entries[name := known or free_name(name, entries)] = value
    return name


def _copies(kind: str) -> Path:
    return plain(data_folder() / _COPIES / kind)


def _tools_file(fingerprint: str) -> Path:
    return _copies("tools") / f"{fingerprint}.json"


def _change(edit: Callable[[Workspace], object]) -> None:
    def edited(workspace: Workspace) -> Workspace:
        edit(workspace)
        return workspace

    _stored().update(edited, ".workspace.lock")


def _stored() -> JsonFile[Workspace]:
    return JsonFile(data_folder() / _FILE, Workspace.model_validate, FORMAT_VERSION)
