"""Tools and earlier calls as a model's own tool calling takes them: names, order and schemas.

Calls are still checked against the registry's own schemas.
"""

import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.chat.model import Chat, Reply
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.schemas import flat_parameters
from voiceprobe.tools_registry.tools import Call, Registry, Tool

_MAX_LENGTH = 64
_ACCEPTED = re.compile(rf"[A-Za-z][A-Za-z0-9_]{{0,{_MAX_LENGTH - 1}}}")
_CALLED_WORD = re.compile(r"""(?<![\w.-])\w++(?=["'>]|\s*+[({\[])""", re.ASCII)

_REFUSED_AT_THE_TOP = ("anyOf", "oneOf", "allOf", "enum", "const", "not", "$ref")
_HOLDS_SCHEMAS = ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf")
_HOLDS_NAMED_SCHEMAS = ("properties", "$defs", "definitions")


def native_call(name: Any, arguments: Any) -> dict[str, Any]:
    """A call in OpenAI's format."""
    return {"type": "function", "function": {"name": name, "arguments": arguments}}


class ToolNames:
    """The names of one chat. A name that servers accept is kept; the others get an alias."""

    def __init__(self, chat: Chat) -> None:
        self._tools = chat.native_tools or Registry(())
        earlier = [call.name for turn in chat.turns for call in turn.calls]
        names = {*(tool.name for tool in self._tools), *earlier}
        taken = {name for name in names if _ACCEPTED.fullmatch(name)}
        self._aliases: dict[str, str] = {}
        endings: dict[str, count[int]] = {}
        for name in sorted(names - taken):
            alias = stem = _stem(name)
            while alias in taken:
                ending = f"_{next(endings.setdefault(stem, count(2)))}"
                alias = stem[: _MAX_LENGTH - len(ending)] + ending
            taken.add(alias)
            self._aliases[name] = alias
        self._originals = {alias: name for name, alias in self._aliases.items()}
        self.tools = [replace(tool, name=self.sent(tool.name)) for tool in self._tools]
        """The chat's tools, under the names to send."""

    def sent(self, name: str) -> str:
        return self._aliases.get(name, name)

    def restore(self, reply: Reply) -> Reply:
        """The reply with the registry's names in its calls, and nothing else changed."""
        if not self._aliases:
            return reply
        if reply.tool_calls:
            return replace(reply, tool_calls=tuple(map(self._restore_call, reply.tool_calls)))
        return self._restore_text(reply)

    def _original(self, name: str) -> str:
        return self._originals.get(name, name)

    def _restore_call(self, call: Mapping[str, Any]) -> Mapping[str, Any]:
        function = call.get("function", call)
        if not (isinstance(function, Mapping) and isinstance(function.get("name"), str)):
            return call
        restored = {**function, "name": self._original(function["name"])}
        return {**call, "function": restored} if "function" in call else restored

    def _restore_text(self, reply: Reply) -> Reply:
        """A server with no parser for its model leaves the calls in the text."""
        written = parse_output(reply.text, registry=Registry(self.tools)).calls
        meant = tuple(Call(self._original(call.name), call.arguments) for call in written)
        if meant == written:
            return reply
        text = _CALLED_WORD.sub(lambda word: self._original(word[0]), reply.text)
        if parse_output(text, registry=self._tools).calls == meant:
            return replace(reply, text=text)
        # The name does not fit this syntax, or an argument holds an alias and must keep it.
        return replace(reply, tool_calls=_as_native(meant))


def _as_native(calls: Sequence[Call]) -> tuple[Mapping[str, Any], ...]:
    return tuple(
        native_call(call.name, json.dumps(call.arguments, ensure_ascii=False)) for call in calls
    )


def _stem(name: str) -> str:
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)
    )
    words = re.sub(r"[^A-Za-z0-9_]+", "_", letters).strip("_")
    return (words if words[:1].isalpha() else f"tool_{words or 1}")[:_MAX_LENGTH]


@dataclass(frozen=True)
class EarlierCall:
    id: str
    name: str
    """As it is sent."""
    arguments: Mapping[str, Any]
    result: Any

    @property
    def arguments_json(self) -> str:
        return json.dumps(dict(self.arguments), ensure_ascii=False)

    @property
    def result_text(self) -> str:
        is_text = isinstance(self.result, str)
        return self.result if is_text else json.dumps(self.result, ensure_ascii=False, default=str)


def steps(
    turns: Sequence[Turn], sent_name: Callable[[str], str] = str
) -> Iterator[Turn | list[EarlierCall]]:
    """What was said, and each batch of calls: after the user's words, before the assistant's."""
    numbers = count(1)
    for turn in turns:
        # The APIs refuse a call that has no result.
        results: list[Any] = [*turn.results, *[{}] * len(turn.calls)]
        calls = [
            # Mistral's templates take only ids of nine letters and digits.
            EarlierCall(f"call{next(numbers):05}", sent_name(call.name), call.arguments, result)
            for call, result in zip(turn.calls, results, strict=False)
        ]
        if turn.role == "user":
            yield turn
        if calls:
            yield calls
        if turn.role == "assistant" and (turn.text or turn.audio):
            yield turn


def call_messages(
    calls: Sequence[EarlierCall], arguments_of: Callable[[EarlierCall], Any]
) -> list[dict[str, Any]]:
    """The assistant's message, then one for each result, in OpenAI's format."""
    made = [{"id": call.id, **native_call(call.name, arguments_of(call))} for call in calls]
    return [
        # Some chat templates fail on a content of null.
        {"role": "assistant", "content": "", "tool_calls": made},
        *({"role": "tool", "tool_call_id": call.id, "content": call.result_text} for call in calls),
    ]


def function(tool: Tool) -> dict[str, Any]:
    schema = dict(tool.parameters)
    description = tool.description
    if rules := {key: schema.pop(key) for key in _REFUSED_AT_THE_TOP if key in schema}:
        flat = flat_parameters(tool)
        schema["properties"] = {**flat.get("properties", {}), **schema.get("properties", {})}
        if required := flat.get("required"):
            schema["required"] = required
        # It may have been meant for one branch's arguments alone.
        schema.pop("additionalProperties", None)
        if rules.keys() != {"$ref"}:
            words = json.dumps(rules, ensure_ascii=False)
            description = f"{description} The arguments must also fit: {words}".strip()
    parameters = _with_items(schema | {"type": "object"})
    parameters.setdefault("properties", {})
    return {"name": tool.name, "description": description, "parameters": parameters}


def _with_items(schema: Any) -> Any:
    """It refuses an array that has no `items`, as a tuple's has not."""
    if isinstance(schema, list):
        return [_with_items(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    schema = schema | {key: _with_items(schema[key]) for key in _HOLDS_SCHEMAS if key in schema}
    for key in _HOLDS_NAMED_SCHEMAS:
        if isinstance(schema.get(key), dict):
            schema[key] = {name: _with_items(each) for name, each in schema[key].items()}
    if "array" in str(schema.get("type")) and "items" not in schema:
        kinds = list({json.dumps(each): each for each in schema.get("prefixItems", ())}.values())
        schema["items"] = {"anyOf": kinds} if len(kinds) > 1 else next(iter(kinds), {})
    return schema
