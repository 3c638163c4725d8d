"""Timing a decision's systems in the background."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st

from voiceprobe.demo.render.elements import caption
from voiceprobe.demo.widgets.job_progress import show_job
from voiceprobe.probes.execution.jobs import Job, active_jobs, find_job, start_job
from voiceprobe.probes.runs.folder import new_run_path
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.saved_systems import runnable
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.suite.latency import DEFAULT_LIMIT, Latency
from voiceprobe.probes.suite.running import run_probe
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import SystemSpec

_TITLE = "The latency pass"
_FOLDER, _JOINED = "decide-latency", "decide-latency-joined"


def finished_pass() -> str | None:
    """Its run's name, once, so that the user may take it out of the decision again."""
    job = _job()
    if job is None or job.state != "done" or st.session_state.get(_JOINED) == job.folder:
        return None
    st.session_state[_JOINED] = job.folder
    return job.folder.name


def offer_latency_pass(runs: Sequence[SavedRun]) -> None:
    # It needs an idle machine, and a second copy of each model.
    if is_shared():
        return
    job = _job()
    scored = [
        run for run in runs if run.traits.evidence == "accuracy" and any(map(run.spec, run.systems))
    ]
    specs = {name: spec for run in scored for name in run.systems if (spec := run.spec(name))}
    # One that ended while the page was being drawn has yet to join the runs.
    is_due = bool(job and job.state == "done" and st.session_state.get(_JOINED) != job.folder)
    is_running = bool(job and job.is_active) or is_due
    if specs and not is_running:
        st.button(
            "Measure latency and memory",
            icon=":material/timer:",
            width="stretch",
            key="decide-measure",
            on_click=_start,
            args=(scored[-1], [*specs.values()]),
        )
        caption(f"Each system alone, on up to {DEFAULT_LIMIT} samples. Leave the machine idle.")
    if job:
        show_job(job, is_running)


def _job() -> Job[Any] | None:
    """This tab's, or one that was begun before a reload."""
    if at_work := [job for job in active_jobs() if job.title == _TITLE]:
        st.session_state[_FOLDER] = at_work[0].folder
    folder = st.session_state.get(_FOLDER)
    return find_job(folder) if folder else None


def _start(run: SavedRun, specs: Sequence[SystemSpec]) -> None:
    out = new_run_path()
    job = start_job(_TITLE, out, partial(_measure, run, specs, out), order=(run.path, specs))
    st.session_state[_FOLDER] = job.folder


def _measure(run: SavedRun, specs: Sequence[SystemSpec], out: Path, progress: Progress) -> SavedRun:
    systems = [build_system(runnable(spec, [run])) for spec in specs]
    probe = Latency(run.dataset, system=systems, noise=run.condition, rules=run.rules, out=out)
    return run_probe(probe, progress).run
