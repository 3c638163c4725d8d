"""A run's figures on the terminal."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from rich import box
from rich.table import Table

from voiceprobe.demo.cli.terminal import console, literal, print_line
from voiceprobe.demo.count_wording import count_in_words
from voiceprobe.demo.findings.replies import (
    PASS_LABEL,
    is_of_replies,
    rules_in_effect,
    verdict_word,
)
from voiceprobe.demo.system_wording import aids_in_words, front_end_in_words, unequal_terms_in_words
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import METRICS
from voiceprobe.probes.suite.evaluate import Evaluation

_ERRORS_SHOWN = 5
_CONFUSIONS_SHOWN = 5


def print_summaries(evaluations: list[Evaluation], by: Sequence[str] = ()) -> None:
    for evaluation in evaluations:
        print_line(_title(evaluation), "bold")
        _print_figures(evaluation.summary, by)
        _print_remarks(evaluation)
        print_line("")
    if terms := unequal_terms_in_words([each.system for each in evaluations if each.system]):
        print_line(terms, "yellow")
    if evaluations[0].folder:
        _print_judged(SavedRun(evaluations[0].folder))
        print_line(f"Results are in {evaluations[0].folder}")


def plain_table(first: str, *headings: str, caption: str | None = None) -> Table:
    table = Table(box=box.SIMPLE_HEAD, caption=caption, caption_justify="left")
    table.add_column(literal(first))
    for heading in headings:
        table.add_column(literal(heading), justify="right")
    return table


def rate_cell(rate: float | None, interval: Sequence[float] | None) -> str:
    if rate is None or interval is None:
        return "n/a"
    return f"{rate:.1%} ({interval[0] * 100:.0f}-{interval[1] * 100:.0f})"


def _print_judged(run: SavedRun) -> None:
    # Late, since the findings view draws its tables with this module.
    from voiceprobe.demo.cli.findings_view import print_blocks
    from voiceprobe.demo.findings import judging

    print_blocks(judging.blocks(run))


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


def _rates_table(summary: dict[str, Any], tag: str) -> Table:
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
