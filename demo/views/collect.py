"""The Collect page: reviewing, recording and labelling a data set of the user's."""

from collections import Counter

import streamlit as st

from voiceprobe.demo.widgets.collecting.opening import opened_folder, show_opening, show_start
from voiceprobe.demo.widgets.collecting.record import record_cards
from voiceprobe.demo.widgets.collecting.review import (
    label_recordings,
    review_rows,
    show_rejected,
    show_reports,
    show_steps,
)
from voiceprobe.demo.widgets.collecting.row_html import HTML, gaps_html
from voiceprobe.demo.widgets.markup import caption, heading, notice
from voiceprobe.probes.authoring.collect import cards_of
from voiceprobe.probes.authoring.collection import Collection, read_collection
from voiceprobe.probes.datasets.contents import untested
from voiceprobe.tools_registry.errors import VoiceprobeError

_JOBS = ("Review", "Record", "Label")


def show() -> None:
    side, main = st.columns([4, 13])
    with side, st.container(key="panel-collect-set"):
        show_opening()
    with main:
        try:
            folder = opened_folder()
            collection = read_collection(folder) if folder else None
            if collection is None:
                st.container(key="panel-welcome").html(HTML.welcome())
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
    state.collect_job = job = asked if asked in _JOBS else _JOBS[0]
    st.segmented_control(
        "Job",
        _JOBS,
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
        st.container(key="panel-collect-card").html(HTML.done("This set has no rows", text))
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
    st.html(HTML.meters(meters))
    caption(f"Saved in {collection.folder}")


def _show_gaps(collection: Collection) -> None:
    heading("With no test")
    if not collection.rows:
        caption("Every tool, until the set has a row.")
    elif any((gaps := untested(collection.dataset)).values()):
        st.html(gaps_html(gaps))
    else:
        caption("Every tool and every argument has a test.")
