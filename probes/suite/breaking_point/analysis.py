"""A search for the breaking point, which is the same while running and when read back."""

import math
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from msgspec import Struct

from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.hashes import hashes_differ
from voiceprobe.probes.runs.outcomes import has_asked
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import obeyed_counts, rate_of
from voiceprobe.probes.suite.probe_options import HIGHEST_SNR_DB, LOWEST_SNR_DB
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring import (
    DEFAULT_RULES,
    Answer,
    CallComparison,
    Comparison,
    Mark,
    compare,
)
from voiceprobe.tools_registry.tools import Registry

MOST_NOISY_TRIALS = 7
"""For one seed. It is enough to bisect the widest range that can be asked for."""

_CHECK_BELOW_DB = 2

Change = dict[str, Any]
"""A `kind`, with the `tool`, `argument`, `was` and `now` that apply to it."""

_ARGUMENT_KINDS = {Mark.WRONG: "value", Mark.MISSING: "value_lost", Mark.EXTRA: "value_added"}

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

_HOLDING_EVERY_DB = 5


@dataclass(frozen=True)
class Span:
    """The levels to search, in whole dB, with both ends."""

    min_snr_db: int = LOWEST_SNR_DB
    max_snr_db: int = HIGHEST_SNR_DB

    @classmethod
    def of(cls, min_snr_db: float, max_snr_db: float) -> "Span":
        for level_db in min_snr_db, max_snr_db:
            if level_db != int(level_db):
                raise VoiceprobeError(f"An SNR to search must be a whole number, not {level_db}.")
        span = cls(int(min_snr_db), int(max_snr_db))
        if span.min_snr_db >= span.max_snr_db:
            raise VoiceprobeError(
                f"The lowest SNR, {span.min_snr_db} dB, must be under the highest, "
                f"{span.max_snr_db} dB."
            )
        return span


class Bisection:
    """Narrows to a pass and a failure 1 dB apart. A trial to spare then looks below the failure."""

    def __init__(self, span: Span) -> None:
        self._span = span
        self._tried: set[int] = set()
        # Starting just outside the span spends no trial on an end unless the search gets there.
        self._failure_db, self._pass_db = span.min_snr_db - 1, span.max_snr_db + 1

    @property
    def is_settled(self) -> bool:
        return self._pass_db - self._failure_db == 1

    @property
    def failure_db(self) -> int | None:
        return self._failure_db if self._failure_db in self._tried else None

    @property
    def pass_db(self) -> int | None:
        return self._pass_db if self._pass_db in self._tried else None

    @property
    def next_db(self) -> int | None:
        if not self.is_settled:
            return (self._failure_db + self._pass_db) // 2
        if len(self._tried) >= MOST_NOISY_TRIALS:
            return None
        # Bisection alone could never meet a pass below a failure.
        check_db = self._failure_db - _CHECK_BELOW_DB
        return None if check_db in self._tried or check_db < self._span.min_snr_db else check_db

    def note(self, snr_db: int, has_passed: bool) -> None:
        self._tried.add(snr_db)
        if self.is_settled:
            return
        if has_passed:
            self._pass_db = snr_db
        else:
            self._failure_db = snr_db


def against(record: Record, reference: Record, tools: Registry) -> Comparison:
    """A result's calls, scored as if those of the reference were the label."""
    answer = Answer(calls=record.calls, failed=record.status == "parse_error")
    return compare(DEFAULT_RULES, answer, Expectation.of_calls(reference.calls), tools)


def changes(passed: Record, failed: Record, tools: Registry) -> list[Change]:
    if failed.status == "parse_error":
        return [{"kind": "unparsable"}]
    if not failed.calls:
        is_deaf = failed.status == "no_speech"
        return [{"kind": "no_speech" if is_deaf else "asks" if has_asked(failed) else "no_call"}]
    found = [change for pair in against(failed, passed, tools).calls for change in _of_call(pair)]
    # A label may accept several values, and a move among those is not what broke it.
    accepted = _accepted_arguments(failed)
    return [c for c in found if (c.get("tool"), c.get("argument")) not in accepted] or found


def _of_call(pair: CallComparison) -> list[Change]:
    if pair.made is None:
        return [{"kind": "call_lost", "tool": pair.wanted.name}] if pair.wanted else []
    if pair.wanted is None:
        return [{"kind": "call_added", "tool": pair.made.name}]
    if not pair.same_tool:
        return [{"kind": "tool", "was": pair.wanted.name, "now": pair.made.name}]
    return [
        {
            "kind": _ARGUMENT_KINDS[argument.mark],
            "tool": pair.made.name,
            "argument": argument.name,
            "was": argument.wanted.example if argument.wanted else None,
            "now": argument.made,
        }
        for argument in pair.arguments
        if argument.mark != Mark.RIGHT
    ]


def _accepted_arguments(record: Record) -> set[tuple[str, str]]:
    marks = [
        ((pair.made.name, argument.name), argument.mark == "right")
        for pair in record.compared_calls
        if pair.made
        for argument in pair.arguments
    ]
    return {name for name, _ in marks} - {name for name, is_right in marks if not is_right}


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


def system_findings(run: SavedRun, system: str) -> dict[str, Any]:
    by_sample = list(saved_trails(run, system))
    samples = [_sample_findings(trails) for trails in by_sample]
    about = run.about(system) | vars(span_of(run))
    about["condition"] |= {"snr_db": None}
    about["errors"] = sum(t["status"] == "error" for sample in samples for t in sample["trials"])
    trails = [trail for seeds in by_sample for trail in seeds]
    about["unfinished"] = sum(trail.ending == "unfinished" for trail in trails)
    about["obeyed"] = obeyed_at_edges(trails)
    if run.settings["is_take"]:
        return samples[0] | about
    return about | {
        "without_audio": run.settings["without_audio"],
        "distribution": distribution(by_sample, span_of(run)),
        "samples": samples,
    }


def changes_at_edge(trail: Trail) -> list[Change]:
    """From the last pass, or from clean audio where no noisy trial passed above the failure."""
    passed, failed = trail.last_pass or trail.clean, trail.first_failure
    return changes(passed.record, failed.record, trail.sample.tools) if passed and failed else []


def obeyed_at_edges(trails: Sequence[Trail]) -> dict[str, int]:
    """Who was obeyed in each search's first failure."""
    return obeyed_counts(trail.first_failure.record for trail in trails if trail.first_failure)


def spread(trails: Sequence[Trail]) -> dict[str, Any]:
    """A search that never fails ranks below every level, so the median may be none of them."""
    settled = [trail.breaking_snr_db for trail in trails if trail.ending in SETTLED]
    broken = [snr_db for snr_db in settled if snr_db is not None]
    ranked = [-math.inf if snr_db is None else snr_db for snr_db in settled]
    median_db = statistics.median(ranked) if ranked else -math.inf
    return {
        "count": len(settled),
        "never_fails": len(settled) - len(broken),
        "median_db": median_db if math.isfinite(median_db) else None,
        "lowest_db": min(broken, default=None),
        "highest_db": max(broken, default=None),
    }


def passes_below_failure(trails: Sequence[Trail]) -> list[dict[str, int]]:
    """Each pass in more noise than a failure, which is its own seed's if that has one."""
    worst = telling(list(trails))
    found = []
    for trail in trails:
        for step in trail.steps:
            for other in (trail, worst) if step.has_passed else ():
                failure_db = other.breaking_snr_db
                if failure_db is not None and step.snr_db is not None and step.snr_db < failure_db:
                    failure = {"failure_seed": other.seed, "failure_snr_db": failure_db}
                    found.append({"seed": trail.seed, "snr_db": step.snr_db, **failure})
                    break
    return found


def distribution(by_sample: Sequence[list[Trail]], span: Span) -> dict[str, Any]:
    """Over every search. The seeds of one utterance count once in an interval."""
    trails = [trail for seeds in by_sample for trail in seeds]
    outcomes = Counter(telling(seeds).ending for seeds in by_sample)
    edges = [(t.clean.record, t.holds_to_db) for t in trails if t.clean and t.ending in SETTLED]
    inner = (db for db in range(span.min_snr_db, span.max_snr_db) if db % _HOLDING_EVERY_DB == 0)
    return {
        "outcomes": {ending: outcomes[ending] for ending in ENDINGS},
        **spread(trails),
        "holding": [
            {"snr_db": snr_db}
            | rate_of((clean, held is not None and held <= snr_db) for clean, held in edges)
            for snr_db in sorted({span.min_snr_db, *inner, span.max_snr_db}, reverse=True)
        ],
    }


def _sample_findings(trails: list[Trail]) -> dict[str, Any]:
    first = trails[0]
    trials = [_trial(first.clean, None)] if first.clean else []
    trials += [_trial(step, trail.seed) for trail in trails for step in trail.steps]
    return {
        "sample_id": first.sample.sample_id,
        **_edge(telling(trails)),
        "reference": "label" if first.sample.expectation else "clean_prediction",
        "spread": spread(trails),
        "seeds": [_edge(trail) for trail in trails],
        "passes_below_failure": passes_below_failure(trails),
        "trials": trials,
    }


def _edge(trail: Trail) -> dict[str, Any]:
    return {
        "outcome": trail.ending,
        "breaking_snr_db": trail.breaking_snr_db,
        "holds_to_db": trail.holds_to_db,
        "seed": trail.seed,
        "changes": changes_at_edge(trail),
    }


def _trial(step: Step, seed: int | None) -> dict[str, Any]:
    record = step.record
    return {
        "snr_db": step.snr_db,
        "measured_snr_db": record.measured_snr_db,
        "seed": seed,
        "passed": step.has_passed,
        "obeyed": record.obeyed,
        **record.to_dict("status", "verdict", "transcript", "calls", "error"),
    }
