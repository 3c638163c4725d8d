"""Taking a saved result to the Live page, where it can be heard and changed."""

import streamlit as st

from voiceprobe.demo.widgets.noise_controls import show_condition
from voiceprobe.demo.widgets.registry_picker import ensure_tools
from voiceprobe.demo.widgets.system_picker import show_only
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.probes.systems.spec import SystemSpec


def open_on_live(
    sample: Sample, condition: Condition, spec: SystemSpec | None, origin: str, rules: str
) -> None:
    """Go to Live with exactly this audio, these tools and this system. Not for a callback.

    Without a `spec` the systems chosen there stay. `rules` give a second verdict where they
    disagree with Live's own.
    """
    state = st.session_state
    log: TakeLog = state.setdefault("takes", TakeLog())
    log.add(sample, origin, keeps_tools=True, rules=rules)
    if sample.has_audio:
        show_condition(condition)
    if spec is not None:
        show_only(spec)
    ensure_tools()
    state.way, state.input_error = "Sample", None
    st.switch_page(state.pages["Live"])
