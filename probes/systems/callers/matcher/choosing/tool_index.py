"""How near a sentence is to the ways of describing each of a registry's tools."""

from collections.abc import Sequence

import numpy as np

from voiceprobe.probes.systems.callers.matcher.choosing.stored_vectors import embed_once
from voiceprobe.probes.systems.callers.matcher.choosing.tool_texts import ToolTexts
from voiceprobe.probes.systems.callers.matcher.embedding import Embedder, Vectors


class ToolIndex:
    def __init__(self, tools: Sequence[ToolTexts], embedder: Embedder) -> None:
        by_tool = [[tool.summary, *tool.phrasings, *tool.variants] for tool in tools]
        texts = list(dict.fromkeys(text for listed in by_tool for text in listed))
        row_of = {text: row for row, text in enumerate(texts)}
        self._vectors = embed_once(texts, embedder)
        self._summary_rows = np.array([row_of[tool.summary] for tool in tools])
        self._rows = np.array([row_of[text] for listed in by_tool for text in listed[1:]])
        self._starts = np.cumsum([0, *(len(listed) - 1 for listed in by_tool)])[:-1]

    def evidence(self, sentence: Vectors) -> dict[str, Vectors]:
        """Cosine similarities, one for each tool."""
        similarities = self._vectors @ sentence
        return {
            "nearest_phrasing": np.maximum.reduceat(similarities[self._rows], self._starts),
            "summary": similarities[self._summary_rows],
        }
