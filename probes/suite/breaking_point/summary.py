"""What the searches of a run found, as JSON."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Any

from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import obeyed_counts, rate_of
from voiceprobe.probes.suite.breaking_point.changes import Change, changes
from voiceprobe.probes.suite.breaking_point.search import Span
from voiceprobe.probes.suite.breaking_point.trail import (
    ENDINGS,
    SETTLED,
    Step,
    Trail,
    saved_trails,
    span_of,
    telling,
)

_HOLDING_EVERY_DB = 5


def findings(run: SavedRun) -> dict[str, Any]:
    """One system's findings, or those of several under `systems`."""
    found = [system_findings(run, system) for system in run.systems]
    return found[0] if len(found) == 1 else {"systems": found}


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
