"""A data set through systems, saved as it goes; and scoring with no model."""

import gc
import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.contents import tag_names
from voiceprobe.probes.datasets.predictions import Predictions, read_predictions
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.execution.batching import Planned
from voiceprobe.probes.execution.run_writer import Recorder, about_run
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.record import Record
from voiceprobe.probes.result import Result
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.gates import Floor, results_lacking
from voiceprobe.probes.runs.hashes import anchored, rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.summary import Authorship, summarise
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.running import Outcome, Setup
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import assess_output, failure, rescored, stand_in
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.scoring import rule_set

_PROGRESS_EVERY = 1000
_ANSWERS_REMEMBERED = 1000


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
    def label(self) -> str:
        return self.system.label if self.system else str(self.summary["system"])

    @property
    def records(self) -> list[Record]:
        return list(self.read_records())


class Evaluations(Outcome):
    """It is of the samples that were asked for, which may be fewer than its folder holds."""

    has_asked = False
    """Whether systems answered just now. If not, their earlier answers were scored."""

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
    has_asked = True

    @cached_property
    def summaries(self) -> list[dict[str, Any]]:
        return [part.summary | {"warnings": list(self.warnings)} for part in self.parts]

    @property
    def has_failures(self) -> bool:
        return any(part.summary["errors"] for part in self.parts)


def evaluate(setup: Setup, condition: Condition, by: Sequence[str]) -> Evaluations:
    """Run what the folder does not hold yet. Samples that failed to run there are tried again."""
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
        "aids": spec.aids_on,
        **({"front_end": spec.front_end} if spec.front_end else {}),
        "condition": asked.to_dict(),
        "oracle": all(condition.as_text for _, condition in planned),
        "own_conditions": sum(not c.is_clean and c != placed for _, c in planned),
        "rules": recorder.rules,
        "resumed": len(planned) - ran,
        "run": str(recorder.folder.path),
    }
    return Evaluation(spec, recorder.folder.path, summary, records)


def score(setup: Setup, predictions_file: Path, by: Sequence[str], out: Path | None) -> Evaluations:
    """A sample with no prediction is wrong. Results are saved only if `out` is given."""
    # The samples outlast the scoring, so the collector need not search them again and again.
    gc.freeze()
    try:
        return Evaluations([_score(setup, predictions_file, by, out)])
    finally:
        gc.unfreeze()


def _score(setup: Setup, predictions_file: Path, by: Sequence[str], out: Path | None) -> Evaluation:
    dataset, rules, progress = setup.dataset, setup.rules, setup.progress
    known_ids = {sample.sample_id for sample in setup.undrawn.samples}
    predictions = read_predictions(predictions_file, known_ids)
    notes = _mismatches(setup.undrawn, known_ids, predictions, predictions_file)
    name = predictions_file.stem
    records = partial(_scored, dataset, predictions, name, rules)
    if out is None:
        summary = summarise(records(progress), rules, by)
    else:
        settings = {"dataset": rows_hash(dataset.samples), "rules": rules}
        with predictions_file.open("rb") as file:
            made = {"name": name, "predictions": hashlib.file_digest(file, "sha256").hexdigest()}
        folder, about = RunFolder(out), about_run("score", dataset)
        if label := setup.labelling.label:
            about["builds"] = {name: {"label": label, "commit": None, "is_given": True}}
        with folder.writing(settings, {name: made}, about):
            folder.keep_samples(dataset)
            summary = _saving(records(progress), folder, partial(summarise, rules=rules, by=by))
    missing = sum(predictions.by_id.get(sample.sample_id) is None for sample in dataset.samples)
    if missing:
        total = len(dataset.samples)
        notes.insert(0, f"{missing} of {total} samples have no prediction, and count as wrong.")
    summary |= {
        "system": name,
        "rules": rules,
        "missing": missing,
        "notes": [*notes, *summary["notes"]],
        "run": out and str(out),
    }
    return Evaluation(None, out, summary, records)


def rescore_run(run: SavedRun, rules: str, by: Sequence[str], out: Path | None) -> Evaluations:
    """A run's stored outputs under other rules. The run itself is left as it is."""
    if not run.traits.is_benchmark:
        raise VoiceprobeError(
            f"{run.path} is a run of `{run.kind}`, whose trials were chosen by its own rules. "
            "Only a run of `eval` or `score` can be scored again."
        )
    rule_set(rules)
    if out is not None and out.resolve() == run.path.resolve():
        raise VoiceprobeError(f"{out} is the run itself. Give --out a new folder.")

    def evaluation(name: str, folder: RunFolder | None) -> Evaluation:
        records = partial(_rescored, run, name, rules)
        summed = partial(summarise, rules=rules, by=by)
        summary = _saving(records(), folder, summed)
        about = run.about(name) | {"rules": rules, "run": out and str(out)}
        if summary["samples"] < run.planned:
            summary["notes"].insert(
                0, f"The run is unfinished: it has {summary['samples']} of {run.planned} samples."
            )
        return Evaluation(run.spec(name), out, summary | about, records)

    if out is None:
        return Evaluations([evaluation(name, None) for name in run.systems], run)
    folder = RunFolder(out)
    origin = str(run.path.resolve())
    if folder.exists and folder.manifest().rescored_from != origin:
        raise VoiceprobeError(f"{out} holds another run. Give --out a new folder.")
    own = ("format_version", "samples", "settings", "systems")
    about = {name: fact for name, fact in run.manifest.to_dict().items() if name not in own}
    about |= about_run(run.kind, run.dataset) | {"rescored_from": origin}
    with folder.writing(run.settings | {"rules": rules}, run.manifest.systems, about):
        folder.keep_samples(run.dataset)
        return Evaluations([evaluation(name, folder) for name in run.systems], run)


def _scored(
    dataset: Dataset,
    predictions: Predictions,
    name: str,
    rules: str,
    progress: Progress = no_progress,
) -> Iterator[Record]:
    system, condition = stand_in(name, dataset.language), Condition()
    # Large sets repeat their labels, and systems their answers.
    known: dict[tuple[int, int, str, str], Record] = {}
    for index, sample in enumerate(dataset.samples):
        if index and not index % _PROGRESS_EVERY:
            progress("Scoring", index / len(dataset.samples))
        if (output := predictions.by_id.get(sample.sample_id)) is None or output.failure:
            cause = VoiceprobeError(output.failure if output else "No prediction was given.")
            yield (
                failure(sample, condition, system, cause, rules).to_record().updated(elsewhere=True)
            )
            continue
        prediction = Prediction(
            output.raw, output.tool_calls, output.transcript, notes=output.notes
        )
        unwritten = repr((output.tool_calls, output.notes))
        key = id(sample.expectation), id(sample.tools), output.raw, unwritten
        if key in known:
            own = Result(sample, system, condition, "ok", prediction).sample_fields()
            yield msgspec.structs.replace(known[key], **own)
            continue
        if len(known) == _ANSWERS_REMEMBERED:
            known.clear()
        result = assess_output(sample, condition, system, prediction, rules)
        known[key] = result.unmasked_record().updated(elsewhere=True)
        yield known[key]


def _rescored(run: SavedRun, name: str, rules: str) -> Iterator[Record]:
    system = run.spec(name) or stand_in(name, run.dataset.language)
    for record in run.records(name):
        yield rescored(record, run.sample(record.sample_id), system, rules)


def _saving(
    records: Iterator[Record],
    folder: RunFolder | None,
    summed: Callable[[Iterable[Record]], dict[str, Any]],
) -> dict[str, Any]:
    if folder is None:
        return summed(records)
    with folder.naming_disk_faults():
        return summed(folder.results.appending_changed(records))


def _mismatches(
    dataset: Dataset, known: set[str], predictions: Predictions, file: Path
) -> list[str]:
    unknown = [sample_id for sample_id in predictions.by_id if sample_id not in known]
    if len(unknown) == len(predictions.by_id):
        raise VoiceprobeError(
            f"No id in {file} is a sample of {dataset.source}. Its first is {unknown[0]!r}, and "
            f"the data set's first is {dataset.samples[0].sample_id!r}."
        )
    notes = []
    if unknown:
        notes.append(
            f"Left out, as the data set lacks their samples: "
            f"{count_in_words(len(unknown), 'prediction')}. The first is {unknown[0]!r}."
        )
    if predictions.repeated:
        lines = count_in_words(predictions.repeated, "line")
        notes.append(f"A sample's id is repeated on {lines}. The last one counts.")
    return notes
