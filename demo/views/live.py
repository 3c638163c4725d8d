"""The Live page: say it, make it hard, see the call."""

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.microphone.widget import aim
from voiceprobe.demo.render.elements import caption, notice, row
from voiceprobe.demo.widgets import registry_picker
from voiceprobe.demo.widgets.conversation_panel import offer_conversation, show_reply, show_thread
from voiceprobe.demo.widgets.heard_panel import show_front_ends, show_heard
from voiceprobe.demo.widgets.history import show_history
from voiceprobe.demo.widgets.live_probes import offer_breaking_point, show_asked
from voiceprobe.demo.widgets.loading import wait_until_warm
from voiceprobe.demo.widgets.noise_controls import pick_live_condition
from voiceprobe.demo.widgets.open_on_live import take_log
from voiceprobe.demo.widgets.registry_picker import ToolChoice
from voiceprobe.demo.widgets.results_panel import run_ahead, show_results
from voiceprobe.demo.widgets.sample_picker import play_next
from voiceprobe.demo.widgets.system_picker import add_system, pick_systems, switch_system
from voiceprobe.demo.widgets.take_inputs import show_inputs
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.format import memory_in_words
from voiceprobe.probes.live.takes import Attempt, Take, TakeLog
from voiceprobe.probes.live.warm_up import warm_up
from voiceprobe.probes.runtime.pool import POOL
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.readiness import speechlm_to_offer
from voiceprobe.tools_registry.errors import VoiceprobeError

_STEPS = {
    "Say it": "Speak a command, or play a sample.",
    "Make it hard": "Add road noise, rain or voices, at any level.",
    "See the call": "What the model heard and did, against what it should have done.",
}


def show() -> None:
    log = take_log()
    with row(key="live-choices"):
        st.markdown("**Systems**", width="content")
        systems = pick_systems()
        memory = st.container()
        # Together, so that a narrow screen does not part the label from its choices.
        with row(width="content"):
            st.markdown("**Tools**", width="content")
            tools = registry_picker.pick_tools()
    with st.container():
        registry_picker.offer_upload()
    if tools is None:
        return
    controls, results = st.columns([7, 12])
    # Before the inputs, since a take that they make must know whether it follows up.
    with results:
        talk = st.container(key="panel-talk")
    with talk:
        voice = offer_conversation(log)
    with controls:
        with st.container(key="panel-say"):
            show_inputs(log, tools)
        with st.container(key="panel-noise"):
            condition = pick_live_condition()
            st.session_state.live_condition = condition
            offer_breaking_point(log.current, systems, condition)
        history = st.container(key="panel-history")
    aim(log, tools.registry, systems, condition)
    shown: list[Attempt] = []
    with results:
        if log.current is None:
            _welcome(log, systems, tools)
        else:
            shown = _show_take(log, log.current, systems, tools, condition)
    with history:
        show_history(log, shown)
    with memory:
        caption(memory_in_words(POOL.placements()))
    with talk:
        show_thread(log, shown)
    with voice:
        show_reply(log, shown)


def _welcome(log: TakeLog, systems: list[System], tools: ToolChoice) -> None:
    with st.container(key="panel-welcome", horizontal_alignment="center"):
        st.html(PIECES.welcome("Does it still do the right thing in noise?", _STEPS))
        st.button(
            "Try a sample",
            icon=":material/play_arrow:",
            type="primary",
            on_click=play_next,
            args=(log, tools),
        )
        offered = speechlm_to_offer(presets().values())
        if offered and all(system.spec.name != offered.name for system in systems):
            st.button(
                f"This GPU fits a SpeechLM: add {offered.name}",
                on_click=add_system,
                args=(offered.name,),
            )
        st.space("small")
        loads = [(system.spec, warm_up(system, tools.registry)) for system in systems]
        for spec, loading in loads:
            wait_until_warm(spec, loading, switch_system)


def _show_take(
    log: TakeLog, take: Take, systems: list[System], tools: ToolChoice, condition: Condition | None
) -> list[Attempt]:
    if condition is None and take.sample.has_audio:
        notice("Give a recording of noise, or choose another noise, to run this take.", "neutral")
        return []
    try:
        trial = log.prepare(take, tools.registry, condition or Condition())
    except VoiceprobeError as error:
        notice(str(error))
        return []
    # Always there, so that this take's panels take the very places of the last one's.
    with st.container(key="notices-tools"):
        if trial.sample.tools.fingerprint != tools.registry.fingerprint:
            count = len(trial.sample.tools)
            own = "its own tool" if count == 1 else f"its own {count} tools"
            notice(f"This sample runs with {own}, in place of those chosen above.", "neutral")
    if len(systems) == 1:
        run_ahead(log, take, trial, systems[0])
    if len(systems) > 1:
        # Their scenes need the height, so the audio goes below them.
        verdicts, heard = st.container(key="panel-verdict"), st.container(key="panel-heard")
    else:
        heard = st.container(key="panel-heard")
        verdicts = st.container(key="panel-verdict")
    with heard:
        show_heard(take, trial)
    with verdicts:
        if not systems:
            notice("Choose a system at the top of the page.", "neutral")
            return []
        attempts = show_results(log, take, trial, systems)
    with heard:
        show_front_ends(attempt.result for attempt in attempts)
    show_asked(log, take, systems, attempts)
    return attempts
