"""Results on the terminal."""

from collections.abc import Iterable

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from voiceprobe.demo import result_wording
from voiceprobe.demo.cli.terminal import console, literal, print_line
from voiceprobe.probes import format
from voiceprobe.probes.result import Result
from voiceprobe.probes.side_by_side import differences

_STYLES = {"good": "green", "bad": "red", "doubtful": "yellow", "neutral": "cyan"}


def print_results(results: Iterable[Result]) -> list[Result]:
    """Each as it comes, then where they differ."""
    printed: list[Result] = []
    for result in results:
        if printed:
            print_line("")
        _print_result(result)
        printed.append(result)
    if len(printed) > 1:
        _print_differences(printed)
    return printed


def _print_result(result: Result) -> None:
    badge = format.VERDICT_BADGES[result.verdict]
    headline = literal(f"{badge.icon} {badge.word.upper()}", f"bold {_STYLES[badge.tone]}")
    about = literal(f"{result.system.label}: {result_wording.explain(result)}")
    console().print(Text.assemble(headline, "  ", about), soft_wrap=True)
    if result.prediction.transcript:
        print_line(f'  heard   "{result.prediction.transcript}"')
    for index, lines in enumerate(result_wording.call_lines(result)):
        is_made = index < len(result.calls)
        print_line(
            f"  called  {result.calls[index]}" if is_made else f"  missed  {lines.tool}", "bold"
        )
        _print_call(lines)
    if reply := format.reply_in_words(result):
        print_line(f'  said    "{reply}"')
    if rival := result_wording.rival_in_words(result):
        who = format.OBEYED_BADGES[result.obeyed] if result.obeyed else None
        words = f"{who.icon} {who.word}. {rival}" if who else rival
        print_line(f"  obeyed  {words}", _STYLES[who.tone] if who else "dim")
    for note in result.notes:
        print_line(f"  note    {note}", "yellow")
    print_line(f"  {_footer(result)}", "dim")


def _print_call(lines: result_wording.CallLines) -> None:
    for remark in filter(None, [lines.remark, *lines.problems]):
        print_line(f"          {remark}", "red")
    table = Table.grid(padding=(0, 2))
    for argument in lines.arguments:
        mark = argument.mark
        cells = [literal(argument.name), literal(argument.made, "bold")]
        if mark:
            is_missed = mark.tone == "bad" and bool(argument.wanted)
            expected = f", expected {argument.wanted}" * is_missed
            cells.append(literal(f"{mark.icon} {mark.word}{expected}", _STYLES[mark.tone]))
        allowed = f"allowed: {argument.registry}" if argument.registry else ""
        cells.append(
            literal(allowed, "dim") if argument.is_valid else literal(argument.registry, "red")
        )
        table.add_row(*cells)
    if lines.arguments:
        console().print(Padding(table, (0, 0, 0, 10), expand=False))


def _print_differences(results: list[Result]) -> None:
    places = {
        result.calls[index].name + (f".{argument}" if argument else "")
        for result, found in zip(results, differences(results), strict=True)
        for index, argument in found
    }
    if places:
        print_line(f"\n≠ The systems differ on: {', '.join(sorted(places))}", "bold")
    elif all(result.error is None and result.calls for result in results):
        print_line("\nThe systems made the same calls.", "bold")
    if terms := format.unequal_terms_in_words([result.system for result in results]):
        print_line(terms, "yellow")


def _footer(result: Result) -> str:
    total_ms = result.prediction.timing_ms.get("total")
    parts = [
        f"aids: {format.aids_in_words(result.system.aids.switched_on)}",
        f"tool format: {used}" if (used := result.prediction.tool_format) else "",
        format.front_end_in_words(result.system.front_end, "front end: {}"),
        result.condition.label,
        format.levels_in_words(result.levels),
        format.devices_in_words(result),
        "" if total_ms is None else f"{total_ms:.0f} ms",
    ]
    return " | ".join(filter(None, parts))
