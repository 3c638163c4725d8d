"""The Collect page: opening or starting a data set, whose name the address holds, to work on."""

from collections import Counter
from pathlib import Path

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.render.elements import caption, heading, notice, row
from voiceprobe.demo.widgets import registry_picker
from voiceprobe.demo.widgets.collecting.record import record_cards
from voiceprobe.demo.widgets.collecting.review import (
    attempt,
    label_recordings,
    review_rows,
    show_rejected,
    show_reports,
    show_steps,
)
from voiceprobe.demo.widgets.collecting.row_html import ROWS
from voiceprobe.probes.authoring.collect import (
    cards_of,
    own_sets,
    set_folder,
    start,
    start_drafted,
    start_from,
    visitors_sets,
)
from voiceprobe.probes.authoring.collection import Collection, read_collection
from voiceprobe.probes.datasets.contents import untested
from voiceprobe.probes.datasets.shared_datasets import offered_datasets
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

_JOBS = {
    "Review": "Accept, correct or reject each drafted command.",
    "Record": "Speakers read the commands aloud, card by card.",
    "Label": "Bring recordings, and start from a system's suggestion.",
}


def show() -> None:
    side, main = st.columns([4, 13])
    with side, st.container(key="panel-collect-set"):
        show_opening()
    with main:
        try:
            folder = opened_folder()
            collection = read_collection(folder) if folder else None
            if collection is None:
                title = "A test set for your own tools, in your own voices"
                st.container(key="panel-welcome").html(PIECES.welcome(title, _JOBS, False))
                show_reports()
                with st.container(key="panel-collect-start"):
                    show_start()
                return
            with side.container(key="panel-collect-progress"):
                _show_progress(collection)
            with side.container(key="panel-collect-steps"):
                show_steps(collection)
            with side.container(key="panel-collect-gaps"):
                _show_gaps(collection)
            _show_job(collection)
        except VoiceprobeError as error:
            notice(str(error))


def _show_job(collection: Collection) -> None:
    state, asked = st.session_state, st.query_params.get("job")
    state.collect_job = job = asked if asked in _JOBS else "Review"
    st.segmented_control(
        "Job",
        list(_JOBS),
        required=True,
        key="collect_job",
        on_change=lambda: st.query_params.update(job=state.collect_job),
        label_visibility="collapsed",
        width="stretch",
    )
    show_reports()
    if job == "Record":
        record_cards(collection)
        return
    if job == "Label":
        label_recordings(collection)
    elif collection.rows:
        review_rows(collection, list(collection.rows.values()), "row")
    else:
        text = "Add a folder of recordings under Label."
        st.container(key="panel-collect-card").html(ROWS.done("This set has no rows", text))
    show_rejected(collection)


def _show_progress(collection: Collection) -> None:
    rows, cards = collection.rows.values(), cards_of(collection)
    recorded = sum(any(row.audio for row in card.rows) for card in cards)
    speakers = Counter(name for card in cards for name in set(card.speakers))
    heading("Progress", aside=f"{gone:,} rejected" if (gone := len(collection.rejected)) else "")
    meters = [
        ("Rows accepted", sum(row.is_accepted for row in rows), len(rows)),
        ("Cards with audio", recorded, len(cards)),
        *((f"Read by {name}", count, len(cards)) for name, count in speakers.items()),
    ]
    st.html(ROWS.meters(meters))
    caption(f"Saved in {collection.folder}")


def _show_gaps(collection: Collection) -> None:
    heading("With no test")
    if not collection.rows:
        caption("Every tool, until the set has a row.")
    elif any((gaps := untested(collection.dataset)).values()):
        st.html(PIECES.gaps(gaps))
    else:
        caption("Every tool and every argument has a test.")


def show_opening() -> None:
    state, name = st.session_state, st.query_params.get("set")
    # Another page clears the address, and the tab should come back to its set.
    if name is None and state.get("collect_set"):
        name = st.query_params["set"] = state.collect_set
    state.collect_set = name
    names = list(dict.fromkeys([*own_sets(), *visitors_sets(), *([name] if name else [])]))
    heading("Your data set")
    state.collect_choice = name
    st.selectbox(
        "Data set",
        names,
        index=None,
        key="collect_choice",
        placeholder="Choose one" if is_shared() else "Choose one, or type a path",
        accept_new_options=not is_shared(),
        on_change=lambda: _open(state.collect_choice),
        label_visibility="collapsed",
    )
    if name:
        st.button(
            "Start another", icon=":material/add:", type="tertiary", on_click=_open, args=(None,)
        )


def opened_folder() -> Path | None:
    name = st.query_params.get("set")
    return set_folder(name) if name else None


def show_start() -> None:
    _offer_reading()
    heading("Start a data set")
    label = "Its name" if is_shared() else "Its name, or a new folder's path"
    st.text_input(label, "my-tests", key="collect_name", width=420)
    caption("Its tools")
    tools = registry_picker.pick_tools()
    registry_picker.offer_upload()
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
    _open(name)
    st.query_params["job"] = "Record"


def _start(tools: Registry, is_drafted: bool) -> None:
    name = st.session_state.collect_name
    (start_drafted if is_drafted else start)(set_folder(name), tools)
    _open(name.strip())
    st.query_params["job"] = "Review" if is_drafted else "Label"


def _open(name: str | None) -> None:
    st.session_state.update(collect_set=name, collect_row=None, collect_card=None)
    st.query_params.from_dict({"set": name} if name else {})
