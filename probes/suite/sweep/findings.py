"""A sweep's findings: sentences, then charts, then the tables that hold the same figures."""

from collections.abc import Iterator, Sequence
from typing import Any

from voiceprobe.probes.blocks import Block, Cell, Chart, Rate, Table
from voiceprobe.probes.format import label_of
from voiceprobe.probes.runs.outcomes import load_marks, rates_risk
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import grouped
from voiceprobe.probes.suite.findings import (
    Bar,
    Dot,
    Figures,
    Line,
    Tile,
    level_in_words,
    measured_in_words,
    out_of,
)
from voiceprobe.probes.suite.sweep.analysis import Trials, findings, points_of
from voiceprobe.probes.suite.sweep.sentences import (
    Point,
    Points,
    cautions,
    headlines,
    is_clean,
    is_labelled,
    methods,
    outcome_words,
    point_of,
    step_heading,
    step_name,
    tier_name,
    tiers_of,
    with_interval,
    word_figure,
)

_MARKS = {"right": "pass", "asked": "asked", "did_nothing": "nothing", "wrong_high_risk": "risky"}
_MOST_WORDED_LEVELS = 13

Curves = Sequence[tuple[str, Figures, Figures]]
"""The name of each line, with its system and its curve."""

_RARE_OUTCOMES = ("unparsable", "failed")
_LEVELS = {"measured_snr_db": "Measured SNR", "a_weighted_snr_db": "A-weighted\nSNR as heard"}


def blocks(run: SavedRun) -> list[Block]:
    trials = Trials(run)
    found = findings(run, trials)
    points = Points(trials)
    return [
        *headlines(found, points),
        *cautions(found),
        *charts(found, points),
        *tables(found, rates_risk(run, load_marks())),
        *points.first_losses(found),
        *methods(found),
    ]


def charts(found: Figures, points: Points) -> Iterator[Chart]:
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


def _panels(systems: Sequence[Figures]) -> list[tuple[str, Curves]]:
    """One system's noises share a chart. Several systems share one for each noise."""
    if len(systems) == 1:
        (system,) = systems
        return [(label_of(system), [(c["noise"], system, c) for c in system["curves"]])]
    lines = ((label_of(s), s, curve) for s in systems for curve in s["curves"])
    return list(grouped(lines, lambda line: line[2]["noise"]).items())


def _curves(
    about: str, curves: Curves, key: str, measure: str, points: Points, has_bands: bool = True
) -> Iterator[Chart]:
    lines, shown = [], []
    # An unfinished system lacks steps, so the order is that of the longest.
    cabins = sorted((curve["points"] for _, _, curve in curves), key=len, reverse=True)
    labels = {"": level_in_words(None)}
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
        from voiceprobe.probes.suite.sweep import charts

        if has_cabins:
            return charts.steps(lines, labels, measure, has_bands)
        return charts.curves(lines, measure, has_bands)

    if any(point.place.noise for point in shown):
        caption = "The shading and bars are 95% intervals." if has_bands else "Over all trials."
        against = "at each step" if has_cabins else "as the noise grows"
        yield points.chart(f"{measure} {against}: {about}", draw, caption, shown)


def _heat_map(system: Figures, measure: str, points: Points) -> Chart:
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
        from voiceprobe.probes.suite.sweep.charts import heat_map

        return heat_map(tiles, _columns(system), measure)

    title = f"{measure} by {'tier' if tiers else 'noise'} and noise level: {label_of(system)}"
    return points.chart(title, draw, "Darker is better. The tables give the counts.", shown)


def _strip(found: Figures, system: Figures, points: Points) -> Chart:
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
        from voiceprobe.probes.suite.sweep.charts import strip

        return strip(tiles, _columns(system), words)

    caption = "Each seed is another stretch of the noise. The trial without noise ran once."
    return points.chart(f"Every trial: {label_of(system)}", draw, caption, shown)


def _mark(outcome: str, is_worded: bool) -> str:
    if outcome == "failed":
        return "error" if is_worded else "!"
    return _MARKS.get(outcome, "fail") if is_worded else "✓" if outcome == "right" else "✗"


def _outcomes(found: Figures, system: Figures, points: Points) -> Chart:
    places = [(system["curves"][0], system["clean"])]
    places += [(curve, figures) for curve in system["curves"] for figures in curve["points"]]
    shown = [point_of(system, *place) for place in places]
    bars = [
        Bar(point.name, point.place.noise or "", step_name(figures), figures["outcomes"])
        for point, (_, figures) in zip(shown, places, strict=True)
    ]

    def draw() -> Any:
        from voiceprobe.probes.suite.sweep.charts import outcome_bars

        return outcome_bars(bars, outcome_words(is_labelled(found)))

    caption = "Each tool's risk can be changed on the Tools page."
    return points.chart(f"What happened: {label_of(system)}", draw, caption, shown)


def _columns(system: Figures) -> list[str]:
    if any("cabin" in figures for figures in points_of(system)):
        return [step_name(figures) for figures in points_of(system)]
    levels_db = {figures["snr_db"] for figures in points_of(system)[1:]}
    return [level_in_words(None), *map(level_in_words, sorted(levels_db, reverse=True))]


def tables(found: Figures, rates_risk: bool) -> Iterator[Table]:
    for system in found["systems"]:
        for curve in system["curves"]:
            about = f"{label_of(system)}, {curve['noise']}"
            points = [system["clean"], *curve["points"]]
            if found["samples"] == 1:
                yield _take(found, about, points)
                continue
            yield _rates(found, about, points)
            if tiers := tiers_of(system):
                yield _by_tier(found, about, points, tiers)
        if found["samples"] > 1 and system["curves"]:
            yield _outcome_table(found, system, rates_risk)


def _rates(found: Figures, about: str, points: list[Figures]) -> Table:
    columns = {"accuracy": found["measure"].capitalize()}
    if is_labelled(found):
        columns["survival"] = "Still right\nof those right in quiet"
    if figure := word_figure(found):
        columns[figure[0]] = figure[1]
    rows: list[list[Cell]] = []
    for point in points:
        cells: dict[str, Cell] = {key: Rate.of(point[key]) for key in columns}
        if is_clean(point):
            cells |= {key: "" for key in ("survival", "transcript_drift") if key in cells}
        rows.append(
            [step_name(point), measured_in_words(point["a_weighted_snr_db"]), *cells.values()]
        )
    headings = [step_heading(found), _LEVELS["a_weighted_snr_db"], *columns.values()]
    return Table(about, headings, rows)


def _take(found: Figures, about: str, points: list[Figures]) -> Table:
    words, figure = outcome_words(is_labelled(found)), word_figure(found)
    rows = []
    for point in points:
        by_outcome: dict[str, list[str]] = {}
        for each in point["by_seed"]:
            if each["outcome"] not in ("right", None):
                by_outcome.setdefault(words[each["outcome"]], []).append(str(each["seed"]))
        others = [
            word if is_clean(point) else f"{word}: seed {', '.join(seeds)}"
            for word, seeds in by_outcome.items()
        ]
        row = [step_name(point), *(measured_in_words(point[key]) for key in _LEVELS)]
        row.append(out_of(point["accuracy"]) if point["accuracy"]["count"] else "n/a")
        if figure:
            heard = point[figure[0]]
            row.append(f"{heard['value']:.0%} of {heard['words']} words" if heard else "")
        rows.append([*row, "; ".join(others)])
    named = [figure[1]] if figure else []
    return Table(
        about,
        [step_heading(found), *_LEVELS.values(), words["right"], *named, "What else happened"],
        rows,
    )


def _by_tier(found: Figures, about: str, points: list[Figures], tiers: list[str]) -> Table:
    rows = [
        [
            tier_name(tier),
            *(out_of(p["by_tier"][tier]) if tier in p["by_tier"] else "" for p in points),
        ]
        for tier in tiers
    ]
    title = f"{outcome_words(is_labelled(found))['right']}, by tier: {about}"
    return Table(title, ["Tier", *(step_name(point) for point in points)], rows)


def _outcome_table(found: Figures, system: Figures, rates_risk: bool) -> Table:
    rare = _RARE_OUTCOMES if rates_risk else (*_RARE_OUTCOMES, "wrong_high_risk")
    words = {
        outcome: word
        for outcome, word in outcome_words(is_labelled(found)).items()
        if outcome not in rare or any(p["outcomes"][outcome] for p in points_of(system))
    }
    places = [("", system["clean"])]
    for curve in system["curves"]:
        places += [("" if n else curve["noise"], point) for n, point in enumerate(curve["points"])]
    rows = [
        [noise, step_name(point), *(str(point["outcomes"][outcome]) for outcome in words)]
        for noise, point in places
    ]
    return Table(
        f"Trials by outcome: {label_of(system)}",
        ["Noise", step_heading(found), *words.values()],
        rows,
    )
