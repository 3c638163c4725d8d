"""The folder that `speak` fills. What is in it is the record of what is done."""

import contextlib
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from voiceprobe.probes.authoring.collection import read_journal
from voiceprobe.probes.datasets.native import SETTINGS_FILE
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.datasets.store import (
    AUDIO_FOLDER,
    DatasetStore,
    Fields,
    row_line,
    settings_of,
    short_digest,
)
from voiceprobe.probes.runtime.files import refuse_links, write_atomically
from voiceprobe.probes.runtime.json_files import json_bytes
from voiceprobe.probes.runtime.masking import each_text, with_urls_masked
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import read_json
from voiceprobe.tools_registry.json_values import show

FORMAT_VERSION = 1
_SETTINGS_FILE = "speak.json"
_HEARD_FILE = ".heard"
_WRITTEN_FILE = ".spoken"
"""A digest of each row as it was written, by which a person's changes are known."""
_CLIP_NAME = re.compile(r"-[0-9a-f]{10}(?:-turn\d+)?-[0-9a-f]{8}\.wav$")
_WORDS_FIELDS = ("text", "file_name", "turns")
_CHECK_FIELDS = ("lost_values", "heard_back")


class SpokenFolder:
    def __init__(self, path: Path, dataset: Dataset, settings: Mapping[str, Any]) -> None:
        """Refuses a folder that holds anything but this data set, spoken with these settings."""
        self.path, self._store = path, DatasetStore(path)
        source = Path(dataset.source)
        self._origin = {
            "source": str(source.resolve()) if source.exists() else dataset.source,
            "texts": _texts_digest(dataset),
        }
        self._settings = {"format_version": FORMAT_VERSION, **settings}
        self._saved = self._read_saved()

    @property
    def voices(self) -> list[str] | None:
        """Those that an earlier start chose. A hosted voice may not sound the same twice."""
        return self._saved.get("voices")

    @property
    def cloning(self) -> dict[str, Any] | None:
        """What an earlier start recorded of the consent and of the cloned voices."""
        return self._saved.get("cloning")

    @contextlib.contextmanager
    def claimed(self) -> Iterator[None]:
        refuse_links(self.path, AUDIO_FOLDER, _HEARD_FILE)
        with self._store.claimed():
            self._saved = self._read_saved()
            yield

    def save_settings(self, voices: list[str], cloning: Mapping[str, Any] | None = None) -> None:
        saved = self._settings | self._origin | {"voices": voices}
        saved |= {"cloning": cloning} if cloning else {}
        write_atomically(self.path / _SETTINGS_FILE, json_bytes(saved))

    def transcripts(self) -> dict[str, str]:
        """What was heard, by the clip's file name."""
        file, heard = self.path / _HEARD_FILE, {}
        for line in file.read_bytes().splitlines() if file.exists() else ():
            with contextlib.suppress(ValueError, TypeError):  # A kill can cut a line.
                name, text = json.loads(line)
                heard[name] = text
        return heard

    def add_transcript(self, name: str, text: str) -> None:
        with (self.path / _HEARD_FILE).open("a") as file:
            file.write("\n" + json.dumps([name, text]))

    def write(self, dataset: Dataset) -> tuple[int, list[str]]:
        """Bring the set up to date, except for what a person changed, added or removed.

        Gives its number of rows, and the ids of those that stay although their source differs.
        """
        new = {row["sample_id"]: row for row in self._store.stage(dataset, "copy")}
        held, record = list(self._store.rows().values()), self._record()
        by_id = {str(row.get("sample_id")): row for row in held}
        written = record["rows"] or self._inferred_digests(by_id, new)
        digests = {name: _digest(row) for name, row in new.items()}
        untouched = {
            name
            for name, row in by_id.items()
            if _digest(row) in (written.get(name), digests.get(name))
        }
        theirs = (written.keys() | by_id.keys()) - untouched
        rows = _merged(new, held, theirs)
        written = {name: digest for name, digest in written.items() if name in theirs}
        outdated = [n for n in new if n in theirs and n in by_id and written.get(n) != digests[n]]
        # A kill between the files must make no row look changed or removed by a person.
        staying = {name: _digest(by_id[name]) for name in untouched & new.keys()}
        self._save_record(record | {"rows": written | staying})
        record["settings"] = self._write_settings(dataset, record.get("settings"))
        self._store.write_rows(rows)
        written |= {name: digest for name, digest in digests.items() if name not in theirs}
        self._save_record(record | {"rows": written})
        return len(rows), outdated

    def _write_settings(self, dataset: Dataset, written: str | None) -> str:
        file, new = self.path / SETTINGS_FILE, _digest(settings_of(dataset))
        if written and file.exists() and _digest(read_json(file)) not in (written, new):
            return written
        self._store.write_settings(dataset)
        return new

    def _record(self) -> dict[str, Any]:
        file = self.path / _WRITTEN_FILE
        record = read_json(file) if file.exists() else {"rows": {}}
        if not (isinstance(record, dict) and isinstance(record.get("rows"), dict)):
            raise VoiceprobeError(f"{file} is damaged. Delete it.")
        # With its rows deleted, the set is asked for anew.
        return record if self._store.rows_file.exists() else {"rows": {}}

    def _save_record(self, record: Mapping[str, Any]) -> None:
        write_atomically(self.path / _WRITTEN_FILE, json.dumps(record).encode())

    def _inferred_digests(self, held: dict[str, Fields], new: dict[str, Fields]) -> dict[str, str]:
        """For a set with no record: by the Collect page's journal, or by how they differ."""
        digests = {
            name: _digest(row)
            for name, row in held.items()
            if name in new and _differs_only_in_speech(row, new[name])
        }
        steps = read_journal(self.path, held) if self._store.rows_file.exists() else []
        for step in reversed(steps):
            digests |= {change.sample_id: _digest(change.before) for change in step.changes}
        return digests

    def _read_saved(self) -> dict[str, Any]:
        path = self.path
        self._store.check_folder()
        if not (path / _SETTINGS_FILE).exists():
            if self._store.visible_names():
                raise VoiceprobeError(
                    f"{path} holds files that `speak` did not write. Name a new or empty folder."
                )
            return {}
        saved = read_json(path / _SETTINGS_FILE)
        saved = each_text(saved, with_urls_masked) if isinstance(saved, dict) else {}
        # Until a clip exists there is nothing to mix, and a mistyped voice can be corrected.
        if "voices" in saved and not any(path.glob("audio/*.wav")):
            return {}
        if saved.get("references") != self._settings.get("references"):
            raise VoiceprobeError(
                f"{path} was not spoken with these references: their speakers, clips, texts or "
                "tags differ. Use the same --references to resume, or name another folder."
            )
        for name, value in self._settings.items():
            if saved.get(name) != value:
                raise VoiceprobeError(
                    f"{path} was spoken with {name} {show(saved.get(name))}, not {show(value)}. "
                    "Use the same settings to resume, or name another folder."
                )
        # A data set may be moved, or have its rows mended, but not both.
        is_same = any(saved.get(name) == value for name, value in self._origin.items())
        if not is_same or Path(self._origin["source"]).is_relative_to(path.resolve()):
            raise VoiceprobeError(
                f"{path} holds the speech of {saved.get('source')}. Name another folder."
            )
        return saved


def _merged(new: dict[str, Fields], held: list[Fields], theirs: set[str]) -> list[Fields]:
    """In the source's order. A row that is not in the source follows the one that it followed."""
    own: dict[str | None, list[Fields]] = {name: [] for name in (None, *new)}
    last = None
    for row in held:
        name = str(row.get("sample_id"))
        last = name if name in new else last
        if name in theirs:
            own[last].append(row)
    rows = own[None]
    for name, row in new.items():
        rows += own[name] if name in theirs else [row, *own[name]]
    return rows


def _differs_only_in_speech(held: Fields, new: Fields) -> bool:
    """New words in the source give a clip another name. A person's leave the name as it was."""
    ours = (*_CHECK_FIELDS, *(_WORDS_FIELDS if _clips(held) != _clips(new) else ()))
    is_our_clip = all(_CLIP_NAME.search(name) for name in _clips(held))
    return is_our_clip and all(held.get(k) == new.get(k) for k in held | new if k not in ours)


def _clips(row: Fields) -> list[str]:
    turns = row["turns"] if isinstance(row.get("turns"), list) else [row]
    return [str(t["file_name"]) for t in turns if isinstance(t, dict) and "file_name" in t]


def _digest(value: object) -> str:
    stored = json.loads(row_line({"sample_id": "", "value": value}))
    return short_digest(json.dumps(stored, sort_keys=True).encode())


def _texts_digest(dataset: Dataset) -> str:
    texts = (ascii((s.sample_id, [turn.text for turn in s.turns])) for s in dataset.samples)
    return short_digest("".join(texts).encode())
