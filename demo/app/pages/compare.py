"""The Compare page: two runs on the same samples, or one system across its builds."""

from collections import Counter
from functools import partial
from pathlib import Path

import streamlit as st

from voiceprobe.demo.app.export import offer_report
from voiceprobe.demo.app.open_on_live import open_on_live
from voiceprobe.demo.app.saved_runs import listed_runs, read_once
from voiceprobe.demo.render.elements import caption, heading, kept, notice, unlabelled
from voiceprobe.demo.render.page import show_blocks
from voiceprobe.probes.findings import builds
from voiceprobe.probes.findings.comparison import blocks
from voiceprobe.probes.runs.comparison import Side
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.tools_registry.errors import VoiceprobeError

_PAIR = "Two runs"

_Choice = tuple[str, str]
"""A run's folder, and one of its systems."""


def show() -> None:
    view = st.segmented_control(
        "View",
        [_PAIR, builds.TITLE],
        default=_PAIR,
        required=True,
        bind="query-params",
        **unlabelled("compare-view"),
    )
    (_show_pair if view == _PAIR else _show_builds)()


def _show_builds() -> None:
    saved = [*listed_runs()][::-1]
    counts = Counter(name for run in saved[::-1] for name in run.own_systems)
    systems = [name for name, count in counts.items() if count > 1]
    with st.container(key="panel-compare"):
        heading("Follow a system across its builds")
        caption(
            "A run is labelled with the git commit, or with the Build label under More options. "
            "Runs stand side by side only if they have the same samples, rules and condition."
        )
        if not systems:
            caption("It takes two saved runs of one system. Start them on the Benchmark page.")
            return
        left, export = st.columns([12, 1.3], vertical_alignment="bottom")
        system = left.selectbox("System", systems, bind="query-params", **kept("compare-system"))
    runs = [run for run in saved if system in run.systems]
    try:
        found = read_once(runs, partial(builds.blocks, runs, system), "builds", system)
    except VoiceprobeError as error:
        notice(str(error), "doubtful")
        return
    if not found:
        notice(f"No two finished runs of {system} measured it alike.", "neutral")
        return
    with export:
        offer_report(builds.TITLE, found, "builds", runs)
    with st.container(key="panel-findings"):
        show_blocks(found, f"builds-{system}")


def _show_pair() -> None:
    sides = {
        listed.label_for([system]): (run, system)
        for run, listed in listed_runs().items()
        if not run.traits.incomparable
        for system in reversed(run.systems)
    }
    choices = {label: (str(run.path), system) for label, (run, system) in sides.items()}
    with st.container(key="panel-compare"):
        heading("Compare two runs")
        caption(
            "On the samples that they share. Benchmarks, conversations, sweeps, voices and "
            "wording are listed. The other probes' trials cannot be paired. In CI, voiceprobe "
            "compare BEFORE AFTER --fail-on-regression exits with 1 if a result is newly broken."
        )
        if len(choices) < 2:
            caption(
                "It takes two saved runs, or one with two systems. Run a data set on the Benchmark "
                "page, change something, and run it again."
            )
            return
        newer, older = _first_pair([run for run, _ in sides.values()])
        left, right, export = st.columns([6, 6, 1.3], vertical_alignment="bottom")
        with left:
            before = _pick("Before", choices, older)
        with right:
            after = _pick("After", choices, newer)
    if before == after:
        notice("Both sides are the same. Choose another run or system for one.", "neutral")
        return
    try:
        runs = {path: SavedRun(Path(path)) for path, _ in (before, after)}
        first, second = (Side(runs[path], system) for path, system in (before, after))
        found = read_once(
            [*runs.values()], partial(blocks, first, second), "compare", before, after
        )
    except VoiceprobeError as error:
        notice(str(error), "doubtful")
        return
    key = f"compare-{hash((before, after))}"
    with export:
        offer_report("Two runs compared", found, key, list(runs.values()))
    with st.container(key="panel-findings"):
        show_blocks(found, key, open_on_live)


def _first_pair(runs: list[SavedRun]) -> tuple[int, int]:
    """The places of the newest two of one kind and data set: others seldom share a sample."""
    origins = [(run.kind, run.source) for run in runs]
    for newer, origin in enumerate(origins):
        if origins.count(origin) > 1:
            return newer, origins.index(origin, newer + 1)
    return 0, 1


def _pick(title: str, choices: dict[str, _Choice], default: int) -> _Choice:
    key = f"compare-{title.lower()}"
    if st.session_state.get(key) not in choices:
        st.session_state[key] = list(choices)[default]
    return choices[st.selectbox(title, list(choices), **kept(key))]
