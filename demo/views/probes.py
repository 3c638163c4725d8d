"""The Probes page: where a system breaks, and why."""

from functools import partial
from html import escape
from pathlib import Path
from typing import Any

import streamlit as st

from voiceprobe.demo.findings.blocks import Block
from voiceprobe.demo.findings.catalogue import blocks_of
from voiceprobe.demo.findings.titles import system_label, title_of
from voiceprobe.demo.widgets.findings_view import show_blocks
from voiceprobe.demo.widgets.job_progress import RUNNING, STOPPED, show_job
from voiceprobe.demo.widgets.markup import caption, chip_html, heading, notice
from voiceprobe.demo.widgets.probe_forms.setup import Work
from voiceprobe.demo.widgets.probe_setup import probe_forms, show_setup
from voiceprobe.demo.widgets.report_buttons import offer_report
from voiceprobe.demo.widgets.run_page import show_run_page
from voiceprobe.demo.widgets.run_picker import PROBES, show_run
from voiceprobe.demo.widgets.run_results import stamp_of
from voiceprobe.probes.execution.jobs import Job, start_job
from voiceprobe.probes.runs.folder import new_run_path
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.tool_risk import load_marks


def show() -> None:
    show_run_page(PROBES, _show_form, _welcome, _show_saved, show_unsaved=_show_unsaved)


def _show_form() -> None:
    if asked := show_setup():
        _start(new_run_path(), *asked)


def _start(folder: Path, title: str, work: Work, order: object) -> None:
    folder = start_job(title, folder, partial(work, folder), order).folder
    st.session_state.last_probe = folder, title, work, order
    show_run(folder.name, PROBES)


def _welcome() -> None:
    cards = "".join(
        f"<div><b>{escape(title)}</b>{escape(form.ABOUT)}</div>"
        for title, form in probe_forms().items()
    )
    st.html(
        '<div class="vp-empty"><h2>Where does it break, and why?</h2>'
        f'<div class="vp-flow vp-probes">{cards}</div></div>'
    )


def _show_unsaved(job: Job[Any], is_running: bool) -> None:
    with st.container(key="panel-run"):
        heading(job.title)
        show_job(job, is_running)
        if job.state == "stopped":
            notice("It was stopped before its first trial, so nothing was saved.", "neutral")


def _show_saved(folder: Path, job: Job[Any] | None, is_running: bool) -> None:
    # Only the job's own run has the audio of a live take.
    run = job.result if job and isinstance(job.result, SavedRun) else SavedRun(folder)
    is_busy = is_running or run.is_being_written
    with st.container(key="panel-run"):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.html(_state_html(run, job, is_busy))
            refreshes = is_busy and st.button(
                "Show the findings so far", icon=":material/refresh:", type="tertiary"
            )
            _offer_resume(folder, job)
            blocks = _blocks(run, is_busy, refreshes)
            if blocks and not is_busy:
                offer_report(title_of(run), blocks, f"export-{run.name}", [run])
        if job:
            show_job(job, is_running)
        if is_busy and not is_running:
            caption("Another program is writing this run. Stop it there.")
        if blocks and (is_busy or (job and job.state != "done")):
            caption("The findings below rest only on the trials that had ended.")
    if blocks:
        with st.container(key="panel-findings"):
            show_blocks(blocks, f"probe-{run.name}")


def _state_html(run: SavedRun, job: Job[Any] | None, is_busy: bool) -> str:
    badge = RUNNING if is_busy else STOPPED if job and job.state != "done" else None
    systems = " · ".join(system_label(run, name) for name in run.systems)
    about = f"{systems} · {run.rules} rules · " * bool(systems) + run.name
    return (
        f'<div class="vp-heading">{escape(title_of(run))} {chip_html(badge) if badge else ""}</div>'
        f'<div class="vp-muted">{escape(about)}</div>'
    )


def _offer_resume(folder: Path, job: Job[Any] | None) -> None:
    last = st.session_state.get("last_probe")
    if job and job.state in ("stopped", "failed") and last and last[0] == folder:
        st.button(
            "Resume", icon=":material/play_arrow:", type="primary", on_click=_start, args=last
        )


def _blocks(run: SavedRun, is_busy: bool, refreshes: bool) -> list[Block]:
    """Once for each state of the results and the marks. A run at work is read only when asked."""
    kept_path, kept_state, kept = st.session_state.get("probe_blocks", (None, None, []))
    blocks: list[Block] = kept if kept_path == run.path else []
    state = run.path, stamp_of(run), load_marks(), is_busy
    if state == kept_state or (is_busy and not refreshes):
        return blocks
    with st.spinner("Reading the results"):
        blocks = blocks_of(run)
    st.session_state.probe_blocks = run.path, state, blocks
    return blocks
