"""Long work in the background. It belongs to the process, so it outlives the page that began it."""

import threading
import time
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.runtime.downloads import GatedModelError, asking_with
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.progress import Progress, TimeLeft
from voiceprobe.probes.runtime.quota import QuotaError, check_room
from voiceprobe.probes.runtime.visitors import current_visitor, is_shared, visitors_thread
from voiceprobe.tools_registry.errors import VoiceprobeError

JobState = Literal["waiting", "running", "stopping", "stopped", "failed", "done"]
_Outcome = TypeVar("_Outcome")

# A result can hold every record of a run.
_ENDED_JOBS_KEPT = 8
_ENDED_JOBS_KEPT_IN_ALL = 64
MOST_JOBS_OF_A_VISITOR = 3
# A short job can end between the two clicks.
DOUBLE_CLICK_S = 2.0

_changed = threading.Condition()
_jobs: dict[Path, "Job[Any]"] = {}
"""By folder, oldest first."""
_served: dict[str | None, int] = {}
"""For each visitor, the number of their last turn."""
_turns = count()


class _Stopped(BaseException):
    """Not an Exception, which the work would record as a sample's failure and go on."""


class Job(Generic[_Outcome]):
    """One job computes at a time, so that none spoils another's timings.

    The rest wait in order, and visitors take turns.
    """

    def __init__(
        self, title: str, folder: Path, work: Callable[[Progress], _Outcome], order: object = None
    ) -> None:
        self.title, self.folder = title, folder
        self._order, self._ordered_s = order, time.monotonic()
        self.visitor = current_visitor()
        self.state: JobState = "waiting"
        self.step = "Starting"
        self.fraction: float | None = None
        self.time_left_s: float | None = None
        """Of the step under way."""
        self.error: str | None = None
        self.gated_model: str | None = None
        """The model that it failed on for want of a token."""
        self.question: str | None = None
        """About a large download. The work waits until `agree` or `stop`."""
        self.result: _Outcome | None = None
        self.take: Dataset | None = None
        """What it is of, if that is only in memory. Without it, its run could not be resumed."""
        self._time_left = TimeLeft()
        self._thread = visitors_thread(self._run, work)

    @property
    def is_active(self) -> bool:
        return self.state in ("waiting", "running", "stopping")

    @property
    def jobs_ahead(self) -> int:
        """Anyone's, as the queue stands now."""
        with _changed:
            return _queue().index(self) if self.is_active else 0

    def stop(self) -> None:
        """The work ends at its next report of progress. A waiting job never starts."""
        with _changed:
            if self.is_active and self.visitor == current_visitor():
                self.state = "stopped" if self.state == "waiting" else "stopping"
                _changed.notify_all()

    def agree(self, question: str) -> None:
        """A page names the question that it showed, since a later one may have followed."""
        with _changed:
            if question == self.question and self.visitor == current_visitor():
                self.question = None
                _changed.notify_all()

    def wait(self, timeout_s: float | None = None) -> bool:
        """Whether it has ended, in any way."""
        with _changed:
            return _changed.wait_for(lambda: not self.is_active, timeout_s)

    def _fills(self, order: object) -> bool:
        if order is None or order != self._order or self.state in ("stopping", "stopped"):
            return False
        return self.is_active or time.monotonic() - self._ordered_s < DOUBLE_CLICK_S

    def _run(self, work: Callable[[Progress], _Outcome]) -> None:
        with _changed:
            _changed.wait_for(lambda: not self.is_active or _queue()[0] is self)
            if not self.is_active:
                return
            self.state = "running"
            _served[self.visitor] = next(_turns)
        ending: JobState = "failed"
        try:
            check_room(self.folder)
            with asking_with(self._ask):
                self.result, ending = work(self._report), "done"
        except _Stopped:
            ending = "failed" if self.error else "stopped"
        except VoiceprobeError as error:
            self.error = str(error)
            self.gated_model = error.model if isinstance(error, GatedModelError) else None
        except BaseException as error:  # a thread has nobody to raise to, and a plug-in may exit
            self.error = f"It ended on an unexpected error ({type(error).__name__}: {error})."
        with _changed:
            self.state, self.time_left_s = ending, None
            _changed.notify_all()

    def _ask(self, question: str) -> bool:
        with _changed:
            self.question = question
            _changed.wait_for(lambda: self.question is None or self.state == "stopping")
            self.question = None
        self._report("Starting the download")
        return True

    def _report(self, step: str, fraction: float | None = None, /) -> None:
        # A download reports from threads of its own, which must not be the ones to end.
        if threading.current_thread() is self._thread:
            try:
                check_room(self.folder)
            except QuotaError as error:
                self.error = f"{error} What is finished is kept, and you can then resume."
            if self.error or self.state == "stopping":
                raise _Stopped
        if step != self.step:
            self._time_left = TimeLeft()
        self.step, self.fraction = step, fraction
        self.time_left_s = self._time_left.update(fraction)


def start_job(
    title: str, folder: Path, work: Callable[[Progress], Any], order: object = None
) -> Job[Any]:
    """Queue the work, or join the job that is already at work on this folder.

    `order` is all that was asked for. A job with an equal one that is under way, or has only just
    begun, is joined too, and its folder is the one that counts.
    """
    if is_shared() and not folder.resolve().is_relative_to(data_folder().resolve()):
        raise VoiceprobeError("That run is not one of yours. Choose another.")
    with _changed:
        if (earlier := find_job(folder)) and earlier.is_active:
            return earlier
        for other in known_jobs():
            if other.folder.parent == folder.parent and other._fills(order):
                return other
        _jobs.pop(folder.resolve(), None)
        _forget_ended()
        job = Job(title, folder, work, order)
        if is_shared() and len(active_jobs()) >= MOST_JOBS_OF_A_VISITOR:
            job.state = "failed"
            job.error = (
                f"You have {MOST_JOBS_OF_A_VISITOR} jobs under way, which is the most on a shared "
                "server. Start this one again when one has ended, or stop one."
            )
        _jobs[folder.resolve()] = job
        if job.is_active:
            job._thread.start()
        return job


def find_job(folder: Path) -> Job[Any] | None:
    """The last job on this folder, whichever tab started it."""
    with _changed:
        job = _jobs.get(folder.resolve())
    return job if job and job.visitor == current_visitor() else None


def forget_job(folder: Path) -> None:
    """Before its run is deleted. One that waits its turn has no lock on the folder yet."""
    with _changed:
        if (job := find_job(folder)) and job.is_active:
            raise VoiceprobeError(f"{folder.name} is being written. Stop it first.")
        if job:
            del _jobs[folder.resolve()]


def known_jobs() -> list[Job[Any]]:
    """This visitor's, oldest first. Of those that have ended, only the last few are kept."""
    visitor = current_visitor()
    with _changed:
        return [job for job in _jobs.values() if job.visitor == visitor]


def active_jobs() -> list[Job[Any]]:
    """Of this visitor's, the one at work, then those that wait."""
    return [job for job in known_jobs() if job.is_active]


def _queue() -> list[Job[Any]]:
    """Everyone's, in the order in which they will run. Whoever was served longest ago is next."""
    laps: Counter[str | None] = Counter()
    places: dict[Job[Any], tuple[bool, int, int]] = {}
    for job in _jobs.values():
        if job.is_active:
            is_waiting = job.state == "waiting"
            places[job] = is_waiting, laps[job.visitor], _served.get(job.visitor, -1)
            laps[job.visitor] += is_waiting
    return sorted(places, key=places.__getitem__)


def _forget_ended() -> None:
    ended = [path for path, job in _jobs.items() if not job.is_active]
    own = [path for path in ended if _jobs[path].visitor == current_visitor()]
    for path in {*own[:-_ENDED_JOBS_KEPT], *ended[:-_ENDED_JOBS_KEPT_IN_ALL]}:
        del _jobs[path]
