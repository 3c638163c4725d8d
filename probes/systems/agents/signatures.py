"""How a function of the user's is called: each parameter gets what its name asks for."""

import inspect
import re
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Literal

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ
from voiceprobe.probes.exchange import Conversation, Request
from voiceprobe.probes.systems.agents.turns import turn_in_words
from voiceprobe.tools_registry.errors import VoiceprobeError

_NAMES = {
    "request": ("request", "req"),
    "samples": ("audio", "samples", "waveform"),
    "wav": ("wav", "wav_bytes", "audio_bytes"),
    "clip": ("clip",),
    "path": ("audio_path", "wav_path", "audio_file", "path"),
    "text": ("text", "message", "utterance", "transcript", "query", "prompt", "user_input"),
    "tools": ("tools",),
    "respond": ("respond",),
    "rate": ("sample_rate", "sample_rate_hz", "sampling_rate", "rate", "sr"),
    "conversation": ("conversation_id", "session_id"),
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names}
_BY_TYPE = {"Request": "request", "bytes": "wav", "Clip": "clip", "Path": "Path"}
_BY_TYPE |= {"ndarray": "samples", "NDArray": "samples"}
_AUDIO = frozenset({"samples", "wav", "clip", "path", "Path"})
# With a default, these are as likely to be settings, such as a model's path or a system prompt.
_ONLY_IF_REQUIRED = ("path", "prompt", "rate")


def method_of(agent: Any, about: str, name: str | None = None) -> Callable[..., Any]:
    """What answers. A class's is only for reading its parameters."""
    is_class = inspect.isclass(agent)
    for each in [name] if name else ["predict", "__call__"]:
        if is_class and inspect.isfunction(found := inspect.getattr_static(agent, each, None)):
            return found.__get__(agent)
        if each != "__call__" and callable(method := getattr(agent, each, None)):
            return method  # type: ignore[no-any-return]
    if callable(agent) and not is_class:
        return agent  # type: ignore[no-any-return]
    raise VoiceprobeError(
        f"{about} is not a function, and has no method predict. Add one, or name the method that "
        "answers, as in agent.py:Ours.handle."
    )


class Signature:
    def __init__(
        self, function: Callable[..., Any], about: str, options: Mapping[str, Any] | None = None
    ) -> None:
        """`options` are passed at every call. Without them, the parameters are only read."""
        self._about, self._options = about, dict(options or {})
        parameters = [
            each
            for each in inspect.signature(function).parameters.values()
            if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
            and each.name not in self._options
        ]
        roles = {each: _role_of(each) for each in _hashable(parameters)}
        unknown = [each for each, role in roles.items() if not role and each.default is each.empty]
        self._roles = {each: role for each, role in roles.items() if role}
        if len(unknown) == 1 and not self._given & {"request", "text", *_AUDIO}:
            lone = unknown.pop()
            self._roles = {lone: "text" if _is_text(lone) else "request"} | self._roles
        if (unknown and options is not None) or not self._given & {"request", "text", *_AUDIO}:
            asked = f"a parameter {unknown[0].name}, which has no value" if unknown else "no input"
            raise VoiceprobeError(
                f"{about} has {asked}. Name its parameters request, or audio, text, tools, "
                "respond, sample_rate and conversation_id."
            )

    @property
    def _given(self) -> set[str]:
        return set(self._roles.values())

    @property
    def takes_request(self) -> bool:
        return "request" in self._given

    @property
    def tells_conversations_apart(self) -> bool:
        return self.takes_request or "conversation" in self._given

    @property
    def takes_tools(self) -> bool:
        return bool(self._given & {"request", "tools", "respond"})

    @property
    def takes(self) -> Literal["audio", "text", "both"]:
        hears, reads = bool(self._given & _AUDIO), "text" in self._given
        return "both" if hears == reads or self.takes_request else "audio" if hears else "text"

    @contextmanager
    def arguments(self, request: Request) -> Iterator[tuple[list[Any], dict[str, Any]]]:
        turn = request.turns[-1]
        if self.takes == ("text" if turn.audio else "audio"):
            raise VoiceprobeError(
                f"{self._about} takes only {self.takes}, and this turn has none. Give its table "
                f'takes = "{self.takes}".'
            )
        with ExitStack() as files:
            values = {each: _value(role, request, files) for each, role in self._roles.items()}
            # A plug-in names its one parameter as it likes.
            is_alone = [*self._roles.values()] == ["request"]
            first = [
                each
                for each in values
                if each.kind is each.POSITIONAL_ONLY
                or (is_alone and each.kind is not each.KEYWORD_ONLY)
            ]
            named = {each.name: value for each, value in values.items() if each not in first}
            yield [values[each] for each in first], self._options | named

    def in_words(self, request: Request) -> str:
        names = ", ".join(each.name for each in self._roles)
        return f"{turn_in_words(request.turns[-1])}, to the parameters ({names})"


def _hashable(parameters: list[inspect.Parameter]) -> Iterator[inspect.Parameter]:
    """A parameter is hashed with its default, which may be a list."""
    for each in parameters:
        default = each.empty if each.default is each.empty else None
        yield each.replace(default=default, annotation=str(each.annotation))


def _is_text(parameter: inspect.Parameter) -> bool:
    return parameter.annotation in ("str", str(str))


def _role_of(parameter: inspect.Parameter) -> str | None:
    is_required, types = (
        parameter.default is parameter.empty,
        re.findall(r"\w+", parameter.annotation),
    )
    if parameter.name in _ONLY_IF_REQUIRED and not is_required:
        return None
    named = _ROLES.get(parameter.name)
    typed = next((_BY_TYPE[name] for name in types if name in _BY_TYPE), None)
    if named in _AUDIO:
        return typed or ("path" if "str" in types else named)
    if named == "request" and _is_text(parameter):
        return "text"
    return named or (typed if is_required and typed != "Path" else None)


def _value(role: str, request: Request, files: ExitStack) -> Any:
    turn = request.turns[-1]
    if role not in _AUDIO:
        conversation = request.conversation or Conversation()
        if role == "tools":
            return [tool.to_openai() for tool in request.tools]
        plain = {"request": request, "text": turn.text, "rate": SAMPLE_RATE_HZ}
        return (plain | {"respond": request.respond}).get(role, conversation.id)
    if turn.audio is None or role == "clip":
        return turn.audio
    if role == "samples":
        return turn.audio.samples.copy()
    if role == "wav":
        return turn.audio.to_wav_bytes()
    file = Path(files.enter_context(tempfile.TemporaryDirectory()), "speech.wav")
    file.write_bytes(turn.audio.to_wav_bytes())
    return file if role == "Path" else str(file)
