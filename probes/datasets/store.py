"""Writing a data set in our own format. Rows go last, and whole, so a kill loses nothing."""

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock

from voiceprobe.probes.audio.segment import Audio, Segment, decoded
from voiceprobe.probes.datasets.native import (
    FORMAT_VERSION,
    METADATA_FILE,
    SETTINGS_FILE,
    TAGS_FIELD,
    TOOLS_FILE,
    UNSEGMENTED_VERSION,
    VERBATIM_FIELD,
    RowTools,
    is_plain_tag,
    read_native,
)
from voiceprobe.probes.datasets.sample import NO_CONTEXT, Dataset, Sample, SampleTurn
from voiceprobe.probes.datasets.segments import SEGMENT_FIELD
from voiceprobe.probes.runtime.files import (
    expanded,
    refuse_links,
    refuse_part_of_a_run,
    replacing,
    write_atomically,
)
from voiceprobe.probes.runtime.folder_lock import LOCK_FILE, claiming, naming_disk_faults
from voiceprobe.probes.runtime.json_files import append_line, json_bytes, open_line
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.io.text_files import (
    read_json_lines,
    read_lines,
    read_text,
    without_code_fence,
)
from voiceprobe.tools_registry.tools import Registry, Tool

Fields = dict[str, Any]
"""A row as it is stored."""

AUDIO_FOLDER = "audio"
NOISE_FOLDER = "noise"
_TOOLS_FOLDER = "tools"
_OWN_NAMES = (AUDIO_FOLDER, _TOOLS_FOLDER, TOOLS_FILE, SETTINGS_FILE)
_UNSAFE = re.compile(r"[^A-Za-z0-9_-]+")
_STEM_LENGTH = 60
_ROW_START = b'{"sample_id"'
_CALL = frozenset({"call"})
_NO_CALL = frozenset({"no_call"})


_ENCODER = json.JSONEncoder(
    ensure_ascii=False,
    allow_nan=False,
    default=lambda value: dict(value) if isinstance(value, Mapping) else str(value),
)


class DatasetStore:
    """The folder of a data set. A fault of the disk is an `OSError`, for `naming_faults`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.rows_file = folder / METADATA_FILE

    def check_folder(self) -> None:
        refuse_part_of_a_run(self.folder)
        if self.folder.exists() and not self.folder.is_dir():
            raise VoiceprobeError(f"{self.folder} is a file. Name a folder for the data set.")

    def refuse_other_contents(self) -> None:
        """Our rows would hide a table or recordings that are a data set already."""
        self.check_folder()
        names = self.visible_names()
        if METADATA_FILE not in names and (others := [n for n in names if n not in _OWN_NAMES]):
            raise VoiceprobeError(
                f"{self.folder} holds {others[0]} and no {METADATA_FILE}. "
                "Choose a new folder, or a data set in voiceprobe's format."
            )

    def visible_names(self) -> list[str]:
        held = self.folder.iterdir() if self.folder.exists() else ()
        return sorted(path.name for path in held if not path.name.startswith("."))

    @contextmanager
    def locked(self, lock_name: str = LOCK_FILE) -> Iterator[None]:
        """For one change, which any other waits for."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / lock_name):
            yield

    @contextmanager
    def claimed(self, lock_name: str = LOCK_FILE) -> Iterator[None]:
        """For long work that can be resumed. A second process is refused."""
        with claiming(self.folder, lock_name), naming_disk_faults(self.folder):
            yield

    def samples(self) -> tuple[Sample, ...]:
        return _samples_in(self.rows_file) if self.rows_file.is_file() else ()

    def rows(self, name: str = METADATA_FILE, *, need_ids: bool = False) -> dict[int, Fields]:
        """As they are stored, by their line numbers."""
        file = self.folder / name
        rows = dict(read_json_lines(file)) if file.exists() else {}
        for line, row in rows.items():
            if not isinstance(row, dict) or (need_ids and "sample_id" not in row):
                raise VoiceprobeError(
                    f"{file}, line {line}: it is not a row. Correct or remove it."
                )
        return rows

    @contextmanager
    def replacing_rows(self, rows: Iterable[Fields], *, check: bool = False) -> Iterator[None]:
        """They take the old ones' place after the block. `check` first proves them readable."""
        with replacing(self.rows_file) as file:
            file.writelines(map(row_line, rows))
            if check:
                file.flush()
                _samples_in(Path(file.name))
            yield

    def write_rows(self, rows: Iterable[Fields], *, check: bool = False) -> None:
        with self.replacing_rows(rows, check=check):
            pass

    def put_row(self, row: Fields, line: int | None = None) -> None:
        """On that line, or last. The others stay as they are, as a line's number may be its id."""
        text = read_text(self.rows_file) if self.rows_file.exists() else ""
        text = without_code_fence(text).rstrip()
        lines = [f"{each}\n".encode() for each in text.split("\n")] if text else []
        index = len(lines) if line is None else line - 1
        lines[index : index + 1] = [row_line(row)]
        write_atomically(self.rows_file, b"".join(lines))

    def end_last_line(self, name: str, whole_ids: Callable[[], Iterable[str]] = tuple) -> None:
        """Before a row is appended: an editor may have left the line open, or a kill cut it.

        A row that was once whole was broken by a person, who is told, and can mend it.
        """
        file = self.folder / name
        if not (last := open_line(file)):
            return
        if _is_half_a_row(last) and not any(
            json.dumps(each, ensure_ascii=False).encode() in last for each in whole_ids()
        ):
            append_line(file, b"")
        else:
            with file.open("ab") as opened:
                opened.write(b"\n")

    def append_row(
        self, name: str, row: Fields, whole_ids: Callable[[], Iterable[str]] = tuple
    ) -> None:
        """Without writing the file again, for rows that come by the thousand."""
        with self.locked():
            self.end_last_line(name, whole_ids)
            append_line(self.folder / name, row_line(row), syncs=False)

    def write_settings(self, dataset: Dataset) -> None:
        write_atomically(self.folder / SETTINGS_FILE, json_bytes(settings_of(dataset)))

    def write_tools(self, tools: Registry, name: str = TOOLS_FILE) -> None:
        write_atomically(self.folder / name, _registry_bytes(tools))

    def add_file(self, name: str, content: bytes) -> None:
        """No file is written over, as older rows may name it."""
        refuse_links(self.folder, name)
        if not (self.folder / name).is_file():
            write_atomically(self.folder / name, content)

    def stage(self, dataset: Dataset, audio: Literal["copy", "link"]) -> Iterator[Fields]:
        """Each sample's row, once the tools and the audio that it names are in the folder."""
        refuse_links(self.folder, _TOOLS_FOLDER)
        shared = self._write_registries(dataset.samples)
        for sample in dataset.samples:
            sample = _cut_out(sample) if audio == "copy" else sample
            names = self.copy_audio(sample) if audio == "copy" else self._links(sample)
            is_shared = id(sample.tools) in shared
            tools = shared[id(sample.tools)] if is_shared else listed_tools(sample.tools)
            yield sample_row(sample, names, tools)

    def copy_audio(self, sample: Sample) -> list[str | None]:
        """Gives each turn's file name in the folder."""
        return [
            None if turn.audio is None else self._copy(turn.audio, audio_stem(sample.sample_id, i))
            for i, turn in enumerate(sample.turns)
        ]

    def tools_field(self, tools: Registry) -> Any:
        """What one more row needs in order to have these tools."""
        if not tools:
            return []
        default = RowTools(self.folder, None).of(None, str(self.folder))
        return None if _tools_digest(default) == _tools_digest(tools) else self._add_registry(tools)

    def _write_registries(self, samples: Sequence[Sample]) -> dict[int, str | None]:
        """The `tools` field of each registry that gets a file, by `id`. The rest go in rows."""
        registries = {id(sample.tools): sample.tools for sample in samples if sample.tools}
        digests = {key: _tools_digest(registry) for key, registry in registries.items()}
        uses = Counter(digests[id(sample.tools)] for sample in samples if sample.tools)
        fields: dict[str, str | None] = {}
        commonest = uses.most_common(1)[0][0] if uses else None
        for key, digest in digests.items():
            if digest not in fields and (uses[digest] > 1 or len(uses) == 1):
                is_default = digest == commonest and self._make_default(registries[key])
                fields[digest] = None if is_default else self._add_registry(registries[key])
        return {key: fields[digest] for key, digest in digests.items() if digest in fields}

    def _make_default(self, tools: Registry) -> bool:
        """Whether it is. Rows that are there already may rely on tools.json, or on its absence."""
        file = self.folder / TOOLS_FILE
        if not (self.rows_file.exists() or file.exists()):
            self.write_tools(tools)
        return _holds(file, _registry_bytes(tools))

    def _add_registry(self, tools: Registry) -> str:
        self.write_tools(tools, name := f"{_TOOLS_FOLDER}/{_tools_digest(tools)}.json")
        return name

    def _links(self, sample: Sample) -> list[str | None]:
        """Audio that a run made lies beside its samples, and must move with them."""
        beside = f"{self.folder.parent}{os.sep}"
        names = (str(turn.file.absolute()) if turn.file else None for turn in sample.turns)
        return [
            os.pardir + name[len(beside) - 1 :] if name and name.startswith(beside) else name
            for name in names
        ]

    def _copy(self, audio: Audio, stem: str) -> str:
        if not isinstance(audio, Path):
            suffix, content = "wav", decoded(audio).to_wav_bytes()
        elif not audio.is_file():
            raise VoiceprobeError(
                f"{audio} does not exist, so it cannot be copied. Check the path."
            )
        elif inside := self._name_inside(audio.absolute()):
            return inside
        else:
            suffix, content = _UNSAFE.sub("", audio.suffix)[:8] or "audio", audio.read_bytes()
        paths = (self.folder / AUDIO_FOLDER / f"{name}.{suffix}" for name in numbered(stem))
        # The same bytes may be there from a try that was stopped before its row.
        path = next(path for path in paths if not path.exists() or _holds(path, content))
        self.add_file(name := f"{AUDIO_FOLDER}/{path.name}", content)
        return name

    def _name_inside(self, path: Path) -> str | None:
        inside = path.relative_to(self.folder) if path.is_relative_to(self.folder) else None
        return inside.as_posix() if inside and ".." not in inside.parts else None


def write_dataset(dataset: Dataset, folder: Path, *, audio: Literal["copy", "link"]) -> None:
    """Write the data set, in place of any that the folder holds.

    `copy` makes the folder whole, so fetch the audio first. `link` names files by their absolute
    paths, and leaves out audio that is only in memory.
    """
    store = DatasetStore(Path(folder).absolute())
    with naming_faults(store.folder), store.replacing_rows(store.stage(dataset, audio)):
        # Copied turns are cut out, so they need no version that has segments.
        store.write_settings(replace(dataset, samples=()) if audio == "copy" else dataset)


def add_sample(folder: Path, sample: Sample) -> Sample:
    """Append to a new or existing data set. Returns the sample with its new id and audio files."""
    store = DatasetStore(folder := expanded(folder).absolute())
    with naming_faults(folder):
        store.refuse_other_contents()
        refuse_links(folder, _TOOLS_FOLDER)
        with store.locked():
            taken = {held.sample_id for held in store.samples()}
            sample_id = unused_name(sample.sample_id or "sample", taken)
            sample = replace(_cut_out(sample), sample_id=sample_id)
            if not taken and sample.tools and not (folder / TOOLS_FILE).exists():
                store.write_tools(sample.tools)
            names = store.copy_audio(sample)
            store.put_row(sample_row(sample, names, store.tools_field(sample.tools)))
    turns = (
        replace(turn, audio=folder / name) if name else turn
        for turn, name in zip(sample.turns, names, strict=True)
    )
    return replace(sample, turns=tuple(turns))


@contextmanager
def naming_faults(
    folder: Path, failure: str = "The data set cannot be written to"
) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise VoiceprobeError(
            f"{failure} {folder}: {error.filename or 'it'}: {error.strerror or error}. "
            "Check the path, its rights and the disk."
        ) from None


def settings_of(dataset: Dataset) -> dict[str, Any]:
    given = {"language": dataset.language, "notes": list(dataset.notes)}
    audios = (turn.audio for sample in dataset.samples for turn in sample.turns)
    is_segmented = any(isinstance(audio, Segment) for audio in audios)
    version = FORMAT_VERSION if is_segmented else UNSEGMENTED_VERSION
    settings = {"format_version": version, "rules": dataset.rules}
    return settings | {name: value for name, value in given.items() if value}


def listed_tools(tools: Iterable[Tool]) -> list[Any]:
    return [tool.to_dict() for tool in tools]


def audio_stem(sample_id: str, turn_index: int = 0) -> str:
    """A file name that is safe anywhere, and differs for ids that differ only in case or marks."""
    readable = _UNSAFE.sub("_", sample_id).strip("_-")[:_STEM_LENGTH] or "sample"
    digest = hashlib.sha256(sample_id.encode(errors="backslashreplace")).hexdigest()[:10]
    return f"{readable}-{digest}" + (f"-turn{turn_index + 1}" if turn_index else "")


def short_digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def numbered(name: str) -> Iterator[str]:
    return chain([name], (f"{name}-{number}" for number in count(2)))


def unused_name(name: str, taken: Container[str]) -> str:
    return next(each for each in numbered(name) if each not in taken)


def _cut_out(sample: Sample) -> Sample:
    """A copy takes the turns alone, and leaves the rest of the call behind."""
    turns = (
        replace(turn, audio=turn.clip()) if isinstance(turn.audio, Segment) else turn
        for turn in sample.turns
    )
    return replace(sample, turns=tuple(turns))


def _samples_in(rows_file: Path) -> tuple[Sample, ...]:
    return read_native(rows_file).samples if any(read_lines(rows_file)) else ()


def _is_half_a_row(line: bytes) -> bool:
    try:
        json.loads(line)
    except ValueError:
        return _ROW_START.startswith(line[: len(_ROW_START)])
    return False


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _tools_digest(tools: Registry) -> str:
    # Not the fingerprint, which ignores the order of arguments. A prompt does not.
    return short_digest(json.dumps(listed_tools(tools)).encode())


def _registry_bytes(tools: Registry) -> bytes:
    return json_bytes(listed_tools(tools), ensure_ascii=False)


def sample_row(
    sample: Sample, file_names: Sequence[str | None] | None = None, tools: Any = None
) -> Fields:
    """The shortest row that `read_native` reads as this sample.

    `file_names` has one for each turn, and without it no audio is named. `tools` is a file's name
    or a list of tools, and None leaves the row to the folder's `tools.json`.
    """
    row: Fields = {"sample_id": sample.sample_id}
    row |= _dialogue_fields(sample.turns, file_names or [None] * len(sample.turns))
    if sample.expectation is not None:
        row |= _label_fields(sample.expectation)
    if tools is not None:
        row["tools"] = tools
    if sample.context is not NO_CONTEXT and sample.context != NO_CONTEXT:
        row["context"] = {k: v for k, v in vars(sample.context).items() if v is not None}
    if sample.condition is not None:
        row["condition"] = sample.condition.to_dict()
    for name, value in sample.tags.items():
        (row if is_plain_tag(name) else row.setdefault(TAGS_FIELD, {}))[name] = value
    return row


def row_line(row: Mapping[str, Any]) -> bytes:
    try:
        return (_ENCODER.encode(row) + "\n").encode(errors="replace")
    except (ValueError, TypeError) as error:
        raise VoiceprobeError(
            f"Sample {row['sample_id']} cannot be saved as JSON: {error}. Change that value."
        ) from None


def _dialogue_fields(turns: Sequence[SampleTurn], names: Sequence[str | None]) -> Fields:
    listed = [_turn_fields(turn, name) for turn, name in zip(turns, names, strict=True)]
    last = turns[-1] if turns else None
    ends_with_request = last and last.role == "user" and not (last.calls or last.results)
    if not (ends_with_request and all(map(_is_ordinary, turns, names))):
        return {"turns": listed, VERBATIM_FIELD: True}
    if len(listed) > 1:
        return {"turns": listed}
    del listed[0]["role"]
    return listed[0]


def _is_ordinary(turn: SampleTurn, file_name: str | None) -> bool:
    has_content = file_name or (turn.text or "").strip() or (turn.calls and turn.role != "user")
    return bool(has_content) and turn.text != ""


def _turn_fields(turn: SampleTurn, file_name: str | None) -> Fields:
    fields: Fields = {"role": turn.role}
    if file_name:
        fields["file_name"] = file_name
        if isinstance(turn.audio, Segment):
            fields[SEGMENT_FIELD] = turn.audio.to_dict()
    if turn.text is not None:
        fields["text"] = turn.text
    if turn.calls:
        fields["calls"] = [call.to_dict() for call in turn.calls]
    if turn.results:
        fields["results"] = list(turn.results)
    return fields


def _label_fields(label: Expectation) -> Fields:
    extras = (label.answer, label.reference_reply, label.rival, label.published)
    if extras == (None, None, None, None) and not label.results:
        if label.decisions == _CALL and len(label.alternatives) == 1 and label.alternatives[0]:
            return {"calls": [call.to_dict() for call in label.alternatives[0]]}
        if label.decisions == _NO_CALL and not label.alternatives:
            return {"calls": []}
    return {"expect": label.to_dict()}
