"""A data set through a system, saved as it goes."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from probes.audio.clip import SAMPLE_RATE_HZ, Clip
from probes.audio.condition import Condition
from probes.audio.mixing import mix
from probes.audio.noise.catalogue import BUILT_IN_NOISES
from probes.datasets.opening import take_evenly
from probes.datasets.sample import Dataset, Sample
from probes.result import Record, Result
from probes.runs.folder import RunFolder, new_run_path
from probes.runs.statistics import summarise
from probes.runtime.progress import Progress, no_progress
from probes.systems.base import System
from probes.trial import condition_in_effect, failure, prepare, run_prepared
from tools_registry.errors import VoiceprobeError
from tools_registry.scoring import rule_set


@dataclass(frozen=True)
class Evaluation:
    folder: Path
    records: list[Record]
    summary: dict[str, Any]


def evaluate(
    dataset: Dataset,
    system: System,
    condition: Condition,
    *,
    rules: str | None = None,
    limit: int | None = None,
    out: Path | None = None,
    progress: Progress = no_progress,
) -> Evaluation:
    """Run what `out` does not hold yet. Samples that failed to run there are tried again."""
    rules = rules or dataset.rules
    rule_set(rules)
    samples = list(dataset.samples)
    if limit is not None:
        samples = take_evenly(samples, limit, condition.seed)
    conditions = {sample.sample_id: _condition_for(sample, condition) for sample in samples}
    _check_noise(condition)
    folder = RunFolder(out or new_run_path())
    settings = {
        "system": system.spec.model_dump(exclude={"description"}),
        "dataset": _fingerprint(dataset.samples),
        "condition": _with_absolute_paths(condition),
        "rules": rules,
    }
    # Before the folder is made, so that a system that cannot load leaves no empty run.
    hears = not all(applied.as_text for applied in conditions.values())
    system.load(samples[0].tools, progress, hears)
    with folder.writing(settings, about={"dataset": dataset.source}):
        done = {record["sample_id"] for record in folder.records() if record["status"] != "error"}
        waiting = [sample for sample in samples if sample.sample_id not in done]
        for index, sample in enumerate(waiting):
            progress("Running the samples", index / len(waiting))
            folder.append(_try(sample, conditions[sample.sample_id], system, rules).to_record())
        by_id = {record["sample_id"]: record for record in folder.records()}
    records = [by_id[sample.sample_id] for sample in samples]
    summary = summarise(records) | {
        "system": system.spec.name,
        "baseline": system.spec.baseline,
        "aids": system.spec.aids.switched_on,
        "condition": condition.to_dict(),
        "as_text": sum(applied.as_text for applied in conditions.values()),
        "rules": rules,
        "resumed": len(samples) - len(waiting),
        "run": str(folder.path),
    }
    return Evaluation(folder.path, records, summary)


def _try(sample: Sample, condition: Condition, system: System, rules: str) -> Result:
    try:
        trial = prepare(sample, condition)
    except VoiceprobeError as error:
        return failure(sample, condition, system.spec, error, rules)
    return run_prepared(trial, system, rules)


def _condition_for(sample: Sample, asked: Condition) -> Condition:
    is_overridden = asked.noise or asked.as_text
    return condition_in_effect(sample, asked if is_overridden else sample.condition or asked)


def _check_noise(condition: Condition) -> None:
    """A noise that cannot be used is one bad input, and not a failure of every sample."""
    if condition.noise:
        mix(Clip(np.sin(np.arange(SAMPLE_RATE_HZ, dtype=np.float32) / 10)), condition)


def _with_absolute_paths(condition: Condition) -> dict[str, Any]:
    """The condition as a setting, equal from whichever folder the run is resumed."""
    recipe = condition.to_dict()
    for layer in recipe["noise"]:
        if layer["source"] not in BUILT_IN_NOISES:
            layer["source"] = str(Path(layer["source"]).expanduser().resolve())
    return recipe


def _fingerprint(samples: Sequence[Sample]) -> str:
    """A hash of the rows and their tools. Audio counts by name, so a bad file can be mended."""
    digest = hashlib.sha256()
    for sample in samples:
        turns = [
            (turn.role, turn.text, getattr(turn.audio, "name", None), [*map(str, turn.calls)])
            for turn in sample.turns
        ]
        row = [
            sample.sample_id,
            turns,
            sample.tools.fingerprint,
            sample.expectation and sample.expectation.to_dict(),
            sample.condition and sample.condition.to_dict(),
            [sample.context.system_prompt, sample.context.date],
        ]
        digest.update(json.dumps(row, sort_keys=True).encode())
    return digest.hexdigest()[:16]
