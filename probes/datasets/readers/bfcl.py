"""The Berkeley Function Calling Leaderboard's single-turn Python categories."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.datasets.readers.answers import (
    Answers,
    Id,
    answer_file,
    bfcl_calls,
    category_of,
)
from voiceprobe.probes.datasets.readers.dialogue import Message, ending_with_user, read_messages
from voiceprobe.probes.datasets.readers.gathering import Gathering
from voiceprobe.probes.datasets.readers.rows import checked, first_rows, read_rows
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

_NEEDS = (
    (re.compile(r"(simple_)?(java|javascript)$|sql$"), "another language's type converter"),
    (re.compile(r"multi_turn|memory|web_search|exec_|rest$"), "BFCL's executable back ends"),
)
_NO_CALL = Expectation(frozenset({"no_call"}))
_ANY_CALL = Expectation(frozenset({"any_call"}))


class Question(msgspec.Struct):
    id: Id
    question: list[Any]
    function: Any


class _Messages(msgspec.Struct):
    question: list[list[Message]]


def read_bfcl(files: Sequence[Path], gathering: Gathering) -> Dataset:
    for path in files:
        if not is_skipped(path, _obstacle(path), gathering):
            _read_file(path, gathering)
    return gathering.dataset("BFCL", "bfcl", "en")


def messages_of(row: Question, place: str) -> list[Message]:
    # Early releases list the messages directly, with no list for each turn.
    turns = [turn if isinstance(turn, list) else [turn] for turn in row.question]
    by_turn = checked({"question": turns}, _Messages, place).question
    return [message for turn in by_turn for message in turn]


def first_category(path: Path) -> str:
    return next((category_of(str(row["id"])) for row in first_rows(path) if "id" in row), "")


def is_skipped(path: Path, obstacle: str | None, gathering: Gathering) -> bool:
    """A file that cannot be scored is left out of a folder, and refused if it was asked for."""
    if obstacle and path == gathering.source:
        raise VoiceprobeError(f"{path} cannot be used: {obstacle}")
    if obstacle:
        gathering.note(f"Skipped {path.name}: {obstacle}")
    return bool(obstacle)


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


def _read_file(path: Path, gathering: Gathering) -> None:
    answers = None
    for place, row in read_rows(path, Question):
        category = category_of(row.id)
        if (expectation := _implied(category)) is None:
            answers = answers or Answers(answer_file(path))
            answer_place, answer = answers.to(row.id, place)
            expectation = Expectation.of_gold_calls(bfcl_calls(answer.ground_truth, answer_place))
        turns, context = read_messages(messages_of(row, place), f"{place}, question")
        if any(row.question) and not (turns and turns[-1].role == "user"):
            # The live categories were sent in by users, and one odd row should not bar the rest.
            gathering.count("Skipped rows that do not end with the user's words", place)
            continue
        sample = Sample(
            row.id,
            ending_with_user(turns, f"{place}, question"),
            gathering.registry(row.function, f"{place}, function"),
            expectation,
            context,
            {"tier": category},
        )
        gathering.add(sample, place)
