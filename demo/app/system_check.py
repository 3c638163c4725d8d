"""The wiring check on a page, with what an agent was sent and what came back."""

import streamlit as st

from voiceprobe.demo.app.tool_picker import chosen_tools
from voiceprobe.demo.render.elements import caption, notice
from voiceprobe.demo.render.html import HTML
from voiceprobe.probes.blocks import Table
from voiceprobe.probes.format import VERDICT_BADGES, answer_in_words
from voiceprobe.probes.result import Result
from voiceprobe.probes.suite.wiring_check import check_wiring
from voiceprobe.probes.systems.agents.spec import AgentSpec
from voiceprobe.probes.systems.spec import SystemSpec


def show_check(spec: SystemSpec) -> None:
    bar = st.progress(0.0)

    def report(step: str, fraction: float | None = None, /) -> None:
        if fraction is not None:
            bar.progress(fraction)

    choice = chosen_tools()
    own_tools = None if choice is None or choice.is_bundled else choice.registry
    try:
        check = check_wiring(spec, report, own_tools, "choose them on the Live page")
    finally:
        bar.empty()
    notice(" ".join(check.findings), "good" if check.passed else "bad")
    if not isinstance(spec.caller, AgentSpec):
        rows = [(sent, answer_in_words(result)) for sent, result in check.results.items()]
        st.html(HTML.table(Table("", ["Sent, with all its aids switched off", "Answer"], rows)))
        return
    read = [(sent, *_read_from(result)) for sent, result in check.results.items()]
    st.html(HTML.table(Table("", ["Sent", "It heard", "It called", "It said"], read)))
    # A failure's own exchange is in its error, which the notice shows.
    if shown := {
        sent: r.prediction.prompt for sent, r in check.results.items() if r.prediction.prompt
    }:
        with st.expander("What was sent, and what came back", expanded=not check.passed):
            for sent, exchange in shown.items():
                caption(sent)
                st.code(exchange, language=None, wrap_lines=True)


def _read_from(result: Result) -> tuple[str, str, str]:
    calls = " ".join(map(str, result.calls)) or "No call"
    if result.verdict in ("failed", "unparsable"):
        calls = VERDICT_BADGES[result.verdict].word
    return result.prediction.transcript or "", calls, result.reply
