"""A Pipecat bot, over RTVI on a WebSocket. Nothing of Pipecat's is imported."""

import asyncio
import base64
import json
import uuid
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed, ConnectionClosedOK

from voiceprobe.probes.audio.clip import Samples
from voiceprobe.probes.exchange import Prediction, Request
from voiceprobe.probes.systems.agents.encoding import StreamCodec
from voiceprobe.probes.systems.agents.frameworks import PipecatSpec
from voiceprobe.probes.systems.agents.replies import quoted, read_call
from voiceprobe.probes.systems.agents.session import Event, EventKind, Session, responder
from voiceprobe.probes.systems.agents.spec import AudioFormat
from voiceprobe.probes.systems.agents.streaming import StreamingCaller
from voiceprobe.probes.systems.agents.websocket import connected
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Call

_RTVI_VERSION = "2.0.0"
_HOW_TO_SHOW_CALLS = (
    'Give its PipelineWorker RTVIObserverParams(function_call_report_level={"*": "full"}) '
    "and set reports_calls = true, or attach its eval route, /ws."
)
# Each piece of a bot's work, by the message that begins it and the one that ends it.
_BEGINS = {"bot-llm-started": "llm", "bot-tts-started": "tts", "bot-started-speaking": "speech"}
_ENDS = {"bot-llm-stopped": "llm", "bot-tts-stopped": "tts", "bot-stopped-speaking": "speech"}
# The numbers of fields in Pipecat's frames.proto.
_AUDIO_FRAME, _MESSAGE_FRAME = 2, 4
_MESSAGE, _PCM, _RATE, _CHANNELS = 1, 3, 4, 5
_WAV_HEADER_BYTES = 44
# Between two pieces of work on one turn, such as a tool's and the model's, it seems idle.
_HANDOVER_S = 0.3


class PipecatCaller(StreamingCaller):
    spec: PipecatSpec

    def exchange(self, request: Request) -> Prediction:
        prediction = super().exchange(request)
        if self.spec.may_hide_calls and not prediction.tool_calls:
            raise VoiceprobeError(
                "The bot reported no call, and over protobuf it may have hidden one. "
                + _HOW_TO_SHOW_CALLS
            )
        return prediction


class PipecatSession(Session):
    def __init__(self, spec: PipecatSpec, request: Request) -> None:
        super().__init__(responder(request))
        self._spec = spec
        self._socket: ClientConnection | None = None
        self._listening: asyncio.Task[None] | None = None
        self._encoder = StreamCodec(AudioFormat(sample_rate_hz=spec.sample_rate_hz))
        self._decoder: StreamCodec | None = None
        self._work: set[str] = set()
        self._done: asyncio.TimerHandle | None = None
        self._call_ids: set[str] = set()
        self._transcript_type = ""
        self._space = ""
        self._begin_turn()

    async def open(self) -> None:
        spec = self._spec
        try:
            # A little less than the caller waits, since this message says more.
            async with asyncio.timeout(spec.timeout_s * 0.9):
                self._socket = await connected(spec)
                await self._shake_hands()
        except (ConnectionClosed, TimeoutError) as error:
            how = "hung up" if isinstance(error, ConnectionClosed) else "was silent"
            raise VoiceprobeError(
                f"The bot at {spec.title} {how} before it was ready. Its log may say why. "
                f"It was spoken to in the {spec.chosen_serializer} serializer's format: set "
                'serializer to "eval" or "protobuf", as its transport has it.'
            ) from None
        self._listening = asyncio.create_task(self._listen())

    async def send_audio(self, samples: Samples) -> None:
        pcm, rate_hz = self._encoder.encode(samples), self._spec.sample_rate_hz
        if self._spec.chosen_serializer == "protobuf":
            frame = _packed({_PCM: pcm, _RATE: rate_hz, _CHANNELS: 1})
            await self._write(_packed({_AUDIO_FRAME: frame}))
        else:
            audio = base64.b64encode(pcm).decode()
            await self._send("raw-audio", base64Audio=audio, sampleRate=rate_hz, numChannels=1)

    async def send_text(self, text: str) -> None:
        self._begin_turn()
        await self._send("send-text", content=text)

    async def close(self) -> None:
        if self._listening:
            self._listening.cancel()
        if self._socket:
            await self._socket.close()

    async def _shake_hands(self) -> None:
        if self._spec.chosen_serializer == "eval":
            await self._send("client-message", t="eval-connect", d={"capture_bot_audio": True})
            show_calls = {"function_call_report_level": {"*": "full"}}
            await self._send("client-message", t="eval-configure", d=show_calls)
        await self._send("client-ready", version=_RTVI_VERSION, about={"library": "voiceprobe"})
        # A bot of another version complains of ours, and goes on.
        while await self._receive(ignored="error-response") != "bot-ready":
            pass

    async def _send(self, kind: str, **data: Any) -> None:
        text = json.dumps({"label": "rtvi-ai", "type": kind, "id": uuid.uuid4().hex, "data": data})
        if self._spec.chosen_serializer == "protobuf":
            await self._write(_packed({_MESSAGE_FRAME: _packed({_MESSAGE: text.encode()})}))
        else:
            await self._write(text)

    async def _write(self, data: str | bytes) -> None:
        assert self._socket
        with suppress(ConnectionClosed):  # Reading finds that too, and says why.
            await self._socket.send(data)

    async def _listen(self) -> None:
        try:
            while True:
                await self._receive()
        except ConnectionClosed as error:
            # Pipecat closes as politely after a crash as after a goodbye.
            self.has_ended = isinstance(error, ConnectionClosedOK) and self._has_answered
            if self.has_ended:
                self._put("done")
            else:
                self._put("failed", f"{self._spec.title} dropped the connection: {error}.")
        except VoiceprobeError as error:
            self._put("failed", str(error))

    async def _receive(self, ignored: str = "") -> str:
        """Take up the next message, and give its type."""
        assert self._socket
        received = await self._socket.recv()
        try:
            if isinstance(received, bytes):
                frame = _unpacked(received)
                if _AUDIO_FRAME in frame:
                    audio = _unpacked(frame[_AUDIO_FRAME])
                    self._play(audio.get(_PCM, b""), audio[_RATE], audio.get(_CHANNELS, 1))
                if _MESSAGE_FRAME not in frame:
                    return ""
                received = _unpacked(frame[_MESSAGE_FRAME])[_MESSAGE]
            message = json.loads(received)
            if message.get("label") != "rtvi-ai" or message["type"] == ignored:
                return ""
            await self._take_up(message["type"], message.get("data") or {})
            return str(message["type"])
        except (ValueError, LookupError, TypeError, AttributeError):
            raise VoiceprobeError(
                f"The bot at {self._spec.title} sent what is not RTVI: {quoted(received)}."
            ) from None

    async def _take_up(self, kind: str, data: Any) -> None:
        if kind in ("error", "error-response"):
            raise VoiceprobeError(f"The bot reported an error: {data.get('error')}")
        if kind == "eval-bot-audio":
            self._play(base64.b64decode(data["audio"]), data["sampleRate"], 1)
        elif kind in ("llm-function-call-in-progress", "llm-function-call"):
            await self._take_up_call(data, is_ours_to_answer=kind == "llm-function-call")
        elif kind in ("user-transcription", "user-input"):
            # A bot sends either, or both.
            self._transcript_type = self._transcript_type or kind
            is_speech = data.get("input_type", "transcription") == "transcription"
            if kind == self._transcript_type and is_speech and data.get("final"):
                self._put("transcript", data["text"].strip())
        elif kind == "bot-llm-text":
            self._put("reply", self._space + data["text"])
            self._space, self._has_llm_text, self._response_is_empty = "", True, False
        elif kind == "bot-tts-text" and not self._has_llm_text:
            self._put("reply", f" {data['text']}")
        else:
            if kind == "bot-llm-started":
                self._begin_response()
            self._follow_work(kind, data)

    def _follow_work(self, kind: str, data: Any) -> None:
        was_working = bool(self._work)
        if kind == "user-started-speaking":
            self._begin_turn()
            self._work.add("hearing")
            self._put("hearing")
        elif kind == "user-stopped-speaking":
            self._work.discard("hearing")
            self._put("busy")
        elif kind in _BEGINS:
            self._work.add(_BEGINS[kind])
            self._has_begun = True
            self._put("busy")
        elif kind in _ENDS:
            self._work.discard(_ENDS[kind])
            self._has_answered |= kind == "bot-llm-stopped"
        elif kind == "llm-function-call-stopped":
            self._work.discard(data["tool_call_id"])
        # It is sent at the start of every turn, whether or not there is a reply to give up.
        elif kind == "bot-interrupted" and not self._work.isdisjoint(_ENDS.values()):
            self._work.difference_update(_ENDS.values())
            self._response_is_empty = False
            self._put("interrupted")
        if not self._work and (was_working or kind == "user-stopped-speaking"):
            # A slow recogniser's words may come after the turn has ended.
            wait_s = _HANDOVER_S if self._has_begun else self._spec.patience_s
            self._done = asyncio.get_running_loop().call_later(wait_s, self._put, "done")

    def _begin_turn(self) -> None:
        self._has_begun = self._has_answered = False
        self._has_llm_text = self._response_is_empty = False

    def _begin_response(self) -> None:
        """At the level `disabled`, a call's only trace is a wordless response and then another."""
        if self._response_is_empty and self._spec.chosen_serializer == "protobuf":
            self._put_hidden("seems to have called a tool without reporting it")
        self._has_answered, self._response_is_empty = False, True
        self._space = " "

    async def _take_up_call(self, data: Any, is_ours_to_answer: bool) -> None:
        name, call_id = data.get("function_name"), data["tool_call_id"]
        arguments = data.get("args" if is_ours_to_answer else "arguments")
        self._response_is_empty = False
        if not is_ours_to_answer:
            self._work.add(call_id)
            self._put("busy")
        if name is None or arguments is None:
            self._put_hidden(f"hid the arguments of {name}" if name else "hid a call", name)
            return
        call = read_call({"name": name, "arguments": arguments})
        if call_id not in self._call_ids:
            self._call_ids.add(call_id)
            self.events.put_nowait(Event("call", call=call))
        if is_ours_to_answer and self.respond:
            answered = {"function_name": name, "tool_call_id": call_id, "arguments": arguments}
            result = await self.respond(call)
            await self._send("llm-function-call-result", **answered, result=result)

    def _put_hidden(self, how: str, name: str | None = None) -> None:
        """It is a failure unless the call is seen some other way, as over MCP."""
        cause = f"The bot {how}. {_HOW_TO_SHOW_CALLS}"
        self.events.put_nowait(Event("hidden", cause, Call(name, {}) if name else None))

    def _play(self, pcm: bytes, rate_hz: int, channels: int) -> None:
        if pcm.startswith(b"RIFF"):  # add_wav_header
            pcm = pcm[_WAV_HEADER_BYTES:]
        self._decoder = self._decoder or StreamCodec(AudioFormat(sample_rate_hz=rate_hz))
        first_channel = memoryview(pcm).cast("h")[::channels].tobytes()
        self.events.put_nowait(Event("audio", audio=self._decoder.decode(first_channel)))

    def _put(self, kind: EventKind, text: str = "") -> None:
        if self._done and kind in ("hearing", "busy"):
            self._done.cancel()
        self.events.put_nowait(Event(kind, text))


def _packed(fields: dict[int, int | bytes]) -> bytes:
    """A protobuf message. Pipecat's frames hold only whole numbers and runs of bytes."""
    return b"".join(
        _varint(number << 3) + _varint(value)
        if isinstance(value, int)
        else _varint(number << 3 | 2) + _varint(len(value)) + value
        for number, value in fields.items()
    )


def _unpacked(message: bytes) -> dict[int, Any]:
    fields: dict[int, Any] = {}
    at = 0
    while at < len(message):
        tag, at = _read_varint(message, at)
        value, at = _read_varint(message, at)
        if tag & 7 == 2:
            fields[tag >> 3], at = message[at : at + value], at + value
        else:
            fields[tag >> 3] = value
    return fields


def _varint(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + _varint(value >> 7)


def _read_varint(message: bytes, at: int) -> tuple[int, int]:
    value = shift = 0
    while message[at] > 127:
        value, shift, at = value | (message[at] & 127) << shift, shift + 7, at + 1
    return value | message[at] << shift, at + 1
