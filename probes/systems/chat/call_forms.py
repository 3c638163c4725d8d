"""How each family of models writes its calls, for earlier turns and for the grammar."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from voiceprobe.tools_registry.calls import Call

NO_CALL = "NO_CALL"
GEMMA_QUOTE = '<|"|>'

CallStyle = Literal["call", "tagged", "smollm2", "gemma3", "gemma4", "phi4", "granite", "mistral"]
Syntax = Literal["python", "json", "gemma4"]


@dataclass(frozen=True)
class CallForm:
    syntax: Syntax
    around_each: tuple[str, str] = ("", "")
    around_all: tuple[str, str] = ("", "")
    separator: str = ", "
    no_call: str = NO_CALL

    def written(self, calls: Sequence[Call]) -> str:
        each = (_written(call, self.syntax).join(self.around_each) for call in calls)
        return self.separator.join(each).join(self.around_all)


CALL_FORMS: dict[CallStyle, CallForm] = {
    "call": CallForm("python", separator="\n"),
    "tagged": CallForm("json", ("<tool_call>\n", "\n</tool_call>"), separator="\n"),
    "smollm2": CallForm(
        "json", around_all=("<tool_call>[", "]</tool_call>"), no_call="<tool_call>[]</tool_call>"
    ),
    "gemma3": CallForm("python", around_all=("[", "]")),
    "gemma4": CallForm("gemma4", ("<|tool_call>", "<tool_call|>"), separator=""),
    "phi4": CallForm("json", around_all=("<|tool_call|>[", "]<|/tool_call|>")),
    "granite": CallForm("json", around_all=("<|tool_call|>[", "]")),
    "mistral": CallForm("json", around_all=("[TOOL_CALLS][", "]")),
}
PROMPT_MARKERS = (
    *("<tool_call>", "</tool_call>", "<|tool_call|>", "<|/tool_call|>"),
    *("<tool_response>", "</tool_response>", "<|tool|>", "<|/tool|>"),
)
"""Our prompts show these, and a model must see them as the tokens that it was trained on."""
MARKERS = (*PROMPT_MARKERS, "<|tool_call>", "<tool_call|>", GEMMA_QUOTE, "[TOOL_CALLS]")
"""Each is one special token to some tokenizers, and text to others."""


def _written(call: Call, syntax: Syntax) -> str:
    if syntax == "gemma4":
        return f"call:{call.name}{gemma_value(call.arguments)}"
    return str(call) if syntax == "python" else json.dumps(call.to_dict(), ensure_ascii=False)


def gemma_value(value: Any) -> str:
    if isinstance(value, str):
        return f"{GEMMA_QUOTE}{value}{GEMMA_QUOTE}"
    if isinstance(value, Mapping):
        return "{" + ",".join(f"{key}:{gemma_value(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{','.join(map(gemma_value, value))}]"
    return json.dumps(value)
