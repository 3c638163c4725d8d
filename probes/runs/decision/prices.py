"""What a system costs to run, by the user's own prices and in their own currency."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from voiceprobe.probes.runs.decision.requirements import is_number
from voiceprobe.probes.runtime.masking import with_urls_masked
from voiceprobe.tools_registry.errors import VoiceprobeError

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
