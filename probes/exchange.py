"""What passes between a trial and a system."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.tools_registry.tools import Call, Registry

Role = Literal["user", "assistant"]


@dataclass(frozen=True)
class Turn:
    """One turn as a system gets it: as audio or as text, never both."""

    role: Role
    audio: Clip | None = None
    text: str | None = None
    calls: tuple[Call, ...] = ()
    """Calls that were made at this earlier turn."""
    results: tuple[Any, ...] = ()
    """What those calls returned."""


@dataclass(frozen=True)
class Context:
    """What an assistant would know before the first turn."""

    system_prompt: str | None = None
    date: str | None = None


@dataclass(frozen=True)
class Request:
    """All that a system may see. It has no place for the ground truth, the id or the tags."""

    turns: tuple[Turn, ...]
    tools: Registry
    context: Context = field(default_factory=Context)
    respond: Callable[[Call], Any] | None = field(default=None, compare=False, repr=False)
    """Carries out a call on simulated tools, for an agent that waits for the result."""


@dataclass(frozen=True)
class SpeechTiming:
    """When a streamed reply could first be heard."""

    first_audio_ms: float
    """From when the user's turn had been sent."""


@dataclass(frozen=True)
class Prediction:
    """What a system answered, untouched."""

    raw: str = ""
    tool_calls: tuple[Mapping[str, Any], ...] = ()
    """Native calls, in OpenAI's format."""
    transcript: str | None = None
    """What the system heard in the last turn, if it says."""
    no_speech: bool = False
    prompt: str = ""
    """What the models were told, for display. Runs do not store it."""
    timing_ms: Mapping[str, float] = field(default_factory=dict)
    """Time per stage. `excluded` was not the model's. `retrying` is the part of that which a server
    caused, by failed tries and the waits after them."""
    devices: Mapping[str, str] = field(default_factory=dict)
    """Where each local part really ran."""
    notes: tuple[str, ...] = ()
    """Anything that was done otherwise than asked."""
    reused: tuple[str, ...] = ()
    """Stages that did not run again. `timing_ms` has the time they took when they did."""
    reply_audio: Clip | None = None
    """The reply as the system spoke it."""
    speech_timing: SpeechTiming | None = None
    """None if the audio came whole, with the answer."""
    front_end_audio: Clip | None = None
    """What a front end made of the last turn."""
    tool_format: str = ""
    """How a chat model was given the tools: `native`, `template` or a built-in prompt's name."""
    served_model: str = ""
    """The model that answered, as its server names it."""
    confidence: float | None = None
    """In its answer, if the system says."""
