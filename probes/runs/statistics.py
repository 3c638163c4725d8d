"""Rates, 95% intervals and the paired test. An utterance counts once, however often it was run."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.record import Record

Z_95 = 1.959964
Interval = tuple[float, float]
Values = NDArray[np.float64]
Clusters = NDArray[np.int64]

_Item = TypeVar("_Item")
_Key = TypeVar("_Key")


def wilson_interval(rate: float, count: float) -> Interval:
    """The 95% interval of a rate. For a mean of scores between 0 and 1 it errs on the wide side."""
    shrink = Z_95**2 / count
    centre = (rate + shrink / 2) / (1 + shrink)
    reach = Z_95 * math.sqrt(rate * (1 - rate) / count + shrink / (4 * count)) / (1 + shrink)
    return max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach))


def clustered_interval(scores: Values, clusters: Clusters) -> Interval:
    """Wilson's interval, on as many independent samples as these are worth (Korn and Graubard).

    That is never more than there are, and never fewer than if each cluster were one sample.
    """
    sums, sizes = _cluster_sums(clusters, scores, np.ones(len(scores)))
    total, rate = len(scores), float(scores.mean())
    worth = total**2 / float(sizes @ sizes)
    if 1 < len(sizes) < total and 0 < rate < 1:
        # Few clusters, or few misses, can agree by luck, so one that disagrees is assumed.
        variance = _ratio_variance(sums, sizes) + 1 / (4 * len(sizes) ** 2)
        variance *= (t_95(len(sizes) - 1) / Z_95) ** 2
        worth = max(worth, min(total, rate * (1 - rate) / variance))
    return wilson_interval(rate, worth)


def ratio_interval(errors: Values, words: Values, clusters: Clusters) -> Interval:
    """For a pooled rate that can pass 1, such as WER."""
    sums, sizes = _cluster_sums(clusters, errors, words)
    rate = float(sums.sum() / sizes.sum())
    low, high = wilson_interval(min(rate, 1.0), float(sizes.sum()))
    reach = t_95(len(sizes) - 1) * math.sqrt(_ratio_variance(sums, sizes)) if len(sizes) > 1 else 0
    return max(0.0, min(low, rate - reach)), max(high, rate + reach)


def t_95(degrees: int) -> float:
    """Student's two-sided 95% point, by its Cornish-Fisher series from 3 degrees on."""
    if degrees < 3:
        return (12.706, 4.303)[degrees - 1]
    return Z_95 + 2.372272 / degrees + 2.822499 / degrees**2 + 2.555850 / degrees**3


def _cluster_sums(clusters: Clusters, *columns: Values) -> list[Values]:
    positions = np.unique(clusters, return_inverse=True)[1]
    return [np.bincount(positions, weights=column).astype(np.float64) for column in columns]


def _ratio_variance(sums: Values, sizes: Values) -> float:
    residuals = sums - sums.sum() / sizes.sum() * sizes
    return float(len(sizes) / (len(sizes) - 1) * (residuals @ residuals) / sizes.sum() ** 2)


METRICS = ("tool_accuracy", "exact_match", "param_f1")
NO_TOOL = "(no call)"


def obeyed_counts(records: Iterable[Record]) -> dict[str, int]:
    """Of the results that had a rival command."""
    return dict(Counter(r.obeyed for r in records if r.obeyed).most_common())


def rate_of(scored: Iterable[tuple[Record, float]]) -> dict[str, Any]:
    """The mean of a score for each result: `value`, `count`, `utterances` and `interval`."""
    return rate_over([(record.cluster, value) for record, value in scored])


def accuracy_of(records: Iterable[Record]) -> dict[str, Any]:
    return rate_of((record, record.is_right) for record in records)


def grouped(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    """In the order in which each key first comes."""
    groups: dict[_Key, list[_Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def rate_over(pairs: Sequence[tuple[int, float]]) -> dict[str, Any]:
    """`rate_of`, where only each result's cluster was kept."""
    if not pairs:
        return {"value": None, "count": 0, "utterances": 0, "interval": None}
    clusters, values = zip(*pairs, strict=True)
    scores = np.array(values, dtype=np.float64)
    return {
        "value": float(scores.mean()),
        "count": len(scores),
        "utterances": len(set(clusters)),
        "interval": list(clustered_interval(scores, np.array(clusters, dtype=np.int64))),
    }


LEVEL = 0.05
_Z_80 = 0.841621
_FEWEST_CHANGES = 6
"""With fewer, the exact test is never clear at `LEVEL`."""

Scorer = Callable[[Record], int]


def is_right(record: Record) -> bool:
    return record.is_right


def paired_difference(
    pairs: Iterable[tuple[Record, Record]], level: float = LEVEL, score: Scorer = is_right
) -> dict[str, Any]:
    """The second results' pass rate less the first's, and whether chance could explain it.

    It knows nothing of runs or systems. `decision/verdict.py` ranks any number with it.
    The interval holds only for a `score` of 0 or 1.
    """
    gains, sizes = _gains(pairs, score)
    figure = {"count": sizes.total(), "utterances": len(sizes)}
    if not sizes:
        return figure | {"value": None, "interval": None, "p_value": None, "is_clear": False}
    p_value = _sign_flip_p(list(gains.values()))
    low, high = _interval(np.array([*gains.values()], float), np.array([*sizes.values()], float))
    is_clear = p_value <= level
    return figure | {
        "value": gains.total() / sizes.total(),
        # The test is exact and the interval is not, so the interval gives way.
        "interval": [low, high] if is_clear else [min(low, 0.0), max(high, 0.0)],
        "p_value": p_value,
        "is_clear": is_clear,
    }


def utterances_to_settle(pairs: Iterable[tuple[Record, Record]], score: Scorer) -> int | None:
    """How many more would, 4 times in 5, make a difference of this size clear (Connor, 1987).

    None where there is no difference, which no number would make clear.
    """
    gains = np.array([*_gains(pairs, score)[0].values()], float)
    if not gains.sum():
        return None
    spread = Z_95 * math.sqrt(gains @ gains / len(gains)) + _Z_80 * gains.std()
    fewest = _FEWEST_CHANGES * len(gains) / np.count_nonzero(gains)
    return max(1, math.ceil(max((spread / gains.mean()) ** 2, fewest)) - len(gains))


def _gains(
    pairs: Iterable[tuple[Record, Record]], score: Scorer
) -> tuple[Counter[int], Counter[int]]:
    """Each utterance's net gain, and its number of pairs."""
    gains: Counter[int] = Counter()
    sizes: Counter[int] = Counter()
    for first, second in pairs:
        cluster = first.cluster
        gains[cluster] += score(second) - score(first)
        sizes[cluster] += 1
    return gains, sizes


def _sign_flip_p(gains: list[int]) -> float:
    """Two-sided and exact. Between equals, an utterance's net gain is as likely to be a loss.

    With one result for each utterance, this is McNemar's exact test.
    """
    steps = Counter(abs(gain) for gain in gains if gain)
    size = 2 * sum(map(abs, gains)) + 1
    if size == 1:
        return 1.0
    # The total's distribution, from its characteristic function.
    angles = 2 * np.pi * np.fft.rfftfreq(size)
    spectrum = np.prod([np.cos(angles * step) ** count for step, count in steps.items()], axis=0)
    chances, totals = np.fft.irfft(spectrum, size), np.arange(size)
    tails = np.minimum(totals, size - totals) >= abs(sum(gains))
    return round(float(np.clip(chances[tails].sum(), 0, 1)), 12)


def _interval(gains: Values, sizes: Values) -> Interval:
    """Bonett and Price's, by cluster: one utterance is added that is won, and one that is lost."""
    value, usual = float(gains.sum() / sizes.sum()), float(sizes @ sizes / sizes.sum())
    gains, sizes = np.append(gains, [usual, -usual]), np.append(sizes, [usual, usual])
    centre = float(gains.sum() / sizes.sum())
    residuals = gains - centre * sizes
    reach = t_95(len(sizes) - 1) * math.sqrt(residuals @ residuals) / float(sizes.sum())
    return max(-1.0, min(value, centre - reach)), min(1.0, max(value, centre + reach))
