"""A run's findings on the terminal."""

from collections.abc import Iterable
from textwrap import shorten

from rich.text import Text

from voiceprobe.demo.cli.summary_view import plain_table, rate_cell
from voiceprobe.demo.cli.terminal import console, literal, print_line
from voiceprobe.demo.findings.blocks import Block, Case, Cases, Cell, Finding, Note, Rate, Table
from voiceprobe.demo.wording import VERDICT_BADGES, Badge
from voiceprobe.probes.runs.conversations import TurnPart

_STYLES = {"good": "green", "bad": "red", "doubtful": "yellow", "neutral": ""}
_CASES_SHOWN = 5
_REPLY_CHARACTERS = 200


def print_blocks(blocks: Iterable[Block]) -> None:
    for block in blocks:
        match block:
            case Finding():
                print_line(block.text, f"bold {_STYLES[block.tone]}")
            case Note():
                print_line(block.text, "yellow" if block.is_warning else "dim")
            case Table():
                _print_table(block)
            case Cases() if block.cases:
                more = len(block.cases) - _CASES_SHOWN
                print_line(f"\n{block.title}", "bold")
                for case in block.cases[:_CASES_SHOWN]:
                    _print_case(case)
                if more > 0:
                    print_line(f"  and {more} more", "dim")


def _print_table(block: Table) -> None:
    print_line(f"\n{block.title}", "bold")
    table = plain_table(*block.headings)
    for row in block.rows:
        table.add_row(*map(_cell, row))
    console().print(table)
    if block.caption:
        print_line(block.caption, "dim")


def _cell(cell: Cell) -> Text:
    if isinstance(cell, Badge):
        return literal(f"{cell.icon} {cell.word}".strip(), _STYLES[cell.tone])
    if not isinstance(cell, Rate):
        return literal(cell)
    if cell.value is None:
        return literal("n/a")
    shown = rate_cell(cell.value, cell.interval) if cell.interval else f"{cell.value:.1%}"
    return literal(f"{shown} of {cell.count}")


def _print_case(case: Case) -> None:
    record = case.record
    badge = VERDICT_BADGES[record.verdict]
    title = case.title or f"{record.sample_id}, {record.condition.label}"
    print_line(f"  {badge.icon} {badge.word}: {title}", _STYLES[badge.tone])
    marks = {"lost": "[-{}]", "lost_value": "[-{}]", "added": "[+{}]", "added_value": "[+{}]"}
    diff = " ".join(marks.get(kind, "{}").format(word) for word, kind in case.diff)
    calls = record.calls_text
    lines = {"heard": diff or record.transcript, "called": calls, "error": record.error}
    if record.has_part(TurnPart):
        lines["reply"] = shorten(record.reply, _REPLY_CHARACTERS, placeholder="…")
    for label, text in [*lines.items(), ("", case.remark)]:
        if text:
            print_line(f"      {label:7}{text}")
