"""How a system is run, whatever its models."""

from typing import Any, Literal

from pydantic import Field, field_validator, model_validator

from voiceprobe.probes.systems.spec.base import Spec

Device = Literal["auto", "cpu", "cuda", "mps"]

_UNSET = "unset"
THINKING_MAX_TOKENS = 4096


class Aids(Spec):
    """Switches that help a model. Each is shown with a result and saved with a run."""

    speech_gate: bool = False
    """Drop a clip with no speech in it, and trim the quiet ends of the others."""
    vocabulary_hints: bool = False
    """Show the recogniser the registry's enum values."""
    short_window: bool = False
    """Encode little more than the clip, not Whisper's full 30 s."""
    second_pass: bool = False
    """Where Whisper doubts a word, weigh other readings against the registry's enum values."""
    tool_shortlist: bool = False
    """Offer only the tools nearest to the words."""
    prompt_cache: bool = False
    """Keep the keys and values of the system and tool prompt between takes."""
    constrained_decoding: bool = False
    """Allow only valid calls, no call or a question."""

    @property
    def switched_on(self) -> list[str]:
        return [name for name, is_on in self if is_on]

    @property
    def use_the_registry(self) -> bool:
        """Whether a transcript may depend on the tools."""
        return self.vocabulary_hints or self.second_pass


class Decoding(Spec):
    """None leaves a setting to the model or the server."""

    max_tokens: int = Field(default=256, ge=1)
    temperature: float | None = Field(default=0, ge=0)
    top_p: float | None = Field(default=None, gt=0, le=1)
    repetition_penalty: float | None = Field(default=None, gt=0)
    seed: int | None = None
    # Left out when unset, so that what a release stored keeps its fingerprint.
    thinking: bool | None = Field(default=None, exclude_if=lambda thinking: not thinking)
    """Let a model think before it answers. Unless true, thinking is switched off."""

    @model_validator(mode="before")
    @classmethod
    def _leave_room_to_think(cls, fields: Any) -> Any:
        thinks = isinstance(fields, dict) and fields.get("thinking") is True
        return {"max_tokens": THINKING_MAX_TOKENS} | fields if thinks else fields

    @field_validator("temperature", mode="before")
    @classmethod
    def _read_unset(cls, temperature: object) -> object:
        """TOML has no null."""
        return None if temperature == _UNSET else temperature
