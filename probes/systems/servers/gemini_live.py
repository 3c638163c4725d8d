"""Google's Gemini Live API, through its SDK, with tools as Gemini declares them.

The API also takes JSON Schema as it is, but Live models are reported to then leave out arguments.
"""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Samples
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.chat.model import Chat
from voiceprobe.probes.systems.chat.native_tools import EarlierCall, ToolNames, native_call, steps
from voiceprobe.probes.systems.servers.realtime import (
    SOCKET_OPTIONS,
    RealtimeModel,
    Response,
    ServiceError,
    pcm_of,
    pcm_pieces,
)
from voiceprobe.probes.systems.servers.realtime_session import RealtimeSession
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.limits import MAX_TEXT_BYTES
from voiceprobe.tools_registry.schemas import argument_schemas, flat_parameters
from voiceprobe.tools_registry.tools import Schema, Tool

_SERVICE_URL = "https://generativelanguage.googleapis.com"
_PCM_TYPE = f"audio/pcm;rate={SAMPLE_RATE_HZ}"
_ORDINARY_ENDINGS = ("TURN_COMPLETE_REASON_UNSPECIFIED", "NEED_MORE_INPUT")

_SHARED_KEYWORDS = (
    "description",
    "default",
    "nullable",
    "minimum",
    "maximum",
    "minItems",
    "maxItems",
    "minLength",
    "maxLength",
    "pattern",
)
_DESCRIBED_KEYWORDS = ("exclusiveMinimum", "exclusiveMaximum", "multipleOf")


class GeminiLive(RealtimeModel):
    service = "Gemini Live"
    sdk_modules = ("google.genai",)

    def _refuse_if_lacking(self) -> None:
        super()._refuse_if_lacking()
        if (self.spec.url or "").startswith(("http:", "ws:")):
            raise VoiceprobeError(
                f"Gemini's SDK connects only over TLS, so it cannot use {self.spec.masked().url}. "
                "Give an address that starts with https or wss."
            )

    @asynccontextmanager
    async def connected(
        self, chat: Chat, names: ToolNames, key: str, response: Response, is_live: bool = False
    ) -> AsyncIterator[Any]:
        from google import genai

        config: Any = _config(chat, names)
        if not is_live and chat.turns[-1].audio:
            config["realtime_input_config"] = {"automatic_activity_detection": {"disabled": True}}
        if response.curbs_thinking:
            config["thinking_config"] = {"thinking_budget": 0}
        if voice := self.spec.voice:
            prebuilt = {"prebuilt_voice_config": {"voice_name": voice}}
            config["speech_config"] = {"voice_config": prebuilt}
        options = genai.types.HttpOptions(
            base_url=self.spec.url or _SERVICE_URL, async_client_args=dict(SOCKET_OPTIONS)
        )
        with genai.Client(vertexai=False, api_key=key, http_options=options) as client:
            async with (
                client.aio as service,
                service.live.connect(model=self.spec.model, config=config) as session,
            ):
                yield session

    async def _converse(self, chat: Chat, names: ToolNames, key: str, response: Response) -> None:
        response.notes += self._ignored_settings_notes(chat, "repetition_penalty")
        *earlier, last = steps(chat.turns, names.sent)
        if not (isinstance(last, Turn) and last.role == "user"):
            raise ServiceError("the last turn must be the user's")
        history = [content for step in earlier for content in _contents(step)]
        if chat.forces_call:
            response.notes.append("Gemini Live has no tool_choice, so it was free not to call.")
        async with self.connected(chat, names, key, response) as session:
            response.mark_connected()
            if history:
                await session.send_client_content(turns=history, turn_complete=True)
            await _say(session, last)
            response.mark_asked()
            async for message in session.receive():
                _read(message, response, self.spec.speaks)
                # After a call the service waits for its result, and the turn does not end.
                if response.calls:
                    break
            response.mark_finished()
        # It gives no reason for this ending.
        spent_tokens = response.ending.reasoning_tokens + response.ending.output_tokens
        response.ending.is_cut_off = spent_tokens >= chat.decoding.max_tokens


class GeminiSession(RealtimeSession):
    async def send_audio(self, samples: Samples) -> None:
        audio = {"data": pcm_of(samples), "mime_type": _PCM_TYPE}
        await self._connection.send_realtime_input(audio=audio)

    async def send_text(self, text: str) -> None:
        await _say(self._connection, Turn("user", text=text))

    async def _receive(self) -> None:
        async for message in self._connection.receive():
            _read(message, piece := Response(), keeps_speech=True)
            # It gives no sign of a turn's end before it answers.
            if piece.first_output_s:
                self._emit("busy")
            if piece.text:
                self._emit("reply", piece.text)
            if piece.pcm:
                self._emit_speech(bytes(piece.pcm))
            if results := [await self._result_of(call) for call in piece.calls]:
                answers = [
                    {"id": call.id, "name": call.name, "response": {"output": result}}
                    for call, result in zip(message.tool_call.function_calls, results, strict=True)
                ]
                await self._connection.send_tool_response(function_responses=answers)
            if (content := message.server_content) and content.interrupted:
                self._emit("interrupted")
            if content and content.turn_complete:
                self._emit("done")


def _config(chat: Chat, names: ToolNames) -> dict[str, Any]:
    config: dict[str, Any] = {
        # Native-audio models refuse to answer in text, so we read what they say.
        "response_modalities": ["AUDIO"],
        "output_audio_transcription": {},
        "max_output_tokens": chat.decoding.max_tokens,
        **chat.decoding.model_dump(include={"temperature", "top_p", "seed"}, exclude_none=True),
    }
    if chat.system:
        config["system_instruction"] = chat.system
    if names.tools:
        config["tools"] = [{"function_declarations": [declaration(tool) for tool in names.tools]}]
    if len([*steps(chat.turns)]) > 1:
        config["history_config"] = {"initial_history_in_client_content": True}
    return config


def _contents(step: Turn | list[EarlierCall]) -> list[dict[str, Any]]:
    if isinstance(step, Turn):
        parts: list[dict[str, Any]] = []
        if step.audio and step.role == "user":
            parts.append(
                {"inline_data": {"data": pcm_of(step.audio.samples), "mime_type": _PCM_TYPE}}
            )
        if step.text or not parts:
            parts.append({"text": step.text or ""})
        return [{"role": "user" if step.role == "user" else "model", "parts": parts}]
    calls = [{"id": call.id, "name": call.name, "args": dict(call.arguments)} for call in step]
    results = [{"id": c.id, "name": c.name, "response": {"output": c.result}} for c in step]
    return [
        {"role": "model", "parts": [{"function_call": call} for call in calls]},
        {"role": "user", "parts": [{"function_response": result} for result in results]},
    ]


async def _say(session: Any, turn: Turn) -> None:
    if turn.audio is None:
        await session.send_realtime_input(text=turn.text or "")
        return
    await session.send_realtime_input(activity_start={})
    for piece in pcm_pieces(turn.audio.samples, SAMPLE_RATE_HZ):
        await session.send_realtime_input(audio={"data": piece, "mime_type": _PCM_TYPE})
    if turn.text:
        await session.send_realtime_input(text=turn.text)
    await session.send_realtime_input(activity_end={})


def _read(message: Any, response: Response, keeps_speech: bool) -> None:
    if usage := message.usage_metadata:
        response.ending.reasoning_tokens = usage.thoughts_token_count or 0
        response.ending.output_tokens = usage.response_token_count or 0
    for call in (message.tool_call and message.tool_call.function_calls) or ():
        response.mark_output()
        arguments = None if call.args is None else json.dumps(call.args, ensure_ascii=False)
        response.calls.append(native_call(call.name, arguments))
    if not (content := message.server_content):
        return
    for part in (content.model_turn and content.model_turn.parts) or ():
        response.mark_output()
        if part.thought:
            thought = response.ending.reasoning + (part.text or "")
            response.ending.reasoning = thought[-MAX_TEXT_BYTES:]
        elif part.text:
            response.add_text(part.text)
        if keeps_speech and part.inline_data:
            response.add_audio(part.inline_data.data or b"")
    if content.output_transcription and content.output_transcription.text:
        response.mark_output()
        response.add_text(content.output_transcription.text)
    if content.interrupted:
        response.ending.stopped_by = "an interruption"
    if (reason := content.turn_complete_reason) and reason.value not in _ORDINARY_ENDINGS:
        if reason.value == "MALFORMED_FUNCTION_CALL":
            response.notes.append(f"The service ended the response: {reason.value}.")
            # The model tried to call, so this must count as unparsable and not as no call.
            response.calls.append(native_call(None, None))
        else:
            response.ending.stopped_by = f"the service ({reason.value})"


def declaration(tool: Tool) -> dict[str, Any]:
    declared: dict[str, Any] = {"name": tool.name, "description": tool.description}
    # Newer models otherwise carry on after a call, and could make the others later.
    declared["behavior"] = "BLOCKING"
    # Gemini refuses parameters that have no properties.
    if (flat := flat_parameters(tool)).get("properties"):
        declared["parameters"] = _convert({**flat, "type": "object"}, tool)
    return declared


def _convert(flat: Schema, tool: Tool) -> dict[str, Any]:
    schema = {keyword: flat[keyword] for keyword in _SHARED_KEYWORDS if keyword in flat}
    if flat.get("anyOf") and not flat.get("properties"):
        return schema | {"anyOf": [_convert(branch, tool) for branch in flat["anyOf"]]}
    is_list = "items" in flat or "prefixItems" in flat
    implied = "object" if "properties" in flat else "array" if is_list else "string"
    schema["type"] = flat.get("type", implied).upper()
    in_order = [_convert(item, tool) for item in _tuple_items(flat, tool)]
    if schema["type"] == "ARRAY":
        rest = [_convert(flat.get("items", {}), tool)] if flat.get("items") or not in_order else []
        kinds = list({json.dumps(item): item for item in in_order + rest}.values())
        schema["items"] = {"anyOf": kinds} if len(kinds) > 1 else kinds[0]
    if properties := flat.get("properties"):
        schema["properties"] = {name: _convert(item, tool) for name, item in properties.items()}
        if required := [name for name in flat.get("required", ()) if name in properties]:
            schema["required"] = required
    # What Gemini's schema cannot hold is told in words, so that the model still knows it.
    told = {name: flat[name] for name in _DESCRIBED_KEYWORDS if is_number(flat.get(name))}
    if in_order and "anyOf" in schema.get("items", ()):
        told["prefixItems"] = in_order
    if "format" in flat:
        told["format"] = flat["format"]
    if choices := flat.get("enum"):
        is_text = all(isinstance(choice, str) for choice in choices)
        (schema if is_text else told)["enum"] = choices
    if told:
        words = json.dumps(told, ensure_ascii=False)
        schema["description"] = f"{schema.get('description', '')} {words}".strip()
    return schema


def _tuple_items(flat: Schema, tool: Tool) -> list[Schema]:
    """Flattened, as if they were a tool's arguments."""
    items = {str(place): item for place, item in enumerate(flat.get("prefixItems", ()))}
    targets = {key: tool.parameters.get(key, {}) for key in ("$defs", "definitions")}
    holder = Tool(tool.name, parameters=targets | {"properties": items})
    return list(argument_schemas(holder).values())
