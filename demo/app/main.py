"""The app's frame: its pages, its look, and the bar that a shared server's visitors get."""

from importlib.resources import files

import streamlit as st

from voiceprobe.demo.app.choices import show_faults
from voiceprobe.demo.app.pages import (
    benchmark,
    collect,
    compare,
    conversation,
    decide,
    live,
    present,
    probes,
    runs,
    systems,
    tools,
    workspace,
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
from voiceprobe.probes.options import naming
from voiceprobe.probes.runtime.quota import own_use
from voiceprobe.probes.runtime.visitors import current_visitor, is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError

GROUPS = {
    "1 Show it": {
        "live": (live, "mic"),
        "present": (present, "co_present"),
    },
    "2 Test it": {
        "benchmark": (benchmark, "leaderboard"),
        "probes": (probes, "troubleshoot"),
        "conversation": (conversation, "forum"),
    },
    "3 Read results": {
        "runs": (runs, "list"),
        "compare": (compare, "compare_arrows"),
        "decide": (decide, "gavel"),
    },
    "Set up": {
        "workspace": (workspace, "home_storage"),
        "tools": (tools, "build"),
        "collect": (collect, "fact_check"),
        "systems": (systems, "memory"),
    },
}
"""By what one comes to do, and then by the path in its address: each page's module and icon."""

_NEXT = {
    "Live": ("Benchmark", "test it on many commands at once"),
    "Benchmark": ("Probes", "find where it fails, and why"),
    "Probes": ("Compare", "put two results side by side"),
    "Conversation": ("Compare", "put two results side by side"),
    "Runs": ("Compare", "put two results side by side"),
    "Compare": ("Decide", "choose which one to ship"),
    "Decide": ("Workspace", "test with your own material"),
    "Tools": ("Collect", "make a set of commands to test with"),
    "Collect": ("Systems", "add the assistant to be tested"),
    "Systems": ("Live", "speak to it"),
}


def main() -> None:
    st.set_page_config(page_title="voiceprobe", page_icon=_bundled("icon.svg"), layout="wide")
    st.logo(_bundled("logo.svg"), size="large")
    st.html(f"<style>{stylesheet()}{_group_titles()}</style>")
    with st.container(key="scripts"):
        st.html(f"<script>{_bundled('app/single_click.js')}</script>", unsafe_allow_javascript=True)
    if is_shared():
        if current_visitor() is None:
            notice("You have been signed out. Reload the page, and sign in again.")
            return
        show_visitor_bar()
    pages = {
        path.capitalize(): st.Page(
            page.show,
            title=path.capitalize(),
            icon=f":material/{icon}:",
            url_path="home" if page is live else path,
            default=page is live,
        )
        for group in GROUPS.values()
        for path, (page, icon) in group.items()
    }
    st.session_state.pages = pages
    # Streamlit serves its default page at / alone.
    alias = st.Page(_go_to_live, url_path="live", visibility="hidden")
    faults = st.container(key="notices-workspace", gap="xsmall")
    with asking_on_the_page(), naming("labels"):
        (shown := st.navigation([*pages.values(), alias], position="top")).run()
    with faults:
        show_faults()
    if shown.title in _NEXT:
        title, deed = _NEXT[shown.title]
        with st.container(key="next-step", horizontal_alignment="right"):
            arrow = ":material/arrow_forward:"
            st.page_link(pages[title], label=f"Next: {deed}", icon=arrow, icon_position="right")


def _go_to_live() -> None:
    st.switch_page(st.session_state.pages["Live"], query_params=st.query_params.to_dict())


def _group_titles() -> str:
    """They stand over the links. Streamlit's own sections are menus, which hide the pages."""
    firsts = {title: next(iter(group)) for title, group in GROUPS.items()}
    links = {title: "" if path == "live" else path for title, path in firsts.items()}
    return "".join(
        f':is([data-testid=stTopNavLink], [data-testid=stSidebarNavLink])[href$="/{path}"]'
        f'{{ --vp-group: "{title}"; --vp-first: 1; }}'
        for title, path in links.items()
    )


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
            st.multiselect(
                "Delete to make room", names, key="visitor-removed", placeholder="Runs, data sets"
            )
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
        state.visitor_upload_news = f"Saved as {name}. You can now choose it on any page.", "good"
