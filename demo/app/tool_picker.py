"""Choosing the tools: the bundled ones, one domain of them, or the user's own."""

from dataclasses import dataclass

import streamlit as st

from voiceprobe.demo.render.elements import caption, keeping_error, label_words, notice, unlabelled
from voiceprobe.probes.datasets.shared_datasets import offered_tools
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.registries import read_mcp_registry
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.bundled import DOMAIN_LABELS, bundled_registry
from voiceprobe.tools_registry.doubts import doubts_about
from voiceprobe.tools_registry.formats import registry_from_bytes
from voiceprobe.tools_registry.tools import Registry

_ALL, _OWN = "all", "own"


@dataclass(frozen=True)
class ToolChoice:
    registry: Registry
    is_bundled: bool
    domain: str | None = None


def pick_tools() -> ToolChoice | None:
    """None while the user's file is missing or broken: no other tools stand in for it."""
    labels = {_ALL: "All", **DOMAIN_LABELS, **_offered_labels(), _OWN: "Your file"}
    st.segmented_control(
        "Tools",
        list(labels),
        default=_ALL,
        required=True,
        format_func=labels.__getitem__,
        **unlabelled("tools"),
    )
    return chosen_tools()


def chosen_tools() -> ToolChoice | None:
    """As the picker was left, on whichever page."""
    choice = st.session_state.get("tools", _ALL)
    if offered := offered_tools().get(choice):
        return ToolChoice(offered, is_bundled=False)
    if choice == _OWN:
        own: Registry | None = st.session_state.get("own_tools")
        return None if own is None else ToolChoice(own, is_bundled=False)
    if choice in DOMAIN_LABELS:
        return ToolChoice(bundled_registry(choice), is_bundled=True, domain=choice)
    return ToolChoice(bundled_registry(), is_bundled=True)


def offer_upload() -> None:
    """Shown under the picker when the user's own file is chosen."""
    if st.session_state.get("tools") != _OWN:
        return
    has_tools = st.session_state.get("own_tools") is not None
    with st.expander("Your tools", expanded=not has_tools):
        st.file_uploader(
            "OpenAI, Anthropic or MCP tools as JSON or YAML, or Audio2Tool's CSV",
            key="tools_file",
            on_change=_read_upload,
        )
        if not is_shared():
            _offer_server()
    if error := st.session_state.get("own_tools_error"):
        notice(error)
    elif has_tools:
        own = st.session_state.own_tools
        caption(f"{count_in_words(len(own), 'tool')} from {own.source}.")
        for doubt in doubts_about(own):
            notice(doubt, "doubtful")


def show_tools_of(registry: Registry) -> None:
    """Turn the picker back to a registry that was used earlier."""
    bundled = {_ALL: bundled_registry()} | {name: bundled_registry(name) for name in DOMAIN_LABELS}
    known = bundled | offered_tools()
    choice = next((name for name, tools in known.items() if tools is registry), _OWN)
    st.session_state.tools = choice
    if choice == _OWN:
        st.session_state.own_tools, st.session_state.own_tools_error = registry, None


def ensure_tools() -> None:
    """Leave "Your file" if there is none, since the Live page shows nothing until there is."""
    if st.session_state.get("tools") == _OWN and st.session_state.get("own_tools") is None:
        st.session_state.tools = _ALL


def _offered_labels() -> dict[str, str]:
    return {name: label_words(name.partition("/")[2]) for name in offered_tools()}


def _offer_server() -> None:
    with (
        st.form("tools_server", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        st.text_input(
            "Or an MCP server's address. Its tools are listed, and none is called.",
            placeholder="http://127.0.0.1:8765/mcp",
            key="tools_url",
        )
        st.form_submit_button("Read tools", on_click=_read_server)


def _read_server() -> None:
    state = st.session_state
    if url := state.tools_url.strip():
        state.own_tools = None
        with keeping_error("own_tools_error"):
            state.own_tools = read_mcp_registry(url)


def _read_upload() -> None:
    state = st.session_state
    state.own_tools = None
    with keeping_error("own_tools_error"):
        if (upload := state.tools_file) is not None:
            state.own_tools = registry_from_bytes(upload.getvalue(), upload.name)
