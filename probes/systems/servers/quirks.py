"""What a server turns out not to take or not to read, and the chat that it can be asked instead.

Refusals show some of it, and counts of tokens the rest: a template that drops the tools or the
system message answers 200, and so does a server that cuts the prompt. No ratio of tokens to text
holds for every tokenizer, language and clip, so we add words to one part and ask for one token: a
part that is read makes the count grow.
"""

import math
import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.chat.model import Chat, clips_of, with_one_clip
from voiceprobe.probes.systems.lru import Recent
from voiceprobe.probes.systems.servers.api import TOO_MANY_TOOLS, UNKNOWN_FIELD, Api, RefusedError
from voiceprobe.probes.systems.spec import ServerChatSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry, Tool

# After this, the address may well have another server behind it.
_IDLE_LIMIT_S = 300

_NO_TOOLS = (
    r"enable-auto-tool-choice|tool-call-parser|requires --jinja"
    r"|(not|n't) support (tool|function)|tool(s| use| calling) (is|are) not supported"
)

_ADDED_WORDS = 48
_LEAST_GROWTH_TOKENS = _ADDED_WORDS // 2
# A prompt is seldom cut at fewer, and contexts come in multiples of it.
_SHORTEST_CONTEXT_TOKENS = 256
_SPECIAL_TOKENS = 8
_USUAL_BYTES_PER_TOKEN = 4
_IMPOSSIBLE_BYTES_PER_TOKEN = 20

Count = Callable[[Chat], int | None]
"""A chat's prompt in tokens. None if the server refuses it or gives no count."""
_Padding = Callable[[Chat, str], Chat]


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


def survey(chat: Chat, known: Knowledge, count: Count) -> None:
    """Learn what becomes of a system message and of tools, on a chat of a few words."""
    with known.lock:
        asks_system = bool(chat.system) and not known.is_surveyed
        asks_tools = bool(chat.native_tools) and not known.are_tools_surveyed
        if not (asks_system or asks_tools):
            return
        small = replace(
            chat, system="Be brief.", turns=(Turn("user", text="Hello."),), native_tools=None
        )
        small = _in_tools(small, "Wait.") if asks_tools else small
        tokens = count(small)

        def reads(padding: _Padding) -> bool:
            return tokens is None or _grows(small, tokens, padding, count)

        if asks_system and not reads(_in_system):
            known.counts_truly = reads(_in_last_turn)
            if known.counts_truly:
                known.learn(Quirks.of(Quirk.NO_SYSTEM))
        if asks_tools and known.counts_truly and not reads(_in_tools):
            known.counts_truly = asks_system or reads(_in_last_turn)
            if known.counts_truly:
                known.learn(Quirks.of(Quirk.DROPS_TOOLS))
        known.is_surveyed |= asks_system
        known.are_tools_surveyed |= asks_tools


def drops_audio(chat: Chat, known: Knowledge, count: Count) -> bool:
    """Whether a clip adds nothing to the count, where words do."""
    if not (clip := next((turn.audio for turn in chat.turns if turn.audio), None)):
        return False
    with known.lock:
        if known.drops_audio is None:
            typed = replace(chat, system="", turns=(Turn("user", text="Hi."),), native_tools=None)
            tokens = count(typed) if known.counts_truly else None
            known.drops_audio = (
                tokens is not None
                and count(replace(typed, turns=(Turn("user", clip, "Hi."),))) == tokens
                and _grows(typed, tokens, _in_last_turn, count)
            )
        return known.drops_audio


def lacks_tools(chat: Chat, tokens: int) -> bool:
    """Whether the count fits the messages alone, and is far too low for the tools as well."""
    alone_bytes = prompt_bytes(replace(chat, native_tools=None))
    most_bytes = tokens * _IMPOSSIBLE_BYTES_PER_TOKEN
    return alone_bytes < tokens * 2 * _USUAL_BYTES_PER_TOKEN and most_bytes < prompt_bytes(chat)


def is_cut(chat: Chat, tokens: int, known: Knowledge, count: Count, is_likely: bool) -> bool:
    """Unless it `is_likely` of this server, only a count that looks like a context is tried."""
    size_bytes = prompt_bytes(chat)
    is_round = (tokens + _SPECIAL_TOKENS) % _SHORTEST_CONTEXT_TOKENS <= 2 * _SPECIAL_TOKENS
    is_low = is_likely and tokens * _USUAL_BYTES_PER_TOKEN < size_bytes
    if tokens < _SHORTEST_CONTEXT_TOKENS - _SPECIAL_TOKENS or not (is_round or is_low):
        return False
    with known.lock:
        if size_bytes <= known.whole_bytes and tokens <= known.whole_tokens:
            return False
        if tokens != known.cut_tokens and _grows(chat, tokens, _in_last_turn, count):
            # What was added was read too.
            known.whole_bytes = max(known.whole_bytes, size_bytes + len(_words(_ADDED_WORDS)))
            known.whole_tokens = max(known.whole_tokens, tokens + _LEAST_GROWTH_TOKENS)
            return False
        known.cut_tokens = tokens
        return True


def _grows(chat: Chat, tokens: int, padding: _Padding, count: Count) -> bool:
    """A second try tells a server that leaves cached tokens out of its count."""
    for words in _ADDED_WORDS, 2 * _ADDED_WORDS:
        padded_tokens = count(padding(chat, _words(words)))
        if padded_tokens is None or padded_tokens - tokens >= _LEAST_GROWTH_TOKENS:
            return True
        tokens = padded_tokens
    return False


def _words(number: int) -> str:
    """They start as no others did, so no cache holds them."""
    return " ".join([str(secrets.randbelow(10**6)), *["water"] * number])


def _in_system(chat: Chat, words: str) -> Chat:
    return replace(chat, system=f"{chat.system} {words}")


def _in_tools(chat: Chat, words: str) -> Chat:
    tool = Tool("wait", words, {"type": "object", "properties": {}})
    return replace(chat, native_tools=Registry([tool]))


def _in_last_turn(chat: Chat, words: str) -> Chat:
    turns = list(chat.turns)
    last = max((index for index, turn in enumerate(turns) if turn.role == "user"), default=-1)
    turns[last] = replace(turns[last], text=f"{turns[last].text or ''} {words}")
    return replace(chat, turns=tuple(turns))
