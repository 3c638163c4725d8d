"""The manifests of NeMo and Lhotse, whose rows are stretches of recordings and their words."""

import gzip
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.audio.segment import Segment
from voiceprobe.probes.datasets.audio_paths import AudioFinder, audio_path, is_present
from voiceprobe.probes.datasets.native import METADATA_FILE, RowTools
from voiceprobe.probes.datasets.readers.base import DatasetBuilder, Reader
from voiceprobe.probes.datasets.readers.json_rows import ROW_SUFFIXES, FileHead, checked, read_rows
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.datasets.segments import channel_number, segment_of
from voiceprobe.probes.runtime.path_allowlist import named_in
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.io.text_files import decode_text, parse_json, parse_json_lines
from voiceprobe.tools_registry.limits import MAX_TEXT_FILE_BYTES
from voiceprobe.tools_registry.scoring import DEFAULT_RULES

_NEMO, _CUTS, _RECORDINGS, _SUPERVISIONS = "NeMo", "cuts", "recordings", "supervisions"
_HEAD_BYTES = 400_000
_PARENTS_TRIED = 3


class _NemoRow(msgspec.Struct):
    audio_filepath: str
    offset: float | None = None
    duration: float | None = None
    text: str | None = None
    normalized_text: str | None = None


class _Source(msgspec.Struct):
    type: str
    channels: list[int]
    source: str


class _Recording(msgspec.Struct):
    id: str
    sources: list[_Source]
    transforms: list[dict[str, Any]] | None = None


class _Supervision(msgspec.Struct):
    id: str
    recording_id: str
    start: float
    duration: float
    channel: int | list[int] = 0
    text: str | None = None
    language: str | None = None
    speaker: str | None = None
    gender: str | None = None
    custom: dict[str, Any] | None = None


class _Cut(msgspec.Struct):
    id: str
    start: float = 0.0
    duration: float = 0.0
    channel: int | list[int] = 0
    supervisions: list[_Supervision] = []
    recording: _Recording | None = None
    custom: dict[str, Any] | None = None


def _kind(path: Path) -> str | None:
    name = path.name.lower()
    if not name.removesuffix(".gz").endswith(ROW_SUFFIXES):
        return None
    head = FileHead(path)
    if name.endswith(".gz"):
        with suppress(VoiceprobeError):
            head = FileHead(path, _unzipped(path, _HEAD_BYTES).decode(errors="ignore"))
    if head.has_any("file_name", "turns"):
        return None
    if head.has_any("audio_filepath") or head.has("audio_filename", "duration"):
        return _NEMO
    if str(head.fields.get("type")).endswith("Cut") or head.has("supervisions", "recording"):
        return _CUTS
    if head.has("sources", "sampling_rate"):
        return _RECORDINGS
    return _SUPERVISIONS if head.has("recording_id", "start", "duration") else None


def is_manifest(path: Path) -> bool:
    return _kind(path) is not None


def manifests_among(files: Iterable[Path]) -> list[Path]:
    """Those that give the rows. Cuts hold the supervisions, and those name the recordings."""
    kinds = {file: _kind(file) for file in files}
    lhotse = next((k for k in (_CUTS, _SUPERVISIONS, _RECORDINGS) if k in kinds.values()), _NEMO)
    return [file for file, kind in kinds.items() if kind in (lhotse, _NEMO)]


def _beside(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.[Jj][Ss][Oo][Nn]*"))


def _find(path: Path) -> list[Path]:
    if not path.is_dir():
        return manifests_among([path])
    ours = path / METADATA_FILE
    return manifests_among([ours] if ours.exists() else _beside(path))


def _unzipped(path: Path, most_bytes: int) -> bytes:
    try:
        with gzip.open(path) as file:
            return file.read(most_bytes)
    except (OSError, EOFError, zlib.error) as error:
        raise VoiceprobeError(f"{path} cannot be unpacked ({error}). Copy it again.") from None


def _rows(path: Path) -> Iterator[tuple[str, Any]]:
    if path.suffix.lower() != ".gz":
        yield from read_rows(path, dict[str, Any])
        return
    text = decode_text(_unzipped(path, MAX_TEXT_FILE_BYTES + 1), str(path))
    if text.lstrip().startswith("["):
        rows: Iterable[tuple[int, Any]] = enumerate(parse_json(text, str(path)), start=1)
    else:
        rows = parse_json_lines(text, str(path))
    yield from ((f"{path}, row {number}", row) for number, row in rows)


class _Manifest:
    def __init__(self, path: Path, builder: DatasetBuilder) -> None:
        self._path, self._builder = path, builder
        self._finder = AudioFinder(path.parent)
        self._tools = RowTools(path.parent, builder.tools).of(None, str(path))

    def read(self) -> None:
        kind = _kind(self._path)
        if kind == _RECORDINGS:
            raise VoiceprobeError(
                f"{self._path} lists only recordings. Name the supervisions or the cuts, or the "
                "folder that holds them."
            )
        recordings = self._recordings() if kind == _SUPERVISIONS else {}
        for place, row in _rows(self._path):
            if kind == _NEMO:
                self._add_nemo(row, place)
            elif kind == _CUTS:
                self._add_cut(checked(row, _Cut, place), place)
            elif recording := recordings.get(
                (said := checked(row, _Supervision, place)).recording_id
            ):
                self._add_lhotse(said, recording, place)
            else:
                raise VoiceprobeError(
                    f"{place}: no manifest beside it has the recording {said.recording_id!r}. "
                    "Put the recordings' manifest in the same folder."
                )
        for note in self._finder.notes():
            self._builder.note(note)

    def _recordings(self) -> dict[str, _Recording]:
        files = (file for file in _beside(self._path.parent) if _kind(file) == _RECORDINGS)
        listed = (checked(row, _Recording, place) for file in files for place, row in _rows(file))
        return {recording.id: recording for recording in listed}

    def _add_nemo(self, fields: Any, place: str) -> None:
        if isinstance(fields, dict) and "audio_filename" in fields:
            fields.setdefault("audio_filepath", fields.pop("audio_filename"))
        row = checked(fields, _NemoRow, place)
        tags = {k: v for k, v in fields.items() if k not in _NemoRow.__struct_fields__}
        if "lang" in tags:
            tags.setdefault("language", tags.pop("lang"))
        audio: Path | Segment = self._file(row.audio_filepath, place)
        channel, part = channel_number(tags.get("channel_selector", tags.get("channel"))), ""
        # With no offset, the duration is the whole file's, and often rounded.
        if isinstance(audio, Path) and (row.offset is not None or channel is not None):
            times = {"start": row.offset or 0.0}
            times |= {"duration": row.duration} if row.duration else {}
            audio = segment_of(audio, times, channel, place)
            part = audio.fragment
        name = str(tags.pop("sample_id", None) or row.audio_filepath + part)
        self._add(name, audio, row.text or row.normalized_text, tags, place)

    def _add_cut(self, cut: _Cut, place: str) -> None:
        if cut.recording is None:
            self._builder.count("Skipped cuts that are mixed, padded or only features", place)
            return
        whole = _Supervision(cut.id, cut.recording.id, 0, cut.duration, cut.channel)
        for said in cut.supervisions or [whole]:
            # A supervision's times count from its cut's start, and may reach outside the cut.
            said.start = max(0, said.start + cut.start)
            said.id = cut.id if len(cut.supervisions) == 1 else f"{cut.id}/{said.id}"
            said.id = said.id if cut.supervisions else cut.id
            said.custom = (cut.custom or {}) | (said.custom or {})
            self._add_lhotse(said, cut.recording, place)

    def _add_lhotse(self, said: _Supervision, recording: _Recording, place: str) -> None:
        wanted = said.channel if isinstance(said.channel, list) else [said.channel]
        source = next((s for s in recording.sources if set(wanted) <= set(s.channels)), None)
        if source is None or source.type != "file":
            self._builder.count("Skipped rows whose audio is not in one file", place)
            return
        if any(each.get("name") != "Resample" for each in recording.transforms or ()):
            self._builder.count("Skipped rows whose audio Lhotse would transform", place)
            return
        channel = source.channels.index(wanted[0]) if len(wanted) == 1 else None
        times = {"start": said.start, "duration": said.duration}
        audio = segment_of(self._file(source.source, place), times, channel, place)
        known = {"language": said.language, "speaker": said.speaker, "gender": said.gender}
        tags = {name: value for name, value in known.items() if value} | (said.custom or {})
        self._add(said.id, audio, said.text, tags, place)

    def _file(self, name: str, place: str) -> Path:
        """A recipe writes paths from its own folder, which is often above the manifests'."""
        folder = self._path.parent
        above = (
            audio_path(home, name, place) for home in folder.absolute().parents[:_PARENTS_TRIED]
        )
        tried = [audio_path(folder, name, place), *(named_in(folder, path) for path in above)]
        return next(filter(is_present, tried), None) or self._finder.best_fit(name, place)

    def _add(
        self, name: str, audio: Path | Segment, text: str | None, tags: dict[str, Any], place: str
    ) -> None:
        label = None
        if (expect := tags.pop("expect", None)) is not None:
            label = Expectation.from_dict(expect, f"{place}, expect")
        elif (calls := tags.pop("calls", tags.pop("tool_calls", None))) is not None:
            label = Expectation.from_short_form(calls, f"{place}, calls")
        turn = SampleTurn(audio=audio, text=(text or "").strip() or None)
        self._builder.add(
            Sample(name, (turn,), self._tools, label, tags=tags), place, self._path.name
        )


def _read(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    for file in files:
        _Manifest(file, builder).read()
    return builder.dataset(DEFAULT_RULES)


MANIFEST = Reader(
    "a NeMo or Lhotse manifest", _read, find=_find, kind="manifest", is_benchmark=False
)
