"""How slow work tells what it is doing, and how long it took."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

_LEAST_EVIDENCE_S = 1.0

_lock = threading.Lock()


class Progress(Protocol):
    def __call__(self, step: str, fraction: float | None = None, /) -> None:
        """Report the step under way, and how much of it is done if that is known."""


def no_progress(step: str, fraction: float | None = None, /) -> None:
    """Report to nobody."""


def part_of(progress: Progress, start: float, share: float) -> Progress:
    """For work that is this share of the whole, from `start` on."""

    def report(step: str, fraction: float | None = None, /) -> None:
        progress(step, start + share * (fraction or 0))

    return report


class TimeLeft:
    """An estimate from the pace so far. A fraction that falls starts a new step."""

    def __init__(self) -> None:
        self._start: tuple[float, float] | None = None
        self._last_fraction = 0.0

    def update(self, fraction: float | None) -> float | None:
        """Seconds, or None while there is too little to go by."""
        now_s = time.monotonic()
        if fraction is None:
            self._start = None
            return None
        if self._start is None or fraction < self._last_fraction:
            self._start = now_s, fraction
        self._last_fraction = fraction
        spent_s, done = now_s - self._start[0], fraction - self._start[1]
        return spent_s * (1 - fraction) / done if done > 0 and spent_s > _LEAST_EVIDENCE_S else None


def duration_in_words(seconds: float) -> str:
    if seconds < 90:
        return f"{max(1, round(seconds))} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


class Stopwatch:
    def __init__(self) -> None:
        self.stages_ms: dict[str, float] = {}

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        """Add the time that the block takes to the stage's total."""
        started_s = time.perf_counter()
        try:
            yield
        finally:
            elapsed_ms = (time.perf_counter() - started_s) * 1000
            self.stages_ms[name] = self.stages_ms.get(name, 0.0) + elapsed_ms


@dataclass(eq=False)
class Work:
    overlapped: bool = False


_under_way: set[Work] = set()


@contextmanager
def working(on_this_machine: bool = True) -> Iterator[Work]:
    """Notices that two models worked at once, which makes both look slow."""
    work = Work()
    with _lock:
        if on_this_machine:
            _under_way.add(work)
            for each in _under_way:
                each.overlapped |= len(_under_way) > 1
    try:
        yield work
    finally:
        with _lock:
            _under_way.discard(work)
