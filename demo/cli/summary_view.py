"""A run's figures on the terminal."""

from typing import Any

from rich import box
from rich.table import Table

from demo.cli.terminal import console, literal, print_line
from demo.system_wording import aids_in_words, unequal_terms_in_words
from demo.wording import VERDICT_BADGES
from probes.audio.condition import Condition
from probes.experiments.evaluate import Evaluation
from probes.runs.statistics import METRICS

_ERRORS_SHOWN = 5


def print_summaries(evaluations: list[Evaluation], condition: Condition) -> None:
    for evaluation in evaluations:
        _print_summary(evaluation, condition)
        print_line("")
    if terms := unequal_terms_in_words([evaluation.system for evaluation in evaluations]):
        print_line(terms, "yellow")
    print_line(f"Results are in {evaluations[0].folder}")


def _print_summary(evaluation: Evaluation, condition: Condition) -> None:
    summary, system = evaluation.summary, evaluation.system
    how = "As text (oracle: nothing was heard)" if summary["oracle"] else condition.label
    if count := summary["own_conditions"]:
        how = f"{count} of {summary['samples']} samples in their own saved noise"
    aids = aids_in_words(summary["aids"])
    print_line(f"{system.label} | aids: {aids} | {how} | rules: {summary['rules']}", "bold")
    if summary["labelled"]:
        console().print(_table(summary))
    else:
        print_line("No sample has an expected call, so there are no scores.")
    counts = (f"{n} {VERDICT_BADGES[name].word.lower()}" for name, n in summary["verdicts"].items())
    print_line(f"{summary['samples']} samples: {', '.join(counts)}.")
    for note in summary["notes"]:
        print_line(note, "yellow")
    if latency := summary["latency_ms"]:
        print_line(
            f"Time to the call: p50 {latency['p50']:.0f} ms, p95 {latency['p95']:.0f} ms "
            f"({latency['count']} samples)."
        )
    failed = [record for record in evaluation.records if record["status"] == "error"]
    for record in failed[:_ERRORS_SHOWN]:
        print_line(f"Failed to run {record['sample_id']}: {record['error']}", "red")
    if summary["resumed"]:
        print_line(f"{summary['resumed']} were there already.")


def _table(summary: dict[str, Any]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, caption="95% intervals in brackets", caption_justify="left")
    table.add_column("")
    for heading in "Labelled", "Tool accuracy", "Exact match", "Parameter F1":
        table.add_column(heading, justify="right")
    for name, rates in [*summary["by_tier"].items(), ("All", summary)]:
        cells = [_rate(rates[metric], rates["intervals"][metric]) for metric in METRICS]
        style = "bold" if rates is summary else None
        table.add_row(literal(name), str(rates["labelled"]), *cells, style=style)
    return table


def _rate(rate: float | None, interval: list[float]) -> str:
    return "" if rate is None else f"{rate:.1%} ({interval[0] * 100:.0f}-{interval[1] * 100:.0f})"
