"""The charts of a search for the breaking point. Noisier is further left, as on the slider."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from voiceprobe.demo.charts.look import TONE_COLOURS, styled

if TYPE_CHECKING:
    import altair

Rows = Sequence[Mapping[str, Any]]

_AXIS_TITLE = "Requested SNR, dB. Further left is noisier."
_TICK_EVERY_DB = 5
_STRIP_HEIGHT_PX = 34


def strip_chart(trials: Rows, min_snr_db: int, max_snr_db: int) -> "altair.TopLevelMixin":
    """A row for each `strip`. The clean trial, whose `snr_db` is None, sits past the mildest."""
    import altair as alt

    reach_db = max_snr_db - min_snr_db
    clean_db = max_snr_db + max(1, round(reach_db / 15))
    rows = [{**t, "snr_db": clean_db if t["snr_db"] is None else t["snr_db"]} for t in trials]
    every_db = _TICK_EVERY_DB if reach_db > 3 * _TICK_EVERY_DB else 1
    ticks = [db for db in range(min_snr_db, max_snr_db + 1) if db % every_db == 0]
    axis = alt.Axis(
        values=[*ticks, clean_db],
        labelExpr=f"datum.value == {clean_db} ? 'clean' : "
        "format(datum.value, datum.value ? '+d' : 'd')",
    )
    base = alt.Chart(alt.InlineData(values=rows)).encode(
        x=alt.X("snr_db:Q", title=_AXIS_TITLE, axis=axis).scale(
            domain=[min_snr_db - 1, clean_db + 1], nice=False
        ),
        y=alt.Y("strip:N", title=None, sort=None).axis(grid=True),
        tooltip=[
            alt.Tooltip("word:N", title="Result"),
            alt.Tooltip("requested:N", title="Requested"),
            alt.Tooltip("measured:N", title="Measured"),
            alt.Tooltip("heard:N", title="Heard"),
        ],
    )
    colours = alt.Scale(domain=list(TONE_COLOURS), range=list(TONE_COLOURS.values()))
    squares = base.mark_square(size=230, opacity=1, cursor="pointer").encode(
        color=alt.Color("tone:N", scale=colours, legend=None)
    )
    icons = base.mark_text(color="white", fontWeight="bold", cursor="pointer").encode(text="icon:N")
    point = alt.selection_point(name="point", fields=["trial"], toggle=False)
    layers = alt.layer(squares.add_params(point), icons)
    return styled(layers.properties(height=alt.Step(_STRIP_HEIGHT_PX)))


def histogram_chart(
    bars: Rows, systems: Sequence[str], min_snr_db: int, max_snr_db: int
) -> "altair.TopLevelMixin":
    import altair as alt

    chart: alt.Chart = (
        alt.Chart(alt.InlineData(values=list(bars)))
        .mark_bar(size=10, cursor="pointer")
        .encode(
            x=alt.X("snr_db:Q", title="Fails at this SNR, dB. Further left is noisier.")
            .scale(domain=[min_snr_db - 1, max_snr_db + 1], nice=False)
            .axis(format="+d", tickMinStep=1),
            y=alt.Y("searches:Q", title="Searches").axis(format="d", tickMinStep=1),
            color=alt.Color("system:N", title=None).scale(domain=list(systems)),
            tooltip=[alt.Tooltip("bar:N", title="Edge"), alt.Tooltip("searches:Q", title="Count")],
        )
        .add_params(alt.selection_point(name="point", fields=["bar"], toggle=False))
    )
    return styled(chart)
