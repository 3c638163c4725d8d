"""What every caller offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from voiceprobe.probes.exchange import Prediction, Request
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.base import Part, one_by_one
from voiceprobe.tools_registry.tools import Registry


class Caller(Part, ABC):
    @abstractmethod
    def load(self, tools: Registry, progress: Progress = no_progress) -> None: ...

    @abstractmethod
    def call(self, request: Request) -> Prediction: ...

    def call_batch(self, requests: Sequence[Request]) -> list[Prediction | Exception]:
        return one_by_one(self.call, requests)
