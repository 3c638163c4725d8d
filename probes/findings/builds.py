"""Accuracy, the breaking point and latency from build to build, of runs that measured alike."""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from voiceprobe.probes.blocks import Block, Cell, Chart, Figure, Finding, Note, Rate, Table
from voiceprobe.probes.format import Badge, count_in_words, decibels, subject_of
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.decision.measures import p95_of
from voiceprobe.probes.runs.outcomes import as_counted
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import accuracy_of, grouped, paired_difference
from voiceprobe.probes.suite.breaking_point.analysis import system_findings
from voiceprobe.probes.suite.findings import styled
from voiceprobe.probes.suite.probe import probe_of
from voiceprobe.probes.suite.sweep import analysis as sweep

if TYPE_CHECKING:
    import altair

TITLE = "Across builds"

_BETTER, _WORSE = Badge("better", "▲", "good"), Badge("worse", "▼", "bad")


class _Measure(NamedTuple):
    name: str
    axis: str
    format: str
    method: str


_ACCURACY = _Measure(
    "accuracy",
    "Accuracy",
    "%",
    "A sample that failed to run counts as wrong. A change is better or worse only where the "
    "paired test rules out chance, on the samples that ran in both. That test is exact, and "
    "decides where the 95% interval under a change, which is approximate, reaches past zero.",
)
_BREAKING = _Measure(
    "breaking point",
    "SNR, dB (lower is better)",
    "+~f",
    "The median level at which a command first fails, with the lowest and the highest. A command "
    "that fails with no noise has none.",
)
_HALVING = _Measure(
    "halving point",
    "SNR, dB (lower is better)",
    "+~f",
    "The level at which accuracy falls to half of what it is without noise, and the levels around "
    "it.",
)
_LATENCY = _Measure(
    "p95 latency",
    "p95 latency, ms",
    ",~f",
    "Of requests that were sent one at a time, with its 95% interval. It depends on the machine "
    "and its load.",
)
_MEASURES = _ACCURACY, _BREAKING, _HALVING, _LATENCY


@dataclass(frozen=True)
class _Series:
    """What must be equal for two figures to stand side by side."""

    measure: _Measure
    system: str
    condition: str
    basis: Hashable


@dataclass(frozen=True)
class _Point:
    run: SavedRun
    build: str
    value: float | None
    ends: Sequence[float] | None
    cell: Rate | Figure
    failed: int
    trials: Mapping[Hashable, Record] = field(default_factory=dict)
    """Those that ran, for the paired test."""

    @property
    def name(self) -> str:
        return self.build or self.run.name

    @property
    def words(self) -> str:
        figure = self.cell.figure if isinstance(self.cell, Rate) else self.cell
        return f"{figure.value} ({self.name})"


_Measured = Iterator[tuple[_Series, _Point]]
_Trends = Mapping[_Series, Sequence[_Point]]


def blocks(runs: Sequence[SavedRun], only: str | None = None) -> list[Block]:
    """Empty unless two runs measured one system alike. `only` names the system."""
    ordered = sorted(runs, key=_age)
    ran = grouped(((name, run) for run in ordered for name in run.own_systems), lambda e: e[0])
    found: dict[_Series, list[_Point]] = defaultdict(list)
    repeated: dict[SavedRun, None] = {}
    for system, pairs in ran.items():
        own = [run for _, run in pairs if _reader_of(run)]
        for run in own if len(own) > 1 and only in (None, system) else ():
            repeated[run] = None
            if (read := _reader_of(run)) and probe_of(run.traits).is_whole(run):
                for series, point in read(run, system):
                    found[series].append(point)
    trends = {
        series: points
        for measure in _MEASURES
        for series, points in found.items()
        if series.measure is measure and len(points) > 1
    }
    if not trends:
        return []
    shown = {point.run for points in trends.values() for point in points}
    return [
        _headline(trends),
        *_warnings(trends, [run.name for run in repeated if run not in shown]),
        *(block for measure in _MEASURES for block in _drawn(measure, trends)),
    ]


def _age(run: SavedRun) -> tuple[str, int]:
    """A quick agent has several runs within the second that `started` holds."""
    return run.manifest.started, (run.path / "run.json").stat().st_mtime_ns


def _reader_of(run: SavedRun) -> Callable[[SavedRun, str], _Measured] | None:
    own = {"breakpoint": _of_a_search, "sweep": _of_a_sweep, "latency": _of_a_pass}
    return own.get(run.kind, None if run.traits.incomparable else _of_scored)


def _trial(record: Record) -> Hashable:
    condition = record.plain_condition
    given = record.text if record.oracle else (record.audio_hash, record.background_hash)
    label = json.dumps(record.expect, sort_keys=True)
    return record.sample_id, record.turn, label, given, condition.label, condition.seed


def _of_scored(run: SavedRun, system: str) -> _Measured:
    records = (as_counted(record, run) for record in run.records(system))
    is_one = run.traits.has_one_condition
    parts = grouped(records, lambda r: (run.condition if is_one else r.plain_condition).label)
    probe = [] if run.traits.is_benchmark else [run.traits.title, run.settings.get("mode")]
    for label, part in parts.items():
        condition = ", ".join(filter(None, [*probe, label]))
        yield from _accuracy(run, system, condition, part)
        alone = [record for record in part if record.is_latency and "total" in record.timing_ms]
        yield from _latency(run, system, condition, part, alone)


def _accuracy(run: SavedRun, system: str, condition: str, records: Sequence[Record]) -> _Measured:
    if scored := {_trial(record): record for record in records if record.score}:
        rate = Rate.of(accuracy_of(scored.values()))
        ran = {trial: record for trial, record in scored.items() if not record.failed_to_run}
        yield (
            _Series(_ACCURACY, system, condition, (run.rules, frozenset(scored))),
            _Point(
                run, run.build(system), rate.value, rate.interval, rate, len(scored) - len(ran), ran
            ),
        )


def _of_a_pass(run: SavedRun, system: str) -> _Measured:
    records = list(run.records(system))
    machine = run.manifest.passes.get(system, {}).get("machine")
    where = f"{run.condition.label}, a latency pass" + (f" on {machine}" if machine else "")
    return _latency(run, system, where, records, records)


def _latency(
    run: SavedRun, system: str, condition: str, asked: Sequence[Record], timed: Sequence[Record]
) -> _Measured:
    if not timed:
        return
    p95 = p95_of(timed)
    value, ends = p95["value"], p95["interval"]
    spread = f"{ends[0]:,.0f} to {ends[1]:,.0f} ms" if ends else "no upper bound"
    cell = Figure("n/a" if value is None else f"{value:,.0f} ms", f"{spread} · of {len(timed):,}")
    failed = sum(record.failed_to_run for record in asked)
    yield (
        _Series(_LATENCY, system, condition, frozenset(map(_trial, asked))),
        _Point(run, run.build(system), value, ends, cell, failed),
    )


def _of_a_search(run: SavedRun, system: str) -> _Measured:
    found = system_findings(run, system)
    spread = found.get("distribution") or found["spread"]
    value, count, ends = spread["median_db"], spread["count"], None
    words = decibels(value) if value is not None else "mostly holds" if count else "n/a"
    basis = f"of {count:,}"
    if spread["lowest_db"] is not None:
        ends = spread["lowest_db"], spread["highest_db"]
        basis = f"{ends[0]:+d} to {ends[1]:+d} dB · {basis}"
    searched = run.settings, run.manifest.extra, run.planned
    noise = " + ".join(layer.label for layer in run.condition.noise) or run.condition.label
    yield (
        _Series(_BREAKING, system, noise, json.dumps(searched, sort_keys=True)),
        _Point(run, run.build(system), value, ends, Figure(words, basis), found["errors"]),
    )


def _of_a_sweep(run: SavedRun, system: str) -> _Measured:
    trials = sweep.Trials(run)
    clean = [judged.record for judged in trials.at(sweep.Place(system))]
    yield from _accuracy(run, system, "Clean", clean)
    (found,) = (each for each in sweep.findings(run, trials)["systems"] if each["system"] == system)
    grids = [grid | {"systems": None} for grid in run.manifest.grids_of(system)]
    basis = json.dumps([run.settings, grids], sort_keys=True), frozenset(map(_trial, clean))
    for curve in found["curves"]:
        halving, points = curve["halving"], curve["points"]
        value, ends = halving["snr_db"], halving["between_db"]
        unplaced = {"never": "never halves", "already": "halved at every level"}
        words = unplaced.get(halving["state"], "n/a") if value is None else decibels(value)
        between = f"{ends[1]:+g} to {ends[0]:+g} dB · " if ends else ""
        cell = Figure(words, f"{between}of {sum(point['trials'] for point in points):,}")
        failed = sum(point["failed"] for point in points)
        if curve["noise"] != sweep.CABIN:
            yield (
                _Series(_HALVING, system, curve["noise"], basis),
                _Point(run, run.build(system), value, ends, cell, failed),
            )


def _change(before: _Point, after: _Point) -> Figure:
    pairs = [(old, after.trials[key]) for key, old in before.trials.items() if key in after.trials]
    if not pairs:
        return Figure("")
    test = paired_difference(pairs)
    low, high = (f"{end * 100:+.0f}" for end in test["interval"])
    mark = (_BETTER if test["value"] > 0 else _WORSE) if test["is_clear"] else None
    return Figure(f"{test['value'] * 100:+.1f}", f"{low} to {high} · of {len(pairs):,}", mark)


def _headline(trends: _Trends) -> Finding:
    """Of an accuracy that has just fallen, or else of the first measure's longest series."""
    marks = {series: _change(*points[-2:]).mark for series, points in trends.items()}
    series = min(
        trends, key=lambda s: (marks[s] != _WORSE, _MEASURES.index(s.measure), -len(trends[s]))
    )
    points, mark = trends[series], marks[series]
    is_by_build = len({point.build for point in points} - {""}) == len(points)
    figure = (
        f"Over {len(points)} {'builds' if is_by_build else 'runs'}, the {series.measure.name} of "
        f"{series.system} went from {points[0].words} to {points[-1].words}"
    )
    if sum(other.measure is series.measure for other in trends) > 1:
        figure += f" on {_about(series, points)}"
    if failed := points[-1].failed:
        figure += f"; in the last, {count_in_words(failed, 'trial')} failed to run"
    before, last = points[-2:]
    if mark:
        text = f"gets {'more' if mark == _BETTER else 'fewer'} requests right"
    elif series.measure is _ACCURACY:
        text = "is not shown to be more or less accurate"
    elif before.value is None or last.value is None or before.value == last.value:
        return Finding(f"{figure}.")
    else:
        is_lower = last.value < before.value
        text = f"withstood {'more' if is_lower else 'less'} noise"
        text = f"was {'quicker' if is_lower else 'slower'}" if series.measure is _LATENCY else text
    doubt = "" if series.measure is _ACCURACY else ", though chance has not been ruled out"
    return Finding(
        f"{series.system} {text} in {last.name} than in {before.name}{doubt}.",
        mark.tone if mark else "neutral",
        f"{figure}.",
    )


def _about(series: _Series, points: Sequence[_Point]) -> str:
    run = points[-1].run
    return f"{subject_of(run)} ({count_in_words(run.planned, 'sample')}), {series.condition}"


def _warnings(trends: _Trends, left_out: Sequence[str]) -> Iterator[Note]:
    if left_out:
        yield Note(
            "Left out, as unfinished, or as no other run has the same samples, rules and "
            f"condition: {', '.join(left_out)}.",
            is_warning=True,
        )
    if any(" + " in point.build for points in trends.values() for point in points):
        yield Note("A label with + is of a run that was resumed at another commit.", True)


def _drawn(measure: _Measure, trends: _Trends) -> Iterator[Block]:
    own = {series: points for series, points in trends.items() if series.measure is measure}
    names = [f"{series.system}: {_about(series, points)}" for series, points in own.items()]
    # Two series may differ only in their rules, seed or recordings.
    names = [f"{n} (series {i})" if names.count(n) > 1 else n for i, n in enumerate(names, 1)]
    lines = dict(zip(names, own.values(), strict=True))
    title = measure.name if measure is _LATENCY else measure.name.capitalize()
    if any(point.value is not None for points in lines.values() for point in points):
        yield Chart(f"{title} by build", partial(_chart, measure, lines))
    tables = [_table(f"{title} of {name}", measure, points) for name, points in lines.items()]
    yield from tables[:-1]
    yield from (replace(table, caption=measure.method) for table in tables[-1:])


def _table(title: str, measure: _Measure, points: Sequence[_Point]) -> Table:
    columns: dict[str, list[Cell]] = {
        "Build": [point.build or "no label" for point in points],
        "Run": [point.run.name for point in points],
        "Right" if measure is _ACCURACY else measure.axis.partition(",")[0]: [
            point.cell for point in points
        ],
    }
    if measure is _ACCURACY:
        columns["Change\nin points"] = ["", *map(_change, points, points[1:])]
    if any(point.failed for point in points):
        columns["Failed to run"] = [f"{point.failed:,}" for point in points]
    return Table(title, list(columns), list(zip(*columns.values(), strict=True)))


def _chart(measure: _Measure, lines: Mapping[str, Sequence[_Point]]) -> "altair.TopLevelMixin":
    import altair as alt

    rows: list[dict[str, Any]] = []
    for line, points in lines.items():
        names = [point.name for point in points]
        for place, point in enumerate(points):
            again = names[:place].count(point.name)
            low, high = sorted(point.ends) if point.ends else (None, None)
            build = f"{point.name} (run {again + 1})" if again else point.name
            about = {"line": line, "build": build, "started": point.run.manifest.started}
            rows.append(about | {"value": point.value, "low": low, "high": high})
    order = dict.fromkeys(row["build"] for row in sorted(rows, key=lambda row: row["started"]))
    legend = alt.Legend(title=None, columns=1, labelLimit=640) if len(lines) > 1 else None
    base = alt.Chart({"values": rows}).encode(
        x=alt.X("build:N", title=None, sort=list(order)).axis(labelAngle=-30 * (len(order) > 6)),
        color=alt.Color("line:N", sort=list(lines), legend=legend),
    )
    axis = alt.Axis(title=measure.axis, format=measure.format, tickCount=5)
    y, foot = alt.Y("value:Q", axis=axis), alt.Y("low:Q", axis=axis)
    layers = [
        base.mark_rule(strokeWidth=2, opacity=0.45).encode(y=foot, y2="high:Q"),
        base.mark_line().encode(y=y),
        base.mark_point(filled=True, size=90, opacity=1).encode(
            y=y, tooltip=["build:N", "value:Q"]
        ),
    ]
    return styled(alt.LayerChart(layer=layers, height=220))
