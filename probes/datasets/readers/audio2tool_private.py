"""Audio2Tool's unlabelled evaluation set, whose field names are not published."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from voiceprobe.probes.datasets.readers.audio2tool import find_registry, released_registry
from voiceprobe.probes.datasets.readers.audio2tool_turns import (
    ChatTurn,
    history_turns,
    listed_turns,
    up_to_the_request,
)
from voiceprobe.probes.datasets.readers.gathering import Gathering
from voiceprobe.probes.datasets.readers.rows import read_rows
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.tools_registry.errors import VoiceprobeError

TIER_NAME = re.compile(r"tier\d+_[a-z_]+")
_AUDIO_NAME = re.compile(r"\.(?:wav|flac|mp3|ogg|opus|m4a)$", re.IGNORECASE)
_OUR_FILES = ("tools.json", "dataset.json")
_OUR_FIELDS = {"calls", "expect", "tools", "text", "context", "condition"}
_TAGS = ("domain", "category", "speaker", "accent")
_UNVERIFIED = (
    "Audio2Tool's private set has no labels, and its reader is unverified: the field names are "
    "not published, so audio is taken from whichever field names audio files."
)


def is_private_set(path: Path, rows: Sequence[Mapping[str, Any]]) -> bool:
    """It can look just like our own format, but for its registry or its tiers."""
    fields = {name for row in rows for name, value in row.items() if value is not None}
    if fields & _OUR_FIELDS or any((path.parent / name).exists() for name in _OUR_FILES):
        return False
    if not (fields & {"sample_id", "id"} and any(_audio_fields(row) for row in rows)):
        return False
    has_tiers = any(_tier(row) for row in rows)
    registry = find_registry(path)
    if fields & {"file_name", "turns"}:
        has_lists = any(isinstance(row.get("file_name"), list) for row in rows)
        return registry is not None and (has_tiers or has_lists)
    return has_tiers or registry is not None


def read_private_set(files: Sequence[Path], gathering: Gathering) -> Dataset:
    gathering.note(_UNVERIFIED)
    tools = released_registry(files[0], gathering)
    for path in files:
        for place, row in read_rows(path, dict[str, Any]):
            sample_id = row.get("sample_id", row.get("id"))
            if type(sample_id) not in (str, int) or sample_id == "":
                raise VoiceprobeError(f"{place}: sample_id is missing. Add it.")
            tags = {name: row[name] for name in _TAGS if isinstance(row.get(name), str)}
            if tier := _tier(row) or row.get("tier"):
                tags = {"tier": str(tier), **tags}
            turns = _turns(row, path.parent, gathering, place)
            sample = Sample(str(sample_id), turns, tools, tags=tags | {"speech": "synthetic"})
            gathering.add(sample, place)
    return gathering.dataset("Audio2Tool (private set)", "audio2tool", "en")


def _tier(row: Mapping[str, Any]) -> str | None:
    found = (TIER_NAME.match(str(row.get(name))) for name in ("tier", "sample_id", "id"))
    return next((match[0].rstrip("_") for match in found if match), None)


def _file_in(value: Any) -> str | None:
    """A file's name, given as it is or as any member of an object."""
    members = value.values() if isinstance(value, dict) else [value]
    return next((v for v in members if isinstance(v, str) and _AUDIO_NAME.search(v)), None)


def _audio_fields(row: Mapping[str, Any]) -> dict[str, list[Any]]:
    listed = {
        name: value if isinstance(value, list) else [value]
        for name, value in row.items()
        if name not in ("sample_id", "id")
    }
    return {name: items for name, items in listed.items() if any(map(_file_in, items))}


def _turns(
    row: Mapping[str, Any], folder: Path, gathering: Gathering, place: str
) -> tuple[SampleTurn, ...]:
    if not (fields := _audio_fields(row)):
        raise VoiceprobeError(f"{place}: no field names an audio file. Add audio, with its path.")
    # Beside a dialogue's list, a single path can be only one of its turns.
    field, items = max(fields.items(), key=lambda pair: len(pair[1]))
    if all(isinstance(item, dict) and "role" in item for item in items):
        history = [ChatTurn(str(item["role"]), _words(item), _file_in(item)) for item in items]
        turns = history_turns(history, folder, f"{place}, {field}")
    else:
        names = [name for item in items if (name := _file_in(item))]
        turns = listed_turns(names, None, folder, f"{place}, {field}")
    return up_to_the_request(turns, gathering, place, field)


def _words(turn: Mapping[str, Any]) -> str | None:
    words = turn.get("content", turn.get("text"))
    return words if isinstance(words, str) and not _AUDIO_NAME.search(words) else None
