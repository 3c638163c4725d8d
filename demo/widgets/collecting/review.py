"""One row to accept, correct or reject, and the list that it is chosen from."""

from collections.abc import Callable
from html import escape
from pathlib import Path

import streamlit as st

from voiceprobe.demo.widgets.collecting.row_html import (
    about,
    card_html,
    done_html,
    line_html,
    status_html,
)
from voiceprobe.demo.widgets.collecting.steps import attempt, reporting
from voiceprobe.demo.widgets.markup import caption, chip_html, heading, notice
from voiceprobe.demo.widgets.pager import page_of
from voiceprobe.demo.wording import Badge
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.authoring import collect
from voiceprobe.probes.authoring.collection import Collection, Row, read_collection
from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.tools_registry.errors import VoiceprobeError

ROWS_A_PAGE = 5


def review_rows(collection: Collection, rows: list[Row], noun: str) -> None:
    chosen = st.session_state.get("collect_row")
    row = next((r for r in rows if r.sample_id == chosen), None) or collect.next_to_review(rows)
    with st.container(key="panel-collect-card"):
        if row:
            _show_row(collection.folder, row, rows, noun)
        else:
            st.html(done_html(f"Every {noun} is accepted", "Open one below to change it."))
    with st.container(key="panel-collect-list"):
        _show_list(rows, row, noun)


def show_rejected(collection: Collection) -> None:
    if not (rejected := list(collect.rejected_rows(collection).items())):
        return
    with st.expander("Rejected rows"):
        for sample_id, words in page_of(rejected, ROWS_A_PAGE, "collect-rejected", "rejected row"):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.html(f"<div>{escape(words)}</div>")
                st.button(
                    "Restore",
                    type="tertiary",
                    key=f"collect-restore-{sample_id}",
                    on_click=attempt,
                    args=(collect.restore, collection.folder, sample_id),
                )


def play(path: Path) -> None:
    try:
        st.audio(decode_file(path).to_wav_bytes())
    except VoiceprobeError as error:
        notice(str(error))


def _show_row(folder: Path, row: Row, rows: list[Row], noun: str) -> None:
    state = st.session_state
    # Each state of each row has boxes of its own, so that no old text is sent back.
    boxes = f"collect-{hash((folder, repr(row.fields)))}"

    def take(step: Callable[[], None]) -> None:
        with reporting():
            state.collect_row = row.sample_id
            step()
            # The step may have accepted other recordings of the card too.
            now = read_collection(folder).rows
            listed = [now.get(each.sample_id, each) for each in rows]
            following = collect.next_to_review(listed, row.sample_id)
            state.collect_row = following.sample_id if following else None

    def accept() -> None:
        collect.accept(folder, row, state[f"{boxes}-words"], state[f"{boxes}-call"])

    number = [each.sample_id for each in rows].index(row.sample_id) + 1
    st.html(card_html(row, f"{noun} {number:,} of {len(rows):,}", status_html(row)))
    if row.audio:
        play(row.audio)
    for fault in label_faults(row.sample):
        notice(fault, "doubtful")
    with st.form(f"{boxes}-form", border=False):
        words, call = st.columns(2)
        words.text_input("The words", row.request.text or "", key=f"{boxes}-words")
        call.text_input(
            'The expected call, or "none"',
            str(row.sample.expectation or ""),
            key=f"{boxes}-call",
            placeholder="toolName(setting=value)",
        )
        with st.container(horizontal=True, vertical_alignment="center"):
            button = st.form_submit_button
            button("Accept", type="primary", icon=":material/check:", on_click=take, args=(accept,))
            rejects = (lambda: collect.reject(folder, row),)
            button("Reject", icon=":material/close:", on_click=take, args=rejects)
            button("Later", type="tertiary", on_click=take, args=(lambda: None,))
            st.html(f'<div class="vp-muted vp-cue-about">{escape(about(row))}</div>')


def _show_list(rows: list[Row], current: Row | None, noun: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        heading(f"All {noun}s")
        query = st.text_input(
            "Search the rows",
            placeholder="Words, a tool or a speaker",
            icon=":material/search:",
            label_visibility="collapsed",
            width=300,
        ).casefold()
    found = [
        row
        for row in rows
        if not query or query in f"{row.title} {row.sample.expectation} {about(row)}".casefold()
    ]
    if not found:
        caption("Nothing matches.")
        return
    lines = st.container(gap=None)
    for row in page_of(found, ROWS_A_PAGE, f"collect-page-{noun}-{query}", noun):
        speaker = chip_html(Badge(row.tag("speaker"), "", "neutral")) * bool(row.tag("speaker"))
        with lines:
            chips = speaker + status_html(row)
            show_line(line_html(row, chips), "collect_row", row.sample_id, row is current)


def show_line(html: str, cursor: str, name: str, is_open: bool) -> None:
    """A line of a list, whose button points the session's `cursor` at it."""
    key = f"collect-line-{'open' if is_open else 'shut'}-{hash(name)}"
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key=key):
        st.html(html)
        st.button(
            "Open",
            type="tertiary",
            key=f"{cursor}-{name}",
            disabled=is_open,
            on_click=st.session_state.update,
            kwargs={cursor: name},
        )
