"""What results and findings are made of. Their strings are plain text, which a drawer escapes."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import TYPE_CHECKING, Any, Literal, Self

from voiceprobe.probes.format import TERMS, Badge, Tone, argument_in_words, tool_in_words
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun

if TYPE_CHECKING:
    import altair


@dataclass(frozen=True)
class Finding:
    """One thing learned. Findings come first."""

    text: str
    """One sentence that needs no knowledge of the field, and claims no more than the figure."""
    tone: Tone = "neutral"
    figure: str = ""
    """The numbers behind it, with their counts and intervals."""
    method: str = ""
    """How they were worked out, and what our own terms mean. A page folds it away."""

    def __str__(self) -> str:
        return " ".join(filter(None, [self.text, self.figure, self.method]))


@dataclass(frozen=True)
class Note:
    """A fact or a limit. A warning is one that changes how a figure should be read."""

    text: str
    is_warning: bool = False
    is_method: bool = False
    """If so, a page folds it away."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Figure:
    """A number in words."""

    value: str
    basis: str = ""
    """Its interval and its count, or why there is no number."""
    mark: Badge | None = None
    """How it stands against a requirement."""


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

    @property
    def figure(self) -> Figure:
        if self.value is None:
            return Figure("", "n/a")
        basis = f"of {self.count:,}"
        if self.interval:
            low, high = self.interval
            dash = " to " if low < 0 else "\N{EN DASH}"
            basis = f"{low * 100:.0f}{dash}{high:.0%} · {basis}"
        return Figure(f"{self.value:.1%}", basis)

    @property
    def band(self) -> tuple[float, ...]:
        """The interval's ends and the value, on a scale of 0 to 1. Empty if they are off it."""
        if self.value is None:
            return ()
        points = *(self.interval or (self.value, self.value)), self.value
        return () if min(points) < 0 else tuple(min(point, 1.0) for point in points)


Cell = str | Rate | Badge | Figure
RATE_LEGEND = "Beside each rate are its 95% interval and its count."


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    """Each may have a second line, which explains the first."""
    rows: Sequence[Sequence[Cell]]
    caption: str = ""
    marked_rows: Collection[int] = ()
    """Those that stand out: the totals, or the winner."""
    series: Sequence[int] = ()
    """For each row, which system it is of, so that it gets that system's colour."""

    @property
    def legend(self) -> str:
        cells = (cell for row in self.rows for cell in row)
        return RATE_LEGEND if any(isinstance(c, Rate) and c.interval for c in cells) else ""


@dataclass(frozen=True)
class Tile:
    label: str
    figure: Figure
    is_judged: bool = False


@dataclass(frozen=True)
class Tiles:
    """The headline figures."""

    by_system: Mapping[str, Sequence[Tile]]
    caption: str = ""


Word = tuple[str, Literal["same", "lost", "added", "lost_value", "added_value"]]
"""A word of a diff between what was said and heard. A `_value` one is tied to a wrong argument."""


@dataclass(frozen=True)
class ArgumentLine:
    name: str
    made: str
    wanted: str = ""
    mark: Badge | None = None
    """None without ground truth."""
    registry: str = ""
    """What the registry allows, or how the value breaks it."""
    is_valid: bool = True
    differs: bool = False
    """Whether another system chose otherwise."""

    @property
    def words(self) -> str:
        return argument_in_words(self.name)

    @property
    def is_missed(self) -> bool:
        return self.mark is not None and self.mark.tone == "bad"


@dataclass(frozen=True)
class CallLines:
    tool: str
    arguments: tuple[ArgumentLine, ...]
    description: str = ""
    mark: Badge | None = None
    remark: str = ""
    """How the call differs from the one wanted, where the argument lines do not show it."""
    problems: tuple[str, ...] = ()
    """Faults of the call as a whole."""
    differs: bool = False

    @property
    def words(self) -> str:
        return tool_in_words(self.tool)

    @property
    def faults(self) -> list[str]:
        return [fault for fault in (self.remark, *self.problems) if fault]


@dataclass(frozen=True)
class Line:
    """One line of a card. One with nothing but its label is false."""

    label: str
    text: str | None = ""
    badge: Badge | None = None
    is_quote: bool = False
    diff: Sequence[Word] = ()
    calls: Sequence[CallLines] = ()
    code: str = ""
    """The calls as a program has them, which a terminal shows in place of the words."""

    def __bool__(self) -> bool:
        return bool(self.text or self.badge or self.diff or self.calls)


@dataclass(frozen=True)
class Card:
    """One result: its verdict, why, and what was said, heard and called."""

    badge: Badge | None
    title: str
    why: str = ""
    lines: Sequence[Line] = ()
    checks: Sequence[Line] = ()
    """Further verdicts on it, by other rules or by a judge."""
    warnings: Sequence[str] = ()
    facts: Sequence[str] = ()
    """How it ran."""
    time_ms: float | None = None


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
    has_filters: bool = False
    """Whether they may be so many that a page should offer to narrow them."""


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


@dataclass(frozen=True)
class Tab:
    title: str
    blocks: Callable[[], Sequence["Block"]]
    is_printed: bool = True
    """If not, it is only there for somebody who asks for it on a page."""


@dataclass(frozen=True)
class Tabs:
    """A page shows one at a time. The terminal and the report show them in turn."""

    tabs: Sequence[Tab]
    menu_label: str = ""
    """With one, they are offered as a menu: their titles are many, or are a user's words."""


Block = Finding | Note | Table | Tiles | Card | Chart | Cases | Tabs


def with_terms(blocks: Iterable[Block]) -> list[Block]:
    """The opening findings are followed by the methods, and a definition of each term in use."""
    shown = list(blocks)
    if not any(isinstance(block, Finding) for block in shown):
        return shown
    words = [str(block) for block in shown if isinstance(block, Finding | Note)]
    words += [f"{b.title} {b.headings} {b.legend}" for b in shown if isinstance(b, Table)]
    text = " ".join(words)
    used = (m for term, m in TERMS.items() if re.search(rf"(?<!\w){term}(?!\w)", text, re.I))
    methods = [block for block in shown if isinstance(block, Note) and block.is_method]
    rest = [block for block in shown if not (isinstance(block, Note) and block.is_method)]
    opening = list(takewhile(lambda block: isinstance(block, Finding | Note), rest))
    terms = (Note(meaning, is_method=True) for meaning in used)
    return [*opening, *methods, *terms, *rest[len(opening) :]]


def flattened(blocks: Iterable[Block]) -> Iterator[Block]:
    """For where nobody can choose a tab."""
    for block in blocks:
        if isinstance(block, Tabs):
            yield from flattened(b for tab in block.tabs if tab.is_printed for b in tab.blocks())
        else:
            yield block
