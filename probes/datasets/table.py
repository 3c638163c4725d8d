"""A data set kept in a spreadsheet: a row of `file, text, expected call` for each sample."""

import re
from pathlib import Path

from rapidfuzz import fuzz

from voiceprobe.probes.datasets.locating import AudioFinder
from voiceprobe.probes.datasets.native import SETTINGS_FILE, collector_paused, read_settings
from voiceprobe.probes.datasets.row_tools import TOOLS_FILE, RowTools, note_unread_tools
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.datasets.table_cells import (
    COLUMN_NAMES,
    TABLE_SUFFIXES,
    Table,
    is_table_file,
    known_columns,
    open_table,
    plain_name,
)
from voiceprobe.probes.datasets.table_tags import respell_tags
from voiceprobe.tools_registry.csv_rows import check_width
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.row_faults import read_each
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Registry

_DEFAULT_TABLE = "metadata.csv"
_REGISTRY_TABLE = "tools_registry.csv"
_NO_CALL = ("none", "nocall")
_COMMA_NUMBER = re.compile(r"[(,]\s*+(\w++)\s*+[=:]\s*+([-+]?\d++,\d++)\s*+[,)]")
_NEAR_MISS_PERCENT = 85


def is_table(path: Path) -> bool:
    return _table_file(path) is not None


def read_table(path: Path, tools: Registry | None = None) -> Dataset:
    """Read a table, or the folder that holds it. `tools` replaces the registry beside it."""
    file = _table_file(path)
    if file is None:
        raise VoiceprobeError(f"{path} is not one table. Name a {', '.join(TABLE_SUFFIXES)} file.")
    folder = file.parent
    has_csv_tools = (folder / _REGISTRY_TABLE).is_file() and not (folder / TOOLS_FILE).exists()
    registry = RowTools(folder, tools).of(_REGISTRY_TABLE if has_csv_tools else None, str(file))
    table = open_table(file)
    reader = _RowReader(table, folder, registry)
    with collector_paused():
        samples = tuple(filter(None, read_each(table.rows, reader.read, table.place)))
    if not samples:
        raise VoiceprobeError(f"{file} has no rows below its header. Write one for each sample.")
    settings = read_settings(folder / SETTINGS_FILE)
    notes = (*table.notes, *reader.notes(), *respell_tags(reader.row_tags))
    notes += note_unread_tools(folder, registry)
    return Dataset(str(path), samples, settings.rules, settings.language, "table", notes)


def tables_in(folder: Path) -> dict[str, Path]:
    """By their names in lower case."""
    tables = {
        file.name.lower(): file
        for file in folder.iterdir()
        # Office keeps a lock file, "~$name", beside a workbook that is open.
        if file.suffix.lower() in TABLE_SUFFIXES and not file.name.startswith((".", "~$"))
    }
    tables.pop(_REGISTRY_TABLE, None)
    return tables


def _table_file(path: Path) -> Path | None:
    if not path.is_dir():
        return path if is_table_file(path) else None
    tables = tables_in(path)
    return next(iter(tables.values())) if len(tables) == 1 else tables.get(_DEFAULT_TABLE)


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
        self._sample_ids: set[str] = set()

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
            raise VoiceprobeError(f"{where}: nothing to hear or read. Give a file or a text.")
        sample_id = row.get("id") or file or f"row-{len(self._sample_ids) + 1}"
        if sample_id in self._sample_ids:
            advice = "Give each row its own" if row.get("id") else "Add an id column"
            raise VoiceprobeError(f"{where}: {sample_id!r} names two rows. {advice}.")
        self._sample_ids.add(sample_id)
        audio = self._finder.best_fit(file, where) if file else None
        self.row_tags.append({name: cells[i] for i, name in self._tags.items() if cells[i]})
        return Sample(
            sample_id,
            (SampleTurn(audio=audio, text=text or None),),
            self._registry,
            self._label(row.get("expected", ""), where),
            tags=self.row_tags[-1],
        )

    def notes(self) -> list[str]:
        notes = []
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
                for known in COLUMN_NAMES[role].split():
                    if fuzz.ratio(plain_name(name), known) >= _NEAR_MISS_PERCENT:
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
