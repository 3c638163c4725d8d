"""A recording of a cabin that keeps its own level, under speech at a calibrated one."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Self

from voiceprobe.probes.audio.recipe_checks import check_keys, number_within
from voiceprobe.tools_registry.errors import VoiceprobeError

MIN_SPEECH_DBFS = -80.0
MAX_SPEECH_DBFS = 0.0


@dataclass(frozen=True)
class Cabin:
    """It takes the place of a condition's SNR. The recording is the condition's noise."""

    name: str
    speech_dbfs: float
    """The level of the speech's active frames. 0 is a mean square of 1."""

    def __post_init__(self) -> None:
        if not (isinstance(self.name, str) and self.name.strip()):
            raise VoiceprobeError(f"A cabin needs a name, such as parked, and not {self.name!r}.")
        level_dbfs = number_within(
            "The speech level", self.speech_dbfs, MIN_SPEECH_DBFS, MAX_SPEECH_DBFS, "dBFS"
        )
        object.__setattr__(self, "speech_dbfs", level_dbfs)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        check_keys("cabin", data, ["name", "speech_dbfs"])
        given: dict[str, Any] = {"name": None, "speech_dbfs": None, **data}
        return cls(**given)
