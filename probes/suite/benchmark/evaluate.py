"""A data set through one system or several, saved as it goes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.datasets.selection import tag_names
from voiceprobe.probes.execution.batching import Planned
from voiceprobe.probes.execution.run_writer import Recorder
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.gates import Floor, results_lacking
from voiceprobe.probes.runs.hashes import anchored
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.summary import Authorship, summarise
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.suite.running import Outcome, Setup
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError


@dataclass(frozen=True)
class Evaluation:
    """One system's part of a run."""

    system: SystemSpec | None
    """None for predictions that were made elsewhere."""
    folder: Path | None
    """None if nothing was saved."""
    summary: dict[str, Any]
    read_records: Callable[[], Iterator[Record]]

    @property
    def records(self) -> list[Record]:
        return list(self.read_records())


class Evaluations(Outcome):
    """It is of the samples that were asked for, which may be fewer than its folder holds."""

    def __init__(self, parts: list[Evaluation], source: SavedRun | None = None) -> None:
        """`source` is the run that was scored again."""
        self.parts, self.folder, self._source = parts, parts[0].folder, source

    @cached_property
    def summaries(self) -> list[dict[str, Any]]:
        return [part.summary for part in self.parts]

    def records(self) -> Iterator[Record]:
        return (record for part in self.parts for record in part.read_records())

    @property
    def has_failures(self) -> bool:
        """No model ran."""
        return False

    def _missed(self, floor: Floor) -> list[str]:
        summaries = self.summaries
        if source := self._source:
            gaps = (results_lacking(source, each["system"], each["samples"]) for each in summaries)
            summaries = [s | {"lacking": gap} for s, gap in zip(summaries, gaps, strict=True)]
        return list(filter(None, map(floor.missed_by, summaries)))


class _Asked(Evaluations):
    @cached_property
    def summaries(self) -> list[dict[str, Any]]:
        return [part.summary | {"warnings": list(self.warnings)} for part in self.parts]

    @property
    def has_failures(self) -> bool:
        return any(part.summary["errors"] for part in self.parts)


def evaluate(setup: Setup, condition: Condition, by: Sequence[str]) -> Evaluations:
    """Run what the folder does not hold yet. Samples that failed to run there are tried again."""
    check_tags(setup.undrawn, by)
    planned = setup.planned(condition)
    setup.load(planned)
    with setup.recording(setup.settings(condition)) as recorder:
        # A system at a time, so that they need not fit in memory together.
        return _Asked(
            [_run(each, planned, condition, recorder, by, setup.progress) for each in setup.systems]
        )


def check_tags(dataset: Dataset, wanted: Sequence[str]) -> None:
    known = tag_names(dataset) if wanted else []
    if unknown := [tag for tag in wanted if tag not in known]:
        raise VoiceprobeError(
            f"{dataset.source} has no tag {unknown[0]!r} to break the figures down by. "
            f"Its tags are: {', '.join(known) or 'none'}."
        )


def _run(
    system: System,
    planned: Sequence[Planned],
    asked: Condition,
    recorder: Recorder,
    by: Sequence[str],
    progress: Progress,
) -> Evaluation:
    spec, ran = system.spec, recorder.ensure(system, planned, progress)
    records = partial(recorder.records, system, planned)
    placed = anchored(asked)
    summary: dict[str, Any] = summarise(records(), recorder.rules, by, Authorship(spec)) | {
        "system": spec.name,
        "baseline": spec.baseline,
        "aids": spec.aids.switched_on,
        **({"front_end": spec.front_end} if spec.front_end else {}),
        "condition": asked.to_dict(),
        "oracle": all(condition.as_text for _, condition in planned),
        "own_conditions": sum(not c.is_clean and c != placed for _, c in planned),
        "rules": recorder.rules,
        "resumed": len(planned) - ran,
        "run": str(recorder.folder.path),
    }
    return Evaluation(spec, recorder.folder.path, summary, records)
