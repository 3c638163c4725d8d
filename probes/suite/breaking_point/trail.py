"""One search: a sample, a system and a seed. It is the same while running and when read back."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from msgspec import Struct

from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.hashes import hashes_differ
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.breaking_point.changes import against
from voiceprobe.probes.suite.breaking_point.search import Bisection, Span

Ending = Literal[
    "breaks",
    "never_fails",
    "fails_at_mildest",
    "fails_clean",
    "no_reference",
    "failed_to_run",
    "unfinished",
]
ENDINGS: tuple[Ending, ...] = get_args(Ending)
SETTLED: tuple[Ending, ...] = ("breaks", "never_fails", "fails_at_mildest")
"""The endings that say at which levels it holds."""


class Searched(Struct, frozen=True):
    """What the last command that wrote to the run noted in its manifest."""

    seeds: int = 1
    audio_hashes: dict[str, str | None] = {}
    background_hash: str | None = None


@dataclass(frozen=True)
class Step:
    snr_db: int | None
    """None for the clean trial."""
    record: Record
    has_passed: bool | None
    """None if it failed to run, or there is nothing to judge it by."""


class Trail:
    def __init__(self, sample: Sample, seed: int, span: Span, clean: Record | None) -> None:
        self.sample, self.seed = sample, seed
        self.clean = None if clean is None else Step(None, clean, self._judged(clean, clean))
        self.steps: list[Step] = []
        self._search = Bisection(span)

    @property
    def next_db(self) -> int | None:
        """A trial that fails to run ends the search, since it says neither up nor down."""
        if not (self.clean and self.clean.has_passed):
            return None
        return None if any(step.has_passed is None for step in self.steps) else self._search.next_db

    def add(self, snr_db: int, record: Record) -> None:
        has_passed = self._judged(record, self.clean.record) if self.clean else None
        self.steps.append(Step(snr_db, record, has_passed))
        if has_passed is not None:
            self._search.note(snr_db, has_passed)

    @property
    def ending(self) -> Ending:
        if self._search.is_settled:
            if self._search.failure_db is None:
                return "never_fails"
            return "fails_at_mildest" if self._search.pass_db is None else "breaks"
        if self.clean is None:
            return "unfinished"
        if any(step.record.failed_to_run for step in (self.clean, *self.steps)):
            return "failed_to_run"
        if self.clean.has_passed:
            return "unfinished"
        return "fails_clean" if self.sample.expectation else "no_reference"

    @property
    def last_pass(self) -> Step | None:
        return self._at(self._search.pass_db)

    @property
    def first_failure(self) -> Step | None:
        return self._at(self._search.failure_db)

    @property
    def breaking_snr_db(self) -> int | None:
        return self._search.failure_db if self._search.is_settled else None

    @property
    def holds_to_db(self) -> int | None:
        return self._search.pass_db if self._search.is_settled else None

    def _at(self, snr_db: int | None) -> Step | None:
        found = (step for step in self.steps if step.snr_db == snr_db)
        return next(found, None) if self._search.is_settled else None

    def _judged(self, record: Record, clean: Record) -> bool | None:
        if record.failed_to_run:
            return None
        if self.sample.expectation:
            return record.is_right
        # Loud enough noise also gives no call, so that reference would pass at every level.
        if not clean.calls or clean.status != "ok":
            return None
        return against(record, clean, self.sample.tools).passed


def span_of(run: SavedRun) -> Span:
    return Span(run.settings["min_snr_db"], run.settings["max_snr_db"])


def seeds_of(run: SavedRun) -> range:
    return range(run.condition.seed, run.condition.seed + run.manifest.part(Searched).seeds)


def saved_trails(run: SavedRun, system: str) -> Iterator[list[Trail]]:
    """Each sample's, by seed. They are walked again, so results that they no longer reach drop out.

    That happens when a sample's audio has been replaced.
    """
    last = run.manifest.part(Searched)
    records = {
        (r.sample_id, r.condition.seed, r.condition.snr_db): r
        for r in run.records(system)
        if not _is_outdated(r, last)
    }
    span, seeds = span_of(run), seeds_of(run)
    for sample in run.dataset.samples:
        clean = records.get((sample.sample_id, seeds[0], None))
        trails = [Trail(sample, seed, span, clean) for seed in seeds]
        for trail in trails:
            while (snr_db := trail.next_db) is not None and (
                record := records.get((sample.sample_id, trail.seed, snr_db))
            ):
                trail.add(snr_db, record)
        yield trails


def _is_outdated(record: Record, last: Searched) -> bool:
    """Its speech or noise is not that of the last command that wrote to the run."""
    speech = last.audio_hashes.get(record.sample_id)
    return hashes_differ(speech, record.audio_hash) or hashes_differ(
        last.background_hash, record.background_hash
    )


def telling(trails: list[Trail]) -> Trail:
    """Of one sample's seeds, the one that fails in the mildest noise; else one that did not end."""
    broken = [trail for trail in trails if trail.breaking_snr_db is not None]
    if broken:
        return max(broken, key=lambda trail: trail.breaking_snr_db or 0)
    return next((trail for trail in trails if trail.ending != "never_fails"), trails[0])
