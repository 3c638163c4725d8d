"""Starting a data set on the Collect page: drafted, empty, or a copy of the host's."""

from pathlib import Path

import streamlit as st

from voiceprobe.demo.app import tool_picker
from voiceprobe.demo.app.review import (
    attempt,
)
from voiceprobe.demo.render.elements import (
    caption,
    heading,
    row,
)
from voiceprobe.probes.authoring.collect import (
    own_sets,
    set_folder,
    start,
    start_drafted,
    start_from,
)
from voiceprobe.probes.datasets.shared_datasets import offered_datasets
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.tools import Registry


def show_start() -> None:
    _offer_reading()
    heading("Start a data set")
    label = "Its name" if is_shared() else "Its name, or a new folder's path"
    st.text_input(label, "my-tests", key="collect_name", width=420)
    caption("Its tools")
    tools = tool_picker.pick_tools()
    tool_picker.offer_upload()
    with row():
        for label, is_drafted in ("Draft commands from templates", True), ("Start empty", False):
            st.button(
                label,
                type="primary" if is_drafted else "secondary",
                icon=":material/edit_note:" if is_drafted else ":material/folder_open:",
                disabled=tools is None,
                on_click=attempt,
                args=(_start, tools and tools.registry, is_drafted),
            )
    caption("Templates need no model. An empty set is for a folder of your own recordings.")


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
            on_click=attempt,
            args=(_read_aloud, source),
        )
    caption("You record into a copy of your own, which the host can collect.")


def _read_aloud(source: str) -> None:
    if (name := Path(source).stem) not in own_sets():
        start_from(set_folder(name), source)
    open_set(name)
    st.query_params["job"] = "Record"


def _start(tools: Registry, is_drafted: bool) -> None:
    name = st.session_state.collect_name
    (start_drafted if is_drafted else start)(set_folder(name), tools)
    open_set(name.strip())
    st.query_params["job"] = "Review" if is_drafted else "Label"


def open_set(name: str | None) -> None:
    st.session_state.update(collect_set=name, collect_row=None, collect_card=None)
    st.query_params.from_dict({"set": name} if name else {})
