"""The few tools that lie nearest to what was said, so that a prompt stays short."""

from itertools import zip_longest

from voiceprobe.probes.exchange import Request
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.callers.matcher.choosing.tool_search import ToolSearch
from voiceprobe.probes.systems.callers.matcher.embedding import (
    REGISTRIES_KEPT,
    Embedder,
    use_embedder,
)
from voiceprobe.probes.systems.callers.matcher.requests.clauses import split_clauses
from voiceprobe.probes.systems.callers.matcher.words import split_words, written
from voiceprobe.probes.systems.recent import Recent
from voiceprobe.tools_registry.tools import Registry

EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2"


class _Searches:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._kept: Recent[ToolSearch] = Recent(REGISTRIES_KEPT)

    def of(self, tools: Registry, progress: Progress = no_progress) -> ToolSearch:
        if search := self._kept.get(tools.fingerprint):
            return search
        progress("Reading the tools")
        return self._kept.keep(tools.fingerprint, ToolSearch(tools, self._embedder))


def load_shortlist(tools: Registry, progress: Progress) -> None:
    with use_embedder(EMBEDDING_MODEL, _Searches, progress) as searches:
        searches.of(tools, progress)


def shortlist(request: Request, size: int) -> Registry:
    """The utterance, each of its clauses and the turn before take turns to name a tool."""
    *earlier, last = [turn.text or "" for turn in request.turns if turn.role == "user"]
    clauses = [written(clause.words) for clause in split_clauses(split_words(last))]
    queries = [last, *earlier[-1:], *(clauses if len(clauses) > 1 else ())]
    with use_embedder(EMBEDDING_MODEL, _Searches) as searches:
        rankings = searches.of(request.tools).nearest_tools(queries, size)
    # Within a round, the surest go first, so that chatter does not crowd out a request.
    rounds = [
        sorted(filter(None, row), key=lambda pair: -pair[1]) for row in zip_longest(*rankings)
    ]
    called = [call.name for turn in request.turns[-2:] for call in turn.calls]
    names = [*called, *(tool.name for row in rounds for tool, _ in row)]
    chosen = list(dict.fromkeys(name for name in names if name in request.tools))[:size]
    # In the registry's order, so that the position says nothing of the answer.
    return Registry([tool for tool in request.tools if tool.name in chosen], request.tools.source)
