"""Saying what a take should have done. It rescores, and runs no model."""

import streamlit as st

from demo.widgets.markup import notice
from probes.live.takes import Take, TakeLog
from probes.result import Result
from tools_registry.errors import VoiceprobeError
from tools_registry.expectations import Expectation
from tools_registry.validation import validate


def edit_label(log: TakeLog, take: Take, result: Result, is_alone: bool) -> None:
    state, tools = st.session_state, result.sample.tools
    label = str(take.sample.expectation or "")
    # A closed popover sends its old text back, so each take and label has a box of its own.
    box = f"label-{take.number}-{hash(label)}"

    def read_text() -> None:
        text = state[box].strip()
        try:
            expectation = Expectation.from_text(text, tools) if text else None
            calls = [call.example() for call in expectation.calls] if expectation else []
            for problem in validate(calls, tools):
                if problem.kind == "unknown_tool":
                    raise VoiceprobeError(problem.message)
            log.relabel(take, expectation)
        except VoiceprobeError as error:
            state.label_error = str(error)

    title = "Change the expected call" if label else "Add the expected call"
    with st.popover(title, icon=":material/edit:", type="tertiary", key="label_editor"):
        with st.container(horizontal=True):
            st.button(
                "The model got it right" if is_alone else "The first system got it right",
                on_click=log.relabel,
                args=(take, Expectation.of_calls(result.calls)),
                disabled=result.error is not None,
            )
            st.button(
                "It should do nothing", on_click=log.relabel, args=(take, Expectation.of_calls([]))
            )
        st.text_input(
            "Or write the expected call. Empty means none is known.",
            label,
            key=box,
            placeholder="toolName(setting=value)",
            on_change=read_text,
            width=520,
        )
        if error := state.pop("label_error", None):
            notice(error)
        st.checkbox("Use it for my next takes too", key="keeps_label", persist_state="session")
