"""The line above a shared server's pages: the visitor's files, and the way out."""

import streamlit as st

from voiceprobe.demo.render.elements import caption, notice, row
from voiceprobe.probes.datasets.shared_datasets import (
    keep_uploads,
    own_names,
    removable_names,
    remove_own,
    remove_upload,
)
from voiceprobe.probes.runtime.quota import own_use
from voiceprobe.probes.runtime.visitors import current_visitor
from voiceprobe.tools_registry.errors import VoiceprobeError


def show_visitor_bar() -> None:
    with row(key="visitor-bar"):
        # The host finds a visitor's folder by these characters.
        caption(
            f"You are visitor {(current_visitor() or '')[:6]} on a shared server. Only you and "
            "its host can see your work."
        )
        files = st.popover("Your files", icon=":material/upload_file:", type="tertiary")
        with files, st.container(width=460, gap="xsmall"):
            _show_files()
        st.html('<a href="/sign-out" target="_self">Sign out</a>', width="content")


def _show_files() -> None:
    state = st.session_state
    # A new key empties the uploader, whose files would otherwise stay in memory.
    key = f"visitor-upload-{state.setdefault('visitor_uploads', 0)}"
    with st.form("visitor-files", border=False):
        st.file_uploader(
            "A recording, a table, a zip of a folder, or a data set's files together",
            accept_multiple_files=True,
            key=key,
        )
        st.form_submit_button("Keep on the server", type="primary", on_click=_keep, args=(key,))
    if news := state.pop("visitor_upload_news", None):
        notice(*news)
    for name in own_names():
        with row(wrap=False):
            caption(name)
            if name.startswith("uploads/"):
                st.button(
                    "Remove",
                    type="tertiary",
                    key=f"remove-{name}",
                    on_click=remove_upload,
                    args=(name,),
                )
    caption(f"Your work takes {own_use()}.")
    if names := removable_names():
        with st.form("visitor-room", border=False):
            st.multiselect("Make room", names, key="visitor-removed", placeholder="Runs, data sets")
            st.form_submit_button("Delete for good", on_click=_remove)


def _remove() -> None:
    state = st.session_state
    names, state["visitor-removed"] = state["visitor-removed"], []
    try:
        for name in names:
            remove_own(name)
    except VoiceprobeError as error:
        state.visitor_upload_news = str(error), "bad"


def _keep(key: str) -> None:
    state = st.session_state
    if not (files := state.get(key)):
        return
    state.visitor_uploads += 1
    try:
        name = keep_uploads({file.name: file.getvalue() for file in files})
    except VoiceprobeError as error:
        state.visitor_upload_news = str(error), "bad"
    else:
        state.visitor_upload_news = f"Kept as {name}. Each page now lists it.", "good"
