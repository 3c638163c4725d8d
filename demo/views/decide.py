"""The Decide page: which system to ship."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import streamlit as st

from voiceprobe.demo.findings.decision import TITLE, blocks
from voiceprobe.demo.widgets.dataset_chooser import show_notes
from voiceprobe.demo.widgets.decision_form import pick_prices, pick_requirements, pick_runs
from voiceprobe.demo.widgets.findings_view import show_blocks
from voiceprobe.demo.widgets.latency_pass import finished_pass, offer_latency_pass
from voiceprobe.demo.widgets.markup import heading, notice
from voiceprobe.demo.widgets.report_buttons import offer_report
from voiceprobe.demo.widgets.run_results import Stamp, stamp_of
from voiceprobe.probes.blocks import Block, Chart, Note, Table
from voiceprobe.probes.runs.decision.requirements import Prices, Requirements
from voiceprobe.probes.runs.decision.verdict import decide
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.tools_registry.errors import VoiceprobeError

_WELCOME_HTML = """
<div class="vp-empty">
  <h2>Which system should we ship?</h2>
  <div class="vp-flow">
    <div><b>1. Choose runs</b>Benchmarks, sweeps and false actions of your candidates.</div>
    <div><b>2. Say what you need</b>Accuracy in noise, latency, memory and false actions.</div>
    <div><b>3. Read one table</b>Who meets what, and the winner if there is one.</div>
  </div>
</div>
"""
_FLAG_ADVICE = re.compile(r" Choose a noise with --.*| ?, or name some with --system")


def show() -> None:
    controls, results = st.columns([5, 16])
    with controls, st.container(key="panel-setup"):
        heading("Choose the runs", step=1)
        runs = pick_runs(finished_pass())
        offer_latency_pass(runs)
        try:
            found = _ask(runs) if runs else []
        except VoiceprobeError as error:
            with results:
                notice(str(error), "doubtful")
            return
        if found:
            offer_report(TITLE, found, "decide-export", runs, is_a_decision=True)
    with results, st.container(key="panel-decision" if found else "panel-welcome"):
        if found:
            _show_decision(found)
        else:
            st.html(_WELCOME_HTML)


def _ask(runs: Sequence[SavedRun]) -> list[Block]:
    heading("Say what you need", step=2)
    place = st.container()
    # First, so that a refused requirement does not hide the prices.
    prices = pick_prices([*dict.fromkeys(name for run in runs for name in run.own_systems)])
    with place:
        requirements = pick_requirements(runs)
    stamps = [(*stamp_of(run), (run.path / "run.json").stat().st_mtime_ns) for run in runs]
    return blocks(_decision([run.path for run in runs], requirements, prices, stamps), runs)


def _show_decision(found: Sequence[Block]) -> None:
    """The plot and the costs go side by side, so that it all fits one screen."""
    scorecard, verdict, *rest = found
    notes = [block for block in rest if isinstance(block, Note)]
    show_blocks([scorecard, verdict], "decision")
    charts = [block for block in rest if isinstance(block, Chart)]
    tables = [block for block in rest if isinstance(block, Table)]
    if charts:
        left, right = st.columns([3, 2], gap="medium")
        with left:
            show_blocks(charts, "decision-plot")
        with right:
            show_blocks(tables, "decision-costs")
    else:
        show_blocks(tables, "decision-costs")
    show_notes([_FLAG_ADVICE.sub("", note.text) for note in notes if note.is_warning])
    show_blocks([note for note in notes if not note.is_warning], "decision-notes")


@st.cache_resource(max_entries=8, show_spinner="Weighing the results")
def _decision(
    folders: list[Path], requirements: Requirements, prices: Prices, stamps: list[Stamp]
) -> dict[str, Any]:
    return decide([SavedRun(folder) for folder in folders], requirements, prices)
