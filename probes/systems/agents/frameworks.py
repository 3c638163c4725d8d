"""The settings of a Pipecat bot and of a LiveKit agent."""

import shutil
import sys
from typing import TYPE_CHECKING, Literal
from urllib.parse import urlsplit

from pydantic import Field

from voiceprobe.probes.runtime.folders import hosts_path
from voiceprobe.probes.systems.agents.spec import CodeAgentSpec, RemoteAgentSpec
from voiceprobe.probes.systems.agents.streaming_spec import StreamingSpec

if TYPE_CHECKING:
    from voiceprobe.probes.exchange import Request
    from voiceprobe.probes.systems.agents.session import Session
    from voiceprobe.probes.systems.base import Caller
    from voiceprobe.probes.systems.readiness import Readiness
    from voiceprobe.probes.systems.spec.system import SystemSpec


class PipecatSpec(StreamingSpec, RemoteAgentSpec):
    kind: Literal["pipecat"] = "pipecat"
    takes: Literal["audio", "text", "both"] = "both"
    serializer: Literal["eval", "protobuf"] | None = None
    """That of its transport. By default, the one that Pipecat's runner has on the url's route."""
    sample_rate_hz: int = Field(default=16000, ge=8000, le=192_000)
    """Its `audio_in_sample_rate`, since Pipecat does not resample what a WebSocket brings."""
    reports_calls: bool = False
    """Every tool's report level is `full`. Over protobuf, only then can "no call" be believed."""

    @property
    def chosen_serializer(self) -> str:
        is_plain = "ws-client" in urlsplit(self.url).path.split("/")
        return self.serializer or ("protobuf" if is_plain else "eval")

    @property
    def may_hide_calls(self) -> bool:
        """A call that was seen proves nothing of the others: each tool has its own level."""
        return self.chosen_serializer == "protobuf" and not (self.reports_calls or self.mcp_port)

    def build(self, system: "SystemSpec") -> "Caller":
        from voiceprobe.probes.systems.agents.pipecat import PipecatCaller

        return PipecatCaller(self, system)

    def session(self, system: "SystemSpec", request: "Request") -> "Session":
        from voiceprobe.probes.systems.agents.pipecat import PipecatSession

        return PipecatSession(self, request)


class LiveKitSpec(StreamingSpec, CodeAgentSpec):
    kind: Literal["livekit"] = "livekit"
    takes: Literal["audio", "text", "both"] = "both"
    target: str = Field(pattern=r"\.py:\w+$")
    """FILE.py:NAME, of its AgentServer or its entrypoint."""
    python: str | None = Field(default=None, min_length=1)
    """The one that has its packages. By default, ours."""
    simulate_tools: bool = False
    """Answer its calls in place of its tools, which then never run."""

    @property
    def runs_own_tools(self) -> bool:
        return super().runs_own_tools and not self.simulate_tools

    @property
    def actions(self) -> list[str]:
        return [*super().actions, *([f"run the program {self.python}"] if self.python else [])]

    def find_python(self) -> str | None:
        return shutil.which(hosts_path(self.python or sys.executable))

    def check(self, found: "Readiness") -> None:
        super().check(found)
        if not self.find_python():
            found.lacks.append(f"a Python at {self.python}")

    def begin_run(self) -> None:
        """No run meets what an earlier conversation left in the agent's process."""
        from voiceprobe.probes.systems.agents.livekit import retire_worker

        retire_worker(self, unless=lambda worker: not worker.has_conversed)

    def build(self, system: "SystemSpec") -> "Caller":
        from voiceprobe.probes.systems.agents.livekit import LiveKitCaller

        return LiveKitCaller(self, system)

    def session(self, system: "SystemSpec", request: "Request") -> "Session":
        from voiceprobe.probes.systems.agents.livekit import LiveKitSession

        return LiveKitSession(self, request)
