"""The folder of a draft, which a later draft adds to."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from voiceprobe.probes.datasets.native import METADATA_FILE, TOOLS_FILE
from voiceprobe.probes.datasets.sample import Sample, SampleTurn
from voiceprobe.probes.datasets.store import (
    DatasetStore,
    Fields,
    listed_tools,
    sample_row,
)
from voiceprobe.probes.runtime.files import refuse_links, write_atomically
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.tools import Registry, Tool

DROPPED_FILE = "dropped.jsonl"
_KEPT_FILE = ".drafted"
"""Every row that was added, so that one which a person removes does not come back."""
_DRAFTED_ROW = re.compile(rb'"label": "(?:templated|model-labelled)"')
_DRAFTING_LOCK_FILE = ".drafting.lock"
"""For the whole draft. The set's own lock is held only for a row, so it can be reviewed."""


class DraftFolder:
    """A draft on disk. Rows are only ever added, so whatever a person did to them stays."""

    def __init__(self, path: Path, tools: Registry) -> None:
        self.path, self._tools, self._store = path, tools, DatasetStore(path)
        self._store.check_folder()
        refuse_links(path, METADATA_FILE, DROPPED_FILE, _KEPT_FILE)
        rows = self._store.rows_file
        # A copy of a draft may lack its hidden files.
        self._is_draft = (path / _KEPT_FILE).exists() or (
            rows.is_file() and bool(_DRAFTED_ROW.search(rows.read_bytes()))
        )
        others = (each for each in path.glob("[!.]*") if each.name != TOOLS_FILE)
        if not self._is_draft and any(each != rows or rows.stat().st_size for each in others):
            raise VoiceprobeError(f"{path} holds other files. Choose a new folder, or a draft.")

    @contextmanager
    def claimed(self) -> Iterator[None]:
        with self._store.claimed(_DRAFTING_LOCK_FILE):
            self._save_tools(self._tools)
            (self.path / _KEPT_FILE).touch()
            with self._store.locked():
                self._store.end_last_line(_KEPT_FILE)
                self._store.end_last_line(DROPPED_FILE)
                self._store.end_last_line(METADATA_FILE, self.kept_ids)
            yield

    def rows(self) -> tuple[Sample, ...]:
        return self._store.samples()

    def kept_ids(self) -> set[str]:
        return {row["sample_id"] for row in self._store.rows(_KEPT_FILE, need_ids=True).values()}

    def kept_turns(self) -> list[tuple[str, list[SampleTurn], str]]:
        """The id, the turns and the label's key of each row, as it was drafted."""
        return [
            (row["sample_id"], [SampleTurn(text=text) for text in row["texts"]], row["key"])
            for row in self._store.rows(_KEPT_FILE, need_ids=True).values()
            if "texts" in row and "key" in row
        ]

    def dropped(self) -> Iterable[Fields]:
        return self._store.rows(DROPPED_FILE, need_ids=True).values()

    def keep(self, sample: Sample, key: str) -> None:
        self._store.append_row(METADATA_FILE, sample_row(sample), self.kept_ids)
        self.note_kept(sample, key)

    def note_kept(self, sample: Sample, key: str) -> None:
        texts = [turn.text for turn in sample.turns]
        self._store.append_row(
            _KEPT_FILE, {"sample_id": sample.sample_id, "texts": texts, "key": key}
        )

    def drop(self, sample: Sample, check: str, reason: str) -> None:
        self._store.append_row(
            DROPPED_FILE, sample_row(sample) | {"check": check, "reason": reason}
        )

    def _save_tools(self, tools: Registry) -> None:
        file = self.path / TOOLS_FILE
        saved = list(load_registry(file)) if file.exists() else []
        if _tools_bytes(saved) == _tools_bytes(tools):
            return
        if file.exists() and not (self._is_draft and file.read_bytes() == _tools_bytes(saved)):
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
        write_atomically(file, _tools_bytes(tools))


def _tools_bytes(tools: Iterable[Tool]) -> bytes:
    return json.dumps(listed_tools(tools), indent=1).encode() + b"\n"
