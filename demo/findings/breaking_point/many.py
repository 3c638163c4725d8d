"""A data set: how its samples' breaking points are spread, and which break first."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from voiceprobe.demo.charts.breaking_point import histogram_chart
from voiceprobe.demo.findings.blocks import Block, Case, Cases, Cell, Chart, Finding, Rate, Table
from voiceprobe.demo.findings.breaking_point.sentences import (
    ENDING_BADGES,
    Searches,
    beside_noise,
    change_in_words,
    edge_cases,
    level_in_words,
    spread_in_words,
)
from voiceprobe.demo.findings.scenes import obeyed_findings
from voiceprobe.demo.findings.titles import system_label
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.breaking_point.summary import (
    distribution,
    obeyed_at_edges,
    passes_below_failure,
    spread,
)
from voiceprobe.probes.suite.breaking_point.trail import ENDINGS, Trail, seeds_of, span_of, telling

_MOST_ROWS = 50
_MOST_EDGES = 10

_Found = Mapping[str, Mapping[str, Any]]
_Named = list[tuple[str, list[Trail]]]
"""Each sample's searches, after the label of their system."""


def dataset_blocks(run: SavedRun, searches: Searches) -> tuple[list[Block], list[Block]]:
    """The findings, and what backs them."""
    by_system = {system_label(run, system): samples for system, samples in searches.items()}
    found = {name: distribution(samples, span_of(run)) for name, samples in by_system.items()}
    named = [(name, seeds) for name, samples in by_system.items() for seeds in samples]
    named.sort(key=lambda pair: _fragility(telling(pair[1])), reverse=True)
    broken = [(name, t) for name, seeds in named if (t := telling(seeds)).first_failure]
    details: list[Block] = [_outcomes_table(found)]
    details += [_histogram(run, named)] if broken else []
    details += [_holding_table(found)] * any(figures["count"] for figures in found.values())
    details.append(_samples_table(named, has_seeds=len(seeds_of(run)) > 1))
    details += [Cases("The first to break", _edges(run, broken[:_MOST_EDGES]))] * bool(broken)
    return [*_findings(found, named, len(seeds_of(run)), beside_noise(run))], details


def _findings(found: _Found, named: _Named, seeds: int, scene: str) -> Iterator[Finding]:
    for name, figures in found.items():
        outcomes, count = figures["outcomes"], figures["count"]
        total, counted = sum(outcomes.values()), "searches" if seeds > 1 else "samples"
        among = f"{count} {counted} that pass when clean"
        if figures["lowest_db"] is not None:
            yield Finding(f"{name}: over {among}, {spread_in_words(figures)}.{scene}")
        elif count:
            yield Finding(f"{name} never fails in the range searched, over {among}.{scene}", "good")
        else:
            yield Finding(f"{name}: no sample has a breaking point to show.", "doubtful")
        trails = [trail for label, searches in named if label == name for trail in searches]
        yield from obeyed_findings(name, obeyed_at_edges(trails), "first failures")
        if failing := outcomes["fails_clean"]:
            text = f"{failing} of {total} samples fail when clean, and have no breaking point."
            yield Finding(f"{name}: {text}", "bad")
        if uneven := sum(bool(passes_below_failure(s)) for label, s in named if label == name):
            text = f"{uneven} of {total} samples passed a trial in more noise than one they failed."
            yield Finding(f"{name}: {text}", "doubtful")


def _outcomes_table(found: _Found) -> Table:
    rows: list[list[Cell]] = [
        [ENDING_BADGES[ending], *map(str, counts)]
        for ending in ENDINGS
        if any(counts := [figures["outcomes"][ending] for figures in found.values()])
    ]
    return Table("Samples by outcome", ["Outcome", *found], rows)


def _holding_table(found: _Found) -> Table:
    rows: list[list[Cell]] = [
        [level_in_words(rates[0]["snr_db"]), *map(Rate.of, rates)]
        for rates in zip(*(figures["holding"] for figures in found.values()), strict=True)
    ]
    caption = "Of the searches that pass when clean. Inferred from each edge, with 95% intervals."
    return Table("Share that holds to each level", ["SNR", *found], rows, caption)


def _samples_table(named: _Named, has_seeds: bool) -> Table:
    rows: list[list[Cell]] = []
    for name, seeds in named[:_MOST_ROWS]:
        trail = telling(seeds)
        levels = [trail.holds_to_db, trail.breaking_snr_db]
        levels += [spread(seeds)["median_db"]] * has_seeds
        shown = ["" if snr_db is None else level_in_words(snr_db) for snr_db in levels]
        badge = ENDING_BADGES[trail.ending]
        rows.append([trail.sample.sample_id, name, badge, *shown, change_in_words(trail)])
    headings = ["Sample", "System", "Outcome", "Holds to", "Fails at", *["Median"] * has_seeds]
    captions = ["Each by its worst seed, with the median of its seeds."] * has_seeds
    if len(named) > _MOST_ROWS:
        captions.append(f"The {_MOST_ROWS} most fragile of {len(named)}. --json lists all.")
    return Table("By sample", [*headings, "What changed"], rows, " ".join(captions))


def _histogram(run: SavedRun, named: _Named) -> Chart:
    bars: defaultdict[tuple[str, int], list[tuple[str, Trail]]] = defaultdict(list)
    for name, seeds in named:
        for trail in seeds:
            if trail.breaking_snr_db is not None:
                bars[name, trail.breaking_snr_db].append((name, trail))
    titled = {f"{name}, fails at {level_in_words(db)}": (name, db) for name, db in sorted(bars)}
    rows = [
        {"bar": title, "system": bar[0], "snr_db": bar[1], "searches": len(bars[bar])}
        for title, bar in titled.items()
    ]

    def opens(point: Mapping[str, Any]) -> Cases:
        title = str(point.get("bar", ""))
        return Cases(title, _edges(run, bars[titled[title]] if title in titled else []))

    span, systems = span_of(run), [system_label(run, system) for system in run.systems]
    return Chart(
        "Breaking points",
        partial(histogram_chart, rows, systems, span.min_snr_db, span.max_snr_db),
        "Searches that never fail, or fail when clean, have no bar.",
        opens,
        {title: {"bar": title} for title in titled},
    )


def _edges(run: SavedRun, trails: list[tuple[str, Trail]]) -> list[Case]:
    return [
        case
        for name, trail in trails
        for case in edge_cases(run, trail, f"{trail.sample.sample_id}, {name}. ")
    ]


def _fragility(trail: Trail) -> tuple[bool, int]:
    snr_db = trail.breaking_snr_db
    return (False, ENDINGS.index(trail.ending)) if snr_db is None else (True, snr_db)
