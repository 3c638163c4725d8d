"""The Tools page: what a system may call, and what the user says of each tool."""

from dataclasses import replace
from html import escape

import streamlit as st

from voiceprobe.demo.widgets import registry_picker
from voiceprobe.demo.widgets.markup import caption, chip_html, notice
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
    with st.container(horizontal=True, vertical_alignment="center"):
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
    more = f" The first {_MOST_SHOWN} are shown: search to see others." * (len(found) > _MOST_SHOWN)
    caption(f"{len(found)} of {len(tools.registry)} tools. {source}{more}")
    if found:
        cards = (_tool_html(t, marks.tools.get(t.name, ToolMark())) for t in found[:_MOST_SHOWN])
        st.html(f'<div class="vp-tools">{"".join(cards)}</div>')
    else:
        caption("No tool matches. Try fewer words, or another risk.")


def _tool_html(tool: Tool, mark: ToolMark) -> str:
    place = [DOMAIN_LABELS.get(tool.domain or "", tool.domain), tool.category]
    about = "".join(f" · {escape(part.replace('_', ' '))}" for part in place if part)
    example = f'<div class="vp-muted">“{escape(tool.examples[0])}”</div>' if tool.examples else ""
    return (
        f'<article><header><span class="vp-tool">{escape(tool_in_words(tool.name))}</span>'
        f"{_risk_html(tool, mark)}</header>"
        f'<div class="vp-muted"><span class="vp-code">{escape(tool.name)}</span>{about}</div>'
        f"<div>{escape(tool.description)}</div>{example}{_arguments_html(tool, mark)}</article>"
    )


def _risk_html(tool: Tool, mark: ToolMark) -> str:
    if mark.risk:
        badge = _RISK_BADGES[mark.risk]
        return chip_html(replace(badge, word=f"{badge.word}, your mark"))
    return chip_html(_RISK_BADGES[tool.risk]) if tool.risk else ""


def _arguments_html(tool: Tool, mark: ToolMark) -> str:
    required, rows = required_arguments(tool), []
    for name, schema in argument_schemas(tool).items():
        remark = "required" if name in required else "optional"
        if schema.get("default") is not None:
            remark = f"default {value_in_words(schema['default'])}"
        is_marked = name in mark.must_state and name not in required
        rows.append(
            f'<tr><td class="vp-code vp-wide">{escape(name)}</td>'
            f'<td>{escape(describe_allowed(schema))} <span class="vp-muted">({escape(remark)})'
            f"</span> {chip_html(_MUST_STATE) * is_marked}</td></tr>"
        )
    return f'<table class="vp-table">{"".join(rows)}</table>' if rows else ""
