"""One take: where each system breaks, the two sides of the edge, and every trial."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from voiceprobe.demo.charts.breaking_point import strip_chart
from voiceprobe.demo.findings.blocks import Block, Cases, Cell, Chart, Finding, Table
from voiceprobe.demo.findings.breaking_point.sentences import (
    ENDING_BADGES,
    Searches,
    beside_noise,
    case_of,
    change_in_words,
    edge_cases,
    ending_in_words,
    level_in_words,
    measured_in_words,
    spread_in_words,
    step_badge,
)
from voiceprobe.demo.findings.scenes import with_obeyed
from voiceprobe.demo.findings.titles import system_label
from voiceprobe.demo.wording import calls_in_words
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.breaking_point.summary import passes_below_failure, spread
from voiceprobe.probes.suite.breaking_point.trail import Step, Trail, span_of, telling

_Strips = list[tuple[str, Trail]]
"""Each search, after the label of its system."""


def take_blocks(run: SavedRun, searches: Searches) -> tuple[list[Block], list[Block]]:
    """The findings, and what backs them."""
    by_system = {system_label(run, system): seeds for system, (seeds,) in searches.items()}
    found: list[Block] = [
        each
        for name, seeds in by_system.items()
        for each in _findings(name, seeds, beside_noise(run))
    ]
    strips = [(name, trail) for name, seeds in by_system.items() for trail in seeds]
    details: list[Block] = []
    for name, seeds in by_system.items():
        trail = telling(seeds)
        title = "The edge" if trail.first_failure else "What it did"
        seed = f", seed {trail.seed}" * (len(seeds) > 1 and bool(trail.steps))
        if cases := edge_cases(run, trail):
            details.append(Cases(f"{title}: {name}{seed}", cases))
    if any(trail.steps for _, trail in strips):
        details.append(_strip(run, strips))
        details += [_seeds_table(strips)] * (len(strips) > len(by_system))
        details.append(_trials_table(by_system))
    return found, details


def _findings(name: str, seeds: list[Trail], scene: str) -> Iterator[Finding]:
    trail, figures = telling(seeds), spread(seeds)
    is_spread = figures["count"] > 1 and figures["lowest_db"] is not None
    subject = f"With its worst seed, {name}" if is_spread else name
    text = f"{subject} {ending_in_words(trail)}"
    text = with_obeyed(text, trail.first_failure.record) if trail.first_failure else text
    yield Finding(text + scene * bool(trail.steps), ENDING_BADGES[trail.ending].tone)
    if is_spread:
        yield Finding(f"Over {figures['count']} seeds, {spread_in_words(figures)}.")
    if 0 < figures["count"] < len(seeds):
        yield Finding(f"Only {figures['count']} of {len(seeds)} searches ended.", "doubtful")
    below = passes_below_failure(seeds)
    own = [each for each in below if each["seed"] == each["failure_seed"]]
    if first := min(own or below, key=lambda each: each["snr_db"], default=None):
        passed, failed = (
            level_in_words(first[level]) + f" with seed {first[seed]}" * (len(seeds) > 1)
            for level, seed in (("snr_db", "seed"), ("failure_snr_db", "failure_seed"))
        )
        lesson = "there is no single threshold" if own else "the stretch of noise matters"
        yield Finding(f"It passed at {passed}, below a failure at {failed}: {lesson}.", "doubtful")


def _strip(run: SavedRun, strips: _Strips) -> Chart:
    steps = {
        f"{name}, seed {trail.seed}, {level_in_words(step.snr_db)}": (name, trail, step)
        for name, trail in strips
        for step in (*_clean(trail), *_mildest_first(trail))
    }
    rows = [
        {
            "trial": title,
            "strip": f"{name}, seed {trail.seed}",
            "snr_db": step.snr_db,
            "requested": level_in_words(step.snr_db),
            "measured": measured_in_words(step),
            "heard": step.record.transcript or "",
            **vars(step_badge(step)),
        }
        for title, (name, trail, step) in steps.items()
    ]

    def opens(point: Mapping[str, Any]) -> Cases:
        chosen = [steps[point["trial"]][2]] if point.get("trial") in steps else []
        cases = [case_of(run, step, step_badge(step).word) for step in chosen]
        return Cases(str(point.get("trial", "")), cases)

    span = span_of(run)
    return Chart(
        "Passes and failures",
        partial(strip_chart, rows, span.min_snr_db, span.max_snr_db),
        "Only the marked levels ran.",
        opens,
        {title: {"trial": title} for title in steps},
    )


def _seeds_table(strips: _Strips) -> Table:
    rows: list[list[Cell]] = [
        [
            name,
            str(trail.seed),
            ENDING_BADGES[trail.ending],
            *(
                "" if db is None else level_in_words(db)
                for db in (trail.holds_to_db, trail.breaking_snr_db)
            ),
            change_in_words(trail),
        ]
        for name, trail in strips
    ]
    return Table(
        "By seed", ["System", "Seed", "Outcome", "Holds to", "Fails at", "What changed"], rows
    )


def _trials_table(by_system: Mapping[str, list[Trail]]) -> Table:
    rows: list[list[Cell]] = []
    for name, seeds in by_system.items():
        rows += [[name, "", *_cells(step)] for step in _clean(seeds[0])]
        rows += [[name, str(t.seed), *_cells(step)] for t in seeds for step in _mildest_first(t)]
    headings = ["System", "Seed", "Requested SNR", "Measured", "Result", "Heard", "Called"]
    first = int(len(by_system) == 1)
    return Table("Every trial", headings[first:], [row[first:] for row in rows])


def _cells(step: Step) -> list[Cell]:
    calls = step.record.calls
    return [
        level_in_words(step.snr_db),
        measured_in_words(step),
        step_badge(step),
        step.record.transcript or "",
        "" if step.record.error else calls_in_words(calls),
    ]


def _clean(trail: Trail) -> list[Step]:
    return [trail.clean] if trail.clean else []


def _mildest_first(trail: Trail) -> list[Step]:
    return sorted(trail.steps, key=lambda step: step.snr_db or 0, reverse=True)
