"""Blocks on the terminal, which leaves out the charts."""

from collections.abc import Iterable

from rich import box
from rich.padding import Padding
from rich.table import Table as Grid
from rich.text import Text

from voiceprobe.demo.render.console import console, literal, print_line
from voiceprobe.probes.blocks import (
    Block,
    CallLines,
    Card,
    Cases,
    Cell,
    Figure,
    Finding,
    Line,
    Note,
    Rate,
    Table,
    Tiles,
    flattened,
    with_terms,
)
from voiceprobe.probes.format import Badge, shortened

_STYLES = {"good": "green", "bad": "red", "doubtful": "yellow", "neutral": ""}
_DIFF_MARKS = {"lost": "[-{}]", "lost_value": "[-{}]", "added": "[+{}]", "added_value": "[+{}]"}
_CASES_SHOWN = 5
_CASE_CHARACTERS = 400
_LABEL_COLUMNS = 9


def print_blocks(blocks: Iterable[Block]) -> None:
    methods: dict[str, None] = {}
    legends = set()
    for block in with_terms(flattened(blocks)):
        match block:
            case Finding():
                print_line(block.text, f"bold {_STYLES[block.tone]}")
                if block.figure:
                    print_line(f"  {block.figure}")
                methods[block.method] = None
            case Note(is_method=True):
                methods[block.text] = None
            case Note():
                print_line(block.text, "yellow" if block.is_warning else "dim")
            case Table():
                _print_table(block)
                if block.legend and block.legend not in legends:
                    print_line(block.legend, "dim")
                legends.add(block.legend)
            case Tiles():
                _print_tiles(block)
                legends.add(block.caption)
            case Card():
                _print_card(block)
            case Cases() if block.cases:
                _print_cases(block)
    # Last, and once each, so that they do not stand between the findings.
    if texts := [*filter(None, methods)]:
        print_line("\n".join(["\nMethod and terms", *texts]), "dim")


def _print_table(table: Table) -> None:
    print_line(f"\n{table.title}", "bold")
    grid, counts = Grid(box=box.SIMPLE_HEAD), _shared_counts(table)
    for number, heading in enumerate([*table.headings, "Of"] if counts else table.headings):
        grid.add_column(literal(heading), justify="right" if number else "left", overflow="fold")
    for number, row in enumerate(table.rows):
        cells = [_cell(cell, has_count=not counts) for cell in row]
        if counts:
            cells.append(literal(f"{counts[number]:,}", "dim"))
        grid.add_row(*cells, style="bold" if number in table.marked_rows else None)
    console().print(grid)
    if table.caption:
        print_line(table.caption, "dim")


def _shared_counts(table: Table) -> list[int]:
    """Each row's, if its several rates all rest on one count. Said once, it fits 80 columns."""
    rows = [[cell.count for cell in row if isinstance(cell, Rate)] for row in table.rows]
    is_shared = all(len(counts) > 1 and len(set(counts)) == 1 for counts in rows)
    return [counts[0] for counts in rows] if is_shared else []


def _cell(cell: Cell, has_count: bool = True) -> Text:
    match cell:
        case Rate():
            return _on_one_line(cell.figure, has_count)
        case Figure():
            top = Text(": ").join(filter(None, [_cell(cell.mark or ""), literal(cell.value)]))
            return Text("\n").join(filter(None, [top, literal(cell.basis, "dim")]))
        case Badge():
            return literal(f"{cell.icon} {cell.word}".strip(), _STYLES[cell.tone])
    return literal(cell)


def _on_one_line(figure: Figure, has_count: bool = True) -> Text:
    # Without a page's smaller type, only brackets keep the two figures apart.
    spread, _, count = figure.basis.rpartition(" · ")
    basis = " ".join(filter(None, [spread and f"({spread})", count if has_count else ""]))
    return Text(" ").join(filter(None, [literal(figure.value), literal(basis, "dim")]))


def _print_tiles(tiles: Tiles) -> None:
    for system, row in tiles.by_system.items():
        print_line(f"\n{system}", "bold")
        _print_grid(([literal(tile.label), _on_one_line(tile.figure)] for tile in row), indent=2)
    print_line(tiles.caption, "dim")


def _print_cases(cases: Cases) -> None:
    # Late, since it imports probes that `voiceprobe run` has no use for.
    from voiceprobe.probes.findings.cases import case_card

    print_line(f"\n{cases.title}", "bold")
    for case in cases.cases[:_CASES_SHOWN]:
        _print_card(case_card(case), is_listed=True)
    if (more := len(cases.cases) - _CASES_SHOWN) > 0:
        print_line(f"  and {more} more", "dim")


def _print_card(card: Card, is_listed: bool = False) -> None:
    badge, margin = card.badge or Badge("", "", "neutral"), " " * (6 if is_listed else 2)
    if is_listed:
        print_line(f"  {badge.icon} {badge.word}: {card.title}", _STYLES[badge.tone])
        if card.why:
            print_line(margin + card.why)
    else:
        verdict = literal(f"{badge.icon} {badge.word.upper()}", f"bold {_STYLES[badge.tone]}")
        console().print(verdict + literal(f"  {card.title}: {card.why}"), soft_wrap=True)
    for line in [*card.lines, *card.checks]:
        text = shortened(_words(line), _CASE_CHARACTERS) if is_listed else _words(line)
        style = _STYLES[line.badge.tone] if line.badge else "bold" if line.calls else ""
        print_line(f"{margin}{line.label.lower():{_LABEL_COLUMNS - 1}} {text}", style)
        for call in line.calls:
            _print_call(call, len(margin) + _LABEL_COLUMNS)
    for warning in card.warnings:
        print_line(f"{margin}{'note':{_LABEL_COLUMNS}}{warning}", "yellow")
    time = [] if card.time_ms is None else [f"{card.time_ms:.0f} ms"]
    print_line(margin + " | ".join([*card.facts, *time]), "dim")


def _words(line: Line) -> str:
    if line.diff:
        return " ".join(_DIFF_MARKS.get(kind, "{}").format(word) for word, kind in line.diff)
    text = line.code or (f'"{line.text}"' if line.is_quote else line.text or "")
    return f"{line.badge.icon} {line.badge.word}. {text}" if line.badge else text


def _print_call(call: CallLines, indent: int) -> None:
    for fault in call.faults:
        print_line(" " * indent + fault, "red")
    rows = []
    for argument in call.arguments:
        cells = [literal(argument.name), literal(argument.made, "bold")]
        if argument.mark:
            is_shown = argument.is_missed and argument.wanted
            wanted = literal(f", expected {argument.wanted}" if is_shown else "")
            cells.append(_cell(argument.mark) + wanted)
        if not argument.is_valid:
            cells.append(literal(argument.registry, "red"))
        elif argument.registry:
            cells.append(literal(f"allowed: {argument.registry}", "dim"))
        rows.append(cells)
    _print_grid(rows, indent)


def _print_grid(rows: Iterable[list[Text]], indent: int) -> None:
    grid = Grid.grid(padding=(0, 2))
    for cells in rows:
        grid.add_row(*cells)
    if grid.rows:
        console().print(Padding(grid, (0, 0, 0, indent), expand=False))
