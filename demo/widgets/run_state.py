"""The top of a run's page: what it is, how far it is, and what can be done with it."""

from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

import streamlit as st

from voiceprobe.demo.count_wording import count_in_words
from voiceprobe.demo.findings.catalogue import blocks_of
from voiceprobe.demo.findings.titles import title_of
from voiceprobe.demo.widgets.dataset_chooser import show_notes
from voiceprobe.demo.widgets.job_progress import RUNNING, STOPPED, show_job
from voiceprobe.demo.widgets.judge_form import offer_judging
from voiceprobe.demo.widgets.markup import caption, chip_html, heading, notice
from voiceprobe.demo.widgets.report_buttons import offer_report
from voiceprobe.demo.widgets.run_results import Stamp, stamp_of
from voiceprobe.demo.wording import Badge
from voiceprobe.probes.execution.jobs import Job, start_job
from voiceprobe.probes.judging.review import Review
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.progress import Progress

_FINISHED = Badge("Finished", "✓", "good")


def show_unsaved(job: Job[Any], is_running: bool) -> None:
    """A job has no folder until its system has loaded."""
    with st.container(key="panel-run"):
        with st.container(horizontal=True, vertical_alignment="center"):
            heading(job.title)
            if is_running:
                _offer_refresh()
        show_job(job, is_running)
        if job.state == "stopped":
            notice("It was stopped before its first sample, so nothing was saved.", "neutral")


@st.cache_resource(max_entries=16, show_spinner=False)
def _has_own_conditions(folder: Path, stamp: Stamp) -> bool:
    return SavedRun(folder).has_own_conditions()


def show_state(
    run: SavedRun,
    done: int,
    failed: int,
    job: Job[Any] | None,
    is_running: bool,
    resume: Callable[[Progress], object] | None,
) -> None:
    """`done` and `failed` count the results of all its systems."""
    planned = max(done, run.planned * len(run.systems))
    is_busy = is_running or run.is_being_written
    badge = RUNNING if is_busy else STOPPED if done < planned else _FINISHED
    title = Path(run.source).name
    how = "As text: nothing was heard" if run.condition.as_text else run.condition.label
    if _has_own_conditions(run.path, stamp_of(run)):
        how = "Each sample's saved noise"
    facts = [run.settings.get("mode"), how, f"{run.rules} rules", run.name]
    count = "" if is_busy else f"{done:,} of {count_in_words(planned, 'result')} · "
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(
            f'<div class="vp-heading">{escape(title)} {chip_html(badge)}</div>'
            f'<div class="vp-muted">{count}{escape(" · ".join(filter(None, facts)))}</div>'
        )
        if is_busy:
            _offer_refresh()
        elif resume and (done < planned or failed):
            st.button(
                "Resume" if done < planned else f"Retry the {failed:,} that failed to run",
                icon=":material/play_arrow:",
                type="primary",
                on_click=partial(_start, title, run.path, resume, (run.path, done, failed)),
            )
        if done and not is_busy:
            offer_judging(run)
            offer_report(title_of(run), partial(blocks_of, run), f"export-{run.name}", [run])
    if job:
        show_job(job, is_running)
    if job and isinstance(job.result, Review):
        show_notes(job.result.notes)
    if is_busy and not is_running:
        caption("Another program is writing this run. Stop it there.")
    if 0 < done < planned:
        gap = ", which may leave out whole tiers" * (run.kind != "converse")
        caption(f"The figures below rest on the first {count_in_words(done, 'result')}{gap}.")


def _start(title: str, folder: Path, work: Callable[[Progress], object], order: object) -> None:
    start_job(title, folder, work, order)


def _offer_refresh() -> None:
    """Reading a large run takes seconds, which would slow the run if it were done unasked."""
    st.button("Show the figures so far", icon=":material/refresh:", type="tertiary")
