"""The Systems page: what can run here, each one's settings, and a form for the user's own."""

from contextlib import suppress

import streamlit as st
from markupsafe import Markup

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.app.agent_notices import warn_of_agents
from voiceprobe.demo.app.system_check import show_check
from voiceprobe.demo.app.system_form import offer_editing, show_form
from voiceprobe.demo.app.system_picker import (
    add_system,
    chosen_systems,
    edit_settings,
    is_edited,
    known_systems,
    undo_edits,
)
from voiceprobe.demo.app.waiting import wait_until_warm
from voiceprobe.demo.render.elements import caption, heading, notice
from voiceprobe.probes.format import Badge, readiness_in_words
from voiceprobe.probes.live.warm_up import warm_up
from voiceprobe.probes.runtime.devices import gpus, in_words
from voiceprobe.probes.runtime.pool import POOL
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.systems.agents.spec import AgentSpec
from voiceprobe.probes.systems.catalogue import save_settings, saved_names
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.readiness import alternatives, in_order_of_offer, readiness
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

_STATE_BADGES = {
    "ready": Badge("ready", "✓", "good"),
    "needs a download": Badge("needs a download", "↓", "neutral"),
    "needs its server": Badge("needs its server", "○", "neutral"),
    "cannot run here": Badge("cannot run here", "✗", "doubtful"),
}


def show() -> None:
    specs = in_order_of_offer(known_systems().values())
    listing, details = st.columns([11, 10])
    with listing:
        with st.container(key="panel-machine"):
            _show_machine()
        with st.container(key="panel-systems"):
            heading("Systems", aside="“Verified with”: what each was tested against")
            st.html(_table_html(specs))
    with details:
        chosen = st.container(key="panel-system")
        with st.container(key="panel-form"):
            if is_shared():
                caption("Only the host can add a system. Your changes to settings are yours alone.")
            else:
                show_form()
        with chosen:
            _show_system({spec.name: spec for spec in specs})


def _show_machine() -> None:
    cards = ", ".join(f"{card.name} ({in_words(card.total_bytes)})" for card in gpus())
    heading("This machine", aside=cards or "No GPU: local models run on the CPU.")
    for placement in POOL.placements():
        caption(f"In memory: {placement}")


def _table_html(specs: list[SystemSpec]) -> Markup:
    states = [(spec, readiness(spec)) for spec in specs]
    return PIECES.systems([(s, _STATE_BADGES[r.state], readiness_in_words(r)) for s, r in states])


def _show_system(specs: dict[str, SystemSpec]) -> None:
    state = st.session_state
    heading("Settings and checks")
    own = [name for name in reversed(chosen_systems()) if name in specs]
    if name := state.pop(
        "shown_system", None if "system_on_show" in state else next(iter(own), None)
    ):
        state.system_on_show = name
    spec = specs[
        st.selectbox(
            "System",
            list(specs),
            format_func=lambda name: specs[name].label,
            key="system_on_show",
            label_visibility="collapsed",
        )
    ]
    if note := state.pop("saved_note", None):
        notice(note, "good")
    caption(spec.description)
    if readiness(spec).is_too_large:
        caption(
            f"It does not fit here. {alternatives((spec.recogniser, spec.caller), spec.device)}"
        )
    if spec.serve and not is_shared():
        st.code(spec.serve, language=None, wrap_lines=True)
    edit_settings(spec)
    warn_of_agents([build_system(spec)])
    with st.container(horizontal=True):
        if st.button("Add to Live", type="primary"):
            add_system(spec.name)
            st.toast("Added. It is now chosen on Live and for new runs.")
        if st.button("Check it", help="Sends a few easy clips and silence through it."):
            state.checking = spec
        saves = not is_shared() and st.button(
            "Keep these settings",
            disabled=not is_edited(spec.name),
            help="The app remembers your changes anyway. This saves them for the command line too.",
        )
        st.button("Undo", on_click=undo_edits, args=(spec.name,), disabled=not is_edited(spec.name))
    try:
        if saves:
            save_settings(spec)
            undo_edits(spec.name)
            state.saved_note = f"Saved the settings of {spec.name}."
            st.rerun()
        if state.get("checking") == spec:
            _check(spec)
    except VoiceprobeError as error:
        state.checking = None
        notice(str(error))
    with suppress(VoiceprobeError):  # A fault in the file is shown at the top of the page.
        if not is_shared() and spec.name in saved_names():
            offer_editing(spec.name)


def _check(spec: SystemSpec) -> None:
    # An agent downloads nothing, and one that was mended must not meet its last failure.
    if not isinstance(spec.caller, AgentSpec) and not wait_until_warm(
        spec,
        warm_up(build_system(spec.plain()), Registry([])),
        lambda _, name: st.session_state.update(shown_system=name),
    ):
        return
    st.session_state.checking = None
    show_check(spec)
