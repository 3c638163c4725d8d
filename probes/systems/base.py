"""What every system under test offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from voiceprobe.probes.exchange import Prediction, Request
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.batching import one_by_one
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.tools import Registry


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

    def predict_batch(self, requests: Sequence[Request]) -> list[Prediction | Exception]:
        """An answer or an error for each request, in order. A bad one fails no other."""
        return one_by_one(self.predict, requests)

    @property
    def batch_size(self) -> int:
        """How many requests are worth giving to `predict_batch` at once. Valid after `load`."""
        return 1

    def revisions(self) -> dict[str, str]:
        """What each part loaded: a Hub commit, or a fingerprint of its weights or its code.

        Valid after `load`. It makes no network call.
        """
        return {}

    def language_warning(self, language: str, hears: bool = True) -> str | None:
        return self.spec.language_warning(language, hears)
