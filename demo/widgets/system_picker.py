"""Choosing the system and its aids."""

import streamlit as st

from demo.widgets.markup import caption
from demo.wording import AID_LABELS
from probes.systems.base import System
from probes.systems.catalogue import build_system, presets
from probes.systems.spec import Aids, SystemSpec

_AID_HELP = {
    "speech_gate": "Drops a clip with no speech in it, and trims the quiet ends of the others.",
    "vocabulary_hints": "Shows the recogniser the words that the tools allow.",
    "short_window": "Encodes little more than the clip, and not Whisper's full 30 s.",
}


def pick_system() -> System:
    name = st.selectbox(
        "System",
        list(presets()),
        format_func=lambda name: presets()[name].label,
        key="system",
        persist_state="session",
        label_visibility="collapsed",
        width=190,
    )
    preset = presets()[name]
    with st.popover("Aids", icon=":material/tune:"):
        caption(preset.description)
        switches = {aid: _aid_switch(preset, aid) for aid in AID_LABELS}
    return build_system(preset.model_copy(update={"aids": Aids(**switches)}))


def show_system(spec: SystemSpec) -> None:
    """Turn the controls back to a system that was used earlier."""
    st.session_state.system = spec.name
    for aid, is_on in spec.aids:
        st.session_state[_key(spec, aid)] = is_on


def _aid_switch(preset: SystemSpec, aid: str) -> bool:
    st.session_state.setdefault(_key(preset, aid), getattr(preset.aids, aid))
    return st.toggle(
        AID_LABELS[aid].capitalize(),
        help=_AID_HELP[aid],
        key=_key(preset, aid),
        persist_state="session",
    )


def _key(spec: SystemSpec, aid: str) -> str:
    return f"aid-{spec.name}-{aid}"
