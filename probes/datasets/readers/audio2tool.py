"""Audio2Tool: the public set, and the unlabelled private one, whose fields are not published.

The public set is read as downloaded (layout A), or as its own loader reads it (layout B).
"""

import ast
import json
import re
import sys
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.datasets.audio_paths import absolute, audio_path
from voiceprobe.probes.datasets.contents import TIER_NAME
from voiceprobe.probes.datasets.native import SETTINGS_FILE, TOOLS_FILE, TOOLS_TABLE
from voiceprobe.probes.datasets.readers.base import (
    DatasetBuilder,
    Reader,
    ending_with_user,
    split_dialogue,
)
from voiceprobe.probes.datasets.readers.json_rows import FileHead, read_rows, storable
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.exchange import Role
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.json_values import show
from voiceprobe.tools_registry.limits import MAX_TEXT_BYTES
from voiceprobe.tools_registry.parsing.call_syntax import read_call_list
from voiceprobe.tools_registry.parsing.values import NAME, UnreadableError
from voiceprobe.tools_registry.tools import Registry

_CALLED_NAME = re.compile(rf"(?<![\w.-])({NAME})\s*+\(")
_ANY_NAME = re.compile(NAME)
_LEVELS_TO_ROOT = 3
_TURN_FILE = re.compile(r"(?:^|[/\\])turn_?(\d+)[^/\\]*$")
_AGENT_FILE = re.compile(r"(?:^|_)(?:agent|assistant)(?:_|\.)")
_PREFIXES = {"user": "USER", "assistant": "AGENT"}
_ROLES: dict[str, Role] = {"user": "user", "agent": "assistant", "assistant": "assistant"}
_AUDIO_NAME = re.compile(r"\.(?:wav|flac|mp3|ogg|opus|m4a)$", re.IGNORECASE)
_OUR_FILES = (TOOLS_FILE, SETTINGS_FILE)
_OUR_FIELDS = {"calls", "expect", "tools", "text", "context", "condition"}
_PRIVATE_TAGS = ("domain", "category", "speaker", "accent")
_UNVERIFIED = (
    "Audio2Tool's private set has no labels, and its reader is unverified: the field names are "
    "not published, so audio is taken from whichever field names audio files."
)


class _ChatTurn(msgspec.Struct, gc=False):
    role: str = "user"
    content: str | None = None
    path: str | None = None
    audio: str | None = None


class _Row(msgspec.Struct, kw_only=True, gc=False):
    """`functions`, `instruction` and `reasoning` can give the answer away, and are never read."""

    tool_name: str
    extracted_params: dict[str, Any] | str | None = None
    additional_tool_calls: list[str] | str | None = None
    original_tool_call: str | None = None
    background_tool_call: str | None = None
    background_tool_name: str | None = None
    query_idx: int
    id: int | None = None
    tier: str | None = None
    query: str | None = None
    path: str | list[str] | None = None
    audio: str | list[str] | None = None
    chat_history: list[_ChatTurn] | None = None
    speech_synthesis_success: bool | None = None
    domain: str | None = None
    category: str | None = None
    correction_type: str | None = None
    speaker_id: str | int | None = None
    user_speaker_id: str | int | None = None
    speaker_idx: int | None = None


class _GoldReader:
    """What the official scorer reads is kept as published, and the rest is best effort.

    Equal labels, calls and values are built once, and shared.
    """

    def __init__(self, builder: DatasetBuilder) -> None:
        self._builder = builder
        self._expectations: dict[bytes, Expectation] = {}
        self._calls: dict[str, tuple[GoldCall, ...]] = {}
        self._texts: dict[str, Accepted] = {}

    def expectation(self, row: _Row, place: str) -> Expectation:
        arguments, additional = row.extracted_params, row.additional_tool_calls
        if isinstance(arguments, str):
            arguments = self._literal(arguments, dict, "extracted_params", place)
        if isinstance(additional, str):
            listed = self._literal(additional, list, "additional_tool_calls", place)
            additional = [str(item) for item in listed]
        rival = row.original_tool_call or row.background_tool_call or row.background_tool_name
        key = msgspec.json.encode((row.tool_name, arguments, additional, rival))
        if (known := self._expectations.get(key)) is None:
            primary = self._call(row.tool_name, arguments or {}, f"{place}, extracted_params")
            others = [call for text in additional or () for call in self._read(text, place)]
            rivals = self._read(rival, place) if rival else ()
            known = self._expectations[key] = Expectation(
                alternatives=((primary, *others),),
                rival=rivals[0] if rivals else None,
                published={"additional_tool_calls": additional} if additional else None,
            )
        return known

    def _literal(self, text: str, kind: type, field: str, place: str) -> Any:
        """As the official loader: a Python literal, or else nothing, even if it is good JSON."""
        value = None
        try:
            if text.strip() and len(text) <= MAX_TEXT_BYTES:
                with warnings.catch_warnings(action="ignore"):
                    value = json.loads(json.dumps(ast.literal_eval(text.strip()), allow_nan=False))
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            pass
        if isinstance(value, kind):
            return storable(value, f"{place}, {field}")
        if text.strip() not in ("", "None"):
            oddity = f"Rows whose {field} the official loader cannot read, and takes as empty"
            self._builder.count(oddity, place)
        return kind()

    def _call(self, name: str, arguments: dict[str, Any], place: str) -> GoldCall:
        accepted = {}
        for key, value in arguments.items():
            if not isinstance(value, str):
                accepted[key] = Accepted.of(storable(value, place))
            elif value in self._texts:
                accepted[key] = self._texts[value]
            else:
                accepted[key] = self._texts[value] = Accepted.of(value)
        return GoldCall(name, accepted)

    def _read(self, text: str, place: str) -> tuple[GoldCall, ...]:
        """A bare name, one call, or several run together, each perhaps with a domain in front."""
        if text not in self._calls:
            try:
                calls = read_call_list(text, None)
            except UnreadableError:
                names = _CALLED_NAME.findall(text) or _ANY_NAME.findall(text)[:1]
                calls = [(name, None) for name in names]
            self._calls[text] = tuple(
                GoldCall(tool) if arguments is None else self._call(tool, arguments, place)
                for name, arguments in calls
                if (tool := name.rpartition(".")[2])
            )
        return self._calls[text]


def _is_public_set(head: FileHead) -> bool:
    return sum(map(head.has, ("tool_name", "query_idx", "extracted_params", "query"))) >= 3


def _read_public_set(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    tools, gold = _released_registry(files[0], builder), _GoldReader(builder)
    for path in files:
        _read_tier(path, tools, gold, builder)
    return builder.dataset("audio2tool", "en")


def _find_registry(rows_file: Path) -> Path | None:
    above = absolute(rows_file).parents[:_LEVELS_TO_ROOT]
    return next((path for folder in above if (path := folder / TOOLS_TABLE).exists()), None)


def _released_registry(rows_file: Path, builder: DatasetBuilder) -> Registry:
    if builder.tools is not None:
        return builder.tools
    if path := _find_registry(rows_file):
        return load_registry(path)
    builder.note(
        f"There is no {TOOLS_TABLE}, so the bundled registry stands in. Its tools differ from "
        "Audio2Tool's own, and a run's figures are not comparable with the leaderboard's."
    )
    return bundled_registry()


def _read_tier(path: Path, tools: Registry, gold: _GoldReader, builder: DatasetBuilder) -> None:
    tier_folder = absolute(path).parent
    public = tier_folder.parent if tier_folder.name.endswith("_data") else tier_folder
    tier_by_name = tier_folder.name if path.stem == "metadata" else path.stem
    recordings: Counter[str] = Counter()
    shared: dict[str | None, str | None] = {}
    for place, row in _joining_turns(read_rows(path, _Row)):
        if row.speech_synthesis_success is False:
            builder.count("Skipped rows whose speech synthesis failed", place)
            continue
        if not (row.path or row.audio or row.chat_history):
            builder.count("Skipped rows that name no audio", place)
            continue
        if not row.tool_name.strip():
            raise VoiceprobeError(f"{place}, tool_name: it is empty. Name the right tool.")
        row.query = shared.setdefault(row.query, row.query) or None
        tier = sys.intern(row.tier or tier_by_name)
        utterance = sys.intern(f"{tier}/{row.query_idx}")
        recording = recordings[utterance]
        recordings[utterance] += 1
        number = f"{row.query_idx:05d}-{recording}" if row.id is None else f"{row.id:05d}"
        turns = _turns(row, tier_folder if row.audio else public, builder, place)
        label, tags = gold.expectation(row, place), _tags(row, tier, utterance, recording)
        builder.add(Sample(f"{tier}/{number}", turns, tools, label, tags=tags), place)


def _joining_turns(rows: Iterable[tuple[str, _Row]]) -> Iterator[tuple[str, _Row]]:
    """Layout B may list a dialogue's turns as rows, as if each were another speaker's reading."""
    dialogues: dict[tuple[int, str], list[tuple[int, str, str, _Row]]] = {}
    for place, row in rows:
        name = row.audio
        if isinstance(name, str) and not row.chat_history and (turn := _TURN_FILE.search(name)):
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


def _turns(row: _Row, folder: Path, builder: DatasetBuilder, place: str) -> tuple[SampleTurn, ...]:
    names = row.audio or row.path
    field = "audio" if row.audio else "path"
    if row.chat_history and (not names or any(t.path or t.audio for t in row.chat_history)):
        field = "chat_history"
        turns = _history_turns(row.chat_history, folder, f"{place}, {field}")
    elif isinstance(names, str) and not (row.query or "").lstrip().startswith("USER:"):
        return (SampleTurn("user", audio_path(folder, names, f"{place}, {field}"), row.query),)
    else:
        files = [names] if isinstance(names, str) else names or []
        if len(files) == 1 and (row.query or "").count("USER:") > 1:
            builder.count("Dialogues with one file, which is heard as it is, as one turn", place)
        turns = _listed_turns(files, row.query, folder, f"{place}, {field}")
    return _up_to_the_request(turns, builder, place, field)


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


def _history_turns(history: Sequence[_ChatTurn], folder: Path, place: str) -> list[SampleTurn]:
    turns = []
    for turn in history:
        if (role := _ROLES.get(turn.role.lower())) is None:
            raise VoiceprobeError(f"{place}: a role is {show(turn.role)}. Use user or agent.")
        name = turn.path or turn.audio
        text = turn.content if turn.content and turn.content.strip() else None
        if name or text:
            turns.append(SampleTurn(role, audio_path(folder, name, place) if name else None, text))
    return turns


def _listed_turns(
    names: Sequence[str], dialogue: str | None, folder: Path, place: str
) -> list[SampleTurn]:
    """Files in order, matched to a `USER:` and `AGENT:` text: all of its turns, or the user's."""
    paths = [audio_path(folder, name, place) for name in names]
    written = split_dialogue(dialogue or "", "USER", "AGENT")
    if len(paths) == len(written):
        return [replace(turn, audio=path) for turn, path in zip(written, paths, strict=True)]
    if len(paths) == sum(turn.role == "user" for turn in written):
        rest = iter(paths)
        return [replace(t, audio=next(rest)) if t.role == "user" else t for t in written]
    if len(paths) == 1:
        # Nothing says which turns the file holds. As text, the agent's closing words must go.
        while written and written[-1].role != "user":
            written.pop()
        said = "\n".join(f"{_PREFIXES[turn.role]}: {turn.text}" for turn in written)
        return [SampleTurn(audio=paths[0], text=said or None)]
    return [
        SampleTurn("assistant" if _AGENT_FILE.search(path.name) else "user", path) for path in paths
    ]


def _up_to_the_request(
    turns: list[SampleTurn], builder: DatasetBuilder, place: str, field: str
) -> tuple[SampleTurn, ...]:
    """An agent's closing words come after the call, and may give it away."""
    if turns and turns[-1].role != "user":
        builder.count("Dialogues cut after the user's last turn", place)
    while turns and turns[-1].role != "user":
        turns.pop()
    return ending_with_user(turns, f"{place}, {field}")


def _is_private_set(head: FileHead) -> bool:
    """It can look just like our own format, but for its registry or its tiers."""
    path, rows = head.path, head.rows
    fields = {name for row in rows for name, value in row.items() if value is not None}
    if fields & _OUR_FIELDS or any((path.parent / name).exists() for name in _OUR_FILES):
        return False
    if head.has("tool_name") or not (
        fields & {"sample_id", "id"} and any(map(_audio_fields, rows))
    ):
        return False
    has_tiers = any(_tier(row) for row in rows)
    registry = _find_registry(path)
    if fields & {"file_name", "turns"}:
        has_lists = any(isinstance(row.get("file_name"), list) for row in rows)
        return registry is not None and (has_tiers or has_lists)
    return has_tiers or registry is not None


def _read_private_set(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    builder.note(_UNVERIFIED)
    tools = _released_registry(files[0], builder)
    for path in files:
        for place, row in read_rows(path, dict[str, Any]):
            sample_id = row.get("sample_id", row.get("id"))
            if type(sample_id) not in (str, int) or sample_id == "":
                raise VoiceprobeError(f"{place}: sample_id is missing. Add it.")
            tags = {name: row[name] for name in _PRIVATE_TAGS if isinstance(row.get(name), str)}
            if tier := _tier(row) or row.get("tier"):
                tags = {"tier": str(tier), **tags}
            turns = _private_turns(row, path.parent, builder, place)
            sample = Sample(str(sample_id), turns, tools, tags=tags | {"speech": "synthetic"})
            builder.add(sample, place)
    return builder.dataset("audio2tool", "en")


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


def _private_turns(
    row: Mapping[str, Any], folder: Path, builder: DatasetBuilder, place: str
) -> tuple[SampleTurn, ...]:
    if not (fields := _audio_fields(row)):
        raise VoiceprobeError(f"{place}: no field names an audio file. Add audio, with its path.")
    # Beside a dialogue's list, a single path can be only one of its turns.
    field, items = max(fields.items(), key=lambda pair: len(pair[1]))
    if all(isinstance(item, dict) and "role" in item for item in items):
        history = [_ChatTurn(str(item["role"]), _words(item), _file_in(item)) for item in items]
        turns = _history_turns(history, folder, f"{place}, {field}")
    else:
        names = [name for item in items if (name := _file_in(item))]
        turns = _listed_turns(names, None, folder, f"{place}, {field}")
    return _up_to_the_request(turns, builder, place, field)


def _words(turn: Mapping[str, Any]) -> str | None:
    words = turn.get("content", turn.get("text"))
    return words if isinstance(words, str) and not _AUDIO_NAME.search(words) else None


AUDIO2TOOL = Reader("Audio2Tool", _read_public_set, _is_public_set)
AUDIO2TOOL_PRIVATE = Reader(
    "Audio2Tool (private set)", _read_private_set, _is_private_set, shares_our_fields=True
)
