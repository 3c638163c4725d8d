"""Two results of the same sample set against each other, with each utterance counted once."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.intervals import Interval, Values, t_95

LEVEL = 0.05


def paired_difference(
    pairs: Iterable[tuple[Record, Record]], level: float = LEVEL
) -> dict[str, Any]:
    """The second results' pass rate less the first's, and whether chance could explain it.

    It knows nothing of runs or systems. `decision/ranking.py` ranks any number with it.
    """
    gains: Counter[int] = Counter()
    sizes: Counter[int] = Counter()
    for first, second in pairs:
        cluster = first.cluster
        gains[cluster] += second.is_right - first.is_right
        sizes[cluster] += 1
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
