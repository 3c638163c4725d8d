"""Where an agent's JSON holds its calls and its words, and the reading of them.

"It called nothing" is concluded only where the reply says so. A path that finds nothing is a fault.
"""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal

from pydantic import field_validator

from voiceprobe.probes.systems.spec.parts import Spec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import repair_surrogates
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Call, Registry

_QUOTED_LENGTH = 300
_ARGUMENT_KEYS = ("arguments", "args", "parameters", "input")
_CALL_SHAPE = "Give each a name and arguments, as in actions[].{name: tool, arguments: args}."


class ReplyPaths(Spec):
    """JMESPath expressions, for a spec to inherit."""

    calls: str = "not_null(calls, tool_calls)"
    """Where its reply lists the calls, as in actions[].{name: tool, arguments: args}."""
    transcript: str = "transcript"
    """Where it says what it heard."""
    reply: str = "reply"
    """Where it has its words to the user."""
    confidence: str = "confidence"
    """Where it has a number for how sure it is."""

    @field_validator("calls", "transcript", "reply", "confidence")
    @classmethod
    def _is_jmespath(cls, path: str) -> str:
        import jmespath

        try:
            jmespath.compile(path)
        except ValueError as error:
            cause = str(error).partition("\n")[0].removesuffix(", for expression:").rstrip(":")
            raise ValueError(f"{path!r} is not JMESPath ({cause})") from None
        return path

    def calls_in(self, message: Any, tools: Registry) -> list[Call] | None:
        """None if the path finds nothing. A null where the calls would be says "no call"."""
        found = search(self.calls, message)
        if found is None or (isinstance(found, dict) and found.get("name", "") is None):
            stated = search(self.calls, _nulls_as_empty(message))
            if stated == [] or (isinstance(stated, dict) and stated.get("name") == []):
                return []
        if found is None:
            return None
        entries = found if isinstance(found, list) else [found]
        if all(isinstance(entry, str) for entry in entries):  # Such as "setFan(level=3)".
            written = parse_output("\n".join(entries), registry=tools)
            if written.calls or not any(entries):
                return list(written.calls)
        calls = [read_call(entry) for entry in entries]
        for entry, call in zip(entries, calls, strict=True):
            if _lacks_arguments(entry) and _had_arguments(call.name, message, tools):
                raise VoiceprobeError(
                    f"The path calls = {self.calls!r} finds {call.name} but not its arguments in "
                    f"{quoted(message)}. {_CALL_SHAPE}"
                )
        return calls

    def missed_call(self, message: Any, tools: Registry) -> Mapping[str, Any] | None:
        """Where the path gave no call: something that looks like one, in the list that it reads."""
        within = message
        with suppress(VoiceprobeError):
            listed = search(self.calls.partition("[")[0], message)
            within = message if listed is None else listed
        return next(_objects_naming([tool.name for tool in tools], within), None)

    def text_in(self, message: Any, name: Literal["transcript", "reply"]) -> str | None:
        found = search(getattr(self, name), message)
        if isinstance(found, list) and all(isinstance(piece, str) for piece in found):
            found = " ".join(found)
        if isinstance(found, str):
            return repair_surrogates(found)
        self._refuse_if_asked(name, found, "text")
        return None

    def confidence_in(self, message: Any) -> float | None:
        found = search(self.confidence, message)
        if type(found) in (int, float) and math.isfinite(found):
            return float(found)
        self._refuse_if_asked("confidence", found, "a number")
        return None

    def is_set(self, name: str) -> bool:
        """Whether the user wrote this path. The others are guesses, and may find anything."""
        return bool(getattr(self, name) != ReplyPaths.model_fields[name].default)

    def _refuse_if_asked(self, name: str, found: Any, wanted: str) -> None:
        if found is not None and self.is_set(name):
            raise VoiceprobeError(
                f"The path {name} = {getattr(self, name)!r} finds {quoted(found)}, which is not "
                f"{wanted}. Correct it."
            )


class WholeReply(ReplyPaths):
    """For an agent that answers each turn with one value."""

    omits_empty_calls: bool = False
    """When it calls nothing, its reply has no place for calls at all."""


def search(path: str, message: Any) -> Any:
    import jmespath

    try:
        return jmespath.search(path, message)
    except (ValueError, TypeError) as error:
        raise VoiceprobeError(f"The path {path!r} fails on {quoted(message)}: {error}.") from None


def guessed_path(message: Any, tools: Registry, at: str = "") -> str | None:
    """A value of `calls` that would find the first thing that looks like a call."""
    if isinstance(message, list):
        return next(filter(None, (guessed_path(each, tools, f"{at}[]") for each in message)), None)
    if not isinstance(message, dict):
        return None
    fields = {key if key.isidentifier() else json.dumps(key): v for key, v in message.items()}
    at = f"{at}." if at else ""
    if name := next((key for key, v in fields.items() if isinstance(v, str) and v in tools), None):
        held = (key for key, v in fields.items() if isinstance(v, dict) or str(v).startswith("{"))
        return f"{at}{{name: {name}, arguments: {next(held, 'arguments')}}}"
    return next(filter(None, (guessed_path(v, tools, at + key) for key, v in fields.items())), None)


def read_call(entry: Any) -> Call:
    """From a name and its arguments, or OpenAI's form. The arguments may be JSON in a string."""
    function = _function(entry)
    if not (isinstance(function.get("name"), str) and function["name"]):
        raise VoiceprobeError(f"The call {quoted(entry)} has no name. {_CALL_SHAPE}")
    arguments: Any = next((function[key] for key in _ARGUMENT_KEYS if function.get(key)), {})
    if isinstance(arguments, str):
        with suppress(ValueError, RecursionError):
            arguments = json.loads(arguments)
    if not isinstance(arguments, Mapping):
        raise UnreadableCallError(function["name"], arguments)
    return Call(function["name"], arguments)


class UnreadableCallError(VoiceprobeError):
    """The agent's own fault, and not a path's: it is scored as unparsable."""

    def __init__(self, name: str, arguments: Any) -> None:
        super().__init__(f"The arguments of {name} are not a JSON object: {quoted(arguments)}.")
        self.call = {"name": name, "arguments": arguments}


def quoted(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return repair_surrogates(text if len(text) <= _QUOTED_LENGTH else f"{text[:_QUOTED_LENGTH]}...")


def _function(entry: Any) -> Mapping[str, Any]:
    if not isinstance(entry, Mapping):
        return {}
    return entry["function"] if isinstance(entry.get("function"), Mapping) else entry


def _lacks_arguments(entry: Any) -> bool:
    return all(_function(entry).get(key) is None for key in _ARGUMENT_KEYS)


def _had_arguments(name: str, message: Any, tools: Registry) -> bool:
    """An agent may leave out arguments that are empty, so the path is doubted only with cause."""
    known = {
        key for tool in tools if tool.name == name for key in tool.parameters.get("properties", ())
    }
    for call in _objects_naming([name], message):
        beside = [value for value in call.values() if isinstance(value, dict | str)]
        holds_some = any(
            f'"{key}"' in v if isinstance(v, str) else key in v for v in beside for key in known
        )
        if holds_some or known & {key for key, value in call.items() if value != name}:
            return True
    return False


def _objects_naming(names: Sequence[str], value: Any) -> Iterator[Mapping[str, Any]]:
    if isinstance(value, dict):
        if any(isinstance(item, str) and item in names for item in value.values()):
            yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _objects_naming(names, item)


def _nulls_as_empty(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _nulls_as_empty(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_nulls_as_empty(item) for item in value]
    return [] if value is None else value
