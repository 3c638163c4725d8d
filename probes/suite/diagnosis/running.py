"""Running the experiments: as text, as clean audio, and with the speech gate off."""

import copy
from collections.abc import Callable, Sequence
from pathlib import Path

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.execution.batching import Pacing, Planned
from voiceprobe.probes.execution.rescoring import rescored
from voiceprobe.probes.execution.run_writer import Recorder, load_for, recording
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.hashes import audio_hash, clip_digests, condition_setting, rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.saved_systems import runnable_spec
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.stored import as_json
from voiceprobe.probes.suite.diagnosis.evidence import (
    AS_TEXT,
    CLEAN,
    GATE_OFF,
    Copied,
    Evidence,
    evidence_in,
)
from voiceprobe.probes.suite.evaluate import check_noise, condition_for
from voiceprobe.probes.systems.asr_stage import sharing_transcripts
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.scoring import DEFAULT_RULES, rule_set

KIND = "diagnose"
_SOURCE_KINDS = ("eval", "sweep")
# Where each stage ends, as a share of one system's work. The number of failures is not yet known.
_STAGES = {
    "the samples": (0.0, 0.5),
    "the samples as text": (0.5, 0.6),
    "the failures as clean audio": (0.6, 0.8),
    "the failures with the gate off": (0.8, 1.0),
}


def diagnose(
    dataset: Dataset,
    systems: Sequence[System],
    condition: Condition,
    *,
    rules: str = DEFAULT_RULES,
    out: Path | None = None,
    pacing: Pacing | None = None,
    progress: Progress = no_progress,
) -> SavedRun:
    """Run the samples, then the experiments on those that fail. The same `out` resumes."""
    rule_set(rules)
    planned = [(sample, condition_for(sample, condition)) for sample in dataset.samples]
    check_noise(condition)
    settings = {
        "dataset": rows_hash(dataset.samples),
        "clips": clip_digests(dataset.samples),
        "condition": condition_setting(condition),
        "rules": rules,
    }
    if len(systems) == 1:
        # Before the folder is made, so that a system that cannot load leaves no empty run.
        load_for(systems[0], planned, progress)
    dataset.fetch([sample for sample, how in planned if not how.as_text], progress)
    with (
        recording(KIND, dataset, _with_copies(systems), settings, out, pacing) as recorder,
        sharing_transcripts(),
    ):
        for index, system in enumerate(systems):
            stage = _stages(progress, system, index, len(systems))
            recorder.ensure(system, planned, stage("the samples"))
            _experiment(recorder, system, dataset, stage)
    return SavedRun(recorder.folder.path, dataset)


def can_be_diagnosed(run: SavedRun) -> bool:
    return run.kind in _SOURCE_KINDS


def diagnose_run(
    source: SavedRun,
    systems: Sequence[System] | None = None,
    *,
    out: Path | None = None,
    pacing: Pacing | None = None,
    progress: Progress = no_progress,
) -> SavedRun:
    """Diagnose the failures of an `eval` or a `sweep`, which is only read.

    `systems` are some of the run's own, as `systems_of` gives them. The default is all.
    """
    systems = systems_of(source) if systems is None else systems
    if out is not None and out.resolve().is_relative_to(source.path.resolve()):
        raise VoiceprobeError(f"{out} is within the run to be diagnosed. Give --out a new folder.")
    dataset = source.dataset
    results = {system.spec.name: list(source.records(system.spec.name)) for system in systems}
    _check_audio(source, [record for records in results.values() for record in records])
    origin = str(source.path.resolve())
    settings = {"dataset": rows_hash(dataset.samples), "rules": source.rules, "source_run": origin}
    with (
        recording(KIND, dataset, _with_copies(systems), settings, out, pacing) as recorder,
        sharing_transcripts(),
    ):
        for index, system in enumerate(systems):
            name = system.spec.name
            # So that experiments on other weights are refused.
            recorder.folder.note_loaded(name, **as_json(source.manifest.loaded.get(name, {})))
            # By today's scoring, as the experiments will be.
            scored = (
                rescored(record, source.sample(record.sample_id), system.spec, source.rules)
                for record in results[name]
            )
            _copy(recorder, [record.with_part(Copied(origin)) for record in scored])
            _experiment(recorder, system, dataset, _stages(progress, system, index, len(systems)))
    return SavedRun(recorder.folder.path, dataset)


def systems_of(source: SavedRun, names: Sequence[str] = ()) -> list[System]:
    """Those named, or all, as the run defines them."""
    if not can_be_diagnosed(source):
        raise VoiceprobeError(
            f"{source.path} holds a run of `{source.kind}`. Give a run of `eval` or `sweep`, "
            "or a data set."
        )
    systems = []
    for name in dict.fromkeys(names) or source.systems:
        if (spec := runnable_spec(source, source.one_system(name))) is None:
            raise VoiceprobeError(
                f"{source.path} does not define {name}, so it cannot be run again. "
                "Diagnose its data set, and name a system."
            )
        systems.append(build_system(spec))
    return systems


def _experiment(
    recorder: Recorder, system: System, dataset: Dataset, stage: Callable[[str], Progress]
) -> None:
    samples = {sample.sample_id: sample for sample in dataset.samples}

    def heard() -> list[Evidence]:
        found = evidence_in(SavedRun(recorder.folder.path), system.spec.name)
        return [e for e in found if e.is_heard and e.is_scored and _id(e) in samples]

    def run(step: str, on: System, trials: Sequence[tuple[str, Condition]]) -> None:
        planned: list[Planned] = [(samples[name], how) for name, how in dict.fromkeys(trials)]
        recorder.ensure(on, planned, stage(step))

    cases = heard()
    with_words = [e for e in cases if samples[_id(e)].has_text and not _is_copied(e.text)]
    run("the samples as text", system, [(_id(e), AS_TEXT) for e in with_words])
    noisy = [e for e in cases if e.is_failure and e.is_noisy and not _is_copied(e.clean)]
    run("the failures as clean audio", system, [(_id(e), CLEAN) for e in noisy])
    gated = [e for e in heard() if e.is_failure and e.is_gated]
    trials = [(_id(e), e.condition) for e in gated]
    trials += [(_id(e), CLEAN) for e in gated if e.fails_without_noise_too]
    run("the failures with the gate off", _without_gate(system), trials)


def _id(evidence: Evidence) -> str:
    return evidence.observed.sample_id


def _is_copied(record: Record | None) -> bool:
    return record is not None and record.has_part(Copied)


def _copy(recorder: Recorder, records: Sequence[Record]) -> None:
    held = recorder.folder.results
    recorder.folder.append(*[each for each in records if held.get(held.key_of(each)) != each])


def _check_audio(source: SavedRun, records: Sequence[Record]) -> None:
    """An experiment on other audio would say nothing about the stored result."""
    if not records:
        raise VoiceprobeError(f"{source.path} holds no results yet. Finish the run first.")
    heard = {
        record.sample_id: record.audio_hash
        for record in records
        if not record.oracle and not record.failed_to_run
    }
    for sample_id, before in heard.items():
        now = audio_hash(source.sample(sample_id))
        if (now is None and not source.sample(sample_id).has_audio) or before not in (None, now):
            raise VoiceprobeError(
                f"The audio of {sample_id} has {'changed' if now else 'gone'} since {source.path} "
                "was run. Put it back, or diagnose the data set or the take itself."
            )


def _with_copies(systems: Sequence[System]) -> list[System]:
    return [*systems, *(_without_gate(s) for s in systems if s.spec.aids.speech_gate)]


def _without_gate(system: System) -> System:
    """It shares the system's loaded parts, none of which knows of the gate."""
    spec, ungated = system.spec, copy.copy(system)
    aids = spec.aids.model_copy(update={"speech_gate": False})
    ungated.spec = spec.model_copy(update={"name": spec.name + GATE_OFF, "aids": aids})
    return ungated


def _stages(
    progress: Progress, system: System, index: int, count: int
) -> Callable[[str], Progress]:
    def stage(name: str) -> Progress:
        start, end = _STAGES[name]

        def report(step: str, fraction: float | None = None, /) -> None:
            if fraction is None or not step.startswith("Running"):
                progress(step, fraction)
            else:
                done = (index + start + fraction * (end - start)) / count
                progress(f"Running {name} through {system.spec.label}", done)

        return report

    return stage
