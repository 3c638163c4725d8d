"""Probes of one person's takes, as jobs. A run is saved, and a recording stays in memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample, dataset_of
from voiceprobe.probes.execution.jobs import Job, find_job, start_job
from voiceprobe.probes.runs.folder import new_run_path
from voiceprobe.probes.runs.hashes import rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.suite.breaking_point import breaking_point
from voiceprobe.probes.suite.breaking_point.probe import searched
from voiceprobe.probes.suite.breaking_point.search import Span
from voiceprobe.probes.suite.diagnosis import diagnose
from voiceprobe.probes.systems.base import System

_PROBES_KEPT = 8

_Work = Callable[[Path, int, Progress], SavedRun]
"""Given the folder and the number of seeds."""


@dataclass
class TakeProbe:
    title: str
    work: _Work
    seeds: int = 1
    folder: Path = field(default_factory=new_run_path)
    job: Job[SavedRun] = field(init=False)

    def __post_init__(self) -> None:
        self.run()

    def run(self, more_seeds: int = 0) -> None:
        """Do what its folder lacks. Asking again while it is at work adds nothing."""
        if (job := find_job(self.folder)) and job.is_active:
            return
        self.seeds = seeds = self.seeds + more_seeds
        self.job = start_job(self.title, self.folder, lambda p: self.work(self.folder, seeds, p))


class TakeProbes:
    """Asking again for the same take, label, systems and noise gives the earlier probe."""

    def __init__(self) -> None:
        self._probes: list[tuple[object, TakeProbe]] = []

    def breaking_point(
        self, sample: Sample, systems: Sequence[System], condition: Condition
    ) -> TakeProbe:
        noisy = searched(condition, Span())

        def work(out: Path, seeds: int, progress: Progress) -> SavedRun:
            take = dataset_of(sample)
            return breaking_point(take, systems, noisy, seeds=seeds, out=out, progress=progress)

        return self._probe("Breaking point of a take", work, sample, systems, noisy)

    def diagnosis(
        self, sample: Sample, systems: Sequence[System], condition: Condition
    ) -> TakeProbe:
        def work(out: Path, seeds: int, progress: Progress) -> SavedRun:
            return diagnose(dataset_of(sample), systems, condition, out=out, progress=progress)

        return self._probe("Diagnosis of a take", work, sample, systems, condition)

    def _probe(
        self,
        title: str,
        work: _Work,
        sample: Sample,
        systems: Sequence[System],
        condition: Condition,
    ) -> TakeProbe:
        audio = [turn.audio for turn in sample.turns]
        wanted = title, rows_hash([sample]), audio, [system.spec for system in systems], condition
        for asked, probe in self._probes:
            if asked == wanted:
                return probe
        self._probes = [*self._probes[1 - _PROBES_KEPT :], (wanted, TakeProbe(title, work))]
        return self._probes[-1][1]
