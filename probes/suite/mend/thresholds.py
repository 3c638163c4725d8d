"""What asking again below each confidence would save and cost. It needs no model."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.outcomes import load_marks, unwanted_tools
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import grouped
from voiceprobe.probes.suite.findings import SERIES_COLOURS, styled

if TYPE_CHECKING:
    import altair

RISKS = ("high", "medium", "low", "unrated")
RiskOf = Callable[[Record], str | None]

_MOST_POINTS = 60


@dataclass(frozen=True)
class Point:
    """Counts of commands, at one threshold."""

    threshold: float
    asked: int
    needless: int
    wrong: Mapping[str, int]
    """Wrong actions that still go through, by risk."""


def risk_in(run: SavedRun) -> RiskOf:
    """Gives the risk of a result's wrong action, or None if it took none."""
    marks = load_marks()

    def risk_of(record: Record) -> str | None:
        if record.is_right or not record.calls:
            return None
        tools = run.sample(record.sample_id).tools
        risks = {marks.risk_of(name, tools) for name in unwanted_tools(record)}
        return next((risk for risk in RISKS if risk in risks), "unrated")

    return risk_of


def is_asked(record: Record, threshold: float) -> bool:
    """As the aid decides it."""
    return bool(record.calls) and record.confidence is not None and record.confidence < threshold


def curve(records: Sequence[Record], risk_of: RiskOf) -> Iterator[Point]:
    """From never asking, through each threshold that asks once more."""
    wrong = Counter(filter(None, map(risk_of, records)))
    asked = needless = 0
    yield Point(0.0, asked, needless, dict(wrong))
    levels = grouped((r for r in records if is_asked(r, 1)), lambda r: max(r.confidence or 0, 0))
    for low, high in pairwise([*sorted(levels), 1.0]):
        asked += len(levels[low])
        needless += sum(record.is_right for record in levels[low])
        wrong -= Counter(filter(None, map(risk_of, levels[low])))
        yield Point(_between(low, high), asked, needless, dict(wrong))


def _between(low: float, high: float) -> float:
    """Midway, where it carries over best to other rows, in as few digits as will do."""
    rounded = (round((low + high) / 2, digits) for digits in range(2, 16))
    return next((value for value in rounded if low < value <= high), high)


def trade_off_chart(
    lines: Mapping[str, tuple[Sequence[Record], RiskOf]], threshold: float | None
) -> "altair.LayerChart":
    """Each line is of some commands, and the wrong actions to count. Dots mark the threshold."""
    import altair as alt

    rows = []
    for name, (records, risk_of) in lines.items():
        points = list(curve(records, risk_of))
        asked = sum(is_asked(record, threshold or 0) for record in records)
        step = 1 + len(points) // _MOST_POINTS
        for number, point in enumerate(points):
            is_chosen = threshold is not None and point.asked == asked
            if is_chosen or number % step == 0 or point is points[-1]:
                rows.append(
                    {
                        "line": name,
                        "order": number,
                        "threshold": threshold if is_chosen else point.threshold,
                        "needless": point.needless / len(records),
                        "wrong": sum(point.wrong.values()) / len(records),
                        "chosen": is_chosen,
                    }
                )
    look = {"format": ".0%", "tickCount": 6, "domain": False, "ticks": False, "labelPadding": 8}
    axis = alt.Axis(**look, gridColor="#7c84a3", gridOpacity=0.22)  # type: ignore[arg-type]
    scale = alt.Scale(domain=list(lines), range=list(SERIES_COLOURS))
    if len(lines) > len(SERIES_COLOURS):
        scale = alt.Scale(domain=list(lines), scheme="turbo")
    base = alt.Chart({"values": rows}).encode(
        x=alt.X("needless:Q", title="Needless questions, as a share of commands", axis=axis),
        y=alt.Y("wrong:Q", title="Wrong actions", axis=axis),
        color=alt.Color("line:N", scale=scale, legend=alt.Legend(title=None, columns=4)),
        tooltip=[
            alt.Tooltip("line:N", title="Of"),
            alt.Tooltip("threshold:Q", title="Ask below"),
            alt.Tooltip("wrong:Q", title="Wrong actions", format=".1%"),
            alt.Tooltip("needless:Q", title="Needless questions", format=".1%"),
        ],
    )
    layers = [
        base.mark_line(size=2.25, strokeJoin="round").encode(order="order:Q"),
        base.mark_circle(size=60, opacity=0),
        base.transform_filter("datum.chosen").mark_circle(size=150, opacity=1),
    ]
    return styled(alt.LayerChart(layer=layers, height=300))
