"""Tools as an MCP server lists them. What MCP has no field for travels in `_meta`."""

from collections.abc import Iterable, Mapping
from typing import Any

from voiceprobe.tools_registry.formats import registry_from_data
from voiceprobe.tools_registry.tools import Registry, Tool

_OWN_FIELDS = "voiceprobe/tool"
READER_HEADER = "x-voiceprobe-reader"
"""Marks our own reading of a registry, which a server of ours must not take for an agent's."""


def to_mcp(tool: Tool) -> dict[str, Any]:
    own = {key: value for key, value in tool.to_dict().items() if key not in ("type", "function")}
    # The SDK drops a null here and requires the type, and clients index the properties unchecked.
    given = {key: value for key, value in tool.parameters.items() if value is not None}
    schema = {"type": "object", "properties": {}, **given}
    if schema != tool.parameters:
        own["parameters"] = tool.parameters
    listed = {"name": tool.name, "description": tool.description, "inputSchema": schema}
    return listed | ({"_meta": {_OWN_FIELDS: own}} if own else {})


def registry_from_mcp(listed: Iterable[Mapping[str, Any]], source: str) -> Registry:
    entries = []
    for tool in listed:
        own = (tool.get("_meta") or {}).get(_OWN_FIELDS)
        entry = {key: tool.get(key) for key in ("name", "description")}
        entry["parameters"] = tool["inputSchema"]
        entries.append(entry | (dict(own) if isinstance(own, Mapping) else {}))
    return registry_from_data(entries, source)
