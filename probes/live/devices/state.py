"""What the car, the home and the watch are doing."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from voiceprobe.probes.live.devices.mapping import settings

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
