"""Our own data set format: an AudioFolder of `metadata.jsonl`, with optional `tools.json`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from rapidfuzz import fuzz

from probes.audio.condition import Condition
from probes.datasets.sample import Dataset, Sample, SampleTurn
from probes.exchange import Context
from probes.runtime.records import describe_invalid
from tools_registry.bundled import bundled_registry
from tools_registry.calls import Call
from tools_registry.errors import VoiceprobeError
from tools_registry.expectations import Expectation
from tools_registry.formats import load_registry, registry_from_data
from tools_registry.text_files import read_json, read_json_lines
from tools_registry.tools import Registry

FORMAT_VERSION = 1
METADATA_FILE = "metadata.jsonl"
_NEAR_MISS_PERCENT = 85


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class _Settings(_Record):
    model_config = ConfigDict(extra="allow")

    format_version: int = Field(default=FORMAT_VERSION, ge=1)
    rules: str = "typed"
    language: str | None = None


class _EarlierCall(_Record):
    name: str
    arguments: dict[str, Any] = {}


class _Turn(_Record):
    model_config = ConfigDict(extra="ignore")

    role: Literal["user", "assistant", "agent"] = "user"
    file_name: str | None = None
    text: str | None = None
    calls: list[_EarlierCall] | None = None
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


Record = TypeVar("Record", bound=_Record)


def read_native(path: Path, tools: Registry | None = None) -> Dataset:
    """Read a folder or a `.jsonl` file. `tools` replaces the data set's own."""
    rows_file = path / METADATA_FILE if path.is_dir() else path
    folder = rows_file.parent
    settings = _read_settings(folder / "dataset.json")
    registries = _Registries(folder, tools)
    samples: dict[str, Sample] = {}
    for line, value in read_json_lines(rows_file):
        where = f"{rows_file}, line {line}"
        sample = _sample(_checked(_Row, value, where), folder, registries, line, where)
        if sample.sample_id in samples:
            raise VoiceprobeError(
                f"{where}: the sample_id {sample.sample_id!r} is used twice. Give each row its own."
            )
        samples[sample.sample_id] = sample
    if not samples:
        raise VoiceprobeError(f"{rows_file} has no rows. Write one JSON object on each line.")
    return Dataset(str(path), tuple(samples.values()), settings.rules, settings.language)


class _Registries:
    """A row's tools: the user's, else its own, else the folder's, else the bundled ones."""

    def __init__(self, folder: Path, override: Registry | None) -> None:
        self._folder = folder
        self._override = override
        self._by_file: dict[str, Registry] = {}

    def of(self, row: _Row, where: str) -> Registry:
        if self._override is not None:
            return self._override
        if row.tools is not None and not isinstance(row.tools, str):
            return registry_from_data(row.tools, f"{where}, tools")
        name = row.tools or "tools.json"
        if name not in self._by_file:
            path = _in_folder(self._folder, name)
            is_given = row.tools or path.exists()
            self._by_file[name] = load_registry(path) if is_given else bundled_registry()
        return self._by_file[name]


def _read_settings(path: Path) -> _Settings:
    settings = _checked(_Settings, read_json(path), str(path)) if path.exists() else _Settings()
    if settings.format_version > FORMAT_VERSION:
        raise VoiceprobeError(
            f"{path} has format version {settings.format_version}, and this voiceprobe reads up "
            f"to {FORMAT_VERSION}. Upgrade voiceprobe."
        )
    _refuse_near_misses(settings.model_extra or {}, list(_Settings.model_fields), str(path))
    return settings


def _refuse_near_misses(extra: Mapping[str, Any], known: Sequence[str], where: str) -> None:
    """A misspelt field would pass for one of the user's own, and be ignored."""
    for name in extra:
        for field in known:
            if fuzz.ratio(name.lower().strip(), field) >= _NEAR_MISS_PERCENT:
                raise VoiceprobeError(f"{where}: {name!r} is not read. Did you mean {field!r}?")


def _checked(record: type[Record], value: Any, where: str) -> Record:
    if not isinstance(value, Mapping):
        raise VoiceprobeError(f"{where}: expected a JSON object, in curly braces.")
    try:
        return record.model_validate(value)
    except ValidationError as error:
        raise VoiceprobeError(f"{where}: {describe_invalid(error)}") from None


def _sample(row: _Row, folder: Path, registries: _Registries, line: int, where: str) -> Sample:
    try:
        condition = Condition.from_dict(row.condition) if row.condition else None
    except VoiceprobeError as error:
        raise VoiceprobeError(f"{where}, condition: {error}") from None
    return Sample(
        sample_id=row.sample_id or row.file_name or f"line-{line}",
        turns=_turns(row, folder, where),
        tools=registries.of(row, where),
        expectation=_expectation(row, where),
        context=Context(**row.context.model_dump()) if row.context else Context(),
        tags=row.model_extra or {},
        condition=condition,
    )


def _turns(row: _Row, folder: Path, where: str) -> tuple[SampleTurn, ...]:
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
    return tuple(
        SampleTurn(
            role="user" if turn.role == "user" else "assistant",
            audio=_in_folder(folder, turn.file_name) if turn.file_name else None,
            text=turn.text or None,
            calls=tuple(Call(call.name, call.arguments) for call in turn.calls or ()),
            results=tuple(turn.results or ()),
        )
        for turn in turns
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
        return Expectation.from_short_form(row.calls, f"{where}, calls")
    _refuse_near_misses(row.model_extra or {}, ["calls", "expect"], where)
    return None


def _in_folder(folder: Path, name: str) -> Path:
    return folder / name.replace("\\", "/")
