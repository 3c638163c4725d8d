"""One person's takes, and what systems made of them. Recordings stay in memory."""

import threading
from collections import deque
from dataclasses import dataclass, replace
from itertools import count

from probes.audio.condition import Condition
from probes.datasets.sample import Sample
from probes.result import Result
from probes.systems.base import System
from probes.systems.spec import SystemSpec
from probes.trial import Trial, prepare, rescore, run_prepared
from tools_registry.expectations import Expectation
from tools_registry.tools import Registry

_ATTEMPTS_KEPT = 30


@dataclass(eq=False)
class Take:
    """One thing said, played or typed."""

    number: int
    origin: str
    """Where it came from, in words."""
    sample: Sample

    def under(self, condition: Condition) -> Condition:
        """Noise cannot be added to typed words."""
        return condition if self.sample.has_audio else Condition(as_text=True)


@dataclass(eq=False)
class Attempt:
    """One run of a system on a take."""

    number: int
    take: Take
    result: Result

    def is_of(self, take: Take, system: SystemSpec, tools: Registry, condition: Condition) -> bool:
        result = self.result
        return (
            self.take is take
            and (result.system, result.condition) == (system, condition)
            and result.sample.tools.fingerprint == tools.fingerprint
        )


class TakeLog:
    """Runs a model only for a take, system, registry and condition that it has no result for."""

    def __init__(self) -> None:
        self.current: Take | None = None
        self._attempts: deque[Attempt] = deque(maxlen=_ATTEMPTS_KEPT)
        self._take_numbers = count(1)
        self._attempt_numbers = count(1)
        self._trial: tuple[Take, Trial] | None = None
        # A page can ask again while its earlier run is still in the model.
        self._lock = threading.Lock()

    @property
    def history(self) -> list[Attempt]:
        """Newest first."""
        return list(self._attempts)[::-1]

    def add(self, sample: Sample, origin: str) -> Take:
        self.current = Take(next(self._take_numbers), origin, sample)
        return self.current

    def relabel(self, take: Take, expectation: Expectation | None) -> None:
        """Score the take's results against another expected call. No model runs."""
        with self._lock:
            take.sample = replace(take.sample, expectation=expectation)
            for attempt in self._attempts:
                if attempt.take is take:
                    attempt.result = rescore(attempt.result, expectation)

    def prepare(self, take: Take, tools: Registry, condition: Condition) -> Trial:
        """The take as a system will get it. The last one is kept, since pages ask often."""
        sample, condition = replace(take.sample, tools=tools), take.under(condition)
        kept = self._trial
        if kept and kept[0] is take and kept[1].condition == condition:
            trial = kept[1]
            return replace(trial, sample=sample, request=replace(trial.request, tools=tools))
        trial = prepare(sample, condition)
        self._trial = take, trial
        return trial

    def attempt(self, take: Take, trial: Trial, system: System) -> Attempt:
        with self._lock:
            for attempt in self._attempts:
                if attempt.is_of(take, system.spec, trial.sample.tools, trial.condition):
                    return attempt
            result = run_prepared(trial, system)
            self._attempts.append(Attempt(next(self._attempt_numbers), take, result))
            return self._attempts[-1]
