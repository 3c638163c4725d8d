"""Choosing the tools: the bundled ones, one domain of them, or the user's own."""

from dataclasses import dataclass

import streamlit as st

from voiceprobe.demo.app.choices import recall, remember, saving
from voiceprobe.demo.render.elements import caption, keeping_error, label_words, notice, unlabelled
from voiceprobe.probes.datasets import workspace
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
    state, labels = st.session_state, _labels()
    state.tools = _choice()
    st.segmented_control(
        "Tools",
        list(labels),
        required=True,
        format_func=labels.__getitem__,
        on_change=lambda: _choose(state.tools),
        **unlabelled("tools"),
    )
    return chosen_tools()


def chosen_tools() -> ToolChoice | None:
    """As the picker was left, on whichever page."""
    choice = _choice()
    if offered := offered_tools().get(choice):
        return ToolChoice(offered, is_bundled=False)
    if choice == _OWN:
        own: Registry | None = st.session_state.get("own_tools")
        return None if own is None else ToolChoice(own, is_bundled=False)
    if choice in DOMAIN_LABELS:
        return ToolChoice(bundled_registry(choice), is_bundled=True, domain=choice)
    return ToolChoice(bundled_registry(), is_bundled=True)


def tools_fault() -> str | None:
    """Why the user's own tools, which are chosen, are not there."""
    return st.session_state.get("own_tools_error") if _choice() == _OWN else None


def offer_upload() -> None:
    """Shown under the picker when the user's own file is chosen."""
    if _choice() != _OWN:
        return
    state = st.session_state
    own: Registry | None = state.get("own_tools")
    with st.expander("Your tools", expanded=own is None):
        if names := list(workspace.workspace_or_empty().tools):
            name = recall("own_tools", "")
            state.tools_kept = name if name in names and own is not None else None
            st.selectbox(
                "Tools that you gave earlier",
                names,
                None,
                key="tools_kept",
                on_change=lambda: use_own_tools(state.tools_kept or ""),
                width=420,
            )
        st.file_uploader(
            "A file of tools: JSON or YAML as OpenAI, Anthropic or MCP list them, or Audio2Tool's "
            "CSV",
            key="tools_file",
            on_change=_read_upload,
        )
        if not is_shared():
            _offer_server()
    if fault := tools_fault():
        notice(fault)
    elif own is not None:
        caption(f"{count_in_words(len(own), 'tool')} from {own.source}.")
        for doubt in doubts_about(own):
            notice(doubt, "doubtful")


def show_tools_of(registry: Registry) -> None:
    """Turn the picker back to a registry that was used earlier."""
    bundled = {_ALL: bundled_registry()} | {name: bundled_registry(name) for name in DOMAIN_LABELS}
    known = bundled | offered_tools()
    if choice := next((name for name, tools in known.items() if tools is registry), None):
        _choose(choice)
    else:
        _keep(registry)


def use_own_tools(name: str) -> None:
    """By their name in the workspace."""
    _choose(_OWN)
    remember("own_tools", name)
    _load(name)


def remove_own_tools(name: str) -> None:
    """If they were in use, the pages ask for others."""
    workspace.remove_tools(name)
    if recall("own_tools", "") == name:
        remember("own_tools", "")
        _load("")


def ensure_tools() -> None:
    """Leave "Your file" if there is none, since the Live page shows nothing until there is."""
    if chosen_tools() is None:
        st.session_state.tools = _ALL


def _choice() -> str:
    state = st.session_state
    choice: str = state.get("tools") or recall("tools", _ALL)
    if choice not in _labels():
        state.own_tools = None
        state.own_tools_error = f"The tools {choice} are no longer on offer. Choose others."
        return _OWN
    if choice == _OWN and "own_tools" not in state:
        _load(recall("own_tools", ""))
    return choice


def _choose(choice: str) -> None:
    st.session_state.tools = choice
    remember("tools", choice)


def _load(name: str) -> None:
    tools = None
    with keeping_error("own_tools_error"):
        tools = workspace.load_tools(name) if name else None
    st.session_state.own_tools = tools


def _keep(registry: Registry) -> None:
    st.session_state.update(own_tools=registry, own_tools_error=None)
    _choose(_OWN)
    name = ""
    with saving():
        name = workspace.add_tools(registry)
    remember("own_tools", name)


def _labels() -> dict[str, str]:
    offered = {name: label_words(name.partition("/")[2]) for name in offered_tools()}
    return {_ALL: "All", **DOMAIN_LABELS, **offered, _OWN: "Your file"}


def _offer_server() -> None:
    with (
        st.form("tools_server", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        st.text_input(
            "Or an MCP server's address. Its list of tools is copied, and none is called.",
            placeholder="http://127.0.0.1:8765/mcp",
            key="tools_url",
        )
        st.form_submit_button("Read tools", on_click=_read_server)


def _read_server() -> None:
    state = st.session_state
    if url := state.tools_url.strip():
        state.own_tools = None
        with keeping_error("own_tools_error"):
            _keep(read_mcp_registry(url))


def _read_upload() -> None:
    state = st.session_state
    if (upload := state.tools_file) is None:
        _load(recall("own_tools", ""))
        return
    state.own_tools = None
    with keeping_error("own_tools_error"):
        _keep(registry_from_bytes(upload.getvalue(), upload.name))
