"""Figures about speech, in the shape that a judge's figures have."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.statistics import Clusters, Interval, clustered_interval, ratio_interval
from voiceprobe.probes.transcripts import WordErrors

Figure = dict[str, Any]


def mean_figure(label: str, scale: str, scored: Sequence[tuple[Record, float | None]]) -> Figure:
    """`scale` is "rate" or "1-5". A score of None is counted apart."""
    known = [(record, score) for record, score in scored if score is not None]
    if not known:
        return _figure(label, scale, None, None, 0, len(scored))
    low, high = (0, 1) if scale == "rate" else (1, 5)
    scores = np.array([score for _, score in known], dtype=np.float64)
    shares = np.clip((scores - low) / (high - low), 0, 1)
    start, end = clustered_interval(shares, _clusters([record for record, _ in known]))
    interval = low + start * (high - low), low + end * (high - low)
    return _figure(label, scale, float(scores.mean()), interval, len(known), len(scored))


def error_figure(label: str, scored: Sequence[tuple[Record, WordErrors | None]]) -> Figure:
    """All errors over all words."""
    known = [(record, found) for record, found in scored if found and found.words]
    if not known:
        return _figure(label, "rate", None, None, 0, len(scored))
    errors = np.array([found.errors for _, found in known], dtype=np.float64)
    words = np.array([found.words for _, found in known], dtype=np.float64)
    interval = ratio_interval(errors, words, _clusters([record for record, _ in known]))
    rate = float(errors.sum() / words.sum())
    return _figure(label, "rate", rate, interval, len(known), len(scored))


def _clusters(records: Sequence[Record]) -> Clusters:
    utterances = [record.utterance or record.sample_id for record in records]
    return np.unique(utterances, return_inverse=True)[1].astype(np.int64)


def _figure(
    label: str, scale: str, value: float | None, interval: Interval | None, count: int, due: int
) -> Figure:
    return {
        "label": label,
        "value": value,
        "count": count,
        "not_judged": due - count,
        "interval": list(interval) if interval else None,
        "scale": scale,
    }
