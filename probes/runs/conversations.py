"""A conversation as its run stores it, and its turns with each system's answer."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from voiceprobe.probes.record import Record, Score
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import grouped
from voiceprobe.probes.stored import as_json
from voiceprobe.tools_registry.tools import Call

Dimensions = Mapping[str, Mapping[str, Any]]
"""By name: `passed`, `state` and `reason`."""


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


@dataclass(frozen=True)
class TurnAnswer:
    record: Record
    dimensions: Dimensions = field(default_factory=dict)

    @property
    def has_failed(self) -> bool:
        """By the rules, or in any dimension. One that was not judged is no failure."""
        verdicts = (each["passed"] for each in self.dimensions.values())
        return self.record.is_miss or any(passed is False for passed in verdicts)


@dataclass(frozen=True)
class ConversationTurn:
    answers: Mapping[str, TurnAnswer]
    """By system. One that has not reached this turn is left out."""

    @property
    def record(self) -> Record:
        """Any system's, for what they were all given."""
        return next(iter(self.answers.values())).record

    @property
    def conversation(self) -> str:
        return str(self.record.tags.get("conversation"))

    @property
    def has_failed(self) -> bool:
        return any(answer.has_failed for answer in self.answers.values())

    @property
    def systems_differ(self) -> bool:
        return len({answer.has_failed for answer in self.answers.values()}) > 1


def turns_of(
    run: SavedRun, dimensions: Mapping[str, Mapping[str, Dimensions]]
) -> list[ConversationTurn]:
    """In order. `dimensions` is by system and then sample, and names the systems to take."""
    answers: dict[str, dict[str, TurnAnswer]] = {}
    for system, judged in dimensions.items():
        for record in run.records(system):
            answer = TurnAnswer(record, judged.get(record.sample_id, {}))
            answers.setdefault(record.sample_id, {})[system] = answer
    turns = map(ConversationTurn, answers.values())
    return sorted(turns, key=lambda turn: (turn.conversation, turn.record.turn))
