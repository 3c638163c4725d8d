"""Reading one clause as one call or as none, by the tools' nearness and how their arguments fit."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voiceprobe.probes.systems.callers.matcher.choosing import weights
from voiceprobe.probes.systems.callers.matcher.choosing.tool_search import (
    Survey,
    ToolSearch,
    from_first_telling_word,
)
from voiceprobe.probes.systems.callers.matcher.embedding import Embedder, Vectors
from voiceprobe.probes.systems.callers.matcher.english import grammar, meanings, sentences
from voiceprobe.probes.systems.callers.matcher.values.filling import Filling, ToolFiller
from voiceprobe.probes.systems.callers.matcher.values.synonyms import Synonyms
from voiceprobe.probes.systems.callers.matcher.words import Words, content_stems, stem
from voiceprobe.probes.systems.identifiers import spoken_form
from voiceprobe.tools_registry.tools import Registry, Tool

_MAX_VALUES_COUNTED = 3
_PLAIN_WORDS = grammar.FUNCTION_WORDS | sentences.IMPERATIVES | grammar.PREPOSITIONS

_CANDIDATES = 8
# In log odds. Arguments seldom make up for more, and filling them takes time.
_MAX_BEHIND_BEST = 7.0
_CLEAR_LEAD = 2.2
_MIN_CONFIDENCE_IF_CLEAR = 0.21


def argument_evidence(filler: ToolFiller, filling: Filling, words: Words) -> dict[str, float]:
    filled = [slot for slot in filler.slots if slot.name in filling.arguments]
    stated = [slot for slot in filled if slot.name in filling.stated]
    free_text = [
        slot for slot in filled if slot.type == "string" and not slot.choices and slot not in stated
    ]
    choices = sum(bool(slot.choices) for slot in stated)
    missing = filler.missing(filling.arguments)
    missing_numbers = sum(slot.type in ("integer", "number") for slot in missing)
    sets = not meanings.SETTING_VERBS.isdisjoint(spoken_form(filler.tool.name).lower().split())
    names_tool = stem(from_first_telling_word(words)[0]) in content_stems(filler.tool.name)
    names = {
        w for slot in free_text for w in str(filling.arguments[slot.name]).split() if w.istitle()
    }
    others = {
        word.text
        for word in words
        if word.text not in _PLAIN_WORDS and word.stem not in filler.subject_stems
    }
    return {
        "only_a_name": words[0].text in sentences.IMPERATIVES
        and bool(others)
        and others <= {name.lower() for name in names},
        "stated_choices": min(choices, _MAX_VALUES_COUNTED),
        "stated_values": min(len(stated) - choices, _MAX_VALUES_COUNTED),
        "free_text": bool(free_text),
        # In "page Ruth that the boat is in", only the verb can resemble the tool.
        "verb_and_free_text": names_tool and bool(free_text),
        "missing_number": bool(missing_numbers),
        "missing_value": len(missing) > missing_numbers,
        "nothing_to_set": sets and bool(filler.slots) and not missing and filled == free_text,
        "unused_number": any(
            word.number is not None and index not in filling.taken
            for index, word in enumerate(words)
        ),
    }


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
