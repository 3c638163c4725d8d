"""The Tools page: what a system may call."""

from html import escape

import streamlit as st

from demo.widgets import registry_picker
from demo.widgets.markup import caption, chip_html
from demo.wording import Badge, tool_in_words, value_in_words
from tools_registry.bundled import BUNDLED_NOTICE, DOMAIN_LABELS
from tools_registry.schemas import argument_schemas, describe_allowed, required_arguments
from tools_registry.search import search_tools
from tools_registry.tools import Tool

_RISK_BADGES = {
    "low": Badge("low risk", "", "neutral"),
    "medium": Badge("medium risk", "", "doubtful"),
    "high": Badge("high risk", "!", "bad"),
}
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
    found = [
        tool for tool in search_tools(tools.registry, query) if not risks or tool.risk in risks
    ]
    source = BUNDLED_NOTICE if tools.is_bundled else f"From {tools.registry.source}."
    more = f" The first {_MOST_SHOWN} are shown: search to see others." * (len(found) > _MOST_SHOWN)
    caption(f"{len(found)} of {len(tools.registry)} tools. {source}{more}")
    if found:
        st.html(f'<div class="vp-tools">{"".join(map(_tool_html, found[:_MOST_SHOWN]))}</div>')
    else:
        caption("No tool matches. Try fewer words, or another risk.")


def _tool_html(tool: Tool) -> str:
    place = [DOMAIN_LABELS.get(tool.domain or "", tool.domain), tool.category]
    about = "".join(f" · {escape(part.replace('_', ' '))}" for part in place if part)
    example = f'<div class="vp-muted">“{escape(tool.examples[0])}”</div>' if tool.examples else ""
    return (
        f'<article><header><span class="vp-tool">{escape(tool_in_words(tool.name))}</span>'
        f"{chip_html(_RISK_BADGES[tool.risk]) if tool.risk else ''}</header>"
        f'<div class="vp-muted"><span class="vp-code">{escape(tool.name)}</span>{about}</div>'
        f"<div>{escape(tool.description)}</div>{example}{_arguments_html(tool)}</article>"
    )


def _arguments_html(tool: Tool) -> str:
    required, rows = required_arguments(tool), []
    for name, schema in argument_schemas(tool).items():
        remark = "required" if name in required else "optional"
        if schema.get("default") is not None:
            remark = f"default {value_in_words(schema['default'])}"
        rows.append(
            f'<tr><td class="vp-code vp-wide">{escape(name)}</td>'
            f'<td>{escape(describe_allowed(schema))} <span class="vp-muted">({escape(remark)})'
            "</span></td></tr>"
        )
    return f'<table class="vp-table">{"".join(rows)}</table>' if rows else ""
