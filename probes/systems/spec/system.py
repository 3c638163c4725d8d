"""A whole system: its parts and settings, and what follows from them."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from voiceprobe.probes.runtime.masking import with_urls_masked, without
from voiceprobe.probes.systems.spec.base import Spec
from voiceprobe.probes.systems.spec.parts import (
    DESCRIPTIVE_FIELDS,
    CallerSpec,
    ChatSpec,
    GeminiLiveSpec,
    LlamaCppSpec,
    LocalChatSpec,
    OpenAIRealtimeSpec,
    PluginSpec,
    RecogniserSpec,
    ServerChatSpec,
    ServiceSpec,
    Speaker,
    SpeechLMSpec,
    Weights,
    WhisperSpec,
)
from voiceprobe.probes.systems.spec.settings import Aids, Decoding, Device

Verified = Literal["real weights", "tiny checkpoint", "mock", "not verified"]
AUTO_PROMPT = "auto"
"""Each model gets the tools in the format that it was trained on."""
_PromptName = Literal[
    "auto", "default", "tagged", "audio2tool", "smollm2", "hermes", "gemma3", "phi4"
]


def _usual_prompt(fields: dict[str, Any]) -> str:
    """A system that takes no prompt is stored as it always was."""
    return AUTO_PROMPT if isinstance(fields.get("caller"), ChatSpec) else "default"


class SystemSpec(Spec):
    name: str = Field(min_length=1)
    description: str = ""
    baseline: bool = False
    """A floor to compare models with, and not a model to ship. Say so wherever it is shown."""
    verified: Verified = "not verified"
    licence: str | None = Field(default=None, min_length=1)
    """Of its models, as their publishers state it. None if that is not known."""
    serve: str | None = None
    """The command that starts its server. It is shown, never run."""
    front_end: str | None = Field(default=None, min_length=1)
    """The function that the audio goes through first, as module:function or file.py:function."""
    recogniser: Annotated[RecogniserSpec, Field(discriminator="kind")] | None = None
    caller: Annotated[CallerSpec, Field(discriminator="kind")]
    aids: Aids = Aids()
    shortlist_size: int = Field(default=8, ge=1)
    prompt: str = Field(default_factory=_usual_prompt)
    """A built-in prompt's name, or the text of one."""
    prompt_style: _PromptName | None = None
    """For a text: the built-in prompt whose way of listing tools and asking for calls it keeps."""
    decoding: Decoding = Decoding()
    language: str = "en"
    device: Device = "auto"

    @field_validator("name")
    @classmethod
    def _holds_no_secret(cls, name: str) -> str:
        """A server is named by its address."""
        return with_urls_masked(name)

    @model_validator(mode="after")
    def _has_only_aids_that_apply(self) -> Self:
        if useless := [aid for aid in self.aids.switched_on if aid not in self.possible_aids]:
            raise ValueError(
                f"the aid {useless[0]} does not apply to this kind of system, which can have "
                f"{', '.join(self.possible_aids)}"
            )
        return self

    @property
    def label(self) -> str:
        return f"{self.name} (baseline)" if self.baseline else self.name

    @property
    def is_prompted(self) -> bool:
        return isinstance(self.caller, ChatSpec)

    @property
    def has_native_tools(self) -> bool:
        if isinstance(self.caller, ServerChatSpec | LlamaCppSpec):
            return self.caller.native_tools
        return isinstance(self.caller, OpenAIRealtimeSpec | GeminiLiveSpec)

    @property
    def speaks(self) -> bool:
        return isinstance(self.caller, Speaker | PluginSpec) and self.caller.speaks

    @property
    def is_remote(self) -> bool:
        return any(isinstance(part, ServiceSpec) for part in (self.recogniser, self.caller))

    @property
    def computes_here(self) -> bool:
        return any(
            isinstance(part, Weights | PluginSpec) for part in (self.recogniser, self.caller)
        )

    @property
    def possible_aids(self) -> list[str]:
        applies = {
            "speech_gate": True,
            "vocabulary_hints": isinstance(self.recogniser, WhisperSpec),
            "short_window": isinstance(self.recogniser, WhisperSpec),
            "second_pass": isinstance(self.recogniser, WhisperSpec),
            # The shortlist is chosen by the words, which only a cascade has.
            "tool_shortlist": self.is_prompted
            and (self.recogniser is not None or isinstance(self.caller, LocalChatSpec)),
            "prompt_cache": isinstance(self.caller, LocalChatSpec | LlamaCppSpec),
            "constrained_decoding": isinstance(self.caller, LocalChatSpec | SpeechLMSpec),
        }
        return [aid for aid, does_apply in applies.items() if does_apply]

    def plain(self) -> Self:
        """The same system with every aid off."""
        return self.model_copy(update={"aids": Aids()})

    @property
    def secrets(self) -> set[str]:
        return self.caller.secrets | (self.recogniser.secrets if self.recogniser else set())

    def masked(self) -> Self:
        """As it may be stored or shown. If it had a secret, this copy cannot be run."""
        parts = {"caller": self.caller, "recogniser": self.recogniser}
        update = {name: part.masked() for name, part in parts.items() if part}
        return self.model_copy(update=update | {"serve": without(self.secrets, self.serve)})

    def settings(self) -> dict[str, Any]:
        """All that can change a result, masked, and none of what only describes the system."""
        about_a_part = dict.fromkeys(DESCRIPTIVE_FIELDS, True)
        about = {"description": True, "verified": True, "serve": True, "licence": True}
        about |= {} if self.front_end else {"front_end": True}
        # A silent system is stored as it was before systems could speak.
        caller = about_a_part | ({} if self.speaks else {"speaks": True, "voice": True})
        return self.masked().model_dump(
            mode="json", exclude={**about, "recogniser": about_a_part, "caller": caller}
        )
