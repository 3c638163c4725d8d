"""Counting the tools of a very large file, so that too many are refused before any is built."""

from contextlib import suppress

import msgspec
import yaml

from voiceprobe.tools_registry.formats.tool_lists import LIST_KEYS
from voiceprobe.tools_registry.limits import MAX_NESTING, MAX_TOOLS
from voiceprobe.tools_registry.tools import check_tool_count
from voiceprobe.tools_registry.yaml_values import yaml_events


def refuse_too_many_tools(text: str, source: str, *, is_json: bool) -> None:
    """Before any is built. It counts a list that is the whole file, or under a top key."""
    if text.count("name") > MAX_TOOLS:
        with suppress(msgspec.MsgspecError, yaml.YAMLError, ValueError, RecursionError):
            check_tool_count(_count_json(text) if is_json else _count_yaml(text), source)


def _count_json(text: str) -> int:
    top = msgspec.json.decode(text, type=list[msgspec.Raw] | dict[str, msgspec.Raw])
    if isinstance(top, list):
        return len(top)
    lists = [top[key] for key in LIST_KEYS if key in top]
    return len(msgspec.json.decode(lists[0], type=list[msgspec.Raw])) if lists else 0


def _count_yaml(text: str) -> int:
    """Stops just past the limit."""
    holds_tools: list[bool] = []
    count, last_text = 0, ""
    for event in yaml_events(text):
        if isinstance(event, yaml.CollectionStartEvent):
            count += bool(holds_tools and holds_tools[-1])
            is_top = not holds_tools or (holds_tools == [False] and last_text in LIST_KEYS)
            holds_tools.append(is_top and isinstance(event, yaml.SequenceStartEvent))
            if count > MAX_TOOLS or len(holds_tools) > MAX_NESTING:
                break
        elif isinstance(event, yaml.CollectionEndEvent):
            if holds_tools.pop():
                break
        elif isinstance(event, yaml.ScalarEvent):
            last_text = event.value
    return count
