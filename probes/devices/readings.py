"""Settings, colours and calls in plain words."""

import colorsys
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from voiceprobe.probes.devices.state import DeviceState, families, paths_of, settings
from voiceprobe.tools_registry.schemas import argument_schemas, describe_allowed
from voiceprobe.tools_registry.tools import Call, Tool
from voiceprobe.tools_registry.validation import Problem

MAX_TEXT_LENGTH = 80
_MAX_ARGUMENTS_SAID = 4

Rgb = tuple[float, float, float]

_HEX = re.compile(r"#([0-9a-fA-F]{6})")
_HSB = re.compile(r"([0-9]{1,3}), ?([0-9]{1,3}), ?([0-9]{1,3})")
_NAMES_BELOW_HUE = {
    15: "red",
    45: "orange",
    70: "yellow",
    165: "green",
    195: "turquoise",
    255: "blue",
    305: "purple",
    345: "pink",
    361: "red",
}


@dataclass(frozen=True)
class Reading:
    """One setting, or a whole group that agrees: "All windows", "open"."""

    label: str
    text: str
    paths: tuple[str, ...]
    is_plural: bool


def readings(state: DeviceState, paths: Iterable[str]) -> list[Reading]:
    wanted = dict.fromkeys(paths)
    found: dict[str, Reading] = {}
    for path in wanted:
        setting, text = settings()[path], value_words(path, state[path])
        family = path.rpartition(".")[0]
        group = paths_of(family, {}) if setting.parts else []
        if group and all(other in wanted and state[other] == state[path] for other in group):
            found[family] = Reading(families()[family].group_label, text, tuple(group), True)
        else:
            found[path] = Reading(setting.label, text, (path,), setting.is_plural)
    return list(found.values())


def value_words(path: str, value: Any) -> str:
    setting = settings()[path]
    text = plain(value)
    if text in setting.words:
        return setting.words[text]
    if setting.is_colour and (colour := read_colour(text)):
        return colour_name(colour)
    if isinstance(value, str) and not setting.is_text:
        text = text.replace("_", " ").lower()
    return text + setting.unit


def call_words(call: Call) -> str:
    """`orderDrink(cup_size="large")` as "order drink (cup size: large)"."""
    given = [
        f"{_name_words(name)}: {plain(value)}"
        for name, value in call.arguments.items()
        if plain(value)
    ]
    if len(given) > _MAX_ARGUMENTS_SAID:
        given[_MAX_ARGUMENTS_SAID:] = [f"and {len(given) - _MAX_ARGUMENTS_SAID} more"]
    return _name_words(call.name) + (f" ({', '.join(given)})" if given else "")


def refusal_words(call: Call, problem: Problem, tool: Tool | None) -> str:
    """Why an invalid call did nothing, for someone who has never seen a tool call."""
    argument = problem.argument or ""
    name, value = _name_words(argument), call.arguments.get(argument)
    schema = argument_schemas(tool).get(argument) if tool else None
    if tool is None:
        why = "there is no such command"
    elif not argument:
        why = "its settings do not go together"
    elif problem.kind == "extra_argument":
        why = f"it has no setting called {name}"
    elif not plain(value):
        why = f"no {name} was given"
    elif problem.kind == "out_of_range" and schema and isinstance(value, int | float):
        why = f"the {name} must be {plain(describe_allowed(schema))}, not {plain(value)}"
    else:
        why = f"the {name} cannot be “{plain(value)}”"
    return f"Could not {_name_words(call.name)}: {why}."


def plain(value: Any) -> str:
    """Any JSON value as one short, printable line."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, float):
        return f"{value:.10g}"
    if isinstance(value, Mapping):
        value = [f"{name} {plain(item)}" for name, item in value.items()]
    if isinstance(value, list | tuple):
        value = ", ".join(map(plain, value))
    start = str(value).strip()[: 4 * MAX_TEXT_LENGTH]
    text = " ".join("".join(c if c.isprintable() else " " for c in start).split())
    return text if len(text) <= MAX_TEXT_LENGTH else text[: MAX_TEXT_LENGTH - 1].rstrip() + "…"


def _name_words(name: str) -> str:
    return plain(re.sub(r"[_.]|(?<=[a-z0-9])(?=[A-Z])", " ", name)).lower()


def read_colour(written: str) -> Rgb | None:
    """`#RRGGBB` or "hue,saturation,brightness" as shares of 1. None for any other text."""
    if match := _HEX.fullmatch(written):
        red, green, blue = bytes.fromhex(match[1])
        return red / 255, green / 255, blue / 255
    if match := _HSB.fullmatch(written):
        hue, saturation, brightness = map(int, match.groups())
        return colorsys.hsv_to_rgb(hue / 360, min(saturation / 100, 1), min(brightness / 100, 1))
    return None


def colour_name(colour: Rgb) -> str:
    hue, saturation, brightness = colorsys.rgb_to_hsv(*colour)
    if brightness < 0.1:
        return "black"
    if saturation < 0.15:
        return "white"
    return next(name for limit, name in _NAMES_BELOW_HUE.items() if hue * 360 < limit)
