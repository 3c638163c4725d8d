"""A run's figures as HTML. Each function takes the summaries by the systems' labels."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import Any

from voiceprobe.probes.format import count_in_words, tool_in_words
from voiceprobe.probes.runs.statistics import NO_TOOL
from voiceprobe.probes.suite.benchmark.findings import (
    METRIC_LABELS,
    PASS_LABEL,
    Summaries,
    is_of_replies,
    metrics_in,
)

_METRIC_HELP = {
    "tool_accuracy": "It chose the right tool",
    "exact_match": "The whole call was right",
    "param_f1": "Share of the values right",
    "wer": "Lower is better",
}
_MOST_GROUPS = 100
_MOST_CONFUSIONS = 10


def headline_html(summaries: Summaries) -> str:
    """A row for each system: the rule set's headline figures, or else the plain means."""
    rows = []
    for number, (system, summary) in enumerate(summaries.items()):
        figures = [each for each in summary["figures"].values() if each["headline"]] or [
            _figure(summary, metric) for metric in METRIC_LABELS if metric != "wer"
        ]
        tiles = "".join(_tile(each) for each in figures if each["value"] is not None)
        if summary["wer"]:
            tiles += _tile(_figure(summary, "wer"))
        elif "wer" in metrics_in(summaries):
            has_run = summary["errors"] < summary["samples"]
            why = "It gives no transcript" if has_run else "Not measured"
            tiles += _empty_tile(METRIC_LABELS["wer"], why)
        tiles += _latency_tile(summary)
        if not summary["samples"]:
            tiles = '<div><span class="vp-muted">No results yet</span></div>'
        rows.append(
            f'<div class="vp-series-{number}"><div class="vp-system">{_name(system)}</div>'
            f'<div class="vp-tiles">{tiles}</div></div>'
        )
    return f'<div class="vp-headline{" vp-several" * (len(rows) > 1)}">{"".join(rows)}</div>'


def breakdown_html(
    summaries: Summaries, tag: str, metrics: Sequence[str], name: Callable[[str], str] = str
) -> str:
    """A row for each value of the tag, with the systems side by side under each metric."""
    groups = [summary.get(f"by_{tag}", {}) for summary in summaries.values()]
    sizes: dict[str, int] = {}
    for group in groups:
        for value, rates in group.items():
            sizes[value] = max(sizes.get(value, 0), rates["samples"])
    values = list(sizes) if tag == "tier" else sorted(sizes, key=lambda value: -sizes[value])
    rows = [
        _row(name(value), [group.get(value) for group in groups], metrics)
        for value in values[:_MOST_GROUPS]
    ]
    rows.append(_row("All samples", list(summaries.values()), metrics, "vp-total"))
    words = {metric: (label, _METRIC_HELP[metric]) for metric, label in METRIC_LABELS.items()}
    if all(map(is_of_replies, summaries.values())):
        words["exact_match"] = PASS_LABEL, "The right answer, every word, or a refusal"
    heads = "".join(
        f'<th colspan="{len(summaries)}" class="vp-first"><b>{words[metric][0]}</b>'
        f"<div>{words[metric][1]}</div></th>"
        for metric in metrics
    )
    names = f"<tr><th></th><th></th>{_system_heads(summaries) * len(metrics)}</tr>"
    cut = f" The {_MOST_GROUPS} largest of {len(values):,} groups." * (len(values) > _MOST_GROUPS)
    return (
        f'<table class="vp-table vp-rates"><tr><th class="vp-group"><b>{escape(tag.capitalize())}'
        f'</b></th><th class="vp-count"><b>Samples</b></th>{heads}</tr>'
        f"{names * (len(summaries) > 1)}{''.join(rows)}</table>"
        f'<div class="vp-muted">The range and the band are the 95% interval.{cut}</div>'
    )


def own_figures_html(summaries: Summaries) -> str:
    labels = {key: f["label"] for s in summaries.values() for key, f in s["figures"].items()}
    rows = "".join(
        f"<tr><td>{escape(label)}</td>"
        + "".join(_cell(s["figures"].get(key), n) for n, s in enumerate(summaries.values()))
        + "</tr>"
        for key, label in labels.items()
    )
    return (
        f'<table class="vp-table vp-rates"><tr><th style="width:45%"><b>Figure</b></th>'
        f"{_system_heads(summaries)}</tr>{rows}</table>"
    )


def confusions_html(summaries: Summaries) -> str:
    tables = []
    for number, (system, summary) in enumerate(summaries.items()):
        pairs = summary["confusions"][:_MOST_CONFUSIONS]
        rows = "".join(
            f"<tr><td>{_tool(pair['expected'])}</td><td>{_tool(pair['called'])}</td>"
            f'<td><i class="vp-bar" style="width:{pair["count"] / pairs[0]["count"] * 60:.0f}%">'
            f"</i> {pair['count']:,}</td></tr>"
            for pair in pairs
        )
        heads = '<th>It should have called</th><th>It called</th><th style="width:22%">Times</th>'
        table = f'<table class="vp-table"><tr>{heads}</tr>{rows}</table>'
        tables.append(
            f'<div class="vp-series-{number}"><div class="vp-system">{_name(system)}</div>'
            f"{table if pairs else f'<div>{_without_confusions(summary)}</div>'}</div>"
        )
    return f'<div class="vp-confusions">{"".join(tables)}</div>'


def _without_confusions(summary: Mapping[str, Any]) -> str:
    if not summary["counts"]["tool_accuracy"]:
        return "No result has an expected call, so there is no tool to confuse."
    if not (unanswered := summary["statuses"]["error"] + summary["statuses"]["parse_error"]):
        return "It never chose a wrong tool."
    if unanswered == summary["samples"]:
        return "It gave no readable answer, so nothing is known of its choice of tools."
    return (
        f"It chose no wrong tool where it answered, but {unanswered:,} of "
        f"{summary['samples']:,} results failed to run or could not be read."
    )


def _figure(rates: Mapping[str, Any], metric: str) -> dict[str, Any]:
    """A common metric, in the shape of a rule set's own figure."""
    if metric == "wer":
        return {"label": METRIC_LABELS[metric], "value": None} | (rates["wer"] or {})
    return {
        "label": METRIC_LABELS[metric],
        "value": rates[metric],
        "count": rates["counts"][metric],
        "interval": rates["intervals"][metric],
    }


def _tile(figure: Mapping[str, Any]) -> str:
    return (
        f"<div><span>{escape(figure['label'])}</span><b>{figure['value']:.1%}</b>"
        f'<span class="vp-muted">{_range(figure)} · {count_in_words(figure["count"], "sample")}'
        "</span></div>"
    )


def _empty_tile(label: str, why: str) -> str:
    return f'<div><span>{label}</span><span class="vp-muted">{why}</span></div>'


def _latency_tile(summary: Mapping[str, Any]) -> str:
    label = f"Time to the {'reply' if is_of_replies(summary) else 'call'}"
    if (latency_ms := summary["latency_ms"]) is None:
        return _empty_tile(label, "Not measured")
    return (
        f"<div><span>{label}, p50</span><b>{latency_ms['p50']:,.0f} ms</b>"
        f'<span class="vp-muted">p95 {latency_ms["p95"]:,.0f} ms · '
        f"{count_in_words(int(latency_ms['count']), 'sample')}</span></div>"
    )


def _row(
    name: str, systems: Sequence[Mapping[str, Any] | None], metrics: Sequence[str], style: str = ""
) -> str:
    samples = max(rates["samples"] for rates in systems if rates)
    cells = "".join(
        _cell(rates and _figure(rates, metric), number, samples)
        for metric in metrics
        for number, rates in enumerate(systems)
    )
    return f'<tr class="{style}"><td>{escape(name[:200])}</td><td>{samples:,}</td>{cells}</tr>'


def _cell(figure: Mapping[str, Any] | None, series: int, row_count: int | None = None) -> str:
    """It gives its own count unless that is the row's."""
    opening = f'<td class="vp-series-{series}{" vp-first" * (series == 0)}">'
    if not figure or figure["value"] is None:
        return f'{opening}<span class="vp-muted">n/a</span></td>'
    low, high = (min(end, 1.0) for end in figure["interval"] or [figure["value"]] * 2)
    count = f" · {count_in_words(figure['count'], 'sample')}" * (figure["count"] != row_count)
    return (
        f'{opening}<b>{figure["value"]:.1%}</b> <span class="vp-muted">{_range(figure)}{count}'
        f'</span><div class="vp-band"><i style="left:{low:.1%};width:{high - low:.1%}"></i>'
        f'<u style="left:{min(figure["value"], 1.0):.1%}"></u></div></td>'
    )


def _range(figure: Mapping[str, Any]) -> str:
    interval = figure["interval"]
    return f"{interval[0] * 100:.0f}\N{EN DASH}{interval[1]:.0%}" if interval else ""


def _system_heads(summaries: Summaries) -> str:
    return "".join(
        f'<th class="vp-series-{number}{" vp-first" * (number == 0)}">{_name(system)}</th>'
        for number, system in enumerate(summaries)
    )


def _name(system: str) -> str:
    return f'<i class="vp-dot"></i>{escape(system)}'


def _tool(name: str) -> str:
    if name == NO_TOOL:
        return '<span class="vp-muted">Nothing</span>'
    return f'<span title="{escape(name)}">{escape(tool_in_words(name))}</span>'
