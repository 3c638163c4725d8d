"""What results are grouped by, and a rate over them with its interval."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.intervals import clustered_interval

METRICS = ("tool_accuracy", "exact_match", "param_f1")
NO_TOOL = "(no call)"


def obeyed_counts(records: Iterable[Record]) -> dict[str, int]:
    """Of the results that had a rival command."""
    return dict(Counter(r.obeyed for r in records if r.obeyed).most_common())


def rate_of(scored: Iterable[tuple[Record, float]]) -> dict[str, Any]:
    """The mean of a score for each result: `value`, `count`, `utterances` and `interval`."""
    return rate_over([(record.cluster, value) for record, value in scored])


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
