"""The Systems page: what can run here, each one's settings, and a form for the user's own."""

import re
from typing import Any

import streamlit as st
from markupsafe import Markup

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.app.system_picker import (
    add_system,
    edit_settings,
    is_edited,
    known_systems,
    set_system,
)
from voiceprobe.demo.app.tool_picker import chosen_tools
from voiceprobe.demo.app.waiting import wait_until_warm
from voiceprobe.demo.render.elements import caption, heading, notice
from voiceprobe.demo.render.html import HTML
from voiceprobe.probes.blocks import Table
from voiceprobe.probes.format import Badge, answer_in_words, readiness_in_words
from voiceprobe.probes.live.warm_up import warm_up
from voiceprobe.probes.runtime.devices import gpus, in_words
from voiceprobe.probes.runtime.pool import POOL
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.suite.wiring_check import check_wiring
from voiceprobe.probes.systems.catalogue import save_settings, save_system, user_file
from voiceprobe.probes.systems.definitions import checked_spec
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.readiness import alternatives, in_order_of_offer, readiness
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

_STATE_BADGES = {
    "ready": Badge("ready", "✓", "good"),
    "needs a download": Badge("needs a download", "↓", "neutral"),
    "needs its server": Badge("needs its server", "○", "neutral"),
    "cannot run here": Badge("cannot run here", "✗", "doubtful"),
}

_CALLERS = {
    "server": "An OpenAI-compatible server",
    "speechlm": "A SpeechLM on this machine",
    "transformers": "A text model on this machine",
}
_WHISPER_SIZES = ("tiny", "base", "small", "medium", "large-v3", "turbo")
_ITSELF, _SERVER = "It hears the audio itself", "A transcription server"
_FIELD_FAULT = re.compile(
    r"(?P<part>caller|recogniser)\.server\.(?P<field>url|api_key_env): (?P<cause>.*)"
)


def show() -> None:
    specs = in_order_of_offer(known_systems().values())
    listing, details = st.columns([11, 10])
    with listing:
        with st.container(key="panel-machine"):
            _show_machine()
        with st.container(key="panel-systems"):
            heading("Systems", aside="“Verified with” says how far we have run each one.")
            st.html(_table_html(specs))
    with details:
        chosen = st.container(key="panel-system")
        with st.container(key="panel-form"):
            if is_shared():
                caption("Only the host can add a system. Your settings last as long as this tab.")
            else:
                show_form()
        with chosen:
            _show_system({spec.name: spec for spec in specs})


def _show_machine() -> None:
    cards = ", ".join(f"{card.name} ({in_words(card.total_bytes)})" for card in gpus())
    heading("This machine", aside=cards or "No GPU: local models run on the CPU.")
    for placement in POOL.placements():
        caption(f"In memory: {placement}")


def _table_html(specs: list[SystemSpec]) -> Markup:
    states = [(spec, readiness(spec)) for spec in specs]
    return PIECES.systems([(s, _STATE_BADGES[r.state], readiness_in_words(r)) for s, r in states])


def _show_system(specs: dict[str, SystemSpec]) -> None:
    state = st.session_state
    heading("Settings and checks")
    if name := state.pop("shown_system", None):
        state.system_on_show = name
    spec = specs[
        st.selectbox(
            "System",
            list(specs),
            format_func=lambda name: specs[name].label,
            key="system_on_show",
            label_visibility="collapsed",
        )
    ]
    if note := state.pop("saved_note", None):
        notice(note, "good")
    caption(spec.description)
    if readiness(spec).is_too_large:
        caption(
            f"It does not fit here. {alternatives((spec.recogniser, spec.caller), spec.device)}"
        )
    if spec.serve and not is_shared():
        st.code(spec.serve, language=None, wrap_lines=True)
    edit_settings(spec)
    with st.container(horizontal=True):
        if st.button("Add to Live", type="primary"):
            add_system(spec.name)
            st.toast("Added to the Live page.")
        if st.button("Check it", help="Sends a few easy clips and silence through it."):
            state.checking = spec
        saves = not is_shared() and st.button(
            "Keep these settings", disabled=not is_edited(spec.name)
        )
        st.button(
            "Undo", on_click=set_system, args=(spec.name, None), disabled=not is_edited(spec.name)
        )
    try:
        if saves:
            save_settings(spec)
            set_system(spec.name, None)
            state.saved_note = f"Saved the settings of {spec.name}."
            st.rerun()
        if state.get("checking") == spec:
            _check(spec)
    except VoiceprobeError as error:
        state.checking = None
        notice(str(error))


def _check(spec: SystemSpec) -> None:
    loading = warm_up(build_system(spec.plain()), Registry([]))
    if not wait_until_warm(
        spec, loading, lambda _, name: st.session_state.update(shown_system=name)
    ):
        return
    st.session_state.checking = None
    bar = st.progress(0.0)

    def report(step: str, fraction: float | None = None, /) -> None:
        if fraction is not None:
            bar.progress(fraction)

    choice = chosen_tools()
    own_tools = None if choice is None or choice.is_bundled else choice.registry
    check = check_wiring(spec, report, own_tools)
    bar.empty()
    notice(" ".join(check.findings), "good" if check.passed else "bad")
    rows = [(sent, answer_in_words(result)) for sent, result in check.results.items()]
    st.html(HTML.table(Table("", ["Sent, with every aid off", "Answer"], rows)))


def show_form() -> None:
    heading("Add your own")
    with st.container(horizontal=True):
        name = st.text_input("Name", placeholder="our-model").strip()
        kind = st.selectbox("It is", list(_CALLERS), format_func=_CALLERS.__getitem__)
    table: dict[str, Any] = {"caller": _server("") if kind == "server" else _local(kind)}
    if kind == "server":
        table["caller"]["native_tools"] = st.toggle(
            "Use the server's own tool calling", True, help="If not, the tools go in the prompt."
        )
    if kind != "speechlm" and (recogniser := _recogniser(may_hear=kind == "server")):
        table["recogniser"] = recogniser
    with st.container(horizontal=True):
        checks = st.button(
            "Check the connection", disabled=kind != "server" and not _is_served(table)
        )
        saves = st.button("Save", type="primary")
    try:
        if checks:
            spec = checked_spec({"name": name or "new", **table}, "The system")
            for part in spec.parts:
                if found := part.check_connection():
                    notice(found, "good")
        if saves:
            st.session_state.shown_system = save_system(name, table).name
            st.session_state.saved_note = f"Saved {name}."
            st.rerun()
    except VoiceprobeError as error:
        notice(_in_the_form_s_words(str(error)))
    caption(f"It is saved in {user_file()}, where every other setting can be made too.")


def _in_the_form_s_words(message: str) -> str:
    """The form has no `caller.server.url`, which is the name in a file."""
    if not (fault := _FIELD_FAULT.search(message)):
        return message
    of = " of the recogniser" if fault["part"] == "recogniser" else ""
    if fault["field"] == "url":
        return f"Address{of}: {fault['cause']}"
    return f"Key's variable{of}: give its name in capitals, such as MY_API_KEY, and not the key."


def _is_served(table: dict[str, Any]) -> bool:
    return bool(table.get("recogniser", {}).get("kind") == "server")


def _server(of: str) -> dict[str, Any]:
    url = st.text_input(f"Address{of}", placeholder="http://127.0.0.1:8000/v1")
    with st.container(horizontal=True):
        model = st.text_input(f"Model{of}", placeholder="If it serves several")
        variable = st.text_input(
            f"Key's variable{of}",
            placeholder="MY_API_KEY",
            help="The name of an environment variable. Never type the key itself.",
        )
    fields = {"kind": "server", "url": url.strip(), "model": model.strip()}
    return fields | ({"api_key_env": variable.strip()} if variable.strip() else {})


def _local(kind: str) -> dict[str, Any]:
    with st.container(horizontal=True):
        model = st.text_input("Hub id or folder")
        quantization = st.selectbox("Quantisation", ("none", "8bit", "4bit"), width=130)
    return {"kind": kind, "model": model.strip(), "quantization": quantization}


def _recogniser(may_hear: bool) -> dict[str, Any] | None:
    sizes = {f"Whisper {size}": size for size in _WHISPER_SIZES}
    options = [*([_ITSELF] if may_hear else []), *sizes, _SERVER]
    choice = st.selectbox("Recogniser", options, index=0 if may_hear else 1)
    if choice == _SERVER:
        return _server(" of the recogniser")
    return {"kind": "whisper", "model": sizes[choice]} if choice in sizes else None
