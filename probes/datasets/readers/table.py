"""Recordings listed in a table of `file, text, expected call`, or in a folder with no list."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES
from voiceprobe.probes.audio.segment import Segment
from voiceprobe.probes.datasets.audio_paths import AudioFinder, recordings_in
from voiceprobe.probes.datasets.labels import undated_fault
from voiceprobe.probes.datasets.native import (
    SETTINGS_FILE,
    TOOLS_FILE,
    TOOLS_TABLE,
    RowTools,
    near_miss,
    read_settings,
)
from voiceprobe.probes.datasets.readers.base import DatasetBuilder, Reader
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.datasets.segments import take_segment
from voiceprobe.probes.datasets.table_files import (
    COLUMN_NAMES,
    TABLE_SUFFIXES,
    Table,
    is_table_file,
    known_columns,
    open_table,
    plain_name,
)
from voiceprobe.probes.exchange import Context
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.doubts import note_near_twins
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.io.rows import check_width, read_each
from voiceprobe.tools_registry.relative_dates import puts_day_first, read_date, written
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Registry

_DEFAULT_TABLE = "metadata.csv"
_NO_CALL = ("none", "nocall")
_DATE_COLUMN = {"date": "date today todaysdate currentdate referencedate datetime"}
_COMMA_NUMBER = re.compile(r"[(,]\s*+(\w++)\s*+[=:]\s*+([-+]?\d++,\d++)\s*+[,)]")
_NUMBER = re.compile(r"[-+]?[0-9]++(?:[.,][0-9]++)?(?:E[-+][0-9]{2})?")
_MAY_BE_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")


def _find(path: Path) -> list[Path]:
    """A folder is a table only if it is clear which."""
    if not path.is_dir():
        return [path] if is_table_file(path) else []
    tables = tables_in(path)
    return [file for name, file in tables.items() if len(tables) == 1 or name == _DEFAULT_TABLE]


def _read(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    (file,) = files
    folder = file.parent
    has_csv_tools = (folder / TOOLS_TABLE).is_file() and not (folder / TOOLS_FILE).exists()
    registry = RowTools(folder, builder.tools).of(TOOLS_TABLE if has_csv_tools else None, str(file))
    table = open_table(file)
    reader = _RowReader(table, folder, registry)
    samples = tuple(filter(None, read_each(table.rows, reader.read, table.place)))
    if not samples:
        raise VoiceprobeError(f"{file} has no rows below its header. Write one for each sample.")
    samples = reader.dated(samples)
    settings = read_settings(folder / SETTINGS_FILE)
    notes = (*table.notes, *reader.notes(), *_respell_tags(reader.row_tags))
    notes += note_unread_tools(folder, registry)
    return Dataset(str(builder.source), samples, settings.rules, settings.language, notes=notes)


def note_unread_tools(folder: Path, used: Registry) -> tuple[str, ...]:
    """Of a file that looks like the set's registry, while the bundled tools are used."""
    if used is not bundled_registry():
        return ()
    return tuple(
        f"{file.name} is not read, so the bundled tools are used. Give it with --tools."
        for file in sorted(folder.glob("[Tt][Oo][Oo][Ll][Ss].*"))
        if file.suffix.lower() in (".json", ".jsonl", ".yaml", ".yml") and file.name != TOOLS_FILE
    )


def tables_in(folder: Path) -> dict[str, Path]:
    """By their names in lower case."""
    tables = {
        file.name.lower(): file
        for file in folder.iterdir()
        # Office keeps a lock file, "~$name", beside a workbook that is open.
        if file.suffix.lower() in TABLE_SUFFIXES and not file.name.startswith((".", "~$"))
    }
    tables.pop(TOOLS_TABLE, None)
    return tables


class _RowReader:
    def __init__(self, table: Table, folder: Path, registry: Registry) -> None:
        line, self._header = table.header
        self._finder = AudioFinder(folder)
        self._place, self._registry = table.place, registry
        self._columns = known_columns(self._header)
        self._tags = {
            index: "_".join(name.lower().split())
            for index, name in enumerate(self._header)
            if name and index not in self._columns.values()
        }
        self._check_header(f"{table.place} {line}")
        self._labels: dict[str, Expectation] = {}
        self.row_tags: list[dict[str, str]] = []
        self._places: dict[str, str] = {}
        self._notes: list[str] = []

    def read(self, numbered: tuple[int, list[str]]) -> Sample | None:
        line, cells = numbered
        where = f"{self._place} {line}"
        if not any(cells) or cells == self._header:  # Tables joined with `cat` repeat it.
            return None
        check_width(cells, len(self._header), where)
        cells += [""] * (len(self._header) - len(cells))
        row = {role: cells[index] for role, index in self._columns.items()}
        file, text = row.get("file", "").strip('"').replace("\\", "/"), row.get("text")
        if not (file or text):
            raise VoiceprobeError(f"{where}: there is no audio and no text. Give a file or a text.")
        tags = {name: cells[i] for i, name in self._tags.items() if cells[i]}
        audio = take_segment(self._finder.best_fit(file, where) if file else None, tags, where)
        part = audio.fragment if isinstance(audio, Segment) else ""
        sample_id = row.get("id") or file + part or f"row-{len(self._places) + 1}"
        if sample_id in self._places:
            advice = "Give each row its own" if row.get("id") else "Add an id column"
            raise VoiceprobeError(f"{where}: {sample_id!r} names two rows. {advice}.")
        self._places[sample_id] = where
        self.row_tags.append(tags)
        return Sample(
            sample_id,
            (SampleTurn(audio=audio, text=text or None),),
            self._registry,
            self._label(row.get("expected", ""), where),
            tags=tags,
        )

    def dated(self, samples: tuple[Sample, ...]) -> tuple[Sample, ...]:
        """With the `date` column as the rows' dates. It stays a tag too."""
        column = self._tags.get(known_columns(self._header, _DATE_COLUMN).get("date", -1), "")
        cells = [sample.tags.get(column, "") for sample in samples]
        is_relative = any(label.relative_dates for label in self._labels.values())
        if not (is_relative or any(cells)):
            return samples
        # One 25/3/2026 settles every 5/3/2026 in its column.
        orders = set(map(puts_day_first, cells)) - {None}
        day_first = orders.pop() if len(orders) == 1 else None

        def with_date(sample: Sample, cell: str) -> Sample:
            label, where = sample.expectation, self._places[sample.sample_id]
            if day := read_date(cell, day_first):
                label = label and label.on_date(written(day))
                sample = replace(sample, expectation=label, context=Context(date=written(day)))
            elif cell:
                unread = f"{where}: {cell!r} is no date, or may be either of two."
                if label and label.relative_dates:
                    raise VoiceprobeError(f"{unread} Write it like 2026-03-05.")
                self._notes = self._notes or [f"{unread} Systems are not told such dates."]
            if label and (fault := undated_fault(label)):
                raise VoiceprobeError(f"{where}: {fault} A row's date goes in a `date` column.")
            return sample

        return tuple(map(with_date, samples, cells))

    def notes(self) -> list[str]:
        notes = [*self._notes]
        if "expected" not in self._columns:
            notes.append("No column is named `expected call`, so nothing is scored.")
        return [*notes, *self._finder.notes()]

    def _check_header(self, where: str) -> None:
        read = {plain_name(self._header[index]) for index in self._columns.values()}
        names = list(self._tags.values())
        for name in names:
            if names.count(name) > 1 or plain_name(name) in read:
                raise VoiceprobeError(f"{where}: two columns are named {name!r}. Rename one.")
            for role in {"file", "text", "expected"} - self._columns.keys():
                if near_miss(plain_name(name), tuple(COLUMN_NAMES[role].split())):
                    meant = "expected call" if role == "expected" else role
                    raise VoiceprobeError(
                        f"{where}: the column {name!r} is not read. Did you mean {meant!r}?"
                    )

    def _label(self, cell: str, where: str) -> Expectation | None:
        if cell and cell not in self._labels:
            # "None." would otherwise be taken for a tool's name.
            text = "none" if plain_name(cell) in _NO_CALL and "(" not in cell else cell
            try:
                self._labels[cell] = Expectation.from_text(text, self._registry)
                self._refuse_comma_numbers(text, self._labels[cell])
            except VoiceprobeError as error:
                column = self._header[self._columns["expected"]]
                raise VoiceprobeError(f"{where}, {column}: {error}") from None
        return self._labels.get(cell)

    def _refuse_comma_numbers(self, text: str, label: Expectation) -> None:
        """Read as text, 21,5 would match no answer. And 1,250 may be either of two numbers."""
        for argument, number in _COMMA_NUMBER.findall(text):
            for call in (call for calls in label.alternatives for call in calls):
                tool = self._registry.get(call.name)
                schema = argument_schemas(tool).get(argument, {}) if tool else {}
                if schema.get("type") in ("number", "integer"):
                    raise VoiceprobeError(
                        f"{argument} is {number}. Write numbers like 21.5 and 1250, with no comma."
                    )


def _respell_tags(rows: Sequence[dict[str, str]]) -> list[str]:
    """Spell numbers and accents one way, however they were saved, and say what was done.

    The rows change in place. A column is judged by all its values.
    """
    columns: dict[str, dict[str, str]] = defaultdict(dict)
    for tags in rows:
        for name, value in tags.items():
            columns[name][value] = value
    notes = [note for name, column in columns.items() for note in _respell(name, column)]
    for tags in rows:
        for name, value in tags.items():
            tags[name] = columns[name][value]
    return notes


def _respell(name: str, spellings: dict[str, str]) -> Iterator[str]:
    if not all(map(_NUMBER.fullmatch, spellings)):
        spellings.update({typed: unicodedata.normalize("NFC", typed) for typed in spellings})
        yield from note_near_twins(f"The column {name!r}", spellings.values())
        return
    commas = [typed for typed in spellings if "," in typed]
    has_points = any("." in typed for typed in spellings)
    if commas and (has_points or all(map(_MAY_BE_THOUSANDS.fullmatch, commas))):
        yield (
            f"The column {name!r} was kept as typed, since the comma in {commas[0]} may or may "
            "not be a decimal one. Write numbers like 21.5 and 1250."
        )
    elif changed := {
        typed: _plain_number(typed) for typed in spellings if "," in typed or "E" in typed
    }:
        spellings.update(changed)
        typed, plain = next(iter(changed.items()))
        yield f"The column {name!r} was read as numbers: {typed} is {plain}."


def _plain_number(number: str) -> str:
    number = number.replace(",", ".")
    return f"{Decimal(number).normalize():f}" if "E" in number else number


TABLE = Reader("a .csv, .tsv or .xlsx table", _read, find=_find, kind="table", is_benchmark=False)


def read_recordings(folder: Path, tools: Registry | None = None) -> Dataset:
    """A sample for each recording. Its id is its path, and its subfolder is the tag `folder`."""
    registry = RowTools(folder, tools).of(None, str(folder))
    samples = []
    for path in recordings_in(folder):
        name = path.relative_to(folder).as_posix().encode(errors="backslashreplace").decode()
        tags = {"folder": name.rpartition("/")[0]} if "/" in name else {}
        samples.append(Sample(name, (SampleTurn(audio=path),), registry, tags=tags))
    if not samples:
        raise VoiceprobeError(
            f"{folder} holds no recordings. Their names should end in {', '.join(AUDIO_SUFFIXES)}."
        )
    settings = read_settings(folder / SETTINGS_FILE)
    note = "The recordings have no labels, so calls are checked for validity and not scored."
    if tables := sorted(table.name for table in tables_in(folder).values()):
        note += f" To use a table's labels, name it in place of the folder: {', '.join(tables)}."
    notes = (note, *note_unread_tools(folder, registry))
    return Dataset(
        str(folder), tuple(samples), settings.rules, settings.language, "recordings", notes
    )


RECORDINGS = Reader(
    "a folder of recordings",
    lambda folders, builder: read_recordings(folders[0], builder.tools),
    find=lambda path: [path] if any(recordings_in(path)) else [],
    kind="recordings",
    is_benchmark=False,
)
