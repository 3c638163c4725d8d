"""Our own data set format: an AudioFolder of `metadata.jsonl`, with optional `tools.json`."""

import gc
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from rapidfuzz import fuzz

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.noise.catalogue import BUILT_IN_NOISES
from voiceprobe.probes.datasets.locating import AudioFinder, in_folder
from voiceprobe.probes.datasets.row_labels import short_label
from voiceprobe.probes.datasets.row_tools import RowTools
from voiceprobe.probes.datasets.sample import NO_CONTEXT, Dataset, Sample, SampleTurn
from voiceprobe.probes.datasets.table_cells import plain_name
from voiceprobe.probes.exchange import Context
from voiceprobe.probes.runtime.records import describe_invalid
from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation, plain_call
from voiceprobe.tools_registry.row_faults import read_each
from voiceprobe.tools_registry.text_files import parse_json, read_json, read_lines
from voiceprobe.tools_registry.tools import Registry

FORMAT_VERSION = 1
METADATA_FILE = "metadata.jsonl"
SETTINGS_FILE = "dataset.json"
TAGS_FIELD = "$tags"
VERBATIM_FIELD = "$verbatim"
_LABEL_FIELDS = ("calls", "expect")
_NEAR_MISS_PERCENT = 85


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class _Settings(_Record):
    model_config = ConfigDict(extra="allow")

    format_version: int = Field(default=FORMAT_VERSION, ge=1)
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
    model_config = ConfigDict(extra="ignore")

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

Record = TypeVar("Record", bound=_Record)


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

    def read(numbered: tuple[int, Any]) -> Sample:
        line, value = numbered
        where = f"{name}, line {line}"
        row = _checked(_Row, value, where)
        # Beside a label, or in a run's own copy, `tool_calls` is a tag like any other.
        is_unlabelled = row.calls is None and row.expect is None and not as_saved
        if is_unlabelled and row.model_extra and isinstance(value.get("tool_calls"), list):
            row.calls = row.model_extra.pop("tool_calls")
        field_names.update(row.model_fields_set)
        sample = _sample(row, finder, row_tools, line, where)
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
    return Dataset(
        str(path),
        samples,
        settings.rules,
        settings.language,
        notes=(*notes, *finder.notes()),
    )


@lru_cache(maxsize=1024)
def is_plain_tag(name: str) -> bool:
    """Whether a tag of this name can sit beside a row's fields and be read back as a tag."""
    return name not in _ROW_FIELDS and _near_miss(name, _LABEL_FIELDS) is None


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
    settings = _checked(_Settings, read_json(path), str(path)) if path.exists() else _Settings()
    if settings.format_version > FORMAT_VERSION:
        raise VoiceprobeError(
            f"{path} has format version {settings.format_version}, and this voiceprobe reads up "
            f"to {FORMAT_VERSION}. Upgrade voiceprobe."
        )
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
        if field := _near_miss(name, tuple(known)):
            raise VoiceprobeError(f"{where}: {name!r} is not read. Did you mean {field!r}?")


@lru_cache(maxsize=1024)
def _near_miss(name: str, known: tuple[str, ...]) -> str | None:
    spelt = name.lower().strip()
    return next((field for field in known if fuzz.ratio(spelt, field) >= _NEAR_MISS_PERCENT), None)


def _checked(record: type[Record], value: Any, where: str) -> Record:
    if not isinstance(value, dict):
        raise VoiceprobeError(f"{where}: expected a JSON object, in curly braces.")
    try:
        return record.model_validate(value)
    except ValidationError as error:
        raise VoiceprobeError(f"{where}: {describe_invalid(error)}") from None


def _sample(row: _Row, finder: AudioFinder, row_tools: RowTools, line: int, where: str) -> Sample:
    try:
        condition = _condition(row.condition, finder.folder) if row.condition else None
    except VoiceprobeError as error:
        raise VoiceprobeError(f"{where}, condition: {error}") from None
    tags = row.model_extra or {}
    return Sample(
        sample_id=row.sample_id or row.file_name or f"line-{line}",
        turns=_turns(row, finder, where),
        tools=row_tools.of(row.tools, where),
        expectation=_expectation(row, where),
        context=Context(**row.context.model_dump()) if row.context else NO_CONTEXT,
        tags=tags | row.reserved_tags if row.reserved_tags else tags,
        condition=condition,
    )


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
    if ends_with_request and _agree(own, turns[-1]):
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
                f"{where}: nothing to hear or read. Give the row, or each of its turns, a "
                "file_name or a text, and end with the user's turn."
            )
    return tuple(_turn(turn, turn.text or None, finder, where) for turn in turns)


def _turn(turn: _Turn, text: str | None, finder: AudioFinder, where: str) -> SampleTurn:
    return SampleTurn(
        role="user" if turn.role == "user" else "assistant",
        audio=finder.as_written(turn.file_name, where) if turn.file_name else None,
        text=text,
        calls=tuple(Call(call.name, call.arguments) for call in turn.calls or ()),
        results=tuple(turn.results or ()),
    )


def _agree(one: _Turn, other: _Turn) -> bool:
    """Whether the two can be the same turn."""
    if one.file_name and other.file_name:
        return one.file_name == other.file_name
    return not (one.text and other.text) or one.text == other.text


def _expectation(row: _Row, where: str) -> Expectation | None:
    if row.expect is not None:
        return Expectation.from_dict(row.expect, f"{where}, expect")
    if row.calls is not None:
        return short_label(row.calls, f"{where}, calls")
    _refuse_near_misses(row.model_extra or {}, _LABEL_FIELDS, where)
    return None
