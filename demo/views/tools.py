"""The Tools page: what a system may call, and what the user says of each tool."""

from dataclasses import replace

import streamlit as st
from markupsafe import Markup

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.render.elements import caption, notice, row
from voiceprobe.demo.widgets import registry_picker
from voiceprobe.demo.widgets.tool_marks import edit_marks
from voiceprobe.probes.format import Badge, tool_in_words, value_in_words
from voiceprobe.probes.runs.tool_risk import Marks, ToolMark, load_marks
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
        tools = registry_picker.pick_tools()
    registry_picker.offer_upload()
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
    caption(f"{len(found)} of {len(tools.registry)} tools. {source}{more}")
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
