"""A data set through one system or several, saved as it goes."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.datasets.labels import faulty_labels
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.datasets.selection import Where, select, tag_names, take_evenly
from voiceprobe.probes.execution.batching import Pacing, Planned
from voiceprobe.probes.execution.cluster.address import Cluster
from voiceprobe.probes.execution.cluster.running import runner_for
from voiceprobe.probes.execution.run_writer import Recorder, only, recording
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.gates import check_gate
from voiceprobe.probes.runs.hashes import anchored, condition_setting, rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.saved_systems import runnable_spec
from voiceprobe.probes.runs.summary import Authorship, summarise
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import condition_in_effect
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.scoring import rule_set

_FAULTY_LABELS_NAMED = 3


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


def evaluate(
    dataset: Dataset,
    systems: Sequence[System],
    condition: Condition,
    *,
    rules: str | None = None,
    limit: int | None = None,
    out: Path | None = None,
    where: Where | None = None,
    by: Sequence[str] = (),
    pacing: Pacing | None = None,
    cluster: Cluster | None = None,
    is_gated: bool = False,
    progress: Progress = no_progress,
) -> list[Evaluation]:
    """Run what `out` does not hold yet. Samples that failed to run there are tried again."""
    dataset = select(dataset, where or {})
    check_tags(dataset, by)
    settings = {
        "dataset": rows_hash(dataset.samples),
        "condition": condition_setting(condition),
        "rules": rules_for(dataset, rules),
    }
    dataset = drawn(dataset, limit, condition.seed)
    planned = [(sample, condition_for(sample, condition)) for sample in dataset.samples]
    check_noise(condition)
    if is_gated:
        check_gate(out, [system.spec for system in systems])
    with runner_for(cluster, out) as runner:
        if len(systems) == 1:
            # Before the folder is made, so that a system that cannot load leaves no empty run.
            runner.load(systems[0], planned, progress)
        dataset.fetch([sample for sample, how in planned if not how.as_text], progress)
        with recording("eval", dataset, systems, settings, out, pacing, runner, is_gated) as opened:
            # A system at a time, so that they need not fit in memory together.
            return [_run(system, planned, condition, opened, by, progress) for system in systems]


def resume(path: Path, progress: Progress = no_progress) -> list[Evaluation]:
    """Finish a run, and retry its failures, from what its folder holds."""
    run = SavedRun(path)
    specs = [runnable_spec(run, name) for name in run.systems]
    if run.kind != "eval" or not all(specs):
        raise VoiceprobeError(f"{path} holds a run of `{run.kind}`. Repeat its command to resume.")
    systems = [build_system(spec) for spec in specs if spec]
    dataset, condition = run.dataset, run.condition
    planned = [(sample, condition_for(sample, condition)) for sample in dataset.samples]
    with recording("eval", dataset, systems, run.manifest.settings, path) as recorder:
        return [_run(system, planned, condition, recorder, (), progress) for system in systems]


def warnings_before(
    dataset: Dataset,
    systems: Sequence[System],
    limit: int | None = None,
    seed: int = 0,
    as_text: bool = False,
) -> list[str]:
    """What a user should know before spending the time."""
    samples = drawn(dataset, limit, seed).samples
    warnings = list(dataset.notes)
    languages = Counter(str(s.tags.get("language") or dataset.language or "") for s in samples)
    hears = not as_text and any(sample.has_audio for sample in samples)
    for system in systems:
        authorship = Authorship(system.spec)
        for sample in samples:
            authorship.add(sample.tags)
        warnings += authorship.own_rows()
        for language, count in languages.items():
            named = language or system.spec.language
            if sentence := _language_warning(system, named, hears):
                warnings.append(f"{count} of {len(samples)} samples are in {named!r}. {sentence}")
    faults = faulty_labels(samples)
    if first := list(islice(faults, _FAULTY_LABELS_NAMED)):
        count = len(first) + sum(1 for _ in faults)
        examples = " ".join(f"{sample_id}: {messages[0]}" for sample_id, messages in first)
        warnings.append(
            f"{count} of {len(samples)} labels break the registry, and are kept as they are. "
            f"`voiceprobe dataset` lists them. {examples}"
        )
    return warnings


def drawn(dataset: Dataset, limit: int | None, seed: int) -> Dataset:
    return dataset if limit is None else only(dataset, take_evenly(dataset.samples, limit, seed))


def rules_for(dataset: Dataset, asked: str | None) -> str:
    rules = asked or dataset.rules
    try:
        rule_set(rules)
    except VoiceprobeError as error:
        where = f"{dataset.source}, dataset.json: " * (rules == dataset.rules)
        raise VoiceprobeError(f"{where}{error}") from None
    return rules


def check_tags(dataset: Dataset, wanted: Sequence[str]) -> None:
    known = tag_names(dataset) if wanted else []
    if unknown := [tag for tag in wanted if tag not in known]:
        raise VoiceprobeError(
            f"{dataset.source} has no tag {unknown[0]!r} to break the figures down by. "
            f"Its tags are: {', '.join(known) or 'none'}."
        )


def condition_for(sample: Sample, asked: Condition) -> Condition:
    is_overridden = asked.as_text or not asked.is_clean
    chosen = asked if is_overridden else sample.condition or asked
    return anchored(condition_in_effect(sample, chosen))


def check_noise(condition: Condition) -> None:
    """A recording that cannot be used is one bad input, and not a failure of every sample."""
    if not condition.is_clean:
        mix(Clip(np.sin(np.arange(SAMPLE_RATE_HZ, dtype=np.float32) / 10)), condition)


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


def _language_warning(system: System, language: str, hears: bool) -> str | None:
    if sentence := system.language_warning(language, hears):
        return sentence
    spec = system.spec
    if hears and spec.recogniser and language.partition("-")[0].lower() != spec.language:
        return (
            f"{spec.name} is set to hear {spec.language!r}. "
            f"Run those apart, with --where language={language}."
        )
    return None
