"""ACEBench's `normal` categories, in Mandarin and English."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.datasets.readers.answers import (
    Answers,
    Id,
    acebench_alternatives,
    answer_file,
    category_of,
)
from voiceprobe.probes.datasets.readers.bfcl import first_category, is_skipped, lacking_answers
from voiceprobe.probes.datasets.readers.dialogue import ending_with_user, split_dialogue
from voiceprobe.probes.datasets.readers.gathering import (
    Gathering,
    date_in,
    language_of,
    shared_value,
)
from voiceprobe.probes.datasets.readers.rows import embedded_json, read_rows
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.exchange import Context
from voiceprobe.tools_registry.expectations import Expectation

_NEEDS = {
    "agent": "ACEBench's simulated user and back ends",
    "special": "replies in ACEBench's fixed wording, which are not calls",
}
_FOLDER_LANGUAGES = {"data_zh": "zh", "data_en": "en"}


class _Question(msgspec.Struct):
    id: Id
    question: str
    function: Any
    time: str | None = None
    profile: Any = None


def read_acebench(files: Sequence[Path], gathering: Gathering) -> Dataset:
    samples = [
        placed
        for path in files
        if not is_skipped(path, _obstacle(path), gathering)
        for placed in _read_file(path, gathering)
    ]
    gathering.add_groups(samples, "language")
    language = shared_value(sample.tags["language"] for sample, _ in samples)
    return gathering.dataset("ACEBench", "acebench", language)


def _obstacle(path: Path) -> str | None:
    category = first_category(path)
    if need := _NEEDS.get(category.partition("_")[0]):
        return f"{category} needs {need}. The normal categories are read."
    return lacking_answers(path)


def _read_file(path: Path, gathering: Gathering) -> Iterator[tuple[Sample, str]]:
    answers = Answers(answer_file(path))
    folder_language = _FOLDER_LANGUAGES.get(path.absolute().parent.name)
    for place, row in read_rows(path, _Question):
        answer_place, answer = answers.to(row.id, place)
        turns = split_dialogue(row.question, "user", "system")
        language = folder_language or language_of(row.question)
        sample = Sample(
            row.id,
            ending_with_user(turns, f"{place}, question"),
            gathering.registry(row.function, f"{place}, function"),
            Expectation(alternatives=acebench_alternatives(answer.ground_truth, answer_place)),
            Context(_profile(row.profile, place), date_in(row.time)),
            {"tier": category_of(row.id), "language": language},
        )
        yield sample, place


def _profile(profile: Any, place: str) -> str | None:
    if not profile:
        return None
    if not isinstance(profile, str):
        profile = msgspec.json.encode(embedded_json(profile, f"{place}, profile")).decode()
    return f"The user's profile: {profile}"
