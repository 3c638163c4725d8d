"""A conversation as its run stores it."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from voiceprobe.probes.record import Record, Score
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import grouped
from voiceprobe.probes.stored import as_json
from voiceprobe.tools_registry.tools import Call


class StoredStep(Struct, frozen=True):
    """One answer within a turn, and what its calls returned."""

    calls: list[Call]
    results: list[Any]
    reply: str
    after_reveal: bool


class TurnPart(Struct, frozen=True):
    """What a turn adds to its record. Any other record reads as the defaults."""

    steps: list[StoredStep] = []
    retry_score: Score | None = None
    unanswered: bool = False
    history_hash: str | None = None

    @property
    def calls(self) -> list[Call]:
        return [call for step in self.steps for call in step.calls]

    @property
    def retries(self) -> list[Call]:
        """Those made once the answer was known."""
        return [call for step in self.steps if step.after_reveal for call in step.calls]

    @property
    def has_recovered(self) -> bool:
        return bool(self.retry_score and self.retry_score.exact_match)


def digest_after(digest: str, record: Record) -> str:
    said = [digest, as_json(record.part(TurnPart).steps), record.transcript, record.audio_hash]
    return hashlib.sha256(json.dumps(said).encode()).hexdigest()[:16]


def turn_records(run: SavedRun, system: str) -> list[Record]:
    """A system's results, conversation by conversation and in the order of their turns."""
    return [record for records in conversations_of(run, system) for record in records]


def conversations_of(run: SavedRun, system: str) -> list[list[Record]]:
    """Without the turns that are still to be run again, since an earlier one went another way."""
    by_name = grouped(run.records(system), conversation_of)
    ordered = [sorted(records, key=lambda record: record.turn) for records in by_name.values()]
    if run.settings["mode"] != "continuous":
        return ordered
    return [list(_while_unbroken(records)) for records in ordered]


def categories_of(record: Record) -> list[str]:
    given = record.tags.get("categories") or []
    return [str(name) for name in (given if isinstance(given, list) else [given])]


def _while_unbroken(records: Iterable[Record]) -> Iterator[Record]:
    digest = ""
    for record in records:
        if record.part(TurnPart).history_hash != digest:
            return
        yield record
        digest = digest_after(digest, record)


def conversation_of(record: Record) -> str:
    return str(record.tags["conversation"])
