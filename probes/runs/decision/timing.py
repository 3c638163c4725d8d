"""The figures of a `latency` run."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any

import numpy as np

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun

FEWEST_TO_BOUND_P95 = 72
"""With fewer, even the slowest request is under the true p95 more than one time in 40."""

_SHARE = 0.95
_TAIL = 0.025


def latency_figures(run: SavedRun, system: str) -> dict[str, Any]:
    records = list(run.records(system))
    answered = [record for record in records if not record.failed_to_run]
    durations_s = run.manifest.durations_s
    passed = run.manifest.passes.get(system, {})
    ram_gb, gpu_gb = passed.get("ram_gb"), passed.get("gpu_gb")
    is_whole = bool(answered) and not passed.get("unmeasured")
    return {
        "system": system,
        "baseline": run.manifest.is_baseline(system),
        "requests": len(records),
        "failed": len(records) - len(answered),
        "error": next((record.error for record in records if record.failed_to_run), None),
        "lacking": max(0, run.planned - len(records)),
        "as_text": sum(record.oracle for record in records),
        "p50_ms": _finite(_at_share(sorted(map(_time_ms, records)), 0.5)),
        "p95_ms": p95_of(records),
        "mean_ms": fmean(map(_time_ms, answered)) if answered else None,
        "mean_audio_s": fmean(durations_s.values()) if durations_s else None,
        "memory_gb": round(ram_gb + (gpu_gb or 0), 3) if is_whole and ram_gb is not None else None,
        "ram_gb": ram_gb,
        "gpu_gb": gpu_gb,
        "memory_unmeasured": passed.get("unmeasured"),
        "machine": passed.get("machine"),
    }


def p95_of(records: Sequence[Record]) -> dict[str, Any]:
    """A request that failed never answered. `at_least` is the low end, where no high one is known.

    The interval is between two of the times, whose ranks come from the binomial distribution.
    Recordings of one utterance take much the same time, so they count as one.
    """
    times_ms = sorted(map(_time_ms, records))
    sizes = Counter(record.cluster for record in records).values()
    worth = len(records) ** 2 // max(1, sum(size**2 for size in sizes))
    low_ms, high_ms = 0.0, math.inf
    if worth:
        below = np.cumsum([_chance(count, worth) for count in range(worth + 1)])
        low_rank, high_rank = int((below <= _TAIL).sum()), int((below < 1 - _TAIL).sum()) + 1
        if low_rank:
            low_ms = times_ms[low_rank * len(times_ms) // worth - 1]
        if high_rank <= worth:
            high_ms = _at_share(times_ms, high_rank / worth)
    return {
        "value": _finite(_at_share(times_ms, _SHARE)),
        "count": len(records),
        "utterances": len(sizes),
        "interval": [low_ms, high_ms] if math.isfinite(high_ms) else None,
        "at_least": _finite(low_ms),
    }


def _time_ms(record: Record) -> float:
    return math.inf if record.failed_to_run else float(record.timing_ms["total"])


def _at_share(ordered: Sequence[float], share: float) -> float:
    return ordered[math.ceil(round(share * len(ordered), 9)) - 1] if ordered else math.inf


def _chance(count: int, total: int) -> float:
    """That just this many of `total` times are under the true p95."""
    ways = math.lgamma(total + 1) - math.lgamma(count + 1) - math.lgamma(total - count + 1)
    return math.exp(ways + count * math.log(_SHARE) + (total - count) * math.log(1 - _SHARE))


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None
