"""A conversation with a realtime API, in which the service finds the ends of turns by itself."""

import asyncio
from abc import abstractmethod
from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress
from typing import Any

from voiceprobe.probes.exchange import Request, language_stated
from voiceprobe.probes.systems.agents.encoding import StreamCodec
from voiceprobe.probes.systems.agents.session import Event, EventKind, Session, responder
from voiceprobe.probes.systems.agents.spec import AudioFormat
from voiceprobe.probes.systems.chat.model import ConversationRequest, Reply
from voiceprobe.probes.systems.chat.native_tools import ToolNames
from voiceprobe.probes.systems.chat.prompts import build_chat
from voiceprobe.probes.systems.servers.api import Key
from voiceprobe.probes.systems.servers.realtime import (
    NO_KEY,
    REFUSED_SWITCH,
    SPEECH_RATE_HZ,
    RealtimeModel,
    Response,
)
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Call


class RealtimeSession(Session):
    def __init__(self, model: RealtimeModel, system: SystemSpec, request: Request) -> None:
        super().__init__(responder(request))
        self._model, self._tools = model, request.tools
        if stated := language_stated(request.turns):
            system = system.model_copy(update={"language": system.language_of(stated)})
        # As in a conversation, it is asked for words as well as calls.
        self._chat = build_chat(ConversationRequest((), request.tools, request.context), system)
        self._names, self._key = ToolNames(self._chat), Key.of(model.spec)
        self._codec = StreamCodec(AudioFormat(sample_rate_hz=SPEECH_RATE_HZ))
        self._held = AsyncExitStack()
        self._connection: Any = None

    async def open(self) -> None:
        try:
            async with asyncio.timeout(self._model.spec.timeout_s):
                await self._connect(curbs_thinking=not self._chat.decoding.thinking)
        except Exception as error:  # The SDKs raise many kinds, and any may quote the key.
            raise self._model.explain(error, self._key) from None
        self._held.callback(asyncio.create_task(self._listen()).cancel)

    async def close(self) -> None:
        with suppress(Exception):  # A connection that closes badly has cost nothing.
            await self._held.aclose()

    @abstractmethod
    async def _receive(self) -> None:
        """Turn the service's next message, or several, into events."""

    async def _connect(self, curbs_thinking: bool) -> None:
        key, response = self._key.value or NO_KEY, Response(curbs_thinking)
        connecting = self._model.connected(self._chat, self._names, key, response, is_live=True)
        try:
            self._connection = await self._held.enter_async_context(connecting)
        except Exception as error:
            if not (curbs_thinking and REFUSED_SWITCH.search(str(error))):
                raise
            await self._connect(curbs_thinking=False)

    async def _listen(self) -> None:
        try:
            while True:
                await self._receive()
        except Exception as error:
            self._emit("failed", str(self._model.explain(error, self._key)))

    def _emit(self, kind: EventKind, text: str = "") -> None:
        self.events.put_nowait(Event(kind, self._key.hide_in_output(text)))

    def _emit_speech(self, pcm: bytes) -> None:
        self.events.put_nowait(Event("audio", audio=self._codec.decode(pcm)))

    async def _result_of(self, native: Mapping[str, Any]) -> Any:
        """Report a call, and carry it out."""
        reply = self._names.restore(Reply(tool_calls=(self._key.hide_in_output(native),)))
        parsed = parse_output("", reply.tool_calls, self._tools)
        if parsed.error:
            made = reply.tool_calls[0]["function"]
            broken = Event("call", str(made["arguments"]), Call(made["name"] or "", {}))
            self.events.put_nowait(broken)
            return {"error": parsed.error}
        (call,) = parsed.calls
        self.events.put_nowait(Event("call", call=call))
        return await self.respond(call) if self.respond else {}
