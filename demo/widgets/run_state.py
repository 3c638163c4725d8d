"""The top of a run's page: what it is, how far it is, and what can be done with it."""

from functools import partial
from html import escape
from pathlib import Path
from typing import Any

import streamlit as st

from voiceprobe.demo.widgets.dataset_chooser import show_notes
from voiceprobe.demo.widgets.job_progress import RUNNING, STOPPED, show_job
from voiceprobe.demo.widgets.judge_form import offer_judging
from voiceprobe.demo.widgets.markup import caption, chip_html, heading, notice
from voiceprobe.demo.widgets.report_buttons import offer_report
from voiceprobe.demo.widgets.run_results import Stamp, stamp_of
from voiceprobe.probes.execution.jobs import Job, start_job
from voiceprobe.probes.format import Badge, count_in_words, title_of
from voiceprobe.probes.judging.review import Review
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.probes.suite.running import Outcome, resume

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
    run: SavedRun, done: int, failed: int, job: Job[Any] | None, is_running: bool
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
        else:
            offer_resume(run, job, done >= planned, failed)
        if done and not is_busy:
            offer_judging(run)
            offer_report(title_of(run), partial(blocks_of, run), f"export-{run.name}", [run])
    show_work(job, is_running, is_busy)
    if 0 < done < planned:
        gap = "" if run.traits.has_turns else ", which may leave out whole tiers"
        caption(f"The figures below rest on the first {count_in_words(done, 'result')}{gap}.")


def offer_resume(run: SavedRun, job: Job[Any] | None, is_whole: bool, failed: int) -> None:
    """It goes by the run's folder, so it outlasts a reload, and the server too."""
    is_made_elsewhere = not all(map(run.spec, run.systems))
    if (is_whole and not failed) or is_made_elsewhere:
        return
    take = job.take if job else None

    def start() -> None:
        order = run.path, stamp_of(run)
        start_job(title_of(run), run.path, partial(resume, run.path, take=take), order).take = take

    label = f"Retry the {failed:,} that failed to run" if is_whole else "Resume"
    st.button(label, icon=":material/play_arrow:", type="primary", on_click=start)


def show_work(job: Job[Any] | None, is_running: bool, is_busy: bool) -> None:
    """How far its last job is, and what that had to say."""
    if job:
        show_job(job, is_running)
        if isinstance(job.result, Review):
            show_notes(job.result.notes)
        elif isinstance(job.result, Outcome):
            show_notes([f"Gate missed: {reason}" for reason in job.result.gates_missed])
    if is_busy and not is_running:
        caption("Another program is writing this run. Stop it there.")


def _offer_refresh() -> None:
    """Reading a large run takes seconds, which would slow the run if it were done unasked."""
    st.button("Show the figures so far", icon=":material/refresh:", type="tertiary")
