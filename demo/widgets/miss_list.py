"""A run's failures: filtering them, and opening one on the Live page."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any

import streamlit as st

from voiceprobe.demo.widgets.markup import caption, chip_html, notice
from voiceprobe.demo.widgets.open_on_live import open_on_live
from voiceprobe.demo.widgets.pager import page_of
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.format import (
    VERDICT_BADGES,
    calls_in_words,
    count_in_words,
    expectation_in_words,
    origin_in_words,
    tier_in_words,
)
from voiceprobe.probes.live.takes import refuse_unplayable
from voiceprobe.probes.runs.misses import Miss, disagreements, filter_misses
from voiceprobe.probes.runs.replay import sample_as_run
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.saved_systems import runnable_spec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

_MISSES_ON_A_PAGE = 10
_MOST_SHOWN_CHARACTERS = 220


def show_misses(run: SavedRun, misses: Sequence[Miss]) -> None:
    if misses:
        _show_list(run, misses, f"misses-{run.name}")
    elif not any(record.score for record in run.records()):
        notice("No result has been scored.", "neutral")
    else:
        notice("Nothing has failed.", "good")


def show_disagreements(run: SavedRun, misses: Sequence[Miss]) -> None:
    if not (found := disagreements(misses)):
        notice("No sample is right for one system and wrong for another.", "neutral")
        return
    samples = count_in_words(len({miss.sample_id for miss in found}), "sample")
    caption(f"On {samples}, one system is right and another wrong. These are the wrong answers.")
    _show_list(run, found, f"disagreements-{run.name}")


def _show_list(run: SavedRun, misses: Sequence[Miss], key: str) -> None:
    with st.container(horizontal=True):
        filters: dict[str, Any] = {
            "systems": _pick(key, "System", (miss.system for miss in misses)),
            "tiers": _pick(key, "Tier", (miss.tier for miss in misses), tier_in_words),
            "tools": _pick(key, "Tool", (tool for miss in misses for tool in miss.tools)),
            "verdicts": _pick(
                key, "Verdict", (miss.verdict for miss in misses), lambda v: VERDICT_BADGES[v].word
            ),
            "query": st.text_input(
                "Search the failures",
                placeholder="Search",
                icon=":material/search:",
                key=f"{key}-query",
                persist_state="session",
                label_visibility="collapsed",
            ),
        }
    found = filter_misses(misses, **filters)
    page = page_of(found, _MISSES_ON_A_PAGE, f"{key}-page-{hash(str(filters))}", "failure")
    for miss in page:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.html(_miss_html(miss))
            identity = hash((miss.system, miss.sample_id, str(miss.condition)))
            opens = st.button("Open on Live", icon=":material/hearing:", key=f"miss-{identity}")
        if opens:
            _open(run, miss)


def _pick(
    key: str, label: str, values: Iterable[str | None], name: Callable[[Any], str] = str
) -> list[str]:
    """Not shown where there is nothing to choose between."""
    options = [value for value, _ in Counter(values).most_common() if value is not None]
    if len(options) < 2:
        return []
    return st.multiselect(
        f"Failures by {label.lower()}",
        options,
        format_func=name,
        placeholder=f"Any {label.lower()}",
        key=f"{key}-{label}",
        persist_state="session",
        label_visibility="collapsed",
    )


def _open(run: SavedRun, miss: Miss) -> None:
    try:
        with st.spinner("Finding the sample"):
            sample = sample_as_run(run, run.record(miss.sample_id, miss.system, miss.condition))
        refuse_unplayable(sample)
        condition, spec = Condition.from_dict(miss.condition), runnable_spec(run, miss.system)
    except VoiceprobeError as error:
        notice(str(error))
        return
    open_on_live(sample, condition, spec, f"{origin_in_words(sample)}, from a run", run.rules)


def _miss_html(miss: Miss) -> str:
    calls = miss.calls
    label = Expectation.from_dict(miss.expect, miss.sample_id) if miss.expect else None
    wants_reply = bool(label and label.reply_task and not calls)
    lines = {
        "Said": miss.said and f"“{miss.said}”",
        "Heard": miss.heard and miss.heard != miss.said and f"“{miss.heard}”",
        "Expected": label and expectation_in_words(label),
        "Called": miss.verdict != "failed" and not wants_reply and calls_in_words(calls),
        "Replied": wants_reply and miss.verdict != "failed" and (miss.reply or "Nothing"),
        "Why": miss.why,
        "Right": ", ".join(miss.passed_by),
    }
    rows = "".join(
        f'<span class="vp-label">{name}</span><span>{escape(_cut(text))}</span>'
        for name, text in lines.items()
        if text
    )
    return (
        f'<div class="vp-miss"><div>{chip_html(VERDICT_BADGES[miss.verdict])}'
        f'<div class="vp-muted">{escape(miss.sample_id)}</div>'
        f'<div class="vp-muted">{escape(miss.system)}</div></div><div>{rows}</div></div>'
    )


def _cut(text: str) -> str:
    return text[:_MOST_SHOWN_CHARACTERS] + "…" * (len(text) > _MOST_SHOWN_CHARACTERS)
