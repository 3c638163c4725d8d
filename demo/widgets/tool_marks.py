"""Changing a tool's risk, and which of its values must be stated."""

from collections.abc import Sequence

import streamlit as st

from voiceprobe.demo.render.elements import caption, keeping_error, notice
from voiceprobe.probes.runs.tool_risk import Marks, ToolMark, load_marks, save_mark
from voiceprobe.tools_registry.schemas import argument_schemas, required_arguments
from voiceprobe.tools_registry.tools import Tool

_RISKS = ("low", "medium", "high")


def edit_marks(tools: Sequence[Tool], marks: Marks) -> None:
    """One of `tools` at a time. A change is saved at once."""
    by_name = {tool.name: tool for tool in tools}
    with st.container(key="panel-marks"):
        with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
            name = st.selectbox(
                "Mark a tool",
                list(by_name),
                index=None,
                placeholder="Choose one to change its risk",
                key="marks-tool",
                width=300,
            )
            if name in by_name:
                _controls(by_name[name], marks.tools.get(name, ToolMark()))
        if fault := st.session_state.pop("marks-fault", None):
            notice(fault)
        elif name:
            caption(
                "Saved at once, for any tool of this name. Nothing is rerun: findings count by "
                "your risk when they are next shown. Where a value that must be stated is missing, "
                "the right answer is to ask."
            )


def _controls(tool: Tool, mark: ToolMark) -> None:
    state, required = st.session_state, required_arguments(tool)
    optional = [name for name in argument_schemas(tool) if name not in required]
    risk_key, stated_key = f"marks-risk-{tool.name}", f"marks-stated-{tool.name}"
    # The file is the truth: another tab may have changed it.
    state[risk_key] = mark.risk or tool.risk
    state[stated_key] = [name for name in mark.must_state if name in optional]

    def save_risk() -> None:
        _save(tool.name, risk=None if state[risk_key] == tool.risk else state[risk_key])

    def save_stated() -> None:
        # A tool of this name in another registry may have other arguments.
        elsewhere = [name for name in mark.must_state if name not in optional]
        _save(tool.name, must_state=(*elsewhere, *state[stated_key]))

    st.segmented_control(
        "Its risk", _RISKS, format_func=str.capitalize, key=risk_key, on_change=save_risk
    )
    if optional:
        # Unlike pills, a multiselect does not read an argument's name as Markdown.
        st.multiselect(
            "Must be stated, though optional",
            optional,
            placeholder="None",
            key=stated_key,
            on_change=save_stated,
            width=360,
        )
    st.button(
        "Remove your marks",
        icon=":material/undo:",
        disabled=mark == ToolMark(),
        on_click=lambda: _save(tool.name, risk=None, must_state=()),
    )


def _save(name: str, **changes: object) -> None:
    with keeping_error("marks-fault"):
        save_mark(name, load_marks().tools.get(name, ToolMark()).model_copy(update=changes))
