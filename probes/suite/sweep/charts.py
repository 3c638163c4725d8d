"""A sweep's curves, steps and grids. It imports Altair, so it is imported late."""

from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt

from voiceprobe.probes.suite.findings import SERIES_COLOURS, TONE_COLOURS, Bar, Line, Tile, styled

_GUIDE = "#8a90ad"
_MOST_TICKS = 13

OUTCOME_COLOURS = {
    "right": TONE_COLOURS["good"],
    "asked": "#6fa8ea",
    "did_nothing": "#b4b9cf",
    "wrong_action": "#ee9a4d",
    "wrong_high_risk": "#c2283a",
    "unparsable": "#b855bf",
    "failed": "#565c78",
}
# It darkens all the way, so that it reads without colour too.
_HEAT = ("#fbe9dd", "#f3d9b1", "#a9d3b4", "#3fa39b", "#17607d")
_INK = "#1a1f36"
_POINT = alt.Tooltip("id:N", title="Point")


def curves(lines: Sequence[Line], measure: str, has_bands: bool = True) -> alt.LayerChart:
    """Noise grows to the right. Clean has no SNR, so it stands apart, joined by dashes."""
    levels = sorted({d.snr_db for line in lines for d in line.dots if d.snr_db is not None})
    gap = max((levels[-1] - levels[0]) / max(len(levels) - 1, 5), 1)
    clean_at = levels[-1] + gap
    # Side by side, or equal figures would hide each other and only one could be clicked.
    step_db = (clean_at - levels[0]) * min(0.011, 0.05 / len(lines))
    shifts_db = {line.name: ((len(lines) - 1) / 2 - n) * step_db for n, line in enumerate(lines)}
    rows = [
        _row(line, index, clean_at, shifts_db[line.name])
        for line in lines
        for index in range(len(line.dots))
    ]
    top = max([1.0, *(row["high" if has_bands else "value"] for row in rows)])
    x = alt.X(
        "snr:Q",
        title="Voice level over noise (SNR). Further right is noisier.",
        scale=alt.Scale(domain=[clean_at + gap / 3, levels[0] - gap / 3], nice=False, zero=False),
        axis=alt.Axis(
            values=[clean_at, *levels[:: -(1 + len(levels) // _MOST_TICKS)]],
            labelExpr=f"datum.value > {levels[-1]} ? 'Clean' : "
            "(datum.value ? format(datum.value, '+~f') : '0') + ' dB'",
            grid=False,
            domain=False,
            ticks=False,
            labelPadding=10,
            titlePadding=10,
        ),
    )
    y = alt.Y(
        "value:Q",
        title=measure,
        scale=alt.Scale(domain=[0, top], nice=False),
        axis=alt.Axis(
            format=".0%",
            values=[0, 0.25, 0.5, 0.75, 1] if top < 1.25 else alt.Undefined,
            tickCount=5,
            domain=False,
            ticks=False,
            labelPadding=8,
            gridColor=_GUIDE,
            gridOpacity=0.22,
        ),
    )
    colour = _by_line(lines)
    base = alt.Chart({"values": rows}).encode(x=x, y=y, color=colour)
    noisy = base.transform_filter("!datum.clean")
    reach: dict[str, Any] = {"y": alt.Y("low:Q", title=measure), "y2": "high:Q"}
    # Bands that overlap turn to mud, so several lines have bars.
    has_area = len(lines) == 1 and len(levels) > 1
    barred = base.transform_filter("datum.clean") if has_area else base
    intervals = [barred.mark_rule(opacity=0.3, size=4, strokeCap="round").encode(**reach)]
    if has_area:
        intervals.append(noisy.mark_area(opacity=0.16).encode(**reach))
    layers = [
        *(intervals if has_bands else []),
        base.transform_filter("datum.leads").mark_line(strokeDash=[2, 5], size=1.5),
        noisy.mark_line(size=2.75, strokeJoin="round"),
        *_halvings(lines, shifts_db, x, y, colour),
    ]
    return _under_dots(layers, base, measure)


def _by_line(lines: Sequence[Line]) -> alt.Color:
    scale = alt.Scale(domain=[line.name for line in lines], range=list(SERIES_COLOURS))
    legend = alt.Legend(title=None, symbolOpacity=1, symbolType="circle", columns=3)
    return alt.Color("line:N", scale=scale, legend=legend)


def _under_dots(layers: Sequence[alt.Chart], base: alt.Chart, measure: str) -> alt.LayerChart:
    """Only the dots answer to the pointer."""
    dots = base.mark_circle(size=95, opacity=1, cursor="pointer")
    layers = [*layers, dots.encode(tooltip=[_POINT, _words(measure)]).add_params(_click())]
    chart: alt.LayerChart = alt.LayerChart(layer=layers, height=340).configure_mark(tooltip=None)
    return styled(chart)


def _row(line: Line, index: int, clean_at: float, shift_db: float) -> dict[str, Any]:
    dot = line.dots[index]
    return {
        "id": dot.name,
        "line": line.name,
        "snr": (clean_at if dot.snr_db is None else dot.snr_db) + shift_db,
        "clean": dot.snr_db is None,
        "leads": index < 2 and line.dots[0].snr_db is None,
        "value": dot.value,
        "low": dot.interval[0],
        "high": dot.interval[1],
        "words": dot.words,
    }


def _halvings(
    lines: Sequence[Line], shifts_db: Mapping[str, float], x: alt.X, y: alt.Y, colour: alt.Color
) -> list[alt.Chart]:
    found = sorted(((line.halves_at, line.name) for line in lines if line.halves_at), reverse=True)
    # The first label goes left and the rest right, each at its own height, so that none collide.
    rows = [
        {"line": name, "snr": snr_db + shifts_db[name], "exact": snr_db, "value": value}
        | {"foot": 0.035 + 0.06 * max(0, index - 1), "is_first": index == 0}
        for index, ((snr_db, value), name) in enumerate(found)
    ]
    base = alt.Chart({"values": rows}).encode(x=x, y=y, color=colour)
    labels = base.transform_calculate(
        words="'halves at ' + format(datum.exact, '+.1f') + ' dB'"
    ).encode(y=alt.Y("foot:Q"), text="words:N")
    return [
        base.mark_rule(strokeDash=[3, 3], size=1.25).encode(y2=alt.datum(0)),
        base.mark_point(shape="diamond", size=120, fill="white", opacity=1, strokeWidth=2),
        labels.transform_filter("datum.is_first").mark_text(align="right", dx=-6, fontWeight=600),
        labels.transform_filter("!datum.is_first").mark_text(align="left", dx=6, fontWeight=600),
    ]


def steps(
    lines: Sequence[Line], labels: Mapping[str, str], measure: str, has_bands: bool = True
) -> alt.LayerChart:
    """`labels` gives each step's words on the axis, in order."""
    rows = [
        {"id": dot.name, "line": line.name, "step": labels[dot.step], "value": dot.value}
        | {"low": dot.interval[0], "high": dot.interval[1], "words": dot.words}
        for line in lines
        for dot in line.dots
    ]
    names = [line.name for line in lines]
    tops = [dot.interval[1] if has_bands else dot.value for line in lines for dot in line.dots]
    base = alt.Chart({"values": rows}).encode(
        x=alt.X(
            "step:N",
            title="Each recording at its own level, with the SNR that was measured",
            scale=alt.Scale(domain=list(labels.values()), type="band", paddingInner=0.8),
            axis=alt.Axis(labelAngle=0, domain=False, ticks=False, labelPadding=10),
        ),
        # Side by side, or equal figures would hide each other and only one could be clicked.
        xOffset=alt.XOffset("line:N", scale=alt.Scale(domain=names)),
        y=alt.Y(
            "value:Q",
            title=measure,
            scale=alt.Scale(domain=[0, max([1.0, *tops])], nice=False),
            axis=alt.Axis(format=".0%", tickCount=5, domain=False, ticks=False, labelPadding=8),
        ),
        color=_by_line(lines),
    )
    intervals = base.mark_rule(opacity=0.3, size=4, strokeCap="round").encode(
        y=alt.Y("low:Q", title=measure), y2="high:Q"
    )
    layers = [
        *([intervals] if has_bands else []),
        base.mark_line(size=2.75, strokeJoin="round"),
    ]
    return _under_dots(layers, base, measure)


def heat_map(tiles: Sequence[Tile], columns: Sequence[str], measure: str) -> alt.LayerChart:
    fill = alt.Color(
        "value:Q",
        scale=alt.Scale(domain=[0, 0.25, 0.5, 0.75, 1], range=list(_HEAT)),
        legend=None,
    )
    return _tiled(tiles, columns, fill, "datum.value > 0.68", measure)


def strip(
    tiles: Sequence[Tile], columns: Sequence[str], words: Mapping[str, str]
) -> alt.LayerChart:
    shown = [outcome for outcome in words if any(tile.value == words[outcome] for tile in tiles)]
    is_dark = " || ".join(
        f"datum.value == '{words[outcome]}'"
        for outcome in ("right", "wrong_high_risk", "unparsable", "failed")
    )
    return _tiled(tiles, columns, _by_outcome("value", shown, words), is_dark, "Outcome")


def outcome_bars(bars: Sequence[Bar], words: Mapping[str, str]) -> alt.LayerChart:
    keys, y = _rows([(bar.group, bar.row) for bar in bars])
    shown = [outcome for outcome in words if any(bar.counts[outcome] for bar in bars)]
    rows = []
    for bar in bars:
        total, start = sum(bar.counts.values()), 0.0
        for outcome, count in bar.counts.items():
            if count:
                share = count / total
                place = {"start": start, "middle": start + share / 2, "end": start + share}
                rows.append(
                    {"id": bar.name, "key": keys[bar.group, bar.row], "outcome": words[outcome]}
                    | {"share": share, "words": f"{count} of {total}", **place}
                    | {"dark": outcome not in ("asked", "did_nothing", "wrong_action")}
                )
                start += share
    base = alt.Chart({"values": rows}).encode(y=y)
    scale = alt.Scale(domain=[0, 1], nice=False)
    parts = base.mark_rect(cursor="pointer").encode(
        x=alt.X("start:Q", scale=scale, axis=None),
        x2="end:Q",
        color=_by_outcome("outcome", shown, words),
        tooltip=[_POINT, alt.Tooltip("outcome:N", title="Outcome"), _words("Trials")],
    )
    shares = (
        base.transform_filter("datum.share >= 0.045")
        .mark_text(fontSize=11.5, fontWeight=500, tooltip=False)
        .encode(x="middle:Q", text=alt.Text("share:Q", format=".0%"), color=_ink("datum.dark"))
    )
    return styled(alt.LayerChart(layer=[parts.add_params(_click()), shares], height=alt.Step(24)))


def _tiled(
    tiles: Sequence[Tile], columns: Sequence[str], fill: alt.Color, is_dark: str, measure: str
) -> alt.LayerChart:
    keys, y = _rows([(tile.group, tile.row) for tile in tiles])
    rows = [vars(tile) | {"id": tile.name, "key": keys[tile.group, tile.row]} for tile in tiles]
    x = alt.X(
        "column:N",
        title=None,
        scale=alt.Scale(domain=list(columns), paddingInner=0.035),
        axis=alt.Axis(orient="top", labelAngle=0, domain=False, ticks=False, labelPadding=8),
    )
    base = alt.Chart({"values": rows}).encode(x=x, y=y, tooltip=[_POINT, _words(measure)])
    boxes = base.mark_rect(cornerRadius=4, cursor="pointer").encode(color=fill)
    texts = base.mark_text(fontSize=12.5, fontWeight=600, cursor="pointer").encode(
        text="text:N", color=_ink(is_dark)
    )
    return styled(alt.LayerChart(layer=[boxes.add_params(_click()), texts], height=alt.Step(32)))


def _rows(places: Sequence[tuple[str, str]]) -> tuple[dict[tuple[str, str], str], alt.Y]:
    """An axis on which each group's heading is an empty row. Facets could not fill the page."""
    keys: dict[tuple[str, str], str] = {}
    for group, row in places:
        if group:
            keys.setdefault((group, ""), f"h{len(keys)}|{group}")
        keys.setdefault((group, row), f"r{len(keys)}|{row}")
    is_heading = "slice(datum.value, 0, 1) == 'h'"
    axis = alt.Axis(
        labelExpr="slice(datum.value, indexof(datum.value, '|') + 1)",
        labelFontWeight=alt.ExprRef(expr=f"{is_heading} ? 700 : 400"),
        domain=False,
        ticks=False,
        grid=False,
        labelPadding=10,
    )
    scale = alt.Scale(domain=list(keys.values()), paddingInner=0.12)
    return keys, alt.Y("key:N", title=None, scale=scale, axis=axis)


def _by_outcome(field: str, shown: Sequence[str], words: Mapping[str, str]) -> alt.Color:
    scale = alt.Scale(
        domain=[words[outcome] for outcome in shown],
        range=[OUTCOME_COLOURS[outcome] for outcome in shown],
    )
    return alt.Color(f"{field}:N", scale=scale, legend=alt.Legend(title=None))


def _ink(is_dark: str) -> Any:
    return alt.when(is_dark).then(alt.value("white")).otherwise(alt.value(_INK))


def _words(title: str) -> alt.Tooltip:
    return alt.Tooltip("words:N", title=title)


def _click() -> alt.Parameter:
    return alt.selection_point(name="point", fields=["id"], toggle=False)
