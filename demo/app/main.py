"""The app's frame: its pages and its look."""

from importlib.resources import files

import streamlit as st

from voiceprobe.demo.render.elements import notice
from voiceprobe.demo.templates import stylesheet
from voiceprobe.demo.views import (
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
from voiceprobe.demo.widgets.consent import asking_on_the_page
from voiceprobe.demo.widgets.visitor_bar import show_visitor_bar
from voiceprobe.probes.runtime.visitors import current_visitor, is_shared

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
