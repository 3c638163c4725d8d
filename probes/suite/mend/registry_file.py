"""A registry's file with new descriptions, and all else in it as the user wrote it."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import yaml

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import LIST_KEYS, registry_from_bytes
from voiceprobe.tools_registry.io.text_files import read_text
from voiceprobe.tools_registry.tools import Registry

SUFFIXES = (".json", ".yaml", ".yml")


def redescribed(tools: Registry, descriptions: Mapping[str, str]) -> Registry:
    mended = (replace(t, description=descriptions.get(t.name, t.description)) for t in tools)
    return Registry(mended, tools.source)


def in_our_format(tools: Registry) -> bytes:
    text = json.dumps([tool.to_dict() for tool in tools], indent=2, ensure_ascii=False)
    return f"{text}\n".encode()


def edited_file(path: Path, wanted: Registry) -> bytes | None:
    """None unless new descriptions alone turn the file into these tools."""
    with suppress(VoiceprobeError, OSError, yaml.YAMLError, RecursionError):
        if path.suffix.lower() not in SUFFIXES or not path.is_file():
            return None
        text = read_text(path)
        held = registry_from_bytes(text.encode(), path.name)
        new = {t.name: t.description for t in wanted if t != held.get(t.name)}
        # JSON is YAML but for its tabs, and YAML's parser says where each value stands.
        root = yaml.compose(text.replace("\t", " "), yaml.SafeLoader)
        for start, end, written in sorted(set(_edits(root, new, text)), reverse=True):
            text = text[:start] + written + text[end:]
        if registry_from_bytes(text.encode(), path.name).fingerprint == wanted.fingerprint:
            return text.encode()
    return None


def _edits(node: object, new: Mapping[str, str], text: str) -> Iterator[tuple[int, int, str]]:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _edits(item, new, text)
    if not isinstance(node, yaml.MappingNode):
        return
    fields = {str(key.value).strip().lower(): (key, value) for key, value in node.value}
    key, name = fields.get("name", (None, None))
    if key is None or not isinstance(name, yaml.ScalarNode) or fields.keys() & LIST_KEYS:
        for _, value in node.value:
            yield from _edits(value, new, text)
    elif name.value in new:
        quoted = json.dumps(new[name.value], ensure_ascii=False)
        if "description" in fields:
            old = fields["description"][1]
            start = old.start_mark.index
            written = text[start : old.end_mark.index].rstrip()
            yield start, start + len(written), quoted if written else f" {quoted}"
        elif node.flow_style:
            yield name.end_mark.index, name.end_mark.index, f', "description": {quoted}'
        else:
            line = f"\n{' ' * key.start_mark.column}description: {quoted}"
            yield name.end_mark.index, name.end_mark.index, line
