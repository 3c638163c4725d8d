"""The Berkeley Function Calling Leaderboard's single-turn Python categories.

ACEBench, CONFETTI and SpeechFCEval write their questions or answers in the same way.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NoReturn

import msgspec

from voiceprobe.probes.datasets.readers.base import DatasetBuilder, Reader, ending_with_user
from voiceprobe.probes.datasets.readers.json_rows import (
    FileHead,
    Id,
    checked,
    embedded_json,
    read_rows,
)
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.exchange import Context
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.json_values import show
from voiceprobe.tools_registry.tools import Call

_NEEDS = (
    (re.compile(r"(simple_)?(java|javascript)$|sql$"), "another language's type converter"),
    (re.compile(r"multi_turn|memory|web_search|exec_|rest$"), "BFCL's executable back ends"),
)
_NO_CALL = Expectation(frozenset({"no_call"}))
_ANY_CALL = Expectation(frozenset({"any_call"}))
_RESULT_ROLES = ("tool", "function")
ANSWERS_FOLDER = "possible_answer"

_ROW_NUMBER = re.compile(r"(?:[_-]\d+)+$")
_BFCL_FORM = '[{"tool": {"argument": [each accepted value]}}]'


class Question(msgspec.Struct):
    id: Id
    question: list[Any]
    function: Any


class _Message(msgspec.Struct):
    role: str
    content: str | None = None
    tool_calls: list[dict[str, Any]] | None = None


class _Messages(msgspec.Struct):
    question: list[list[_Message]]


def has_questions(head: FileHead) -> bool:
    return head.has("question") and head.has_any("function", "involved_classes")


def _read(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    for path in files:
        if not builder.skips(path, _obstacle(path)):
            _read_file(path, builder)
    return builder.dataset("bfcl", "en")


def _read_file(path: Path, builder: DatasetBuilder) -> None:
    answers = None
    for place, row in read_rows(path, Question):
        category = category_of(row.id)
        if (label := _implied(category)) is None:
            answers = answers or Answers(answer_file(path))
            answer_place, answer = answers.to(row.id, place)
            label = bfcl_label(answer.ground_truth, answer_place)
        turns, context = dialogue_of(row, place)
        if any(row.question) and not (turns and turns[-1].role == "user"):
            # The live categories were sent in by users, and one odd row should not bar the rest.
            builder.count("Skipped rows that do not end with the user's words", place)
            continue
        turns = ending_with_user(turns, f"{place}, question")
        tools = builder.registry(row.function, f"{place}, function")
        builder.add(Sample(row.id, turns, tools, label, context, {"tier": category}), place)


def first_category(path: Path) -> str:
    return category_of(str(FileHead(path).fields.get("id", "")))


def lacking_answers(path: Path) -> str | None:
    if answer_file(path).exists():
        return None
    return f"its answers are not at {answer_file(path)}. Put the publisher's answer file there."


def _obstacle(path: Path) -> str | None:
    category = first_category(path)
    for pattern, need in _NEEDS:
        if pattern.match(category):
            return f"{category} needs {need}. The single-turn Python categories are read."
    return None if _implied(category) else lacking_answers(path)


def _implied(category: str) -> Expectation | None:
    """These categories have no answer file: the name is the answer."""
    if category.endswith("irrelevance"):
        return _NO_CALL
    return _ANY_CALL if category.endswith("relevance") else None


def dialogue_of(row: Question, place: str) -> tuple[tuple[SampleTurn, ...], Context]:
    # Early releases list the messages directly, with no list for each turn.
    listed = [turn if isinstance(turn, list) else [turn] for turn in row.question]
    messages = chain(*checked({"question": listed}, _Messages, place).question)
    place = f"{place}, question"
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


def _earlier_call(value: dict[str, Any], place: str) -> Call:
    function = value.get("function", value)
    if isinstance(function, dict) and isinstance(name := function.get("name"), str):
        arguments = embedded_json(function.get("arguments") or {}, place)
        if isinstance(arguments, dict):
            return Call(name, arguments)
    raise VoiceprobeError(f"{place}: {show(value)} is not a call. Give its name and arguments.")


class Answer(msgspec.Struct):
    id: Id
    ground_truth: Any
    dialog_id: str | None = None
    ground_truth_content: list[str] | None = None


class Answers:
    """One answer file, by id."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.by_id: dict[str, tuple[str, Answer]] = {}
        for place, row in read_rows(path, Answer):
            if row.id in self.by_id:
                raise VoiceprobeError(f"{place}: the id {row.id!r} is used twice. Remove one row.")
            self.by_id[row.id] = place, row

    def to(self, question_id: str, question_place: str) -> tuple[str, Answer]:
        if question_id not in self.by_id:
            raise VoiceprobeError(
                f"{question_place}: the id {question_id!r} has no answer in {self._path}. "
                "Take both files from the same release."
            )
        return self.by_id[question_id]


def answer_file(questions: Path) -> Path:
    return questions.parent / ANSWERS_FOLDER / questions.name


def category_of(row_id: str) -> str:
    """`live_simple` for `live_simple_3-2-1`."""
    return _ROW_NUMBER.sub("", row_id) or row_id


def bfcl_label(ground_truth: Any, place: str) -> Expectation:
    place = f"{place}, ground_truth"
    calls = embedded_json(ground_truth, place)
    if not (isinstance(calls, list) and all(names_tools(call) for call in calls)):
        refuse_answer(calls, place, _BFCL_FORM)
    named = [pair for call in calls for pair in call.items()]
    for _, arguments in named:
        for name, values in arguments.items():
            if not isinstance(values, list):
                refuse_answer(values, f"{place}, {name}", _BFCL_FORM)
    return Expectation.of_gold_calls([bfcl_call(name, arguments) for name, arguments in named])


def bfcl_call(name: str, arguments: Mapping[str, Any]) -> GoldCall:
    return GoldCall(name, {key: _one_of(values, nests=True) for key, values in arguments.items()})


def _one_of(values: Any, *, nests: bool) -> Accepted:
    if not isinstance(values, list):
        return Accepted.of(values)
    given = [value for value in values if value != ""]
    return Accepted(tuple(map(_with_members, given) if nests else given), omissible="" in values)


def _with_members(value: Any) -> Any:
    """An object's keys have alternatives of their own, also in a list. Deeper ones do not."""
    if isinstance(value, dict):
        return {key: _one_of(values, nests=False) for key, values in value.items()}
    if isinstance(value, list):
        return [_with_members(item) if isinstance(item, dict) else item for item in value]
    return value


def names_tools(value: Any) -> bool:
    if not (isinstance(value, dict) and value):
        return False
    return all(name.strip() and isinstance(item, dict) for name, item in value.items())


def refuse_answer(value: Any, place: str, form: str) -> NoReturn:
    raise VoiceprobeError(f"{place}: cannot read {show(value)}. Write the answer as {form}.")


BFCL = Reader("BFCL", _read, has_questions)
