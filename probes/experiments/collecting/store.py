"""A data set that is being collected: reading it, saving one step, and undoing one."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from voiceprobe.probes.datasets.native import METADATA_FILE, read_native
from voiceprobe.probes.datasets.rows import row_line
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.datasets.writing import AUDIO_FOLDER, audio_stem
from voiceprobe.probes.experiments.collecting.journal import (
    Change,
    Fields,
    Step,
    read_journal,
    write_journal,
)
from voiceprobe.probes.experiments.collecting.rows import Row
from voiceprobe.probes.runtime.files import replacing, write_atomically
from voiceprobe.probes.runtime.links import refuse_links
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.text_files import read_json_lines, read_lines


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
        return [change for change in reversed(gone) if change.sample_id not in self.rows]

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

    def unused_id(self, name: str) -> str:
        taken = {*self.rows, *(change.sample_id for change in self.rejected)}
        names = (name, *(f"{name}-{number}" for number in range(2, len(taken) + 2)))
        return next(each for each in names if each not in taken)


def read_collection(folder: Path) -> Collection:
    with editing(folder) as collection:
        return collection


@contextmanager
def editing(folder: Path) -> Iterator[Collection]:
    """The set as it is now, which nobody else can change until the block ends."""
    with naming_faults(folder):
        if not (folder / METADATA_FILE).is_file():
            raise VoiceprobeError(
                f"{folder} has no {METADATA_FILE}. Open a data set in voiceprobe's format, or "
                "start a new one and add your recordings to it."
            )
        with FileLock(folder / ".lock"):
            rows = _read_rows(folder / METADATA_FILE)
            yield Collection(folder, rows, read_journal(folder, _fields(rows)))


@contextmanager
def naming_faults(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise VoiceprobeError(
            f"The data set in {folder} cannot be changed: {error.filename or 'it'}: "
            f"{error.strerror or error}. Check the path, its rights and the disk."
        ) from None


def save(collection: Collection, step: Step) -> None:
    """Call it within `editing`. A step that would change no row is dropped."""
    changes = [change for change in step.changes if change.before != change.after]
    steps = [*collection.steps, step.model_copy(update={"changes": changes})]
    if changes:
        with _replacing_rows(collection, changes):
            write_journal(collection.folder, steps)
    elif step.action == "skip":
        write_journal(collection.folder, steps)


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
        with _replacing_rows(collection, back):
            pass
        write_journal(folder, others)


def keep_audio(folder: Path, sample_id: str, content: bytes, suffix: str) -> str:
    """The file's name in the set. It comes from the content, so no recording replaces another."""
    name = f"{AUDIO_FOLDER}/{audio_stem(sample_id)}-{audio_digest(content)}{suffix}"
    refuse_links(folder, AUDIO_FOLDER)
    write_atomically(folder / name, content)
    return name


def audio_digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


@contextmanager
def _replacing_rows(collection: Collection, changes: Sequence[Change]) -> Iterator[None]:
    """The new rows are proved readable before the block, and put in place after it."""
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
    with replacing(collection.folder / METADATA_FILE) as file:
        file.writelines(row_line(fields[name]) for name in order)
        file.flush()
        _read_rows(Path(file.name))
        yield


def _read_rows(path: Path) -> dict[str, Row]:
    if not any(read_lines(path)):
        return {}
    # Each row is given its id, which might otherwise follow a line number or a file name.
    pairs = zip(read_json_lines(path), read_native(path).samples, strict=True)
    return {s.sample_id: Row(fields | {"sample_id": s.sample_id}, s) for (_, fields), s in pairs}


def _fields(rows: Mapping[str, Row]) -> dict[str, Fields]:
    return {sample_id: row.fields for sample_id, row in rows.items()}
