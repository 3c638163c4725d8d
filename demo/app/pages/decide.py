"""The Decide page: which system to ship. The URL holds the runs, requirements and prices."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.app.agent_notices import warn_of_saved_agents
from voiceprobe.demo.app.export import offer_report
from voiceprobe.demo.app.saved_runs import DECISION_RUNS, listed_runs, read_once
from voiceprobe.demo.app.waiting import show_job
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
from voiceprobe.probes.format import title_of, with_builds
from voiceprobe.probes.runs.builds import by_build
from voiceprobe.probes.runs.decision.evidence import (
    noises_in,
)
from voiceprobe.probes.runs.decision.requirements import Prices, Requirements
from voiceprobe.probes.runs.decision.verdict import decide
from voiceprobe.probes.runs.folder import new_run_path
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.saved_systems import runnable
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.suite.latency import Latency
from voiceprobe.probes.suite.probe_options import DEFAULT_LIMIT
from voiceprobe.probes.suite.running import run_probe
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

_STEPS = {
    "Choose runs": "Benchmarks, sweeps and false actions of your candidates.",
    "Say what you need": "Accuracy in noise, latency, memory and false actions.",
    "Read one table": "Who meets what, and the winner if there is one.",
}
_FLAG_ADVICE = re.compile(r" Choose a noise with --.*| ?, or name some with --system")

_UNITS = {"command": "a command", "hour": "an hour", "minute": "a minute of audio"}

_TITLE = "The latency pass"
_FOLDER, _JOINED = "decide-latency", "decide-latency-joined"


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
    names = (name for run in by_build(runs)[0] for name in run.own_systems)
    prices = pick_prices([*dict.fromkeys(names)])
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


def pick_runs(joining: str | None) -> list[SavedRun]:
    """Oldest first, so that a newer result stands."""
    state = st.session_state
    runs = {run.name: run for run in listed_runs() if run.traits.evidence is not None}
    if not runs:
        caption("There is no saved run yet. Start one on the Benchmark page.")
        return []
    if DECISION_RUNS not in state:
        state[DECISION_RUNS] = st.query_params.get_all("runs") or _newest([*runs.values()])
    state[DECISION_RUNS] = [
        name for name in dict.fromkeys([*state[DECISION_RUNS], joining]) if name in runs
    ]
    labels = {
        name: f"{title_of(run)} · {with_builds(run, run.own_systems)} · {name}"
        for name, run in runs.items()
    }
    names = st.multiselect(
        "Runs",
        list(labels),
        format_func=labels.__getitem__,
        placeholder="Choose saved runs",
        **unlabelled(DECISION_RUNS),
    )
    if st.query_params.get_all("runs") != names:
        st.query_params["runs"] = names
    chosen = [runs[name] for name in names]
    return sorted(chosen, key=lambda run: (run.manifest.started, run.name))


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
        bind="query-params",
        **kept(f"decide-{name}"),
    )


def finished_pass() -> str | None:
    """Its run's name, once, so that the user may take it out of the decision again."""
    job = _job()
    if job is None or job.state != "done" or st.session_state.get(_JOINED) == job.folder:
        return None
    st.session_state[_JOINED] = job.folder
    return job.folder.name


def offer_latency_pass(runs: Sequence[SavedRun]) -> None:
    # It needs an idle machine, and a second copy of each model.
    if is_shared():
        return
    job = _job()
    scored = [
        run for run in runs if run.traits.evidence == "accuracy" and any(map(run.spec, run.systems))
    ]
    specs = {name: spec for run in scored for name in run.systems if (spec := run.spec(name))}
    # One that ended while the page was being drawn has yet to join the runs.
    is_due = bool(job and job.state == "done" and st.session_state.get(_JOINED) != job.folder)
    is_running = bool(job and job.is_active) or is_due
    if specs and not is_running:
        st.button(
            "Measure latency and memory",
            icon=":material/timer:",
            width="stretch",
            key="decide-measure",
            on_click=_start,
            args=(scored[-1], [*specs.values()]),
        )
        caption(f"Each system alone, on up to {DEFAULT_LIMIT} samples. Leave the machine idle.")
        warn_of_saved_agents(specs.values())
    if job:
        show_job(job, is_running)


def _job() -> Job[Any] | None:
    """This tab's, or one that was begun before a reload."""
    if at_work := [job for job in active_jobs() if job.title == _TITLE]:
        st.session_state[_FOLDER] = at_work[0].folder
    folder = st.session_state.get(_FOLDER)
    return find_job(folder) if folder else None


def _start(run: SavedRun, specs: Sequence[SystemSpec]) -> None:
    out = new_run_path()
    job = start_job(_TITLE, out, partial(_measure, run, specs, out), order=(run.path, specs))
    st.session_state[_FOLDER] = job.folder


def _measure(run: SavedRun, specs: Sequence[SystemSpec], out: Path, progress: Progress) -> SavedRun:
    systems = [build_system(runnable(spec, [run])) for spec in specs]
    probe = Latency(run.dataset, system=systems, noise=run.condition, rules=run.rules, out=out)
    return run_probe(probe, progress).run
