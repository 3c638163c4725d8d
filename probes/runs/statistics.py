"""Figures over many results. Each comes with its count, and a rate with its interval."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, get_args

import numpy as np

from probes.result import Record, Status

METRICS = ("tool_accuracy", "exact_match", "param_f1")
_BREAKDOWN_TAGS = ("tier", "domain")
_Z_95 = 1.959964


def summarise(records: Sequence[Record]) -> dict[str, Any]:
    """Means over the labelled samples, with failures counted as wrong."""
    statuses = Counter(record["status"] for record in records)
    times_ms = [
        record["timing_ms"]["total"]
        for record in records
        if record["status"] != "error" and not record["concurrent"]
    ]
    summary = {
        **_rates(records),
        "statuses": {status: statuses[status] for status in get_args(Status)},
        "verdicts": dict(Counter(record["verdict"] for record in records).most_common()),
        "invalid": sum(bool(record["problems"]) for record in records),
        "latency_ms": _percentiles(times_ms) if times_ms else None,
        "notes": _notes(records),
    }
    for tag in _BREAKDOWN_TAGS:
        groups = defaultdict(list)
        for record in records:
            if (value := record["tags"].get(tag)) is not None:
                groups[str(value)].append(record)
        summary[f"by_{tag}"] = {value: _rates(group) for value, group in groups.items()}
    return summary


def wilson_interval(rate: float, count: int) -> tuple[float, float]:
    """The 95% interval of a rate. For a mean of scores between 0 and 1 it errs on the wide side."""
    shrink = _Z_95**2 / count
    centre = (rate + shrink / 2) / (1 + shrink)
    reach = _Z_95 * math.sqrt(rate * (1 - rate) / count + shrink / (4 * count)) / (1 + shrink)
    return max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach))


def _rates(records: Sequence[Record]) -> dict[str, Any]:
    scores = [record["score"] for record in records if record["score"]]
    means = {
        metric: sum(score[metric] for score in scores) / len(scores) if scores else None
        for metric in METRICS
    }
    return {
        "samples": len(records),
        "errors": sum(record["status"] == "error" for record in records),
        **means,
        "labelled": len(scores),
        "intervals": {
            metric: None if mean is None else list(wilson_interval(mean, len(scores)))
            for metric, mean in means.items()
        },
    }


def _percentiles(times_ms: Sequence[float]) -> dict[str, float]:
    p50, p95 = np.percentile(times_ms, [50, 95])
    return {"p50": round(float(p50), 1), "p95": round(float(p95), 1), "count": len(times_ms)}


def _notes(records: Sequence[Record]) -> list[str]:
    """What a reader of the figures must know."""
    notes = []
    unlabelled = sum(record["score"] is None for record in records)
    if 0 < unlabelled < len(records):
        notes.append(f"{unlabelled} of {len(records)} samples have no label, and are not scored.")
    as_text = sum(record["condition"]["as_text"] for record in records)
    if 0 < as_text < len(records):
        notes.append(f"{as_text} of {len(records)} samples have no audio, and went as text.")
    if synthetic := sum(
        record["tags"].get("speech") == "synthetic" and not record["condition"]["as_text"]
        for record in records
    ):
        notes.append(f"{synthetic} of {len(records)} samples are in synthetic voices.")
    if noted := [record for record in records if record["notes"]]:
        first = f"{noted[0]['sample_id']}: {noted[0]['notes'][0]}"
        notes.append(f"{len(noted)} of {len(records)} results carry notes. The first, {first}")
    return notes
