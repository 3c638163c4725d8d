"""Reading one clause as one call, or as none."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voiceprobe.probes.systems.callers.matcher.choosing import weights
from voiceprobe.probes.systems.callers.matcher.choosing.argument_fit import argument_evidence
from voiceprobe.probes.systems.callers.matcher.choosing.tool_search import (
    Survey,
    ToolSearch,
)
from voiceprobe.probes.systems.callers.matcher.embedding import Embedder, Vectors
from voiceprobe.probes.systems.callers.matcher.values.filling import Filling, ToolFiller
from voiceprobe.probes.systems.callers.matcher.values.synonyms import Synonyms
from voiceprobe.probes.systems.callers.matcher.words import Words
from voiceprobe.tools_registry.tools import Registry, Tool

_CANDIDATES = 8
# In log odds. Arguments seldom make up for more, and filling them takes time.
_MAX_BEHIND_BEST = 7.0
_CLEAR_LEAD = 2.2
_MIN_CONFIDENCE_IF_CLEAR = 0.21


@dataclass(frozen=True)
class Reading:
    tool: Tool
    filling: Filling
    confidence: float
    """That the clause asks for this tool: 0.36 at the least, and sure from about 0.7."""


@dataclass(frozen=True)
class Candidate:
    tool: Tool
    filling: Filling
    evidence: dict[str, float]


class ClauseReader:
    """All that the matcher prepares for one registry."""

    def __init__(self, registry: Registry, embedder: Embedder, small_talk: Vectors) -> None:
        self.embedder = embedder
        self._synonyms = Synonyms(embedder)
        self._search = ToolSearch(registry, embedder)
        self._small_talk = small_talk
        # Among many tools and many examples, something is always near by chance.
        self.log_phrasings = math.log(self._search.phrasing_count)
        self._fillers: dict[str, ToolFiller] = {}

    def read_each(self, clauses: Sequence[Words], is_need: bool = False) -> list[Reading | None]:
        return [_best_of(candidates, is_need) for candidates in self.candidates(clauses)]

    def candidates(
        self, clauses: Sequence[Words], max_behind_best: float = _MAX_BEHIND_BEST
    ) -> Iterator[list[Candidate]]:
        """For each clause, the likeliest tools with all that speaks for and against them."""
        for words, survey in zip(clauses, self._search.survey_each(clauses), strict=True):
            best = survey.best(_CANDIDATES, weights.CHOICE) if words else []
            small_talk = float((self._small_talk @ survey.sentence).max())
            yield [
                self._candidate(position, words, survey, small_talk)
                for position, score in best
                if score >= best[0][1] - max_behind_best
            ]

    def fill(self, tool: Tool, words: Words) -> Filling:
        """The tool's arguments, with the slower search for synonyms."""
        return self.filler(tool).fill(words, self._synonyms)

    def filler(self, tool: Tool) -> ToolFiller:
        if tool.name not in self._fillers:
            self._fillers[tool.name] = ToolFiller(tool)
        return self._fillers[tool.name]

    def _candidate(
        self, position: int, words: Words, survey: Survey, small_talk: float
    ) -> Candidate:
        tool = self._search.tools[position]
        filler = self.filler(tool)
        filling = filler.fill(words)
        evidence = {name: float(amounts[position]) for name, amounts in survey.by_tool.items()}
        evidence |= argument_evidence(filler, filling, words)
        evidence |= {
            "constant": 1.0,
            "small_talk": small_talk,
            "registry_size": self.log_phrasings,
        }
        return Candidate(tool, filling, evidence)


def _best_of(candidates: Sequence[Candidate], is_need: bool) -> Reading | None:
    if not candidates:
        return None
    scores = [weights.weighed(one.evidence, weights.CHOICE) for one in candidates]
    best = candidates[scores.index(max(scores))]
    confidence = weights.weighed(best.evidence, weights.CONFIDENCE)
    # A trouble, or a bare name, is worded unlike any tool. It is enough that one stands out.
    stands_out = sum(score > max(scores) - _CLEAR_LEAD for score in scores) == 1
    is_vague = is_need or best.evidence["only_a_name"]
    if is_vague and stands_out and confidence >= _MIN_CONFIDENCE_IF_CLEAR:
        return Reading(best.tool, best.filling, min(max(confidence, weights.MIN_CONFIDENCE), 1.0))
    is_small_talk = best.evidence["small_talk"] > max(confidence, best.evidence["nearest_phrasing"])
    if confidence < weights.MIN_CONFIDENCE or is_small_talk:
        return None
    return Reading(best.tool, best.filling, min(confidence, 1.0))
