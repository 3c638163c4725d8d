"""Getting many trials through one system: one at a time, in batches, or several in flight."""

import contextvars
import queue
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.result import Result
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.servers.api import unnamed_models
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import Trial, failure, prepare, run_prepared, run_together
from voiceprobe.tools_registry.errors import VoiceprobeError

Planned = tuple[Sample, Condition]

_USUAL_IN_FLIGHT = 4
MOST_TIMED_ALONE = 30


@dataclass(frozen=True)
class Pacing:
    """None leaves the choice to the system: batches on a GPU, several in flight to a model."""

    batch: int | None = None
    in_flight: int | None = None

    def width(self, spec: SystemSpec, batch_size: int) -> int:
        """How many trials go at once to a system that would choose batches of `batch_size`."""
        if not spec.is_remote:
            return self.batch or batch_size
        # An agent may keep one conversation, and is timed as one user would find it.
        return self.in_flight or (1 if spec.caller.design == "agent" else _USUAL_IN_FLIGHT)


def timing_stride(count: int) -> int:
    """A tenth, spread over the set, goes alone: only those times are latencies."""
    return max(10, -(-count // MOST_TIMED_ALONE))


def run_all(
    planned: Sequence[Planned], system: System, rules: str, pacing: Pacing
) -> Iterator[Result]:
    """Results as they finish, from a loaded system. A trial that fails gives a failed result."""
    is_remote, width = system.spec.is_remote, pacing.width(system.spec, system.batch_size)
    stride = 1 if width == 1 else timing_stride(len(planned))
    for sample, condition in planned[::stride]:
        yield run_one(sample, condition, system, rules)
    rest = [pair for index, pair in enumerate(planned) if index % stride]
    yield from (_in_flight if is_remote else _in_batches)(rest, system, rules, width)


def run_one(sample: Sample, condition: Condition, system: System, rules: str) -> Result:
    try:
        return run_prepared(prepare(sample, condition), system, rules)
    except VoiceprobeError as error:
        return failure(sample, condition, system.spec, error, rules)


def _in_batches(
    planned: Sequence[Planned], system: System, rules: str, size: int
) -> Iterator[Result]:
    for start in range(0, len(planned), size):
        trials: list[Trial] = []
        for sample, condition in planned[start : start + size]:
            try:
                trial = prepare(sample, condition)
                system.load(sample.tools, hears=bool(trial.mixes))
            except VoiceprobeError as error:
                yield failure(sample, condition, system.spec, error, rules)
            else:
                trials.append(trial)
        if trials:
            yield from run_together(trials, system, rules)


def _in_flight(
    planned: Sequence[Planned], system: System, rules: str, width: int
) -> Iterator[Result]:
    finished: queue.SimpleQueue[Result | BaseException] = queue.SimpleQueue()

    def send(sample: Sample, condition: Condition) -> None:
        try:
            result = run_one(sample, condition, system, rules)
            finished.put(replace(result, pace="in_flight", overlapped=False))
        except BaseException as error:  # raised again in the thread that waits
            finished.put(error)

    def next_result() -> Result:
        if isinstance(outcome := finished.get(), BaseException):
            raise outcome
        return outcome

    for index, pair in enumerate(planned):
        if index >= width:
            yield next_result()
        # Daemons, unlike an executor's threads, let Ctrl-C end the program while a server hangs.
        work = contextvars.copy_context().run
        threading.Thread(target=work, args=(send, *pair), daemon=True).start()
    for _ in range(min(width, len(planned))):
        yield next_result()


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
