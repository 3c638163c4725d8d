"""The Benchmark page: a data set through some systems, and what came of it."""

import math
import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import starmap

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.app.open_on_live import open_on_live
from voiceprobe.demo.app.run_form import choose_saved_run
from voiceprobe.demo.app.run_page import show_run_page
from voiceprobe.demo.app.saved_runs import BENCHMARKS, DECISION_RUNS
from voiceprobe.demo.render.elements import show_notes
from voiceprobe.demo.render.page import show_blocks, show_tabs
from voiceprobe.probes.blocks import Block, Cases, Note, Tab, Table, Tabs
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.benchmark.findings import CONFUSIONS, FAILURES
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.tools_registry.errors import VoiceprobeError

_STEPS = {
    "Choose samples": "The bundled ones, a public benchmark, or your own.",
    "Start the run": "It is saved as it goes, and goes on if you leave.",
    "Hear the failures": "Each opens on the Live page with the same audio.",
}


def show() -> None:
    show_run_page(BENCHMARKS, _welcome, _read, _show_found)


def _welcome() -> None:
    st.html(PIECES.welcome("How often does it do the right thing?", _STEPS))
    with st.expander("The Audio2Tool paper's figures"):
        show_blocks(_paper(), "paper")


def _read(run: SavedRun) -> tuple[list[Block], Tabs, Sequence[str]]:
    *headline, tabs = blocks_of(run)
    assert isinstance(tabs, Tabs)
    try:
        return headline, tabs, run.dataset.notes
    except VoiceprobeError as error:
        return headline, tabs, [str(error)]


def _show_found(run: SavedRun, found: tuple[list[Block], Tabs, Sequence[str]]) -> None:
    headline, tabs, dataset_notes = found
    with st.container(key="panel-headline"):
        show_blocks(headline, f"headline-{run.name}", open_on_live)
        show_notes(dataset_notes)
    by_title = {tab.title: tab for tab in tabs.tabs}
    if CONFUSIONS in by_title:  # Only a run of calls has anything to do with the paper.
        tabs = Tabs([*tabs.tabs, Tab("The paper", _paper)])
    has_misses = any(isinstance(block, Cases) for block in by_title[FAILURES].blocks())
    with (
        st.container(key="panel-results"),
        show_tabs(tabs, f"view-{run.name}", open_on_live),
        st.container(horizontal=True, width="content"),
    ):
        can_ask = has_misses and run.traits.asks_once
        if can_ask and st.button("Find the causes", icon=":material/biotech:"):
            choose_saved_run("diagnose", run)
            st.switch_page(st.session_state.pages["Probes"])
        if len(run.systems) > 1 and st.button("Which is best?", icon=":material/gavel:"):
            st.session_state[DECISION_RUNS] = [run.name]
            st.switch_page(st.session_state.pages["Decide"])


@cache
def _paper() -> list[Block]:
    """In tables of its own, apart from anything that was measured here."""
    text = files("voiceprobe.demo").joinpath("paper_figures.toml").read_text("utf-8")
    paper = tomllib.loads(text)
    tables = [
        Table(f"{metric}, %", ["System", *paper["tiers"]], [*starmap(_paper_row, systems.items())])
        for metric, systems in paper["metrics"].items()
    ]
    source = f"{paper['source']} An empty cell was not recovered, or not scored."
    return [Note(paper["caveat"], is_warning=True), *tables, Note(source)]


def _paper_row(system: str, figures: Sequence[float]) -> list[str]:
    return [system, *("" if math.isnan(figure) else str(figure) for figure in figures)]
