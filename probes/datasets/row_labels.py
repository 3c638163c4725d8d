"""A row's `calls` as an expectation, quickly, and with equal values held once."""

from functools import lru_cache
from typing import Any

from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall

_SCALARS = (str, int, float, bool)
_CALL_FIELDS = {"name", "arguments"}
_accepted = lru_cache(maxsize=4096, typed=True)(Accepted.of)


def short_label(calls: Any, source: str) -> Expectation:
    """As `Expectation.from_short_form`, for a value that our own JSON reader has checked."""
    if not (isinstance(calls, list) and all(map(_is_plain, calls))):
        return Expectation.from_short_form(calls, source)
    return Expectation.of_gold_calls([_gold_call(call, source) for call in calls])


def _is_plain(call: Any) -> bool:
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
