"""The searches for the breaking point. They advance together, so that a round can be batched."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import Any

from voiceprobe.probes.audio.condition import Condition, NoiseLayer
from voiceprobe.probes.datasets.sample import TAKE_KIND, Dataset, Sample
from voiceprobe.probes.execution.batching import Planned
from voiceprobe.probes.execution.run_writer import Recorder
from voiceprobe.probes.options import derived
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
from voiceprobe.probes.suite.breaking_point.analysis import (
    MOST_NOISY_TRIALS,
    Span,
    Trail,
    seeds_of,
    system_findings,
)
from voiceprobe.probes.suite.breaking_point.findings import blocks
from voiceprobe.probes.suite.probe_options import BreakingPointOptions
from voiceprobe.probes.suite.running import Outcome, Setup
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.errors import VoiceprobeError

DEFAULT_NOISE = "highway"

_STEP = "Searching for the breaking point"
_ROUNDS = 1 + MOST_NOISY_TRIALS


class BreakingPoint(BreakingPointOptions):
    """Search for the highest SNR at which a take, or each sample of a data set, fails.

    `summary["breaking_snr_db"]` is that level for a take, and `summary["outcome"]` says why it
    may be None. Without `expect`, the clean prediction is the reference. The noise is highway
    unless another is named, and a run can gain seeds.
    """

    blocks = staticmethod(blocks)

    @derived
    def span(self) -> Span:
        return Span.of(self.min_snr_db, self.max_snr_db)

    @derived
    def condition(self) -> Condition:
        """At the mildest level."""
        if self.snr_db is not None:
            raise VoiceprobeError(
                f"The search chooses the SNR. Drop {self.named('snr_db')}, or bound it with "
                f"{self.named('min_snr_db')} and {self.named('max_snr_db')}."
            )
        return searched(self._condition(), self.span)

    def run(self, setup: Setup) -> Outcome:
        whole, noisy = setup.dataset, self.condition
        setup = setup.with_samples(heard := _with_audio(whole))
        settings = {
            "rules": setup.rules,
            "dataset": rows_hash(whole.samples),
            "audio": clip_digests(heard),
            "condition": condition_setting(noisy),
            **vars(self.span),
            "is_take": whole.kind == TAKE_KIND,
            "without_audio": len(whole.samples) - len(heard),
        }
        setup.load([(sample, noisy) for sample in heard])
        with setup.recording(settings) as recorder:
            recorder.folder.note(
                seeds=self.seeds,
                # By these, a search that was not repeated since a recording changed is unfinished.
                audio_hashes={sample.sample_id: audio_hash(sample) for sample in heard},
                background_hash=background_hash(noisy),
            )
            for position, system in enumerate(setup.systems):
                self._search(setup, recorder, system, count(position * _ROUNDS))
        return _BySystem(setup.saved(), setup.systems)

    def _search(
        self, setup: Setup, recorder: Recorder, system: System, rounds: Iterator[int]
    ) -> None:
        noisy, samples, share = (
            self.condition,
            setup.dataset.samples,
            1 / (len(setup.systems) * _ROUNDS),
        )

        def run(planned: Sequence[Planned]) -> list[Record]:
            recorder.ensure(system, planned, setup.part(next(rounds) * share, share, _STEP))
            return list(recorder.records(system, planned))

        # Clean audio is the same for every seed, so it runs once.
        cleans = run([(sample, Condition(seed=noisy.seed)) for sample in samples])
        trails = [
            Trail(sample, noisy.seed + offset, self.span, clean)
            for sample, clean in zip(samples, cleans, strict=True)
            for offset in range(self.seeds)
        ]
        while going := [(trail, db) for trail in trails if (db := trail.next_db) is not None]:
            planned = [(t.sample, replace(noisy, snr_db=db, seed=t.seed)) for t, db in going]
            for (trail, snr_db), record in zip(going, run(planned), strict=True):
                trail.add(snr_db, record)

    @staticmethod
    def is_whole(run: SavedRun) -> bool:
        return not any(system_findings(run, name)["unfinished"] for name in run.systems)

    @classmethod
    def stored_options(cls, run: SavedRun) -> list[dict[str, Any]]:
        (values,) = super().stored_options(run)
        return [values | {"snr_db": None, "seeds": len(seeds_of(run))}]


class _BySystem(Outcome):
    @cached_property
    def summaries(self) -> list[dict[str, Any]]:
        return [system_findings(self.run, name) for name in self.systems]


def searched(condition: Condition, span: Span) -> Condition:
    """The condition at the mildest level, with the default noise if it has none."""
    noise = condition.noise or (NoiseLayer(DEFAULT_NOISE),)
    return anchored(replace(condition, noise=noise, snr_db=span.max_snr_db, as_text=False))


def _with_audio(dataset: Dataset) -> list[Sample]:
    if samples := [sample for sample in dataset.samples if sample.has_audio]:
        return samples
    what = "This take" if dataset.kind == TAKE_KIND else dataset.source
    raise VoiceprobeError(
        f"{what} has no audio, and noise can be added only to audio. Give a recording, or voice "
        "a text data set with `voiceprobe speak`."
    )
