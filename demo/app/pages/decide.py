"""The Decide page: which system to ship. The URL holds the runs, requirements and prices."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.app.agent_notices import warn_of_saved_agents
from voiceprobe.demo.app.choices import recall, remember
from voiceprobe.demo.app.export import offer_report
from voiceprobe.demo.app.saved_runs import DECISION_RUNS, listed_runs, read_once
from voiceprobe.demo.app.waiting import Clicks, show_job
from voiceprobe.demo.render.elements import (
    caption,
    heading,
    kept,
    label_words,
    notice,
    show_notes,
    unlabelled,
)
from voiceprobe.demo.render.page import show_blocks
from voiceprobe.probes.blocks import Block, Chart, Note, Table
from voiceprobe.probes.execution.jobs import Job, active_jobs, find_job, start_job
from voiceprobe.probes.findings.decision import TITLE, blocks
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.runs.decision.evidence import noises_in
from voiceprobe.probes.runs.decision.measures import FEWEST_TO_BOUND_P95
from voiceprobe.probes.runs.decision.requirements import Prices, Requirements
from voiceprobe.probes.runs.decision.variants import as_candidates
from voiceprobe.probes.runs.decision.verdict import decide
from voiceprobe.probes.runs.folder import new_run_path
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.saved_systems import runnable
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.suite.latency import Latency
from voiceprobe.probes.suite.probe_options import DEFAULT_LIMIT
from voiceprobe.probes.suite.running import run_probe
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

_STEPS = {
    "Choose runs": "Benchmarks, sweeps and false actions of your candidates.",
    "Say what you need": "Accuracy in noise, latency, memory and false actions.",
    "Read one table": "Who meets what, and the winner if there is one.",
}
_MEANINGS = {
    "accuracy": "The share of commands that get exactly the right action.",
    "false-actions": "How often it acts on silence, noise or talk that asks for nothing.",
    "p95": f"19 answers in 20 come within this time. It takes {FEWEST_TO_BOUND_P95} timed samples.",
    "memory": "The most that it holds at once, RAM and GPU memory together.",
}
_UNITS = {"command": "a command", "hour": "an hour", "minute": "a minute of audio"}

_TITLE = "Measuring latency and memory"
_LEFT_OUT = "decide-without"
_FOLDER, _JOINED = "decide-latency", "decide-latency-joined"


def show() -> None:
    controls, results = st.columns([5, 14])
    with controls, st.container(key="panel-setup"):
        body, bar = st.container(key="form-body"), st.container(key="start-bar", gap="xsmall")
        found: list[Block] = []
        fault = ""
        with body:
            heading("Choose the runs", step=1)
            runs = pick_runs(finished_passes())
            views = as_candidates(runs)[0]
            names = [*dict.fromkeys(name for run in views for name in run.own_systems)]
            systems = pick_systems(names)
            try:
                found = _ask(runs, names, systems) if runs else []
            except VoiceprobeError as error:
                fault = str(error)
        with bar:
            offer_latency_pass(views, systems)
    with results:
        if fault:
            notice(fault, "doubtful")
        elif found:
            with st.container(key="panel-decision"):
                _show_decision(found, runs)
        else:
            with st.container(key="panel-welcome"):
                st.html(PIECES.welcome("Which system should we ship?", _STEPS))


def _ask(runs: Sequence[SavedRun], names: Sequence[str], systems: Sequence[str]) -> list[Block]:
    heading("Say what you need", step=2)
    place = st.container()
    # First, so that a refused requirement does not hide the prices.
    prices = pick_prices(systems)
    with place:
        needs = pick_requirements(runs)
    if names and not systems:
        raise VoiceprobeError("Every system is left out. Put at least one back.")
    asked = needs, prices, systems
    return blocks(read_once(runs, partial(decide, runs, *asked), *asked), runs)


def _show_decision(found: Sequence[Block], runs: Sequence[SavedRun]) -> None:
    """The plot and the costs go side by side, so that it all fits one screen."""
    scorecard, verdict, *rest = found
    notes = [block for block in rest if isinstance(block, Note)]
    with st.container(key="scorecard"):
        show_blocks([verdict, scorecard], "decision")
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
    show_notes([note.text for note in notes if note.is_warning])
    show_blocks([note for note in notes if not note.is_warning], "decision-notes")
    offer_report(TITLE, found, "decide-export", runs, is_a_decision=True)


def pick_runs(joining: Sequence[str]) -> list[SavedRun]:
    """Oldest first, so that a newer result stands."""
    listed = {run.name: each for run, each in listed_runs().items() if run.traits.evidence}
    runs = {name: each.run for name, each in listed.items() if each.run}
    if not runs:
        caption("There is no saved run yet. Start one on the Benchmark page.")
        return []
    state, newest = st.session_state, _newest([*runs.values()])
    if DECISION_RUNS not in state:
        last: list[str] = [name for name in recall(DECISION_RUNS, list[str]()) if name in runs]
        state[DECISION_RUNS] = st.query_params.get_all("runs") or last or newest
    if gone := [name for name in state[DECISION_RUNS] if name not in runs]:
        notice(f"Left out, as no longer in the runs folder: {', '.join(gone)[:300]}.", "doubtful")
    state[DECISION_RUNS] = [
        n for n in dict.fromkeys([*state[DECISION_RUNS], *joining]) if n in runs
    ]
    labels = {name: each.label for name, each in listed.items()}
    look = unlabelled(DECISION_RUNS, placeholder="Choose saved runs")
    names = st.multiselect("Runs", list(labels), format_func=labels.__getitem__, **look)
    _keep_in_url("runs", names)
    remember(DECISION_RUNS, [] if names == newest else list(names))
    return sorted(map(runs.__getitem__, names), key=lambda run: (run.manifest.started, run.name))


def pick_systems(names: Sequence[str]) -> list[str]:
    """Those that are not left out."""
    state = st.session_state
    asked = state.get(_LEFT_OUT, st.query_params.get_all("without"))
    state[_LEFT_OUT] = without = [name for name in asked if name in names and len(names) > 1]
    if len(names) > 1:
        without = st.multiselect("Leave out", names, placeholder="No system", **kept(_LEFT_OUT))
    _keep_in_url("without", without)
    return [name for name in names if name not in without]


def _keep_in_url(name: str, values: list[str]) -> None:
    if st.query_params.get_all(name) != values:
        st.query_params[name] = values


def pick_requirements(runs: Sequence[SavedRun]) -> Requirements:
    scored = [run for run in runs if run.traits.evidence == "accuracy"]
    noises = read_once(scored, partial(noises_in, scored), "noises")
    if st.session_state.get("decide-noise") not in [None, *noises]:
        st.session_state["decide-noise"] = None
    with st.container(horizontal=True, wrap=False, vertical_alignment="bottom"):
        accuracy = _number("Accuracy, %", "accuracy", "At least", 100.0)
        false_actions = _number("False actions, %", "false-actions", "At most", 100.0)
    with st.container(horizontal=True, wrap=False):
        p95_ms = _number("p95 latency, ms", "p95", "At most")
        memory_gb = _number("Memory, GB", "memory", "At most")
    noise = st.selectbox(
        "Accuracy in this noise",
        noises,
        index=None,
        placeholder="None chosen" if noises else "These runs have no noise",
        bind="query-params",
        disabled=not noises,
        **kept("decide-noise"),
    )
    return Requirements(
        accuracy=None if accuracy is None else accuracy / 100,
        noise=noise,
        p95_ms=p95_ms,
        memory_gb=memory_gb,
        false_actions=None if false_actions is None else false_actions / 100,
    )


def pick_prices(systems: Sequence[str]) -> Prices:
    prices: dict[str, dict[str, float]] = {unit: {} for unit in _UNITS}
    with st.expander("Prices"), st.container(gap="xsmall"):
        for system in systems:
            caption(system)
            with st.container(horizontal=True, wrap=False):
                price = st.number_input(
                    f"Price of {label_words(system)}",
                    min_value=0.0,
                    value=None,
                    format="%g",
                    placeholder="Price",
                    bind="query-params",
                    **unlabelled(f"decide-price-{system}"),
                )
                unit = st.selectbox(
                    f"Unit of {label_words(system)}",
                    list(_UNITS),
                    format_func=_UNITS.__getitem__,
                    bind="query-params",
                    **unlabelled(f"decide-unit-{system}"),
                )
            if price is not None:
                prices[unit][system] = price
    return Prices(prices["command"], prices["hour"], prices["minute"])


def _newest(runs: Sequence[SavedRun]) -> list[str]:
    """The newest run of accuracy, and the newest of each other kind that has only its systems."""
    lead = next((run for run in runs if run.traits.evidence == "accuracy"), runs[0])
    others = {
        run.kind: run.name
        for run in reversed(runs)
        if run.traits.evidence != "accuracy" and set(run.own_systems) <= set(lead.systems)
    }
    return [lead.name, *others.values()]


def _number(label: str, name: str, hint: str, most: float | None = None) -> float | None:
    return st.number_input(
        label,
        min_value=0.0,
        max_value=most,
        value=None,
        step=1.0,
        format="%g",
        placeholder=hint,
        help=_MEANINGS[name],
        bind="query-params",
        **kept(f"decide-{name}"),
    )


def finished_passes() -> list[str]:
    """Their runs' names, once, so that the user may take them out of the decision again."""
    job = _job()
    if job is None or job.state != "done" or st.session_state.get(_JOINED) == job.folder:
        return []
    st.session_state[_JOINED] = job.folder
    return list(job.result or ())


def offer_latency_pass(runs: Sequence[SavedRun], systems: Sequence[str]) -> None:
    scored = [run for run in runs if run.traits.evidence == "accuracy"]
    found = [(run, run.spec(name)) for run in scored for name in run.systems if name in systems]
    specs = [*{spec.model_dump_json(): spec for _, spec in found if spec}.values()]
    # It needs an idle machine, and a second copy of each model.
    if is_shared() or not specs:
        return
    job, clicks = _job(), Clicks.of("decide-measure-clicks")
    # One that ended while the page was being drawn has yet to join the runs.
    is_due = bool(job and job.state == "done" and st.session_state.get(_JOINED) != job.folder)
    is_running = bool(job and job.is_active) or is_due
    run = max(reversed([run for run, spec in found if spec]), key=lambda run: run.planned)
    with st.container(key="start-notes", gap="xsmall"):
        if job:
            show_job(job, is_running)
        if not is_running:
            warn_of_saved_agents(specs)
            caption(_about_timing(run))
    look: dict[str, Any] = {"icon": ":material/timer:", "width": "stretch", "key": "decide-measure"}
    st.button("Measure latency and memory", on_click=clicks.note, disabled=is_running, **look)
    if clicks.take():
        out = new_run_path()
        job = start_job(_TITLE, out, partial(_measure, run, specs, out), order=(run.path, specs))
        st.session_state[_FOLDER] = job.folder
        st.rerun()


def _about_timing(run: SavedRun) -> str:
    def count_sentences() -> int:
        return len({record.cluster for record in run.records()})

    count = min(run.planned, DEFAULT_LIMIT)
    about = f"Times each system on {count_in_words(count, 'sample')}. Leave the machine idle."
    with suppress(VoiceprobeError):
        count = min(count, read_once([run], count_sentences, "sentences"))
    if count >= FEWEST_TO_BOUND_P95:
        return about
    return (
        f"{about} Showing that a p95 limit is met takes {FEWEST_TO_BOUND_P95} different samples, "
        f"and these runs have {count}: for that, benchmark a larger set first."
    )


def _job() -> Job[Any] | None:
    """This tab's, or one that was begun before a reload."""
    if at_work := [job for job in active_jobs() if job.title == _TITLE]:
        st.session_state[_FOLDER] = at_work[0].folder
    folder = st.session_state.get(_FOLDER)
    return find_job(folder) if folder else None


def _measure(
    run: SavedRun, specs: Sequence[SystemSpec], out: Path, progress: Progress
) -> list[str]:
    """The new runs' names. A run holds one system of a name, so two prompts take two."""
    by_name: dict[str, list[System]] = defaultdict(list)
    for spec in specs:
        by_name[spec.name].append(build_system(runnable(spec, [run])))
    names = []
    for turn in zip_longest(*by_name.values()):
        systems = [*filter(None, turn)]
        probe = Latency(run.dataset, system=systems, noise=run.condition, rules=run.rules, out=out)
        names.append(run_probe(probe, progress).run.name)
        out = new_run_path()
    return names
