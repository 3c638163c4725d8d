"""Gold calls as BFCL and ACEBench write them, and the answer files that hold them."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NoReturn

import msgspec

from voiceprobe.probes.datasets.readers.rows import embedded_json, read_rows
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Accepted, GoldCall
from voiceprobe.tools_registry.json_values import show

ANSWERS_FOLDER = "possible_answer"
Id = Annotated[str, msgspec.Meta(min_length=1)]

_ROW_NUMBER = re.compile(r"(?:[_-]\d+)+$")
_REPEAT_SUFFIX = re.compile(r"_\d+$")
_BFCL_FORM = '[{"tool": {"argument": [each accepted value]}}]'
_ACEBENCH_FORM = '{"tool": {"argument": value}}'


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


def question_file(answers: Path) -> Path:
    return Path(os.path.normpath(answers.parent / os.pardir / answers.name))


def category_of(row_id: str) -> str:
    """`live_simple` for `live_simple_3-2-1`."""
    return _ROW_NUMBER.sub("", row_id) or row_id


def bfcl_calls(ground_truth: Any, place: str) -> tuple[GoldCall, ...]:
    place = f"{place}, ground_truth"
    calls = embedded_json(ground_truth, place)
    if not (isinstance(calls, list) and all(_names_tools(call) for call in calls)):
        _refuse(calls, place, _BFCL_FORM)
    named = [pair for call in calls for pair in call.items()]
    for _, arguments in named:
        for name, values in arguments.items():
            if not isinstance(values, list):
                _refuse(values, f"{place}, {name}", _BFCL_FORM)
    return tuple(bfcl_call(name, arguments) for name, arguments in named)


def bfcl_call(name: str, arguments: Mapping[str, Any]) -> GoldCall:
    return GoldCall(name, {key: _one_of(values, nests=True) for key, values in arguments.items()})


def acebench_alternatives(ground_truth: Any, place: str) -> tuple[tuple[GoldCall, ...], ...]:
    place = f"{place}, ground_truth"
    value = embedded_json(ground_truth, place)
    answers = value if isinstance(value, list) else [value]
    if not (answers and all(_names_tools(answer) for answer in answers)):
        _refuse(value, place, _ACEBENCH_FORM)
    return tuple(
        tuple(
            GoldCall(
                # An object cannot repeat a key, so repeated calls are numbered.
                _REPEAT_SUFFIX.sub("", name) if len(answer) > 1 else name,
                {key: Accepted.of(item) for key, item in arguments.items()},
            )
            for name, arguments in answer.items()
        )
        for answer in answers
    )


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


def _names_tools(value: Any) -> bool:
    if not (isinstance(value, dict) and value):
        return False
    return all(name.strip() and isinstance(item, dict) for name, item in value.items())


def _refuse(value: Any, place: str, form: str) -> NoReturn:
    raise VoiceprobeError(f"{place}: cannot read {show(value)}. Write the answer as {form}.")
