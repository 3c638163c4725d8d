"""Choosing the systems that a take goes to."""

from typing import Any

import streamlit as st

from voiceprobe.demo.render.elements import caption, kept
from voiceprobe.demo.widgets.system_settings import (
    adopt_system,
    edit_settings,
    is_edited,
    known_systems,
    set_system,
)
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.readiness import in_order_of_offer, readiness
from voiceprobe.probes.systems.spec import SystemSpec

_MOST_AT_ONCE = 6


def pick_systems() -> list[System]:
    known, state = known_systems(), st.session_state
    state.systems = [name for name in state.get("chosen", [DEFAULT_SYSTEM]) if name in known]
    names = _pick_names(
        known,
        key="systems",
        on_change=lambda: state.update(chosen=state.systems),
        label_visibility="collapsed",
        width=480,
    )
    specs = [known[name] for name in names]
    with (
        st.popover("Settings", icon=":material/tune:", disabled=not specs),
        st.container(width=760),
    ):
        if specs:
            by_label = {spec.label: spec for spec in specs}
            spec = by_label[st.selectbox("Settings of", by_label, disabled=len(specs) == 1)]
            caption(spec.description)
            edit_settings(spec)
    return [build_system(spec) for spec in specs]


def pick_run_systems(page: str) -> list[SystemSpec]:
    """For the form of a run. They start as those on the Live page."""
    known, state, key = known_systems(), st.session_state, f"{page}-systems"
    chosen = state.get(key, state.get("chosen", [DEFAULT_SYSTEM]))
    state[key] = [name for name in chosen if name in known]
    with st.container(gap="xsmall"):
        names = _pick_names(known, wrap=True, **kept(key))
        if edited := [name for name in names if is_edited(name)]:
            caption(f"With this tab's changes to the settings of {', '.join(edited)}.")
    return [known[name] for name in names]


def _pick_names(known: dict[str, SystemSpec], **look: Any) -> list[str]:
    labels = system_labels(known)
    look |= {"max_selections": _MOST_AT_ONCE, "select_all": False, "placeholder": "Choose a system"}
    names: list[str] = st.multiselect("Systems", list(labels), None, labels.__getitem__, **look)
    return names


def system_labels(known: dict[str, SystemSpec]) -> dict[str, str]:
    """By name, in the order in which to offer them."""
    return {spec.name: spec.label + _caveat(spec) for spec in in_order_of_offer(known.values())}


def add_system(name: str) -> None:
    chosen = st.session_state.get("chosen", [DEFAULT_SYSTEM])
    st.session_state.chosen = [*dict.fromkeys([*chosen, name])][-_MOST_AT_ONCE:]


def switch_system(name: str, other: str) -> None:
    chosen = st.session_state.get("chosen", [DEFAULT_SYSTEM])
    st.session_state.chosen = [*dict.fromkeys(other if each == name else each for each in chosen)]


def show_system(spec: SystemSpec) -> None:
    """Turn the controls back to a system that was used earlier."""
    add_system(spec.name)
    set_system(spec.name, spec)


def show_only(spec: SystemSpec) -> None:
    """Choose a saved run's system, exactly as it ran, and no other."""
    st.session_state.chosen = [adopt_system(spec)]


def _caveat(spec: SystemSpec) -> str:
    if not readiness(spec).can_run:
        return " (cannot run here)"
    return " (needs its server)" if spec.serve else ""
