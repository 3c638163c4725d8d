"""What the realtime APIs share: an optional SDK, a key, and one connection for each chat."""

import asyncio
import importlib
import logging
import re
import time
from abc import abstractmethod
from collections.abc import Coroutine, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

import numpy as np

from voiceprobe.probes.audio.clip import Clip, Samples, to_int16
from voiceprobe.probes.exchange import SpeechTiming
from voiceprobe.probes.runtime.extras import (
    can_install,
    has_extra,
    how_to_add,
    is_installed,
    require,
)
from voiceprobe.probes.runtime.http import MAX_REPLY_BYTES, HttpReply, timed_out_error
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.chat.model import Chat, ChatModel, Reply
from voiceprobe.probes.systems.chat.native_tools import ToolNames
from voiceprobe.probes.systems.servers.api import Key, known_way_out, quote, refusal
from voiceprobe.probes.systems.servers.endings import Ending, checked
from voiceprobe.probes.systems.spec.kinds import RealtimeSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import repair_surrogates
from voiceprobe.tools_registry.limits import MAX_CLIP_S, MAX_TEXT_BYTES

# Both services speak in 16-bit samples at this rate.
SPEECH_RATE_HZ = 24000
# Going away, internal error, restart, try again later, and bad gateway.
_OUTAGE_CLOSE_CODES = (1001, 1011, 1012, 1013, 1014)
# A model that cannot think refuses the setting for it, not always by name.
REFUSED_SWITCH = re.compile(r"reasoning|thinking|unsupported|invalid argument", re.IGNORECASE)
# The SDKs insist on a key, and given none would take one from the environment unasked.
NO_KEY = "none"
# At debug level, websockets logs every header and frame, the key among them.
_SILENT_LOG = logging.Logger("websockets", logging.CRITICAL + 1)
SOCKET_OPTIONS: dict[str, Any] = {
    "logger": _SILENT_LOG,
    "max_size": MAX_REPLY_BYTES,
    "close_timeout": 1,
}


class ServiceError(Exception):
    """The service's own account of a failure, which may hold the key."""


@dataclass
class Response:
    """What has come back so far, and when."""

    curbs_thinking: bool = False
    """Whether the model is asked to think as little as it can."""
    served_model: str = ""
    text: str = ""
    calls: list[Mapping[str, Any]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    ending: Ending = field(default_factory=Ending)
    pcm: bytearray = field(default_factory=bytearray)
    connected_s: float = 0
    asked_s: float = 0
    first_audio_s: float = 0
    first_output_s: float | None = None
    finished_s: float | None = None

    def mark_connected(self) -> None:
        self.connected_s = time.perf_counter()

    def mark_asked(self) -> None:
        self.asked_s = time.perf_counter()

    def mark_output(self) -> None:
        self.first_output_s = self.first_output_s or time.perf_counter()

    def mark_finished(self) -> None:
        self.finished_s = time.perf_counter()

    def add_text(self, text: str) -> None:
        self.text += text
        if len(self.text) > MAX_TEXT_BYTES:
            raise ServiceError(f"its output passed the limit of {MAX_TEXT_BYTES // 10**6} MB")

    def add_audio(self, pcm: bytes) -> None:
        if not self.pcm:
            self.first_audio_s = time.perf_counter()
        self.pcm += pcm
        if len(self.pcm) > 2 * SPEECH_RATE_HZ * MAX_CLIP_S:
            raise ServiceError(f"its speech passed the limit of {MAX_CLIP_S // 60} minutes")

    def speech(self) -> tuple[Clip, SpeechTiming] | tuple[None, None]:
        samples = np.frombuffer(self.pcm, "<i2", len(self.pcm) // 2)
        if len(samples) < 2:  # Resampling would leave nothing.
            return None, None
        timing = SpeechTiming((self.first_audio_s - self.asked_s) * 1000)
        return Clip.from_array(samples, SPEECH_RATE_HZ), timing


class RealtimeModel(ChatModel):
    service: ClassVar[str]
    sdk_modules: ClassVar[tuple[str, ...]]

    def __init__(self, spec: RealtimeSpec) -> None:
        self.spec = spec
        self._takes_thinking_switch = True

    def check(self) -> str:
        """A sentence on what was found. It imports no SDK, and contacts nothing."""
        self._refuse_if_lacking()
        sdk = "is installed" if has_extra(self.spec.extra) else "will be installed on first use"
        key = f" and {self.spec.api_key_env} is set" if self.spec.api_key_env else ""
        return f"The SDK {sdk}{key}. The service was not contacted."

    def _refuse_if_lacking(self) -> None:
        if not (all(map(is_installed, self.sdk_modules)) or can_install(self.spec.extra)):
            raise self._no_sdk_error()
        if not self.spec.model:
            raise VoiceprobeError(
                f"{self.service} needs a model. Name one in the system's settings."
            )
        if not (self.spec.api_key_env or self.spec.url):
            raise VoiceprobeError(
                f"{self.service} needs a key. Name the environment variable that holds it in "
                "api_key_env."
            )
        Key.of(self.spec)

    def load(self, progress: Progress = no_progress) -> None:
        self._refuse_if_lacking()
        require(self.service, self.spec.extra, progress=progress)
        try:
            for module in self.sdk_modules:
                importlib.import_module(module)
        except ImportError:
            raise self._no_sdk_error() from None

    def complete(self, chat: Chat) -> Reply:
        started_s = time.perf_counter()
        self.load()
        if any(turn.role == "assistant" and turn.audio and not turn.text for turn in chat.turns):
            raise VoiceprobeError(
                f"{self.service} takes the assistant's earlier turns only as text. Give their text."
            )
        key, names = Key.of(self.spec), ToolNames(chat)
        response = self._respond(chat, names, key)
        assert response.finished_s is not None
        audio, speech_timing = response.speech()
        answering_s = response.finished_s - response.connected_s
        timing_ms = {"excluded": (time.perf_counter() - started_s - answering_s) * 1000}
        if response.first_output_s:
            timing_ms["first_token"] = (response.first_output_s - response.connected_s) * 1000
        reply = Reply(
            text=repair_surrogates(key.hide_in_output(response.text)),
            tool_calls=tuple(key.hide_in_output(response.calls)),
            timing_ms=timing_ms,
            notes=tuple(key.hide_in_output(response.notes)),
            audio=audio,
            speech_timing=speech_timing,
            served_model=repair_surrogates(key.hide_in_output(response.served_model)),
        )
        ending = replace(response.ending, reasoning=key.hide_in_output(response.ending.reasoning))
        ending.stopped_by = key.hide_in_output(ending.stopped_by)
        return checked(names.restore(reply), ending, chat)

    def _respond(self, chat: Chat, names: ToolNames, key: Key) -> Response:
        curbs_thinking = self._takes_thinking_switch and not chat.decoding.thinking
        while True:
            response = Response(curbs_thinking=curbs_thinking)
            talk = self._converse(chat, names, key.value or NO_KEY, response)
            try:
                run_to_end(talk, self.spec.timeout_s)
            except Exception as error:  # The SDKs raise many kinds, and any may quote the key.
                # A connection that closes badly after the answer has cost nothing.
                if response.finished_s is None:
                    if not (curbs_thinking and REFUSED_SWITCH.search(str(error))):
                        raise self.explain(error, key) from None
                    curbs_thinking = False
                    continue
            if not chat.decoding.thinking:
                self._takes_thinking_switch = curbs_thinking
            return response

    @abstractmethod
    def connected(
        self, chat: Chat, names: ToolNames, key: str, response: Response, is_live: bool = False
    ) -> AbstractAsyncContextManager[Any]:
        """The SDK's connection, set up for the chat. If it `is_live`, turn detection is on."""

    @abstractmethod
    async def _converse(self, chat: Chat, names: ToolNames, key: str, response: Response) -> None:
        """Connect, send the chat, and fill in the response until it is finished."""

    def _ignored_settings_notes(self, chat: Chat, *settings: str) -> list[str]:
        ignored = [name for name in settings if getattr(chat.decoding, name) is not None]
        return [f"{self.service} has no setting for {', '.join(ignored)}."] if ignored else []

    def _no_sdk_error(self) -> VoiceprobeError:
        return VoiceprobeError(f"{self.service} needs {how_to_add(self.spec.extra)}.")

    def explain(self, error: Exception, key: Key) -> VoiceprobeError:
        from websockets.exceptions import InvalidStatus

        if isinstance(error, TimeoutError):
            return timed_out_error(self.service, self.spec.timeout_s)
        if isinstance(error, InvalidStatus):
            handshake = error.response
            headers = {name.lower(): value for name, value in handshake.headers.raw_items()}
            reply = HttpReply(handshake.status_code, headers, bytes(handshake.body or b""))
            return refusal(self.service, reply, key, self.spec.api_key_env)
        words = quote(str(error) or type(error).__name__, key)
        if isinstance(error, OSError):
            return VoiceprobeError(
                f"Cannot connect to {self.service}: {words}. Check the network and the address."
            )
        way_out = known_way_out(str(error))
        if _has_dropped(error):
            way_out = way_out or "Check the service, and try again."
            return VoiceprobeError(f"{self.service} dropped the connection: {words}. {way_out}")
        way_out = way_out or "Check the key and the model's name, and try again."
        return VoiceprobeError(f"{self.service} failed: {words}. {way_out}")


def pcm_of(samples: Samples) -> bytes:
    return to_int16(samples).astype("<i2").tobytes()


def pcm_pieces(samples: Samples, piece_samples: int) -> Iterator[bytes]:
    for start in range(0, len(samples), piece_samples):
        yield pcm_of(samples[start : start + piece_samples])


def _has_dropped(error: Exception) -> bool:
    """Whether it closed for a fault of its own or of the line, and not of the request."""
    from websockets.exceptions import ConnectionClosed

    # Gemini's SDK raises an error of its own in its place.
    closed = error if isinstance(error, ConnectionClosed) else error.__context__
    if not isinstance(closed, ConnectionClosed):
        return False
    return closed.rcvd.code in _OUTAGE_CLOSE_CODES if closed.rcvd else closed.sent is None


def run_to_end(work: Coroutine[Any, Any, None], timeout_s: float | None = None) -> None:
    limited = asyncio.wait_for(work, timeout_s)
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        # A notebook's thread already has a loop.
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(asyncio.run, limited).result()
    return asyncio.run(limited)
