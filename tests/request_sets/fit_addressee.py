"""Fit the request-or-talk model: `python -m tests.request_sets.fit_addressee`.

It learns from the model-written sentences in `addressee/` and from the bundled tools' examples,
and from no request set.
"""

import json
from collections import Counter
from pathlib import Path

import numpy as np

from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.probes.systems.chat.caller import EMBEDDING_MODEL
from voiceprobe.probes.systems.matcher.requests import utterance
from voiceprobe.probes.systems.text.embedding import Embedder
from voiceprobe.probes.systems.text.words import split_words, written
from voiceprobe.tools_registry.bundled import bundled_registry

SENTENCES = Path(__file__).parent / "addressee"
LEAST_USES_OF_A_MARK = 5
# An embedding is a unit vector, so its numbers are small beside a mark's 1.
MEANING_SCALE = 3
RIDGE = 1.5
NEWTON_STEPS = 8


def lines(name):
    return (SENTENCES / name).read_text("utf-8").splitlines()


def logistic_weights(features, labels):
    weights, penalty = np.zeros(features.shape[1]), RIDGE * np.eye(features.shape[1])
    for _ in range(NEWTON_STEPS):
        likely = 1 / (1 + np.exp(-features @ weights))
        slope = features.T @ (likely - labels) + RIDGE * weights
        curvature = (features.T * (likely * (1 - likely))) @ features + penalty
        weights -= np.linalg.solve(curvature, slope)
    return weights


def main():
    examples = [example for tool in bundled_registry() for example in tool.examples[::3]]
    requests, talk = [*lines("requests.txt"), *examples], lines("talk.txt")
    # Every third has no capitals or punctuation, so that neither tells the two apart.
    texts = [
        text if index % 3 else " ".join(word.written.lower() for word in split_words(text))
        for index, text in enumerate([*requests, *talk])
    ]
    sentences = [split_words(text) for text in texts]
    shapes = [utterance.shape_of(sentence) for sentence in sentences]
    uses = Counter(mark for shape in shapes for mark in shape)
    marks = sorted(mark for mark, count in uses.items() if count >= LEAST_USES_OF_A_MARK)
    meanings = Embedder(EMBEDDING_MODEL, no_progress).embed([*map(written, sentences)])
    has_mark = [[mark in shape for mark in marks] for shape in shapes]
    labels = np.arange(len(texts)) < len(requests)
    weights = logistic_weights(np.hstack([MEANING_SCALE * meanings, has_mark]), labels)
    of_meaning, of_marks = np.split(weights, [meanings.shape[1]])
    model = {
        "embedder": EMBEDDING_MODEL,
        "meaning": (MEANING_SCALE * of_meaning).round(2).tolist(),
        "shape": dict(zip(marks, of_marks.round(2).tolist(), strict=True)),
    }
    Path(utterance.__file__).with_name(utterance.MODEL_FILE).write_text(json.dumps(model) + "\n")
    print(f"Fitted on {len(requests)} requests and {len(talk)} other sentences")


if __name__ == "__main__":
    main()
