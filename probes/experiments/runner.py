"""Where a run's systems load and answer: in this process, unless a cluster takes its place."""

from collections.abc import Iterator, Sequence

from voiceprobe.probes.experiments.pacing import Pacing, Planned, run_all
from voiceprobe.probes.result import Result
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.servers.api import unnamed_models


class Runner:
    def load(self, system: System, planned: Sequence[Planned], progress: Progress) -> None:
        system.load(planned[0][0].tools, progress, is_heard(planned))

    def revisions(self, system: System) -> dict[str, str]:
        """Valid after `load`, as is `served`."""
        return system.revisions()

    def served(self, system: System) -> list[str]:
        return unnamed_models(system.spec)

    def run(
        self, planned: Sequence[Planned], system: System, rules: str, pacing: Pacing
    ) -> Iterator[list[Result]]:
        """One result for each trial, as they finish. Those that come together are saved so."""
        return ([result] for result in run_all(planned, system, rules, pacing))


HERE = Runner()


def is_heard(planned: Sequence[Planned]) -> bool:
    return not all(condition.as_text for _, condition in planned)
