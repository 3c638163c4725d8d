"""Bringing call logs into the open data set, and having a second system hear them."""

from pathlib import Path

import streamlit as st

from voiceprobe.demo.app.fields import path_box
from voiceprobe.demo.app.review import ROWS, review_rows
from voiceprobe.demo.app.system_picker import known_systems, system_labels
from voiceprobe.demo.render.elements import caption, keeping_error, notice, progress_in, row
from voiceprobe.probes.api.call_logs import ImportCalls, import_in_words
from voiceprobe.probes.authoring.call_logs import doubts
from voiceprobe.probes.authoring.collect import ORIGIN_TAG
from voiceprobe.probes.authoring.collection import Collection
from voiceprobe.probes.datasets.shared_datasets import keep_uploads, remove_upload
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.tools_registry.errors import VoiceprobeError

_SIDES = {None: "Work it out", "left": "Left", "right": "Right"}


def import_calls(collection: Collection) -> None:
    rows = [each for each in collection.rows.values() if each.tag(ORIGIN_TAG)]
    with st.container(key="panel-collect-source"):
        with st.expander("Bring call logs", expanded=not rows):
            _ask_for_logs(collection.folder)
        if report := st.session_state.pop("collect_imported", None):
            notice(report, "good")
        if rows:
            _offer_second_system(collection)
    if rows:
        review_rows(collection, rows, "turn")
    else:
        text = "Each turn of the caller becomes a row. Your own files are never changed."
        st.container(key="panel-collect-card").html(ROWS.done("Bring your agent's calls", text))


def _ask_for_logs(folder: Path) -> None:
    state = st.session_state
    # A new key empties the uploader, whose files would otherwise stay in memory.
    key = f"collect-log-files-{state.setdefault('collect_imports', 0)}"
    with st.form("collect-logs", border=False):
        files = st.file_uploader(
            "Recordings with their traces, or a zip", accept_multiple_files=True, key=key
        )
        with st.container(horizontal=True, vertical_alignment="bottom"):
            path = path_box(
                "Or a folder, a trace, a recording or a manifest on this machine",
                "collect-logs-path",
                "any",
                placeholder="Its path",
            )
            side = st.selectbox("The caller's side", list(_SIDES), 0, _SIDES.__getitem__, width=190)
            language = st.text_input("Language", placeholder="en", width=90).strip()
        with row():
            is_asked = st.form_submit_button("Import", type="primary", icon=":material/call:")
            saves_noise = st.checkbox("Save the noise between turns, to test with")
    if not is_asked:
        return
    with keeping_error("collect_error"):
        if not (files or path):
            raise VoiceprobeError("Upload the call logs, or say where they are.")
        name = keep_uploads({each.name: each.getvalue() for each in files}) if files else None
        try:
            options = ImportCalls(
                data_folder() / name if name else path,
                out=folder,
                channel=side,
                language=language or None,
                save_noise=saves_noise,
            )
            found = options.imported(progress_in(st.empty()))
        finally:
            if name:  # The set has its own copy.
                remove_upload(name)
        state.collect_imported = " ".join(import_in_words(found))
        state.collect_notes, state.collect_row = found["faults"] + found["notes"], None
        state.collect_imports += 1
    st.rerun()


def _offer_second_system(collection: Collection) -> None:
    known = known_systems()
    labels = system_labels(known)
    names = list(labels)
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        first = names.index(DEFAULT_SYSTEM) if DEFAULT_SYSTEM in names else 0
        name = st.selectbox("A second system", names, first, labels.__getitem__)
        waiting = len(doubts.unchecked(collection, name))
        is_asked = st.button(
            f"Check {count_in_words(waiting, 'turn')}" if waiting else "Check turns",
            icon=":material/fact_check:",
            disabled=not waiting,
        )
    caption(
        "Likely mistakes are listed first: turns where the second system disagrees with your "
        "agent, or where the caller had to repeat themselves."
    )
    if is_asked:
        with keeping_error("collect_error"):
            system, progress = build_system(known[name]), progress_in(st.empty())
            faults = doubts.ask_second_system(collection.folder, system, progress)
            st.session_state.update(collect_notes=faults, collect_row=None)
        st.rerun()
