"""The Probes page: where a system breaks, and why."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

import streamlit as st

from voiceprobe.demo.widgets.findings_view import show_blocks
from voiceprobe.demo.widgets.job_progress import RUNNING, STOPPED
from voiceprobe.demo.widgets.markup import caption, chip_html
from voiceprobe.demo.widgets.report_buttons import offer_report
from voiceprobe.demo.widgets.run_form import kinds_on
from voiceprobe.demo.widgets.run_page import show_run_page
from voiceprobe.demo.widgets.run_picker import PROBES
from voiceprobe.demo.widgets.run_results import stamp_of
from voiceprobe.demo.widgets.run_state import offer_resume, show_work
from voiceprobe.probes.blocks import Block
from voiceprobe.probes.execution.jobs import Job
from voiceprobe.probes.format import Badge, system_label, title_of
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.tool_risk import load_marks
from voiceprobe.probes.suite.probe import blocks_of, probe_of
from voiceprobe.probes.suite.running import Outcome


def show() -> None:
    show_run_page(PROBES, _welcome, _show_saved)


def _welcome() -> None:
    cards = "".join(
        f"<div><b>{escape(kind.title)}</b>{escape(kind.about)}</div>" for kind in kinds_on("Probes")
    )
    st.html(
        '<div class="vp-empty"><h2>Where does it break, and why?</h2>'
        f'<div class="vp-flow vp-probes">{cards}</div></div>'
    )


class _Read(NamedTuple):
    blocks: Sequence[Block] = ()
    is_whole: bool = True
    failed: int = 0


def _show_saved(folder: Path, job: Job[Any] | None, is_running: bool) -> None:
    # Only the job's own run has the audio of a live take.
    made = job.result if job else None
    made = made.run if isinstance(made, Outcome) else made
    run = made if isinstance(made, SavedRun) else SavedRun(folder)
    is_busy = is_running or run.is_being_written
    with st.container(key="panel-run"):
        with st.container(horizontal=True, vertical_alignment="center"):
            state = st.empty()
            state.html(_state_html(run, RUNNING if is_busy else None))
            refreshes = is_busy and st.button(
                "Show the findings so far", icon=":material/refresh:", type="tertiary"
            )
            blocks, is_whole, failed = _read(run, is_busy, refreshes)
            if not is_busy:
                state.html(_state_html(run, None if is_whole else STOPPED))
                offer_resume(run, job, is_whole, failed)
            if blocks and not is_busy:
                offer_report(title_of(run), blocks, f"export-{run.name}", [run])
        show_work(job, is_running, is_busy)
        if blocks and (is_busy or not is_whole):
            caption("The findings below rest only on the trials that had ended.")
    if blocks:
        with st.container(key="panel-findings"):
            show_blocks(blocks, f"probe-{run.name}")


def _state_html(run: SavedRun, badge: Badge | None) -> str:
    systems = " · ".join(system_label(run, name) for name in run.systems)
    about = f"{systems} · {run.rules} rules · " * bool(systems) + run.name
    return (
        f'<div class="vp-heading">{escape(title_of(run))} {chip_html(badge) if badge else ""}</div>'
        f'<div class="vp-muted">{escape(about)}</div>'
    )


def _read(run: SavedRun, is_busy: bool, refreshes: bool) -> _Read:
    """Once for each state of the results and the marks. A run at work is read only when asked."""
    kept_path, kept_state, kept = st.session_state.get("probe_blocks", (None, None, None))
    state = run.path, stamp_of(run), load_marks(), is_busy
    if state == kept_state or (is_busy and not refreshes):
        return _Read(*kept) if kept_path == run.path else _Read()
    with st.spinner("Reading the results"):
        failed = sum(record.failed_to_run for record in run.records())
        read = _Read(blocks_of(run), probe_of(run.traits).is_whole(run), failed)
    st.session_state.probe_blocks = run.path, state, read
    return read
