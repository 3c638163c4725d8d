"""Reading one clause as one call or as none, by what each piece of evidence is worth.

`python -m tests.request_sets.fit_weights` fits the weights. It was given the even positions of the
Home Assistant sentences as well, so figures on those and on the tuning sets flatter the matcher.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from voiceprobe.probes.systems.matcher.values.filling import Filling, ToolFiller
from voiceprobe.probes.systems.text import lexicon, syntax
from voiceprobe.probes.systems.text.embedding import Embedder, Synonyms, Vectors
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.probes.systems.text.tool_search import (
    NEARNESS,
    Survey,
    ToolSearch,
    from_first_telling_word,
)
from voiceprobe.probes.systems.text.words import Words, content_stems, stem
from voiceprobe.tools_registry.tools import Registry, Tool

_Amount = TypeVar("_Amount", float, Vectors)

# Which tool is meant, in log odds against the others.
CHOICE = {
    **NEARNESS,
    "stated_choices": 0.9,
    "stated_values": 0.8,
    "free_text": 0.8,
    "missing_number": -1.9,
    "missing_value": -1.0,
    "nothing_to_set": -1.5,
    "unused_number": -3.5,
}
MIN_CONFIDENCE = 0.36
# Whether the best tool is meant at all, on the scale of a cosine similarity.
CONFIDENCE = {
    "constant": 0.234,
    "nearest_phrasing": 0.555,
    "summary": 0.329,
    "share_of_words": 0.41,
    "acts_on_question": -0.109,
    "looks_up": 0.068,
    "opposite_direction": -0.06,
    "stated_choices": 0.004,
    "verb_and_free_text": 0.138,
    "missing_number": -0.145,
    "missing_value": -0.075,
    "unused_number": -0.158,
    "small_talk": -0.213,
    "registry_size": -0.044,
}
# Whether a request that was found is said to the assistant, in log odds. The first three are
# rounded from a fit of their own. The last two are set by hand: a large registry draws more talk.
ADDRESSED = {
    "sounds_like_request": 0.65,
    "confidence": 8.0,
    "stated_values": 1.0,
    "registry_size": -0.55,
    "constant": -0.4,
}
MAX_VALUES_COUNTED = 3
MAX_LOG_PHRASINGS = 7.8

_MAX_VALUES_COUNTED = 3
_PLAIN_WORDS = lexicon.FUNCTION_WORDS | syntax.IMPERATIVES | lexicon.PREPOSITIONS

_CANDIDATES = 8
# In log odds. Arguments seldom make up for more, and filling them takes time.
_MAX_BEHIND_BEST = 7.0
_CLEAR_LEAD = 2.2
_MIN_CONFIDENCE_IF_CLEAR = 0.21


def weighed(evidence: Mapping[str, _Amount], weights: Mapping[str, float]) -> _Amount:
    total, *rest = (weights.get(name, 0.0) * amount for name, amount in evidence.items())
    for amount in rest:
        total = total + amount
    return total


def argument_evidence(filler: ToolFiller, filling: Filling, words: Words) -> dict[str, float]:
    filled = [slot for slot in filler.slots if slot.name in filling.arguments]
    stated = [slot for slot in filled if slot.name in filling.stated]
    free_text = [
        slot for slot in filled if slot.type == "string" and not slot.choices and slot not in stated
    ]
    choices = sum(bool(slot.choices) for slot in stated)
    missing = filler.missing(filling.arguments)
    missing_numbers = sum(slot.type in ("integer", "number") for slot in missing)
    sets = not lexicon.SETTING_VERBS.isdisjoint(spoken_form(filler.tool.name).lower().split())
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
        "only_a_name": words[0].text in syntax.IMPERATIVES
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
            best = survey.best(_CANDIDATES, CHOICE) if words else []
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
    scores = [weighed(one.evidence, CHOICE) for one in candidates]
    best = candidates[scores.index(max(scores))]
    confidence = weighed(best.evidence, CONFIDENCE)
    # A trouble, or a bare name, is worded unlike any tool. It is enough that one stands out.
    stands_out = sum(score > max(scores) - _CLEAR_LEAD for score in scores) == 1
    is_vague = is_need or best.evidence["only_a_name"]
    if is_vague and stands_out and confidence >= _MIN_CONFIDENCE_IF_CLEAR:
        return Reading(best.tool, best.filling, min(max(confidence, MIN_CONFIDENCE), 1.0))
    is_small_talk = best.evidence["small_talk"] > max(confidence, best.evidence["nearest_phrasing"])
    if confidence < MIN_CONFIDENCE or is_small_talk:
        return None
    return Reading(best.tool, best.filling, min(confidence, 1.0))
