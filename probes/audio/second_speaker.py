"""Somebody else who talks during a command, as plain data."""

from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.recipe_checks import check_keys, number_within
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.tools_registry.errors import VoiceprobeError

BUNDLED_PREFIX = "bundled:"
DEFAULT_LEVEL_DB = -6.0
MAX_LEVEL_DB = 40.0
MAX_OFFSET_S = 60.0

# A bundled sample is stored by its id, so that a run outlives the installation that made it.
_BUNDLED_AUDIO = Path(__file__).parents[1] / "datasets" / "bundled" / "audio"


@dataclass(frozen=True)
class SecondSpeaker:
    source: str
    """A recording's path, or "bundled:" and a bundled sample's id."""
    level_db: float = DEFAULT_LEVEL_DB
    """Against the speaker, each measured while speaking."""
    offset_s: float = 0.0
    """From the start of the speaker's recording to the start of this one."""
    call: str | None = None
    """What they ask for, written as for `--expect`. Left out, a bundled sample's label is used."""

    def __post_init__(self) -> None:
        if not isinstance(self.source, str) or not self.source.strip():
            raise VoiceprobeError(
                f"{self.source!r} does not name a second speaker. "
                "Give a recording, or a bundled sample such as direct/01."
            )
        if not isinstance(self.call, str | None):
            raise VoiceprobeError(
                f"The second speaker's call is {self.call!r}. Write it like setFanSpeed(level=3)."
            )
        for name, what, limit, unit in (
            ("level_db", "The second speaker's level", MAX_LEVEL_DB, "dB"),
            ("offset_s", "The second speaker's offset", MAX_OFFSET_S, "seconds"),
        ):
            checked = number_within(what, getattr(self, name), -limit, limit, unit)
            object.__setattr__(self, name, checked)

    @property
    def sample_id(self) -> str | None:
        """None for a recording of the user's own."""
        is_bundled = self.source.startswith(BUNDLED_PREFIX)
        return self.source.removeprefix(BUNDLED_PREFIX) if is_bundled else None

    @property
    def path(self) -> Path:
        if self.sample_id is None:
            return expanded(self.source)
        return _BUNDLED_AUDIO / f"{self.sample_id.replace('/', '-')}.ogg"

    @property
    def label(self) -> str:
        name = f"{self.sample_id} (synthetic)" if self.sample_id else Path(self.source).name
        offset = f" from {self.offset_s:+g} s" if self.offset_s else ""
        return f"Second speaker {name} at {self.level_db:+g} dB{offset}"

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, data: Any) -> "SecondSpeaker":
        """The inverse of `to_dict`. It may be only the source."""
        if isinstance(data, str):
            return cls(data)
        check_keys("second speaker", data, [field.name for field in fields(cls)])
        recipe: dict[str, Any] = {"source": None, **data}
        return cls(**recipe)
