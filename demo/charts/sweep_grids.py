"""A sweep in rows under headings: the heat map, the pass/fail strip and the outcomes' bars."""

from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt

from voiceprobe.demo.charts.look import TONE_COLOURS, styled
from voiceprobe.demo.charts.sweep_marks import Bar, Tile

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
