"""The ways on from a benchmark's figures: to the causes of its failures, and to a decision."""

import streamlit as st

from voiceprobe.demo.widgets.run_form import choose_saved_run
from voiceprobe.demo.widgets.run_picker import DECISION_RUNS
from voiceprobe.probes.runs.saved import SavedRun


def offer_next_steps(run: SavedRun, has_misses: bool) -> None:
    with st.container(horizontal=True, width="content"):
        can_ask = has_misses and run.traits.asks_once
        if can_ask and st.button("Find the causes", icon=":material/biotech:"):
            choose_saved_run("diagnose", run)
            st.switch_page(st.session_state.pages["Probes"])
        if len(run.systems) > 1 and st.button("Which is best?", icon=":material/gavel:"):
            st.session_state[DECISION_RUNS] = [run.name]
            st.switch_page(st.session_state.pages["Decide"])
