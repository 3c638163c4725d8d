"""What a server turns out not to take or not to read, and the chat that it can be asked instead."""

import math
import threading
import time
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from voiceprobe.probes.systems.chat.model import Chat
from voiceprobe.probes.systems.recent import Recent
from voiceprobe.probes.systems.servers.api import Api
from voiceprobe.probes.systems.servers.refusals import TOO_MANY_TOOLS, UNKNOWN_FIELD, RefusedError
from voiceprobe.probes.systems.spec import ServerChatSpec
from voiceprobe.probes.systems.speechlm.clips import clips_of, with_one_clip
from voiceprobe.tools_registry.errors import VoiceprobeError

# After this, the address may well have another server behind it.
_IDLE_LIMIT_S = 300


class Quirk(Enum):
    REFUSES_TOOLS = auto()
    DROPS_TOOLS = auto()
    NO_SYSTEM = auto()
    NO_SYSTEM_BESIDE_AUDIO = auto()
    ONE_CLIP = auto()
    NEEDS_AUDIO = auto()
    NEWER_TOKEN_FIELD = auto()
    FIXED_TEMPERATURE = auto()
    THINKS_IN_TEMPLATE = auto()
    REFUSES_TEMPLATE_SWITCH = auto()
    THINKS_UNSEEN = auto()
    REFUSES_EFFORT = auto()


_NO_TOOLS = (
    r"enable-auto-tool-choice|tool-call-parser|requires --jinja"
    r"|(not|n't) support (tool|function)|tool(s| use| calling) (is|are) not supported"
)
_SHOWN_BY_REFUSAL = {
    Quirk.NO_SYSTEM_BESIDE_AUDIO: r"system (message|prompt).{0,80}audio|audio.{0,80}system prompt",
    Quirk.NO_SYSTEM: r"system (role|message|prompt)s?.{0,20}not (support|allow)"
    r"|not support .?system|roles must alternate|only user and assistant roles",
    Quirk.ONE_CLIP: r"at most 1 audio",
    Quirk.NEEDS_AUDIO: r"input content or output modality contain audio",
    Quirk.NEWER_TOKEN_FIELD: r"use .?max_completion_tokens",
    Quirk.FIXED_TEMPERATURE: r"unsupported (value|parameter): .?temperature",
}
_FIELD_REFUSALS = {
    "chat_template_kwargs": (Quirk.REFUSES_TEMPLATE_SWITCH, r"chat_template|enable_thinking"),
    "reasoning_effort": (Quirk.REFUSES_EFFORT, r"reasoning.effort"),
}


@dataclass(frozen=True)
class Quirks:
    found: frozenset[Quirk] = frozenset()
    max_native_tools: float = math.inf
    overflowing_bytes: float = math.inf
    """The smallest prompt that did not fit the context."""

    def __contains__(self, quirk: Quirk) -> bool:
        return quirk in self.found

    def __or__(self, other: "Quirks") -> "Quirks":
        return Quirks(
            self.found | other.found,
            min(self.max_native_tools, other.max_native_tools),
            min(self.overflowing_bytes, other.overflowing_bytes),
        )

    @classmethod
    def of(cls, *found: Quirk) -> "Quirks":
        return cls(frozenset(found))

    def folds_system(self, chat: Chat) -> bool:
        is_beside_audio = Quirk.NO_SYSTEM_BESIDE_AUDIO in self and bool(clips_of(chat.turns))
        return bool(chat.system) and (Quirk.NO_SYSTEM in self or is_beside_audio)

    def adds_speech(self, chat: Chat) -> bool:
        return Quirk.NEEDS_AUDIO in self and not clips_of(chat.turns)

    def thinking_switches(self, chat: Chat) -> dict[str, object]:
        switches: dict[str, object] = {}
        thinks = bool(chat.decoding.thinking)
        if Quirk.THINKS_IN_TEMPLATE in self and Quirk.REFUSES_TEMPLATE_SWITCH not in self:
            switches["chat_template_kwargs"] = {"enable_thinking": thinks}
        if Quirk.THINKS_UNSEEN in self and Quirk.REFUSES_EFFORT not in self and not thinks:
            switches["reasoning_effort"] = "none"
        return switches


@dataclass
class Knowledge:
    """All that is known of one model on one server. Threads share it."""

    quirks: Quirks
    is_surveyed: bool = False
    """Whether it has been seen what becomes of a system message."""
    are_tools_surveyed: bool = False
    counts_truly: bool = True
    """False if its count of a prompt's tokens is the same whatever it is sent."""
    drops_audio: bool | None = None
    """None until it has been seen."""
    whole_bytes: int = 0
    whole_tokens: int = 0
    """The longest prompts that were seen to be read whole."""
    answered_bytes: int = 0
    """The longest prompt so far, of which the server probably keeps the most."""
    cut_tokens: int | None = None
    context_tokens: int | None = None
    """What Ollama is asked for, once its own choice has proved too short."""
    requests: int = 0
    used_s: float = field(default_factory=time.monotonic)
    lock: threading.RLock = field(default_factory=threading.RLock)

    def learn(self, quirks: Quirks) -> None:
        with self.lock:
            self.quirks |= quirks


_known: Recent[Knowledge] = Recent(64)


def knowledge_of(spec: ServerChatSpec, api: Api) -> Knowledge:
    """The app builds a system anew for each take, so this outlives it, if the server says who
    it is."""
    key = repr(spec), repr(api.listed)
    known = _known.get(key)
    if known and time.monotonic() - known.used_s < _IDLE_LIMIT_S:
        return known
    given = {
        Quirk.NO_SYSTEM: not spec.system_message,
        Quirk.NEWER_TOKEN_FIELD: spec.max_tokens_field == "max_completion_tokens",
        Quirk.THINKS_IN_TEMPLATE: api.owner in ("llamacpp", "vllm", "sglang"),
    }
    found = frozenset(quirk for quirk, is_given in given.items() if is_given)
    known = Knowledge(Quirks(found, spec.max_native_tools or math.inf))
    return _known.keep(key, known) if api.owner else known


def shown_by_refusal(error: RefusedError, chat: Chat, quirks: Quirks) -> Quirks:
    if chat.native_tools and chat.with_tools_in_prompt:
        if error.says(TOO_MANY_TOOLS):
            return Quirks(max_native_tools=len(chat.native_tools) - 1)
        if error.says(_NO_TOOLS):
            return Quirks.of(Quirk.REFUSES_TOOLS)
    for name in quirks.thinking_switches(chat):
        quirk, pattern = _FIELD_REFUSALS[name]
        if error.says(pattern) or error.says(UNKNOWN_FIELD):
            return Quirks.of(quirk)
    shown = [quirk for quirk, pattern in _SHOWN_BY_REFUSAL.items() if error.says(pattern)]
    return Quirks.of(*shown[:1])


def adapted(chat: Chat, quirks: Quirks, model: str) -> tuple[Chat, list[str]]:
    """The chat as this server can take it, and a note on each change."""
    notes = []
    if cause := _why_not_native(chat, quirks):
        if chat.with_tools_in_prompt is None:
            raise VoiceprobeError(f"{cause}. Set native_tools = false to put them in the prompt.")
        chat = chat.with_tools_in_prompt(model)
        notes.append(f"{cause}, so the tools were put in the prompt.")
    if chat.with_compact_tools and prompt_bytes(chat) >= quirks.overflowing_bytes:
        chat = chat.with_compact_tools()
    if Quirk.ONE_CLIP in quirks and len(clips_of(chat.turns)) > 1:
        chat = replace(chat, turns=with_one_clip(chat.turns))
        notes.append("The server takes one clip, so the spoken turns were joined.")
    if quirks.folds_system(chat):
        notes.append("The model reads no system message here, so it opened the user's first turn.")
    if quirks.adds_speech(chat):
        notes.append("The model needs audio in or out, so it answered this text in speech.")
    if Quirk.FIXED_TEMPERATURE in quirks and chat.decoding.temperature is not None:
        chat = chat.with_decoding(temperature=None)
        notes.append("The model takes no temperature, so its own was used.")
    return chat, notes


def _why_not_native(chat: Chat, quirks: Quirks) -> str | None:
    if not chat.native_tools:
        return None
    if Quirk.REFUSES_TOOLS in quirks:
        return "The server refuses native tools for this model"
    if Quirk.DROPS_TOOLS in quirks:
        return "The server's token counts show that the model's chat template drops native tools"
    if len(chat.native_tools) > quirks.max_native_tools:
        return f"The server cannot take {len(chat.native_tools)} native tools"
    return None


def prompt_bytes(chat: Chat) -> int:
    """Of its text and its tools. No tokenizer makes more tokens of them than this."""
    texts = [chat.system, *(repr(tool.to_openai()) for tool in chat.native_tools or ())]
    for turn in chat.turns:
        texts += [turn.text or "", *map(str, turn.calls), *map(str, turn.results)]
    return len("".join(texts).encode(errors="replace"))
