"""Working on an utterance during the pause that will show whether it is over."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.result import Result
from voiceprobe.probes.runtime.visitors import visitors_thread
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.trial import Trial, prepare, run_or_fail, run_prepared


class EarlyWork(Protocol):
    def steps(self) -> Iterator[None]:
        """Does the work, and yields before each part of it that could be left out."""

    def discard(self) -> None:
        """Show nothing of it, ever. A step may still be running."""


Work = TypeVar("Work", bound=EarlyWork)


def may_start_early(system: System) -> bool:
    """A server would be billed for every guess, and would hear half-sentences."""
    return not system.spec.is_remote


@dataclass
class _Guess(Generic[Work]):
    clip: Clip
    work: Work
    is_wrong: bool = False


class Speculator(Generic[Work]):
    """Keeps at most one guess at the utterance under way. It serves one caller at a time.

    A model cannot be stopped in mid-run, so a wrong guess ends at its next step. One that was
    still waiting for its turn never starts.
    """

    def __init__(self, begin: Callable[[Clip], Work | None]) -> None:
        """`begin` must be quick. It gives None where there is nothing to do early."""
        self._begin = begin
        self._guess: _Guess[Work] | None = None
        self._turn = threading.Lock()

    def follow(self, early_clip: Clip | None) -> None:
        """Take the cutter's latest word on how the utterance may end."""
        if self._guess and self._guess.clip is early_clip:
            return
        self.close()
        if early_clip and (work := self._begin(early_clip)):
            self._guess = _Guess(early_clip, work)
            visitors_thread(self._run, self._guess).start()

    def claim(self, clip: Clip) -> Work | None:
        """The work on this finished utterance, done or under way, if it was guessed."""
        guess = self._guess
        if guess is None or guess.clip != clip:
            self.close()
            return None
        self._guess = None
        return guess.work

    def close(self) -> None:
        """Give up the guess, if there is one. It never waits."""
        guess, self._guess = self._guess, None
        if guess:
            guess.is_wrong = True
            guess.work.discard()

    def _run(self, guess: _Guess[Work]) -> None:
        # Whoever claims the work does what is missing, and so meets the same error.
        with self._turn, suppress(Exception):
            for _ in () if guess.is_wrong else guess.work.steps():
                if guess.is_wrong:
                    break


class EarlyRun:
    """`run_each`, of which any part may have been done ahead."""

    def __init__(
        self, sample: Sample, condition: Condition, systems: Sequence[System], rules: str
    ) -> None:
        self._sample, self._condition, self._rules = sample, condition, rules
        self._systems = systems
        self._lock = threading.Lock()
        self._trial: Trial | None = None
        self._results: dict[System, Result] = {}

    def steps(self) -> Iterator[None]:
        for system in filter(may_start_early, self._systems):
            yield
            self._result(system)

    def discard(self) -> None:
        """Its results are nowhere but here."""

    def results(self) -> Iterator[Result]:
        return map(self._result, self._systems)

    def _result(self, system: System) -> Result:
        if system in self._results:
            return self._results[system]
        with self._lock:
            if system not in self._results:
                self._trial = self._trial or prepare(self._sample, self._condition)
                run = run_prepared if len(self._systems) == 1 else run_or_fail
                self._results[system] = run(self._trial, system, self._rules)
            return self._results[system]
