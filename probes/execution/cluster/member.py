"""What the client knows of one worker, as it works for one system."""

import threading
import time
from dataclasses import dataclass, field
from uuid import uuid4

from voiceprobe.probes.execution.cluster import worker
from voiceprobe.probes.execution.cluster.dask_client import Line
from voiceprobe.probes.systems.lru import Recent
from voiceprobe.tools_registry.errors import VoiceprobeError

_FAILURES_BEFORE_RESTING = 10
_REST_S = 120


@dataclass(eq=False)
class Member:
    line: Line
    ticket: str = field(default_factory=lambda: uuid4().hex)
    """What the worker holds the system by."""
    loaded: worker.Loaded | None = None
    fault: VoiceprobeError | None = None
    turn: threading.Lock = field(default_factory=threading.Lock)
    has_broken_off: bool = False
    """A call got no answer. Threads know that before the crew knows why."""
    has_died: bool = False
    failures_in_a_row: int = 0
    answered_s: float = 0
    registries: Recent[bool] = field(default_factory=lambda: Recent(worker.REGISTRIES_KEPT))
    """The keys of those that it has been sent."""

    @property
    def is_loading(self) -> bool:
        return not (self.loaded or self.fault)

    @property
    def host(self) -> str:
        return self.line.worker.rpartition(":")[0]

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
