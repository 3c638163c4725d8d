"""Reading our own format: an AudioFolder of `metadata.jsonl`, with optional `tools.json`."""

import gc
import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import to_json
from rapidfuzz import fuzz

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.audio.segment import Segment
from voiceprobe.probes.datasets.audio_paths import AudioFinder, in_folder
from voiceprobe.probes.datasets.sample import NO_CONTEXT, Dataset, Sample, SampleTurn
from voiceprobe.probes.datasets.segments import (
    SEGMENT_FIELD,
    stated_segment,
    take_segment,
    time_role,
)
from voiceprobe.probes.datasets.table_files import plain_name
from voiceprobe.probes.exchange import Context
from voiceprobe.probes.runtime.json_files import JsonFile, validated
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall, plain_call
from voiceprobe.tools_registry.formats import load_registry, registry_from_data
from voiceprobe.tools_registry.io.rows import read_each
from voiceprobe.tools_registry.io.text_files import parse_json, parse_json_line, read_lines
from voiceprobe.tools_registry.tools import Call, Registry

FORMAT_VERSION = 2
"""Rows may have a `segment`, which a reader of version 1 would take for a tag."""
UNSEGMENTED_VERSION = 1
METADATA_FILE = "metadata.jsonl"
SETTINGS_FILE = "dataset.json"
TOOLS_FILE = "tools.json"
TOOLS_TABLE = "tools_registry.csv"
"""Audio2Tool's registry, which a table may have beside it too."""
TAGS_FIELD = "$tags"
VERBATIM_FIELD = "$verbatim"
LABEL_FIELDS = ("calls", "expect")
_NEAR_MISS_PERCENT = 85
_TOOLS_KEY = '"tools"'
_TOOLS_KEY_AND_COLON = re.compile(rf"{_TOOLS_KEY}\s*:\s*")
# No file has a null in its name, so no row of a user's can mean anything by this.
_REPEATED = "\0repeated"
_REPEATED_FIELD = f"{_TOOLS_KEY}:{json.dumps(_REPEATED)}"
_SCALARS = (str, int, float, bool)
_CALL_FIELDS = {"name", "arguments"}
_accepted = lru_cache(maxsize=4096, typed=True)(Accepted.of)


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class _Settings(_Record):
    model_config = ConfigDict(extra="allow")

    format_version: int = UNSEGMENTED_VERSION
    rules: str = "typed"
    language: str | None = None


def _decoded(arguments: Any) -> Any:
    if isinstance(arguments, str):
        try:
            return parse_json(arguments, "the text")
        except VoiceprobeError as error:
            raise ValueError(str(error)) from None
    return {} if arguments is None else arguments


class _EarlierCall(_Record):
    name: str
    arguments: Annotated[dict[str, Any], BeforeValidator(_decoded)] = {}


class _Turn(_Record):
    model_config = ConfigDict(extra="allow")

    role: Literal["user", "assistant", "agent"] = "user"
    file_name: str | None = None
    text: str | None = None
    calls: list[Annotated[_EarlierCall, BeforeValidator(plain_call)]] | None = Field(
        default=None, validation_alias=AliasChoices("calls", "tool_calls")
    )
    results: list[Any] | None = None


class _Context(_Record):
    system_prompt: str | None = None
    date: str | None = None


class _Row(_Record):
    model_config = ConfigDict(extra="allow")

    sample_id: str | None = Field(default=None, min_length=1)
    file_name: str | None = None
    text: str | None = None
    turns: list[_Turn] | None = None
    calls: Any = None
    expect: Any = None
    tools: Any = None
    context: _Context | None = None
    condition: dict[str, Any] | None = None
    reserved_tags: dict[str, Any] | None = Field(default=None, alias="$tags")
    """Tags whose names would be taken for fields."""
    is_verbatim: bool = Field(default=False, alias="$verbatim")
    """The turns are exactly those listed, even if there are none or they are empty."""


_ROW_FIELDS = frozenset({*_Row.model_fields, TAGS_FIELD, VERBATIM_FIELD, "tool_calls"})

_Parsed = TypeVar("_Parsed", bound=_Record)


class RowTools:
    """A row's tools: the user's, else its own, else the folder's, else the bundled ones."""

    def __init__(self, folder: Path, override: Registry | None, as_saved: bool = False) -> None:
        self._as_saved = as_saved
        self._folder = folder
        self._override = override
        self._by_file: dict[str, Registry] = {}
        self._by_content: dict[bytes, Registry] = {}
        self._line = ""
        self._last_inline: Registry | None = None
        self._repeated_text = ""

    def parse(self, line: str, where: str) -> Any:
        """The line's value. Tools that row after row repeats are most of it, and are skipped."""
        self._line = line
        start = line.find(_TOOLS_KEY) if self._repeated_text else -1
        if start >= 0 and line.startswith(self._repeated_text, start):
            shortened = line[:start] + _REPEATED_FIELD + line[start + len(self._repeated_text) :]
            with suppress(VoiceprobeError):  # Raised below, with the true column.
                row = parse_json_line(shortened, where)
                if isinstance(row, dict) and row.get("tools") == _REPEATED:
                    return row | {"tools": self._last_inline}
        return parse_json_line(line, where)

    def of(self, tools: Any, where: str) -> Registry:
        """The registry for the `tools` field of the row that was parsed last."""
        if isinstance(tools, Registry):
            return tools
        if tools is not None and not isinstance(tools, str):
            return self._inline(tools, where)
        if self._override is not None:
            return self._override
        name = tools or TOOLS_FILE
        if name not in self._by_file:
            path = in_folder(self._folder, name)
            is_given = tools or path.exists()
            self._by_file[name] = (
                load_registry(path, as_saved=self._as_saved) if is_given else bundled_registry()
            )
        return self._by_file[name]

    def _inline(self, tools: Any, where: str) -> Registry:
        content = to_json(tools)
        digest = hashlib.sha256(content).digest()
        registry = self._by_content.get(digest)
        if registry is None:
            registry = self._override
            if registry is None:
                registry = registry_from_data(tools, f"{where}, tools", as_saved=self._as_saved)
            self._by_content[digest] = registry
        self._repeated_text = self._field_text(content) if registry is self._last_inline else ""
        self._last_inline = registry
        return registry

    def _field_text(self, content: bytes) -> str:
        """The field as the line spells it, or nothing if the first such key is another's."""
        if key := _TOOLS_KEY_AND_COLON.search(self._line):
            with suppress(ValueError):
                value, end = json.JSONDecoder().raw_decode(self._line, key.end())
                if isinstance(value, list | dict) and to_json(value) == content:
                    return self._line[key.start() : end]
        return ""


def read_native(path: Path, tools: Registry | None = None, *, as_saved: bool = False) -> Dataset:
    """Read a folder or a `.jsonl` file. `tools` replaces the data set's own.

    `as_saved` is for a run's own copy, as in `load_registry`.
    """
    rows_file = path / METADATA_FILE if path.is_dir() else path
    folder, name = rows_file.parent, str(rows_file)
    settings = read_settings(folder / SETTINGS_FILE)
    row_tools, finder = RowTools(folder, tools, as_saved), AudioFinder(folder)
    sample_ids: set[str] = set()
    field_names: set[str] = set()
    parse_row = partial(_parsed, _Row)
    # In the copy that an older run saved, times are the tags that they were when it ran.
    reads_times = not as_saved or settings.format_version > UNSEGMENTED_VERSION

    def read(numbered: tuple[int, Any]) -> Sample:
        line, value = numbered
        where = f"{name}, line {line}"
        row = validated(parse_row, value, where)
        # Beside a label, or in a run's own copy, `tool_calls` is a tag like any other.
        is_unlabelled = row.calls is None and row.expect is None and not as_saved
        if is_unlabelled and row.model_extra and isinstance(value.get("tool_calls"), list):
            row.calls = row.model_extra.pop("tool_calls")
        field_names.update(row.model_fields_set)
        sample = _sample(row, finder, row_tools, line, where, reads_times)
        if sample.sample_id in sample_ids:
            raise VoiceprobeError(
                f"{where}: the sample_id {sample.sample_id!r} is used twice. Give each row its own."
            )
        sample_ids.add(sample.sample_id)
        return sample

    # After a line that is not JSON, the next lines may not be rows at all: that fault is the last.
    values = ((n, row_tools.parse(text, f"{name}, line {n}")) for n, text in read_lines(rows_file))
    with collector_paused():
        samples = tuple(read_each(values, read, f"{name}, line"))
    if not samples:
        raise VoiceprobeError(f"{rows_file} has no rows. Write one JSON object on each line.")
    listed = (settings.model_extra or {}).get("notes")
    notes = [*map(str, listed)] if isinstance(listed, list) else []
    notes += [note for note in _misspelt_fields(field_names) if note not in notes]
    notes += finder.notes()
    return Dataset(str(path), samples, settings.rules, settings.language, notes=tuple(notes))


@lru_cache(maxsize=1024)
def is_plain_tag(name: str) -> bool:
    """Whether a tag of this name can sit beside a row's fields and be read back as a tag."""
    is_time = name == SEGMENT_FIELD or time_role(name) in ("start", "end")
    return not (is_time or name in _ROW_FIELDS) and near_miss(name, LABEL_FIELDS) is None


@contextmanager
def collector_paused() -> Iterator[None]:
    """Samples hold no cycles, and searching them for some can double the time of a large read."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            if not gc.get_freeze_count():
                # Moves them to the oldest generation, which spares two searches on the way there.
                gc.freeze()
                gc.unfreeze()
            gc.enable()


def read_settings(path: Path) -> _Settings:
    settings = JsonFile(path, partial(_parsed, _Settings), FORMAT_VERSION).read()
    _refuse_near_misses(settings.model_extra or {}, list(_Settings.model_fields), str(path))
    return settings


def _misspelt_fields(names: set[str]) -> Iterator[str]:
    """Notes and not errors, since a saved set may have a tag of such a name."""
    unused = {plain_name(field): field for field in _Row.model_fields if field not in names}
    for name in sorted(names):
        if field := unused.get(plain_name(name)):
            yield f"{name!r} was kept as a tag. If it is the field `{field}`, spell it that way."


def _refuse_near_misses(extra: Iterable[str], known: Sequence[str], where: str) -> None:
    """A misspelt field would pass for one of the user's own, and be ignored."""
    for name in extra:
        if field := near_miss(name, tuple(known)):
            raise VoiceprobeError(f"{where}: {name!r} is not read. Did you mean {field!r}?")


@lru_cache(maxsize=1024)
def near_miss(name: str, known: tuple[str, ...]) -> str | None:
    spelt = name.lower().strip()
    return next((field for field in known if fuzz.ratio(spelt, field) >= _NEAR_MISS_PERCENT), None)


def _parsed(record: type[_Parsed], value: Any) -> _Parsed:
    if not isinstance(value, dict):
        raise ValueError("expected a JSON object, in curly braces")
    return record.model_validate(value)


def _sample(
    row: _Row, finder: AudioFinder, row_tools: RowTools, line: int, where: str, reads_times: bool
) -> Sample:
    try:
        condition = _condition(row.condition, finder.folder) if row.condition else None
    except VoiceprobeError as error:
        raise VoiceprobeError(f"{where}, condition: {error}") from None
    tags, turns = row.model_extra or {}, _turns(row, finder, where)
    if reads_times and tags and turns:
        turns = (*turns[:-1], _cut(turns[-1], tags, where))
    part = turns[-1].audio.fragment if turns and isinstance(turns[-1].audio, Segment) else ""
    return Sample(
        sample_id=row.sample_id or (row.file_name + part if row.file_name else f"line-{line}"),
        turns=turns,
        tools=row_tools.of(row.tools, where),
        expectation=_expectation(row, where),
        context=Context(**row.context.model_dump()) if row.context else NO_CONTEXT,
        tags=tags | row.reserved_tags if row.reserved_tags else tags,
        condition=condition,
    )


def _cut(turn: SampleTurn, fields: dict[str, Any], where: str) -> SampleTurn:
    """With the segment that the fields give, which they then lose."""
    # A word or a number is a tag: "segment" may be a kind of customer.
    if isinstance(fields.get(SEGMENT_FIELD), dict | list):
        return replace(turn, audio=stated_segment(turn.file, fields.pop(SEGMENT_FIELD), where))
    if not isinstance(turn.audio, Path):
        return turn
    audio = take_segment(turn.audio, fields, where)
    return turn if audio is turn.audio else replace(turn, audio=audio)


def _condition(recipe: Mapping[str, Any], folder: Path) -> Condition:
    """A recording that the set holds is found there, wherever the set has moved."""

    def found(source: str) -> str:
        path = in_folder(folder, source)
        is_held = source not in BUILT_IN_NOISES and os.path.lexists(path)
        return str(path.absolute()) if is_held else source

    condition = Condition.from_dict(recipe)
    noise = tuple(replace(layer, source=found(layer.source)) for layer in condition.noise)
    if second := condition.second_speaker:
        second = replace(second, source=found(second.source))
    return replace(condition, noise=noise, second_speaker=second)


def _turns(row: _Row, finder: AudioFinder, where: str) -> tuple[SampleTurn, ...]:
    if row.is_verbatim:
        return tuple(_turn(turn, turn.text, finder, where) for turn in row.turns or ())
    if not row.turns and (row.file_name or (row.text or "").strip()):
        audio = finder.as_written(row.file_name, where) if row.file_name else None
        return (SampleTurn("user", audio, row.text or None),)
    turns = list(row.turns or ())
    # Beside turns that already end with the request, the row's own fields may only repeat it.
    ends_with_request = bool(turns) and turns[-1].role == "user"
    own = _Turn(file_name=row.file_name, text=row.text)
    if ends_with_request and _agree(own, turns[-1]) and not _is_other_part(row, turns[-1]):
        turns[-1] = turns[-1].model_copy(update=own.model_dump(exclude_none=True))
    else:
        turns.append(own)
    if turns[-1].calls is not None or turns[-1].results is not None:
        raise VoiceprobeError(
            f"{where}: the last turn has calls or results, which a system would see. "
            "Put the right calls in the row's own `calls`."
        )
    for turn in turns:
        if not (
            turn.file_name or (turn.text or "").strip() or (turn.calls and turn.role != "user")
        ):
            raise VoiceprobeError(
                f"{where}: there is no audio and no text. Give the row, or each of its turns, a "
                "file_name or a text, and end with the user's turn."
            )
    return tuple(_turn(turn, turn.text or None, finder, where) for turn in turns)


def _turn(turn: _Turn, text: str | None, finder: AudioFinder, where: str) -> SampleTurn:
    read = SampleTurn(
        role="user" if turn.role == "user" else "assistant",
        audio=finder.as_written(turn.file_name, where) if turn.file_name else None,
        text=text,
        calls=tuple(Call(call.name, call.arguments) for call in turn.calls or ()),
        results=tuple(turn.results or ()),
    )
    return _cut(read, dict(turn.model_extra), where) if turn.model_extra else read


def _is_other_part(row: _Row, turn: _Turn) -> bool:
    """Whether the two give different times, though their file may be the same."""
    own, other = (
        {k: v for k, v in (each.model_extra or {}).items() if k == SEGMENT_FIELD or time_role(k)}
        for each in (row, turn)
    )
    return bool(row.file_name and own and other) and own != other


def _agree(one: _Turn, other: _Turn) -> bool:
    """Whether the two can be the same turn."""
    if one.file_name and other.file_name:
        return one.file_name == other.file_name
    return not (one.text and other.text) or one.text == other.text


def _expectation(row: _Row, where: str) -> Expectation | None:
    if row.expect is not None:
        return Expectation.from_dict(row.expect, f"{where}, expect")
    if row.calls is not None:
        return _short_label(row.calls, f"{where}, calls")
    _refuse_near_misses(row.model_extra or {}, LABEL_FIELDS, where)
    return None


def _short_label(calls: Any, source: str) -> Expectation:
    """As `Expectation.from_short_form`, for a value that our own JSON reader has checked.

    It is quicker, and holds equal values once.
    """
    if not (isinstance(calls, list) and all(map(_is_plain_call, calls))):
        return Expectation.from_short_form(calls, source)
    return Expectation.of_gold_calls([_gold_call(call, source) for call in calls])


def _is_plain_call(call: Any) -> bool:
    if not (isinstance(call, dict) and call.keys() == _CALL_FIELDS):
        return False
    name = call["name"]
    return isinstance(name, str) and bool(name.strip()) and isinstance(call["arguments"], dict)


def _gold_call(call: dict[str, Any], source: str) -> GoldCall:
    accepted = {
        key: _accepted(item) if type(item) in _SCALARS else Accepted.from_json(item, source)
        for key, item in call["arguments"].items()
    }
    return GoldCall(call["name"], accepted)
