"""A figure that a run must reach, for CI."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from itertools import product
from typing import Any, Self

from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import METRICS
from voiceprobe.tools_registry.errors import VoiceprobeError

DEFAULT_METRIC = "exact_match"
_METRIC_WORDS = {
    "exact_match": "exact match",
    "tool_accuracy": "tool accuracy",
    "param_f1": "parameter F1",
}
# A mean of fractions can fall a rounding error short of what it equals.
_ROUNDING = 1e-12


@dataclass(frozen=True)
class Floor:
    fraction: float
    metric: str = DEFAULT_METRIC

    @classmethod
    def of(cls, given: object, metric: str = DEFAULT_METRIC) -> Self:
        """From 0.9 or "90%"."""
        if metric not in METRICS:
            raise VoiceprobeError(f"{metric!r} is not a metric. Use one of: {', '.join(METRICS)}.")
        text = str(given).strip()
        try:
            fraction = float(Decimal(text.removesuffix("%")) / (100 if text.endswith("%") else 1))
        except (InvalidOperation, ArithmeticError):
            fraction = -1
        if 1 < fraction <= 100 and not text.endswith("%"):
            raise VoiceprobeError(
                f"The floor {text} is ambiguous. Write {fraction / 100:g} or {text}%."
            )
        if not 0 <= fraction <= 1:
            raise VoiceprobeError(
                f"The floor {text!r} is not a fraction from 0 to 1. Write it like 0.9 or 90%."
            )
        return cls(fraction, metric)

    def missed_by(self, summary: Mapping[str, Any]) -> str | None:
        """Why a system's summary does not pass. Its `lacking` counts results not yet there."""
        system, metric = summary["system"], _METRIC_WORDS[self.metric]
        if lacking := summary.get("lacking"):
            return f"The run of {system} is unfinished ({lacking} to go), so it cannot pass."
        if 0 < summary["samples"] == summary["errors"]:
            return f"Every sample of {system} failed to run, so it cannot pass."
        if (value := summary[self.metric]) is None:
            return f"No sample of {system} has a label that gives {metric}, so it cannot pass."
        if value >= self.fraction - _ROUNDING:
            return None
        return (
            f"{system} has {metric} of {value * 100:.6g}% over {summary['counts'][self.metric]} "
            f"results, which is under {self.fraction * 100:.6g}%."
        )


def results_lacking(run: SavedRun, system: str, held: int) -> int:
    """Of a system that has `held` results. Each sample runs once, and at each point of a sweep."""
    points: set[tuple[object, ...]] = set()
    for grid in run.manifest.grids_of(system):
        points.update(product(map(str, grid["noises"]), grid["snrs_db"], grid["seeds"]))
        points.update(product((each["name"] for each in grid.get("cabins", ())), grid["seeds"]))
    # A sweep that was stopped while renewing its trials has at least one to go.
    least = int(run.manifest.mixes_recordings)
    return max(least, run.planned * (1 + len(points)) - held)
