"""The steps taken on a data set, each with its rows before and after. A stored format."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal
from uuid import uuid4

from pydantic import BaseModel, ConfigDict, Field

from voiceprobe.probes.datasets.store import Fields
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.json_files import check_version, validated
from voiceprobe.tools_registry.io.text_files import read_json_lines

FORMAT_VERSION = 1
JOURNAL_FILE = ".journal.jsonl"

Action = Literal["accept", "correct", "reject", "restore", "record", "skip", "add", "suggest"]


class Change(BaseModel):
    """None stands for a row that is not in the set."""

    model_config = ConfigDict(extra="allow")

    sample_id: str
    position: int = Field(ge=0)
    before: Fields | None = None
    after: Fields | None = None


class Step(BaseModel):
    """A line of the journal, which is a stored format: what was done, and to which rows."""

    model_config = ConfigDict(extra="allow")

    format_version: int = FORMAT_VERSION
    step_id: str = Field(default_factory=lambda: uuid4().hex)
    """Steps that share it are undone together."""
    action: Action
    subject: str
    """The words, the folder or the system that it was about."""
    changes: list[Change] = []
    card: str | None = None
    speaker: str | None = None
    tags: dict[str, str] = {}


def read_journal(folder: Path, rows: Mapping[str, Fields]) -> list[Step]:
    """The steps in force, oldest first."""
    path = folder / JOURNAL_FILE
    steps, advice = [], "Mend or delete that line. The rows are not harmed."
    for line, value in read_json_lines(path) if path.exists() else ():
        check_version(value, FORMAT_VERSION, where := f"{path}, line {line}")
        steps.append(validated(Step.model_validate, value, where, advice))
    # The journal gains a step before the rows do, and loses it after them. A kill in between
    # leaves steps at its end that the rows do not show.
    while steps and steps[-1].changes and _is_absent(steps[-1], rows):
        steps.pop()
    return steps


def write_journal(folder: Path, steps: Sequence[Step]) -> None:
    lines = (f"{step.model_dump_json()}\n" for step in steps)
    write_atomically(folder / JOURNAL_FILE, "".join(lines).encode())


def _is_absent(step: Step, rows: Mapping[str, Fields]) -> bool:
    return all(rows.get(change.sample_id) == change.before for change in step.changes)
