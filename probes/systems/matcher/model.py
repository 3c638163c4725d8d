"""The matcher's network on ONNX Runtime: which tool a text asks for, and with which words.

docs/reference/model-card.md describes it, and `python -m training` makes its weights.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.probes.systems.matcher.model_batch import Pair, encoder_inputs, judge_inputs
from voiceprobe.probes.systems.matcher.model_inputs import (
    Argument,
    SchemaReader,
    Tokens,
    ToolIndex,
)
from voiceprobe.probes.systems.text.embedding import (
    BASE_MODEL,
    Embedder,
    Vectors,
    embed_once,
    open_session,
)
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry, Tool

WEIGHTS = Path(__file__).parent / "weights"
SHORTLIST = 6
# A larger registry's tools are read in detail only when they are first shortlisted.
MAX_TOOLS_READ_AHEAD = 200


@dataclass(frozen=True)
class Calibration:
    """Fitted on the development sets. The defaults leave the network's scores as they are."""

    choice: Mapping[str, float] = field(default_factory=lambda: {"network": 1.0})
    """What each piece of evidence adds to a tool's log odds against the other tools."""
    action: Mapping[str, float] = field(default_factory=lambda: {"network": 1.0})
    """What it adds to the chosen tool's log odds against calling nothing."""
    confidence: Sequence[float] = (0, 1, 0, 1, 0)
    """The weights of a logistic regression on `certainty_measures`."""

    def probability(self, of_tools: float, of_values: float, has_calls: bool) -> float:
        """That the calls are exactly right, or that none is wanted."""
        measures = certainty_measures(of_tools, of_values, has_calls)
        return float(_sigmoid(np.dot(self.confidence, measures)))


@dataclass(frozen=True)
class Utterance:
    text: str
    words: list[tuple[int, int]]
    """Where each word starts and ends. A punctuation mark is a word."""
    opens: Vectors
    """For each word, the probability that a further request starts with it."""
    aside: Vectors
    """For each word, the probability that it is talk, or is taken back."""
    tokens: Tokens
    tuned: Vectors
    vector: Vectors
    base_vector: Vectors


@dataclass(frozen=True)
class Labels:
    arguments: list[Argument]
    begins: Vectors
    """The probability that a word starts an argument's value: [words, arguments]."""
    continues: Vectors
    """The probability that it is a later word of that value."""
    options: dict[str, dict[Any, float]]
    """The probabilities of an enum's or a boolean's values, by the argument's name."""


class Model:
    def __init__(self, embedder: Embedder, weights: Path | None = None) -> None:
        self._base = embedder if embedder.is_base else Embedder(BASE_MODEL, no_progress)
        if not self._base.is_base:
            raise VoiceprobeError(
                f"{self._base.file} is not the embedding model that the baseline was trained with."
            )
        folder = weights or WEIGHTS
        try:
            self._encoder = open_session(folder / "encoder.onnx")
            self._judge = open_session(folder / "judge.onnx")
            self.calibration = Calibration(**json.loads((folder / "calibration.json").read_bytes()))
        except Exception as error:  # ONNX Runtime raises bare Exceptions
            raise VoiceprobeError(f"Could not load the weights in {folder} ({error}).") from error
        self._schemas = SchemaReader(partial(embed_once, embedder=self._base), self._base.states)

    def index(self, tools: Registry) -> ToolIndex:
        """For a registry with at least one tool."""
        if len(tools) <= MAX_TOOLS_READ_AHEAD:
            self._schemas.read(list(tools))
        return self._schemas.index(list(tools))

    def read(self, text: str) -> Utterance:
        tokens = Tokens(self._base.states([text])[0])
        tuned, vectors, tags = self._encoder.run(None, encoder_inputs([tokens]))
        opens, aside = _sigmoid(tags[tokens.first_tokens]).T
        return Utterance(text, tokens.words, opens, aside, tokens, tuned, vectors[0], tokens.vector)

    def scores(
        self, utterance: Utterance, index: ToolIndex, also: Sequence[Tool] = ()
    ) -> list[tuple[Tool, float]]:
        """The nearest tools and those in `also`, the best first. Calling nothing scores 0."""
        nearness = index.nearness(utterance.tokens.vector)
        nearest = np.argsort(-nearness - index.centres @ utterance.vector)[:SHORTLIST].tolist()
        names = {tool.name for tool in also}
        named = [n for n, outline in enumerate(index.outlines) if outline.tool.name in names]
        numbers = list(dict.fromkeys(nearest + named))
        pairs = pairs_for(0, utterance.tokens, index, numbers, self._schemas)
        scores = self._judged(utterance, pairs)[0].tolist()
        tools = (pair.outline.tool for pair in pairs)
        return sorted(zip(tools, scores, strict=True), key=lambda each: -each[1])

    def labels(self, utterance: Utterance, tool: Tool, index: ToolIndex) -> Labels:
        """Find the arguments of one of the index's tools."""
        number = [outline.tool.name for outline in index.outlines].index(tool.name)
        [pair] = pairs_for(0, utterance.tokens, index, [number], self._schemas)
        arguments = [read.argument for read in pair.tool.arguments]
        if not arguments:
            nothing = np.zeros((len(utterance.words), 0), np.float32)
            return Labels([], nothing, nothing, {})
        _, labels, option_scores = self._judged(utterance, [pair])
        probabilities = _softmax(labels[0, utterance.tokens.first_tokens])
        begins, continues = np.split(probabilities[:, 1:], 2, axis=1)
        return Labels(arguments, begins, continues, _decode_options(pair, option_scores))

    def _judged(self, utterance: Utterance, pairs: list[Pair]) -> list[Vectors]:
        inputs = judge_inputs([utterance.tokens], pairs, filled=1)
        inputs |= {"tuned": utterance.tuned, "sentences": utterance.vector[None]}
        return list(self._judge.run(None, inputs))


def pairs_for(
    utterance: int, tokens: Tokens, index: ToolIndex, numbers: list[int], schemas: SchemaReader
) -> list[Pair]:
    """An utterance with each of the index's tools of these numbers."""
    nearness = index.nearness(tokens.vector)
    # Alone in its registry, a tool has a rival that is as near as any unrelated text.
    second, best = np.sort(np.append(nearness, 0.1))[-2:]
    leads = nearness - np.where(nearness == best, second, best)
    read = schemas.read([index.outlines[number].tool for number in numbers])
    return [
        Pair(utterance, tokens, index.outlines[n], tool, float(nearness[n]), float(leads[n]))
        for n, tool in zip(numbers, read, strict=True)
    ]


def certainty_measures(of_tools: float, of_values: float, has_calls: bool) -> list[float]:
    """The log odds of the tools and of the whole calls, and 1. Calling nothing has its own two."""
    both = np.clip([of_tools, of_tools * of_values], 1e-3, 1 - 1e-3)
    tools, whole = np.log(both / (1 - both)).tolist()
    return [tools, whole, 1, 0, 0] if has_calls else [0, 0, 0, tools, 1]


def _decode_options(pair: Pair, scores: Vectors) -> dict[str, dict[Any, float]]:
    found = {}
    for number, read in enumerate(pair.tool.arguments):
        if rows := [row for row, (owner, _) in enumerate(pair.options) if owner == number]:
            argument, own = read.argument, scores[rows]
            shares = _sigmoid(own[1:] - own[0]) if argument.is_list else _softmax(own)[1:]
            offered = [argument.options[pair.options[row][1] or 0] for row in rows[1:]]
            offered = [argument.truths.get(option, option) for option in offered]
            found[argument.name] = dict(zip(offered, shares.tolist(), strict=True))
    return found


def _sigmoid(logits: Vectors) -> Vectors:
    return np.asarray((1 + np.tanh(logits / 2)) / 2, np.float32)


def _softmax(logits: Vectors) -> Vectors:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True), np.float32)
