"""The body of a request to /chat/completions: the least that says what was asked."""

import base64
from typing import Any

from voiceprobe.probes.audio.clip import Clip, sample_count
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.chat.model import Chat
from voiceprobe.probes.systems.servers.api import Api
from voiceprobe.probes.systems.servers.history import call_messages, steps
from voiceprobe.probes.systems.servers.openai_schema import function
from voiceprobe.probes.systems.servers.quirks import Quirk, Quirks
from voiceprobe.probes.systems.servers.tool_names import ToolNames
from voiceprobe.probes.systems.spec import ServerChatSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

# Audio encoders fail on a piece that is shorter than their window.
_SHORTEST_PIECE_S = 0.1
# The API has no default of its own.
_DEFAULT_VOICE = "alloy"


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
