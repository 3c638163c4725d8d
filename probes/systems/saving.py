"""Writing to the user's systems.toml."""

import tomllib
from collections.abc import Mapping
from typing import Any

import tomlkit
from filelock import FileLock

from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.visitors import refuse_visitors
from voiceprobe.probes.systems.catalogue import (
    EDITABLE_SETTINGS,
    catalogue,
    installed,
    is_url,
    user_file,
)
from voiceprobe.probes.systems.definitions import FORMAT_VERSION, as_toml, read_definitions
from voiceprobe.probes.systems.servers.ollama import ollama_systems
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import read_text


def save_system(name: str, table: Mapping[str, Any], overwrite: bool = False) -> SystemSpec:
    """Write a table to the user's file, keeping its other tables and its comments."""
    refuse_visitors("add or change a system")
    if not name.strip() or name == "format_version" or is_url(name) or name.endswith(".toml"):
        raise VoiceprobeError("Give the system a short name, such as our-model.")
    path = user_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"):
            if name in catalogue() and not overwrite:
                raise VoiceprobeError(f"A system is already named {name}. Choose another name.")
            start = read_text(path) if path.exists() else f"format_version = {FORMAT_VERSION}\n"
            document = tomlkit.parse(start)
            _merge(document.setdefault(name, {}), table)
            text = tomlkit.dumps(document)
            spec = read_definitions(text, "The system", installed(), path.parent)[name]
            write_atomically(path, text.encode())
    except OSError as error:
        raise VoiceprobeError(f"Cannot write {path} ({error.strerror}).") from error
    return spec


def save_settings(spec: SystemSpec) -> None:
    """Store the settings that can be edited on the page, where they differ from the saved ones."""
    editable = set(EDITABLE_SETTINGS)
    if spec.name not in catalogue():
        # One that came with a run may be anyone's, and what is saved is trusted from then on.
        listed = ollama_systems().get(spec.name)
        if not listed or listed.model_dump(exclude=editable) != spec.model_dump(exclude=editable):
            raise VoiceprobeError(f"{spec.name} came with a run. Define it in {user_file()}.")
        # Whole, so that it still reads when Ollama is not running.
        save_system(spec.name, tomllib.loads(as_toml(spec))[spec.name])
        return
    saved = catalogue()[spec.name].model_dump()
    edited = spec.model_dump(include=editable)
    changed = {key: value for key, value in edited.items() if value != saved[key]}
    if "decoding" in changed and spec.decoding.temperature is None:
        changed["decoding"]["temperature"] = "unset"
    if saved["decoding"].get("thinking") and not spec.decoding.thinking:
        changed["decoding"]["thinking"] = False
    save_system(spec.name, changed, overwrite=True)


def _merge(table: Any, changes: Mapping[str, Any]) -> None:
    for key, value in changes.items():
        if isinstance(value, Mapping):
            _merge(table.setdefault(key, tomlkit.inline_table()), value)
        elif value is None:
            table.pop(key, None)
        else:
            table[key] = value
