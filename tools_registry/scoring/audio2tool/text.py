"""Calls as Audio2Tool's official code reads them, and text written for it to read."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.json_values import find_fault, repair_surrogates, show
from voiceprobe.tools_registry.scoring.comparison import Answer
from voiceprobe.tools_registry.scoring.reading import json_or_none

_OPENING = re.compile(r"(?<!\w)(\w++)\s*+\(")
_STOP = re.compile(r"[)\n]|\Z")
# The space after "=" may be given back, which keeps a key that has no other value.
_ARGUMENT = re.compile(r"""(?<!\w)(\w++)\s*+=\s*['"]?([^,'"]++)""")


def parse_text(text: str) -> Call | None:
    """The first call only, with every value as text, cut at a comma, a quote mark or ")"."""
    stop = -1
    for opening in _OPENING.finditer(text):
        if stop < opening.end() and (found := _STOP.search(text, opening.end())):
            stop = found.start()
        if text.startswith(")", stop):
            pairs = _ARGUMENT.findall(text[opening.end() : stop])
            return Call(opening[1], {key: value.strip() for key, value in pairs})
    name = next((word[:-2] for word in text.split() if word.endswith("()")), "")
    return Call(name) if name else None


def read_calls(answer: Answer) -> Sequence[Call]:
    """Native calls win over the text, and are the only way for a second call to count."""
    if answer.native_calls:
        return [_native_call(entry) for entry in answer.native_calls]
    if not answer.raw:
        return answer.calls
    call = parse_text(repair_surrogates(answer.raw))
    return [call] if call else []


def _native_call(entry: Any) -> Call:
    function = entry.get("function", entry) if isinstance(entry, Mapping) else None
    if not isinstance(function, Mapping):
        return Call("")
    name, arguments = function.get("name"), function.get("arguments")
    if isinstance(arguments, str):
        arguments = json_or_none(arguments)
    is_usable = isinstance(arguments, dict) and not find_fault(arguments)
    return Call(
        repair_surrogates(name) if isinstance(name, str) else "",
        dict(arguments or {}) if is_usable else {},
    )


def plain_name(name: str) -> str:
    """On each line, all from the first "(" to the last ")" goes, and later calls with it."""
    if "(" in name:
        name = "\n".join(_without_arguments(line) for line in name.split("\n"))
    return name.strip().lower()


def _without_arguments(line: str) -> str:
    start, end = line.find("("), line.rfind(")")
    return line[:start] + line[end + 1 :] if 0 <= start < end else line


def plain_value(value: Any) -> str:
    return "" if value is None else str(value).strip().lower()


def leaderboard_text(calls: Sequence[Call]) -> tuple[str, list[str]]:
    """A submission's `prediction`, and a warning for what the official parser would not keep."""
    texts = [_call_text(call) for call in calls]
    warnings = [w for call, text in zip(calls, texts, strict=True) for w in _losses(call, text)]
    return " ".join(texts), warnings


def _call_text(call: Call) -> str:
    arguments = ", ".join(f"{name}={_value_text(value)}" for name, value in call.arguments.items())
    return f"{call.name}({arguments})"


def _value_text(value: Any) -> str:
    if value is None or (isinstance(value, str) and not value.strip()):
        return " "  # The only spelling that the parser keeps as an empty value.
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    # A line break would hide the whole call from the parser.
    return text.replace("\n", " ")


def _losses(call: Call, text: str) -> list[str]:
    read = parse_text(text) or Call("")
    losses = []
    if plain_name(read.name) != call.name.strip().lower():
        losses.append(f"{call.name}: the official parser reads the name as {show(read.name)}.")
    for name, value in call.arguments.items():
        meant = (value or "") if isinstance(value, str | None) else _value_text(value)
        if name not in read.arguments:
            losses.append(f"{call.name}: the official parser loses {name}={show(value)}.")
        elif read.arguments[name] != meant.strip():
            kept = show(read.arguments[name])
            losses.append(f"{call.name}: the official parser reads {name}={show(value)} as {kept}.")
    return losses
