"""The Decide page: which system to ship."""

import re
from collections.abc import Sequence
from functools import partial

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.render.elements import heading, notice, show_notes
from voiceprobe.demo.render.page import show_blocks
from voiceprobe.demo.widgets.decision_form import pick_prices, pick_requirements, pick_runs
from voiceprobe.demo.widgets.latency_pass import finished_pass, offer_latency_pass
from voiceprobe.demo.widgets.report_buttons import offer_report
from voiceprobe.demo.widgets.saved_run_list import read_once
from voiceprobe.probes.blocks import Block, Chart, Note, Table
from voiceprobe.probes.findings.decision import TITLE, blocks
from voiceprobe.probes.runs.decision.verdict import decide
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.tools_registry.errors import VoiceprobeError

_STEPS = {
    "Choose runs": "Benchmarks, sweeps and false actions of your candidates.",
    "Say what you need": "Accuracy in noise, latency, memory and false actions.",
    "Read one table": "Who meets what, and the winner if there is one.",
}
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
            st.html(PIECES.welcome("Which system should we ship?", _STEPS))


def _ask(runs: Sequence[SavedRun]) -> list[Block]:
    heading("Say what you need", step=2)
    place = st.container()
    # First, so that a refused requirement does not hide the prices.
    prices = pick_prices([*dict.fromkeys(name for run in runs for name in run.own_systems)])
    with place:
        requirements = pick_requirements(runs)
    decision = read_once(runs, partial(decide, runs, requirements, prices), requirements, prices)
    return blocks(decision, runs)


def _show_decision(found: Sequence[Block]) -> None:
    """The plot and the costs go side by side, so that it all fits one screen."""
    scorecard, verdict, *rest = found
    notes = [block for block in rest if isinstance(block, Note)]
    with st.container(key="scorecard"):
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
