"""The embedding model in the pool, with what it has made of the registries used last."""

from contextlib import AbstractContextManager

from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.callers.matcher.choosing.reader import ClauseReader
from voiceprobe.probes.systems.callers.matcher.embedding import (
    REGISTRIES_KEPT,
    Embedder,
    use_embedder,
)
from voiceprobe.probes.systems.callers.matcher.english import meanings
from voiceprobe.probes.systems.recent import Recent
from voiceprobe.tools_registry.tools import Registry


class Matcher:
    def __init__(self, embedder: Embedder) -> None:
        self.placement = embedder.placement
        self._embedder = embedder
        self._small_talk = embedder.embed(meanings.SMALL_TALK)
        self._readers: Recent[ClauseReader] = Recent(REGISTRIES_KEPT)

    def reader(self, tools: Registry, progress: Progress = no_progress) -> ClauseReader:
        if reader := self._readers.get(tools.fingerprint):
            return reader
        progress("Reading the tools")
        reader = ClauseReader(tools, self._embedder, self._small_talk)
        return self._readers.keep(tools.fingerprint, reader)


def use_matcher(model: str, progress: Progress = no_progress) -> AbstractContextManager[Matcher]:
    return use_embedder(model, Matcher, progress)
