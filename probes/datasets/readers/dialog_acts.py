"""When2Call and CONFETTI, whose labels also say when to ask or to decline."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.datasets.readers.base import DatasetBuilder, Reader, spoken
from voiceprobe.probes.datasets.readers.bfcl import (
    Answer,
    Answers,
    Question,
    answer_file,
    bfcl_call,
    bfcl_label,
    category_of,
    dialogue_of,
    lacking_answers,
)
from voiceprobe.probes.datasets.readers.json_rows import (
    FileHead,
    Id,
    embedded_json,
    read_overlapping,
    read_rows,
)
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Decision, Expectation, GoldCall
from voiceprobe.tools_registry.json_values import show
from voiceprobe.tools_registry.parsing.call_syntax import read_call_list
from voiceprobe.tools_registry.parsing.values import NAME, UnreadableError
from voiceprobe.tools_registry.tools import Call, Registry

_WHEN2CALL_DECISIONS: dict[str, Decision] = {
    "request_for_info": "ask",
    "cannot_answer": "decline",
    "direct": "no_call",
}

_ID_PREFIXES = ("conversationsclean_", "dialogacts_")
_CALLING = "agent_function_calling"
_CONFETTI_DECISIONS: dict[str, Decision] = {
    "agent_seek_information": "ask",
    "agent_reject_request": "decline",
    "agent_inform_user": "no_call",
    "agent_other": "no_call",
}
_CALL_TEXT = re.compile(rf"\s*+({NAME})\(.*\)\s*+", re.DOTALL)
_NO_TOOLS = Registry((), "CONFETTI's answer files")
_ANSWERS_ONLY = (
    "CONFETTI's answer files hold no questions or tools, so their samples can be scored, "
    "but not run."
)
_UNVERIFIED = (
    "The reader of CONFETTI's questions is unverified: it assumes BFCL's format, and has not "
    "met the published files. Look at a few samples before you trust a run."
)


class _Row(msgspec.Struct):
    uuid: Id
    question: str
    correct_answer: str
    answers: dict[str, Any]
    tools: Any
    source: str | None = None


def _read_when2call(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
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
        return Expectation.of_calls([_when2call_call(answer, f"{place}, answers.tool_call")])
    if row.correct_answer not in _WHEN2CALL_DECISIONS:
        raise VoiceprobeError(
            f"{place}, correct_answer: {show(row.correct_answer)} is not a class. "
            f"Use tool_call, {', '.join(_WHEN2CALL_DECISIONS)}."
        )
    reply = answer if isinstance(answer, str) else None
    return Expectation(frozenset({_WHEN2CALL_DECISIONS[row.correct_answer]}), reference_reply=reply)


def _when2call_call(answer: Any, place: str) -> Call:
    match embedded_json(answer, place):
        case {"name": str(name), "arguments": dict(arguments)} if name.strip():
            return Call(name, arguments)
    raise VoiceprobeError(f"{place}: {show(answer)} is not a call. Give its name and arguments.")


WHEN2CALL = Reader("When2Call", _read_when2call, lambda head: head.has("correct_answer", "answers"))


def _read_confetti(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    questions = [path for path in files if FileHead(path).has("question")]
    paired = {*questions, *map(answer_file, questions)}
    for path in questions:
        if not builder.skips(path, lacking_answers(path)):
            builder.note(_UNVERIFIED)
            _read_questions(path, builder)
    for path in files:
        if path not in paired:
            builder.note(_ANSWERS_ONLY)
            tools = _NO_TOOLS if builder.tools is None else builder.tools
            for place, answer in Answers(path).by_id.values():
                builder.add(_sample(answer, tools, place), place)
    return builder.dataset("confetti", "en")


def _read_questions(path: Path, builder: DatasetBuilder) -> None:
    answers = Answers(answer_file(path))
    for place, row in read_rows(path, Question):
        answer_place, answer = answers.to(row.id, place)
        turns, context = dialogue_of(row, place)
        if not turns or turns[-1].role != "user":
            builder.count("Rows that end with no user's turn can be scored, but not run", place)
            turns = ()
        tools = builder.registry(row.function, f"{place}, function")
        sample = _sample(answer, tools, answer_place)
        builder.add(replace(sample, turns=turns, context=context), place)


def _sample(answer: Answer, tools: Registry, place: str) -> Sample:
    gold = answer.ground_truth
    if isinstance(gold, list) and gold and all(isinstance(act, str) for act in gold):
        expectation = _from_acts(gold, answer.ground_truth_content or [], tools, place)
    else:
        expectation = bfcl_label(gold, place)
    tags = {"tier": category_of(answer.id)}
    if answer.dialog_id:
        tags["dialog"] = answer.dialog_id.rpartition("_")[0] or answer.dialog_id
    return Sample(answer.id, (), tools, expectation, tags=tags)


def _from_acts(acts: list[str], content: Sequence[str], tools: Registry, place: str) -> Expectation:
    for act in acts:
        if act != _CALLING and act not in _CONFETTI_DECISIONS:
            raise VoiceprobeError(
                f"{place}, ground_truth: {show(act)} is not a dialog act. "
                f"Use {', '.join([_CALLING, *_CONFETTI_DECISIONS])}."
            )
    matches = [_CALL_TEXT.fullmatch(text) if _CALLING in acts else None for text in content]
    calls = tuple(_confetti_call(match, tools) for match in matches if match)
    replies = [text for text, match in zip(content, matches, strict=True) if not match]
    decisions: set[Decision]
    if _CALLING in acts:
        # The other acts describe the reply that follows the calls' results.
        decisions = {"call" if calls else "any_call"}
    else:
        decisions = {_CONFETTI_DECISIONS[act] for act in acts}
    return Expectation(
        frozenset(decisions),
        (calls,) if calls else (),
        reference_reply="\n\n".join(replies) or None,
        published={"acts": acts},
    )


def _confetti_call(match: re.Match[str], tools: Registry) -> GoldCall:
    # Only this text writes `Telecom.ViewAccount`; the other answers have `Telecom_ViewAccount`.
    name = match[1] if match[1] in tools else match[1].replace(".", "_")
    try:
        arguments = read_call_list(match[0], None)[0][1]
    except UnreadableError:
        arguments = None
    return GoldCall(name) if arguments is None else bfcl_call(name, arguments)


def _has_rows(head: FileHead) -> bool:
    is_marked = head.has("dialog_id") or str(head.fields.get("id")).startswith(_ID_PREFIXES)
    return is_marked and head.has_any("question", "ground_truth")


CONFETTI = Reader("CONFETTI", _read_confetti, _has_rows)
