"""A rate against the SNR: a line with intervals for each system or noise."""

from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt

from voiceprobe.demo.charts.look import SERIES_COLOURS, styled
from voiceprobe.demo.charts.sweep_marks import Line

_GUIDE = "#8a90ad"
_MOST_TICKS = 13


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
    colour = alt.Color(
        "line:N",
        scale=alt.Scale(domain=[line.name for line in lines], range=list(SERIES_COLOURS)),
        legend=alt.Legend(title=None, symbolOpacity=1, symbolType="circle", columns=3),
    )
    base = alt.Chart({"values": rows}).encode(x=x, y=y, color=colour)
    noisy = base.transform_filter("!datum.clean")
    reach: dict[str, Any] = {"y": alt.Y("low:Q", title=measure), "y2": "high:Q"}
    # Bands that overlap turn to mud, so several lines have bars.
    has_area = len(lines) == 1 and len(levels) > 1
    barred = base.transform_filter("datum.clean") if has_area else base
    intervals = [barred.mark_rule(opacity=0.3, size=4, strokeCap="round").encode(**reach)]
    intervals += [noisy.mark_area(opacity=0.16).encode(**reach)] * has_area
    layers = [
        *(intervals if has_bands else []),
        base.transform_filter("datum.leads").mark_line(strokeDash=[2, 5], size=1.5),
        noisy.mark_line(size=2.75, strokeJoin="round"),
        *_halvings(lines, shifts_db, x, y, colour),
        base.mark_circle(size=95, opacity=1, cursor="pointer")
        .encode(tooltip=[alt.Tooltip("id:N", title="Point"), alt.Tooltip("words:N", title=measure)])
        .add_params(alt.selection_point(name="point", fields=["id"], toggle=False)),
    ]
    # Only the dots answer to the pointer.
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
