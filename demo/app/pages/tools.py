"""The Tools page: what a system may call, and the user's marks on each tool."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st
from markupsafe import Markup

from voiceprobe.demo.app import PIECES, tool_picker
from voiceprobe.demo.render.elements import caption, keeping_error, notice, row
from voiceprobe.probes.format import Badge, count_in_words, tool_in_words, value_in_words
from voiceprobe.probes.runs.outcomes import Marks, ToolMark, load_marks, save_mark
from voiceprobe.tools_registry.bundled import BUNDLED_NOTICE, DOMAIN_LABELS
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.schemas import (
    argument_schemas,
    describe_allowed,
    required_arguments,
    search_tools,
)
from voiceprobe.tools_registry.tools import Tool

_RISK_BADGES = {
    "low": Badge("low risk", "", "neutral"),
    "medium": Badge("medium risk", "", "doubtful"),
    "high": Badge("high risk", "!", "bad"),
}
_MUST_STATE = Badge("must be stated, your mark", "", "doubtful")
_MOST_SHOWN = 300

_RISKS = ("low", "medium", "high")


def show() -> None:
    with row():
        query = st.text_input(
            "Search the tools",
            placeholder="Search names, descriptions and values",
            icon=":material/search:",
            label_visibility="collapsed",
        )
        risks = st.pills(
            "Risk",
            list(_RISK_BADGES),
            selection_mode="multi",
            format_func=lambda risk: _RISK_BADGES[risk].word.capitalize(),
            label_visibility="collapsed",
        )
        tools = tool_picker.pick_tools()
    tool_picker.offer_upload()
    if tools is None:
        return
    try:
        marks = load_marks()
    except VoiceprobeError as error:
        notice(f"Your marks are not shown. {error}")
        marks = Marks()
    matches = search_tools(tools.registry, query)
    found = [t for t in matches if not risks or marks.risk_of(t.name, tools.registry) in risks]
    if matches:
        # Not only those of the chosen risk, or a tool would leave the editor as it is changed.
        edit_marks(matches, marks)
    source = BUNDLED_NOTICE if tools.is_bundled else f"From {tools.registry.source}."
    more = (
        f" The first {_MOST_SHOWN} are shown: search to see others."
        if len(found) > _MOST_SHOWN
        else ""
    )
    caption(f"{len(found):,} of {count_in_words(len(tools.registry), 'tool')}. {source}{more}")
    if found:
        cards = (_tool_html(t, marks.tools.get(t.name, ToolMark())) for t in found[:_MOST_SHOWN])
        st.html(PIECES.tools(cards))
    else:
        caption("No tool matches. Try fewer words, or another risk.")


def _tool_html(tool: Tool, mark: ToolMark) -> Markup:
    risk = _RISK_BADGES.get(mark.risk or tool.risk or "")
    if risk and mark.risk:
        risk = replace(risk, word=f"{risk.word}, your mark")
    required, arguments = required_arguments(tool), []
    for name, schema in argument_schemas(tool).items():
        remark = "required" if name in required else "optional"
        if schema.get("default") is not None:
            remark = f"default {value_in_words(schema['default'])}"
        stated = _MUST_STATE if name in mark.must_state and name not in required else None
        arguments.append((name, describe_allowed(schema), remark, stated))
    place = DOMAIN_LABELS.get(tool.domain or "", tool.domain), tool.category
    return PIECES.tool(tool, tool_in_words(tool.name), risk, place, arguments)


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
                "Risk is how much harm a wrong call can do. It is saved at once for any tool of "
                "this name, and results use it from then on. If the speaker leaves out a value "
                "that must be stated, the system should ask for it."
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
