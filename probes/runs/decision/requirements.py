"""What the user needs of a system, and what they pay for it."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from numbers import Real
from typing import Any, Self

from voiceprobe.probes.runs.gates import Floor
from voiceprobe.probes.runtime.masking import with_urls_masked
from voiceprobe.tools_registry.errors import VoiceprobeError


@dataclass(frozen=True)
class Requirements:
    """None asks for nothing. A share may be given as a text, such as "90%"."""

    accuracy: float | None = None
    """The least share of right answers, in `noise` at `snr_db`."""
    noise: str | None = None
    snr_db: float | None = None
    p95_ms: float | None = None
    memory_gb: float | None = None
    false_actions: float | None = None
    """The largest share of trials that ask for nothing and get a call."""

    def __post_init__(self) -> None:
        for name, what in ("accuracy", "accuracy"), ("false_actions", "rate of false actions"):
            if (given := getattr(self, name)) is not None:
                object.__setattr__(self, name, _fraction(given, what))
        for limit, what in (self.p95_ms, "p95 latency in ms"), (self.memory_gb, "memory in GB"):
            if limit is not None and not (is_number(limit) and limit > 0):
                raise VoiceprobeError(f"The most {what} is {limit!r}. Give a number above 0.")
        if self.snr_db is not None and not is_number(self.snr_db):
            raise VoiceprobeError(f"The SNR is {self.snr_db!r}. Give a number of dB.")
        if self.noise is not None and not (isinstance(self.noise, str) and self.noise.strip()):
            raise VoiceprobeError(f"{self.noise!r} names no noise. Give one, such as highway.")

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)


def _fraction(given: object, what: str) -> float:
    try:
        return Floor.of(given).fraction
    except VoiceprobeError as error:
        raise VoiceprobeError(str(error).replace("The floor", f"The required {what}", 1)) from None


_UNITS = ("command", "hour", "minute")
_COMMANDS = 1000
_HOUR_MS = 3_600_000


@dataclass(frozen=True)
class Prices:
    """By system. One that has several prices, as a cascade may, pays their sum."""

    per_command: Mapping[str, float] = field(default_factory=dict)
    per_hour: Mapping[str, float] = field(default_factory=dict)
    """Of a machine that is never idle, and serves one request at a time."""
    per_minute: Mapping[str, float] = field(default_factory=dict)
    """Of audio."""

    def __post_init__(self) -> None:
        for prices in self.per_command, self.per_hour, self.per_minute:
            for name, price in prices.items():
                if not (is_number(price) and price >= 0):
                    raise VoiceprobeError(f"The price of {name} is {price!r}. Give 0 or more.")

    @classmethod
    def parse(cls, texts: Iterable[str]) -> Self:
        """From such as "ours=1.20/hour"."""
        by_unit: dict[str, dict[str, float]] = {unit: {} for unit in _UNITS}
        for text in texts:
            name, _, price = (part.strip() for part in text.rpartition("="))
            name = with_urls_masked(name)
            amount, _, unit = (part.strip() for part in price.partition("/"))
            try:
                value, prices = float(amount), by_unit[unit]
            except (ValueError, KeyError):
                name = ""
            if not name:
                raise VoiceprobeError(
                    f"{text!r} is not a price. Write NAME=0.002/command, NAME=1.20/hour (of the "
                    "machine) or NAME=0.06/minute (of audio), with no currency sign."
                )
            if name in prices:
                raise VoiceprobeError(f"{name} has two prices for each {unit}. Give their sum.")
            prices[name] = value
        return cls(*by_unit.values())

    @property
    def systems(self) -> list[str]:
        return list({**self.per_command, **self.per_hour, **self.per_minute})

    def cost_per_1000(
        self, system: str, mean_ms: float | None, mean_audio_s: float | None
    ) -> float | None:
        """None without a price, or without the figure that one of its prices needs."""
        uses = [
            (self.per_command, 1.0),
            (self.per_hour, None if mean_ms is None else mean_ms / _HOUR_MS),
            (self.per_minute, None if mean_audio_s is None else mean_audio_s / 60),
        ]
        due = [(prices[system], used) for prices, used in uses if system in prices]
        known = [price * used for price, used in due if used is not None]
        return _COMMANDS * sum(known) if due and len(known) == len(due) else None
