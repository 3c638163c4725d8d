"""Time per stage."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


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
