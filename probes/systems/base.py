"""What every system under test offers."""

from abc import ABC, abstractmethod

from probes.exchange import Prediction, Request
from probes.runtime.progress import Progress, no_progress
from probes.systems.spec import SystemSpec
from tools_registry.tools import Registry


class System(ABC):
    def __init__(self, spec: SystemSpec) -> None:
        self.spec = spec

    def load(  # noqa: B027
        self, tools: Registry, progress: Progress = no_progress, hears: bool = True
    ) -> None:
        """Get warm for these tools, so that `predict` can be timed. Cheap when already warm.

        Without `hears`, only text will come, and a recogniser need not load.
        """

    @abstractmethod
    def predict(self, request: Request) -> Prediction: ...
