"""Starting a data set on the Collect page: drafted, empty, spoken, or a copy of the host's."""

from typing import Any

import streamlit as st

from voiceprobe.demo.app import tool_picker
from voiceprobe.demo.app.choices import once
from voiceprobe.demo.app.dataset_picker import known_datasets
from voiceprobe.demo.app.review import attempt
from voiceprobe.demo.render.elements import (
    caption,
    heading,
    keeping_error,
    progress_in,
    row,
)
from voiceprobe.probes.authoring.collect import copy_to_read, set_folder, start
from voiceprobe.probes.authoring.collection import Collection
from voiceprobe.probes.authoring.draft.drafter import start_drafted
from voiceprobe.probes.authoring.draft.languages import LANGUAGE_NAMES
from voiceprobe.probes.authoring.draft.writer import ready_writers
from voiceprobe.probes.authoring.speak.spoken_set import speak
from voiceprobe.probes.datasets.shared_datasets import offered_datasets
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.tools import Registry

_TEMPLATES = "Templates"


def show_start() -> None:
    _offer_reading()
    heading("Start a data set")
    label = "Its name" if is_shared() else "Its name, or a new folder's path"
    st.text_input(label, "my-tests", key="collect_name", width=420)
    caption("Its tools")
    tools = tool_picker.pick_tools()
    tool_picker.offer_upload()
    writer, language = _pick_writer()
    with row():
        drafts = st.button(
            f"Draft commands {f'with {writer.name}' if writer else 'from templates'}",
            type="primary",
            icon=":material/edit_note:",
            disabled=tools is None,
        )
        st.button(
            "Start empty",
            icon=":material/folder_open:",
            disabled=tools is None,
            on_click=once(attempt),
            args=(_start_empty, tools and tools.registry),
        )
    caption(
        "Templates need no model, and write only English. An empty set is for a folder of your "
        "own recordings."
    )
    source = _pick_requests()
    if (basis := source or (tools.registry if drafts and tools else None)) is not None:
        name, progress = st.session_state.collect_name, progress_in(st.empty())
        with keeping_error("collect_error"):
            start_drafted(set_folder(name), basis, writer, language, progress)
            open_set(name.strip())
            st.query_params["job"] = "Review"
        st.rerun()


def _pick_writer() -> tuple[SystemSpec | None, str | None]:
    """A model and its language, if one is ready and chosen."""
    if not (ready := {spec.name: spec for spec in ready_writers()}):
        return None, None
    with row():
        name = st.selectbox(
            "Who writes the commands",
            [_TEMPLATES, *ready],
            key="collect_writer",
            width=300,
            help="A model on this machine writes more varied commands, and takes longer.",
        )
        if name not in ready:
            return None, None
        language = st.selectbox("Language", LANGUAGE_NAMES, key="collect_language", width=200)
    return ready[name], language


def _pick_requests() -> str | None:
    """The set to grow from, once its button is pressed."""
    heading("Or grow it from your own requests")
    with row():
        source = st.selectbox(
            "Your requests",
            list(known := known_datasets()),
            None,
            key="collect_parents",
            placeholder="One of your sets" + ("" if is_shared() else ", or a path"),
            accept_new_options=not is_shared(),
            label_visibility="collapsed",
            width=420,
        )
        grows = st.button("Grow a set", icon=":material/account_tree:", disabled=not source)
    caption("From each request with an expected call, it makes up to six in other words.")
    if not (grows and source):
        return None
    return known.get(source, source)


def _offer_reading() -> None:
    if not (names := offered_datasets()):
        return
    heading("Record the host's commands")
    with row():
        source = st.selectbox("The host's set", names, label_visibility="collapsed", width=420)
        st.button(
            "Read them aloud",
            icon=":material/mic:",
            type="primary",
            on_click=once(attempt),
            args=(_read_aloud, source),
        )
    caption("You record into a copy of your own, which the host can collect.")


def _read_aloud(source: str) -> None:
    open_set(copy_to_read(source))
    st.query_params["job"] = "Record"


def _start_empty(tools: Registry) -> None:
    name = st.session_state.collect_name
    start(set_folder(name), tools)
    open_set(name.strip())
    st.query_params["job"] = "Label"


def offer_voices(collection: Collection) -> None:
    """A copy, so that the set's own cards are still there for people to read."""
    about = "Noise needs audio. This opens a spoken copy of the set, and leaves the set as it is."
    look: dict[str, Any] = {"icon": ":material/record_voice_over:", "width": "stretch"}
    if st.button("Add synthetic voices", help=about, **look):
        out = collection.folder.with_name(f"{collection.folder.name}-spoken")
        with keeping_error("collect_error"):
            spoken = speak(collection.dataset, out, progress=progress_in(st.empty()))
            st.session_state.collect_notes = [
                *spoken.warnings,
                *(f"{name} was left out: {why}" for name, why in spoken.failed.items()),
                *(f"Listen to {name}: a value was lost when heard back." for name in spoken.lost),
            ]
            open_set(out.name if set_folder(out.name) == out else str(out))
        st.rerun()


def open_set(name: str | None) -> None:
    st.session_state.update(collect_set=name, collect_row=None, collect_card=None)
    st.query_params.from_dict({"set": name} if name else {})
