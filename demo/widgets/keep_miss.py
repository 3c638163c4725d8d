"""Saving a take into the user's own data set, with its condition and its label."""

from pathlib import Path

import streamlit as st

from voiceprobe.demo.render.elements import caption, notice, row
from voiceprobe.demo.widgets.path_boxes import path_box
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.authoring.save_failure import corrected, keep, misses_folder
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError


def offer_keep(sample: Sample, condition: Condition, key: str) -> None:
    """One click keeps a labelled take. `key` must differ between the takes on a page."""
    label, last = str(sample.expectation or ""), sample.turns[-1]
    # A closed popover sends its old text back, so each take and label has boxes of its own.
    boxes = f"{key}-{hash((sample.sample_id, last.audio, last.text, label))}"
    with row():
        is_clicked = st.button(
            "Keep this take",
            icon=":material/bookmark_add:",
            key=f"{key}-keep",
            help="Save its audio, condition and label in your own data set, to test it again.",
        )
        # Not a form, which would hold back what was typed from a click on "Keep this take".
        with (
            st.popover("Correct it first" if label else "Label it first", type="tertiary"),
            st.container(width=520),
        ):
            typed = st.text_input(
                'The expected call, or "none" for no call',
                label,
                key=f"{boxes}-label",
                placeholder="toolName(setting=value)",
            )
            words = st.text_input(
                "The words that were said",
                last.text or "",
                key=f"{boxes}-words",
                disabled=last.audio is None,
            )
            folder = _ask_folder(f"{boxes}-folder")
            is_submitted = st.button("Keep it like this", type="primary", key=f"{boxes}-submit")
            beside_boxes = st.container()
    outcome = f"{boxes}-{hash(condition)}-kept"
    if is_clicked or is_submitted:
        try:
            # A label with alternatives does not survive being read back from its text.
            take = corrected(sample, None if typed == label else typed, words)
            kept = keep(take, condition, Path(folder) if folder else None)
        except VoiceprobeError as error:
            st.session_state.pop(outcome, None)
            notice(str(error))
            with beside_boxes:
                caption(f"It was not kept. {error}")
            return
        st.session_state[outcome], st.session_state.misses_folder = kept, str(kept.folder)
    if shown := st.session_state.get(outcome):
        notice(str(shown), "good")
        if is_shared():
            caption("Choose that set on the Benchmark page to replay it, with the same audio.")
            return
        caption("This replays the set, with the same audio:")
        st.code(shown.command, language=None, wrap_lines=True)


def _ask_folder(key: str) -> str:
    last = st.session_state.get("misses_folder", str(misses_folder()))
    return "" if is_shared() else path_box("The data set's folder", key, "folder", last)
