"""The Probes page: where a system breaks, and why."""

from collections.abc import Sequence

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.app.mend_panel import edit_descriptions
from voiceprobe.demo.app.open_on_live import open_on_live
from voiceprobe.demo.app.run_form import kinds_on
from voiceprobe.demo.app.run_page import show_run_page
from voiceprobe.demo.app.saved_runs import PROBES
from voiceprobe.demo.render.page import show_blocks
from voiceprobe.probes.blocks import Block
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.probe import blocks_of


def show() -> None:
    show_run_page(PROBES, _welcome, blocks_of, _show_found)


def _welcome() -> None:
    probes = {kind.title: kind.about for kind in kinds_on("Probes")}
    st.html(PIECES.welcome("Where does it break, and why?", probes, False, "vp-probes"))


def _show_found(run: SavedRun, blocks: Sequence[Block]) -> None:
    # The box for a new description comes first, until there is a verdict on one to read.
    has_editor = run.kind == "descriptions"
    is_edited = has_editor and run.settings["fix"]["was"]
    if has_editor and not is_edited:
        edit_descriptions(run)
    if blocks:
        with st.container(key="panel-findings"):
            show_blocks(blocks, f"probe-{run.name}", open_on_live)
    if is_edited:
        edit_descriptions(run)
