"""How far two raters agree, and whether chance could explain it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.runs.statistics import Interval, clustered_interval

_SHUFFLES = 9_999


class Pair(NamedTuple):
    """Two verdicts on one result."""

    first: str
    second: str
    cluster: int
    """Shared by the results of one utterance, which are not independent."""


def share_agreed(pairs: Sequence[Pair]) -> tuple[float, Interval]:
    agreed = np.array([pair.first == pair.second for pair in pairs], dtype=np.float64)
    clusters = np.array([pair.cluster for pair in pairs], dtype=np.int64)
    return float(agreed.mean()), clustered_interval(agreed, clusters)


def cohens_kappa(pairs: Sequence[Pair]) -> float | None:
    """None where it is 0/0: there are no pairs, or both raters give one verdict throughout."""
    table, count = _table(pairs), len(pairs)
    by_chance = int(table.sum(axis=0) @ table.sum(axis=1))
    if by_chance == count**2:
        return None
    return (count * int(table.trace()) - by_chance) / (count**2 - by_chance)


def chance_test(pairs: Sequence[Pair]) -> tuple[float, float]:
    """The p-value of a one-sided permutation test, and the least that full agreement would get.

    With two classes it is Fisher's exact test, by sampling. It takes one result of each utterance,
    since repeats would pass for more evidence than they are.
    """
    generator = np.random.default_rng(0)
    by_cluster: defaultdict[int, list[Pair]] = defaultdict(list)
    for pair in pairs:
        by_cluster[pair.cluster].append(pair)
    table = _table([group[generator.integers(len(group))] for group in by_cluster.values()])
    firsts, seconds = table.sum(axis=1), table.sum(axis=0)

    def p_value(agreed: int, against: NDArray[np.int64]) -> float:
        shuffled = _shuffled_agreements(against, seconds, generator)
        return (1 + int((shuffled >= agreed).sum())) / (1 + _SHUFFLES)

    return p_value(int(table.trace()), firsts), p_value(len(by_cluster), seconds)


def _table(pairs: Sequence[Pair]) -> NDArray[np.int64]:
    classes = sorted({verdict for pair in pairs for verdict in pair[:2]}, key=str)
    table = np.zeros((len(classes), len(classes)), dtype=np.int64)
    for first, second, _ in pairs:
        table[classes.index(first), classes.index(second)] += 1
    return table


def _shuffled_agreements(
    firsts: NDArray[np.int64], seconds: NDArray[np.int64], generator: np.random.Generator
) -> NDArray[np.int64]:
    """Each shuffle's table is drawn cell by cell, so that a long run costs no more than a short."""
    left = np.tile(seconds, (_SHUFFLES, 1))
    agreed = np.zeros(_SHUFFLES, dtype=np.int64)
    for row, size in enumerate(firsts):
        to_place = np.full(_SHUFFLES, size)
        for column in range(len(seconds)):
            later = left[:, column + 1 :].sum(axis=1)
            placed = generator.hypergeometric(left[:, column], later, to_place)
            left[:, column] -= placed
            to_place -= placed
            if row == column:
                agreed += placed
    return agreed
