"""ACEBench's `normal` categories, in Mandarin and English."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.datasets.readers.base import (
    DatasetBuilder,
    Reader,
    date_in,
    ending_with_user,
    language_of,
    split_dialogue,
)
from voiceprobe.probes.datasets.readers.bfcl import (
    Answers,
    answer_file,
    category_of,
    first_category,
    has_questions,
    lacking_answers,
    names_tools,
    refuse_answer,
)
from voiceprobe.probes.datasets.readers.json_rows import FileHead, Id, embedded_json, read_rows
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.exchange import Context
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall

_NEEDS = {
    "agent": "ACEBench's simulated user and back ends",
    "special": "replies in ACEBench's fixed wording, which are not calls",
}
_REPEAT_SUFFIX = re.compile(r"_\d+$")
_ACEBENCH_FORM = '{"tool": {"argument": value}}'
_FOLDER_LANGUAGES = {"data_zh": "zh", "data_en": "en"}


class _Question(msgspec.Struct):
    id: Id
    question: str
    function: Any
    time: str | None = None
    profile: Any = None


def _read(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    for path in files:
        if builder.skips(path, _obstacle(path)):
            continue
        answers, folder_language = (
            Answers(answer_file(path)),
            _FOLDER_LANGUAGES.get(path.absolute().parent.name),
        )
        for place, row in read_rows(path, _Question):
            answer_place, answer = answers.to(row.id, place)
            language = folder_language or language_of(row.question)
            turns = split_dialogue(row.question, "user", "system")
            sample = Sample(
                row.id,
                ending_with_user(turns, f"{place}, question"),
                builder.registry(row.function, f"{place}, function"),
                acebench_label(answer.ground_truth, answer_place),
                Context(_profile(row.profile, place), date_in(row.time)),
                {"tier": category_of(row.id), "language": language},
            )
            builder.add(sample, place, group=language)
    return builder.dataset("acebench")


def acebench_label(ground_truth: Any, place: str) -> Expectation:
    place = f"{place}, ground_truth"
    value = embedded_json(ground_truth, place)
    answers = value if isinstance(value, list) else [value]
    if not (answers and all(map(names_tools, answers))):
        refuse_answer(value, place, _ACEBENCH_FORM)
    return Expectation(alternatives=tuple(map(_calls, answers)))


def _calls(answer: Mapping[str, Any]) -> tuple[GoldCall, ...]:
    return tuple(
        GoldCall(
            # An object cannot repeat a key, so repeated calls are numbered.
            _REPEAT_SUFFIX.sub("", name) if len(answer) > 1 else name,
            {key: Accepted.of(item) for key, item in arguments.items()},
        )
        for name, arguments in answer.items()
    )


def _obstacle(path: Path) -> str | None:
    category = first_category(path)
    if need := _NEEDS.get(category.partition("_")[0]):
        return f"{category} needs {need}. The normal categories are read."
    return lacking_answers(path)


def _profile(profile: Any, place: str) -> str | None:
    if not profile:
        return None
    if not isinstance(profile, str):
        profile = msgspec.json.encode(embedded_json(profile, f"{place}, profile")).decode()
    return f"The user's profile: {profile}"


def _has_rows(head: FileHead) -> bool:
    return has_questions(head) and isinstance(head.fields["question"], str)


ACEBENCH = Reader("ACEBench", _read, _has_rows)
