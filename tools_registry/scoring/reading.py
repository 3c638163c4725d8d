"""The calls in an answer, for the publishers that have no parser of their own, and SpeechFCEval."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.json_values import find_fault
from voiceprobe.tools_registry.scoring import reasons
from voiceprobe.tools_registry.scoring.comparison import Answer

_BLOCK_START = re.compile(r"<tool_call>\s*+(?=\{)")
_BLOCK_END = re.compile(r"\}\s*+</tool_call>")


class Reading(NamedTuple):
    calls: Sequence[Call] = ()
    fault: str | None = None


def is_speechfceval(expectation: Expectation) -> bool:
    return (expectation.published or {}).get("parser") == "tool_call_blocks"


def read(answer: Answer, expectation: Expectation) -> Reading:
    if answer.crashed:
        return Reading(fault=reasons.CRASHED)
    # Without a block, the prompt asked for another syntax, which is not the model's fault.
    if is_speechfceval(expectation) and not answer.native_calls and "<tool_call>" in answer.raw:
        return _read_blocks(answer.raw)
    return Reading(fault=reasons.UNREADABLE) if answer.failed else Reading(answer.calls)


def json_or_none(text: str) -> Any:
    """Strict JSON, as publishers read it, provided that a run could save it."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return None if find_fault(value) else value


def _read_blocks(text: str) -> Reading:
    """A block that is not JSON is dropped. One that is JSON but no call fails the answer."""
    calls = []
    for block in _blocks(text):
        fields = json_or_none(block.replace("\\n", " "))
        if fields is None:
            continue
        name, arguments = fields.get("name"), fields.get("arguments")
        if isinstance(arguments, list) and len(arguments) == 1:
            arguments = arguments[0]
        if not (isinstance(name, str) and isinstance(arguments, dict)):
            return Reading(fault=reasons.UNREADABLE)
        calls.append(Call(name, arguments))
    return Reading(calls)


def _blocks(text: str) -> Iterator[str]:
    position = 0
    while (start := _BLOCK_START.search(text, position)) and (
        end := _BLOCK_END.search(text, start.end())
    ):
        yield text[start.end() : end.start() + 1]
        position = end.end()
