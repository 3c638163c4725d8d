"""A sweep's figures, in tables."""

from collections.abc import Iterator

from voiceprobe.demo.findings.blocks import Cell, Rate, Table
from voiceprobe.demo.findings.sweep.words import (
    Found,
    is_clean,
    is_labelled,
    out_of,
    outcome_words,
    step_heading,
    step_name,
    tier_name,
    tiers_of,
    word_figure,
)
from voiceprobe.demo.findings.titles import label_of
from voiceprobe.demo.wording import decibels
from voiceprobe.probes.suite.sweep.analysis import points_of

_RARE_OUTCOMES = ("unparsable", "failed")
_LEVELS = {"measured_snr_db": "Measured", "a_weighted_snr_db": "A-weighted"}


def tables(found: Found, rates_risk: bool) -> Iterator[Table]:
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
            yield _outcomes(found, system, rates_risk)


def _rates(found: Found, about: str, points: list[Found]) -> Table:
    columns = {"accuracy": found["measure"].capitalize()}
    caption = "A-weighting leaves out rumble, which masks little speech."
    if is_labelled(found):
        columns["survival"] = "Survive"
        caption = f"Survive: of the trials whose sample is right in quiet. {caption}"
    if figure := word_figure(found):
        columns[figure[0]] = figure[1]
    rows: list[list[Cell]] = []
    for point in points:
        cells: dict[str, Cell] = {key: Rate.of(point[key]) for key in columns}
        if is_clean(point):
            cells |= {key: "" for key in ("survival", "transcript_drift") if key in cells}
        rows.append([step_name(point), _level(point, "a_weighted_snr_db"), *cells.values()])
    return Table(about, [step_heading(found), "A-weighted", *columns.values()], rows, caption)


def _take(found: Found, about: str, points: list[Found]) -> Table:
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
        row = [step_name(point), *(_level(point, key) for key in _LEVELS)]
        row.append(out_of(point["accuracy"]) if point["accuracy"]["count"] else "n/a")
        if figure:
            heard = point[figure[0]]
            row.append(f"{heard['value']:.0%} of {heard['words']} words" if heard else "")
        rows.append([*row, "; ".join(others)])
    named = [figure[1]] if figure else []
    return Table(
        about, [step_heading(found), *_LEVELS.values(), words["right"], *named, "Otherwise"], rows
    )


def _by_tier(found: Found, about: str, points: list[Found], tiers: list[str]) -> Table:
    rows = [
        [
            tier_name(tier),
            *(out_of(p["by_tier"][tier]) if tier in p["by_tier"] else "" for p in points),
        ]
        for tier in tiers
    ]
    title = f"{outcome_words(is_labelled(found))['right']}, by tier: {about}"
    return Table(title, ["Tier", *(step_name(point) for point in points)], rows)


def _outcomes(found: Found, system: Found, rates_risk: bool) -> Table:
    rare = _RARE_OUTCOMES if rates_risk else (*_RARE_OUTCOMES, "wrong_high_risk")
    words = {
        outcome: word
        for outcome, word in outcome_words(is_labelled(found)).items()
        if outcome not in rare or any(p["outcomes"][outcome] for p in points_of(system))
    }
    places = [("", system["clean"])]
    for curve in system["curves"]:
        places += [(curve["noise"] * (n == 0), point) for n, point in enumerate(curve["points"])]
    rows = [
        [noise, step_name(point), *(str(point["outcomes"][outcome]) for outcome in words)]
        for noise, point in places
    ]
    return Table(
        f"Trials by outcome: {label_of(system)}",
        ["Noise", step_heading(found), *words.values()],
        rows,
    )


def _level(point: Found, key: str) -> str:
    return "" if point[key] is None else decibels(point[key])
