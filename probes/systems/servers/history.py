"""A chat's turns in the order that tool-calling APIs want them."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.servers.tool_names import native_call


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
