"""What the user needs of a system."""

import math
from dataclasses import asdict, dataclass
from numbers import Real
from typing import Any

from voiceprobe.probes.runs.gates import Floor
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

    @property
    def is_empty(self) -> bool:
        return all(value is None for value in self.to_dict().values())

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)


def _fraction(given: object, what: str) -> float:
    try:
        return Floor.of(given).fraction
    except VoiceprobeError as error:
        raise VoiceprobeError(str(error).replace("The floor", f"The required {what}", 1)) from None
