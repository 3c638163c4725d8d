"""ACEBench and SpeechFCEval, which are scored by the same rules."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.datasets.audio_paths import absolute, audio_path, is_present
from voiceprobe.probes.datasets.readers.base import (
    DatasetBuilder,
    Reader,
    date_in,
    ending_with_user,
    language_of,
    split_dialogue,
    spoken,
)
from voiceprobe.probes.datasets.readers.bfcl import (
    Answers,
    answer_file,
    bfcl_label,
    category_of,
    first_category,
    has_questions,
    lacking_answers,
    names_tools,
    refuse_answer,
)
from voiceprobe.probes.datasets.readers.json_rows import (
    FileHead,
    Id,
    embedded_json,
    read_overlapping,
    read_rows,
)
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.exchange import Context
from voiceprobe.probes.runtime.path_allowlist import named_in
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall

_NEEDS = {
    "agent": "ACEBench's simulated user and back ends",
    "special": "replies in ACEBench's fixed wording, which are not calls",
}
_REPEAT_SUFFIX = re.compile(r"_\d+$")
_ACEBENCH_FORM = '{"tool": {"argument": value}}'
_FOLDER_LANGUAGES = {"data_zh": "zh", "data_en": "en"}

# A result file lies in result/<model>/<subset>/ under the set's root.
_LEVELS_TO_ROOT = 4
_SUBSET_LANGUAGES = {"bfcl": "en", "acebench": "zh", "smartinteract": "zh"}


class _Question(msgspec.Struct):
    id: Id
    question: str
    function: Any
    time: str | None = None
    profile: Any = None


def _read_acebench(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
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


def _has_acebench_rows(head: FileHead) -> bool:
    return has_questions(head) and isinstance(head.fields["question"], str)


ACEBENCH = Reader("ACEBench", _read_acebench, _has_acebench_rows)


class _Row(msgspec.Struct):
    """A result file's `predict` is left out, so that it cannot reach a sample."""

    dataset_key: Id | int
    category: Id
    utterance: str
    function: Any
    ground_truth: Any
    file_name: str | None = None
    time: str | None = None


def _read_speechfceval(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    scorers, root_holding = {}, cache(_root_holding)
    for path, place, row, is_repeated in read_overlapping(files, _Row):
        if is_repeated:  # Each model's result file repeats the index's rows.
            continue
        audio = None
        if row.file_name:
            relative = audio_path(Path(), row.file_name, f"{place}, file_name")
            has_folder = len(relative.parts) > 1
            root = root_holding(path, relative.parts[0]) if has_folder else absolute(path).parent
            audio = root / relative if root else None
        if audio is None:
            builder.note(
                "SpeechFCEval's audio folder, wav/, was not found beside or above the rows, "
                "so those samples are text only."
            )
            spoken(row.utterance, f"{place}, utterance")
        scorers[row.category] = "acebench" if "acebench" in row.category.lower() else "bfcl"
        sample = Sample(
            str(row.dataset_key),
            (SampleTurn(audio=audio, text=row.utterance if row.utterance.strip() else None),),
            builder.registry(row.function, f"{place}, function"),
            _label(row.ground_truth, scorers[row.category], place),
            Context(date=date_in(row.time)),
            {"tier": row.category, "language": _language(row)},
        )
        builder.add(sample, place, group=row.category)
    return builder.dataset(scorers.popitem()[1] if len(scorers) == 1 else "speechfceval")


def _root_holding(rows_file: Path, name: str) -> Path | None:
    above = absolute(rows_file).parents[:_LEVELS_TO_ROOT]
    return next((home for home in above if is_present(named_in(rows_file, home / name))), None)


def _language(row: _Row) -> str:
    known = (code for name, code in _SUBSET_LANGUAGES.items() if name in row.category.lower())
    return next(known, None) or language_of(row.utterance)


def _label(ground_truth: Any, scorer: str, place: str) -> Expectation:
    label = (acebench_label if scorer == "acebench" else bfcl_label)(ground_truth, place)
    return replace(label, published={"scorer": scorer, "parser": "tool_call_blocks"})


def _has_speechfceval_rows(head: FileHead) -> bool:
    return head.has("function", "ground_truth") and head.has_any("dataset_key", "utterance")


SPEECHFCEVAL = Reader(
    "SpeechFCEval", _read_speechfceval, _has_speechfceval_rows, shares_our_fields=True
)
