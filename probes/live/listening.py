"""One person's open microphone: its utterances become takes, one at a time and in order.

Work on an utterance starts early, during the pause that will show whether it is over.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Generic, Protocol, TypeVar

from voiceprobe.probes.audio.clip import Clip, Samples
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample, spoken_sample
from voiceprobe.probes.live.endpointer import MicrophoneStream, StreamSettings
from voiceprobe.probes.live.takes import Take, TakeLog
from voiceprobe.probes.live.warm_up import warm_up
from voiceprobe.probes.result import Result
from voiceprobe.probes.runtime.visitors import visitors_thread
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.trial import Trial, prepare, run_or_fail, run_prepared
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Registry

MAX_WAITING = 20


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


@dataclass(frozen=True)
class ListeningState:
    is_hearing: bool
    waiting: int
    """Finished utterances that the page has not taken yet."""
    next_number: int | None
    """What to give `deliver` for the first of them."""
    delivered: int
    """The number of the last one that it took."""
    dropped: int
    """Utterances so far that were not heard in full."""


@dataclass(frozen=True)
class _Aim:
    log: TakeLog
    tools: Registry
    systems: Sequence[System] = ()
    condition: Condition | None = None


@dataclass(frozen=True)
class _Draft:
    aim: _Aim
    take: Take

    def steps(self) -> Iterator[None]:
        aim = self.aim
        for system in filter(may_start_early, aim.systems):
            # Loading is the page's business: it shows progress, and asks before a download.
            loading = warm_up(system, aim.tools)
            if aim.condition is not None and loading.wait(0) and not loading.error:
                trial = aim.log.prepare(self.take, aim.tools, aim.condition)
                yield
                aim.log.attempt(self.take, trial, system)

    def discard(self) -> None:
        self.aim.log.discard(self.take)


class ListeningSession:
    """The connection feeds it and the page draws from it, each in its own thread.

    No method waits for a model.
    """

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._aim: _Aim | None = None
        self._label: Expectation | None = None
        self._stream: MicrophoneStream | None = None
        self._speculator: Speculator[_Draft] | None = None
        self._waiting: deque[tuple[int, _Draft]] = deque()
        self._numbers = count(1)
        self._delivered = self._dropped_before = 0

    @property
    def state(self) -> ListeningState:
        with self._lock:
            stream = self._stream
            return ListeningState(
                is_hearing=stream is not None and stream.in_speech,
                waiting=len(self._waiting),
                next_number=self._waiting[0][0] if self._waiting else None,
                delivered=self._delivered,
                dropped=self._dropped_before + (stream.dropped if stream else 0),
            )

    def direct(self, log: TakeLog, tools: Registry, label: Expectation | None = None) -> None:
        """Where takes go, and what they are expected to call."""
        with self._lock:
            if self._aim is None or self._aim.log is not log:
                self.aim(log, tools, (), None)
            else:
                self.aim(log, tools, self._aim.systems, self._aim.condition)
            self._label = label

    def aim(
        self, log: TakeLog, tools: Registry, systems: Sequence[System], condition: Condition | None
    ) -> None:
        """What the page will run the next take through. With no condition, nothing starts early."""
        with self._lock:
            if self._aim and self._aim.log is not log:
                self.look_away()
            self._aim = _Aim(log, tools, tuple(systems), condition)

    def start(self, settings: StreamSettings) -> None:
        with self._lock:
            self.stop()
            self._stream = MicrophoneStream(settings)
            self._speculator = Speculator(self._draft_early)

    def feed(self, samples: Samples) -> None:
        with self._lock:
            if self._stream and self._speculator:
                self._finish(self._stream.feed(samples))
                self._speculator.follow(self._stream.early_clip)

    def release(self) -> None:
        """The push-to-talk button was let go."""
        with self._lock:
            self._finish(self._stream.release() if self._stream else [])

    def interrupt(self) -> None:
        """The stream has a gap here, so the utterance under way is dropped."""
        with self._lock:
            if self._stream and self._speculator:
                self._stream.interrupt()
                self._speculator.close()

    def stop(self) -> None:
        """The microphone is off. Finished utterances still wait to be delivered."""
        with self._lock:
            self.interrupt()
            self._dropped_before = self.state.dropped
            self._stream = self._speculator = None

    def close(self) -> None:
        """The microphone has left the page: forget all audio that is not yet a take."""
        with self._lock:
            self.stop()
            self._forget_waiting()
            self._dropped_before = 0

    def look_away(self) -> None:
        """The page wants no speech now: let go of its log, and of all that was meant for it."""
        with self._lock:
            self.interrupt()
            self._forget_waiting()
            self._aim = self._label = None

    def deliver(self, number: int) -> Take | None:
        """Make the next utterance the current take. Asking twice for one number skips nothing."""
        with self._lock:
            if number != self.state.next_number:
                return None
            self._delivered, draft = self._waiting.popleft()
            label = self._label
        if not draft.aim.log.is_listening:
            draft.discard()
            return None
        # Only now has the page seen the takes before it, and said what it expects next.
        draft.aim.log.relabel(draft.take, label)
        return draft.aim.log.accept(draft.take)

    def _finish(self, clips: Sequence[Clip]) -> None:
        for clip in clips:
            if len(self._waiting) >= MAX_WAITING:
                raise VoiceprobeError(
                    f"{MAX_WAITING} commands were waiting, so the microphone was switched off. "
                    "Choose a faster system, or push-to-talk in a talkative room."
                )
            early = self._speculator.claim(clip) if self._speculator else None
            if draft := early or self._draft(clip):
                self._waiting.append((next(self._numbers), draft))

    def _draft_early(self, clip: Clip) -> _Draft | None:
        """Commands that wait go first: this one may follow on from them."""
        return None if self._waiting else self._draft(clip)

    def _draft(self, clip: Clip) -> _Draft | None:
        if self._aim is None or self._stream is None or not self._aim.log.is_listening:
            return None
        is_processed = self._stream.settings.is_processed
        origin = "Your voice, cleaned up by the browser" if is_processed else "Your voice"
        sample = spoken_sample([clip], self._aim.tools)
        return _Draft(self._aim, self._aim.log.draft(sample, origin))

    def _forget_waiting(self) -> None:
        while self._waiting:
            self._waiting.pop()[1].discard()
