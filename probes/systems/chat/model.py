"""What every chat model offers, whether it reads or hears, here or behind a server."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.exchange import SpeechTiming, Turn
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.batching import one_by_one
from voiceprobe.probes.systems.chat.call_forms import NO_CALL as NO_CALL
from voiceprobe.probes.systems.chat.call_forms import CallStyle
from voiceprobe.probes.systems.part import Part
from voiceprobe.probes.systems.spec import Decoding
from voiceprobe.tools_registry.tools import Registry

ASK = "ASK:"


@dataclass(frozen=True)
class Constraint:
    """The only outputs allowed: valid calls of these tools, no call, or `ASK:` and a question."""

    tools: Registry
    style: CallStyle = "call"
    forces_call: bool = False


@dataclass(frozen=True)
class VerdictForm:
    """The only output allowed: `{"verdict": one of the options, "reason": a short text}`."""

    options: tuple[str, ...]


@dataclass(frozen=True)
class Chat:
    system: str
    turns: tuple[Turn, ...]
    """A turn may have both audio and text: the text then follows the audio. Only with
    `native_tools` does one carry calls and results; otherwise they are in its text."""
    decoding: Decoding = field(default_factory=Decoding)
    native_tools: Registry | None = None
    """Tools to send through the model's own tool calling. None if they are in the prompt."""
    constraint: Constraint | VerdictForm | None = None
    tool_names: tuple[str, ...] = ()
    """Of those that are offered, in whichever way."""
    forces_call: bool = False
    """With `native_tools`, whether the model must be made to call one."""
    reuses_prompt: bool = False
    """Whether the keys and values of an earlier chat's prompt may be used again."""
    with_tools_in_prompt: "Callable[[str], Chat] | None" = field(default=None, compare=False)
    """For a model that turns out to ignore `native_tools`. It takes the model's name."""
    with_tools_in_template: "Callable[[], Chat] | None" = field(default=None, compare=False)
    """For a local model whose chat template takes tools. None if the user chose the format."""
    with_compact_tools: "Callable[[], Chat] | None" = field(default=None, compare=False)
    """For a model whose context cannot hold this chat. None if the user chose the format."""
    tool_format: str = ""
    """How the tools are given: `native`, `template` or a built-in prompt's name."""
    notes: tuple[str, ...] = ()

    def with_decoding(self, **settings: Any) -> "Chat":
        return replace(self, decoding=self.decoding.model_copy(update=settings))


@dataclass(frozen=True)
class Reply:
    text: str = ""
    tool_calls: tuple[Mapping[str, Any], ...] = ()
    """Native calls in OpenAI's format, under the registry's names, their arguments untouched."""
    timing_ms: Mapping[str, float] = field(default_factory=dict)
    """`first_token`, where it is known. `excluded` is time that is not the model's, such as
    connecting or waiting to retry, and is taken off the total."""
    device: str | None = None
    """Where it really ran, for a local model."""
    notes: tuple[str, ...] = ()
    audio: Clip | None = None
    """The reply as speech, from a model that was asked to speak."""
    speech_timing: SpeechTiming | None = None
    asked: Chat | None = None
    """What the model was really given, where that is not the chat that was passed in."""
    failure: str | None = None
    """Why this is no answer. It is not raised, since that would fail a whole batch."""
    served_model: str = ""


class ChatModel(Part, ABC):
    @abstractmethod
    def load(self, progress: Progress = no_progress) -> None:
        """Get warm, or raise a `VoiceprobeError` that says what is lacking. Cheap when warm."""

    @abstractmethod
    def complete(self, chat: Chat) -> Reply:
        """Raises `VoiceprobeError` if this chat cannot be answered."""

    def complete_batch(self, chats: Sequence[Chat]) -> list[Reply | Exception]:
        return one_by_one(self.complete, chats)

    def can_batch(self, chat: Chat) -> bool:
        """Whether other chats may go through the model with this one. Valid after `load`."""
        return False
