"""What the car, the home and the watch hold, and what tools do to that, by `mapping.yaml`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from voiceprobe.tools_registry.io.text_files import load_yaml

Device = Literal["car", "home", "watch"]


class DeviceState(Mapping[str, Any]):
    """Text, numbers and booleans by path, such as `car.temperature.Driver`. Never changes."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = dict(values)

    def __getitem__(self, path: str) -> Any:
        return self._values[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return f"DeviceState({self._values!r})"

    def updated(self, changes: Mapping[str, Any]) -> "DeviceState":
        return DeviceState({**self._values, **changes}) if changes else self

    def to_dict(self) -> dict[str, Any]:
        return dict(self._values)


def initial_state() -> DeviceState:
    return DeviceState({path: setting.start for path, setting in settings().items()})


@dataclass(frozen=True)
class Setting:
    """One value that a device holds, and how to say it."""

    label: str
    start: Any
    unit: str = ""
    words: Mapping[str, str] = field(default_factory=dict)
    """What to say in place of certain values."""
    is_plural: bool = False
    is_text: bool = False
    """Free text, which is shown as it came."""
    is_colour: bool = False
    limits: Sequence[float] = ()
    parts: str | None = None
    """Names the seats or rooms that each have this setting."""
    starts: Mapping[str, Any] = field(default_factory=dict)
    """For the parts that do not begin at `start`."""
    group_label: str = ""


@dataclass(frozen=True)
class Step:
    """Changes to make if the call's arguments have the values in `when`."""

    when: Mapping[str, Any] = field(default_factory=dict)
    set: Mapping[str, Any] = field(default_factory=dict)
    add: Mapping[str, Any] = field(default_factory=dict)
    subtract: Mapping[str, Any] = field(default_factory=dict)
    read: Sequence[str] = ()
    say: str = ""


@cache
def _document() -> dict[str, Any]:
    text = files("voiceprobe.probes.devices").joinpath("mapping.yaml").read_text(encoding="utf-8")
    return dict(load_yaml(text, "mapping.yaml"))


@cache
def families() -> Mapping[str, Setting]:
    """The settings as written: one entry for all four windows."""
    return {path: Setting(**entry) for path, entry in _document()["settings"].items()}


@cache
def settings() -> Mapping[str, Setting]:
    """Every setting by its full path: an entry for each window."""
    found = {}
    for path, setting in families().items():
        if setting.parts is None:
            found[path] = setting
            continue
        for part in _document()["parts"][setting.parts]:
            label = setting.label.format(part.replace("_", " ")).capitalize()
            start = setting.starts.get(part, setting.start)
            found[f"{path}.{part}"] = replace(setting, label=label, start=start)
    return found


@cache
def rules() -> Mapping[str, tuple[Step, ...]]:
    """The steps of each tool that has an effect or an answer."""
    return {
        name: tuple(Step(**step) for step in (steps if isinstance(steps, list) else [steps]))
        for name, steps in _document()["tools"].items()
    }


def paths_of(target: str, arguments: Mapping[str, Any]) -> list[str]:
    """The full paths that `car.window`, `car.window.Driver` or `car.window.$window` stands for.

    There are none if the argument names a part that we do not have.
    """
    family, _, argument = target.partition(".$")
    if family in settings():
        return [family]
    parts: dict[str, list[str]] = _document()["parts"][families()[family].parts]
    chosen = _choose(parts, str(arguments[argument])) if argument else list(parts)
    return [f"{family}.{part}" for part in chosen]


def _choose(parts: Mapping[str, Sequence[str]], name: str) -> list[str]:
    """A part's own name outranks its other names: `upstairs_office_light` is one room."""
    words = _spaced(name)

    def fits(other: str) -> bool:
        # `light_1` is one lamp, and `garage_light_1` another.
        return _spaced(other) == words if other[-1].isdigit() else _spaced(other) in words

    return [part for part in parts if fits(part)] or [
        part for part, others in parts.items() if any(map(fits, ["All", *others]))
    ]


def _spaced(name: str) -> str:
    return f" {' '.join(re.findall(r'[a-z]+|[0-9]+', name.lower()))} "
