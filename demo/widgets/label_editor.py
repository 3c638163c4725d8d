"""Saying what a take should have done. It rescores, and runs no model."""

import streamlit as st

from demo.widgets.markup import notice
from probes.live.takes import Take, TakeLog
from probes.result import Result
from tools_registry.errors import VoiceprobeError
from tools_registry.expectations import Expectation


def edit_label(log: TakeLog, take: Take, result: Result) -> None:
    state = st.session_state

    def relabel(expectation: Expectation | None) -> None:
        log.relabel(take, expectation)
        state.label_shown = None

    def read_text() -> None:
        text = state.label_text.strip()
        try:
            relabel(Expectation.from_text(text, result.sample.tools) if text else None)
        except VoiceprobeError as error:
            state.label_error = str(error)

    # What the user typed stays in the box until it has been read, or the take changes.
    if state.get("label_shown") is not take or "label_text" not in state:
        state.label_text = str(take.sample.expectation or "")
        state.label_shown, state.label_error = take, None
    title = "Change the expected call" if take.sample.expectation else "Add the expected call"
    with st.popover(title, icon=":material/edit:", key="label_editor"):
        with st.container(horizontal=True):
            st.button(
                "The model got it right",
                on_click=relabel,
                args=(Expectation.of_calls(result.calls),),
                disabled=result.error is not None,
            )
            st.button("It should do nothing", on_click=relabel, args=(Expectation.of_calls([]),))
        st.text_input(
            "Or write the expected call. Empty means none is known.",
            key="label_text",
            placeholder="toolName(setting=value)",
            on_change=read_text,
            width=520,
        )
        if state.label_error:
            notice(state.label_error)
        st.checkbox("Use it for my next takes too", key="keeps_label", persist_state="session")
