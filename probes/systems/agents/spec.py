"""What the spec of any agent says: what it takes, and who carries out its calls."""

from typing import ClassVar, Literal

from pydantic import Field

from voiceprobe.probes.systems.spec.parts import CallerSpec


class AgentSpec(CallerSpec):
    """A whole assistant of the user's, with its own hearing, prompt and memory."""

    takes: Literal["audio", "text", "both"] = "audio"
    tools: str | None = Field(default=None, min_length=1)
    """The registry of the tools that it brings, if a request's do not reach it."""
    mcp_port: int | None = Field(default=None, ge=1, le=65535)
    """Where voiceprobe serves it the request's tools over MCP, and observes its calls."""

    design: ClassVar[str] = "agent"

    @property
    def takes_audio(self) -> bool:
        return self.takes != "text"

    @property
    def takes_text(self) -> bool:
        return self.takes != "audio"
