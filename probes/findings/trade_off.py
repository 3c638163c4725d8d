"""Accuracy against latency: a labelled point for each system, and the requirements."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, Self

from voiceprobe.probes.suite.findings import SERIES_COLOURS, TONE_COLOURS, styled

if TYPE_CHECKING:
    import altair

_HEIGHT_PX = 290
_LINE_PX = 15
# A label's usual width, as a share of the plot's.
_LABEL_SHARE = 0.3


@dataclass(frozen=True)
class Candidate:
    name: str
    accuracy: float
    low: float
    high: float
    p95_ms: float
    low_ms: float
    high_ms: float

    @classmethod
    def of(cls, name: str, accuracy: Mapping[str, Any], latency: Mapping[str, Any]) -> Self:
        return cls(name, *_with_ends(accuracy), *_with_ends(latency))


def trade_off_chart(
    candidates: Sequence[Candidate], least_accuracy: float | None, most_ms: float | None
) -> "altair.TopLevelMixin":
    import altair as alt

    right_ms = 1.12 * max(most_ms or 1, *(each.high_ms for each in candidates))
    lowest = min(1 if least_accuracy is None else least_accuracy, *(c.low for c in candidates))
    bottom = max(0.0, (lowest - 0.03) // 0.05 * 0.05)
    x = alt.X("p95_ms:Q", title="p95 latency, ms").scale(domain=[0, right_ms], nice=False)
    y = alt.Y("accuracy:Q", title="Accuracy").scale(domain=[bottom, 1], nice=False, zero=False)
    x, y = x.axis(tickCount=6), y.axis(format="%", tickCount=5)
    heights = _label_heights(candidates, bottom, right_ms)
    rows = [asdict(each) | {"label_at": heights[each.name]} for each in candidates]
    colours = alt.Scale(domain=[each.name for each in candidates], range=list(SERIES_COLOURS))
    base = alt.Chart({"values": rows}).encode(
        x=x, y=y, color=alt.Color("name:N", scale=colours, legend=None)
    )
    tooltip = [
        alt.Tooltip("name:N", title="System"),
        alt.Tooltip("accuracy:Q", title="Accuracy", format=".1%"),
        alt.Tooltip("p95_ms:Q", title="p95 latency, ms", format=",.0f"),
    ]
    layers = [
        *_requirements(least_accuracy, most_ms, bottom, right_ms),
        base.mark_rule(strokeWidth=2, opacity=0.55).encode(y="low:Q", y2="high:Q"),
        base.mark_rule(strokeWidth=2, opacity=0.55).encode(x="low_ms:Q", x2="high_ms:Q"),
        base.mark_point(filled=True, size=130, opacity=1).encode(tooltip=tooltip),
    ]
    turns_ms = right_ms * (1 - _LABEL_SHARE)
    for is_leftwards in (False, True):
        labels = base.mark_text(
            align="right" if is_leftwards else "left",
            dx=-9 if is_leftwards else 9,
            fontSize=13,
            fontWeight=600,
            limit=200,
        ).encode(y="label_at:Q", text="name:N")
        side = f"datum.p95_ms {'>' if is_leftwards else '<='} {turns_ms}"
        layers.append(labels.transform_filter(side))
    return styled(alt.LayerChart(layer=layers, height=_HEIGHT_PX))


def _requirements(
    least_accuracy: float | None, most_ms: float | None, bottom: float, right_ms: float
) -> list["altair.Chart"]:
    import altair as alt

    if least_accuracy is None and most_ms is None:
        return []
    corner = {
        "accuracy": bottom if least_accuracy is None else least_accuracy,
        "p95_ms": right_ms if most_ms is None else most_ms,
    }
    base = alt.Chart({"values": [corner | {"top": 1, "left": 0}]})
    green = TONE_COLOURS["good"]
    rule = base.mark_rule(color=green, strokeDash=[5, 4])
    layers = [
        base.mark_rect(color=green, opacity=0.1).encode(
            x="p95_ms:Q", x2="left:Q", y="accuracy:Q", y2="top:Q"
        )
    ]
    if least_accuracy is not None:
        words = f"at least {least_accuracy * 100:g}%"
        text = base.mark_text(text=words, color=green, align="right", dy=9, fontSize=12)
        layers += [rule.encode(y="accuracy:Q"), text.encode(x=alt.value("width"), y="accuracy:Q")]
    if most_ms is not None:
        words = f"at most {most_ms:,g} ms"
        has_room = most_ms < right_ms / 2
        text = base.mark_text(
            text=words,
            color=green,
            align="left" if has_room else "right",
            dx=5 if has_room else -5,
            dy=-8,
            fontSize=12,
        ).encode(x="p95_ms:Q", y=alt.value("height"))
        layers += [rule.encode(x="p95_ms:Q"), text]
    return layers


def _label_heights(
    candidates: Sequence[Candidate], bottom: float, right_ms: float
) -> dict[str, float]:
    """Just above each point, or lower where a neighbour's label is there already."""
    # The app fits the axes into the height as well.
    line = (1 - bottom) * _LINE_PX / (_HEIGHT_PX - 85)
    placed: dict[Candidate, float] = {}
    for each in sorted(candidates, key=lambda each: -each.accuracy):
        near = (
            height - line
            for other, height in placed.items()
            if abs(other.p95_ms - each.p95_ms) < right_ms * _LABEL_SHARE
        )
        placed[each] = min([each.accuracy + 0.7 * line, *near])
    return {each.name: height for each, height in placed.items()}


def _with_ends(figure: Mapping[str, Any]) -> tuple[float, float, float]:
    value = figure["value"]
    low, high = (value if end is None else end for end in figure["interval"] or (None, None))
    return value, low, high
