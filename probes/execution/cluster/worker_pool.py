"""The workers that hold one system, as they join, load it, prove unfit and leave."""

import contextvars
import queue
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar

from voiceprobe.probes.execution.cluster import worker
from voiceprobe.probes.execution.cluster.address import Warn
from voiceprobe.probes.execution.cluster.dask_client import Link, WorkerLostError, WorkerRaisedError
from voiceprobe.probes.execution.cluster.fitness import (
    check_installation,
    check_loaded,
    other_libraries,
)
from voiceprobe.probes.execution.cluster.member import Member
from voiceprobe.probes.runtime.downloads import (
    ASK_ABOVE_BYTES,
    LargeDownloadError,
    ask_if_large,
    asking_with,
    user_agrees,
)
from voiceprobe.probes.runtime.folder_lock import StoppedError
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

Value = TypeVar("Value")

_ROLL_CALL_EVERY_S = 0.5
_MOST_LOST_WHILE_LOADING = 3


class Crew:
    """Threads only wait for workers. All that follows happens in the thread that `attend`s."""

    def __init__(
        self,
        link: Link,
        warn: Warn,
        spec: SystemSpec,
        tools: Registry,
        hears: bool,
        revisions: Mapping[str, str],
    ) -> None:
        """`revisions` are those that are settled already. The first worker settles the rest."""
        self.spec, self.hears, self._warn = spec, hears, warn
        self.first: worker.Loaded | None = None
        self._link, self._tools, self._revisions = link, tools, revisions
        self._members: dict[str, Member] = {}
        self._news: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._consent: dict[str, bool] = {}
        self._called_roll_s = -_ROLL_CALL_EVERY_S
        self._lost_while_loading = 0
        self._told: set[str] = set()
        self._is_waiting = False

    @property
    def ready(self) -> list[Member]:
        """If all of them fail, the fault is not a worker's, and none rests."""
        loaded = [member for member in self._members.values() if member.loaded]
        if all(member.is_failing for member in loaded):
            return loaded
        for member in loaded:
            if member.needs_rest:
                self._tell(
                    f"The worker {member.line.worker} fails every sample, and gets few while "
                    "others succeed. Resume the run afterwards, to try its samples again."
                )
        return [member for member in loaded if not member.needs_rest]

    def is_loading_beside(self, member: Member) -> bool:
        return any(
            other.is_loading and other.host == member.host for other in self._members.values()
        )

    def attend(self) -> None:
        """Act on what has happened, after a short wait if nothing has."""
        if (left_s := self._called_roll_s + _ROLL_CALL_EVERY_S - time.monotonic()) > 0:
            with suppress(queue.Empty):
                self._news.get(timeout=left_s)()
        else:
            self._call_roll()
        while not self._news.empty():
            self._news.get()()
        self._take_stock()

    def meanwhile(
        self, work: Callable[[], Value], then: Callable[[Value | BaseException], None]
    ) -> None:
        def run() -> None:
            try:
                self._news.put(partial(then, work()))
            except BaseException as error:  # `then` deals with it, in the thread that attends
                self._news.put(partial(then, error))

        # Daemons, unlike an executor's threads, let Ctrl-C end the program while a worker hangs.
        threading.Thread(target=contextvars.copy_context().run, args=(run,), daemon=True).start()

    def lose(self, member: Member) -> None:
        """For a call that broke off. If it is the scheduler that has gone, this raises."""
        self._link.workers()
        self._dismiss(member, has_died=True)

    def _call_roll(self) -> None:
        workers = self._link.workers()
        self._called_roll_s = time.monotonic()
        for address, member in list(self._members.items()):
            if not workers.get(address):
                self._dismiss(member, has_died=address not in workers)
        for address, takes_work in workers.items():
            if not takes_work:
                self._tell(
                    f"The worker {address} takes no work. Unless it is retiring, Dask has paused "
                    "it for its memory: start it with --memory-limit 0."
                )
            elif address not in self._members:
                self._members[address] = Member(self._link.line_to(address))
                self._load(self._members[address])

    def _dismiss(self, member: Member, has_died: bool) -> None:
        if not member.line.is_open:
            return
        member.has_died = has_died
        member.line.close()
        del self._members[member.line.worker]
        self._lost_while_loading += has_died and member.is_loading
        if has_died and not member.fault:
            self._warn(f"The worker {member.line.worker} is gone. Its work goes to the others.")

    def _load(self, member: Member) -> None:
        agreed = frozenset(question for question, is_yes in self._consent.items() if is_yes)

        def work() -> worker.Loaded | worker.Refusal:
            check_installation(member.line)
            order = member.ticket, self.spec, self._tools, self.hears, agreed
            return member.line.call(worker.load, *order)

        self.meanwhile(work, partial(self._after_loading, member))

    def _after_loading(
        self, member: Member, outcome: worker.Loaded | worker.Refusal | BaseException
    ) -> None:
        if not member.line.is_open:
            return
        cannot = f"The worker {member.line.worker} cannot load {self.spec.name}."
        match outcome:
            case worker.Loaded():
                try:
                    check_loaded(
                        member.line.worker, self.spec, outcome, self._revisions, self.first
                    )
                except StoppedError as error:
                    member.fault = error
                else:
                    member.loaded, self.first = outcome, self.first or outcome
                    for warning in other_libraries(outcome):
                        self._tell(warning)
            case worker.Refusal(download=(model, question)) if self._agrees(model, question):
                self._load(member)
            case worker.Refusal():
                member.fault = VoiceprobeError(f"{cannot} {outcome.cause}")
            case WorkerLostError():
                self.lose(member)
            case WorkerRaisedError():
                member.fault = StoppedError(f"{cannot} {outcome}. Install voiceprobe there again.")
            case StoppedError():
                member.fault = outcome
            case _:
                raise outcome

    def _agrees(self, model: str, question: str) -> bool:
        if question not in self._consent:
            self._consent[question] = _is_allowed(model) or user_agrees(question)
        return self._consent[question]

    def _take_stock(self) -> None:
        faults = [member.fault for member in self._members.values() if member.fault]
        is_idle = len(faults) == len(self._members)
        if self.first:
            # One worker has managed, so another may come, and the unfit do not end the run.
            for fault in faults:
                self._tell(f"{fault} The run goes on without it.")
        elif faults and is_idle:
            raise faults[0]
        elif self._lost_while_loading >= max(_MOST_LOST_WHILE_LOADING, len(self._members) + 1):
            raise VoiceprobeError(
                f"{self._lost_while_loading} workers died while loading {self.spec.name}. See "
                "their logs. If memory ran out, give them more, and use --memory-limit 0."
            )
        if is_idle and not self._is_waiting:
            self._warn(
                f"The scheduler at {self._link.address} has no worker for {self.spec.name}. "
                "Waiting for one to join; Ctrl-C stops."
            )
        self._is_waiting = is_idle

    def _tell(self, warning: str) -> None:
        if warning not in self._told:
            self._told.add(warning)
            self._warn(warning)


def _is_allowed(model: str) -> bool:
    """Whether a large download of it would need no question in this process."""
    with asking_with(lambda question: False), suppress(LargeDownloadError):
        ask_if_large(model, ASK_ABOVE_BYTES + 1)
        return True
    return False
