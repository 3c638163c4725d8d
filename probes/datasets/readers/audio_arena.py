"""Audio Arena: assistant-bench and its siblings, each one scripted conversation."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES
from voiceprobe.probes.datasets.audio_paths import absolute, audio_path, is_present
from voiceprobe.probes.datasets.readers.base import DatasetBuilder, Reader
from voiceprobe.probes.datasets.readers.json_rows import FileHead, read_rows, storable
from voiceprobe.probes.datasets.sample import (
    PLAIN_SUCCESS,
    Dataset,
    Sample,
    SampleTurn,
    with_gold_history,
)
from voiceprobe.probes.exchange import Context
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.io.text_files import read_text

KIND = "audio-arena"
_KNOWLEDGE_FILE = "knowledge_base.txt"
NO_PREAMBLE = (
    "The system prompt has no preamble, as the published files hold none. It gives today's date, "
    "on which the gold calls rely. Supply it with `converse --preamble FILE`, or as "
    "system_preamble.txt beside turns.json."
)
_INDEX_FOLDER = "benchmark"
_SPEAKERS_FOLDER = "real_audio"
_TURNS_FILE = "turns.json"
_AUDIO_ONLY_FILE = "hard_turns.json"
_TOOLS_FILE = "tool_schemas.json"
_PREAMBLE_FILE = "system_preamble.txt"


@dataclass(frozen=True)
class Variant:
    speaker: str | None = None
    """A folder in `real_audio`. None is the synthetic speech."""
    is_audio_only: bool = False
    preamble: str | None = None
    """In place of the set's own."""


AS_PUBLISHED = Variant()


class _Call(msgspec.Struct):
    name: str
    args: dict[str, Any] | None = None
    arguments: dict[str, Any] | None = None
    flexible_args: list[str] | None = None


class _Row(msgspec.Struct):
    required_function_call: _Call | list[_Call] | None
    input_text: str | None = None
    input: str | None = None
    golden_text: str | None = None
    function_call_response: Any = None
    flexible_args: list[str] | None = None
    categories: list[str] | str | None = None
    category: str | None = None
    subcategory: str | None = None
    tool_use_guidance: str | None = None
    audio_file: str | None = None


def _find(path: Path) -> list[Path]:
    folders, names = (path / _INDEX_FOLDER, path), (_TURNS_FILE, _AUDIO_ONLY_FILE)
    files = [folder / name for folder in folders for name in names] if path.is_dir() else [path]
    return [file for file in files if FileHead(file).has("required_function_call", "golden_text")]


def _read(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    turns_file, tools, hub = files[0], builder.tools, builder.hub
    variant = builder.variant if isinstance(builder.variant, Variant) else AS_PUBLISHED
    index = absolute(turns_file).parent
    if hub:
        hub.download_file(index / _KNOWLEDGE_FILE, "the knowledge base")
    root = index.parent if index.name == _INDEX_FOLDER else index
    if variant.is_audio_only and is_present(index / _AUDIO_ONLY_FILE):
        turns_file = index / _AUDIO_ONLY_FILE
    if variant.speaker is not None and not hub:
        _check_speaker(root, variant.speaker)
    if tools is None and not is_present(index / _TOOLS_FILE):
        raise VoiceprobeError(
            f"{index} has no {_TOOLS_FILE}. Download it, or name it with --tools."
        )
    registry = load_registry(index / _TOOLS_FILE) if tools is None else tools
    context = Context(_system_prompt(index, variant.preamble, builder))
    name = hub.repo.partition("/")[2] if hub else root.name
    samples, places = [], []
    for number, (place, row) in enumerate(read_rows(turns_file, _Row)):
        sample_id = f"turn_{number:03}"
        audio = _audio(root, row.audio_file or f"audio/{sample_id}.wav", variant.speaker, place)
        text = None if variant.is_audio_only else (row.input_text or row.input or "").strip()
        turn = SampleTurn("user", audio, text or None)
        if not (hub or is_present(audio)):
            if not text:
                raise VoiceprobeError(
                    f"{place} has no text, and {audio} does not exist. Download the audio, or "
                    f"use the turns in {_TURNS_FILE} with their input_text."
                )
            builder.count("Turns that came without the publisher's audio file", str(audio))
            turn = replace(turn, audio=None)
        tags = {"conversation": name, "turn": number} | _tags(row)
        if turn.audio:
            speech = "human" if variant.speaker else "synthetic"
            tags |= {"speech": speech} | ({"speaker": variant.speaker} if variant.speaker else {})
        samples.append(Sample(sample_id, (turn,), registry, _label(row, place), context, tags))
        places.append(place)
    for sample, place in zip(with_gold_history(samples), places, strict=True):
        builder.add(sample, place)
    return builder.dataset("arena", "en")


def _check_speaker(root: Path, speaker: str) -> None:
    folders = (root / _SPEAKERS_FOLDER).glob("*")
    if speaker not in (known := sorted(folder.name for folder in folders if folder.is_dir())):
        way_out = f"Choose from: {', '.join(known)}." if known else "Download its recordings."
        raise VoiceprobeError(f"{root / _SPEAKERS_FOLDER} has no speaker {speaker!r}. {way_out}")


def _system_prompt(index: Path, preamble: str | None, builder: DatasetBuilder) -> str | None:
    if preamble is None and is_present(index / _PREAMBLE_FILE):
        preamble = read_text(index / _PREAMBLE_FILE)
    if preamble is None:
        builder.note(NO_PREAMBLE)
    knowledge = read_text(index / _KNOWLEDGE_FILE) if is_present(index / _KNOWLEDGE_FILE) else ""
    if not knowledge.strip():
        builder.note(f"{index} has no {_KNOWLEDGE_FILE}, which many turns need. Download it.")
    return "\n\n".join(filter(None, [(preamble or "").strip(), knowledge.strip()])) or None


def _audio(root: Path, name: str, speaker: str | None, place: str) -> Path:
    named = audio_path(root, name, place)
    folder = root / "audio" if speaker is None else root / _SPEAKERS_FOLDER / speaker
    usual = folder / named.name
    # The publisher's own paths start at its repository, and not at the set.
    paths = [named, usual] if speaker is None else [usual]
    paths += [folder / f"{named.stem}{suffix}" for suffix in sorted(AUDIO_SUFFIXES)]
    return next(filter(is_present, paths), usual)


def _tags(row: _Row) -> dict[str, Any]:
    given = row.categories or row.category or []
    notes = {"subcategory": row.subcategory, "tool_use_guidance": row.tool_use_guidance}
    categories = [given] if isinstance(given, str) else given
    return {"categories": categories} | {name: note for name, note in notes.items() if note}


def _label(row: _Row, place: str) -> Expectation:
    wanted, given = row.required_function_call, storable(row.function_call_response, place)
    calls = [wanted] if isinstance(wanted, _Call) else wanted or []
    # For a single call, a list of any other length is the result itself.
    is_aligned = isinstance(given, list) and (isinstance(wanted, list) or len(given) == 1)
    results = given if is_aligned else [given] * len(calls)
    if calls and len(results) != len(calls):
        raise VoiceprobeError(
            f"{place} has {len(calls)} calls, and {len(results)} results in "
            "function_call_response. Give one for each call."
        )
    return replace(
        Expectation.of_gold_calls([_gold(call, row.flexible_args, place) for call in calls]),
        reference_reply=row.golden_text,
        results=tuple(PLAIN_SUCCESS if r is None else r for r in results[: len(calls)]),
    )


def _gold(call: _Call, flexible_in_turn: list[str] | None, place: str) -> GoldCall:
    flexible = call.flexible_args or flexible_in_turn or []
    arguments = storable(call.args or call.arguments or {}, place)
    return GoldCall(
        call.name,
        {name: Accepted((value,), free_text=name in flexible) for name, value in arguments.items()},
    )


AUDIO_ARENA = Reader("Audio Arena", _read, find=_find, kind=KIND)
