"""What passes between a trial and a system."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal
from uuid import uuid4

from voiceprobe.probes.audio.clip import Clip, Samples
from voiceprobe.tools_registry.tools import Call, Registry

Role = Literal["user", "assistant"]


@dataclass(frozen=True, eq=False)
class Surroundings:
    """For a streamed turn: the noise on either side of its audio, and where its words are."""

    before: Samples
    after: Samples
    speech_spans: tuple[tuple[float, float], ...]
    """In seconds from the start of the audio. There is at least one."""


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
    surroundings: Surroundings | None = field(default=None, compare=False, repr=False)
    language: str | None = field(default=None, repr=False)
    """What it is in, if its row says. A user's assistant would be set to it."""


def language_stated(turns: Iterable[Turn]) -> str | None:
    """By the last turn that has one."""
    return next((turn.language for turn in reversed([*turns]) if turn.language), None)


@dataclass(frozen=True)
class Context:
    """What an assistant would know before the first turn."""

    system_prompt: str | None = None
    date: str | None = None


@dataclass(eq=False)
class Conversation:
    """What an agent keeps from one request to the next, as of one of them."""

    id: str = field(default_factory=lambda: uuid4().hex)
    is_under_way: bool = False
    """The agent has had the earlier turns."""
    kept: Any = None
    """The kind's own, such as an object or an open connection."""
    hang_up: Callable[[], None] = lambda: None
    _has_gone_on: bool = False

    def continued(self) -> "Conversation":
        """For the turn after. An agent cannot go back, so a second try at it begins afresh."""
        if self._has_gone_on:
            return Conversation()
        self._has_gone_on = True
        return Conversation(self.id, True, self.kept, self.hang_up)


@dataclass(frozen=True)
class Request:
    """All that a system may see. It has no place for the ground truth, the id or the tags."""

    turns: tuple[Turn, ...]
    tools: Registry
    context: Context = field(default_factory=Context)
    respond: Callable[[Call], Any] | None = field(default=None, compare=False, repr=False)
    """Carries out a call on simulated tools, for an agent that waits for the result."""
    conversation: Conversation | None = field(default=None, compare=False, repr=False)
    """For an agent, where another turn may follow."""

    @property
    def unsaid(self) -> tuple[Turn, ...]:
        """The user's turns that an agent has yet to get."""
        turns = tuple(turn for turn in self.turns if turn.role == "user")
        return turns[-1:] if self.conversation and self.conversation.is_under_way else turns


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
    """That its calls are right, from 0 to 1, if the system says."""
    transcript_confidence: float | None = None
    """The part of `confidence` that is our recogniser's."""
    withheld: tuple[Call, ...] = ()
    """Calls that it would have made, had its confidence reached `ask_below`."""
    is_timed_from_speech: bool = False
    """Its time is `wait`, from the end of speech. Silence has none, and so no `total`."""
    conversation: Conversation | None = field(default=None, compare=False, repr=False)
    """The request's, after this answer."""
