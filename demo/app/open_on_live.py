"""Taking a saved result to the Live page, where it can be heard and changed."""

import streamlit as st

from voiceprobe.demo.app.condition_picker import show_condition
from voiceprobe.demo.app.system_picker import show_only
from voiceprobe.demo.app.tool_picker import ensure_tools
from voiceprobe.demo.render.elements import notice
from voiceprobe.probes.blocks import Case
from voiceprobe.probes.format import origin_in_words
from voiceprobe.probes.live.takes import TakeLog, refuse_unplayable
from voiceprobe.probes.runs.replay import sample_as_run
from voiceprobe.probes.runs.saved_systems import runnable_spec
from voiceprobe.tools_registry.errors import VoiceprobeError


def take_log() -> TakeLog:
    """This tab's takes."""
    log: TakeLog = st.session_state.setdefault("takes", TakeLog())
    return log


def open_on_live(case: Case) -> None:
    """Go to Live with exactly its audio, tools and system. Not for a callback.

    For a prediction that was made elsewhere, the systems chosen there stay.
    """
    state, run, condition = st.session_state, case.run, case.record.condition
    try:
        sample = sample_as_run(run, case.record)
        refuse_unplayable(sample)
        spec = runnable_spec(run, case.record.system)
    except VoiceprobeError as error:
        notice(str(error))
        return
    origin = f"{origin_in_words(sample)}, from a run"
    take_log().add(sample, origin, keeps_tools=True, rules=run.rules)
    if sample.has_audio:
        show_condition(condition)
    if spec is not None:
        show_only(spec)
    ensure_tools()
    state.way, state.input_error = "Sample", None
    st.switch_page(state.pages["Live"])
