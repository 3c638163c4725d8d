"""Probes of one person's takes, as jobs. A run is saved, and a recording stays in memory."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample, dataset_of
from voiceprobe.probes.execution.jobs import Job, find_job, start_job
from voiceprobe.probes.runs.folder import new_run_path
from voiceprobe.probes.runs.hashes import rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.breaking_point.analysis import Span
from voiceprobe.probes.suite.breaking_point.probe import BreakingPoint, searched
from voiceprobe.probes.suite.diagnosis.probe import Diagnose
from voiceprobe.probes.suite.probe import Probe
from voiceprobe.probes.suite.running import run_probe
from voiceprobe.probes.systems.base import System

_PROBES_KEPT = 8


@dataclass
class TakeProbe:
    probe: Probe
    folder: Path = field(default_factory=new_run_path)
    job: Job[SavedRun] = field(init=False)

    def __post_init__(self) -> None:
        self.run()

    def run(self, more_seeds: int = 0) -> None:
        """Do what its folder lacks. Asking again while it is at work adds nothing."""
        if (job := find_job(self.folder)) and job.is_active:
            return
        if more_seeds and isinstance(probe := self.probe, BreakingPoint):
            self.probe = replace(probe, seeds=probe.seeds + more_seeds)
        order = replace(self.probe, out=self.folder)
        self.job = start_job(self.title, self.folder, lambda p: run_probe(order, p).run)

    @property
    def title(self) -> str:
        return f"{self.probe.kind().title} of a take"

    @property
    def seeds(self) -> int:
        return getattr(self.probe, "seeds", 1)


class TakeProbes:
    """Asking again for the same take, label, systems and noise gives the earlier probe."""

    def __init__(self) -> None:
        self._probes: list[tuple[object, TakeProbe]] = []

    def breaking_point(
        self, sample: Sample, systems: Sequence[System], condition: Condition
    ) -> TakeProbe:
        return self._probe(BreakingPoint, sample, systems, searched(condition, Span()))

    def diagnosis(
        self, sample: Sample, systems: Sequence[System], condition: Condition
    ) -> TakeProbe:
        return self._probe(Diagnose, sample, systems, condition)

    def _probe(
        self,
        kind: type[BreakingPoint | Diagnose],
        sample: Sample,
        systems: Sequence[System],
        condition: Condition,
    ) -> TakeProbe:
        audio = [turn.audio for turn in sample.turns]
        wanted = kind, rows_hash([sample]), audio, [system.spec for system in systems], condition
        for asked, probe in self._probes:
            if asked == wanted:
                return probe
        probe = TakeProbe(kind(dataset_of(sample), system=systems, noise=condition))
        self._probes = [*self._probes[1 - _PROBES_KEPT :], (wanted, probe)]
        return probe
