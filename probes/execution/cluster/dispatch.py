"""Handing trials out to a crew, so that each has one result whatever becomes of the workers."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from voiceprobe.probes.execution.batching import Pacing, Planned
from voiceprobe.probes.execution.cluster import worker
from voiceprobe.probes.execution.cluster.dask_client import WorkerLostError
from voiceprobe.probes.execution.cluster.member import Member
from voiceprobe.probes.execution.cluster.parcels import deliver, make_ready
from voiceprobe.probes.execution.cluster.worker_pool import Crew
from voiceprobe.probes.result import Pace, Result
from voiceprobe.probes.trial import Mixer, failure
from voiceprobe.tools_registry.errors import VoiceprobeError

Kind = Literal["timed", "ordinary", "suspect"]
"""A timed trial has the cluster to itself. A suspect was on a worker that died, and has one."""

# One to work on, and one that waits, so that a GPU does not stand idle in between.
_PARCELS_A_WORKER = 2
_KILLER = (
    "Two workers died while they had this sample, the second with no other. See their logs: it "
    "may need more memory than they have."
)


@dataclass(eq=False)
class _Parcel:
    member: Member
    planned: list[Planned]
    kind: Kind
    was_sent: bool = False
    is_disturbed: bool = False


class Dispatch:
    def __init__(
        self,
        crew: Crew,
        timed: Sequence[Planned],
        ordinary: Sequence[Planned],
        rules: str,
        pacing: Pacing,
        mixer: Mixer,
    ) -> None:
        self._crew, self._rules, self._pacing, self._mixer = crew, rules, pacing, mixer
        self._waiting: dict[Kind, deque[Planned]] = {
            "timed": deque(timed),
            "ordinary": deque(ordinary),
            "suspect": deque(),
        }
        self._out: list[_Parcel] = []
        self._finished: list[Result] = []

    def run(self) -> Iterator[list[Result]]:
        while self._out or any(self._waiting.values()):
            self._hand_out()
            try:
                self._crew.attend()
            except VoiceprobeError:
                yield self._finished
                raise
            for parcel in list(self._out):
                if not parcel.member.line.is_open:
                    self._take_back(parcel)
                elif parcel.kind == "timed":
                    parcel.is_disturbed |= self._crew.is_loading_beside(parcel.member)
            finished, self._finished = self._finished, []
            yield finished

    def _hand_out(self) -> None:
        ready, waiting = self._crew.ready, self._waiting
        if not ready or any(parcel.kind == "timed" for parcel in self._out):
            return
        if waiting["timed"]:
            calm = [member for member in ready if not self._crew.is_loading_beside(member)]
            if calm or not waiting["ordinary"]:
                if not self._out:
                    self._send((calm or ready)[0], "timed", 1)
                return
        for most in range(1, _PARCELS_A_WORKER + 1):
            for member in ready:
                held = [parcel.kind for parcel in self._out if parcel.member is member]
                if waiting["ordinary"] and len(held) < most and "suspect" not in held:
                    size = member.loaded.batch_size if member.loaded else 1
                    self._send(member, "ordinary", self._pacing.width(self._crew.spec, size))
                # Suspects go last, so that one that kills workers leaves the rest done.
                elif waiting["suspect"] and not (held or waiting["ordinary"] or self._has_ordinary):
                    self._send(member, "suspect", 1)

    @property
    def _has_ordinary(self) -> bool:
        return any(parcel.kind == "ordinary" for parcel in self._out)

    def _send(self, member: Member, kind: Kind, width: int) -> None:
        waiting, spec = self._waiting[kind], self._crew.spec
        parcel = _Parcel(member, [waiting.popleft() for _ in range(min(width, len(waiting)))], kind)
        parcel.is_disturbed = kind == "timed" and self._crew.is_loading_beside(member)
        together: Pace = "batched" if width > 1 and not spec.is_remote else "in_flight"
        pace: Pace = "alone" if kind == "timed" else together

        def work() -> list[Result]:
            trials, failed = make_ready(parcel.planned, spec, self._rules, self._mixer)
            # A single trial waits here and not on the worker, so that it is known which killed it.
            turn: AbstractContextManager[object] = member.turn if width == 1 else nullcontext()
            with turn:
                try:
                    # A worker that had died unnoticed is no evidence against the sample.
                    if kind == "suspect" and not member.line.call(worker.holds, member.ticket):
                        raise WorkerLostError
                    parcel.was_sent = not member.has_broken_off
                    return failed + deliver(member, trials, spec, self._rules, pace)
                except WorkerLostError:
                    member.has_broken_off = True
                    raise

        self._out.append(parcel)
        self._crew.meanwhile(work, partial(self._receive, parcel))

    def _receive(self, parcel: _Parcel, outcome: list[Result] | BaseException) -> None:
        if parcel not in self._out:
            return  # It was taken back, and its results will come from another worker.
        if isinstance(outcome, WorkerLostError):
            self._crew.lose(parcel.member)
        elif isinstance(outcome, BaseException):
            raise outcome
        else:
            self._out.remove(parcel)
            is_late = parcel.is_disturbed
            self._finished += [replace(r, pace="in_flight") if is_late else r for r in outcome]

    def _take_back(self, parcel: _Parcel) -> None:
        self._out.remove(parcel)
        if not (parcel.member.has_died and parcel.was_sent):
            self._waiting[parcel.kind].extendleft(parcel.planned)
        elif parcel.kind != "suspect":
            self._waiting["suspect"].extend(parcel.planned)
        else:
            spec, error = self._crew.spec, VoiceprobeError(_KILLER)
            self._finished += [failure(*pair, spec, error, self._rules) for pair in parcel.planned]
