"""What counts as a JSON value here, and how one is named in a message."""

import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_NESTING

TOO_DEEP = f"values are nested more than {MAX_NESTING} levels deep"
_SURROGATE = re.compile("[\ud800-\udfff]")
_SHOWN_CHARACTERS = 60


def find_fault(value: Any) -> str | None:
    """Why the value could not be saved as JSON within our limits, or None if it could."""
    pending = [(value, 1)]
    while pending:
        item, level = pending.pop()
        if isinstance(item, str):
            if _SURROGATE.search(item):
                return "a text holds half of a Unicode surrogate pair"
        elif isinstance(item, float):
            if not math.isfinite(item):
                return "a number is NaN or infinite"
        elif isinstance(item, list | tuple | dict):
            if level > MAX_NESTING:
                return TOO_DEEP
            children = [*item, *item.values()] if isinstance(item, dict) else item
            pending += [
                (child, level + 1)
                for child in children
                if type(child) is not str or not child.isascii()
            ]
        elif item is not None and not isinstance(item, int):
            return f"a value of type {type(item).__name__} has no JSON form"
    return None


def refuse_faults(value: Any, source: str) -> None:
    if fault := find_fault(value):
        raise VoiceprobeError(f"{source}: {fault}. Change or remove it.")


def too_deep_error(source: str) -> VoiceprobeError:
    return VoiceprobeError(f"{source}: {TOO_DEEP}. Flatten them.")


def wrong_value_error(source: str, field: str, value: Any, advice: str) -> VoiceprobeError:
    return VoiceprobeError(f"{source}: {field} is {show(value)}. {advice}.")


def repair_surrogates(text: str) -> str:
    """Join surrogate pairs and replace lone halves, which cannot be printed or saved."""
    if not _SURROGATE.search(text):
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def texts_in(value: Any) -> Iterator[str]:
    """At any depth, keys aside."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts_in(part)


def is_number(value: Any) -> bool:
    """Python counts True as an integer; JSON does not."""
    return isinstance(value, int | float) and not isinstance(value, bool)


def json_type(value: Any) -> str:
    """JSON Schema's name for the value's type."""
    kinds: tuple[tuple[Any, str], ...] = (
        (bool, "boolean"),
        (int, "integer"),
        (float, "number"),
        (str, "string"),
        (list | tuple, "array"),
        (Mapping, "object"),
    )
    return next((name for kind, name in kinds if isinstance(value, kind)), "null")


def first_few(names: Sequence[str], most: int, separator: str = ", ") -> str:
    """As in "a, b and 3 more", or "a; b; and 3 more"."""
    shown, more = separator.join(names[:most]), len(names) - most
    return f"{shown}{separator.removeprefix(',')}and {more} more" if more > 0 else shown


def show(value: Any) -> str:
    """The value as JSON, cut short enough to quote in a message."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= _SHOWN_CHARACTERS else text[: _SHOWN_CHARACTERS - 3] + "..."
