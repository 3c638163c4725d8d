"""A cluster in the place of this process, for as long as one command runs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from voiceprobe.probes.execution.batching import (
    HERE,
    MOST_TIMED_ALONE,
    Pacing,
    Planned,
    Runner,
    is_heard,
    timing_stride,
)
from voiceprobe.probes.execution.cluster.address import Cluster, Warn
from voiceprobe.probes.execution.cluster.dask_client import Link, linked_to
from voiceprobe.probes.execution.cluster.dispatch import Dispatch
from voiceprobe.probes.execution.cluster.mixers import mixing_apart
from voiceprobe.probes.execution.cluster.worker import Loaded
from voiceprobe.probes.execution.cluster.worker_pool import Crew
from voiceprobe.probes.result import Result
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.manifest import Manifest
from voiceprobe.probes.runtime.folder_lock import StoppedError
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.pipeline import Pipeline
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import Mixer


class ClusterRunner(Runner):
    def __init__(self, link: Link, mixer: Mixer, warn: Warn, saved: Manifest | None) -> None:
        """`saved` says what the run's systems loaded before."""
        self._link, self._mixer, self._warn, self._saved = link, mixer, warn, saved
        self._crews: dict[str, Crew] = {}
        self._timed: Counter[str] = Counter()

    def load(self, system: System, planned: Sequence[Planned], progress: Progress) -> None:
        """Until one worker holds it. The others join in as they can."""
        spec, hears = system.spec, is_heard(planned)
        crew = self._crews.get(spec.name)
        if crew is None or crew.spec != spec or (hears and not crew.hears):
            before = self._saved.revisions_of(spec.name) if self._saved else {}
            settled = before | _front_end_of(system)
            crew = Crew(self._link, self._warn, spec, planned[0][0].tools, hears, settled)
            self._crews[spec.name] = crew
        while crew.first is None:
            progress(f"Loading {spec.label} on the workers")
            crew.attend()

    def revisions(self, system: System) -> dict[str, str]:
        return self._loaded(system.spec).revisions

    def served(self, system: System) -> list[str]:
        return self._loaded(system.spec).served

    def run(
        self, planned: Sequence[Planned], system: System, rules: str, pacing: Pacing
    ) -> Iterator[list[Result]]:
        name = system.spec.name
        # The whole cluster waits for a timed trial, so a sweep's every stretch cannot have some.
        timed = range(0, len(planned), timing_stride(len(planned)))
        timed = timed[: MOST_TIMED_ALONE - self._timed[name]]
        self._timed[name] += len(timed)
        rest = [pair for index, pair in enumerate(planned) if index not in timed]
        alone = [planned[index] for index in timed]
        return Dispatch(self._crews[name], alone, rest, rules, pacing, self._mixer).run()

    def _loaded(self, spec: SystemSpec) -> Loaded:
        if (loaded := self._crews[spec.name].first) is None:
            raise RuntimeError(f"{spec.name} has not been loaded.")
        return loaded


@contextmanager
def runner_for(cluster: Cluster | None, out: Path | None) -> Iterator[Runner]:
    """Without a cluster, this process."""
    if cluster is None:
        yield HERE
        return
    folder = RunFolder(out) if out else None
    saved = folder.manifest() if folder and folder.exists else None
    with linked_to(cluster.address) as link, mixing_apart() as mixer:
        yield ClusterRunner(link, mixer, cluster.warn, saved)


def _front_end_of(system: System) -> dict[str, str]:
    """It also refuses one that only a saved file names, before a worker is told to trust it."""
    if not isinstance(system, Pipeline):
        raise StoppedError(f"{system.spec.name} is not built from its spec, as a worker's must be.")
    if (name := system.spec.front_end) and ":" not in name:
        raise StoppedError(
            f"The front end {name} exists only in this process. For a cluster, name one that the "
            "workers have too, as module:function or file.py:function."
        )
    return system.front_end_revision()
