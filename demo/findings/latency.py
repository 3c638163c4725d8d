"""What a latency pass found."""

from collections.abc import Iterator, Mapping
from typing import Any

from voiceprobe.demo.count_wording import count_in_words
from voiceprobe.demo.findings.blocks import Block, Finding, Note, Table
from voiceprobe.demo.findings.titles import system_label
from voiceprobe.probes.runs.decision.measures import FEWEST_TO_BOUND_P95, latency_figures
from voiceprobe.probes.runs.saved import SavedRun

_Figures = Mapping[str, Any]

_HEADINGS = ("System", "Requests", "Failed", "Median", "p95", "Its 95% interval", "Peak memory")
_METHOD = (
    "Each system ran in a process of its own, warmed up, one request at a time. A failed request "
    "counts as slower than any other. Memory is RAM and GPU memory together."
)


def blocks(run: SavedRun) -> list[Block]:
    timed = {system_label(run, name): latency_figures(run, name) for name in run.systems}
    machines = dict.fromkeys(each["machine"] for each in timed.values() if each["machine"])
    return [
        *(_finding(name, figures) for name, figures in timed.items()),
        *(note for name, figures in timed.items() for note in _warnings(name, figures)),
        Table("Latency and memory", _HEADINGS, [_row(*each) for each in timed.items()], _METHOD),
        Note(
            f"Condition: {run.condition.label}."
            + f" Machine: {'; '.join(machines)}." * bool(machines)
        ),
    ]


def _finding(name: str, figures: _Figures) -> Finding:
    requests = count_in_words(figures["requests"], "request")
    if not figures["requests"]:
        return Finding(f"{name} has not been timed yet.", "doubtful")
    if (p95_ms := figures["p95_ms"]["value"]) is None:
        failed = f"{name} failed {figures['failed']:,} of {requests}, so it has no p95."
        return Finding(f"{failed} {figures['error'] or ''}".strip(), "bad")
    peak_gb = figures["memory_gb"]
    memory = "" if peak_gb is None else f", and its memory peaked at {peak_gb:.2f} GB"
    return Finding(f"{name} answered 95% of {requests} within {_time(p95_ms)}{memory}.")


def _warnings(name: str, figures: _Figures) -> Iterator[Note]:
    p95 = figures["p95_ms"]
    if figures["lacking"]:
        yield Note(f"The pass of {name} is unfinished ({figures['lacking']:,} to go).", True)
    if figures["as_text"]:
        sent = count_in_words(figures["as_text"], "request")
        yield Note(f"{name} got {sent} as text, with no time for hearing.", True)
    if p95["value"] is not None and p95["utterances"] < FEWEST_TO_BOUND_P95:
        yield Note(
            f"The p95 of {name} has no upper bound: that takes {FEWEST_TO_BOUND_P95} different "
            f"utterances, and it had {p95['utterances']}.",
            True,
        )
    if figures["memory_unmeasured"]:
        yield Note(f"{name}: {figures['memory_unmeasured']}")


def _row(name: str, figures: _Figures) -> list[str]:
    p95, peak_gb = figures["p95_ms"], figures["memory_gb"]
    unbounded = "no upper bound" if figures["failed"] < figures["requests"] else "n/a"
    return [
        name,
        f"{figures['requests']:,}",
        f"{figures['failed']:,}",
        _time(figures["p50_ms"]),
        _time(p95["value"]),
        " to ".join(map(_time, p95["interval"])) if p95["interval"] else unbounded,
        "not measured" if peak_gb is None else f"{peak_gb:.2f} GB",
    ]


def _time(time_ms: float | None) -> str:
    return "n/a" if time_ms is None else f"{time_ms:,.0f} ms"
