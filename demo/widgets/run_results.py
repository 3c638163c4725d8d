"""What a saved run found."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import streamlit as st

from voiceprobe.demo.charts import run_tables
from voiceprobe.demo.charts.paper_table import paper_table_html
from voiceprobe.demo.widgets.dataset_chooser import show_notes
from voiceprobe.demo.widgets.findings_view import show_blocks
from voiceprobe.demo.widgets.markup import caption, notice
from voiceprobe.demo.widgets.miss_list import show_disagreements, show_misses
from voiceprobe.demo.widgets.next_steps import offer_next_steps
from voiceprobe.probes.blocks import Block
from voiceprobe.probes.format import (
    aids_in_words,
    front_end_in_words,
    tier_in_words,
    unequal_terms_in_words,
)
from voiceprobe.probes.judging import blocks
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.folder import REPLIES_FOLDER
from voiceprobe.probes.runs.misses import Miss, misses_in
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.benchmark.findings import (
    METRIC_LABELS,
    Summaries,
    is_of_replies,
    metrics_in,
    verdict_word,
)
from voiceprobe.tools_registry.errors import VoiceprobeError

Stamp = tuple[int, ...]

_MOST_COLUMNS = 6


def summaries_of(run: SavedRun, tag: str | None = None) -> Summaries:
    """By each system's label."""
    return _summaries(run.path, stamp_of(run), tag)


def show_results(run: SavedRun, summaries: Summaries) -> None:
    with st.container(key="panel-headline"):
        st.html(run_tables.headline_html(summaries))
        _show_terms(run, summaries)
    if judged := _judged(run.path, stamp_of(run)):
        with st.container(key="panel-judged"):
            show_blocks(judged, f"judged-{run.name}")
    with st.container(key="panel-results"):
        misses, tags = _misses_and_tags(run.path, stamp_of(run))
        views: dict[str, Callable[[], object]] = {
            "By tier": lambda: _show_breakdown(summaries, "tier"),
            "By tag": lambda: _show_by_tag(run, tags),
            "More figures": lambda: st.html(run_tables.own_figures_html(summaries)),
            "Confused tools": lambda: st.html(run_tables.confusions_html(summaries)),
            "Failures": lambda: show_misses(run, misses),
            "Disagreements": lambda: show_disagreements(run, misses),
            "The paper": lambda: st.html(paper_table_html()),
        }
        if not any(summary["figures"] for summary in summaries.values()):
            del views["More figures"]
        if len(summaries) < 2:
            del views["Disagreements"]
        is_replies = all(map(is_of_replies, summaries.values()))
        if is_replies or not any(summary["labelled"] for summary in summaries.values()):
            del views["Confused tools"]
        if is_replies:
            del views["The paper"]
        top = st.container(horizontal=True, horizontal_alignment="distribute")
        view = top.segmented_control(
            "Show",
            list(views),
            default="By tier",
            required=True,
            key=f"view-{run.name}",
            persist_state="session",
            label_visibility="collapsed",
        )
        with top:
            offer_next_steps(run, has_misses=bool(misses))
        views[view or "By tier"]()


def _show_terms(run: SavedRun, summaries: Summaries) -> None:
    """What a reader must know before trusting the figures."""
    specs = [run.spec(name) for name in run.systems]
    lines = st.container(gap=None)
    for spec, (label, summary) in zip(specs, summaries.items(), strict=False):
        verdicts = summary["verdicts"].items()
        counts = ", ".join(f"{n:,} {verdict_word(name, summary)}" for name, n in verdicts)
        aids = f" Aids: {aids_in_words(spec.aids.switched_on)}." if spec else ""
        aids += front_end_in_words(spec.front_end if spec else None, " Front end: {}.")
        who = f"{label}: " * (len(summaries) > 1)
        with lines:
            caption(f"{who}{counts or 'no results yet'}.{aids} {' '.join(summary['notes'])}")
    if not any(each["labelled"] or is_of_replies(each) for each in summaries.values()):
        notice("No sample has an expected call, so there are no scores.", "neutral")
    if terms := unequal_terms_in_words([spec for spec in specs if spec]):
        with lines:
            caption(terms)
    caveat = next(iter(summaries.values()))["caveat"]
    show_notes([*_dataset_notes(run.path), *[caveat] * bool(caveat)])


def _show_by_tag(run: SavedRun, tags: list[str]) -> None:
    if not tags:
        caption("These samples have no other tags.")
        return
    tag = st.selectbox(
        "Break down by",
        tags,
        next((tags.index(tag) for tag in ("domain", "tool") if tag in tags), 0),
        key=f"by-{run.name}",
        persist_state="session",
        width=260,
    )
    _show_breakdown(summaries_of(run, tag), tag)


def _show_breakdown(summaries: Summaries, tag: str) -> None:
    metrics = metrics_in(summaries)
    if len(metrics) * len(summaries) > _MOST_COLUMNS:
        scores = [metric for metric in metrics if metric != "wer"]
        choices = {METRIC_LABELS[metric]: [metric] for metric in metrics}
        if len(scores) * len(summaries) <= _MOST_COLUMNS:
            choices = {"Scores": scores, METRIC_LABELS["wer"]: ["wer"]}
        first = next(iter(choices))
        choice = st.pills(
            "Metric", list(choices), default=first, required=True, label_visibility="collapsed"
        )
        metrics = choices[choice or first]
    name = tier_in_words if tag == "tier" else str
    st.html(run_tables.breakdown_html(summaries, tag, metrics, name))


def stamp_of(run: SavedRun) -> Stamp:
    """It changes with the results, their verdicts or their speech, which must then be read anew."""
    stamp: list[int] = []
    for name in "results.jsonl", "verdicts.jsonl", REPLIES_FOLDER:
        with suppress(OSError):
            stat = (run.path / name).stat()
            stamp += stat.st_size, stat.st_mtime_ns
    return tuple(stamp)


@st.cache_resource(max_entries=16, show_spinner="Reading the verdicts")
def _judged(folder: Path, size: Stamp) -> list[Block]:
    return blocks.blocks(SavedRun(folder))


@st.cache_resource(max_entries=16, show_spinner="Reading the results")
def _summaries(folder: Path, size: Stamp, tag: str | None) -> Summaries:
    run = SavedRun(folder)
    return {
        spec.label if (spec := run.spec(name)) else name: run.summary(name, [tag] if tag else [])
        for name in run.systems
    }


@st.cache_resource(max_entries=64, show_spinner="Reading the results")
def _dataset_notes(folder: Path) -> tuple[str, ...]:
    try:
        return SavedRun(folder).dataset.notes
    except VoiceprobeError as error:
        return (str(error),)


@st.cache_resource(max_entries=2, show_spinner="Reading the results")
def _misses_and_tags(folder: Path, size: Stamp) -> tuple[list[Miss], list[str]]:
    tags: set[str] = set()

    def noting_tags() -> Iterator[Record]:
        for record in SavedRun(folder).records():
            tags.update(record.tags, ["tool"] * bool(record.expect))
            yield record

    misses = misses_in(noting_tags())
    return misses, sorted(tags - {"tier"})
