"""Gates for CI: the figure that a run must reach, and which stored answers may count for it."""

import itertools
import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from itertools import product
from pathlib import Path
from typing import Any, Self

from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import METRICS
from voiceprobe.probes.runtime.folder_lock import claiming
from voiceprobe.probes.systems.revisions import OF_FILES, our_code
from voiceprobe.probes.systems.spec import SystemSpec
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
        if reaches(value, self.fraction):
            return None
        return (
            f"{system} has {metric} of {value * 100:.6g}% over {summary['counts'][self.metric]} "
            f"results, which is under {self.fraction * 100:.6g}%."
        )


def reaches(share: float, least: float) -> bool:
    return share >= least - _ROUNDING


def results_lacking(run: SavedRun, system: str, held: int) -> int:
    """Of a system that has `held` results. Each sample runs once, and at each point of a sweep."""
    # A sweep that was stopped while renewing its trials has at least one to go.
    least = int(run.manifest.mixes_recordings)
    return max(least, run.planned * trials_per_sample(run.manifest.grids_of(system)) - held)


def trials_per_sample(grids: Iterable[Mapping[str, Any]]) -> int:
    """The clean one, and one at each point of any of these stored grids."""
    points: set[tuple[object, ...]] = set()
    for grid in grids:
        points.update(product(map(str, grid["noises"]), grid["snrs_db"], grid["seeds"]))
        points.update(product((each["name"] for each in grid.get("cabins", ())), grid["seeds"]))
    return 1 + len(points)


def set_aside(out: Path, inputs: Iterable[str | Path] = ()) -> None:
    """Give a run's folder another name, in one step, so that a kill leaves it whole."""
    if not (folder := RunFolder(out)).exists:
        return
    folder.manifest()  # Some other program's run.json is refused.
    place = out.resolve()
    for needed in Path.cwd(), *map(Path, inputs):
        if needed.resolve().is_relative_to(place) and needed.exists():
            raise VoiceprobeError(
                f"--fresh would move {out} aside, and with it {needed}, which is in use. Use a new "
                "folder."
            )
    with claiming(place):
        names = (place.with_name(f"{place.name}.earlier-{number}") for number in itertools.count(1))
        aside = next(name for name in names if not (name.exists() or name.is_symlink()))
    with folder.naming_disk_faults():
        place.rename(aside)
        if out.is_symlink():
            place.mkdir()
    logging.getLogger("voiceprobe").warning(f"The earlier results of {out} are now in {aside}")


def finished_systems(run: SavedRun, named: Iterable[str]) -> list[str]:
    """Those for which a command has come to its end, so that another is no mere resume.

    One that is done while another of the same command is not was only stopped. A sample that
    failed to run has been asked.
    """
    held = run.result_counts()
    done = {name for name, count in held.items() if not results_lacking(run, name, count)}
    finished = set(run.manifest.finished)
    for together in set(run.systems), set(named) & set(run.systems):
        if together <= done:
            finished |= together
    return sorted(finished)


@contextmanager
def remembering_finished(
    folder: RunFolder, earlier: SavedRun, named: Iterable[str]
) -> Iterator[None]:
    """A finished run that grows would look as if it had only been stopped, until it is whole."""
    if finished := finished_systems(earlier, named) if earlier.traits.asks_once else []:
        folder.note(finished=finished)
    yield
    run = SavedRun(folder.path)
    held = run.result_counts()
    if finished and not any(results_lacking(run, name, held[name]) for name in run.systems):
        folder.note(finished=[])


def check_gate(out: Path | None, specs: Sequence[SystemSpec], asked_nothing: bool = False) -> None:
    """Refuse a gate on answers that a system might not give now. A stopped run may go on."""
    if out is None or not RunFolder(out).exists:
        return
    run = SavedRun(out)
    finished = finished_systems(run, [spec.name for spec in specs])
    for spec in specs:
        is_over = asked_nothing or spec.name in finished
        if is_over and run.first_answer(spec.name) and (doubt := _doubt(run, spec)):
            raise VoiceprobeError(
                f"{out} holds earlier answers of {spec.name}, and {doubt}. A gate passes only on "
                "answers from the system as it is now. Add --fresh to ask again, which keeps the "
                "earlier results beside the new."
            )


def _doubt(run: SavedRun, spec: SystemSpec) -> str:
    """Empty where the same weights would give the same answers. Loading checks the weights."""
    if spec.has_server:
        return "its server may have changed since"
    if spec.caller.runs_users_code:
        return "its code may answer otherwise by now"
    if spec.front_end:
        return "its front end may work otherwise by now"
    revisions = run.manifest.revisions_of(spec.name)
    if any(revision.startswith(OF_FILES) for revision in revisions.values()):
        return "its model's folder may have changed since"  # Its fingerprint reads only a part.
    if run.manifest.code != [our_code()]:
        return "voiceprobe or a library that runs its models has changed since"
    return ""
