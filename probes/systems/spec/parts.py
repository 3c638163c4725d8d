"""What the spec of a recogniser or a caller says of itself, whatever its kind.

The rest of voiceprobe asks these questions, and never which kind a part is. A spec is read wherever
a run is, so it imports what runs its model only when it is asked to build or check that.
"""

import os
import re
from abc import abstractmethod
from typing import TYPE_CHECKING, ClassVar, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from voiceprobe.probes.runtime.http import check_port, is_loopback
from voiceprobe.probes.runtime.masking import masked, secrets_in
from voiceprobe.probes.systems.spec.languages import language_code

if TYPE_CHECKING:
    from voiceprobe.probes.exchange import Request
    from voiceprobe.probes.systems.agents.session import Session
    from voiceprobe.probes.systems.base import Caller, Recogniser
    from voiceprobe.probes.systems.chat.model import ChatModel
    from voiceprobe.probes.systems.readiness import Readiness
    from voiceprobe.probes.systems.spec.system import Device, SystemSpec
    from voiceprobe.tools_registry.tools import Registry

DEFAULT_TIMEOUT_S = 120
# The first request waits for the model to load, and a laptop writes slowly.
LAPTOP_TIMEOUT_S = 600
# They say what a model is like, and change no result.
DESCRIPTIVE_FIELDS = ("download_gb", "loaded_gb", "unquantised_gb", "languages")
# They may hold a key.
SECRET_FIELDS = ("url", "extra_body", "options", "headers", "fields", "opening")
_ENGLISH_ONLY = re.compile(
    r"whisper-.*\.en\b|distil-whisper/|-960h\b|-ls960\b|smollm2?-|/moonshine-(tiny|base)$",
    re.IGNORECASE,
)


class Spec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class PartSpec(Spec):
    """The defaults are those of a part that runs in this process and needs nothing."""

    languages: tuple[str, ...] = ()
    """Codes of the languages that its publisher says it takes. Empty if that is not known."""
    model: str = ""
    if TYPE_CHECKING:  # Each kind declares it as a Literal, after the fields that it inherits.
        kind: str

    aids: ClassVar[tuple[str, ...]] = ()
    """Those that it can have."""
    is_remote: ClassVar[bool] = False
    """It runs at an address, and takes none of this machine's time."""
    is_server: ClassVar[bool] = False
    """Another process runs it: a remote one, or one that we start."""
    runs_users_code: ClassVar[bool] = False
    runs_in_torch: ClassVar[bool] = False
    is_large: ClassVar[bool] = False
    """Memory, disk and packages are checked before any part of its system is fetched."""
    spills_to_host: ClassVar[bool] = False
    """What does not fit a GPU stays in the host's memory."""

    @property
    def title(self) -> str:
        """What a message calls it."""
        return self.model

    @property
    def takes_audio(self) -> bool:
        """False where it is known to read text alone."""
        return True

    @property
    def packages(self) -> list[str]:
        """Those that load its weights, as `extras.require` takes them."""
        return []

    @property
    def actions(self) -> list[str]:
        """What running it does, in words. A run from elsewhere needs the user's word for each."""
        return [f"load the model {self.model}"]

    @property
    def may_cost(self) -> bool:
        """Whether it may spend money. The user's code can read any key, and call anything."""
        return self.runs_users_code

    @property
    def longest_wait_s(self) -> float:
        """Before a request to its server has timed out, in every try."""
        return 0

    def check(self, found: "Readiness") -> None:
        """Note what it lacks, and what it will fetch or contact. Nothing is loaded or contacted."""

    def require_program(self, name: str) -> None:
        """Raise if it needs a program that is not installed."""

    def check_connection(self, timeout_s: float = 2) -> str:
        """A sentence on its server, if it has one. Raises if the spec would not work."""
        return ""

    def unnamed_model(self) -> str | None:
        """What its server serves now, if the spec leaves the choice to the server."""
        return None

    def need_bytes(self, device_kind: str) -> float:
        """The memory that it takes on `cuda`, `mps` or `cpu`. 0 if that is not known."""
        return 0

    def quantised(self, quantization: str) -> Self:
        """The same model in fewer bits, where that can be asked for."""
        return self

    def files_revision(self) -> str | None:
        """Of the user's own weights, which can be replaced under the same name. It loads none."""
        return None

    def language_warning(self, language: str) -> str | None:
        known = self.languages or (("en",) if _ENGLISH_ONLY.search(self.title) else ())
        if not known or language_code(language) in map(language_code, known):
            return None
        listed = "English" if known == ("en",) else ", ".join(known)
        return f"{self.title or 'The model'} is made for {listed}, not {language!r}."

    @property
    def secrets(self) -> set[str]:
        return secrets_in({name: getattr(self, name, None) for name in SECRET_FIELDS})

    def masked(self) -> Self:
        held = (name for name in SECRET_FIELDS if name in type(self).model_fields)
        return self.model_copy(update={name: masked(getattr(self, name)) for name in held})


class RecogniserSpec(PartSpec):
    @abstractmethod
    def build(self, system: "SystemSpec") -> "Recogniser":
        """Nothing is loaded yet."""


class CallerSpec(PartSpec):
    is_prompted: ClassVar[bool] = False
    """It is a chat model, with a prompt and decoding settings."""
    streams: ClassVar[bool] = False
    """Audio goes to it, and comes back, in pieces over one connection."""
    leads_on_a_gpu: ClassVar[bool] = False
    """It is offered first where a GPU fits it."""
    rules_version: ClassVar[int | None] = None
    """Of rules of ours that decide its answers. It counts as a revision, beside its weights'."""

    @abstractmethod
    def build(self, system: "SystemSpec") -> "Caller":
        """Nothing is loaded yet."""

    @property
    def design(self) -> str:
        """What a system is called that has no recogniser before this caller."""
        if self.is_remote:
            return "realtime API" if self.streams else "server"
        return "SpeechLM" if self.takes_audio else "text only"

    @property
    def takes_text(self) -> bool:
        return True

    @property
    def runs_own_tools(self) -> bool:
        """Whether a call of its may really be carried out, by tools that are not ours."""
        return False

    @property
    def is_handed_over(self) -> bool:
        """Whether it is an object of this process, which no other can have."""
        return False

    def own_tools(self) -> "Registry | None":
        """Those that it brings, if the spec names them."""
        return None

    @property
    def has_sessions(self) -> bool:
        """Whether `session` can be asked for."""
        return False

    def session(self, system: "SystemSpec", request: "Request") -> "Session":
        """A conversation, not yet opened, with the request's tools and context.

        In it the system finds the ends of the user's turns by itself.
        """
        raise NotImplementedError

    def begin_run(self) -> None:
        """Let go of whatever an earlier run has left, and could answer in this one."""

    @property
    def has_native_tools(self) -> bool:
        """Whether the tools go through a server's own tool calling, and not in the prompt."""
        return False

    @property
    def is_toy(self) -> bool:
        """It shows the path, and is nobody's second choice."""
        return False


class ChatSpec(CallerSpec):
    """A language model. Prompts, the shortlist and judging are written once for all of them."""

    is_prompted = True

    @abstractmethod
    def build_model(self, device: "Device") -> "ChatModel": ...

    def build(self, system: "SystemSpec") -> "Caller":
        from voiceprobe.probes.systems.chat.caller import ChatCaller

        return ChatCaller(system, self.build_model(system.device))


class WeightsSpec(PartSpec):
    model: str = Field(min_length=1)
    """A Hub id or a folder."""
    download_gb: float | None = None
    """Roughly, where it is known without asking the Hub."""


class ServiceSpec(PartSpec):
    api_key_env: str | None = Field(default=None, pattern=r"^[A-Z_][A-Z0-9_]{0,63}$")
    """The name of the environment variable that holds the key, never the key."""
    url: str | None = None
    timeout_s: float = Field(default=DEFAULT_TIMEOUT_S, gt=0, le=86400)

    is_remote = is_server = True

    @field_validator("url")
    @classmethod
    def _is_an_address_with_no_secret(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https", "ws", "wss") or not parts.hostname:
            raise ValueError("give an address such as http://127.0.0.1:8000/v1")
        check_port(url)
        if parts.username or parts.password or parts.query or parts.fragment:
            raise ValueError("runs store the address, so put a key in the environment, not in it")
        return url.rstrip("/")

    @property
    def actions(self) -> list[str]:
        service = self.url or self.kind
        sends = [f"send the value of {self.api_key_env} to {service}"] if self.api_key_env else []
        return [*sends, f"contact {service}"]

    @property
    def may_cost(self) -> bool:
        # Ollama passes such a model's requests on to its paid service.
        is_passed_on = self.model.endswith((":cloud", "-cloud"))
        return bool(self.api_key_env or is_passed_on) or not is_loopback(self.url or "")

    @property
    def longest_wait_s(self) -> float:
        return self.timeout_s

    def check(self, found: "Readiness") -> None:
        if self.api_key_env and not os.environ.get(self.api_key_env):
            found.lacks.append(f"a key in {self.api_key_env}")
        found.needs.append(
            f"a server at {self.masked().url}" if self.url else "its maker's hosted service"
        )


class Speaker(Spec):
    speaks: bool = False
    """Ask for the reply as speech, and keep it."""
    voice: str | None = Field(default=None, min_length=1)
    """The service's name for a voice."""

    @model_validator(mode="after")
    def _has_a_voice_only_to_speak(self) -> Self:
        if self.voice and not self.speaks:
            raise ValueError("voice needs speaks = true")
        return self
