"""The parts of a run's findings. All their strings are plain text, which whoever draws escapes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, Self

from voiceprobe.probes.format import Badge, Tone
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun

if TYPE_CHECKING:
    import altair


@dataclass(frozen=True)
class Finding:
    """One thing learned, in a plain sentence. Findings come first."""

    text: str
    tone: Tone = "neutral"


@dataclass(frozen=True)
class Note:
    """A method or a limit. A warning is one that changes how a figure should be read."""

    text: str
    is_warning: bool = False


@dataclass(frozen=True)
class Rate:
    """A fraction of 1, with what it rests on."""

    value: float | None
    count: int
    interval: Sequence[float] | None = None

    @classmethod
    def of(cls, figure: Mapping[str, Any] | None) -> Self:
        """From `value`, `count` and `interval`, as `rate_of` gives them."""
        return cls(figure["value"], figure["count"], figure["interval"]) if figure else cls(None, 0)


Cell = str | Rate | Badge


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    caption: str = ""


Word = tuple[str, Literal["same", "lost", "added", "lost_value", "added_value"]]
"""A word of a diff between what was said and heard. A `_value` one is tied to a wrong argument."""


@dataclass(frozen=True)
class Case:
    """One result, which can be heard again from its run's sample and its own condition."""

    run: SavedRun
    record: Record
    title: str = ""
    remark: str = ""
    diff: Sequence[Word] = ()


@dataclass(frozen=True)
class Cases:
    title: str
    cases: Sequence[Case]
    """The most telling first. A drawing may show only the first few, and then says so."""
    caption: str = ""


@dataclass(frozen=True)
class Chart:
    """A terminal leaves it out, so a table beside it must hold the same figures."""

    title: str
    draw: Callable[[], "altair.TopLevelMixin"]
    caption: str = ""
    opens: Callable[[Mapping[str, Any]], Cases] | None = None
    """The results behind a point, given the fields of the chart's selection named `point`."""
    points: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Each point's fields by its name in words, for those who cannot click on it."""


Block = Finding | Note | Table | Chart | Cases
