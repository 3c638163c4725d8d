"""The app's frame: its pages and its look."""

from importlib.resources import files

import streamlit as st

from voiceprobe.demo.stylesheets import stylesheet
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
from voiceprobe.demo.widgets.markup import notice
from voiceprobe.demo.widgets.visitor_bar import show_visitor_bar
from voiceprobe.probes.runtime.visitors import current_visitor, is_shared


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
        st.Page(live.show, title="Live", icon=":material/mic:", url_path="live", default=True),
        st.Page(present.show, title="Present", icon=":material/co_present:", url_path="present"),
        st.Page(
            benchmark.show, title="Benchmark", icon=":material/leaderboard:", url_path="benchmark"
        ),
        st.Page(
            conversation.show,
            title="Conversation",
            icon=":material/forum:",
            url_path="conversation",
        ),
        st.Page(probes.show, title="Probes", icon=":material/troubleshoot:", url_path="probes"),
        st.Page(
            compare.show, title="Compare", icon=":material/compare_arrows:", url_path="compare"
        ),
        st.Page(collect.show, title="Collect", icon=":material/fact_check:", url_path="collect"),
        st.Page(decide.show, title="Decide", icon=":material/gavel:", url_path="decide"),
        st.Page(tools.show, title="Tools", icon=":material/build:", url_path="tools"),
        st.Page(systems.show, title="Systems", icon=":material/memory:", url_path="systems"),
    ]
    st.session_state.pages = {page.title: page for page in pages}
    with asking_on_the_page():
        st.navigation(pages, position="top").run()


def _bundled(name: str) -> str:
    return files("voiceprobe.demo").joinpath(name).read_text("utf-8")
