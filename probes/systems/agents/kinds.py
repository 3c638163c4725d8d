"""The specs of the agents that answer a turn at a time: in Python, and over HTTP."""

import json
from importlib.metadata import entry_points
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self

from pydantic import Field, JsonValue, model_validator

from voiceprobe.probes.systems.agents.replies import WholeReply
from voiceprobe.probes.systems.agents.spec import AudioFormat, CodeAgentSpec, RemoteAgentSpec
from voiceprobe.probes.systems.spec.parts import DEFAULT_TIMEOUT_S
from voiceprobe.probes.systems.users_code import HANDED_OVER

if TYPE_CHECKING:
    from voiceprobe.probes.systems.base import Caller
    from voiceprobe.probes.systems.spec import SystemSpec

PLUGIN_GROUP = "voiceprobe.systems"


def plugin_names() -> list[str]:
    """Nothing of a plug-in is imported until it is used."""
    return sorted(entry_points(group=PLUGIN_GROUP).names)


class PythonAgentSpec(WholeReply, CodeAgentSpec):
    """A class, an object or a function."""

    kind: Literal["python"] = "python"
    takes: Literal["audio", "text", "both"] = "both"
    """Its parameters, or its own `takes`, may narrow "both"."""
    options: dict[str, Any] = Field(default={})
    """Keyword arguments: to make a class, or for each call of anything else."""
    timeout_s: float = Field(default=DEFAULT_TIMEOUT_S, gt=0, le=86400)
    """How long to wait for an answer."""
    speaks: bool = False
    """It returns speech, so a reply without any is a fault of turn-taking."""

    def build(self, system: "SystemSpec") -> "Caller":
        from voiceprobe.probes.systems.agents.python import PythonCaller

        return PythonCaller(self)

    @property
    def is_handed_over(self) -> bool:
        return self.target.endswith(HANDED_OVER)

    @property
    def actions(self) -> list[str]:
        options = json.dumps(self.options, sort_keys=True, default=str)
        return [f"run the code {self.target} with the options {options}"]


class HttpAgentSpec(WholeReply, AudioFormat, RemoteAgentSpec):
    """A service that answers one POST for each turn."""

    kind: Literal["http"] = "http"
    body: Literal["audio", "multipart", "json"] = "audio"
    """With `audio`, the body is the recording itself, and text goes as JSON."""
    container: Literal["wav", "raw"] = "wav"
    audio_field: str = Field(default="audio", min_length=1)
    text_field: str = Field(default="text", min_length=1)
    conversation_field: str | None = Field(default=None, min_length=1)
    """The conversation's id always goes in the header X-Conversation-Id too."""
    tools_field: str | None = Field(default=None, min_length=1)
    """For an agent that takes the request's tools, in OpenAI's format."""
    fields: dict[str, JsonValue] = Field(default={})
    """Sent with every request."""

    schemes: ClassVar[tuple[str, ...]] = ("http", "https")

    @model_validator(mode="after")
    def _has_a_place_for_its_tools(self) -> Self:
        if self.tools_field and self.body == "audio" and self.takes_audio:
            raise ValueError('tools_field needs body = "json" or "multipart"')
        return self

    def build(self, system: "SystemSpec") -> "Caller":
        from voiceprobe.probes.systems.agents.http import HttpCaller

        return HttpCaller(self)

    @property
    def runs_own_tools(self) -> bool:
        return super().runs_own_tools and not self.tools_field

    def check_connection(self, timeout_s: float = 2) -> str:
        from voiceprobe.probes.systems.agents.http import HttpCaller

        HttpCaller(self).connect(timeout_s)
        return "Connected. Nothing was asked of it."
