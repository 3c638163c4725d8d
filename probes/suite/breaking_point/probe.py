"""Running the searches. They advance together, so that a round can be batched."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from voiceprobe.probes.audio.condition import Condition, NoiseLayer
from voiceprobe.probes.datasets.sample import TAKE_KIND, Dataset, Sample
from voiceprobe.probes.execution.batching import Pacing, Planned
from voiceprobe.probes.execution.run_writer import Recorder, load_for, only, recording
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.hashes import (
    anchored,
    audio_hash,
    background_hash,
    clip_digests,
    condition_setting,
    rows_hash,
)
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.breaking_point.search import MOST_NOISY_TRIALS, Span
from voiceprobe.probes.suite.breaking_point.trail import Trail
from voiceprobe.probes.suite.evaluate import check_noise
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.scoring import DEFAULT_RULES, rule_set

DEFAULT_NOISE = "highway"
MOST_SEEDS = 100

_STEP = "Searching for the breaking point"
_ROUNDS = 1 + MOST_NOISY_TRIALS


def breaking_point(
    dataset: Dataset,
    systems: Sequence[System],
    condition: Condition,
    *,
    span: Span | None = None,
    seeds: int = 1,
    rules: str = DEFAULT_RULES,
    out: Path | None = None,
    pacing: Pacing | None = None,
    progress: Progress = no_progress,
) -> SavedRun:
    """Vary the SNR of `condition`, with its seed and those after it. A run can gain seeds."""
    span = span or Span()
    _check(systems, seeds, rules)
    noisy = searched(condition, span)
    check_noise(noisy)
    heard = only(dataset, _with_audio(dataset))
    settings = {
        "rules": rules,
        "dataset": rows_hash(dataset.samples),
        "audio": clip_digests(heard.samples),
        "condition": condition_setting(noisy),
        **vars(span),
        "is_take": dataset.kind == TAKE_KIND,
        "without_audio": len(dataset.samples) - len(heard.samples),
    }
    if len(systems) == 1:
        # Before the folder is made, so that a system that cannot load leaves no empty run.
        load_for(systems[0], [(heard.samples[0], noisy)], progress)
    heard.fetch(heard.samples, progress)
    with recording("breakpoint", heard, systems, settings, out, pacing) as recorder:
        recorder.folder.note(
            seeds=seeds,
            # By these, a search that was not repeated since a recording changed is unfinished.
            audio_hashes={sample.sample_id: audio_hash(sample) for sample in heard.samples},
            background_hash=background_hash(noisy),
        )
        for position, system in enumerate(systems):
            rounds = _Rounds(recorder, system, progress, position, len(systems))
            _search(rounds, heard.samples, noisy, span, seeds)
        return SavedRun(recorder.folder.path, heard)


def searched(condition: Condition, span: Span) -> Condition:
    """The condition at the mildest level, with the default noise if it has none."""
    noise = condition.noise or (NoiseLayer(DEFAULT_NOISE),)
    return anchored(replace(condition, noise=noise, snr_db=span.max_snr_db, as_text=False))


class _Rounds:
    """Runs one system's rounds of trials, and reports each as its share of the whole job."""

    def __init__(
        self, recorder: Recorder, system: System, progress: Progress, position: int, systems: int
    ) -> None:
        self._recorder, self._system, self._progress = recorder, system, progress
        self._done, self._total = position * _ROUNDS, systems * _ROUNDS

    def run(self, planned: Sequence[Planned]) -> list[Record]:
        self._recorder.ensure(self._system, planned, self._report)
        self._done += 1
        return list(self._recorder.records(self._system, planned))

    def _report(self, step: str, fraction: float | None = None, /) -> None:
        if step.startswith("Running"):
            self._progress(_STEP, (self._done + (fraction or 0)) / self._total)
        else:
            self._progress(step, fraction)


def _search(
    rounds: _Rounds, samples: Sequence[Sample], noisy: Condition, span: Span, seeds: int
) -> None:
    # Clean audio is the same for every seed, so it runs once.
    cleans = rounds.run([(sample, Condition(seed=noisy.seed)) for sample in samples])
    trails = [
        Trail(sample, noisy.seed + offset, span, clean)
        for sample, clean in zip(samples, cleans, strict=True)
        for offset in range(seeds)
    ]
    while going := [(trail, db) for trail in trails if (db := trail.next_db) is not None]:
        planned = [(t.sample, replace(noisy, snr_db=db, seed=t.seed)) for t, db in going]
        for (trail, snr_db), record in zip(going, rounds.run(planned), strict=True):
            trail.add(snr_db, record)


def _check(systems: Sequence[System], seeds: int, rules: str) -> None:
    rule_set(rules)
    if not systems:
        raise VoiceprobeError("There is no system to test. Choose at least one.")
    if isinstance(seeds, bool) or not isinstance(seeds, int) or not 1 <= seeds <= MOST_SEEDS:
        raise VoiceprobeError(f"The number of seeds must be from 1 to {MOST_SEEDS}, not {seeds!r}.")


def _with_audio(dataset: Dataset) -> list[Sample]:
    if samples := [sample for sample in dataset.samples if sample.has_audio]:
        return samples
    what = "This take" if dataset.kind == TAKE_KIND else dataset.source
    raise VoiceprobeError(
        f"{what} has no audio, and noise can be added only to audio. Give a recording, or voice "
        "a text data set with `voiceprobe speak`."
    )
