"""Data sets of any size, shaped like the real ones, for measuring speed and memory."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.tools import Tool

# The release's rows in each tier, and the words in one of the tier's turns.
_TIERS = {
    "tier1_direct": (4292, 4),
    "tier2_parametric": (6320, 8),
    "tier3_multi_intent": (4292, 16),
    "tier4_implicit": (4278, 10),
    "tier5_needle": (4292, 42),
    "tier6_correction": (4292, 15),
    "tier7_multiturn": (2146, 25),
    "tier8_intent_blending": (821, 12),
}
_ONE_RECORDING = ("tier7_multiturn", "tier8_intent_blending")
_SPEAKERS = 330


def write_audio2tool(folder: Path, rows: int) -> Path:
    """Audio2Tool's layout A with its mix of tiers, over the bundled tools. No audio is written."""
    released = sum(count for count, _ in _TIERS.values())
    counts = {tier: rows * count // released for tier, (count, _) in _TIERS.items()}
    counts["tier1_direct"] += rows - sum(counts.values())
    maker = _RowMaker()
    for tier, count in counts.items():
        if not count:
            continue
        path = folder / "public" / f"{tier}_data" / f"{tier}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding="utf-8") as file:
            for number, row in zip(range(count), maker.rows(tier), strict=False):
                file.write((",\n" if number else "[\n") + json.dumps({"id": number, **row}))
            file.write("\n]\n")
    return folder


class _RowMaker:
    def __init__(self) -> None:
        self._random = random.Random(0)
        self._tools = list(bundled_registry())
        self._words = [word for tool in self._tools for word in tool.description.split()]

    def rows(self, tier: str) -> Iterator[dict[str, Any]]:
        for query in range(10**9):
            labels = self._labels(tier, query)
            audios = f"{tier}_audios/query_{query:05d}"
            if tier == "tier7_multiturn":
                yield labels | self._dialogue(audios)
                continue
            for index in range(1 if tier in _ONE_RECORDING else 2):
                voice = self._voice()
                name = "mixed" if tier in _ONE_RECORDING else f"speaker_{index:02d}_{voice}"
                speaker = {"speaker_idx": index, "speaker_id": voice, "speaker_source": "corpus"}
                yield labels | speaker | {"path": f"{audios}/{name}.wav", "duration": 4.217}

    def _labels(self, tier: str, query: int) -> dict[str, Any]:
        tool, arguments, call = self._call()
        labels = {
            "tier": tier,
            "query_idx": query,
            "query": self._sentence(_TIERS[tier][1]),
            "domain": tool.domain,
            "category": tool.category,
            "tool_id": self._tools.index(tool),
            "tool_name": tool.name,
            "expected_tool_call": call,
            "extracted_params": arguments,
            "additional_tool_calls": None,
            "functions": [self._spec(other) for other in (tool, self._random.choice(self._tools))],
            "instruction": self._sentence(20),
            "source_endpoint": "a-language-model",
        }
        if tier == "tier3_multi_intent":
            count = self._random.choice((1, 1, 2))
            labels["additional_tool_calls"] = [self._call()[2] for _ in range(count)]
        elif tier == "tier6_correction":
            labels |= {"original_tool_call": self._call()[2], "correction_type": "value"}
        elif tier == "tier8_intent_blending":
            labels["background_tool_call"] = self._call()[2]
        return labels

    def _dialogue(self, audios: str) -> dict[str, Any]:
        voices = {"user": self._voice(), "agent": self._voice()}
        history = [
            {
                "role": role,
                "content": self._sentence(_TIERS["tier7_multiturn"][1]),
                "path": f"{audios}/turn_{index:02d}_{role}_{voices[role]}.wav",
                "duration": 9.5,
            }
            for index, role in enumerate(("user", "agent", "user"))
        ]
        query = "\n".join(f"{turn['role'].upper()}: {turn['content']}" for turn in history)
        return {"query": query, "chat_history": history, "user_speaker_id": voices["user"]}

    def _call(self) -> tuple[Tool, dict[str, str], str]:
        tool = self._random.choice(self._tools)
        schemas = tool.parameters.get("properties", {})
        arguments = {name: self._value(schema) for name, schema in schemas.items()}
        listed = ", ".join(f"{name}={value!r}" for name, value in arguments.items())
        return tool, arguments, f"{tool.name}({listed})"

    def _value(self, schema: dict[str, Any]) -> str:
        if choices := [value for value in schema.get("enum", ()) if value is not None]:
            return str(self._random.choice(choices))
        if "minimum" in schema and "maximum" in schema:
            return str(self._random.randint(int(schema["minimum"]), int(schema["maximum"])))
        if schema.get("type") == "boolean":
            return self._random.choice(("True", "False"))
        return f"item_{self._random.randrange(20)}"

    def _spec(self, tool: Tool) -> dict[str, Any]:
        parameters = json.dumps(tool.parameters.get("properties", {}))
        return {"tool_name": tool.name, "description": tool.description, "arguments": parameters}

    def _sentence(self, words: int) -> str:
        return " ".join(self._random.choices(self._words, k=words))

    def _voice(self) -> str:
        return f"3dspeaker_speaker_3D_SPK_{self._random.randrange(_SPEAKERS):05d}"
