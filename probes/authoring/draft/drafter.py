"""Drafting a set into a folder, which a later draft adds to."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from voiceprobe.probes.audio.condition import Condition, SecondSpeaker
from voiceprobe.probes.audio.tts import speak
from voiceprobe.probes.audio.writing import write_audio
from voiceprobe.probes.authoring.draft import templates
from voiceprobe.probes.authoring.draft.cards import TEMPLATED_TIERS, TIERS, Card, Dealer
from voiceprobe.probes.authoring.draft.checks import CHECKS, Checker, label_key, row_key
from voiceprobe.probes.authoring.draft.english import stems_in
from voiceprobe.probes.authoring.draft.templates import Phraser
from voiceprobe.probes.authoring.draft.writer import Confirmer, Writer
from voiceprobe.probes.datasets.contents import untested
from voiceprobe.probes.datasets.native import METADATA_FILE, TOOLS_FILE
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn, text_of
from voiceprobe.probes.datasets.store import (
    AUDIO_FOLDER,
    DatasetStore,
    Fields,
    audio_stem,
    listed_tools,
    sample_row,
)
from voiceprobe.probes.runtime.files import refuse_links, write_atomically
from voiceprobe.probes.runtime.http import stopping_at_an_outage
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.tools import Registry, Tool

DROPPED_FILE = "dropped.jsonl"
_KEPT_FILE = ".drafted"
"""Every row that was added, so that one which a person removes does not come back."""
_DRAFTED_ROW = re.compile(rb'"label": "(?:templated|model-labelled)"')
_DRAFTING_LOCK_FILE = ".drafting.lock"
"""For the whole draft. The set's own lock is held only for a row, so it can be reviewed."""

_MAX_PER_TOOL = 100
_TEMPLATE_ATTEMPTS = 4
_RIVALS_SHOWN = 4
_BACKGROUND_VOICE = "en_GB-cori-high"  # Not in the default pool of `speak`, so the two differ.
_BACKGROUND_LEVEL_DB = -10.0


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


def draft(
    tools: Registry,
    out: Path,
    *,
    writer: SystemSpec | None = None,
    confirmer: SystemSpec | None = None,
    per_tool: int = 2,
    tiers: Sequence[str] = (),
    seed: int = 0,
    progress: Progress = no_progress,
) -> dict[str, Any]:
    """Add `per_tool` rows for each tool and tier, and describe the whole folder as plain JSON."""
    tiers = _chosen_tiers(tiers, has_writer=writer is not None)
    if not 1 <= per_tool <= _MAX_PER_TOOL:
        raise VoiceprobeError(f"{per_tool} rows for each tool: choose 1 to {_MAX_PER_TOOL}.")
    if not len(tools):
        raise VoiceprobeError(f"{tools.source} has no tools to draft rows for.")
    writing = Writer(writer, tools) if writer else None
    confirming = Confirmer(confirmer) if confirmer else None
    if writing and confirming and writing.model_id == confirming.model_id:
        raise VoiceprobeError(
            f"{writing.model_id} cannot confirm its own rows. Name another model."
        )
    folder = DraftFolder(out, tools)
    with folder.claimed(), stopping_at_an_outage():
        drafter = _Drafter(tools, folder, writing, confirming, seed, progress)
        before = folder.rows()
        fillable = drafter.dealer.fillable
        drafter.add_missing(
            [(t, tier, n) for n, t, tier in product(range(per_tool), fillable, tiers)]
        )
    rows, drops = folder.rows(), Counter(row.get("check") for row in folder.dropped())
    nothing_tested = {"tools": [tool.name for tool in tools], "arguments": []}
    return {
        "folder": str(out),
        "rows": len(rows),
        "added": len(rows) - len(before),
        "by_tier": dict(Counter(str(row.tags.get("tier")) for row in rows)),
        "dropped": {check: drops[check] for check in CHECKS},
        "unfillable": drafter.dealer.unfillable,
        "untested": untested(Dataset(str(out), rows)) if rows else nothing_tested,
        "written_by": writing.model_id if writing else None,
        "confirmed_by": confirming.model_id if confirming else None,
    }


def _chosen_tiers(asked: Sequence[str], has_writer: bool) -> Sequence[str]:
    for tier in asked:
        if tier not in TIERS:
            raise VoiceprobeError(f"There is no tier {tier!r}. Choose from {', '.join(TIERS)}.")
        if not has_writer and tier not in (*TEMPLATED_TIERS, "no_call"):
            raise VoiceprobeError(f"Templates cannot write the {tier} tier. Name a writer model.")
    return list(dict.fromkeys(asked)) or (TIERS if has_writer else TEMPLATED_TIERS)


class _Drafter:
    """Each card is dealt, worded, checked and saved, unless the folder has met it."""

    def __init__(
        self,
        tools: Registry,
        folder: DraftFolder,
        writer: Writer | None,
        confirmer: Confirmer | None,
        seed: int,
        progress: Progress,
    ) -> None:
        self.folder, self.writer, self.confirmer = folder, writer, confirmer
        self.dealer, self._phraser = Dealer(tools, seed), Phraser(tools)
        self._checker = Checker(tools, self.folder.rows(), self.confirmer is not None)
        # Words that a person rejected or corrected must not return under another id.
        for kept in self.folder.kept_turns():
            self._checker.remember_turns(*kept)
        self._tools, self._seed, self._progress = tools, seed, progress

    def sample_id(self, tool: Tool, tier: str, number: int) -> str:
        """Another writer or seed adds rows of its own."""
        batch = ascii((self.writer and self.writer.model_id, self._seed))
        return f"{tier}/{tool.name}-{number + 1}-{hashlib.sha256(batch.encode()).hexdigest()[:4]}"

    def add_missing(self, plan: Sequence[tuple[Tool, str, int]]) -> None:
        rows, kept = {row.sample_id: row for row in self.folder.rows()}, self.folder.kept_ids()
        met = kept | {row["sample_id"] for row in self.folder.dropped()}
        for done, (tool, tier, number) in enumerate(plan):
            if (sample_id := self.sample_id(tool, tier, number)) in met:
                continue
            if row := rows.get(sample_id):  # A kill came between the row and the note of it.
                self.folder.note_kept(row, row_key(row))
            else:
                self._progress("Drafting", done / len(plan))
                self.add(tool, tier, number)

    def add(self, tool: Tool, tier: str, number: int) -> None:
        sample_id = self.sample_id(tool, tier, number)
        for attempt in range(1 if self.writer else _TEMPLATE_ATTEMPTS):
            if not (card := self.dealer.card(tool, tier, number, attempt)):
                return
            if self.writer:
                turns = self.writer.word(card, number, self._progress)
            else:
                text = templates.worded(card, self._phraser, Random(f"{sample_id} {attempt}"))
                turns = (SampleTurn(text=text),)
            sample, fault = self._sample(sample_id, card, turns), self._checker.fault(card, turns)
            if not fault:
                self._confirm_and_save(card, sample)
                return
        if fault:
            self.folder.drop(sample, fault.check, fault.reason)

    def _confirm_and_save(self, card: Card, sample: Sample) -> None:
        if self.confirmer:
            stems = stems_in(text_of(sample.turns))
            names = {card.tool.name, *(call.name for call in card.calls)}
            names |= {tool.name for tool in self._checker.vocabulary.nearest(stems, _RIVALS_SHOWN)}
            shown = [tool for tool in self._tools if tool.name in names]
            if doubt := self.confirmer.doubt(card, sample.turns, shown, self._progress):
                self.folder.drop(sample, "unconfirmed", doubt)
                return
            sample = replace(sample, tags={**sample.tags, "confirmed_by": self.confirmer.model_id})
        if card.tier == "blended":
            sample = self._with_background(card, sample)
        self.folder.keep(sample, label_key(card.calls))
        self._checker.remember(sample)

    def _sample(self, sample_id: str, card: Card, turns: tuple[SampleTurn, ...]) -> Sample:
        tags = {"tier": card.tier, "label": "model-labelled" if self.writer else "templated"}
        tags |= {"written_by": self.writer.model_id} if self.writer else {}
        tags |= {"domain": card.tool.domain} if card.tool.domain else {}
        if card.rival and card.tier == "blended":
            tags["background_text"] = templates.sentence(self._phraser.command(card.rival))
        return Sample(sample_id, turns, self._tools, Expectation.of_calls(card.calls), tags=tags)

    def _with_background(self, card: Card, sample: Sample) -> Sample:
        """As the row's own condition, it is mixed into whatever voice later says the command."""
        name = f"{AUDIO_FOLDER}/{audio_stem(sample.sample_id)}-background.wav"
        (clip,) = speak([sample.tags["background_text"]], _BACKGROUND_VOICE)
        refuse_links(self.folder.path, name)
        write_audio(clip, self.folder.path / name)
        speaker = SecondSpeaker(name, _BACKGROUND_LEVEL_DB, call=str(card.rival))
        return replace(sample, condition=Condition(second_speaker=speaker))
