"""A registry's embeddings, kept on disk for the next start."""

import hashlib
import json
from contextlib import suppress

import numpy as np

from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.folders import cache_folder
from voiceprobe.probes.systems.callers.matcher.embedding import Embedder, Vectors

# Smaller registries embed faster than a file is worth.
_MIN_TEXTS_TO_STORE = 200
_MAX_STORED_FILES = 64


def embed_once(texts: list[str], embedder: Embedder) -> Vectors:
    if len(texts) < _MIN_TEXTS_TO_STORE:
        return embedder.embed(texts)
    key = hashlib.sha256(json.dumps([embedder.model, texts]).encode()).hexdigest()[:32]
    path = cache_folder() / "embeddings" / f"{key}.f32"
    with suppress(OSError, ValueError):
        return np.fromfile(path, dtype=np.float32).reshape(len(texts), embedder.dimensions)
    vectors = embedder.embed(texts)
    with suppress(OSError):
        write_atomically(path, vectors.tobytes())
        stored = sorted(path.parent.glob("*.f32"), key=lambda file: file.stat().st_mtime_ns)
        for oldest in stored[:-_MAX_STORED_FILES]:
            oldest.unlink()
    return vectors
