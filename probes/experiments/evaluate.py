"""A data set through one system or several, saved as it goes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from probes.audio.clip import SAMPLE_RATE_HZ, Clip
from probes.audio.condition import Condition
from probes.audio.mixing import mix
from probes.datasets.opening import take_evenly
from probes.datasets.sample import Dataset, Sample
from probes.result import Record, Result
from probes.runs.folder import RunFolder, new_run_path
from probes.runs.identity import audio_hash, condition_setting, rows_hash
from probes.runs.statistics import summarise
from probes.runtime.progress import Progress, no_progress
from probes.systems.base import System
from probes.systems.servers.connection import unnamed_models
from probes.systems.spec import SystemSpec
from probes.trial import condition_in_effect, failure, prepare, run_prepared
from tools_registry.errors import VoiceprobeError
from tools_registry.scoring import rule_set


@dataclass(frozen=True)
class Evaluation:
    """One system's part of a run."""

    system: SystemSpec
    folder: Path
    records: list[Record]
    summary: dict[str, Any]


@dataclass(frozen=True)
class _Plan:
    folder: RunFolder
    samples: list[tuple[Sample, Condition]]
    asked: Condition
    rules: str


def evaluate(
    dataset: Dataset,
    systems: Sequence[System],
    condition: Condition,
    *,
    rules: str | None = None,
    limit: int | None = None,
    out: Path | None = None,
    progress: Progress = no_progress,
) -> list[Evaluation]:
    """Run what `out` does not hold yet. Samples that failed to run there are tried again."""
    rules = rules or dataset.rules
    try:
        rule_set(rules)
    except VoiceprobeError as error:
        where = f"{dataset.source}, dataset.json: " * (rules == dataset.rules)
        raise VoiceprobeError(f"{where}{error}") from None
    samples = list(dataset.samples)
    if limit is not None:
        samples = take_evenly(samples, limit, condition.seed)
    pairs = [(sample, _condition_for(sample, condition)) for sample in samples]
    plan = _Plan(RunFolder(out or new_run_path()), pairs, condition, rules)
    _check_noise(condition)
    if len(systems) == 1:
        # Before the folder is made, so that a system that cannot load leaves no empty run.
        _load(systems[0], plan, progress)
    settings = {
        "dataset": rows_hash(dataset.samples),
        "condition": condition_setting(condition),
        "rules": rules,
    }
    specs = {system.spec.name: system.spec.settings() for system in systems}
    with plan.folder.writing(settings, specs, about={"dataset": dataset.source}):
        # A system at a time, so that they need not fit in memory together.
        return [_run_system(system, plan, progress) for system in systems]


def _run_system(system: System, plan: _Plan, progress: Progress) -> Evaluation:
    spec, folder = system.spec, plan.folder
    stored = _records_of(spec, folder)
    waiting = [
        (sample, condition)
        for sample, condition in plan.samples
        if not _still_stands(stored.get(sample.sample_id), sample)
    ]
    load_error, served = None, []
    try:
        if waiting:
            _load(system, plan, progress)
            served = unnamed_models(spec)
    except VoiceprobeError as error:
        load_error = error
    _refuse_another_model(served, stored, folder)
    for index, (sample, condition) in enumerate(waiting):
        progress(f"Running the samples through {spec.label}", index / len(waiting))
        result = (
            failure(sample, condition, spec, load_error, plan.rules)
            if load_error
            else _try(sample, condition, system, plan.rules)
        )
        folder.append(result.to_record() | {"audio_hash": audio_hash(sample), "served": served})
    stored = _records_of(spec, folder)
    records = [stored[sample.sample_id] for sample, _ in plan.samples]
    summary = summarise(records) | {
        "system": spec.name,
        "baseline": spec.baseline,
        "aids": spec.aids.switched_on,
        "condition": plan.asked.to_dict(),
        "oracle": all(condition.as_text for _, condition in plan.samples),
        "own_conditions": sum(bool(c.noise) and c != plan.asked for _, c in plan.samples),
        "rules": plan.rules,
        "resumed": len(records) - len(waiting),
        "run": str(folder.path),
    }
    return Evaluation(spec, folder.path, records, summary)


def _load(system: System, plan: _Plan, progress: Progress) -> None:
    hears = not all(condition.as_text for _, condition in plan.samples)
    system.load(plan.samples[0][0].tools, progress, hears)


def _records_of(spec: SystemSpec, folder: RunFolder) -> dict[str, Record]:
    return {r["sample_id"]: r for r in folder.records() if r["system"] == spec.name}


def _refuse_another_model(served: list[str], stored: dict[str, Record], folder: RunFolder) -> None:
    for record in stored.values():
        if served and (before := record.get("served")) and before != served:
            raise VoiceprobeError(
                f"{folder.path} holds results of {', '.join(before)}, and the server now serves "
                f"{', '.join(served)}. Name the model, or use a new folder."
            )


def _still_stands(record: Record | None, sample: Sample) -> bool:
    if record is None or record["status"] == "error":
        return False
    # Audio that has gone since cannot be run again, and its result is all that is left of it.
    return audio_hash(sample) in (None, record.get("audio_hash"))


def _try(sample: Sample, condition: Condition, system: System, rules: str) -> Result:
    try:
        return run_prepared(prepare(sample, condition), system, rules)
    except VoiceprobeError as error:
        return failure(sample, condition, system.spec, error, rules)


def _condition_for(sample: Sample, asked: Condition) -> Condition:
    is_overridden = asked.noise or asked.as_text
    return condition_in_effect(sample, asked if is_overridden else sample.condition or asked)


def _check_noise(condition: Condition) -> None:
    """A noise that cannot be used is one bad input, and not a failure of every sample."""
    if condition.noise:
        mix(Clip(np.sin(np.arange(SAMPLE_RATE_HZ, dtype=np.float32) / 10)), condition)
