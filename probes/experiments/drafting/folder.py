"""A draft on disk. Rows are only ever added, so whatever a person did to them stays."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from voiceprobe.probes.datasets.native import METADATA_FILE, read_native
from voiceprobe.probes.datasets.row_tools import TOOLS_FILE
from voiceprobe.probes.datasets.rows import row_line, sample_row
from voiceprobe.probes.datasets.sample import Sample, SampleTurn
from voiceprobe.probes.runtime.appending import append_line, open_line
from voiceprobe.probes.runtime.claiming import LOCK_FILE, claiming, naming_disk_faults
from voiceprobe.probes.runtime.files import refuse_part_of_a_run, write_atomically
from voiceprobe.probes.runtime.links import refuse_links
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.text_files import read_json_lines
from voiceprobe.tools_registry.tools import Registry, Tool

DROPPED_FILE = "dropped.jsonl"
_KEPT_FILE = ".drafted"
"""Every row that was added, so that one which a person removes does not come back."""
_ROW_START = b'{"sample_id"'
_DRAFTED_ROW = re.compile(rb'"label": "(?:templated|model-labelled)"')
_DRAFTING_LOCK_FILE = ".drafting.lock"
"""For the whole draft. The set's own lock is held only for a row, so it can be reviewed."""


class DraftFolder:
    def __init__(self, path: Path, tools: Registry) -> None:
        self.path, self._tools = path, tools
        if path.exists() and not path.is_dir():
            raise VoiceprobeError(f"{path} is a file. Name a folder for the test set.")
        refuse_links(path, METADATA_FILE, DROPPED_FILE, _KEPT_FILE)
        refuse_part_of_a_run(path)
        rows = path / METADATA_FILE
        # A copy of a draft may lack its hidden files.
        self._is_draft = (path / _KEPT_FILE).exists() or (
            rows.is_file() and bool(_DRAFTED_ROW.search(rows.read_bytes()))
        )
        others = (each for each in path.glob("[!.]*") if each.name != TOOLS_FILE)
        if not self._is_draft and any(each != rows or rows.stat().st_size for each in others):
            raise VoiceprobeError(f"{path} holds other files. Choose a new folder, or a draft.")

    @contextmanager
    def claimed(self) -> Iterator[None]:
        with claiming(self.path, _DRAFTING_LOCK_FILE), naming_disk_faults(self.path):
            self._save_tools(self._tools)
            (self.path / _KEPT_FILE).touch()
            with FileLock(self.path / LOCK_FILE):
                for name in _KEPT_FILE, DROPPED_FILE, METADATA_FILE:
                    self._end_last_line(name)
            yield

    def rows(self) -> tuple[Sample, ...]:
        file = self.path / METADATA_FILE
        has_rows = file.exists() and file.read_bytes().strip()
        return read_native(self.path).samples if has_rows else ()

    def kept_ids(self) -> set[str]:
        return {row["sample_id"] for row in self._read(_KEPT_FILE)}

    def kept_turns(self) -> list[tuple[str, list[SampleTurn], str]]:
        """The id, the turns and the label's key of each row, as it was drafted."""
        return [
            (row["sample_id"], [SampleTurn(text=text) for text in row["texts"]], row["key"])
            for row in self._read(_KEPT_FILE)
            if "texts" in row and "key" in row
        ]

    def dropped(self) -> list[dict[str, Any]]:
        return self._read(DROPPED_FILE)

    def keep(self, sample: Sample, key: str) -> None:
        self._append(METADATA_FILE, sample_row(sample))
        self.note_kept(sample, key)

    def note_kept(self, sample: Sample, key: str) -> None:
        texts = [turn.text for turn in sample.turns]
        self._append(_KEPT_FILE, {"sample_id": sample.sample_id, "texts": texts, "key": key})

    def drop(self, sample: Sample, check: str, reason: str) -> None:
        self._append(DROPPED_FILE, sample_row(sample) | {"check": check, "reason": reason})

    def _save_tools(self, tools: Registry) -> None:
        file = self.path / TOOLS_FILE
        saved = list(load_registry(file)) if file.exists() else []
        if _listed(saved) == _listed(tools):
            return
        if file.exists() and not (self._is_draft and file.read_bytes() == _listed(saved)):
            raise VoiceprobeError(
                f"{file} holds other tools, and is not as `draft` wrote it, so it would be lost. "
                "Choose a new folder, or put the new tools in that file and give it as --tools."
            )
        for old in saved:
            new = tools.get(old.name)
            if new is None or new.parameters != old.parameters:
                raise VoiceprobeError(
                    f"{self.path} was drafted for other tools: {old.name} has changed or gone, so "
                    "its labels may be wrong. Choose a new folder."
                )
        write_atomically(file, _listed(tools))

    def _read(self, name: str) -> list[dict[str, Any]]:
        file = self.path / name
        rows = list(read_json_lines(file)) if file.exists() and file.stat().st_size else []
        for line, row in rows:
            if not (isinstance(row, dict) and "sample_id" in row):
                raise VoiceprobeError(f"{file}, line {line}: it has no sample_id. Remove the line.")
        return [row for _, row in rows]

    def _append(self, name: str, row: Mapping[str, Any]) -> None:
        with FileLock(self.path / LOCK_FILE):
            self._end_last_line(name)
            append_line(self.path / name, row_line(row), syncs=False)

    def _end_last_line(self, name: str) -> None:
        """An editor may have left it open, and a kill may have cut it."""
        file = self.path / name
        if not (last := open_line(file)):
            return
        if self._is_cut(last, name):
            append_line(file, b"")
        else:
            with file.open("ab") as opened:
                opened.write(b"\n")

    def _is_cut(self, line: bytes, name: str) -> bool:
        """A row that was once whole was broken by a person, who is told, and can mend it."""
        try:
            json.loads(line)
        except ValueError:
            ids = self.kept_ids() if name == METADATA_FILE else ()
            was_whole = any(json.dumps(each, ensure_ascii=False).encode() in line for each in ids)
            return _ROW_START.startswith(line[: len(_ROW_START)]) and not was_whole
        return False


def _listed(tools: Iterable[Tool]) -> bytes:
    return json.dumps([tool.to_dict() for tool in tools], indent=1).encode() + b"\n"
