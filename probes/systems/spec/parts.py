"""Each kind of recogniser and caller, with its fields."""

from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from voiceprobe.probes.runtime.http import check_port
from voiceprobe.probes.runtime.masking import masked, secrets_in
from voiceprobe.probes.systems.spec.base import Spec

DEFAULT_TIMEOUT_S = 120
# The first request waits for the model to load, and a laptop writes slowly.
LAPTOP_TIMEOUT_S = 600
# They say what a model is like, and change no result.
DESCRIPTIVE_FIELDS = ("download_gb", "loaded_gb", "unquantised_gb", "languages")
# They may hold a key.
SECRET_FIELDS = ("url", "extra_body", "options")


class _Part(Spec):
    languages: tuple[str, ...] = ()
    """Codes of the languages that its publisher says it takes. Empty if that is not known."""

    @property
    def secrets(self) -> set[str]:
        return secrets_in({name: getattr(self, name, None) for name in SECRET_FIELDS})

    def masked(self) -> Self:
        held = (name for name in SECRET_FIELDS if name in type(self).model_fields)
        return self.model_copy(update={name: masked(getattr(self, name)) for name in held})


class Weights(_Part):
    model: str = Field(min_length=1)
    """A Hub id or a folder."""
    download_gb: float | None = None
    """Roughly, where it is known without asking the Hub."""


class _TorchWeights(Weights):
    revision: str | None = None
    dtype: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    quantization: Literal["none", "8bit", "4bit"] = "none"
    loaded_gb: float | None = Field(default=None, gt=0)
    """The weights that are loaded, in half precision, where that is not all of the download."""
    unquantised_gb: float | None = Field(default=None, ge=0)
    """How much of that stays in half precision under `quantization`."""


class _Service(_Part):
    model: str = ""
    api_key_env: str | None = Field(default=None, pattern=r"^[A-Z_][A-Z0-9_]{0,63}$")
    """The name of the environment variable that holds the key, never the key."""
    url: str | None = None
    timeout_s: float = Field(default=DEFAULT_TIMEOUT_S, gt=0, le=86400)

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


class _HttpService(_Service):
    url: str
    """The base of an OpenAI-compatible API."""
    retries: int = Field(default=2, ge=0, le=10)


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


class WhisperSpec(Weights):
    """Whisper through faster-whisper. `model` may be a size, such as `base` or `turbo`."""

    kind: Literal["whisper"] = "whisper"


class TransformersRecogniserSpec(_TorchWeights):
    kind: Literal["transformers"] = "transformers"


class ServerRecogniserSpec(_HttpService):
    kind: Literal["server"] = "server"


# Saved with each result. Raise it in a release that changes what the matcher answers.
MATCHER_VERSION = 2


class MatcherSpec(Weights):
    """`model` is a sentence-embedding model in ONNX format."""

    kind: Literal["matcher"] = "matcher"


class LocalChatSpec(_TorchWeights):
    """A text chat model through transformers."""

    kind: Literal["transformers"] = "transformers"


class SpeechLMSpec(_TorchWeights):
    """An audio-in, text-out model through transformers."""

    kind: Literal["speechlm"] = "speechlm"
    family: str | None = None
    """Its `model_type`. The checkpoint says; naming it lets us check packages before a download."""


class ServerChatSpec(Speaker, _HttpService):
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


class LlamaCppSpec(Weights):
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


class OpenAIRealtimeSpec(Speaker, _Service):
    kind: Literal["openai-realtime"] = "openai-realtime"
    tool_choice: Literal["auto", "required"] | None = Field(
        default=None, exclude_if=lambda choice: choice is None
    )


class GeminiLiveSpec(Speaker, _Service):
    kind: Literal["gemini-live"] = "gemini-live"


class PluginSpec(_Part):
    """A class of the user's, from the entry-point group `voiceprobe.systems`."""

    kind: Literal["plugin"] = "plugin"
    entry_point: str
    options: dict[str, Any] = Field(default={})
    speaks: bool = False
    """It returns speech, so a reply without any is a fault of turn-taking."""


TorchSpec = TransformersRecogniserSpec | LocalChatSpec | SpeechLMSpec
ServiceSpec = ServerRecogniserSpec | ServerChatSpec | OpenAIRealtimeSpec | GeminiLiveSpec
RecogniserSpec = WhisperSpec | TransformersRecogniserSpec | ServerRecogniserSpec
ChatSpec = (
    LocalChatSpec
    | SpeechLMSpec
    | LlamaCppSpec
    | ServerChatSpec
    | OpenAIRealtimeSpec
    | GeminiLiveSpec
)
CallerSpec = MatcherSpec | PluginSpec | ChatSpec


def can_hear(caller: object) -> bool:
    """False where it is known to read text alone."""
    if isinstance(caller, LlamaCppSpec):
        return bool(caller.mmproj)
    return not isinstance(caller, MatcherSpec | LocalChatSpec)
