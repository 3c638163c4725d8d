"""Each result under diagnosis, with the experiments that a run holds for it."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec import Struct

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.hashes import has_other_background, hashes_differ
from voiceprobe.probes.runs.saved import SavedRun

GATE_OFF = ", gate off"
"""Ends the name of a system's copy that has no speech gate."""

AS_TEXT, CLEAN = Condition(as_text=True), Condition()


class Copied(Struct, frozen=True):
    """Marks a result that came from the run under diagnosis."""

    copied_from: str


@dataclass(frozen=True)
class Evidence:
    """An experiment that was not run is None. One may be the observed result itself."""

    observed: Record
    condition: Condition
    text: Record | None
    clean: Record | None
    gate_off: Record | None
    clean_gate_off: Record | None

    @property
    def is_heard(self) -> bool:
        return not self.condition.as_text

    @property
    def is_noisy(self) -> bool:
        """An effect or a second speaker counts as noise."""
        return self.is_heard and not self.condition.is_clean

    @property
    def is_gated(self) -> bool:
        return self.is_heard and "speech_gate" in self.observed.aids

    @property
    def is_scored(self) -> bool:
        return self.observed.score is not None and not self.observed.failed_to_run

    @property
    def is_failure(self) -> bool:
        return self.is_scored and not self.observed.is_right

    @property
    def fails_without_noise_too(self) -> bool:
        clean = self.clean
        return self.is_noisy and bool(clean and not (clean.is_right or clean.failed_to_run))

    def awaits_experiment(self, has_text: bool) -> bool:
        """Whether one that it is due has not run. `has_text` is of its sample."""
        is_gated_failure = self.is_failure and self.is_gated
        due = (
            (self.text, self.is_heard and self.is_scored and has_text),
            (self.clean, self.is_failure and self.is_noisy),
            (self.gate_off, is_gated_failure),
            (self.clean_gate_off, is_gated_failure and self.fails_without_noise_too),
        )
        return any(is_due and record is None for record, is_due in due)


def subjects_of(run: SavedRun) -> list[str]:
    """The systems under diagnosis, without their copies."""
    copies = {name + GATE_OFF for name in run.systems}
    return [name for name in run.systems if name not in copies]


def evidence_in(run: SavedRun, system: str) -> list[Evidence]:
    records = list(run.records(system))
    own, ungated = _by_trial(records), _by_trial(run.records(system + GATE_OFF))
    if "source_run" in run.settings:
        observed = [record for record in records if record.has_part(Copied)]
    else:
        # A sample runs under its own condition before any experiment.
        first: dict[str, Record] = {}
        observed = [r for r in records if first.setdefault(r.sample_id, r) is r]
    found = []
    for record in observed:
        name, condition = record.sample_id, record.plain_condition
        clean = _on_same_audio(own.get((name, CLEAN)), record)
        gate_off = _on_same_audio(ungated.get((name, condition)), record)
        clean_gate_off = _on_same_audio(ungated.get((name, CLEAN)), record)
        text = own.get((name, AS_TEXT))
        found.append(Evidence(record, condition, text, clean, gate_off, clean_gate_off))
    return found


def _on_same_audio(experiment: Record | None, observed: Record) -> Record | None:
    """An experiment on an earlier recording says nothing about this one."""
    if experiment is None or has_other_background(experiment, observed):
        return None
    is_other = hashes_differ(experiment.audio_hash, observed.audio_hash)
    return None if is_other else experiment


def _by_trial(records: Iterable[Record]) -> dict[tuple[str, Condition], Record]:
    return {(record.sample_id, record.plain_condition): record for record in records}
