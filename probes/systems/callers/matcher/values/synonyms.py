"""How near in meaning words are, by the embedding model. Each text is embedded once."""

from collections.abc import Sequence

import numpy as np

from voiceprobe.probes.systems.callers.matcher.embedding import Embedder, Vectors

_MAX_VECTORS_KEPT = 2_000


class Synonyms:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._vectors: dict[str, Vectors] = {}

    def similarities(self, said: Sequence[str], meanings: Sequence[str]) -> Vectors:
        """Cosine similarities, with a row for each thing said and a column for each meaning."""
        if len(self._vectors) > _MAX_VECTORS_KEPT:
            self._vectors.clear()
        texts = [*said, *meanings]
        if new := [text for text in dict.fromkeys(texts) if text not in self._vectors]:
            self._vectors.update(zip(new, self._embedder.embed(new), strict=True))
        vectors = np.stack([self._vectors[text] for text in texts])
        similarities: Vectors = vectors[: len(said)] @ vectors[len(said) :].T
        return similarities
