"""Labelling a folder of recordings, from a system's suggestions."""

from collections.abc import Callable
from pathlib import Path

import streamlit as st

from voiceprobe.demo.count_wording import count_in_words
from voiceprobe.demo.widgets.collecting.review import review_rows
from voiceprobe.demo.widgets.collecting.row_html import done_html
from voiceprobe.demo.widgets.collecting.steps import reporting
from voiceprobe.demo.widgets.markup import progress_in
from voiceprobe.demo.widgets.path_boxes import path_box
from voiceprobe.demo.widgets.system_picker import system_labels
from voiceprobe.demo.widgets.system_settings import known_systems
from voiceprobe.probes.authoring import collect
from voiceprobe.probes.authoring.collection import Collection
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.tools_registry.errors import VoiceprobeError


def label_recordings(collection: Collection) -> None:
    with st.container(key="panel-collect-source"):
        _show_controls(collection)
    if rows := collect.to_label(collection):
        review_rows(collection, rows, "recording")
    else:
        text = "They are copied into the data set, and your own files are never changed."
        st.container(key="panel-collect-card").html(done_html("Add a folder of recordings", text))


def _show_controls(collection: Collection) -> None:
    folder, waiting = collection.folder, len(collect.unlabelled(collection))
    known = known_systems()
    labels = system_labels(known)
    adding, suggesting = st.columns(2, gap="medium")
    with (
        adding,
        st.form("collect-source", border=False),
        st.container(horizontal=True, vertical_alignment="bottom", wrap=False),
    ):
        source = path_box(
            "A folder of recordings", "collect-recordings", "folder", placeholder="Its path"
        )
        adds = st.form_submit_button("Add", icon=":material/drive_folder_upload:")
    with suggesting, st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        names = list(labels)
        name = st.selectbox(
            "Suggestions from",
            names,
            index=names.index(DEFAULT_SYSTEM) if DEFAULT_SYSTEM in names else 0,
            format_func=labels.__getitem__,
        )
        suggests = st.button(
            f"Suggest {count_in_words(waiting, 'call')}" if waiting else "Suggest calls",
            icon=":material/auto_awesome:",
            type="primary",
            disabled=not waiting,
        )
    if adds:
        _work(lambda: _add(folder, source))
    if suggests:
        _work(lambda: collect.suggest(folder, build_system(known[name]), progress_in(st.empty())))


def _add(folder: Path, source: str) -> list[str]:
    if not source:
        raise VoiceprobeError("Give the path of the folder that holds your recordings.")
    return collect.add_recordings(folder, Path(source), progress_in(st.empty()))


def _work(job: Callable[[], list[str]]) -> None:
    with reporting():
        st.session_state.collect_notes = job()
    st.rerun()
