"""Running a sweep, in an order that lets cascades share what they heard."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.execution.batching import Pacing, Planned
from voiceprobe.probes.execution.cluster.address import Cluster
from voiceprobe.probes.execution.cluster.running import runner_for
from voiceprobe.probes.execution.run_writer import Recorder, only, recording
from voiceprobe.probes.runs.gates import check_gate
from voiceprobe.probes.runs.hashes import clips_hash, rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.evaluate import check_noise, rules_for
from voiceprobe.probes.suite.sweep.cabins import refuse_other_recordings
from voiceprobe.probes.suite.sweep.grid import Grid
from voiceprobe.probes.suite.sweep.outdated import outdated_trials
from voiceprobe.probes.suite.sweep.saved_transcripts import share_saved
from voiceprobe.probes.systems import asr_stage
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.scoring import DEFAULT_RULES

KIND = "sweep"
CLEAN = Condition()
"""The same whatever the seeds, so that it runs once."""


def sweep(
    dataset: Dataset,
    systems: Sequence[System],
    grid: Grid,
    *,
    rules: str | None = None,
    out: Path | None = None,
    pacing: Pacing | None = None,
    cluster: Cluster | None = None,
    is_gated: bool = False,
    progress: Progress = no_progress,
) -> SavedRun:
    """Run what `out` lacks, or holds of older audio. It may gain noises, SNRs, seeds, systems."""
    if not systems:
        raise VoiceprobeError("A sweep needs a system. Name at least one.")
    dataset, left_out = _sweepable(dataset)
    samples = dataset.samples
    settings = _settings(dataset, grid, rules_for(dataset, rules or DEFAULT_RULES))
    for noise in grid.noises:
        check_noise(noise)
    refuse_other_recordings(out, grid.to_dict())
    if is_gated:
        check_gate(out, [system.spec for system in systems])
    with runner_for(cluster, out) as runner:
        if len(systems) == 1:
            # Before the folder is made, so that a system that cannot load leaves no empty run.
            runner.load(systems[0], [(samples[0], CLEAN)], progress)
        dataset.fetch(samples, progress)
        # Before the run is opened, so that a refusal adds no system to it.
        outdated = outdated_trials(out, samples, settings, [each.spec.name for each in systems])
        with recording(KIND, dataset, systems, settings, out, pacing, runner, is_gated) as recorder:
            earlier = _note_plan(recorder, grid, systems, left_out)
            total = len(systems) * len(samples) * (len(grid) + 1)
            done = _renew(recorder, systems, outdated, progress, total)
            total += done
            for group in _by_recogniser(systems):
                for planned in _stretches(samples, grid):
                    with asr_stage.sharing_transcripts():
                        for system in group:
                            part = _part_of(progress, done / total, len(planned) / total)
                            share_saved(recorder, earlier, system, planned, part)
                            recorder.ensure(system, planned, part)
                            done += len(planned)
            return SavedRun(recorder.folder.path, dataset)


def _sweepable(dataset: Dataset) -> tuple[Dataset, dict[str, int]]:
    """Noise needs audio; and accuracy and agreement are never pooled, so labels win."""
    heard = [sample for sample in dataset.samples if sample.has_audio]
    if not heard:
        raise VoiceprobeError(
            f"{dataset.source} has no audio, and noise can be added only to audio. "
            "Give a recording, or make some with `voiceprobe speak`."
        )
    kept = [sample for sample in heard if sample.expectation] or heard
    left_out = {"no_audio": len(dataset.samples) - len(heard), "no_label": len(heard) - len(kept)}
    return only(dataset, kept), left_out


def _settings(dataset: Dataset, grid: Grid, rules: str) -> dict[str, Any]:
    recipe = grid.noises[0].to_dict()
    return {
        "dataset": rows_hash(dataset.samples),
        "audio": clips_hash(dataset.samples),
        "rules": rules,
        "snr_method": recipe["snr_method"],
        "effects": recipe.get("effects") or [],
        "second_speaker": recipe.get("second_speaker"),
        **({"speech_dbfs": recipe["cabin"]["speech_dbfs"]} if "cabin" in recipe else {}),
    }


def _note_plan(
    recorder: Recorder, grid: Grid, systems: Sequence[System], left_out: dict[str, int]
) -> SavedRun:
    """Keep what was asked for, by which an unfinished run is known. Gives the run so far."""
    plans = recorder.folder.manifest().grids
    plan = grid.to_dict() | {"systems": [system.spec.name for system in systems]}
    recorder.folder.note(grids=plans if plan in plans else [*plans, plan], left_out=left_out)
    return SavedRun(recorder.folder.path)


def _renew(
    recorder: Recorder,
    systems: Sequence[System],
    outdated: Mapping[str, Sequence[Planned]],
    progress: Progress,
    later: int,
) -> int:
    """Run the outdated trials again, and count them. `later` trials make the rest of the job."""
    count, done = sum(map(len, outdated.values())), 0
    # Until it is cleared, a run that was stopped here says that it mixes two recordings.
    recorder.folder.note(mixes_recordings=bool(count))
    with asr_stage.sharing_transcripts():
        for system in systems:
            if planned := outdated.get(system.spec.name):
                part = _part_of(progress, done / (count + later), len(planned) / (count + later))
                recorder.ensure(system, planned, part)
                done += len(planned)
    recorder.folder.note(mixes_recordings=False)
    return count


def _by_recogniser(systems: Sequence[System]) -> list[list[System]]:
    """Only systems that may share take turns, so that the rest need not fit in memory together."""
    groups: dict[str, list[System]] = {}
    for system in systems:
        heard_by = system.spec.settings().get("recogniser")
        groups.setdefault(repr(heard_by) if heard_by else system.spec.name, []).append(system)
    return list(groups.values())


def _stretches(samples: Sequence[Sample], grid: Grid) -> Iterator[list[Planned]]:
    """The clean trials, then the noisy, in stretches whose transcripts can all be remembered."""
    # A tenth of the bound leaves room for systems that hear the same clips with other aids.
    size = max(1, asr_stage.MAX_TRANSCRIPTS // 10 // max(len(sample.turns) for sample in samples))
    parts: list[Iterable[Condition]] = [[CLEAN], grid.conditions()]
    for conditions in parts:
        pairs = ((sample, condition) for condition in conditions for sample in samples)
        while stretch := list(islice(pairs, size)):
            yield stretch


def _part_of(progress: Progress, start: float, share: float) -> Progress:
    reached = 0.0

    def report(step: str, fraction: float | None = None, /) -> None:
        nonlocal reached
        # Loading reports fractions of its own, which are no part of the trials.
        if fraction is not None and step.startswith("Running"):
            reached = fraction
        progress(step, start + share * reached)

    return report
