"""Taking a step, and the list of those that can be undone."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape

import streamlit as st

from voiceprobe.demo.widgets.dataset_chooser import show_notes
from voiceprobe.demo.widgets.markup import caption, heading, notice
from voiceprobe.probes.authoring.collection import Action, Collection, Step, undo
from voiceprobe.tools_registry.errors import VoiceprobeError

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
}


@contextmanager
def reporting() -> Iterator[None]:
    """For callbacks, which cannot draw in place. `show_reports` shows the fault."""
    try:
        yield
    except VoiceprobeError as error:
        st.session_state.collect_error = str(error)


def attempt(step: Callable[..., None], *arguments: object) -> None:
    with reporting():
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
            st.html(_step_html(step))
            st.button(
                "Undo",
                icon=":material/undo:",
                type="tertiary",
                key=f"collect-undo-{step.step_id}",
                on_click=attempt,
                args=(_undo, collection, step),
            )


def _undo(collection: Collection, step: Step) -> None:
    undo(collection.folder, step.step_id)
    st.session_state.collect_row = step.changes[0].sample_id if step.changes else None
    st.session_state.collect_card = step.card


def _step_html(step: Step) -> str:
    who = f" by {escape(step.speaker)}" if step.speaker else ""
    return (
        f'<div class="vp-saved-step"><b>{_ACTION_WORDS[step.action]}{who}</b>'
        f'<div class="vp-muted">{escape(step.subject)}</div></div>'
    )
