"""A conversation turn by turn, with each system's answer beside the others'."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun

Dimensions = Mapping[str, Mapping[str, Any]]
"""By name: `passed`, `state` and `reason`."""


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
