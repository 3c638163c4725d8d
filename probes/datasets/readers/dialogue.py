"""Turns from a dialogue that is written as one text, or as chat messages."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec

from voiceprobe.probes.datasets.readers.rows import embedded_json
from voiceprobe.probes.datasets.sample import SampleTurn
from voiceprobe.probes.exchange import Context
from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import show

_RESULT_ROLES = ("tool", "function")


class Message(msgspec.Struct):
    role: str
    content: str | None = None
    tool_calls: list[dict[str, Any]] | None = None


def split_dialogue(text: str, user: str, assistant: str) -> list[SampleTurn]:
    """Lines that start with `user:` or `assistant:` start a turn. Other text is the user's."""
    opening, *rest = re.split(rf"(?m)^[ \t]*({user}|{assistant})[:\uff1a]", text)
    spoken = [(user, opening), *zip(rest[::2], rest[1::2], strict=True)]
    return [
        SampleTurn("user" if speaker == user else "assistant", text=words.strip())
        for speaker, words in spoken
        if words.strip()
    ]


def read_messages(
    messages: Sequence[Message], place: str
) -> tuple[tuple[SampleTurn, ...], Context]:
    turns: list[SampleTurn] = []
    instructions = []
    for message in messages:
        text = message.content if message.content and message.content.strip() else None
        if message.role == "system":
            instructions += [text] if text else []
        elif message.role == "user":
            turns += [SampleTurn(text=text)] if text else []
        elif message.role == "assistant":
            calls = tuple(_earlier_call(call, place) for call in message.tool_calls or ())
            turns += [SampleTurn("assistant", text=text, calls=calls)] if text or calls else []
        elif message.role in _RESULT_ROLES and turns and (last := turns[-1]).role == "assistant":
            results = (*last.results, message.content)
            turns[-1] = SampleTurn("assistant", None, last.text, last.calls, results)
        else:
            raise VoiceprobeError(
                f"{place}: a message's role is {show(message.role)}. Use system, user, "
                "assistant or, after an assistant's message, tool."
            )
    return tuple(turns), Context("\n\n".join(instructions) or None)


def ending_with_user(turns: Sequence[SampleTurn], place: str) -> tuple[SampleTurn, ...]:
    if not turns or turns[-1].role != "user":
        raise VoiceprobeError(f"{place}: it does not end with the user's words. Add them.")
    return tuple(turns)


def _earlier_call(value: dict[str, Any], place: str) -> Call:
    function = value.get("function", value)
    if isinstance(function, dict) and isinstance(name := function.get("name"), str):
        arguments = embedded_json(function.get("arguments") or {}, place)
        if isinstance(arguments, dict):
            return Call(name, arguments)
    raise VoiceprobeError(f"{place}: {show(value)} is not a call. Give its name and arguments.")
