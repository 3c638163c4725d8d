"""The Live page: say it, make it hard, see the call."""

import streamlit as st

from demo.widgets import registry_picker
from demo.widgets.heard_panel import show_heard
from demo.widgets.history import show_history
from demo.widgets.label_editor import edit_label
from demo.widgets.loading import wait_until_warm
from demo.widgets.markup import caption, heading, notice
from demo.widgets.noise_controls import pick_condition
from demo.widgets.registry_picker import ToolChoice
from demo.widgets.sample_picker import play_next
from demo.widgets.system_picker import pick_system
from demo.widgets.take_inputs import show_inputs
from demo.widgets.verdict_card import show_details, show_verdict
from demo.wording import aids_in_words
from probes.audio.condition import Condition
from probes.live.takes import Attempt, Take, TakeLog
from probes.systems.base import System
from tools_registry.errors import VoiceprobeError

_WELCOME_HTML = """
<div class="vp-empty">
  <h2>Does it still do the right thing in noise?</h2>
  <div class="vp-flow">
    <div><b>1. Say it</b>Speak a command, or play a sample.</div>
    <div><b>2. Make it hard</b>Add road noise, rain or voices, at any level.</div>
    <div><b>3. See the call</b>What the model heard and did, against what it should have done.</div>
  </div>
</div>
"""


def show() -> None:
    log: TakeLog = st.session_state.setdefault("takes", TakeLog())
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown("**System**", width="content")
        system = pick_system()
        st.space("stretch")
        st.markdown("**Tools**", width="content")
        tools = registry_picker.pick_tools()
    with st.container():
        registry_picker.offer_upload()
    if tools is None:
        return
    controls, results = st.columns([7, 12])
    with controls:
        with st.container(key="panel-say"):
            show_inputs(log, tools)
        with st.container(key="panel-noise"):
            condition = pick_condition()
        history = st.container(key="panel-history")
    with results:
        shown = None
        if log.current is None:
            _welcome(log, system, tools)
        else:
            shown = _show_take(log, log.current, system, tools, condition)
    with history:
        show_history(log, shown)


def _welcome(log: TakeLog, system: System, tools: ToolChoice) -> None:
    with st.container(key="panel-welcome", horizontal_alignment="center"):
        st.html(_WELCOME_HTML)
        st.button(
            "Try a sample",
            icon=":material/play_arrow:",
            type="primary",
            on_click=play_next,
            args=(log, tools),
        )
        st.space("small")
        wait_until_warm(system, tools.registry)


def _show_take(
    log: TakeLog, take: Take, system: System, tools: ToolChoice, condition: Condition | None
) -> Attempt | None:
    if condition is None and take.sample.has_audio:
        notice("Give a recording of noise, or choose another noise, to run this take.", "neutral")
        return None
    try:
        trial = log.prepare(take, tools.registry, condition or Condition())
    except VoiceprobeError as error:
        notice(str(error))
        return None
    with st.container(key="panel-heard"):
        show_heard(take, trial)
    with st.container(key="panel-verdict"):
        about = f"{system.spec.label}, choosing among {len(tools.registry)} tools"
        heading("See the call", step=3, aside=about)
        if not wait_until_warm(system, tools.registry):
            return None
        try:
            attempt = log.attempt(take, trial, system)
        except VoiceprobeError as error:
            notice(str(error))
            return None
        show_verdict(attempt.result)
        with st.container(horizontal=True, vertical_alignment="center"):
            caption(f"Aids switched on: {aids_in_words(system.spec.aids.switched_on)}.")
            edit_label(log, take, attempt.result)
        with st.expander("Prompt, raw output and timings"):
            show_details(attempt.result)
    return attempt
