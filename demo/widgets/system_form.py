"""The form for a system of the user's own."""

import re
from typing import Any

import streamlit as st

from voiceprobe.demo.render.elements import caption, heading, notice
from voiceprobe.probes.systems.catalogue import save_system, user_file
from voiceprobe.probes.systems.definitions import checked_spec
from voiceprobe.tools_registry.errors import VoiceprobeError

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
