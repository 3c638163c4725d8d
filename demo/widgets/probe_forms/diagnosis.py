"""The options of a diagnosis."""

from pathlib import Path

import streamlit as st

from voiceprobe.demo.widgets.condition_form import pick_condition
from voiceprobe.demo.widgets.markup import caption
from voiceprobe.demo.widgets.probe_forms.setup import Setup, Work
from voiceprobe.demo.widgets.saved_run_list import listed_runs
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.diagnosis import can_be_diagnosed, diagnose, diagnose_run
from voiceprobe.tools_registry.errors import VoiceprobeError

TITLE = "Diagnosis"
ABOUT = "Runs each failure again as text, as clean audio and with the gate off, to name its cause."
NEEDS_SUBJECT = True

_CHOSEN, _ON_LIVE, _SAVED = "Choose the noise", "As on Live", "A saved run"


def form(setup: Setup) -> Work | None:
    choice = st.segmented_control(
        "The failures of",
        [_CHOSEN, _ON_LIVE, _SAVED],
        default=_CHOSEN,
        required=True,
        key="diagnosis-source",
        persist_state="session",
        label_visibility="collapsed",
        width="stretch",
    )
    if choice == _SAVED:
        return _of_a_run()
    if choice == _ON_LIVE:
        condition = setup.condition
        caption(f"{condition.label}.")
    else:
        condition = pick_condition("diagnosis", setup.seed)
    if (dataset := setup.dataset) is None:
        return None
    return lambda out, progress: diagnose(
        dataset, setup.systems, condition, out=out, progress=progress
    )


def choose_saved_run(run: SavedRun) -> None:
    """From another page, before going to the Probes page."""
    st.session_state.update(
        {"probe": TITLE, "diagnosis-source": _SAVED, "diagnosis-run": str(run.path)}
    )


def _of_a_run() -> Work:
    labels = {str(run.path): label for run, label in listed_runs() if can_be_diagnosed(run)}
    if not labels:
        raise VoiceprobeError("There is no saved benchmark or sweep yet. Run one first.")
    path = st.selectbox(
        "Run",
        list(labels),
        format_func=labels.__getitem__,
        key="diagnosis-run",
        persist_state="session",
    )
    caption("Its own samples and systems are used, in place of those above. It is only read.")
    return lambda out, progress: diagnose_run(SavedRun(Path(path)), out=out, progress=progress)
