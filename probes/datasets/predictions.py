"""Predictions that were made elsewhere, as JSON Lines or as a table."""

import json
import unicodedata
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from voiceprobe.probes.datasets.table_files import (
    Table,
    filled_cells,
    find_table,
    is_table_file,
    known_columns,
)
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import parse_json, read_json, read_json_lines
from voiceprobe.tools_registry.json_values import show
from voiceprobe.tools_registry.limits import TEXT_LIMIT, is_too_long
from voiceprobe.tools_registry.parsing import Parsed, parse_output
from voiceprobe.tools_registry.parsing.cut_off import CUT_OFF_NOTE, cut_off_notes

# After ours come the names in SpeechFCEval's, When2Call's, BFCL's and our own result files.
_ID_FIELDS = ("sample_id", "dataset_key", "uuid", "id")
_OUTPUT_FIELDS = ("prediction", "predict", "result", "raw")
_REASONING_FIELDS = ("reasoning", "reasoning_content", "thinking")
_ENDING_FIELDS = ("finish_reason", "stop_reason", "done_reason")
_CUT_OFF = "The reply was cut off before the model answered."
_FAILURES = {
    "length": _CUT_OFF,
    "max_tokens": _CUT_OFF,
    "content_filter": "The reply is empty, as it was stopped by a content filter.",
}
_CALL_ENDINGS = ("tool_calls", "function_call", "tool_use")
_COLUMN_NAMES = {
    "sample_id": "sampleid datasetkey uuid id",
    "prediction": "prediction predict output",
    "tool_calls": "toolcalls",
    "transcript": "transcript",
    "category": "category",
    "reasoning": "reasoning reasoningcontent",
    "finish_reason": "finishreason",
}
_EXAMPLE = '{"sample_id": "a", "prediction": "setFanSpeed(level=3)"}'


@dataclass(frozen=True, slots=True)
class Output:
    raw: str
    tool_calls: tuple[Mapping[str, Any], ...] = ()
    transcript: str | None = None
    failure: str | None = None
    """Why the reply holds no answer, where the line shows that it was cut off or withheld."""
    notes: tuple[str, ...] = ()
    """That it was cut off, if it was."""


@dataclass(frozen=True)
class Predictions:
    by_id: dict[str, Output | None]
    """None where the line says that there was no output."""
    repeated: int
    """Lines that a later one for the same sample replaced."""


def read_predictions(path: Path, known_ids: Container[str] = ()) -> Predictions:
    by_id: dict[str, Output | None] = {}
    count, systems = 0, set()
    for where, row in _rows(path):
        if not isinstance(row, Mapping):
            raise VoiceprobeError(f"{where}: expected an object such as {_EXAMPLE}.")
        systems.add(str(row.get("system")) if "verdict" in row else "")
        if len(systems - {""}) > 1:
            raise VoiceprobeError(
                f"{where}: these are results of several systems. Score the run's folder instead."
            )
        sample_id = as_known(_sample_id(row, where), known_ids)
        # Where subsets share a key, their samples are named by both.
        within_subset = f"{row.get('category')}/{sample_id}"
        by_id[within_subset if within_subset in known_ids else sample_id] = _output(row, where)
        count += 1
    if not count:
        raise VoiceprobeError(f"{path} has no predictions. Write one to a line, as {_EXAMPLE}.")
    return Predictions(by_id, count - len(by_id))


def as_known(sample_id: str, known_ids: Container[str]) -> str:
    """An id is often a file's path, whose slashes and accents each system spells its own way."""
    if sample_id in known_ids:
        return sample_id
    path = sample_id.strip().replace("\\", "/")
    spellings = unicodedata.normalize("NFC", path), unicodedata.normalize("NFD", path)
    return next((spelt for spelt in spellings if spelt in known_ids), sample_id)


def _rows(path: Path) -> Iterator[tuple[str, Any]]:
    if not is_table_file(path):
        return _json_rows(path)
    if table := find_table(path, _is_header):
        return _table_rows(table)
    try:
        return iter(list(_json_rows(path)))  # JSON Lines may be saved under any name.
    except VoiceprobeError:
        raise VoiceprobeError(
            f"{path}: no header row names the sample and the prediction. "
            "Start the table with the row: sample_id, prediction."
        ) from None


def _is_header(cells: list[str]) -> bool:
    named = known_columns(cells, _COLUMN_NAMES)
    return "sample_id" in named and ("prediction" in named or "tool_calls" in named)


def _table_rows(table: Table) -> Iterator[tuple[str, Any]]:
    for where, cells in filled_cells(table, _COLUMN_NAMES):
        if "sample_id" not in cells:
            raise VoiceprobeError(f"{where}: the sample's id is empty. Fill it in.")
        calls = cells.get("tool_calls")
        yield where, {**cells, "tool_calls": calls and parse_json(calls, f"{where}, tool_calls")}


def _json_rows(path: Path) -> Iterator[tuple[str, Any]]:
    lines = read_json_lines(path)
    try:
        first = next(lines, None)
    except VoiceprobeError as error:
        try:
            first = 1, read_json(path)
        except VoiceprobeError:
            raise error from None
    if first and isinstance(first[1], list):
        yield from ((f"{path}, item {number}", row) for number, row in enumerate(first[1], 1))
    elif first:
        yield f"{path}, line {first[0]}", first[1]
    yield from ((f"{path}, line {number}", row) for number, row in lines)


def _sample_id(row: Mapping[str, Any], where: str) -> str:
    field = next((field for field in _ID_FIELDS if field in row), None)
    if field is None:
        raise VoiceprobeError(f'{where}: "sample_id" is missing. Write a line as {_EXAMPLE}.')
    if isinstance(row[field], bool) or not isinstance(row[field], str | int):
        raise VoiceprobeError(f'{where}: "{field}" is {show(row[field])}. Write it as text.')
    return str(row[field])


def _output(row: Mapping[str, Any], where: str) -> Output | None:
    field = next((field for field in _OUTPUT_FIELDS if field in row), None)
    if field is None and "tool_calls" not in row:
        raise VoiceprobeError(f'{where}: "prediction" is missing. Write a line as {_EXAMPLE}.')
    output, native = row[field] if field else None, row.get("tool_calls")
    if native is not None and not _is_list_of_objects(native):
        raise VoiceprobeError(
            f'{where}: "tool_calls" is {show(native)}. Write a list of calls in OpenAI\'s format.'
        )
    if (output is None and native is None) or row.get("status") == "error":
        return None
    if field == "result" and _is_list_of_objects(output):
        # BFCL saves native calls as {name: arguments}.
        native = [_native(name, given) for call in output for name, given in call.items()]  # type: ignore[union-attr]
        output = ""
    if message := _message(output):
        row = {**row, **message}
        output, native = _content(message, native)
    if isinstance(output, list | Mapping):
        output = json.dumps(output, ensure_ascii=False)
    if not isinstance(output, str | None):
        raise VoiceprobeError(f'{where}: "{field}" is {show(output)}. Write the output as text.')
    transcript = row.get("transcript")
    if isinstance(transcript, str) and is_too_long(transcript):
        raise VoiceprobeError(f'{where}: "transcript" is over {TEXT_LIMIT}. Shorten it.')
    notes = row.get("notes")  # As in our own results.
    read = Output(
        output or "",
        tuple(native or ()),
        transcript if isinstance(transcript, str) else None,
        notes=cut_off_notes(map(str, notes)) if isinstance(notes, list) else (),
    )
    return _with_ending(read, row)


def _message(output: Any) -> Mapping[Any, Any] | None:
    """The assistant's message, given alone or in a whole completion, with how it ended."""
    match output:
        case {"choices": [{"message": {**message}, **choice}, *_]}:
            return choice | message
        case {"message": {"role": "assistant", **message}, **reply}:
            return reply | message
        case {"role": "assistant"}:
            return dict(output)
        case {"content": _} if output.keys() & {"tool_calls", *_REASONING_FIELDS}:
            return dict(output)
    return None


def _content(message: Mapping[str, Any], native: Any) -> tuple[Any, Any]:
    """A message's text and its native calls."""
    content = message.get("content") or message.get("refusal")
    calls = message.get("tool_calls") or message.get("function_call") or native or []
    if not _is_list_of_objects(calls):
        calls = [calls if isinstance(calls, Mapping) else _native(None, None)]
    if not _is_list_of_objects(content):
        return content, calls
    parts: list[Mapping[str, Any]] = content  # type: ignore[assignment]
    text = "".join(
        f"<think>{part['thinking']}</think>" if "thinking" in part else str(part.get("text", ""))
        for part in parts
    )
    return text, calls + [part for part in parts if "name" in part]


def _with_ending(output: Output, row: Mapping[str, Any]) -> Output:
    """An empty reply is a choice to do nothing only if its other fields show no attempt."""
    if output.tool_calls or row.keys().isdisjoint((*_ENDING_FIELDS, *_REASONING_FIELDS)):
        return output
    ending = next((str(row[field]) for field in _ENDING_FIELDS if row.get(field)), "")
    if ending in _CALL_ENDINGS and not parse_output(output.raw).calls:
        return replace(output, tool_calls=(_native(None, None),))  # With no name it is unparsable.
    if ending in _FAILURES and parse_output(output.raw) == Parsed() and "[]" not in output.raw:
        return replace(output, failure=_FAILURES[ending])
    if _FAILURES.get(ending) == _CUT_OFF:
        output = replace(output, notes=(CUT_OFF_NOTE,))
    reasoning = next((row[field] for field in _REASONING_FIELDS if row.get(field)), None)
    if isinstance(reasoning, str) and not output.raw.strip():
        return replace(output, raw=f"<think>{reasoning}</think>")
    return output


def _native(name: str | None, arguments: Any) -> dict[str, Any]:
    return {"type": "function", "function": {"name": name, "arguments": arguments}}


def _is_list_of_objects(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, Mapping) for item in value)
