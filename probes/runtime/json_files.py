"""Our stored formats: a JSON document that is replaced whole, and a log that grows by lines.

A line counts once it has its end, and is never changed after that.
"""

import json
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, Generic, TypeVar

import msgspec
from filelock import FileLock
from pydantic import BaseModel, ValidationError

from voiceprobe.probes.runtime.files import replacing, write_atomically
from voiceprobe.probes.runtime.quota import charge
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import read_json
from voiceprobe.tools_registry.json_values import show

_Value = TypeVar("_Value")
_Document = TypeVar("_Document", bound=BaseModel | Mapping[str, Any])
_Key = TypeVar("_Key", bound=Hashable)

_BLOCK_BYTES = 8192


def check_version(document: object, readable: int, where: object, *, strict: bool = False) -> None:
    """Before its fields are checked, which a newer format would fail for a misleading cause.

    Unless `strict`, `format_version` may be left out, or be in quotes.
    """
    if not (isinstance(document, dict) and "format_version" in document):
        if strict:
            raise VoiceprobeError(f'{where} names no format. Add "format_version": {readable}.')
        return
    version = document["format_version"]
    is_whole = isinstance(version, float) and version.is_integer()  # To JSON, 1.0 is 1.
    is_quoted = isinstance(version, str) and re.fullmatch(r"\d{1,9}", version)
    if is_whole or (is_quoted and not strict):
        version = int(version)
    if type(version) is not int or version < 1:
        raise VoiceprobeError(
            f"{where}: format_version is {show(version)}, and must be a whole number from 1, "
            f"with no quotes. Make it {readable}."
        )
    if version > readable:
        raise VoiceprobeError(
            f"{where} has format version {version}, and this voiceprobe reads up to {readable}. "
            "Upgrade voiceprobe."
        )


def validated(
    parse: Callable[[Any], _Value], value: object, where: object, advice: str = ""
) -> _Value:
    """`parse` is a model's `model_validate`, or any function that says why by a `ValueError`."""
    try:
        return parse(value)
    except ValueError as error:
        raise VoiceprobeError(f"{where}: {_cause(error)} {advice}".rstrip()) from None


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return describe_invalid(error)
    if isinstance(error, json.JSONDecodeError | UnicodeDecodeError | RecursionError):
        return "It is not JSON."
    return f"{str(error).rstrip('.')}."


def json_bytes(document: object, *, ensure_ascii: bool = True) -> bytes:
    """Indented for a person to read. A model is always written as UTF-8."""
    if isinstance(document, BaseModel):
        return document.model_dump_json(indent=2).encode() + b"\n"
    return json.dumps(document, indent=2, ensure_ascii=ensure_ascii).encode() + b"\n"


@dataclass(frozen=True)
class JsonFile(Generic[_Document]):
    """A reader finds the old document or the new one, whenever a writer is killed."""

    path: Path
    parse: Callable[[Any], _Document]
    """As for `validated`. A file that does not exist is parsed as `{}`."""
    version: int = 1
    advice: str = ""
    """What to do about a damaged file."""

    def read(self) -> _Document:
        try:
            document = read_json(self.path) if self.path.exists() else {}
        except VoiceprobeError as error:
            raise VoiceprobeError(f"{error} {self.advice}".rstrip()) from None
        check_version(document, self.version, self.path)
        return validated(self.parse, document, self.path, self.advice)

    def write(self, document: _Document) -> None:
        """The document holds its own `format_version`. A fault of the disk is an `OSError`."""
        write_atomically(self.path, json_bytes(document))

    def update(self, change: Callable[[_Document], _Document], lock_name: str) -> None:
        """Read, change and write under a lock beside the file, so that no change is lost."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_name(lock_name)):
                self.write(change(self.read()))
        except OSError as error:
            raise VoiceprobeError(f"Cannot write {self.path} ({error.strerror}).") from None


class JsonlLog(ABC, Generic[_Key, _Value]):
    """Lines are only ever added, and the last line for a key counts.

    Only the lines' positions are kept in memory, so a log may be of any size. It can be read while
    another process writes. Whoever writes holds a lock.
    """

    noun = "a record"
    advice = "Delete that line."

    def __init__(self, path: Path) -> None:
        self.path = path
        self._offsets: dict[_Key, int] = {}
        self._read_bytes = self._read_lines = self._inode = 0

    @abstractmethod
    def key_of(self, record: _Value) -> _Key: ...

    @abstractmethod
    def parse(self, line: bytes) -> _Value:
        """A `ValueError` says what is wrong with the line."""

    def parse_again(self, line: bytes) -> _Value:
        """A line that `parse` has passed, for a log that has a faster way to read one."""
        return self.parse(line)

    def encode(self, record: _Value) -> bytes:
        try:
            return msgspec.json.encode(record)
        except (UnicodeEncodeError, TypeError):  # half a surrogate pair, or a subclass of float
            return json.dumps(record, ensure_ascii=False).encode(errors="replace")

    def stored_keys(self) -> list[_Key]:
        self._catch_up()
        return list(self._offsets)

    @property
    def size_bytes(self) -> int:
        """Of its whole lines."""
        self._catch_up()
        return self._read_bytes

    def records(self, keys: Iterable[_Key] | None = None) -> Iterator[_Value]:
        """Those that there are of `keys`, or all in the order of their first lines."""
        self._catch_up()
        if not self._offsets:
            return
        with self.path.open("rb") as file:
            for key in list(self._offsets) if keys is None else keys:
                if (offset := self._offsets.get(key)) is not None:
                    file.seek(offset)
                    yield self.parse_again(file.readline())

    def get(self, key: _Key) -> _Value | None:
        return next(iter(list(self.records([key]))), None)

    def add(self, record: _Value) -> None:
        """All of it or none, within a visitor's quota."""
        append_line(self.path, self.encode(record) + b"\n")

    def append(self, records: Iterable[_Value]) -> None:
        """For finished work, which no quota refuses. It is on the disk when this returns."""
        for _ in self.appending_changed(records):
            pass

    def appending_changed(self, records: Iterable[_Value]) -> Iterator[_Value]:
        """`append`, passing each record on. One that the file has already is not doubled."""
        self._catch_up()
        try:
            with self.path.open("ab") as file, self.path.open("rb") as earlier:
                self._inode = os.fstat(file.fileno()).st_ino
                # A kill can leave half a line, which the next would otherwise be joined to.
                if file.tell() > self._read_bytes:
                    file.truncate(self._read_bytes)
                for record in records:
                    key, line = self.key_of(record), self.encode(record) + b"\n"
                    if key in self._offsets:
                        file.flush()
                        earlier.seek(self._offsets[key])
                    if key not in self._offsets or earlier.readline() != line:
                        file.write(line)
                        self._note(key, len(line))
                    yield record
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            self._forget()  # Lines that were counted may not have reached the disk.
            raise

    def rewrite(self) -> None:
        """Put a new file in its place, with each line as `parse` reads it."""
        self._catch_up()
        if self.path.exists():
            with replacing(self.path) as file:
                for line in filter(bytes.strip, whole_lines(self.path)):
                    file.write(self.encode(self.parse_again(line)) + b"\n")
            self._forget()

    def _catch_up(self) -> None:
        if not self.path.exists():
            self._forget()
            return
        stat = self.path.stat()
        if stat.st_size < self._read_bytes or stat.st_ino != self._inode:
            self._forget()
        self._inode = stat.st_ino
        if stat.st_size > self._read_bytes:
            for line in whole_lines(self.path, self._read_bytes):
                self._note(self._checked_key(line) if line.strip() else None, len(line))

    def _checked_key(self, line: bytes) -> _Key:
        try:
            return self.key_of(self.parse(line))
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            raise VoiceprobeError(
                f"{self.path}, line {self._read_lines + 1} is not {self.noun}. {_cause(error)} "
                f"{self.advice}"
            ) from None

    def _note(self, key: _Key | None, size_bytes: int) -> None:
        if key is not None:
            self._offsets[key] = self._read_bytes
        self._read_bytes += size_bytes
        self._read_lines += 1

    def _forget(self) -> None:
        self._offsets, self._read_bytes, self._read_lines = {}, 0, 0


def describe_invalid(error: ValidationError) -> str:
    """The first fault, by its field. A misspelt field comes before those that it leaves missing."""
    fault, *others = error.errors()
    if fault["type"] == "missing":
        fault = next((other for other in others if other["type"] == "extra_forbidden"), fault)
    field = ".".join(str(part) for part in fault["loc"])
    if fault["type"] == "extra_forbidden":
        return f"{field} is not a known field. Check its spelling."
    if fault["type"] == "missing":
        return f"{field} is missing. Add it."
    if fault["type"] == "union_tag_not_found":
        return f'{field} has no kind. Add one, such as kind = "server".'
    message = fault["msg"].removeprefix("Value error, ").split(" or instance of ")[0]
    return f"{field}: {message}." if field else f"{message}."


def whole_lines(path: Path, start_bytes: int = 0) -> Iterator[bytes]:
    """Safe while another process writes, even one that first cuts off half a line."""
    with path.open("rb") as file:
        end_bytes = _end_of_whole_lines(file)
    # Opened anew, so that no buffer holds bytes from before the end was known.
    with path.open("rb") as file:
        file.seek(start_bytes)
        while start_bytes < end_bytes and (line := file.readline()):
            start_bytes += len(line)
            yield line


def open_line(path: Path) -> bytes:
    """What follows the last whole line."""
    if not path.exists():
        return b""
    with path.open("rb") as file:
        file.seek(_end_of_whole_lines(file))
        return file.read()


def append_line(path: Path, line: bytes, *, syncs: bool = True) -> None:
    """All of it or none. Half a line that a kill left is dropped. The caller holds a lock."""
    charge(path, len(line))
    with path.open("a+b", buffering=0) as file:
        end_bytes = _end_of_whole_lines(file)
        try:
            file.truncate(end_bytes)
            while line:
                line = line[file.write(line) :]
            if syncs:
                os.fsync(file.fileno())
        except OSError as error:
            with suppress(OSError):
                file.truncate(end_bytes)
            error.filename = str(path)
            raise


def _end_of_whole_lines(file: BinaryIO) -> int:
    end_bytes = file.seek(0, os.SEEK_END)
    while end_bytes:
        start_bytes = file.seek(max(0, end_bytes - _BLOCK_BYTES))
        if (index := file.read(end_bytes - start_bytes).rfind(b"\n")) >= 0:
            return start_bytes + index + 1
        end_bytes = start_bytes
    return 0
