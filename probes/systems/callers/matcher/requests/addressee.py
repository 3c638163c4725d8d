"""Whether a sentence is said to the assistant or to somebody else, by a small linear model.

`python -m tests.request_sets.fit_addressee` fits it. It knows nothing of any registry.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import accumulate, groupby, pairwise
from typing import Any

import numpy as np

from voiceprobe.probes.systems.callers.matcher.embedding import Embedder
from voiceprobe.probes.systems.callers.matcher.english import grammar
from voiceprobe.probes.systems.callers.matcher.requests.clauses import split_clauses
from voiceprobe.probes.systems.callers.matcher.words import Word, Words, written

MODEL_FILE = "addressee.json"
# It was fitted on sentences up to about this long, and a longer one may hide a request.
_LONGEST_SENTENCE_WORDS = 25
_ENDINGS = ("ing", "ed", "ly", "'s", "s")


def request_log_odds(embedder: Embedder, words: Words) -> float | None:
    """Of the sentence that is most like a request. None where the model cannot say."""
    model = _model()
    numbered = zip(accumulate(word.starts_sentence for word in words), words, strict=True)
    sentences = [[word for _, word in run] for _, run in groupby(numbered, lambda pair: pair[0])]
    if embedder.model != model["embedder"] or max(map(len, sentences)) > _LONGEST_SENTENCE_WORDS:
        return None
    by_meaning = embedder.embed([written(one) for one in sentences]) @ np.array(model["meaning"])
    by_shape = [sum(model["shape"].get(mark, 0) for mark in shape_of(one)) for one in sentences]
    return float(np.max(by_meaning + by_shape))


def shape_of(sentence: Words) -> set[str]:
    """The grammar without the topic: small words, endings, and their order."""
    tokens = ["^", *map(_token, sentence), "$"]
    forms: Sequence[str] = [clause.form for clause in split_clauses(sentence)]
    return {
        *tokens,
        *map(" ".join, pairwise(tokens)),
        " ".join(tokens[:3]),
        *(f"form:{form}" for form in forms),
        f"length:{min(len(sentence) // 3, 5)}",
    }


def _token(word: Word) -> str:
    if word.number is not None:
        return "#"
    if word.text in grammar.FUNCTION_WORDS or word.text.endswith("n't"):
        return word.text
    if word.text in grammar.COMMAND_VERBS:
        return "verb"
    return "-" + next((ending for ending in _ENDINGS if word.text.endswith(ending)), "")


@cache
def _model() -> dict[str, Any]:
    return dict(json.loads(files(__package__).joinpath(MODEL_FILE).read_text("utf-8")))
