"""The figures of reply tasks: answer accuracy, corpus WER and CER, and the refusal rate."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np

from voiceprobe.probes.runs.intervals import clustered_interval, ratio_interval

_LABELS = {
    "answer_accuracy": "Answer accuracy",
    "wer": "Transcription WER (lower is better)",
    "cer": "Transcription CER (lower is better)",
    "refusal_rate": "Refusal rate",
}
_Row = tuple[str, int, float, float]
"""A result's tier and cluster, then its part of the numerator and of the denominator."""


class ReplyTally:
    def __init__(self) -> None:
        self._rows: dict[str, list[_Row]] = defaultdict(list)

    def add(self, tier: str, cluster: int, passed: float, counts: Mapping[str, float]) -> bool:
        """False for a result of no reply task."""
        name = next((name for name in _LABELS if name in counts), None)
        if name in ("wer", "cer"):
            self._rows[name].append(
                (tier, cluster, counts.get("errors", 0), counts.get("units", 0))
            )
        elif name:
            self._rows[name].append((tier, cluster, passed, 1))
        return name is not None

    def figures(self, only_tier: str | None = None) -> dict[str, dict[str, Any]]:
        return {
            name: _figure(name, rows)
            for name in _LABELS
            if (rows := [row for row in self._rows[name] if only_tier in (None, row[0])])
        }


def _figure(name: str, rows: list[_Row]) -> dict[str, Any]:
    clusters = np.array([row[1] for row in rows], dtype=np.int64)
    parts, wholes = np.array([row[2:] for row in rows], dtype=np.float64).T
    figure = {"label": _LABELS[name], "count": len(rows), "headline": True}
    if not wholes.any():
        return figure | {"value": None, "interval": None}
    interval = (
        ratio_interval(parts, wholes, clusters)
        if name in ("wer", "cer")
        else clustered_interval(parts, clusters)
    )
    return figure | {"value": float(parts.sum() / wholes.sum()), "interval": list(interval)}
