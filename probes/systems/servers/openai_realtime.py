"""OpenAI's Realtime API, through its SDK."""

import base64
import json
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import Any

import numpy as np

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, Samples
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.chat.model import Chat
from voiceprobe.probes.systems.chat.native_tools import (
    EarlierCall,
    ToolNames,
    function,
    native_call,
    steps,
)
from voiceprobe.probes.systems.servers.api import base_url
from voiceprobe.probes.systems.servers.realtime import (
    SOCKET_OPTIONS,
    RealtimeModel,
    Response,
    ServiceError,
    pcm_pieces,
)
from voiceprobe.probes.systems.servers.realtime_session import RealtimeSession
from voiceprobe.probes.systems.spec import OpenAIRealtimeSpec

_SERVICE_URL = "wss://api.openai.com/v1"
_RATE_HZ = 24000
# The service refuses to commit less than 100 ms.
_FEWEST_SAMPLES = _RATE_HZ // 10
_SAMPLES_PER_EVENT = 10 * _RATE_HZ
_WORDS = ("response.output_text.delta", "response.output_audio_transcript.delta")
# The user's next turn has begun a response, which will see the tools' results too.
_ALREADY_ANSWERING = "conversation_already_has_active_response"

Event = dict[str, Any]


class OpenAIRealtime(RealtimeModel):
    service = "OpenAI Realtime"
    sdk_modules = ("openai", "websockets")
    spec: OpenAIRealtimeSpec

    @asynccontextmanager
    async def connected(
        self, chat: Chat, names: ToolNames, key: str, response: Response, is_live: bool = False
    ) -> AsyncIterator[Any]:
        from openai import AsyncOpenAI

        url = base_url(self.spec.url or _SERVICE_URL)
        session = _session(chat, names, self.spec.speaks, self.spec.voice)
        if is_live:
            session["audio"]["input"]["turn_detection"] = {"type": "server_vad"}
        chosen = self.spec.tool_choice
        if names.tools and (chosen or chat.forces_call):
            session["tool_choice"] = chosen or "required"
        if response.curbs_thinking:
            session["reasoning"] = {"effort": "minimal"}
        options: Any = SOCKET_OPTIONS
        connection: Any
        async with (
            AsyncOpenAI(api_key=key, websocket_base_url=url) as client,
            client.realtime.connect(
                model=self.spec.model, websocket_connection_options=options
            ) as connection,
        ):
            await connection.send({"type": "session.update", "session": session})
            # Audio that arrived sooner would meet the service's own turn detection.
            while (event := await _receive(connection))["type"] != "session.updated":
                pass
            match event:
                case {"session": {"model": str(model)}}:
                    response.served_model = model
            yield connection

    async def _converse(self, chat: Chat, names: ToolNames, key: str, response: Response) -> None:
        response.notes += self._ignored_settings_notes(
            chat, "temperature", "top_p", "repetition_penalty", "seed"
        )
        async with self.connected(chat, names, key, response) as connection:
            response.mark_connected()
            for step in steps(chat.turns, names.sent):
                for event in _turn_events(step) if isinstance(step, Turn) else _call_events(step):
                    await connection.send(event)
            await connection.send({"type": "response.create"})
            response.mark_asked()
            while (event := await _receive(connection))["type"] != "response.done":
                if event["type"].endswith(".delta"):
                    response.mark_output()
                if self.spec.speaks and event["type"] == "response.output_audio.delta":
                    response.add_audio(base64.b64decode(event["delta"]))
            _read(event["response"], response)
            response.mark_finished()


class OpenAISession(RealtimeSession):
    _has_spoken = False

    async def send_audio(self, samples: Samples) -> None:
        await self._connection.send(_appended(self._codec.encode(samples)))

    async def send_text(self, text: str) -> None:
        for event in (*_turn_events(Turn("user", text=text)), {"type": "response.create"}):
            await self._connection.send(event)

    async def _receive(self) -> None:
        match await _receive(self._connection, excused=_ALREADY_ANSWERING):
            case {"type": "input_audio_buffer.speech_started"} if self._has_spoken:
                # Its client is to stop playing at this, though all the reply may have come.
                self._has_spoken = False
                self._emit("interrupted")
            case {"type": "input_audio_buffer.speech_stopped" | "response.created"}:
                self._emit("busy")
            case {"type": "response.output_audio.delta", "delta": delta}:
                self._has_spoken = True
                self._emit_speech(base64.b64decode(delta))
            case {"type": kind, "delta": delta} if kind in _WORDS:
                self._emit("reply", delta)
            case {"type": "response.done", "response": {"status": "cancelled"}}:
                self._emit("done")
            case {"type": "response.done", "response": done}:
                await self._finish(done)

    async def _finish(self, done: Event) -> None:
        _read(done, response := Response())
        items = [item for item in done.get("output") or () if item.get("type") == "function_call"]
        for item, call in zip(items, response.calls, strict=True):
            output = json.dumps(await self._result_of(call), ensure_ascii=False, default=str)
            result = _item("function_call_output", call_id=item.get("call_id"), output=output)
            await self._connection.send(result)
        if items:
            # A forced call would otherwise be made again for ever.
            settings = {"tool_choice": "auto"}
            await self._connection.send({"type": "response.create", "response": settings})
        else:
            self._emit("done")


def _session(chat: Chat, names: ToolNames, speaks: bool, voice: str | None) -> dict[str, Any]:
    pcm = {"type": "audio/pcm", "rate": _RATE_HZ}
    audio: dict[str, Any] = {"input": {"format": pcm, "turn_detection": None}}
    if speaks:
        audio["output"] = {"format": pcm, **({"voice": voice} if voice else {})}
    return {
        "type": "realtime",
        # Even when empty, or the service's own instructions would stand in.
        "instructions": chat.system,
        # It takes one or the other. Audio comes with its transcript.
        "output_modalities": ["audio" if speaks else "text"],
        "audio": audio,
        "tools": [{"type": "function", **function(tool)} for tool in names.tools],
        "max_output_tokens": chat.decoding.max_tokens,
        # Otherwise what does not fit the context is dropped in silence.
        "truncation": "disabled",
    }


def _turn_events(turn: Turn) -> Iterator[Event]:
    is_heard = turn.role == "user" and turn.audio is not None
    if is_heard and turn.audio:
        for piece in pcm_pieces(_resampled(turn.audio), _SAMPLES_PER_EVENT):
            yield _appended(piece)
        yield {"type": "input_audio_buffer.commit"}
    if turn.text or not is_heard:
        kind = "input_text" if turn.role == "user" else "output_text"
        yield _item("message", role=turn.role, content=[{"type": kind, "text": turn.text or ""}])


def _call_events(calls: list[EarlierCall]) -> Iterator[Event]:
    for call in calls:
        yield _item("function_call", call_id=call.id, name=call.name, arguments=call.arguments_json)
    for call in calls:
        yield _item("function_call_output", call_id=call.id, output=call.result_text)


def _appended(pcm: bytes) -> Event:
    return {"type": "input_audio_buffer.append", "audio": base64.b64encode(pcm).decode()}


def _item(kind: str, **fields: Any) -> Event:
    return {"type": "conversation.item.create", "item": {"type": kind, **fields}}


def _resampled(clip: Clip) -> Samples:
    import soxr

    samples = soxr.resample(clip.samples, SAMPLE_RATE_HZ, _RATE_HZ)
    return np.pad(samples, (0, max(0, _FEWEST_SAMPLES - len(samples))))


async def _receive(connection: Any, excused: str | None = None) -> Event:
    # As plain JSON: the SDK builds an event's class on first use, which would be timed.
    event: Event = json.loads(await connection.recv_bytes())
    if (
        event["type"] == "error"
        and (cause := _describe(event.get("error"))).split(":")[0] != excused
    ):
        raise ServiceError(cause)
    return event


def _read(done: dict[str, Any], response: Response) -> None:
    status, details = done.get("status"), done.get("status_details") or {}
    reason = details.get("reason")
    if status == "incomplete" and reason == "max_output_tokens":
        response.ending.is_cut_off = True
    elif status == "incomplete":
        response.ending.stopped_by = f"the service ({_describe(reason).replace('_', ' ')})"
    elif status != "completed":
        raise ServiceError(f"response {status}: {_describe(details.get('error') or reason)}")
    for item in done.get("output") or ():
        if item.get("type") == "function_call":
            response.calls.append(native_call(item.get("name"), item.get("arguments")))
        elif item.get("type") == "message":
            for part in item.get("content") or ():
                response.add_text(part.get("text") or part.get("transcript") or "")


def _describe(error: Any) -> str:
    if isinstance(error, dict):
        return ": ".join(
            str(error[name]) for name in ("code", "message", "param") if error.get(name)
        )
    return str(error or "no reason given")
