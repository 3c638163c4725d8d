"""Audio2Tool's public set: as downloaded (layout A), or as its own loader reads it (layout B)."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from voiceprobe.probes.datasets.readers.audio2tool_gold import GoldReader, Labels
from voiceprobe.probes.datasets.readers.audio2tool_turns import (
    TURN_FILE,
    ChatTurn,
    history_turns,
    listed_turns,
    up_to_the_request,
)
from voiceprobe.probes.datasets.readers.gathering import Gathering, absolute, audio_path
from voiceprobe.probes.datasets.readers.rows import read_rows
from voiceprobe.probes.datasets.sample import NO_CONTEXT, Dataset, Sample, SampleTurn
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.tools import Registry

REGISTRY_FILE = "tools_registry.csv"
_LEVELS_TO_ROOT = 3


class _Row(Labels, kw_only=True, gc=False):
    """`functions`, `instruction` and `reasoning` can give the answer away, and are never read."""

    query_idx: int
    id: int | None = None
    tier: str | None = None
    query: str | None = None
    path: str | list[str] | None = None
    audio: str | list[str] | None = None
    chat_history: list[ChatTurn] | None = None
    speech_synthesis_success: bool | None = None
    domain: str | None = None
    category: str | None = None
    correction_type: str | None = None
    speaker_id: str | int | None = None
    user_speaker_id: str | int | None = None
    speaker_idx: int | None = None


def read_audio2tool(files: Sequence[Path], gathering: Gathering) -> Dataset:
    tools = released_registry(files[0], gathering)
    gold = GoldReader(gathering)
    for path in files:
        _read_tier(absolute(path), read_rows(path, _Row), tools, gold, gathering)
    return gathering.dataset("Audio2Tool", "audio2tool", "en")


def find_registry(rows_file: Path) -> Path | None:
    above = absolute(rows_file).parents[:_LEVELS_TO_ROOT]
    return next((path for folder in above if (path := folder / REGISTRY_FILE).exists()), None)


def released_registry(rows_file: Path, gathering: Gathering) -> Registry:
    if gathering.tools is not None:
        return gathering.tools
    if path := find_registry(rows_file):
        return load_registry(path)
    gathering.note(
        f"There is no {REGISTRY_FILE}, so the bundled registry stands in. Its tools differ from "
        "Audio2Tool's own, and a run's figures are not comparable with the leaderboard's."
    )
    return bundled_registry()


def _read_tier(
    path: Path,
    rows: Iterable[tuple[str, _Row]],
    tools: Registry,
    gold: GoldReader,
    gathering: Gathering,
) -> None:
    tier_folder = path.parent
    public = tier_folder.parent if tier_folder.name.endswith("_data") else tier_folder
    tier_by_name = tier_folder.name if path.stem == "metadata" else path.stem
    recordings: Counter[str] = Counter()
    shared: dict[str | None, str | None] = {}
    for place, row in _joining_turns(rows):
        if row.speech_synthesis_success is False:
            gathering.count("Skipped rows whose speech synthesis failed", place)
            continue
        if not (row.path or row.audio or row.chat_history):
            gathering.count("Skipped rows that name no audio", place)
            continue
        if not row.tool_name.strip():
            raise VoiceprobeError(f"{place}, tool_name: it is empty. Name the right tool.")
        row.query = shared.setdefault(row.query, row.query) or None
        tier = sys.intern(row.tier or tier_by_name)
        utterance = sys.intern(f"{tier}/{row.query_idx}")
        recording = recordings[utterance]
        recordings[utterance] += 1
        number = f"{row.query_idx:05d}-{recording}" if row.id is None else f"{row.id:05d}"
        sample = Sample(
            f"{tier}/{number}",
            _turns(row, tier_folder if row.audio else public, gathering, place),
            tools,
            gold.expectation(row, place),
            NO_CONTEXT,
            _tags(row, tier, utterance, recording),
        )
        gathering.add(sample, place)


def _joining_turns(rows: Iterable[tuple[str, _Row]]) -> Iterator[tuple[str, _Row]]:
    """Layout B may list a dialogue's turns as rows, as if each were another speaker's reading."""
    dialogues: dict[tuple[int, str], list[tuple[int, str, str, _Row]]] = {}
    for place, row in rows:
        name = row.audio
        if isinstance(name, str) and not row.chat_history and (turn := TURN_FILE.search(name)):
            key = row.query_idx, name[: turn.start()]
            dialogues.setdefault(key, []).append((int(turn[1]), name, place, row))
        else:
            yield place, row
    for turns in dialogues.values():
        *_, place, row = turns[0]
        row.audio = [name for _, name in sorted(turn[:2] for turn in turns)]
        if any(other.speech_synthesis_success is False for *_, other in turns):
            row.speech_synthesis_success = False
        yield place, row


def _turns(row: _Row, folder: Path, gathering: Gathering, place: str) -> tuple[SampleTurn, ...]:
    names = row.audio or row.path
    field = "audio" if row.audio else "path"
    if row.chat_history and (not names or any(t.path or t.audio for t in row.chat_history)):
        field = "chat_history"
        turns = history_turns(row.chat_history, folder, f"{place}, {field}")
    elif isinstance(names, str) and not (row.query or "").lstrip().startswith("USER:"):
        return (SampleTurn("user", audio_path(folder, names, f"{place}, {field}"), row.query),)
    else:
        files = [names] if isinstance(names, str) else names or []
        if len(files) == 1 and (row.query or "").count("USER:") > 1:
            gathering.count("Dialogues with one file, which is heard as it is, as one turn", place)
        turns = listed_turns(files, row.query, folder, f"{place}, {field}")
    return up_to_the_request(turns, gathering, place, field)


def _tags(row: _Row, tier: str, utterance: str, recording: int) -> dict[str, Any]:
    tags: dict[str, Any] = {"tier": tier}
    speaker = row.speaker_id if row.speaker_id is not None else row.user_speaker_id
    for name, value in (
        ("domain", row.domain),
        ("category", row.category),
        ("speaker", row.speaker_idx if speaker is None else speaker),
        ("correction_type", row.correction_type),
    ):
        if value is not None and value != "":
            tags[name] = sys.intern(str(value))
    tags.update(utterance=utterance, recording=recording, speech="synthetic")
    return tags
