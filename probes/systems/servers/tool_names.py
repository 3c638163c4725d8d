"""Tool names that every server accepts, and the way back to the registry's."""

import json
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from voiceprobe.probes.systems.chat.model import Chat, Reply
from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Registry

_MAX_LENGTH = 64
_ACCEPTED = re.compile(rf"[A-Za-z][A-Za-z0-9_]{{0,{_MAX_LENGTH - 1}}}")
_CALLED_WORD = re.compile(r"""(?<![\w.-])\w++(?=["'>]|\s*+[({\[])""", re.ASCII)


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
