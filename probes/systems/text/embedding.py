"""Sentence embeddings through ONNX Runtime, which starts in a fraction of torch's time.

A large registry's are kept on disk for the next start.
"""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.runtime.devices import cpu_threads
from voiceprobe.probes.runtime.downloads import fetch, find_local, way_out_if_damaged
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.folders import cache_folder
from voiceprobe.probes.runtime.pool import POOL, Placement
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.revisions import revision_of
from voiceprobe.tools_registry.errors import VoiceprobeError

Vectors = NDArray[np.float32]
_User = TypeVar("_User")

EMBEDDING_FILES = ("tokenizer.json", "onnx/model.onnx")
# Enough for the rows of a batch, which are all loaded before any is called.
REGISTRIES_KEPT = 32
_MAX_TOKENS = 128
_BATCH_SIZE = 32
_MAX_LENGTH_RATIO = 1.5
_FREE_PADDING_CHARACTERS = 16

# Smaller registries embed faster than a file is worth.
_MIN_TEXTS_TO_STORE = 200
_MAX_STORED_FILES = 64

_MAX_VECTORS_KEPT = 2_000

BASE_MODEL = "Xenova/all-MiniLM-L6-v2"
"""The model that the matcher's network continues, from the output of its third layer."""
_BASE_MODEL_BYTES = 90_387_606
_MAX_BASE_TOKENS = 512
# Protocol buffers merge when they are joined, so these bytes give the base's graph another output.
# Each field is a tag and a length: graph (7), its output (12), and that output's name (1).
_MIDDLE = b"/encoder/layer.2/output/LayerNorm/Add_1_output_0"
_MIDDLE_OUTPUT = (
    bytes([0x3A, len(_MIDDLE) + 4, 0x62, len(_MIDDLE) + 2, 0x0A, len(_MIDDLE)]) + _MIDDLE
)


@dataclass(frozen=True)
class States:
    """A text inside the base model, with a row for each token. The first and last are markers."""

    text: str
    offsets: list[tuple[int, int]]
    word_numbers: list[int | None]
    middle: Vectors
    last: Vectors


def open_session(model: Path | bytes) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = cpu_threads()
    options.log_severity_level = 4
    # Idle threads that spin would take the cores from the recogniser.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    session._model_bytes = None  # kept only to change providers, at the model's whole size
    return session


class Embedder:
    def __init__(self, model: str, progress: Progress) -> None:
        from tokenizers import Tokenizer

        self.model = model
        folder = fetch(model, EMBEDDING_FILES, progress)
        self.file = folder / EMBEDDING_FILES[1]
        size_bytes = self.file.stat().st_size
        self.is_base = size_bytes == _BASE_MODEL_BYTES
        self.placement = Placement(model, "cpu", size_bytes, revision=revision_of(folder))
        self.users: dict[object, Any] = {}
        """What was built on it, which leaves the pool with it."""
        progress(f"Loading {model}")
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / EMBEDDING_FILES[0]))
            self._unpadded = Tokenizer.from_file(str(folder / EMBEDDING_FILES[0]))
            self._session = open_session(
                self.file.read_bytes() + _MIDDLE_OUTPUT if self.is_base else self.file
            )
        except Exception as error:  # both libraries raise bare Exceptions
            way_out = way_out_if_damaged(folder) or f"Check the files in {folder}."
            raise VoiceprobeError(f"Could not load {model} ({error}). {way_out}") from error
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        self._tokenizer.enable_padding()
        self._unpadded.enable_truncation(_MAX_BASE_TOKENS)
        self._unpadded.no_padding()
        self.dimensions = self.embed(["warm up"]).shape[1]

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each text."""
        order = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        batches = [self._embed_batch(batch) for batch in _of_like_length([texts[i] for i in order])]
        vectors: Vectors = np.concatenate(batches)[np.argsort(order)]
        return vectors

    def states(self, texts: Sequence[str]) -> list[States]:
        """For the base model only. Texts of one length run together, so nothing is padded."""
        encoded = [self._unpadded.encode(text) for text in texts]
        found: dict[int, States] = {}
        for length in {len(item) for item in encoded}:
            numbers = [number for number, item in enumerate(encoded) if len(item) == length]
            ids = np.array([encoded[number].ids for number in numbers], dtype=np.int64)
            masks = {"attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            outputs = self._session.run(None, {"input_ids": ids, **masks})
            for number, last, middle in zip(numbers, *outputs, strict=True):
                item = encoded[number]
                found[number] = States(texts[number], item.offsets, item.word_ids, middle, last)
        return [found[number] for number in range(len(texts))]

    def _embed_batch(self, texts: list[str]) -> Vectors:
        encoded = self._tokenizer.encode_batch(texts)
        ids = np.array([item.ids for item in encoded], dtype=np.int64)
        mask = np.array([item.attention_mask for item in encoded], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        wanted = {entry.name: inputs[entry.name] for entry in self._session.get_inputs()}
        summed = (self._session.run(None, wanted)[0] * mask[..., None]).sum(axis=1)
        return np.asarray(summed / np.linalg.norm(summed, axis=1, keepdims=True), np.float32)


def find_embedder(model: str) -> Path | None:
    return find_local(model, EMBEDDING_FILES)


@contextmanager
def use_embedder(
    model: str, build: Callable[[Embedder], _User], progress: Progress = no_progress
) -> Iterator[_User]:
    """Hold the pool's one copy of the model, and give what `build` made of it the first time."""
    with POOL.use(("embedder", model), lambda: Embedder(model, progress)) as embedder:
        if build not in embedder.users:
            embedder.users[build] = build(embedder)
        yield embedder.users[build]


def _of_like_length(shortest_first: list[str]) -> list[list[str]]:
    """Batches with little padding: beside its description, a tool's name would cost as much."""
    batches: list[list[str]] = []
    longest = -1.0
    for text in shortest_first:
        if len(text) > longest or len(batches[-1]) == _BATCH_SIZE:
            batches.append([])
            longest = len(text) * _MAX_LENGTH_RATIO + _FREE_PADDING_CHARACTERS
        batches[-1].append(text)
    return batches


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
