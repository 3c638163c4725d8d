"""Pairs of an utterance and a tool, packed into the network's input arrays.

Nothing is padded but attention. All tokens and arguments are rows of one table, and a layout lists
the rows that attend to each other, with -1 after the last.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.systems.matcher.model_inputs import (
    ARGUMENT_TRAITS,
    BASE_WIDTH,
    Outline,
    ReadArgument,
    ReadTool,
    Tokens,
)
from voiceprobe.probes.systems.text.embedding import Vectors

Arrays = dict[str, NDArray[Any]]
Numbers = NDArray[np.int64]

# How many measures go with each kind of input.
SHAPES, SAID, DESCRIBED, PAIR, CELL, OPTION, OPTION_CELL = 4, 9, 3, 10, 9, 8, 2
ARGUMENT = ARGUMENT_TRAITS + 4
_MAX_OPTIONS = 24
_MAX_UNFILLED_ARGUMENTS = 16


@dataclass(frozen=True)
class Pair:
    utterance: int
    """Its place among the batch's."""
    tokens: Tokens
    outline: Outline
    tool: ReadTool
    nearness: float = 0.0
    lead: float = 0.0
    """Its nearness, less that of the nearest other tool in the registry."""

    @cached_property
    def cells(self) -> Vectors:
        """How each token is like each argument: [tokens, arguments, CELL]."""
        tokens = self.tokens
        cells = np.zeros((len(tokens), len(self.tool.arguments), CELL), np.float32)
        for number, argument in enumerate(self.tool.arguments):
            cell = cells[:, number]
            cell[:, 0] = tokens.among(argument.name.stems)
            cell[:, 1] = tokens.among(argument.description.stems)
            cell[:, 2] = tokens.among(argument.option_stems)
            cell[:, 3:5] = tokens.directions @ argument.vectors[:2].T
            cell[:, 5] = (tokens.directions @ argument.option_vectors.T).max(axis=1)
        # The word before or after often names the argument: "from Oslo", "two adults".
        cells[1:, :, 6:8], cells[:-1, :, 8] = cells[:-1, :, :2], cells[1:, :, 1]
        return cells

    @cached_property
    def options(self) -> list[tuple[int, int | None]]:
        """The options on offer, as places among the arguments and in the argument's own.

        None is "not said". Of a long enum, only those most like the utterance are offered.
        """
        offered: list[tuple[int, int | None]] = []
        for number, argument in enumerate(self.tool.arguments):
            if argument.options:
                likeness = (argument.option_vectors @ self.tokens.directions.T).max(axis=1)
                likeness += [_share_said(o.stems, self.tokens) for o in argument.options]
                kept = sorted(np.argsort(-likeness)[:_MAX_OPTIONS].tolist())
                offered += [(number, option) for option in (None, *kept)]
        return offered


def encoder_inputs(utterances: Sequence[Tokens]) -> Arrays:
    layout = _padded(_ranges([len(tokens) for tokens in utterances]))
    return {
        "middle": np.concatenate([tokens.states.middle for tokens in utterances]),
        "shapes": np.concatenate([tokens.shapes() for tokens in utterances]),
        "layout": layout,
        "places": _places(layout),
    }


def judge_inputs(utterances: Sequence[Tokens], pairs: Sequence[Pair], filled: int) -> Arrays:
    """Every pair's tool is scored, and the arguments of the first `filled` are looked for."""
    token_numbers = _ranges([len(tokens) for tokens in utterances])
    shown = [
        pair.tool.arguments[: None if number < filled else _MAX_UNFILLED_ARGUMENTS]
        for number, pair in enumerate(pairs)
    ]
    sizes = [len(pair.tokens) for pair in pairs] + [len(pair.tool.tokens) for pair in pairs]
    rows = _ranges(sizes + [len(arguments) for arguments in shown] + [1] * len(pairs))
    count = len(pairs)
    layout = _padded([np.concatenate(rows[number::count]) for number in range(count)])
    argument_vectors = [argument.vectors for arguments in shown for argument in arguments]
    argument_measures = [
        _argument_measures(pair, number)
        for pair, arguments in zip(pairs, shown, strict=True)
        for number in range(len(arguments))
    ]
    # A tool's own row is laid out as an argument's, so there is never an empty table.
    inputs: Arrays = {
        "said_tokens": np.concatenate([token_numbers[pair.utterance] for pair in pairs]),
        "said_measures": np.concatenate([_said_measures(pair) for pair in pairs]),
        "described": np.concatenate([pair.tool.tokens.directions for pair in pairs]),
        "described_measures": np.concatenate([_described_measures(pair) for pair in pairs]),
        "parts": np.stack(argument_vectors + [_tool_vectors(pair) for pair in pairs]),
        "part_measures": np.array(
            [[*measures, *[0] * PAIR] for measures in argument_measures]
            + [[*[0] * ARGUMENT, *_pair_measures(pair)] for pair in pairs],
            np.float32,
        ),
        "layout": layout,
        "places": _places(layout),
        "pair_utterances": np.array([pair.utterance for pair in pairs], np.int64),
        "pair_parts": np.arange(count, dtype=np.int64) + len(argument_vectors),
        "pair_rows": np.concatenate(rows[3 * count :]),
        "word_rows": _padded(rows[:filled]),
        "argument_rows": _padded(rows[2 * count : 2 * count + filled]),
    }
    length, width = inputs["word_rows"].shape[1], inputs["argument_rows"].shape[1]
    cells = inputs["cells"] = np.zeros((filled, length, width, CELL), np.float32)
    for number, pair in enumerate(pairs[:filled]):
        cells[number, : len(pair.tokens), : len(pair.tool.arguments)] = pair.cells
    return inputs | _option_inputs(pairs[:filled], length, width)


def _said_measures(pair: Pair) -> Vectors:
    tokens, tool = pair.tokens, pair.tool
    measures = np.zeros((len(tokens), SAID), np.float32)
    measures[:, 0] = tokens.among(tool.name_stems)
    measures[:, 1] = tokens.among(frozenset(tool.tokens.stems))
    measures[:, 2] = tokens.among(tool.example_stems)
    measures[:, 3] = (tokens.directions @ tool.tokens.directions.T).max(axis=1)
    measures[:, 4] = tokens.directions @ pair.outline.centre
    measures[:, 5:] = pair.cells[:, :, [0, 2, 3, 5]].max(axis=1, initial=0)
    return measures


def _described_measures(pair: Pair) -> Vectors:
    described = pair.tool.tokens
    nearest = (described.directions @ pair.tokens.directions.T).max(axis=1)
    is_said = described.among(frozenset(pair.tokens.stems))
    return np.stack([nearest, is_said, described.among(pair.tool.name_stems)], axis=1)


def _argument_measures(pair: Pair, number: int) -> list[float]:
    return [*pair.tool.arguments[number].traits, *pair.cells[:, number, [0, 2, 3, 5]].max(axis=0)]


def _tool_vectors(pair: Pair) -> Vectors:
    vectors = pair.outline.vectors
    nearest = vectors[np.argmax(vectors @ pair.tokens.vector)]
    return np.stack([pair.outline.centre, vectors[1], nearest])


def _pair_measures(pair: Pair) -> list[float]:
    described, name, options, *examples = (pair.outline.vectors @ pair.tokens.vector).tolist()
    best = sorted(examples, reverse=True)[:3] or [described]
    return [
        pair.nearness,
        min(max(pair.lead, -0.3), 0.3),
        described,
        name,
        options,
        best[0],
        sum(best) / len(best),
        min(len(examples), 8) / 8,
        _share_said(pair.tool.name_stems, pair.tokens),
        1.0,
    ]


def _option_inputs(pairs: Sequence[Pair], length: int, width: int) -> Arrays:
    offered = [(number, *each) for number, pair in enumerate(pairs) for each in pair.options]
    count = max(len(offered), 1)
    vectors = np.zeros((count, BASE_WIDTH), np.float32)
    measures = np.zeros((count, OPTION), np.float32)
    cells = np.zeros((count, length, OPTION_CELL), np.float32)
    owners = np.zeros((2, count), np.int64)
    for row, (number, place, option) in enumerate(offered):
        tokens, argument = pairs[number].tokens, pairs[number].tool.arguments[place]
        owners[:, row] = number, number * width + place
        if option is None:
            measures[row, 0] = 1
            cells[row, : len(tokens)] = pairs[number].cells[:, place, [2, 5]]
            continue
        phrase = argument.options[option]
        vectors[row] = phrase.vector
        cells[row, : len(tokens), 0] = tokens.among(phrase.stems)
        cells[row, : len(tokens), 1] = tokens.directions @ phrase.vector
        measures[row, 1:] = _option_measures(argument, option, tokens)
    return {
        "options": vectors,
        "option_measures": measures,
        "option_cells": cells,
        "option_pairs": owners[0],
        "option_arguments": owners[1],
    }


def _option_measures(argument: ReadArgument, option: int, tokens: Tokens) -> list[float]:
    value, phrase = argument.argument.options[option], argument.options[option]
    cosines = argument.option_vectors @ tokens.vector
    share = _share_said(phrase.stems, tokens)
    is_whole = share == 1
    return [
        value is True,
        value is False,
        share,
        is_whole,
        is_whole * min(len(phrase.stems), 4) / 4,
        cosines[option],
        3 * (cosines[option] - cosines.max()),
    ]


def _share_said(stems: frozenset[str], tokens: Tokens) -> float:
    return len(stems.intersection(tokens.stems)) / max(len(stems), 1)


def _ranges(sizes: list[int]) -> list[Numbers]:
    return np.split(np.arange(sum(sizes), dtype=np.int64), np.cumsum(sizes[:-1], dtype=np.int64))


def _padded(rows: Sequence[Numbers]) -> Numbers:
    layout = np.full((len(rows), max(1, *map(len, rows))), -1, np.int64)
    for line, own in zip(layout, rows, strict=True):
        line[: len(own)] = own
    return layout


def _places(layout: Numbers) -> Numbers:
    """Where each row is in the flattened layout."""
    flat = layout.ravel()
    return np.argsort(flat)[np.count_nonzero(flat < 0) :].astype(np.int64)
