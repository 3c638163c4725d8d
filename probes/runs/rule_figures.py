"""A rule set's own figures, with intervals by resampling utterances."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np

from voiceprobe.probes.runs.intervals import wilson_interval
from voiceprobe.tools_registry.scoring import Figure, RuleSet

# Utterances are pooled into buckets, so that the work and the memory do not grow with the run.
_BUCKETS = 512
_RESAMPLES = 200


class RuleTally:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._sums: dict[tuple[str, int], dict[str, float]] = defaultdict(
            lambda: defaultdict(float)
        )

    def add(
        self,
        tier: str,
        cluster: int,
        score: Mapping[str, float | None],
        counts: Mapping[str, float],
    ) -> None:
        sums = self._sums[tier, cluster % _BUCKETS]
        sums["samples"] += 1
        for metric, value in score.items():
            if value is not None:
                sums[metric] += value
                sums[f"{metric}_n"] += 1
        for name, count in counts.items():
            sums[name] += count

    def figures(self, only_tier: str | None = None) -> dict[str, dict[str, Any]]:
        cells = {key: sums for key, sums in self._sums.items() if only_tier in (None, key[0])}
        buckets = {bucket: row for row, bucket in enumerate(sorted({key[1] for key in cells}))}
        names = sorted({(tier, name) for (tier, _), sums in cells.items() for name in sums})
        columns = {name: column for column, name in enumerate(names)}
        table = np.zeros((len(buckets), len(names)))
        for (tier, bucket), sums in cells.items():
            for name, value in sums.items():
                table[buckets[bucket], columns[tier, name]] = value
        whole = self._figures_of(names, table.sum(axis=0).tolist()) if cells else []
        if not whole:
            return {}
        draws = np.random.default_rng(0).multinomial(
            len(buckets), [1 / len(buckets)] * len(buckets), _RESAMPLES
        )
        resampled = defaultdict(list)
        for totals in (draws @ table).tolist():
            for figure in self._figures_of(names, totals):
                if figure.value is not None:
                    resampled[figure.key].append(figure.value)
        return {figure.key: _described(figure, resampled[figure.key]) for figure in whole}

    def _figures_of(self, names: list[tuple[str, str]], totals: list[float]) -> list[Figure]:
        by_tier: dict[str, dict[str, float]] = defaultdict(dict)
        for (tier, name), total in zip(names, totals, strict=True):
            if total:
                by_tier[tier][name] = total
        return self._rules.figures(by_tier)


def _described(figure: Figure, resampled: list[float]) -> dict[str, Any]:
    interval = None
    if figure.value is not None and figure.count:
        # Resampling alone gives no width when every sample agrees.
        ends = [figure.value, *wilson_interval(min(figure.value, 1.0), figure.count)]
        ends += np.percentile(resampled, [2.5, 97.5]).tolist() if resampled else []
        interval = [min(ends), max(ends)]
    return {
        "label": figure.label,
        "value": figure.value,
        "count": figure.count,
        "interval": interval,
        "headline": figure.headline,
    }
