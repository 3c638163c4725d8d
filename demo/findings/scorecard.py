"""The table of who meets what. Any medium can draw it as a table; HTML sets its figures apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from voiceprobe.demo.findings.markup import chip_html, note_html, parts_of, title_html
from voiceprobe.probes.blocks import Block, Cases, Cell, Chart, Note, Table
from voiceprobe.probes.format import Badge


@dataclass(frozen=True)
class Standing(Badge):
    """A figure against its requirement. `word` holds it all, for a medium with only text."""

    mark: Badge | None
    figure: str
    basis: str
    """The interval and the count."""


@dataclass(frozen=True)
class Scorecard(Table):
    """A heading's second line is its requirement."""

    winning_row: int | None = None


def standing(mark: Badge | None, figure: str, basis: str) -> Standing:
    text = ": ".join(filter(None, (mark.word if mark else "", figure))) + f"\n{basis}" * bool(basis)
    icon, tone = (mark.icon, mark.tone) if mark else ("", "neutral")
    return Standing(text, icon, tone, mark, figure, basis)


def parts_with_scorecard(blocks: Sequence[Block]) -> Iterator[str | Chart | Cases]:
    """As `parts_of`, for blocks that may open with a scorecard."""
    if blocks and isinstance(blocks[0], Scorecard):
        yield _scorecard_html(blocks[0])
        blocks = blocks[1:]
    yield from parts_of(blocks)


def _scorecard_html(card: Scorecard) -> str:
    heads = "".join(
        f'<th scope="col"><b>{escape(name)}</b><div>{escape(asked)}</div></th>'
        for name, _, asked in (heading.partition("\n") for heading in card.headings)
    )
    rows = "".join(
        ('<tr class="vp-winner">' if number == card.winning_row else "<tr>")
        + "".join(f"<td>{_cell(cell)}</td>" for cell in row)
        + "</tr>"
        for number, row in enumerate(card.rows)
    )
    return (
        f'<div class="vp-block vp-scorecard">{title_html(card.title)}<div class="vp-scroll">'
        f'<table class="vp-table vp-figures"><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody>'
        f"</table></div>{note_html(Note(card.caption))}</div>"
    )


def _cell(cell: Cell) -> str:
    if isinstance(cell, Standing):
        figure = f"<b>{escape(cell.figure)}</b> " * bool(cell.figure)
        mark = chip_html(cell.mark) if cell.mark else ""
        return f'{figure}{mark}<div class="vp-muted">{escape(cell.basis)}</div>'
    return chip_html(cell) if isinstance(cell, Badge) else escape(str(cell))
