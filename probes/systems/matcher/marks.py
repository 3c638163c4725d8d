"""What the network makes of a stretch of words: the tool, the tags, and each argument's span."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.systems.lru import Recent
from voiceprobe.probes.systems.matcher.model import Labels, Model, Utterance
from voiceprobe.probes.systems.matcher.model_inputs import ToolIndex
from voiceprobe.probes.systems.text.embedding import Vectors
from voiceprobe.probes.systems.text.words import Words, written
from voiceprobe.tools_registry.tools import Registry, Tool

# An utterance's clauses are looked at from several sides, and each reading takes milliseconds.
_TEXTS_KEPT = 16
_TINY = 1e-4
_FOREIGN_SHARE = 0.6
# In log odds.
_BOND_IN_A_NAME, _BOND_WITHOUT_SPACE, _BOND_IN_QUOTES = 1.5, 3.0, 8.0
_OPENING_QUOTE = re.compile("[\"'\u201c\u2018`]\\W?$")
_CLOSING_QUOTE = re.compile("[\"'\u201d\u2019`]")


@dataclass(frozen=True)
class Marks:
    """One tool's arguments in the words. All are by the argument's name."""

    spans: dict[str, list[range]] = field(default_factory=dict)
    """No two overlap, and only a list has more than one."""
    shares: dict[str, Vectors] = field(default_factory=dict)
    """For each word, the probability that it belongs to the argument."""
    options: dict[str, dict[Any, float]] = field(default_factory=dict)
    """The probabilities of an enum's or a boolean's values. The rest is "not said"."""
    owners: frozenset[int] = frozenset()
    """The words whose "'s" is no part of a value: in "Ana's account", and not in "Denny's"."""
    probability: float = 1.0
    """Of all the spans and options together, and of the other arguments being left out."""

    def share(self, names: Collection[str], start: int, end: int) -> float:
        """How far these words belong to any of these arguments."""
        own = [self.shares[name][start:end] for name in names if name in self.shares]
        return float(np.sum(own, axis=0).mean()) if own and end > start else 0.0


class Marker:
    """The network, for one registry."""

    def __init__(self, model: Model, tools: Registry) -> None:
        self._model = model
        self._tools = tools
        self._index = model.index(tools)
        self._made_up: Recent[ToolIndex] = Recent(_TEXTS_KEPT)
        self._labels: Recent[Labels] = Recent(_TEXTS_KEPT)
        self._read = lru_cache(_TEXTS_KEPT)(model.read)

    def vector(self, words: Words) -> Vectors:
        """The base model's embedding."""
        return self._utterance(words).base_vector

    def scores(self, words: Words, also: Sequence[Tool]) -> list[tuple[Tool, float]]:
        return self._model.scores(self._utterance(words), self._index, also)

    def tags(self, words: Words) -> tuple[Vectors, Vectors]:
        """For each word, the probabilities that it opens a further request and that it is talk."""
        utterance = self._utterance(words)
        firsts = _firsts(words, utterance)
        return utterance.opens[firsts], utterance.aside[firsts]

    def marks(self, tool: Tool, words: Words) -> Marks:
        if not words:
            return Marks()
        utterance = self._utterance(words)
        index = self._index_with(tool)
        labels = self._labels.made(
            (repr(tool), utterance.text),
            lambda: self._model.labels(utterance, tool, index),
        )
        firsts = _firsts(words, utterance)
        begins, continues = labels.begins[firsts], labels.continues[firsts]
        spans = _spans(words, begins, continues, [each.is_list for each in labels.arguments])
        names = [argument.name for argument in labels.arguments]
        shares = dict(zip(names, (begins + continues).T, strict=True))
        by_name = {names[number]: found for number, found in spans.items()}
        inside = np.append((labels.begins + labels.continues).sum(axis=1), [0, 0])
        owners = frozenset(
            at
            for at, word in enumerate(words)
            if word.text.endswith("'s") and inside[firsts[at] + 2] < 0.5
        )
        probability = _probability(labels, shares, by_name)
        return Marks(by_name, shares, labels.options, owners, probability)

    def _index_with(self, tool: Tool) -> ToolIndex:
        """A tool may be made up, to ask about the members of a list of objects, for instance."""
        if self._tools.get(tool.name) == tool:
            return self._index
        alone = Registry([tool])
        return self._made_up.made(alone.fingerprint, lambda: self._model.index(alone))

    def _utterance(self, words: Words) -> Utterance:
        return self._read(written(words) + words[-1].tail.rstrip(" \n,;:-"))


def _firsts(words: Words, utterance: Utterance) -> NDArray[np.intp]:
    """The network's word with which each of ours starts: "twenty one" is one of ours."""
    ends = np.cumsum([len(word.gap + word.written) for word in words]) - len(words[0].gap)
    starts = ends - [len(word.written) for word in words]
    theirs = [end for _, end in utterance.words]
    return np.asarray(np.searchsorted(theirs, starts, side="right").clip(max=len(theirs) - 1))


def _spans(
    words: Words, begins: Vectors, continues: Vectors, are_lists: list[bool]
) -> dict[int, list[range]]:
    """Take the span with the best odds against having none, and again from the words left."""
    # The network is surer that a value goes on than of whose it is.
    foreign = _FOREIGN_SHARE * (continues.sum(axis=1, keepdims=True) - continues)
    inside = begins + continues
    # Where a value begins matters most in a list, whose items may follow each other directly.
    blur = np.where(are_lists, 0.0, 0.5)
    opening = _log_odds(begins + blur * continues, inside)
    going_on = _log_odds(continues + blur * begins + foreign, inside + foreign)
    bonds = _bonds(words)[:, None]
    # A span that ends at a bond loses it, so each is paid for at the word before.
    ahead = np.append(bonds[1:], [[0]], axis=0)
    spans: dict[int, list[range]] = {}
    while are_lists:
        odds, span, number = _best_span(opening - bonds, going_on, -ahead)
        if odds <= 0:
            break
        spans.setdefault(number, []).append(span)
        opening[span.start : span.stop] = going_on[span.start : span.stop] = -np.inf
        if not are_lists[number]:
            opening[:, number] = -np.inf
    return {number: sorted(found, key=min) for number, found in spans.items()}


def _log_odds(wanted: Vectors, inside: Vectors) -> NDArray[np.float64]:
    return np.asarray(np.log((wanted + _TINY) / np.maximum(1 - inside, _TINY)), np.float64)


def _bonds(words: Words) -> NDArray[np.float64]:
    """What it costs to cut before each word: within a name, a compound or a quotation."""
    bonds = np.zeros(len(words))
    for at in range(1, len(words)):
        before, word = words[at - 1], words[at]
        is_named = before.written[0].isupper() and word.written[0].isupper() and word.text != "i"
        if is_named and at > 1 and not (before.starts_sentence or word.follows_pause):
            bonds[at] += _BOND_IN_A_NAME
        if not any(map(str.isspace, word.gap)):
            bonds[at] += _BOND_WITHOUT_SPACE
        if _OPENING_QUOTE.search(word.gap) and word.gap[0] != word.gap.strip()[-1]:
            ends = (end for end in range(at, len(words)) if _CLOSING_QUOTE.search(words[end].tail))
            quoted = slice(at + 1, next(ends, at) + 1)
            bonds[quoted] = _BOND_IN_QUOTES
    return bonds


def _best_span(
    opening: NDArray[np.float64], going_on: NDArray[np.float64], closing: NDArray[np.float64]
) -> tuple[float, range, int]:
    """Its log odds, its words, and its argument."""
    ending_at, firsts = opening.copy(), np.zeros(opening.shape, np.int64)
    for word in range(1, len(opening)):
        longer = ending_at[word - 1] + going_on[word]
        firsts[word] = np.where(longer > opening[word], firsts[word - 1], word)
        ending_at[word] = np.maximum(longer, opening[word])
    ending_at += closing
    last, number = np.unravel_index(np.argmax(ending_at), ending_at.shape)
    return float(ending_at[last, number]), range(firsts[last, number], last + 1), int(number)


def _probability(
    labels: Labels, shares: dict[str, Vectors], spans: dict[str, list[range]]
) -> float:
    certainties: list[float] = []
    for argument in labels.arguments:
        if options := list(labels.options.get(argument.name, {}).values()):
            each = [max(one, 1 - one) for one in options]
            certainties += each if argument.is_list else [max(*options, 1 - sum(options))]
            continue
        inside = [at for span in spans.get(argument.name, ()) for at in span]
        own = shares[argument.name]
        certainties += [own[inside].min(initial=1), 1 - np.delete(own, inside).max(initial=0)]
    return float(math.prod(certainties))
