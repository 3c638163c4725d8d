"""Turns batches of examples into the network's inputs and right answers, and scores its errors."""

import random
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from training.examples import Batch, Mark, Span, Utterance
from training.export import tensors
from training.network import Network
from voiceprobe.probes.systems.matcher.model import SHORTLIST, pairs_for
from voiceprobe.probes.systems.matcher.model_batch import Arrays, Pair, encoder_inputs, judge_inputs
from voiceprobe.probes.systems.matcher.model_inputs import (
    BASE_WIDTH,
    SchemaReader,
    Tokens,
    ToolIndex,
    unit,
)
from voiceprobe.probes.systems.text.embedding import Embedder, States, Vectors
from voiceprobe.tools_registry.tools import Tool

_CANDIDATES = 4
# A wrong tool that is this much further than the first costs the same time, and teaches little.
_EASY_MARGIN, _EASY_RATE = 0.17, 0.3
_UNSCORED = -100
_NEVER = -1e4
# How often an enum loses the value that was said, so that "said, but not on offer" is learnt.
_LOST_OPTION_RATE = 0.04
_LOSS_WEIGHTS = {"tool": 1.0, "ranking": 0.3, "words": 0.5, "options": 0.7, "tags": 0.15}


class StoredBase:
    """The frozen model's reading of schema texts. Each is made once, for all workers and runs."""

    def __init__(self, embedder: Embedder, file: Path) -> None:
        self._embedder = embedder
        self._vectors: dict[str, Vectors] = {}
        self._database = sqlite3.connect(file, timeout=60)
        self._database.executescript(
            "PRAGMA synchronous = OFF; CREATE TABLE IF NOT EXISTS states (text PRIMARY KEY, data)"
        )

    def embed(self, texts: list[str]) -> Vectors:
        for states in self.states([text for text in texts if text not in self._vectors]):
            self._vectors[states.text] = unit(states.last.mean(axis=0))
        return np.stack([self._vectors[text] for text in texts])

    def states(self, texts: list[str]) -> list[States]:
        query = "SELECT data FROM states WHERE text = ?"
        stored = {t: row[0] for t in texts for row in self._database.execute(query, [t]).fetchall()}
        made = {
            each.text: msgspec.msgpack.encode(
                [each.offsets, each.word_numbers, each.last.astype(np.float16).tobytes()]
            )
            for each in self._embedder.states([text for text in texts if text not in stored])
        }
        with self._database:
            self._database.executemany("INSERT OR IGNORE INTO states VALUES (?, ?)", made.items())
        return [self._unpacked(text, stored.get(text) or made[text]) for text in texts]

    @staticmethod
    def _unpacked(text: str, data: bytes) -> States:
        offsets, word_numbers, halves = msgspec.msgpack.decode(data)
        last = np.frombuffer(halves, np.float16).reshape(-1, BASE_WIDTH).astype(np.float32)
        return States(text, offsets, word_numbers, last, last)


@dataclass(frozen=True)
class Lesson:
    for_encoder: Arrays
    for_judge: Arrays
    answers: Arrays


class Teacher:
    def __init__(self, embedder: Embedder, store: Path, seed: int) -> None:
        self._embedder = embedder
        base = StoredBase(embedder, store)
        self._schemas = SchemaReader(base.embed, base.states)
        self._random = random.Random(seed)

    def lesson(self, batches: Sequence[Batch]) -> Lesson | None:
        """None if no utterance is a single request, which leaves no arguments to look for."""
        indexes = [self._index(batch) for batch in batches]
        said = [(each, n) for n, batch in enumerate(batches) for each in batch.utterances]
        tokens = list(map(Tokens, self._embedder.states([each.text for each, _ in said])))
        starts = np.cumsum([0, *(len(index.outlines) for index in indexes)])
        # Several requests in one utterance teach only their tags, and a fragment not its tool.
        right: list[Pair] = []
        wrong: list[Pair] = []
        marks: list[tuple[Mark, ...]] = []
        ranked = np.full(len(said), _UNSCORED)
        for number, (utterance, owner) in enumerate(said):
            index = indexes[owner]
            if not utterance.requests:
                wrong += self._pairs(number, tokens[number], index, None)
            elif len(utterance.requests) == 1:
                [request] = utterance.requests
                tool = [outline.tool.name for outline in index.outlines].index(request.tool)
                pair, *rivals = self._pairs(number, tokens[number], index, tool)
                right.append(self._with_lost_option(pair, request.marks))
                marks.append(request.marks)
                if not utterance.is_fragment:
                    wrong += rivals
                    ranked[number] = starts[owner] + tool
        if not right:
            return None
        for_judge = judge_inputs(tokens, right + wrong, len(right))
        owners = np.repeat(np.arange(len(indexes)), np.diff(starts))
        answers = {
            "centres": np.concatenate([index.centres for index in indexes]),
            "is_on_offer": np.array([owners == owner for _, owner in said]),
            "ranked": ranked,
            "is_fragment": np.array([each.is_fragment for each, _ in said]),
            "tags": np.concatenate([_tags(each, tokens[n]) for n, (each, _) in enumerate(said)]),
            **_word_answers(right, marks, *for_judge["cells"].shape[1:3]),
            **_option_answers(right, marks),
        }
        return Lesson(encoder_inputs(tokens), for_judge, answers)

    def _index(self, batch: Batch) -> ToolIndex:
        tools = [
            Tool(
                t["name"], t["description"], t["parameters"], examples=tuple(t.get("examples", ()))
            )
            for t in batch.tools
        ]
        return self._schemas.index(tools)

    def _pairs(self, number: int, tokens: Tokens, index: ToolIndex, tool: int | None) -> list[Pair]:
        """The right tool if any, the nearest wrong ones, and one from further down the list."""
        nearness = index.nearness(tokens.vector)
        order = [n for n in np.argsort(-nearness).tolist() if n != tool]
        order = order if tool is None else [tool, *order]
        further = order[_CANDIDATES - 1 : SHORTLIST + 1]
        drawn = order[: _CANDIDATES - 1] + self._random.sample(further, min(1, len(further)))
        least = nearness[order[0]] - _EASY_MARGIN
        chosen = [n for n in drawn if nearness[n] > least or self._random.random() < _EASY_RATE]
        return pairs_for(number, tokens, index, chosen, self._schemas)

    def _with_lost_option(self, pair: Pair, marks: tuple[Mark, ...]) -> Pair:
        said = {mark.argument: mark.value for mark in marks if mark.span}
        arguments = list(pair.tool.arguments)
        for number, read in enumerate(arguments):
            argument = read.argument
            kept = [
                n for n, option in enumerate(argument.options) if option != said.get(argument.name)
            ]
            if 2 < len(kept) < len(read.options) and self._random.random() < _LOST_OPTION_RATE:
                schema = {**argument.schema, "enum": [argument.options[n] for n in kept]}
                options = [read.options[n] for n in kept]
                lesser = replace(argument, schema=schema)
                arguments[number] = replace(read, argument=lesser, options=options)
        return replace(pair, tool=replace(pair.tool, arguments=arguments))


def _tokens_in(span: Span, tokens: Tokens) -> list[int]:
    """The first token of each word that overlaps the span. Other tokens are never scored."""
    words = zip(tokens.first_tokens, tokens.words, strict=True)
    return [token for token, (start, end) in words if start < span[1] and end > span[0]]


def _tags(utterance: Utterance, tokens: Tokens) -> Vectors:
    tags = np.full((len(tokens), 2), _UNSCORED, np.float32)
    tags[tokens.first_tokens] = 0
    for span in sorted(request.span for request in utterance.requests)[1:]:
        tags[_tokens_in(span, tokens)[:1], 0] = 1
    for span in (*utterance.talk, *utterance.taken_back):
        tags[_tokens_in(span, tokens), 1] = 1
    return tags


def _word_answers(
    pairs: list[Pair], marks: list[tuple[Mark, ...]], length: int, width: int
) -> Arrays:
    labels = np.full((len(pairs), length), _UNSCORED)
    is_unknown = np.zeros((len(pairs), 1, 1 + 2 * width), bool)
    for number, pair in enumerate(pairs):
        labels[number, pair.tokens.first_tokens] = 0
        names = [read.argument.name for read in pair.tool.arguments]
        for mark in marks[number]:
            begins = 1 + names.index(mark.argument)
            if mark.span and (own := _tokens_in(mark.span, pair.tokens)):
                labels[number, own] = begins + width
                labels[number, own[0]] = begins
            elif not any(other.span for other in marks[number] if other.argument == mark.argument):
                is_unknown[number, 0, [begins, begins + width]] = True
    return {"labels": labels, "is_unknown": is_unknown}


def _option_answers(pairs: list[Pair], marks: list[tuple[Mark, ...]]) -> Arrays:
    """Contests among the options' rows. In a list, each right one and "not said" beat the wrong."""
    offered = [(number, *each) for number, pair in enumerate(pairs) for each in pair.options]
    rows: dict[tuple[int, int], dict[int, int | None]] = {}
    for row, (number, place, option) in enumerate(offered):
        rows.setdefault((number, place), {})[row] = option
    contests: list[tuple[int, list[int]]] = []
    for (number, place), own in rows.items():
        argument = pairs[number].tool.arguments[place].argument
        values = [mark.value for mark in marks[number] if mark.argument == argument.name]
        right = [row for row, o in own.items() if o is not None and argument.options[o] in values]
        unsaid, *wrong = (row for row in own if row not in right)
        contests += [(row, [unsaid, *wrong]) for row in right]
        if argument.is_list or not right:
            contests.append((unsaid, wrong))
    takes_part = np.zeros((len(contests), max(len(offered), 1)), bool)
    for line, (winner, losers) in zip(takes_part, contests, strict=True):
        line[[winner, *losers]] = True
    return {"winners": np.array([w for w, _ in contests], np.int64), "takes_part": takes_part}


def losses(network: Network, lesson: Lesson) -> dict[str, Tensor]:
    """Weighted, for each utterance."""
    inputs, answers = tensors(lesson.for_judge), tensors(lesson.answers)
    tuned, sentences, tags = network.encoder(**tensors(lesson.for_encoder))
    scores, labels, options = network.judge(inputs | {"tuned": tuned, "sentences": sentences})
    is_own = inputs["pair_utterances"] == torch.arange(len(sentences))[:, None]
    scores = scores.masked_fill(answers["is_fragment"][inputs["pair_utterances"]], 0)
    with_none = functional.pad(torch.where(is_own, scores, _NEVER), (0, 1))
    ranking = torch.where(answers["is_on_offer"], 20 * sentences @ answers["centres"].T, _NEVER)
    labels = labels.masked_fill(answers["is_unknown"], _NEVER)
    is_tagged = answers["tags"] >= 0
    # A request starts at one word of many, and a missed start loses a whole call.
    tag_errors = functional.binary_cross_entropy_with_logits(
        tags, answers["tags"].clamp(min=0), torch.tensor([4.0, 1.0]), reduction="none"
    )
    errors = {
        "tool": with_none[~answers["is_fragment"]].logsumexp(dim=1).sum()
        - scores[: len(labels)].sum(),
        "ranking": _errors(ranking, answers["ranked"]),
        "words": _errors(labels.flatten(0, 1), answers["labels"].flatten()),
        "options": _errors(torch.where(answers["takes_part"], options, _NEVER), answers["winners"]),
        "tags": tag_errors[is_tagged].sum(),
    }
    return {name: error * _LOSS_WEIGHTS[name] / len(sentences) for name, error in errors.items()}


def _errors(logits: Tensor, right: Tensor) -> Tensor:
    return functional.cross_entropy(logits, right, ignore_index=_UNSCORED, reduction="sum")
