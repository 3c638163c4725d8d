"""A conversation with a WebSocket service, in the messages that its settings describe."""

import asyncio
import base64
import json
import os
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from uuid import uuid4

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, ConnectionClosedOK, WebSocketException

from voiceprobe.probes.audio.clip import Clip, Samples
from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.audio.vad import FRAME_S
from voiceprobe.probes.exchange import Request
from voiceprobe.probes.runtime.http import is_loopback
from voiceprobe.probes.runtime.masking import masked, without
from voiceprobe.probes.systems.agents.encoding import StreamCodec, encoded
from voiceprobe.probes.systems.agents.replies import ReplyPaths, UnreadableCallError, quoted, search
from voiceprobe.probes.systems.agents.session import Event, EventKind, Session, responder
from voiceprobe.probes.systems.agents.spec import RemoteAgentSpec
from voiceprobe.probes.systems.agents.streaming_spec import Message, WebSocketSpec, as_text, filled
from voiceprobe.probes.systems.servers.realtime import SOCKET_OPTIONS
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Call

_ANYWHERE = ReplyPaths(calls="@")


async def connected(spec: RemoteAgentSpec) -> ClientConnection:
    try:
        return await connect(
            spec.url,
            additional_headers=spec.request_headers(),
            proxy=None if is_loopback(spec.url) else True,
            compression=None,
            open_timeout=None,
            ping_timeout=None,  # An agent whose models block its loop is slow, and not gone.
            **SOCKET_OPTIONS,
        )
    except (OSError, WebSocketException) as error:
        raise VoiceprobeError(
            f"Cannot connect to {spec.title}: {error}. Start the agent, and check its address."
        ) from None


class WebSocketSession(Session):
    def __init__(self, spec: WebSocketSpec, request: Request) -> None:
        super().__init__(responder(request))
        self._spec, self._request = spec, request
        self._id = uuid4().hex
        self._codec = StreamCodec(spec)
        reply_rate = {"sample_rate_hz": spec.reply_sample_rate_hz or spec.sample_rate_hz}
        self._reply_codec = StreamCodec(spec.model_copy(update=reply_rate))
        self._socket: ClientConnection | None = None
        self._reader: asyncio.Task[None] | None = None
        self._ready = asyncio.Event()
        self._has_answered = False

    async def open(self) -> None:
        spec, request = self._spec, self._request
        self._socket = await connected(spec)
        self._reader = asyncio.create_task(self._read(self._socket))
        await self._send(
            spec.opening,
            tools=[tool.to_openai() for tool in request.tools],
            system_prompt=request.context.system_prompt or "",
            date=request.context.date or "",
            api_key=os.environ.get(spec.api_key_env or "", "").strip(),
        )
        if spec.ready:
            await self._ready.wait()

    async def send_audio(self, samples: Samples) -> None:
        await self._send_audio(self._codec.encode(samples))

    async def send_clip(self, clip: Clip) -> None:
        spec, self._has_answered = self._spec, False
        data = encoded(clip.samples, spec, "wav" if spec.whole_clip else "raw")
        frame_bytes = round(FRAME_S * spec.sample_rate_hz) * (2 if spec.encoding == "pcm16" else 1)
        size = len(data) if spec.whole_clip else frame_bytes
        for start in range(0, len(data), size):
            await self._send_audio(data[start : start + size])
        self.traffic.append(f"> {clip.duration_s:.1f} s of audio")
        await self._send(spec.end_message)

    async def send_text(self, text: str) -> None:
        self._has_answered = False
        await self._send(self._spec.text_message, text=text)

    async def close(self) -> None:
        if self._reader:
            self._reader.cancel()
        if self._socket:
            await self._socket.close()

    async def _send_audio(self, data: bytes) -> None:
        if template := self._spec.audio_message:
            values = {"audio": base64.b64encode(data).decode(), "conversation": self._id}
            await self._write(as_text(filled(template, values)))
        else:
            await self._write(data)

    async def _send(self, templates: Iterable[Message], **values: Any) -> None:
        for template in templates:
            message = filled(template, values | {"conversation": self._id})
            self.traffic.append(f"> {self._quoted(masked(message))}")
            await self._write(as_text(message))

    async def _write(self, frame: bytes | str) -> None:
        assert self._socket
        with suppress(ConnectionClosed):  # The reader reports it.
            await self._socket.send(frame)

    async def _read(self, socket: ClientConnection) -> None:
        try:
            while True:
                await self._receive(await socket.recv())
        except ConnectionClosed as closed:
            # A service for one request hangs up after its answer, and not always politely.
            is_orderly = isinstance(closed, ConnectionClosedOK) or not self._spec.has_sessions
            if self._has_answered and is_orderly and (self._spec.done or closed.rcvd_then_sent):
                self.has_ended = True
                self._put("done")
            else:
                self._put("failed", f"{self._spec.title} dropped the connection: {closed}.")
        except Exception as error:  # whatever is wrong with a message
            is_ours = isinstance(error, VoiceprobeError)
            self._put("failed", str(error) if is_ours else f"A message cannot be read: {error!r}.")
        self._ready.set()

    async def _receive(self, frame: bytes | str) -> None:
        spec = self._spec
        if isinstance(frame, bytes) and not _is_json(frame):
            self._put_audio(frame)
            return
        message = json.loads(frame) if _is_json(frame) else frame

        def found(path: str | None) -> Any:
            return path and search(path, message)

        if audio := found(spec.reply_audio):
            self._put_audio(base64.b64decode(audio))
        else:
            self.traffic.append(f"< {self._quoted(message)}")
        if found(spec.error):
            raise VoiceprobeError(f"{spec.title} reports an error: {self._quoted(message)}.")
        if found(spec.ready):
            self._ready.set()
        if found(spec.interrupted):
            self._put("interrupted")
        if found(spec.busy):
            self._put("busy")
        confidence = spec.confidence_in(message) if found(spec.confidence) is not False else None
        words = []
        for name in "transcript", "reply":
            if found(getattr(spec, name)) and (text := spec.text_in(message, name)):
                words.append(text)
                self._put(name, text, confidence=confidence)
        await self._take_calls(message, words, confidence)
        if found(spec.done):
            self._put("done", confidence=confidence)

    async def _take_calls(self, message: Any, words: list[str], confidence: float | None) -> None:
        spec, tools = self._spec, self._request.tools
        found = search(spec.calls, message)
        # A path that builds a call builds one of nulls from any other message.
        if not found or (isinstance(found, dict) and found.get("name", "") is None):
            sign = _ANYWHERE.missed_call(message, tools) or {}
            names = [v for v in sign.values() if isinstance(v, str) and v in tools]
            is_definition = "description" in sign
            if names and names[0] not in words and not (is_definition or spec.mcp_port):
                cause = (
                    f"The path calls = {spec.calls!r} finds no call in {self._quoted(message)}, "
                    f"which names {names[0]}. Correct it."
                )
                self._put("hidden", cause, call=Call(names[0], {}))
            return
        try:
            calls = spec.calls_in(message, tools) or []
        except UnreadableCallError as error:
            self._put("call", as_text(error.call["arguments"]), call=Call(error.call["name"], {}))
            return
        for call in calls:
            self._put("call", call=call, confidence=confidence)
        if not (spec.result_message and self.respond):
            return
        for entry, call in zip(found if isinstance(found, list) else [found], calls, strict=True):
            ids = (search(spec.call_id, holder) for holder in (entry, message))
            result = await self.respond(call)
            await self._send(
                spec.result_message,
                id=next((each for each in ids if each is not None), None),
                name=call.name,
                result=result,
                result_json=json.dumps(result, default=str),
            )

    def _quoted(self, message: Any) -> str:
        """A secret is hidden first, since one that is cut short would not be found."""
        return quoted(without(self._spec.environment_secrets | self._spec.secrets, message))

    def _put_audio(self, data: bytes) -> None:
        if data.startswith(b"RIFF"):
            self._put("audio", audio=decode_bytes(data, "The agent's reply").samples)
        elif data:
            self._put("audio", audio=self._reply_codec.decode(data))

    def _put(self, kind: EventKind, text: str = "", **fields: Any) -> None:
        if kind in (("done",) if self._spec.done else ("call", "reply", "audio")):
            self._has_answered = True
        elif kind in ("busy", "call"):
            self._has_answered = False
        self.events.put_nowait(Event(kind, text, **fields))


def _is_json(frame: bytes | str) -> bool:
    """Some services send their JSON in binary frames."""
    try:
        return isinstance(json.loads(frame), dict | list)
    except (ValueError, RecursionError):
        return False
