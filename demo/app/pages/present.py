"""The Present page: arrange a playlist, run its preflight, take the stage."""

import streamlit as st

from voiceprobe.demo.present.editor import show_arranging
from voiceprobe.demo.present.preflight import show_preflight
from voiceprobe.demo.present.stage import show_stage


def show() -> None:
    state = st.session_state
    if state.get("show"):
        show_stage(state.show)
    elif state.get("preflight"):
        show_preflight(state.preflight)
    else:
        show_arranging()
