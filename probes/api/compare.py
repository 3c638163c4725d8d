"""Two runs on the same samples."""

from collections.abc import Sequence
from typing import Any

from voiceprobe.probes.api.arguments import FilePath, run_from, texts_from
from voiceprobe.probes.api.results import Run
from voiceprobe.probes.runs.comparison import RunComparison, sides_of
from voiceprobe.probes.runs.gates import DEFAULT_METRIC, Floor


def compare(
    before: Run | FilePath,
    after: Run | FilePath | None = None,
    *,
    system: str | Sequence[str] = (),
    fail_under: float | str | None = None,
    metric: str = DEFAULT_METRIC,
    fail_on_regression: bool = False,
) -> dict[str, Any]:
    """What `voiceprobe compare --json` prints. Without `after`, two systems of one run.

    A gate raises nothing: `gates_missed` says why each was missed, and is empty if none was.
    """
    floor = None if fail_under is None else Floor.of(fail_under, metric)
    later = None if after is None else run_from(after, "after")
    comparison = RunComparison(*sides_of(run_from(before, "before"), later, texts_from(system)))
    missed = comparison.gates_missed(floor, fail_on_regression)
    return comparison.findings() | {"gates_missed": missed}
