"""The matcher as a cascade's caller."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from probes.exchange import Prediction, Request
from probes.runtime.pool import POOL
from probes.runtime.progress import Progress, no_progress
from probes.systems.callers.matcher.embedding import Embedder
from probes.systems.callers.matcher.reader import ClauseReader
from probes.systems.callers.matcher.utterance import read_follow_up, read_utterance
from probes.systems.callers.matcher.words import split_words
from probes.systems.spec import MatcherSpec
from tools_registry.calls import Call
from tools_registry.tools import Registry

_REGISTRIES_KEPT = 8


class MatcherCaller:
    """Works on any registry with no training. It reads English, and never asks or replies."""

    def __init__(self, spec: MatcherSpec) -> None:
        self._spec = spec

    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        with self._matcher(progress) as matcher:
            if len(tools):
                matcher.reader(tools, progress)

    def call(self, request: Request) -> Prediction:
        if not len(request.tools):
            return Prediction()
        with self._matcher() as matcher:
            calls = _calls_for_last_turn(matcher.reader(request.tools), request)
        return Prediction(raw=" ".join(map(str, calls)))

    @contextmanager
    def _matcher(self, progress: Progress = no_progress) -> Iterator["_Matcher"]:
        model = self._spec.model
        with POOL.use(("matcher", model), lambda: _Matcher(Embedder(model, progress))) as matcher:
            yield matcher


class _Matcher:
    """The embedding model, and what it has made of the registries used last."""

    def __init__(self, embedder: Embedder) -> None:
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


def _calls_for_last_turn(reader: ClauseReader, request: Request) -> list[Call]:
    """Read the turns in order, so that a short one can revise the call before it."""
    calls: list[Call] = []
    earlier: Call | None = None
    for turn in request.turns:
        if turn.role == "user":
            words = split_words(turn.text or "")
            tool = request.tools.get(earlier.name) if earlier else None
            revised = read_follow_up(reader, words, tool, earlier) if tool and earlier else None
            calls = [revised] if revised else read_utterance(reader, words)
        if made := turn.calls or calls:
            earlier = made[-1]
    return calls
