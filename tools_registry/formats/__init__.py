"""Reading a registry from any of the file formats that tools are published in."""

import re
from pathlib import Path, PurePath
from typing import Any

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats.audio2tool_csv import has_registry_header, read_csv_tools
from voiceprobe.tools_registry.formats.counting import refuse_too_many_tools
from voiceprobe.tools_registry.formats.parameters import refuse_lost_references
from voiceprobe.tools_registry.formats.tool_lists import read_tool_list
from voiceprobe.tools_registry.json_values import refuse_faults
from voiceprobe.tools_registry.text_files import (
    decode_text,
    parse_json,
    parse_json_lines,
    parse_yaml,
    read_text,
    without_code_fence,
)
from voiceprobe.tools_registry.tools import Registry, check_tool_count

_ONE_OBJECT_A_LINE = re.compile(r"\s*+\{.*\}[ \t]*+\n\s*+\{")


def load_registry(path: str | Path, *, as_saved: bool = False) -> Registry:
    """The tools in a JSON, JSON Lines, YAML or CSV file. There must be at least one.

    `as_saved` is for a run's own copy, which must open as it was run, even if a tool that it never
    called has a `$ref` that leads nowhere.
    """
    return _registry_from_text(read_text(path), str(path), as_saved)


def registry_from_bytes(data: bytes, file_name: str) -> Registry:
    """As `load_registry`, for an upload."""
    return _registry_from_text(decode_text(data, file_name), file_name, as_saved=False)


def registry_from_data(value: Any, source: str, *, as_saved: bool = False) -> Registry:
    """The tools in JSON values that are already parsed. An empty list offers no tools."""
    refuse_faults(value, source)
    return _registry_of(value, source, as_saved)


def _registry_of(value: Any, source: str, as_saved: bool) -> Registry:
    registry = Registry(read_tool_list(value, source, as_saved), source)
    if not as_saved:
        refuse_lost_references(registry)
    return registry


def _registry_from_text(text: str, source: str, as_saved: bool) -> Registry:
    text = without_code_fence(text)
    if not text.strip():
        raise VoiceprobeError(f"{source}: the file is empty. List at least one tool in it.")
    suffix = PurePath(source).suffix.lower()
    is_yaml = suffix in (".yaml", ".yml")
    is_json = suffix in (".json", ".jsonl") or (not is_yaml and text.lstrip()[0] in "[{")
    if not is_json and not is_yaml and (suffix in (".csv", ".tsv") or has_registry_header(text)):
        registry = Registry(read_csv_tools(text, source), source)
    else:
        refuse_too_many_tools(text, source, is_json=is_json)
        value = _parse_json_or_lines(text, source) if is_json else parse_yaml(text, source)
        registry = _registry_of([] if value is None else value, source, as_saved)
    if not registry:
        raise VoiceprobeError(f"{source}: the file lists no tools. Add at least one.")
    return registry


def _parse_json_or_lines(text: str, source: str) -> Any:
    if _ONE_OBJECT_A_LINE.match(text):
        values = []
        for _, value in parse_json_lines(text, source):
            values.append(value)
            check_tool_count(len(values), source)
        return values
    return parse_json(text, source)
