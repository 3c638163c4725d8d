"""A data set that is being collected, whose every step is saved at once and can be undone."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from uuid import uuid4

from pydantic import BaseModel, ConfigDict, Field

from voiceprobe.probes.audio.segment import Audio, Segment
from voiceprobe.probes.datasets.native import LABEL_FIELDS, METADATA_FILE
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.datasets.segments import SEGMENT_FIELD, time_role
from voiceprobe.probes.datasets.store import (
    AUDIO_FOLDER,
    DatasetStore,
    Fields,
    audio_stem,
    naming_faults,
    sample_row,
    short_digest,
    unused_name,
)
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.json_files import check_version, validated
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.io.text_files import read_json_lines
from voiceprobe.tools_registry.tools import Registry

FORMAT_VERSION = 1
JOURNAL_FILE = ".journal.jsonl"

Action = Literal[
    "accept", "correct", "reject", "restore", "record", "skip", "add", "suggest", "check"
]

ACCEPTED = "accepted"
SUGGESTED = "suggested"
LOGGED = "logged"
"""The label is what the agent did in a real call."""
TRANSCRIBED = "transcribed"
"""There is no label yet, and the words are a recogniser's."""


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


@dataclass(frozen=True)
class Row:
    """As it is stored and as it is read. It is changed field by field, so the rest is kept."""

    fields: Fields
    sample: Sample

    @property
    def sample_id(self) -> str:
        return self.sample.sample_id

    @property
    def request(self) -> SampleTurn:
        return self.sample.turns[-1] if self.sample.turns else SampleTurn()

    @property
    def audio(self) -> Audio | None:
        return self.request.audio

    @property
    def title(self) -> str:
        return self.request.text or self.sample_id

    @property
    def utterance(self) -> str:
        return self.tag("utterance") or self.sample_id

    @property
    def is_accepted(self) -> bool:
        return self.tag("label") == ACCEPTED

    def tag(self, name: str) -> str:
        value = self.sample.tags.get(name)
        return "" if value is None else str(value)


def with_request(row: Row, **values: Any) -> Fields:
    """With the request's `text` or `file_name` set, wherever the row keeps them. None removes."""
    fields, turns = row.fields, row.fields.get("turns") or []
    if "file_name" in values:  # The old recording's times say nothing of the new one.
        names = [*fields, *(turns[-1] if turns else ())]
        values |= dict.fromkeys(name for name in names if time_role(name) in ("start", "end"))
        values |= {SEGMENT_FIELD: None} if isinstance(row.audio, Segment) else {}
    if not turns or len(turns) < len(row.sample.turns):
        return _updated(fields, values)
    repeated = {name: value for name, value in values.items() if name in fields}
    return _updated(fields, repeated) | {"turns": [*turns[:-1], _updated(turns[-1], values)]}


def with_label(fields: Fields, label: Expectation) -> Fields:
    written = sample_row(Sample("", (), Registry(()), label))
    return _updated(fields, {name: written.get(name) for name in LABEL_FIELDS})


def _updated(fields: Fields, values: Fields) -> Fields:
    merged = fields | values
    return {name: item for name, item in merged.items() if item is not None or name not in values}


@dataclass(frozen=True)
class Collection:
    """The set as it was at one moment."""

    folder: Path
    rows: Mapping[str, Row]
    steps: Sequence[Step]

    @property
    def dataset(self) -> Dataset:
        return Dataset(str(self.folder), tuple(row.sample for row in self.rows.values()))

    @property
    def rejected(self) -> list[Change]:
        """The latest first."""
        last = {c.sample_id: (step, c) for step in self.steps for c in step.changes}
        gone = [change for step, change in last.values() if step.action == "reject"]
        now = _fields(self.rows)
        return [change for change in reversed(gone) if now.get(change.sample_id) == change.after]

    @property
    def history(self) -> list[Step]:
        """What can be undone, the latest first."""
        return list({step.step_id: step for step in reversed(self.steps)}.values())

    def change(self, sample_id: str, after: Fields | None, position: int | None = None) -> Change:
        """A new row goes last, unless it is given a position."""
        row = self.rows.get(sample_id)
        if position is None:
            position = list(self.rows).index(sample_id) if row else len(self.rows)
        before = row.fields if row else None
        return Change(sample_id=sample_id, position=position, before=before, after=after)

    def check_unchanged(self, seen: Row) -> None:
        """Nobody may accept or write over what they have not seen."""
        row = self.rows.get(seen.sample_id)
        if row is None or row.fields != seen.fields:
            raise VoiceprobeError(
                f"{seen.sample_id} was changed elsewhere, perhaps in another tab, so this step "
                "was not saved. Look at it again."
            )

    def save(self, action: Action, subject: str, changes: Iterable[Change], **more: Any) -> None:
        """Call it within `editing`. A step that would change no row is dropped."""
        made = [change for change in changes if change.before != change.after]
        steps = [*self.steps, Step(action=action, subject=subject, changes=made, **more)]
        if made:
            with DatasetStore(self.folder).replacing_rows(_changed_rows(self, made), check=True):
                write_journal(self.folder, steps)
        elif action == "skip":
            write_journal(self.folder, steps)

    def unused_id(self, name: str) -> str:
        taken = {*self.rows, *(change.sample_id for change in self.rejected)}
        return unused_name(name, taken)


def read_collection(folder: Path) -> Collection:
    with editing(folder) as collection:
        return collection


@contextmanager
def editing(folder: Path) -> Iterator[Collection]:
    """The set as it is now, which nobody else can change until the block ends."""
    store = DatasetStore(folder)
    with naming_faults(folder):
        if not store.rows_file.is_file():
            raise VoiceprobeError(
                f"{folder} has no {METADATA_FILE}. Open a data set in voiceprobe's format, or "
                "start a new one and add your recordings to it."
            )
        with store.locked():
            # Each row is given its id, which might otherwise follow a line number or a file name.
            pairs = zip(store.samples(), store.rows().values(), strict=True)
            rows = {s.sample_id: Row(fields | {"sample_id": s.sample_id}, s) for s, fields in pairs}
            yield Collection(folder, rows, read_journal(folder, _fields(rows)))


def undo(folder: Path, step_id: str) -> None:
    """Put the step's rows back as they were. No audio file is removed."""
    with editing(folder) as collection:
        changes = [c for step in collection.steps if step.step_id == step_id for c in step.changes]
        others = [step for step in collection.steps if step.step_id != step_id]
        if len(others) == len(collection.steps):
            raise VoiceprobeError("That step has been undone already, perhaps in another tab.")
        last = {c.sample_id: step.step_id for step in collection.steps for c in step.changes}
        fields = _fields(collection.rows)
        for change in changes:
            if last[change.sample_id] != step_id or fields.get(change.sample_id) != change.after:
                raise VoiceprobeError(
                    f"{change.sample_id} has changed since that step. Undo the later change first."
                )
        back = [change.model_copy(update={"after": change.before}) for change in reversed(changes)]
        DatasetStore(folder).write_rows(_changed_rows(collection, back), check=True)
        write_journal(folder, others)


def keep_audio(folder: Path, sample_id: str, content: bytes, suffix: str) -> str:
    """The file's name in the set. It comes from the content, so no recording replaces another."""
    name = f"{AUDIO_FOLDER}/{audio_stem(sample_id)}-{short_digest(content)}{suffix}"
    DatasetStore(folder).add_file(name, content)
    return name


def _changed_rows(collection: Collection, changes: Sequence[Change]) -> list[Fields]:
    fields = _fields(collection.rows)
    order = list(fields)
    for change in changes:
        if change.after is None:
            order.remove(change.sample_id)
            del fields[change.sample_id]
            continue
        if change.sample_id not in fields:
            order.insert(change.position, change.sample_id)
        fields[change.sample_id] = change.after
    return [fields[name] for name in order]


def _fields(rows: Mapping[str, Row]) -> dict[str, Fields]:
    return {sample_id: row.fields for sample_id, row in rows.items()}
