"""The embedding model in the pool, with what it has made of the registries used last."""

from collections import OrderedDict
from contextlib import AbstractContextManager

from probes.runtime.pool import POOL, Placement
from probes.runtime.progress import Progress, no_progress
from probes.systems.callers.matcher.embedding import Embedder
from probes.systems.callers.matcher.reader import ClauseReader
from tools_registry.tools import Registry

_REGISTRIES_KEPT = 8


class Matcher:
    def __init__(self, embedder: Embedder) -> None:
        self.placement = Placement(embedder.model, "cpu", embedder.size_bytes)
        self._embedder = embedder
        self._readers: OrderedDict[str, ClauseReader] = OrderedDict()

    def reader(self, tools: Registry, progress: Progress = no_progress) -> ClauseReader:
        key = tools.fingerprint
        if key not in self._readers:
            progress("Reading the tools")
            self._readers[key] = ClauseReader(tools, self._embedder)
            if len(self._readers) > _REGISTRIES_KEPT:
                self._readers.popitem(last=False)
        self._readers.move_to_end(key)
        return self._readers[key]


def use_matcher(model: str, progress: Progress = no_progress) -> AbstractContextManager[Matcher]:
    return POOL.use(("matcher", model), lambda: Matcher(Embedder(model, progress)))
