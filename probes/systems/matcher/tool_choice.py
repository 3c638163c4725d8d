"""Reading one clause as one call or as none.

The network's score counts most. Shared words and values that fit count too, since they mean the
same on a registry unlike any that it learnt from. `python -m training` fits what each is worth.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

import numpy as np

from voiceprobe.probes.systems.matcher.marks import Marker
from voiceprobe.probes.systems.matcher.model import MAX_TOOLS_READ_AHEAD, Model
from voiceprobe.probes.systems.matcher.values.filling import Filling, ToolFiller
from voiceprobe.probes.systems.matcher.values.switches import is_switch, polarity
from voiceprobe.probes.systems.text import lexicon
from voiceprobe.probes.systems.text.embedding import Embedder, Synonyms
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.probes.systems.text.tool_search import ToolSearch
from voiceprobe.probes.systems.text.words import Word, Words, content_stems
from voiceprobe.tools_registry.tools import Registry, Tool

Evidence = dict[str, float]

# A clause that is less likely than this may still be part of a request, but starts none.
MIN_LOG_ODDS = -1.7
_CANDIDATES = 3
_READINGS_KEPT = 16
# Set by hand: between near twins, the one whose whole name was said wins.
_WHOLE_NAME_LOG_ODDS = 1.0
_MAX_VALUES_COUNTED = 3
_RULED_OUT_LOG_ODDS = -10.0
# Below this the network has only failed to recognise the words, and the lower score says no more.
_FLOOR_SCORE = -4.0


@dataclass(frozen=True)
class Reading:
    tool: Tool
    filling: Filling
    """Only the values that were said outright."""
    log_odds: float
    """That the clause asks for a tool."""
    share: float
    """The probability that it is this tool, if it is any."""


class ClauseReader:
    """All that the matcher prepares for one registry."""

    def __init__(self, registry: Registry, embedder: Embedder, model: Model) -> None:
        self.model = model
        self.marker = Marker(model, registry)
        self.synonyms = Synonyms(embedder)
        self._search = ToolSearch(registry, embedder)
        self._has_base = embedder.is_base
        self._positions = {tool.name: at for at, tool in enumerate(self._search.tools)}
        self._fillers: dict[str, ToolFiller] = {}
        for tool in islice(registry, MAX_TOOLS_READ_AHEAD):
            self.filler(tool)
        self._best = lru_cache(_READINGS_KEPT)(self._best_reading)

    def read(self, words: Words) -> Reading | None:
        reading = self.best(words) if words else None
        return reading if reading and reading.log_odds >= MIN_LOG_ODDS else None

    def best(self, words: Words) -> Reading:
        """The likeliest tool, however unlikely."""
        return self._best((replace(words[0], gap=" "), *words[1:]))

    def _best_reading(self, words: tuple[Word, ...]) -> Reading:
        candidates, calibration = self.candidates(words), self.model.calibration
        scores = np.array([weighed(each, calibration.choice) for _, _, each in candidates])
        scores += [_WHOLE_NAME_LOG_ODDS * _is_named(tool, words) for tool, _, _ in candidates]
        best = int(scores.argmax())
        # Acting on "did I lock it" is worse than the few such rows of the fit can show. Only a
        # tool that looks it up may take its place.
        if candidates[best][2]["acts_unasked"]:
            telling = [at for at, (_, _, each) in enumerate(candidates) if each["looks_up"]]
            best = max(telling, key=scores.__getitem__, default=best)
        tool, filling, evidence = candidates[best]
        share = math.exp(scores[best] - np.logaddexp.reduce(scores))
        if evidence["acts_unasked"]:
            return Reading(tool, filling, _RULED_OUT_LOG_ODDS, share)
        return Reading(tool, filling, weighed(evidence, calibration.action), share)

    def candidates(self, words: Words) -> list[tuple[Tool, Filling, Evidence]]:
        """The tools that the network likes best, and those whose words are nearest."""
        survey = self._search.survey(words, self.marker.vector(words) if self._has_base else None)
        nearest = [self._search.tools[at] for at, _ in survey.best(_CANDIDATES)]
        scored = self.marker.scores(words, nearest)
        talk = float(self.marker.tags(words)[1].mean())
        found = []
        for place, (tool, score) in enumerate(scored):
            if place < _CANDIDATES or tool in nearest:
                filler, at = self.filler(tool), self._positions[tool.name]
                filling = filler.stated(words)
                words_say = {name: float(each[at]) for name, each in survey.by_tool.items()}
                evidence = {
                    "constant": 1.0,
                    "network": score,
                    "network_down_to_a_floor": max(score, _FLOOR_SCORE),
                    "network_behind_best": score - scored[0][1],
                    "talk": talk,
                    "registry_size": math.log(self._search.phrasing_count),
                    "has_examples": bool(tool.examples),
                    "nearest_example": bool(tool.examples) * words_say["nearest_phrasing"],
                    **words_say,
                    **_argument_evidence(filler, filling, words),
                }
                found.append((tool, filling, evidence))
        return found

    def fill(self, tool: Tool, words: Words) -> Filling:
        """The tool's arguments, with the slower search for synonyms."""
        return self.filler(tool).fill(words, self.synonyms)

    def filler(self, tool: Tool) -> ToolFiller:
        if tool.name not in self._fillers:
            self._fillers[tool.name] = ToolFiller(tool, self.marker)
        return self._fillers[tool.name]


def weighed(evidence: Evidence, weights: Mapping[str, float]) -> float:
    return sum(weight * evidence[name] for name, weight in weights.items())


def _is_named(tool: Tool, words: Words) -> bool:
    named = content_stems(tool.name) - {"set", "get"}
    return len(named) > 1 and named <= {word.stem for word in words}


def _argument_evidence(filler: ToolFiller, filling: Filling, words: Words) -> Evidence:
    stated = [slot for slot in filler.slots if slot.name in filling.stated]
    choices = sum(bool(slot.choices) for slot in stated)
    missing = filler.missing(filling.stated)
    sets = not lexicon.SETTING_VERBS.isdisjoint(spoken_form(filler.tool.name).lower().split())
    takes_text = any(slot.type == "string" and not slot.choices for slot in filler.slots)
    is_switched = polarity(words) is not None and any(map(is_switch, filler.slots))
    has_spare_number = any(
        word.number is not None and index not in filling.taken for index, word in enumerate(words)
    )
    return {
        "stated_choices": min(choices, _MAX_VALUES_COUNTED),
        "stated_values": min(len(stated) - choices, _MAX_VALUES_COUNTED),
        "missing_number": any(slot.is_numeric for slot in missing),
        "missing_value": any(slot.choices and not is_switch(slot) for slot in missing),
        "nothing_to_set": sets and bool(filler.slots) and not (missing or stated or is_switched),
        "unused_number": has_spare_number and not takes_text,
    }
