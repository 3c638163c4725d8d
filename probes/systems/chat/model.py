"""What every chat model is asked and answers, whether it reads or hears, here or on a server."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np

from voiceprobe.probes.audio.clip import Clip, sample_count
from voiceprobe.probes.exchange import Request, SpeechTiming, Turn
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.base import Part, one_by_one
from voiceprobe.probes.systems.spec import Decoding
from voiceprobe.tools_registry.tools import Call, Registry

NO_CALL = "NO_CALL"
GEMMA_QUOTE = '<|"|>'

CallStyle = Literal["call", "tagged", "smollm2", "gemma3", "gemma4", "phi4", "granite", "mistral"]
Syntax = Literal["python", "json", "gemma4"]

PROMPT_MARKERS = (
    *("<tool_call>", "</tool_call>", "<|tool_call|>", "<|/tool_call|>"),
    *("<tool_response>", "</tool_response>", "<|tool|>", "<|/tool|>"),
)
"""Our prompts show these, and a model must see them as the tokens that it was trained on."""
MARKERS = (*PROMPT_MARKERS, "<|tool_call>", "<tool_call|>", GEMMA_QUOTE, "[TOOL_CALLS]")
"""Each is one special token to some tokenizers, and text to others."""

ASK = "ASK:"

_PAUSE_BETWEEN_TURNS_S = 0.5


@dataclass(frozen=True)
class CallForm:
    syntax: Syntax
    around_each: tuple[str, str] = ("", "")
    around_all: tuple[str, str] = ("", "")
    separator: str = ", "
    no_call: str = NO_CALL

    def written(self, calls: Sequence[Call]) -> str:
        each = (_written(call, self.syntax).join(self.around_each) for call in calls)
        return self.separator.join(each).join(self.around_all)


CALL_FORMS: dict[CallStyle, CallForm] = {
    "call": CallForm("python", separator="\n"),
    "tagged": CallForm("json", ("<tool_call>\n", "\n</tool_call>"), separator="\n"),
    "smollm2": CallForm(
        "json", around_all=("<tool_call>[", "]</tool_call>"), no_call="<tool_call>[]</tool_call>"
    ),
    "gemma3": CallForm("python", around_all=("[", "]")),
    "gemma4": CallForm("gemma4", ("<|tool_call>", "<tool_call|>"), separator=""),
    "phi4": CallForm("json", around_all=("<|tool_call|>[", "]<|/tool_call|>")),
    "granite": CallForm("json", around_all=("<|tool_call|>[", "]")),
    "mistral": CallForm("json", around_all=("[TOOL_CALLS][", "]")),
}


def _written(call: Call, syntax: Syntax) -> str:
    if syntax == "gemma4":
        return f"call:{call.name}{gemma_value(call.arguments)}"
    return str(call) if syntax == "python" else json.dumps(call.to_dict(), ensure_ascii=False)


def gemma_value(value: Any) -> str:
    if isinstance(value, str):
        return f"{GEMMA_QUOTE}{value}{GEMMA_QUOTE}"
    if isinstance(value, Mapping):
        return "{" + ",".join(f"{key}:{gemma_value(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{','.join(map(gemma_value, value))}]"
    return json.dumps(value)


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
    confidence: float | None = field(default=None, compare=False)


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


def clips_of(turns: Sequence[Turn]) -> list[Clip]:
    return [turn.audio for turn in turns if turn.audio is not None]


def with_one_clip(turns: Sequence[Turn]) -> tuple[Turn, ...]:
    """All the audio in the last spoken turn. The earlier ones say which part of it is theirs."""
    pause = np.zeros(sample_count(_PAUSE_BETWEEN_TURNS_S), np.float32)
    pieces = [piece for clip in clips_of(turns) for piece in (pause, clip.samples)]
    *earlier, last = [index for index, turn in enumerate(turns) if turn.audio is not None]
    joined = list(turns)
    for part, index in enumerate(earlier, 1):
        pointer = f"(Spoken: part {part} of the audio below.)"
        text = "\n".join(filter(None, [pointer, turns[index].text]))
        joined[index] = replace(turns[index], audio=None, text=text)
    joined[last] = replace(turns[last], audio=Clip(np.concatenate(pieces[1:])))
    return tuple(joined)


class ConversationRequest(Request):
    """One step of a conversation, in which a reply in words is wanted as well as any calls.

    Its last turn is the user's, or holds the calls that were just made and their results.
    """
