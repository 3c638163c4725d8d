"""The frame of a page of runs: the form and the earlier runs, beside the run on show."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import streamlit as st

from voiceprobe.demo.widgets.markup import notice
from voiceprobe.demo.widgets.run_form import show_form
from voiceprobe.demo.widgets.run_picker import Shelf, pick_run, run_on_show, show_run
from voiceprobe.demo.widgets.run_state import show_unsaved
from voiceprobe.probes.execution.jobs import Job, find_job
from voiceprobe.tools_registry.errors import VoiceprobeError


def show_run_page(
    shelf: Shelf,
    welcome: Callable[[], object],
    show_saved: Callable[[Path, Job[Any] | None, bool], None],
    form_width: int = 5,
) -> None:
    """`show_saved` gets a run's folder, its last job, and whether that is at work."""
    controls, results = st.columns([form_width, 13])
    with controls:
        with st.container():
            pick_run(shelf)
        with st.container(key="panel-setup"):
            if started := show_form(shelf.page):
                show_run(started.name, shelf)
    with results:
        if (folder := run_on_show(shelf)) is None:
            with st.container(key="panel-welcome"):
                welcome()
            return
        job = find_job(folder)
        # Noted before the results are read: a job that ends meanwhile leaves them out of date.
        is_running = bool(job and job.is_active)
        try:
            if job and not (folder / "run.json").exists():
                show_unsaved(job, is_running)
            else:
                show_saved(folder, job, is_running)
        except VoiceprobeError as error:
            notice(str(error))
