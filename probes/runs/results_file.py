"""`results.jsonl`: lines are only ever added, and the last line for a key counts."""

import json
import os
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.record import Record
from voiceprobe.probes.runtime.appending import whole_lines
from voiceprobe.probes.runtime.files import replacing
from voiceprobe.probes.runtime.masking import with_urls_masked
from voiceprobe.probes.stored import describe_fault
from voiceprobe.tools_registry.errors import VoiceprobeError

Key = tuple[str, str, str, int]
"""Sample, system, condition and turn."""


class ResultsFile:
    """Only the lines' positions are kept in memory, so a run may be of any size."""

    def __init__(
        self, path: Path, by_condition: bool = True, secrets: Collection[str] = ()
    ) -> None:
        """Without `by_condition`, a sample has one condition, however its noise's path is spelt.

        `secrets` are those that an earlier release stored in clear. They are read as masks.
        """
        self._secrets = secrets
        self.path = path
        self._by_condition = by_condition
        self._offsets: dict[Key, int] = {}
        self._read_bytes = self._read_lines = self._inode = 0

    def key(self, sample_id: str, system: str, condition: Mapping[str, Any], turn: int = 0) -> Key:
        recipe = json.dumps(condition, sort_keys=True) if self._by_condition else ""
        return sample_id, sys.intern(system), sys.intern(recipe), turn

    def stored_keys(self) -> list[Key]:
        self._catch_up()
        return list(self._offsets)

    def records(self, keys: Iterable[Key] | None = None) -> Iterator[Record]:
        """Those that there are of `keys`, or all in the order of their first lines."""
        self._catch_up()
        if not self._offsets:
            return
        with self.path.open("rb") as file:
            for key in list(self._offsets) if keys is None else keys:
                if (offset := self._offsets.get(key)) is not None:
                    file.seek(offset)
                    yield self._masked(Record.from_dict(json.loads(file.readline())))

    def records_of(self, system: str) -> Iterator[Record]:
        return self.records([key for key in self.stored_keys() if key[1] == system])

    def first_answer(self, system: str) -> Record | None:
        return next((each for each in self.records_of(system) if not each.failed_to_run), None)

    @property
    def size_bytes(self) -> int:
        """Of its whole lines."""
        self._catch_up()
        return self._read_bytes

    def get(self, key: Key) -> Record | None:
        return next(iter(list(self.records([key]))), None)

    def append(self, records: Iterable[Record]) -> None:
        """They are on the disk when this returns. Only the holder of the run's lock may call it."""
        for _ in self.appending_changed(records):
            pass

    def appending_changed(self, records: Iterable[Record]) -> Iterator[Record]:
        """`append`, passing each record on. One that the file has already is not doubled."""
        self._catch_up()
        try:
            yield from self._writing_changed(records)
        except OSError:
            # Lines that were counted may not have reached the disk.
            self._forget()
            raise

    def _writing_changed(self, records: Iterable[Record]) -> Iterator[Record]:
        with self.path.open("ab") as file, self.path.open("rb") as earlier:
            # A kill can leave half a line, which the next result would otherwise be joined to.
            if file.tell() > self._read_bytes:
                file.truncate(self._read_bytes)
            for record in records:
                key, line = self.key_of(record), _line(record)
                if key in self._offsets:
                    file.flush()
                    earlier.seek(self._offsets[key])
                if key not in self._offsets or earlier.readline() != line:
                    file.write(line)
                    self._note(key, len(line))
                yield record
            file.flush()
            os.fsync(file.fileno())

    def _catch_up(self) -> None:
        if not self.path.exists():
            return
        stat = self.path.stat()
        # Masking puts a new file in its place.
        if stat.st_size < self._read_bytes or (self._secrets and stat.st_ino != self._inode):
            self._forget()
        self._inode = stat.st_ino
        if stat.st_size == self._read_bytes:
            return
        for line in whole_lines(self.path, self._read_bytes):
            self._note(self.key_of(self._checked(line)) if line.strip() else None, len(line))

    def _checked(self, line: bytes) -> Record:
        try:
            return self._masked(Record.from_dict(json.loads(line)))
        except msgspec.ValidationError as error:
            fault = describe_fault(error)
        except (ValueError, RecursionError):
            fault = "It is not JSON"
        raise VoiceprobeError(
            f"{self.path}, line {self._read_lines + 1} is not a result. {fault}. "
            "Delete that line, and its sample will run again."
        )

    def _masked(self, record: Record) -> Record:
        if not self._secrets:
            return record
        return record.without(self._secrets).updated(system=with_urls_masked(record.system))

    def mask_on_disk(self) -> None:
        """Only the holder of the run's lock may call it."""
        if self.path.exists():
            with replacing(self.path) as file:
                lines = filter(bytes.strip, whole_lines(self.path, 0))
                file.writelines(_line(self._checked(line)) for line in lines)
            self._forget()

    def _forget(self) -> None:
        self._offsets, self._read_bytes, self._read_lines = {}, 0, 0

    def key_of(self, record: Record) -> Key:
        return self.key(record.sample_id, record.system, record.recipe, record.turn)

    def _note(self, key: Key | None, size_bytes: int) -> None:
        if key:
            self._offsets[key] = self._read_bytes
        self._read_bytes += size_bytes
        self._read_lines += 1


def _line(record: Record) -> bytes:
    try:
        return record.to_json() + b"\n"
    except UnicodeEncodeError:  # half a surrogate pair
        return json.dumps(record.to_dict(), ensure_ascii=False).encode(errors="replace") + b"\n"
