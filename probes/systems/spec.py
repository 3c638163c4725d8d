"""A system as plain data, which presets define and runs store."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

Device = Literal["auto", "cpu", "cuda"]


class _Spec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Aids(_Spec):
    """Switches that help a model. Each is shown with a result and saved with a run."""

    speech_gate: bool = False
    """Drop a clip with no speech in it, and trim the quiet ends of the others."""
    vocabulary_hints: bool = False
    """Show the recogniser the registry's enum values."""
    short_window: bool = False
    """Encode little more than the clip, not Whisper's full 30 s."""

    @property
    def switched_on(self) -> list[str]:
        return [name for name, is_on in self if is_on]


class WhisperSpec(_Spec):
    kind: Literal["whisper"] = "whisper"
    model: str
    """A Whisper size, such as `base`."""


class MatcherSpec(_Spec):
    kind: Literal["matcher"] = "matcher"
    model: str
    """A sentence-embedding model in ONNX format: a Hub id or a folder."""


class SystemSpec(_Spec):
    name: str
    description: str = ""
    baseline: bool = False
    """A floor to compare models with, and not a model to ship. Say so wherever it is shown."""
    recogniser: WhisperSpec
    caller: MatcherSpec
    aids: Aids = Aids()
    language: str = "en"
    device: Device = "auto"

    @property
    def label(self) -> str:
        return f"{self.name} (baseline)" if self.baseline else self.name

    def plain(self) -> Self:
        """The same system with every aid off."""
        return self.model_copy(update={"aids": Aids()})
