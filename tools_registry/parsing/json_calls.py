"""Calls in the JSON shapes that models and servers use."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.json_values import show
from voiceprobe.tools_registry.parsing.values import UnreadableError, read_whole_value

_NAME_KEYS = ("name", "tool_name", "tool", "function_name", "function", "action", "recipient_name")
_ARGUMENT_KEYS = (
    "arguments",
    "parameters",
    "args",
    "input",
    "params",
    "tool_input",
    "action_input",
)
_WRAPPER_KEYS = (
    "tool_calls",
    "tool_call",
    "tool_uses",
    "function_call",
    "functionCall",
    "function",
    "calls",
    "action",
    "tool",
)
_ENVELOPE_KEYS = ("id", "type", "index", "call_id", "tool_call_id")
_CALL_KEY = re.compile(rf"""[{{,]\s*+["']?(?:{"|".join(_NAME_KEYS + _WRAPPER_KEYS)})["']?\s*+:""")


def resembles_call(broken_json: str) -> bool:
    """Whether JSON that could not be read was on its way to being a call."""
    return bool(_CALL_KEY.search(broken_json))


def calls_in(value: Any, is_tool_name: Callable[[str], bool]) -> list[Call]:
    """The calls in a JSON value; none if it is other data.

    A name beside an arguments key is always a call. Looser shapes, such as `{"name": "Ann"}`,
    are calls only if `is_tool_name` says so.
    """
    if isinstance(value, list):
        found = [calls_in(item, is_tool_name) for item in value]
        if any(found) and not all(found):
            raise UnreadableError("an entry in its list of calls names no tool")
        return [call for calls in found for call in calls]
    if not isinstance(value, Mapping):
        return []
    if call := _named_call(value, is_tool_name):
        return [call]
    for key in _WRAPPER_KEYS:
        if calls := calls_in(value.get(key), is_tool_name):
            return calls
    if value.get("tool_calls"):
        raise UnreadableError('its "tool_calls" name no tool')
    if all(
        isinstance(item, Mapping)
        and key not in _WRAPPER_KEYS + _ARGUMENT_KEYS
        and is_tool_name(key)
        for key, item in value.items()
    ):
        return [Call(name, dict(arguments)) for name, arguments in value.items()]
    return []


def _named_call(value: Mapping[str, Any], is_tool_name: Callable[[str], bool]) -> Call | None:
    name_key = next((key for key in _NAME_KEYS if isinstance(value.get(key), str)), None)
    if name_key is None or not (name := value[name_key]).strip():
        return None
    for key in _ARGUMENT_KEYS:
        if key in value:
            return Call(name, _arguments(value[key]))
    if not is_tool_name(name):
        return None
    return Call(name, {k: v for k, v in value.items() if k not in (name_key, *_ENVELOPE_KEYS)})


def _arguments(value: Any) -> dict[str, Any]:
    # Some servers encode the arguments twice.
    for _ in range(2):
        if isinstance(value, str) and value.strip():
            value = read_whole_value(value)
    if isinstance(value, Mapping):
        return dict(value)
    if value is None or value == [] or (isinstance(value, str) and not value.strip()):
        return {}
    raise UnreadableError(f"its arguments should be an object, but are {show(value)}")
