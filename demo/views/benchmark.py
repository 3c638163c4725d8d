"""The Benchmark page: a data set through some systems, and what came of it."""

from pathlib import Path
from typing import Any

import streamlit as st

from voiceprobe.demo.charts.paper_table import paper_table_html
from voiceprobe.demo.widgets.run_page import show_run_page
from voiceprobe.demo.widgets.run_picker import BENCHMARKS
from voiceprobe.demo.widgets.run_results import show_results, summaries_of
from voiceprobe.demo.widgets.run_state import show_state
from voiceprobe.probes.execution.jobs import Job
from voiceprobe.probes.runs.saved import SavedRun

_WELCOME_HTML = """
<div class="vp-empty">
  <h2>How often does it do the right thing?</h2>
  <div class="vp-flow">
    <div><b>1. Choose samples</b>The bundled ones, a public benchmark, or your own.</div>
    <div><b>2. Start the run</b>It is saved as it goes, and goes on if you leave.</div>
    <div><b>3. Hear the failures</b>Each opens on the Live page with the same audio.</div>
  </div>
</div>
"""


def show() -> None:
    show_run_page(BENCHMARKS, _welcome, _show_saved)


def _welcome() -> None:
    st.html(_WELCOME_HTML)
    with st.expander("The Audio2Tool paper's figures"):
        st.html(paper_table_html())


def _show_saved(folder: Path, job: Job[Any] | None, is_running: bool) -> None:
    run = SavedRun(folder)
    summaries = summaries_of(run)
    done, failed = (sum(s[count] for s in summaries.values()) for count in ("samples", "errors"))
    with st.container(key="panel-run"):
        show_state(run, done, failed, job, is_running)
    if done:
        show_results(run, summaries)
