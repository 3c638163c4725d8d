"""Reviewing drafted rows and suggested labels, in steps that can be undone."""

from collections.abc import Callable, Sequence
from pathlib import Path

import streamlit as st
from markupsafe import Markup

from voiceprobe.demo.app.choices import once
from voiceprobe.demo.app.fields import path_box
from voiceprobe.demo.app.system_picker import chosen_systems, known_systems, system_labels
from voiceprobe.demo.render.elements import (
    caption,
    heading,
    keeping_error,
    notice,
    page_of,
    play,
    progress_in,
    show_notes,
)
from voiceprobe.demo.templates import Macros
from voiceprobe.probes.audio.segment import Audio, decoded
from voiceprobe.probes.authoring import collect
from voiceprobe.probes.authoring.call_logs.doubts import doubtful_first, doubts
from voiceprobe.probes.authoring.collection import (
    LOGGED,
    SUGGESTED,
    Action,
    Collection,
    Row,
    Step,
    read_collection,
    undo,
)
from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.format import Badge, count_in_words, expectation_in_words, tier_in_words
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.tools_registry.errors import VoiceprobeError

ROWS = Macros("app/collect.html")

ROWS_A_PAGE = 5

_STEPS_SHOWN = 4
_ACTION_WORDS: dict[Action, str] = {
    "accept": "Accepted",
    "correct": "Corrected",
    "reject": "Rejected",
    "restore": "Restored",
    "record": "Recorded",
    "skip": "Skipped",
    "add": "Added the recordings in",
    "suggest": "Calls suggested by",
    "check": "Turns checked by",
}


def status(row: Row) -> Badge:
    label = row.tag("label")
    if row.is_accepted:
        return Badge("Accepted", "✓", "good")
    if row.sample.expectation is None:
        return Badge("No label", "", "neutral")
    if label == LOGGED:
        return Badge("The agent's own", "?", "doubtful")
    if label == SUGGESTED:
        author = row.tag("suggested_by") or row.tag("written_by") or "a system"
        return Badge(f"Suggested by {author}", "?", "doubtful")
    return Badge(label.capitalize() or "Not reviewed", "", "doubtful")


def about(row: Row) -> str:
    """Where the row came from, in a line."""
    names = ("conversation", "turn", "speaker", "accent", "seat", "written_by", "confirmed_by")
    tags = [f"{name.replace('_', ' ')}: {row.tag(name)}" for name in names if row.tag(name)]
    return " · ".join(filter(None, [tier_in_words(row.tag("tier")), *tags]))


def card_html(row: Row, title: str, badges: Sequence[Badge]) -> Markup:
    label = row.sample.expectation
    return ROWS.card(row, title, badges, expectation_in_words(label) if label else "")


def review_rows(collection: Collection, rows: list[Row], noun: str) -> None:
    chosen, rows = st.session_state.get("collect_row"), doubtful_first(rows)
    row = next((r for r in rows if r.sample_id == chosen), None) or collect.next_to_review(rows)
    with st.container(key="panel-collect-card"):
        if row:
            _show_row(collection.folder, row, rows, noun)
        else:
            st.html(ROWS.done(f"Every {noun} is accepted", "Open one below to change it."))
    with st.container(key="panel-collect-list"):
        _show_list(rows, row, noun)


def show_rejected(collection: Collection) -> None:
    if not (rejected := list(collect.rejected_rows(collection).items())):
        return
    with st.expander("Rejected rows"):
        for sample_id, words in page_of(rejected, ROWS_A_PAGE, "collect-rejected", "rejected row"):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.html(ROWS.rejected(words))
                st.button(
                    "Restore",
                    type="tertiary",
                    key=f"collect-restore-{sample_id}",
                    on_click=once(attempt),
                    args=(collect.restore, collection.folder, sample_id),
                )


def play_file(audio: Audio) -> None:
    try:
        play(decoded(audio))
    except VoiceprobeError as error:
        notice(str(error))


def _show_row(folder: Path, row: Row, rows: list[Row], noun: str) -> None:
    state = st.session_state
    # Each state of each row has boxes of its own, so that no old text is sent back.
    boxes = f"collect-{hash((folder, repr(row.fields)))}"

    @once
    def take(step: Callable[[], None]) -> None:
        with keeping_error("collect_error"):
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
    st.html(card_html(row, f"{noun} {number:,} of {len(rows):,}", [status(row)]))
    if row.audio:
        play_file(row.audio)
    for fault in [*([] if row.is_accepted else doubts(row)), *label_faults(row.sample)]:
        notice(fault, "doubtful")
    with st.form(f"{boxes}-form", border=False):
        words, call = st.columns(2)
        words.text_input("The words", row.request.text or "", key=f"{boxes}-words")
        call.text_input(
            'The expected call, or "none"',
            row.sample.expectation.to_text() if row.sample.expectation else "",
            key=f"{boxes}-call",
            placeholder="toolName(setting=value)",
        )
        with st.container(horizontal=True, vertical_alignment="center"):
            button = st.form_submit_button
            button("Accept", type="primary", icon=":material/check:", on_click=take, args=(accept,))
            rejects = (lambda: collect.reject(folder, row),)
            button("Reject", icon=":material/close:", on_click=take, args=rejects)
            button("Later", type="tertiary", on_click=take, args=(lambda: None,))
            st.html(ROWS.about(about(row)))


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
        speaker = [Badge(name, "", "neutral")] if (name := row.tag("speaker")) else []
        doubt = [Badge("In doubt", "!", "doubtful")] if doubts(row) and not row.is_accepted else []
        html = ROWS.line(row, [*speaker, *doubt, status(row)])
        with lines:
            show_line(html, "collect_row", row.sample_id, row is current)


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


def label_recordings(collection: Collection) -> None:
    with st.container(key="panel-collect-source"):
        _show_label_controls(collection)
    if rows := collect.to_label(collection):
        review_rows(collection, rows, "recording")
    else:
        text = "They are copied into the data set, and your own files are never changed."
        st.container(key="panel-collect-card").html(ROWS.done("Add a folder of recordings", text))


def _show_label_controls(collection: Collection) -> None:
    folder, waiting = collection.folder, len(collect.unlabelled(collection))
    known = known_systems()
    labels = system_labels(known)
    adding, suggesting = st.columns(2, gap="medium")
    with (
        adding,
        st.form("collect-source", border=False),
        st.container(horizontal=True, vertical_alignment="bottom", wrap=False),
    ):
        source = path_box(
            "A folder of recordings", "collect-recordings", "folder", placeholder="Its path"
        )
        adds = st.form_submit_button("Add", icon=":material/drive_folder_upload:")
    with suggesting, st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        names = list(labels)
        name = st.selectbox(
            "Suggestions from",
            names,
            index=next((names.index(each) for each in chosen_systems() if each in names), 0),
            format_func=labels.__getitem__,
        )
        suggests = st.button(
            f"Suggest {count_in_words(waiting, 'call')}" if waiting else "Suggest calls",
            icon=":material/auto_awesome:",
            type="primary",
            disabled=not waiting,
        )
    if adds:
        _work(lambda: _add_folder(folder, source))
    if suggests:
        _work(lambda: collect.suggest(folder, build_system(known[name]), progress_in(st.empty())))


def _add_folder(folder: Path, source: str) -> list[str]:
    if not source:
        raise VoiceprobeError("Give the path of the folder that holds your recordings.")
    return collect.add_recordings(folder, Path(source), progress_in(st.empty()))


def _work(job: Callable[[], list[str]]) -> None:
    with keeping_error("collect_error"):
        st.session_state.collect_notes = job()
    st.rerun()


def attempt(step: Callable[..., None], *arguments: object) -> None:
    with keeping_error("collect_error"):
        step(*arguments)


def show_reports() -> None:
    # Always one container, so that a message does not make the widgets below it start afresh.
    with st.container(key="collect-reports"):
        if error := st.session_state.pop("collect_error", None):
            notice(error)
        show_notes(st.session_state.pop("collect_notes", ()))


def show_steps(collection: Collection) -> None:
    history = collection.history
    heading("Saved steps", aside=f"{len(history):,}" if history else "")
    if not history:
        caption("Each step is saved as you take it, and can be undone here.")
    for step in history[:_STEPS_SHOWN]:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.html(ROWS.saved_step(_ACTION_WORDS[step.action], step))
            st.button(
                "Undo",
                icon=":material/undo:",
                type="tertiary",
                key=f"collect-undo-{step.step_id}",
                on_click=once(attempt),
                args=(_undo, collection, step),
            )


def _undo(collection: Collection, step: Step) -> None:
    undo(collection.folder, step.step_id)
    st.session_state.collect_row = step.changes[0].sample_id if step.changes else None
    st.session_state.collect_card = step.card
