"""The embedding model in the pool, with what it has made of the registries used last."""

from contextlib import AbstractContextManager

from voiceprobe.probes.runtime.pool import POOL, Placement
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.callers.matcher.choosing.reader import ClauseReader
from voiceprobe.probes.systems.callers.matcher.embedding import Embedder
from voiceprobe.probes.systems.callers.matcher.english import meanings
from voiceprobe.probes.systems.recent import Recent
from voiceprobe.tools_registry.tools import Registry

# Enough for the rows of a batch, which are all loaded before any is called.
_REGISTRIES_KEPT = 32


class Matcher:
    def __init__(self, embedder: Embedder) -> None:
        self.placement = Placement(
            embedder.model, "cpu", embedder.size_bytes, revision=embedder.revision
        )
        self._embedder = embedder
        self._small_talk = embedder.embed(meanings.SMALL_TALK)
        self._readers: Recent[ClauseReader] = Recent(_REGISTRIES_KEPT)

    def reader(self, tools: Registry, progress: Progress = no_progress) -> ClauseReader:
        if reader := self._readers.get(tools.fingerprint):
            return reader
        progress("Reading the tools")
        reader = ClauseReader(tools, self._embedder, self._small_talk)
        return self._readers.keep(tools.fingerprint, reader)


def use_matcher(model: str, progress: Progress = no_progress) -> AbstractContextManager[Matcher]:
    return POOL.use(("matcher", model), lambda: Matcher(Embedder(model, progress)))
