"""Which of a registry's tools a sentence is about, before any argument is looked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from voiceprobe.probes.runtime.devices import single_threaded_numpy
from voiceprobe.probes.systems.callers.matcher.choosing.acts import ActIndex
from voiceprobe.probes.systems.callers.matcher.choosing.tool_index import ToolIndex
from voiceprobe.probes.systems.callers.matcher.choosing.tool_texts import texts_of
from voiceprobe.probes.systems.callers.matcher.choosing.word_index import WordIndex, telling_words
from voiceprobe.probes.systems.callers.matcher.embedding import Embedder, Vectors
from voiceprobe.probes.systems.callers.matcher.words import Words, split_words, written
from voiceprobe.tools_registry.tools import Registry, Tool

# In log odds against the other tools. `python -m tests.request_sets.fit_weights` fits these.
NEARNESS = {
    "nearest_phrasing": 10.9,
    "summary": 10.2,
    "rare_words": 3.8,
    "answers_question": 4.1,
    "looks_up": 2.8,
    "answers_command": -2.4,
    "opposite_direction": -1.0,
    "opposite_of_pair": -2.0,
    "unsaid_of_pair": -1.1,
    "begins_new_thing": 1.1,
}


@dataclass(frozen=True)
class Survey:
    """What can be said of a clause for all tools at once."""

    sentence: Vectors
    by_tool: dict[str, Vectors]

    def best(self, count: int, weights: Mapping[str, float]) -> list[tuple[int, float]]:
        """Positions in the registry with their scores, best first."""
        scores = np.asarray(
            sum(weights.get(name, 0.0) * each for name, each in self.by_tool.items())
        )
        return [(int(at), float(scores[at])) for at in np.argsort(-scores, kind="stable")[:count]]


class ToolSearch:
    def __init__(self, registry: Registry, embedder: Embedder) -> None:
        self._embedder = embedder
        self.tools = list(registry)
        texts = texts_of(self.tools)
        self._sentences = ToolIndex(texts, embedder)
        self._words = WordIndex(texts, embedder)
        self._acts = ActIndex(texts)
        self.phrasing_count = sum(len(tool.phrasings) for tool in texts)

    def nearest_tools(self, texts: Sequence[str], count: int) -> list[list[tuple[Tool, float]]]:
        """For each text, the likeliest tools with their scores, best first."""
        surveys = self.survey_each([split_words(text) for text in texts])
        return [[(self.tools[at], score) for at, score in s.best(count, NEARNESS)] for s in surveys]

    def survey_each(self, clauses: Sequence[Words]) -> list[Survey]:
        if not clauses:
            return []
        sentences = self._embedder.embed([written(words) for words in clauses])
        telling = [telling_words(words) for words in clauses]
        word_vectors = self._words.vectors_of([word for said in telling for word in said])
        with single_threaded_numpy():
            return [
                Survey(
                    sentence,
                    self._sentences.evidence(sentence)
                    | self._words.evidence(said, word_vectors)
                    | self._acts.evidence(words),
                )
                for words, said, sentence in zip(clauses, telling, sentences, strict=True)
            ]
