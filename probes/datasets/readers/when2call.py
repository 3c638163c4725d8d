"""When2Call's test files: whether to call a tool, ask a question, or decline."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.datasets.readers.answers import Id
from voiceprobe.probes.datasets.readers.gathering import Gathering, spoken
from voiceprobe.probes.datasets.readers.rows import embedded_json, read_rows
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Decision, Expectation
from voiceprobe.tools_registry.json_values import show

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


def read_when2call(files: Sequence[Path], gathering: Gathering) -> Dataset:
    earlier_rows: set[bytes] = set()
    for path in files:
        # The judge file is a part of the multiple-choice file.
        rows = [(place, row, msgspec.json.encode(row)) for place, row in read_rows(path, _Row)]
        for place, row, content in rows:
            if content in earlier_rows:
                gathering.count("Rows that an earlier file also holds are used once", place)
            else:
                gathering.add(_sample(row, place, gathering), place)
        earlier_rows.update(content for *_, content in rows)
    return gathering.dataset("When2Call", "when2call", "en")


def _sample(row: _Row, place: str, gathering: Gathering) -> Sample:
    return Sample(
        row.uuid,
        (SampleTurn(text=spoken(row.question, f"{place}, question")),),
        gathering.registry(row.tools or [], f"{place}, tools"),
        _expectation(row, place),
        tags={"tier": row.correct_answer} | ({"source": row.source} if row.source else {}),
    )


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
