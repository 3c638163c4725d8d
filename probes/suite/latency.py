"""Latency and peak memory: a warm pass, one request at a time, each system in its own process."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.execution.batching import Planned
from voiceprobe.probes.execution.latency_process import Pass, run_apart
from voiceprobe.probes.execution.run_writer import Recorder, recording
from voiceprobe.probes.runs.decision.measures import latency_figures
from voiceprobe.probes.runs.hashes import audio_hash, condition_setting, rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.evaluate import check_noise, condition_for, drawn, rules_for
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.front_end import was_given
from voiceprobe.probes.systems.pipeline import Pipeline
from voiceprobe.probes.trial import failure
from voiceprobe.tools_registry.errors import VoiceprobeError

KIND = "latency"
DEFAULT_LIMIT = 200


def measure_latency(
    dataset: Dataset,
    systems: Sequence[System],
    condition: Condition | None = None,
    *,
    rules: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    out: Path | None = None,
    progress: Progress = no_progress,
) -> SavedRun:
    """Each sample is timed once. The same `out` again resumes, and new systems may join."""
    condition = condition or Condition()
    settings = {
        "dataset": rows_hash(dataset.samples),
        "condition": condition_setting(condition),
        "rules": rules_for(dataset, rules),
    }
    dataset = drawn(dataset, limit, condition.seed)
    planned = [(sample, condition_for(sample, condition)) for sample in dataset.samples]
    check_noise(condition)
    heard = [sample for sample, how in planned if not how.as_text]
    dataset.fetch(heard, progress)
    with recording(KIND, dataset, systems, settings, out) as recorder:
        recorder.folder.note(durations_s=_durations_s(heard))
        for system in systems:
            if _waiting(system, planned, recorder) or system.spec.name not in _passes(recorder):
                _time(system, planned, recorder, progress)
    return SavedRun(recorder.folder.path)


def findings(run: SavedRun) -> dict[str, Any]:
    return {
        "kind": KIND,
        "condition": run.condition.label,
        "systems": [latency_figures(run, system) for system in run.systems],
    }


def _time(
    system: System, planned: Sequence[Planned], recorder: Recorder, progress: Progress
) -> None:
    spec, folder, rules = system.spec, recorder.folder, recorder.rules
    # A pipeline may hold loaded models, so the process builds its own.
    sent = spec if isinstance(system, Pipeline) else system
    named = spec.front_end if spec.front_end and was_given(spec.front_end) else None
    job = Pass(sent, planned, folder.path, rules, named)
    facts = run_apart(job, spec.label, progress)
    if isinstance(facts, VoiceprobeError):
        waiting = _waiting(system, planned, recorder)
        folder.append(*(failure(*pair, spec, facts, rules).to_record() for pair in waiting))
        return
    passes = _passes(recorder)
    # A resumed pass has met only some of the requests.
    for peak in "ram_gb", "gpu_gb":
        peaks = facts[peak], passes.get(spec.name, {}).get(peak)
        facts[peak] = max((each for each in peaks if each is not None), default=None)
    folder.note(passes=passes | {spec.name: facts})


def _passes(recorder: Recorder) -> dict[str, Any]:
    return dict(recorder.folder.manifest().passes)


def _waiting(system: System, planned: Sequence[Planned], recorder: Recorder) -> list[Planned]:
    timed = {
        record.sample_id: record.audio_hash
        for record in recorder.records(system, planned)
        if not record.failed_to_run
    }
    return [
        (sample, how)
        for sample, how in planned
        if sample.sample_id not in timed
        or audio_hash(sample) not in (None, timed[sample.sample_id])
    ]


def _durations_s(samples: Sequence[Sample]) -> dict[str, float]:
    """Of all that the user says, for a price by the minute."""
    durations_s = {}
    for sample in samples:
        with suppress(VoiceprobeError):
            clips = [turn.clip() for turn in sample.turns if turn.role == "user"]
            durations_s[sample.sample_id] = round(sum(c.duration_s for c in clips if c), 3)
    return durations_s
