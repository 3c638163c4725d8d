"""A rate at each named step of a sweep, in the user's order: a line for each system."""

from collections.abc import Mapping, Sequence

import altair as alt

from voiceprobe.demo.charts.look import SERIES_COLOURS, styled
from voiceprobe.demo.charts.sweep_marks import Line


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
        color=alt.Color(
            "line:N",
            scale=alt.Scale(domain=names, range=list(SERIES_COLOURS)),
            legend=alt.Legend(title=None, symbolOpacity=1, symbolType="circle", columns=3),
        ),
    )
    intervals = base.mark_rule(opacity=0.3, size=4, strokeCap="round").encode(
        y=alt.Y("low:Q", title=measure), y2="high:Q"
    )
    layers = [
        *([intervals] if has_bands else []),
        base.mark_line(size=2.75, strokeJoin="round"),
        base.mark_circle(size=95, opacity=1, cursor="pointer")
        .encode(tooltip=[alt.Tooltip("id:N", title="Point"), alt.Tooltip("words:N", title=measure)])
        .add_params(alt.selection_point(name="point", fields=["id"], toggle=False)),
    ]
    chart: alt.LayerChart = alt.LayerChart(layer=layers, height=340).configure_mark(tooltip=None)
    return styled(chart)
