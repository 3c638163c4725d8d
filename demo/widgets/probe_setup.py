"""Setting up a probe: which one, on what, and with which systems."""

from dataclasses import replace
from html import escape
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

import streamlit as st

from voiceprobe.demo.count_wording import count_in_words
from voiceprobe.demo.dataset_wording import sample_in_words
from voiceprobe.demo.widgets.dataset_chooser import choose_dataset, pick_tags
from voiceprobe.demo.widgets.markup import caption, heading, notice
from voiceprobe.demo.widgets.probe_forms.setup import Setup, Work
from voiceprobe.demo.widgets.registry_picker import chosen_tools
from voiceprobe.demo.widgets.run_choices import (
    note_edits,
    pick_limit,
    pick_run_systems,
    start_button,
)
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Dataset, dataset_of
from voiceprobe.probes.datasets.selection import select
from voiceprobe.probes.live.takes import Take, TakeLog
from voiceprobe.probes.runs.hashes import clips_hash, rows_hash
from voiceprobe.probes.suite.evaluate import drawn
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

_FORMS = (
    "sweep",
    "breaking_point",
    "diagnosis",
    "voices",
    "wording",
    "false_actions",
    "endpointing",
)
_TAKE, _DATASET = "The take on Live", "A data set"
_FIRST_LIMIT = 12


def probe_forms() -> dict[str, ModuleType]:
    names = (f"voiceprobe.demo.widgets.probe_forms.{name}" for name in _FORMS)
    modules = [import_module(name) for name in names if find_spec(name)]
    return {module.TITLE: module for module in modules}


def show_setup() -> tuple[str, Work, object] | None:
    """A title, its work and its order, if Start was pressed just now."""
    forms = probe_forms()
    heading("Choose a probe", step=1)
    title = st.pills(
        "Probe",
        list(forms),
        default=next(iter(forms)),
        required=True,
        key="probe",
        persist_state="session",
        label_visibility="collapsed",
    )
    form = forms[title or next(iter(forms))]
    caption(form.ABOUT)
    needs_systems = getattr(form, "NEEDS_SYSTEMS", True)
    heading("Choose what to test", step=2)
    subject = st.container(gap="xsmall")
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        systems = pick_run_systems("probes", wrap=True) if needs_systems else []
        seed = int(
            st.number_input("Seed", step=1, key="probes-seed", persist_state="session", width=70)
        )
    note_edits(systems)
    try:
        tools = _live_tools()
        with subject:
            dataset = _pick_subject(tools, seed) if form.NEEDS_SUBJECT else None
        if (needs_systems and not systems) or (form.NEEDS_SUBJECT and dataset is None):
            return None
        heading("Set it up", step=3)
        setup = Setup(dataset, systems, seed, tools, _live_condition())
        work: Work | None = form.form(setup)
    except VoiceprobeError as error:
        notice(str(error), "doubtful")
        return None
    starts = start_button("probes", "Start", disabled=not work)
    return (form.TITLE, work, _order(form, setup)) if starts and work else None


def _order(form: ModuleType, setup: Setup) -> object:
    """All that the work depends on. The keys of a form's widgets begin with its module's name."""
    name, state = form.__name__.rpartition(".")[2], st.session_state
    options = {key: state[key] for key in state if str(key).startswith(name)}
    samples = setup.dataset.samples if setup.dataset else ()
    subject = rows_hash(samples), clips_hash(samples), setup.tools.fingerprint
    specs = [system.spec for system in setup.systems]
    return name, options, subject, specs, setup.seed, setup.condition


def _pick_subject(tools: Registry, seed: int) -> Dataset | None:
    log: TakeLog = st.session_state.setdefault("takes", TakeLog())
    st.session_state.setdefault("probes-subject", _TAKE if log.current else _DATASET)
    choice = st.segmented_control(
        "Subject",
        [_TAKE, _DATASET],
        required=True,
        key="probes-subject",
        persist_state="session",
        label_visibility="collapsed",
        width="stretch",
    )
    if choice == _DATASET:
        return _pick_samples(seed)
    if log.current is None:
        raise VoiceprobeError("There is no take yet. Speak or play one on the Live page.")
    return _take_as_dataset(log.current, tools)


def _take_as_dataset(take: Take, chosen: Registry) -> Dataset:
    tools = take.sample.tools if take.keeps_tools else chosen
    sample = replace(take.sample, tools=tools, expectation=take.label_among(tools))
    words = sample_in_words(sample)
    quote = f"<b>“{escape(words)}”</b>" * (words != sample.sample_id)
    about = escape(take.origin) + ", with no expected call" * (sample.expectation is None)
    st.html(f'<div class="vp-prompt">{quote}<div class="vp-muted">{about}</div></div>')
    return dataset_of(sample)


def _pick_samples(seed: int) -> Dataset | None:
    if (opened := choose_dataset("probes-set", offers_tools=True)) is None:
        return None
    state, where = st.session_state, pick_tags(opened)
    state.setdefault("probes-limit", _FIRST_LIMIT)
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        count = st.container()
        limit = pick_limit("probes", placeholder="All", label_visibility="collapsed", width=150)
    # Kept, since drawing from a large set is too slow to repeat at each click.
    asked = opened.index, where, limit, seed
    if state.get("probes-drawn", (None,))[0] != asked:
        state["probes-drawn"] = asked, drawn(select(opened.index.dataset, where), limit, seed)
    dataset: Dataset = state["probes-drawn"][1]
    with count:
        caption(f"Using {count_in_words(len(dataset.samples), 'sample')}. At most:")
    return dataset


def _live_tools() -> Registry:
    if (tools := chosen_tools()) is None:
        raise VoiceprobeError("The Live page waits for your tools. Give them, or choose others.")
    return tools.registry


def _live_condition() -> Condition:
    """As the Live page left it, or else as its last take ran."""
    log: TakeLog = st.session_state.setdefault("takes", TakeLog())
    ran = next((attempt.result.condition for attempt in log.history), Condition())
    condition: Condition = st.session_state.get("live_condition") or ran
    return condition
