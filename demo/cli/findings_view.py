"""A run's findings, and an evaluation's figures, on the terminal."""

from collections.abc import Iterable, Sequence
from itertools import islice
from textwrap import shorten
from typing import Any

from rich import box
from rich.table import Table as Grid
from rich.text import Text

from voiceprobe.demo.cli.terminal import console, literal, print_line
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.blocks import Block, Case, Cases, Cell, Finding, Note, Rate, Table
from voiceprobe.probes.format import (
    VERDICT_BADGES,
    Badge,
    aids_in_words,
    count_in_words,
    front_end_in_words,
    unequal_terms_in_words,
)
from voiceprobe.probes.judging.blocks import blocks as judged_blocks
from voiceprobe.probes.runs.conversations import TurnPart
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import METRICS
from voiceprobe.probes.suite.benchmark.findings import (
    PASS_LABEL,
    is_of_replies,
    rules_in_effect,
    verdict_word,
)
from voiceprobe.probes.suite.benchmark.running import Evaluation

_STYLES = {"good": "green", "bad": "red", "doubtful": "yellow", "neutral": ""}
_CASES_SHOWN = 5
_ERRORS_SHOWN = 5
_CONFUSIONS_SHOWN = 5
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


def print_summaries(evaluations: list[Evaluation], by: Sequence[str] = ()) -> None:
    for evaluation in evaluations:
        print_line(_title(evaluation), "bold")
        _print_figures(evaluation.summary, by)
        _print_remarks(evaluation)
        print_line("")
    if terms := unequal_terms_in_words([each.system for each in evaluations if each.system]):
        print_line(terms, "yellow")
    if evaluations[0].folder:
        print_blocks(judged_blocks(SavedRun(evaluations[0].folder)))
        print_line(f"Results are in {evaluations[0].folder}")


def plain_table(first: str, *headings: str, caption: str | None = None) -> Grid:
    table = Grid(box=box.SIMPLE_HEAD, caption=caption, caption_justify="left")
    table.add_column(literal(first))
    for heading in headings:
        table.add_column(literal(heading), justify="right")
    return table


def rate_cell(rate: float | None, interval: Sequence[float] | None) -> str:
    if rate is None or interval is None:
        return "n/a"
    return f"{rate:.1%} ({interval[0] * 100:.0f}-{interval[1] * 100:.0f})"


def _title(evaluation: Evaluation) -> str:
    summary, system = evaluation.summary, evaluation.system
    if system is None:
        return f"{summary['system']} (made elsewhere) | rules: {summary['rules']}"
    how = Condition.from_dict(summary["condition"]).label
    if summary["oracle"]:
        how = "As text (oracle: nothing was heard)"
    if count := summary.get("own_conditions"):
        how = f"{count} of {summary['samples']} samples under their own saved conditions"
    aids = aids_in_words(summary["aids"])
    aids += front_end_in_words(summary.get("front_end"), " | front end: {}")
    return f"{system.label} | aids: {aids} | {how} | rules: {summary['rules']}"


def _print_figures(summary: dict[str, Any], by: Sequence[str]) -> None:
    if not (summary["labelled"] or is_of_replies(summary)):
        print_line("No sample has an expected call, so there are no scores.")
    if summary["labelled"] or summary["wer"]:
        for tag in dict.fromkeys(["tier", *by]):
            console().print(_rates_table(summary, tag))
    if summary["figures"]:
        table = plain_table(f"By the {rules_in_effect(summary)} rules", "Samples", "Figure")
        for figure in summary["figures"].values():
            cells = str(figure["count"]), rate_cell(figure["value"], figure["interval"])
            table.add_row(figure["label"], *cells, style="bold" if figure["headline"] else None)
        console().print(table)
    if summary["caveat"]:
        print_line(summary["caveat"], "dim")


def _print_remarks(evaluation: Evaluation) -> None:
    summary = evaluation.summary
    verdicts = dict(summary["verdicts"])
    missing = verdicts.pop("failed", 0) if "missing" in summary else 0
    counts = [f"{n} {verdict_word(name, summary)}" for name, n in verdicts.items()]
    counts += [f"{missing} with no prediction"] * bool(missing)
    print_line(f"{count_in_words(summary['samples'], 'sample')}: {', '.join(counts)}.")
    if confusions := summary["confusions"][:_CONFUSIONS_SHOWN]:
        pairs = (f"{c['called']} for {c['expected']} ({c['count']})" for c in confusions)
        print_line(f"Most confused: {', '.join(pairs)}.")
    for note in summary["notes"]:
        print_line(note, "yellow")
    if latency := summary["latency_ms"]:
        print_line(
            f"Time to the {'reply' if is_of_replies(summary) else 'call'}: "
            f"p50 {latency['p50']:.0f} ms, p95 {latency['p95']:.0f} ms "
            f"({count_in_words(latency['count'], 'sample')}, run one at a time)."
        )
    if summary["errors"] and evaluation.system:
        failed = (record for record in evaluation.read_records() if record.failed_to_run)
        for record in islice(failed, _ERRORS_SHOWN):
            print_line(f"Failed to run {record.sample_id}: {record.error}", "red")
    if summary.get("resumed"):
        print_line(f"{summary['resumed']} were there already.")


def _rates_table(summary: dict[str, Any], tag: str) -> Grid:
    metrics = dict(zip(METRICS, ("Tool accuracy", "Exact match", "Parameter F1"), strict=True))
    if is_of_replies(summary):
        metrics = {"exact_match": PASS_LABEL}
    headings = ["Labelled", *metrics.values(), *["WER"] * bool(summary["wer"])]
    table = plain_table(tag * (tag != "tier"), *headings, caption="95% intervals in brackets")
    for name, rates in [*sorted(summary[f"by_{tag}"].items()), ("All", summary)]:
        cells = [rate_cell(rates[metric], rates["intervals"][metric]) for metric in metrics]
        if summary["wer"]:
            wer = rates["wer"] or {}
            cells.append(rate_cell(wer.get("value"), wer.get("interval")))
        style = "bold" if rates is summary else None
        table.add_row(literal(name), str(rates["labelled"]), *cells, style=style)
    return table
