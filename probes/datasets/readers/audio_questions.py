"""MMAU and MMSU: a written question with choices, about a clip."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import msgspec

from voiceprobe.probes.datasets.readers.answers import Id
from voiceprobe.probes.datasets.readers.gathering import (
    Gathering,
    absolute,
    audio_path,
    is_present,
    spoken,
)
from voiceprobe.probes.datasets.readers.rows import read_rows
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.exchange import Context
from voiceprobe.tools_registry.expectations import Expectation

_Text = str | int | float | None
_INSTRUCTION = "Answer this question about the audio with the letter of one choice."


class _Question(msgspec.Struct, kw_only=True):
    id: Id
    question: str
    category: str | None = None
    subcategory: str | None = msgspec.field(default=None, name="sub-category")


class _MmauRow(_Question, kw_only=True):
    audio_id: str
    choices: list[_Text]
    answer: _Text = None
    task: str | None = None
    difficulty: str | None = None
    split: str | None = None


class _MmsuRow(_Question, kw_only=True):
    audio_path: str
    choice_a: _Text
    choice_b: _Text
    choice_c: _Text = None
    choice_d: _Text = None
    answer_gt: _Text = None
    task_name: str | None = None


def read_mmau(files: Sequence[Path], gathering: Gathering) -> Dataset:
    for path in files:
        for place, row in read_rows(path, _MmauRow):
            audio = audio_path(absolute(path).parent, row.audio_id, place)
            tags = {"tier": row.task, "difficulty": row.difficulty, "split": row.split}
            _add(row, audio, row.choices, row.answer, tags, place, gathering)
    return gathering.dataset("MMAU", "replies", "en")


def read_mmsu(files: Sequence[Path], gathering: Gathering) -> Dataset:
    for path in files:
        folder = absolute(path).parent
        for place, row in read_rows(path, _MmsuRow):
            # The questions may have a folder of their own, and a path may start with a slash.
            homes = (folder, folder.parent)
            tried = [audio_path(home, row.audio_path.removeprefix("/"), place) for home in homes]
            tried.append(audio_path(folder, row.audio_path, place))
            audio = next(filter(is_present, tried), tried[0])
            choices = [row.choice_a, row.choice_b, row.choice_c, row.choice_d]
            tags = {"tier": row.category, "task": row.task_name}
            _add(row, audio, choices, row.answer_gt, tags, place, gathering)
    return gathering.dataset("MMSU", "replies", "en")


def _add(
    row: _Question,
    audio: Path,
    offered: Sequence[_Text],
    given: _Text,
    tags: Mapping[str, Any],
    place: str,
    gathering: Gathering,
) -> None:
    choices, answer = [text for text in map(_text, offered) if text], _text(given)
    label = None
    if not answer:
        gathering.count("Rows with no answer are not scored", place)
    elif same := [choice for choice in choices if choice.casefold() == answer.casefold()]:
        answer = answer if answer in same else same[0]
        label = Expectation.of_reply(place, "question", answer=answer, choices=choices)
    else:
        gathering.count("Rows whose answer is not among their choices are not scored", place)
    listed = (f"{letter}. {text}" for letter, text in zip(ascii_uppercase, choices, strict=False))
    question = spoken(row.question, f"{place}, question").strip()
    tags = {**tags, "category": row.category, "subcategory": row.subcategory}
    sample = Sample(
        row.id,
        (SampleTurn(audio=audio),),
        gathering.registry([], place),
        label,
        Context("\n".join([_INSTRUCTION, question, *listed])),
        {name: value for name, value in tags.items() if value},
    )
    gathering.add(sample, place)


def _text(value: _Text) -> str:
    return "" if value is None else str(value).strip()
