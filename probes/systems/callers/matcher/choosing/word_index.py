"""Which tools account for each word of a clause, by the word itself or by one near in meaning.

A sentence's embedding blurs its words together, and one rare word often decides the tool.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from voiceprobe.probes.systems.callers.matcher.choosing.stored_vectors import embed_once
from voiceprobe.probes.systems.callers.matcher.choosing.tool_texts import ToolTexts
from voiceprobe.probes.systems.callers.matcher.embedding import Embedder, Vectors
from voiceprobe.probes.systems.callers.matcher.english import grammar
from voiceprobe.probes.systems.callers.matcher.words import Words, split_words, stem
from voiceprobe.probes.systems.identifiers import spoken_form

# Two words that have nothing to do with each other are about this similar.
_CHANCE_SIMILARITY = 0.3
_MAX_WORDS_PER_CLAUSE = 32


def telling_words(words: Words) -> list[str]:
    """The words that may point to a tool, once each."""
    return _content(words)[:_MAX_WORDS_PER_CLAUSE]


class WordIndex:
    def __init__(self, tools: Sequence[ToolTexts], embedder: Embedder) -> None:
        self._embedder = embedder
        by_tool = [
            _content(split_words(spoken_form(tool.vocabulary))) or [tool.name] for tool in tools
        ]
        vocabulary = sorted({word for words in by_tool for word in words})
        self._vectors = embed_once(vocabulary, embedder)
        self._row_of = {word: row for row, word in enumerate(vocabulary)}
        self._rows_of_stem: dict[str, list[int]] = defaultdict(list)
        for word, row in self._row_of.items():
            self._rows_of_stem[stem(word)].append(row)
        self._rows = np.array([self._row_of[word] for words in by_tool for word in words])
        self._starts = np.cumsum([0, *map(len, by_tool)])[:-1]

    def vectors_of(self, said: Sequence[str]) -> dict[str, Vectors]:
        """Only the words that the registry lacks go through the model."""
        known = {word: self._vectors[self._row_of[word]] for word in said if word in self._row_of}
        new = [word for word in dict.fromkeys(said) if word not in known]
        return known | dict(zip(new, self._embedder.embed(new) if new else (), strict=True))

    def evidence(self, said: Sequence[str], vectors: dict[str, Vectors]) -> dict[str, Vectors]:
        """For each tool. A word counts for more, the fewer tools account for it."""
        tool_count = len(self._starts)
        rare, plain = np.zeros((2, tool_count), np.float32)
        for word in said:
            match = self._match_by_tool(word, vectors[word])
            rarity = np.log((tool_count + 1) / (match @ match + 0.5)) / np.log(2 * tool_count + 2)
            rare += rarity * match
            plain += match
        # One word more is counted, so that a lone word is never full proof.
        share = np.asarray(plain / (len(said) + 1), np.float32)
        return {"rare_words": np.asarray(rare, np.float32), "share_of_words": share}

    def _match_by_tool(self, word: str, vector: Vectors) -> Vectors:
        """From 0 for no likeness to 1 for the same stem."""
        likeness = (self._vectors @ vector - _CHANCE_SIMILARITY) / (1 - _CHANCE_SIMILARITY)
        likeness[self._rows_of_stem.get(stem(word), [])] = 1
        match: Vectors = np.maximum.reduceat(likeness[self._rows], self._starts).clip(0, 1)
        return match


def _content(words: Words) -> list[str]:
    content = (w.text for w in words if w.text not in grammar.FUNCTION_WORDS and w.number is None)
    return list(dict.fromkeys(content))
