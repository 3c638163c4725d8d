"""The app's frame: its pages, its look, and the bar that a shared server's visitors get."""

from importlib.resources import files

import streamlit as st

from voiceprobe.demo.app.pages import (
    benchmark,
    collect,
    compare,
    conversation,
    decide,
    live,
    present,
    probes,
    systems,
    tools,
)
from voiceprobe.demo.app.waiting import asking_on_the_page
from voiceprobe.demo.render.elements import caption, notice, row
from voiceprobe.demo.templates import stylesheet
from voiceprobe.probes.datasets.shared_datasets import (
    keep_uploads,
    own_names,
    removable_names,
    remove_own,
    remove_upload,
)
from voiceprobe.probes.runtime.quota import own_use
from voiceprobe.probes.runtime.visitors import current_visitor, is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError

PAGES = {
    "live": (live, "mic"),
    "present": (present, "co_present"),
    "benchmark": (benchmark, "leaderboard"),
    "conversation": (conversation, "forum"),
    "probes": (probes, "troubleshoot"),
    "compare": (compare, "compare_arrows"),
    "collect": (collect, "fact_check"),
    "decide": (decide, "gavel"),
    "tools": (tools, "build"),
    "systems": (systems, "memory"),
}
"""By the path in its address: each one's module, and its icon."""


def main() -> None:
    st.set_page_config(page_title="voiceprobe", page_icon=_bundled("icon.svg"), layout="wide")
    st.logo(_bundled("logo.svg"), size="large")
    st.html(f"<style>{stylesheet()}</style>")
    if is_shared():
        if current_visitor() is None:
            notice("Your pass has ended. Reload the page, and sign in again.")
            return
        show_visitor_bar()
    pages = [
        st.Page(
            page.show,
            title=path.capitalize(),
            icon=f":material/{icon}:",
            url_path=path,
            default=page is live,
        )
        for path, (page, icon) in PAGES.items()
    ]
    st.session_state.pages = {page.title: page for page in pages}
    with asking_on_the_page():
        st.navigation(pages, position="top").run()


def _bundled(name: str) -> str:
    return files("voiceprobe.demo").joinpath(name).read_text("utf-8")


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
