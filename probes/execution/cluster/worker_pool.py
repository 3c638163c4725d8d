"""The workers that hold one system, as they join, load it, prove incompatible and leave."""

import contextvars
import queue
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from importlib.metadata import version
from typing import TypeVar
from uuid import uuid4

from voiceprobe.probes.execution.cluster import worker
from voiceprobe.probes.execution.cluster.address import Warn
from voiceprobe.probes.execution.cluster.dask_client import (
    SchedulerClient,
    WorkerClient,
    WorkerLostError,
    WorkerRaisedError,
)
from voiceprobe.probes.runtime.downloads import (
    ASK_ABOVE_BYTES,
    LargeDownloadError,
    ask_if_large,
    asking_with,
    user_agrees,
)
from voiceprobe.probes.runtime.folder_lock import StoppedError
from voiceprobe.probes.systems.lru import Recent
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

_FAILURES_BEFORE_RESTING = 10
_REST_S = 120

Value = TypeVar("Value")

_REFRESH_EVERY_S = 0.5
_MOST_LOST_WHILE_LOADING = 3


@dataclass(eq=False)
class WorkerState:
    """What this process knows of one worker, as it works for one system."""

    client: WorkerClient
    ticket: str = field(default_factory=lambda: uuid4().hex)
    """What the worker holds the system by."""
    loaded: worker.Loaded | None = None
    fault: VoiceprobeError | None = None
    turn: threading.Lock = field(default_factory=threading.Lock)
    has_broken_off: bool = False
    """A call got no answer. Threads know that before the pool knows why."""
    has_died: bool = False
    failures_in_a_row: int = 0
    answered_s: float = 0
    registries: Recent[bool] = field(default_factory=lambda: Recent(worker.REGISTRIES_KEPT))
    """The keys of those that it has been sent."""

    @property
    def is_loading(self) -> bool:
        return not (self.loaded or self.fault)

    @property
    def address(self) -> str:
        return self.client.address

    @property
    def host(self) -> str:
        return self.address.rpartition(":")[0]

    def count(self, has_failed: bool) -> None:
        """After each of its answers."""
        self.failures_in_a_row = self.failures_in_a_row + 1 if has_failed else 0
        self.answered_s = time.monotonic()

    @property
    def is_failing(self) -> bool:
        return self.failures_in_a_row >= _FAILURES_BEFORE_RESTING

    @property
    def needs_rest(self) -> bool:
        """A broken GPU fails at once, and would so take most of the samples that are left."""
        return self.is_failing and time.monotonic() - self.answered_s < _REST_S


class WorkerPool:
    """Threads only wait for workers. All that follows happens in the thread that `poll`s."""

    def __init__(
        self,
        scheduler: SchedulerClient,
        warn: Warn,
        spec: SystemSpec,
        tools: Registry,
        hears: bool,
        revisions: Mapping[str, str],
    ) -> None:
        """`revisions` are those that are settled already. The first worker settles the rest."""
        self.spec, self.hears, self._warn = spec, hears, warn
        self.first: worker.Loaded | None = None
        self._scheduler, self._tools, self._revisions = scheduler, tools, revisions
        self._states: dict[str, WorkerState] = {}
        self._events: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._consent: dict[str, bool] = {}
        self._refreshed_s = -_REFRESH_EVERY_S
        self._lost_while_loading = 0
        self._warned: set[str] = set()
        self._is_waiting = False

    @property
    def ready(self) -> list[WorkerState]:
        """If all of them fail, the fault is not a worker's, and none rests."""
        loaded = [state for state in self._states.values() if state.loaded]
        if all(state.is_failing for state in loaded):
            return loaded
        for state in loaded:
            if state.needs_rest:
                self._warn_once(
                    f"The worker {state.address} fails every sample, and gets few while "
                    "others succeed. Resume the run afterwards, to try its samples again."
                )
        return [state for state in loaded if not state.needs_rest]

    def is_loading_beside(self, state: WorkerState) -> bool:
        return any(other.is_loading and other.host == state.host for other in self._states.values())

    def poll(self) -> None:
        """Act on what has happened, after a short wait if nothing has."""
        if (left_s := self._refreshed_s + _REFRESH_EVERY_S - time.monotonic()) > 0:
            with suppress(queue.Empty):
                self._events.get(timeout=left_s)()
        else:
            self._refresh_workers()
        while not self._events.empty():
            self._events.get()()
        self._check_progress()

    def in_background(
        self, work: Callable[[], Value], then: Callable[[Value | BaseException], None]
    ) -> None:
        def run() -> None:
            try:
                self._events.put(partial(then, work()))
            except BaseException as error:  # `then` deals with it, in the thread that polls
                self._events.put(partial(then, error))

        # Daemons, unlike an executor's threads, let Ctrl-C end the program while a worker hangs.
        threading.Thread(target=contextvars.copy_context().run, args=(run,), daemon=True).start()

    def lose(self, state: WorkerState) -> None:
        """For a call that broke off. If it is the scheduler that has gone, this raises."""
        self._scheduler.workers()
        self._dismiss(state, has_died=True)

    def _refresh_workers(self) -> None:
        workers = self._scheduler.workers()
        self._refreshed_s = time.monotonic()
        for address, state in list(self._states.items()):
            if not workers.get(address):
                self._dismiss(state, has_died=address not in workers)
        for address, takes_work in workers.items():
            if not takes_work:
                self._warn_once(
                    f"The worker {address} takes no work. Unless it is retiring, Dask has paused "
                    "it for its memory: start it with --memory-limit 0."
                )
            elif address not in self._states:
                self._states[address] = WorkerState(self._scheduler.client_of(address))
                self._load(self._states[address])

    def _dismiss(self, state: WorkerState, has_died: bool) -> None:
        if not state.client.is_open:
            return
        state.has_died = has_died
        state.client.close()
        del self._states[state.address]
        self._lost_while_loading += has_died and state.is_loading
        if has_died and not state.fault:
            self._warn(f"The worker {state.address} is gone. Its work goes to the others.")

    def _load(self, state: WorkerState) -> None:
        agreed = frozenset(question for question, is_yes in self._consent.items() if is_yes)

        def work() -> worker.Loaded | worker.Refusal:
            _check_installation(state.client)
            order = state.ticket, self.spec, self._tools, self.hears, agreed
            return state.client.call(worker.load, *order)

        self.in_background(work, partial(self._after_loading, state))

    def _after_loading(
        self, state: WorkerState, outcome: worker.Loaded | worker.Refusal | BaseException
    ) -> None:
        if not state.client.is_open:
            return
        cannot = f"The worker {state.address} cannot load {self.spec.name}."
        match outcome:
            case worker.Loaded():
                try:
                    _check_loaded(state.address, self.spec, outcome, self._revisions, self.first)
                except StoppedError as error:
                    state.fault = error
                else:
                    state.loaded, self.first = outcome, self.first or outcome
                    for warning in _other_libraries(outcome):
                        self._warn_once(warning)
            case worker.Refusal(download=(model, question)) if self._agrees(model, question):
                self._load(state)
            case worker.Refusal():
                state.fault = VoiceprobeError(f"{cannot} {outcome.cause}")
            case WorkerLostError():
                self.lose(state)
            case WorkerRaisedError():
                state.fault = StoppedError(f"{cannot} {outcome}. Install voiceprobe there again.")
            case StoppedError():
                state.fault = outcome
            case _:
                raise outcome

    def _agrees(self, model: str, question: str) -> bool:
        if question not in self._consent:
            self._consent[question] = _is_allowed(model) or user_agrees(question)
        return self._consent[question]

    def _check_progress(self) -> None:
        faults = [state.fault for state in self._states.values() if state.fault]
        is_idle = len(faults) == len(self._states)
        if self.first:
            # One worker has managed, so another may come, and the unfit do not end the run.
            for fault in faults:
                self._warn_once(f"{fault} The run goes on without it.")
        elif faults and is_idle:
            raise faults[0]
        elif self._lost_while_loading >= max(_MOST_LOST_WHILE_LOADING, len(self._states) + 1):
            raise VoiceprobeError(
                f"{self._lost_while_loading} workers died while loading {self.spec.name}. See "
                "their logs. If memory ran out, give them more, and use --memory-limit 0."
            )
        if is_idle and not self._is_waiting:
            self._warn(
                f"The scheduler at {self._scheduler.address} has no worker for {self.spec.name}. "
                "Waiting for one to join; Ctrl-C stops."
            )
        self._is_waiting = is_idle

    def _warn_once(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            self._warn(warning)


def _is_allowed(model: str) -> bool:
    """Whether a large download of it would need no question in this process."""
    with asking_with(lambda question: False), suppress(LargeDownloadError):
        ask_if_large(model, ASK_ABOVE_BYTES + 1)
        return True
    return False


def _check_installation(client: WorkerClient) -> None:
    """By the standard library alone, since nothing of ours may be there."""
    ours = version("voiceprobe")
    try:
        theirs = f"voiceprobe {client.call(version, 'voiceprobe')}"
    except WorkerRaisedError:
        theirs = "no voiceprobe"
    if theirs != f"voiceprobe {ours}":
        raise StoppedError(
            f"The worker {client.address} has {theirs}. Install voiceprobe {ours} where it runs, "
            "and start it again."
        )


def _other_libraries(loaded: worker.Loaded) -> list[str]:
    """Only warnings, since a laptop and a GPU server seldom have the same."""
    return [
        f"A worker has {name} {theirs}, and the run records this machine's {ours}."
        for name, ours in worker.libraries().items()
        if (theirs := loaded.libraries.get(name, ours)) != ours
    ]


def _check_loaded(
    address: str,
    spec: SystemSpec,
    loaded: worker.Loaded,
    settled: Mapping[str, str],
    first: worker.Loaded | None,
) -> None:
    """Its answers may join a run's only with the same code, weights and served model."""
    if loaded.rules_version != spec.caller.rules_version:
        raise StoppedError(
            f"The worker {address} has version {loaded.rules_version} of the matcher, not "
            f"{spec.caller.rules_version}. Install this voiceprobe where it runs, and start it "
            "again."
        )
    for part, wanted in {**(first.revisions if first else {}), **settled}.items():
        if (found := loaded.revisions.get(part, wanted)) != wanted:
            raise StoppedError(
                f"The worker {address} has revision {found} of {spec.name}'s "
                f"{part.replace('_', ' ')}, and this run has {wanted}. Give it the same files, and "
                "start it again."
            )
    if first and loaded.served != first.served:
        raise StoppedError(
            f"The worker {address} is served {', '.join(loaded.served)}, and this run "
            f"{', '.join(first.served)}. Name the model."
        )
