"""The steps taken on a data set, each with its rows before and after. A stored format."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypeAlias
from uuid import uuid4

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.records import describe_invalid, refuse_newer
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.text_files import read_json_lines

FORMAT_VERSION = 1
JOURNAL_FILE = ".journal.jsonl"

Fields: TypeAlias = dict[str, Any]
Action = Literal["accept", "correct", "reject", "restore", "record", "skip", "add", "suggest"]


class Change(BaseModel):
    """None stands for a row that is not in the set."""

    model_config = ConfigDict(extra="allow")

    sample_id: str
    position: int = Field(ge=0)
    before: Fields | None = None
    after: Fields | None = None


class Step(BaseModel):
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
    lines = read_json_lines(path) if path.exists() else ()
    steps = [_step(value, f"{path}, line {line}") for line, value in lines]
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


def _step(value: Any, where: str) -> Step:
    refuse_newer(value, FORMAT_VERSION, where)
    try:
        return Step.model_validate(value)
    except ValidationError as error:
        raise VoiceprobeError(
            f"{where}: {describe_invalid(error)} Mend or delete that line. The rows are not harmed."
        ) from None
