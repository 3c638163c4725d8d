"""The Compare page: two runs on the same samples, or one system across its builds."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import partial

import streamlit as st

from voiceprobe.demo.app.export import offer_report
from voiceprobe.demo.app.open_on_live import open_on_live
from voiceprobe.demo.app.saved_runs import listed_runs, read_once, side_id
from voiceprobe.demo.render.elements import caption, heading, kept, notice, unlabelled
from voiceprobe.demo.render.page import show_blocks
from voiceprobe.probes.findings import builds
from voiceprobe.probes.findings.comparison import blocks
from voiceprobe.probes.runs.comparison import Side
from voiceprobe.tools_registry.errors import VoiceprobeError

_PAIR = "Two runs"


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
            "A build is one version of a system, named by its git commit or by the Build label "
            "under More options. Only runs with the same samples, scoring and noise are shown."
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
    listed = listed_runs()
    sides = {
        side_id(run, system): Side(run, system)
        for run in listed
        if not run.traits.incomparable
        for system in reversed(run.systems)
    }
    labels = {name: listed[side.run].label_for([side.system]) for name, side in sides.items()}
    with st.container(key="panel-compare"):
        heading("Compare two runs")
        caption(
            "See what got better and what broke, on the samples that both runs have. Benchmarks, "
            "conversations, sweeps, voices and wording can be compared."
        )
        if len(sides) < 2:
            caption(
                "It takes two saved runs, or one with two systems. Run a data set on the Benchmark "
                "page, change something, and run it again."
            )
            return
        older, newer = _newest_like_pair(sides)
        left, right, export = st.columns([6, 6, 1.6], vertical_alignment="bottom")
        with left:
            before = _pick("Before", labels, older)
        with right:
            after = _pick("After", labels, newer)
    if before is None or after is None:
        notice("A run in this link is no longer in the runs folder. Choose another.", "doubtful")
        return
    if before == after:
        notice("Both sides are the same. Choose another run or system for one.", "neutral")
        return
    first, second = sides[before], sides[after]
    runs = list(dict.fromkeys([first.run, second.run]))
    try:
        found = read_once(runs, partial(blocks, first, second), "compare", before, after)
    except VoiceprobeError as error:
        notice(str(error), "doubtful")
        return
    key = f"compare-{hash((before, after))}"
    with export:
        offer_report("Two runs compared", found, key, runs)
    with st.container(key="panel-findings"):
        show_blocks(found, key, open_on_live)


def _newest_like_pair(sides: Mapping[str, Side]) -> tuple[str, str]:
    """Before and after. Runs of another kind, set or scoring seldom have a result to pair."""
    alike: dict[object, list[str]] = defaultdict(list)
    for name, side in sides.items():
        run = side.run
        if any(run.stamp("results.jsonl")[:1]):
            # Every take from Live has the same source.
            samples = run.source if run.planned > 1 else run.settings.get("dataset")
            alike[run.kind, run.rules, str(samples)].append(name)
    newer, *others = next((names for names in alike.values() if len(names) > 1), [*sides])
    same_run = [name for name in others if sides[name].run is sides[others[0]].run]
    return next((n for n in same_run if sides[n].system == sides[newer].system), others[0]), newer


def _pick(title: str, labels: Mapping[str, str], default: str) -> str | None:
    """None for a side that the URL names and the runs folder lacks."""
    name, state = title.lower(), st.session_state
    asked = state.get(key := f"compare-{name}") or st.query_params.get(name) or default
    state[key] = asked if asked in labels else None
    chosen: str | None = st.selectbox(title, list(labels), format_func=labels.__getitem__, key=key)
    if chosen and st.query_params.get(name) != chosen:
        st.query_params[name] = chosen
    return chosen
