"""What a decision rests on: the runs, the requirements and the prices. The URL holds them all."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from voiceprobe.demo.render.elements import caption, kept, label_words, unlabelled
from voiceprobe.demo.widgets.run_picker import DECISION_RUNS
from voiceprobe.demo.widgets.saved_run_list import listed_runs, read_once
from voiceprobe.probes.format import title_of
from voiceprobe.probes.runs.decision.evidence import (
    noises_in,
)
from voiceprobe.probes.runs.decision.requirements import Prices, Requirements
from voiceprobe.probes.runs.saved import SavedRun

_UNITS = {"command": "a command", "hour": "an hour", "minute": "a minute of audio"}


def pick_runs(joining: str | None) -> list[SavedRun]:
    """Oldest first, so that a newer result stands."""
    state = st.session_state
    runs = {run.name: run for run, _ in listed_runs() if run.traits.evidence is not None}
    if not runs:
        caption("There is no saved run yet. Start one on the Benchmark page.")
        return []
    if DECISION_RUNS not in state:
        state[DECISION_RUNS] = st.query_params.get_all("runs") or _newest([*runs.values()])
    state[DECISION_RUNS] = [
        name for name in dict.fromkeys([*state[DECISION_RUNS], joining]) if name in runs
    ]
    labels = {
        name: f"{title_of(run)} · {', '.join(run.own_systems)} · {name}"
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
