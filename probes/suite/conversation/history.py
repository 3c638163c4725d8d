"""The turns before this one, as a system gets them. They are rebuilt from saved results alone."""

from collections.abc import Iterable
from dataclasses import replace

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import StoredStep, TurnPart, digest_after
from voiceprobe.probes.suite.conversation.tool_results import END_SESSION
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import prepare
from voiceprobe.tools_registry.errors import VoiceprobeError


class History:
    """Of one system in one conversation."""

    def __init__(self, system: SystemSpec, is_continuous: bool) -> None:
        self._system, self._is_continuous = system, is_continuous
        self._past: list[tuple[Sample, Condition, Record]] = []
        self._heard: dict[object, list[Turn]] = {}
        self.has_ended = False
        self.digest = ""
        """Differs once an earlier turn has gone another way, which voids the turns after it."""

    def before(self, sample: Sample, condition: Condition) -> list[Turn]:
        if not self._is_continuous:
            return self._gold(sample, condition)
        first, how, *_ = self._past[0] if self._past else (sample, condition)
        turns = self._gold(first, how)
        for earlier, how, record in self._past:
            turns += self._asked(earlier, -1, how, record) + step_turns(record.part(TurnPart).steps)
        return turns

    def add(self, sample: Sample, condition: Condition, record: Record) -> None:
        self._past.append((sample, condition, record))
        if self._is_continuous:
            self.digest = digest_after(self.digest, record)
            self.has_ended |= _ends_early(sample, record)

    def _gold(self, sample: Sample, condition: Condition) -> list[Turn]:
        records = {earlier.turns[-1].audio: record for earlier, _, record in self._past}
        turns = []
        for index, turn in enumerate(sample.turns[:-1]):
            if turn.text is not None or turn.audio is None:
                turns.append(Turn(turn.role, None, turn.text, turn.calls, turn.results))
            else:
                turns += self._asked(sample, index, condition, records.get(turn.audio))
        return turns

    def _asked(
        self, sample: Sample, index: int, condition: Condition, record: Record | None
    ) -> list[Turn]:
        """Nothing, for a turn that never reached the model."""
        if record and record.status == "no_speech":
            return []
        if record and self._system.recogniser and record.transcript is not None:
            return [Turn("user", text=record.transcript)]
        key = sample.turns[index].audio or sample.sample_id
        if key not in self._heard:
            try:
                alone = replace(sample, turns=(sample.turns[index],))
                self._heard[key] = list(prepare(alone, condition).request.turns)
            except VoiceprobeError:
                if not (record and record.failed_to_run):
                    raise
                self._heard[key] = []
        return self._heard[key]


def step_turns(steps: Iterable[StoredStep]) -> list[Turn]:
    """Words that came with a call were said before its result was known."""
    turns = []
    for step in steps:
        if step.reply:
            turns.append(Turn("assistant", text=step.reply))
        if calls := tuple(step.calls):
            turns.append(Turn("assistant", calls=calls, results=tuple(step.results)))
    return turns


def _ends_early(sample: Sample, record: Record) -> bool:
    made = [call.name for call in record.part(TurnPart).calls]
    wanted = [call.name for call in sample.expectation.calls] if sample.expectation else []
    return END_SESSION in made and END_SESSION not in wanted
