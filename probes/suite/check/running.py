"""Checking a suite: a new run of `eval` for each condition and repeat, and then the verdicts."""

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from contextvars import Context
from dataclasses import dataclass, replace
from pathlib import Path

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.options import path_from
from voiceprobe.probes.runs.comparison import Side
from voiceprobe.probes.runs.folder import RunFolder, new_run_path
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.folder_lock import StoppedError
from voiceprobe.probes.runtime.folders import hosts_folder
from voiceprobe.probes.runtime.http import stopping_at_an_outage
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.suite.benchmark import Evaluate
from voiceprobe.probes.suite.check import Check
from voiceprobe.probes.suite.check.baseline import baseline_sides, earlier_copies, write_baseline
from voiceprobe.probes.suite.check.requirements import (
    Answers,
    Latency,
    NoRegression,
    Requirement,
    Verdict,
)
from voiceprobe.probes.suite.check.suite_file import Suite, read_suite
from voiceprobe.probes.suite.running import check_noise, condition_for, run_probe
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import read_text
from voiceprobe.tools_registry.validation import nearest_name

EVERY_SAMPLE_RUNS = "every sample runs"


@dataclass(frozen=True)
class Part:
    """One system in one condition."""

    system: str
    condition: str
    answers: Answers
    verdicts: Sequence[Verdict]


@dataclass(frozen=True)
class Checked:
    parts: Sequence[Part]
    runs: Sequence[SavedRun]
    notes: Sequence[str]

    @property
    def verdicts(self) -> list[Verdict]:
        return [verdict for part in self.parts for verdict in part.verdicts]

    @property
    def has_passed(self) -> bool:
        return all(verdict.is_met for verdict in self.verdicts)


def check_suite(options: Check, progress: Progress) -> Checked:
    file = expanded(path_from(options.suite, "suite")).absolute()
    text = read_text(file)
    with _working_in(file.parent), _warning_once():
        # In a context of its own, an error names a key of the file, and not a flag.
        suite = Context().run(read_suite, text, file, options.system)
        suite = replace(suite, repeat=options.repeat or suite.repeat)
        return _Checker(suite, options, progress).check()


class _Checker:
    def __init__(self, suite: Suite, options: Check, progress: Progress) -> None:
        """It refuses all that it can before the first question."""
        self._suite, self._options, self._progress = suite, options, progress
        self._outage = ""
        dataset = suite.evaluate.draw(suite.evaluate.open(progress))
        self._specs = [system.spec for system in suite.evaluate.systems(dataset.language)]
        _check_measurable(suite, dataset.samples)
        self._baselines = self._read_baselines()

    def check(self) -> Checked:
        suite, parts, runs = self._suite, [], []
        for condition, requirements in suite.requirements.items():
            own = self._ask(condition, is_timed=any(isinstance(r, Latency) for r in requirements))
            if self._options.update_baseline:
                requirements = [r for r in requirements if not isinstance(r, NoRegression)]
            for spec in self._specs:
                sides = [Side(run, spec.name) for run in own]
                baseline = self._baselines.get((condition, spec.name), [])
                answers = Answers(sides, baseline, suite.marks)
                verdicts = self._verdicts(answers, requirements)
                parts.append(Part(spec.label, _label(condition, answers), answers, verdicts))
            runs += own
        firsts = [side for part in parts for side in part.answers.repeats[:1]]
        notes = [note for side in firsts for note in side.run.summary(side.system)["notes"]]
        if self._options.update_baseline and suite.baseline:
            notes.append(self._update(suite.baseline, runs))
        return Checked(parts, runs, [" ".join(note.split()) for note in dict.fromkeys(notes)])

    def _read_baselines(self) -> dict[tuple[Condition, str], list[Side]]:
        folder, is_updating = self._suite.baseline, self._options.update_baseline
        required = self._suite.requirements.items()
        compared = [condition for condition, each in required if NoRegression() in each]
        if not (folder and compared):
            if folder or compared or is_updating:
                raise VoiceprobeError(
                    'A baseline takes baseline = "FOLDER" at the top of the suite, and '
                    "no_regression = true in a [[require]] table. Give both."
                )
            return {}
        if is_updating:
            earlier_copies(folder)
            return {}
        is_alone = len(self._specs) == 1
        return {
            (condition, spec.name): baseline_sides(folder, condition, spec.name, is_alone)
            for condition in compared
            for spec in self._specs
        }

    def _ask(self, condition: Condition, is_timed: bool) -> list[SavedRun]:
        """A new folder has no answer to reuse. After an outage, nothing more is sent."""
        probe = replace(self._suite.evaluate, noise=condition, build=self._options.build)
        if is_timed:  # Only a request that goes alone has a latency.
            probe = replace(probe, in_flight=1, batch=1)
        outs: list[Path] = []

        def progress(step: str, fraction: float | None = None, /) -> None:
            repeat = f", repeat {len(outs)}" if len(outs) > 1 else ""
            self._progress(f"{step} ({condition.label}{repeat})", fraction)

        while len(outs) < self._suite.repeat and not self._outage:
            outs.append(new_run_path())
            self._outage = _run(replace(probe, out=outs[-1]), progress)
        return [SavedRun(out) for out in outs if RunFolder(out).exists]

    def _verdicts(self, answers: Answers, requirements: Sequence[Requirement]) -> list[Verdict]:
        failures = [record for record in answers.records if record.failed_to_run]
        failed = {record.sample_id for record in failures}
        total = f"{len(answers.by_sample) - len(failed):,} of {len(answers.by_sample):,} ran"
        cause = self._outage or (f"{total}. {failures[0].error}" if failures else "")
        ran = Verdict(EVERY_SAMPLE_RUNS, cause or total, not cause, len(failed), failed)
        if self._outage or len(failures) == len(answers.records):
            return [ran, *(Verdict(str(each), "it did not answer", None) for each in requirements)]
        return [ran, *(each.verdict(answers) for each in requirements)]

    def _update(self, folder: Path, runs: Sequence[SavedRun]) -> str:
        if self._outage or any(record.failed_to_run for run in runs for record in run.records()):
            return "The baseline was left as it was, since not every sample ran."
        write_baseline(folder, runs)
        return f"These results are now the baseline, in {folder}. Nothing was compared with it."


def _run(probe: Evaluate, progress: Progress) -> str:
    """Gives the cause, if the system was out of reach."""
    try:
        with stopping_at_an_outage():
            run_probe(probe, progress, project=Path.cwd())
    except KeyboardInterrupt as interrupt:
        interrupt.__notes__ = []  # They say how to resume, which a check never does.
        raise
    except VoiceprobeError as error:
        stops = [each for each in _causes(error) if isinstance(each, StoppedError)]
        if not stops:
            raise
        return str(stops[-1])
    return ""


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


def _check_measurable(suite: Suite, samples: Sequence[Sample]) -> None:
    tools = {tool.name for registry in {sample.tools for sample in samples} for tool in registry}
    if unknown := sorted(suite.marks.tools.keys() - tools):
        nearest = nearest_name(unknown[0], sorted(tools))
        raise VoiceprobeError(f"[risk] names {unknown[0]}, which is no tool. Try {nearest}.")
    for condition, requirements in suite.requirements.items():
        check_noise(condition)
        for sample in samples:
            condition_for(sample, condition)
        for requirement in requirements:
            try:
                requirement.check(samples, suite.marks)
            except VoiceprobeError as error:
                raise VoiceprobeError(f"“{requirement}” cannot be measured: {error}") from None


def _label(asked: Condition, answers: Answers) -> str:
    """From the results, since a sample may be only text, or bring a condition of its own."""
    labels = {record.condition.label for record in answers.records} or {asked.label}
    return labels.pop() if len(labels) == 1 else "Each sample as it was saved"


@contextmanager
def _working_in(folder: Path) -> Iterator[None]:
    """So every path is relative to the suite, even one that the user's own code opens."""
    if os.environ.get("VOICEPROBE_HOME"):
        os.environ["VOICEPROBE_HOME"] = str(hosts_folder().absolute())
    with chdir(folder):
        yield


@contextmanager
def _warning_once() -> Iterator[None]:
    """Each run would give the same warnings."""
    log, given = logging.getLogger("voiceprobe"), set()

    def is_new(record: logging.LogRecord) -> bool:
        was_given = record.getMessage() in given
        given.add(record.getMessage())
        return not was_given

    log.addFilter(is_new)
    try:
        yield
    finally:
        log.removeFilter(is_new)
