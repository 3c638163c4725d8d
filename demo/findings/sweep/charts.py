"""Which charts a sweep gets. Altair is imported only when one is drawn."""

from collections.abc import Iterator, Sequence
from typing import Any

from voiceprobe.demo.charts.sweep_marks import Bar, Dot, Line, Tile
from voiceprobe.demo.findings.blocks import Chart
from voiceprobe.demo.findings.sweep.points import Point, Points, point_of
from voiceprobe.demo.findings.sweep.words import (
    Found,
    is_labelled,
    level,
    outcome_words,
    step_name,
    tier_name,
    tiers_of,
    with_interval,
    word_figure,
)
from voiceprobe.demo.findings.titles import label_of
from voiceprobe.probes.suite.sweep.analysis import points_of

_MARKS = {"right": "pass", "asked": "asked", "did_nothing": "nothing", "wrong_high_risk": "risky"}
_MOST_WORDED_LEVELS = 13

Curves = Sequence[tuple[str, Found, Found]]
"""The name of each line, with its system and its curve."""


def charts(found: Found, points: Points) -> Iterator[Chart]:
    systems = [system for system in found["systems"] if system["curves"]]
    measure, is_take = found["measure"].capitalize(), found["samples"] == 1
    if is_take:
        yield from (_strip(found, system, points) for system in systems)
    for about, curves in _panels(systems):
        if not is_take:
            yield from _curves(about, curves, "accuracy", measure, points)
        if figure := word_figure(found):
            yield from _curves(about, curves, *figure, points, has_bands=not is_take)
    for system in () if is_take else systems:
        if any(point["accuracy"]["count"] for point in points_of(system)):
            yield _heat_map(system, measure, points)
        yield _outcomes(found, system, points)


def _panels(systems: Sequence[Found]) -> list[tuple[str, Curves]]:
    """One system's noises share a chart. Several systems share one for each noise."""
    if len(systems) == 1:
        (system,) = systems
        return [(label_of(system), [(c["noise"], system, c) for c in system["curves"]])]
    by_noise: dict[str, list[tuple[str, Found, Found]]] = {}
    for system in systems:
        for curve in system["curves"]:
            by_noise.setdefault(curve["noise"], []).append((label_of(system), system, curve))
    return list(by_noise.items())


def _curves(
    about: str, curves: Curves, key: str, measure: str, points: Points, has_bands: bool = True
) -> Iterator[Chart]:
    lines, shown = [], []
    # An unfinished system lacks steps, so the order is that of the longest.
    cabins = sorted((curve["points"] for _, _, curve in curves), key=len, reverse=True)
    labels = {"": level(None)}
    for step in (figures for steps in cabins for figures in steps if "cabin" in figures):
        labels.setdefault(step["cabin"], step_name(step))
    has_cabins = len(labels) > 1
    for name, system, curve in curves:
        dots = []
        for figures in system["clean"], *curve["points"]:
            if (rate := figures[key]) and rate["count"]:
                shown.append(point_of(system, curve, figures))
                words = with_interval(rate) if has_bands else f"{rate['value']:.0%}"
                value = rate["value"], rate["interval"], words
                dots.append(
                    Dot(shown[-1].name, figures["snr_db"], *value, figures.get("cabin", ""))
                )
        halves = key == "accuracy" and curve["halving"]["state"] == "halves"
        half = (curve["halving"]["snr_db"], system["clean"][key]["value"] / 2) if halves else None
        lines.append(Line(name, dots, half))

    def draw() -> Any:
        from voiceprobe.demo.charts import sweep_curves, sweep_steps

        if has_cabins:
            return sweep_steps.steps(lines, labels, measure, has_bands)
        return sweep_curves.curves(lines, measure, has_bands)

    if any(point.place.noise for point in shown):
        caption = "With 95% intervals." if has_bands else "Over all seeds."
        against = "at each step" if has_cabins else "against SNR"
        yield points.chart(f"{measure} {against}: {about}", draw, caption, shown)


def _heat_map(system: Found, measure: str, points: Points) -> Chart:
    tiers, tiles, shown = tiers_of(system), [], []
    for curve in system["curves"]:
        for tier in tiers or [""]:
            group, row = (curve["noise"], tier_name(tier)) if tier else ("", curve["noise"])
            for figures in system["clean"], *curve["points"]:
                rate = figures["by_tier"].get(tier) if tier else figures["accuracy"]
                if rate and rate["count"]:
                    shown.append(point_of(system, curve, figures, tier or None))
                    value, column = rate["value"], step_name(figures)
                    texts = f"{value:.0%}", with_interval(rate)
                    tiles.append(Tile(shown[-1].name, group, row, column, value, *texts))

    def draw() -> Any:
        from voiceprobe.demo.charts.sweep_grids import heat_map

        return heat_map(tiles, _columns(system), measure)

    title = f"{measure} by {'tier' if tiers else 'noise'} and SNR: {label_of(system)}"
    return points.chart(title, draw, "Darker is better. The tables give the counts.", shown)


def _strip(found: Found, system: Found, points: Points) -> Chart:
    words, tiles, shown = outcome_words(is_labelled(found)), [], list[Point]()
    is_worded = len(_columns(system)) <= _MOST_WORDED_LEVELS
    for curve in system["curves"]:
        trials = [
            (p, each["seed"], each["outcome"]) for p in curve["points"] for each in p["by_seed"]
        ]
        seeds = sorted({seed for _, seed, _ in trials})
        clean = system["clean"]
        before = [(clean, seed, each["outcome"]) for seed in seeds for each in clean["by_seed"]]
        for figures, seed, outcome in sorted(before + trials, key=lambda trial: trial[1]):
            if outcome:
                shown.append(point_of(system, curve, figures, seed=seed))
                place = curve["noise"], f"Seed {seed}", step_name(figures)
                word = words[outcome]
                tiles.append(Tile(shown[-1].name, *place, word, _mark(outcome, is_worded), word))

    def draw() -> Any:
        from voiceprobe.demo.charts.sweep_grids import strip

        return strip(tiles, _columns(system), words)

    caption = "Each seed is another stretch of the noise. The clean trial ran once."
    return points.chart(f"Every trial: {label_of(system)}", draw, caption, shown)


def _mark(outcome: str, is_worded: bool) -> str:
    if outcome == "failed":
        return "error" if is_worded else "!"
    return _MARKS.get(outcome, "fail") if is_worded else "✓" if outcome == "right" else "✗"


def _outcomes(found: Found, system: Found, points: Points) -> Chart:
    places = [(system["curves"][0], system["clean"])]
    places += [(curve, figures) for curve in system["curves"] for figures in curve["points"]]
    shown = [point_of(system, *place) for place in places]
    bars = [
        Bar(point.name, point.place.noise or "", step_name(figures), figures["outcomes"])
        for point, (_, figures) in zip(shown, places, strict=True)
    ]

    def draw() -> Any:
        from voiceprobe.demo.charts.sweep_grids import outcome_bars

        return outcome_bars(bars, outcome_words(is_labelled(found)))

    caption = "Each tool's risk can be changed on the Tools page."
    return points.chart(f"What happened: {label_of(system)}", draw, caption, shown)


def _columns(system: Found) -> list[str]:
    if any("cabin" in figures for figures in points_of(system)):
        return [step_name(figures) for figures in points_of(system)]
    levels_db = {figures["snr_db"] for figures in points_of(system)[1:]}
    return [level(None), *map(level, sorted(levels_db, reverse=True))]
