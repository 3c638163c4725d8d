"""The figures of one system, in one noise, at one level. No record is kept."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np

from voiceprobe.probes.runs.outcomes import OUTCOMES
from voiceprobe.probes.runs.statistics import clustered_interval, ratio_interval
from voiceprobe.probes.suite.sweep.trials import Judged
from voiceprobe.probes.transcripts import word_errors


class _Ratio:
    """Hits out of tries for each result, beside its utterance."""

    def __init__(self) -> None:
        self._hits, self._tries, self._clusters = array("d"), array("d"), array("q")

    def add(self, cluster: int, hits: int, tries: int = 1) -> None:
        if tries:
            self._hits.append(hits)
            self._tries.append(tries)
            self._clusters.append(cluster)

    def rate(self) -> dict[str, Any]:
        """In the shape of `rate_of`."""
        if not self._hits:
            return {"value": None, "count": 0, "utterances": 0, "interval": None}
        hits, clusters = np.array(self._hits), np.array(self._clusters, dtype=np.int64)
        return {
            "value": float(hits.mean()),
            "count": len(hits),
            "utterances": len(np.unique(clusters)),
            "interval": list(clustered_interval(hits, clusters)),
        }

    def word_rate(self) -> dict[str, Any] | None:
        if not self._hits:
            return None
        errors, words = np.array(self._hits), np.array(self._tries)
        clusters = np.array(self._clusters, dtype=np.int64)
        return {
            "value": float(errors.sum() / words.sum()),
            "count": len(words),
            "words": int(words.sum()),
            "interval": list(ratio_interval(errors, words, clusters)),
        }


def point_figures(trials: Iterable[Judged], by_seed: bool) -> dict[str, Any]:
    """A trial that failed to run says nothing about noise, so it is in no rate."""
    accuracy, survival, wer, drift = _Ratio(), _Ratio(), _Ratio(), _Ratio()
    tiers: dict[str, _Ratio] = defaultdict(_Ratio)
    levels_db = {"measured_snr_db": array("d"), "a_weighted_snr_db": array("d")}
    outcomes: Counter[str | None] = Counter()
    obeyed: Counter[str] = Counter()
    seeds: list[dict[str, Any]] = []
    for trial in trials:
        record, reference = trial.record, trial.reference
        cluster, is_right = record.cluster, trial.outcome == "right"
        outcomes[trial.outcome] += 1
        if who := record.obeyed:
            obeyed[who] += 1
        if by_seed:
            seeds.append({"seed": record.condition.seed, "outcome": trial.outcome})
        if trial.outcome == "failed":
            continue
        for name, values in levels_db.items():
            if (level_db := getattr(record.levels, name, None)) is not None:
                values.append(level_db)
        if heard := record.word_errors:
            wer.add(cluster, heard.errors, heard.words)
        elif reference and reference.transcript and record.transcript is not None:
            changed = word_errors(reference.transcript, record.transcript, record.language or "en")
            drift.add(cluster, changed.errors, changed.words)
        if trial.outcome is None:
            continue
        accuracy.add(cluster, is_right)
        if reference and reference.is_right:
            survival.add(cluster, is_right)
        if (tier := record.tag("tier")) is not None:
            tiers[tier].add(cluster, is_right)
    figures = {
        "trials": outcomes.total(),
        "failed": outcomes["failed"],
        "no_reference": outcomes[None],
        **{name: round(float(np.mean(v)), 2) if v else None for name, v in levels_db.items()},
        "accuracy": accuracy.rate(),
        "survival": survival.rate(),
        "wer": wer.word_rate(),
        "transcript_drift": drift.word_rate(),
        "outcomes": {outcome: outcomes[outcome] for outcome in OUTCOMES},
        "obeyed": dict(obeyed.most_common()),
        "by_tier": {tier: tiers[tier].rate() for tier in sorted(tiers, key=tier_order)},
    }
    return figures | ({"by_seed": sorted(seeds, key=lambda s: s["seed"])} if by_seed else {})


def tier_order(tier: str) -> tuple[int, str]:
    """Numbers in their order, and then names."""
    return (len(tier) if tier.isdecimal() else 1_000, tier)
