"""Blocks as HTML, for the page and the report alike. The markup is in `blocks.html`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from markupsafe import Markup

from voiceprobe.demo.templates import Macros
from voiceprobe.probes.blocks import (
    Block,
    Card,
    Case,
    Cases,
    Chart,
    Finding,
    Note,
    Table,
    Tabs,
    Tiles,
)
from voiceprobe.probes.findings.cases import case_card
from voiceprobe.probes.runtime.naming import for_page

HTML = Macros("render/blocks.html")


def parts_of(blocks: Iterable[Block]) -> Iterator[Markup | Chart | Cases | Tabs]:
    """Charts, cases and tabs pass through, since a page and a file draw those differently."""
    leads = True
    for kind, alike in groupby(map(_without_flags, blocks), type):
        if kind is Finding:
            yield HTML.findings(list(alike), leads)
        elif kind is Note:
            yield HTML.notes(list(alike))
        else:
            yield from filter(None, map(_part, alike))
        leads = leads and kind is not Finding


def case_html(case: Case) -> Markup:
    card = case_card(case)
    lines = [
        replace(n, text=for_page(n.text or "")) if n.label == "Error" else n for n in card.lines
    ]
    return HTML.card(replace(card, lines=lines))


def _without_flags(block: Block) -> Block:
    match block:
        case Finding():
            return replace(block, text=for_page(block.text), figure=for_page(block.figure))
        case Note():
            return replace(block, text=for_page(block.text))
        case Table() | Cases():
            return replace(block, caption=for_page(block.caption))
    return block


def _part(block: Block) -> Markup | Chart | Cases | Tabs | None:
    match block:
        case Table():
            return HTML.table(block)
        case Tiles():
            return HTML.tiles(block)
        case Card():
            return HTML.card(block)
        case Chart() | Tabs() | Cases(cases=[_, *_]):
            return block
    return None
