"""What the judges found, from a run's folder alone."""

from collections import Counter
from typing import Any

from voiceprobe.probes.judging.agreement import agreements, own_answer_warnings
from voiceprobe.probes.judging.figures import Figure
from voiceprobe.probes.judging.importing import lines_of
from voiceprobe.probes.judging.tasks import FIGURES
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts


def findings(run: SavedRun) -> dict[str, Any]:
    verdicts = RunVerdicts(run)
    agreement = agreements(run)
    warnings = [entry["warning"] for entry in agreement if entry["warning"]]
    for judge in verdicts.judges:
        warnings += [*own_answer_warnings(run, judge), *_gaps(run, verdicts, judge)]
    return {
        "judges": {
            judge: {system: _figures(run, judge, system) for system in run.systems}
            for judge in verdicts.judges
        },
        "agreement": agreement,
        "warnings": list(dict.fromkeys(warnings)),
    }


def _figures(run: SavedRun, judge: str, system: str) -> dict[str, Figure]:
    return {name: f for figures in FIGURES for name, f in figures(run, judge, system).items()}


def _gaps(run: SavedRun, verdicts: RunVerdicts, judge: str) -> list[str]:
    lines = lines_of(run, verdicts, judge)
    causes = Counter(line["reason"] for line in lines if line["choice"] is None)
    return [
        f"{judge} left {causes.total():,} of its questions not judged, {count:,} of them for this "
        f"cause: {cause}"
        for cause, count in causes.most_common(1)
    ]
