"""A tiny run, from examples to the exported weights as the matcher loads them."""

import json
from itertools import repeat

import numpy as np
import pytest
import torch

from training import train
from training.examples import Batch, Mark, Request, Utterance
from training.export import tensors
from training.train import Training
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.probes.systems.matcher.marks import Marker
from voiceprobe.probes.systems.matcher.model import Model
from voiceprobe.probes.systems.matcher.model_batch import encoder_inputs
from voiceprobe.probes.systems.text.embedding import BASE_MODEL, Embedder
from voiceprobe.probes.systems.text.words import split_words, written
from voiceprobe.tools_registry.tools import Registry, Tool

CROSSING = {
    "origin": {"type": "string"},
    "destination": {"type": "string"},
    "deck": {"type": "string", "enum": ["upper", "lower"]},
}
TOOLS = [
    {"name": "book_ferry", "description": "Book a ferry.", "parameters": {"properties": CROSSING}},
    {"name": "ring_bell", "description": "Ring the bell.", "parameters": {"properties": {}}},
]
TEXT = "ferry from Oban to North Haven up top"
MARKS = (Mark("origin", (11, 15)), Mark("destination", (19, 30)), Mark("deck", (31, 37), "upper"))
BATCH = Batch(
    TOOLS, [Utterance(TEXT, (Request("book_ferry", (0, 37), MARKS),)), Utterance("ferry sank")]
)


def stream(worker, start):
    return repeat(BATCH)


def test_a_resumed_run_exports_weights_that_give_the_calls_it_was_taught(tmp_path, monkeypatch):
    monkeypatch.setattr(train, "BATCHES_PER_STEP", 1)
    monkeypatch.setattr(train, "_WARM_UP_STEPS", 1)
    monkeypatch.setenv("VOICEPROBE_THREADS", "1")
    Training(tmp_path, 8).run(stream, workers=1, seconds=600)
    resumed = Training(tmp_path, 24)
    assert resumed.steps == 8
    resumed.run(stream, workers=1, seconds=600)
    resumed.export(stream, tmp_path / "weights")
    (tmp_path / "weights/calibration.json").write_text(json.dumps({}))

    model = Model(Embedder(BASE_MODEL, no_progress), tmp_path / "weights")
    registry = Registry(Tool(**tool) for tool in TOOLS)
    index = model.index(registry)
    utterance = model.read(TEXT)
    (tool, score), _ = model.scores(utterance, index)
    assert tool.name == "book_ferry" and score > 0
    words = split_words(TEXT)
    marks = Marker(model, registry).marks(tool, words)
    said = {name: written(words[span.start : span.stop]) for name, [span] in marks.spans.items()}
    assert said == {"origin": "Oban", "destination": "North Haven", "deck": "up top"}
    assert marks.options["deck"]["upper"] > 0.5
    assert model.scores(model.read("ferry sank"), index)[0][1] < 0

    # Rounding to bytes changes little, on a text of another length than the one that was traced.
    other = model.read("Ring the ship's bell three times, and then book me a crossing to Mull.")
    with torch.no_grad():
        _, exact, _ = resumed._average.encoder(**tensors(encoder_inputs([other.tokens])))
    assert np.dot(exact[0].numpy(), other.vector) == pytest.approx(1, abs=2e-3)
    assert sum(file.stat().st_size for file in (tmp_path / "weights").iterdir()) < 12e6
