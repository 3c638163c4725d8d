"""Running trials on a cluster in batches, so that each has one result whatever a worker does."""

import hashlib
import pickle
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal

from voiceprobe.probes.execution.batching import (
    MOST_TIMED_ALONE,
    Pacing,
    Planned,
    Runner,
    is_heard,
    timing_stride,
)
from voiceprobe.probes.execution.cluster import worker
from voiceprobe.probes.execution.cluster.address import Cluster, Warn
from voiceprobe.probes.execution.cluster.dask_client import (
    SchedulerClient,
    WorkerLostError,
    WorkerRaisedError,
    connected_to,
)
from voiceprobe.probes.execution.cluster.mixers import mixing_apart
from voiceprobe.probes.execution.cluster.worker_pool import WorkerPool, WorkerState
from voiceprobe.probes.result import Pace, Result
from voiceprobe.probes.runs.folder import Manifest, RunFolder
from voiceprobe.probes.runtime.folder_lock import StoppedError
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.lru import Recent
from voiceprobe.probes.systems.pipeline import Pipeline
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import Mixer, Trial, conclude, failure, is_agent, prepare
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

Kind = Literal["timed", "ordinary", "suspect"]
"""A timed trial has the cluster to itself. A suspect was on a worker that died, and has one."""

# One to work on, and one that waits, so that a GPU does not stand idle in between.
_BATCHES_A_WORKER = 2
_KILLER = (
    "Two workers died while they had this sample, the second with no other. See their logs: it "
    "may need more memory than they have."
)

_packed: Recent[tuple[str, bytes]] = Recent(worker.REGISTRIES_KEPT)


class ClusterRunner(Runner):
    """A cluster in the place of this process, for as long as one command runs."""

    def __init__(
        self, scheduler: SchedulerClient, mixer: Mixer, warn: Warn, saved: Manifest | None
    ) -> None:
        """`saved` says what the run's systems loaded before."""
        self._scheduler, self._mixer, self._warn, self._saved = scheduler, mixer, warn, saved
        self._pools: dict[str, WorkerPool] = {}
        self._timed: Counter[str] = Counter()

    def load(self, system: System, planned: Sequence[Planned], progress: Progress) -> None:
        """Until one worker holds it. The others join in as they can."""
        spec, hears = system.spec, is_heard(planned)
        if is_agent(spec):
            raise VoiceprobeError(
                f"{spec.name} is an agent, whose calls are answered from the samples, and no "
                "sample goes to a worker. Run it without the cluster."
            )
        pool = self._pools.get(spec.name)
        if pool is None or pool.spec != spec or (hears and not pool.hears):
            before = self._saved.revisions_of(spec.name) if self._saved else {}
            settled = before | _front_end_of(system)
            pool = WorkerPool(
                self._scheduler, self._warn, spec, planned[0][0].tools, hears, settled
            )
            self._pools[spec.name] = pool
        while pool.first is None:
            progress(f"Loading {spec.label} on the workers")
            pool.poll()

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
        return Dispatch(self._pools[name], alone, rest, rules, pacing, self._mixer).run()

    def _loaded(self, spec: SystemSpec) -> worker.Loaded:
        if (loaded := self._pools[spec.name].first) is None:
            raise RuntimeError(f"{spec.name} has not been loaded.")
        return loaded


@contextmanager
def running_on(cluster: Cluster, out: Path | None) -> Iterator[Runner]:
    folder = RunFolder(out) if out else None
    saved = folder.manifest() if folder and folder.exists else None
    with connected_to(cluster.address) as scheduler, mixing_apart() as mixer:
        yield ClusterRunner(scheduler, mixer, cluster.warn, saved)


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


@dataclass(eq=False)
class _Batch:
    """A few trials that one worker has. They are prepared and assessed here."""

    state: WorkerState
    planned: list[Planned]
    kind: Kind
    was_sent: bool = False
    is_disturbed: bool = False


class Dispatch:
    def __init__(
        self,
        pool: WorkerPool,
        timed: Sequence[Planned],
        ordinary: Sequence[Planned],
        rules: str,
        pacing: Pacing,
        mixer: Mixer,
    ) -> None:
        self._pool, self._rules, self._pacing, self._mixer = pool, rules, pacing, mixer
        self._waiting: dict[Kind, deque[Planned]] = {
            "timed": deque(timed),
            "ordinary": deque(ordinary),
            "suspect": deque(),
        }
        self._out: list[_Batch] = []
        self._finished: list[Result] = []

    def run(self) -> Iterator[list[Result]]:
        while self._out or any(self._waiting.values()):
            self._hand_out()
            try:
                self._pool.poll()
            except VoiceprobeError:
                yield self._finished
                raise
            for batch in list(self._out):
                if not batch.state.client.is_open:
                    self._take_back(batch)
                elif batch.kind == "timed":
                    batch.is_disturbed |= self._pool.is_loading_beside(batch.state)
            finished, self._finished = self._finished, []
            yield finished

    def _hand_out(self) -> None:
        ready, waiting = self._pool.ready, self._waiting
        if not ready or any(batch.kind == "timed" for batch in self._out):
            return
        if waiting["timed"]:
            calm = [state for state in ready if not self._pool.is_loading_beside(state)]
            if calm or not waiting["ordinary"]:
                if not self._out:
                    self._send((calm or ready)[0], "timed", 1)
                return
        for most in range(1, _BATCHES_A_WORKER + 1):
            for state in ready:
                held = [batch.kind for batch in self._out if batch.state is state]
                if waiting["ordinary"] and len(held) < most and "suspect" not in held:
                    size = state.loaded.batch_size if state.loaded else 1
                    self._send(state, "ordinary", self._pacing.width(self._pool.spec, size))
                # Suspects go last, so that one that kills workers leaves the rest done.
                elif waiting["suspect"] and not (held or waiting["ordinary"] or self._has_ordinary):
                    self._send(state, "suspect", 1)

    @property
    def _has_ordinary(self) -> bool:
        return any(batch.kind == "ordinary" for batch in self._out)

    def _send(self, state: WorkerState, kind: Kind, width: int) -> None:
        waiting, spec = self._waiting[kind], self._pool.spec
        batch = _Batch(state, [waiting.popleft() for _ in range(min(width, len(waiting)))], kind)
        batch.is_disturbed = kind == "timed" and self._pool.is_loading_beside(state)
        together: Pace = "batched" if width > 1 and not spec.is_remote else "in_flight"
        pace: Pace = "alone" if kind == "timed" else together

        def work() -> list[Result]:
            trials, failed = _make_ready(batch.planned, spec, self._rules, self._mixer)
            # A single trial waits here and not on the worker, so that it is known which killed it.
            turn: AbstractContextManager[object] = state.turn if width == 1 else nullcontext()
            with turn:
                try:
                    # A worker that had died unnoticed is no evidence against the sample.
                    if kind == "suspect" and not state.client.call(worker.holds, state.ticket):
                        raise WorkerLostError
                    batch.was_sent = not state.has_broken_off
                    return failed + _deliver(state, trials, spec, self._rules, pace)
                except WorkerLostError:
                    state.has_broken_off = True
                    raise

        self._out.append(batch)
        self._pool.in_background(work, partial(self._receive, batch))

    def _receive(self, batch: _Batch, outcome: list[Result] | BaseException) -> None:
        if batch not in self._out:
            return  # It was taken back, and its results will come from another worker.
        if isinstance(outcome, WorkerLostError):
            self._pool.lose(batch.state)
        elif isinstance(outcome, BaseException):
            raise outcome
        else:
            self._out.remove(batch)
            is_late = batch.is_disturbed
            self._finished += [replace(r, pace="in_flight") if is_late else r for r in outcome]

    def _take_back(self, batch: _Batch) -> None:
        self._out.remove(batch)
        if not (batch.state.has_died and batch.was_sent):
            self._waiting[batch.kind].extendleft(batch.planned)
        elif batch.kind != "suspect":
            self._waiting["suspect"].extend(batch.planned)
        else:
            spec, error = self._pool.spec, VoiceprobeError(_KILLER)
            self._finished += [failure(*pair, spec, error, self._rules) for pair in batch.planned]


def _make_ready(
    planned: Sequence[Planned], spec: SystemSpec, rules: str, mixer: Mixer
) -> tuple[list[Trial], list[Result]]:
    """The trials, and the results of those that could not be prepared."""
    trials, failed = [], []
    for pair in planned:
        try:
            trials.append(prepare(*pair, mixer))
        except VoiceprobeError as error:
            failed.append(failure(*pair, spec, error, rules))
    return trials, failed


def _deliver(
    state: WorkerState, trials: Sequence[Trial], spec: SystemSpec, rules: str, pace: Pace
) -> list[Result]:
    """A result for each trial, or `WorkerLostError` for them all."""
    try:
        answers = _ask_worker(state, trials, spec, pace) if trials else []
    except WorkerRaisedError as error:
        state.count(has_failed=True)
        fault = VoiceprobeError(f"The worker {state.address} failed. {error}")
        return [failure(trial.sample, trial.condition, spec, fault, rules) for trial in trials]
    results = []
    for trial, answered in zip(trials, answers, strict=True):
        state.count(isinstance(answered.outcome, Exception))
        worker.share_for(spec, trial.request, answered.heard)
        results.append(replace(conclude(trial, spec, answered.outcome, rules), pace=pace))
    return results


def _ask_worker(
    state: WorkerState, trials: Sequence[Trial], spec: SystemSpec, pace: Pace
) -> list[worker.Answered]:
    batch = []
    registries: dict[str, bytes] = {}
    for request in (trial.request for trial in trials):
        key, registries[key] = _pack(request.tools)
        heard = worker.shared_for(spec, request)
        batch.append(worker.Asked(request.turns, key, request.context, heard))
    new = {key: packed for key, packed in registries.items() if not state.registries.get(key)}
    reply = state.client.call(worker.answer, state.ticket, batch, new, pace)
    if reply == "lacks tools":
        reply = state.client.call(worker.answer, state.ticket, batch, registries, pace)
    if isinstance(reply, str):
        raise WorkerLostError
    for key in registries:
        state.registries.keep(key, True)
    return reply


def _pack(tools: Registry) -> tuple[str, bytes]:
    """Not keyed by its fingerprint, which ignores the order of arguments that a prompt shows."""
    if known := _packed.get(tools):
        return known
    packed = pickle.dumps(tools)
    return _packed.keep(tools, (hashlib.sha256(packed).hexdigest(), packed))
