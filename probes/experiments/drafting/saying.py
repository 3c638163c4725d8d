"""How a value is said, and whether a sentence says it."""

import calendar
import re
from collections.abc import Iterator, Mapping
from typing import Any

from voiceprobe.probes.experiments.drafting.english import (
    ACTIONS,
    COLOURS,
    SWITCH_VERBS,
    spoken_name,
    stems_in,
    words_in,
)
from voiceprobe.probes.experiments.speaking.values import stated_values
from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.json_values import is_number

_TIME = re.compile(r"([01]\d|2[0-3]):([0-5]\d)(?::00)?")
_DATE = re.compile(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)(?:T(.+))?")
_DURATION = re.compile(r"(?:PT)?(\d+)([smh])", re.IGNORECASE)
_IDENTIFIER = re.compile(r"\w+_\w+|[a-z]+(?:[A-Z][a-z]+)+")
_TIME_UNITS = {"s": "second", "m": "minute", "h": "hour"}
_COLOUR_NAMES = {code: name for name, codes in COLOURS.items() for code in codes}
_OFF = r"off|disabl\w+|deactivat\w+|without"
_NEGATIVE = re.compile(rf"\b({_OFF}|stop|cancel|end|exit|kill|no|not|don.t)\b", re.IGNORECASE)
_PLAINLY_OFF = re.compile(rf"\b({_OFF})\b", re.IGNORECASE)
_PLAINLY_ON = re.compile(r"\b(on|enable|activate|start|with)\b", re.IGNORECASE)


def said(value: Any) -> str:
    if isinstance(value, Mapping):
        return " and ".join(f"{spoken_name(key)} {said(item)}" for key, item in value.items())
    if isinstance(value, list):
        return " and ".join(map(said, value))
    if isinstance(value, bool):
        return "on" if value else "off"
    if is_number(value):
        return str(value).replace("-", "minus ")
    return _forms(str(value))[0]


def switch_position(value: Any) -> bool | None:
    if isinstance(value, bool):
        return value
    return {"on": True, "off": False}.get(value.lower()) if isinstance(value, str) else None


def switch_verb(name: str, value: Any) -> str | None:
    """The verb for a boolean such as `muted`, which "turn on" would get backwards."""
    word = " ".join(words_in(name)).removeprefix("is ")
    verbs = next((pair for names, pair in SWITCH_VERBS.items() if word in names.split("|")), None)
    return verbs[not value] if verbs and isinstance(value, bool) else None


def argument_is_stated(name: str, value: Any, text: str) -> bool:
    if (verb := switch_verb(name, value)) is None:
        return is_stated(value, text)
    words = set(words_in(text))
    return verb in words or (words_in(name)[-1] in words and is_stated(value, text))


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, Mapping | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from leaves(item)
    else:
        yield value


def is_stated(value: Any, text: str) -> bool:
    return all(_is_stated(leaf, text) for leaf in leaves(value))


def _is_stated(value: Any, text: str) -> bool:
    if (position := switch_position(value)) is not None:
        if position:
            return bool(_PLAINLY_ON.search(text) or not _PLAINLY_OFF.search(text))
        return bool(_NEGATIVE.search(text))
    if isinstance(value, str) and (verb := ACTIONS.get(value.lower())):
        return stems_in(verb) <= stems_in(text)
    forms = _forms(value) if isinstance(value, str) else [value]
    return bool(stated_values(Expectation.of_calls([Call("", {"": forms})]), text, "en"))


def _forms(text: str) -> list[str]:
    """The usual one first."""
    if colour := _COLOUR_NAMES.get(text):
        return [colour]
    if time := _TIME.fullmatch(text):
        hour = int(time[1])
        clock = f"{hour % 12 or 12}:{time[2]}".removesuffix(":00")
        halves = ("AM", "in the morning") if hour < 12 else ("PM", "in the evening", "tonight")
        return [*(f"{clock} {half}" for half in halves), f"{time[1]}:{time[2]}"]
    if date := _DATE.fullmatch(text):
        month, day = calendar.month_name[int(date[2])], int(date[3])
        at = f" at {_forms(date[4])[0]}" if date[4] else ""
        days = (f"{month} {day}", f"{month} {day}th", f"{month} {day}st", f"{day} {month}")
        return [f"{each}, {date[1]}{at}" for each in days]
    if length := _DURATION.fullmatch(text):
        one = f"{length[1]} {_TIME_UNITS[length[2].lower()]}"
        return [one] if length[1] == "1" else [f"{one}s", one]
    return [spoken_name(text) if _IDENTIFIER.fullmatch(text) else text]
