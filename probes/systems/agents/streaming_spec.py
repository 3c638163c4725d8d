"""The settings of any agent that is spoken to over one connection, and of a WebSocket service."""

import json
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from voiceprobe.probes.systems.agents.replies import ReplyPaths
from voiceprobe.probes.systems.agents.spec import AgentSpec, AudioFormat, RemoteAgentSpec

if TYPE_CHECKING:
    from voiceprobe.probes.exchange import Request
    from voiceprobe.probes.systems.agents.session import Session
    from voiceprobe.probes.systems.base import Caller
    from voiceprobe.probes.systems.spec.system import SystemSpec


class StreamingSpec(AgentSpec):
    """A kind lists this first among its bases, and writes `session`."""

    lead_in_s: float = Field(default=1, ge=0, le=10)
    """Noise before the words, in which a greeting may begin."""
    patience_s: float = Field(default=10, gt=0, le=600)
    """A silence that ends its turn, where it does not say that it is busy or done."""
    settle_s: float = Field(default=0.5, ge=0, le=600)
    """The least that is waited after it says that it is done."""
    timeout_s: float = Field(default=60, gt=0, le=86400)
    """For connecting, and for each answer."""

    streams = True

    @property
    def has_sessions(self) -> bool:
        return True

    @property
    def says_done(self) -> bool:
        """It marks the end of each answer."""
        return True

    def build(self, system: "SystemSpec") -> "Caller":
        from voiceprobe.probes.systems.agents.streaming import StreamingCaller

        return StreamingCaller(self, system)


_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_GIVEN = {
    "opening": ("tools", "system_prompt", "date", "api_key"),
    "audio_message": ("audio",),
    "end_message": (),
    "text_message": ("text",),
    "result_message": ("id", "name", "result", "result_json"),
}

Message = dict[str, Any] | str
"""JSON or plain text, with placeholders such as `{audio}` in its strings."""


class WebSocketSpec(StreamingSpec, RemoteAgentSpec, ReplyPaths, AudioFormat):
    """Any service, by the messages that it takes, and JMESPath for those that it sends."""

    kind: Literal["websocket"] = "websocket"
    opening: list[Message] = Field(default=[])
    audio_message: Message | None = None
    """With `{audio}` in base64. Without it, audio goes in binary frames."""
    end_message: list[Message] = Field(default=[])
    """Ends a turn, for a service that does not find the end by itself."""
    whole_clip: bool = False
    """A turn's audio is one message, a WAV file."""
    text_message: list[Message] = Field(default=[])
    result_message: list[Message] = Field(default=[])

    ready: str | None = None
    busy: str | None = None
    done: str | None = None
    interrupted: str | None = None
    error: str = "error || type == 'error'"
    call_id: str = "not_null(call_id, id)"
    """Within the call, or else within its message."""
    reply_audio: str | None = None
    """In base64. Binary frames are always taken for the reply's audio."""
    reply_sample_rate_hz: int | None = Field(default=None, ge=8000, le=192_000)

    @field_validator("opening", "end_message", "text_message", "result_message", mode="before")
    @classmethod
    def _listed(cls, messages: Any) -> Any:
        return [messages] if isinstance(messages, dict | str) else messages

    @field_validator("ready", "busy", "done", "interrupted", "error", "call_id", "reply_audio")
    @classmethod
    def _is_a_path(cls, path: str | None) -> str | None:
        return None if path is None else cls._is_jmespath(path)

    @model_validator(mode="after")
    def _can_be_spoken_to(self) -> Self:
        for name, given in _GIVEN.items():
            if unknown := self.placeholders(name) - {*given, "conversation"}:
                known = ", ".join(f"{{{each}}}" for each in (*given, "conversation"))
                raise ValueError(f"{name} has {{{min(unknown)}}}, and can have only {known}")
        if self.audio_message and "audio" not in self.placeholders("audio_message"):
            raise ValueError('audio_message needs "{audio}" where the audio goes')
        if self.takes_text and "text" not in self.placeholders("text_message"):
            raise ValueError('to take text, it needs a text_message with "{text}" in it')
        if self.busy and not self.done:
            raise ValueError("busy needs done, which ends it")
        if "api_key" in self.placeholders("opening") and not self.api_key_env:
            raise ValueError("{api_key} needs api_key_env")
        # No message says that there was no call, so a guess that finds none would pass for that.
        if not (self.is_set("calls") or self.mcp_port):
            raise ValueError("give calls, the path to the calls in its messages, or mcp_port")
        return self

    def placeholders(self, name: str) -> set[str]:
        return set(_PLACEHOLDER.findall(json.dumps(getattr(self, name), default=str)))

    @property
    def has_sessions(self) -> bool:
        return self.takes_audio and not (self.end_message or self.whole_clip)

    @property
    def says_done(self) -> bool:
        return bool(self.done)

    def session(self, system: "SystemSpec", request: "Request") -> "Session":
        from voiceprobe.probes.systems.agents.websocket import WebSocketSession

        return WebSocketSession(self, request)


def filled(template: Any, values: Mapping[str, Any]) -> Any:
    """A string that is only a placeholder becomes its value, of whatever type."""
    if isinstance(template, dict):
        return {key: filled(item, values) for key, item in template.items()}
    if isinstance(template, list):
        return [filled(item, values) for item in template]
    if not isinstance(template, str):
        return template
    if whole := _PLACEHOLDER.fullmatch(template):
        return values[whole[1]]
    return _PLACEHOLDER.sub(lambda found: as_text(values[found[1]]), template)


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=str)
