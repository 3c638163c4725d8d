"""A chat model behind an OpenAI-compatible server, sent the least that says what was asked."""

import base64
import re
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from voiceprobe.probes.audio.clip import Clip, sample_count
from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.chat.model import Chat, ChatModel, Reply
from voiceprobe.probes.systems.chat.native_tools import ToolNames, call_messages, function, steps
from voiceprobe.probes.systems.confidence import writing_confidence
from voiceprobe.probes.systems.servers import quirks as prompt_check
from voiceprobe.probes.systems.servers.api import (
    LONGER_CONTEXT,
    TOO_LONG,
    Answer,
    Api,
    RefusedError,
    with_numbers,
)
from voiceprobe.probes.systems.servers.endings import Ending, checked
from voiceprobe.probes.systems.servers.ollama import OllamaApi
from voiceprobe.probes.systems.servers.quirks import (
    Knowledge,
    Quirk,
    Quirks,
    adapted,
    knowledge_of,
    prompt_bytes,
    shown_by_refusal,
)
from voiceprobe.probes.systems.spec import ServerChatSpec
from voiceprobe.probes.systems.spec.parts import DEFAULT_TIMEOUT_S, LAPTOP_TIMEOUT_S
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import repair_surrogates

# Audio encoders fail on a piece that is shorter than their window.
_SHORTEST_PIECE_S = 0.1
# The API has no default of its own.
_DEFAULT_VOICE = "alloy"

# About 12 tokens.
_SLOWEST_BYTES_PER_S = 40
_LONGEST_MODEL_NAME = 200
# Hosted services refuse `logprobs` for some models. There, `extra_body` can ask for them.
_WEIGH_TOKENS = ("llamacpp", "vllm")
_HOME = re.compile(r"^(/home/[^/]+|/Users/[^/]+|/root|\w:\\Users\\[^\\]+)(?=[/\\])")
_STOPS = {
    "content_filter": "the service's content filter",
    "abort": "the server, which gave up the request",
    "error": "an error in the server",
}


def request_body(
    spec: ServerChatSpec, api: Api, chat: Chat, names: ToolNames, quirks: Quirks
) -> dict[str, Any]:
    if spec.extra_body.get("stream"):
        raise VoiceprobeError("A streamed reply cannot be read. Remove stream from extra_body.")
    messages: list[dict[str, Any]] = []
    for step in steps(chat.turns, names.sent):
        if isinstance(step, Turn):
            messages.append(_message(spec, step))
        else:
            messages += call_messages(step, lambda call: call.arguments_json)
    if quirks.folds_system(chat):
        _open_with(chat.system, messages, spec.user_role)
    elif chat.system:
        messages.insert(0, {"role": "system", "content": chat.system})
    settings = chat.decoding.model_dump(exclude_none=True, exclude={"thinking"})
    if Quirk.NEWER_TOKEN_FIELD in quirks:
        settings["max_completion_tokens"] = settings.pop("max_tokens")
    if api.owner == "llamacpp" and "repetition_penalty" in settings:
        settings["repeat_penalty"] = settings.pop("repetition_penalty")
    body = {"model": api.model, "messages": messages, **settings, **quirks.thinking_switches(chat)}
    if names.tools:
        body["tools"] = [{"type": "function", "function": function(tool)} for tool in names.tools]
        if spec.tool_choice or chat.forces_call:
            body["tool_choice"] = spec.tool_choice or "required"
    if api.owner in _WEIGH_TOKENS and chat.tool_names and not spec.speaks:
        body |= {"logprobs": True, "top_logprobs": 1}
    body |= spec.extra_body
    if spec.speaks or quirks.adds_speech(chat):
        body["modalities"] = ["text", "audio"]
        body.setdefault("audio", {"voice": spec.voice or _DEFAULT_VOICE, "format": "wav"})
    return body


def _open_with(text: str, messages: list[dict[str, Any]], user_role: str) -> None:
    match messages:
        case [{"role": role, "content": str(said)} as first, *_] if role == user_role:
            first["content"] = f"{text}\n\n{said}"
        case [{"role": role, "content": list(parts)}, *_] if role == user_role:
            parts.insert(0, {"type": "text", "text": text})
        case _:
            messages.insert(0, {"role": user_role, "content": text})


def _message(spec: ServerChatSpec, turn: Turn) -> dict[str, Any]:
    role = spec.user_role if turn.role == "user" else turn.role
    if turn.audio is None:
        return {"role": role, "content": turn.text or ""}
    parts = [_audio_part(spec, piece) for piece in _pieces(spec, turn.audio)]
    if turn.text:
        parts.append({"type": "text", "text": turn.text})
    return {"role": role, "content": parts}


def _pieces(spec: ServerChatSpec, clip: Clip) -> list[Clip]:
    if spec.max_audio_s and clip.duration_s > spec.max_audio_s:
        raise VoiceprobeError(
            f"The audio lasts {clip.duration_s:.1f} s, and this model hears only "
            f"{spec.max_audio_s:g} s (max_audio_s). Use a shorter clip, or a cascade."
        )
    if spec.audio_piece_s is None:
        return [clip]
    length = len(clip.samples)
    last_start = max(1, length - sample_count(_SHORTEST_PIECE_S))
    starts = range(0, last_start, sample_count(spec.audio_piece_s))
    ends = [*starts[1:], length]
    return [Clip(clip.samples[start:end]) for start, end in zip(starts, ends, strict=True)]


def _audio_part(spec: ServerChatSpec, clip: Clip) -> dict[str, Any]:
    wav = base64.b64encode(clip.to_wav_bytes()).decode()
    if spec.audio_part == "audio_url":
        return {"type": "audio_url", "audio_url": {"url": f"data:audio/wav;base64,{wav}"}}
    return {"type": "input_audio", "input_audio": {"data": wav, "format": "wav"}}


@dataclass(frozen=True)
class _Completion:
    reply: Reply
    ending: Ending
    prompt_tokens: int
    """0 if the server gives no count."""
    answering_ms: float


class ServerChat(ChatModel):
    """It asks again whenever a refusal or a reply shows a quirk that changes the request."""

    def __init__(self, spec: ServerChatSpec) -> None:
        self._spec = spec
        self._api = Api(spec)
        self._ollama: OllamaApi | None = None
        self._known = Knowledge(Quirks())
        self._is_warm = False
        self._loading = threading.Lock()

    def load(self, progress: Progress = no_progress) -> None:
        self._api.load()
        with self._loading:
            if not self._is_warm:
                self._ollama = OllamaApi.behind(self._api)
                self.revision = self._ollama.digest() if self._ollama else ""
                self._known = knowledge_of(self._spec, self._api)
                self._is_warm = True

    def complete(self, chat: Chat) -> Reply:
        self.load()
        started_s = self._known.used_s = time.monotonic()
        completion, requests = None, self._known.requests
        while completion is None:
            quirks = self._known.quirks
            asked, notes = adapted(chat, quirks, self._api.model)
            completion = self._try(asked, quirks)
        reply = completion.reply
        if self._ollama and asked.native_tools and self._forces_call(asked):
            notes.append("Ollama has no tool_choice, so the model was free not to call.")
        timing_ms = reply.timing_ms
        # Only the request that was answered is timed: no other of ours, and no wait for another's.
        if self._known.requests > requests + 1:
            spent_ms = (time.monotonic() - started_s) * 1000
            timing_ms = {**timing_ms, "excluded": spent_ms - completion.answering_ms}
        reply = replace(
            reply,
            notes=(*reply.notes, *notes),
            timing_ms=timing_ms,
            asked=None if asked is chat else asked,
        )
        return checked(reply, completion.ending, asked)

    def _try(self, chat: Chat, quirks: Quirks) -> _Completion | None:
        """None if it is to be asked again, in the light of what has been learned."""
        known = self._known
        try:
            if self._is_familiar:
                # Afterwards, it could push the long prompt out of the server's cache.
                prompt_check.survey(chat, known, self._count)
                if known.quirks != quirks:
                    return None
            completion = self._ask(chat, quirks)
            self._learn_from(completion, chat)
            if known.quirks != quirks:
                return None
            tokens = completion.prompt_tokens
            if not prompt_check.is_cut(chat, tokens, known, self._count, not self._is_familiar):
                return completion
            is_too_long = True
            fault = VoiceprobeError(
                f"{self._api.url} cut the prompt to {tokens} tokens, so the model saw only a part "
                f"of it. {LONGER_CONTEXT}"
            )
        except RefusedError as error:
            known.learn(shown_by_refusal(error, chat, quirks))
            is_too_long, fault = error.says(TOO_LONG), error
        if is_too_long and chat.with_compact_tools:
            known.learn(Quirks(overflowing_bytes=prompt_bytes(chat)))
        if known.quirks == quirks:
            raise fault
        return None

    @property
    def _is_familiar(self) -> bool:
        """These count the whole prompt, and refuse one that is too long."""
        return self._ollama is not None or self._api.owner in ("llamacpp", "vllm")

    @property
    def _may_drop_audio(self) -> bool:
        """The familiar ones refuse it, and a hosted service may count it apart from the text."""
        return not self._is_familiar and self._spec.url.startswith("http://")

    def _forces_call(self, chat: Chat) -> bool:
        return chat.forces_call or self._spec.tool_choice == "required"

    def _learn_from(self, completion: _Completion, chat: Chat) -> None:
        known, ending, tokens = self._known, completion.ending, completion.prompt_tokens
        if not (chat.decoding.thinking or self._ollama):
            if ending.shows_thought(completion.reply.text):
                known.learn(Quirks.of(Quirk.THINKS_IN_TEMPLATE))
            elif ending.reasoning_tokens:
                known.learn(Quirks.of(Quirk.THINKS_UNSEEN))
        if not tokens:
            return
        lacks_tools = bool(chat.native_tools) and prompt_check.lacks_tools(chat, tokens)
        if lacks_tools and self._is_familiar:
            # It may have been started again, with another template.
            known.are_tools_surveyed = False
        prompt_check.survey(chat, known, self._count)
        if self._may_drop_audio and prompt_check.drops_audio(chat, known, self._count):
            raise VoiceprobeError(
                f"{self._api.url} drops the audio, so {self._api.model} heard nothing. Serve a "
                "model that hears, or add a recogniser."
            )
        if lacks_tools and not known.counts_truly:
            known.learn(Quirks.of(Quirk.DROPS_TOOLS))

    def _count(self, chat: Chat) -> int | None:
        quirks = self._known.quirks
        try:
            return self._ask(chat.with_decoding(max_tokens=1), quirks).prompt_tokens or None
        except RefusedError as error:
            if error.is_passing or quirks | shown_by_refusal(error, chat, quirks) != quirks:
                raise
            return None

    def _ask(self, chat: Chat, quirks: Quirks) -> _Completion:
        answer, size_bytes = None, prompt_bytes(chat)
        extra_s = self._reading_s(size_bytes)
        while answer is None:
            started_s = time.monotonic()
            self._known.requests += 1
            names = ToolNames(chat)
            body = request_body(self._spec, self._api, chat, names, quirks)
            if self._ollama:
                thinks = bool(chat.decoding.thinking)
                answer = self._ollama.complete(body, thinks, self._known, extra_s)
            else:
                answer = self._api.post_json("chat/completions", body, extra_s)
        self._known.answered_bytes = max(self._known.answered_bytes, size_bytes)
        reply, ending = self._read(answer)
        answering_ms = (time.monotonic() - started_s) * 1000 - answer.excluded_ms
        return _Completion(names.restore(reply), ending, _prompt_tokens(answer), answering_ms)

    def _reading_s(self, size_bytes: int) -> float:
        """A CPU takes minutes over a long list of tools, the first time."""
        may_be_on_cpu = self._ollama or self._api.owner == "llamacpp"
        if not may_be_on_cpu or self._spec.timeout_s not in (DEFAULT_TIMEOUT_S, LAPTOP_TIMEOUT_S):
            return 0
        return max(0, size_bytes - self._known.answered_bytes) // _SLOWEST_BYTES_PER_S

    def _read(self, answer: Answer) -> tuple[Reply, Ending]:
        match answer.body:
            case {"choices": [{"message": dict(message)} as choice, *_]}:
                reason = choice.get("finish_reason")
            case _:
                raise self._api.unexpected(answer.body)
        speech, speech_notes = _speech(answer.body["choices"]) if self._spec.speaks else (None, ())
        apart_ms = {"excluded": answer.excluded_ms, "retrying": answer.retrying_ms}
        reply = Reply(
            text=repair_surrogates(_text(message)),
            tool_calls=_calls(message),
            timing_ms={name: time_ms for name, time_ms in apart_ms.items() if time_ms},
            notes=answer.notes + speech_notes,
            audio=speech,
            served_model=_served_model(answer),
            confidence=writing_confidence(_weighed_tokens(choice)),
        )
        reasoning = message.get("reasoning_content") or message.get("reasoning") or ""
        ending = Ending(
            is_cut_off=reason in ("length", "model_length"),
            stopped_by=_STOPS.get(str(reason)),
            meant_a_call=reason in ("tool_calls", "function_call"),
            reasoning=repair_surrogates(str(reasoning)),
            reasoning_tokens=_usage(answer, "completion_tokens_details", "reasoning_tokens"),
            output_tokens=_usage(answer, "completion_tokens"),
        )
        return reply, ending


def _weighed_tokens(choice: dict[str, Any]) -> list[tuple[str, float]]:
    found = choice.get("logprobs")
    tokens = with_numbers(found.get("content") if isinstance(found, dict) else None, "logprob")
    return [(str(token.get("token")), token["logprob"]) for token in tokens]


def _served_model(answer: Answer) -> str:
    """A server may name its model by a path, and runs are shared."""
    model = answer.body.get("model")
    named = repair_surrogates(model) if isinstance(model, str) else ""
    return _HOME.sub("~", named)[:_LONGEST_MODEL_NAME]


def _usage(answer: Answer, *path: str) -> int:
    found: Any = answer.body.get("usage")
    for name in path:
        found = found.get(name) if isinstance(found, dict) else None
    return max(found, 0) if isinstance(found, int) else 0


def _prompt_tokens(answer: Answer) -> int:
    tokens = _usage(answer, "prompt_tokens")
    cached = _usage(answer, "prompt_tokens_details", "cached_tokens")
    cached = cached or _usage(answer, "cache_read_input_tokens")
    # Then they cannot be among the others.
    return tokens + cached if cached > tokens else tokens


def _text(message: dict[str, Any]) -> str:
    match message:
        case {"content": str(text)} if text:
            return text
        case {"content": list(parts)} if parts:
            texts = [part.get("text") if isinstance(part, dict) else part for part in parts]
            return "".join(text for text in texts if isinstance(text, str))
        case {"refusal": str(text)} | {"audio": {"transcript": str(text)}}:
            return text
    return ""


def _speech(choices: list[Any]) -> tuple[Clip | None, tuple[str, ...]]:
    """The audio, from whichever choice has it. If it cannot be read, the calls still stand."""
    for choice in choices:
        match choice:
            case {"message": {"audio": {"data": str(data)}}} if data:
                try:
                    return decode_bytes(base64.b64decode(data), "The reply's audio"), ()
                except ValueError:
                    return None, ("The reply's audio is not base64, so it was not kept.",)
                except VoiceprobeError as error:
                    return None, (str(error),)
    return None, ()


def _calls(message: dict[str, Any]) -> tuple[Mapping[str, Any], ...]:
    """Whatever stands in the place of calls, so that the parser reports what is not one."""
    calls = message.get("tool_calls") or message.get("function_call") or []
    return tuple(
        call if isinstance(call, dict) else {"function": call}
        for call in (calls if isinstance(calls, list) else [calls])
    )
