"""The look and the marks that charts share. Text and lines take their colours from the theme."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    import altair

_Chart = TypeVar("_Chart", bound="altair.TopLevelMixin")

SERIES_COLOURS = ("#5566e8", "#dd7418", "#129ba6", "#b855bf", "#7f9616", "#7c84a3")
"""One for each system, in order. Each can be seen on white and on the dark theme."""
TONE_COLOURS = {"good": "#24a06b", "bad": "#d8434f", "doubtful": "#d99a1c", "neutral": "#7c84a3"}


def styled(chart: _Chart) -> _Chart:
    """Call it last, on the whole chart. One with no width of its own fills the page."""
    look: _Chart = (
        chart.configure_view(stroke=None, continuousHeight=280)
        .configure_axis(labelFontSize=12, titleFontSize=12, titleFontWeight=500, labelLimit=240)
        .configure_legend(orient="top", labelFontSize=12, titleFontSize=12, labelLimit=260)
        .configure_header(labelFontSize=13, labelFontWeight=600, titleFontSize=12)
        .configure_range(category=list(SERIES_COLOURS))
    )
    return look


@dataclass(frozen=True)
class Dot:
    name: str
    """In words. A click gives it back as the field `id`."""
    snr_db: float | None
    """None for the clean trials."""
    value: float
    interval: Sequence[float]
    words: str
    step: str = ""
    """A cabin's name, where it stands in for the SNR."""


@dataclass(frozen=True)
class Line:
    name: str
    dots: Sequence[Dot]
    halves_at: tuple[float, float] | None = None
    """The SNR, and the value there."""


@dataclass(frozen=True)
class Tile:
    name: str
    """In words. A click gives it back as the field `id`."""
    group: str
    row: str
    column: str
    value: float | str
    """A rate, or an outcome."""
    text: str
    words: str


@dataclass(frozen=True)
class Bar:
    name: str
    group: str
    row: str
    counts: Mapping[str, int]
