"""The kinds of recogniser and caller: the two lists, and the specs of those that are built in."""

import json
from abc import abstractmethod
from contextlib import suppress
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from voiceprobe.probes.runtime.folders import hosts_path
from voiceprobe.probes.systems.revisions import revision_of
from voiceprobe.probes.systems.spec.languages import language_code
from voiceprobe.probes.systems.spec.parts import (
    LAPTOP_TIMEOUT_S,
    CallerSpec,
    ChatSpec,
    RecogniserSpec,
    ServiceSpec,
    Speaker,
    WeightsSpec,
)
from voiceprobe.probes.systems.speechlm.families import FAMILIES
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.exchange import Request
    from voiceprobe.probes.systems.agents.session import Session
    from voiceprobe.probes.systems.base import Caller, Recogniser
    from voiceprobe.probes.systems.chat.model import ChatModel
    from voiceprobe.probes.systems.readiness import Readiness
    from voiceprobe.probes.systems.servers.api import Api
    from voiceprobe.probes.systems.servers.realtime import RealtimeModel
    from voiceprobe.probes.systems.spec.system import Device, SystemSpec

# A new kind is a module with its spec and what that builds, and one "module:Class" here.
RECOGNISER_KINDS = (
    f"{__name__}:WhisperSpec",
    f"{__name__}:TransformersRecogniserSpec",
    f"{__name__}:ServerRecogniserSpec",
)
CALLER_KINDS = (
    f"{__name__}:MatcherSpec",
    f"{__name__}:PluginSpec",
    f"{__name__}:LocalChatSpec",
    f"{__name__}:SpeechLMSpec",
    f"{__name__}:LlamaCppSpec",
    f"{__name__}:ServerChatSpec",
    f"{__name__}:OpenAIRealtimeSpec",
    f"{__name__}:GeminiLiveSpec",
    "voiceprobe.probes.systems.agents.kinds:PythonAgentSpec",
    "voiceprobe.probes.systems.agents.kinds:HttpAgentSpec",
    "voiceprobe.probes.systems.agents.streaming_spec:WebSocketSpec",
    "voiceprobe.probes.systems.agents.frameworks:PipecatSpec",
    "voiceprobe.probes.systems.agents.frameworks:LiveKitSpec",
)
# Raise it in a release that changes what the matcher answers.
MATCHER_VERSION = 4
_MATCHER = "voiceprobe.probes.systems.matcher.caller:MatcherCaller"
_TOO_SMALL_TO_ADVISE_GB = 1


class WhisperSpec(WeightsSpec, RecogniserSpec):
    """Whisper through faster-whisper. `model` may be a size, such as `base` or `turbo`."""

    kind: Literal["whisper"] = "whisper"

    aids = ("vocabulary_hints", "short_window", "second_pass")

    def build(self, system: "SystemSpec") -> "Recogniser":
        from voiceprobe.probes.systems.asr.whisper import WhisperRecogniser

        return WhisperRecogniser(self, system)

    @property
    def title(self) -> str:
        from voiceprobe.probes.systems.asr.whisper_files import whisper_name

        return whisper_name(self.model)

    def check(self, found: "Readiness") -> None:
        from voiceprobe.probes.systems.asr.whisper_files import find_whisper

        found.need_weights(self, find_whisper)

    def need_bytes(self, device_kind: str) -> float:
        from voiceprobe.probes.systems.asr.whisper_files import find_whisper

        size_bytes = (self.download_gb or 0) * 1e9
        with suppress(VoiceprobeError):
            if self.download_gb is None and (folder := find_whisper(self.model)):
                size_bytes = (folder / "model.bin").stat().st_size
        # float16 on a card and int8 elsewhere, and a quarter of the download to work in.
        return size_bytes * (1.25 if device_kind == "cuda" else 0.75)


class MatcherSpec(WeightsSpec, CallerSpec):
    """The default caller. `model` is a sentence-embedding model in ONNX format."""

    kind: Literal["matcher"] = "matcher"

    rules_version = MATCHER_VERSION
    takes_audio: ClassVar[bool] = False

    def build(self, system: "SystemSpec") -> "Caller":
        caller: Caller = resolve_name(_MATCHER)(self, system.language)
        return caller

    def check(self, found: "Readiness") -> None:
        from voiceprobe.probes.systems.text.embedding import find_embedder

        found.need_weights(self, find_embedder)

    def language_warning(self, language: str) -> str | None:
        # Whatever its embedding model knows, its rules for numbers and clauses are English.
        is_english = language_code(language) == "en"
        return None if is_english else f"The matcher reads English, not {language!r}."


class PluginSpec(CallerSpec):
    """A class of the user's, from the entry-point group `voiceprobe.systems`."""

    model: Literal[""] = Field(default="", exclude=True)
    kind: Literal["plugin"] = "plugin"
    entry_point: str
    options: dict[str, Any] = Field(default={})
    speaks: bool = False
    """It returns speech, so a reply without any is a fault of turn-taking."""

    runs_users_code = True
    design: ClassVar[str] = "plug-in"

    def build(self, system: "SystemSpec") -> "Caller":
        from voiceprobe.probes.systems.agents.python import PluginCaller

        return PluginCaller(self)

    @property
    def title(self) -> str:
        return self.entry_point

    @property
    def actions(self) -> list[str]:
        options = json.dumps(self.options, sort_keys=True, default=str)
        return [f"run the plug-in {self.entry_point!r} with the options {options}"]

    def check(self, found: "Readiness") -> None:
        from voiceprobe.probes.systems.agents.kinds import plugin_names

        if self.entry_point not in plugin_names():
            found.lacks.append(f"the plug-in {self.entry_point}")


class TorchSpec(WeightsSpec):
    """A model that transformers runs in this process."""

    revision: str | None = None
    dtype: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    quantization: Literal["none", "8bit", "4bit"] = "none"
    loaded_gb: float | None = Field(default=None, gt=0)
    """The weights that are loaded, in half precision, where that is not all of the download."""
    unquantised_gb: float | None = Field(default=None, ge=0)
    """How much of that stays in half precision under `quantization`."""

    is_large = runs_in_torch = True

    @property
    def packages(self) -> list[str]:
        quantizer = [] if self.quantization == "none" else ["quantize"]
        return ["torch", "transformers", "accelerate", "llguidance", *quantizer]

    @property
    def is_toy(self) -> bool:
        return (self.download_gb or 0) < _TOO_SMALL_TO_ADVISE_GB

    @property
    def working_memory_factor(self) -> float:
        return 1

    def check(self, found: "Readiness") -> None:
        from voiceprobe.probes.runtime.downloads import find_checkpoint

        found.need_weights(self, lambda model: find_checkpoint(model, self.revision))

    def need_bytes(self, device_kind: str) -> float:
        from voiceprobe.probes.systems.readiness import model_bytes

        return model_bytes(self, device_kind)

    def quantised(self, quantization: str) -> Self:
        return self.model_copy(update={"quantization": quantization})

    def files_revision(self) -> str | None:
        return revision_of(folder) if (folder := hosts_path(self.model)).is_dir() else None


class TransformersRecogniserSpec(TorchSpec, RecogniserSpec):
    kind: Literal["transformers"] = "transformers"

    def build(self, system: "SystemSpec") -> "Recogniser":
        from voiceprobe.probes.systems.asr.transformers_recogniser import TransformersRecogniser

        return TransformersRecogniser(self, system.device, system.language, system.vocabulary)


class LocalChatSpec(TorchSpec, ChatSpec):
    """A text chat model."""

    kind: Literal["transformers"] = "transformers"

    aids = ("tool_shortlist", "prompt_cache", "constrained_decoding")
    takes_audio: ClassVar[bool] = False

    def build_model(self, device: "Device") -> "ChatModel":
        from voiceprobe.probes.systems.local.chat import LocalChat

        return LocalChat(self, device)


class SpeechLMSpec(TorchSpec, ChatSpec):
    """An audio-in, text-out model."""

    kind: Literal["speechlm"] = "speechlm"
    family: str | None = None
    """Its `model_type`. The checkpoint says; naming it lets us check packages before a download."""

    aids = ("constrained_decoding",)
    leads_on_a_gpu = True

    def build_model(self, device: "Device") -> "ChatModel":
        from voiceprobe.probes.systems.speechlm.model import SpeechLM

        return SpeechLM(self, device)

    @property
    def packages(self) -> list[str]:
        family = FAMILIES.get(self.family or "")
        return [*super().packages, *(family.packages if family else ())]

    @property
    def working_memory_factor(self) -> float:
        family = FAMILIES.get(self.family or "")
        return family.working_memory_factor if family else 1

    def check(self, found: "Readiness") -> None:
        super().check(found)
        if self.family not in (None, *FAMILIES):
            found.lacks.append(f"a known family (one of {', '.join(FAMILIES)})")


class LlamaCppSpec(WeightsSpec, ChatSpec):
    """A model that llama.cpp serves for us. `model` may also be a .gguf file.

    It has no place for a command or an option of one, so no file can name one.
    """

    kind: Literal["llama.cpp"] = "llama.cpp"
    revision: str | None = None
    quant: str | None = Field(default=None, min_length=1)
    """Which of the model's files, such as Q8_0."""
    mmproj: bool | str = False
    """The projector through which it hears: true for the one beside the model, or its name."""
    context_tokens: int = Field(default=32768, ge=256)
    loaded_gb: float | None = Field(default=None, gt=0)
    """The memory that it takes with that context, where that is known."""
    native_tools: bool = True
    timeout_s: float = Field(default=LAPTOP_TIMEOUT_S, gt=0, le=86400)

    aids = ("prompt_cache",)
    is_server = is_large = spills_to_host = True

    def build_model(self, device: "Device") -> "ChatModel":
        from voiceprobe.probes.systems.servers.llama_cpp import LlamaCpp

        return LlamaCpp(self, device)

    @property
    def takes_audio(self) -> bool:
        return bool(self.mmproj)

    @property
    def has_native_tools(self) -> bool:
        return self.native_tools

    @property
    def actions(self) -> list[str]:
        projector = f" and {self.mmproj}" if isinstance(self.mmproj, str) else ""
        revision = f" at {self.revision}" if self.revision else ""
        return [f"start llama.cpp with {self.model}{revision}{projector}"]

    @property
    def longest_wait_s(self) -> float:
        return self.timeout_s

    def check(self, found: "Readiness") -> None:
        from voiceprobe.probes.systems.servers.llama_cpp import check_program_and_files

        check_program_and_files(self, found)

    def require_program(self, name: str) -> None:
        from voiceprobe.probes.systems.servers.llama_cpp import required_program

        required_program(name)

    def need_bytes(self, device_kind: str) -> float:
        from voiceprobe.probes.systems.servers.llama_cpp import need_bytes

        with suppress(VoiceprobeError):
            return need_bytes(self)
        return 0

    def files_revision(self) -> str | None:
        from voiceprobe.probes.systems.servers.llama_cpp import find_ggufs, is_a_path

        return found.revision if is_a_path(self.model) and (found := find_ggufs(self)) else None


class ApiSpec(ServiceSpec):
    url: str
    """The base of an OpenAI-compatible API."""
    retries: int = Field(default=2, ge=0, le=10)

    @property
    def longest_wait_s(self) -> float:
        return self.timeout_s * (self.retries + 1)

    def check_connection(self, timeout_s: float = 2) -> str:
        return f"Connected. It serves {self._api().confirm_model(timeout_s)}."

    def unnamed_model(self) -> str | None:
        if self.model:
            return None
        (api := self._api()).load()
        return api.model

    def _api(self) -> "Api":
        from voiceprobe.probes.systems.servers.api import Api

        return Api(self)


class ServerRecogniserSpec(ApiSpec, RecogniserSpec):
    kind: Literal["server"] = "server"

    def build(self, system: "SystemSpec") -> "Recogniser":
        from voiceprobe.probes.systems.servers.transcription import ServerRecogniser

        return ServerRecogniser(self, system.language, system.vocabulary)


class ServerChatSpec(Speaker, ApiSpec, ChatSpec):
    kind: Literal["server"] = "server"
    native_tools: bool = True
    """Send the tools in the request's `tools` field, and not in the prompt."""
    # These two are left out when unset, so that what a release stored keeps its fingerprint.
    max_native_tools: int | None = Field(default=None, ge=1, exclude_if=lambda most: most is None)
    """More than these go in the prompt."""
    system_message: bool = Field(default=True, exclude_if=bool)
    """If false, its text opens the user's first turn."""
    tool_choice: Literal["auto", "required"] | None = None
    user_role: str = "user"
    audio_part: Literal["input_audio", "audio_url"] = "input_audio"
    audio_piece_s: float | None = Field(default=None, ge=1)
    """Send longer audio as several parts of this length."""
    max_audio_s: float | None = Field(default=None, gt=0)
    """Refuse longer audio, where the server would cut it in silence."""
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    extra_body: dict[str, Any] = Field(default={})

    @model_validator(mode="after")
    def _chooses_only_among_native_tools(self) -> Self:
        if self.tool_choice and not self.native_tools:
            raise ValueError("tool_choice needs native_tools")
        return self

    def build_model(self, device: "Device") -> "ChatModel":
        from voiceprobe.probes.systems.servers.chat import ServerChat

        return ServerChat(self)

    @property
    def has_native_tools(self) -> bool:
        return self.native_tools


class RealtimeSpec(Speaker, ServiceSpec, ChatSpec):
    """A realtime API, reached through its maker's SDK."""

    extra: ClassVar[str]
    """Ours that installs the SDK."""
    has_native_tools: ClassVar[bool] = True
    has_sessions: ClassVar[bool] = True
    streams = True

    @abstractmethod
    def build_model(self, device: "Device") -> "RealtimeModel": ...

    def check(self, found: "Readiness") -> None:
        found.need_packages([self.extra])
        super().check(found)

    def check_connection(self, timeout_s: float = 2) -> str:
        return self.build_model("auto").check()


class OpenAIRealtimeSpec(RealtimeSpec):
    kind: Literal["openai-realtime"] = "openai-realtime"
    tool_choice: Literal["auto", "required"] | None = Field(
        default=None, exclude_if=lambda choice: choice is None
    )

    extra = "openai"

    def build_model(self, device: "Device") -> "RealtimeModel":
        from voiceprobe.probes.systems.servers.openai_realtime import OpenAIRealtime

        return OpenAIRealtime(self)

    def session(self, system: "SystemSpec", request: "Request") -> "Session":
        from voiceprobe.probes.systems.servers.openai_realtime import OpenAISession

        return OpenAISession(self.build_model(system.device), system, request)


class GeminiLiveSpec(RealtimeSpec):
    kind: Literal["gemini-live"] = "gemini-live"

    extra = "gemini"

    def build_model(self, device: "Device") -> "RealtimeModel":
        from voiceprobe.probes.systems.servers.gemini_live import GeminiLive

        return GeminiLive(self)

    def session(self, system: "SystemSpec", request: "Request") -> "Session":
        from voiceprobe.probes.systems.servers.gemini_live import GeminiSession

        return GeminiSession(self.build_model(system.device), system, request)
