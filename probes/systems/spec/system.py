"""A whole system: its parts and settings, and what follows from them."""

from collections.abc import Mapping
from functools import cache, reduce
from operator import or_
from pkgutil import resolve_name
from typing import Annotated, Any, Literal, Self, cast

from pydantic import Field, SerializeAsAny, TypeAdapter, field_validator, model_validator

from voiceprobe.probes.runtime.masking import with_urls_masked, without
from voiceprobe.probes.systems.asr.vocabulary_file import tidy_vocabulary
from voiceprobe.probes.systems.spec import kinds
from voiceprobe.probes.systems.spec.languages import UNSTATED_LANGUAGES, is_language, language_code
from voiceprobe.probes.systems.spec.parts import (
    DESCRIPTIVE_FIELDS,
    CallerSpec,
    ChatSpec,
    PartSpec,
    RecogniserSpec,
    Spec,
)

Device = Literal["auto", "cpu", "cuda", "mps"]
Verified = Literal["real weights", "tiny checkpoint", "mock", "not verified"]
AUTO_PROMPT = "auto"
"""Each model gets the tools in the format that it was trained on."""
_PromptName = Literal[
    "auto", "default", "tagged", "audio2tool", "smollm2", "hermes", "gemma3", "phi4"
]
_UNSET = "unset"
THINKING_MAX_TOKENS = 4096
VALUED_AIDS = ("vocabulary", "ask_below")
"""Aids that are no switch, and so are fields of the system itself."""


class Aids(Spec):
    """Switches that help a model. Each is shown with a result and saved with a run."""

    speech_gate: bool = False
    """Drop a clip with no speech in it, and trim the quiet ends of the others."""
    vocabulary_hints: bool = False
    """Show the recogniser the registry's enum values."""
    short_window: bool = False
    """Encode little more than the clip, not Whisper's full 30 s."""
    second_pass: bool = False
    """Where Whisper doubts a word, weigh other readings against the registry's enum values."""
    tool_shortlist: bool = False
    """Offer only the tools nearest to the words."""
    prompt_cache: bool = False
    """Keep the keys and values of the system and tool prompt between takes."""
    constrained_decoding: bool = False
    """Allow only valid calls, no call or a question."""

    @property
    def switched_on(self) -> list[str]:
        return [name for name, is_on in vars(self).items() if is_on]

    @property
    def use_the_registry(self) -> bool:
        """Whether a transcript may depend on the tools."""
        return self.vocabulary_hints or self.second_pass


class Decoding(Spec):
    """None leaves a setting to the model or the server."""

    max_tokens: int = Field(default=256, ge=1)
    temperature: float | None = Field(default=0, ge=0)
    top_p: float | None = Field(default=None, gt=0, le=1)
    repetition_penalty: float | None = Field(default=None, gt=0)
    seed: int | None = None
    # Left out when unset, so that what a release stored keeps its fingerprint.
    thinking: bool | None = Field(default=None, exclude_if=lambda thinking: not thinking)
    """Let a model think before it answers. Unless true, thinking is switched off."""

    @model_validator(mode="before")
    @classmethod
    def _leave_room_to_think(cls, fields: Any) -> Any:
        thinks = isinstance(fields, dict) and fields.get("thinking") is True
        return {"max_tokens": THINKING_MAX_TOKENS} | fields if thinks else fields

    @field_validator("temperature", mode="before")
    @classmethod
    def _read_unset(cls, temperature: object) -> object:
        """TOML has no null."""
        return None if temperature == _UNSET else temperature


def aids_in(settings: Mapping[str, Any]) -> list[str]:
    """The names of those that are on in a system's stored settings."""
    switched_on = [aid for aid, is_on in settings.get("aids", {}).items() if is_on]
    return switched_on + [aid for aid in VALUED_AIDS if aid in settings]


@cache
def _reader_of(listed: tuple[str, ...]) -> TypeAdapter[Any]:
    """Made at first use, so that a kind's module may import this one."""
    any_kind: Any = reduce(or_, map(resolve_name, listed))
    return TypeAdapter(Annotated[any_kind, Field(discriminator="kind")])


def _usual_prompt(fields: dict[str, Any]) -> str:
    """A system that takes no prompt is stored as it always was."""
    return AUTO_PROMPT if "caller" in fields and fields["caller"].is_prompted else "default"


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
    recogniser: SerializeAsAny[RecogniserSpec] | None = None
    caller: SerializeAsAny[CallerSpec]
    aids: Aids = Aids()
    # These two are left out when unset, so that what a release stored keeps its fingerprint.
    vocabulary: tuple[str, ...] = Field(default=(), exclude_if=lambda words: not words)
    """Words and phrases for the recogniser to listen for, the most important first."""
    ask_below: float | None = Field(default=None, ge=0, le=1, exclude_if=lambda at: at is None)
    """With less confidence than this, the calls are withheld and the user is asked again."""
    shortlist_size: int = Field(default=8, ge=1)
    prompt: str = Field(default_factory=_usual_prompt)
    """A built-in prompt's name, or the text of one."""
    prompt_style: _PromptName | None = None
    """For a text: the built-in prompt whose way of listing tools and asking for calls it keeps."""
    decoding: Decoding = Decoding()
    language: str = "en"
    """Of the rows that state none."""
    device: Device = "auto"

    @field_validator("recogniser", mode="before")
    @classmethod
    def _read_recogniser(cls, part: object) -> object:
        return None if part is None else _reader_of(kinds.RECOGNISER_KINDS).validate_python(part)

    @field_validator("caller", mode="before")
    @classmethod
    def _read_caller(cls, part: object) -> object:
        return _reader_of(kinds.CALLER_KINDS).validate_python(part)

    @field_validator("name")
    @classmethod
    def _holds_no_secret(cls, name: str) -> str:
        """A server is named by its address."""
        return with_urls_masked(name)

    @field_validator("ask_below", mode="before")
    @classmethod
    def _read_unset(cls, threshold: object) -> object:
        return None if threshold == _UNSET else threshold

    @field_validator("vocabulary")
    @classmethod
    def _tidy(cls, words: tuple[str, ...]) -> tuple[str, ...]:
        return tidy_vocabulary(words)

    @model_validator(mode="after")
    def _has_only_aids_that_apply(self) -> Self:
        if useless := [aid for aid in self.aids.switched_on if aid not in self.possible_aids]:
            raise ValueError(
                f"the aid {useless[0]} does not apply to this kind of system, which can have "
                f"{', '.join(self.possible_aids)}"
            )
        if self.vocabulary and not self.takes_vocabulary:
            raise ValueError(
                "only Whisper and a transcription server take a vocabulary, and this system has "
                "neither. Give the words to its own recogniser"
            )
        if self.ask_below is not None and not self.may_give_confidence:
            raise ValueError("a realtime API gives no confidence, so it has none to ask below")
        return self

    @property
    def may_give_confidence(self) -> bool:
        return bool(self.recogniser) or not (self.is_prompted and self.caller.streams)

    @property
    def takes_vocabulary(self) -> bool:
        return self.recogniser is not None

    @property
    def aids_on(self) -> list[str]:
        """The names of all its aids."""
        return aids_in(self.model_dump(include={"aids", *VALUED_AIDS}))

    @property
    def aids_shown(self) -> list[str]:
        """`aids_on`, with their values."""
        count = len(self.vocabulary)
        valued = {
            "vocabulary": f"vocabulary of {count:,} {'entry' if count == 1 else 'entries'}",
            "ask_below": f"ask below {self.ask_below or 0:g}",
        }
        return [valued.get(aid, aid) for aid in self.aids_on]

    @property
    def label(self) -> str:
        return f"{self.name} (baseline)" if self.baseline else self.name

    @property
    def parts(self) -> list[PartSpec]:
        return [self.recogniser, self.caller] if self.recogniser else [self.caller]

    @property
    def design(self) -> str:
        """Such as "cascade" or "SpeechLM"."""
        if self.recogniser is None or self.caller.runs_users_code:
            return self.caller.design
        return "cascade, with a server" if self.is_remote else "cascade"

    @property
    def is_prompted(self) -> bool:
        return self.caller.is_prompted

    @property
    def chat_model(self) -> ChatSpec | None:
        """Its caller, if that can be asked on its own, as a judge or a writer is."""
        return cast(ChatSpec, self.caller) if self.is_prompted else None

    @property
    def has_native_tools(self) -> bool:
        return self.caller.has_native_tools

    @property
    def speaks(self) -> bool:
        """A kind that can speak has a field of this name."""
        return getattr(self.caller, "speaks", False)

    @property
    def is_remote(self) -> bool:
        return any(part.is_remote for part in self.parts)

    @property
    def has_server(self) -> bool:
        return any(part.is_server for part in self.parts)

    @property
    def computes_here(self) -> bool:
        return not all(part.is_remote for part in self.parts)

    @property
    def possible_aids(self) -> list[str]:
        possible = {"speech_gate", *(aid for part in self.parts for aid in part.aids)}
        if self.design == "agent" and self.caller.has_sessions and not self.recogniser:
            possible.remove("speech_gate")  # It finds the speech in a stream by itself.
        # The shortlist is chosen by the words, which only a cascade has.
        if self.is_prompted and self.recogniser:
            possible.add("tool_shortlist")
        return [aid for aid in Aids.model_fields if aid in possible]

    def language_of(self, stated: object) -> str:
        """The code of the language that a row states, or else of the system's own."""
        code = language_code(str(stated or ""))
        return language_code(self.language) if code in UNSTATED_LANGUAGES else code

    def language_warning(self, language: str, hears: bool = True) -> str | None:
        """A sentence, if a part is known not to take this language.

        Without `hears`, only text will come, and the recogniser does not count.
        """
        if (code := language_code(language)) in UNSTATED_LANGUAGES:
            return None
        recogniser = self.recogniser if hears else None
        if recogniser and not is_language(code):
            return "No recogniser knows a language of that name. Give its code, such as de."
        warnings = [part.language_warning(language) for part in (recogniser, self.caller) if part]
        return " ".join(filter(None, warnings)) or None

    def plain(self) -> Self:
        """The same system with every aid off."""
        return self.model_copy(update={"aids": Aids(), "vocabulary": (), "ask_below": None})

    @property
    def secrets(self) -> set[str]:
        return {secret for part in self.parts for secret in part.secrets}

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
