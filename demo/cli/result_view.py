"""One result on the terminal."""

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from demo import wording
from demo.cli.terminal import console, literal, print_line
from probes.result import Result

_STYLES = {"good": "green", "bad": "red", "doubtful": "yellow", "neutral": "cyan"}


def print_result(result: Result) -> None:
    out = console()
    badge = wording.VERDICT_BADGES[result.verdict]
    headline = literal(f"{badge.icon} {badge.word.upper()}", f"bold {_STYLES[badge.tone]}")
    out.print(Text.assemble(headline, "  ", literal(wording.explain(result))))
    if result.prediction.transcript:
        print_line(f'  heard   "{result.prediction.transcript}"')
    for call in result.calls:
        print_line(f"  called  {call}", "bold")
    if result.reply:
        print_line(f'  said    "{result.reply}"')
    for lines in wording.call_lines(result):
        _print_call(lines)
    for note in result.notes:
        print_line(f"  note    {note}", "yellow")
    print_line(f"  {_footer(result)}", "dim")


def _print_call(lines: wording.CallLines) -> None:
    for remark in filter(None, [lines.remark, *lines.problems]):
        print_line(f"          {remark}", "red")
    table = Table.grid(padding=(0, 2))
    for argument in lines.arguments:
        mark = argument.mark
        cells = [literal(argument.name), literal(argument.made, "bold")]
        if mark:
            expected = f", expected {argument.wanted}" * (
                mark.tone == "bad" and bool(argument.wanted)
            )
            cells.append(literal(f"{mark.icon} {mark.word}{expected}", _STYLES[mark.tone]))
        allowed = f"allowed: {argument.registry}" if argument.registry else ""
        cells.append(
            literal(allowed, "dim") if argument.is_valid else literal(argument.registry, "red")
        )
        table.add_row(*cells)
    if lines.arguments:
        console().print(Padding(table, (0, 0, 0, 10), expand=False))


def _footer(result: Result) -> str:
    total_ms = result.prediction.timing_ms.get("total")
    parts = [
        result.system.label,
        f"aids: {wording.aids_in_words(result.system.aids.switched_on)}",
        result.condition.label,
        wording.levels_in_words(result.levels),
        "" if total_ms is None else f"{total_ms:.0f} ms",
    ]
    return " | ".join(filter(None, parts))
