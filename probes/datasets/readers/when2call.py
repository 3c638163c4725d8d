"""When2Call's test files: whether to call a tool, ask a question, or decline."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.datasets.readers.base import DatasetBuilder, Reader, spoken
from voiceprobe.probes.datasets.readers.json_rows import Id, embedded_json, read_overlapping
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Decision, Expectation
from voiceprobe.tools_registry.json_values import show
from voiceprobe.tools_registry.tools import Call

_REPLY_DECISIONS: dict[str, Decision] = {
    "request_for_info": "ask",
    "cannot_answer": "decline",
    "direct": "no_call",
}


class _Row(msgspec.Struct):
    uuid: Id
    question: str
    correct_answer: str
    answers: dict[str, Any]
    tools: Any
    source: str | None = None


def _read(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    for _, place, row, is_repeated in read_overlapping(files, _Row):
        if is_repeated:  # The judge file is a part of the multiple-choice file.
            builder.count("Rows that an earlier file also holds are used once", place)
            continue
        turn = SampleTurn(text=spoken(row.question, f"{place}, question"))
        tools = builder.registry(row.tools or [], f"{place}, tools")
        tags = {"tier": row.correct_answer} | ({"source": row.source} if row.source else {})
        builder.add(Sample(row.uuid, (turn,), tools, _expectation(row, place), tags=tags), place)
    return builder.dataset("when2call", "en")


def _expectation(row: _Row, place: str) -> Expectation:
    answer = row.answers.get(row.correct_answer)
    if row.correct_answer == "tool_call":
        return Expectation.of_calls([_call(answer, f"{place}, answers.tool_call")])
    if row.correct_answer not in _REPLY_DECISIONS:
        raise VoiceprobeError(
            f"{place}, correct_answer: {show(row.correct_answer)} is not a class. "
            f"Use tool_call, {', '.join(_REPLY_DECISIONS)}."
        )
    reply = answer if isinstance(answer, str) else None
    return Expectation(frozenset({_REPLY_DECISIONS[row.correct_answer]}), reference_reply=reply)


def _call(answer: Any, place: str) -> Call:
    match embedded_json(answer, place):
        case {"name": str(name), "arguments": dict(arguments)} if name.strip():
            return Call(name, arguments)
    raise VoiceprobeError(f"{place}: {show(answer)} is not a call. Give its name and arguments.")


WHEN2CALL = Reader("When2Call", _read, lambda head: head.has("correct_answer", "answers"))
