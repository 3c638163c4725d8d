"""Adding a system of the user's own, and editing or removing one that they have saved."""

import re
from collections.abc import Mapping
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import streamlit as st
import tomlkit

from voiceprobe.demo.app.spec_fields import PATH_FIELDS, as_table, label_of, pick_fields
from voiceprobe.demo.app.system_check import show_check
from voiceprobe.demo.app.system_picker import choose_systems, chosen_systems, undo_edits
from voiceprobe.demo.render.elements import caption, heading, notice
from voiceprobe.probes.systems.agents.spec import AgentSpec
from voiceprobe.probes.systems.catalogue import (
    catalogue,
    installed,
    remove_system,
    save_system,
    user_file,
)
from voiceprobe.probes.systems.definitions import checked_spec, read_definitions
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.systems.spec.kinds import CALLER_KINDS
from voiceprobe.probes.systems.spec.parts import PartSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

_MODELS = {
    "server": "An OpenAI-compatible server",
    "speechlm": "A SpeechLM on this machine",
    "transformers": "A text model on this machine",
}
_AGENTS = {
    "python": "An agent in a Python file",
    "http": "An agent behind HTTP",
    "websocket": "An agent behind a WebSocket",
    "pipecat": "A Pipecat bot",
    "livekit": "A LiveKit agent",
}
_WHISPER_SIZES = ("tiny", "base", "small", "medium", "large-v3", "turbo")
_ITSELF, _SERVER = "It hears the audio itself", "A transcription server"
_FIELD_FAULT = re.compile(
    r"(?P<part>caller|recogniser)\.[\w-]+\.(?P<field>\w+)(?:\.\S+?)?(?P<cause>[: ] ?.*)"
)
_TOOLS_RUN = (
    "When an agent calls its own tools, the action is really carried out, even in the check. Use "
    "a test copy of it, or give it simulated tools: set MCP port, under More settings."
)
_ROLES = {"recogniser": "Its recogniser", "caller": "Its model"}


def show_form() -> None:
    heading("Add your own")
    kinds = (resolve_name(name) for name in CALLER_KINDS)
    agents = {k.model_fields["kind"].default: k for k in kinds if issubclass(k, AgentSpec)}
    labels = _MODELS | {kind: _AGENTS.get(kind, kind) for kind in agents}
    # Once one is saved, new boxes take the place of those that hold it.
    key = f"add-{st.session_state.get('systems_saved', 0)}"
    with st.container(horizontal=True):
        name = st.text_input("Name", placeholder="ours", key=f"{key}-name").strip()
        kind = st.selectbox("It is", list(labels), format_func=labels.__getitem__, key=key)
    try:
        if kind in agents:
            _add_agent(name, kind, agents[kind], f"{key}-{kind}")
        else:
            _add_model(name, kind)
    except VoiceprobeError as error:
        notice(_in_the_form_s_words(str(error)))
    caption(f"It is saved in {user_file()}, where you can also change any other setting.")


def _add_agent(name: str, kind: str, spec_class: type[AgentSpec], key: str) -> None:
    values = pick_fields(spec_class, {}, key)
    if not (values["mcp_port"] or values.get("simulate_tools")):
        notice(_TOOLS_RUN, "doubtful")
    with st.container(horizontal=True):
        checks = st.button("Check the agent")
        saves = st.button("Save", type="primary")
    if not (checks or saves):
        return
    spec = _defined(name or "agent", {"caller": {"kind": kind, **as_table(values, spec_class)}})
    if saves:
        _saved(save_system(name, {"caller": {"kind": kind, **_table_of(spec.caller)}}).name)
    show_check(spec)


def _defined(name: str, table: Mapping[str, Any]) -> SystemSpec:
    """With whole paths: one that is typed starts from here, and the file's from its own folder."""
    return read_definitions(tomlkit.dumps({name: table}), "The system", {}, Path.cwd())[name]


def _table_of(part: PartSpec) -> dict[str, Any]:
    return part.model_dump(mode="json", exclude_defaults=True)


def _saved(name: str, verb: str = "Saved") -> None:
    state = st.session_state
    undo_edits(name)
    if name not in catalogue() and name in (chosen := chosen_systems()):
        choose_systems(each for each in chosen if each != name)
    state.saved_note, state.systems_saved = f"{verb} {name}.", state.get("systems_saved", 0) + 1
    state.shown_system = name if name in catalogue() else next(iter(installed()))
    st.rerun()


def offer_editing(name: str) -> None:
    """Of a system that has a table in the user's file."""
    spec, is_preset = catalogue()[name], name in installed()
    # A change to the file brings new boxes, or they would put the old values back.
    key = f"edit-{name}-{hash(spec.model_dump_json())}"
    with st.expander("Edit or remove", key=f"edit-{name}"):
        parts = {role: part for role in _ROLES if (part := getattr(spec, role))}
        values = {}
        for role, part in parts.items():
            if len(parts) > 1:
                caption(_ROLES[role])
            values[role] = pick_fields(type(part), _table_of(part.masked()), f"{key}-{role}")
        with st.container(horizontal=True):
            saves = st.button("Save the changes", type="primary")
            with st.popover("Remove", icon=":material/delete:", key=f"{key}-remove"):
                caption("It goes back to how it came." if is_preset else "Its saved runs are kept.")
                removes = st.button("Remove it from the file")
        try:
            if removes:
                remove_system(name)
                _saved(name, "Removed your changes to" if is_preset else "Removed")
            if saves:
                changes = {role: _changes(part, values[role], role) for role, part in parts.items()}
                save_system(name, {role: each for role, each in changes.items() if each}, True)
                _saved(name)
        except VoiceprobeError as error:
            notice(_in_the_form_s_words(str(error)))


def _changes(part: PartSpec, values: Mapping[str, Any], role: str) -> dict[str, Any]:
    """Only what was edited, so that the rest stays as it is written, and a secret stays one."""
    shown, fields = _table_of(part.masked()), type(part).model_fields
    before = {name: shown[name] for name in values if name in shown}
    edits = _edits(before, as_table(values, type(part)))
    if paths := {name: edits[name] for name in PATH_FIELDS if edits.get(name)}:
        edited = _defined("edited", {role: {"kind": part.kind, **_table_of(part), **paths}})
        edits |= getattr(edited, role).model_dump(include=set(paths))
    for name, value in edits.items():
        # Taken out of the table, the old value could come back from the system's base.
        if value is None and isinstance(fields[name].default, str | int | float):
            edits[name] = fields[name].default
    return edits


def _edits(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    """As `save_system` takes them: None takes a key out."""
    return {
        name: _edits(old, new) if isinstance(old, dict) and isinstance(new, dict) else new
        for name in {**before, **after}
        if (old := before.get(name)) != (new := after.get(name))
    }


def _add_model(name: str, kind: str) -> None:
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
    if checks:
        spec = checked_spec({"name": name or "new", **table}, "The system")
        for part in spec.parts:
            if found := part.check_connection():
                notice(found, "good")
    if saves:
        _saved(save_system(name, table).name)


def _in_the_form_s_words(message: str) -> str:
    """The form has no `caller.server.url`, which is the name in a file."""
    if not (fault := _FIELD_FAULT.search(message)):
        return message
    label = label_of(fault["field"]) + (
        " of the recogniser" if fault["part"] == "recogniser" else ""
    )
    if fault["field"] == "api_key_env":
        return f"{label}: give its name in capitals, such as MY_API_KEY, and not the key."
    return label + fault["cause"]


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
