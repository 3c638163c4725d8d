"""What the spec of any agent says: what it takes, and who carries out its calls."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from voiceprobe.probes.runtime.http import check_port
from voiceprobe.probes.runtime.masking import with_urls_masked
from voiceprobe.probes.systems.spec.parts import CallerSpec, ServiceSpec, Spec
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.systems.readiness import Readiness
    from voiceprobe.tools_registry.tools import Registry

_HeaderName = Annotated[str, Field(pattern=r"^[\w!#$%&'*+.^`|~-]+$")]
_HeaderValue = Annotated[str, Field(pattern=r"^[!-~]([ -~]*[!-~])?$")]
_Variable = Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]{0,63}$")]


class AgentSpec(CallerSpec):
    """A whole assistant of the user's, with its own hearing, prompt and memory."""

    takes: Literal["audio", "text", "both"] = "audio"
    """What it can be sent."""
    tools: str | None = Field(default=None, min_length=1)
    """The tools that it brings: a registry's file, or an MCP server's address."""
    mcp_port: int | None = Field(default=None, ge=1, le=65535)
    """Where voiceprobe serves it the request's tools over MCP, and observes its calls."""
    mcp_wait_s: float = Field(default=1.0, ge=0, le=60)
    """How long after its answer a call over MCP may still come."""

    design: ClassVar[str] = "agent"

    @field_validator("tools")
    @classmethod
    def _holds_no_secret(cls, tools: str | None) -> str | None:
        if tools and with_urls_masked(tools) != tools:
            raise ValueError("runs store the address, so put its key in VOICEPROBE_MCP_KEY")
        return tools

    @property
    def takes_audio(self) -> bool:
        return self.takes != "text"

    @property
    def takes_text(self) -> bool:
        return self.takes != "audio"

    @property
    def runs_own_tools(self) -> bool:
        return self.mcp_port is None

    def own_tools(self) -> "Registry | None":
        from voiceprobe.probes.registries import open_registry

        return open_registry(self.tools) if self.tools else None

    @property
    def environment_secrets(self) -> set[str]:
        """What it is sent from the environment, and could quote."""
        return set()


class CodeAgentSpec(AgentSpec):
    """An agent that runs in this process."""

    target: str = Field(min_length=1)
    """As FILE.py:NAME or module:NAME."""

    runs_users_code = True

    @property
    def title(self) -> str:
        return Path(self.target).name

    @property
    def actions(self) -> list[str]:
        return [f"run the code {self.target}"]

    def check(self, found: "Readiness") -> None:
        file = self.target.rpartition(":")[0]
        if file.endswith(".py") and not Path(file).is_file():
            found.lacks.append(f"the file {file}")


class RemoteAgentSpec(ServiceSpec, AgentSpec):
    """An agent at an address. `api_key_env` is sent as a bearer token."""

    url: str
    """Where it takes a request."""
    headers: dict[_HeaderName, _HeaderValue] = Field(default={})
    headers_env: dict[_HeaderName, _Variable] = Field(default={})
    """For each header, the environment variable that holds its value."""

    schemes: ClassVar[tuple[str, ...]] = ("ws", "wss")

    @field_validator("url")
    @classmethod
    def _is_an_address_with_no_secret(cls, url: str | None) -> str | None:
        """Unlike an API's base, it is used as written, with any query or last slash."""
        parts = urlsplit(url or "")
        if parts.scheme not in cls.schemes or not parts.hostname:
            raise ValueError(f"give an address such as {cls.schemes[0]}://127.0.0.1:9000/assist")
        check_port(parts.geturl())
        if parts.username or parts.password:
            raise ValueError("runs store the address, so put a key in headers_env, not in it")
        return url

    @property
    def title(self) -> str:
        return self.masked().url

    @property
    def actions(self) -> list[str]:
        sends = [f"send the value of {name} to {self.url}" for name in self.headers_env.values()]
        return [*sends, *super().actions]

    @property
    def may_cost(self) -> bool:
        """Even on this machine, it may call a paid model or act on the world."""
        return True

    def check(self, found: "Readiness") -> None:
        unset = (name for name in self.headers_env.values() if not os.environ.get(name))
        found.lacks += [f"a value in {name}" for name in unset]
        super().check(found)

    @property
    def environment_secrets(self) -> set[str]:
        names = filter(None, (self.api_key_env, *self.headers_env.values()))
        values = [os.environ.get(name, "").strip() for name in names]
        # A server quotes a key without its scheme.
        return {each for value in values if value for each in (value, value.split()[-1])}

    def request_headers(self) -> dict[str, str]:
        """With the environment's values. Never store or show them."""
        bearer = {"Authorization": f"Bearer {_read(self.api_key_env)}"} if self.api_key_env else {}
        read = {header: _read(name) for header, name in self.headers_env.items()}
        return bearer | self.headers | read


def _read(variable: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not value:
        raise VoiceprobeError(
            f"The environment variable {variable} is not set. Set it, and start voiceprobe again."
        )
    if not (value.isascii() and value.isprintable()):
        raise VoiceprobeError(
            f"{variable} holds a line break or a character that is not ASCII. Copy it again."
        )
    return value


class AudioFormat(Spec):
    """How an agent takes its audio. `agents/encoding.py` writes and reads it."""

    sample_rate_hz: int = Field(default=16000, ge=8000, le=192_000)
    encoding: Literal["pcm16", "mulaw"] = "pcm16"
